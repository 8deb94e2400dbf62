/* Reads plans from JSON, and writes plans and their results. */
#include "agents/model/plan.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"

static const struct {
    const char *name, *past;
} ACTIONS[HC_PLAN_ACTION_COUNT] = {{"advance", "advanced"},
                                   {"turn", "turned"},
                                   {"strafe", "strafed"},
                                   {"fire", "fired"},
                                   {"wait", "waited"}};

static bool is_text_or_missing(hc_json value) {
    return hc_json_type_of(value) == HC_JSON_TEXT || hc_json_type_of(value) == HC_JSON_MISSING;
}

bool hc_plan_read(hc_json object, hc_plan *plan, hc_error *error) {
    if (hc_json_type_of(object) != HC_JSON_OBJECT)
        return hc_fail(error, HC_ERROR_FORMAT, "it is not one JSON object");
    hc_span name = hc_span_trim(hc_span_of(hc_json_text(hc_json_get(object, "action"))));
    hc_plan_action action = 0;
    while (action < HC_PLAN_ACTION_COUNT && !hc_span_is(name, ACTIONS[action].name)) action++;
    if (action == HC_PLAN_ACTION_COUNT)
        return hc_fail(error, HC_ERROR_FORMAT, "its action is not advance, turn, strafe, fire or wait");
    double amount = hc_json_number(hc_json_get(object, "amount"));
    int least = action >= HC_PLAN_FIRE ? 0 : -HC_MAX_PLAN_AMOUNT;
    if (!(amount >= least && amount <= HC_MAX_PLAN_AMOUNT))
        return hc_fail(error, HC_ERROR_FORMAT, "its amount is not a number from %d to %d", least,
                       HC_MAX_PLAN_AMOUNT);
    hc_json until = hc_json_get(object, "until"), note = hc_json_get(object, "note");
    hc_span stop = hc_span_trim(hc_span_of(hc_json_text(until)));
    bool until_opening = hc_span_is(stop, "opening");
    if (!is_text_or_missing(until) || (stop.size && !until_opening && !hc_span_is(stop, "done")))
        return hc_fail(error, HC_ERROR_FORMAT, "its until is not opening or done");
    if (!is_text_or_missing(note)) return hc_fail(error, HC_ERROR_FORMAT, "its note is not a string");
    *plan = (hc_plan){.action = action,
                      .amount = (float)amount,
                      .until_opening = until_opening && action == HC_PLAN_ADVANCE && amount > 0};
    return true;
}

static void write_members(const hc_plan *plan, bool in_full, hc_text *out) {
    hc_json_put_text(out, "action", ACTIONS[plan->action].name);
    hc_json_put_number(out, "amount", plan->amount, 2);
    if (in_full || plan->until_opening)
        hc_json_put_text(out, "until", plan->until_opening ? "opening" : "done");
    hc_json_put_text(out, "reason", plan->reason);
    if (in_full || *plan->note) hc_json_put_text(out, "note", plan->note);
}

void hc_plan_write_members(const hc_plan *plan, hc_text *out) { write_members(plan, false, out); }

void hc_plan_write_reply(const hc_plan *plan, hc_text *out) {
    hc_json_open(out, NULL, "{");
    write_members(plan, true, out);
    hc_json_close(out, "}");
}

typedef struct decimal_text {
    char text[16];
} decimal_text;

/* To one decimal at most, whatever the locale. */
static decimal_text decimal_of(float value) {
    decimal_text out;
    int tenths = hc_round(10 * fabsf(value));
    snprintf(out.text, sizeof out.text, tenths % 10 ? "%s%d.%d" : "%s%d", value < 0 && tenths ? "-" : "",
             tenths / 10, tenths % 10);
    return out;
}

hc_plan_words hc_plan_summary(const hc_plan *plan) {
    hc_plan_words words;
    snprintf(words.text, sizeof words.text, "%s %s", ACTIONS[plan->action].name,
             plan->until_opening ? "to an opening" : decimal_of(plan->amount).text);
    return words;
}

hc_plan_words hc_plan_result_words(const hc_plan_result *result) {
    static const char *const CAUSES[] = {[HC_PLAN_BLOCKED] = "blocked",
                                         [HC_PLAN_LOCKED_OUT] = "met a locked door",
                                         [HC_PLAN_HURT] = "hurt",
                                         [HC_PLAN_OUT_OF_TIME] = "out of time",
                                         [HC_PLAN_OUT_OF_AMMO] = "out of ammo",
                                         [HC_PLAN_AT_OPENING] = "reached an opening"};
    hc_plan_words words = {"none"};
    char aside[32] = "";
    if (result->action == HC_PLAN_FIRE) snprintf(aside, sizeof aside, ", %d hit", result->hits);
    else if (result->opened || result->used)
        strcpy(aside, result->opened ? ", opened a way" : ", used something");
    if (result->ending == HC_PLAN_DONE)
        snprintf(words.text, sizeof words.text, "%s %s%s", ACTIONS[result->action].past,
                 decimal_of(result->done).text, aside);
    else if (result->ending)
        snprintf(words.text, sizeof words.text, "%s after %s of %s%s", CAUSES[result->ending],
                 decimal_of(result->done).text, decimal_of(result->amount).text, aside);
    return words;
}
