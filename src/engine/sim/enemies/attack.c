/* A guard's attacks. It aims where its mind believes the player to be; the world decides what that hits. */
#include "engine/sim/gadgets/gadgets.h"
#include "engine/sim/sim.h"

static const float BITE_LUNGE = 1.27f; /* times the range, between the wind-up and the bite */
static const float ON_SCREEN = 0.8f;   /* the cosine of half of the view in which a player sees a gun aimed */
enum { BULLET_DAMAGE = 12 };           /* to a decoy; a player's goes by chance and distance */

void hc_enemy_hurt_player(hc_world *world, const hc_enemy *enemy, int player, int damage) {
    hc_player_hurt(world, player, damage * hc_damage_percent(world) / 100, enemy->position,
                   hc_enemy_entity(world, enemy));
}

static void bite(hc_world *world, const hc_enemy *enemy, hc_random *random, int damage) {
    const hc_kind *kind = hc_enemy_kind(world, enemy);
    int bitten = hc_enemy_reaches(world, enemy, kind->mind.attack_range * BITE_LUNGE);
    if (!hc_random_chance(random, kind->attack.miss_chance) && bitten != HC_NOBODY)
        hc_enemy_hurt_player(world, enemy, bitten, damage);
}

static void throw_bolt(hc_world *world, int index, int damage) {
    hc_guard *guard = &world->guards[index];
    float error = world->rules->difficulty.aim_error[world->difficulty - 1];
    hc_vec2 target = guard->mind.sighting.position,
            aside = hc_right_of(hc_sub(target, world->enemies[index].position));
    target = hc_along(target, aside, hc_random_float(&guard->random, -error, error));
    hc_bolt_fire(world, index, target, guard->mind.sighting.height,
                 hc_maxi(damage * hc_damage_percent(world) / 100, 1));
}

/* A player who runs, or who faces the gun, is harder to hit. */
static void fire_bullet(hc_world *world, const hc_enemy *enemy, hc_guard *guard) {
    int aim = hc_random_int(&guard->random, 0, 255), force = hc_random_int(&guard->random, 0, 255);
    if (guard->watching == HC_NOBODY) return;
    const hc_player *player = &world->players[guard->watching];
    if (!hc_grid_sees(&world->grid, enemy->position, hc_eye_of(world, enemy), player->position, player->eye))
        return;
    int cells = hc_whole_cells(enemy->position, player->position);
    if (hc_enemy_kind(world, enemy)->attack.sharp) cells = cells * 2 / 3;
    bool running = hc_length(player->velocity) > 1.1f * world->rules->walk_speed;
    bool facing =
        hc_dot(hc_direction(player->angle), hc_unit(hc_sub(enemy->position, player->position))) > ON_SCREEN;
    if (aim < (running ? 160 : 256) - (facing ? 16 : 8) * cells)
        hc_enemy_hurt_player(world, enemy, guard->watching, force / (cells < 2 ? 4 : cells < 4 ? 8 : 16));
}

static void strike(hc_world *world, int index) {
    hc_enemy *enemy = &world->enemies[index];
    hc_guard *guard = &world->guards[index];
    const hc_attack *attack = &hc_enemy_kind(world, enemy)->attack;
    int damage = attack->damage + hc_random_int(&guard->random, 0, hc_maxi(attack->damage_roll - 1, 0));
    enemy->since_strike = 0;
    hc_enemy_emit(world, enemy, HC_EVENT_ENEMY_ATTACK, guard->watching);
    if (attack->type != HC_ATTACK_BOLT) hc_decoy_attack(world, index, damage ? damage : BULLET_DAMAGE);
    if (attack->type == HC_ATTACK_BITE) {
        bite(world, enemy, &guard->random, damage);
        return;
    }
    if (attack->type == HC_ATTACK_BOLT) throw_bolt(world, index, damage);
    else fire_bullet(world, enemy, guard);
    hc_noise_make(world, HC_NOISE_GUARD_FIRE, enemy->position, attack->loudness);
}

bool hc_attack_step(hc_world *world, int index, bool wanted) {
    hc_enemy *enemy = &world->enemies[index];
    hc_guard *guard = &world->guards[index];
    const hc_attack *attack = &hc_enemy_kind(world, enemy)->attack;
    bool stunned = enemy->since_hurt < hc_enemy_kind(world, enemy)->stun;
    enemy->recovery -= enemy->recovery > 0;
    if (!guard->mind.has_slot || stunned) enemy->wind_up = 0;
    if (enemy->wind_up == 0) {
        if (!wanted || enemy->recovery || stunned) return stunned;
        enemy->wind_up = attack->wind_up;
        enemy->repeats_left = attack->repeats;
    } else if (--enemy->wind_up == 0) {
        strike(world, index);
        int cells = hc_whole_cells(enemy->position, guard->mind.sighting.position);
        if (enemy->repeats_left-- > 0) enemy->wind_up = attack->repeat_gap;
        else
            enemy->recovery =
                attack->recovery +
                hc_random_int(&guard->random, 0, 2 * attack->hesitation * (cells > 1 ? cells : 0));
    }
    return true;
}
