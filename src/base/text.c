/* Spans, UTF-8, numbers and growable text. */
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"

static bool is_space(char c) { return c == '\r' || c == '\n' || c == ' ' || c == '\t'; }
static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_continuation(char c) { return ((unsigned char)c & 0xC0) == 0x80; }
static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static hc_span take(hc_span *rest, size_t size) {
    HC_ASSERT(size <= rest->size);
    hc_span front = {rest->start, size};
    rest->start += size;
    rest->size -= size;
    return front;
}

hc_span hc_span_of(const char *string) { return (hc_span){string, strlen(string)}; }

hc_span hc_span_trim_end(hc_span span) {
    while (span.size && is_space(span.start[span.size - 1])) span.size--;
    return span;
}

hc_span hc_span_trim(hc_span span) {
    while (span.size && is_space(*span.start)) take(&span, 1);
    return hc_span_trim_end(span);
}

hc_span hc_span_skip_bom(hc_span span) {
    if (span.size >= 3 && memcmp(span.start, "\xEF\xBB\xBF", 3) == 0) take(&span, 3);
    return span;
}

static bool starts_attached(hc_span span) { return span.size && hc_is_attached(hc_take_codepoint(&span)); }

hc_span hc_span_clip(hc_span span, size_t size) {
    if (span.size <= size) return span;
    while (size && (is_continuation(span.start[size]) ||
                    starts_attached((hc_span){span.start + size, span.size - size})))
        size--;
    return (hc_span){span.start, size};
}

bool hc_span_is(hc_span span, const char *word) {
    for (size_t i = 0; i < span.size; i++)
        if (!word[i] || lower(span.start[i]) != lower(word[i])) return false;
    return !word[span.size];
}

/* The next visible character, in upper case. At the end of the text it is all zeros. */
static hc_character take_visible_capital(hc_span *rest) {
    hc_character character = {0};
    while (rest->size && !character.base && !character.marks[0]) character = hc_take_character(rest);
    character.base = hc_upper_case(character.base);
    return character;
}

bool hc_span_same_letters(hc_span a, hc_span b) {
    while (a.size || b.size) {
        hc_character first = take_visible_capital(&a), second = take_visible_capital(&b);
        if (memcmp(&first, &second, sizeof first) != 0) return false;
    }
    return true;
}

hc_span hc_take_line(hc_span *rest) {
    size_t size = 0;
    while (size < rest->size && rest->start[size] != '\n' && rest->start[size] != '\r') size++;
    hc_span line = take(rest, size);
    if (rest->size && *rest->start == '\r') take(rest, 1);
    if (rest->size && *rest->start == '\n') take(rest, 1);
    return line;
}

hc_span hc_take_word(hc_span *rest) {
    *rest = hc_span_trim(*rest);
    size_t size = 0;
    while (size < rest->size && !is_space(rest->start[size])) size++;
    return take(rest, size);
}

uint32_t hc_take_codepoint(hc_span *rest) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)*take(rest, 1).start;
    if (lead < 0x80) return lead;
    size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || more > rest->size) return HC_BAD_CODEPOINT;
    uint32_t codepoint = lead & (0x3Fu >> more);
    for (size_t i = 0; i < more; i++) {
        if (!is_continuation(rest->start[i])) return HC_BAD_CODEPOINT;
        codepoint = codepoint << 6 | ((unsigned char)rest->start[i] & 0x3Fu);
    }
    bool surrogate = codepoint >= 0xD800 && codepoint <= 0xDFFF;
    if (codepoint < SMALLEST[more] || codepoint > 0x10FFFF || surrogate) return HC_BAD_CODEPOINT;
    take(rest, more);
    return codepoint;
}

hc_character hc_take_character(hc_span *rest) {
    hc_character character = {0};
    do hc_character_add(&character, hc_take_codepoint(rest));
    while (starts_attached(*rest));
    return character;
}

bool hc_span_split(hc_span span, char separator, hc_span *before, hc_span *after) {
    const char *found = span.size ? memchr(span.start, separator, span.size) : NULL;
    if (!found) return false;
    *before = hc_span_trim(take(&span, (size_t)(found - span.start)));
    take(&span, 1);
    *after = hc_span_trim(span);
    return true;
}

bool hc_span_split_at(hc_span span, const char *separator, hc_span *before, hc_span *after) {
    size_t size = strlen(separator), at = 0;
    while (at + size <= span.size && memcmp(span.start + at, separator, size) != 0) at++;
    if (at + size > span.size) return false;
    *before = hc_span_trim(take(&span, at));
    take(&span, size);
    *after = hc_span_trim(span);
    return true;
}

void hc_copy_line(char *line, size_t capacity, hc_span words) {
    HC_ASSERT(capacity > 0);
    for (hc_span rest = hc_span_clip(hc_span_trim(words), capacity - 1); rest.size;) {
        const char *start = rest.start;
        uint32_t codepoint = hc_take_codepoint(&rest);
        if (codepoint < ' ' || (codepoint >= 0x7F && codepoint < 0xA0)) *line++ = ' ';
        else if (codepoint == HC_BAD_CODEPOINT) *line++ = '?';
        else
            while (start < rest.start) *line++ = *start++;
    }
    *line = '\0';
}

void hc_vformat(char *text, size_t capacity, const char *format, va_list values) {
    int size = vsnprintf(text, capacity, format, values);
    if (size < 0 || (size_t)size < capacity || capacity < 2) return;
    size_t end = capacity - 1, last = end - 1;
    while (last && is_continuation(text[last])) last--;
    if (hc_take_codepoint(&(hc_span){text + last, end - last}) == HC_BAD_CODEPOINT) text[last] = '\0';
}

void hc_format(char *text, size_t capacity, const char *format, ...) {
    va_list values;
    va_start(values, format);
    hc_vformat(text, capacity, format, values);
    va_end(values);
}

bool hc_span_to_float(hc_span span, float *value) {
    enum { MAX_DIGITS = 30 }; /* keeps the result finite */
    bool negative = span.size && *span.start == '-', past_point = false;
    if (negative || (span.size && *span.start == '+')) take(&span, 1);
    double digits = 0, divisor = 1;
    int digit_count = 0;
    for (size_t i = 0; i < span.size; i++) {
        if (span.start[i] == '.' && !past_point) {
            past_point = true;
            continue;
        }
        if (!is_digit(span.start[i]) || ++digit_count > MAX_DIGITS) return false;
        digits = digits * 10 + (span.start[i] - '0');
        if (past_point) divisor *= 10;
    }
    if (digit_count == 0) return false;
    *value = (float)((negative ? 0 - digits : digits) / divisor);
    return true;
}

bool hc_span_to_u64(hc_span span, uint64_t *value) {
    uint64_t number = 0;
    if (span.size == 0) return false;
    for (size_t i = 0; i < span.size; i++) {
        uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (!is_digit(span.start[i]) || number > (UINT64_MAX - digit) / 10) return false;
        number = number * 10 + digit;
    }
    *value = number;
    return true;
}

/* Room for `more` bytes and a terminator. */
static bool reserve(hc_text *text, size_t more) {
    if (text->failed || text->size + more < text->capacity) return !text->failed;
    size_t capacity = 2 * (text->size + more) + 64;
    char *bytes = realloc(text->bytes, capacity);
    text->failed = !bytes;
    if (!bytes) return false;
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void hc_text_append(hc_text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (size < 0 || !reserve(text, (size_t)size)) return;
    va_start(values, format);
    vsnprintf(text->bytes + text->size, (size_t)size + 1, format, values);
    va_end(values);
    text->size += (size_t)size;
}

char *hc_text_extend(hc_text *text, size_t size) {
    if (!reserve(text, size)) return NULL;
    text->size += size;
    return text->bytes + text->size - size;
}

void hc_text_append_bytes(hc_text *text, const void *bytes, size_t size) {
    char *room = hc_text_extend(text, size);
    if (room && size) memcpy(room, bytes, size);
}

void hc_text_append_codepoint(hc_text *text, uint32_t codepoint) {
    static const uint32_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    HC_ASSERT(codepoint <= 0x10FFFF);
    int more = (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    if (!reserve(text, (size_t)more + 1)) return;
    text->bytes[text->size++] = (char)(LEAD[more] | codepoint >> 6 * more);
    while (more--) text->bytes[text->size++] = (char)(0x80 | (codepoint >> 6 * more & 0x3F));
}

void hc_text_append_decimal(hc_text *text, float value) {
    long long scaled = llround(fabs((double)value) * 10000), fraction = scaled % 10000;
    int decimals = 4;
    for (; fraction && fraction % 10 == 0; decimals--) fraction /= 10;
    hc_text_append(text, "%s%lld", value < 0 && scaled ? "-" : "", scaled / 10000);
    if (fraction) hc_text_append(text, ".%0*lld", decimals, fraction);
}

char *hc_text_finish(hc_text *text, hc_error *error) {
    if (reserve(text, 0)) {
        text->bytes[text->size] = '\0';
        return text->bytes;
    }
    free(text->bytes);
    hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    return NULL;
}

const char *hc_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool hc_span_has_utf16_mark(hc_span bytes) {
    return bytes.size >= 2 && (!memcmp(bytes.start, "\xFF\xFE", 2) || !memcmp(bytes.start, "\xFE\xFF", 2));
}

static uint32_t unit_at(hc_span bytes, size_t at, bool big_endian) {
    const unsigned char *pair = (const unsigned char *)bytes.start + at;
    return (uint32_t)pair[big_endian] | (uint32_t)pair[!big_endian] << 8;
}

void hc_text_append_utf16(hc_text *text, hc_span bytes) {
    enum { MARK = 0xFEFF, HIGH = 0xD800, LOW = 0xDC00, SURROGATE_BITS = 0x3FF };
    bool big_endian = bytes.size >= 2 && (unit_at(bytes, 0, true) == MARK || !bytes.start[0]);
    for (size_t at = 0; at + 1 < bytes.size; at += 2) {
        uint32_t unit = unit_at(bytes, at, big_endian);
        uint32_t next = at + 3 < bytes.size ? unit_at(bytes, at + 2, big_endian) : 0;
        if ((unit & ~(uint32_t)SURROGATE_BITS) == HIGH && (next & ~(uint32_t)SURROGATE_BITS) == LOW) {
            unit = 0x10000 + ((unit & SURROGATE_BITS) << 10 | (next & SURROGATE_BITS));
            at += 2;
        }
        hc_text_append_codepoint(text, unit);
    }
}
