/* Noise spreads from cell to cell through whatever is open, so it goes round corners but not through
 * walls, shut doors or the seam between two walls. A guard that it reaches gets only a rough place. */
#include <string.h>

#include "engine/sim/sim.h"

/* The error in a place, in cells: at the source, and for each cell that the noise has come. */
static const float LEAST_ERROR = 0.4f, ERROR_PER_CELL = 0.12f;
enum { SIDE = 2 * HC_LOUDEST + 1 };

static bool can_hear(const hc_world *world, int guard) {
    const hc_enemy *enemy = &world->enemies[guard];
    return enemy->health > 0 && !hc_enemy_kind(world, enemy)->mind.fixed;
}

void hc_guard_notice(hc_world *world, int index, hc_noise noise, hc_vec2 source, float travelled) {
    hc_guard *guard = &world->guards[index];
    if (noise < guard->noise || !can_hear(world, index)) return;
    float error = (LEAST_ERROR + ERROR_PER_CELL * travelled) * hc_random_float(&guard->random, 0.3f, 1);
    guard->noise = noise;
    hc_vec2 astray = hc_direction(hc_random_float(&guard->random, 0, 360));
    if (noise == HC_NOISE_IMPACT) { /* a hit tells the way well, and the distance badly */
        hc_vec2 line = hc_unit(hc_sub(source, world->enemies[index].position));
        astray = hc_along(hc_scale(line, astray.x), hc_right_of(line), astray.y / 8);
    }
    guard->noise_place = hc_along(source, astray, error);
}

void hc_guard_hear(hc_world *world, int index, hc_vec2 source, bool loud) {
    hc_guard_notice(world, index, loud ? HC_NOISE_LOUD : HC_NOISE_FAINT, source,
                    hc_distance(source, world->enemies[index].position));
}

/* Whether noise passes the edge of a cell that lies on a heading from its centre. */
static bool lets_through(const hc_grid *grid, hc_place place, int heading) {
    const hc_cell *cell = hc_cell_at(grid, place.x, place.y);
    hc_block block;
    if (cell->flags & HC_CELL_TRACK) return !hc_block_over(grid, place.x, place.y, &block);
    if (cell->height < 1 || cell->see_through) return true;
    if (cell->shape == HC_SHAPE_DOOR) return hc_motion_of(grid, cell).travel > 0;
    return hc_cell_is_diagonal(cell) && hc_diagonal_edge_is_open(cell, heading);
}

/* Noise made in a doorway leaves on its own side of the panel, and the panel's own noise on both. */
static bool leaves_doorway(const hc_grid *grid, hc_vec2 source, int heading) {
    hc_place place = hc_place_of(source);
    hc_vec2 way = {(float)hc_heading_x(heading), (float)hc_heading_y(heading)};
    return hc_cell_at(grid, place.x, place.y)->shape == HC_SHAPE_DOOR &&
           hc_dot(hc_sub(source, hc_place_center(place)), way) >= 0;
}

static void tell_guards_in(hc_world *world, hc_place place, hc_noise noise, hc_vec2 source, int travelled,
                           hc_guard_set *hearers) {
    for (int link = world->crowd.first[place.y * world->grid.width + place.x]; link;
         link = world->crowd.next[link - 1]) {
        if (link > world->guard_count || !can_hear(world, link - 1)) continue;
        hc_guard_set_add(hearers, link - 1);
        if (noise) hc_guard_notice(world, link - 1, noise, source, (float)travelled);
    }
}

/* With HC_NOISE_NONE, it only finds who would hear. */
static hc_guard_set spread(hc_world *world, hc_noise noise, hc_vec2 source, int loudness) {
    hc_guard_set hearers = {0};
    bool reached[SIDE][SIDE]; /* centred on the source */
    hc_place queue[SIDE * SIDE], origin = hc_place_of(source);
    memset(reached, 0, sizeof reached);
    reached[HC_LOUDEST][HC_LOUDEST] = true;
    queue[0] = origin;
    loudness = hc_mini(loudness, HC_LOUDEST);
    for (int travelled = 0, next = 0, queued = 1; next < queued; travelled++) {
        for (int ring_end = queued; next < ring_end; next++) {
            hc_place from = queue[next];
            tell_guards_in(world, from, noise, source, travelled, &hearers);
            for (int heading = 0; heading < HC_HEADINGS && travelled < loudness; heading++) {
                hc_place to = hc_place_beside(from, heading);
                bool *seen = &reached[to.y - origin.y + HC_LOUDEST][to.x - origin.x + HC_LOUDEST];
                if (*seen || !lets_through(&world->grid, to, hc_heading_back(heading))) continue;
                if (!lets_through(&world->grid, from, heading) &&
                    !(travelled == 0 && leaves_doorway(&world->grid, source, heading)))
                    continue;
                *seen = true;
                queue[queued++] = to;
            }
        }
    }
    return hearers;
}

void hc_noise_make(hc_world *world, hc_noise noise, hc_vec2 source, int loudness) {
    if (noise != HC_NOISE_FAINT) hc_survivors_startle(world, source, (float)loudness / 2);
    if (world->guard_count && (noise != HC_NOISE_FAINT || world->rules->stealth))
        spread(world, noise, source, loudness);
}

hc_guard_set hc_guards_in_earshot(hc_world *world, hc_vec2 source, int loudness) {
    return spread(world, HC_NOISE_NONE, source, loudness);
}
