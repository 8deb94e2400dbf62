/* Making a guard's scan: the one place where what is true becomes what a mind is told. */
#include "base/color.h"
#include "sim/sim.h"

/* Factors of clarity. */
static const float IN_THE_DARK = 0.2f, CROUCHED = 0.55f, HEAD_ONLY = 0.5f;

static hc_echo echo_of(const hc_grid *grid, const hc_cell *cell, int x, int y) {
    hc_block block;
    if (cell->flags & HC_CELL_PROP) return HC_ECHO_COVER;
    if (cell->flags & HC_CELL_VENT) return cell->shape == HC_SHAPE_DOOR ? HC_ECHO_WALL : HC_ECHO_COVER;
    if (cell->flags & HC_CELL_TRACK) return hc_block_over(grid, x, y, &block) ? HC_ECHO_WALL : HC_ECHO_CLEAR;
    if (cell->shape != HC_SHAPE_DOOR) return cell->height < 0.5f ? HC_ECHO_COVER : HC_ECHO_WALL;
    bool open = hc_motion_of(grid, cell).travel >= 0.5f;
    if (cell->lock) return open ? HC_ECHO_LOCKED_OPEN : HC_ECHO_LOCKED_SHUT;
    return open ? HC_ECHO_DOOR_OPEN : HC_ECHO_DOOR_SHUT;
}

static float bearing_of(const hc_self *self, hc_vec2 offset) {
    return hc_turn_between(self->facing, hc_angle_of(offset));
}

typedef struct scanner {
    const hc_world *world;
    const hc_self *self;
    hc_scan *scan;
    uint32_t met[(HC_MAX_ENEMIES + 1) / 32]; /* guards, by number */
} scanner;

/* In a crowd the nearest are kept. */
static void add_contact(hc_scan *scan, hc_contact contact) {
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

static void meet_guards(scanner *s, int link) {
    const hc_world *world = s->world;
    for (; link; link = world->crowd.next[link - 1]) {
        int number = link - 1;
        uint32_t *met = &s->met[number / 32], bit = 1u << number % 32;
        if (number >= world->guard_count || (*met & bit)) continue;
        *met |= bit;
        float distance = hc_distance(world->enemies[number].position, s->self->position);
        add_contact(s->scan, (hc_contact){.distance = distance,
                                          .number = number,
                                          .fallen = world->enemies[number].health <= 0,
                                          .calm = hc_mind_is_calm(&world->guards[number].mind)});
    }
}

static void cast_ray(scanner *s, const hc_ray *ray, hc_scan_ray *out) {
    const hc_world *world = s->world;
    hc_crossing cells[HC_MAX_ECHOES];
    int count;
    hc_hit hit = hc_cast_cells(&world->grid, ray, cells, HC_MAX_ECHOES - 1, &count);
    for (int i = 0; i < count; i++) {
        int x = cells[i].x, y = cells[i].y, link = world->crowd.first[y * world->grid.width + x];
        const hc_cell *cell = hc_cell_at(&world->grid, x, y);
        bool plain =
            cell->shape == HC_SHAPE_OPEN && !(cell->flags & (HC_CELL_TRACK | HC_CELL_PROP | HC_CELL_VENT));
        out->echoes[i] = (uint8_t)(plain ? HC_ECHO_CLEAR : echo_of(&world->grid, cell, x, y));
        if (link && i > 0) meet_guards(s, link);
    }
    if (hit.distance < INFINITY)
        out->echoes[count++] = (uint8_t)echo_of(&world->grid, hc_cell_at(&world->grid, hit.map_x, hit.map_y),
                                                hit.map_x, hit.map_y);
    out->echo_count = (uint8_t)count;
    out->distance = hc_minf(hit.distance, ray->range);
}

float hc_player_exposure(const hc_world *world, const hc_player *player) {
    float light = hc_brightness(hc_grid_light(&world->grid, player->position));
    return hc_minf(IN_THE_DARK + light, 1) * (player->crouched ? CROUCHED : 1);
}

/* A point of a player's body that one of the rays passes through before it ends. */
static bool ray_meets(const hc_self *self, const hc_scan *scan, hc_vec2 offset, hc_vec2 *point) {
    if (hc_dot(offset, hc_direction(self->facing)) <= 0) return false;
    for (int i = 0; i < scan->ray_count; i++) {
        hc_vec2 dir = hc_toward(self, hc_ray_bearing(i, scan->ray_count));
        float along = hc_dot(offset, dir);
        *point = hc_along(self->position, dir, along);
        if (along > 0 && along <= scan->rays[i].distance &&
            fabsf(hc_dot(offset, hc_right_of(dir))) <= HC_BODY_RADIUS)
            return true;
    }
    return false;
}

static hc_glimpse glimpse_of(const hc_world *world, const hc_enemy *enemy, const hc_self *self,
                             const hc_scan *scan, const hc_player *player) {
    hc_vec2 offset = hc_sub(player->position, self->position), point;
    float distance = hc_length(offset), top = hc_player_top(player), chest = (player->z + top) / 2;
    if (!hc_is_in_play(world, player) || distance > hc_kind_of(enemy)->nature.sight + HC_BODY_RADIUS ||
        !ray_meets(self, scan, offset, &point) ||
        !hc_grid_sees(&world->grid, self->position, hc_eye_of(enemy), point, top))
        return (hc_glimpse){0};
    bool whole = hc_grid_sees(&world->grid, self->position, hc_eye_of(enemy), point, chest);
    return (hc_glimpse){hc_player_exposure(world, player) * (whole ? 1 : HEAD_ONLY), bearing_of(self, offset),
                        distance, whole ? (chest + top) / 2 : top};
}

void hc_guard_scan(hc_world *world, int index, const hc_self *self, hc_scan *scan) {
    const hc_enemy *enemy = &world->enemies[index];
    const hc_nature *nature = &hc_kind_of(enemy)->nature;
    hc_guard *guard = &world->guards[index];
    scanner s = {.world = world, .self = self, .scan = scan};
    s.met[index / 32] = 1u << index % 32;
    scan->ray_count = hc_ray_count(nature);
    scan->contact_count = 0;
    for (int i = 0; i < scan->ray_count; i++)
        cast_ray(&s,
                 &(hc_ray){self->position, hc_toward(self, hc_ray_bearing(i, scan->ray_count)),
                           hc_eye_of(enemy), nature->sight},
                 &scan->rays[i]);
    for (hc_contact *contact = scan->contacts; contact < scan->contacts + scan->contact_count; contact++)
        contact->bearing = bearing_of(self, hc_sub(world->enemies[contact->number].position, self->position));

    scan->player = (hc_glimpse){0};
    guard->watching = HC_NOBODY;
    for (int i = 0; i < world->player_count; i++) {
        hc_glimpse glimpse = glimpse_of(world, enemy, self, scan, &world->players[i]);
        if (glimpse.clarity * (1 + scan->player.distance) <= scan->player.clarity * (1 + glimpse.distance))
            continue;
        scan->player = glimpse;
        guard->watching = i;
    }

    hc_vec2 heard = guard->noise ? hc_sub(guard->noise_place, self->position) : (hc_vec2){0};
    scan->noise = (hc_noise)guard->noise;
    scan->noise_bearing = bearing_of(self, heard);
    scan->noise_distance = hc_length(heard);
    guard->noise = HC_NOISE_NONE;
}
