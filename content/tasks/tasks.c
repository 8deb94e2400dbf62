/* The table of tasks. */
#include <string.h>

#include "content/hullcast/levels/generate.h"
#include "content/tasks/assault/assault.h"
#include "content/tasks/layouts.h"
#include "content/tasks/objects/objects.h"
#include "env/task.h"

static hc_level *maze_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    return hc_maze_generate(seed, desc->maze_side, desc->maze_side, error);
}

static hc_level *combat_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    (void)desc;
    return hc_arena_generate(seed, error);
}

static hc_level *rescue_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    (void)desc;
    return hc_rooms_generate(seed, true, error);
}

static hc_level *stealth_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    (void)desc;
    return hc_rooms_generate(seed, false, error);
}

static hc_level *contract_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    (void)desc;
    return hc_ship_generate(hc_ship_streams_of(seed), HC_SHIP_GRADES, error);
}

static hc_outcome won_when_cleared(const hc_task_state *state, const hc_tally *tally) {
    (void)state;
    bool cleared = tally->enemies && tally->kills == tally->enemies;
    return cleared && tally->outcome == HC_OUTCOME_PLAYING ? HC_OUTCOME_WON : tally->outcome;
}

static hc_outcome failed_when_seen(const hc_task_state *state, const hc_tally *tally) {
    (void)state;
    return tally->times_seen ? HC_OUTCOME_FAILED : tally->outcome;
}

// clang-format off
static const hc_task_rules TASKS[HC_ENV_TASK_COUNT] = {
    [HC_ENV_MAZE] = {
        {"maze", .max_steps = 2100, .least_side = 5, .most_side = HC_MAX_GRID_SIDE - 1}, maze_layout,
        {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_TICK] = -0.0001f},
        .last_action = "use"},
    [HC_ENV_COMBAT] = {
        {"combat", .max_steps = 2100}, combat_layout,
        {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_KILL] = 1, [HC_REWARD_DAMAGE_DEALT] = 0.01f,
         [HC_REWARD_DAMAGE_TAKEN] = -0.01f},
        .last_action = "fire", .outcome = won_when_cleared},
    [HC_ENV_RESCUE] = {
        {"rescue", .max_steps = 5400}, rescue_layout,
        {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_FAILED] = -1, [HC_REWARD_RESCUED] = 1,
         [HC_REWARD_TICK] = -0.0001f},
        .last_action = "run"},
    [HC_ENV_STEALTH] = {
        {"stealth", .max_steps = 3600}, stealth_layout,
        {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_SEEN] = -1, [HC_REWARD_NEW_CELL] = 0.005f,
         [HC_REWARD_TICK] = -0.0001f},
        .last_action = "sneak", .outcome = failed_when_seen},
    [HC_ENV_CONTRACT] = {
        {"contract", .max_steps = 18000}, contract_layout,
        {[HC_REWARD_WON] = 5, [HC_REWARD_DIED] = -1, [HC_REWARD_FAILED] = -1, [HC_REWARD_RESCUED] = 1,
         [HC_REWARD_OBJECTIVE] = 1, [HC_REWARD_KEY] = 0.5f, [HC_REWARD_LOOT] = 0.1f, [HC_REWARD_KILL] = 0.1f,
         [HC_REWARD_NEW_CELL] = 0.005f, [HC_REWARD_DAMAGE_TAKEN] = -0.005f},
        .last_action = "drop_ammo"},
    [HC_ENV_MEMORY] = {
        {"memory", .least_side = HC_LEAST_MEMORY_SIDE, .most_side = HC_MOST_MEMORY_SIDE, .has_instruction = true,
         .has_border = true}, hc_memory_layout,
        {[HC_REWARD_OBJECTIVE] = 1, [HC_REWARD_DIED] = -1},
        .last_action = "use", .max_ticks = hc_memory_max_ticks, .begin = hc_memory_begin, .tick = hc_memory_tick,
        .winning_score = HC_MEMORY_TARGETS,
        .outcome = hc_objects_outcome, .destination = hc_objects_destination, .owns_kind = hc_is_object_kind},
    [HC_ENV_FETCH] = {
        {"fetch", .has_instruction = true, .has_combinations = true}, hc_fetch_layout,
        {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_TICK] = -0.0001f},
        .last_action = "use", .max_ticks = hc_fetch_max_ticks, .begin = hc_fetch_begin, .tick = hc_fetch_tick,
        .outcome = hc_objects_outcome, .destination = hc_objects_destination, .owns_kind = hc_is_object_kind},
    [HC_ENV_ASSAULT] = {
        {.name = "assault"}, hc_assault_layout,
        {[HC_REWARD_WON] = 5, [HC_REWARD_DIED] = -1, [HC_REWARD_KILL] = 1, [HC_REWARD_DAMAGE_DEALT] = 0.01f,
         [HC_REWARD_DAMAGE_TAKEN] = -0.005f, [HC_REWARD_SHOT] = -0.02f, [HC_REWARD_LOOT] = 0.25f,
         [HC_REWARD_NEW_CELL] = 0.01f},
        .last_action = "sneak", .max_ticks = hc_assault_max_ticks, .tick = hc_assault_tick,
        .outcome = won_when_cleared},
};
// clang-format on

const hc_task_rules *hc_task_rules_of(hc_env_task task) {
    return (unsigned)task < HC_ENV_TASK_COUNT ? &TASKS[task] : NULL;
}

hc_env_task_info hc_env_task_describe(hc_env_task task) {
    return hc_task_rules_of(task) ? TASKS[task].info : (hc_env_task_info){0};
}

const char *hc_reward_name(int index) {
    static const char *const NAMES[HC_REWARD_COUNT] = {
        "won",          "died",         "failed", "seen",    "tick", "new_cell",  "kill",
        "damage_dealt", "damage_taken", "shot",   "rescued", "key",  "objective", "loot"};
    return index >= 0 && index < HC_REWARD_COUNT ? NAMES[index] : NULL;
}

void hc_env_defaults(hc_env_task task, hc_env_desc *desc) {
    *desc = (hc_env_desc){.task = task,
                          .worlds = 1,
                          .players = 1,
                          .difficulty = HC_DEFAULT_DIFFICULTY,
                          .frame_skip = 1,
                          .maze_side = HC_USUAL_MAZE_SIDE,
                          .width = 160,
                          .height = 120,
                          .ray_count = 12,
                          .fov = 90,
                          .max_depth = 64};
    if (hc_task_rules_of(task)) memcpy(desc->rewards, TASKS[task].rewards, sizeof desc->rewards);
}
