/* Chasers have no minds: they know where the player is, and take the shortest way there. */
#include "engine/sim/sim.h"

void hc_chaser_step(hc_world *world, hc_enemy *chaser) {
    const hc_mind_params *params = &hc_enemy_kind(world, chaser)->mind;
    hc_flow_step step = hc_flow_field_follow(world, &world->chaser_flow_field, chaser->position);
    hc_vec2 next = step.next;
    if (step.steps < INT32_MAX) {
        const hc_cell *ahead = hc_cell_at(&world->grid, (int)next.x, (int)next.y);
        if (hc_can_open(world, chaser, ahead)) hc_door_open(world, ahead, hc_enemy_entity(world, chaser));
        hc_vec2 way = hc_unit(hc_sub(next, chaser->position));
        hc_enemy_turn(world, chaser, hc_angle_of(way));
        hc_enemy_walk(
            world, chaser,
            hc_scale(way, params->run_speed * world->rules->difficulty.chaser_pace[world->difficulty - 1]));
    }
    int found = chaser->announced ? HC_NOBODY : hc_enemy_reaches(world, chaser, params->sight);
    if (found != HC_NOBODY) {
        chaser->announced = true;
        hc_enemy_emit(world, chaser, HC_EVENT_ENEMY_ALERT, found);
    }
    int touched = hc_enemy_reaches(world, chaser, params->attack_range);
    if (touched != HC_NOBODY)
        hc_enemy_hurt_player(world, chaser, touched, hc_enemy_kind(world, chaser)->attack.damage);
}
