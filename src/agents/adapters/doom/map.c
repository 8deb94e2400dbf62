/* Builds and checks a map from a draft, and casts rays against its lines. */
#include "agents/adapters/doom/map.h"

#include <stdlib.h>

#include "agents/adapters/doom/specials.h"

bool hc_doom_draft_allocate(hc_doom_draft *draft, hc_error *error) {
    hc_doom_map *map = &draft->map;
    if (hc_maxi(hc_maxi(map->line_count, map->sector_count), map->thing_count) > HC_MAX_DOOM_ITEMS ||
        hc_maxi(draft->vertex_count, draft->side_count) > 2 * HC_MAX_DOOM_ITEMS)
        return hc_fail(error, HC_ERROR_LIMIT, "a map has at most %d each of lines, sectors and things",
                       HC_MAX_DOOM_ITEMS);
    if (!map->line_count || !map->sector_count)
        return hc_fail(error, HC_ERROR_FORMAT, "the map has no lines, or no sectors");
    map->lines = hc_allocate((size_t)map->line_count, sizeof *map->lines, error);
    map->sectors = hc_allocate((size_t)map->sector_count, sizeof *map->sectors, error);
    map->things = hc_allocate((size_t)map->thing_count, sizeof *map->things, error);
    draft->links = hc_allocate((size_t)map->line_count, sizeof *draft->links, error);
    draft->vertices = hc_allocate((size_t)draft->vertex_count, sizeof *draft->vertices, error);
    draft->side_sectors = hc_allocate((size_t)draft->side_count, sizeof *draft->side_sectors, error);
    return map->lines && map->sectors && map->things && draft->links && draft->vertices &&
           draft->side_sectors;
}

static bool is_below(int index, int count) { return index >= 0 && index < count; }

static bool join_side(const hc_doom_draft *draft, int side, int *sector) {
    *sector = is_below(side, draft->side_count) ? draft->side_sectors[side] : HC_NO_SECTOR;
    return is_below(*sector, draft->map.sector_count);
}

static bool join_lines(const hc_doom_draft *draft, hc_error *error) {
    for (int i = 0; i < draft->map.line_count; i++) {
        hc_doom_line *line = &draft->map.lines[i];
        int from = draft->links[i].from, to = draft->links[i].to, back = draft->links[i].back;
        if (!is_below(from, draft->vertex_count) || !is_below(to, draft->vertex_count) ||
            !join_side(draft, draft->links[i].front, &line->front) ||
            (!join_side(draft, back, &line->back) && back != -1))
            return hc_fail(error, HC_ERROR_FORMAT,
                           "line %d names a vertex, a side or a sector that the map lacks", i);
        line->from = draft->vertices[from];
        line->to = draft->vertices[to];
        line->blocks |= line->back == HC_NO_SECTOR;
    }
    return true;
}

static void release(hc_doom_map *map) {
    free(map->lines);
    free(map->sectors);
    free(map->things);
}

hc_doom_map *hc_doom_draft_finish(hc_doom_draft *draft, bool is_read, hc_error *error) {
    hc_doom_map *map = is_read && join_lines(draft, error) ? hc_allocate(1, sizeof *map, error) : NULL;
    if (map) *map = draft->map;
    else release(&draft->map);
    free(draft->links);
    free(draft->vertices);
    free(draft->side_sectors);
    return map;
}

void hc_doom_map_destroy(hc_doom_map *map) {
    if (map) release(map);
    free(map);
}

bool hc_doom_map_is_scripted(const hc_doom_map *map) { return map->is_scripted; }

int hc_doom_map_line(const hc_doom_map *map, int index, hc_vec2 ends[2]) {
    if (!is_below(index, map->line_count)) return -1;
    const hc_doom_line *line = &map->lines[index];
    hc_doom_effect effect = hc_doom_special_of(line->special).effect;
    ends[0] = line->from, ends[1] = line->to;
    if (effect == HC_EFFECT_EXIT || effect == HC_EFFECT_SECRET_EXIT) return HC_DOOM_EXIT;
    return effect ? HC_DOOM_TRIGGER : line->blocks ? HC_DOOM_WALL : HC_DOOM_EDGE;
}

float hc_doom_line_intersect(const hc_doom_line *line, hc_vec2 origin, hc_vec2 direction) {
    hc_vec2 across = hc_right_of(direction), from = hc_sub(line->from, origin), to = hc_sub(line->to, origin);
    if ((hc_dot(from, across) > 0) == (hc_dot(to, across) > 0)) return INFINITY;
    hc_vec2 normal = hc_right_of(hc_sub(to, from));
    float distance = hc_dot(from, normal) / hc_dot(direction, normal);
    return distance >= 0 ? distance : INFINITY;
}

static bool is_within(hc_heights heights, float z) { return z > heights.floor && z < heights.ceiling; }

float hc_doom_trace(const hc_doom_map *map, const hc_heights *sectors, hc_vec2 origin, hc_vec2 direction,
                    float z, float rise) {
    float nearest = INFINITY;
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        float distance = hc_doom_line_intersect(line, origin, direction), there = z + rise * distance;
        if (distance < nearest && (line->back == HC_NO_SECTOR || !is_within(sectors[line->front], there) ||
                                   !is_within(sectors[line->back], there)))
            nearest = distance;
    }
    return nearest;
}

int hc_doom_sector_at(const hc_doom_map *map, hc_vec2 point) {
    const hc_vec2 direction = {1, 0.0137f}; /* slightly off axis, to miss vertices */
    float nearest = INFINITY;
    int sector = HC_NO_SECTOR;
    for (const hc_doom_line *line = map->lines; line < map->lines + map->line_count; line++) {
        float distance = hc_doom_line_intersect(line, point, direction);
        if (distance >= nearest) continue;
        nearest = distance;
        sector = hc_dot(hc_doom_line_normal(line), direction) < 0 ? line->front : line->back;
    }
    return sector;
}
