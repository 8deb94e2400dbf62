/* Reading the pairs of a `kind` line, and checking each value against its field. */
#include "engine/kinds/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"

/* Word processors curl quotes, so a text may open and close with either sort. */
static bool is_quote(uint32_t character) {
    return character == '"' || character == 0x201C || character == 0x201D;
}

static bool take_quoted(hc_span *rest, hc_span *text) {
    *text = *rest;
    while (rest->size) {
        text->size = (size_t)(rest->start - text->start);
        if (is_quote(hc_take_codepoint(rest))) return true;
    }
    return false;
}

bool hc_kind_pair_take(hc_span *rest, hc_kind_pair *pair, hc_error *error) {
    hc_span word = hc_take_word(rest);
    *pair = (hc_kind_pair){.name = word};
    pair->bare = !hc_span_split(word, '=', &pair->name, &pair->value);
    hc_span inside = pair->value;
    if (inside.size && is_quote(hc_take_codepoint(&inside))) {
        *rest = (hc_span){inside.start, (size_t)(rest->start + rest->size - inside.start)};
        if (!take_quoted(rest, &pair->value))
            return hc_fail(error, HC_ERROR_FORMAT, "%.*s has no closing quote", HC_SPAN_ARGS(pair->name));
    }
    *rest = hc_span_trim(*rest);
    return true;
}

const hc_kind_pair *hc_kind_pair_named(hc_kind_pairs pairs, const char *name) {
    for (const hc_kind_pair *pair = pairs.each; pair < pairs.each + pairs.count; pair++)
        if (!pair->bare && hc_span_is(pair->name, name)) return pair;
    return NULL;
}

int hc_word_index(const char *const *words, hc_span word) {
    for (int i = 0; words[i]; i++)
        if (hc_span_is(word, words[i])) return i;
    return -1;
}

static bool refuse(const hc_kind_field *field, hc_span value, const char *advice, hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "%s is '%.*s': write %s", field->name, HC_SPAN_ARGS(value),
                   advice);
}

static bool refuse_number(const hc_kind_field *field, hc_span value, hc_error *error) {
    hc_text advice = {0};
    hc_text_append(&advice, field->type == HC_KIND_FIELD_NUMBER ? "a number from " : "a whole number from ");
    hc_text_append_decimal(&advice, field->least);
    hc_text_append(&advice, " to ");
    hc_text_append_decimal(&advice, field->most);
    if (field->count > 1) hc_text_append(&advice, ", or %d with commas between", field->count);
    char *text = hc_text_finish(&advice, error);
    if (text) refuse(field, value, text, error);
    free(text);
    return false;
}

static bool read_number(const hc_kind_field *field, hc_span text, void *into, int index) {
    float number;
    uint64_t whole;
    if (!hc_span_to_float(text, &number) || number < field->least || number > field->most) return false;
    if (field->type == HC_KIND_FIELD_NUMBER) ((float *)into)[index] = number;
    else if (hc_span_to_u64(text, &whole)) ((int *)into)[index] = (int)whole;
    else return false;
    return true;
}

/* One number stands for every difficulty. */
static bool read_numbers(const hc_kind_field *field, hc_span value, void *into, hc_error *error) {
    bool listed = value.size && memchr(value.start, ',', value.size);
    hc_span rest = value;
    for (int i = 0; i < field->count; i++) {
        hc_span one = rest;
        bool has_part = !listed || i == field->count - 1 || hc_span_split(rest, ',', &one, &rest);
        if (!has_part || !read_number(field, one, into, i)) return refuse_number(field, value, error);
    }
    return true;
}

static bool read_word(const hc_kind_field *field, hc_span value, int *into, hc_error *error) {
    enum { MOST_NAMED = 9 };
    *into = hc_word_index(field->words, value);
    if (*into >= 0) return true;
    char advice[128] = "";
    for (int i = 0, size = 0; field->words[i] && i < MOST_NAMED; i++) {
        const char *after = !field->words[i + 1]  ? ""
                            : i + 1 == MOST_NAMED ? ", or another in docs/kinds.md"
                            : field->words[i + 2] ? ", "
                                                  : " or ";
        size += snprintf(advice + size, sizeof advice - (size_t)size, "%s%s", field->words[i], after);
    }
    refuse(field, value, advice, error);
    return hc_suggest(value, field->words, error);
}

static bool read_look(const hc_kind_field *field, hc_span value, bool built_in, int *into, hc_error *error) {
    *into = HC_NO_LOOK;
    return hc_span_is(value, "none") || (built_in && read_number(field, value, into, 0)) ||
           read_word(field, value, into, error);
}

bool hc_kinds_suggest(const hc_kinds *kinds, hc_span name, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(name);
    for (int i = kinds->count - 1; i > HC_NO_KIND; i--) hc_nearest_offer(&nearest, kinds->list[i].name);
    return hc_nearest_suggest(&nearest, error);
}

bool hc_lock_read(const hc_kinds *kinds, hc_span name, int *lock, hc_error *error) {
    *lock = hc_lock_find(kinds, name);
    if (*lock >= 0) return true;
    hc_nearest nearest = hc_nearest_to(name);
    for (int each = HC_KEY_NONE; each < HC_MAX_KEYS; each++)
        if (each < HC_KEY_COUNT || hc_lock_key(kinds, each)->opens)
            hc_nearest_offer(&nearest, hc_lock_name(kinds, each));
    hc_fail(error, HC_ERROR_FORMAT, "unknown lock '%.*s': write gold, silver, red or blue, or a key's name",
            HC_SPAN_ARGS(name));
    return hc_nearest_suggest(&nearest, error);
}

static int hex_digit(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    if (c >= 'A' && c <= 'F') return c - 'A' + 10;
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

bool hc_color_read(hc_span text, hc_color *color, hc_error *error) {
    bool brief = text.size == 4, valid = (brief || text.size == 7) && text.start[0] == '#';
    uint32_t hex = 0;
    for (size_t i = 0; valid && i < 6; i++) {
        int digit = hex_digit(text.start[1 + (brief ? i / 2 : i)]);
        valid = digit >= 0;
        hex = hex << 4 | ((uint32_t)digit & 0xF);
    }
    if (!valid)
        return hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is not a colour: write #rgb or #rrggbb",
                       HC_SPAN_ARGS(text));
    *color = HC_RGB(hex);
    return true;
}

bool hc_kind_value_read(const hc_kinds *kinds, const hc_kind_field *field, hc_span value, bool built_in,
                        void *owner, hc_error *error) {
    void *into = (char *)owner + field->offset;
    switch (field->type) {
    case HC_KIND_FIELD_FLAG:
        *(bool *)into = hc_span_is(value, "yes");
        return *(bool *)into || hc_span_is(value, "no") || refuse(field, value, "yes or no", error) ||
               hc_suggest(value, (const char *[]){"yes", "no", NULL}, error);
    case HC_KIND_FIELD_WORD: return read_word(field, value, into, error);
    case HC_KIND_FIELD_LOOK: return read_look(field, value, built_in, into, error);
    case HC_KIND_FIELD_KIND:
        *(int *)into = hc_span_is(value, "none") ? HC_NO_KIND : hc_kinds_find(kinds, value);
        return *(int *)into >= 0 || refuse(field, value, "the name of a kind, or none", error) ||
               hc_kinds_suggest(kinds, value, error);
    case HC_KIND_FIELD_LOCK: return hc_lock_read(kinds, value, into, error);
    case HC_KIND_FIELD_COLOR: return hc_color_read(value, into, error);
    default: return read_numbers(field, value, into, error);
    }
}
