/* Throwing light switches, and keeping the grid and the scene in line with them and with the fixtures. */
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

static const float GUARD_REACH = 1.2f, HALF_WIDTH = 0.4f; /* cells */

void hc_lights_lay_out_state(hc_world *world, hc_arena *arena) {
    int guards = hc_light_memory_count(world);
    world->lights.memories = hc_arena_take(arena, guards, sizeof(hc_light_memory));
    world->lights.lit_cells = hc_arena_take(arena, guards * hc_lit_bytes(world), sizeof(uint8_t));
}

void hc_lights_start(hc_world *world) {
    const hc_lights *lights = world->level->lights;
    if (!lights) return;
    for (int i = 0, switches = 0, fixtures = lights->switch_count; i < world->item_count; i++) {
        hc_item *item = &world->items[i];
        if (hc_item_is(world, item, HC_ROLE_LAMP_FIXTURE)) {
            world->lights.items[fixtures++] = i;
            item->z = 0; /* it hangs from the ceiling, even over cover */
        } else if (hc_item_is(world, item, HC_ROLE_LIGHT_SWITCH)) {
            world->lights.items[switches++] = i;
            hc_mount_on_wall(&world->grid, &item->position, &item->facing);
        }
    }
    hc_lights_rederive(world);
}

void hc_lights_rederive(hc_world *world) {
    for (int i = 0; i < hc_level_light_count(world->level); i++)
        hc_live_grid_put_out(world->live_grid, i, hc_light_item(world, i)->amount);
}

void hc_lights_show(const hc_world *world, hc_scene *scene) {
    int first = hc_level_change_count(world->level);
    for (int i = 0; i < hc_mini(hc_level_light_count(world->level), scene->change_count - first); i++)
        scene->changes[first + i] = (hc_change){.value = hc_light_item(world, i)->amount != 0};
}

/* Fixtures are listed in the order of their items. */
static int light_of(const hc_world *world, const hc_item *fixture) {
    int low = world->level->lights->switch_count, high = world->level->lights->count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (hc_light_item(world, middle) < fixture) low = middle + 1;
        else high = middle;
    }
    return low;
}

void hc_light_pose(const hc_world *world, const hc_item *item, hc_sprite *sprite) {
    const hc_lights *lights = world->level->lights;
    bool is_switch = hc_item_is(world, item, HC_ROLE_LIGHT_SWITCH);
    if (!lights || (!is_switch && !hc_item_is(world, item, HC_ROLE_LAMP_FIXTURE))) return;
    bool is_off = item->amount;
    if (!is_switch && lights->count > lights->switch_count) {
        sprite->signal = hc_live_lamp_color(world->live_grid, lights->list[light_of(world, item)].lamp);
        is_off = sprite->signal == HC_RGB(0);
    }
    sprite->pose = !is_switch && item->amount ? HC_POSE_DIE : is_off ? HC_POSE_OFF : HC_POSE_STAND;
    sprite->map_mark = is_switch ? HC_MAP_MARK_LIGHT_SWITCH : HC_MAP_MARK_LAMP;
}

/* A switch is often beside a door, so it is offered only to one who looks right at it. */
hc_prompt hc_light_prompt(const hc_player *player, const hc_item *item) {
    hc_vec2 offset = hc_sub(item->position, player->position), ahead = hc_direction(player->angle);
    if (hc_dot(offset, ahead) <= 0 || fabsf(hc_dot(offset, hc_right_of(ahead))) > HALF_WIDTH)
        return HC_PROMPT_NONE;
    return item->amount ? HC_PROMPT_LIGHTS_ON : HC_PROMPT_LIGHTS_OFF;
}

/* The switches of one room move together. */
static void throw_switch(hc_world *world, const hc_item *item, int player, hc_entity actor) {
    const hc_lights *lights = world->level->lights;
    if (!lights) return;
    int circuit = lights->circuits[hc_cell_index(world, item->position)] - 1;
    bool off = !item->amount;
    for (int i = 0; i < lights->switch_count; i++)
        if (lights->list[i].circuit == circuit) hc_light_item(world, i)->amount = off;
    hc_lights_rederive(world);
    hc_emit_event(world, (hc_event){off ? HC_EVENT_LIGHTS_OFF : HC_EVENT_LIGHTS_ON, player, 0, item->position,
                                    actor, hc_item_entity(world, item), item->type});
}

void hc_light_switch_use(hc_world *world, int player, const hc_item *item) {
    throw_switch(world, item, player, hc_player_entity(world, player));
}

void hc_guard_switch_on(hc_world *world, int guard) {
    const hc_enemy *enemy = &world->enemies[guard];
    float eye = hc_eye_of(world, enemy);
    for (int i = 0; i < hc_level_switch_count(world->level); i++) {
        const hc_item *item = hc_light_item(world, i);
        if (item->amount && hc_distance(item->position, enemy->position) <= GUARD_REACH &&
            hc_grid_reaches(&world->grid, enemy->position, eye, item->position, eye))
            throw_switch(world, item, HC_NOBODY, hc_enemy_entity(world, enemy));
    }
}
