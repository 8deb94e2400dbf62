/* Packet tracing: the cast, a vector of rays at a time, with the same bits as cast.c.
 *
 * Rays from one origin that head the same way are all in the same row at the same step. So the loop
 * goes row by row, not cell by cell: one load gives the row's "may stop" bits for every lane, and each
 * lane tests the run of cells that it crosses there. Rows lie along whichever axis the rays mostly
 * follow, which makes them few. Doors, diagonals and low walls are settled outside that loop. */
#include "engine/grid/cast_wide.h"

#include <float.h>
#include <stddef.h>
#include <stdlib.h>

#include "engine/grid/cast.h"

/* Cells of a row that one scan can see. The last counts as a stop, and the next scan starts there. */
enum { WINDOW = 31 };
enum { CELL_WORDS = sizeof(hc_cell) / 4 };

_Static_assert(offsetof(hc_cell, tile) == 1 && offsetof(hc_cell, flags) == 3, "one gather reads both");

/* As hc_axis, for lanes that all step the same way. */
typedef struct axis_lanes {
    vfloat dir, per_cell;
    vint crossed;
    float origin, gap;
    int first, step;
} axis_lanes;

/* `along` runs with the rows and `across` counts them; either may be x. */
typedef struct ray_packet {
    axis_lanes along, across;
    int along_side;
    vmask entered_along;
    const hc_hit *last; /* what the rays go on from, or NULL */
} ray_packet;

typedef struct hit_lanes {
    vfloat distance, hit_offset;
    vint tile, side, map_x, map_y;
} hit_lanes;

HC_INLINE vint cell_on(const axis_lanes *a) { return a->first + (a->step > 0 ? a->crossed : -a->crossed); }
HC_INLINE vfloat line_distance(const axis_lanes *a, vint line) {
    return (a->gap + vfloat_from(line)) * a->per_cell;
}
HC_INLINE vfloat offset_on(const axis_lanes *a, vfloat distance) {
    return (a->origin - vfloat_from(cell_on(a))) + distance * a->dir;
}

/* Field by field, here and below: gcc keeps a struct of vectors in memory once it is assigned whole. */
HC_INLINE void start_axis(axis_lanes *a, float origin, vfloat dir, bool down) {
    a->dir = dir;
    a->per_cell = vmin(1 / vabs(dir), vfloat_of(HC_NEVER));
    a->crossed = vint_of(0);
    a->origin = origin;
    a->first = (int)origin;
    a->gap = hc_gap_to_line(origin, a->first, down);
    a->step = down ? -1 : 1;
}

/* For the lanes that head the same way as `lane`, which it returns. */
HC_INLINE vmask start_packet(ray_packet *p, hc_vec2 origin, vfloat dir_x, vfloat dir_y, int lane,
                             int along_side) {
    vmask west = vless(dir_x, vfloat_of(0)), north = vless(dir_y, vfloat_of(0));
    bool goes_west = vmask_bits(west) >> lane & 1, goes_north = vmask_bits(north) >> lane & 1;
    start_axis(along_side == HC_SIDE_X ? &p->along : &p->across, origin.x, dir_x, goes_west);
    start_axis(along_side == HC_SIDE_X ? &p->across : &p->along, origin.y, dir_y, goes_north);
    p->along_side = along_side;
    p->entered_along = vmask_of(false);
    p->last = NULL;
    return (goes_west ? west : ~west) & (goes_north ? north : ~north);
}

HC_INLINE void clear_hit_lanes(hit_lanes *out) {
    out->distance = vfloat_of(INFINITY);
    out->hit_offset = vfloat_of(0);
    out->tile = out->side = out->map_x = out->map_y = vint_of(0);
}

/* In a tie the line of constant y comes first. Distances are never negative, so their bits sort. */
HC_INLINE vmask along_is_first(const ray_packet *p, vfloat along, vfloat across) {
    return vless_ints((vint)along, (vint)across + (p->along_side == HC_SIDE_Y));
}

/* Takes `lanes`, which are all in one cell, to the next cell in which each may stop. */
HC_INLINE void scan(const hc_grid *grid, ray_packet *p, vmask lanes, int start, int row) {
    bool along_x = p->along_side == HC_SIDE_X, forward = p->along.step > 0;
    const hc_stop_map *map = &grid->data->stops[(along_x ? HC_EAST : HC_SOUTH) + (forward ? 0 : 2)];
    int bit =
        start + (forward ? p->along.first + 1 : (along_x ? grid->width : grid->height) - p->along.first);
    ptrdiff_t byte = (ptrdiff_t)(p->across.first + p->across.step * row + 1) * map->line_bytes + bit / 8;
    vfloat speed = vabs(p->along.dir), nearest = vfloat_of((float)start), farthest = nearest + (WINDOW - 2);
    vint entry = vint_of(1), stops_met = entry, stop_entry = entry;
    vmask walking = lanes;
    for (uint32_t unsettled = ~1u; vany(walking);
         unsettled = ~0u, row++, byte += (ptrdiff_t)p->across.step * map->line_bytes) {
        uint64_t word;
        memcpy(&word, map->bits + byte, sizeof word);
        int32_t stops =
            (int32_t)((((uint32_t)(word >> bit % 8) & unsettled) | 1u << (WINDOW - 1)) & INT32_MAX);

        /* Estimate the line nearest to where the ray leaves the row, then ask which side of it. */
        vfloat leave = (p->across.gap + (float)row) * p->across.per_cell;
        vint line = vtruncate(vclamp(leave * speed + (0.5f - p->along.gap), nearest, farthest));
        vmask past_line = along_is_first(p, line_distance(&p->along, line), leave);
        vint exit = vpower_of_two(vselect(past_line, line + (1 - start), line - start));

        vint met = (exit - entry + exit) & stops;
        stops_met = vselect(walking, met, stops_met);
        stop_entry = vselect(walking, entry, stop_entry);
        p->across.crossed = vselect(walking, vint_of(row), p->across.crossed);
        walking &= vequal(met, vint_of(0));
        entry = exit;
    }
    vint first_stop = stops_met & -stops_met;
    p->along.crossed = vselect(lanes, start + vexponent_of(first_stop), p->along.crossed);
    p->entered_along = (lanes & ~vequal(first_stop, stop_entry)) | (~lanes & p->entered_along);
}

HC_INLINE vfloat entry_distance(const ray_packet *p) {
    return vselect_floats(p->entered_along, line_distance(&p->along, p->along.crossed - 1),
                          line_distance(&p->across, p->across.crossed - 1));
}

HC_INLINE vint entry_side(const ray_packet *p) {
    return vselect(p->entered_along, vint_of(p->along_side), vint_of(!p->along_side));
}

HC_INLINE const axis_lanes *axis_of(const ray_packet *p, int side) {
    return side == p->along_side ? &p->along : &p->across;
}

HC_INLINE vfloat hit_offset(const ray_packet *p, vfloat distance, vint side) {
    vfloat offset =
        vselect_floats(vequal(side, vint_of(HC_SIDE_X)), offset_on(axis_of(p, HC_SIDE_Y), distance),
                       offset_on(axis_of(p, HC_SIDE_X), distance));
    return vclamp(offset, vfloat_of(0), vfloat_of(HC_BELOW_ONE));
}

HC_INLINE void record(hit_lanes *out, const ray_packet *p, vmask lanes, vfloat distance, vint side,
                      vint tile) {
    out->distance = vselect_floats(lanes, distance, out->distance);
    out->hit_offset = vselect_floats(lanes, hit_offset(p, distance, side), out->hit_offset);
    out->tile = vselect(lanes, tile, out->tile);
    out->side = vselect(lanes, side, out->side);
    out->map_x = vselect(lanes, cell_on(axis_of(p, HC_SIDE_X)), out->map_x);
    out->map_y = vselect(lanes, cell_on(axis_of(p, HC_SIDE_Y)), out->map_y);
}

/* Finishes the lanes that have come to a plain full wall, which is most. Returns the others. */
HC_INLINE vmask meet_full_walls(const hc_grid *grid, const hc_fan *fan, const ray_packet *p, vmask lanes,
                                hit_lanes *out) {
    vint cell = cell_on(axis_of(p, HC_SIDE_Y)) * grid->data->stride + cell_on(axis_of(p, HC_SIDE_X));
    vint head = vgather(grid->data->cells, cell * CELL_WORDS);
    vfloat distance = entry_distance(p);
    vmask full = vhas_bits(head, vint_of((fan->z > 1 ? HC_CELL_OUTSIDE : HC_CELL_FULL) << 24));
    lanes &= vless_equal(distance, vfloat_of(hc_ray_limit(fan->range)));
    record(out, p, lanes & full, distance, entry_side(p), head >> 8 & 0xFF);
    return lanes & ~full;
}

/* For what is too rare to be worth writing twice: pushwalls, and a start inside a wall. */
static void cast_singly(const hc_grid *grid, const hc_fan *fan, const ray_packet *p, vmask lanes,
                        hit_lanes *out) {
    HC_EACH_LANE(lane, lanes) {
        hc_ray ray = {fan->origin,
                      {axis_of(p, HC_SIDE_X)->dir[lane], axis_of(p, HC_SIDE_Y)->dir[lane]},
                      fan->z,
                      fan->range};
        hc_hit hit = p->last ? hc_cast_past(grid, &ray, p->last) : hc_cast(grid, &ray);
        out->distance[lane] = hit.distance;
        out->hit_offset[lane] = hit.hit_offset;
        out->tile[lane] = hit.tile;
        out->side[lane] = hit.side;
        out->map_x[lane] = hit.map_x;
        out->map_y[lane] = hit.map_y;
    }
}

/* As `meet` in cast.c, for lanes that are all in cell (x, y). Returns those that go on. */
static vmask meet(const hc_grid *grid, const hc_fan *fan, const ray_packet *p, vmask lanes, int x, int y,
                  hit_lanes *out) {
    const hc_cell *cell = hc_cell_at(grid, x, y);
    const axis_lanes *axis_x = axis_of(p, HC_SIDE_X), *axis_y = axis_of(p, HC_SIDE_Y);
    bool at_origin = x == axis_x->first && y == axis_y->first, track = cell->flags & HC_CELL_TRACK;
    hc_block block;
    if (track ? !hc_block_over(grid, x, y, &block)
              : cell->shape == HC_SHAPE_OPEN || cell->see_through || cell->height < fan->z)
        return lanes;
    if (track || (at_origin && cell->shape != HC_SHAPE_DOOR)) {
        cast_singly(grid, fan, p, lanes, out);
        return vmask_of(false);
    }

    vfloat next_x = line_distance(axis_x, axis_x->crossed), next_y = line_distance(axis_y, axis_y->crossed);
    vfloat enter = at_origin ? vfloat_of(0) : entry_distance(p), leave = vmin(next_x, next_y),
           distance = enter;
    vint side = entry_side(p);
    vmask hit = lanes;
    if (cell->shape == HC_SHAPE_DOOR) {
        const axis_lanes *a = cell->flags & HC_CELL_DOOR_ALONG_Y ? axis_x : axis_y;
        vfloat plane = (vfloat_from(cell_on(a)) + 0.5f - a->origin) * (float)a->step * a->per_cell;
        side = vint_of(a == axis_x ? HC_SIDE_X : HC_SIDE_Y);
        distance = vmax(plane, enter);
        hit &= vless_equal(enter, plane) & vless_equal(plane, leave);
        hit &= ~vless(hit_offset(p, distance, side), vfloat_of(hc_motion_of(grid, cell).travel));
    } else if (hc_cell_is_diagonal(cell)) {
        hc_vec2 corner = hc_solid_corner(cell);
        vmask toward_x = vmask_of((float)axis_x->step == corner.x),
              toward_y = vmask_of((float)axis_y->step == corner.y);
        vmask entered_x = vequal(side, vint_of(HC_SIDE_X)), leaves_x = vless(next_x, next_y);
        vmask entered_open = (entered_x & toward_x) | (~entered_x & toward_y);
        vfloat slope =
            -hc_diagonal_depth(corner, fan->origin, x, y) / (corner.x * axis_x->dir + corner.y * axis_y->dir);
        hit &= ~entered_open | (leaves_x & toward_x) | (~leaves_x & toward_y);
        distance = vselect_floats(entered_open, vclamp(slope, enter, leave), enter);
        side = vselect(entered_open, vint_of(HC_SIDE_DIAGONAL), side);
    }
    record(out, p, hit & vless_equal(distance, vfloat_of(hc_ray_limit(fan->range))), distance, side,
           vint_of(cell->tile));
    return lanes & ~hit;
}

/* Takes lanes that wait at something other than a full wall to their ends, a cell at a time. */
static void settle(const hc_grid *grid, const hc_fan *fan, ray_packet *p, vmask waiting, hit_lanes *out) {
    while (vany(waiting)) {
        int lane = vfirst(waiting), start = p->along.crossed[lane], row = p->across.crossed[lane];
        vmask here =
            waiting & vequal(p->along.crossed, vint_of(start)) & vequal(p->across.crossed, vint_of(row));
        vmask going = meet(grid, fan, p, here, cell_on(axis_of(p, HC_SIDE_X))[lane],
                           cell_on(axis_of(p, HC_SIDE_Y))[lane], out);
        waiting &= ~here;
        if (!vany(going)) continue;
        scan(grid, p, going, start, row);
        waiting |= meet_full_walls(grid, fan, p, going, out);
    }
}

HC_INLINE vmask are_castable(vfloat dir_x, vfloat dir_y) {
    vfloat across = vabs(dir_x), down = vabs(dir_y), most = vfloat_of(FLT_MAX);
    return vless_equal(across, most) & vless_equal(down, most) &
           vless_equal(vfloat_of(HC_SHORTEST_DIRECTION), vmax(across, down));
}

HC_INLINE int major_side(vfloat dir_x, vfloat dir_y, int lane) {
    return vmask_bits(vless(vabs(dir_y), vabs(dir_x))) >> lane & 1 ? HC_SIDE_X : HC_SIDE_Y;
}

static bool starts_in_the_open(const hc_grid *grid, const hc_fan *fan) {
    return !hc_cell_may_stop(hc_cell_at(grid, (int)fan->origin.x, (int)fan->origin.y));
}

/* The first `count` lanes; the rest load as 0, which is no ray. */
HC_INLINE vfloat load_some(const float *from, int count) {
    if (count >= HC_LANES) return vload_floats(from);
    float padded[HC_LANES] = {0};
    memcpy(padded, from, (size_t)count * sizeof *from);
    return vload_floats(padded);
}

HC_INLINE void store_some(void *to, vint value, int count) {
    if (count >= HC_LANES) {
        vstore(to, value);
        return;
    }
    int32_t padded[HC_LANES];
    vstore(padded, value);
    memcpy(to, padded, (size_t)count * sizeof *padded);
}

HC_INLINE void store_hit_lanes(const hc_hits *hits, int first, int count, const hit_lanes *out) {
    store_some(hits->distance + first, (vint)out->distance, count);
    store_some(hits->hit_offset + first, (vint)out->hit_offset, count);
    store_some(hits->tile + first, out->tile, count);
    store_some(hits->side + first, out->side, count);
    store_some(hits->map_x + first, out->map_x, count);
    store_some(hits->map_y + first, out->map_y, count);
}

HC_INLINE void load_hit_lanes(const hc_hits *hits, int first, hit_lanes *out) {
    out->distance = vload_floats(hits->distance + first);
    out->hit_offset = vload_floats(hits->hit_offset + first);
    out->tile = vload(hits->tile + first);
    out->side = vload(hits->side + first);
    out->map_x = vload(hits->map_x + first);
    out->map_y = vload(hits->map_y + first);
}

HC_NOINLINE void cast_any_packet(const hc_grid *grid, const hc_fan *fan, int first, const hc_hits *hits) {
    int count = fan->count - first;
    vfloat dir_x = load_some(fan->dir_x + first, count), dir_y = load_some(fan->dir_y + first, count);
    hit_lanes out;
    clear_hit_lanes(&out);
    for (vmask waiting = are_castable(dir_x, dir_y); vany(waiting);) {
        ray_packet p;
        int lane = vfirst(waiting);
        vmask lanes =
            waiting & start_packet(&p, fan->origin, dir_x, dir_y, lane, major_side(dir_x, dir_y, lane));
        waiting &= ~lanes;
        if (starts_in_the_open(grid, fan)) {
            scan(grid, &p, lanes, 0, 0);
            lanes = meet_full_walls(grid, fan, &p, lanes, &out);
        }
        settle(grid, fan, &p, lanes, &out);
    }
    store_hit_lanes(hits, first, count, &out);
}

/* Takes up a plain packet from where its scan stopped. */
HC_NOINLINE void settle_plain_packet(const hc_grid *grid, const hc_fan *fan, int first, int along_side,
                                     vint along, vint across, vmask entered_along, vmask waiting,
                                     const hc_hits *hits) {
    ray_packet p;
    hit_lanes out;
    start_packet(&p, fan->origin, vload_floats(fan->dir_x + first), vload_floats(fan->dir_y + first), 0,
                 along_side);
    p.along.crossed = along;
    p.across.crossed = across;
    p.entered_along = entered_along;
    load_hit_lanes(hits, first, &out);
    settle(grid, fan, &p, waiting, &out);
    store_hit_lanes(hits, first, HC_LANES, &out);
}

/* The usual packet, whose rays all head one way; false if they do not. It stays in registers as long as
 * they end on full walls. */
HC_INLINE bool cast_plain_packet(const hc_grid *grid, const hc_fan *fan, int first, int along_side,
                                 const hc_hits *hits) {
    vfloat dir_x = vload_floats(fan->dir_x + first), dir_y = vload_floats(fan->dir_y + first);
    ray_packet p;
    hit_lanes out;
    if (vany(~(start_packet(&p, fan->origin, dir_x, dir_y, 0, along_side) & are_castable(dir_x, dir_y))))
        return false;
    clear_hit_lanes(&out);
    scan(grid, &p, vmask_of(true), 0, 0);
    vmask waiting = meet_full_walls(grid, fan, &p, vmask_of(true), &out);
    store_hit_lanes(hits, first, HC_LANES, &out);
    if (vany(waiting)) {
        const hc_fan passed_fan = *fan; /* copies, so that the caller's never leave its registers */
        const hc_hits passed_hits = *hits;
        settle_plain_packet(grid, &passed_fan, first, along_side, p.along.crossed, p.across.crossed,
                            p.entered_along, waiting, &passed_hits);
    }
    return true;
}

void HC_WIDE(hc_cast_fan)(const hc_grid *grid, const hc_fan *fan, const hc_hits *hits) {
    const hc_fan own_fan = *fan; /* copies, which the compiler knows that the stores leave alone */
    const hc_hits own_hits = *hits;
    int plain_end = starts_in_the_open(grid, fan) ? fan->count - HC_LANES : -1;
    for (int i = 0; i < own_fan.count; i += HC_LANES) {
        bool done = i <= plain_end && (fabsf(own_fan.dir_y[i]) < fabsf(own_fan.dir_x[i])
                                           ? cast_plain_packet(grid, &own_fan, i, HC_SIDE_X, &own_hits)
                                           : cast_plain_packet(grid, &own_fan, i, HC_SIDE_Y, &own_hits));
        if (!done) cast_any_packet(grid, fan, i, hits);
    }
}

void HC_WIDE(hc_cast_packet_past)(const hc_grid *grid, const hc_fan *fan, int first, vmask waiting,
                                  const hc_hits *hits) {
    vfloat dir_x = vload_floats(fan->dir_x + first), dir_y = vload_floats(fan->dir_y + first);
    const hc_hit last = hc_hits_get(hits, first + vfirst(waiting));
    hit_lanes out;
    load_hit_lanes(hits, first, &out);
    out.distance = vselect_floats(waiting, vfloat_of(INFINITY), out.distance);
    if (hc_cell_at(grid, last.map_x, last.map_y)->flags & HC_CELL_OUTSIDE) waiting = vmask_of(false);
    while (vany(waiting)) {
        ray_packet p;
        int lane = vfirst(waiting);
        vmask lanes =
            waiting & start_packet(&p, fan->origin, dir_x, dir_y, lane, major_side(dir_x, dir_y, lane));
        waiting &= ~lanes;
        p.last = &last;
        int lines[2] = {abs(last.map_x - (int)fan->origin.x), abs(last.map_y - (int)fan->origin.y)};
        scan(grid, &p, lanes, lines[p.along_side], lines[!p.along_side]);
        settle(grid, fan, &p, meet_full_walls(grid, fan, &p, lanes, &out), &out);
    }
    store_hit_lanes(hits, first, HC_LANES, &out);
}
