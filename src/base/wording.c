/* Looks up a text's other words, and fills in their values. */
#include "base/wording.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"

enum { MOST_VALUES = 6 };

static int compare_pairs(const void *a, const void *b) {
    return strcmp(((const hc_word_pair *)a)->original, ((const hc_word_pair *)b)->original);
}

hc_wording hc_wording_of(hc_word_pair *pairs, int count) {
    qsort(pairs, (size_t)count, sizeof *pairs, compare_pairs);
    return (hc_wording){pairs, count};
}

const char *hc_word(const hc_wording *wording, const char *original) {
    if (!wording || !wording->count || !original) return original;
    const hc_word_pair *pair = bsearch(&(hc_word_pair){.original = original}, wording->pairs,
                                       (size_t)wording->count, sizeof *pair, compare_pairs);
    return pair ? pair->text : original;
}

void hc_vformat_worded(const hc_wording *wording, char *text, size_t capacity, const char *format,
                       va_list values) {
    const char *words = hc_word(wording, format), *shown[MOST_VALUES];
    if (words == format) {
        hc_vformat(text, capacity, format, values);
        return;
    }
    char numbers[MOST_VALUES][12];
    int count = 0;
    for (const char *c = format; count < MOST_VALUES && (c = strchr(c, '%')); c += 2) {
        HC_ASSERT(c[1] == 's' || c[1] == 'd' || c[1] == '%');
        if (c[1] == 'd') hc_format(numbers[count], sizeof *numbers, "%d", va_arg(values, int));
        if (c[1] != '%') shown[count] = c[1] == 's' ? va_arg(values, const char *) : numbers[count];
        count += c[1] != '%';
    }
    *text = '\0';
    for (size_t size = 0; *words; size += strlen(text + size)) {
        bool is_value = words[0] == '{' && words[1] >= '1' && words[1] < '1' + count && words[2] == '}';
        size_t taken = is_value ? 3 : 1 + strcspn(words + 1, "{");
        if (is_value) hc_format(text + size, capacity - size, "%s", shown[words[1] - '1']);
        else hc_format(text + size, capacity - size, "%.*s", (int)taken, words);
        words += taken;
    }
}

void hc_text_append_capitals(hc_text *text, hc_span words, const char *language) {
    hc_span tag = {language, strcspn(language, "-")}, after_first = words;
    bool keeps_dots = hc_span_is(tag, "tr") || hc_span_is(tag, "az");
    if (words.size) hc_take_character(&after_first);
    while (words.size) {
        hc_character character = hc_take_character(&words);
        uint32_t capital = hc_upper_case(character.base);
        /* Greek has no accents in capitals, but keeps one on an initial. */
        bool drops_accent = after_first.size && capital >= u'Α' && capital <= u'Ω';
        if (capital) hc_text_append_codepoint(text, capital);
        if (keeps_dots && character.base == 'i' && !character.marks[0])
            hc_text_append_codepoint(text, HC_MARK_DOT_ABOVE);
        for (int i = 0; i < HC_MOST_MARKS && character.marks[i]; i++)
            if (!drops_accent || character.marks[i] == HC_MARK_DIAERESIS)
                hc_text_append_codepoint(text, character.marks[i]);
    }
}
