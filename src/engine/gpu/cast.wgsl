// The cast, a ray to a thread. Each function has the name of the one that it follows in base/walk.h, grid/cells.c,
// grid/cast.c or grid/cameras.c. WGSL promises no infinity, so no hit is a negative distance, and no divisor is tiny.

struct Eye { position: vec2f, ahead: vec2f, z: f32 }

// As `shader_batch` in dispatch.c.
struct Batch {
    @size(32) eye: Eye, // the first; the rest are in `eyes`
    size: vec2i,
    first_column: u32, rays: u32, columns: u32, layers: u32,
    leftmost: f32, per_pixel: f32, fisheye: u32, has_towers: u32,
}

struct Motion { travel: f32, heading: u32 }
struct Hit { distance: f32, hit_offset: f32, tile_and_side: u32, map: u32 }

@group(0) @binding(0) var<uniform> batch: Batch;
@group(0) @binding(1) var<storage, read> cells: array<vec2u>; // with a ring of outside cells
@group(0) @binding(2) var<storage, read> motions: array<Motion>;
@group(0) @binding(3) var<storage, read> eyes: array<Eye>;
@group(0) @binding(4) var<storage, read_write> hits: array<Hit>;

const OPEN = 0u; const SOLID = 1u; const DOOR = 2u; const PUSHWALL = 3u; const NE = 5u; const SW = 6u; const SE = 7u;
const DOOR_ALONG_Y = 4u; const TRACK = 8u; const OUTSIDE = 16u;
const SIDE_X = 0; const SIDE_Y = 1; const SIDE_DIAGONAL = 2;
const PUSHWALL_REACH = 2;
const NEVER = 1e30f; const SHORTEST_DIRECTION = 1e-12f; const BELOW_ONE = 0x1.fffffep-1f; const OVER_WALLS = 0x1.000002p0f;
const NO_HIT = Hit(-1, 0, 0, 0);

struct Cell { shape: u32, flags: u32, tile: u32, mover: u32, height: f32 }
struct Ray { origin: vec2f, dir: vec2f, z: f32 }
struct Block { covers: bool, home: Cell, corner: vec2f }

// Both axes of hc_walk, side by side.
struct Walk {
    origin: vec2f, dir: vec2f, gap: vec2f, per_cell: vec2f,
    first: vec2i, step: vec2i, crossed: vec2i,
    enter: f32, leave: f32, enter_side: i32, leave_side: i32,
}

fn cell_at(place: vec2i) -> Cell {
    let at = clamp(place, vec2i(-1), batch.size) + 1;
    let words = cells[at.y * (batch.size.x + 2) + at.x];
    return Cell(words.x & 15, (words.x >> 4) & 255, (words.x >> 12) & 255, words.x >> 20, bitcast<f32>(words.y));
}

fn block_covers(home_place: vec2i, place: vec2i) -> Block {
    let home = cell_at(home_place);
    if home.shape != PUSHWALL { return Block(); }
    let motion = motions[home.mover];
    let heading = motion.heading % 4;
    let way = vec2f(f32(heading == 0) - f32(heading == 2), f32(heading == 1) - f32(heading == 3));
    let corner = vec2f(home_place) + motion.travel * way;
    return Block(all(abs(corner - vec2f(place)) < vec2f(1)), home, corner);
}

fn block_over(place: vec2i) -> Block {
    for (var i = 0; i < 4 * PUSHWALL_REACH + 2; i++) {
        let offset = i / 2 - PUSHWALL_REACH;
        let block = block_covers(place + select(vec2i(offset, 0), vec2i(0, offset), i % 2 == 1), place);
        if block.covers { return block; }
    }
    return Block();
}

fn walk_place(w: Walk) -> vec2i { return w.first + w.step * w.crossed; }

fn find_way_out(w: ptr<function, Walk>) {
    let next = ((*w).gap + vec2f((*w).crossed)) * (*w).per_cell;
    (*w).leave_side = select(SIDE_Y, SIDE_X, next.x < next.y);
    (*w).leave = min(next.x, next.y);
}

fn walk_in(ray: Ray, place: vec2i) -> Walk {
    var w: Walk;
    let down = ray.dir < vec2f(0);
    w.origin = ray.origin;
    w.dir = ray.dir;
    w.first = vec2i(ray.origin);
    w.gap = select(vec2f(w.first + 1) - ray.origin, ray.origin - vec2f(w.first), down);
    w.per_cell = 1 / max(abs(ray.dir), vec2f(1 / NEVER));
    w.step = select(vec2i(1), vec2i(-1), down);
    w.crossed = (place - w.first) * w.step;
    find_way_out(&w);
    return w;
}

fn walk_step(w: ptr<function, Walk>) {
    (*w).enter = (*w).leave;
    (*w).enter_side = (*w).leave_side;
    (*w).crossed += vec2i(1 - (*w).leave_side, (*w).leave_side);
    find_way_out(w);
}

fn on(pair: vec2f, side: i32) -> f32 { return select(pair.y, pair.x, side == SIDE_X); }
fn at_origin(w: Walk) -> bool { return all(w.crossed == vec2i(0)); }

fn offset_on(w: Walk, side: i32, distance: f32) -> f32 {
    return on(w.origin - vec2f(walk_place(w)), side) + distance * on(w.dir, side);
}

fn distance_to(w: Walk, side: i32, offset: f32) -> f32 {
    return on((vec2f(walk_place(w)) + offset - w.origin) * vec2f(w.step) * w.per_cell, side);
}

fn pack_place(place: vec2i) -> u32 { return u32(place.x + 1) | (u32(place.y + 1) << 16); }
fn place_of(hit: Hit) -> vec2i { return vec2i(i32(hit.map & 0xFFFF), i32(hit.map >> 16)) - 1; }

fn hit_at(w: Walk, cell: Cell, distance: f32, side: i32) -> Hit {
    let offset = offset_on(w, i32(side == SIDE_X), distance);
    return Hit(distance, clamp(offset, 0, BELOW_ONE), cell.tile | (u32(side) << 8), pack_place(walk_place(w)));
}

fn meet_solid(w: Walk, cell: Cell) -> Hit {
    if at_origin(w) && w.leave == 0 { return NO_HIT; }
    return hit_at(w, cell, w.enter, w.enter_side);
}

fn meet_plane(w: Walk, cell: Cell, side: i32, offset: f32) -> Hit {
    let distance = distance_to(w, side, offset);
    if !(w.enter <= distance && distance <= w.leave) { return NO_HIT; }
    return hit_at(w, cell, max(distance, w.enter), side);
}

fn meet_door(w: Walk, cell: Cell, travel: f32) -> Hit {
    let hit = meet_plane(w, cell, select(SIDE_Y, SIDE_X, (cell.flags & DOOR_ALONG_Y) != 0), 0.5);
    if hit.hit_offset < travel { return NO_HIT; }
    return hit;
}

fn meet_diagonal(w: Walk, cell: Cell) -> Hit {
    let corner = select(vec2f(-1), vec2f(1), vec2<bool>(cell.shape == NE || cell.shape == SE, cell.shape >= SW));
    let toward_solid = vec2f(w.step) * corner;
    let depth = dot(corner, w.origin - (vec2f(walk_place(w)) + 0.5));
    if select(on(toward_solid, w.enter_side) < 0, depth > 0, at_origin(w)) { return meet_solid(w, cell); }
    if on(toward_solid, w.leave_side) < 0 { return NO_HIT; }
    let closing = dot(corner, w.dir);
    let slope = -depth / select(closing, 1 / NEVER, abs(closing) < 1 / NEVER);
    return hit_at(w, cell, clamp(slope, w.enter, w.leave), SIDE_DIAGONAL);
}

fn meet_block(w: Walk, block: Block) -> Hit {
    let shifts = block.corner - vec2f(walk_place(w));
    let side = select(SIDE_Y, SIDE_X, shifts.x != 0);
    let shift = on(shifts, side);
    let entry = offset_on(w, side, w.enter);
    if shift == 0 || select((entry < 1 + shift), (entry > shift), (shift > 0)) { return meet_solid(w, block.home); }
    if (on(vec2f(w.step), side) > 0) != (shift > 0) { return NO_HIT; }
    return meet_plane(w, block.home, side, select(1 + shift, shift, shift > 0));
}

fn meet(ray: Ray, w: Walk, cell: Cell) -> Hit {
    if (cell.flags & TRACK) != 0 {
        let block = block_over(walk_place(w));
        if block.covers && !(block.home.height < ray.z) { return meet_block(w, block); }
        return NO_HIT;
    }
    if cell.height < ray.z && (cell.flags & OUTSIDE) == 0 { return NO_HIT; }
    if cell.shape == SOLID { return meet_solid(w, cell); }
    if cell.shape == DOOR { return meet_door(w, cell, motions[cell.mover].travel); }
    return meet_diagonal(w, cell);
}

fn may_stop(cell: Cell) -> bool { return cell.shape != OPEN || (cell.flags & TRACK) != 0; }

// The inner loop is by itself, so that neighbouring threads leave it together.
fn follow(ray: Ray, start: Walk) -> Hit {
    var w = start;
    var steps_left = batch.size.x + batch.size.y + 2;
    for (; steps_left > 0; steps_left--) {
        for (; steps_left > 0 && !may_stop(cell_at(walk_place(w))); steps_left--) { walk_step(&w); }
        let hit = meet(ray, w, cell_at(walk_place(w)));
        if hit.distance >= 0 { return hit; }
        walk_step(&w);
    }
    return NO_HIT;
}

fn is_castable(ray: Ray) -> bool { return SHORTEST_DIRECTION <= max(abs(ray.dir.x), abs(ray.dir.y)); }
fn grid_holds(point: vec2f) -> bool { return all(point >= vec2f(0)) && all(point < vec2f(batch.size)); }

fn hit_from_outside(origin: vec2f) -> Hit {
    let place = vec2i(floor(clamp(origin, vec2f(-1), vec2f(batch.size))));
    return Hit(0, 0, cell_at(place).tile, pack_place(place));
}

fn hit_cell(hit: Hit) -> Cell {
    let cell = cell_at(place_of(hit));
    if (cell.flags & TRACK) == 0 { return cell; }
    return block_over(place_of(hit)).home;
}

fn aim(eye: Eye, column: u32) -> Ray {
    let aside = (batch.leftmost + f32(column)) * batch.per_pixel;
    let dir = eye.ahead + vec2f(-eye.ahead.y, eye.ahead.x) * aside;
    return Ray(eye.position, select(dir, dir / sqrt(1 + aside * aside), batch.fisheye != 0), eye.z);
}

// hc_cast, and then next_in_list for each further layer.
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) thread: vec3u) {
    if thread.x >= batch.rays { return; }
    let number = batch.first_column + thread.x;
    var eye = batch.eye;
    if number >= batch.columns { eye = eyes[number / batch.columns - 1]; }
    var ray = aim(eye, number % batch.columns);
    var goes_on = is_castable(ray) && grid_holds(ray.origin);
    var hit = NO_HIT;
    var w: Walk;
    if goes_on { w = walk_in(ray, vec2i(ray.origin)); } else if is_castable(ray) { hit = hit_from_outside(ray.origin); }
    for (var layer = 0u; layer < batch.layers; layer++) {
        if goes_on { hit = follow(ray, w); }
        hits[layer * batch.rays + thread.x] = hit;
        goes_on = goes_on && hit.distance >= 0 && layer + 1 < batch.layers;
        if goes_on {
            let cell = hit_cell(hit);
            goes_on = (cell.flags & OUTSIDE) == 0 && (cell.height < 1 || batch.has_towers != 0);
            if cell.height >= 1 { ray.z = max(ray.z, OVER_WALLS); }
            w = walk_in(ray, place_of(hit));
            walk_step(&w);
        }
        hit = NO_HIT;
    }
}
