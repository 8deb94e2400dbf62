#include "pilot/navigator.h"

#include <stdlib.h>

#include "base/error.h"
#include "pilot/course.h"
#include "pilot/trips.h"

enum { BALKS = 8, CELLS_A_PLAN = 8000 /* flooded, on average */, MOST_KEYS = 32 };

/* Seconds. */
static const float PRESS_GAP = 0.2f, BALK_LIFE = 8, FLOOD_LIFE = 0.3f, PICKUP_PATIENCE = 1.5f;

struct hc_navigator {
    const hc_pilot_game *game;
    hc_ground ground;  /* its survey is that of the call under way */
    hc_survey planned; /* the last plan's, whose pointers last until the pilot's next step */
    hc_flood flood;
    hc_trips trips;
    hc_course course;
    float seconds, flooded_at;
    int flood_debt;
    hc_vec2 position;
    hc_trip trip;   /* being taken, or HC_TRIP_COUNT */
    int idle_ticks; /* at its end */
    struct {
        int cell;
        float until;
    } balks[BALKS];
    int balk_count;
    hc_vec2 sought;
    float nearest, progress;
};

static bool check_terrain(const hc_terrain *terrain, hc_error *error) {
    if (terrain->width < 1 || terrain->height < 1 || !(terrain->cell_size > 0) || !terrain->cells)
        return hc_fail(error, HC_ERROR_ARGUMENT, "a terrain needs cells, and a size for them");
    if (terrain->width > HC_MAX_TERRAIN_CELLS / terrain->height)
        return hc_fail(error, HC_ERROR_LIMIT, "a terrain has at most %d cells", HC_MAX_TERRAIN_CELLS);
    for (int i = 0; i < terrain->width * terrain->height; i++)
        if (terrain->cells[i].sector >= hc_maxi(terrain->sector_count, 1))
            return hc_fail(error, HC_ERROR_ARGUMENT, "cell %d is in a sector that the terrain lacks", i);
    for (int i = 0; i < terrain->gate_count; i++) {
        const hc_gate *gate = &terrain->gates[i];
        if (gate->sector < 1 || gate->sector >= terrain->sector_count || (unsigned)gate->key >= MOST_KEYS)
            return hc_fail(error, HC_ERROR_ARGUMENT, "gate %d has a sector or a key that is out of range", i);
    }
    return true;
}

static size_t carve(hc_navigator *navigator, const hc_terrain *terrain, void *block) {
    hc_carver carver = hc_carver_of(block, sizeof(double));
    hc_ground *ground = &navigator->ground;
    ground->notes = hc_carve(&carver, terrain->width * terrain->height, sizeof *ground->notes);
    ground->first_gate = hc_carve(&carver, hc_maxi(terrain->sector_count, 1), sizeof *ground->first_gate);
    ground->next_gate = hc_carve(&carver, terrain->gate_count, sizeof *ground->next_gate);
    hc_flood_carve(&navigator->flood, terrain, &carver);
    return hc_carver_size(&carver);
}

hc_navigator *hc_navigator_create(const hc_pilot_game *game, const hc_terrain *terrain, hc_error *error) {
    if (!check_terrain(terrain, error)) return NULL;
    hc_navigator *navigator =
        hc_allocate(1, sizeof *navigator + carve(&(hc_navigator){0}, terrain, NULL), error);
    if (!navigator) return NULL;
    hc_ground *ground = &navigator->ground;
    *ground = (hc_ground){.terrain = terrain, .walker = game->walker, .survey = &navigator->planned};
    carve(navigator, terrain, navigator + 1);
    navigator->game = game;
    navigator->trip = HC_TRIP_COUNT;
    navigator->course.rest_ticks = hc_maxi(hc_round(PRESS_GAP * game->ticks_per_second), 2);
    for (int i = 0; i < hc_maxi(terrain->sector_count, 1); i++) ground->first_gate[i] = HC_NO_GATE;
    for (int i = terrain->gate_count - 1; i >= 0; i--) {
        ground->next_gate[i] = ground->first_gate[terrain->gates[i].sector];
        ground->first_gate[terrain->gates[i].sector] = i;
    }
    for (int i = 0; i < terrain->teleporter_count; i++)
        ground->notes[hc_ground_cell(ground, terrain->teleporters[i].from)] |= HC_NOTED_TELEPORTER;
    hc_flood_link(&navigator->flood, ground);
    return navigator;
}

void hc_navigator_destroy(hc_navigator *navigator) { free(navigator); }

static hc_ground ground_now(const hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_ground ground = navigator->ground;
    ground.survey = &facts->survey;
    return ground;
}

/* A large terrain is flooded less often, so that the work stays the same. */
static void refresh(hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_flood *flood = &navigator->flood;
    int cell = hc_ground_cell(&navigator->ground, facts->position);
    bool urgent = flood->count == 0 || flood->keys != facts->keys ||
                  hc_distance(facts->position, navigator->position) > navigator->game->pace / 2;
    navigator->position = facts->position;
    int fineness =
        hc_maxi((int)(2 * navigator->game->walker.radius / navigator->ground.terrain->cell_size), 1);
    navigator->flood_debt = hc_maxi(navigator->flood_debt - CELLS_A_PLAN * fineness, 0);
    if (!urgent && (navigator->flood_debt ||
                    (cell == flood->order[0] && navigator->seconds < navigator->flooded_at + FLOOD_LIFE)))
        return;
    hc_flood_spread(flood, &navigator->ground, cell, facts->keys);
    navigator->flood_debt = flood->count;
    navigator->flooded_at = navigator->seconds;
}

static void count_progress(hc_navigator *navigator) {
    const hc_offer *way = &navigator->trips.offers[HC_TRIP_WAY_ON];
    if (!way->lead.known) return;
    if (hc_distance(way->place, navigator->sought) > 0) navigator->nearest = way->lead.distance;
    navigator->sought = way->place;
    navigator->progress += hc_maxf(navigator->nearest - way->lead.distance, 0) / navigator->game->pace;
    navigator->nearest = hc_minf(navigator->nearest, way->lead.distance);
}

static void lift_balk(hc_navigator *navigator, int index) {
    navigator->ground.notes[navigator->balks[index].cell] &= (uint8_t)~HC_NOTED_BALK;
    navigator->balks[index].until = 0;
}

const hc_offer *hc_navigator_plan(hc_navigator *navigator, const hc_pilot_facts *facts,
                                  const hc_needs *needs) {
    const hc_pilot_game *game = navigator->game;
    navigator->seconds += (float)game->ticks_per_decision / game->ticks_per_second;
    navigator->planned = facts->survey;
    for (int i = 0; i < BALKS; i++)
        if (navigator->balks[i].until > 0 && navigator->balks[i].until < navigator->seconds)
            lift_balk(navigator, i);
    refresh(navigator, facts);
    hc_trips_choose(&navigator->trips,
                    &(hc_outlook){&navigator->ground, &navigator->flood, facts, needs, game->pace});
    count_progress(navigator);
    return navigator->trips.offers;
}

void hc_navigator_stop(hc_navigator *navigator) {
    navigator->course.count = navigator->course.aim = 0;
    navigator->trip = HC_TRIP_COUNT;
}

void hc_navigator_take(hc_navigator *navigator, hc_trip trip) {
    const hc_trips *trips = &navigator->trips;
    hc_navigator_stop(navigator);
    if (!trips->offers[trip].lead.known) return;
    navigator->trip = trip;
    hc_course_set(&navigator->course, &navigator->flood, &navigator->ground, trips->goals[trip],
                  &trips->spots[trip]);
}

float hc_navigator_go_to(hc_navigator *navigator, hc_vec2 point) {
    const hc_flood *flood = &navigator->flood;
    const hc_ground *ground = &navigator->ground;
    int goal = hc_ground_cell(ground, point);
    bool is_open = hc_flood_has(flood, goal) && flood->cells[goal].stage == 0;
    float least = INFINITY;
    for (int i = 0; !is_open && i < flood->count && flood->cells[flood->order[i]].stage == 0; i++) {
        int cell = flood->order[i];
        float miss = hc_distance(hc_ground_point(ground, cell), point) / ground->terrain->cell_size +
                     flood->cells[cell].cost / 16;
        if (miss >= least) continue;
        least = miss;
        goal = cell;
    }
    hc_navigator_stop(navigator);
    hc_course_set(&navigator->course, flood, ground, goal,
                  &(hc_spot){.position = hc_ground_point(ground, goal)});
    return flood->cells[goal].cost * ground->terrain->cell_size;
}

hc_steering hc_navigator_steer(hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_ground ground = ground_now(navigator, facts);
    hc_steering steering = hc_course_steer(&navigator->course, &ground, facts);
    bool is_fetching = navigator->trip == HC_TRIP_MEDKIT || navigator->trip == HC_TRIP_SUPPLY;
    navigator->idle_ticks = is_fetching && steering.arrived ? navigator->idle_ticks + 1 : 0;
    if (navigator->idle_ticks == hc_round(PICKUP_PATIENCE * navigator->game->ticks_per_second))
        hc_trips_shun(&navigator->trips, navigator->course.spot.position);
    return steering;
}

void hc_navigator_balk(hc_navigator *navigator) {
    const hc_course *course = &navigator->course;
    if (course->at + 1 >= course->count) return;
    int index = navigator->balk_count++ % BALKS;
    lift_balk(navigator, index);
    navigator->balks[index].cell = course->cells[course->at + 1];
    navigator->balks[index].until = navigator->seconds + BALK_LIFE;
    navigator->ground.notes[navigator->balks[index].cell] |= HC_NOTED_BALK;
}

const hc_vec2 *hc_navigator_route(const hc_navigator *navigator, int *count) {
    *count = navigator->course.count - navigator->course.aim;
    return navigator->course.points + navigator->course.aim;
}

float hc_navigator_progress(const hc_navigator *navigator) { return navigator->progress; }

float hc_navigator_room(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 way, float most) {
    hc_ground ground = ground_now(navigator, facts);
    float reach = most + ground.terrain->clearance;
    float share = hc_ground_walk(&ground, facts->position, hc_along(facts->position, way, reach));
    return share == 1 ? most : hc_maxf(share * reach - ground.terrain->clearance, 0);
}

bool hc_navigator_sees(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 from, hc_vec2 to) {
    hc_ground ground = ground_now(navigator, facts);
    return hc_ground_look(&ground, from, to, 0) == 1;
}
