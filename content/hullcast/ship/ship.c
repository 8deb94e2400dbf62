/* The ship generator's entry: the ship's name, the order of the steps, and the helpers that they share. */
#include "content/hullcast/ship/ship.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const EPITHETS[] = {
    "Ashen",    "Bitter",  "Cold",     "Distant", "Errant",  "Faithful", "Gilded",  "Hollow",
    "Iron",     "Jade",    "Kindly",   "Last",    "Morning", "Northern", "Pale",    "Quiet",
    "Rusted",   "Silent",  "Tireless", "Velvet",  "Winter",  "Amber",    "Broken",  "Crimson",
    "Drifting", "Evening", "Far",      "Grey",    "Honest",  "Lonely",   "Patient", "Stubborn",
};
static const char *const NAMESAKES[] = {
    "Albatross", "Bargain", "Comet",   "Dividend", "Ember",    "Fortune", "Gannet", "Harvest",
    "Heron",     "Juniper", "Kestrel", "Lantern",  "Meridian", "Nomad",   "Orchid", "Pilgrim",
    "Promise",   "Quarry",  "Rook",    "Sparrow",  "Tide",     "Venture", "Wager",  "Zenith",
    "Anvil",     "Compass", "Duchess", "Halcyon",  "Magpie",   "Oracle",  "Tern",   "Vesper",
};

/* What ships draw with, beyond the standard characters. */
static const struct {
    char character;
    const char *definition;
} LEGEND[] = {
    {'/', "nw"},
    {'\\', "ne"},
    {'L', "sw"},
    {'J', "se"},
    {'f', "plant"},
    {'z', "key-blue"},
    {'Z', "door lock=blue"},
    {'q', "key-red"},
    {'Q', "door lock=red"},
    {'*', "lamp-fixture"},
    {'l', "light-switch"},
    {'!', "panel"},
    {'C', "camera"},
    {'G', "sentry duty=reserve"},
    {'H', "hound duty=reserve"},
    {'B', "heavy duty=reserve"},
    {'t', "tap"},
    {'d', "decoy"},
    {'p', "spoof"},
};

static const hc_atmosphere ATMOSPHERE = {
    .fog = HC_RGB(0x060912), .fog_distance = 28, .sky = HC_RGB(0xFFFFFF), .stars = true};

hc_ship_streams hc_ship_streams_of(uint64_t seed) {
    return (hc_ship_streams){hc_random_stream(seed, HC_STREAM_LAYOUT), hc_random_stream(seed, HC_STREAM_LOOT),
                             hc_random_stream(seed, HC_STREAM_ENEMIES),
                             hc_random_stream(seed, HC_STREAM_SECURITY)};
}

static hc_ship_summary random_summary(hc_random *layout) {
    hc_ship_summary summary = {.objective = (hc_objective)hc_random_int(layout, 0, HC_OBJECTIVE_COUNT - 1)};
    const char *epithet = EPITHETS[hc_random_int(layout, 0, HC_COUNT(EPITHETS) - 1)];
    const char *namesake = NAMESAKES[hc_random_int(layout, 0, HC_COUNT(NAMESAKES) - 1)];
    snprintf(summary.name, sizeof summary.name, "%s %s", epithet, namesake);
    return summary;
}

hc_ship_summary hc_ship_summarize(uint64_t seed) {
    hc_random layout = hc_ship_streams_of(seed).layout;
    return random_summary(&layout);
}

void hc_ship_patch(hc_ship *ship, hc_area area, const hc_spec *spec) {
    ship->failed = ship->failed || !hc_blueprint_patch(&ship->blueprint,
                                                       &(hc_patch){.area = area, .spec = *spec}, ship->error);
}

void hc_ship_paint(hc_ship *ship, hc_area area, const char *definition) {
    if (!definition || ship->failed) return;
    hc_spec spec;
    ship->failed = !hc_spec_read(hc_span_of(definition), &spec, ship->error);
    hc_ship_patch(ship, area, &spec);
}

void hc_ship_stow(hc_ship *ship, hc_place place, hc_ship_thing thing, hc_spec spec) {
    ship->kept_clear[place.y][place.x] = true;
    if (ship->grade < thing.grade) return;
    if (thing.difficulty > HC_MIN_DIFFICULTY)
        hc_spec_set(&spec, HC_PROPERTY_DIFFICULTY, (uint32_t)thing.difficulty);
    if (thing.up_to < HC_MAX_DIFFICULTY) hc_spec_set(&spec, HC_PROPERTY_UP_TO, (uint32_t)thing.up_to);
    if (spec.given) hc_ship_patch(ship, hc_area_of(place), &spec);
    hc_ship_put(ship, place, thing.character);
}

const hc_room *hc_ship_random_room(const hc_ship *ship, hc_random *random, uint32_t kinds) {
    const hc_room *choices[HC_SHIP_ROOMS];
    int count = 0;
    for (const hc_room *room = ship->rooms; room < ship->rooms + ship->room_count; room++)
        if (kinds >> room->kind & 1) choices[count++] = room;
    return count ? choices[hc_random_int(random, 0, count - 1)] : ship->goal;
}

const hc_passage *hc_ship_door_of(const hc_ship *ship, const hc_room *room) {
    for (const hc_passage *each = ship->passages; each < ship->passages + ship->passage_count; each++)
        if (each->kind == HC_PASSAGE_DOOR && each->from == room) return each;
    return ship->passages;
}

bool hc_ship_is_by_wall(const hc_ship *ship, hc_place place) {
    for (int heading = 0; heading < HC_HEADINGS; heading++)
        if (strchr("#9", hc_ship_at(ship, hc_place_beside(place, heading)))) return true;
    return false;
}

bool hc_ship_find_spot(const hc_ship *ship, const hc_room *room, hc_random *random, hc_spot_test *suits,
                       const void *context, hc_place *spot) {
    enum { STRIDE = 211 }; /* a prime longer than any side, so it hops about and visits every cell */
    int width = hc_area_width(room->area), cells = width * hc_area_height(room->area);
    for (int tried = 0, i = hc_random_int(random, 0, cells - 1); tried < cells;
         tried++, i = (i + STRIDE) % cells) {
        *spot = hc_place_at(room->area.left + i % width, room->area.top + i / width);
        if (hc_ship_is_free(ship, *spot) && (!suits || suits(ship, *spot, context))) return true;
    }
    return false;
}

static bool can_enter(char character, bool nimble) {
    switch (character) {
    case '#':
    case '9':
    case 'P':
    case 'o':
    case 'f':
    case 'T':
    case 'R': return false;
    case '=':
    case '%': return nimble;
    default: return true;
    }
}

void hc_ship_flood_fill(const hc_ship *ship, hc_place from, bool nimble, hc_ship_steps *steps) {
    hc_place queue[HC_SHIP_WIDTH * HC_SHIP_HEIGHT];
    memset(steps, -1, sizeof *steps);
    steps->to[from.y][from.x] = 0;
    queue[0] = from;
    for (int next = 0, queued = 1; next < queued; next++) {
        hc_place here = queue[next];
        for (int heading = 0; heading < HC_HEADINGS; heading++) {
            hc_place to = hc_place_beside(here, heading);
            if (steps->to[to.y][to.x] >= 0 || !can_enter(ship->cells[to.y][to.x], nimble)) continue;
            steps->to[to.y][to.x] = (int16_t)(steps->to[here.y][here.x] + 1);
            queue[queued++] = to;
        }
    }
}

static bool draw_grid(hc_ship *ship) {
    for (int i = 0; i < HC_COUNT(LEGEND); i++) {
        hc_symbol symbol = {.character = (uint32_t)LEGEND[i].character, .defined = true};
        if (!hc_spec_read(hc_span_of(LEGEND[i].definition), &symbol.spec, ship->error) ||
            hc_blueprint_add(&ship->blueprint, &symbol, ship->error) < 0)
            return false;
    }
    return hc_blueprint_draw(&ship->blueprint, ship->width, ship->height, (const char *)ship->cells,
                             HC_SHIP_WIDTH, ship->error);
}

void hc_ship_lay_out(hc_ship *ship, hc_ship_streams streams, int grade, hc_error *error) {
    hc_ship_summary summary = random_summary(&streams.layout);
    *ship = (hc_ship){.streams = streams,
                      .objective = summary.objective,
                      .grade = grade,
                      .blueprint.atmosphere = ATMOSPHERE,
                      .error = error};
    memcpy(ship->blueprint.title, summary.name, sizeof summary.name);
    hc_ship_lay_hull(ship);
    hc_ship_plan_mission(ship);
    hc_ship_cut_passages(ship);
    hc_ship_decorate(ship);
    hc_ship_place_goal(ship);
    hc_ship_furnish(ship);
    hc_ship_finish_mission(ship);
    hc_ship_fit_lights(ship);
    hc_ship_install_security(ship);
    hc_ship_place_guards(ship);
    hc_ship_place_loot(ship);
    hc_ship_write_kinds(ship);
    ship->failed = ship->failed || !draw_grid(ship);
}

hc_level *hc_ship_generate(hc_ship_streams streams, int grade, hc_error *error) {
    hc_ship *ship = hc_allocate(1, sizeof *ship, error);
    if (!ship) return NULL;
    hc_ship_lay_out(ship, streams, grade, error);
    hc_level *level = NULL;
    if (ship->failed) hc_blueprint_release(&ship->blueprint);
    else level = hc_level_build(&ship->blueprint, error);
    free(ship);
    return level;
}
