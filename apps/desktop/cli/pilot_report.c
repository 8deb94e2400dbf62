/* Collects a pilot's receipts and reasons, and prints them as text or JSON. */
#include "cli/pilot_report.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/output.h"

pilot_report pilot_report_open(bool explains, bool prints) {
    return (pilot_report){explains, prints, .orders = json_array(), .receipts = json_array(),
                          .reasons = json_array()};
}

void pilot_report_close(pilot_report *report) {
    json_decref(report->orders);
    json_decref(report->receipts);
    json_decref(report->reasons);
}

static const char *text_of(const json_t *entry, const char *key) {
    return json_string_value(json_object_get(entry, key));
}

static bool is_withdrawn(const json_t *order) { return json_is_true(json_object_get(order, "withdrawn")); }

/* The entry of an order that still stands, or else a new one. */
static json_t *entry_for(pilot_report *report, const hc_receipt *receipt) {
    for (size_t i = 0; i < json_array_size(report->orders); i++) {
        json_t *order = json_array_get(report->orders, i);
        if (!is_withdrawn(order) && strcmp(text_of(order, "text"), receipt->order) == 0) return order;
    }
    json_t *order =
        json_pack("{ss ss ss sb}", "text", receipt->order, "status", hc_receipt_status_name(HC_ORDER_TAKEN),
                  "reason", receipt->reason, "withdrawn", false);
    return json_array_append_new(report->orders, order) == 0 ? order : NULL;
}

static void note_receipt(pilot_report *report, const hc_receipt *receipt) {
    const char *status = hc_receipt_status_name(receipt->status);
    if (report->prints)
        printf("%8.2f  order     \"%s\" %s: %s\n", (double)receipt->seconds, receipt->order, status,
               receipt->reason);
    json_array_append_new(report->receipts,
                          json_pack("{sf ss ss ss}", "seconds", round_figure(receipt->seconds), "text",
                                    receipt->order, "status", status, "reason", receipt->reason));
    json_object_update_new(entry_for(report, receipt),
                           receipt->status == HC_ORDER_WITHDRAWN
                               ? json_pack("{sb}", "withdrawn", true)
                               : json_pack("{ss ss}", "status", status, "reason", receipt->reason));
}

static void note_reason(pilot_report *report, const hc_decision *decision) {
    if (decision->goal == report->goal && strcmp(decision->reason, report->reason) == 0) return;
    report->goal = decision->goal;
    memcpy(report->reason, decision->reason, sizeof report->reason);
    const char *goal = hc_goal_name(decision->goal);
    if (report->prints) printf("%8.2f  %-8s  %s\n", (double)decision->seconds, goal, decision->reason);
    else
        json_array_append_new(report->reasons,
                              json_pack("{sf ss ss}", "seconds", round_figure(decision->seconds), "goal",
                                        goal, "reason", decision->reason));
}

void pilot_report_update(pilot_report *report, const hc_pilot *pilot) {
    for (; report->receipts_read < hc_pilot_receipt_count(pilot); report->receipts_read++) {
        const hc_receipt *receipt = hc_pilot_receipt(pilot, report->receipts_read);
        if (receipt) note_receipt(report, receipt);
    }
    const hc_decision *decision = hc_pilot_decision(pilot);
    if (report->explains && decision->number) note_reason(report, decision);
}

void pilot_report_missed_order(pilot_report *report, const char *order, double seconds) {
    char text[256];
    hc_copy_line(text, sizeof text, hc_span_of(order));
    json_array_append_new(
        report->orders,
        json_pack("{ss ss so sb}", "text", text, "status", "missed", "reason",
                  json_sprintf("it was due at %g seconds, and the run ended first", round_figure(seconds)),
                  "withdrawn", false));
}

static json_t *eye_as_json(const hc_eye_score *score) {
    // clang-format off
    return json_pack("{sI sf sf sf sf}",
                     "looks", (json_int_t)score->looks,
                     "agreement", round_figure(hc_eye_agreement(score)),
                     "doorsFound", round_figure(hc_eye_found(score, HC_EYE_DOOR)),
                     "enemiesFound", round_figure(hc_eye_found(score, HC_EYE_ENEMY)),
                     "rangeError", round_figure(hc_eye_range_error(score)));
    // clang-format on
}

json_t *pilot_report_as_json(const pilot_report *report, const hc_pilot *pilot, const hc_eye *eye) {
    const hc_decision *last = hc_pilot_decision(pilot);
    // clang-format off
    return json_pack("{sO sO sI si sf sf so sO*}",
                     "orders", report->orders,
                     "receipts", report->receipts,
                     "decisions", (json_int_t)last->number,
                     "stuckEvents", last->odometer.stuck_events,
                     "pace", round_figure(last->odometer.pace),
                     "turnRate", round_figure(last->odometer.turn_rate),
                     "eye", eye ? eye_as_json(hc_eye_total_score(eye)) : json_null(),
                     "reasons", report->explains ? report->reasons : NULL);
    // clang-format on
}

static void print_eye(const hc_eye_score *score) {
    printf("  eye      agreed on %.0f%% of columns, found %.0f%% of doors and %.0f%% of enemies, ranged "
           "%.1f%% off\n",
           100.0 * hc_eye_agreement(score), 100.0 * hc_eye_found(score, HC_EYE_DOOR),
           100.0 * hc_eye_found(score, HC_EYE_ENEMY), 100.0 * hc_eye_range_error(score));
}

void pilot_report_print(const pilot_report *report, const hc_pilot *pilot, const hc_eye *eye) {
    const hc_decision *last = hc_pilot_decision(pilot);
    printf("  pilot    decisions %u, stuck events %d\n", last->number, last->odometer.stuck_events);
    if (eye) print_eye(hc_eye_total_score(eye));
    for (size_t i = 0; i < json_array_size(report->orders); i++) {
        const json_t *order = json_array_get(report->orders, i);
        printf("  order    \"%s\" %s%s: %s\n", text_of(order, "text"), text_of(order, "status"),
               is_withdrawn(order) ? ", then withdrawn" : "", text_of(order, "reason"));
    }
}
