/* What a player carries in Wolfenstein 3D: four weapons, one store of rounds, and no pack. */
#include "engine/sim/sim.h"

enum { KNIFE, PISTOL, MACHINE_GUN, CHAIN_GUN };
enum { FIRST_ROUNDS = 8, MOST_ROUNDS = 99 };
/* An attack is four frames, and strikes as the second ends. */
enum { FRAME = 5, STRIKE = 2 * FRAME, REPEAT = 3 * FRAME, END = 4 * FRAME };

static const float AIM_SLOPE = 0.145f, BODY_WIDTH = 0.3f, KNIFE_REACH = 1.5f;

typedef struct pickup {
    int health, only_up_to; /* the most health at which it is taken */
    int rounds, weapon;
    int score;
    bool treasure, life;
} pickup;

#define PICKUP(name) [HC_THING_##name - HC_THING_DOG_FOOD]

static const pickup PICKUPS[] = {
    PICKUP(DOG_FOOD) = {.health = 4, .only_up_to = 99},
    PICKUP(MEAL) = {.health = 10, .only_up_to = 99},
    PICKUP(FIRST_AID) = {.health = 25, .only_up_to = 99},
    PICKUP(GORE) = {.health = 1, .only_up_to = 10},
    PICKUP(CLIP) = {.rounds = 8},
    PICKUP(DROPPED_CLIP) = {.rounds = 4},
    PICKUP(MACHINE_GUN) = {.rounds = 6, .weapon = MACHINE_GUN},
    PICKUP(CHAIN_GUN) = {.rounds = 6, .weapon = CHAIN_GUN},
    PICKUP(CROSS) = {.score = 100, .treasure = true},
    PICKUP(CHALICE) = {.score = 500, .treasure = true},
    PICKUP(CHEST) = {.score = 1000, .treasure = true},
    PICKUP(CROWN) = {.score = 5000, .treasure = true},
    PICKUP(EXTRA_LIFE) = {.health = 99, .rounds = 25, .treasure = true, .life = true},
};

static const pickup *pickup_of(const hc_item *item) {
    return item->type >= HC_THING_DOG_FOOD && item->type <= HC_THING_EXTRA_LIFE
               ? &PICKUPS[item->type - HC_THING_DOG_FOOD]
               : NULL;
}

bool hc_item_is_treasure(const hc_item *item) { return pickup_of(item) && pickup_of(item)->treasure; }

void hc_arsenal_equip(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    const hc_carry *carry = &world->starting_carry;
    if (player->health)
        player->health = carry->health ? hc_clampi(carry->health, 1, HC_FULL_HEALTH) : HC_FULL_HEALTH;
    player->arsenal.rounds = carry->health ? hc_clampi(carry->ammo, 0, MOST_ROUNDS) : FIRST_ROUNDS;
    player->arsenal.best = player->arsenal.chosen = hc_clampi(carry->best_weapon, PISTOL, CHAIN_GUN);
    if (index > 0) return;
    world->state->tally.score = hc_clampi(carry->score, 0, INT32_MAX / 2);
    world->state->lives_bought = world->state->tally.score / HC_POINTS_A_LIFE;
    for (const hc_item *item = world->items; item < world->items + world->item_count; item++)
        world->state->tally.treasures += hc_item_is_treasure(item);
}

hc_carry hc_world_carry(const hc_world *world, int index) {
    const hc_player *player = &world->players[hc_clampi(index, 0, world->player_count - 1)];
    return (hc_carry){player->health, player->arsenal.rounds, world->state->tally.score,
                      player->arsenal.best};
}

static int in_hand(const hc_player *player) {
    return player->arsenal.rounds || player->arsenal.attack_fired ? player->arsenal.chosen : KNIFE;
}

/* The nearest enemy in sight near the middle of the view. */
static int target_of(const hc_world *world, const hc_player *player) {
    hc_vec2 ahead = hc_direction(player->angle);
    float nearest = in_hand(player) == KNIFE ? KNIFE_REACH : INFINITY;
    int target = HC_NOBODY;
    for (int i = 0; i < world->enemy_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        hc_vec2 offset = hc_sub(enemy->position, player->position);
        float along = hc_dot(offset, ahead), aside = fabsf(hc_dot(offset, hc_right_of(ahead)));
        if (along <= 0 || along > nearest || aside > hc_maxf(AIM_SLOPE * along, BODY_WIDTH) ||
            !hc_is_target(enemy))
            continue;
        if (!hc_grid_sees(&world->grid, player->position, player->eye, enemy->position, hc_eye_of(enemy)))
            continue;
        nearest = along;
        target = i;
    }
    return target;
}

/* Or -1 for a miss. */
static int roll_damage(hc_random *random, int weapon, int cells) {
    int roll = hc_random_int(random, 0, 255);
    if (weapon == KNIFE) return roll / 16;
    if (cells >= 4 && hc_random_int(random, 0, 255) / 12 < cells) return -1;
    return cells < 2 ? roll / 4 : roll / 6;
}

static void strike(hc_world *world, int index) {
    hc_player *player = &world->players[index];
    int weapon = in_hand(player), target = target_of(world, player);
    if (weapon != KNIFE) {
        if (player->arsenal.rounds == 0) return;
        player->arsenal.rounds--;
        player->arsenal.attack_fired = true;
        player->since_shot = 0;
        hc_noise_make(world, HC_NOISE_LOUD, player->position, HC_LOUDEST);
    }
    world->state->tally.shots++;
    hc_emit(world, HC_EVENT_SHOT, index, HC_WOLF_KNIFE + weapon, player->position);
    int damage = target == HC_NOBODY
                     ? -1
                     : roll_damage(&world->state->random, weapon,
                                   hc_whole_cells(player->position, world->enemies[target].position));
    if (damage < 0) return;
    world->state->tally.hits++;
    player->since_hit = 0;
    hc_enemy_shoot(world, target, index, hc_is_unaware(world, target) ? 2 * damage : damage);
}

static void choose(hc_player *player, hc_command command) {
    int count = player->arsenal.best + 1, *chosen = &player->arsenal.chosen;
    if (command.handling == HC_HANDLE_WEAPON && command.gear < count) *chosen = command.gear;
    if (command.handling == HC_HANDLE_NEXT_GUN) *chosen = (*chosen + 1) % count;
    if (command.handling == HC_HANDLE_PREVIOUS_GUN) *chosen = (*chosen + count - 1) % count;
}

static void win_life(hc_world *world, int index) {
    world->state->tally.lives_won++;
    hc_emit(world, HC_EVENT_EXTRA_LIFE, index, 0, world->players[index].position);
}

/* The knife and the pistol need a new press each time. */
void hc_arsenal_wield(hc_world *world, int index, hc_command command, uint32_t pressed) {
    hc_player *player = &world->players[index];
    int32_t *tick = &player->arsenal.attack_tick;
    for (; world->state->lives_bought < world->state->tally.score / HC_POINTS_A_LIFE;
         world->state->lives_bought++)
        win_life(world, index);
    choose(player, command);
    bool held = command.buttons & HC_BUTTON_FIRE, automatic = in_hand(player) >= MACHINE_GUN;
    if (*tick == 0 && !(automatic ? held : pressed & HC_BUTTON_FIRE)) return;
    ++*tick;
    if (*tick == STRIKE || (*tick == REPEAT && in_hand(player) == CHAIN_GUN)) strike(world, index);
    if (*tick == REPEAT && automatic && held && player->arsenal.rounds) *tick = FRAME;
    if (*tick == END || !hc_is_in_play(world, player)) *tick = player->arsenal.attack_fired = 0;
}

hc_arsenal_gain hc_arsenal_gain_from(const hc_player *player, const hc_item *item) {
    const pickup *gain = pickup_of(item);
    if (!gain || (gain->only_up_to && player->health > gain->only_up_to)) return (hc_arsenal_gain){0};
    return (hc_arsenal_gain){hc_mini(gain->health, HC_FULL_HEALTH - player->health),
                             hc_mini(gain->rounds, MOST_ROUNDS - player->arsenal.rounds),
                             gain->weapon > player->arsenal.best ? gain->weapon : 0};
}

void hc_arsenal_touch(hc_world *world, int index, hc_item *item) {
    hc_player *player = &world->players[index];
    const pickup *gain = pickup_of(item);
    if (!gain) return;
    hc_arsenal_gain now = hc_arsenal_gain_from(player, item);
    int health = now.health, rounds = now.rounds;
    if (health == 0 && rounds == 0 && !gain->weapon && !gain->treasure) return;
    player->health += health;
    player->arsenal.rounds += rounds;
    world->state->tally.score += gain->score;
    world->state->tally.treasures_found += gain->treasure;
    if (gain->weapon > player->arsenal.best) player->arsenal.best = player->arsenal.chosen = gain->weapon;
    if (gain->life) win_life(world, index);
    else if (gain->weapon)
        hc_emit_on_item(world, HC_EVENT_TOOK_WEAPON, index, HC_WOLF_KNIFE + gain->weapon, item);
    else
        hc_emit_on_item(world,
                        health   ? HC_EVENT_TOOK_HEALTH
                        : rounds ? HC_EVENT_TOOK_AMMO
                                 : HC_EVENT_TOOK_SALVAGE,
                        index, health + rounds + gain->score, item);
    *item = (hc_item){0};
}

void hc_arsenal_show(const hc_world *world, const hc_player *player, hc_hud *hud) {
    int tick = player->arsenal.attack_tick;
    hud->wolfenstein = true;
    hud->ammo = player->arsenal.rounds;
    hud->weapon = (uint8_t)(HC_WOLF_KNIFE + in_hand(player));
    hud->weapon_frame = (uint8_t)(tick ? 1 + tick / FRAME : 0);
    hud->on_target = hc_is_in_play(world, player) && target_of(world, player) != HC_NOBODY;
    hud->lives_won = (uint8_t)hc_mini(world->state->tally.lives_won, UINT8_MAX);
    hud->muzzle_flash = 0; /* the light is even, and the picture has its own flash */
}
