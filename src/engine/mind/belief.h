/* A guard's belief: an occupancy grid of its own. Each cell holds the log-odds that it is occupied, and
 * starts at 0, which is unknown. */
#ifndef HC_MIND_BELIEF_H
#define HC_MIND_BELIEF_H

#include "base/assert.h"
#include "base/walk.h"
#include "engine/mind/scan.h"

/* One cell, packed. From the top bit down: the second when it was last seen (14 bits), the magnitude of
 * the log-odds (9), their sign (1), its hc_feature (2), and scratch bits for pathfinding (6). In that
 * order the greater of two words is the newer, or else the more certain, so a merge is one comparison. */
typedef uint32_t hc_belief_word;

enum {
    HC_SEARCH_BITS = 0x3F,
    HC_FEATURE_SHIFT = 6,
    HC_OCCUPIED_BIT = 1 << 8,
    HC_ODDS_SHIFT = 9,
    HC_SEEN_SHIFT = 18,
    HC_LAST_TIMESTAMP = (1 << 14) - 1,
};

/* Log-odds in hundredths: the update for a ray that crosses a cell, for one that hits it, the clamp, and
 * the magnitude below which a cell is unknown. */
enum { HC_ODDS_CROSSED = -42, HC_ODDS_HIT = 85, HC_ODDS_LIMIT = 400, HC_ODDS_UNKNOWN = 20 };

/* A map that is forged can claim more certainty than scans ever give. Each ray that contradicts such a cell
 * takes a hundredth from it, and only once it is down to the limit does the guard trust its eyes. */
enum { HC_ODDS_PLANTED = 511 };

typedef enum hc_feature { HC_FEATURE_NONE, HC_FEATURE_DOOR, HC_FEATURE_LOCKED, HC_FEATURE_COVER } hc_feature;

/* The part of a belief that is stored in the mind. The cells are stored by the world. */
typedef struct hc_belief_header {
    hc_area known;       /* bounds of the cells seen so far */
    uint32_t first_tick; /* epoch of the cells' timestamps */
} hc_belief_header;

/* A view of one guard's belief. It owns nothing. */
typedef struct hc_belief {
    hc_belief_header *header;
    hc_belief_word *cells;
    int width, height;
} hc_belief;

static inline int hc_belief_certainty(hc_belief_word word) { return (int)(word >> HC_ODDS_SHIFT & 0x1FF); }
static inline int hc_belief_odds(hc_belief_word word) {
    return word & HC_OCCUPIED_BIT ? hc_belief_certainty(word) : -hc_belief_certainty(word);
}
static inline int hc_belief_last_seen(hc_belief_word word) { return (int)(word >> HC_SEEN_SHIFT); }
static inline hc_feature hc_belief_feature(hc_belief_word word) {
    return (hc_feature)(word >> HC_FEATURE_SHIFT & 3);
}
static inline bool hc_belief_is_unknown(hc_belief_word word) {
    return hc_belief_certainty(word) < HC_ODDS_UNKNOWN;
}
static inline bool hc_belief_is_free(hc_belief_word word) { return hc_belief_odds(word) <= -HC_ODDS_UNKNOWN; }
static inline bool hc_belief_is_occupied(hc_belief_word word) {
    return hc_belief_odds(word) >= HC_ODDS_UNKNOWN;
}

static inline bool hc_belief_is_planted(hc_belief_word word) {
    return hc_belief_certainty(word) > HC_ODDS_LIMIT;
}

/* Planning is optimistic: an unknown cell may be free, and a door may open. */
static inline bool hc_belief_is_passable(hc_belief_word word) {
    return !hc_belief_is_occupied(word) || hc_belief_feature(word) == HC_FEATURE_DOOR;
}

static inline bool hc_belief_contains(const hc_belief *belief, int x, int y) {
    return (unsigned)x < (unsigned)belief->width && (unsigned)y < (unsigned)belief->height;
}

/* A cell off the grid reads as a wall. */
static inline hc_belief_word hc_belief_at(const hc_belief *belief, hc_place place) {
    if (!hc_belief_contains(belief, place.x, place.y))
        return (hc_belief_word)HC_ODDS_LIMIT << HC_ODDS_SHIFT | HC_OCCUPIED_BIT;
    return belief->cells[place.y * belief->width + place.x];
}

/* A tick as a cell's timestamp: seconds counted from 1, since 0 means never seen. */
static inline int hc_belief_timestamp(const hc_belief *belief, uint32_t tick) {
    return tick < belief->header->first_tick ? 1
                                             : 1 + (int)((tick - belief->header->first_tick) / HC_TICK_RATE);
}

/* Grows an area to include a cell. */
static inline hc_area hc_area_include(hc_area area, int x, int y) {
    return (hc_area){hc_mini(area.left, x), hc_mini(area.top, y), hc_maxi(area.right, x),
                     hc_maxi(area.bottom, y)};
}

/* The occupancy update: every cell along every ray gains evidence and a new timestamp. */
void hc_belief_update(const hc_belief *belief, const hc_guard_body *self, const hc_scan *scan, uint32_t tick);

/* Makes a cell of the grid a wall, as seen just now. */
void hc_belief_plant_wall(const hc_belief *belief, hc_place place, uint32_t tick);

/* Both take the newer word for each cell. Evidence is not summed, so merging twice adds no certainty. */
void hc_belief_merge(const hc_belief *a, const hc_belief *b, uint32_t tick);

/* The same for one of them, and the other learns nothing. */
void hc_belief_take(const hc_belief *to, const hc_belief *from, uint32_t tick);

/* Line of sight on the belief: whether a wall lies between a cell's centre and a point, within `range` of
 * the cell. Low cover does not count. */
bool hc_belief_blocks_sight(const hc_belief *belief, hc_place place, hc_vec2 point, float range);

/* Whether a body could walk straight between two points, over cells known to be plain floor. */
bool hc_belief_can_walk_straight(const hc_belief *belief, hc_vec2 from, hc_vec2 to);

/* The heading of an unknown neighbour, which makes a free cell a frontier, or -1. */
int hc_belief_unknown_side(const hc_belief *belief, hc_place place);

#endif
