/* Checked access to the nodes of the host's JSON parser. */
#include "base/json/json_in.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Done before the host's parser sees the text, so that every host has the same limit and message. */
static bool check_nesting(hc_span text, hc_error *error) {
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.start[i];
        if (c == '"') in_string = !in_string;
        else if (in_string) i += c == '\\';
        else depth += (c == '[' || c == '{') - (depth > 0 && (c == ']' || c == '}'));
        if (depth > HC_MAX_JSON_DEPTH)
            return hc_fail(error, HC_ERROR_LIMIT, "nested too deeply: the limit is %d levels",
                           HC_MAX_JSON_DEPTH);
    }
    return depth == 0 || hc_fail(error, HC_ERROR_FORMAT, "it is cut off: its JSON never ends");
}

hc_json hc_json_parse(const hc_json_parser *parser, hc_span text, hc_error *error) {
    text = hc_span_skip_bom(text);
    return (hc_json){parser, check_nesting(text, error) ? parser->parse(text.start, text.size, error) : NULL};
}

void hc_json_release(hc_json root) {
    if (root.node) root.parser->release(root.node);
}

hc_json_type hc_json_type_of(hc_json value) {
    return value.node ? value.parser->type(value.node) : HC_JSON_MISSING;
}

hc_json hc_json_get(hc_json object, const char *key) {
    object.node = hc_json_type_of(object) == HC_JSON_OBJECT ? object.parser->member(object.node, key) : NULL;
    return object;
}

size_t hc_json_count(hc_json array) {
    return hc_json_type_of(array) == HC_JSON_ARRAY ? array.parser->count(array.node) : 0;
}

hc_json hc_json_at(hc_json array, size_t index) {
    array.node = index < hc_json_count(array) ? array.parser->item(array.node, index) : NULL;
    return array;
}

double hc_json_number(hc_json value) {
    return hc_json_type_of(value) == HC_JSON_NUMBER ? value.parser->number(value.node) : NAN;
}

const char *hc_json_text(hc_json value) {
    return hc_json_type_of(value) == HC_JSON_TEXT ? value.parser->text(value.node) : "";
}

bool hc_json_whole(hc_json value, int low, int high, int *whole) {
    double number = hc_json_number(value);
    if (!(number >= low && number <= high) || number != (int)number) return false;
    *whole = (int)number;
    return true;
}

bool hc_json_u64(hc_json value, uint64_t *number) {
    double exact = hc_json_number(value);
    if (!(exact >= 0 && exact <= 0x1p53)) return hc_span_to_u64(hc_span_of(hc_json_text(value)), number);
    *number = (uint64_t)exact;
    return (double)*number == exact;
}

bool hc_json_hash(hc_json value, uint64_t *hash) {
    static const char DIGITS[] = "0123456789abcdef";
    const char *text = hc_json_text(value);
    *hash = 0;
    for (int i = 0; i < 16; i++) {
        const char *digit = text[i] ? strchr(DIGITS, text[i]) : NULL;
        if (!digit) return false;
        *hash = *hash << 4 | (uint64_t)(digit - DIGITS);
    }
    return text[16] == '\0';
}
