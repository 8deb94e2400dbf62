#include "engine/mind/belief.h"

#include <stdlib.h>

static const float BODY_CLEARANCE = 0.3f;

static const struct {
    int16_t evidence;
    uint8_t feature;
} ECHOES[] = {
    [HC_ECHO_CLEAR] = {HC_ODDS_CROSSED, HC_FEATURE_NONE},
    [HC_ECHO_WALL] = {HC_ODDS_HIT, HC_FEATURE_NONE},
    [HC_ECHO_COVER] = {HC_ODDS_HIT, HC_FEATURE_COVER},
    [HC_ECHO_DOOR_OPEN] = {HC_ODDS_CROSSED, HC_FEATURE_DOOR},
    [HC_ECHO_DOOR_SHUT] = {HC_ODDS_HIT, HC_FEATURE_DOOR},
    [HC_ECHO_LOCKED_OPEN] = {HC_ODDS_CROSSED, HC_FEATURE_LOCKED},
    [HC_ECHO_LOCKED_SHUT] = {HC_ODDS_HIT, HC_FEATURE_LOCKED},
};

/* The clock in the cells runs out after four and a half hours. Then the older half is made one moment. */
static void keep_clock(const hc_belief *belief, uint32_t tick) {
    enum { HALF = (HC_LAST_SECOND + 1) / 2 };
    if (hc_belief_second(belief, tick) < HC_LAST_SECOND) return;
    hc_area known = belief->head->known;
    belief->head->first_tick += HALF * HC_TICK_RATE;
    for (int y = known.top; y <= known.bottom; y++) {
        for (int x = known.left; x <= known.right; x++) {
            hc_belief_word *word = &belief->cells[y * belief->width + x];
            *word -= (hc_belief_word)hc_clampi(hc_word_seen(*word) - 1, 0, HALF) << HC_SEEN_SHIFT;
        }
    }
}

static inline hc_belief_word updated(hc_belief_word word, hc_echo echo, hc_belief_word seen) {
    int odds = hc_word_odds(word), evidence = ECHOES[echo].evidence;
    /* Doors are known to move, so one that looks otherwise now is not argued with. */
    if (echo >= HC_ECHO_DOOR_OPEN && odds * evidence < 0) odds = 0;
    odds = hc_clampi(odds + evidence, -HC_ODDS_LIMIT, HC_ODDS_LIMIT);
    return seen |
           (hc_belief_word)(abs(odds) << HC_ODDS_SHIFT | (odds > 0 ? HC_OCCUPIED_BIT : 0) |
                            ECHOES[echo].feature << HC_FEATURE_SHIFT) |
           (word & HC_SEARCH_BITS);
}

void hc_belief_absorb(const hc_belief *belief, const hc_self *self, const hc_scan *scan, uint32_t tick) {
    keep_clock(belief, tick);
    const hc_belief own = *belief;
    hc_belief_word seen = (hc_belief_word)hc_belief_second(belief, tick) << HC_SEEN_SHIFT;
    hc_area known = own.head->known;
    hc_sweep sweep;
    hc_sweep_from(self->position, self->facing, scan->ray_count, scan->range, &sweep);
    for (int i = 0; i < scan->ray_count; i++) {
        const hc_scan_ray *ray = &scan->rays[i];
        int x = (int)self->position.x, y = (int)self->position.y;
        for (int step = 0; step < ray->echo_count; step++) {
            if (step) hc_sweep_step(&sweep, i, step - 1, &x, &y);
            if (hc_belief_holds(&own, x, y))
                own.cells[y * own.width + x] = updated(own.cells[y * own.width + x], ray->echoes[step], seen);
        }
        known = hc_area_with(known, hc_clampi(x, 0, own.width - 1), hc_clampi(y, 0, own.height - 1));
    }
    own.head->known = hc_area_with(known, (int)self->position.x, (int)self->position.y);
}

static void merge_row(hc_belief_word *restrict a, hc_belief_word *restrict b, int count) {
    for (int i = 0; i < count; i++) {
        hc_belief_word fresher = (a[i] > b[i] ? a[i] : b[i]) & ~(hc_belief_word)HC_SEARCH_BITS;
        a[i] = fresher | (a[i] & HC_SEARCH_BITS);
        b[i] = fresher | (b[i] & HC_SEARCH_BITS);
    }
}

void hc_belief_merge(const hc_belief *a, const hc_belief *b, uint32_t tick) {
    keep_clock(a, tick);
    keep_clock(b, tick);
    hc_area other = b->head->known;
    hc_area both =
        hc_area_with(hc_area_with(a->head->known, other.left, other.top), other.right, other.bottom);
    a->head->known = b->head->known = both;
    for (int y = both.top; y <= both.bottom; y++) {
        int first = y * a->width + both.left;
        merge_row(a->cells + first, b->cells + first, both.right - both.left + 1);
    }
}

bool hc_belief_screens(const hc_belief *belief, hc_place place, hc_vec2 point, float range) {
    hc_vec2 center = hc_place_center(place), offset = hc_sub(point, center);
    float end = hc_minf(range / hc_maxf(hc_length(offset), 1), 1);
    for (hc_walk walk = hc_walk_from(center, offset); walk.leave < end; hc_walk_step(&walk)) {
        hc_belief_word word = hc_belief_at(belief, hc_place_at(hc_walk_x(&walk), hc_walk_y(&walk)));
        if (hc_word_is_occupied(word) && hc_word_feature(word) != HC_FEATURE_COVER) return true;
    }
    return false;
}

static bool is_plain_line(const hc_belief *belief, hc_vec2 from, hc_vec2 offset) {
    if (from.x < 0 || from.y < 0) return false;
    for (hc_walk walk = hc_walk_from(from, offset); walk.enter < 1; hc_walk_step(&walk)) {
        hc_belief_word word = hc_belief_at(belief, hc_place_at(hc_walk_x(&walk), hc_walk_y(&walk)));
        if (!hc_word_is_free(word) || hc_word_feature(word)) return false;
    }
    return true;
}

/* No cell fits between the lines that the body's two sides follow. */
bool hc_belief_is_straight(const hc_belief *belief, hc_vec2 from, hc_vec2 to) {
    hc_vec2 offset = hc_sub(to, from), side = hc_scale(hc_right_of(hc_unit(offset)), BODY_CLEARANCE);
    return is_plain_line(belief, hc_add(from, side), offset) &&
           is_plain_line(belief, hc_sub(from, side), offset);
}

int hc_belief_unknown_side(const hc_belief *belief, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (hc_word_is_unknown(hc_belief_at(belief, hc_place_beside(place, heading)))) return heading;
    return -1;
}
