/* A player's shots and blows, which land at once, and enemies' bolts, which fly and can be dodged. */
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/gadgets/gadgets.h"
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

static const float BOLT_RADIUS = 0.05f;
static const float SPARK_STAND_OFF = 0.08f;

void hc_spark_add(hc_world *world, int look, hc_vec2 position, float z) {
    if (look == HC_NO_LOOK) return;
    world->sparks[world->state->next_spark++ % HC_SPARKS] =
        (hc_spark){position, hc_clampf(z, 0, 0.9f), HC_SPARK_TICKS, look == HC_LOOK_SPARK ? 0 : 1 + look};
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

static void strike_wall(hc_world *world, int index, float angle, const hc_kind *weapon, float reach) {
    const hc_player *player = &world->players[index];
    hc_ray ray = {.origin = player->position, .dir = hc_direction(angle), .z = player->eye};
    float distance = hc_cast(&world->grid, &ray).distance;
    if (player->pitch != 0)
        distance = hc_minf(distance, ((player->pitch > 0 ? 1.0f : 0.0f) - player->eye) / player->pitch);
    hc_panels_strike(world, index, ray.origin,
                     hc_along(ray.origin, ray.dir, hc_minf(distance, hc_minf(reach, HC_MAX_GRID_SIDE))), 0);
    if (distance > reach) return;
    hc_vec2 point = hc_along(ray.origin, ray.dir, distance - SPARK_STAND_OFF);
    hc_spark_add(world, weapon->attack.impact_look, point, player->eye + player->pitch * distance);
    hc_emit_event(world, (hc_event){HC_EVENT_WALL_HIT, index, 0, point, hc_player_entity(world, index),
                                    .kind = (int)(weapon - world->kinds->list)});
}

void hc_weapon_hit(hc_world *world, int player, const hc_kind *weapon, int enemy, hc_vec2 source,
                   hc_vec2 point) {
    const hc_kind *kind = hc_enemy_kind(world, &world->enemies[enemy]);
    hc_spark_add(world, kind->hit_look, point, 0.65f * kind->height);
    hc_enemy_shoot_from(world, enemy, player,
                        weapon->weapon.damage * (hc_is_unaware(world, enemy) ? weapon->weapon.surprise : 1),
                        source);
}

static void hit_from_hand(hc_world *world, int index, const hc_kind *weapon, int target, hc_vec2 heading) {
    hc_weapon_hit(world, index, weapon, target, world->players[index].position,
                  hc_along(world->enemies[target].position, heading, -HC_BODY_RADIUS / 2));
}

bool hc_shot_fire(hc_world *world, int index, float angle, const hc_kind *weapon) {
    int target = hc_aim(world, &world->players[index], angle);
    hc_item *fixture = target == HC_NOBODY ? hc_fixture_aimed_at(world, &world->players[index], angle) : NULL;
    if (fixture) hc_fixture_break(world, index, fixture);
    else if (target == HC_NOBODY) strike_wall(world, index, angle, weapon, INFINITY);
    else hit_from_hand(world, index, weapon, target, hc_direction(angle));
    return target != HC_NOBODY;
}

/* The nearest whose edge is within the weapon's reach, and within the arc of its swing. */
int hc_blow_target(const hc_world *world, const hc_player *player, const hc_kind *weapon) {
    hc_vec2 ahead = hc_direction(player->angle), arc = hc_direction(weapon->weapon.spread);
    int nearest = HC_NOBODY;
    float least = weapon->weapon.reach + HC_TARGET_RADIUS;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, player->position);
        float along = hc_dot(offset, ahead), aside = fabsf(hc_dot(offset, hc_right_of(ahead)));
        if (along <= 0 || aside * arc.x - along * arc.y > HC_TARGET_RADIUS || hc_length(offset) >= least ||
            !hc_is_target(world, enemy) ||
            !hc_grid_reaches(&world->grid, player->position, player->eye, enemy->position,
                             hc_eye_of(world, enemy)))
            continue;
        least = hc_length(offset);
        nearest = i;
    }
    return nearest;
}

bool hc_blow_strike(hc_world *world, int index, const hc_kind *weapon) {
    const hc_player *player = &world->players[index];
    int target = hc_blow_target(world, player, weapon);
    if (target == HC_NOBODY) strike_wall(world, index, player->angle, weapon, weapon->weapon.reach);
    else
        hit_from_hand(world, index, weapon, target,
                      hc_unit(hc_sub(world->enemies[target].position, player->position)));
    return target != HC_NOBODY;
}

void hc_bolt_fire(hc_world *world, int index, hc_vec2 target, float target_z, int damage) {
    const hc_enemy *enemy = &world->enemies[index];
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    hc_bolt *bolt = &world->bolts[(ptrdiff_t)index * HC_BOLTS_PER_ENEMY];
    for (int tried = 1; tried < HC_BOLTS_PER_ENEMY && bolt->damage; tried++) bolt++;
    hc_vec2 offset = hc_sub(target, enemy->position);
    float z = 0.7f * kind->height, seconds = hc_maxf(hc_length(offset), HC_BODY_RADIUS) / kind->attack.speed;
    *bolt = (hc_bolt){enemy->position, hc_scale(offset, 1 / seconds), z, (target_z - z) / seconds,
                      (int16_t)damage, (uint16_t)kind->attack.look};
}

static const hc_enemy *owner_of(const hc_world *world, const hc_bolt *bolt) {
    return &world->enemies[(bolt - world->bolts) / HC_BOLTS_PER_ENEMY];
}

static hc_entity shooter_of(const hc_world *world, const hc_bolt *bolt) {
    return hc_enemy_entity(world, owner_of(world, bolt));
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
        hc_spark_add(world, hc_enemy_kind(world, owner_of(world, bolt))->attack.impact_look, bolt->position,
                     bolt->z);
        hc_emit_event(world,
                      (hc_event){HC_EVENT_WALL_HIT, HC_NOBODY, .position = bolt->position,
                                 .actor = shooter_of(world, bolt), .kind = owner_of(world, bolt)->type});
        bolt->damage = 0;
        return;
    }
    bolt->position = next;
    bolt->z = z;
    if (strike_player(world, bolt) || hc_decoys_struck(world, bolt) ||
        hc_survivors_struck(world, bolt, shooter_of(world, bolt)))
        bolt->damage = 0;
}

void hc_shots_step(hc_world *world) {
    for (int i = 0; i < HC_SPARKS; i++) world->sparks[i].life -= world->sparks[i].life > 0;
    for (int i = 0; i < world->bolt_count; i++)
        if (world->bolts[i].damage) fly(world, &world->bolts[i]);
}
