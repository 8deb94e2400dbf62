/* JSON's punctuation, escapes and numbers. */
#include "base/json/json_out.h"

#include <math.h>
#include <string.h>

#include "base/assert.h"
#include "base/bytes.h"

#define LARGEST_EXACT (UINT64_C(1) << 53)

static void put(hc_text *out, const char *text) { hc_text_append_bytes(out, text, strlen(text)); }

/* Writes a comma if one is needed, and the key. */
static void begin(hc_text *out, const char *key) {
    char last = out->size ? out->bytes[out->size - 1] : '\n';
    bool follows = last != '{' && last != '[' && last != '\n';
    size_t key_size = key ? strlen(key) : 0;
    char *next = hc_text_extend(out, follows + (key ? key_size + 3 : 0));
    if (next && follows) *next++ = ',';
    if (!next || !key) return;
    *next++ = '"';
    for (size_t i = 0; i < key_size; i++) *next++ = key[i];
    *next++ = '"';
    *next = ':';
}

void hc_json_open(hc_text *out, const char *key, const char *bracket) {
    hc_json_put_raw(out, key, hc_span_of(bracket));
}

void hc_json_close(hc_text *out, const char *bracket) { put(out, bracket); }

void hc_json_break(hc_text *out) { hc_json_open(out, NULL, "\n"); }

void hc_json_put_raw(hc_text *out, const char *key, hc_span json) {
    begin(out, key);
    hc_text_append_bytes(out, json.start, json.size);
}

static bool is_plain(char c) { return (uint8_t)c >= ' ' && (uint8_t)c < 0x7F && c != '"' && c != '\\'; }

void hc_json_put_span(hc_text *out, const char *key, hc_span text) {
    hc_json_open(out, key, "\"");
    while (text.size) {
        size_t plain = 0;
        while (plain < text.size && is_plain(text.start[plain])) plain++;
        hc_text_append_bytes(out, text.start, plain);
        text = (hc_span){text.start + plain, text.size - plain};
        if (text.size == 0) break;
        uint32_t letter = hc_take_codepoint(&text);
        if (letter == '\n') put(out, "\\n");
        else if (letter == '"' || letter == '\\') hc_text_append(out, "\\%c", (int)letter);
        else if (letter && letter < ' ') hc_text_append(out, "\\u%04x", (unsigned)letter);
        else hc_text_append_codepoint(out, letter ? letter : HC_BAD_CODEPOINT);
    }
    put(out, "\"");
}

void hc_json_put_text(hc_text *out, const char *key, const char *text) {
    if (text) hc_json_put_span(out, key, hc_span_of(text));
    else hc_json_put_raw(out, key, hc_span_of("null"));
}

void hc_json_put_base64(hc_text *out, const char *key, hc_span bytes) {
    hc_json_open(out, key, "\"");
    hc_base64_encode(out, bytes);
    put(out, "\"");
}

void hc_json_put_number(hc_text *out, const char *key, double number, int decimals) {
    static const double TENS[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    HC_ASSERT(decimals >= 0 && decimals < HC_COUNT(TENS));
    if (!(fabs(number) <= (double)LARGEST_EXACT)) {
        hc_json_put_text(out, key, NULL);
        return;
    }
    while (fabs(number) * TENS[decimals] > (double)LARGEST_EXACT) decimals--;
    double exact = fabs(number) * TENS[decimals];
    uint64_t scaled = (uint64_t)exact;
    scaled += exact - (double)scaled >= 0.5;
    bool negative = number < 0 && scaled;
    for (; decimals && scaled % 10 == 0; decimals--) scaled /= 10;
    char digits[32], *end = digits + sizeof digits, *first = end;
    for (int place = 0; scaled || place <= decimals; place++, scaled /= 10) {
        if (place && place == decimals) *--first = '.';
        *--first = (char)('0' + scaled % 10);
    }
    if (negative) *--first = '-';
    hc_json_put_raw(out, key, (hc_span){first, (size_t)(end - first)});
}

void hc_json_put_u64(hc_text *out, const char *key, uint64_t number) {
    begin(out, key);
    hc_text_append(out, number < LARGEST_EXACT ? "%llu" : "\"%llu\"", (unsigned long long)number);
}

void hc_json_put_hash(hc_text *out, const char *key, uint64_t hash) {
    begin(out, key);
    hc_text_append(out, "\"%016llx\"", (unsigned long long)hash);
}

void hc_json_put_flag(hc_text *out, const char *key, bool flag) {
    hc_json_put_raw(out, key, hc_span_of(flag ? "true" : "false"));
}
