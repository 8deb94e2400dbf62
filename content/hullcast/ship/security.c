/* Alarm panels, cameras, and the hatches that reinforcements come from. Each stands in the same place at
 * every grade that has it. */
#include <stdlib.h>
#include <string.h>

#include "content/hullcast/ship/ship.h"

/* In steps. No corridor is further than the last from a panel, while there are panels to spare. */
enum { PANEL_TO_AIRLOCK = 8, PANEL_TO_GOAL_DOOR = 6, PANEL_REACH = 14, MOST_PANELS = 7 };

enum { CAMERA_TO_START = 16, HATCH_TO_START = 14, HATCH_SPACING = 12, MOST_TRIES = 32 };

#define CORRIDORS (HC_ROOMS(SERVICE) | HC_ROOMS(GALLERY) | HC_ROOMS(SPINE))

/* The heading away from a plain wall that a free cell stands against, or -1. */
static int mounting_of(const hc_ship *ship, hc_place place) {
    for (int heading = 0; hc_ship_is_free(ship, place) && heading < HC_HEADINGS; heading++)
        if (hc_ship_at(ship, hc_place_ahead(place, heading, -1)) == '#' &&
            hc_ship_is_free(ship, hc_place_beside(place, heading)))
            return heading;
    return -1;
}

static void install(hc_ship *ship, hc_place place, char character, int degrees, int difficulty, int grade) {
    hc_ship_stow(ship, place, (hc_ship_thing){character, grade, difficulty, HC_MAX_DIFFICULTY},
                 hc_spec_facing(degrees));
}

static hc_place outside_of(const hc_passage *door) {
    return hc_place_ahead(door->mouth, door->heading, door->length);
}

/* The corridor wall whose steps are nearest to `wanted`. Returns how many they are, or -1. */
static int find_wall(const hc_ship *ship, const hc_ship_steps *steps, int wanted, hc_place *spot) {
    int best = -1;
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++) {
        for (int y = room->area.top; hc_room_is_corridor(room) && y <= room->area.bottom; y++) {
            for (int x = room->area.left; x <= room->area.right; x++) {
                int away = steps->to[y][x];
                if (away < 0 || (best >= 0 && abs(away - wanted) >= abs(best - wanted)) ||
                    mounting_of(ship, hc_place_at(x, y)) < 0)
                    continue;
                best = away;
                *spot = hc_place_at(x, y);
            }
        }
    }
    return best;
}

/* `nearest` holds the steps to the nearest panel. */
static void install_panel(hc_ship *ship, hc_place spot, hc_ship_steps *nearest) {
    hc_ship_steps steps;
    install(ship, spot, '!', 90 * mounting_of(ship, spot), HC_MIN_DIFFICULTY, HC_GRADE_ALARMS);
    hc_ship_flood_fill(ship, spot, false, &steps);
    for (int y = 0; y < ship->height; y++)
        for (int x = 0; x < ship->width; x++)
            if (nearest->to[y][x] < 0 || steps.to[y][x] < nearest->to[y][x])
                nearest->to[y][x] = steps.to[y][x];
}

/* All are in corridors, so behind no lock. The first is near the airlock, where a lockdown is ended, and the
 * second near the goal's door. The rest go wherever a guard would have furthest to run. */
static void install_panels(hc_ship *ship, const hc_ship_steps *from_start) {
    hc_ship_steps nearest, from_goal;
    hc_place spot, door = outside_of(hc_ship_door_of(ship, ship->goal));
    memset(&nearest, -1, sizeof nearest);
    if (find_wall(ship, from_start, PANEL_TO_AIRLOCK, &spot) < 0) return;
    install_panel(ship, spot, &nearest);
    hc_ship_flood_fill(ship, door, false, &from_goal);
    if (find_wall(ship, &from_goal, PANEL_TO_GOAL_DOOR, &spot) >= 0) install_panel(ship, spot, &nearest);
    for (int count = 2; count < MOST_PANELS && find_wall(ship, &nearest, INT16_MAX, &spot) > PANEL_REACH;
         count++)
        install_panel(ship, spot, &nearest);
}

typedef struct camera_site {
    const hc_ship_steps *from_start;
    const hc_room *room;
    hc_place target;
} camera_site;

static bool suits_camera(const hc_ship *ship, hc_place place, const void *context) {
    const camera_site *site = context;
    return site->from_start->to[place.y][place.x] >= CAMERA_TO_START &&
           !hc_ship_is_in_line_with_airlock(ship, place) &&
           hc_ship_overlooks(ship, site->room, place, site->target) && mounting_of(ship, place) >= 0;
}

/* With no room, or no wall there to hang on, it looks one way along a lit corridor. Corridors loop, so there
 * is a way to come from behind. */
static void install_camera(hc_ship *ship, camera_site site, int difficulty) {
    hc_random *random = &ship->streams.security;
    for (int tried = 0; tried < MOST_TRIES; tried++) {
        hc_place spot;
        if (site.room && hc_ship_find_spot(ship, site.room, random, suits_camera, &site, &spot)) {
            install(ship, spot, 'C', hc_degrees_towards(spot, site.target), difficulty, HC_GRADE_CAMERAS);
            return;
        }
        site.room = hc_ship_random_room(ship, random, HC_ROOMS(SPINE) | HC_ROOMS(GALLERY));
        hc_ship_find_spot(ship, site.room, random, NULL, NULL, &site.target);
    }
}

static void install_cameras(hc_ship *ship, const hc_ship_steps *from_start) {
    const hc_passage *door = hc_ship_door_of(ship, ship->goal);
    install_camera(ship, (camera_site){from_start, door->to, outside_of(door)}, 1);
    install_camera(ship, (camera_site){from_start, .room = NULL}, 2);
    install_camera(ship, (camera_site){from_start, .room = NULL}, 2);
    install_camera(ship, (camera_site){from_start, ship->keys[0].room, ship->keys[0].place}, 3);
    install_camera(
        ship, (camera_site){from_start, ship->goal->has_survivor ? NULL : ship->goal, ship->goal_place}, 4);
}

#define SENTRY(difficulty) \
    { 'G', HC_GRADE_ALARMS, difficulty, HC_MAX_DIFFICULTY }
#define HOUND(difficulty) \
    { 'H', HC_GRADE_HOUNDS, difficulty, HC_MAX_DIFFICULTY }
#define HEAVY(difficulty) \
    { 'B', HC_GRADE_HEAVIES, difficulty, HC_MAX_DIFFICULTY }

static const hc_ship_thing RESERVES[] = {SENTRY(1), SENTRY(1), SENTRY(2), SENTRY(2), SENTRY(2),
                                         HOUND(2),  HOUND(2),  HOUND(2),  HEAVY(2),  SENTRY(2),
                                         SENTRY(3), HOUND(3),  HEAVY(4),  SENTRY(4)};

typedef struct hatch_sites {
    const hc_ship_steps *from_start;
    hc_place places[HC_COUNT(RESERVES)];
    int count, spacing;
} hatch_sites;

static bool suits_hatch(const hc_ship *ship, hc_place place, const void *context) {
    const hatch_sites *hatches = context;
    for (int i = 0; i < hatches->count; i++)
        if (hc_steps_apart(place, hatches->places[i]) < hatches->spacing) return false;
    return hatches->from_start->to[place.y][place.x] >= HATCH_TO_START &&
           !hc_ship_is_in_line_with_airlock(ship, place) && mounting_of(ship, place) >= 0;
}

static void install_hatches(hc_ship *ship, const hc_ship_steps *from_start) {
    hatch_sites hatches = {.from_start = from_start};
    for (int tried = 0; hatches.count < HC_COUNT(RESERVES) && tried < MOST_TRIES * HC_COUNT(RESERVES);
         tried++) {
        const hc_room *room = hc_ship_random_room(ship, &ship->streams.security, CORRIDORS);
        hatches.spacing = HATCH_SPACING - tried / HC_COUNT(RESERVES);
        hc_place *spot = &hatches.places[hatches.count];
        if (!hc_ship_find_spot(ship, room, &ship->streams.security, suits_hatch, &hatches, spot)) continue;
        hc_ship_stow(ship, *spot, RESERVES[hatches.count], hc_spec_facing(90 * mounting_of(ship, *spot)));
        hatches.count++;
    }
}

void hc_ship_install_security(hc_ship *ship) {
    hc_ship_steps from_start;
    hc_ship_flood_fill(ship, ship->start, true, &from_start);
    install_panels(ship, &from_start);
    install_cameras(ship, &from_start);
    install_hatches(ship, &from_start);
}
