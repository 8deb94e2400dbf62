/* The `field=value` pairs of a `kind` line. */
#ifndef HC_KINDS_VALUES_H
#define HC_KINDS_VALUES_H

#include "engine/kinds/fields.h"

typedef struct hc_kind_pair {
    hc_span name, value; /* without its quotes */
    bool bare;           /* a word with no = */
} hc_kind_pair;

/* Takes the next off the front of `rest`, which must not be empty, and the spaces after it. */
bool hc_kind_pair_take(hc_span *rest, hc_kind_pair *pair, hc_error *error);

typedef struct hc_kind_pairs {
    const hc_kind_pair *each;
    int count;
} hc_kind_pairs;

/* The one that gives a field, or NULL. */
const hc_kind_pair *hc_kind_pair_named(hc_kind_pairs pairs, const char *name);

/* A word's place in a list that ends with NULL, or -1. */
int hc_word_index(const char *const *words, hc_span word);

bool hc_lock_read(const hc_kinds *kinds, hc_span name, int *lock, hc_error *error);
bool hc_color_read(hc_span text, hc_color *color, hc_error *error);

/* Stores any value but a text in a kind or the rules. `built_in`: the line is a built-in set's. */
bool hc_kind_value_read(const hc_kinds *kinds, const hc_kind_field *field, hc_span value, bool built_in,
                        void *owner, hc_error *error);

/* Adds the nearest kind's name to an error about an unknown one. Returns false. */
bool hc_kinds_suggest(const hc_kinds *kinds, hc_span name, hc_error *error);

#endif
