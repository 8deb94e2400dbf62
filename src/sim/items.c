/* What touching a thing does, and how a level is won. */
#include "sim/sim.h"

static const float TOUCH_RANGE = 0.55f, TOUCH_HEIGHT = 0.45f;
enum { MEDKIT_HEALTH = 30, AMMO_ROUNDS = 15, SALVAGE_SCORE = 250, RESCUE_SCORE = 500, WIN_SCORE = 1000 };

/* Something that would add nothing is left lying. */
static bool top_up(hc_world *world, int player, const hc_item *item, int32_t *store, int amount, int most,
                   hc_event_type event) {
    int gain = hc_mini(amount, most - *store);
    if (gain == 0) return false;
    *store += gain;
    hc_emit(world, event, player, gain, item->position);
    return true;
}

static bool take(hc_world *world, int index, const hc_item *item) {
    hc_player *player = &world->players[index];
    hc_tally *tally = &world->state->tally;
    hc_key key = HC_THING_KINDS[item->type].key;
    switch (item->type) {
    case HC_THING_MEDKIT:
        return top_up(world, index, item, &player->health, MEDKIT_HEALTH, HC_FULL_HEALTH,
                      HC_EVENT_TOOK_HEALTH);
    case HC_THING_AMMO:
        return top_up(world, index, item, &player->ammo, AMMO_ROUNDS, HC_MOST_AMMO, HC_EVENT_TOOK_AMMO);
    case HC_THING_SALVAGE:
        return top_up(world, index, item, &tally->score, SALVAGE_SCORE, INT32_MAX, HC_EVENT_TOOK_SALVAGE);
    case HC_THING_SURVIVOR:
        tally->rescued++;
        tally->score += RESCUE_SCORE;
        hc_emit(world, HC_EVENT_RESCUED, index, tally->survivors - tally->rescued, item->position);
        return true;
    default:
        if (!key) return false;
        world->state->keys |= 1u << key;
        hc_emit(world, HC_EVENT_TOOK_KEY, index, (int)key, item->position);
        return true;
    }
}

void hc_items_touch(hc_world *world, int index) {
    const hc_player *player = &world->players[index];
    for (hc_item *item = world->items; item < world->items + world->item_count; item++) {
        hc_vec2 offset = hc_sub(item->position, player->position);
        if (hc_dot(offset, offset) > TOUCH_RANGE * TOUCH_RANGE || fabsf(item->z - player->z) > TOUCH_HEIGHT)
            continue;
        if (take(world, index, item)) item->type = HC_THING_NONE;
    }
}

hc_task hc_task_now(const hc_world *world) {
    const hc_tally *tally = &world->state->tally;
    if (tally->rescued < tally->survivors) return HC_TASK_RESCUE;
    return world->exit_count ? HC_TASK_EXIT : tally->survivors ? HC_TASK_RESCUE : HC_TASK_NONE;
}

static bool has_won(const hc_world *world, const hc_player *player) {
    const hc_tally *tally = &world->state->tally;
    if (tally->rescued < tally->survivors) return false;
    if (world->exit_count == 0) return tally->survivors > 0;
    return hc_cell_at(&world->grid, (int)player->position.x, (int)player->position.y)->flags & HC_CELL_EXIT;
}

void hc_outcome_settle(hc_world *world) {
    hc_tally *tally = &world->state->tally;
    if (tally->outcome != HC_OUTCOME_PLAYING) return;
    bool anyone_alive = false;
    for (int i = 0; i < world->player_count; i++) {
        const hc_player *player = &world->players[i];
        anyone_alive |= player->health > 0;
        if (player->health <= 0 || !has_won(world, player)) continue;
        tally->outcome = HC_OUTCOME_WON;
        tally->score += WIN_SCORE;
        hc_emit(world, HC_EVENT_WON, i, 0, player->position);
        return;
    }
    if (!anyone_alive) tally->outcome = HC_OUTCOME_DIED;
}
