/* One world's episodes: how they begin, their rewards, and when they end. */
#include <stdlib.h>
#include <string.h>

#include "env/senses/senses.h"
#include "env/variation/variation.h"
#include "hullcast/entity.h"

bool hc_env_level_open(hc_env_level *active, const hc_env *env, const hc_level *chosen, uint64_t layout,
                       int difficulty, hc_error *error) {
    *active = (hc_env_level){.generated = chosen ? NULL : env->rules->layout(&env->desc, layout, error)};
    active->level = chosen ? chosen : active->generated;
    if (!active->level) return false;
    const hc_grid *grid = hc_level_grid(active->level);
    active->visited_size = (size_t)(grid->width * grid->height + 7) / 8;
    active->visited = hc_allocate(active->visited_size, 1, error);
    active->difficulty = difficulty;
    active->chosen_hash = chosen ? (uint32_t)hc_level_hash(chosen) : 0;
    active->world = hc_world_create(&(hc_world_desc){active->level, difficulty, .players = env->desc.players,
                                                     .spawn_room = env->desc.spawn_room},
                                    error);
    if (active->world) active->scene = hc_world_create_scene(active->world, error);
    if (!active->visited || !active->scene) return false;
    if (!hc_randomizes_grid(&env->desc)) return true;
    active->appearance = hc_appearance_create(grid, error);
    return active->appearance != NULL;
}

void hc_env_level_close(hc_env_level *active) {
    free(active->appearance);
    free(active->visited);
    hc_scene_destroy(active->scene);
    hc_world_destroy(active->world);
    hc_level_destroy(active->generated);
    *active = (hc_env_level){0};
}

static uint64_t draw_seed(hc_random *stream) {
    uint64_t high = hc_random_bits(stream);
    return high << 32 | hc_random_bits(stream);
}

bool hc_env_mark_visited(hc_env_level *active, int player) {
    hc_vec2 place = hc_world_view(active->world, player).position;
    int cell = (int)place.y * hc_world_grid(active->world)->width + (int)place.x;
    HC_ASSERT(cell >= 0 && (size_t)cell / 8 < active->visited_size);
    bool is_new = !(active->visited[cell / 8] >> cell % 8 & 1);
    active->visited[cell / 8] |= (uint8_t)(1 << cell % 8);
    return is_new;
}

static bool begin_task(hc_env_slot *slot, const hc_env *env, uint64_t seed, hc_error *error) {
    if (!env->rules->begin) return true;
    /* Scrambled, so that it is apart from each of the world's streams. */
    slot->task = (hc_task_state){.random = hc_random_stream(hc_scramble(seed), HC_STREAM_PLAY)};
    if (env->rules->begin((hc_task_episode){&env->desc, slot->active.world, &slot->task}, error)) return true;
    hc_env_level_close(&slot->active);
    return false;
}

bool hc_env_slot_has_level(const hc_env_slot *slot, uint64_t layout, int difficulty) {
    const hc_env_level *active = &slot->active;
    return active->difficulty == difficulty &&
           (slot->chosen ? active->level == slot->chosen
                         : active->generated && layout == slot->episode.layout);
}

static void begin_caller_state(hc_env_slot *slot, uint64_t seed) {
    hc_caller_state *caller = &slot->caller;
    const uint64_t facts[] = {slot->episode.layout, slot->active.chosen_hash,
                              (uint64_t)slot->active.difficulty};
    caller->key = (uint32_t)hc_hash_bytes(seed, facts, sizeof facts);
    caller->random = hc_random_stream(seed, HC_STREAM_DRIVER);
    caller->outcome = HC_OUTCOME_PLAYING;
    caller->difficulty = caller->next_difficulty;
}

bool hc_env_slot_begin(hc_env_slot *slot, const hc_env *env, const uint64_t *layout, hc_error *error) {
    hc_episode_state next = {.stream = slot->episode.stream, .pinned = layout != NULL};
    hc_env_level *active = &slot->active;
    slot->chosen = slot->next_chosen;
    slot->takeovers++;
    uint64_t drawn = draw_seed(&next.stream), seed = draw_seed(&next.stream);
    next.appearance = seed;
    if (layout) next.layout = *layout;
    else if (!slot->chosen && !hc_layout_draw(env, drawn, &next.layout, error)) {
        hc_env_level_close(active);
        return false;
    }
    if (slot->chosen) next.layout = 0;
    int difficulty = hc_env_difficulty(env, slot->caller.next_difficulty);
    bool same_level = hc_env_slot_has_level(slot, next.layout, difficulty);
    slot->episode = next;
    if (!same_level) hc_env_level_close(active);
    if (!same_level && !hc_env_level_open(active, env, slot->chosen, next.layout, difficulty, error)) {
        hc_env_level_close(active);
        return false;
    }
    begin_caller_state(slot, seed);
    hc_world_reset(active->world, seed);
    if (env->desc.random_start && !hc_world_randomize_start(active->world, ~seed, error)) {
        hc_env_level_close(active);
        return false;
    }
    memset(active->visited, 0, active->visited_size);
    hc_env_mark_visited(active, 0);
    hc_senses_forget(env, slot);
    return begin_task(slot, env, seed, error);
}

/* Shots, kills and damage reward the player concerned. Objectives reward every player. */
static void add_reward(const hc_event *event, const float *weights, double *own, double *shared) {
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

hc_outcome hc_env_outcome(const hc_env *env, const hc_env_slot *slot, const hc_tally *tally) {
    return env->rules->outcome ? env->rules->outcome(&slot->task, tally) : tally->outcome;
}

void hc_env_slot_step(hc_env_slot *slot, const hc_env *env, hc_env_worker *worker, hc_command *commands,
                      double *rewards) {
    HC_ASSERT(slot->active.world && !slot->episode.terminated && !slot->episode.truncated);
    const float *weights = hc_env_weights(env, slot);
    hc_world *world = slot->active.world;
    hc_tally tally = {0};
    hc_outcome outcome = HC_OUTCOME_PLAYING;
    double shared = 0;
    if (weights[HC_REWARD_SEEN] != 0)
        shared -= (double)weights[HC_REWARD_SEEN] * hc_world_tally(world).times_seen;
    for (int tick = 0, count; tick < env->desc.frame_skip && outcome == HC_OUTCOME_PLAYING; tick++) {
        if (env->rules->step) env->rules->step((hc_task_episode){&env->desc, world, &slot->task}, commands);
        else hc_world_step(world, commands);
        if (hc_env_listens(env)) hc_ears_listen(env, slot, tick == 0);
        const hc_event *events = hc_world_events(world, &count);
        for (int i = 0; i < count; i++) add_reward(&events[i], weights, rewards, &shared);
        for (int player = 0; player < env->desc.players; player++) {
            if (weights[HC_REWARD_NEW_CELL] != 0 && hc_env_mark_visited(&slot->active, player))
                rewards[player] += weights[HC_REWARD_NEW_CELL];
            /* These are edge-triggered, so they are released for the next step to press again. */
            commands[player].handling = HC_HANDLE_NOTHING;
            commands[player].buttons &= (uint16_t) ~(HC_BUTTON_USE | HC_BUTTON_JUMP);
        }
        shared += weights[HC_REWARD_TICK];
        if (env->rules->tick)
            shared += env->rules->tick((hc_task_episode){&env->desc, world, &slot->task}, weights);
        tally = hc_world_tally(world);
        if (count) hc_env_log_events(slot, worker, events, count, tally.ticks);
        outcome = hc_env_outcome(env, slot, &tally);
        if (tally.ticks >= env->max_ticks) break;
    }
    shared += (double)weights[HC_REWARD_SEEN] * tally.times_seen;
    if (outcome == HC_OUTCOME_WON) shared += weights[HC_REWARD_WON];
    if (tally.outcome == HC_OUTCOME_FAILED) shared += weights[HC_REWARD_FAILED];
    for (int player = 0; player < env->desc.players; player++) rewards[player] += shared;
    slot->episode.terminated = outcome != HC_OUTCOME_PLAYING;
    slot->episode.steps++;
    slot->episode.truncated = (env->desc.max_steps && slot->episode.steps >= (uint32_t)env->desc.max_steps) ||
                              tally.ticks >= env->max_ticks;
}
