/* The hull. A plan gives half a ship as rectangles; it is stretched, mirrored about the keel, and its blocks
 * of cabins are divided differently on each side. */
#include <string.h>

#include "content/hullcast/ship/ship.h"

enum { MOST_PARTS = 16, SEAMS = 2, MOST_STRETCH = 2, SHORTEST_CABIN = 5, VENT_WALL = 3 };

/* Cabins get their purposes once all are laid out. */
#define CABINS HC_ROOM_QUARTERS

/* Two parts are joined by a door if a wall of HC_SHIP_WALL lies between them, and by a vent if a thicker one
 * does. Corridors touch. Every room is a wall away from a corridor, and a secret is one cell outboard of
 * whatever hides it. */
typedef struct hull_part {
    hc_room_kind kind;
    int aft, fore;
    int inner, outer;      /* cells from the keel; with an inner of 0 the two halves are one room */
    int aft_cut, fore_cut; /* off the outer corners */
} hull_part;

typedef struct hull_plan {
    int seams[SEAMS]; /* columns before which one or two more are let in */
    hull_part parts[MOST_PARTS];
} hull_plan;

static const hull_plan PLANS[] = {
    /* A freighter, built round one great hold. */
    {{20, 41},
     {
         {HC_ROOM_REACTOR, 3, 11, 0, 4, 2, 2},
         {HC_ROOM_ENGINE, 1, 11, 8, 12, 2, 0},
         {HC_ROOM_SERVICE, 14, 15, 0, 8, 0, 0},
         {HC_ROOM_GALLERY, 14, 34, 9, 10, 1, 1},
         {HC_ROOM_SERVICE, 33, 34, 0, 8, 0, 0},
         {HC_ROOM_CARGO, 18, 30, 0, 6, 1, 1},
         {CABINS, 15, 27, 13, 18, 3, 0},
         {HC_ROOM_AIRLOCK, 31, 33, 13, 17, 1, 1},
         {HC_ROOM_SPINE, 35, 43, 0, 1, 0, 0},
         {CABINS, 37, 43, 4, 10, 0, 5},
         {HC_ROOM_BRIDGE, 46, 52, 0, 4, 0, 4},
         {HC_ROOM_SECRET, 6, 8, 14, 16, 0, 0},
         {HC_ROOM_SECRET, 37, 39, 12, 14, 0, 0},
     }},
    /* A cutter, with holds in its swept wings. */
    {{19, 37},
     {
         {HC_ROOM_REACTOR, 2, 10, 0, 4, 2, 2},
         {HC_ROOM_ENGINE, 1, 10, 8, 11, 1, 0},
         {HC_ROOM_SERVICE, 13, 14, 0, 9, 0, 0},
         {HC_ROOM_GALLERY, 13, 32, 10, 11, 1, 1},
         {HC_ROOM_SERVICE, 31, 32, 2, 9, 0, 0},
         {HC_ROOM_SPINE, 15, 43, 0, 1, 0, 0},
         {CABINS, 17, 28, 4, 7, 0, 0},
         {HC_ROOM_CARGO, 8, 25, 14, 19, 1, 5},
         {HC_ROOM_AIRLOCK, 28, 30, 14, 18, 1, 1},
         {CABINS, 35, 43, 4, 9, 0, 5},
         {HC_ROOM_BRIDGE, 46, 52, 0, 4, 0, 4},
         {HC_ROOM_SECRET, 3, 5, 13, 15, 0, 0},
         {HC_ROOM_SECRET, 35, 37, 11, 13, 0, 0},
     }},
    /* A survey ship, whose engines trail on a long neck. */
    {{16, 26},
     {
         {HC_ROOM_REACTOR, 1, 9, 0, 4, 2, 2},
         {HC_ROOM_ENGINE, 2, 14, 8, 12, 2, 2},
         {HC_ROOM_SERVICE, 12, 13, 0, 5, 0, 0},
         {HC_ROOM_SPINE, 14, 44, 0, 1, 0, 0},
         {HC_ROOM_SERVICE, 19, 20, 2, 9, 0, 0},
         {HC_ROOM_GALLERY, 19, 38, 10, 11, 1, 1},
         {HC_ROOM_SERVICE, 37, 38, 2, 9, 0, 0},
         {CABINS, 23, 34, 4, 7, 0, 0},
         {HC_ROOM_CARGO, 21, 32, 14, 19, 3, 1},
         {HC_ROOM_AIRLOCK, 35, 37, 14, 18, 1, 1},
         {CABINS, 41, 45, 4, 12, 0, 4},
         {HC_ROOM_BRIDGE, 47, 52, 0, 3, 1, 3},
         {HC_ROOM_SECRET, 6, 8, 14, 16, 0, 0},
     }},
    /* A liner, with its engines out on booms and cabins along both sides. */
    {{24, 42},
     {
         {HC_ROOM_REACTOR, 7, 15, 0, 4, 3, 2},
         {HC_ROOM_ENGINE, 1, 10, 10, 14, 2, 0},
         {HC_ROOM_GALLERY, 13, 35, 11, 12, 0, 1},
         {HC_ROOM_SERVICE, 18, 19, 0, 10, 0, 0},
         {HC_ROOM_SERVICE, 34, 35, 2, 10, 0, 0},
         {HC_ROOM_SPINE, 20, 43, 0, 1, 0, 0},
         {HC_ROOM_CARGO, 22, 31, 4, 8, 0, 0},
         {CABINS, 14, 28, 15, 19, 3, 1},
         {HC_ROOM_AIRLOCK, 32, 34, 15, 19, 1, 1},
         {CABINS, 38, 43, 4, 11, 0, 4},
         {HC_ROOM_BRIDGE, 46, 52, 0, 4, 0, 4},
         {HC_ROOM_SECRET, 5, 7, 16, 18, 0, 0},
     }},
    /* A dart, with its holds in the nose and a cabin in each tail fin. */
    {{19, 38},
     {
         {HC_ROOM_REACTOR, 1, 9, 0, 4, 3, 2},
         {HC_ROOM_ENGINE, 3, 9, 8, 11, 1, 0},
         {HC_ROOM_SERVICE, 12, 13, 0, 9, 0, 0},
         {HC_ROOM_GALLERY, 12, 31, 10, 11, 0, 0},
         {HC_ROOM_SERVICE, 30, 31, 2, 9, 0, 0},
         {HC_ROOM_SPINE, 14, 44, 0, 1, 0, 0},
         {CABINS, 16, 27, 4, 7, 0, 0},
         {CABINS, 7, 16, 14, 18, 1, 4},
         {HC_ROOM_AIRLOCK, 23, 25, 14, 18, 1, 1},
         {HC_ROOM_CARGO, 34, 44, 4, 11, 0, 7},
         {HC_ROOM_BRIDGE, 47, 52, 0, 3, 0, 3},
         {HC_ROOM_SECRET, 34, 36, 13, 15, 0, 0},
     }},
};

/* A side of the ship is the sign of its rows' distance from the keel. */
enum { PORT = -1, STARBOARD = 1 };

static hc_room *add_room(hc_ship *ship, hull_part p, int side) {
    hc_room *room = &ship->rooms[ship->room_count++];
    int inner = p.inner ? ship->keel + side * p.inner : ship->keel - side * p.outer;
    *room = (hc_room){
        .kind = p.kind,
        .area = hc_area_between(hc_place_at(p.aft, inner), hc_place_at(p.fore, ship->keel + side * p.outer))};
    for (int corner = 0; corner < HC_COUNT(room->cuts); corner++) {
        bool outer = !p.inner || (corner < 2) == (side == PORT), fore = corner % 2;
        if (outer || p.kind == HC_ROOM_ENGINE) room->cuts[corner] = fore ? p.fore_cut : p.aft_cut;
        if (!outer && fore) room->cuts[corner] = hc_mini(room->cuts[corner], 1); /* leaves room for a door */
    }
    return room;
}

static void add_cabins(hc_ship *ship, hull_part block, int side) {
    int spare = block.fore - block.aft + 1 - 2 * SHORTEST_CABIN - VENT_WALL;
    if (spare >= 0) {
        hull_part first = block;
        first.fore = block.aft + SHORTEST_CABIN - 1 + hc_random_int(&ship->streams.layout, 0, spare);
        first.fore_cut = block.aft_cut = 0;
        block.aft = first.fore + VENT_WALL + 1;
        add_room(ship, first, side);
    }
    add_room(ship, block, side);
}

static int random_side(hc_ship *ship) { return hc_ship_chance(ship, 1, 2) ? PORT : STARBOARD; }

/* `side` is where whatever a ship has only one of goes. */
static void add_part(hc_ship *ship, hull_part p, int side) {
    hull_part twin = p;
    if (p.kind == CABINS) {
        add_cabins(ship, p, side);
        add_cabins(ship, twin, -side);
        return;
    }
    if (p.kind == HC_ROOM_CARGO && hc_ship_chance(ship, 2, 3)) p.kind = HC_ROOM_OPEN_CARGO;
    if (p.kind == HC_ROOM_AIRLOCK) twin.kind = HC_ROOM_POD;
    hc_room *room = add_room(ship, p, side);
    if (p.kind == HC_ROOM_AIRLOCK) ship->airlock = room;
    if (p.inner && p.kind != HC_ROOM_SECRET) add_room(ship, twin, -side);
}

static hull_part stretched(hull_part p, const int *seams, const int *stretches) {
    hull_part result = p;
    for (int i = 0; i < SEAMS; i++) {
        if (p.aft >= seams[i]) result.aft += stretches[i];
        if (p.fore >= seams[i]) result.fore += stretches[i];
    }
    return result;
}

/* Every purpose is dealt once before any is dealt twice. */
static void deal_cabins(hc_ship *ship) {
    hc_room *cabins[HC_SHIP_ROOMS];
    int count = 0;
    for (hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++) {
        if (!hc_room_is_cabin(room)) continue;
        int slot = hc_random_int(&ship->streams.layout, 0, count);
        cabins[count] = room;
        cabins[count++] = cabins[slot];
        cabins[slot] = room;
    }
    for (int i = 0; i < count; i++) cabins[i]->kind = (hc_room_kind)(CABINS + i % (HC_ROOM_KINDS - CABINS));
}

static char shape_in(const hc_room *room, int x, int y) {
    static const char DIAGONALS[] = "/\\LJ";
    for (int corner = 0; corner < HC_COUNT(room->cuts); corner++) {
        int depth = (corner % 2 ? room->area.right - x : x - room->area.left) +
                    (corner / 2 ? room->area.bottom - y : y - room->area.top) + 1;
        if (depth < room->cuts[corner]) return '#';
        if (depth == room->cuts[corner]) return DIAGONALS[corner];
    }
    return '.';
}

static void carve_room(hc_ship *ship, const hc_room *room) {
    for (int y = room->area.top; y <= room->area.bottom; y++)
        for (int x = room->area.left; x <= room->area.right; x++) ship->cells[y][x] = shape_in(room, x, y);
    ship->width = hc_maxi(ship->width, room->area.right + 2);
}

/* The crew stands with the exit and the outer hatch behind them. */
static void place_start(hc_ship *ship) {
    hc_area area = ship->airlock->area;
    bool port = area.top < ship->keel;
    ship->exit = hc_place_at(area.left + 1, port ? area.top : area.bottom);
    ship->start = hc_place_ahead(ship->exit, port ? HC_SOUTH : HC_NORTH, 2);
    for (int y = area.top; y <= area.bottom; y++) ship->kept_clear[y][ship->exit.x] = true;
    hc_ship_put(ship, ship->exit, 'X');
    hc_ship_put(ship, ship->start, port ? 'v' : '^');
}

void hc_ship_lay_hull(hc_ship *ship) {
    const hull_plan *plan = &PLANS[hc_random_int(&ship->streams.layout, 0, HC_COUNT(PLANS) - 1)];
    int stretches[SEAMS];
    for (int i = 0; i < SEAMS; i++) stretches[i] = hc_random_int(&ship->streams.layout, 1, MOST_STRETCH);
    for (const hull_part *p = plan->parts; p->fore; p++) ship->keel = hc_maxi(ship->keel, p->outer + 1);
    ship->height = 2 * ship->keel + 1;
    for (const hull_part *p = plan->parts; p->fore; p++)
        add_part(ship, stretched(*p, plan->seams, stretches), random_side(ship));
    deal_cabins(ship);
    memset(ship->cells, '#', sizeof ship->cells);
    for (int i = 0; i < ship->room_count; i++) carve_room(ship, &ship->rooms[i]);
    place_start(ship);
}
