/* Doors, vents and pushwalls, wherever two rooms face each other across solid wall. A locked room gets one
 * door and nothing else, so there is no way round a lock. */
#include "content/hullcast/ship/ship.h"

enum { LONGEST_VENT = 8, CLEARANCE = 2 /* cells of wall on each side, for a sign */ };

static const char DOORS[HC_KEY_COUNT] = {
    [HC_KEY_NONE] = 'D', [HC_KEY_GOLD] = 'K', [HC_KEY_RED] = 'Q', [HC_KEY_BLUE] = 'Z'};

/* Where a passage between two rooms could start. */
typedef struct shared_wall {
    hc_passage passage; /* at the first such cell */
    int along, span;    /* the heading to the others, and how many there are */
} shared_wall;

static shared_wall shared_wall_of(const hc_room *from, const hc_room *to) {
    hc_area a = from->area, b = to->area;
    hc_area shared = {hc_maxi(a.left, b.left), hc_maxi(a.top, b.top), hc_mini(a.right, b.right),
                      hc_mini(a.bottom, b.bottom)};
    shared_wall front = {.passage = {.from = from, .to = to}};
    if (hc_area_width(shared) > 0) {
        bool south = b.top > a.bottom;
        front.passage.mouth = hc_place_at(shared.left, south ? a.bottom + 1 : a.top - 1);
        front.passage.heading = south ? HC_SOUTH : HC_NORTH;
        front.passage.length = -hc_area_height(shared);
        front.along = HC_EAST;
        front.span = hc_area_width(shared);
    } else if (hc_area_height(shared) > 0) {
        bool east = b.left > a.right;
        front.passage.mouth = hc_place_at(east ? a.right + 1 : a.left - 1, shared.top);
        front.passage.heading = east ? HC_EAST : HC_WEST;
        front.passage.length = -hc_area_width(shared);
        front.along = HC_SOUTH;
        front.span = hc_area_height(shared);
    }
    return front;
}

static hc_place cell_of(const hc_passage *passage, int index) {
    return hc_place_ahead(passage->mouth, passage->heading, index);
}

static bool can_cut(const hc_ship *ship, const hc_passage *passage) {
    if (hc_ship_at(ship, cell_of(passage, -1)) != '.' ||
        hc_ship_at(ship, cell_of(passage, passage->length)) != '.')
        return false;
    for (int i = 0; i < passage->length; i++)
        for (int aside = -CLEARANCE; aside <= CLEARANCE; aside++)
            if (hc_ship_at(ship, hc_place_ahead(cell_of(passage, i), hc_heading_right(passage->heading),
                                                aside)) != '#')
                return false;
    return true;
}

static void keep_clear(hc_ship *ship, hc_place place) { ship->kept_clear[place.y][place.x] = true; }

/* A door stands at its room's end, which leaves an alcove in the corridor. */
static void cut(hc_ship *ship, const hc_passage *passage) {
    bool vent = passage->kind == HC_PASSAGE_VENT;
    for (int i = -1; i <= passage->length; i++) keep_clear(ship, cell_of(passage, i));
    for (int i = 0; i < passage->length; i++) hc_ship_put(ship, cell_of(passage, i), vent ? '~' : '.');
    if (vent) {
        hc_ship_put(ship, passage->mouth, '%');
        hc_ship_put(ship, cell_of(passage, passage->length - 1), '%');
    } else if (passage->kind == HC_PASSAGE_PUSHWALL) {
        hc_ship_put(ship, passage->mouth, 'P');
        keep_clear(ship, cell_of(passage, -HC_PUSHWALL_REACH));
    } else {
        hc_ship_put(ship, passage->mouth, DOORS[passage->from->lock]);
        if (HC_HOLDS >> passage->from->kind & 1)
            keep_clear(ship, cell_of(passage, -2)); /* a view past the stacks */
    }
    ship->passages[ship->passage_count++] = *passage;
}

/* Doors on the keel and into narrow rooms are central. Others keep out of corners where they can. */
static int preferred_offset(hc_ship *ship, const shared_wall *front) {
    const hc_room *from = front->passage.from;
    hc_place middle = hc_area_middle(from->area), first = front->passage.mouth;
    int central = front->along == HC_EAST ? middle.x - first.x : middle.y - first.y;
    bool formal = !hc_room_is_major(from) || (middle.y == ship->keel && front->along == HC_SOUTH);
    if (formal && central >= 0 && central < front->span) return central;
    int margin = front->span > 2;
    return hc_random_int(&ship->streams.layout, margin, front->span - 1 - margin);
}

static bool join(hc_ship *ship, shared_wall front, hc_passage_kind kind) {
    int first = preferred_offset(ship, &front);
    for (int i = 0; i < front.span; i++) {
        hc_passage passage = front.passage;
        passage.kind = kind;
        passage.mouth = hc_place_ahead(passage.mouth, front.along, (first + i) % front.span);
        if (!can_cut(ship, &passage)) continue;
        cut(ship, &passage);
        return true;
    }
    return false;
}

static bool has_one_way_in(const hc_room *room) {
    return room->lock || !(hc_room_is_major(room) || hc_room_is_corridor(room));
}

static void join_to_corridors(hc_ship *ship, hc_room *room) {
    int first = hc_random_int(&ship->streams.layout, 0, ship->room_count - 1);
    for (int i = 0; i < ship->room_count; i++) {
        const hc_room *corridor = &ship->rooms[(first + i) % ship->room_count];
        if (!hc_room_is_corridor(corridor)) continue;
        shared_wall front = shared_wall_of(room, corridor);
        if (front.passage.length != HC_SHIP_WALL) continue;
        if (room->doors && (has_one_way_in(room) || (hc_room_is_cabin(room) && hc_ship_chance(ship, 1, 3))))
            continue;
        room->doors += join(ship, front, HC_PASSAGE_DOOR);
    }
}

static void join_to_host(hc_ship *ship, const hc_room *secret) {
    for (const hc_room *host = ship->rooms; host < ship->rooms + ship->room_count; host++) {
        shared_wall front = shared_wall_of(secret, host);
        if (front.passage.length == 1 && join(ship, front, HC_PASSAGE_PUSHWALL)) return;
    }
}

static void add_short_cut(hc_ship *ship, const hc_room *room, const hc_room *other) {
    if (has_one_way_in(room) || has_one_way_in(other) || ship->passage_count == HC_SHIP_PASSAGES) return;
    shared_wall front = shared_wall_of(room, other);
    if (front.passage.length > HC_SHIP_WALL && front.passage.length <= LONGEST_VENT)
        join(ship, front, HC_PASSAGE_VENT);
    else if (front.passage.length == HC_SHIP_WALL && hc_room_is_major(other) && hc_ship_chance(ship, 1, 2))
        join(ship, front, HC_PASSAGE_DOOR);
}

void hc_ship_cut_passages(hc_ship *ship) {
    hc_room *end = ship->rooms + ship->room_count;
    for (hc_room *room = ship->rooms; room < end; room++) {
        if (room->kind == HC_ROOM_SECRET) join_to_host(ship, room);
        else if (!hc_room_is_corridor(room)) join_to_corridors(ship, room);
    }
    for (const hc_room *room = ship->rooms; room < end; room++)
        for (const hc_room *other = ship->rooms; hc_room_is_major(room) && other < end; other++)
            if (other > room || hc_room_is_corridor(other)) add_short_cut(ship, room, other);
}
