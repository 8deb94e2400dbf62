/* Playing a debrief: its clock, its camera and its controls. */
#include <stdio.h>
#include <stdlib.h>

#include "game/debrief/debrief_state.h"
#include "game/ui/theme.h"

/* Seconds of real time. Many moments share ALL_LINGERS between them. */
static const float OPENING = 1.2f, TRAVEL = 12, ALL_LINGERS = 40, SHORTEST_LINGER = 1.4f,
                   LONGEST_LINGER = 2.8f;
static const float CAMERA_LAG = 0.28f, CAMERA_LEAD = 0.9f, PULSE_PERIOD = 1.1f, LONGEST_FRAME = 0.25f;
static const float SLOWEST = 4 * HC_TICK_RATE; /* ticks a second */
static const float FOCUS_MARGIN = 9;           /* cells round a moment's places */
enum { SNAP = 3 };                             /* units within which a drag settles on a moment */

hc_debrief *hc_debrief_create(const hc_journal *journal, const hc_level *level, hc_error *error) {
    hc_debrief *debrief = hc_allocate(1, sizeof *debrief, error);
    if (!debrief || !hc_deck_plan_make(&debrief->plan, hc_level_grid(level), error)) {
        free(debrief);
        return NULL;
    }
    int pages = hc_journal_page_count(journal);
    debrief->journal = journal;
    debrief->moments = hc_journal_moments(journal, &debrief->moment_count);
    debrief->last_tick = pages ? hc_maxf((float)hc_journal_page_at(journal, pages - 1)->tick, 1) : 1;
    debrief->best_lie = hc_best_lie(journal);
    debrief->headline = hc_headline_caption(journal);
    debrief->closing = hc_closing_caption(journal);
    debrief->focus_size = (hc_vec2){FOCUS_MARGIN, FOCUS_MARGIN};
    debrief->playing = true;
    debrief->linger = OPENING;
    return debrief;
}

void hc_debrief_destroy(hc_debrief *debrief) {
    if (debrief) hc_deck_plan_free(&debrief->plan);
    free(debrief);
}

static bool is_at_end(const hc_debrief *debrief) {
    return debrief->tick >= debrief->last_tick && !debrief->on_moment;
}

static void go_to_tick(hc_debrief *debrief, float tick) {
    debrief->tick = hc_clampf(tick, 0, debrief->last_tick);
    debrief->on_moment = false;
    debrief->linger = 0;
    debrief->passed = 0;
    while (debrief->passed < debrief->moment_count &&
           (float)debrief->moments[debrief->passed].tick <= debrief->tick)
        debrief->passed++;
}

static void go_to_moment(hc_debrief *debrief, int index) {
    if (index < 0 || index >= debrief->moment_count) {
        go_to_tick(debrief, index < 0 ? 0 : debrief->last_tick);
        return;
    }
    debrief->tick = (float)debrief->moments[index].tick;
    debrief->passed = index + 1;
    debrief->on_moment = true;
    debrief->linger = 0;
}

static float speed_of(const hc_debrief *debrief) { return hc_maxf(debrief->last_tick / TRAVEL, SLOWEST); }

static float ticks_to_next(const hc_debrief *debrief) {
    return debrief->passed < debrief->moment_count
               ? (float)debrief->moments[debrief->passed].tick - debrief->tick
               : INFINITY;
}

static void play(hc_debrief *debrief, float seconds) {
    debrief->linger -= seconds;
    if (debrief->linger > 0) return;
    float ticks = seconds * speed_of(debrief);
    if (ticks >= ticks_to_next(debrief)) {
        go_to_moment(debrief, debrief->passed);
        debrief->linger =
            hc_clampf(ALL_LINGERS / (float)debrief->moment_count, SHORTEST_LINGER, LONGEST_LINGER);
    } else {
        go_to_tick(debrief, debrief->tick + ticks);
        debrief->playing = !is_at_end(debrief);
    }
}

/* The moment on show or just ahead. A drag keeps the whole ship in view. */
static const hc_moment *subject_of(const hc_debrief *debrief) {
    if (debrief->dragging) return NULL;
    if (debrief->on_moment) return &debrief->moments[debrief->passed - 1];
    bool coming =
        debrief->playing && debrief->linger <= 0 && ticks_to_next(debrief) < CAMERA_LEAD * speed_of(debrief);
    return coming ? &debrief->moments[debrief->passed] : NULL;
}

static void take_in(hc_vec2 *low, hc_vec2 *high, hc_vec2 place) {
    *low = (hc_vec2){hc_minf(low->x, place.x), hc_minf(low->y, place.y)};
    *high = (hc_vec2){hc_maxf(high->x, place.x), hc_maxf(high->y, place.y)};
}

/* Of a lie, all the way that it has come. */
static void bound(const hc_debrief *debrief, const hc_moment *subject, hc_vec2 *low, hc_vec2 *high) {
    *low = *high = subject->true_place;
    if (subject->believes || subject->lie) take_in(low, high, subject->believed_place);
    for (const hc_moment *each = subject->lie ? debrief->moments : subject; each <= subject; each++) {
        if (each->lie != subject->lie) continue;
        take_in(low, high, each->guard_place);
        if (each->has_source) take_in(low, high, each->source_place);
    }
}

static void move_camera(hc_debrief *debrief, float seconds) {
    const hc_moment *subject = subject_of(debrief);
    float ease = seconds / (seconds + CAMERA_LAG);
    if (subject) {
        hc_vec2 low, high;
        bound(debrief, subject, &low, &high);
        hc_vec2 size = hc_add(hc_sub(high, low), (hc_vec2){FOCUS_MARGIN, FOCUS_MARGIN});
        float pan = debrief->closeness > 0 ? ease : 1;
        debrief->focus =
            hc_along(debrief->focus, hc_sub(hc_scale(hc_add(low, high), 0.5f), debrief->focus), pan);
        debrief->focus_size = hc_along(debrief->focus_size, hc_sub(size, debrief->focus_size), pan);
    }
    /* Aiming a little past each end makes it come to rest there. */
    debrief->closeness = hc_clampf(hc_lerp(debrief->closeness, subject ? 1.05f : -0.05f, ease), 0, 1);
}

void hc_debrief_advance(hc_debrief *debrief, double real_seconds) {
    float seconds = hc_clampf((float)real_seconds, 0, LONGEST_FRAME);
    if (debrief->playing) play(debrief, seconds);
    move_camera(debrief, seconds);
    float pulse = debrief->pulse + seconds / PULSE_PERIOD;
    debrief->pulse = debrief->playing || debrief->on_moment ? pulse - floorf(pulse) : 0;
}

void hc_debrief_step(hc_debrief *debrief, int direction) {
    debrief->playing = false;
    go_to_moment(debrief, direction > 0 ? debrief->passed : debrief->passed - 1 - debrief->on_moment);
}

void hc_debrief_toggle(hc_debrief *debrief) {
    if (is_at_end(debrief)) go_to_tick(debrief, 0);
    debrief->playing = !debrief->playing;
}

void hc_debrief_seek(hc_debrief *debrief, float fraction) {
    debrief->playing = false;
    debrief->closeness = 0;
    go_to_tick(debrief, fraction * debrief->last_tick);
}

static void drag(hc_debrief *debrief, float x) {
    float ticks_a_unit = debrief->last_tick / (float)hc_maxi(debrief->track.width, 1);
    float tick = (x - (float)debrief->track.x) * ticks_a_unit, nearest = SNAP * ticks_a_unit;
    debrief->playing = false;
    go_to_tick(debrief, tick);
    if (tick <= 0 || tick >= debrief->last_tick) return;
    for (int i = 0; i < debrief->moment_count; i++) {
        float off = fabsf((float)debrief->moments[i].tick - tick);
        if (off >= nearest) continue;
        nearest = off;
        go_to_moment(debrief, i);
    }
}

static bool press(hc_debrief *debrief, hc_vec2 at) {
    if (hc_rect_holds(debrief->buttons[HC_DEBRIEF_BACK], at)) hc_debrief_step(debrief, -1);
    else if (hc_rect_holds(debrief->buttons[HC_DEBRIEF_PLAY], at)) hc_debrief_toggle(debrief);
    else if (hc_rect_holds(debrief->buttons[HC_DEBRIEF_ON], at)) hc_debrief_step(debrief, 1);
    else return false;
    return true;
}

bool hc_debrief_point(hc_debrief *debrief, hc_touch_phase phase, hc_vec2 at) {
    if (phase == HC_TOUCH_DOWN) {
        debrief->dragging = false;
        if (press(debrief, at)) return true;
        debrief->dragging =
            debrief->track.width > 0 && hc_rect_holds(hc_rect_inset(debrief->track, -SNAP, 0), at);
    }
    if (!debrief->dragging) return false;
    drag(debrief, at.x);
    debrief->dragging = phase != HC_TOUCH_UP;
    return true;
}

hc_debrief_caption_parts hc_debrief_current_caption(const hc_debrief *debrief) {
    if (is_at_end(debrief))
        return (hc_debrief_caption_parts){hc_clock_caption((uint32_t)debrief->tick), debrief->closing,
                                          HC_CYAN};
    if (debrief->passed == 0)
        return (hc_debrief_caption_parts){hc_clock_caption(0), hc_opening_caption(debrief->journal), HC_CYAN};
    const hc_moment *moment = &debrief->moments[debrief->passed - 1];
    return (hc_debrief_caption_parts){hc_clock_caption(moment->tick),
                                      hc_moment_caption(debrief->journal, moment),
                                      hc_moment_color(moment->type)};
}

const char *hc_debrief_caption(hc_debrief *debrief) {
    hc_debrief_caption_parts caption = hc_debrief_current_caption(debrief);
    snprintf(debrief->caption.text, sizeof debrief->caption.text, "%.10s  %.360s", caption.clock.text,
             caption.words.text);
    return debrief->caption.text;
}
