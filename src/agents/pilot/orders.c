/* Standing orders: how they replace each other, when they are refused, and what they forbid. */
#include "agents/pilot/orders.h"

#include <stdio.h>

#include "base/assert.h"

/* An order that comes and goes with the situation gets no more than one receipt in this long. */
static const float QUIET_SECONDS = 5;

/* Each goal may have a "don't". Of each other kind, one order stands at most. */
_Static_assert(HC_GOAL_COUNT + 4 <= HC_MAX_ORDERS, "there must be room for all that can stand together");

const char *hc_receipt_status_name(hc_receipt_status status) {
    return status == HC_ORDER_TAKEN ? "taken" : status == HC_ORDER_REFUSED ? "refused" : "withdrawn";
}

static void write_receipt(hc_orders *orders, const hc_receipt *receipt) {
    orders->receipts[orders->receipt_count++ % HC_RECEIPTS_KEPT] = *receipt;
}

const hc_receipt *hc_orders_receipt(const hc_orders *orders, uint32_t number) {
    bool kept = number < orders->receipt_count && orders->receipt_count - number <= HC_RECEIPTS_KEPT;
    return kept ? &orders->receipts[number % HC_RECEIPTS_KEPT] : NULL;
}

static hc_receipt taken(const hc_orders *orders, hc_order order, float seconds) {
    hc_order_phrase phrase = hc_order_spell(orders->game, order);
    hc_receipt receipt = {.seconds = seconds, .status = HC_ORDER_TAKEN};
    snprintf(receipt.order, sizeof receipt.order, "%s", phrase.words);
    snprintf(receipt.reason, sizeof receipt.reason, "%s", phrase.meaning);
    return receipt;
}

/* Giving. */

static uint32_t goals_struck_by(hc_order order) {
    switch (order.kind) {
    case HC_DONT_FIRE: return HC_GOAL_BIT(HC_GOAL_ATTACK);
    case HC_HOLD_POSITION: /* to search is then only to turn and look */
        return HC_ALL_GOALS &
               ~(HC_GOAL_BIT(HC_GOAL_ATTACK) | HC_GOAL_BIT(HC_GOAL_HEAL) | HC_GOAL_BIT(HC_GOAL_SEARCH));
    case HC_DONT_GOAL: return HC_GOAL_BIT(order.object);
    case HC_JUST_GOAL: return HC_ALL_GOALS & ~HC_GOAL_BIT(order.object);
    default: return 0;
    }
}

static bool forbids_goal_of(hc_order order, hc_order other) {
    return other.kind == HC_JUST_GOAL && (goals_struck_by(order) & HC_GOAL_BIT(other.object));
}

static bool replaces(hc_order later, hc_order earlier) {
    return later.kind == HC_AS_YOU_WERE || (later.kind == HC_WEAPON_ONLY && earlier.kind == HC_WEAPON_ONLY) ||
           forbids_goal_of(later, earlier) || forbids_goal_of(earlier, later);
}

static void give(hc_orders *orders, hc_order order, float seconds) {
    hc_receipt given = taken(orders, order, seconds);
    int kept = 0;
    for (int i = 0; i < orders->count; i++) {
        hc_order earlier = orders->standing[i].order;
        if (earlier.kind == order.kind && earlier.object == order.object) continue;
        if (!replaces(order, earlier)) {
            orders->standing[kept++] = orders->standing[i];
            continue;
        }
        hc_receipt withdrawn = taken(orders, earlier, seconds);
        withdrawn.status = HC_ORDER_WITHDRAWN;
        snprintf(withdrawn.reason, sizeof withdrawn.reason, "by \"%s\"", given.order);
        write_receipt(orders, &withdrawn);
    }
    orders->count = kept;
    if (order.kind == HC_AS_YOU_WERE) write_receipt(orders, &given);
    else orders->standing[orders->count++] = (hc_standing_order){.order = order};
    HC_ASSERT(orders->count <= HC_MAX_ORDERS);
}

bool hc_orders_give(hc_orders *orders, const char *text, float seconds, hc_error *error) {
    hc_order parsed[HC_MAX_ORDERS];
    int count = hc_order_parse(orders->game, text, parsed, error);
    for (int i = 0; i < count; i++) give(orders, parsed[i], seconds);
    return count > 0;
}

/* Judging. */

static bool stands(const hc_orders *orders, hc_order_kind kind) {
    for (int i = 0; i < orders->count; i++)
        if (orders->standing[i].order.kind == kind) return true;
    return false;
}

static bool must_walk_to_heal(const hc_report *report) {
    return report->medkit.known && report->medkit.distance > 0;
}

/* Why the order cannot be obeyed now, or NULL. */
static const char *why_refused(const hc_orders *orders, hc_order order, const hc_report *report) {
    if (order.kind == HC_WEAPON_ONLY) {
        if (!(report->weapons_held >> order.object & 1)) return "that weapon is not carried";
        return report->weapons_usable >> order.object & 1 ? NULL : "that weapon has no ammunition";
    }
    /* To wait for a shot is to obey "just dodge". */
    if (order.kind != HC_JUST_GOAL || order.object == HC_GOAL_DODGE) return NULL;
    if (order.object == HC_GOAL_HEAL && must_walk_to_heal(report) && stands(orders, HC_HOLD_POSITION))
        return "the medkit is out of reach while holding position";
    return hc_rules_why_not(report, (hc_goal)order.object);
}

static void impose(hc_order_limits *limits, hc_order order, const hc_report *report) {
    limits->struck |= goals_struck_by(order);
    if (order.kind == HC_WEAPON_ONLY) {
        limits->one_weapon = true;
        limits->weapon = order.object;
    } else if (order.kind == HC_HOLD_POSITION) {
        limits->holds_position = true;
        limits->released |= HC_PRESS_JUMP | HC_PRESS_RUN;
        if (must_walk_to_heal(report)) limits->struck |= HC_GOAL_BIT(HC_GOAL_HEAL);
    }
}

static void update_receipt(hc_orders *orders, hc_standing_order *standing, const hc_receipt *receipt) {
    bool applies = receipt->status == HC_ORDER_TAKEN, changed = receipt->status != standing->written.status;
    bool is_news = !standing->judged || (applies && !standing->ever_taken);
    if (is_news || (changed && receipt->seconds - standing->written.seconds >= QUIET_SECONDS)) {
        standing->written = *receipt;
        write_receipt(orders, receipt);
    }
    standing->judged = true;
    standing->ever_taken |= applies;
}

hc_order_limits hc_orders_evaluate(hc_orders *orders, hc_decision *decision) {
    hc_order_limits limits = {0};
    bool told_to_search = false;
    for (int i = 0; i < orders->count; i++) {
        hc_order order = orders->standing[i].order;
        hc_receipt *receipt = &decision->orders[i];
        const char *why_not = why_refused(orders, order, &decision->report);
        *receipt = taken(orders, order, decision->seconds);
        if (why_not) {
            receipt->status = HC_ORDER_REFUSED;
            snprintf(receipt->reason, sizeof receipt->reason, "%s", why_not);
        } else {
            impose(&limits, order, &decision->report);
            told_to_search |= order.kind == HC_JUST_GOAL && order.object == HC_GOAL_SEARCH;
        }
        update_receipt(orders, &orders->standing[i], receipt);
    }
    if (limits.struck & HC_GOAL_BIT(HC_GOAL_ATTACK)) {
        limits.released |= HC_PRESS_FIRE;
        /* Otherwise it would find an enemy, walk away from it, and look for it again. */
        if (!told_to_search) limits.struck |= HC_GOAL_BIT(HC_GOAL_SEARCH);
    }
    if (limits.struck & HC_GOAL_BIT(HC_GOAL_HEAL)) limits.released |= HC_PRESS_HEAL;
    decision->order_count = orders->count;
    decision->admissible = hc_rules_admit(&decision->report);
    decision->struck = decision->admissible & limits.struck;
    return limits;
}

hc_pilot_controls hc_order_limits_apply(const hc_order_limits *limits, int weapon,
                                        hc_pilot_controls controls) {
    controls.presses &= ~limits->released;
    if (limits->holds_position) controls.forward = controls.strafe = 0;
    if (limits->one_weapon) {
        controls.weapon = weapon == limits->weapon ? -1 : limits->weapon;
        if (weapon != limits->weapon) controls.presses &= ~(uint32_t)HC_PRESS_FIRE;
    }
    return controls;
}
