/* Guards and loot. Each has its own stream, and its own squares of a chequerboard laid over the floor, so
 * neither can move the other. */
#include <stdlib.h>

#include "content/hullcast/ship/ship.h"

/* In steps along the axes, so at least 12 cells for someone who cuts corners. */
enum { STEPS_FROM_START = 18, MOST_TRIES = 64 };

/* Between guards, in steps. They stand closer round what matters, or when the ship fills up. */
enum { WIDE_SPACING = 9, CLOSE_SPACING = 4, TRIES_AT_EACH = 4 };

typedef enum guard_post { AT_GOAL, AT_KEY, IN_CORRIDOR, IN_ROOM } guard_post;

#define SENTRY 'g', HC_GRADE_SENTRIES
#define HOUND 'h', HC_GRADE_HOUNDS
#define SCOUT 's', HC_GRADE_SCOUTS
#define HEAVY 'b', HC_GRADE_HEAVIES

static const struct {
    char character;
    int grade, difficulty;
    guard_post post;
} ROSTER[] = {
    {SENTRY, 1, AT_GOAL},    {SENTRY, 1, AT_KEY},     {SENTRY, 1, IN_CORRIDOR}, {HOUND, 1, IN_ROOM},
    {SCOUT, 1, IN_CORRIDOR}, {SENTRY, 1, IN_ROOM},    {HEAVY, 2, IN_ROOM},      {SENTRY, 2, IN_ROOM},
    {HOUND, 2, IN_CORRIDOR}, {SENTRY, 3, AT_GOAL},    {SCOUT, 3, IN_ROOM},      {SENTRY, 3, IN_CORRIDOR},
    {HOUND, 3, IN_ROOM},     {HEAVY, 4, IN_CORRIDOR}, {SENTRY, 4, AT_KEY},      {HOUND, 4, IN_CORRIDOR},
    {SENTRY, 4, IN_ROOM},    {HEAVY, 4, AT_GOAL},
};

#define STORAGE (HC_HOLDS | HC_ROOMS(STORES))
#define ELECTRONICS (HC_ROOMS(SERVERS) | HC_ROOMS(BRIDGE))
#define ANYWHERE HC_ROOMS_FROM(BRIDGE)

/* Each with the rooms that it is likely to be in. */
static const struct {
    int count;
    hc_ship_thing thing;
    uint32_t rooms;
} SUPPLIES[] = {
    {2, {'a', 1, 1, 4}, STORAGE},
    {2, {'a', 1, 1, 4}, ANYWHERE},
    {1, {'a', 1, 1, 1}, ANYWHERE},
    {1, {'a', 1, 3, 4}, ANYWHERE},
    {1, {'a', 1, 4, 4}, STORAGE},
    {1, {'m', 1, 1, 4}, HC_ROOMS(MEDICAL)},
    {1, {'m', 1, 1, 4}, ANYWHERE},
    {1, {'m', 1, 1, 3}, HC_ROOMS(MEDICAL)},
    {1, {'m', 1, 1, 2}, HC_ROOMS(MESS) | HC_ROOMS(QUARTERS)},
    {1, {'m', 1, 1, 1}, ANYWHERE},
    {2, {'n', 1, 1, 4}, ANYWHERE},
    {1, {'n', 1, 1, 2}, STORAGE},
    {2, {'$', 1, 1, 4}, STORAGE},
    {2, {'$', 1, 1, 4}, ANYWHERE},
    {1, {'$', 1, 3, 4}, ANYWHERE},
    {1, {'$', 1, 4, 4}, ANYWHERE},
    {1, {'t', HC_GRADE_ALARMS, 1, 4}, ELECTRONICS},
    {1, {'d', HC_GRADE_HOUNDS, 1, 4}, STORAGE},
    {1, {'d', HC_GRADE_HOUNDS, 1, 2}, ANYWHERE},
    {1, {'p', HC_GRADE_CAMERAS, 1, 4}, ELECTRONICS},
};

static bool is_guard_square(hc_place place) { return (place.x + place.y) % 2 == 0; }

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
        if (hc_steps_apart(place, guards->posts[i]) < guards->spacing) return false;
    return true;
}

static const hc_room *room_for(hc_ship *ship, guard_post where) {
    if (where == AT_GOAL) return ship->goal;
    if (where == AT_KEY) return ship->keys[0].room;
    return hc_ship_random_room(ship, &ship->streams.enemies,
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
            hc_ship_stow(ship, post,
                         (hc_ship_thing){ROSTER[i].character, ROSTER[i].grade, ROSTER[i].difficulty,
                                         HC_MAX_DIFFICULTY},
                         (hc_spec){0});
            break;
        }
    }
}

static bool suits_loot(const hc_ship *ship, hc_place place, const void *unused) {
    (void)unused;
    return !is_guard_square(place) && hc_ship_is_by_wall(ship, place);
}

static void place_supply(hc_ship *ship, uint32_t rooms, hc_ship_thing thing) {
    for (int tried = 0; tried < MOST_TRIES; tried++) {
        const hc_room *room = hc_ship_random_room(ship, &ship->streams.loot, tried ? ANYWHERE : rooms);
        hc_place spot;
        if (!hc_ship_find_spot(ship, room, &ship->streams.loot, suits_loot, NULL, &spot)) continue;
        hc_ship_stow(ship, spot, thing, (hc_spec){0});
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
            place_supply(ship, HC_ROOMS(POD), (hc_ship_thing){'$', 1, HC_MIN_DIFFICULTY, HC_MAX_DIFFICULTY});
    for (int i = 0; i < HC_COUNT(SUPPLIES); i++)
        for (int n = 0; n < SUPPLIES[i].count; n++) place_supply(ship, SUPPLIES[i].rooms, SUPPLIES[i].thing);
}
