/* What one guard believes of each cell: log-odds that it is occupied, from 0, which is unknown. */
#ifndef HC_MIND_BELIEF_H
#define HC_MIND_BELIEF_H

#include "base/walk.h"
#include "engine/mind/scan.h"

/* From the top bit down: when it was last seen (14 bits), the size of the odds (9), their sign (1),
 * its hc_feature (2), and marks that a path search leaves (6). In that order, the greater of two words
 * is the fresher, or else the surer, which makes a merge one comparison. */
typedef uint32_t hc_belief_word;

enum {
    HC_SEARCH_BITS = 0x3F,
    HC_FEATURE_SHIFT = 6,
    HC_OCCUPIED_BIT = 1 << 8,
    HC_ODDS_SHIFT = 9,
    HC_SEEN_SHIFT = 18,
    HC_LAST_SECOND = (1 << 14) - 1,
};

/* In hundredths. */
enum { HC_ODDS_CROSSED = -42, HC_ODDS_HIT = 85, HC_ODDS_LIMIT = 400, HC_ODDS_UNKNOWN = 20 };

typedef enum hc_feature { HC_FEATURE_NONE, HC_FEATURE_DOOR, HC_FEATURE_LOCKED, HC_FEATURE_COVER } hc_feature;

/* The part of a belief that is not its cells. */
typedef struct hc_belief_head {
    hc_area known;       /* holds every cell that has been seen */
    uint32_t first_tick; /* what the cells' times count from */
} hc_belief_head;

typedef struct hc_belief {
    hc_belief_head *head;
    hc_belief_word *cells;
    int width, height;
} hc_belief;

static inline int hc_word_size(hc_belief_word word) { return (int)(word >> HC_ODDS_SHIFT & 0x1FF); }
static inline int hc_word_odds(hc_belief_word word) {
    return word & HC_OCCUPIED_BIT ? hc_word_size(word) : -hc_word_size(word);
}
static inline int hc_word_seen(hc_belief_word word) { return (int)(word >> HC_SEEN_SHIFT); }
static inline hc_feature hc_word_feature(hc_belief_word word) {
    return (hc_feature)(word >> HC_FEATURE_SHIFT & 3);
}
static inline bool hc_word_is_unknown(hc_belief_word word) { return hc_word_size(word) < HC_ODDS_UNKNOWN; }
static inline bool hc_word_is_free(hc_belief_word word) { return hc_word_odds(word) <= -HC_ODDS_UNKNOWN; }
static inline bool hc_word_is_occupied(hc_belief_word word) { return hc_word_odds(word) >= HC_ODDS_UNKNOWN; }

/* Unknown may be tried, and a door opened. */
static inline bool hc_word_is_passable(hc_belief_word word) {
    return !hc_word_is_occupied(word) || hc_word_feature(word) == HC_FEATURE_DOOR;
}

static inline bool hc_belief_holds(const hc_belief *belief, int x, int y) {
    return (unsigned)x < (unsigned)belief->width && (unsigned)y < (unsigned)belief->height;
}

/* There is no room for a belief off the grid, so that reads as a wall. */
static inline hc_belief_word hc_belief_at(const hc_belief *belief, hc_place place) {
    if (!hc_belief_holds(belief, place.x, place.y))
        return (hc_belief_word)HC_ODDS_LIMIT << HC_ODDS_SHIFT | HC_OCCUPIED_BIT;
    return belief->cells[place.y * belief->width + place.x];
}

/* A tick as the cells' clock gives it: seconds, from 1, since 0 is never. */
static inline int hc_belief_second(const hc_belief *belief, uint32_t tick) {
    return tick < belief->head->first_tick ? 1 : 1 + (int)((tick - belief->head->first_tick) / HC_TICK_RATE);
}

/* The least area that holds an area and a cell. */
static inline hc_area hc_area_with(hc_area area, int x, int y) {
    return (hc_area){hc_mini(area.left, x), hc_mini(area.top, y), hc_maxi(area.right, x),
                     hc_maxi(area.bottom, y)};
}

void hc_belief_absorb(const hc_belief *belief, const hc_self *self, const hc_scan *scan, uint32_t tick);

/* Both end up with the fresher word for each cell. Nothing is added up, so doing it again changes nothing. */
void hc_belief_merge(const hc_belief *a, const hc_belief *b, uint32_t tick);

/* Whether a wall is believed to stand within `range` of a cell's centre, on the way to a point. */
bool hc_belief_screens(const hc_belief *belief, hc_place place, hc_vec2 point, float range);

/* Whether a body could walk straight between two points, over cells known to be plain floor. */
bool hc_belief_is_straight(const hc_belief *belief, hc_vec2 from, hc_vec2 to);

/* The heading of an unknown neighbour, or -1. */
int hc_belief_unknown_side(const hc_belief *belief, hc_place place);

#endif
