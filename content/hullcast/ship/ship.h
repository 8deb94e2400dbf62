/* A ship being drafted. It is drawn in the characters of level text, bow to the east, and dressed with
 * the patches that a person would write. docs/ships.md describes the steps, each of which is a file. */
#ifndef HC_CONTENT_HULLCAST_SHIP_SHIP_H
#define HC_CONTENT_HULLCAST_SHIP_SHIP_H

#include <stdlib.h>

#include "content/hullcast/levels/generate.h"

enum {
    HC_SHIP_WIDTH = 60,
    HC_SHIP_HEIGHT = 41,
    HC_SHIP_ROOMS = 40,
    HC_SHIP_PASSAGES = 96,
    HC_SHIP_LOCKS = 3
};

/* Rooms stand this far apart, so that each side of a wall has its own look. */
enum { HC_SHIP_WALL = 2 };

/* What each grade brings aboard. */
enum {
    HC_GRADE_SENTRIES = 1,
    HC_GRADE_ALARMS,
    HC_GRADE_HOUNDS,
    HC_GRADE_CAMERAS,
    HC_GRADE_SCOUTS,
    HC_GRADE_HEAVIES
};

/* Rooms are painted in this order, so where two share a wall it looks like the later. */
typedef enum hc_room_kind {
    HC_ROOM_SECRET,
    HC_ROOM_SERVICE, /* a dark corridor */
    HC_ROOM_GALLERY, /* a corridor along the side */
    HC_ROOM_SPINE,
    HC_ROOM_AIRLOCK,
    HC_ROOM_POD, /* the airlock's twin on the other side */
    HC_ROOM_BRIDGE,
    HC_ROOM_REACTOR,
    HC_ROOM_ENGINE,
    HC_ROOM_CARGO,
    HC_ROOM_OPEN_CARGO, /* under the stars */
    HC_ROOM_QUARTERS,   /* this and the rest are cabins, which can be anywhere */
    HC_ROOM_MEDICAL,
    HC_ROOM_SERVERS,
    HC_ROOM_MESS,
    HC_ROOM_STORES,
    HC_ROOM_GARDEN,
    HC_ROOM_KINDS,
} hc_room_kind;

/* Sets of kinds: one, and one with all that come after it. */
#define HC_ROOMS(kind) (1u << HC_ROOM_##kind)
#define HC_ROOMS_FROM(kind) (~0u << HC_ROOM_##kind)
#define HC_HOLDS (HC_ROOMS(CARGO) | HC_ROOMS(OPEN_CARGO))

typedef struct hc_room {
    hc_room_kind kind;
    hc_area area; /* of its floor */
    int cuts[4];  /* how many cells are cut off each corner, in the order of the diagonal shapes */
    hc_key lock;
    int doors;
    bool in_mission; /* a key or a goal */
    bool has_survivor;
} hc_room;

typedef enum hc_passage_kind { HC_PASSAGE_DOOR, HC_PASSAGE_VENT, HC_PASSAGE_PUSHWALL } hc_passage_kind;

/* A straight way through the wall of a room. */
typedef struct hc_passage {
    hc_passage_kind kind;
    const hc_room *from, *to;
    hc_place mouth; /* its first cell */
    int heading, length;
} hc_passage;

/* A key, and the room that it lies in. */
typedef struct hc_key_placement {
    hc_key key;
    hc_room *room;
    hc_place place;
} hc_key_placement;

typedef struct hc_ship {
    hc_ship_streams streams;
    hc_objective objective;
    int grade;
    int width, height, keel;
    char cells[HC_SHIP_HEIGHT][HC_SHIP_WIDTH];
    bool kept_clear[HC_SHIP_HEIGHT][HC_SHIP_WIDTH];
    hc_room rooms[HC_SHIP_ROOMS];
    hc_passage passages[HC_SHIP_PASSAGES];
    hc_key_placement keys[HC_SHIP_LOCKS]; /* the first opens the goal's room */
    int room_count, passage_count, key_count;
    hc_room *airlock, *goal;
    hc_place start, exit, goal_place;
    hc_blueprint blueprint;
    bool failed; /* once set, painting does nothing */
    hc_error *error;
} hc_ship;

typedef enum hc_arrangement {
    HC_ARRANGE_NONE,
    HC_ARRANGE_CENTER,  /* one piece */
    HC_ARRANGE_DRUM,    /* likewise, with its corners cut off */
    HC_ARRANGE_ROWS,    /* a lattice of them, clear of the walls */
    HC_ARRANGE_SIDES,   /* evenly along both long walls */
    HC_ARRANGE_BOW,     /* behind the windows of a pointed room */
    HC_ARRANGE_SCATTER, /* here and there against a wall */
} hc_arrangement;

enum { HC_FURNITURE_LOOKS = 4, HC_ROOM_FURNITURE = 4 };

typedef struct hc_furniture {
    hc_arrangement arrangement;
    char character;
    int along, across; /* its size, with and across the length of the room */
    int gap;           /* between pieces; scattered ones have this many floor cells each */
    const char *looks[HC_FURNITURE_LOOKS]; /* each piece takes one */
} hc_furniture;

/* Looks are definitions in level text; NULL is none. */
typedef struct hc_room_style {
    const char *where; /* for the brief */
    const char *walls, *ends, *inside;
    const char *runner; /* down the middle */
    const char *sign;
    const char *lamp, *rib; /* a rib is the wall on each side of a lamp */
    int lamp_spacing;
    int window_run; /* cells of glass between posts */
    hc_furniture furniture[HC_ROOM_FURNITURE];
} hc_room_style;

extern const hc_room_style HC_ROOM_STYLES[HC_ROOM_KINDS];

/* The steps, in order. */
void hc_ship_lay_hull(hc_ship *ship);
void hc_ship_plan_mission(hc_ship *ship);
void hc_ship_cut_passages(hc_ship *ship);
void hc_ship_decorate(hc_ship *ship);
void hc_ship_place_goal(hc_ship *ship);
void hc_ship_furnish(hc_ship *ship);
void hc_ship_finish_mission(hc_ship *ship);
void hc_ship_fit_lights(hc_ship *ship);
void hc_ship_install_security(hc_ship *ship);
void hc_ship_place_guards(hc_ship *ship);
void hc_ship_place_loot(hc_ship *ship);
void hc_ship_write_kinds(hc_ship *ship);

/* All of them. The blueprint is complete unless the ship has `failed`; either way the caller releases it. */
void hc_ship_lay_out(hc_ship *ship, hc_ship_streams streams, int grade, hc_error *error);

/* Off the ship it is a wall. */
static inline char hc_ship_at(const hc_ship *ship, hc_place place) {
    bool aboard = place.x >= 0 && place.y >= 0 && place.x < ship->width && place.y < ship->height;
    return aboard ? ship->cells[place.y][place.x] : '#';
}

static inline void hc_ship_put(hc_ship *ship, hc_place place, char character) {
    ship->cells[place.y][place.x] = character;
}

/* Bare floor that nothing needs to pass over. */
static inline bool hc_ship_is_free(const hc_ship *ship, hc_place place) {
    return hc_ship_at(ship, place) == '.' && !ship->kept_clear[place.y][place.x];
}

/* Nothing with eyes goes there, so that opening the airlock's door shows the crew to nobody. */
static inline bool hc_ship_is_in_line_with_airlock(const hc_ship *ship, hc_place place) {
    return abs(place.x - ship->start.x) <= 2;
}

/* With nothing in a walker's way, though something may lie or stand there. */
bool hc_ship_is_floor(const hc_ship *ship, hc_place place);

bool hc_ship_is_by_wall(const hc_ship *ship, hc_place place);

/* Lays a definition in level text over an area. */
void hc_ship_paint(hc_ship *ship, hc_area area, const char *definition);
void hc_ship_patch(hc_ship *ship, hc_area area, const hc_spec *spec);

/* A character, the first grade that has it, and the difficulties that do. */
typedef struct hc_ship_thing {
    char character;
    int grade, difficulty, up_to;
} hc_ship_thing;

/* Puts it in a cell, with `spec` laid over. A lower grade keeps the cell empty, so that nothing else moves.
 */
void hc_ship_stow(hc_ship *ship, hc_place place, hc_ship_thing thing, hc_spec spec);

/* One of those kinds, or failing that the goal's. */
const hc_room *hc_ship_random_room(const hc_ship *ship, hc_random *random, uint32_t kinds);

/* A room's first door, which for a locked room is its only one. */
const hc_passage *hc_ship_door_of(const hc_ship *ship, const hc_room *room);

/* Whether a target is a few cells away and in view. Unless the room is a corridor, one who faces the target
 * from there must have every door and vent beside or behind, so that a player can come in. */
bool hc_ship_overlooks(const hc_ship *ship, const hc_room *room, hc_place place, hc_place target);

/* To the nearest eighth of a turn. */
int hc_degrees_towards(hc_place from, hc_place to);

/* Fills an area of free floor with an obstacle, unless that would part the floor around it. */
bool hc_ship_obstruct(hc_ship *ship, hc_area area, char character);

/* Finds a free cell of a room that `suits`, if given, accepts, starting from one picked at random. */
typedef bool hc_spot_test(const hc_ship *ship, hc_place place, const void *context);
bool hc_ship_find_spot(const hc_ship *ship, const hc_room *room, hc_random *random, hc_spot_test *suits,
                       const void *context, hc_place *spot);

/* Steps from one cell to every other through any door, or -1. The nimble also climb and crawl. */
typedef struct hc_ship_steps {
    int16_t to[HC_SHIP_HEIGHT][HC_SHIP_WIDTH];
} hc_ship_steps;
void hc_ship_flood_fill(const hc_ship *ship, hc_place from, bool nimble, hc_ship_steps *steps);

/* Whether a draw from the layout stream comes up, `times` in every `out_of`. */
static inline bool hc_ship_chance(hc_ship *ship, int times, int out_of) {
    return hc_random_int(&ship->streams.layout, 1, out_of) <= times;
}

static inline bool hc_room_is_corridor(const hc_room *room) {
    return room->kind >= HC_ROOM_SERVICE && room->kind <= HC_ROOM_SPINE;
}
static inline bool hc_room_is_cabin(const hc_room *room) { return room->kind >= HC_ROOM_QUARTERS; }

/* Large enough to hold guards, keys and goals. */
static inline bool hc_room_is_major(const hc_room *room) { return room->kind >= HC_ROOM_BRIDGE; }

static inline int hc_area_width(hc_area area) { return area.right - area.left + 1; }
static inline int hc_area_height(hc_area area) { return area.bottom - area.top + 1; }
static inline bool hc_area_is_wide(hc_area area) { return hc_area_width(area) >= hc_area_height(area); }
static inline hc_area hc_area_of(hc_place place) { return (hc_area){place.x, place.y, place.x, place.y}; }

static inline hc_place hc_area_middle(hc_area area) {
    return hc_place_at((area.left + area.right) / 2, (area.top + area.bottom) / 2);
}
static inline hc_area hc_area_grown(hc_area area, int across, int down) {
    return (hc_area){area.left - across, area.top - down, area.right + across, area.bottom + down};
}
static inline hc_area hc_area_between(hc_place a, hc_place b) {
    return (hc_area){hc_mini(a.x, b.x), hc_mini(a.y, b.y), hc_maxi(a.x, b.x), hc_maxi(a.y, b.y)};
}
static inline hc_place hc_place_ahead(hc_place place, int heading, int cells) {
    return hc_place_at(place.x + cells * hc_heading_x(heading), place.y + cells * hc_heading_y(heading));
}
/* Guards and loot each have their own squares of a chequerboard, so that neither can move the other. */
static inline bool hc_is_guard_square(hc_place place) { return (place.x + place.y) % 2 == 0; }
static inline int hc_steps_apart(hc_place a, hc_place b) { return abs(a.x - b.x) + abs(a.y - b.y); }
static inline hc_spec hc_spec_facing(int degrees) {
    hc_spec spec = {0};
    hc_spec_set(&spec, HC_PROPERTY_FACING, (uint32_t)(degrees * HC_SPEC_UNIT));
    return spec;
}
static inline int hc_heading_right(int heading) { return (heading + 1) % HC_HEADINGS; }

/* The first of as many things, `period` apart and `size` long, as fit evenly from `low` to `high`. */
static inline int hc_first_in_row(int low, int high, int size, int period) {
    return low + hc_maxi(high - low + 1 - size, 0) % period / 2;
}

#endif
