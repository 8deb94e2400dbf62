/* Guards and loot. Each has its own stream, and its own squares of a chequerboard laid over the floor, so
 * neither can move the other. */
#include <stdlib.h>

#include "content/hullcast/ship/ship.h"

/* In steps along the axes, so at least 12 cells for someone who cuts corners. */
enum { STEPS_FROM_START = 18, MOST_TRIES = 64 };

/* Between guards, in steps. They stand closer round what matters, or when the ship fills up. */
enum { WIDE_SPACING = 9, CLOSE_SPACING = 4, TRIES_AT_EACH = 4 };

typedef enum guard_post { AT_GOAL, AT_KEY, IN_CORRIDOR, IN_ROOM } guard_post;

static const struct {
    char character;
    int difficulty;
    guard_post post;
} ROSTER[] = {
    {'g', 1, AT_GOAL},     {'g', 1, AT_KEY},      {'g', 1, IN_CORRIDOR}, {'h', 1, IN_ROOM},
    {'s', 1, IN_CORRIDOR}, {'g', 1, IN_ROOM},     {'b', 2, IN_ROOM},     {'g', 2, IN_ROOM},
    {'h', 2, IN_CORRIDOR}, {'g', 3, AT_GOAL},     {'s', 3, IN_ROOM},     {'g', 3, IN_CORRIDOR},
    {'h', 3, IN_ROOM},     {'b', 4, IN_CORRIDOR}, {'g', 4, AT_KEY},      {'h', 4, IN_CORRIDOR},
    {'g', 4, IN_ROOM},     {'b', 4, AT_GOAL},
};

#define STORAGE (HC_HOLDS | HC_ROOMS(STORES))
#define ANYWHERE HC_ROOMS_FROM(BRIDGE)

/* Each with the rooms that it is likely to be in. */
static const struct {
    char character;
    int count, difficulty, up_to;
    uint32_t rooms;
} SUPPLIES[] = {
    {'a', 2, 1, 4, STORAGE},
    {'a', 2, 1, 4, ANYWHERE},
    {'a', 1, 1, 1, ANYWHERE},
    {'a', 1, 3, 4, ANYWHERE},
    {'a', 1, 4, 4, STORAGE},
    {'m', 1, 1, 4, HC_ROOMS(MEDICAL)},
    {'m', 1, 1, 4, ANYWHERE},
    {'m', 1, 1, 3, HC_ROOMS(MEDICAL)},
    {'m', 1, 1, 2, HC_ROOMS(MESS) | HC_ROOMS(QUARTERS)},
    {'m', 1, 1, 1, ANYWHERE},
    {'n', 2, 1, 4, ANYWHERE},
    {'n', 1, 1, 2, STORAGE},
    {'$', 2, 1, 4, STORAGE},
    {'$', 2, 1, 4, ANYWHERE},
    {'$', 1, 3, 4, ANYWHERE},
    {'$', 1, 4, 4, ANYWHERE},
};

static bool is_guard_square(hc_place place) { return (place.x + place.y) % 2 == 0; }

static void put_from(hc_ship *ship, hc_place place, char character, int difficulty, int up_to) {
    hc_spec spec = {0};
    if (difficulty > HC_MIN_DIFFICULTY) hc_spec_set(&spec, HC_PROPERTY_DIFFICULTY, (uint32_t)difficulty);
    if (up_to < HC_MAX_DIFFICULTY) hc_spec_set(&spec, HC_PROPERTY_UP_TO, (uint32_t)up_to);
    if (spec.given) hc_ship_patch(ship, hc_area_of(place), &spec);
    hc_ship_put(ship, place, character);
}

static const hc_room *random_room(const hc_ship *ship, hc_random *random, uint32_t kinds) {
    const hc_room *choices[HC_SHIP_ROOMS];
    int count = 0;
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if (kinds >> room->kind & 1) choices[count++] = room;
    return count ? choices[hc_random_int(random, 0, count - 1)] : ship->goal;
}

typedef struct guard_placement {
    hc_ship_steps from_start;
    hc_place posts[HC_COUNT(ROSTER)];
    int count, spacing;
} guard_placement;

/* Out of line with the airlock too, so that opening its door shows the crew to nobody. */
static bool suits_guard(const hc_ship *ship, hc_place place, const void *context) {
    const guard_placement *guards = context;
    if (!is_guard_square(place) || guards->from_start.to[place.y][place.x] < STEPS_FROM_START ||
        abs(place.x - ship->start.x) <= 2)
        return false;
    for (int i = 0; i < guards->count; i++)
        if (abs(place.x - guards->posts[i].x) + abs(place.y - guards->posts[i].y) < guards->spacing)
            return false;
    return true;
}

static const hc_room *room_for(hc_ship *ship, guard_post where) {
    if (where == AT_GOAL) return ship->goal;
    if (where == AT_KEY) return ship->keys[0].room;
    return random_room(ship, &ship->streams.enemies,
                       where == IN_ROOM ? ANYWHERE : HC_ROOMS(SPINE) | HC_ROOMS(GALLERY));
}

void hc_ship_place_guards(hc_ship *ship) {
    guard_placement guards = {.count = 0};
    hc_ship_flood_fill(ship, ship->start, true, &guards.from_start);
    for (int i = 0; i < HC_COUNT(ROSTER); i++) {
        for (int tried = 0; tried < MOST_TRIES; tried++) {
            guard_post where = tried < TRIES_AT_EACH ? ROSTER[i].post : IN_ROOM;
            const hc_room *room = room_for(ship, where);
            guards.spacing = where == AT_GOAL || where == AT_KEY
                                 ? CLOSE_SPACING
                                 : hc_maxi(WIDE_SPACING - tried / TRIES_AT_EACH, CLOSE_SPACING);
            hc_place post;
            if (room->has_survivor ||
                !hc_ship_find_spot(ship, room, &ship->streams.enemies, suits_guard, &guards, &post))
                continue;
            guards.posts[guards.count++] = post;
            put_from(ship, post, ROSTER[i].character, ROSTER[i].difficulty, HC_MAX_DIFFICULTY);
            break;
        }
    }
}

static bool suits_loot(const hc_ship *ship, hc_place place, const void *unused) {
    (void)unused;
    return !is_guard_square(place) && hc_ship_is_by_wall(ship, place);
}

static void place_supply(hc_ship *ship, uint32_t rooms, char character, int difficulty, int up_to) {
    for (int tried = 0; tried < MOST_TRIES; tried++) {
        const hc_room *room = random_room(ship, &ship->streams.loot, tried ? ANYWHERE : rooms);
        hc_place spot;
        if (!hc_ship_find_spot(ship, room, &ship->streams.loot, suits_loot, NULL, &spot)) continue;
        put_from(ship, spot, character, difficulty, up_to);
        return;
    }
}

/* No guard is posted in such a room, so any square will do. */
static void place_hoard(hc_ship *ship, const hc_room *room, char prize) {
    char supply = hc_random_int(&ship->streams.loot, 0, 1) ? 'a' : 'm';
    const char hoard[] = {prize, '$', '$', supply};
    hc_place spot;
    for (int i = 0; i < HC_COUNT(hoard); i++)
        if (hc_ship_find_spot(ship, room, &ship->streams.loot, NULL, NULL, &spot))
            hc_ship_put(ship, spot, hoard[i]);
}

void hc_ship_place_loot(hc_ship *ship) {
    /* Dealt in turn, so that no gun comes twice. */
    static const char PRIZES[] = {'i', 'n', 'u', '$'};
    int prize = hc_random_int(&ship->streams.loot, 0, HC_COUNT(PRIZES) - 1);
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if (room->kind == HC_ROOM_SECRET || (room->kind == HC_ROOM_POD && room->lock))
            place_hoard(ship, room, PRIZES[prize++ % HC_COUNT(PRIZES)]);
        else if (room->kind == HC_ROOM_POD)
            place_supply(ship, HC_ROOMS(POD), '$', HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY);
    for (int i = 0; i < HC_COUNT(SUPPLIES); i++)
        for (int n = 0; n < SUPPLIES[i].count; n++)
            place_supply(ship, SUPPLIES[i].rooms, SUPPLIES[i].character, SUPPLIES[i].difficulty,
                         SUPPLIES[i].up_to);
}
