/* The standing orders, the limits that they put on the pilot, and their receipts. */
#ifndef HC_AGENTS_PILOT_ORDERS_H
#define HC_AGENTS_PILOT_ORDERS_H

#include "agents/pilot/rules.h"
#include "agents/pilot/vocabulary.h"

enum { HC_RECEIPTS_KEPT = 64 };

/* What the orders in force forbid. Zeroed, it forbids nothing. */
typedef struct hc_order_limits {
    uint32_t struck;     /* forbidden goals, admissible or not */
    uint32_t released;   /* forbidden HC_PRESS_ bits */
    bool holds_position; /* it may turn, but not walk */
    bool one_weapon;
    int weapon;
} hc_order_limits;

typedef struct hc_standing_order {
    hc_order order;
    hc_receipt written; /* its latest receipt */
    bool judged, ever_taken;
} hc_standing_order;

/* Starts zeroed, except for `game`. */
typedef struct hc_orders {
    const hc_pilot_game *game;
    int count;
    hc_standing_order standing[HC_MAX_ORDERS];
    uint32_t receipt_count;
    hc_receipt receipts[HC_RECEIPTS_KEPT];
} hc_orders;

/* Parses and adds orders. Each withdraws the earlier ones that it contradicts. */
bool hc_orders_give(hc_orders *orders, const char *text, float seconds, hc_error *error);

/* Decides which orders can be obeyed now. Call once a decision: it reads the decision's seconds and
 * report, and fills in its admissible, struck and orders. */
hc_order_limits hc_orders_evaluate(hc_orders *orders, hc_decision *decision);

/* Filters each tick's controls last of all, so that nothing can disobey. `weapon` is the one in hand. */
hc_pilot_controls hc_order_limits_apply(const hc_order_limits *limits, int weapon,
                                        hc_pilot_controls controls);

/* NULL if it is not written yet, or no longer kept. */
const hc_receipt *hc_orders_receipt(const hc_orders *orders, uint32_t number);

#endif
