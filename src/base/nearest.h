/* "Did you mean": of the words that are offered, the nearest to a wrong one, by Damerau-Levenshtein distance.
 * Letter case and accents cost nothing.
 *
 *     hc_nearest nearest = hc_nearest_to(word);
 *     for (int i = 0; i < count; i++) hc_nearest_offer(&nearest, names[i]);
 *     hc_fail(error, HC_ERROR_FORMAT, "unknown field '%.*s'", HC_SPAN_ARGS(word));
 *     return hc_nearest_suggest(&nearest, error);
 */
#ifndef HC_BASE_NEAREST_H
#define HC_BASE_NEAREST_H

#include "base/text.h"

typedef struct hc_nearest {
    hc_span wrong;
    int cost;
    char word[128]; /* a copy of the nearest so far; empty while none is near enough to be a slip */
} hc_nearest;

hc_nearest hc_nearest_to(hc_span wrong);

/* Of two that are equally near, the first stays. NULL is passed over. */
void hc_nearest_offer(hc_nearest *nearest, const char *word);
/* `words` ends with NULL. */
void hc_nearest_offer_all(hc_nearest *nearest, const char *const *words);

/* Adds "; did you mean 'WORD'?" to the error's message, if a word is near enough. Returns false, as hc_fail
 * does. */
bool hc_nearest_suggest(const hc_nearest *nearest, hc_error *error);

/* The three steps at once, for one list that ends with NULL. */
bool hc_suggest(hc_span wrong, const char *const *words, hc_error *error);

/* Parts a message into its cause and the word that it suggests, which may be empty. */
hc_span hc_suggestion_in(const hc_error *error, hc_span *cause);

#endif
