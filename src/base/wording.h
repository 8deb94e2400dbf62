/* Other words for the texts in the code, looked up by the text itself, as gettext does. A NULL wording, or
 * one that lacks a text, leaves it as it is. */
#ifndef HC_BASE_WORDING_H
#define HC_BASE_WORDING_H

#include "base/text.h"

/* An original may be a format with plain %s and %d, whose values are {1}, {2} and so on in the text. */
typedef struct hc_word_pair {
    const char *original, *text;
} hc_word_pair;

typedef struct hc_wording {
    const hc_word_pair *pairs;
    int count;
} hc_wording;

/* Sorts the pairs, and borrows them. */
hc_wording hc_wording_of(hc_word_pair *pairs, int count);

/* `original` may be NULL. */
const char *hc_word(const hc_wording *wording, const char *original);

/* As hc_vformat. */
void hc_vformat_worded(const hc_wording *wording, char *text, size_t capacity, const char *format,
                       va_list values) __attribute__((format(printf, 4, 0)));

/* In upper case, by the rules of a language such as "tr", or "" for the usual ones. */
void hc_text_append_capitals(hc_text *text, hc_span words, const char *language);

#endif
