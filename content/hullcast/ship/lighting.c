/* Lamp fixtures and light switches. They draw no random numbers. */
#include "content/hullcast/ship/ship.h"

static bool is_bare(const hc_ship *ship, hc_place place) { return hc_ship_at(ship, place) == '.'; }

/* Each lamp in a ceiling hangs as a fixture, unless another thing has its cell. */
static void fit_fixtures(hc_ship *ship) {
    for (int i = 0, count = ship->blueprint.patch_count; i < count && !ship->failed; i++) {
        const hc_patch *patch = &ship->blueprint.patches[i];
        hc_place place = hc_place_at(patch->area.left, patch->area.top);
        hc_surface ceiling = hc_spec_get(&patch->spec, HC_PROPERTY_CEILING, 0);
        if (HC_SURFACE_MATERIAL(ceiling) != HC_MATERIAL_LAMP) continue;
        if (is_bare(ship, place)) hc_ship_put(ship, place, '*');
        else if (hc_ship_at(ship, place) == '=') hc_ship_paint(ship, hc_area_of(place), "lamp-fixture");
    }
}

/* On the wall beside a door, inside the room. `outward` is the way from there to the door. */
static void fit_switch(hc_ship *ship, const hc_room *room, hc_place inside, int outward) {
    static const int ASIDE[] = {1, -1, 2, -2};
    if (!hc_room_is_major(room) || room->kind == HC_ROOM_OPEN_CARGO) return;
    for (int i = 0; i < HC_COUNT(ASIDE); i++) {
        hc_place place = hc_place_ahead(inside, hc_heading_right(outward), ASIDE[i]);
        if (!is_bare(ship, place) || hc_ship_at(ship, hc_place_beside(place, outward)) != '#') continue;
        hc_spec spec = hc_spec_facing(90 * hc_heading_back(outward));
        hc_ship_put(ship, place, 'l');
        hc_ship_patch(ship, hc_area_of(place), &spec);
        return;
    }
}

void hc_ship_fit_lights(hc_ship *ship) {
    fit_fixtures(ship);
    for (const hc_passage *door = ship->passages; door < ship->passages + ship->passage_count; door++) {
        if (door->kind != HC_PASSAGE_DOOR) continue;
        int back = hc_heading_back(door->heading);
        fit_switch(ship, door->from, hc_place_beside(door->mouth, back), door->heading);
        fit_switch(ship, door->to, hc_place_ahead(door->mouth, door->heading, door->length), back);
    }
}
