/* Matches sights and sounds to guards, and estimates each one's heading and pace. */
#include "agents/pilot/stealth/watch.h"

/* Seconds. */
static const float LONG_AGO = -1000, LONGEST_HALT = 4, FADES = 3, OUT_OF_EARSHOT = 2, BETWEEN_STEPS = 0.6f;
static const float QUICKEST_STEP = 0.14f, JUST_NOW = 0.2f, NOISE_DRAWS = 1.2f;
/* Cells. */
static const float SAME_GUARD = 1.9f, SURE_TRAIL = 1.2f, USUAL_SIGHT = 7.5f, EDGE_OF_EARSHOT = 1;
static const float LATE_STEP = 1.35f;                     /* strides */
static const float TRAIL_SHARE = 0.5f, PACE_SHARE = 0.5f; /* of each new sample, in a running mean */
/* The chance that a guard walks a beat: for each cell that it keeps straight, at most, and once it has come
 * back along a line of some cells. */
static const float BEAT_A_CELL = 0.12f, LIKELY_BEAT = 0.65f, SURE_BEAT = 0.95f, SHORTEST_BEAT = 3.5f;
static const float PLAINLY_IN_VIEW = 0.4f; /* of the field of view, to each side */

static float cells(const hc_stealth_context *c, float count) { return count * c->nav.terrain->cell_size; }

static void forget(hc_watch *watch, hc_watched *guard) { *guard = watch->guards[--watch->count]; }

/* How badly a contact fits a guard, in cells. */
static float misfit(const hc_watched *guard, const hc_stealth_context *c, const hc_contact *contact) {
    float gap = c->now - guard->sensed_at, since_step = c->now - guard->stepped_at;
    if (contact->seen && (guard->seen_at == c->now || contact->foe.fixed)) return INFINITY;
    if (guard->last.foe.fixed) return INFINITY;
    hc_vec2 expected =
        hc_along(guard->last.position, guard->ahead, guard->speed * hc_minf(gap, BETWEEN_STEPS) / 2);
    float miss = hc_distance(expected, contact->position) / cells(c, 1);
    /* One that has left earshot may be back at another place. */
    if (!hc_watched_stillness(guard, c) && gap > BETWEEN_STEPS) miss = hc_maxf(miss - gap, miss / 2);
    if (contact->seen) return miss + (guard->last.seen ? 1 : 0);
    if (contact->alertness) return miss;
    float off_beat = guard->speed > 0 ? fabsf(since_step - c->game->stealth.enemy_stride / guard->speed) : 1;
    return miss + hc_minf(2 * off_beat, 0.6f) + (since_step < QUICKEST_STEP ? 1 : 0);
}

/* The guard that a contact most likely is, or a new one in place of the stalest. */
static hc_watched *match(hc_watch *watch, const hc_stealth_context *c, const hc_contact *contact) {
    hc_watched *best = NULL, *stalest = watch->guards;
    float least = SAME_GUARD + (contact->alertness ? 0 : 0.6f);
    for (hc_watched *each = watch->guards; each < watch->guards + watch->count; each++) {
        if (contact->seen && each->last.seen && each->last.id == contact->id) return each;
        if (each->sensed_at < stalest->sensed_at) stalest = each;
        float miss = misfit(each, c, contact);
        if (miss >= least) continue;
        least = miss;
        best = each;
    }
    if (best || contact->fallen) return best;
    best = watch->count < HC_MAX_WATCHED ? &watch->guards[watch->count++] : stalest;
    *best = (hc_watched){.last = {.foe.sight = cells(c, USUAL_SIGHT), .position = contact->position},
                         .trail = contact->position,
                         .speed = contact->seen ? 0 : c->game->stealth.enemy_pace,
                         .seen_at = LONG_AGO,
                         .stepped_at = LONG_AGO,
                         .timed_at = LONG_AGO,
                         .moved_at = c->now,
                         .found_at = c->now};
    return best;
}

/* A guard that stirs has heard the last noise, or else seen a wreck or the pilot. */
static void guess_clue(const hc_watch *watch, hc_watched *guard, const hc_stealth_context *c) {
    hc_vec2 from = guard->last.position;
    float eye = c->game->walker.height;
    bool sees_wreck = watch->has_wreck && hc_distance(from, watch->wreck_place) < guard->last.foe.sight &&
                      hc_nav_sees(&c->nav, from, eye, watch->wreck_place, eye);
    bool has_heard = c->now < watch->noise_until;
    guard->has_clue = has_heard || sees_wreck || hc_distance(from, c->view.position) < guard->last.foe.sight;
    guard->clue = has_heard ? watch->noise_place : sees_wreck ? watch->wreck_place : c->view.position;
}

static void note_alertness(const hc_watch *watch, hc_watched *guard, const hc_stealth_context *c,
                           hc_alertness alertness) {
    if (!alertness || alertness == guard->last.alertness) return;
    if (alertness == HC_ALERTNESS_CALM || alertness == HC_ALERTNESS_SEARCHING) guard->has_clue = false;
    else guess_clue(watch, guard, c);
    guard->stirred_at = c->now - c->view.age;
    guard->last.alertness = alertness;
}

/* A camera that is seen to turn shows where it is in its round. */
static void time_sweep(hc_watched *guard, const hc_stealth_context *c, const hc_contact *contact) {
    const hc_survey *survey = &c->facts->survey;
    float turned = hc_turn_between(guard->last.facing, contact->facing);
    if (contact->alertness != HC_ALERTNESS_CALM) guard->timed_at = LONG_AGO;
    for (const hc_pilot_device *each = survey->devices; each < survey->devices + survey->device_count;
         each++) {
        if (hc_distance(each->spot.position, contact->position) > cells(c, 0.1f) || turned == 0 ||
            each->type != HC_DEVICE_CAMERA || contact->alertness != HC_ALERTNESS_CALM)
            continue;
        float from_left = hc_turn_between(each->facing, contact->facing) + each->sweep / 2;
        float elapsed = turned > 0 ? from_left / each->turn_rate
                                   : (2 * each->sweep - from_left) / each->turn_rate + each->dwell;
        guard->sweep_time = c->now - c->view.age - elapsed;
        guard->timed_at = c->now;
    }
}

static void see(hc_watched *guard, const hc_stealth_context *c, const hc_contact *contact) {
    float tick = 1 / c->game->ticks_per_second, gone = hc_distance(contact->position, guard->last.position);
    bool was_in_view = c->now - guard->seen_at < 1.5f * tick;
    if (was_in_view && contact->foe.fixed) time_sweep(guard, c, contact);
    if (gone > 0 && (was_in_view || guard->last.seen) && !contact->foe.fixed) {
        guard->moved_at = c->now;
        guard->speed = hc_maxf(was_in_view ? gone / tick : guard->speed, contact->foe.pace);
    }
    hc_alertness known = guard->last.alertness;
    guard->last = *contact;
    guard->last.alertness = known;
    guard->ahead = hc_direction(contact->facing);
    guard->trail = hc_along(contact->position, guard->ahead, -cells(c, SURE_TRAIL));
    guard->seen_at = c->now;
}

/* A sound gives only a rough place, so the heading comes from several, and the pace from their beat. */
static void hear_step(hc_watched *guard, const hc_stealth_context *c, hc_vec2 place) {
    const hc_stealth *stealth = &c->game->stealth;
    float gap = c->now - guard->stepped_at;
    guard->stepped_at = c->now;
    if (c->now - guard->seen_at < JUST_NOW) return;
    /* A late step means that it slowed down to turn. */
    if (gap * guard->speed > LATE_STEP * stealth->enemy_stride && c->now - guard->seen_at > gap)
        guard->trail = guard->last.position;
    float pace = hc_clampf(stealth->enemy_stride / gap, 0.7f * stealth->enemy_pace, 2 * stealth->enemy_pace);
    guard->speed = gap < BETWEEN_STEPS ? hc_lerp(guard->speed, pace, PACE_SHARE) : stealth->enemy_pace;
    hc_vec2 gone = hc_sub(place, guard->trail);
    guard->ahead = hc_scale(gone, 1 / hc_maxf(hc_length(gone), cells(c, SURE_TRAIL)));
    guard->trail = hc_along(guard->trail, gone, TRAIL_SHARE);
    guard->last.position = place;
    guard->moved_at = c->now;
}

static void follow_beat(hc_watched *guard, const hc_stealth_context *c) {
    hc_vec2 at = hc_nav_cell_point(&c->nav, hc_nav_cell_at(&c->nav, guard->last.position));
    hc_vec2 least = {hc_minf(guard->beat_least.x, at.x), hc_minf(guard->beat_least.y, at.y)},
            most = {hc_maxf(guard->beat_most.x, at.x), hc_maxf(guard->beat_most.y, at.y)};
    bool keeps_line = hc_minf(most.x - least.x, most.y - least.y) < cells(c, 0.5f) &&
                      guard->found_at < c->now && guard->last.alertness <= HC_ALERTNESS_CALM;
    guard->beat_walked = keeps_line ? guard->beat_walked + hc_distance(guard->beat_at, at) : 0;
    guard->beat_least = keeps_line ? least : at;
    guard->beat_most = keeps_line ? most : at;
    guard->beat_at = at;
}

float hc_watched_beat_chance(const hc_watched *guard, const hc_stealth_context *c) {
    float length = hc_distance(guard->beat_least, guard->beat_most) / cells(c, 1);
    bool has_turned_back = guard->beat_walked / cells(c, 1) > length + 1.5f && length > SHORTEST_BEAT;
    if (c->now - guard->moved_at > 2 * BETWEEN_STEPS && hc_watched_stillness(guard, c)) return 0;
    return has_turned_back ? SURE_BEAT : hc_clampf(BEAT_A_CELL * (length - 1), 0, LIKELY_BEAT);
}

void hc_watch_sense(hc_watch *watch, const hc_stealth_context *c) {
    const hc_pilot_facts *facts = c->facts;
    if (facts->made_noise) {
        watch->noise_place = facts->noise_place;
        watch->noise_until = c->now + NOISE_DRAWS;
        for (hc_watched *each = watch->guards; each < watch->guards + watch->count; each++)
            if (each->has_clue &&
                hc_distance(each->last.position, facts->noise_place) < c->game->stealth.run_noise)
                each->clue = facts->noise_place;
    }
    for (const hc_contact *each = facts->enemies; each < facts->enemies + facts->enemy_count; each++) {
        if (each->foe.fixed && !each->seen) continue;
        hc_watched *guard = match(watch, c, each);
        if (each->fallen) {
            if (guard && guard->last.seen && guard->last.id == each->id) forget(watch, guard);
            if (each->foe.fixed) continue;
            watch->wreck_place = each->position;
            watch->has_wreck = true;
            continue;
        }
        if (each->seen) see(guard, c, each);
        else if (!each->alertness) hear_step(guard, c, each->position);
        note_alertness(watch, guard, c, each->alertness);
        guard->sensed_at = c->now;
        follow_beat(guard, c);
        /* It has got there, and will look round. */
        if (guard->has_clue && guard->moved_at > guard->stirred_at &&
            hc_distance(guard->clue, guard->last.position) < cells(c, 1))
            guard->has_clue = false;
    }
}

static bool is_in_earshot(const hc_watched *guard, const hc_stealth_context *c) {
    return hc_distance(guard->last.position, c->view.position) <
           c->game->stealth.earshot - cells(c, EDGE_OF_EARSHOT);
}

float hc_watched_stillness(const hc_watched *guard, const hc_stealth_context *c) {
    float still = c->now - guard->moved_at;
    if (hc_watched_is_posted(guard)) return still + JUST_NOW;
    if (c->now - guard->seen_at < JUST_NOW) return still > JUST_NOW ? still : 0;
    return still > BETWEEN_STEPS && is_in_earshot(guard, c) ? still : 0;
}

float hc_watched_presence(const hc_watched *guard, const hc_stealth_context *c) {
    if (hc_watched_is_posted(guard) &&
        (guard->last.foe.fixed || guard->sensed_at - guard->found_at > LONGEST_HALT))
        return 1;
    float lasts = hc_watched_stillness(guard, c) ? LONGEST_HALT : OUT_OF_EARSHOT;
    if (hc_watched_is_posted(guard)) lasts *= 16;
    return hc_clampf(1 - (c->now - guard->sensed_at - lasts) / FADES, 0, 1);
}

static bool is_plainly_absent(const hc_watched *guard, const hc_stealth_context *c) {
    hc_vec2 offset = hc_sub(guard->last.position, c->view.position),
            aside = hc_scale(hc_right_of(hc_unit(offset)), cells(c, 0.5f));
    float low = c->game->walker.crouched_height / 2;
    return c->now - guard->sensed_at > 2 * BETWEEN_STEPS && !guard->last.foe.fixed &&
           hc_length(offset) < 2 * c->game->stealth.earshot &&
           fabsf(hc_turn_between(c->view.angle, hc_angle_of(offset))) <
               PLAINLY_IN_VIEW * c->game->field_of_view &&
           hc_nav_sees(&c->nav, c->view.position, low, hc_add(guard->last.position, aside), low) &&
           hc_nav_sees(&c->nav, c->view.position, low, hc_sub(guard->last.position, aside), low);
}

void hc_watch_prune(hc_watch *watch, const hc_stealth_context *c) {
    for (int i = watch->count - 1; i >= 0; i--) {
        hc_watched *guard = &watch->guards[i];
        bool is_overdue =
            (c->now - guard->moved_at) * guard->speed > LATE_STEP * c->game->stealth.enemy_stride;
        if (is_overdue && c->now - guard->seen_at > JUST_NOW && is_in_earshot(guard, c))
            guard->ahead = hc_scale(guard->ahead, 0.5f);
        if (!hc_watched_presence(guard, c) || (hc_watched_stillness(guard, c) && is_plainly_absent(guard, c)))
            forget(watch, guard);
    }
}

const hc_watched *hc_watch_camera(const hc_watch *watch, const hc_pilot_device *camera) {
    for (const hc_watched *each = watch->guards; each < watch->guards + watch->count; each++)
        if (each->last.foe.fixed &&
            hc_distance(each->last.position, camera->spot.position) < camera->spot.reach / 4)
            return each;
    return NULL;
}
