/* The rules of hide and seek, as the hooks of a task. */
#include "content/tasks/hide/game.h"

#include <stdlib.h>
#include <string.h>

#include "content/tasks/layouts.h"
#include "hullcast/entity.h"

static hc_hide_game *game_of(const hc_env_desc *desc) { return (hc_hide_game *)desc->rules; }

static hc_level *layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    return hc_hideout_generate(seed, game_of(desc)->desc.guards, game_of(desc)->desc.survivors, error);
}

static int usual_ticks(const hc_env_desc *desc) {
    (void)desc;
    return HC_HIDE_USUAL_TICKS;
}

static void stop_pilots(hc_hide_game *game) {
    for (int i = 0; i < HC_MAX_PLAYERS; i++) hc_autopilot_destroy(game->pilots[i]);
    memset(game->pilots, 0, sizeof game->pilots);
}

static bool start_pilots(hc_hide_game *game, const hc_world *world, int count, hc_error *error) {
    stop_pilots(game);
    for (int i = 0; i < count && game->desc.pilots_intruders; i++) {
        game->pilots[i] = hc_autopilot_create(&(hc_autopilot_desc){world, i, .seed = (uint64_t)i}, error);
        if (!game->pilots[i] ||
            !hc_pilot_set_style(hc_autopilot_pilot(game->pilots[i]), game->desc.style, error))
            return false;
    }
    return true;
}

static bool begin(hc_task_episode episode, hc_error *error) {
    hc_hide_game *game = game_of(episode.desc);
    const hc_grid *grid = hc_world_grid(episode.world);
    if (episode.desc->worlds != 1 || grid->width != HC_HIDE_SIDE || grid->height != HC_HIDE_SIDE ||
        hc_guard_count(episode.world) != game->desc.guards)
        return hc_fail(error, HC_ERROR_ARGUMENT, "hide and seek is played in one world, on its own layouts");
    memset(game->steered, 0, sizeof game->steered);
    memset(game->guard_rewards, 0, sizeof game->guard_rewards);
    memset(game->intruder_rewards, 0, sizeof game->intruder_rewards);
    return start_pilots(game, episode.world, episode.desc->players, error);
}

static uint32_t all_of(int count) { return (1u << count) - 1; }

/* A bit for each guard, and each intruder, that is not standing. */
static void find_fallen(const hc_world *world, uint32_t *guards, uint32_t *intruders) {
    hc_entity_info info;
    for (hc_entity each = hc_world_next_entity(world, (hc_entity){0});
         hc_world_entity(world, each, &info) && info.type <= HC_ENTITY_ENEMY;
         each = hc_world_next_entity(world, each)) {
        if (info.health > 0 && info.guard != HC_NOBODY) *guards &= ~(1u << info.guard);
        if (info.health > 0 && info.player != HC_NOBODY) *intruders &= ~(1u << info.player);
    }
}

/* One who is put out while the game goes on has lost it, so that leaving is no way to escape a loss. */
static void pay(double *rewards, int count, uint32_t was_out, uint32_t is_out, double reward, bool goes_on) {
    for (int i = 0; i < count; i++)
        if (!(was_out >> i & 1)) rewards[i] += reward - (goes_on && is_out >> i & 1);
}

/* Negative with no limit. */
static int ticks_left(hc_task_episode episode) {
    int limit = episode.desc->max_ticks ? episode.desc->max_ticks : HC_HIDE_USUAL_TICKS;
    return limit < 0 ? limit : hc_maxi(limit - (int)hc_world_tally(episode.world).ticks, 0);
}

static void judge(hc_task_episode episode) {
    hc_hide_game *game = game_of(episode.desc);
    uint32_t *own = episode.state->own;
    int guards = game->desc.guards, intruders = episode.desc->players;
    uint32_t guards_out = all_of(guards), intruders_out = all_of(intruders);
    find_fallen(episode.world, &guards_out, &intruders_out);
    hc_tally tally = hc_world_tally(episode.world);
    hc_hide_ending ending = tally.rescued >= game->desc.needed   ? HC_HIDE_RESCUED
                            : intruders_out == all_of(intruders) ? HC_HIDE_CAUGHT
                            : guards_out == all_of(guards)       ? HC_HIDE_TAKEN_DOWN
                            : ticks_left(episode) == 0           ? HC_HIDE_TIMEOUT
                                                                 : HC_HIDE_PLAYING;
    int events = tally.rescued - (int)own[HC_HIDE_RESCUES] +
                 __builtin_popcount(guards_out ^ own[HC_HIDE_GUARDS_OUT]) -
                 __builtin_popcount(intruders_out ^ own[HC_HIDE_INTRUDERS_OUT]);
    double reward = (double)game->desc.event_reward * events + (!ending                   ? 0
                                                                : ending < HC_HIDE_CAUGHT ? 1
                                                                                          : -1);
    pay(game->intruder_rewards, intruders, own[HC_HIDE_INTRUDERS_OUT], intruders_out, reward, !ending);
    pay(game->guard_rewards, guards, own[HC_HIDE_GUARDS_OUT], guards_out, -reward, !ending);
    own[HC_HIDE_GUARDS_OUT] = guards_out;
    own[HC_HIDE_INTRUDERS_OUT] = intruders_out;
    own[HC_HIDE_RESCUES] = (uint32_t)tally.rescued;
    own[HC_HIDE_ENDING] = ending;
}

static void step(hc_task_episode episode, hc_command *commands) {
    hc_hide_game *game = game_of(episode.desc);
    for (int i = 0; i < episode.desc->players && game->pilots[i]; i++) {
        hc_autopilot_set_time_left(game->pilots[i], (float)hc_maxi(ticks_left(episode), 0) / HC_TICK_RATE);
        commands[i] = hc_autopilot_command(game->pilots[i]);
    }
    hc_world_step_steering(episode.world, commands, game->steered,
                           game->desc.steers_guards ? game->desc.guards : 0);
    for (int i = 0; i < game->desc.guards; i++)
        hc_guard_fell_player(episode.world, i, hc_guard_is_sure_of(episode.world, i));
    judge(episode);
}

static hc_outcome outcome(const hc_task_state *state, const hc_tally *tally) {
    (void)tally;
    uint32_t ending = state->own[HC_HIDE_ENDING];
    return !ending ? HC_OUTCOME_PLAYING : ending < HC_HIDE_CAUGHT ? HC_OUTCOME_WON : HC_OUTCOME_FAILED;
}

hc_hide_game *hc_hide_create(const hc_hide_desc *desc, hc_error *error) {
    bool is_sound = hc_env_check_range("guards", desc->guards, 1, HC_HIDE_MOST_GUARDS, error) &&
                    hc_env_check_range("survivors", desc->survivors, 1, HC_HIDE_MOST_SURVIVORS, error) &&
                    hc_env_check_range("needed", desc->needed, 1, desc->survivors, error) &&
                    hc_env_check_range("event_reward", desc->event_reward, 0, 1e9, error);
    hc_hide_game *game = is_sound ? hc_allocate(1, sizeof *game, error) : NULL;
    if (!game) return NULL;
    game->rules = (hc_task_rules){{.name = "hide_and_seek"},
                                  layout,
                                  .max_ticks = usual_ticks,
                                  .begin = begin,
                                  .step = step,
                                  .outcome = outcome,
                                  .winning_rescues = desc->needed};
    game->desc = *desc;
    return game;
}

void hc_hide_destroy(hc_hide_game *game) {
    if (game) stop_pilots(game);
    free(game);
}

const hc_task_rules *hc_hide_rules(hc_hide_game *game) { return &game->rules; }
hc_steered_guard *hc_hide_steered(hc_hide_game *game) { return game->steered; }

bool hc_hide_resume(hc_hide_game *game, const hc_env *env, hc_error *error) {
    return hc_env_check_worlds(env, false, error) &&
           start_pilots(game, hc_env_world(env, 0), env->desc.players, error);
}
