/* A pilot's goals, the situation report that they are chosen from, and orders in words.
 *
 * A goal is admissible when the report gives it something to act on. An order only takes options away: it
 * strikes (forbids) goals and releases buttons, and presses nothing but the choice of a named weapon. One
 * that cannot be obeyed stands refused, and applies as soon as it can. A receipt records each such change.
 * hc_pilot_order() in pilot.h gives an order.
 *
 * Everything here is a plain value, and the names returned are static.
 *
 *     hc_autopilot *autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = world}, &error);
 *     hc_pilot *pilot = hc_autopilot_pilot(autopilot);
 *     if (!hc_pilot_order(pilot, "don't fire, hold position", &error)) puts(error.message);
 *     hc_autopilot_command(autopilot);
 *     const hc_decision *decision = hc_pilot_decision(pilot);
 *     printf("%s: %s\n", hc_goal_name(decision->goal), decision->reason);
 *     hc_autopilot_destroy(autopilot);
 */
#ifndef HULLCAST_ORDERS_H
#define HULLCAST_ORDERS_H

#include "base.h"

/* In order of priority. Sets of goals are masks of 1 << goal. */
typedef enum hc_goal {
    HC_GOAL_HEAL,
    HC_GOAL_DODGE,
    HC_GOAL_RETREAT,
    HC_GOAL_ATTACK,
    HC_GOAL_SEARCH,
    HC_GOAL_RESUPPLY,
    HC_GOAL_EXPLORE,
    HC_GOAL_COUNT,
    HC_GOAL_NONE = HC_GOAL_COUNT, /* orders have struck all that were admissible */
} hc_goal;

/* In capitals, such as "HEAL". */
HC_API const char *hc_goal_name(hc_goal goal);

enum { HC_MAX_PILOT_WEAPONS = 32, HC_MAX_ORDERS = 16, HC_ORDER_SIZE = 48, HC_REASON_SIZE = 128 };

/* Where something is from the pilot, if it is known. Distances are in the game's units. */
typedef struct hc_lead {
    bool known;
    float distance;
    float bearing; /* degrees from the view's axis; positive is right */
} hc_lead;

/* The situation report: the only input of the rules. */
typedef struct hc_report {
    float health; /* 1 is full */
    float ammo;   /* from 0, to 1 for well supplied */
    int weapon;
    uint32_t weapons_held, weapons_usable; /* masks of 1 << weapon; a usable one has ammunition */
    bool hurt;                             /* in the last half second */
    int enemies_in_view;
    float danger;     /* the share of full health that the enemies in view could take in a second */
    hc_lead enemy;    /* the one in view that matters most */
    hc_lead lost;     /* one that was heard, or has gone from view */
    hc_lead incoming; /* a shot on its way here, or about to be */
    hc_lead cover;    /* a place out of the enemies' sight */
    hc_lead medkit;   /* worth the walk; at distance 0 it is carried */
    hc_lead supply;   /* ammunition, armour or a better weapon that is worth the walk */
    hc_lead way_on;   /* the next step toward finishing the level */
    /* Only while it sneaks: */
    hc_lead hiding; /* a place to wait in, since to go on would be to be seen */
    hc_lead victim; /* an unaware enemy that can be felled in silence */
} hc_report;

struct hc_pilot_game;

typedef struct hc_order_phrase {
    char words[HC_ORDER_SIZE];
    char meaning[HC_REASON_SIZE];
} hc_order_phrase;

/* The vocabulary for a game's weapons, from index 0. False past its end. */
HC_API bool hc_order_phrase_at(const struct hc_pilot_game *game, int index, hc_order_phrase *phrase);

/* Whether a pilot of this game would take the text: a phrase, or several with commas between. Letter case,
 * spacing, end punctuation and apostrophes do not matter. The error shows the vocabulary. */
HC_API bool hc_order_check(const struct hc_pilot_game *game, const char *text, hc_error *error);

typedef enum hc_receipt_status { HC_ORDER_TAKEN, HC_ORDER_REFUSED, HC_ORDER_WITHDRAWN } hc_receipt_status;

HC_API const char *hc_receipt_status_name(hc_receipt_status status);

/* A record of an order being taken, refused or withdrawn. */
typedef struct hc_receipt {
    float seconds;
    hc_receipt_status status;
    char order[HC_ORDER_SIZE]; /* in the vocabulary's spelling */
    char reason[HC_REASON_SIZE];
} hc_receipt;

#endif
