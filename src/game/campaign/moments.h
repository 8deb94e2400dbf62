/* Picking the moments of a run out of guards' reports, and keeping them few enough to read. */
#ifndef HC_GAME_CAMPAIGN_MOMENTS_H
#define HC_GAME_CAMPAIGN_MOMENTS_H

#include "game/campaign/journal.h"

enum { HC_RECENT_EVENTS = 32 };

/* What is remembered of one guard from one look to the next. */
typedef struct hc_guard_story {
    uint32_t clue_tick; /* of the last clue that it acted on */
    bool lured;         /* that clue is a noisemaker */
    bool fooled;        /* by that clue, and it has been told */
    uint32_t quiet_until[HC_MOMENT_TYPE_COUNT];
    bool passing;
    hc_moment closest; /* of the pass so far */
} hc_guard_story;

/* Starts zeroed. */
typedef struct hc_story {
    int count;
    hc_moment moments[HC_MAX_MOMENTS + 1];
    hc_journal_totals totals;
    int reporter; /* from 1: the guard that last reported at a panel; or 0 */
    struct hc_recent_event {
        hc_event_type type;
        uint32_t tick;
        hc_vec2 position;
    } recent[HC_RECENT_EVENTS]; /* a ring, of noisemakers sounding and takedowns */
    int next_recent;
} hc_story;

/* One look at a guard that was standing at the look before. */
typedef struct hc_guard_look {
    int guard;
    const hc_guard_report *report;
    const hc_guard_trace *before;
    const hc_journal_page *page; /* already brought up to date for this guard */
    const hc_grid *grid;
} hc_guard_look;

/* What an event is told in. */
typedef struct hc_story_setting {
    const hc_world *world;
    const hc_journal_page *page;
    hc_guard_story *guards;
    int guard_count;
} hc_story_setting;

/* `guard` is NULL for a moment that has none. */
void hc_story_tell(hc_story *story, hc_guard_story *guard, hc_moment moment);
void hc_story_note_event(hc_story *story, const hc_story_setting *setting, const hc_event *event);
void hc_story_hear(hc_story *story, const hc_event *event, uint32_t tick);
void hc_story_follow(hc_story *story, hc_guard_story *guard, const hc_guard_look *look);

#endif
