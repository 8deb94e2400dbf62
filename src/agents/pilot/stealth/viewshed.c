/* Casts a ring of rays from a cell's middle, and notes how much of a body shows over any cover on the way. */
#include "agents/pilot/stealth/viewshed.h"

#include <string.h>

enum { RAYS = 112, SIDE = 2 * HC_VIEWSHED_RANGE + 3, POOL_SIZE = 40000 };
static const float GUARD_EYE = 1.15f;   /* of the walker's height */
static const float NEAR_MIDDLE = 0.36f; /* cells */

void hc_viewsheds_allocate(hc_viewsheds *viewsheds, const hc_terrain *terrain, hc_arena *arena) {
    viewsheds->spans = hc_arena_take(arena, terrain->width * terrain->height, sizeof *viewsheds->spans);
    viewsheds->pool = hc_arena_take(arena, POOL_SIZE, sizeof *viewsheds->pool);
}

typedef struct caster {
    const hc_nav_grid *nav;
    int cell, x, y, count;
    hc_visible_cell *found;
    uint16_t slots[SIDE][SIDE]; /* 1 + an index in `found`, round the origin */
} caster;

/* `lowest` is the least height that the ray shows there. */
static void note(caster *c, const hc_walk *walk, hc_vec2 ray, int cell, int door, float slope) {
    const hc_walker *walker = &c->nav->walker;
    int dx = hc_walk_x(walk) - c->x, dy = hc_walk_y(walk) - c->y;
    uint16_t *slot = &c->slots[dy + SIDE / 2][dx + SIDE / 2];
    hc_vec2 offset = {(float)dx, (float)dy};
    if (!*slot) {
        c->found[c->count] =
            (hc_visible_cell){cell, door, hc_length(offset), hc_unit(offset), .is_grazed = true};
        *slot = (uint16_t)++c->count;
    }
    hc_visible_cell *seen = &c->found[*slot - 1];
    const float tops[HC_STANCES] = {walker->height, walker->crouched_height};
    float lowest = GUARD_EYE * walker->height + slope * seen->distance;
    for (int i = 0; i < HC_STANCES; i++)
        seen->shows[i] = (uint8_t)hc_maxi(seen->shows[i], (lowest < tops[i]) + (lowest < tops[i] / 2));
    seen->is_grazed &= fabsf(hc_dot(offset, hc_right_of(ray))) > NEAR_MIDDLE;

    if (door == HC_NO_CELL) seen->door = door;
}

static void cast(caster *c, hc_vec2 ray) {
    const hc_nav_grid *nav = c->nav;
    hc_walk walk = hc_walk_from(hc_cell_center(c->x, c->y), ray);
    float slope = -HC_NEVER;
    for (int cell = c->cell, door = HC_NO_CELL; walk.leave < HC_VIEWSHED_RANGE;) {
        int side = walk.leave_side, heading = side ? HC_SOUTH : HC_EAST;
        cell = hc_nav_neighbour(nav, cell, walk.axes[side].step > 0 ? heading : hc_heading_back(heading));
        if (cell == HC_NO_CELL) return;
        hc_walk_step(&walk);
        hc_heights heights = nav->terrain->cells[cell].heights;
        bool is_door = hc_nav_door(nav, cell);
        if (!is_door && heights.ceiling <= heights.floor) return;
        note(c, &walk, ray, cell, door, slope);
        if (is_door && door != HC_NO_CELL) return;
        if (is_door) door = cell;
        else if (heights.floor > nav->walker.step)
            slope = hc_maxf(slope, (heights.floor - GUARD_EYE * nav->walker.height) / walk.leave);
    }
}

hc_viewshed hc_viewshed_from(hc_viewsheds *viewsheds, const hc_nav_grid *nav, int cell) {
    const hc_terrain *terrain = nav->terrain;
    struct hc_viewshed_span *span = &viewsheds->spans[cell];
    if (!span->count) {
        if (viewsheds->used + SIDE * SIDE > POOL_SIZE) {
            memset(viewsheds->spans, 0, (size_t)(terrain->width * terrain->height) * sizeof *span);
            viewsheds->used = 0;
        }
        caster c = {nav,
                    cell,
                    cell % terrain->width,
                    cell / terrain->width,
                    1,
                    .found = viewsheds->pool + viewsheds->used};
        c.found[0] = (hc_visible_cell){cell, HC_NO_CELL, .shows = {2, 2}};
        for (int i = 0; i < RAYS; i++) cast(&c, hc_direction(360 * ((float)i + 0.5f) / RAYS));
        *span = (struct hc_viewshed_span){(uint16_t)viewsheds->used, (uint16_t)c.count};
        viewsheds->used += c.count;
    }
    return (hc_viewshed){viewsheds->pool + span->start, viewsheds->pool + span->start + span->count};
}
