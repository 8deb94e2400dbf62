/* The orders that stand, what they take away, and their receipts. */
#ifndef HC_AGENTS_PILOT_ORDERS_H
#define HC_AGENTS_PILOT_ORDERS_H

#include "agents/pilot/rules.h"
#include "agents/pilot/vocabulary.h"

enum { HC_RECEIPTS_KEPT = 64 };

/* What the orders in force take away. Zeroed, it takes nothing. */
typedef struct hc_limits {
    uint32_t struck;   /* goals, admissible or not */
    uint32_t released; /* HC_PRESS_ bits */
    bool rooted;       /* it may turn, but not walk */
    bool one_weapon;
    int weapon;
} hc_limits;

typedef struct hc_standing_order {
    hc_order order;
    hc_receipt written; /* its latest receipt */
    bool judged, ever_taken;
} hc_standing_order;

/* Starts zeroed, but for `game`. */
typedef struct hc_orders {
    const hc_pilot_game *game;
    int count;
    hc_standing_order standing[HC_MAX_ORDERS];
    uint32_t receipt_count;
    hc_receipt receipts[HC_RECEIPTS_KEPT];
} hc_orders;

/* An order withdraws the earlier ones that it contradicts, and stands beside the rest. */
bool hc_orders_give(hc_orders *orders, const char *text, float seconds, hc_error *error);

/* Once a decision. Reads its seconds and report, and fills in its admissible, struck and orders. */
hc_limits hc_orders_judge(hc_orders *orders, hc_decision *decision);

/* The last word on each tick's controls, whatever made them. `weapon` is the one in hand. */
hc_pilot_controls hc_limits_restrain(const hc_limits *limits, int weapon, hc_pilot_controls controls);

/* NULL if it is not written yet, or no longer kept. */
const hc_receipt *hc_orders_receipt(const hc_orders *orders, uint32_t number);

#endif
