/* Builds a percept, and writes it as a line and as JSON. */
#include "agents/model/percept.h"

#include <stdlib.h>

#include "base/maths.h"

static int hundredths(float cells) { return hc_round(100 * hc_clampf(cells, 0, 2 * HC_MAX_GRID_SIDE)); }

hc_percept hc_percept_of(const hc_reading *rays, int health, int ammo, hc_plan_result last) {
    hc_percept percept = {.health = health, .ammo = ammo, .last = last};
    for (int i = 0; i < HC_PERCEPT_RAYS; i++)
        percept.rays[i] = (hc_reading){(float)hundredths(rays[i].distance) / 100, rays[i].kind};
    return percept;
}

void hc_percept_write_readings(const hc_percept *percept, hc_text *out) {
    for (int i = 0; i < HC_PERCEPT_RAYS; i++) {
        int distance = hundredths(percept->rays[i].distance);
        hc_text_append(out, "%s %d.%02d %s", i ? "," : "rays:", distance / 100, distance % 100,
                       hc_ray_kind_name(percept->rays[i].kind));
    }
    hc_text_append(out, " | health: %d | ammo: %d | last: %s", percept->health, percept->ammo,
                   hc_plan_result_words(&percept->last).text);
}

static const char *side_of(const hc_opening *opening) { return opening->on_right ? "right" : "left"; }

static void write_opening(const hc_opening *opening, hc_text *out) {
    hc_text_append(out, " %s ", side_of(opening));
    if (opening->kind != HC_RAY_WALL) hc_text_append(out, "(%s) ", hc_ray_kind_name(opening->kind));
    if (opening->back > 0) hc_text_append_decimal(out, opening->back);
    hc_text_append(out, opening->back > 0 ? " back" : "here");
}

/* The note is last, so that all before it stays in a server's prompt cache when the line joins the history.
 */
void hc_percept_write_line(const hc_percept *percept, hc_text *out) {
    hc_percept_write_readings(percept, out);
    for (int i = 0; i < percept->openings.count; i++) {
        hc_text_append(out, i ? "," : " | openings:");
        write_opening(&percept->openings.list[i], out);
    }
    hc_text_append(out, " | goal: %s", percept->goal);
    if (percept->brief) hc_text_append(out, " | brief: %s", percept->brief);
    if (*percept->note) hc_text_append(out, " | note: %s", percept->note);
}

static void put_openings(const hc_openings *openings, hc_text *out) {
    hc_json_open(out, "openings", "[");
    for (const hc_opening *each = openings->list; each < openings->list + openings->count; each++) {
        hc_json_open(out, NULL, "{");
        hc_json_put_text(out, "side", side_of(each));
        hc_json_put_number(out, "back", each->back, 1);
        hc_json_put_text(out, "kind", each->kind == HC_RAY_WALL ? "open" : hc_ray_kind_name(each->kind));
        hc_json_close(out, "}");
    }
    hc_json_close(out, "]");
}

void hc_percept_write_members(const hc_percept *percept, const char *key, hc_text *out) {
    hc_text line = {0};
    hc_percept_write_line(percept, &line);
    hc_json_put_span(out, key, hc_text_span(&line));
    out->failed |= line.failed;
    free(line.bytes);
    hc_json_open(out, "rays", "[");
    for (int i = 0; i < HC_PERCEPT_RAYS; i++) {
        hc_json_open(out, NULL, "{");
        hc_json_put_number(out, "distance", percept->rays[i].distance, 2);
        hc_json_put_text(out, "kind", hc_ray_kind_name(percept->rays[i].kind));
        hc_json_close(out, "}");
    }
    hc_json_close(out, "]");
    hc_json_put_number(out, "health", percept->health, 0);
    hc_json_put_number(out, "ammo", percept->ammo, 0);
    hc_json_put_text(out, "last", hc_plan_result_words(&percept->last).text);
    put_openings(&percept->openings, out);
    hc_json_put_text(out, "goal", percept->goal);
    if (percept->brief) hc_json_put_text(out, "brief", percept->brief);
    if (*percept->note) hc_json_put_text(out, "note", percept->note);
}
