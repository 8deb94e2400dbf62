/* Tells a run of a Hullcast world in steps: a pilot's decisions, a planner's plans, or else what was pressed.
 */
#ifndef HC_RECORD_NARRATOR_H
#define HC_RECORD_NARRATOR_H

#include "drive/driver.h"
#include "record/steps.h"

/* Starts zeroed. */
typedef struct hc_narrator {
    hc_steps steps;
    uint32_t decision; /* the last decision or plan that was told, or 0 while presses are */
    uint32_t receipts_read;
    uint32_t opened_at; /* a tick */
    hc_tally before;    /* the latest step */
    uint64_t events;    /* since then, as 1 << hc_event_type */
} hc_narrator;

/* Before the world's step. `scene` is a recent one, and `driver` is NULL for a person. */
void hc_narrate_intent(hc_narrator *narrator, const hc_world *world, const hc_scene *scene,
                       const hc_driver *driver, hc_command command);

/* After it. */
void hc_narrate_events(hc_narrator *narrator, const hc_world *world);

/* The member `steps`. */
void hc_narrator_write(const hc_narrator *narrator, const hc_world *world, hc_text *out);

#endif
