/* The vocabulary of orders: parsing and spelling them. */
#ifndef HC_AGENTS_PILOT_VOCABULARY_H
#define HC_AGENTS_PILOT_VOCABULARY_H

#include "hullcast/pilot.h"

typedef enum hc_order_kind {
    HC_AS_YOU_WERE,
    HC_DONT_FIRE,
    HC_HOLD_POSITION,
    HC_DONT_GOAL,
    HC_JUST_GOAL,
    HC_WEAPON_ONLY,
} hc_order_kind;

typedef struct hc_order {
    hc_order_kind kind;
    int object; /* the goal or the weapon; otherwise 0 */
} hc_order;

hc_order_phrase hc_order_spell(const hc_pilot_game *game, hc_order order);

/* Returns how many orders the text gives. If any part is not understood, that is 0. */
int hc_order_parse(const hc_pilot_game *game, const char *text, hc_order orders[HC_MAX_ORDERS],
                   hc_error *error);

#endif
