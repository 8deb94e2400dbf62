/* An enemy's body: walking, attacking and being hurt. */
#include "sim/sim.h"

static const float STRIDE_PER_CELL = 300; /* degrees */
static const float TURN_RATE = 360;       /* degrees a second */
static const float BITE_LUNGE = 0.2f;     /* added to the range between wind-up and bite */
static const float SIGHT_RANGE = 12;

static bool sees(const hc_world *world, const hc_enemy *enemy, const hc_player *player, float range) {
    return hc_is_in_play(world, player) && hc_distance(enemy->position, player->position) <= range &&
           hc_grid_sees(&world->grid, enemy->position, 0.9f * hc_kind_of(enemy)->height, player->position,
                        hc_player_top(player));
}

static int player_in_sight(const hc_world *world, const hc_enemy *enemy, float range) {
    for (int i = 0; i < world->player_count; i++)
        if (sees(world, enemy, &world->players[i], range)) return i;
    return HC_NOBODY;
}

static void turn_toward(hc_enemy *enemy, hc_vec2 point) {
    float turn = hc_turn_between(enemy->facing, hc_angle_of(hc_sub(point, enemy->position))),
          most = TURN_RATE * HC_TICK;
    enemy->facing = hc_wrap_degrees(enemy->facing + hc_clampf(turn, -most, most));
}

static void walk_toward(hc_world *world, hc_enemy *enemy, hc_vec2 point, float speed) {
    if (world->state->enemies_held) return;
    hc_vec2 from = enemy->position, offset = hc_sub(point, from);
    hc_vec2 move = hc_scale(hc_unit(offset), hc_minf(speed * HC_TICK, hc_length(offset)));
    enemy->position = hc_body_move(world, &enemy->position, 0, HC_STEP_HEIGHT, move);
    float gone = hc_distance(from, enemy->position), stride = enemy->stride + gone * STRIDE_PER_CELL;
    if ((int)(stride / 180) != (int)(enemy->stride / 180))
        hc_emit(world, HC_EVENT_ENEMY_STEP, HC_NOBODY, (int)hc_look_of(enemy), enemy->position);
    enemy->stride = hc_wrap_degrees(stride);
    enemy->moving = gone > 0;
}

static void strike(hc_world *world, int index, int target) {
    hc_enemy *enemy = &world->enemies[index];
    const hc_enemy_kind *kind = hc_kind_of(enemy);
    const hc_player *player = &world->players[target];
    enemy->recovery = kind->recovery;
    hc_emit(world, HC_EVENT_ENEMY_ATTACK, HC_NOBODY, (int)hc_look_of(enemy), enemy->position);
    if (kind->attack == HC_ATTACK_BOLT) hc_bolt_fire(world, index, player->position, player->eye - 0.08f);
    else if (sees(world, enemy, player, kind->attack_range + BITE_LUNGE))
        hc_player_hurt(world, target,
                       kind->damage * hc_difficulty_of(world->difficulty)->damage_percent / 100,
                       enemy->position);
}

static void chase(hc_world *world, hc_enemy *enemy) {
    const hc_enemy_kind *kind = hc_kind_of(enemy);
    hc_vec2 next;
    if (hc_trail_follow(world, enemy->position, &next)) {
        turn_toward(enemy, next);
        walk_toward(world, enemy, next, kind->run_speed * hc_difficulty_of(world->difficulty)->chaser_pace);
    }
    int touched = player_in_sight(world, enemy, kind->attack_range);
    if (touched != HC_NOBODY) hc_player_hurt(world, touched, HC_FULL_HEALTH, enemy->position);
}

static void advance(hc_world *world, int index, int target) {
    hc_enemy *enemy = &world->enemies[index];
    const hc_enemy_kind *kind = hc_kind_of(enemy);
    hc_vec2 there = world->players[target].position;
    float distance = hc_distance(enemy->position, there);
    turn_toward(enemy, there);
    if (enemy->wind_up) {
        if (--enemy->wind_up == 0) strike(world, index, target);
    } else if (enemy->recovery == 0 && distance <= kind->attack_range) {
        enemy->wind_up = kind->wind_up;
    } else if (distance > 0.4f * kind->attack_range) {
        walk_toward(world, enemy, there, kind->run_speed);
    }
}

void hc_enemy_step(hc_world *world, int index) {
    hc_enemy *enemy = &world->enemies[index];
    hc_age(&enemy->since_hurt);
    enemy->moving = false;
    if (enemy->health <= 0) return;
    enemy->recovery -= enemy->recovery > 0;
    int target = player_in_sight(world, enemy, SIGHT_RANGE);
    if (target != HC_NOBODY && !enemy->alert)
        hc_emit(world, HC_EVENT_ENEMY_ALERT, target, (int)hc_look_of(enemy), enemy->position);
    enemy->alert |= target != HC_NOBODY;
    if (hc_kind_of(enemy)->chases) chase(world, enemy);
    else if (target != HC_NOBODY) advance(world, index, target);
    else enemy->wind_up = 0;
}

void hc_enemy_hurt(hc_world *world, int index, int player, int damage) {
    hc_enemy *enemy = &world->enemies[index];
    hc_tally *tally = &world->state->tally;
    damage = hc_mini(damage, enemy->health);
    enemy->health -= damage;
    enemy->since_hurt = 0;
    tally->damage_dealt += damage;
    hc_emit(world, HC_EVENT_ENEMY_HIT, player, damage, enemy->position);
    if (enemy->health > 0) return;
    tally->kills++;
    tally->score += hc_kind_of(enemy)->score;
    hc_emit(world, HC_EVENT_ENEMY_DIED, player, (int)hc_look_of(enemy), enemy->position);
}
