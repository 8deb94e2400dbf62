#include "agents/pilot/navigation/navigator.h"

#include <stdlib.h>

#include "agents/pilot/navigation/destinations.h"
#include "agents/pilot/navigation/path_follow.h"
#include "base/error.h"

enum { BALKS = 8, CELLS_A_PLAN = 8000 /* flooded, on average */, MOST_KEYS = 32 };

/* Seconds. */
static const float PRESS_GAP = 0.2f, BALK_LIFE = 8, DIJKSTRA_LIFE = 0.3f, PICKUP_PATIENCE = 1.5f;

struct hc_navigator {
    const hc_pilot_game *game;
    hc_ground ground;  /* its survey is that of the call under way */
    hc_survey planned; /* the last plan's, whose pointers last until the pilot's next step */
    hc_dijkstra dijkstra;
    hc_destinations destinations;
    hc_path_follow path_follow;
    float seconds, flooded_at;
    int dijkstra_debt;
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
    hc_arena arena = hc_arena_of(block, sizeof(double));
    hc_ground *ground = &navigator->ground;
    ground->notes = hc_arena_take(&arena, terrain->width * terrain->height, sizeof *ground->notes);
    ground->first_gate = hc_arena_take(&arena, hc_maxi(terrain->sector_count, 1), sizeof *ground->first_gate);
    ground->next_gate = hc_arena_take(&arena, terrain->gate_count, sizeof *ground->next_gate);
    hc_dijkstra_carve(&navigator->dijkstra, terrain, &arena);
    return hc_arena_size(&arena);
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
    navigator->path_follow.rest_ticks = hc_maxi(hc_round(PRESS_GAP * game->ticks_per_second), 2);
    for (int i = 0; i < hc_maxi(terrain->sector_count, 1); i++) ground->first_gate[i] = HC_NO_GATE;
    for (int i = terrain->gate_count - 1; i >= 0; i--) {
        ground->next_gate[i] = ground->first_gate[terrain->gates[i].sector];
        ground->first_gate[terrain->gates[i].sector] = i;
    }
    for (int i = 0; i < terrain->teleporter_count; i++)
        ground->notes[hc_ground_cell(ground, terrain->teleporters[i].from)] |= HC_NOTED_TELEPORTER;
    hc_dijkstra_link(&navigator->dijkstra, ground);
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
    hc_dijkstra *dijkstra = &navigator->dijkstra;
    int cell = hc_ground_cell(&navigator->ground, facts->position);
    bool urgent = dijkstra->count == 0 || dijkstra->keys != facts->keys ||
                  hc_distance(facts->position, navigator->position) > navigator->game->pace / 2;
    navigator->position = facts->position;
    int fineness =
        hc_maxi((int)(2 * navigator->game->walker.radius / navigator->ground.terrain->cell_size), 1);
    navigator->dijkstra_debt = hc_maxi(navigator->dijkstra_debt - CELLS_A_PLAN * fineness, 0);
    if (!urgent && (navigator->dijkstra_debt || (cell == dijkstra->order[0] &&
                                                 navigator->seconds < navigator->flooded_at + DIJKSTRA_LIFE)))
        return;
    hc_dijkstra_spread(dijkstra, &navigator->ground, cell, facts->keys);
    navigator->dijkstra_debt = dijkstra->count;
    navigator->flooded_at = navigator->seconds;
}

static void count_progress(hc_navigator *navigator) {
    const hc_offer *way = &navigator->destinations.offers[HC_TRIP_WAY_ON];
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
    hc_destinations_choose(&navigator->destinations,
                           &(hc_outlook){&navigator->ground, &navigator->dijkstra, facts, needs, game->pace});
    count_progress(navigator);
    return navigator->destinations.offers;
}

void hc_navigator_stop(hc_navigator *navigator) {
    navigator->path_follow.count = navigator->path_follow.aim = 0;
    navigator->trip = HC_TRIP_COUNT;
}

void hc_navigator_take(hc_navigator *navigator, hc_trip trip) {
    const hc_destinations *destinations = &navigator->destinations;
    hc_navigator_stop(navigator);
    if (!destinations->offers[trip].lead.known) return;
    navigator->trip = trip;
    hc_path_follow_set(&navigator->path_follow, &navigator->dijkstra, &navigator->ground,
                       destinations->goals[trip], &destinations->spots[trip]);
}

float hc_navigator_go_to(hc_navigator *navigator, hc_vec2 point) {
    const hc_dijkstra *dijkstra = &navigator->dijkstra;
    const hc_ground *ground = &navigator->ground;
    int goal = hc_ground_cell(ground, point);
    bool is_open = hc_dijkstra_has(dijkstra, goal) && dijkstra->cells[goal].stage == 0;
    float least = INFINITY;
    for (int i = 0; !is_open && i < dijkstra->count && dijkstra->cells[dijkstra->order[i]].stage == 0; i++) {
        int cell = dijkstra->order[i];
        float miss = hc_distance(hc_ground_point(ground, cell), point) / ground->terrain->cell_size +
                     dijkstra->cells[cell].cost / 16;
        if (miss >= least) continue;
        least = miss;
        goal = cell;
    }
    hc_navigator_stop(navigator);
    hc_path_follow_set(&navigator->path_follow, dijkstra, ground, goal,
                       &(hc_spot){.position = hc_ground_point(ground, goal)});
    return dijkstra->cells[goal].cost * ground->terrain->cell_size;
}

hc_steering hc_navigator_steer(hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_ground ground = ground_now(navigator, facts);
    hc_steering steering = hc_path_follow_steer(&navigator->path_follow, &ground, facts);
    bool is_fetching = navigator->trip == HC_TRIP_MEDKIT || navigator->trip == HC_TRIP_SUPPLY;
    navigator->idle_ticks = is_fetching && steering.arrived ? navigator->idle_ticks + 1 : 0;
    if (navigator->idle_ticks == hc_round(PICKUP_PATIENCE * navigator->game->ticks_per_second))
        hc_destinations_shun(&navigator->destinations, navigator->path_follow.spot.position);
    return steering;
}

void hc_navigator_balk(hc_navigator *navigator) {
    const hc_path_follow *path_follow = &navigator->path_follow;
    if (path_follow->at + 1 >= path_follow->count) return;
    int index = navigator->balk_count++ % BALKS;
    lift_balk(navigator, index);
    navigator->balks[index].cell = path_follow->cells[path_follow->at + 1];
    navigator->balks[index].until = navigator->seconds + BALK_LIFE;
    navigator->ground.notes[navigator->balks[index].cell] |= HC_NOTED_BALK;
}

const hc_vec2 *hc_navigator_route(const hc_navigator *navigator, int *count) {
    *count = navigator->path_follow.count - navigator->path_follow.aim;
    return navigator->path_follow.points + navigator->path_follow.aim;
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
