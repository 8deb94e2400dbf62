/* Supplies, gear and salvage. */
#include "content/hullcast/ship/ship.h"

enum { MOST_TRIES = 64 };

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
    {1, {'m', 1, 1, 2}, HC_ROOMS(MEDICAL)},
    {1, {'m', 1, 1, 1}, HC_ROOMS(MESS) | HC_ROOMS(QUARTERS)},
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

static bool suits_loot(const hc_ship *ship, hc_place place, const void *unused) {
    (void)unused;
    return !hc_is_guard_square(place) && hc_ship_is_by_wall(ship, place);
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
