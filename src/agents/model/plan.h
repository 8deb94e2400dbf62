/* A short plan, how it ended, and both as text. docs/models.md describes them. */
#ifndef HC_AGENTS_MODEL_PLAN_H
#define HC_AGENTS_MODEL_PLAN_H

#include "base/json/json_in.h"
#include "base/json/json_out.h"

typedef enum hc_plan_action {
    HC_PLAN_ADVANCE, /* cells */
    HC_PLAN_TURN,    /* degrees; here and in the next, positive is right */
    HC_PLAN_STRAFE,
    HC_PLAN_FIRE, /* shots */
    HC_PLAN_WAIT, /* seconds */
    HC_PLAN_ACTION_COUNT,
} hc_plan_action;

enum { HC_PLAN_TICKS = 2 * HC_TICK_RATE, HC_MAX_PLAN_AMOUNT = 1000, HC_PLAN_TURN_SPEED = 360 /* degrees */ };
enum { HC_PLAN_REASON_SIZE = 200, HC_PLAN_NOTE_SIZE = 240 + 1 };

typedef struct hc_plan {
    hc_plan_action action;
    float amount;
    char reason[HC_PLAN_REASON_SIZE]; /* one line */
    bool until_opening;               /* only a forward advance has it */
    char note[HC_PLAN_NOTE_SIZE];     /* one line; empty keeps the note before */
} hc_plan;

/* Leaves the reason and the note empty, for the caller to redact. An error never quotes the object. */
bool hc_plan_read(hc_json object, hc_plan *plan, hc_error *error);
/* Leaves out `until` and `note` where they are not set. */
void hc_plan_write_members(const hc_plan *plan, hc_text *out);
/* As a reply that fits the schema, with every member. */
void hc_plan_write_reply(const hc_plan *plan, hc_text *out);

typedef enum hc_plan_ending {
    HC_PLAN_RUNNING,
    HC_PLAN_DONE,
    HC_PLAN_BLOCKED,
    HC_PLAN_LOCKED_OUT,
    HC_PLAN_HURT,
    HC_PLAN_OUT_OF_TIME,
    HC_PLAN_OUT_OF_AMMO,
    HC_PLAN_AT_OPENING,
} hc_plan_ending;

/* Zeroed before the first plan. */
typedef struct hc_plan_result {
    hc_plan_ending ending;
    hc_plan_action action;
    float amount, done;
    int hits;
    bool opened, used; /* it opened a door or pushwall; it used anything else */
} hc_plan_result;

typedef struct hc_plan_words {
    char text[96];
} hc_plan_words;

/* Such as "advance 2.5" or "advance to an opening", and "blocked after 2 of 4". */
hc_plan_words hc_plan_summary(const hc_plan *plan);
hc_plan_words hc_plan_result_words(const hc_plan_result *result);

#endif
