/* Undoes what editors and spreadsheets do to text when they save it. */
#include <stdlib.h>
#include <string.h>

#include "package/state.h"

static hc_span kept_span(hc_package *package, hc_text *text) {
    size_t size = text->size;
    const char *kept = hc_package_keep(package, text);
    return (hc_span){kept, package->out_of_memory ? 0 : size};
}

hc_span hc_package_decode(hc_package *package, hc_span bytes) {
    bool is_utf16 = hc_span_has_utf16_mark(bytes) || (bytes.size >= 2 && !(bytes.start[0] && bytes.start[1]));
    if (!is_utf16) return hc_span_skip_bom(bytes);
    hc_text text = {0};
    hc_text_append_utf16(&text, bytes);
    return hc_span_skip_bom(kept_span(package, &text));
}

static bool is_separator(char c) { return c == ',' || c == ';' || c == '\t'; }

static hc_span from(hc_span text, size_t at) { return (hc_span){text.start + at, text.size - at}; }

/* The size of a cell in quotes at the front, or 0. A quote inside one is doubled. */
static size_t quoted_size(hc_span text) {
    for (size_t at = 1; at < text.size && *text.start == '"'; at++) {
        if (text.start[at] != '"') continue;
        if (++at == text.size || is_separator(text.start[at])) return at;
        if (text.start[at] != '"') break;
    }
    return 0;
}

bool hc_package_key_has_places(hc_span key) {
    hc_span word = hc_take_word(&key);
    return hc_span_is(word, "at") || hc_span_is(word, "hint") || hc_span_is(word, "on");
}

/* Whether a first cell that has no colon is the whole key, as in a sheet with keys in one column and values
 * in the next. */
static bool is_key_cell(hc_span cell, hc_span after, bool is_quoted) {
    hc_span word = hc_take_word(&cell);
    bool colon_follows = memchr(after.start, ':', after.size);
    if (!word.size || hc_span_trim(from(after, 1)).start[0] == ':') return false;
    return is_quoted || *after.start != ',' || !colon_follows || !hc_span_is(word, "word");
}

/* In a key such as "at 3,4" a comma is not the end of a cell. */
static size_t cell_size(hc_span text) {
    size_t size = quoted_size(text);
    bool takes_commas = hc_package_key_has_places(text);
    for (; size < text.size; size++) {
        if (is_separator(text.start[size]) && !(takes_commas && text.start[size] == ',')) break;
        takes_commas &= text.start[size] != ':';
    }
    return size;
}

static void append_cell(hc_text *plain, hc_span cell) {
    bool is_quoted = quoted_size(cell) > 0;
    for (size_t at = is_quoted; at + is_quoted < cell.size; at++) {
        hc_text_append_bytes(plain, &cell.start[at], 1);
        at += is_quoted && cell.start[at] == '"';
    }
}

/* Word processors put one before a colon, and pasted text brings them. */
static bool is_blank_character(uint32_t character) {
    return character == ' ' || character == 0xA0 || character == 0x202F || character == 0xFEFF ||
           character == 0x200B;
}

static hc_span without_odd_spaces(hc_package *package, hc_span line) {
    hc_text text = {0};
    bool in_key = true, in_gap = true;
    size_t size = 0;
    while (line.size) {
        hc_span typed = line;
        uint32_t character = hc_take_codepoint(&line);
        bool is_blank = is_blank_character(character) || character == '\t';
        in_gap = character == ':' ? in_key : in_gap && is_blank;
        if (is_blank && (in_key || in_gap)) hc_text_append(&text, " ");
        else hc_text_append_bytes(&text, typed.start, typed.size - line.size);
        in_key &= character != ':';
        if (!is_blank) size = text.size;
    }
    text.size = size;
    return hc_span_trim(kept_span(package, &text));
}

hc_span hc_package_plain_line(hc_package *package, hc_span line) {
    line = hc_span_trim(line);
    while (line.size && is_separator(line.start[line.size - 1]))
        line = hc_span_trim_end((hc_span){line.start, line.size - 1});
    if (!line.size) return line;
    /* These four characters can be defined for the grid. */
    size_t start = line.size > 1 && line.start[1] == ':' && (is_separator(*line.start) || *line.start == '"');
    hc_text plain = {0};
    hc_text_append_bytes(&plain, line.start, start);
    line = from(line, start);
    while (!start && is_separator(*line.start)) line = from(line, 1);
    for (bool is_first = true; line.size; is_first = false) {
        hc_span cell = {line.start, cell_size(line)};
        append_cell(&plain, cell);
        line = from(line, cell.size);
        if (!line.size || plain.failed) break;
        hc_span so_far = hc_span_trim(hc_text_span(&plain));
        const char *colon = is_first && so_far.size ? memchr(so_far.start, ':', so_far.size) : NULL;
        if (is_first && !colon && is_key_cell(so_far, line, quoted_size(cell))) hc_text_append(&plain, ":");
        else if (!colon || colon != so_far.start + so_far.size - 1)
            hc_text_append_bytes(&plain, line.start, 1);
        line = from(line, 1);
    }
    package->out_of_memory |= plain.failed;
    line = without_odd_spaces(package, plain.failed ? hc_span_of("") : hc_text_span(&plain));
    free(plain.bytes);
    return line;
}
