/* Hashes JSON token by token, as values and not as text. */
#include "replay/checksum.h"

#include <string.h>

#include "base/random.h"

static const uint64_t FNV_PRIME = 0x100000001B3;

/* 0 at the end. */
static char peek(const hc_span *rest) { return rest->size ? *rest->start : '\0'; }

static char take(hc_span *rest) {
    if (!rest->size) return '\0';
    rest->size--;
    return *rest->start++;
}

static bool take_if(hc_span *rest, char wanted) { return peek(rest) == wanted && take(rest); }

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* Passes over white space and separators, and gives what starts the next token. */
static char next_token(hc_span *rest) {
    while (rest->size && ((uint8_t)*rest->start <= ' ' || *rest->start == ',' || *rest->start == ':'))
        take(rest);
    return peek(rest);
}

static uint32_t take_unit(hc_span *rest) {
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        char digit = take(rest);
        unit = unit << 4 | ((uint32_t)(is_digit(digit) ? digit - '0' : (digit | ' ') - 'a' + 10) & 0xF);
    }
    return unit;
}

/* After its backslash. */
static uint32_t take_escape(hc_span *rest) {
    static const char LETTERS[] = "bfnrt", MEANINGS[] = "\b\f\n\r\t";
    char letter = take(rest);
    const char *known = strchr(LETTERS, letter);
    if (letter != 'u') return (uint8_t)(known ? MEANINGS[known - LETTERS] : letter);
    uint32_t unit = take_unit(rest);
    if (unit >> 10 != 0xD800 >> 10 || !take_if(rest, '\\') || !take_if(rest, 'u')) return unit;
    return 0x10000 + ((unit & 0x3FF) << 10 | (take_unit(rest) & 0x3FF));
}

/* After its opening quote. */
static uint64_t take_text(hc_span *rest) {
    uint64_t hash = '"';
    while (rest->size && !take_if(rest, '"')) {
        uint32_t letter = (uint8_t)*rest->start;
        if (letter >= 0x80) letter = hc_take_codepoint(rest);
        else if (take(rest) == '\\') letter = take_escape(rest);
        hash = (hash ^ letter) * FNV_PRIME;
    }
    return hash;
}

/* As its significant digits and a power of ten, so that 1.50 and 15e-1 agree. */
static uint64_t take_number(hc_span *rest) {
    bool negative = take_if(rest, '-'), fraction = false;
    uint64_t digits = 0, scaled = 0, zeros = 0, decimals = 0, power = 0;
    while (is_digit(peek(rest)) || peek(rest) == '.') {
        char c = take(rest);
        decimals += fraction;
        fraction |= c == '.';
        if (c == '.') continue;
        scaled = scaled * 10 + (uint64_t)(c - '0');
        zeros = c == '0' ? zeros + 1 : 0;
        if (!zeros) digits = scaled;
    }
    if (take_if(rest, 'e') || take_if(rest, 'E')) {
        bool smaller = !take_if(rest, '+') && take_if(rest, '-');
        while (is_digit(peek(rest))) power = power * 10 + (uint64_t)(take(rest) - '0');
        if (smaller) power = 0 - power;
    }
    return digits ? hc_scramble(2 * digits + negative) + power + zeros - decimals : '0';
}

static uint64_t take_value(hc_span *rest, bool outermost);

/* A sum, so that the order does not count. */
static uint64_t take_members(hc_span *rest, bool outermost) {
    uint64_t hash = '{', left_out = outermost ? take_text(&(hc_span){"checksum", strlen("checksum")}) : 0;
    while (next_token(rest) && take(rest) == '"') {
        uint64_t key = take_text(rest), value = take_value(rest, false);
        if (!outermost || key != left_out) hash += hc_scramble(hc_scramble(key) + value);
    }
    return hash;
}

static uint64_t take_items(hc_span *rest) {
    uint64_t hash = '[';
    while (next_token(rest) && !take_if(rest, ']')) hash = hc_scramble(hash) + take_value(rest, false);
    return hc_scramble(hash);
}

static uint64_t take_value(hc_span *rest, bool outermost) {
    char first = next_token(rest);
    if (first == '-' || is_digit(first)) return take_number(rest);
    take(rest);
    if (first == '{') return take_members(rest, outermost);
    if (first == '[') return take_items(rest);
    if (first == '"') return take_text(rest);
    while (peek(rest) >= 'a' && peek(rest) <= 'z') take(rest); /* true, false or null */
    return (uint8_t)first;
}

uint64_t hc_recording_checksum(hc_span json) {
    json = hc_span_skip_bom(json);
    return take_value(&json, true);
}
