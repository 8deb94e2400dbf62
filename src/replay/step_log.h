/* Tells a run of a Hullcast world in steps: a pilot's decisions, a planner's plans, or else what was pressed.
 */
#ifndef HC_REPLAY_STEP_LOG_H
#define HC_REPLAY_STEP_LOG_H

#include "agents/driver.h"
#include "replay/steps.h"

/* Words parted by commas. */
typedef struct hc_clauses {
    char text[256];
    size_t size;
} hc_clauses;

/* Starts zeroed. */
typedef struct hc_step_log {
    hc_steps steps;
    uint32_t decision; /* the last decision or plan that was told, or 0 while presses are */
    uint32_t receipts_read;
    uint32_t opened_at; /* a tick */
    hc_tally before;    /* the latest step */
    hc_vec2 from;
    uint64_t events; /* since then, as 1 << hc_event_type */
    bool hides_eye;  /* whose classes and colours would give a private picture away */
} hc_step_log;

/* Before the world's step. `scene` is a recent one, and `driver` is NULL for a person. */
void hc_narrate_intent(hc_step_log *step_log, const hc_world *world, const hc_scene *scene,
                       const hc_driver *driver, hc_command command);

/* After it. */
void hc_narrate_events(hc_step_log *step_log, const hc_world *world);

/* What has come of the latest step so far, and how to count that from now without writing a step. */
hc_clauses hc_step_log_outcome(const hc_step_log *step_log, const hc_world *world);
void hc_step_log_start_afresh(hc_step_log *step_log, const hc_world *world);

hc_clauses hc_pressed_words(hc_command command);

#endif
