/* Scan-converts sectors, linedefs and solid things into footprints. */
#include "agents/adapters/doom/footprints.h"

#include <stdlib.h>

#include "agents/adapters/doom/kinds.h"

/* Map units. A box that does not fit in the centre of a cell may still fit SHIFT to one side. */
static const float CELL = 16, SHIFT = 6, MARGIN = 6, OFF_VERTICES = 0.125f;

typedef struct rasteriser {
    const hc_doom_movers *movers;
    const hc_terrain *terrain;
    int skills;
    hc_doom_footprint *footprints;
    hc_vec2 first; /* the box's centre in the first cell */
    float radius;
} rasteriser;

static bool size_terrain(const hc_doom_map *map, hc_terrain *terrain, hc_error *error) {
    hc_vec2 least = map->lines->from, most = least;
    for (int i = 0; i < 2 * map->line_count; i++) {
        hc_vec2 end = i % 2 ? map->lines[i / 2].to : map->lines[i / 2].from;
        least = (hc_vec2){hc_minf(least.x, end.x), hc_minf(least.y, end.y)};
        most = (hc_vec2){hc_maxf(most.x, end.x), hc_maxf(most.y, end.y)};
    }
    terrain->cell_size = CELL;
    terrain->origin = hc_scale((hc_vec2){floorf(least.x / CELL) - 1, floorf(least.y / CELL) - 1}, CELL);
    terrain->width = hc_ceil((most.x - terrain->origin.x) / CELL) + 2;
    terrain->height = hc_ceil((most.y - terrain->origin.y) / CELL) + 2;
    return terrain->width * terrain->height <= HC_MAX_TERRAIN_CELLS ||
           hc_fail(error, HC_ERROR_LIMIT, "a map covers at most %d squares of %.0f units",
                   HC_MAX_TERRAIN_CELLS, CELL);
}

int hc_doom_cell_at(const hc_terrain *terrain, hc_vec2 point) {
    hc_vec2 at = hc_scale(hc_sub(point, terrain->origin), 1 / CELL);
    return (int)hc_clampf(at.y, 0, (float)terrain->height - 1) * terrain->width +
           (int)hc_clampf(at.x, 0, (float)terrain->width - 1);
}

/* The first column or row whose box's centre is past a coordinate. */
static int index_past(float place, float first, int count) {
    return hc_clampi(hc_floor((place - first) / CELL) + 1, 0, count);
}

static float x_on(const hc_doom_line *line, float y) {
    return hc_lerp(line->from.x, line->to.x,
                   hc_clampf((y - line->from.y) / (line->to.y - line->from.y), 0, 1));
}

/* A scanline fill: each line sets the sector of the cell to its east, and the cells beyond inherit it. */
static void find_sectors(const rasteriser *s) {
    const hc_doom_map *map = s->movers->map;
    int width = s->terrain->width, count = width * s->terrain->height;
    for (int i = 0; i < count; i++)
        s->footprints[i] = (hc_doom_footprint){.fixed.floor = -INFINITY, .sector = HC_NO_SECTOR};
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        int end = index_past(hc_maxf(line->from.y, line->to.y), s->first.y, s->terrain->height);
        for (int row = index_past(hc_minf(line->from.y, line->to.y), s->first.y, end); row < end; row++) {
            float x = x_on(line, s->first.y + CELL * (float)row);
            hc_doom_footprint *footprint = &s->footprints[row * width + index_past(x, s->first.x, width - 1)];
            if (x < footprint->fixed.floor) continue; /* `floor` holds the nearest line's x for now */
            footprint->fixed.floor = x;
            footprint->sector = (int16_t)(line->to.y < line->from.y ? line->front : line->back);
        }
    }
    for (int i = 0; i < count; i++)
        if (i % width && isinf(s->footprints[i].fixed.floor))
            s->footprints[i].sector = s->footprints[i - 1].sector;
}

static hc_heights narrowed(hc_heights a, hc_heights b) {
    return (hc_heights){hc_maxf(a.floor, b.floor), hc_minf(a.ceiling, b.ceiling)};
}

static void touch(const hc_doom_movers *movers, hc_doom_footprint *footprint, int sector) {
    footprint->is_blocked |= sector == HC_NO_SECTOR;
    if (footprint->is_blocked) return;
    for (int i = 0; i < footprint->mover_count; i++)
        if (footprint->movers[i] == sector) return;
    if (movers->can_move[sector] && footprint->mover_count < HC_FOOTPRINT_MOVERS)
        footprint->movers[footprint->mover_count++] = (int16_t)sector;
    else footprint->fixed = narrowed(footprint->fixed, movers->now[sector]);
}

/* Marks every cell whose box comes within `radius` of the line, on either axis. */
static void rasterise_line(const rasteriser *s, const hc_doom_line *line, float radius) {
    int end = index_past(hc_maxf(line->from.y, line->to.y) + radius, s->first.y, s->terrain->height);
    for (int row = index_past(hc_minf(line->from.y, line->to.y) - radius, s->first.y, end); row < end;
         row++) {
        float y = s->first.y + CELL * (float)row;
        bool is_level = line->from.y == line->to.y;
        float a = is_level ? line->from.x : x_on(line, y - radius),
              b = is_level ? line->to.x : x_on(line, y + radius);
        int last = index_past(hc_maxf(a, b) + radius, s->first.x, s->terrain->width);
        for (int column = index_past(hc_minf(a, b) - radius, s->first.x, last); column < last; column++) {
            hc_doom_footprint *footprint = &s->footprints[row * s->terrain->width + column];
            footprint->is_blocked |= line->blocks;
            touch(s->movers, footprint, line->front);
            touch(s->movers, footprint, line->back);
        }
    }
}

static void rasterise_map(const rasteriser *s, const hc_doom_footprint *middles) {
    const hc_doom_map *map = s->movers->map;
    for (int i = 0; i < s->terrain->width * s->terrain->height; i++) {
        s->footprints[i] = (hc_doom_footprint){{-INFINITY, INFINITY}, .sector = middles[i].sector};
        touch(s->movers, &s->footprints[i], s->footprints[i].sector);
    }
    for (int i = 0; i < map->line_count; i++) rasterise_line(s, &map->lines[i], s->radius);
    for (const hc_doom_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (hc_doom_solid_radius(thing->type) > 0 && (thing->skills & s->skills))
            rasterise_line(s, &(hc_doom_line){thing->position, thing->position, .blocks = true},
                           s->radius + hc_doom_solid_radius(thing->type));
}

/* A cell is tight where there is little room to spare, or where the box fits only off centre. */
static void find_tight_places(rasteriser s, hc_doom_footprint *footprints) {
    const hc_walker *walker = &HC_DOOM_GAME.walker;
    int count = s.terrain->width * s.terrain->height;
    rasteriser roomy = s;
    roomy.radius += MARGIN;
    rasterise_map(&roomy, footprints);
    for (int i = 0; i < count; i++)
        footprints[i].is_tight =
            s.footprints[i].is_blocked ||
            s.footprints[i].fixed.floor > s.movers->now[footprints[i].sector].floor + 2 * walker->step;
    for (int direction = 0; direction < 8; direction++) {
        rasteriser shifted = s;
        hc_vec2 toward = hc_direction((float)(90 * direction + direction / 4 * 45));
        shifted.first =
            hc_along(s.first, (hc_vec2){(float)hc_round(toward.x), (float)hc_round(toward.y)}, SHIFT);
        rasterise_map(&shifted, footprints);
        for (int i = 0; i < count; i++) {
            s.footprints[i].is_tight = true;
            if (footprints[i].is_blocked && !s.footprints[i].is_blocked) footprints[i] = s.footprints[i];
        }
    }
}

hc_doom_footprint *hc_doom_footprints_create(const hc_doom_movers *movers, int skill, hc_terrain *terrain,
                                             hc_error *error) {
    if (!size_terrain(movers->map, terrain, error)) return NULL;
    int count = terrain->width * terrain->height;
    hc_doom_footprint *footprints = hc_allocate(2 * (size_t)count, sizeof *footprints, error);
    if (!footprints) return NULL;
    /* The radius is slightly over, since a gap exactly as wide as the player cannot be entered. */
    rasteriser s = {movers,
                    terrain,
                    skill <= 2   ? 1
                    : skill == 3 ? 2
                                 : 4,
                    footprints,
                    hc_along(terrain->origin, hc_cell_center(0, 0), CELL),
                    HC_DOOM_GAME.walker.radius + 0.25f};
    rasteriser askew = s;
    askew.first.y += OFF_VERTICES;
    find_sectors(&askew);
    rasterise_map(&s, footprints);
    s.footprints = footprints + count;
    find_tight_places(s, footprints);
    return footprints;
}

hc_heights hc_doom_footprint_heights(const hc_doom_footprint *footprint, const hc_doom_movers *movers,
                                     const hc_doom_trigger *trigger) {
    hc_heights heights = footprint->fixed;
    for (int i = 0; i < footprint->mover_count; i++)
        heights = narrowed(heights, hc_doom_heights_after(movers, trigger, footprint->movers[i]));
    return heights;
}
