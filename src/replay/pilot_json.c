/* A pilot's observation, plan, route, odometer and memory as JSON. */
#include "replay/pilot_json.h"

#include "base/color.h"
#include "replay/eye_json.h"

enum { DECISIONS_PER_SLOW_PANEL = 20, MAX_LESSONS = 5, MAX_CORNERS = 32 };

static void put_lead(hc_text *out, const char *key, hc_lead lead) {
    if (!lead.known) return;
    hc_json_open(out, key, "{");
    hc_json_put_number(out, "distance", lead.distance, 1);
    hc_json_put_number(out, "bearing", lead.bearing, 0);
    hc_json_close(out, "}");
}

static void put_report(hc_text *out, const hc_report *report, const hc_pilot_game *game) {
    bool armed = report->weapon >= 0 && report->weapon < game->weapon_count;
    hc_json_open(out, "observation", "{");
    hc_json_put_number(out, "health", report->health, 2);
    hc_json_put_number(out, "ammo", report->ammo, 2);
    hc_json_put_text(out, "weapon", armed ? game->weapons[report->weapon].name : NULL);
    if (report->hurt) hc_json_put_flag(out, "hurt", true);
    hc_json_put_number(out, "enemiesInView", report->enemies_in_view, 0);
    if (report->danger > 0) hc_json_put_number(out, "danger", report->danger, 2);
    put_lead(out, "enemy", report->enemy);
    put_lead(out, "lost", report->lost);
    put_lead(out, "incoming", report->incoming);
    put_lead(out, "cover", report->cover);
    put_lead(out, "medkit", report->medkit);
    put_lead(out, "supply", report->supply);
    put_lead(out, "wayOn", report->way_on);
    hc_json_close(out, "}");
}

static void put_goals(hc_text *out, const char *key, uint32_t goals) {
    hc_json_open(out, key, "[");
    for (hc_goal goal = 0; goal < HC_GOAL_COUNT; goal++)
        if (goals >> goal & 1) hc_json_put_text(out, NULL, hc_goal_name(goal));
    hc_json_close(out, "]");
}

static void put_receipt(hc_text *out, const hc_receipt *receipt) {
    if (!receipt) return;
    hc_json_open(out, NULL, "{");
    hc_json_put_text(out, "text", receipt->order);
    hc_json_put_text(out, "status", hc_receipt_status_name(receipt->status));
    if (*receipt->reason) hc_json_put_text(out, "reason", receipt->reason);
    hc_json_close(out, "}");
}

static void put_plan(hc_text *out, const hc_decision *decision) {
    hc_json_open(out, "plan", "{");
    hc_json_put_text(out, "goal", hc_goal_name(decision->goal));
    hc_json_put_text(out, "reason", decision->reason);
    put_goals(out, "admissible", decision->admissible);
    if (decision->struck) put_goals(out, "struck", decision->struck);
    if (decision->overruled) hc_json_put_flag(out, "overruled", true);
    if (decision->order_count) {
        hc_json_open(out, "orders", "[");
        for (int i = 0; i < decision->order_count; i++) {
            hc_receipt standing = decision->orders[i];
            *standing.reason = '\0'; /* its receipt has that */
            put_receipt(out, &standing);
        }
        hc_json_close(out, "]");
    }
    hc_json_close(out, "}");
}

void hc_pilot_json_put_decision(hc_text *out, const hc_pilot *pilot, uint32_t *receipts_read) {
    const hc_decision *decision = hc_pilot_decision(pilot);
    put_report(out, &decision->report, hc_pilot_game_of(pilot));
    put_plan(out, decision);
    if (*receipts_read == hc_pilot_receipt_count(pilot)) return;
    hc_json_open(out, "receipts", "[");
    while (*receipts_read < hc_pilot_receipt_count(pilot))
        put_receipt(out, hc_pilot_receipt(pilot, (*receipts_read)++));
    hc_json_close(out, "]");
}

static bool is_corner(const hc_vec2 *point) {
    return hc_dot(hc_sub(point[0], point[-1]), hc_right_of(hc_sub(point[1], point[0]))) != 0;
}

static void put_route(hc_text *out, const hc_pilot *pilot) {
    int count;
    const hc_vec2 *route = hc_pilot_route(pilot, &count);
    hc_json_open(out, "route", "[");
    for (int i = 0, corners = 0; i < count && corners < MAX_CORNERS; i++) {
        if (i > 0 && i + 1 < count && !is_corner(&route[i])) continue;
        hc_json_put_number(out, NULL, route[i].x, 1);
        hc_json_put_number(out, NULL, route[i].y, 1);
        corners++;
    }
    hc_json_close(out, "]");
}

static void put_odometer(hc_text *out, const hc_odometer_reading *reading) {
    hc_json_open(out, "odometer", "{");
    hc_json_put_number(out, "pace", reading->pace, 2);
    hc_json_put_number(out, "turnRate", reading->turn_rate, 0);
    hc_json_put_number(out, "samples", reading->pace_samples, 0);
    hc_json_put_number(out, "stuck", reading->stuck_events, 0);
    if (reading->escaping) hc_json_put_flag(out, "escaping", true);
    hc_json_close(out, "}");
}

static void put_record(hc_text *out, const char *key, const hc_evidence_record *record) {
    hc_json_open(out, key, "{");
    hc_json_put_text(out, "goal", hc_goal_name(record->goal));
    hc_json_put_number(out, "trials", record->trials, 0);
    hc_json_put_number(out, "harm", record->harm, 3);
    hc_json_put_number(out, "progress", record->progress, 1);
    hc_json_close(out, "}");
}

static void put_memory(hc_text *out, const hc_evidence *evidence) {
    hc_evidence_row rows[MAX_LESSONS];
    int count = hc_mini(hc_evidence_rows(evidence, rows, MAX_LESSONS), MAX_LESSONS);
    hc_json_open(out, "memory", "[");
    for (const hc_evidence_row *row = rows; row < rows + count; row++) {
        hc_json_open(out, NULL, "{");
        hc_json_put_text(out, "situation", row->situation);
        hc_json_put_text(out, "lesson", row->lesson);
        put_record(out, "usual", &row->usual);
        put_record(out, "other", &row->other);
        hc_json_put_number(out, "t", row->t, 1);
        hc_json_put_flag(out, "overrules", row->overrules);
        hc_json_close(out, "}");
    }
    hc_json_close(out, "]");
}

void hc_pilot_json_put_panels(hc_text *out, const hc_pilot *pilot, const hc_eye *eye,
                              const hc_evidence *evidence) {
    const hc_decision *decision = hc_pilot_decision(pilot);
    put_route(out, pilot);
    put_odometer(out, &decision->odometer);
    if (eye) hc_eye_json_put_view(out, eye);
    if (decision->number % DECISIONS_PER_SLOW_PANEL != 1) return;
    if (eye) hc_eye_json_put_histograms(out, eye);
    if (evidence) put_memory(out, evidence);
}

void hc_pilot_json_put_vocabulary(hc_text *out, const char *key, const hc_pilot_game *game) {
    hc_order_phrase phrase;
    hc_json_open(out, key, "[");
    for (int i = 0; hc_order_phrase_at(game, i, &phrase); i++) {
        hc_json_open(out, NULL, "{");
        hc_json_put_text(out, "words", phrase.words);
        hc_json_put_text(out, "meaning", phrase.meaning);
        hc_json_close(out, "}");
    }
    hc_json_close(out, "]");
}
