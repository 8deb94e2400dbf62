/* What players bring into a level, and what they take on to the next. */
#include "engine/sim/crew.h"
#include "engine/sim/sim.h"

bool hc_belongings_choose(hc_world *world, hc_error *error) {
    const hc_gear_line *line = &world->level->blueprint.gear;
    hc_belongings brought;
    if (world->carried.size && !hc_carried_read(world->kinds, world->carried, &brought, error)) return false;
    if (line->only) world->carried.size = 0;
    if (world->rules->ranked) return true;
    world->has_belongings = line->given || world->carried.size;
    world->belongings = world->carried.size ? brought : line->belongings;
    return true;
}

void hc_crew_carried(const hc_world *world, const hc_player *body, hc_span brought,
                     char text[HC_CARRIED_SIZE]) {
    /* One who was down when a friend won starts the next level whole. */
    hc_belongings now = {body->health > 0 ? body->health : HC_FULL_HEALTH, body->weapon, world->state->keys,
                         body->inventory};
    hc_carried_write(world->kinds, &now, world->carried.size && brought.size ? brought : world->carried,
                     text);
}

void hc_world_carried(const hc_world *world, int index, char text[HC_CARRIED_SIZE]) {
    hc_crew_carried(world, &world->players[hc_clampi(index, 0, world->player_count - 1)], world->carried,
                    text);
}
