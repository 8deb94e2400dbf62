/* Players' projectiles: their flight, what they hit, and the blast and noise where they land. As with
 * bullets, the aim is automatic up and down, so one hits an enemy at any height. */
#include "engine/sim/alarm/alarm.h"
#include "engine/sim/lights/lights.h"
#include "engine/sim/sim.h"

static const float RADIUS = 0.05f, BELOW_EYE = 0.1f;
static const float OWN_SPLASH = 0.5f; /* the share of a blast that its shooter takes */
enum { BLAST_SPARKS = 6 };

static hc_missile *missiles_of(const hc_world *world, int player) {
    return &world->missiles[(ptrdiff_t)player * HC_MISSILES_PER_PLAYER];
}

/* A free one, or else the one that has flown furthest. */
static hc_missile *slot_for(const hc_world *world, int player) {
    hc_missile *first = missiles_of(world, player), *best = first;
    for (hc_missile *each = first; each < first + HC_MISSILES_PER_PLAYER; each++) {
        if (!each->weapon) return each;
        if (hc_distance(each->position, each->origin) > hc_distance(best->position, best->origin))
            best = each;
    }
    return best;
}

void hc_missile_fire(hc_world *world, int index, float angle, const hc_kind *weapon, bool counted) {
    const hc_player *player = &world->players[index];
    float speed = weapon->attack.speed, z = hc_maxf(player->eye - BELOW_EYE, player->z + RADIUS),
          slope = player->pitch;
    int target = hc_aim(world, player, angle);
    if (target != HC_NOBODY) {
        /* Along the line by which it is seen, if a lower one would meet cover. */
        const hc_enemy *enemy = &world->enemies[target];
        float top = hc_eye_of(world, enemy), aim = 0.7f * top;
        if (!hc_grid_sees(&world->grid, player->position, z, enemy->position, aim)) {
            z = player->eye;
            aim = top;
        }
        slope = hc_clampf((aim - z) / hc_maxf(hc_distance(player->position, enemy->position), 1), -1, 1);
    }
    const hc_item *fixture = target == HC_NOBODY ? hc_fixture_aimed_at(world, player, angle) : NULL;
    if (fixture)
        slope = hc_minf((HC_FIXTURE_HEIGHT - z) / hc_distance(player->position, fixture->position), 1);
    *slot_for(world, index) =
        (hc_missile){player->position, hc_scale(hc_direction(angle), speed),    player->position, z,
                     slope * speed,    (uint16_t)(weapon - world->kinds->list), counted};
}

/* The first enemy that a missile touches in the next tick, or HC_NOBODY. `length` is cut to where it does. */
static int enemy_in_path(const hc_world *world, const hc_missile *missile, hc_vec2 ahead, float *length) {
    const float reach = HC_TARGET_RADIUS + RADIUS;
    int first = HC_NOBODY;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, missile->position);
        float along = hc_dot(offset, ahead), aside = hc_dot(offset, hc_right_of(ahead));
        if (along <= 0 || fabsf(aside) > reach || !hc_is_target(world, enemy)) continue;
        float distance = hc_maxf(along - sqrtf(reach * reach - aside * aside), 0);
        if (distance > *length || !hc_grid_sees(&world->grid, missile->position, missile->z, enemy->position,
                                                hc_eye_of(world, enemy)))
            continue;
        *length = distance;
        first = i;
    }
    return first;
}

/* Returns whether it has landed, and then `struck` is the enemy or HC_NOBODY. */
static bool fly(const hc_world *world, hc_missile *missile, int *struck) {
    hc_vec2 ahead = hc_unit(missile->velocity);
    float length = hc_length(missile->velocity) * HC_TICK, z = missile->z + missile->rising * HC_TICK;
    *struck = enemy_in_path(world, missile, ahead, &length);
    hc_vec2 next = hc_along(missile->position, ahead, length);
    if (*struck == HC_NOBODY && (z <= 0 || z >= 1 || !hc_grid_holds(&world->grid, next) ||
                                 !hc_grid_sees(&world->grid, missile->position, missile->z, next, z)))
        return true;
    if (hc_grid_holds(&world->grid, next)) missile->position = next;
    if (*struck == HC_NOBODY) missile->z = z;
    return *struck != HC_NOBODY;
}

/* It falls evenly to nothing at the edge, and walls stop it. */
static int splash_at(const hc_world *world, const hc_missile *missile, hc_vec2 body, float top) {
    const hc_weapon_stats *weapon = &world->kinds->list[missile->weapon].weapon;
    float distance = hc_maxf(hc_distance(missile->position, body) - HC_TARGET_RADIUS, 0);
    if (distance >= weapon->splash || !hc_grid_sees(&world->grid, missile->position, missile->z, body, top))
        return 0;
    return hc_round((float)weapon->damage * (1 - distance / weapon->splash));
}

/* Returns whether it hurt an enemy. Other players and survivors are spared, as they are by bullets. */
static bool blast(hc_world *world, int index, const hc_missile *missile, int struck) {
    const hc_kind *weapon = &world->kinds->list[missile->weapon];
    const hc_player *shooter = &world->players[index];
    bool hit = false;
    hc_fixtures_blast(world, index, missile->position, missile->z, weapon->weapon.splash);
    for (int i = 0; i < BLAST_SPARKS; i++) {
        hc_vec2 out = hc_scale(hc_direction(360.0f * (float)i / BLAST_SPARKS),
                               hc_minf(0.3f * weapon->weapon.splash, 0.6f));
        hc_spark_add(world, weapon->attack.impact_look,
                     hc_grid_slide(&world->grid, (hc_box){missile->position, RADIUS, missile->z}, out),
                     missile->z + (i % 2 ? 0.15f : -0.1f));
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        int damage = i != struck && hc_is_target(world, enemy)
                         ? splash_at(world, missile, enemy->position, hc_eye_of(world, enemy))
                         : 0;
        if (damage) hc_enemy_shoot_from(world, i, index, damage, missile->position);
        hit |= damage > 0;
    }
    hc_player_hurt(world, index,
                   hc_round(OWN_SPLASH * (float)splash_at(world, missile, shooter->position, shooter->eye)),
                   missile->position, hc_player_entity(world, index));
    return hit;
}

static void land(hc_world *world, int index, const hc_missile *missile, int struck) {
    const hc_kind *weapon = &world->kinds->list[missile->weapon];
    bool bursts = weapon->weapon.splash > 0, hit = struck != HC_NOBODY;
    if (hit) hc_weapon_hit(world, index, weapon, struck, missile->origin, missile->position);
    else hc_spark_add(world, weapon->attack.impact_look, missile->position, missile->z);
    if (bursts || !hit)
        hc_emit_event(world,
                      (hc_event){bursts ? HC_EVENT_BLAST : HC_EVENT_WALL_HIT, index, 0, missile->position,
                                 hc_player_entity(world, index), .kind = missile->weapon});
    /* Guards hear where it landed, which says nothing of where the shooter is. A body muffles a plain one. */
    if (weapon->weapon.impact_loudness && (bursts || !hit))
        hc_noise_make(world, bursts ? HC_NOISE_LOUD : HC_NOISE_FAINT, missile->position,
                      weapon->weapon.impact_loudness);
    hc_panels_strike(world, index, missile->origin, missile->position, weapon->weapon.splash);
    if (bursts) hit |= blast(world, index, missile, struck);
    world->state->tally.hits += hit && missile->counted;
    if (hit) world->players[index].since_hit = 0;
}

static void step_those_of(hc_world *world, int index, bool take_effect) {
    hc_missile *first = missiles_of(world, index);
    for (hc_missile *each = first; each < first + HC_MISSILES_PER_PLAYER; each++) {
        int struck;
        if (!each->weapon) continue;
        hc_vec2 from = each->position;
        bool lands = fly(world, each, &struck);
        hc_item *fixture = hc_fixture_in_path(world, from, each->position, each->z);
        if (!lands && !fixture) continue;
        if (take_effect && fixture) hc_fixture_break(world, index, fixture);
        if (take_effect) land(world, index, each, struck);
        *each = (hc_missile){0};
    }
}

void hc_missiles_step(hc_world *world) {
    for (int i = 0; world->missile_count && i < world->player_count; i++) step_those_of(world, i, true);
}

void hc_missiles_predict(hc_world *world, int index) {
    if (world->missile_count) step_those_of(world, index, false);
}
