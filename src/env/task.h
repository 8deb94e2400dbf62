/* All that an env knows of a task. The table of them is in content/tasks/tasks.c. */
#ifndef HC_ENV_TASK_H
#define HC_ENV_TASK_H

#include "base/random.h"
#include "hullcast/env.h"

/* A task's part of an episode. It starts as zeros, goes into snapshots, and so holds no pointer. */
typedef struct hc_task_state {
    hc_random random; /* seeded for each episode */
    int32_t instruction[HC_ENV_INSTRUCTION_SIZE];
    hc_color cue;     /* of the border round a picture, or 0 for none */
    int32_t score;    /* added to the world's */
    uint32_t own[12]; /* for the hooks alone */
} hc_task_state;

/* One world's episode, as a hook sees it. */
typedef struct hc_task_episode {
    const hc_env_desc *desc;
    hc_world *world;
    hc_task_state *state;
} hc_task_episode;

/* Any hook but `layout` may be NULL. */
struct hc_task_rules {
    hc_env_task_info info;
    hc_level *(*layout)(const hc_env_desc *desc, uint64_t seed, hc_error *error);
    float rewards[HC_REWARD_COUNT];
    const char *last_action; /* it has the discrete actions up to this one */
    /* The time limit in ticks, for a task with none in steps. */
    int (*max_ticks)(const hc_env_desc *desc);
    /* Once the world is ready to play. It fails for a level that the task cannot be played on. */
    bool (*begin)(hc_task_episode episode, hc_error *error);
    /* After each of the world's ticks. Returns a reward for every player. */
    double (*tick)(hc_task_episode episode, const float *weights);
    /* In place of the world's own, which is in the tally. */
    hc_outcome (*outcome)(const hc_task_state *state, const hc_tally *tally);
    /* Where the pilot should go, if the world does not tell it. */
    bool (*destination)(hc_task_episode episode, hc_vec2 *place);
    /* Whether `begin` lists the things of a kind, so that a caller may neither add nor remove one. */
    bool (*owns_kind)(const char *kind);
    int winning_score;   /* where the pilot is sent on to a new destination for each point; otherwise 0 */
    int winning_rescues; /* for the HUD, where not every survivor is needed; otherwise 0 */
    /* Plays a tick, in place of hc_world_step. */
    void (*step)(hc_task_episode episode, hc_command *commands);
};

/* NULL for no such task. */
const hc_task_rules *hc_task_rules_of(hc_env_task task);

#endif
