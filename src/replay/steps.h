/* A recording's steps and their panels, in any game. A step opens with what was seen and planned, and closes
 * with what came of it, which is known only when the next one opens. */
#ifndef HC_REPLAY_STEPS_H
#define HC_REPLAY_STEPS_H

#include "base/json/json_out.h"

/* Starts zeroed. */
typedef struct hc_steps {
    hc_text lines, panels; /* each one's items, a line each; the latest is still open */
    size_t latest_line, latest_panel;
    uint32_t count;
    hc_vec2 position;
    float angle;
} hc_steps;

void hc_steps_release(hc_steps *steps);

/* Closes the latest, and opens another: add its members to `lines` and `panels`. */
void hc_steps_open(hc_steps *steps, const char *last_outcome, double seconds, hc_vec2 position, float angle);

/* The members `steps` and `panels`. The steps may go on afterwards. */
void hc_steps_write(const hc_steps *steps, const char *last_outcome, hc_text *out);
void hc_steps_write_panels(const hc_steps *steps, hc_text *out);

/* Both, without the steps before `first`. It takes no longer for those. */
void hc_steps_write_from(const hc_steps *steps, uint32_t first, const char *last_outcome, hc_text *out);

/* Copies the last `count` of `items`, each of which starts a line. */
void hc_copy_last_items(hc_text *out, const hc_text *items, uint32_t count);

/* The latest as one object, its panels included, with no outcome yet. */
void hc_steps_write_snapshot(const hc_steps *steps, hc_text *out);

#endif
