/* Making a guard's scan: the one place where what is true becomes what a mind is told. */
#include "base/color.h"
#include "engine/grid/panels.h"
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/gadgets/gadgets.h"
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

/* Factors of clarity. */
static const float UNDER_A_CAMERA = 1.3f; /* cells: it cannot look straight down, so it can be reached */
static const float IN_THE_DARK = 0.2f, CROUCHED = 0.55f, HEAD_ONLY = 0.5f;

static hc_echo echo_of(const hc_world *world, const hc_enemy *enemy, const hc_cell *cell, int x, int y) {
    const hc_grid *grid = &world->grid;
    hc_block block;
    if (cell->flags & HC_CELL_PROP) return HC_ECHO_COVER;
    if (cell->flags & HC_CELL_VENT) return cell->shape == HC_SHAPE_DOOR ? HC_ECHO_WALL : HC_ECHO_COVER;
    if (cell->flags & HC_CELL_TRACK) return hc_block_over(grid, x, y, &block) ? HC_ECHO_WALL : HC_ECHO_CLEAR;
    if (cell->shape == HC_SHAPE_BARS) return HC_ECHO_BARS;
    if (cell->shape != HC_SHAPE_DOOR) return cell->height < 0.5f ? HC_ECHO_COVER : HC_ECHO_WALL;
    bool open = hc_motion_of(grid, cell).travel >= 0.5f;
    if (!hc_can_open(world, enemy, cell))
        return open ? HC_ECHO_LOCKED_OPEN : cell->see_through ? HC_ECHO_BARS : HC_ECHO_LOCKED_SHUT;
    return open ? HC_ECHO_DOOR_OPEN : HC_ECHO_DOOR_SHUT;
}

static float bearing_of(const hc_guard_body *self, hc_vec2 offset) {
    return hc_turn_between(self->facing, hc_angle_of(offset));
}

typedef struct scan_builder {
    const hc_world *world;
    const hc_enemy *enemy;
    const hc_guard_body *self;
    hc_scan *scan;
    const hc_scan_fan *sweep;
    uint32_t met[(HC_MAX_ENEMIES + 1) / 32]; /* guards, by number */
} scan_builder;

/* In a crowd the nearest are kept. */
static void add_contact(hc_scan *scan, hc_guard_contact contact) {
    int slot = scan->contact_count;
    if (slot == HC_MAX_CONTACTS) {
        slot = 0;
        for (int i = 1; i < HC_MAX_CONTACTS; i++)
            if (scan->contacts[i].distance > scan->contacts[slot].distance) slot = i;
        if (scan->contacts[slot].distance <= contact.distance) return;
    } else {
        scan->contact_count++;
    }
    scan->contacts[slot] = contact;
}

static void meet_guards(scan_builder *s, int link) {
    const hc_world *world = s->world;
    for (; link; link = world->crowd.next[link - 1]) {
        int number = link - 1;
        uint32_t *met = &s->met[number / 32], bit = 1u << number % 32;
        if (number >= world->guard_count || (*met & bit)) continue;
        *met |= bit;
        /* A camera is nobody to talk to, and takes no notice of guards. */
        bool is_wreck = world->enemies[number].health <= 0 && !world->guards[number].is_disabled;
        if (hc_enemy_kind(world, s->enemy)->mind.fixed || (hc_is_camera(world, number) && !is_wreck))
            continue;
        float distance = hc_distance(world->enemies[number].position, s->self->position);
        add_contact(s->scan, (hc_guard_contact){.distance = distance,
                                                .number = number,
                                                .fallen = world->enemies[number].health <= 0,
                                                .calm = hc_mind_is_calm(&world->guards[number].mind)});
    }
}

static void listen_along(scan_builder *s, int ray, int cells) {
    const hc_world *world = s->world;
    const hc_grid grid = world->grid;
    const uint8_t *crowd = world->crowd.first;
    uint8_t *restrict echoes = s->scan->rays[ray].echoes;
    int x = (int)s->self->position.x, y = (int)s->self->position.y;
    for (int step = 0; step < cells; hc_scan_fan_step(s->sweep, ray, step++, &x, &y)) {
        const hc_cell *cell = hc_cell_at(&grid, x, y);
        bool full = cell->flags & HC_CELL_FULL,
             plain = cell->shape == HC_SHAPE_OPEN &&
                     !(cell->flags & (HC_CELL_TRACK | HC_CELL_PROP | HC_CELL_VENT));
        echoes[step] = (uint8_t)(plain  ? HC_ECHO_CLEAR
                                 : full ? HC_ECHO_WALL
                                        : echo_of(world, s->enemy, cell, x, y));
        /* Not in a cell that stopped the ray, where someone may be behind a door. */
        if (step > 0 && (plain || step < cells - 1) && crowd[y * grid.width + x])
            meet_guards(s, crowd[y * grid.width + x]);
    }
    s->scan->rays[ray].echo_count = (uint8_t)cells;
}

static void cast_rays(scan_builder *s, float eye) {
    float distance[HC_MAX_SCAN_RAYS], offset[HC_MAX_SCAN_RAYS];
    int32_t tile[HC_MAX_SCAN_RAYS], side[HC_MAX_SCAN_RAYS], x[HC_MAX_SCAN_RAYS], y[HC_MAX_SCAN_RAYS];
    hc_scan *scan = s->scan;
    hc_place origin = hc_place_of(s->self->position);
    hc_fan fan = {s->self->position, eye,         scan->range, scan->ray_count, s->sweep->dir_x,
                  s->sweep->dir_y,   HC_SIMD_BEST};
    /* A narrower field of view leaves out the rays at each side. */
    float fov = hc_enemy_kind(s->world, s->enemy)->mind.fov;
    int masked = fov > 0 ? hc_round((float)scan->ray_count * (1 - fov / HC_SCAN_FOV) / 2) : 0;
    hc_cast_many(&s->world->grid, &fan, &(hc_hits){distance, tile, side, offset, x, y});
    for (int i = 0; i < scan->ray_count; i++) {
        int to_hit =
            distance[i] < INFINITY ? abs(x[i] - origin.x) + abs(y[i] - origin.y) + 1 : HC_LONGEST_WALK;
        bool is_masked = i < masked || i >= scan->ray_count - masked;
        scan->rays[i].distance = is_masked ? 0 : hc_minf(distance[i], scan->range);
        listen_along(s, i, is_masked ? 0 : hc_mini(to_hit, s->sweep->cells[i]));
    }
}

float hc_player_exposure(const hc_world *world, const hc_player *player) {
    float light = hc_brightness(hc_grid_light(&world->grid, player->position));
    return hc_minf(IN_THE_DARK + light, 1) * (player->crouched ? CROUCHED : 1) *
           hc_upgrades_of(world, player).clarity;
}

/* A point of a player's body that one of the rays passes through before it ends. */
static bool ray_meets(const scan_builder *s, hc_vec2 offset, hc_vec2 *point) {
    const hc_scan *scan = s->scan;
    for (int i = 0; i < scan->ray_count; i++) {
        hc_vec2 dir = {s->sweep->dir_x[i], s->sweep->dir_y[i]};
        float along = hc_dot(offset, dir);
        *point = hc_along(s->self->position, dir, along);
        if (along > 0 && along <= scan->rays[i].distance &&
            fabsf(hc_dot(offset, hc_right_of(dir))) <= HC_BODY_RADIUS)
            return true;
    }
    return false;
}

/* For a player who is in sight. */
static void note_bars_round(const scan_builder *s, const hc_player *player, hc_player_contact *contact) {
    const hc_grid *grid = &s->world->grid;
    hc_vec2 from = s->self->position;
    float eye = hc_eye_of(s->world, s->enemy), top = hc_player_top(player);
    hc_place floor = hc_place_clear_of_bars(grid, player->position);
    hc_vec2 offset = hc_sub(hc_place_center(floor), from);
    contact->behind_bars = hc_grid_sees(grid, from, eye, player->position, top) &&
                           !hc_grid_reaches(grid, from, eye, player->position, top);
    contact->against_bars = !hc_same_place(floor, hc_place_of(player->position));
    contact->floor_bearing = bearing_of(s->self, offset);
    contact->floor_distance = hc_length(offset);
}

/* A decoy glows, so the dark does not hide it. */
static hc_player_contact glimpse_of(const scan_builder *s, const hc_player *player, bool glows) {
    const hc_world *world = s->world;
    const hc_guard_body *self = s->self;
    const hc_enemy *enemy = s->enemy;
    hc_vec2 offset = hc_sub(player->position, self->position), point;
    float distance = hc_length(offset), top = hc_player_top(player), chest = (player->z + top) / 2;
    const hc_mind_params *params = &hc_enemy_kind(world, enemy)->mind;
    if (!hc_is_in_play(world, player) || distance > params->sight + HC_BODY_RADIUS ||
        (params->fixed && distance < UNDER_A_CAMERA) || !ray_meets(s, offset, &point) ||
        !hc_grid_sees(&world->grid, self->position, hc_eye_of(world, enemy), point, top))
        return (hc_player_contact){0};
    bool whole = hc_grid_sees(&world->grid, self->position, hc_eye_of(world, enemy), point, chest);
    hc_player_contact contact = {.clarity = (glows ? 1 : hc_player_exposure(world, player)) *
                                            (whole ? 1 : HEAD_ONLY),
                                 bearing_of(self, offset),
                                 distance,
                                 whole ? (chest + top) / 2 : top};
    if (world->grid.data->panel_count) note_bars_round(s, player, &contact);
    return contact;
}

/* Returns whether it is the most visible figure so far. */
static bool look_for(const scan_builder *s, const hc_player *figure, bool glows) {
    hc_player_contact glimpse = glimpse_of(s, figure, glows), *best = &s->scan->player;
    if (glimpse.clarity * (1 + best->distance) <= best->clarity * (1 + glimpse.distance)) return false;
    *best = glimpse;
    return true;
}

static void look_for_waypoint(const scan_builder *s) {
    for (const hc_item *item = s->world->items; item < s->world->items + s->world->item_count; item++) {
        if (!hc_item_is(s->world, item, HC_ROLE_WAYPOINT) ||
            hc_whole_cells(item->position, s->self->position) > 0)
            continue;
        s->scan->on_waypoint = true;
        s->scan->waypoint_bearing = hc_turn_between(s->self->facing, item->facing);
    }
}

void hc_guard_scan(hc_world *world, int index, const hc_guard_body *self, hc_scan *scan) {
    const hc_enemy *enemy = &world->enemies[index];
    const hc_mind_params *params = &hc_enemy_kind(world, enemy)->mind;
    hc_guard *guard = &world->guards[index];
    hc_scan_fan sweep;
    scan_builder s = {.world = world, .enemy = enemy, .self = self, .scan = scan, .sweep = &sweep};
    s.met[index / 32] = 1u << index % 32;
    scan->ray_count = hc_ray_count(params);
    scan->contact_count = 0;
    scan->range = params->sight;
    hc_scan_fan_init(self->position, self->facing, scan->ray_count, scan->range, &sweep);
    cast_rays(&s, hc_eye_of(world, enemy));
    for (hc_guard_contact *contact = scan->contacts; contact < scan->contacts + scan->contact_count;
         contact++)
        contact->bearing = bearing_of(self, hc_sub(world->enemies[contact->number].position, self->position));

    hc_light_sense(world, index, &sweep, scan);
    scan->on_waypoint = false;
    if (guard->mind.duty == HC_DUTY_BEAT) look_for_waypoint(&s);
    scan->player = (hc_player_contact){0};
    guard->watching = HC_NOBODY;
    for (int i = 0; i < world->player_count; i++)
        if (look_for(&s, &world->players[i], false)) guard->watching = i;
    for (const hc_lie *lie = world->lies; lie < world->lies + world->lie_count && hc_lie_is_told(lie);
         lie++) {
        if (!hc_decoy_stands(world, lie)) continue;
        hc_player figure = hc_decoy_body(lie);
        if (look_for(&s, &figure, true)) guard->watching = HC_NOBODY;
    }

    hc_vec2 heard = guard->noise ? hc_sub(guard->noise_place, self->position) : (hc_vec2){0};
    scan->noise = (hc_noise)guard->noise;
    scan->noise_bearing = bearing_of(self, heard);
    scan->noise_distance = hc_length(heard);
    guard->noise = HC_NOISE_NONE;
}
