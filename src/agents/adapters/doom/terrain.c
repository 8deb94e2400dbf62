/* Builds the terrain's cells, zones, gates, teleporters and exits. */
#include "agents/adapters/doom/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "agents/adapters/doom/kinds.h"

enum { EXIT_FLOOR = 11, TELEPORT_TARGET = 14 };
/* Units. Use reaches 64. */
static const float USE_FROM = 36, USE_SLACK = 26, CROSS_BY = 24, CROSS_SLACK = 28, PAD_EDGE = 8;

static bool is_harmful(const hc_doom_sector *sector) {
    return sector->special == 4 || sector->special == 5 || sector->special == 7 || sector->special == 16;
}

/* Finds or adds a footprint's zone. 0 if there are too many. */
static int zone_of(hc_doom_terrain *grid, const hc_doom_footprint *footprint) {
    for (int i = grid->terrain.sector_count - 1; i > 0; i--) {
        const hc_doom_footprint *zone = &grid->zones[i];
        if (zone->fixed.floor == footprint->fixed.floor && zone->fixed.ceiling == footprint->fixed.ceiling &&
            zone->mover_count == footprint->mover_count &&
            memcmp(zone->movers, footprint->movers, sizeof zone->movers) == 0)
            return i;
    }
    if (grid->terrain.sector_count == HC_MAX_DOOM_ZONES) return 0;
    grid->zones[grid->terrain.sector_count] = *footprint;
    return grid->terrain.sector_count++;
}

static void add_exit(hc_doom_terrain *grid, const char *doing, hc_spot spot) {
    if (grid->exit_count < HC_MAX_DOOM_EXITS)
        grid->exits[grid->exit_count++] = (hc_milestone){doing, .spot = spot};
}

static bool fill_cells(hc_doom_terrain *grid, const hc_doom_footprint *footprints) {
    const hc_terrain *terrain = &grid->terrain;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        hc_doom_footprint footprint = footprints[i];
        hc_terrain_cell *cell = &grid->cells[i];
        cell->flags = footprint.is_blocked ? HC_TERRAIN_BLOCKED : footprint.is_tight ? HC_TERRAIN_TIGHT : 0;
        if (footprint.sector == HC_NO_SECTOR) continue;
        const hc_doom_sector *sector = &grid->movers->map->sectors[footprint.sector];
        /* A blocked cell needs heights only for line of sight. */
        if (footprint.is_blocked)
            footprint = (hc_doom_footprint){{-INFINITY, INFINITY}, 1, {footprint.sector}, .is_blocked = true};
        cell->heights = hc_doom_footprint_heights(&footprint, grid->movers, NULL);
        if (footprint.mover_count && grid->movers->can_move[footprint.movers[0]] &&
            !(cell->sector = (uint16_t)zone_of(grid, &footprint)))
            return false;
        if (footprint.is_blocked) continue;
        if (is_harmful(sector)) cell->flags |= HC_TERRAIN_HARMFUL;
        else if (sector->heights.floor < footprint.fixed.floor - HC_DOOM_GAME.walker.step)
            cell->flags |= HC_TERRAIN_TIGHT;
        if (sector->special == EXIT_FLOOR && !cell->flags && !grid->exit_count)
            add_exit(grid, "going to the floor that ends the map",
                     (hc_spot){.position = hc_along(terrain->origin,
                                                    hc_cell_center(i % terrain->width, i / terrain->width),
                                                    terrain->cell_size)});
    }
    return true;
}

/* A spot in front of the line, as near to its middle as there is room to stand. */
static hc_spot spot_for(const hc_doom_terrain *grid, const hc_doom_line *line,
                        hc_doom_activation activation) {
    static const float SHARES[] = {0.5f, 0.35f, 0.65f, 0.2f, 0.8f, 0.5f};
    hc_vec2 normal = hc_doom_line_normal(line);
    hc_spot spot = {.act = HC_ACT_USE, .reach = USE_SLACK, .toward = hc_scale(normal, -USE_FROM)};
    if (activation == HC_ACTIVATION_WALK)
        spot = (hc_spot){.act = HC_ACT_CROSS, .reach = CROSS_SLACK, .toward = hc_scale(normal, CROSS_BY)};
    for (int i = 0; i < HC_COUNT(SHARES); i++) {
        spot.position = hc_along(line->from, hc_sub(line->to, line->from), SHARES[i]);
        if (spot.act == HC_ACT_USE) spot.position = hc_sub(spot.position, spot.toward);
        if (!(grid->cells[hc_doom_cell_at(&grid->terrain, spot.position)].flags & HC_TERRAIN_BLOCKED)) break;
    }
    return spot;
}

/* A door that opens from one side only is planned for as a switch on that side. */
static bool opens_both_ways(const hc_doom_movers *movers, const hc_doom_trigger *door) {
    for (const hc_doom_trigger *other = movers->triggers; other < movers->triggers + movers->trigger_count;
         other++)
        if (door->special.activation == HC_ACTIVATION_MANUAL &&
            other->special.activation == HC_ACTIVATION_MANUAL && other->line->back == door->line->back &&
            other->special.key == door->special.key &&
            hc_dot(hc_doom_line_normal(other->line), hc_doom_line_normal(door->line)) < -0.5f)
            return true;
    return false;
}

static bool add_gates(hc_doom_terrain *grid, const hc_doom_trigger *trigger) {
    hc_gate gate = {opens_both_ways(grid->movers, trigger) ? HC_GATE_DOOR : HC_GATE_SWITCH,
                    .key = trigger->special.key, .returns = trigger->special.effect == HC_EFFECT_LIFT,
                    .spot = spot_for(grid, trigger->line, trigger->special.activation)};
    gate.returns |=
        gate.type == HC_GATE_SWITCH && trigger->special.effect == HC_EFFECT_DOOR && trigger->special.repeats;
    for (gate.sector = 1; gate.sector < grid->terrain.sector_count; gate.sector++) {
        const hc_doom_footprint *zone = &grid->zones[gate.sector];
        bool moves = false;
        for (int i = 0; i < zone->mover_count; i++) moves |= hc_doom_trigger_moves(trigger, zone->movers[i]);
        if (!moves) continue;
        if (grid->terrain.gate_count == HC_MAX_DOOM_GATES) return false;
        grid->gate_triggers[grid->terrain.gate_count] = trigger;
        grid->gates[grid->terrain.gate_count++] = gate;
    }
    return true;
}

static const hc_doom_thing *teleport_target(const hc_doom_map *map, int tag) {
    for (const hc_doom_thing *thing = map->things; thing < map->things + map->thing_count; thing++) {
        int sector = thing->type == TELEPORT_TARGET ? hc_doom_sector_at(map, thing->position) : HC_NO_SECTOR;
        if (sector != HC_NO_SECTOR && map->sectors[sector].tag == tag) return thing;
    }
    return NULL;
}

/* One cell behind the line is the entrance, from the front only. The rest of the line is marked harmful,
 * so that paths avoid it. */
static void add_teleporter(hc_doom_terrain *grid, const hc_doom_line *line) {
    const hc_doom_thing *target = teleport_target(grid->movers->map, line->tag);
    hc_vec2 normal = hc_doom_line_normal(line), direction = hc_sub(line->to, line->from),
            entry = hc_along(hc_doom_line_middle(line), normal, -PAD_EDGE);
    if (!target) return;
    for (int i = 0, count = hc_ceil(hc_length(direction) / PAD_EDGE); i < count; i++) {
        hc_vec2 behind =
            hc_along(hc_along(line->from, direction, ((float)i + 0.5f) / (float)count), normal, -PAD_EDGE);
        grid->cells[hc_doom_cell_at(&grid->terrain, behind)].flags |= HC_TERRAIN_HARMFUL;
    }
    grid->cells[hc_doom_cell_at(&grid->terrain, entry)].walls =
        (uint8_t)(15 ^ 1 << hc_round(hc_angle_of(normal) / 90) % 4);
    grid->teleporters[grid->terrain.teleporter_count++] = (hc_teleporter){entry, target->position};
}

static void add_lines_of(hc_doom_terrain *grid, hc_doom_effect effect) {
    const hc_doom_map *map = grid->movers->map;
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        hc_doom_special special = hc_doom_special_of(line->special);
        if (special.effect != effect) continue;
        if (effect != HC_EFFECT_TELEPORT)
            add_exit(grid, "heading for the exit", spot_for(grid, line, special.activation));
        else if (grid->terrain.teleporter_count < HC_MAX_DOOM_TELEPORTERS) add_teleporter(grid, line);
    }
}

static bool build(hc_doom_terrain *grid, const hc_doom_footprint *footprints, hc_error *error) {
    bool fits = fill_cells(grid, footprints);
    for (int i = 0; fits && i < grid->movers->trigger_count; i++)
        fits = add_gates(grid, &grid->movers->triggers[i]);
    if (!fits) return hc_fail(error, HC_ERROR_LIMIT, "the map has too many moving sectors for the pilot");
    add_lines_of(grid, HC_EFFECT_TELEPORT);
    add_lines_of(grid, HC_EFFECT_EXIT);
    if (!grid->exit_count) add_lines_of(grid, HC_EFFECT_SECRET_EXIT);
    return true;
}

hc_doom_terrain *hc_doom_terrain_create(const hc_doom_map *map, int skill, hc_error *error) {
    hc_doom_terrain *grid = hc_allocate(1, sizeof *grid, error);
    if (!grid) return NULL;
    hc_terrain *terrain = &grid->terrain;
    *terrain = (hc_terrain){.sector_count = 1, .gates = grid->gates, .teleporters = grid->teleporters};
    grid->movers = hc_doom_movers_create(map, error);
    hc_doom_footprint *footprints =
        grid->movers ? hc_doom_footprints_create(grid->movers, skill, terrain, error) : NULL;
    if (footprints)
        terrain->cells = grid->cells =
            hc_allocate((size_t)terrain->width * (size_t)terrain->height, sizeof *grid->cells, error);
    bool is_built = footprints && grid->cells && build(grid, footprints, error);
    free(footprints);
    if (is_built) return grid;
    hc_doom_terrain_destroy(grid);
    return NULL;
}

void hc_doom_terrain_destroy(hc_doom_terrain *grid) {
    if (!grid) return;
    free(grid->movers);
    free(grid->cells);
    free(grid);
}

hc_survey hc_doom_terrain_survey(hc_doom_terrain *grid) {
    for (int i = 1; i < grid->terrain.sector_count; i++)
        grid->zone_heights[i] = hc_doom_footprint_heights(&grid->zones[i], grid->movers, NULL);
    for (int i = 0; i < grid->terrain.gate_count; i++) {
        grid->gates[i].moved = hc_doom_footprint_heights(&grid->zones[grid->gates[i].sector], grid->movers,
                                                         grid->gate_triggers[i]);
        grid->gate_states[i] = (uint8_t)grid->gate_triggers[i]->state;
    }
    return (hc_survey){grid->zone_heights, grid->gate_states, .milestone_count = grid->exit_count,
                       .milestones = grid->exits};
}
