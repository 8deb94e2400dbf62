/* The contract: where its goal is, which rooms are locked, and where their keys lie. */
#include <stdio.h>
#include <stdlib.h>

#include "level/ship.h"

#define KIND(name) (1u << HC_ROOM_##name)

static const struct {
    uint32_t rooms;    /* where the goal makes sense */
    const char *brief; /* on each side of where it is */
    const char *ending;
} MISSIONS[HC_OBJECTIVE_COUNT] = {
    [HC_OBJECTIVE_RESCUE] = {KIND(MEDICAL) | KIND(QUARTERS) | KIND(MESS),
                             "Survivors are hiding aboard, one locked",
                             ". Find them all and lead them to the airlock."},
    [HC_OBJECTIVE_CORE] = {KIND(CARGO) | KIND(OPEN_CARGO) | KIND(ENGINE), "A drive core is locked",
                           ". Carry it to the airlock."},
    [HC_OBJECTIVE_SABOTAGE] = {KIND(REACTOR), "Wreck the regulator", ", then run for the airlock."},
    [HC_OBJECTIVE_DATA] = {KIND(BRIDGE) | KIND(SERVERS), "Copy the ship's log from the terminal",
                           " and get back to the airlock, unseen if you can."},
};

static const char KEYS[HC_KEY_COUNT] = {[HC_KEY_GOLD] = 'k', [HC_KEY_RED] = 'q', [HC_KEY_BLUE] = 'z'};

static int distance_between(const hc_room *a, const hc_room *b) {
    hc_place from = hc_area_middle(a->area), to = hc_area_middle(b->area);
    return abs(from.x - to.x) + abs(from.y - to.y);
}

static hc_room *deepest_room(hc_ship *ship, uint32_t kinds) {
    hc_room *deepest = ship->airlock;
    for (hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if ((kinds >> room->kind & 1) &&
            distance_between(room, ship->airlock) > distance_between(deepest, ship->airlock))
            deepest = room;
    return deepest;
}

/* Any room of those kinds that has no part in the mission yet. There are always more than it needs. */
static hc_room *claim_room(hc_ship *ship, uint32_t kinds) {
    hc_room *choices[HC_SHIP_ROOMS];
    int count = 0;
    for (hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if ((kinds >> room->kind & 1) && !room->has_errand) choices[count++] = room;
    hc_room *room = count ? choices[hc_random_int(&ship->streams.layout, 0, count - 1)] : ship->goal;
    room->has_errand = true;
    return room;
}

/* The key goes in a room that is open, or that a later call locks, so keys always come first. */
static hc_room *lock_room(hc_ship *ship, hc_room *room) {
    static const hc_key ORDER[HC_SHIP_LOCKS] = {HC_KEY_GOLD, HC_KEY_BLUE, HC_KEY_RED};
    room->lock = ORDER[ship->errand_count];
    hc_errand errand = {room->lock, claim_room(ship, ~0u << HC_ROOM_BRIDGE)};
    ship->errands[ship->errand_count++] = errand;
    return errand.room;
}

void hc_ship_plan_mission(hc_ship *ship) {
    const uint32_t cabins = ~0u << HC_ROOM_QUARTERS;
    ship->goal = deepest_room(ship, MISSIONS[ship->objective].rooms);
    ship->goal->has_errand = true;
    if (ship->objective == HC_OBJECTIVE_RESCUE) {
        ship->goal->has_survivor = ship->blueprint.escort = true;
        for (int others = hc_random_int(&ship->streams.layout, 1, 2); others > 0; others--)
            claim_room(ship, cabins)->has_survivor = true;
    }
    hc_room *key_room = lock_room(ship, ship->goal);
    if (ship->objective != HC_OBJECTIVE_RESCUE && hc_ship_rolls(ship, 1, 2)) lock_room(ship, key_room);
    if (hc_ship_rolls(ship, 1, 2)) lock_room(ship, claim_room(ship, KIND(POD))); /* for its loot alone */
}

static void keep_clear_round(hc_ship *ship, hc_place place) {
    for (int y = place.y - 1; y <= place.y + 1; y++)
        for (int x = place.x - 1; x <= place.x + 1; x++) ship->kept_clear[y][x] = true;
}

static bool is_in_the_open(const hc_ship *ship, hc_place place, const void *unused) {
    (void)unused;
    for (int y = place.y - 1; y <= place.y + 1; y++)
        for (int x = place.x - 1; x <= place.x + 1; x++)
            if (hc_ship_at(ship, hc_place_at(x, y)) != '.') return false;
    return true;
}

static bool is_anywhere(const hc_ship *ship, hc_place place, const void *unused) {
    (void)ship, (void)place, (void)unused;
    return true;
}

/* Before the furniture, so that what matters stands clear and can be seen. */
static hc_place open_spot(hc_ship *ship, const hc_room *room) {
    hc_place spot, middle = hc_area_middle(room->area);
    if (room->kind == HC_ROOM_BRIDGE) return hc_place_at(room->area.right - 2, middle.y);
    if (room->kind == HC_ROOM_REACTOR) return hc_place_at(middle.x - 3, middle.y);
    if (!hc_ship_find_spot(ship, room, &ship->streams.layout, is_in_the_open, NULL, &spot))
        hc_ship_find_spot(ship, room, &ship->streams.layout, is_anywhere, NULL, &spot);
    return spot;
}

static hc_place display(hc_ship *ship, const hc_room *room, char character, const char *light) {
    hc_place spot = open_spot(ship, room);
    hc_ship_put(ship, spot, character);
    hc_ship_paint(ship, hc_area_of(spot), light);
    return spot;
}

void hc_ship_place_goal(hc_ship *ship) {
    static const char GOALS[HC_OBJECTIVE_COUNT] = {[HC_OBJECTIVE_RESCUE] = 'c',
                                                   [HC_OBJECTIVE_CORE] = '@',
                                                   [HC_OBJECTIVE_SABOTAGE] = 'R',
                                                   [HC_OBJECTIVE_DATA] = 'T'};
    ship->goal_place = display(ship, ship->goal, GOALS[ship->objective], "lamp=#b0c8d8 reach=2");
    keep_clear_round(ship, ship->goal_place);
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if (room->has_survivor && room != ship->goal) display(ship, room, 'c', NULL);
    for (int i = 0; i < ship->errand_count; i++)
        display(ship, ship->errands[i].room, KEYS[ship->errands[i].key], "lamp=#c8c0a0 reach=1");
}

/* A runner needs under two thirds of it, which leaves time for doors and one wrong turn. */
static int countdown_for(const hc_ship *ship) {
    enum { TENTHS_OF_CELLS_A_SECOND = 27, SPARE_SECONDS = 20 };
    hc_ship_steps steps;
    hc_ship_measure(ship, ship->goal_place, false, &steps);
    return 10 * steps.to[ship->exit.y][ship->exit.x] / TENTHS_OF_CELLS_A_SECOND + SPARE_SECONDS;
}

static const char *side_of(const hc_ship *ship, const hc_room *room) {
    int y = hc_area_middle(room->area).y;
    return y == ship->keel ? "" : y < ship->keel ? " to port" : " to starboard";
}

void hc_ship_finish_mission(hc_ship *ship) {
    const hc_room *key_room = ship->errands[0].room;
    if (ship->objective == HC_OBJECTIVE_SABOTAGE) ship->blueprint.countdown = countdown_for(ship);
    snprintf(ship->blueprint.brief, sizeof ship->blueprint.brief, "%s %s%s%s The %s key is %s%s.",
             MISSIONS[ship->objective].brief, HC_ROOM_STYLES[ship->goal->kind].where,
             side_of(ship, ship->goal), MISSIONS[ship->objective].ending, hc_key_name(ship->errands[0].key),
             HC_ROOM_STYLES[key_room->kind].where, side_of(ship, key_room));
}
