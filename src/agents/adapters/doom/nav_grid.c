#include "agents/adapters/doom/nav_grid.h"

#include <stdlib.h>
#include <string.h>

#include "agents/adapters/doom/kinds.h"

enum { LAST_FLOOR = 11, TELEPORT_TARGET = 14 };
/* Units. Use reaches 64. */
static const float USE_FROM = 36, USE_SLACK = 26, CROSS_BY = 24, CROSS_SLACK = 28, PAD_EDGE = 8;

static bool is_harmful(const hc_doom_sector *sector) {
    return sector->special == 4 || sector->special == 5 || sector->special == 7 || sector->special == 16;
}

/* 0 if there are too many. */
static int zone_of(hc_doom_nav_grid *nav_grid, const hc_footprint *print) {
    for (int i = nav_grid->terrain.sector_count - 1; i > 0; i--) {
        const hc_footprint *zone = &nav_grid->zones[i];
        if (zone->fixed.floor == print->fixed.floor && zone->fixed.ceiling == print->fixed.ceiling &&
            zone->mover_count == print->mover_count &&
            memcmp(zone->movers, print->movers, sizeof zone->movers) == 0)
            return i;
    }
    if (nav_grid->terrain.sector_count == HC_MAX_ZONES) return 0;
    nav_grid->zones[nav_grid->terrain.sector_count] = *print;
    return nav_grid->terrain.sector_count++;
}

static void add_exit(hc_doom_nav_grid *nav_grid, const char *doing, hc_spot spot) {
    if (nav_grid->exit_count < HC_MAX_EXITS)
        nav_grid->exits[nav_grid->exit_count++] = (hc_milestone){doing, spot, 0};
}

static bool fill_cells(hc_doom_nav_grid *nav_grid, const hc_footprint *prints) {
    const hc_terrain *terrain = &nav_grid->terrain;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        hc_footprint print = prints[i];
        hc_terrain_cell *cell = &nav_grid->cells[i];
        cell->flags = print.is_blocked ? HC_TERRAIN_BLOCKED : print.is_tight ? HC_TERRAIN_TIGHT : 0;
        if (print.sector == HC_NO_SECTOR) continue;
        const hc_doom_sector *sector = &nav_grid->movers->map->sectors[print.sector];
        /* Only sight passes here. */
        if (print.is_blocked)
            print = (hc_footprint){{-INFINITY, INFINITY}, 1, {print.sector}, .is_blocked = true};
        cell->heights = hc_footprint_heights(&print, nav_grid->movers, NULL);
        if (print.mover_count && nav_grid->movers->can_move[print.movers[0]] &&
            !(cell->sector = (uint16_t)zone_of(nav_grid, &print)))
            return false;
        if (print.is_blocked) continue;
        if (is_harmful(sector)) cell->flags |= HC_TERRAIN_HARMFUL;
        else if (sector->heights.floor < print.fixed.floor - HC_DOOM_GAME.walker.step)
            cell->flags |= HC_TERRAIN_TIGHT;
        if (sector->special == LAST_FLOOR && !cell->flags && !nav_grid->exit_count)
            add_exit(nav_grid, "going to the floor that ends the map",
                     (hc_spot){.position = hc_along(terrain->origin,
                                                    hc_cell_center(i % terrain->width, i / terrain->width),
                                                    terrain->cell_size)});
    }
    return true;
}

/* Before the line, as near its middle as there is room to stand. */
static hc_spot spot_for(const hc_doom_nav_grid *nav_grid, const hc_doom_line *line, hc_cause cause) {
    static const float SHARES[] = {0.5f, 0.35f, 0.65f, 0.2f, 0.8f, 0.5f};
    hc_vec2 normal = hc_line_normal(line);
    hc_spot spot = {.act = HC_ACT_USE, .reach = USE_SLACK, .toward = hc_scale(normal, -USE_FROM)};
    if (cause == HC_BY_CROSSING)
        spot = (hc_spot){.act = HC_ACT_CROSS, .reach = CROSS_SLACK, .toward = hc_scale(normal, CROSS_BY)};
    for (int i = 0; i < HC_COUNT(SHARES); i++) {
        spot.position = hc_along(line->from, hc_sub(line->to, line->from), SHARES[i]);
        if (spot.act == HC_ACT_USE) spot.position = hc_sub(spot.position, spot.toward);
        if (!(nav_grid->cells[hc_terrain_cell_at(&nav_grid->terrain, spot.position)].flags &
              HC_TERRAIN_BLOCKED))
            break;
    }
    return spot;
}

/* A door that opens from one side only is planned for as a switch on that side. */
static bool opens_both_ways(const hc_movers *movers, const hc_trigger *door) {
    for (const hc_trigger *other = movers->triggers; other < movers->triggers + movers->trigger_count;
         other++)
        if (door->special.cause == HC_BY_HAND && other->special.cause == HC_BY_HAND &&
            other->line->back == door->line->back && other->special.key == door->special.key &&
            hc_dot(hc_line_normal(other->line), hc_line_normal(door->line)) < -0.5f)
            return true;
    return false;
}

static bool add_gates(hc_doom_nav_grid *nav_grid, const hc_trigger *trigger) {
    hc_gate gate = {opens_both_ways(nav_grid->movers, trigger) ? HC_GATE_DOOR : HC_GATE_SWITCH,
                    .key = trigger->special.key, .returns = trigger->special.effect == HC_EFFECT_LIFT,
                    .spot = spot_for(nav_grid, trigger->line, trigger->special.cause)};
    gate.returns |=
        gate.type == HC_GATE_SWITCH && trigger->special.effect == HC_EFFECT_DOOR && trigger->special.repeats;
    for (gate.sector = 1; gate.sector < nav_grid->terrain.sector_count; gate.sector++) {
        const hc_footprint *zone = &nav_grid->zones[gate.sector];
        bool moves = false;
        for (int i = 0; i < zone->mover_count; i++) moves |= hc_trigger_moves(trigger, zone->movers[i]);
        if (!moves) continue;
        if (nav_grid->terrain.gate_count == HC_MAX_DOOM_GATES) return false;
        nav_grid->gate_triggers[nav_grid->terrain.gate_count] = trigger;
        nav_grid->gates[nav_grid->terrain.gate_count++] = gate;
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

/* One cell behind the line is the way in, from the front alone. The rest of the line is kept off like a
 * hazard. */
static void add_teleporter(hc_doom_nav_grid *nav_grid, const hc_doom_line *line) {
    const hc_doom_thing *target = teleport_target(nav_grid->movers->map, line->tag);
    hc_vec2 normal = hc_line_normal(line), way = hc_sub(line->to, line->from),
            entry = hc_along(hc_line_middle(line), normal, -PAD_EDGE);
    if (!target) return;
    for (int i = 0, count = hc_ceil(hc_length(way) / PAD_EDGE); i < count; i++) {
        hc_vec2 behind =
            hc_along(hc_along(line->from, way, ((float)i + 0.5f) / (float)count), normal, -PAD_EDGE);
        nav_grid->cells[hc_terrain_cell_at(&nav_grid->terrain, behind)].flags |= HC_TERRAIN_HARMFUL;
    }
    nav_grid->cells[hc_terrain_cell_at(&nav_grid->terrain, entry)].walls =
        (uint8_t)(15 ^ 1 << hc_round(hc_angle_of(normal) / 90) % 4);
    nav_grid->teleporters[nav_grid->terrain.teleporter_count++] = (hc_teleporter){entry, target->position};
}

static void add_lines_of(hc_doom_nav_grid *nav_grid, hc_effect effect) {
    const hc_doom_map *map = nav_grid->movers->map;
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        hc_special special = hc_special_of(line->special);
        if (special.effect != effect) continue;
        if (effect != HC_EFFECT_TELEPORT)
            add_exit(nav_grid, "heading for the exit", spot_for(nav_grid, line, special.cause));
        else if (nav_grid->terrain.teleporter_count < HC_MAX_TELEPORTERS) add_teleporter(nav_grid, line);
    }
}

static bool draw_up(hc_doom_nav_grid *nav_grid, const hc_footprint *prints, hc_error *error) {
    bool fits = fill_cells(nav_grid, prints);
    for (int i = 0; fits && i < nav_grid->movers->trigger_count; i++)
        fits = add_gates(nav_grid, &nav_grid->movers->triggers[i]);
    if (!fits) return hc_fail(error, HC_ERROR_LIMIT, "the map has too many moving sectors for the pilot");
    add_lines_of(nav_grid, HC_EFFECT_TELEPORT);
    add_lines_of(nav_grid, HC_EFFECT_EXIT);
    if (!nav_grid->exit_count) add_lines_of(nav_grid, HC_EFFECT_SECRET_EXIT);
    return true;
}

hc_doom_nav_grid *hc_doom_nav_grid_create(const hc_doom_map *map, int skill, hc_error *error) {
    hc_doom_nav_grid *nav_grid = hc_allocate(1, sizeof *nav_grid, error);
    if (!nav_grid) return NULL;
    hc_terrain *terrain = &nav_grid->terrain;
    *terrain =
        (hc_terrain){.sector_count = 1, .gates = nav_grid->gates, .teleporters = nav_grid->teleporters};
    nav_grid->movers = hc_movers_create(map, error);
    hc_footprint *prints =
        nav_grid->movers ? hc_footprints_take(nav_grid->movers, skill, terrain, error) : NULL;
    if (prints)
        terrain->cells = nav_grid->cells =
            hc_allocate((size_t)terrain->width * (size_t)terrain->height, sizeof *nav_grid->cells, error);
    bool is_drawn = prints && nav_grid->cells && draw_up(nav_grid, prints, error);
    free(prints);
    if (is_drawn) return nav_grid;
    hc_doom_nav_grid_destroy(nav_grid);
    return NULL;
}

void hc_doom_nav_grid_destroy(hc_doom_nav_grid *nav_grid) {
    if (!nav_grid) return;
    free(nav_grid->movers);
    free(nav_grid->cells);
    free(nav_grid);
}

hc_survey hc_doom_nav_grid_survey(hc_doom_nav_grid *nav_grid) {
    for (int i = 1; i < nav_grid->terrain.sector_count; i++)
        nav_grid->zone_heights[i] = hc_footprint_heights(&nav_grid->zones[i], nav_grid->movers, NULL);
    for (int i = 0; i < nav_grid->terrain.gate_count; i++) {
        nav_grid->gates[i].moved = hc_footprint_heights(&nav_grid->zones[nav_grid->gates[i].sector],
                                                        nav_grid->movers, nav_grid->gate_triggers[i]);
        nav_grid->gate_states[i] = (uint8_t)nav_grid->gate_triggers[i]->state;
    }
    return (hc_survey){nav_grid->zone_heights, nav_grid->gate_states, .milestone_count = nav_grid->exit_count,
                       .milestones = nav_grid->exits};
}
