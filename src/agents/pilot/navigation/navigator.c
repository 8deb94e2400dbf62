/* Owns the navigation grid, and schedules the search, the choice of destinations and path following. */
#include "agents/pilot/navigation/navigator.h"

#include <stdlib.h>

#include "agents/pilot/navigation/destinations.h"
#include "agents/pilot/navigation/path_follow.h"
#include "base/assert.h"
#include "base/error.h"
#include "base/random.h"

enum { MAX_AVOIDED = 8, MAX_KEYS = 32 };
enum { CELLS_PER_PLAN = 8000 }; /* the search's average budget */

/* Seconds. */
static const float PRESS_GAP = 0.2f, AVOID_SECONDS = 8, SEARCH_LIFETIME = 0.3f, PICKUP_TIMEOUT = 1.5f;

struct hc_navigator {
    const hc_pilot_game *game;
    hc_nav_grid nav;   /* its survey points to `planned` */
    hc_survey planned; /* the last plan's; its pointers last until the pilot's next step */
    hc_dijkstra dijkstra;
    hc_destinations destinations;
    hc_path_follower path;
    float seconds, searched_at;
    uint32_t revision; /* of the terrain, when its cells were linked */
    int dijkstra_debt; /* cells searched beyond the budget */
    hc_vec2 position;
    hc_destination_type type; /* being walked to, or HC_DESTINATION_COUNT */
    int idle_ticks;           /* spent at the end of the path */
    struct {
        int cell;
        float until;
    } avoided[MAX_AVOIDED];
    int avoided_count;
    uint64_t teleporter_cells; /* a hash of those that are marked */
    hc_vec2 objective;         /* the objective that progress is measured toward */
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
        if (gate->sector < 1 || gate->sector >= terrain->sector_count || (unsigned)gate->key >= MAX_KEYS)
            return hc_fail(error, HC_ERROR_ARGUMENT, "gate %d has a sector or a key that is out of range", i);
    }
    return true;
}

/* Lays out the arrays in a block, and returns their size. With NULL it only measures. */
static size_t lay_out(hc_navigator *navigator, const hc_terrain *terrain, void *block) {
    hc_arena arena = hc_arena_of(block, sizeof(double));
    hc_nav_grid *nav = &navigator->nav;
    nav->marks = hc_arena_take(&arena, terrain->width * terrain->height, sizeof *nav->marks);
    nav->first_gate = hc_arena_take(&arena, hc_maxi(terrain->sector_count, 1), sizeof *nav->first_gate);
    nav->next_gate = hc_arena_take(&arena, terrain->gate_count, sizeof *nav->next_gate);
    hc_dijkstra_allocate(&navigator->dijkstra, terrain, &arena);
    return hc_arena_size(&arena);
}

static uint64_t teleporter_cells_of(const hc_nav_grid *nav) {
    uint64_t hash = 0;
    for (int i = 0; i < nav->terrain->teleporter_count; i++)
        hash += hc_scramble((uint64_t)hc_nav_cell_at(nav, nav->terrain->teleporters[i].from) + 1);
    return hash;
}

static void link_cells(hc_navigator *navigator) {
    hc_nav_grid *nav = &navigator->nav;
    const hc_terrain *terrain = nav->terrain;
    for (int cell = 0; cell < terrain->width * terrain->height; cell++) {
        nav->marks[cell] &= (uint8_t)~HC_NAV_TELEPORTER;
        navigator->dijkstra.cells[cell].links = 0;
    }
    for (int i = 0; i < terrain->teleporter_count; i++)
        nav->marks[hc_nav_cell_at(nav, terrain->teleporters[i].from)] |= HC_NAV_TELEPORTER;
    hc_dijkstra_link(&navigator->dijkstra, nav);
    navigator->teleporter_cells = teleporter_cells_of(nav);
}

hc_navigator *hc_navigator_create(const hc_pilot_game *game, const hc_terrain *terrain, hc_error *error) {
    if (!check_terrain(terrain, error)) return NULL;
    hc_navigator *navigator =
        hc_allocate(1, sizeof *navigator + lay_out(&(hc_navigator){0}, terrain, NULL), error);
    if (!navigator) return NULL;
    hc_nav_grid *nav = &navigator->nav;
    *nav = (hc_nav_grid){.terrain = terrain, .walker = game->walker, .survey = &navigator->planned};
    lay_out(navigator, terrain, navigator + 1);
    navigator->game = game;
    navigator->type = HC_DESTINATION_COUNT;
    navigator->path.press_interval = hc_maxi(hc_round(PRESS_GAP * game->ticks_per_second), 2);
    for (int i = 0; i < hc_maxi(terrain->sector_count, 1); i++) nav->first_gate[i] = HC_NO_GATE;
    for (int i = terrain->gate_count - 1; i >= 0; i--) {
        nav->next_gate[i] = nav->first_gate[terrain->gates[i].sector];
        nav->first_gate[terrain->gates[i].sector] = i;
    }
    link_cells(navigator);
    return navigator;
}

void hc_navigator_destroy(hc_navigator *navigator) { free(navigator); }

hc_nav_grid hc_navigator_grid(const hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_nav_grid nav = navigator->nav;
    nav.survey = &facts->survey;
    return nav;
}

const hc_dijkstra *hc_navigator_search(const hc_navigator *navigator) { return &navigator->dijkstra; }

void hc_navigator_set_tolls(hc_navigator *navigator, const uint8_t *tolls) { navigator->nav.tolls = tolls; }

/* Reruns the search if it is out of date. A large terrain is searched less often, to keep to the budget. */
static void refresh(hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_dijkstra *dijkstra = &navigator->dijkstra;
    int cell = hc_nav_cell_at(&navigator->nav, facts->position);
    bool has_changed = navigator->teleporter_cells != teleporter_cells_of(&navigator->nav) ||
                       navigator->revision != facts->survey.revision;
    if (has_changed) link_cells(navigator);
    navigator->revision = facts->survey.revision;
    bool urgent = has_changed || dijkstra->count == 0 || dijkstra->keys != facts->keys ||
                  hc_distance(facts->position, navigator->position) > navigator->game->pace / 2;
    navigator->position = facts->position;
    int fineness = hc_maxi((int)(2 * navigator->game->walker.radius / navigator->nav.terrain->cell_size), 1);
    navigator->dijkstra_debt = hc_maxi(navigator->dijkstra_debt - CELLS_PER_PLAN * fineness, 0);
    if (!urgent &&
        (navigator->dijkstra_debt ||
         (cell == dijkstra->order[0] && navigator->seconds < navigator->searched_at + SEARCH_LIFETIME)))
        return;
    hc_dijkstra_run(dijkstra, &navigator->nav, cell, facts->keys);
    navigator->dijkstra_debt = dijkstra->count;
    navigator->searched_at = navigator->seconds;
}

static void count_progress(hc_navigator *navigator) {
    const hc_destination *way = &navigator->destinations.proposed[HC_DESTINATION_OBJECTIVE];
    if (!way->lead.known) return;
    if (hc_distance(way->place, navigator->objective) > 0) navigator->nearest = way->lead.distance;
    navigator->objective = way->place;
    navigator->progress += hc_maxf(navigator->nearest - way->lead.distance, 0) / navigator->game->pace;
    navigator->nearest = hc_minf(navigator->nearest, way->lead.distance);
}

static void stop_avoiding(hc_navigator *navigator, int index) {
    navigator->nav.marks[navigator->avoided[index].cell] &= (uint8_t)~HC_NAV_AVOID;
    navigator->avoided[index].until = 0;
}

const hc_destination *hc_navigator_plan(hc_navigator *navigator, const hc_pilot_facts *facts,
                                        const hc_pilot_needs *needs) {
    const hc_pilot_game *game = navigator->game;
    navigator->seconds += (float)game->ticks_per_decision / game->ticks_per_second;
    navigator->planned = facts->survey;
    for (int i = 0; i < MAX_AVOIDED; i++)
        if (navigator->avoided[i].until > 0 && navigator->avoided[i].until < navigator->seconds)
            stop_avoiding(navigator, i);
    refresh(navigator, facts);
    hc_destinations_choose(&navigator->destinations,
                           &(hc_destination_query){&navigator->nav, &navigator->dijkstra, facts, needs,
                                                   game->pace, game->field_of_view});
    count_progress(navigator);
    return navigator->destinations.proposed;
}

int hc_navigator_objective(const hc_navigator *navigator) {
    const hc_destinations *destinations = &navigator->destinations;
    return destinations->proposed[HC_DESTINATION_OBJECTIVE].lead.known
               ? destinations->goals[HC_DESTINATION_OBJECTIVE]
               : HC_NO_CELL;
}

/* There and back from where the two paths part. */
hc_detour hc_navigator_detour(const hc_navigator *navigator, const hc_spot *spot) {
    const hc_dijkstra_node *cells = navigator->dijkstra.cells;
    int goal = hc_dijkstra_cell_for(&navigator->dijkstra, &navigator->nav, spot), fork = goal;
    if (goal == HC_NO_CELL || cells[goal].stage) return (hc_detour){INFINITY, INFINITY};
    int other = hc_navigator_objective(navigator);
    if (other == HC_NO_CELL) other = navigator->dijkstra.order[0];
    while (fork != other) {
        int *further = cells[fork].from == HC_NO_CELL ||
                               (cells[other].from != HC_NO_CELL && cells[other].cost > cells[fork].cost)
                           ? &other
                           : &fork;
        *further = cells[*further].from;
    }
    float size = navigator->nav.terrain->cell_size;
    return (hc_detour){cells[goal].cost * size, 2 * (cells[goal].cost - cells[fork].cost) * size};
}

void hc_navigator_divert(hc_navigator *navigator, const hc_pilot_facts *facts, const hc_spot *spot,
                         const char *reason) {
    hc_destinations_divert(
        &navigator->destinations,
        &(hc_destination_query){&navigator->nav, &navigator->dijkstra, facts, .pace = navigator->game->pace},
        spot, reason);
}

void hc_navigator_stop(hc_navigator *navigator) {
    navigator->path.count = navigator->path.aim = 0;
    navigator->type = HC_DESTINATION_COUNT;
}

void hc_navigator_select(hc_navigator *navigator, hc_destination_type type) {
    HC_ASSERT(type < HC_DESTINATION_COUNT);
    const hc_destinations *destinations = &navigator->destinations;
    hc_navigator_stop(navigator);
    if (!destinations->proposed[type].lead.known) return;
    navigator->type = type;
    hc_path_follower_set(&navigator->path, &navigator->dijkstra, &navigator->nav, destinations->goals[type],
                         &destinations->spots[type]);
}

float hc_navigator_go_to(hc_navigator *navigator, hc_vec2 point) {
    const hc_dijkstra *dijkstra = &navigator->dijkstra;
    const hc_nav_grid *nav = &navigator->nav;
    int goal = hc_nav_cell_at(nav, point);
    bool is_open = hc_dijkstra_reached(dijkstra, goal) && dijkstra->cells[goal].stage == 0;
    float least = INFINITY;
    for (int i = 0; !is_open && i < dijkstra->count && dijkstra->cells[dijkstra->order[i]].stage == 0; i++) {
        int cell = dijkstra->order[i];
        float miss = hc_distance(hc_nav_cell_point(nav, cell), point) / nav->terrain->cell_size +
                     dijkstra->cells[cell].cost / 16;
        if (miss >= least) continue;
        least = miss;
        goal = cell;
    }
    hc_navigator_stop(navigator);
    hc_path_follower_set(&navigator->path, dijkstra, nav, goal,
                         &(hc_spot){.position = hc_nav_cell_point(nav, goal)});
    return dijkstra->cells[goal].cost * nav->terrain->cell_size;
}

const int32_t *hc_navigator_cells(const hc_navigator *navigator, int *count, hc_spot *spot) {
    *count = navigator->path.count;
    *spot = navigator->path.spot;
    return navigator->path.cells;
}

void hc_navigator_follow(hc_navigator *navigator, const int32_t *cells, int count) {
    hc_path_follower *path = &navigator->path;
    HC_ASSERT(count > 0 && count <= HC_MAX_PATH_CELLS);
    hc_navigator_stop(navigator);
    for (int i = 0; i < count; i++) {
        path->cells[i] = cells[i];
        path->points[i] = hc_nav_cell_point(&navigator->nav, cells[i]);
    }
    path->count = count;
    path->at = 0;
    path->reaches_spot = true;
    path->spot = (hc_spot){.position = path->points[count - 1]};
}

hc_steering hc_navigator_steer(hc_navigator *navigator, const hc_pilot_facts *facts) {
    hc_nav_grid nav = hc_navigator_grid(navigator, facts);
    hc_steering steering = hc_path_follower_steer(&navigator->path, &nav, facts);
    bool is_fetching = navigator->type == HC_DESTINATION_MEDKIT || navigator->type == HC_DESTINATION_SUPPLY;
    navigator->idle_ticks = is_fetching && steering.arrived ? navigator->idle_ticks + 1 : 0;
    if (navigator->idle_ticks == hc_round(PICKUP_TIMEOUT * navigator->game->ticks_per_second))
        hc_destinations_blacklist(&navigator->destinations, navigator->path.spot.position);
    return steering;
}

void hc_navigator_allow_press(hc_navigator *navigator) { navigator->path.press_cooldown = 0; }

void hc_navigator_avoid_next_cell(hc_navigator *navigator) {
    const hc_path_follower *path = &navigator->path;
    if (path->at + 1 >= path->count) return;
    int index = navigator->avoided_count++ % MAX_AVOIDED;
    stop_avoiding(navigator, index);
    navigator->avoided[index].cell = path->cells[path->at + 1];
    navigator->avoided[index].until = navigator->seconds + AVOID_SECONDS;
    navigator->nav.marks[navigator->avoided[index].cell] |= HC_NAV_AVOID;
}

const hc_vec2 *hc_navigator_route(const hc_navigator *navigator, int *count) {
    *count = navigator->path.count - navigator->path.aim;
    return navigator->path.points + navigator->path.aim;
}

float hc_navigator_progress(const hc_navigator *navigator) { return navigator->progress; }

float hc_navigator_free_distance(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 way,
                                 float most) {
    hc_nav_grid nav = hc_navigator_grid(navigator, facts);
    float reach = most + nav.terrain->clearance;
    float share = hc_nav_trace_walk(&nav, facts->position, hc_along(facts->position, way, reach));
    return share == 1 ? most : hc_maxf(share * reach - nav.terrain->clearance, 0);
}

bool hc_navigator_line_of_sight(const hc_navigator *navigator, const hc_pilot_facts *facts, hc_vec2 from,
                                hc_vec2 to) {
    hc_nav_grid nav = hc_navigator_grid(navigator, facts);
    return hc_nav_trace_sight(&nav, from, to, 0) == 1;
}
