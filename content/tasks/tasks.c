/* The tasks: their layouts and usual rewards. */
#include <string.h>

#include "content/hullcast/levels/generate.h"
#include "env/env.h"

// clang-format off
static const float REWARDS[HC_ENV_TASK_COUNT][HC_REWARD_COUNT] = {
    [HC_ENV_MAZE] = {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_TICK] = -0.0001f},
    [HC_ENV_COMBAT] = {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_KILL] = 1,
                       [HC_REWARD_DAMAGE_DEALT] = 0.01f, [HC_REWARD_DAMAGE_TAKEN] = -0.01f},
    [HC_ENV_RESCUE] = {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_FAILED] = -1, [HC_REWARD_RESCUED] = 1,
                       [HC_REWARD_TICK] = -0.0001f},
    [HC_ENV_STEALTH] = {[HC_REWARD_WON] = 1, [HC_REWARD_DIED] = -1, [HC_REWARD_SEEN] = -1, [HC_REWARD_NEW_CELL] = 0.005f,
                        [HC_REWARD_TICK] = -0.0001f},
    [HC_ENV_CONTRACT] = {[HC_REWARD_WON] = 5, [HC_REWARD_DIED] = -1, [HC_REWARD_FAILED] = -1, [HC_REWARD_RESCUED] = 1,
                         [HC_REWARD_OBJECTIVE] = 1, [HC_REWARD_KEY] = 0.5f, [HC_REWARD_LOOT] = 0.1f, [HC_REWARD_KILL] = 0.1f,
                         [HC_REWARD_NEW_CELL] = 0.005f, [HC_REWARD_DAMAGE_TAKEN] = -0.005f},
};
// clang-format on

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
    if ((unsigned)task < HC_ENV_TASK_COUNT) memcpy(desc->rewards, REWARDS[task], sizeof desc->rewards);
}

hc_level *hc_task_layout(const hc_env_desc *desc, uint64_t seed, hc_error *error) {
    switch (desc->task) {
    case HC_ENV_MAZE: return hc_maze_generate(seed, desc->maze_side, desc->maze_side, error);
    case HC_ENV_COMBAT: return hc_arena_generate(seed, error);
    case HC_ENV_CONTRACT: return hc_ship_generate(hc_ship_streams_of(seed), HC_SHIP_GRADES, error);
    default: return hc_rooms_generate(seed, desc->task == HC_ENV_RESCUE, error);
    }
}
