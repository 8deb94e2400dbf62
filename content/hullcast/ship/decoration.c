/* What a ship looks like: walls, floors, windows, lamps and signs. */
#include "content/hullcast/ship/ship.h"

enum { WINDOWED_CUT = 3 /* a corner cut this deep is part of the hull's slope */ };

static const char *const DOOR_LOOKS[HC_KEY_COUNT] = {
    [HC_KEY_NONE] = "wall=door height=1 light=#7c84a0",
    [HC_KEY_GOLD] = "wall=door-gold height=1 lamp=#c09838 reach=2",
    [HC_KEY_RED] = "wall=door-red height=1 lamp=#c04838 reach=2",
    [HC_KEY_BLUE] = "wall=door-blue height=1 lamp=#3878d0 reach=2",
};

static void paint_room(hc_ship *ship, const hc_room *room) {
    const hc_room_style *style = &HC_ROOM_STYLES[room->kind];
    hc_area area = room->area, outer = hc_area_grown(area, 1, 1);
    hc_place middle = hc_area_middle(area);
    if (style->ends) {
        hc_ship_paint(ship, outer, style->ends);
        outer = hc_area_is_wide(area) ? hc_area_grown(area, 0, 1) : hc_area_grown(area, 1, 0);
    }
    hc_ship_paint(ship, outer, style->walls);
    hc_ship_paint(ship, area, style->inside);
    hc_ship_paint(ship,
                  hc_area_is_wide(area) ? (hc_area){area.left, middle.y, area.right, middle.y}
                                        : (hc_area){middle.x, area.top, middle.x, area.bottom},
                  style->runner);
}

/* Lamps hang down the length of a room, in two rows if it is broad. On a derelict some are out. */
static void hang_lamps(hc_ship *ship, const hc_room *room) {
    enum { BROAD = 9 };
    const hc_room_style *style = &HC_ROOM_STYLES[room->kind];
    hc_area area = room->area;
    hc_place middle = hc_area_middle(area);
    bool wide = hc_area_is_wide(area);
    int low = wide ? area.left : area.top, high = wide ? area.right : area.bottom;
    int breadth = hc_mini(hc_area_width(area), hc_area_height(area)),
        aside = breadth >= BROAD ? breadth / 3 : 0;
    for (int at = hc_first_in_row(low + 1, high - 1, 1, style->lamp_spacing); at < high;
         at += style->lamp_spacing) {
        hc_ship_paint(ship,
                      wide ? (hc_area){at, area.top - 1, at, area.bottom + 1}
                           : (hc_area){area.left - 1, at, area.right + 1, at},
                      style->rib);
        if (hc_room_is_corridor(room) && hc_ship_chance(ship, 1, 8)) continue;
        for (int offset = -aside; offset <= aside; offset += hc_maxi(2 * aside, 1)) {
            hc_place place = wide ? hc_place_at(at, middle.y + offset) : hc_place_at(middle.x + offset, at);
            if (hc_ship_at(ship, place) != '#') hc_ship_paint(ship, hc_area_of(place), style->lamp);
        }
    }
}

/* Whether a wall has a room's floor on one side, and on the other nothing out to the edge of the grid. */
static bool fits_window(const hc_ship *ship, hc_place wall, int outward) {
    if (hc_ship_at(ship, hc_place_beside(wall, hc_heading_back(outward))) != '.') return false;
    for (hc_place place = wall;
         place.x >= 0 && place.y >= 0 && place.x < ship->width && place.y < ship->height;
         place = hc_place_beside(place, outward))
        if (hc_ship_at(ship, place) != '#') return false;
    return true;
}

static void add_side_windows(hc_ship *ship, const hc_room *room, int outward) {
    int run = HC_ROOM_STYLES[room->kind].window_run;
    hc_area area = room->area;
    int y = outward == HC_NORTH ? area.top - 1 : area.bottom + 1;
    for (int left = hc_first_in_row(area.left + 1, area.right - 1, run, run + 1); left < area.right;
         left += run + 1) {
        int first = left, end = hc_mini(left + run, area.right);
        while (first < end && !fits_window(ship, hc_place_at(first, y), outward)) first++;
        int x = first;
        for (; x < end && fits_window(ship, hc_place_at(x, y), outward); x++) ship->cells[y][x] = '9';
        if (x > first) hc_ship_paint(ship, (hc_area){first, y, x - 1, y}, "wall=window");
    }
}

static void add_corner_windows(hc_ship *ship, const hc_room *room, int corner) {
    hc_area area = room->area;
    int reach = room->cuts[corner] - 1;
    if (corner % 2) area.left = area.right - reach;
    else area.right = area.left + reach;
    if (corner / 2) area.top = area.bottom - reach;
    else area.bottom = area.top + reach;
    hc_ship_paint(ship, area, "wall=window");
}

static void add_windows(hc_ship *ship, const hc_room *room) {
    if (!HC_ROOM_STYLES[room->kind].window_run) return;
    add_side_windows(ship, room, HC_NORTH);
    add_side_windows(ship, room, HC_SOUTH);
    for (int corner = 0; corner < HC_COUNT(room->cuts); corner++)
        if (room->cuts[corner] >= WINDOWED_CUT) add_corner_windows(ship, room, corner);
    if (room->kind != HC_ROOM_BRIDGE) return;
    hc_place tip = hc_place_at(room->area.right + 1, ship->keel);
    hc_ship_put(ship, tip, '9');
    hc_ship_paint(ship, hc_area_of(tip), "wall=window");
}

/* The cells of a passage from `first` to `last`, with the wall on each side. */
static hc_area lining(const hc_passage *passage, int first, int last) {
    int right = hc_heading_right(passage->heading);
    return hc_area_between(hc_place_ahead(hc_place_ahead(passage->mouth, passage->heading, first), right, 1),
                           hc_place_ahead(hc_place_ahead(passage->mouth, passage->heading, last), right, -1));
}

static void decorate_vent(hc_ship *ship, const hc_passage *vent) {
    hc_place far_end = hc_place_ahead(vent->mouth, vent->heading, vent->length - 1);
    hc_ship_paint(ship, lining(vent, 1, vent->length - 2), "wall=duct");
    hc_ship_paint(ship, hc_area_between(vent->mouth, far_end),
                  "wall=grille height=1 floor=duct ceiling=duct light=#2c3844");
    hc_ship_paint(ship, hc_area_of(hc_place_ahead(vent->mouth, vent->heading, vent->length / 2)),
                  "lamp=#907040 reach=1.5");
}

static void decorate_door(hc_ship *ship, const hc_passage *door) {
    hc_place alcove = hc_place_beside(door->mouth, door->heading);
    hc_ship_paint(ship, hc_area_between(door->mouth, alcove), "floor=tread ceiling=ducts light=#485270");
    hc_ship_paint(ship, hc_area_of(door->mouth), DOOR_LOOKS[door->from->lock]);
    if (!hc_room_is_corridor(door->to)) return;
    hc_ship_paint(ship, hc_area_of(hc_place_beside(alcove, hc_heading_right(door->heading))),
                  HC_ROOM_STYLES[door->from->kind].sign);
}

static void decorate_passage(hc_ship *ship, const hc_passage *passage) {
    if (passage->kind == HC_PASSAGE_VENT) decorate_vent(ship, passage);
    else if (passage->kind == HC_PASSAGE_DOOR) decorate_door(ship, passage);
    else hc_ship_paint(ship, hc_area_of(passage->mouth), "wall=panel#c8a888 height=1"); /* a patch of rust */
}

static void fit_hatch(hc_ship *ship, const hc_room *room) {
    hc_area area = room->area;
    hc_place hatch = hc_place_at(area.left + 1, area.top < ship->keel ? area.top - 1 : area.bottom + 1);
    hc_ship_paint(ship, hc_area_of(hatch),
                  room == ship->airlock ? "wall=hatch lamp=#50e890 reach=2" : "wall=window");
}

void hc_ship_decorate(hc_ship *ship) {
    const hc_room *end = ship->rooms + ship->room_count;
    for (hc_room_kind kind = 0; kind < HC_ROOM_KINDS; kind++)
        for (const hc_room *room = ship->rooms; room < end; room++)
            if (room->kind == kind) paint_room(ship, room);
    for (const hc_room *room = ship->rooms; room < end; room++) {
        hang_lamps(ship, room);
        add_windows(ship, room);
        if (room->kind == HC_ROOM_AIRLOCK || room->kind == HC_ROOM_POD) fit_hatch(ship, room);
    }
    for (int i = 0; i < ship->passage_count; i++) decorate_passage(ship, &ship->passages[i]);
    hc_ship_paint(ship, hc_area_of(ship->exit), "floor=pad");
}
