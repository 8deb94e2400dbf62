/* A DOOM map as it starts, with y down, and ray casts against its linedefs. Every index in it has been
 * checked. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_MAP_H
#define HC_AGENTS_ADAPTERS_DOOM_MAP_H

#include "base/maths.h"
#include "base/text.h"
#include "hullcast/doom.h"

enum { HC_NO_SECTOR = -1, HC_MAX_DOOM_ITEMS = 32767 /* lines, sectors or things */ };

typedef struct hc_doom_line {
    hc_vec2 from, to;
    int front, back; /* sectors; the front is on the right */
    int special, tag;
    bool blocks; /* blocks walking, but not sight */
} hc_doom_line;

typedef struct hc_doom_sector {
    hc_heights heights;
    int special, tag;
    uint64_t flat; /* the floor texture's name */
} hc_doom_sector;

typedef struct hc_doom_thing {
    hc_vec2 position;
    int type;
    int skills; /* 1 for skills 1 and 2, 2 for skill 3, and 4 for the rest */
} hc_doom_thing;

struct hc_doom_map {
    int line_count, sector_count, thing_count;
    hc_doom_line *lines;
    hc_doom_sector *sectors;
    hc_doom_thing *things;
    bool is_scripted;
};

/* A map being read, whose lines still refer to vertices and sidedefs by index. A side of -1 is none. */
typedef struct hc_doom_draft {
    hc_doom_map map;
    int vertex_count, side_count;
    hc_vec2 *vertices;
    int *side_sectors;
    struct {
        int from, to, front, back;
    } * links;
} hc_doom_draft;

/* Allocates arrays for the counts that are set. */
bool hc_doom_draft_allocate(hc_doom_draft *draft, hc_error *error);
/* Resolves the indices and returns the map, if `is_read`. It releases the draft in any case. */
hc_doom_map *hc_doom_draft_finish(hc_doom_draft *draft, bool is_read, hc_error *error);
bool hc_udmf_read(hc_span text, hc_doom_draft *draft, hc_error *error);

static inline hc_vec2 hc_doom_line_middle(const hc_doom_line *line) {
    return hc_scale(hc_add(line->from, line->to), 0.5f);
}
/* A unit vector toward its front side. */
static inline hc_vec2 hc_doom_line_normal(const hc_doom_line *line) {
    return hc_unit(hc_right_of(hc_sub(line->to, line->from)));
}
static inline hc_vec2 hc_doom_place(float x, float y) { return (hc_vec2){x, -y}; }

/* Ray against segment: the distance, in lengths of `direction`, or infinity for a miss. */
float hc_doom_line_intersect(const hc_doom_line *line, hc_vec2 origin, hc_vec2 direction);
/* The same, to the first wall that stops a ray which starts at height `z` and climbs by `rise` in each
 * `direction`. */
float hc_doom_trace(const hc_doom_map *map, const hc_heights *sectors, hc_vec2 origin, hc_vec2 direction,
                    float z, float rise);
int hc_doom_sector_at(const hc_doom_map *map, hc_vec2 point);

#endif
