/* The level's cells, doors and pushwalls. */
#include "base/carver.h"
#include "base/error.h"
#include "drive/chart_state.h"

/* Nobody's head is stopped by a ceiling, so these only tell a room from a vent. */
static const float ROOM_HEIGHT = 2, VENT_HEIGHT = 0.53f;
static const float DOOR_PASSABLE = 0.5f; /* it has opened fully by the time that a walker gets there */

hc_walker hc_chart_walker(const hc_chart *chart) {
    return (hc_walker){.radius = HC_BODY_RADIUS,
                       .step = HC_STEP_HEIGHT,
                       .jump = chart->world->rules->stealth ? HC_CLIMBABLE : 0,
                       .height = 0.56f,
                       .crouched_height = 0.33f,
                       .eye = 0.5f,
                       .reach = 1.8f};
}

static bool moves(const hc_cell *cell) {
    return cell->shape == HC_SHAPE_DOOR || (cell->flags & HC_CELL_TRACK);
}

static hc_heights open_heights(const hc_cell *cell) {
    return (hc_heights){0, cell->flags & HC_CELL_VENT ? VENT_HEIGHT : ROOM_HEIGHT};
}

static hc_terrain_cell chart_cell(const hc_cell *cell) {
    hc_terrain_cell made = {.heights = open_heights(cell)};
    if (cell->flags & HC_CELL_PROP) made.flags |= HC_TERRAIN_BLOCKED;
    if (cell->flags & HC_CELL_TRACK) made.flags |= HC_TERRAIN_TRACK;
    if (hc_cell_is_diagonal(cell) && cell->height > HC_STEP_HEIGHT) {
        for (int heading = 0; heading < HC_HEADINGS; heading++)
            made.walls |= (uint8_t)(!hc_diagonal_edge_is_open(cell, heading) << heading);
    } else if (cell->shape == HC_SHAPE_DOOR || cell->shape == HC_SHAPE_PUSHWALL ||
               cell->height > HC_CLIMBABLE) {
        made.heights = (hc_heights){0};
    } else if (cell->shape != HC_SHAPE_OPEN) {
        made.heights.floor = cell->height;
    }
    return made;
}

static void draw(hc_chart *chart) {
    const hc_grid *grid = &chart->world->grid;
    int sector = 0;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const hc_cell *cell = hc_cell_at(grid, x, y);
            hc_terrain_cell *made = &chart->cells[y * grid->width + x];
            *made = chart_cell(cell);
            if (!moves(cell)) continue;
            made->sector = (uint16_t)++sector;
            chart->sector_places[sector] = hc_place_at(x, y);
            if (cell->shape != HC_SHAPE_DOOR && cell->shape != HC_SHAPE_PUSHWALL) continue;
            chart->gates[cell->mover] =
                (hc_gate){.type = cell->shape == HC_SHAPE_DOOR ? HC_GATE_DOOR : HC_GATE_PUSHWALL,
                          .sector = sector,
                          .moved = open_heights(cell),
                          .key = cell->lock,
                          .slide = HC_PUSHWALL_REACH,
                          .spot.position = hc_cell_center(x, y)};
        }
    }
}

static size_t carve(hc_chart *chart, void *block) {
    const hc_world *world = chart->world;
    hc_terrain *terrain = &chart->terrain;
    hc_carver carver = hc_carver_of(block, sizeof(double));
    terrain->cells = chart->cells = hc_carve(&carver, terrain->width * terrain->height, sizeof *chart->cells);
    terrain->gates = chart->gates = hc_carve(&carver, terrain->gate_count, sizeof *chart->gates);
    chart->gate_states = hc_carve(&carver, terrain->gate_count, sizeof *chart->gate_states);
    chart->sector_places = hc_carve(&carver, terrain->sector_count, sizeof *chart->sector_places);
    chart->sectors = hc_carve(&carver, terrain->sector_count, sizeof *chart->sectors);
    chart->pickups = hc_carve(&carver, world->item_count, sizeof *chart->pickups);
    chart->milestones = hc_carve(&carver, world->item_count + world->survivor_count + world->player_count,
                                 sizeof *chart->milestones);
    return hc_carver_size(&carver);
}

hc_chart *hc_chart_create(const hc_world *world, int player, hc_error *error) {
    const hc_grid *grid = &world->grid;
    hc_chart blank = {.world = world,
                      .player = &world->players[player],
                      .terrain = {.width = grid->width,
                                  .height = grid->height,
                                  .cell_size = 1,
                                  .clearance = HC_BODY_RADIUS,
                                  .sector_count = 1,
                                  .gate_count = grid->mover_count}};
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) blank.terrain.sector_count += moves(hc_cell_at(grid, x, y));
    hc_chart *chart = hc_allocate(1, sizeof *chart + carve(&blank, NULL), error);
    if (!chart) return NULL;
    *chart = blank;
    carve(chart, chart + 1);
    draw(chart);
    return chart;
}

void hc_chart_destroy(hc_chart *chart) { free(chart); }

const hc_terrain *hc_chart_terrain(const hc_chart *chart) { return &chart->terrain; }

static void survey_door(hc_chart *chart, int mover) {
    const hc_world *world = chart->world;
    float travel = world->motions[mover].travel;
    int direction = world->movers[mover].direction;
    bool opens = direction > 0 || (direction == 0 && travel > 0);
    chart->gate_states[mover] = opens ? HC_GATE_MOVING : HC_GATE_READY;
    if (!opens || travel < DOOR_PASSABLE) chart->sectors[chart->gates[mover].sector] = (hc_heights){0};
}

static void survey_pushwall(hc_chart *chart, int mover) {
    const hc_world *world = chart->world;
    hc_motion motion = world->motions[mover];
    hc_place place = world->grid.data->mover_places[mover];
    bool slides = world->movers[mover].direction;
    chart->gate_states[mover] = slides ? HC_GATE_MOVING : motion.travel > 0 ? HC_GATE_SPENT : HC_GATE_READY;
    for (int gone = 0; gone < (slides ? HC_PUSHWALL_REACH : (int)motion.travel); gone++) {
        hc_place next = hc_place_beside(place, (int)motion.heading);
        hc_block other;
        if ((float)gone >= motion.travel &&
            (!hc_cell_takes_block(hc_grid_cell(&world->grid, next.x, next.y)) ||
             hc_block_over(&world->grid, next.x, next.y, &other)))
            break;
        place = next;
    }
    chart->sectors[chart->cells[place.y * world->grid.width + place.x].sector] = (hc_heights){0};
}

hc_survey hc_chart_survey(hc_chart *chart) {
    const hc_world *world = chart->world;
    for (int i = 1; i < chart->terrain.sector_count; i++)
        chart->sectors[i] =
            open_heights(hc_cell_at(&world->grid, chart->sector_places[i].x, chart->sector_places[i].y));
    for (int i = 0; i < chart->terrain.gate_count; i++)
        (chart->gates[i].type == HC_GATE_DOOR ? survey_door : survey_pushwall)(chart, i);
    hc_survey survey = {.sectors = chart->sectors,
                        .gates = chart->gate_states,
                        .pickups = chart->pickups,
                        .milestones = chart->milestones,
                        .grounded = chart->player->pack.counts[HC_GEAR_CORE] > 0,
                        .seconds_left = (float)world->state->countdown * HC_TICK};
    hc_chart_list_things(chart, &survey);
    return survey;
}
