/* The body that guards and chasers share: turning, walking and being hurt. */
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/sim.h"

static const float STRIDE_PER_CELL = 300; /* degrees */

void hc_enemy_turn(const hc_world *world, hc_enemy *enemy, float facing) {
    float most = hc_enemy_kind(world, enemy)->turn_rate * HC_TICK;
    enemy->facing =
        hc_wrap_degrees(enemy->facing + hc_clampf(hc_turn_between(enemy->facing, facing), -most, most));
}

void hc_enemy_walk(hc_world *world, hc_enemy *enemy, hc_vec2 velocity) {
    if (world->state->enemies_held || (velocity.x == 0 && velocity.y == 0)) return;
    hc_vec2 from = enemy->position;
    hc_body body = {&enemy->position, .step = HC_STEP_HEIGHT, .steers = true};
    enemy->position = hc_body_move(world, body, hc_scale(velocity, HC_TICK));
    float gone = hc_distance(from, enemy->position), stride = enemy->stride + gone * STRIDE_PER_CELL;
    if ((int)(stride / 180) != (int)(enemy->stride / 180))
        hc_enemy_emit(world, enemy, HC_EVENT_ENEMY_STEP, HC_NOBODY);
    enemy->stride = hc_wrap_degrees(stride);
    enemy->moving = gone > 0;
}

int hc_enemy_reaches(const hc_world *world, const hc_enemy *enemy, float range) {
    for (int i = 0; i < world->player_count; i++) {
        const hc_player *player = &world->players[i];
        if (hc_is_in_play(world, player) && hc_distance(enemy->position, player->position) <= range &&
            hc_grid_reaches(&world->grid, enemy->position, hc_eye_of(world, enemy), player->position,
                            hc_player_top(player)))
            return i;
    }
    return HC_NOBODY;
}

void hc_enemy_step(hc_world *world, int index) {
    hc_enemy *enemy = &world->enemies[index];
    if (hc_is_vacant(enemy)) return;
    hc_age(&enemy->since_hurt);
    hc_age(&enemy->since_strike);
    enemy->moving = false;
    if (enemy->health <= 0) return;
    if (index < world->guard_count) hc_guard_step(world, index);
    else hc_chaser_step(world, enemy);
}

void hc_enemy_fall(hc_world *world, int index) {
    hc_enemy *enemy = &world->enemies[index];
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    world->state->tally.score += kind->score;
    hc_triggers_note_fall(world, enemy);
    if (kind->becomes) {
        enemy->type = (uint16_t)kind->becomes;
        enemy->look = (uint16_t)hc_enemy_kind(world, enemy)->look;
        enemy->health = hc_full_health(world, hc_enemy_kind(world, enemy));
        return;
    }
    world->state->tally.kills += !kind->mind.fixed;
    if (index < world->guard_count) hc_mind_stop(&world->guards[index].mind, &world->state->slots);
    if (kind->drops) hc_item_leave(world, kind, enemy->position);
    if (kind->ends_level) world->state->victory = HC_VICTORY_TICKS;
}

void hc_enemy_wound(hc_world *world, int index, int damage) {
    hc_enemy *enemy = &world->enemies[index];
    damage = hc_mini(damage, enemy->health);
    enemy->health -= damage;
    enemy->since_hurt = 0;
    if (!hc_is_camera(world, index)) world->state->tally.damage_dealt += damage;
    if (index < world->guard_count) hc_report_break(world, index);
    if (index < world->guard_count) hc_signal_break(world, index);
    if (enemy->health == 0) hc_enemy_fall(world, index);
}

void hc_enemy_shoot(hc_world *world, int index, int player, int damage) {
    hc_enemy_shoot_from(world, index, player, damage, world->players[player].position);
}

void hc_enemy_shoot_from(hc_world *world, int index, int player, int damage, hc_vec2 source) {
    hc_enemy *enemy = &world->enemies[index];
    hc_emit_on_enemy(world, HC_EVENT_ENEMY_HIT, player, hc_mini(damage, enemy->health), enemy);
    hc_enemy_wound(world, index, damage);
    if (enemy->health <= 0)
        hc_emit_on_enemy(world, hc_is_camera(world, index) ? HC_EVENT_WRECKED : HC_EVENT_ENEMY_DIED, player,
                         enemy->look, enemy);
    else if (index < world->guard_count)
        hc_guard_notice(world, index, HC_NOISE_IMPACT, source, hc_distance(enemy->position, source));
}
