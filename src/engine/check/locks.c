/* Locked doors that do not bar the way. A door is a panel across the middle of its cell, so one that lacks a
 * wall at each end can be passed while it is shut. */
#include "engine/check/pathfinder.h"

static hc_area area_round(const hc_grid *grid, hc_place place) {
    return (hc_area){hc_maxi(place.x - 1, 0), hc_maxi(place.y - 1, 0), hc_mini(place.x + 1, grid->width - 1),
                     hc_mini(place.y + 1, grid->height - 1)};
}

static bool is_beside(hc_vec2 point, hc_place door) { return hc_distance(point, hc_place_center(door)) == 1; }

/* Whether a player with no key gets from one cell beside a door to another, keeping next to it. */
static bool is_avoidable(const hc_world *world, hc_pathfinder *finder, hc_place door) {
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        hc_vec2 from = hc_place_center(hc_place_beside(door, heading));
        if (hc_pathfinder_ground(finder, from) == INFINITY) continue;
        hc_pathfinder_begin(finder, from,
                            (hc_search){.fine = true, .within = area_round(&world->grid, door)});
        hc_waypoint point;
        for (int n = 0; hc_pathfinder_nth(finder, n, &point); n++)
            if (is_beside(point.position, door) && hc_distance(point.position, from) > 0) return true;
    }
    return false;
}

static int list_locks(const hc_world *world, hc_pathfinder *finder, hc_lock_report *locks, int capacity) {
    int count = 0;
    for (int i = 0; i < world->grid.mover_count; i++) {
        hc_place place = world->grid.data->mover_places[i];
        const hc_cell *cell = hc_cell_at(&world->grid, place.x, place.y);
        if (!hc_is_locked(world, cell) || !is_avoidable(world, finder, place)) continue;
        if (count < capacity) locks[count] = (hc_lock_report){place.x, place.y, (hc_key)cell->lock};
        count++;
    }
    return count;
}

int hc_level_avoidable_locks(const hc_level *level, hc_lock_report *locks, int capacity, hc_error *error) {
    hc_level empty = *level;
    empty.thing_count = 0;
    int64_t effort = 0;
    hc_world *world = hc_world_create(&(hc_world_desc){.level = &empty}, error);
    /* As the level is built, and not as its `start` triggers leave it. */
    if (world) world->state->keys = 0;
    for (int i = 0; world && level->triggers && i < world->grid.mover_count; i++)
        world->triggers.holds[i] = level->switch_doors && level->switch_doors[i] ? HC_HELD_SHUT : HC_NOT_HELD;
    hc_pathfinder *finder = world ? hc_pathfinder_create(world, &effort, error) : NULL;
    int count = finder ? list_locks(world, finder, locks, capacity) : -1;
    hc_pathfinder_destroy(finder);
    hc_world_destroy(world);
    return count;
}
