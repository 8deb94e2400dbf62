/* Finding a run's highlights in what each guard believed and did. */
#include "game/campaign/moments.h"

#include <string.h>

#include "base/maths.h"

/* Cells. */
static const float PASSING = 2.5f, PASSED = 3.2f, SAME_PLACE = 1.5f, SAME_SCENE = 4, GOT_AWAY = 3;
static const float HEARING_ERROR = 0.8f, HEARING_ERROR_A_CELL = 0.3f; /* sound goes the long way round */
static const float OVER_COVER = 0.95f;                                /* a height */
enum { JUST_BEFORE = HC_TICK_RATE / 2, TOGETHER = 4 * HC_TICK_RATE };

static const struct {
    uint8_t interest;
    uint8_t quiet; /* seconds before one guard can have another such moment */
    bool shared;   /* guards that do it together make one moment */
} TYPES[HC_MOMENT_TYPE_COUNT] = {
    [HC_MOMENT_LURED] = {5, 6, true},        [HC_MOMENT_MISSED] = {4, 10, true},
    [HC_MOMENT_GAVE_UP] = {1, 10, true},     [HC_MOMENT_PASSED] = {3, 10, false},
    [HC_MOMENT_TOLD] = {2, 10, true},        [HC_MOMENT_SPOTTED] = {4, 8, true},
    [HC_MOMENT_RAN] = {4, 10, false},        [HC_MOMENT_FOUND_DEAD] = {5, 10, false},
    [HC_MOMENT_ALARM] = {6, 0, false},       [HC_MOMENT_FALSE_ALARM] = {6, 0, false},
    [HC_MOMENT_CALLED] = {2, 20, true},      [HC_MOMENT_REINFORCED] = {5, 0, true},
    [HC_MOMENT_ALARM_RESET] = {5, 0, false}, [HC_MOMENT_PANEL_DISABLED] = {4, 0, false},
    [HC_MOMENT_PANEL_SHOT] = {4, 0, false},  [HC_MOMENT_LIGHTS_OFF] = {2, 0, true},
    [HC_MOMENT_LIGHTS_ON] = {1, 10, false},  [HC_MOMENT_LAMP_SHOT] = {1, 0, true},
    [HC_MOMENT_TAPPED] = {2, 0, false},      [HC_MOMENT_DECOYED] = {8, 0, false},
    [HC_MOMENT_SPOOFED] = {8, 0, false},     [HC_MOMENT_LIE_SEEN] = {7, 0, false},
    [HC_MOMENT_LIE_PASSED] = {7, 0, false},  [HC_MOMENT_LIE_EXPOSED] = {3, 4, false},
    [HC_MOMENT_STOPPED] = {5, 0, false},     [HC_MOMENT_CAMERA_OUT] = {3, 0, false},
    [HC_MOMENT_TAKEN_DOWN] = {3, 0, false},  [HC_MOMENT_SHOT_DOWN] = {0, 0, false},
};

/* Keeping moments. */

static bool joins_another(hc_story *story, const hc_moment *moment) {
    for (int i = story->count - 1; i >= 0 && story->moments[i].tick + TOGETHER >= moment->tick; i--) {
        hc_moment *other = &story->moments[i];
        if (other->type != moment->type ||
            hc_distance(other->believed_place, moment->believed_place) > SAME_SCENE)
            continue;
        other->others += other->guard != moment->guard;
        return true;
    }
    return false;
}

/* The least interesting, and of those the one that follows soonest on another, so that the rest stay spread.
 */
static void drop_one(hc_story *story) {
    int dullest = 0;
    uint64_t lowest = UINT64_MAX;
    for (int i = 1; i < story->count; i++) {
        const hc_moment *moment = &story->moments[i];
        uint64_t worth = (uint64_t)TYPES[moment->type].interest << 32 | (moment->tick - moment[-1].tick);
        if (worth >= lowest) continue;
        lowest = worth;
        dullest = i;
    }
    story->count--;
    memmove(&story->moments[dullest], &story->moments[dullest + 1],
            (size_t)(story->count - dullest) * sizeof(hc_moment));
}

void hc_story_tell(hc_story *story, hc_guard_story *guard, hc_moment moment) {
    if (guard && moment.tick < guard->quiet_until[moment.type]) return;
    if (guard)
        guard->quiet_until[moment.type] = moment.tick + (uint32_t)(TYPES[moment.type].quiet * HC_TICK_RATE);
    if (TYPES[moment.type].shared && joins_another(story, &moment)) return;
    /* A pass is told only once it is over, but belongs where it was closest. */
    int place = story->count++;
    for (; place > 0 && story->moments[place - 1].tick > moment.tick; place--)
        story->moments[place] = story->moments[place - 1];
    story->moments[place] = moment;
    if (story->count > HC_MAX_MOMENTS) drop_one(story);
}

/* Finding them. */

void hc_story_hear(hc_story *story, const hc_event *event, uint32_t tick) {
    if (event->type != HC_EVENT_NOISEMAKER && event->type != HC_EVENT_TAKEDOWN) return;
    story->recent[story->next_recent] = (struct hc_recent_event){event->type, tick, event->position};
    story->next_recent = (story->next_recent + 1) % HC_RECENT_EVENTS;
}

/* From a place to the nearest such event of the moment before a tick; infinity if there was none. */
static float distance_to_event(const hc_story *story, hc_event_type type, uint32_t tick, hc_vec2 place) {
    float nearest = INFINITY;
    for (int i = 0; i < HC_RECENT_EVENTS; i++) {
        const struct hc_recent_event *event = &story->recent[i];
        if (event->type == type && event->tick + JUST_BEFORE >= tick)
            nearest = hc_minf(nearest, hc_distance(event->position, place));
    }
    return nearest;
}

static const hc_guard_trace *trace_of(const hc_guard_look *look) { return &look->page->guards[look->guard]; }

/* A guard that has just given up or been taken down is shown with what it believed until then. */
static hc_moment moment_of(const hc_guard_look *look, hc_moment_type type) {
    const hc_guard_trace *now = trace_of(look),
                         *mind = now->believes || type == HC_MOMENT_SHOT_DOWN ? now : look->before;
    int seat = hc_nearest_seat(look->page, mind->believes ? mind->believed : now->position);
    return (hc_moment){.type = type,
                       .tick = look->page->tick,
                       .guard = look->guard,
                       .teller = HC_NOBODY,
                       .guard_place = now->position,
                       .true_place = look->page->crew[seat],
                       .seat = seat,
                       .believed_place = mind->believed,
                       .believes = mind->believes};
}

static bool is_at_noisemaker(const hc_story *story, const hc_guard_look *look, uint32_t clue_tick) {
    const hc_guard_report *report = look->report;
    hc_vec2 place = report->clue_position;
    float off = distance_to_event(story, HC_EVENT_NOISEMAKER, clue_tick, place);
    return report->clue == HC_CLUE_HEARD &&
           off <= HEARING_ERROR + HEARING_ERROR_A_CELL * hc_distance(report->position, place) &&
           off < hc_distance(hc_nearest_of_crew(look->page, place), place);
}

static void follow_clue(hc_story *story, hc_guard_story *guard, const hc_guard_look *look) {
    const hc_guard_report *report = look->report;
    uint32_t clue_tick = look->page->tick - (uint32_t)hc_round(report->clue_age * HC_TICK_RATE);
    if (look->before->believes && clue_tick == guard->clue_tick) return;
    guard->clue_tick = clue_tick;
    bool is_news =
        !look->before->believes || hc_distance(look->before->believed, report->clue_position) > SAME_SCENE;
    bool lured = is_at_noisemaker(story, look, clue_tick);
    if (is_news || report->clue == HC_CLUE_SEEN || lured != guard->lured) guard->fooled = false;
    if (trace_of(look)->lies & HC_LIE_OF_FIGURE) guard->fooled = true;
    else if (report->hearsay && is_news) hc_story_tell(story, guard, moment_of(look, HC_MOMENT_TOLD));
    guard->lured = lured;
}

static bool is_sure(const hc_guard_report *report) {
    return report->state >= HC_GUARD_ENGAGED && report->awareness == 1 && report->clue == HC_CLUE_SEEN &&
           !report->hearsay && report->clue_age * HC_TICK_RATE < JUST_BEFORE;
}

static void follow_hunt(hc_story *story, hc_guard_story *guard, const hc_guard_look *look) {
    const hc_guard_report *report = look->report;
    if (is_sure(report) && !guard->fooled) {
        hc_story_tell(story, guard, moment_of(look, HC_MOMENT_SPOTTED));
        /* One long fight is one sighting. */
        guard->quiet_until[HC_MOMENT_SPOTTED] =
            look->page->tick + (uint32_t)(TYPES[HC_MOMENT_SPOTTED].quiet * HC_TICK_RATE);
    }
    if (guard->fooled || report->is_camera || report->clue == HC_CLUE_WRECK ||
        report->state >= HC_GUARD_ENGAGED)
        return;
    if (!guard->lured && hc_distance(report->position, report->clue_position) > SAME_PLACE) return;
    hc_moment mistake = moment_of(look, guard->lured ? HC_MOMENT_LURED : HC_MOMENT_MISSED);
    if (hc_distance(mistake.true_place, mistake.believed_place) < GOT_AWAY) return;
    guard->fooled = true;
    hc_story_tell(story, guard, mistake);
}

/* A pass counts if it ends with the guard none the wiser. Being close behind a wall is no feat. */
static void follow_pass(hc_story *story, hc_guard_story *guard, const hc_guard_look *look) {
    hc_moment pass = moment_of(look, HC_MOMENT_PASSED);
    pass.seat = hc_nearest_seat(look->page, pass.guard_place);
    pass.true_place = look->page->crew[pass.seat];
    float gap = hc_distance(pass.guard_place, pass.true_place);
    bool noticed = look->report->clue_age * HC_TICK_RATE < JUST_BEFORE && pass.believes && !guard->lured;
    if (noticed || look->report->state >= HC_GUARD_ENGAGED) {
        guard->passing = false;
        guard->quiet_until[HC_MOMENT_PASSED] = pass.tick + TOGETHER;
    } else if (guard->passing && (gap > PASSED || story->totals.outcome == HC_OUTCOME_WON)) {
        guard->passing = false;
        hc_story_tell(story, guard, guard->closest);
    } else if (gap < (guard->passing ? hc_distance(guard->closest.guard_place, guard->closest.true_place)
                                     : PASSING) &&
               hc_grid_sees(look->grid, pass.guard_place, OVER_COVER, pass.true_place, OVER_COVER)) {
        guard->passing = true;
        guard->closest = pass;
    }
}

static hc_moment last_moment_of(const hc_story *story, const hc_guard_look *look) {
    bool silently =
        distance_to_event(story, HC_EVENT_TAKEDOWN, look->page->tick, trace_of(look)->position) < 0.1f;
    hc_moment end = moment_of(look, look->report->is_camera ? HC_MOMENT_CAMERA_OUT
                                    : silently              ? HC_MOMENT_TAKEN_DOWN
                                                            : HC_MOMENT_SHOT_DOWN);
    for (int i = 0; i < story->count && look->before->state == HC_GUARD_REPORT; i++) {
        const hc_moment *run = &story->moments[i];
        if (run->type != HC_MOMENT_RAN || run->guard != look->guard || !run->has_source) continue;
        end.type = HC_MOMENT_STOPPED;
        end.has_source = true;
        end.source_place = run->source_place;
    }
    return end;
}

void hc_story_follow(hc_story *story, hc_guard_story *guard, const hc_guard_look *look) {
    const hc_guard_trace *now = trace_of(look);
    if (now->absent) return;
    if (now->wrecked) {
        hc_story_tell(story, guard, last_moment_of(story, look));
        return;
    }
    if (now->believes) {
        follow_clue(story, guard, look);
        follow_hunt(story, guard, look);
    } else if (look->before->believes && !look->report->is_camera) {
        hc_story_tell(story, guard, moment_of(look, HC_MOMENT_GAVE_UP));
    }
    follow_pass(story, guard, look);
}

int hc_nearest_seat(const hc_journal_page *page, hc_vec2 place) {
    int nearest = page->first_seat;
    for (int i = nearest + 1; i < page->crew_count; i++)
        if (hc_distance(page->crew[i], place) < hc_distance(page->crew[nearest], place)) nearest = i;
    return nearest;
}

hc_vec2 hc_nearest_of_crew(const hc_journal_page *page, hc_vec2 place) {
    return page->crew[hc_nearest_seat(page, place)];
}
