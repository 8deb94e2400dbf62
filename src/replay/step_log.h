/* Logs a run of a Hullcast world in steps: a pilot's decisions, a planner's plans, or else what was pressed.
 */
#ifndef HC_REPLAY_STEP_LOG_H
#define HC_REPLAY_STEP_LOG_H

#include "agents/driver.h"
#include "replay/steps.h"

/* Phrases parted by commas. */
typedef struct hc_phrase_list {
    char text[256];
    size_t size;
} hc_phrase_list;

/* Starts zeroed. */
typedef struct hc_step_log {
    hc_steps steps;
    uint32_t decision; /* the last decision or plan that was logged, or 0 while presses are */
    bool by_pilot;     /* whose it was: a pilot and a planner each count from 1 */
    uint32_t receipts_read;
    uint32_t opened_at; /* a tick */
    hc_tally before;    /* when the latest step began */
    hc_vec2 from;
    uint64_t events; /* since then, as 1 << hc_event_type */
    bool hides_eye;  /* since its classes and colours would give a private picture away */
    /* In co-op: the seat that the latest step is of, and the seat and name for the next. */
    int player, next_player;
    const char *player_name;
} hc_step_log;

/* Before the world's step. `scene` is a recent one, and `driver` is NULL for a person. */
void hc_step_log_before(hc_step_log *step_log, const hc_world *world, const hc_scene *scene,
                        const hc_driver *driver, hc_command command);

/* After it. */
void hc_step_log_after(hc_step_log *step_log, const hc_world *world);

/* What has come of the latest step so far, and how to count that from now without writing a step. */
hc_phrase_list hc_step_log_outcome(const hc_step_log *step_log, const hc_world *world);
void hc_step_log_restart(hc_step_log *step_log, const hc_world *world);

hc_phrase_list hc_pressed_words(hc_command command);

#endif
