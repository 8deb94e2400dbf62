/* One world's episodes: how they begin, what they pay, and when they end. */
#include <stdlib.h>
#include <string.h>

#include "env/env.h"

bool hc_env_level_open(hc_env_level *env_level, const hc_env *env, const hc_level *chosen, uint64_t layout,
                       hc_error *error) {
    *env_level = (hc_env_level){.generated = chosen ? NULL : hc_task_layout(&env->desc, layout, error)};
    env_level->level = chosen ? chosen : env_level->generated;
    if (!env_level->level) return false;
    const hc_grid *grid = hc_level_grid(env_level->level);
    env_level->visited_size = (size_t)(grid->width * grid->height + 7) / 8;
    env_level->visited = hc_allocate(env_level->visited_size, 1, error);
    env_level->world = hc_world_create(
        &(hc_world_desc){env_level->level, env->desc.difficulty, .players = env->desc.players}, error);
    if (env_level->world) env_level->scene = hc_world_create_scene(env_level->world, error);
    return env_level->visited && env_level->scene;
}

void hc_env_level_close(hc_env_level *env_level) {
    free(env_level->visited);
    hc_scene_destroy(env_level->scene);
    hc_world_destroy(env_level->world);
    hc_level_destroy(env_level->generated);
    *env_level = (hc_env_level){0};
}

static uint64_t draw_seed(hc_random *stream) {
    uint64_t high = hc_random_bits(stream);
    return high << 32 | hc_random_bits(stream);
}

/* Returns whether it is the first time. */
static bool visit(hc_env_level *env_level, int player) {
    hc_vec2 place = hc_world_view(env_level->world, player).position;
    int cell = (int)place.y * hc_world_grid(env_level->world)->width + (int)place.x;
    bool is_new = !(env_level->visited[cell / 8] >> cell % 8 & 1);
    env_level->visited[cell / 8] |= (uint8_t)(1 << cell % 8);
    return is_new;
}

bool hc_slot_begin(hc_slot *slot, const hc_env *env, const uint64_t *layout, hc_error *error) {
    hc_episode_state next = {.stream = slot->episode.stream, .pinned = layout != NULL};
    hc_env_level *env_level = &slot->env_level;
    uint64_t drawn = draw_seed(&next.stream), seed = draw_seed(&next.stream);
    /* With no range, it stays a number that people can read out. */
    next.layout =
        env->desc.first_layout + (env->desc.layout_count ? drawn % env->desc.layout_count : drawn >> 32);
    if (layout) next.layout = *layout;
    if (slot->chosen) next.layout = 0;
    bool stays = slot->chosen ? env_level->level == slot->chosen
                              : env_level->generated && next.layout == slot->episode.layout;
    slot->episode = next;
    if (!stays) hc_env_level_close(env_level);
    if (!stays && !hc_env_level_open(env_level, env, slot->chosen, next.layout, error)) {
        hc_env_level_close(env_level);
        return false;
    }
    hc_world_reset(env_level->world, seed);
    memset(env_level->visited, 0, env_level->visited_size);
    visit(env_level, 0);
    return true;
}

/* A player's own deeds and wounds are that player's. The rest is the crew's. */
static void pay_for(const hc_event *event, const float *weights, double *own, double *shared) {
    double *mine = event->player == HC_NOBODY ? shared : &own[event->player];
    switch (event->type) {
    case HC_EVENT_SHOT: *mine += weights[HC_REWARD_SHOT]; break;
    case HC_EVENT_ENEMY_HIT: *mine += (double)weights[HC_REWARD_DAMAGE_DEALT] * event->amount; break;
    case HC_EVENT_ENEMY_DIED:
    case HC_EVENT_TAKEDOWN: *mine += weights[HC_REWARD_KILL]; break;
    case HC_EVENT_PLAYER_HURT: *mine += (double)weights[HC_REWARD_DAMAGE_TAKEN] * event->amount; break;
    case HC_EVENT_PLAYER_DIED: *mine += weights[HC_REWARD_DIED]; break;
    case HC_EVENT_RESCUED: *shared += weights[HC_REWARD_RESCUED]; break;
    case HC_EVENT_TOOK_KEY: *shared += weights[HC_REWARD_KEY]; break;
    case HC_EVENT_TOOK_SALVAGE: *shared += weights[HC_REWARD_LOOT]; break;
    case HC_EVENT_COPIED:
    case HC_EVENT_SABOTAGED: *shared += weights[HC_REWARD_OBJECTIVE]; break;
    default: break;
    }
}

hc_outcome hc_env_outcome(const hc_env *env, const hc_tally *tally) {
    bool cleared = env->desc.task == HC_ENV_COMBAT && tally->enemies && tally->kills == tally->enemies;
    if (env->desc.task == HC_ENV_STEALTH && tally->times_seen) return HC_OUTCOME_FAILED;
    return cleared && tally->outcome == HC_OUTCOME_PLAYING ? HC_OUTCOME_WON : tally->outcome;
}

void hc_slot_step(hc_slot *slot, const hc_env *env, hc_command *commands, double *rewards) {
    const float *weights = env->desc.rewards;
    hc_world *world = slot->env_level.world;
    hc_tally tally = {0};
    hc_outcome outcome = HC_OUTCOME_PLAYING;
    double shared = 0;
    if (weights[HC_REWARD_SEEN] != 0)
        shared -= (double)weights[HC_REWARD_SEEN] * hc_world_tally(world).times_seen;
    for (int tick = 0, count; tick < env->desc.frame_skip && outcome == HC_OUTCOME_PLAYING; tick++) {
        hc_world_step(world, commands);
        const hc_event *events = hc_world_events(world, &count);
        for (int i = 0; i < count; i++) pay_for(&events[i], weights, rewards, &shared);
        for (int player = 0; player < env->desc.players; player++) {
            if (weights[HC_REWARD_NEW_CELL] != 0 && visit(&slot->env_level, player))
                rewards[player] += weights[HC_REWARD_NEW_CELL];
            /* These act once a press, so they are let go, and the next step can press them again. */
            commands[player].handling = HC_HANDLE_NOTHING;
            commands[player].buttons &= (uint16_t) ~(HC_BUTTON_USE | HC_BUTTON_JUMP);
        }
        shared += weights[HC_REWARD_TICK];
        tally = hc_world_tally(world);
        outcome = hc_env_outcome(env, &tally);
    }
    shared += (double)weights[HC_REWARD_SEEN] * tally.times_seen;
    if (outcome == HC_OUTCOME_WON) shared += weights[HC_REWARD_WON];
    if (tally.outcome == HC_OUTCOME_FAILED) shared += weights[HC_REWARD_FAILED];
    for (int player = 0; player < env->desc.players; player++) rewards[player] += shared;
    slot->episode.terminated = outcome != HC_OUTCOME_PLAYING;
    slot->episode.steps++;
    slot->episode.truncated = env->desc.max_steps && slot->episode.steps >= (uint32_t)env->desc.max_steps;
}
