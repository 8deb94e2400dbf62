/* The contract: where its goal is, which rooms are locked, and where their keys lie. */
#include <stdio.h>

#include "content/hullcast/ship/ship.h"

static const struct {
    uint32_t rooms;    /* where the goal makes sense */
    const char *brief; /* on each side of where it is */
    const char *ending;
} MISSIONS[HC_OBJECTIVE_COUNT] = {
    [HC_OBJECTIVE_RESCUE] = {HC_ROOMS(MEDICAL) | HC_ROOMS(QUARTERS) | HC_ROOMS(MESS),
                             "Survivors are hiding aboard, one locked",
                             ". Find them all and lead them to the airlock."},
    [HC_OBJECTIVE_CORE] = {HC_HOLDS | HC_ROOMS(ENGINE), "A drive core is locked",
                           ". Carry it to the airlock."},
    [HC_OBJECTIVE_SABOTAGE] = {HC_ROOMS(REACTOR), "Wreck the regulator", ", then run for the airlock."},
    [HC_OBJECTIVE_DATA] = {HC_ROOMS(BRIDGE) | HC_ROOMS(SERVERS), "Copy the ship's log from the terminal",
                           " and get back to the airlock, unseen if you can."},
};

static const char KEYS[HC_KEY_COUNT] = {[HC_KEY_GOLD] = 'k', [HC_KEY_RED] = 'q', [HC_KEY_BLUE] = 'z'};

static int distance_between(const hc_room *a, const hc_room *b) {
    return hc_steps_apart(hc_area_middle(a->area), hc_area_middle(b->area));
}

/* Any that is far enough from the airlock, or else about the farthest. */
static hc_room *deep_room(hc_ship *ship, uint32_t kinds) {
    enum { FAR_ENOUGH = 32, JITTER = 10 };
    hc_room *deepest = ship->airlock;
    int record = 0;
    for (hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++) {
        if (!(kinds >> room->kind & 1)) continue;
        int depth = hc_mini(distance_between(room, ship->airlock), FAR_ENOUGH) +
                    hc_random_int(&ship->streams.layout, 0, JITTER);
        if (depth > record) deepest = room;
        record = hc_maxi(record, depth);
    }
    return deepest;
}

/* Any room of those kinds that has no part in the mission yet. There are always more than it needs. */
static hc_room *claim_room(hc_ship *ship, uint32_t kinds) {
    hc_room *choices[HC_SHIP_ROOMS];
    int count = 0;
    for (hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if ((kinds >> room->kind & 1) && !room->in_mission) choices[count++] = room;
    hc_room *room = count ? choices[hc_random_int(&ship->streams.layout, 0, count - 1)] : ship->goal;
    room->in_mission = true;
    return room;
}

/* The key goes in a room that is open, or that a later call locks, so keys always come first. */
static hc_room *lock_room(hc_ship *ship, hc_room *room) {
    static const hc_key ORDER[HC_SHIP_LOCKS] = {HC_KEY_GOLD, HC_KEY_BLUE, HC_KEY_RED};
    room->lock = ORDER[ship->key_count];
    hc_key_placement placement = {room->lock, .room = claim_room(ship, HC_ROOMS_FROM(BRIDGE))};
    ship->keys[ship->key_count++] = placement;
    return placement.room;
}

void hc_ship_plan_mission(hc_ship *ship) {
    ship->goal = deep_room(ship, MISSIONS[ship->objective].rooms);
    ship->goal->in_mission = true;
    if (ship->objective == HC_OBJECTIVE_RESCUE) {
        ship->goal->has_survivor = ship->blueprint.escort = true;
        for (int others = hc_random_int(&ship->streams.layout, 1, 2); others > 0; others--)
            claim_room(ship, HC_ROOMS_FROM(QUARTERS))->has_survivor = true;
    }
    hc_room *key_room = lock_room(ship, ship->goal);
    if (ship->objective != HC_OBJECTIVE_RESCUE && hc_ship_chance(ship, 1, 2)) lock_room(ship, key_room);
    if (hc_ship_chance(ship, 1, 2)) lock_room(ship, claim_room(ship, HC_ROOMS(POD))); /* for its loot alone */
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

static hc_place open_spot(hc_ship *ship, const hc_room *room) {
    hc_place spot;
    if (!hc_ship_find_spot(ship, room, &ship->streams.layout, is_in_the_open, NULL, &spot))
        hc_ship_find_spot(ship, room, &ship->streams.layout, NULL, NULL, &spot);
    return spot;
}

/* At the helm, or on the far side of the reactor from its door. */
static hc_place goal_spot(hc_ship *ship) {
    hc_area area = ship->goal->area;
    if (ship->goal->kind == HC_ROOM_BRIDGE) return hc_place_at(area.right - 2, ship->keel);
    return ship->goal->kind == HC_ROOM_REACTOR ? hc_place_at(area.left + 1, ship->keel)
                                               : open_spot(ship, ship->goal);
}

static void display(hc_ship *ship, hc_place spot, char character, const char *light) {
    hc_ship_put(ship, spot, character);
    hc_ship_paint(ship, hc_area_of(spot), light);
}

/* Before the furniture, so that it stands clear and can be walked round. */
void hc_ship_place_goal(hc_ship *ship) {
    static const char GOALS[HC_OBJECTIVE_COUNT] = {[HC_OBJECTIVE_RESCUE] = 'c',
                                                   [HC_OBJECTIVE_CORE] = '@',
                                                   [HC_OBJECTIVE_SABOTAGE] = 'R',
                                                   [HC_OBJECTIVE_DATA] = 'T'};
    ship->goal_place = goal_spot(ship);
    display(ship, ship->goal_place, GOALS[ship->objective], "lamp=#b0c8d8 reach=2");
    keep_clear_round(ship, ship->goal_place);
}

static void place_keys_and_survivors(hc_ship *ship) {
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if (room->has_survivor && room != ship->goal) hc_ship_put(ship, open_spot(ship, room), 'c');
    for (hc_key_placement *key = ship->keys; key < ship->keys + ship->key_count; key++) {
        key->place = open_spot(ship, key->room);
        display(ship, key->place, KEYS[key->key], "lamp=#c8c0a0 reach=1");
    }
}

/* A runner needs under two thirds of it, which leaves time for doors and one wrong turn. */
static int countdown_for(const hc_ship *ship) {
    enum { TENTHS_OF_CELLS_A_SECOND = 27, SPARE_SECONDS = 20 };
    hc_ship_steps steps;
    hc_ship_flood_fill(ship, ship->goal_place, false, &steps);
    return 10 * steps.to[ship->exit.y][ship->exit.x] / TENTHS_OF_CELLS_A_SECOND + SPARE_SECONDS;
}

static const char *side_of(const hc_ship *ship, const hc_room *room) {
    int y = hc_area_middle(room->area).y;
    return y == ship->keel ? "" : y < ship->keel ? " to port" : " to starboard";
}

void hc_ship_finish_mission(hc_ship *ship) {
    char *brief = ship->blueprint.brief, *end = brief + sizeof ship->blueprint.brief;
    place_keys_and_survivors(ship);
    if (ship->objective == HC_OBJECTIVE_SABOTAGE) ship->blueprint.countdown = countdown_for(ship);
    brief += snprintf(brief, (size_t)(end - brief), "%s %s%s%s", MISSIONS[ship->objective].brief,
                      HC_ROOM_STYLES[ship->goal->kind].where, side_of(ship, ship->goal),
                      MISSIONS[ship->objective].ending);
    const hc_room *room = ship->keys[0].room;
    brief += snprintf(brief, (size_t)(end - brief), " The %s key is %s%s", hc_key_name(ship->keys[0].key),
                      HC_ROOM_STYLES[room->kind].where, side_of(ship, room));
    snprintf(brief, (size_t)(end - brief), room->lock ? ", which the %s key opens." : ".",
             hc_key_name(room->lock));
}
