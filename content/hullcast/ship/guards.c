/* The guards that are aboard from the start. Some keep a post, which a player can learn, and some roam and
 * share their maps. */
#include "content/hullcast/ship/ship.h"

/* In steps along the axes, so at least 12 cells for someone who cuts corners. */
enum { STEPS_FROM_START = 18, MOST_TRIES = 64 };

/* Between guards, in steps. They stand closer round what matters, or when the ship fills up. */
enum { WIDE_SPACING = 9, CLOSE_SPACING = 3, TRIES_AT_EACH = 4 };

enum { SHORTEST_BEAT = 7 }; /* cells */

typedef enum guard_station { AT_GOAL, AT_KEY, IN_CORRIDOR, IN_ROOM } guard_station;

#define SENTRY(difficulty) \
    { 'g', HC_GRADE_SENTRIES, difficulty, HC_MAX_DIFFICULTY }
#define HOUND(difficulty) \
    { 'h', HC_GRADE_HOUNDS, difficulty, HC_MAX_DIFFICULTY }
#define SCOUT(difficulty) \
    { 's', HC_GRADE_SCOUTS, difficulty, HC_MAX_DIFFICULTY }
#define HEAVY(difficulty) \
    { 'b', HC_GRADE_HEAVIES, difficulty, HC_MAX_DIFFICULTY }

typedef struct roster_entry {
    hc_ship_thing thing;
    guard_station station;
    hc_duty duty;
} roster_entry;

// clang-format off
static const roster_entry ROSTER[] = {
    {SENTRY(1), AT_GOAL, HC_DUTY_POST},
    {SENTRY(1), AT_KEY, HC_DUTY_POST},
    {SENTRY(1), IN_CORRIDOR, HC_DUTY_ROAM},
    {SENTRY(1), IN_ROOM, HC_DUTY_ROAM},
    {HOUND(1), IN_ROOM, HC_DUTY_POST},
    {SCOUT(1), IN_ROOM, HC_DUTY_POST},

    {HEAVY(2), IN_ROOM, HC_DUTY_POST},
    {SENTRY(2), IN_ROOM, HC_DUTY_POST},
    {SENTRY(2), IN_ROOM, HC_DUTY_ROAM},
    {HOUND(2), IN_ROOM, HC_DUTY_POST},

    {SENTRY(3), AT_GOAL, HC_DUTY_POST},
    {SENTRY(3), IN_ROOM, HC_DUTY_POST},
    {SCOUT(3), IN_CORRIDOR, HC_DUTY_BEAT},
    {HOUND(3), IN_ROOM, HC_DUTY_ROAM},

    {HEAVY(4), IN_CORRIDOR, HC_DUTY_BEAT},
    {HEAVY(4), AT_GOAL, HC_DUTY_POST},
    {SENTRY(4), IN_ROOM, HC_DUTY_ROAM},
    {HOUND(4), IN_CORRIDOR, HC_DUTY_ROAM},
};
// clang-format on

typedef struct guard_placement {
    hc_ship_steps from_start;
    hc_place places[HC_COUNT(ROSTER)];
    int count;

    /* Of the guard in hand. */
    const hc_room *room;
    hc_duty duty;
    int spacing;
    hc_place target; /* that a post faces */
    int heading;     /* of a beat */
} guard_placement;

static int cells_clear(const hc_ship *ship, hc_place from, int heading) {
    int cells = 0;
    while (hc_ship_is_floor(ship, hc_place_ahead(from, heading, cells + 1))) cells++;
    return cells;
}

static bool suits_guard(const hc_ship *ship, hc_place place, const void *context) {
    const guard_placement *guards = context;
    if (!hc_is_guard_square(place) || guards->from_start.to[place.y][place.x] < STEPS_FROM_START ||
        hc_ship_is_in_line_with_airlock(ship, place))
        return false;
    for (int i = 0; i < guards->count; i++)
        if (hc_steps_apart(place, guards->places[i]) < guards->spacing) return false;
    if (guards->duty == HC_DUTY_POST) return hc_ship_overlooks(ship, guards->room, place, guards->target);
    return guards->duty != HC_DUTY_BEAT ||
           cells_clear(ship, place, guards->heading) +
                   cells_clear(ship, place, hc_heading_back(guards->heading)) >=
               SHORTEST_BEAT - 1;
}

static const hc_room *room_for(hc_ship *ship, guard_station station) {
    if (station == AT_GOAL) return ship->goal;
    if (station == AT_KEY) return ship->keys[0].room;
    return hc_ship_random_room(ship, &ship->streams.enemies,
                               station == IN_ROOM ? HC_ROOMS_FROM(BRIDGE)
                                                  : HC_ROOMS(SPINE) | HC_ROOMS(GALLERY));
}

static hc_place target_in(hc_ship *ship, const hc_room *room) {
    for (int i = 0; i < ship->key_count; i++)
        if (ship->keys[i].room == room) return ship->keys[i].place;
    hc_place target = ship->goal_place;
    if (room != ship->goal) hc_ship_find_spot(ship, room, &ship->streams.enemies, NULL, NULL, &target);
    return target;
}

/* One that is for any room keeps out of those with a key or a goal, which have their own. */
static bool try_to_place(hc_ship *ship, guard_placement *guards, roster_entry entry, int tried) {
    guard_station station = tried < TRIES_AT_EACH || entry.station == IN_CORRIDOR ? entry.station : IN_ROOM;
    const hc_room *room = room_for(ship, station);
    if (room->has_survivor || (station == IN_ROOM && room->in_mission)) return false;
    guards->duty = entry.duty;
    guards->spacing =
        station <= AT_KEY ? CLOSE_SPACING : hc_maxi(WIDE_SPACING - tried / TRIES_AT_EACH, CLOSE_SPACING);
    guards->target = target_in(ship, room);
    guards->room = room;
    guards->heading = hc_area_is_wide(room->area) ? HC_EAST : HC_SOUTH;
    hc_place *place = &guards->places[guards->count];
    if (!hc_ship_find_spot(ship, room, &ship->streams.enemies, suits_guard, guards, place)) return false;
    hc_spec spec = {0};
    if (entry.duty == HC_DUTY_POST) spec = hc_spec_facing(hc_degrees_towards(*place, guards->target));
    if (entry.duty == HC_DUTY_BEAT)
        spec = hc_spec_facing(90 * guards->heading + 180 * hc_random_int(&ship->streams.enemies, 0, 1));
    if (entry.duty != HC_DUTY_ROAM) hc_spec_set(&spec, HC_PROPERTY_DUTY, entry.duty);
    hc_ship_stow(ship, *place, entry.thing, spec);
    guards->count++;
    return true;
}

/* One that finds no post or beat roams. */
void hc_ship_place_guards(hc_ship *ship) {
    guard_placement guards = {.count = 0};
    hc_ship_flood_fill(ship, ship->start, true, &guards.from_start);
    for (int i = 0; i < HC_COUNT(ROSTER); i++) {
        roster_entry entry = ROSTER[i];
        for (int tried = 0; tried < 2 * MOST_TRIES && !try_to_place(ship, &guards, entry, tried); tried++)
            if (tried == MOST_TRIES) entry.duty = HC_DUTY_ROAM;
    }
}
