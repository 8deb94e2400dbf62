#include "agents/adapters/doom/footprints.h"

#include <stdlib.h>

#include "agents/adapters/doom/kinds.h"

/* Units. A square that does not fit in the middle of a cell may still fit this far to one side. */
static const float CELL = 16, SHIFT = 6, ELBOW_ROOM = 6, OFF_VERTICES = 0.125f;

typedef struct stamp {
    const hc_movers *movers;
    const hc_terrain *terrain;
    int skills;
    hc_footprint *prints;
    hc_vec2 first; /* the middle of the square in the first cell */
    float radius;
} stamp;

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

int hc_terrain_cell_at(const hc_terrain *terrain, hc_vec2 point) {
    hc_vec2 at = hc_scale(hc_sub(point, terrain->origin), 1 / CELL);
    return (int)hc_clampf(at.y, 0, (float)terrain->height - 1) * terrain->width +
           (int)hc_clampf(at.x, 0, (float)terrain->width - 1);
}

/* The first column or row whose square's middle is past a place. */
static int index_past(float place, float first, int count) {
    return hc_clampi(hc_floor((place - first) / CELL) + 1, 0, count);
}

static float x_on(const hc_doom_line *line, float y) {
    return hc_lerp(line->from.x, line->to.x,
                   hc_clampf((y - line->from.y) / (line->to.y - line->from.y), 0, 1));
}

/* Each line tells the cell to its east what sector it is in, and the cells beyond take after that one. */
static void find_sectors(const stamp *s) {
    const hc_doom_map *map = s->movers->map;
    int width = s->terrain->width, count = width * s->terrain->height;
    for (int i = 0; i < count; i++)
        s->prints[i] = (hc_footprint){.fixed.floor = -INFINITY, .sector = HC_NO_SECTOR};
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        int end = index_past(hc_maxf(line->from.y, line->to.y), s->first.y, s->terrain->height);
        for (int row = index_past(hc_minf(line->from.y, line->to.y), s->first.y, end); row < end; row++) {
            float x = x_on(line, s->first.y + CELL * (float)row);
            hc_footprint *print = &s->prints[row * width + index_past(x, s->first.x, width - 1)];
            if (x < print->fixed.floor) continue; /* which for now is the nearest line's x */
            print->fixed.floor = x;
            print->sector = (int16_t)(line->to.y < line->from.y ? line->front : line->back);
        }
    }
    for (int i = 0; i < count; i++)
        if (i % width && isinf(s->prints[i].fixed.floor)) s->prints[i].sector = s->prints[i - 1].sector;
}

static hc_heights narrowed(hc_heights a, hc_heights b) {
    return (hc_heights){hc_maxf(a.floor, b.floor), hc_minf(a.ceiling, b.ceiling)};
}

static void touch(const hc_movers *movers, hc_footprint *print, int sector) {
    print->is_blocked |= sector == HC_NO_SECTOR;
    if (print->is_blocked) return;
    for (int i = 0; i < print->mover_count; i++)
        if (print->movers[i] == sector) return;
    if (movers->can_move[sector] && print->mover_count < HC_FOOTPRINT_MOVERS)
        print->movers[print->mover_count++] = (int16_t)sector;
    else print->fixed = narrowed(print->fixed, movers->now[sector]);
}

/* Every square that comes within `radius` of the line, on either axis. */
static void stamp_line(const stamp *s, const hc_doom_line *line, float radius) {
    int end = index_past(hc_maxf(line->from.y, line->to.y) + radius, s->first.y, s->terrain->height);
    for (int row = index_past(hc_minf(line->from.y, line->to.y) - radius, s->first.y, end); row < end;
         row++) {
        float y = s->first.y + CELL * (float)row;
        bool is_level = line->from.y == line->to.y;
        float a = is_level ? line->from.x : x_on(line, y - radius),
              b = is_level ? line->to.x : x_on(line, y + radius);
        int last = index_past(hc_maxf(a, b) + radius, s->first.x, s->terrain->width);
        for (int column = index_past(hc_minf(a, b) - radius, s->first.x, last); column < last; column++) {
            hc_footprint *print = &s->prints[row * s->terrain->width + column];
            print->is_blocked |= line->blocks;
            touch(s->movers, print, line->front);
            touch(s->movers, print, line->back);
        }
    }
}

static void stamp_all(const stamp *s, const hc_footprint *middles) {
    const hc_doom_map *map = s->movers->map;
    for (int i = 0; i < s->terrain->width * s->terrain->height; i++) {
        s->prints[i] = (hc_footprint){{-INFINITY, INFINITY}, .sector = middles[i].sector};
        touch(s->movers, &s->prints[i], s->prints[i].sector);
    }
    for (int i = 0; i < map->line_count; i++) stamp_line(s, &map->lines[i], s->radius);
    for (const hc_doom_thing *thing = map->things; thing < map->things + map->thing_count; thing++)
        if (hc_doom_solid_radius(thing->type) > 0 && (thing->skills & s->skills))
            stamp_line(s, &(hc_doom_line){thing->position, thing->position, .blocks = true},
                       s->radius + hc_doom_solid_radius(thing->type));
}

/* A cell is tight where there is little room to spare, and where the square fits only off the middle. */
static void find_tight_places(stamp s, hc_footprint *prints) {
    const hc_walker *walker = &HC_DOOM_GAME.walker;
    int count = s.terrain->width * s.terrain->height;
    stamp roomy = s;
    roomy.radius += ELBOW_ROOM;
    stamp_all(&roomy, prints);
    for (int i = 0; i < count; i++)
        prints[i].is_tight =
            s.prints[i].is_blocked ||
            s.prints[i].fixed.floor > s.movers->now[prints[i].sector].floor + 2 * walker->step;
    for (int way = 0; way < 8; way++) {
        stamp shifted = s;
        hc_vec2 toward = hc_direction((float)(90 * way + way / 4 * 45));
        shifted.first =
            hc_along(s.first, (hc_vec2){(float)hc_round(toward.x), (float)hc_round(toward.y)}, SHIFT);
        stamp_all(&shifted, prints);
        for (int i = 0; i < count; i++) {
            s.prints[i].is_tight = true;
            if (prints[i].is_blocked && !s.prints[i].is_blocked) prints[i] = s.prints[i];
        }
    }
}

hc_footprint *hc_footprints_take(const hc_movers *movers, int skill, hc_terrain *terrain, hc_error *error) {
    if (!size_terrain(movers->map, terrain, error)) return NULL;
    int count = terrain->width * terrain->height;
    hc_footprint *prints = hc_allocate(2 * (size_t)count, sizeof *prints, error);
    if (!prints) return NULL;
    /* A hair over, since a gap that is just as wide as the player cannot be entered. */
    stamp s = {movers,
               terrain,
               skill <= 2   ? 1
               : skill == 3 ? 2
                            : 4,
               prints,
               hc_along(terrain->origin, hc_cell_center(0, 0), CELL),
               HC_DOOM_GAME.walker.radius + 0.25f};
    stamp askew = s;
    askew.first.y += OFF_VERTICES;
    find_sectors(&askew);
    stamp_all(&s, prints);
    s.prints = prints + count;
    find_tight_places(s, prints);
    return prints;
}

hc_heights hc_footprint_heights(const hc_footprint *print, const hc_movers *movers,
                                const hc_trigger *trigger) {
    hc_heights heights = print->fixed;
    for (int i = 0; i < print->mover_count; i++)
        heights = narrowed(heights, hc_movers_after(movers, trigger, print->movers[i]));
    return heights;
}
