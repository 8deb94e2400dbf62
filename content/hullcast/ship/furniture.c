/* Furniture. A piece goes in only if the floor round it stays in one stretch, so every floor cell can still
 * be walked to, and nothing has to be checked afterwards. */
#include <string.h>

#include "content/hullcast/ship/ship.h"

bool hc_ship_is_floor(const hc_ship *ship, hc_place place) {
    return !strchr("#9=ofTRP%/\\LJ", hc_ship_at(ship, place));
}

/* How many separate stretches of floor lie in the ring round an area. All floor counts as none. */
static int stretches_round(const hc_ship *ship, hc_area area) {
    hc_place place = hc_place_at(area.left - 1, area.top - 1);
    bool was_open = hc_ship_is_floor(ship, place);
    int count = 0;
    for (int heading = 0; heading < HC_HEADINGS; heading++) {
        int side = hc_heading_x(heading) ? hc_area_width(area) : hc_area_height(area);
        for (int step = 0; step <= side; step++) {
            place = hc_place_beside(place, heading);
            bool open = hc_ship_is_floor(ship, place);
            count += open && !was_open;
            was_open = open;
        }
    }
    return count;
}

bool hc_ship_obstruct(hc_ship *ship, hc_area area, char character) {
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (!hc_ship_is_free(ship, hc_place_at(x, y))) return false;
    if (stretches_round(ship, area) > 1) return false;
    for (int y = area.top; y <= area.bottom; y++)
        memset(&ship->cells[y][area.left], character, (size_t)hc_area_width(area));
    return true;
}

/* A room turned so that its length lies along x. */
typedef struct furniture_layout {
    hc_ship *ship;
    const hc_room *room;
    const hc_furniture *piece;
    hc_area area;
    bool turned;
} furniture_layout;

static hc_area turn(hc_area area) { return (hc_area){area.top, area.left, area.bottom, area.right}; }

static void cut_corners(hc_ship *ship, hc_area area) {
    ship->cells[area.top][area.left] = 'J';
    ship->cells[area.top][area.right] = 'L';
    ship->cells[area.bottom][area.left] = '\\';
    ship->cells[area.bottom][area.right] = '/';
}

static void fit(const furniture_layout *f, int x, int y) {
    hc_area area = {x, y, x + f->piece->along - 1, y + f->piece->across - 1};
    if (f->turned) area = turn(area);
    if (!hc_ship_obstruct(f->ship, area, f->piece->character)) return;
    if (f->piece->arrangement == HC_ARRANGE_DRUM) cut_corners(f->ship, area);
    int looks = 0;
    while (looks < HC_FURNITURE_LOOKS && f->piece->looks[looks]) looks++;
    if (looks)
        hc_ship_paint(f->ship, area, f->piece->looks[hc_random_int(&f->ship->streams.layout, 0, looks - 1)]);
}

/* One piece in `missing` is left out. */
static void fit_row(const furniture_layout *f, int y, int missing) {
    int size = f->piece->along, period = size + f->piece->gap, last = f->area.right - 1;
    for (int x = hc_first_in_row(f->area.left + 1, last, size, period); x + size - 1 <= last; x += period)
        if (!hc_ship_chance(f->ship, 1, missing)) fit(f, x, y);
}

static void fit_rows(const furniture_layout *f) {
    enum { AISLE = 2 };
    int size = f->piece->across, last = f->area.bottom - 1;
    for (int y = hc_first_in_row(f->area.top + 1, last, size, size + AISLE); y + size - 1 <= last;
         y += size + AISLE)
        fit_row(f, y, 10);
}

static void fit_sides(const furniture_layout *f) {
    int missing = hc_room_is_corridor(f->room) ? 2 : 12;
    fit_row(f, f->area.top, missing);
    fit_row(f, f->area.bottom - f->piece->across + 1, missing);
}

static void fit_center(const furniture_layout *f) {
    hc_place middle = hc_area_middle(f->area);
    fit(f, middle.x - f->piece->along / 2, middle.y - f->piece->across / 2);
}

static void fit_bow(furniture_layout f) {
    f.turned = false;
    int x = f.room->area.left + 2;
    fit(&f, x, f.ship->keel - f.piece->across);
    fit(&f, x, f.ship->keel + 1);
}

static bool is_by_wall(const hc_ship *ship, hc_place place, const void *unused) {
    (void)unused;
    return hc_ship_is_by_wall(ship, place);
}

static void scatter(furniture_layout f) {
    f.turned = false;
    hc_place spot;
    for (int left = hc_area_width(f.area) * hc_area_height(f.area) / f.piece->gap; left > 0; left--)
        if (hc_ship_find_spot(f.ship, f.room, &f.ship->streams.layout, is_by_wall, NULL, &spot))
            fit(&f, spot.x, spot.y);
}

static void furnish_room(hc_ship *ship, const hc_room *room) {
    bool turned = !hc_area_is_wide(room->area);
    for (int i = 0; i < HC_ROOM_FURNITURE; i++) {
        furniture_layout f = {ship, room, &HC_ROOM_STYLES[room->kind].furniture[i],
                              turned ? turn(room->area) : room->area, turned};
        switch (f.piece->arrangement) {
        case HC_ARRANGE_NONE: return;
        case HC_ARRANGE_CENTER:
        case HC_ARRANGE_DRUM: fit_center(&f); break;
        case HC_ARRANGE_ROWS: fit_rows(&f); break;
        case HC_ARRANGE_SIDES: fit_sides(&f); break;
        case HC_ARRANGE_BOW: fit_bow(f); break;
        case HC_ARRANGE_SCATTER: scatter(f); break;
        }
    }
}

void hc_ship_furnish(hc_ship *ship) {
    for (int i = 0; i < ship->room_count; i++) furnish_room(ship, &ship->rooms[i]);
}
