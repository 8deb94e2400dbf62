/* Reads and writes the words after a texture's file. */
#include "engine/level/art/cuts.h"

#include <string.h>

#include "engine/level/spec.h"

/* In the order of the flips' bits. */
static const char FLIP_LETTERS[] = "dxy";

static bool is_cut_word(hc_span word) {
    hc_span name, value;
    return hc_span_split(word, '=', &name, &value) && (hc_span_is(name, "part") || hc_span_is(name, "flip") ||
                                                       hc_span_is(name, "clear") || hc_span_is(name, "over"));
}

hc_span hc_cut_file(hc_span value) {
    hc_span rest = value, file = hc_take_word(&rest);
    for (hc_span word; (word = hc_take_word(&rest)).size && !is_cut_word(word);)
        file.size = (size_t)(word.start + word.size - file.start);
    return file.size ? file : value;
}

static bool read_part(hc_span value, hc_cut *cut, hc_error *error) {
    int *numbers[] = {&cut->x, &cut->y, &cut->width, &cut->height};
    bool read = true;
    for (int i = 0; read && i < HC_COUNT(numbers); i++) {
        hc_span digits = value;
        uint64_t number = 0;
        read = (i == HC_COUNT(numbers) - 1 || hc_span_split(value, ',', &digits, &value)) &&
               hc_span_to_u64(digits, &number) && number <= HC_MAX_TEXTURE_SIDE;
        *numbers[i] = read ? (int)number : 0;
    }
    return (read && cut->width && cut->height) ||
           hc_fail(error, HC_ERROR_FORMAT,
                   "write a part as its left, top, width and height: part=32,0,16,16");
}

static bool read_flips(hc_span value, hc_cut *cut, hc_error *error) {
    for (size_t i = 0; i < value.size; i++) {
        const char *found = strchr(FLIP_LETTERS, value.start[i] | 0x20);
        if (!found) return hc_fail(error, HC_ERROR_FORMAT, "write flip=x, y, d for the diagonal, or several");
        cut->flips |= 1 << (found - FLIP_LETTERS);
    }
    return true;
}

static bool read_word(hc_span word, hc_cut *cut, hc_span *over, hc_error *error) {
    hc_span name, value;
    if (!is_cut_word(word) || !hc_span_split(word, '=', &name, &value) || !value.size)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "'%.*s' has no meaning after a texture's file: write part=, flip=, clear= or over=",
                       HC_SPAN_ARGS(word));
    if (hc_span_is(name, "part")) return read_part(value, cut, error);
    if (hc_span_is(name, "flip")) return read_flips(value, cut, error);
    if (hc_span_is(name, "clear")) return hc_color_read(value, &cut->clear, error);
    if (*value.start == '#') return hc_color_read(value, &cut->under_color, error);
    *over = value;
    return true;
}

bool hc_cut_read(hc_span words, hc_cut *cut, hc_span *over, hc_error *error) {
    *over = hc_span_of("");
    for (hc_span word; (word = hc_take_word(&words)).size;)
        if (!read_word(word, cut, over, error)) return false;
    return true;
}

void hc_cut_write(const hc_cut *cut, const char *over, hc_text *text) {
    if (cut->width) hc_text_append(text, " part=%d,%d,%d,%d", cut->x, cut->y, cut->width, cut->height);
    if (cut->flips) hc_text_append(text, " flip=");
    for (int i = 0; FLIP_LETTERS[i]; i++)
        if (cut->flips >> i & 1) hc_text_append(text, "%c", FLIP_LETTERS[i]);
    if (cut->clear) {
        hc_text_append(text, " clear=");
        hc_color_write(cut->clear, text);
    }
    if (over || cut->under_color) hc_text_append(text, " over=%s", over ? over : "");
    if (!over && cut->under_color) hc_color_write(cut->under_color, text);
}

void hc_cuts_erase(char *text) {
    char *end = text;
    for (hc_span rest = hc_span_of(text), key, value; rest.size;) {
        hc_span line = hc_take_line(&rest);
        if (hc_span_split(line, ':', &key, &value) && hc_span_is(hc_take_word(&key), "texture"))
            line.size -= value.size - hc_cut_file(value).size;
        memmove(end, line.start, line.size);
        end += line.size;
        *end++ = '\n';
    }
    *end = '\0';
}
