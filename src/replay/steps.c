/* Builds the JSON of steps and panels as text, one step at a time. */
#include "replay/steps.h"

#include <stdlib.h>

void hc_steps_release(hc_steps *steps) {
    free(steps->lines.bytes);
    free(steps->panels.bytes);
    *steps = (hc_steps){0};
}

static void close_line(const hc_steps *steps, const char *outcome, hc_text *out) {
    hc_json_put_text(out, "outcome", outcome);
    hc_json_open(out, "pos", "[");
    hc_json_put_number(out, NULL, steps->position.x, 3);
    hc_json_put_number(out, NULL, steps->position.y, 3);
    hc_json_close(out, "]");
    hc_json_put_number(out, "angle", steps->angle, 1);
    hc_json_close(out, "}");
}

void hc_steps_open(hc_steps *steps, const char *last_outcome, double seconds, hc_vec2 position, float angle) {
    if (steps->count++) {
        close_line(steps, last_outcome, &steps->lines);
        hc_json_close(&steps->panels, "}");
    }
    hc_json_break(&steps->lines);
    hc_json_break(&steps->panels);
    steps->latest_line = steps->lines.size;
    steps->latest_panel = steps->panels.size;
    steps->position = position;
    steps->angle = angle;
    hc_json_open(&steps->lines, NULL, "{");
    hc_json_open(&steps->panels, NULL, "{");
    hc_json_put_number(&steps->lines, "t", seconds, 3);
}

static void copy_from(hc_text *out, const hc_text *text, size_t start) {
    out->failed |= text->failed;
    if (start < text->size) hc_text_append_bytes(out, text->bytes + start, text->size - start);
}

void hc_steps_write(const hc_steps *steps, const char *last_outcome, hc_text *out) {
    hc_json_open(out, "steps", "[");
    copy_from(out, &steps->lines, 0);
    if (steps->count) close_line(steps, last_outcome, out);
    hc_json_close(out, "\n]");
}

void hc_steps_write_panels(const hc_steps *steps, hc_text *out) {
    hc_json_open(out, "panels", "[");
    copy_from(out, &steps->panels, 0);
    hc_json_close(out, steps->count ? "}\n]" : "\n]");
}

void hc_copy_last_items(hc_text *out, const hc_text *items, uint32_t count) {
    size_t start = items->size;
    while (count && start) count -= items->bytes[--start] == '\n';
    copy_from(out, items, start);
}

void hc_steps_write_from(const hc_steps *steps, uint32_t first, const char *last_outcome, hc_text *out) {
    hc_steps later = {.count = first < steps->count ? steps->count - first : 0,
                      .position = steps->position,
                      .angle = steps->angle};
    hc_copy_last_items(&later.lines, &steps->lines, later.count);
    hc_copy_last_items(&later.panels, &steps->panels, later.count);
    hc_steps_write(&later, last_outcome, out);
    hc_steps_write_panels(&later, out);
    hc_steps_release(&later);
}

void hc_steps_write_snapshot(const hc_steps *steps, hc_text *out) {
    copy_from(out, &steps->lines, steps->latest_line);
    if (steps->panels.size > steps->latest_panel + 1) hc_json_close(out, ",");
    copy_from(out, &steps->panels, steps->latest_panel + 1);
    close_line(steps, NULL, out);
}
