/* Where a guard or a camera can stand to watch something. */
#include <string.h>

#include "content/hullcast/ship/ship.h"

enum { NEAREST_VIEW = 2, FURTHEST_VIEW = 5 }; /* cells */

static bool is_in_view(const hc_ship *ship, hc_place from, hc_place to) {
    enum { SAMPLES = 4 * FURTHEST_VIEW };
    for (int i = 1; i < SAMPLES; i++) {
        hc_place place = {(int16_t)((from.x * (SAMPLES - i) + to.x * i + SAMPLES / 2) / SAMPLES),
                          (int16_t)((from.y * (SAMPLES - i) + to.y * i + SAMPLES / 2) / SAMPLES)};
        if (strchr("#9P%DKQZ/\\LJ", hc_ship_at(ship, place))) return false;
    }
    return true;
}

int hc_degrees_towards(hc_place from, hc_place to) {
    static const int DEGREES[3][3] = {{225, 270, 315}, {180, 0, 0}, {135, 90, 45}};
    int across = to.x - from.x, down = to.y - from.y;
    int column = 5 * abs(across) < 2 * abs(down) ? 1 : across < 0 ? 0 : 2;
    return DEGREES[5 * abs(down) < 2 * abs(across) ? 1 : down < 0 ? 0 : 2][column];
}

static bool faces_a_way_in(const hc_ship *ship, const hc_room *room, hc_place place, int across, int down) {
    for (const hc_passage *way = ship->passages; way < ship->passages + ship->passage_count; way++) {
        hc_place end = hc_place_ahead(way->mouth, way->heading, way->from == room ? 0 : way->length - 1);
        if ((way->from == room || way->to == room) && way->kind != HC_PASSAGE_PUSHWALL &&
            (end.x - place.x) * across + (end.y - place.y) * down > 0)
            return true;
    }
    return false;
}

bool hc_ship_overlooks(const hc_ship *ship, const hc_room *room, hc_place place, hc_place target) {
    int across = target.x - place.x, down = target.y - place.y, squared = across * across + down * down;
    return squared >= NEAREST_VIEW * NEAREST_VIEW && squared <= FURTHEST_VIEW * FURTHEST_VIEW &&
           (hc_room_is_corridor(room) || !faces_a_way_in(ship, room, place, across, down)) &&
           is_in_view(ship, place, target);
}
