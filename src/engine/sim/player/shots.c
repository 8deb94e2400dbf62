/* A player's shots, which land at once, and enemies' bolts, which fly and can be dodged. */
#include "engine/sim/sim.h"

static const float BOLT_SPEED = 9, BOLT_RADIUS = 0.05f;
static const float SPARK_STAND_OFF = 0.08f;

static void add_spark(hc_world *world, hc_vec2 position, float z) {
    world->sparks[world->state->next_spark++ % HC_SPARKS] =
        (hc_spark){position, hc_clampf(z, 0, 0.9f), HC_SPARK_TICKS};
}

/* The centre ray picks the enemy. Up and down the aim is automatic, as long as its top shows. */
int hc_aim(const hc_world *world, const hc_player *player, float angle) {
    hc_vec2 ahead = hc_direction(angle);
    int nearest = HC_NOBODY;
    float least = INFINITY;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, player->position);
        float along = hc_dot(offset, ahead), aside = hc_dot(offset, hc_right_of(ahead));
        if (along <= 0 || fabsf(aside) > HC_TARGET_RADIUS || !hc_is_target(world, enemy)) continue;
        float distance = along - sqrtf(HC_TARGET_RADIUS * HC_TARGET_RADIUS - aside * aside),
              top = hc_eye_of(world, enemy);
        hc_vec2 abreast = hc_along(player->position, ahead, along);
        if (distance >= least || !hc_grid_sees(&world->grid, player->position, player->eye, abreast, top) ||
            !hc_grid_sees(&world->grid, abreast, top, enemy->position, top))
            continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

static void strike_wall(hc_world *world, int index, float angle) {
    const hc_player *player = &world->players[index];
    hc_ray ray = {.origin = player->position, .dir = hc_direction(angle), .z = player->eye};
    float distance = hc_cast(&world->grid, &ray).distance;
    if (player->pitch != 0)
        distance = hc_minf(distance, ((player->pitch > 0 ? 1.0f : 0.0f) - player->eye) / player->pitch);
    hc_vec2 point = hc_along(ray.origin, ray.dir, distance - SPARK_STAND_OFF);
    add_spark(world, point, player->eye + player->pitch * distance);
    hc_emit(world, HC_EVENT_WALL_HIT, index, 0, point);
}

bool hc_shot_fire(hc_world *world, int index, float angle, const hc_weapon_stats *weapon) {
    int target = hc_aim(world, &world->players[index], angle);
    if (target == HC_NOBODY) {
        strike_wall(world, index, angle);
        return false;
    }
    const hc_enemy *enemy = &world->enemies[target];
    add_spark(world, hc_along(enemy->position, hc_direction(angle), -HC_BODY_RADIUS / 2),
              0.65f * hc_enemy_kind(world, enemy)->height);
    hc_enemy_shoot(world, target, index,
                   weapon->damage * (hc_is_unaware(world, target) ? weapon->surprise : 1));
    return true;
}

void hc_bolt_fire(hc_world *world, int index, hc_vec2 target, float target_z, int damage) {
    const hc_enemy *enemy = &world->enemies[index];
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    hc_bolt *bolt = &world->bolts[(ptrdiff_t)index * HC_BOLTS_PER_ENEMY];
    for (int tried = 1; tried < HC_BOLTS_PER_ENEMY && bolt->damage; tried++) bolt++;
    hc_vec2 offset = hc_sub(target, enemy->position);
    float z = 0.7f * kind->height, seconds = hc_maxf(hc_length(offset), HC_BODY_RADIUS) / BOLT_SPEED;
    *bolt = (hc_bolt){enemy->position, hc_scale(offset, 1 / seconds), z, (target_z - z) / seconds,
                      (int16_t)damage, (uint16_t)kind->attack.look};
}

static hc_entity shooter_of(const hc_world *world, const hc_bolt *bolt) {
    return hc_enemy_entity(world, &world->enemies[(bolt - world->bolts) / HC_BOLTS_PER_ENEMY]);
}

static bool strike_player(hc_world *world, const hc_bolt *bolt) {
    for (int i = 0; i < world->player_count; i++) {
        const hc_player *player = &world->players[i];
        if (player->health <= 0 ||
            hc_distance(bolt->position, player->position) > HC_BODY_RADIUS + BOLT_RADIUS)
            continue;
        if (bolt->z < player->z - BOLT_RADIUS || bolt->z > hc_player_top(player) + BOLT_RADIUS) continue;
        hc_player_hurt(world, i, bolt->damage, hc_sub(bolt->position, bolt->velocity),
                       shooter_of(world, bolt));
        return true;
    }
    return false;
}

static void fly(hc_world *world, hc_bolt *bolt) {
    hc_vec2 next = hc_along(bolt->position, bolt->velocity, HC_TICK);
    float z = bolt->z + bolt->rising * HC_TICK;
    if (z <= 0 || z >= 1 || !hc_grid_sees(&world->grid, bolt->position, bolt->z, next, z)) {
        add_spark(world, bolt->position, bolt->z);
        hc_emit_event(world, (hc_event){HC_EVENT_WALL_HIT, HC_NOBODY, .position = bolt->position,
                                        .actor = shooter_of(world, bolt)});
        bolt->damage = 0;
        return;
    }
    bolt->position = next;
    bolt->z = z;
    if (strike_player(world, bolt) || hc_survivors_struck(world, bolt, shooter_of(world, bolt)))
        bolt->damage = 0;
}

void hc_shots_step(hc_world *world) {
    for (int i = 0; i < HC_SPARKS; i++) world->sparks[i].life -= world->sparks[i].life > 0;
    for (int i = 0; i < world->bolt_count; i++)
        if (world->bolts[i].damage) fly(world, &world->bolts[i]);
}
