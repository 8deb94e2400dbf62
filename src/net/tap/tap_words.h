/* The part of a snapshot that carries a tapped guard's mind to the guest who tapped it, and to no other. */
#ifndef HC_NET_TAP_TAP_WORDS_H
#define HC_NET_TAP_TAP_WORDS_H

#include "hullcast/world.h"

/* 0 for a world in which nothing can be tapped. */
int hc_tap_word_count(const hc_world *world);

/* All zero while the seat has no tap. */
void hc_tap_words_write(const hc_world *world, int seat, int32_t *words);

/* Into the guest's copy of that guard, so that hullcast/guard.h reads it as it does the host's. Any words at
 * all are safe. */
void hc_tap_words_apply(hc_world *world, int seat, const int32_t *words);

#endif
