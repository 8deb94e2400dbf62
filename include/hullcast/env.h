/* A batch of worlds as a reinforcement-learning environment, stepped in one call. An agent is one player of
 * one world, and arrays over agents go world by world. docs/python.md describes the tasks, rewards, actions
 * and observations.
 *
 * An env owns its worlds, the levels that it generates, and one art that all its threads share. The caller
 * owns every array, the workers, and any level that it chooses. One thread at a time may call an env.
 *
 *     hc_env_desc desc;
 *     hc_env_defaults(HC_ENV_MAZE, &desc);
 *     desc.worlds = 2;
 *     hc_env *env = hc_env_create(&desc, &error);
 *     int64_t actions[2] = {1, 3}; // forward, turn right
 *     double rewards[2];
 *     uint8_t terminated[2], truncated[2];
 *     float state[2 * HC_ENV_STATE_SIZE];
 *     hc_transitions out = {
 *         .now.state = state, .rewards = rewards, .terminated = terminated, .truncated = truncated};
 *     if (env && hc_env_reset(env, &(hc_env_reset_desc){0}, &error)) hc_env_step(env, actions, &out, &error);
 *     hc_env_destroy(env);
 */
#ifndef HULLCAST_ENV_H
#define HULLCAST_ENV_H

#include "hearing.h"
#include "rays.h"
#include "workers.h"

typedef struct hc_env hc_env;
typedef struct hc_task_rules hc_task_rules;

typedef enum hc_env_task {
    HC_ENV_MAZE,
    HC_ENV_COMBAT,
    HC_ENV_RESCUE,
    HC_ENV_STEALTH,
    HC_ENV_CONTRACT,
    HC_ENV_MEMORY,
    HC_ENV_FETCH,
    HC_ENV_ASSAULT,
    HC_ENV_TASK_COUNT
} hc_env_task;

typedef struct hc_env_task_info {
    const char *name;          /* in lower case; NULL for no such task */
    int max_steps;             /* its usual limit, or 0 where it has one in ticks */
    int least_side, most_side; /* of its mazes, or 0 where `maze_side` does nothing */
    bool has_instruction;
    bool has_border;       /* round its pictures, whose colour tells as much as the instruction */
    bool has_combinations; /* that can be held out */
} hc_env_task_info;

/* Which pairs of a colour and a shape a task's objects may be. */
typedef enum hc_env_combinations {
    HC_COMBINATIONS_ALL,
    HC_COMBINATIONS_TRAIN,
    HC_COMBINATIONS_TEST
} hc_env_combinations;

HC_API hc_env_task_info hc_env_task_describe(hc_env_task task);

/* A step's reward is the sum of how much of each happened, times its weight. */
typedef enum hc_reward {
    HC_REWARD_WON,
    HC_REWARD_DIED,
    HC_REWARD_FAILED, /* nobody is left to rescue, or the wrong object was fetched */
    HC_REWARD_SEEN,   /* for certain, by a guard */
    HC_REWARD_TICK,
    HC_REWARD_NEW_CELL,
    HC_REWARD_KILL,
    HC_REWARD_DAMAGE_DEALT,
    HC_REWARD_DAMAGE_TAKEN,
    HC_REWARD_SHOT,
    HC_REWARD_RESCUED,
    HC_REWARD_KEY,
    HC_REWARD_OBJECTIVE, /* data copied, or a regulator wrecked, or a target reached */
    HC_REWARD_LOOT,      /* salvage, and in Assault ammunition too */
    HC_REWARD_COUNT,
} hc_reward;

typedef enum hc_env_actions {
    HC_ENV_DISCRETE,   /* an int64_t for each agent */
    HC_ENV_CONTINUOUS, /* floats from -1 to 1 */
    HC_ENV_COMMANDS,   /* hc_command's fields, as HC_ENV_COMMAND_FIELDS of int32_t */
} hc_env_actions;

enum {
    HC_ENV_COMMAND_FIELDS = 7,
    HC_ENV_STATE_SIZE = 14,
    HC_ENV_INSTRUCTION_SIZE = 4, /* tokens */
    HC_ENV_SOUND_DIRECTIONS = 8, /* clockwise, from straight ahead */
    HC_ENV_SOUND_SIZE = HC_ENV_SOUND_DIRECTIONS * HC_HEARD_COUNT,
    HC_MAX_FRAME_STACK = 64,
    HC_MAX_ENV_WORLDS = 1 << 20,
    HC_MAX_FRAME_SKIP = 3600
};

/* How an agent's pictures are laid out. Frames go from the oldest to the newest. */
typedef enum hc_env_channels {
    HC_CHANNELS_USUAL, /* frames, rows, columns, channels */
    HC_CHANNELS_FIRST, /* frames, channels, rows, columns */
    HC_CHANNELS_LAST,  /* rows, columns, frames, channels */
} hc_env_channels;

/* When an episode ends: */
typedef enum hc_autoreset {
    HC_AUTORESET_NEXT_STEP, /* the next step starts another, and ignores its action */
    HC_AUTORESET_SAME_STEP, /* this step does, and its last observation goes in `last` */
    HC_AUTORESET_DISABLED,  /* a step fails until the caller resets it */
} hc_autoreset;

/* Of a task's own layouts. None is in both, even rotated or mirrored. */
typedef enum hc_split { HC_SPLIT_ALL, HC_SPLIT_TRAIN, HC_SPLIT_TEST } hc_split;

/* What can look different in each episode. It changes colours in pictures, and nothing else. */
typedef enum hc_randomization {
    HC_RANDOMIZE_TEXTURES,
    HC_RANDOMIZE_LIGHTS,
    HC_RANDOMIZE_FOG,
    HC_RANDOMIZE_COUNT
} hc_randomization;

typedef struct hc_env_desc {
    hc_env_task task;
    int worlds, players, difficulty;
    int frame_skip; /* ticks a step */
    int max_steps;  /* in an episode, or 0 for no limit */
    hc_autoreset autoreset;
    hc_env_actions actions;
    int maze_side;
    /* Each episode draws its layout's seed from this range. A count of 0 is all seeds. */
    uint64_t first_layout, layout_count;
    int width, height, ray_count;
    float fov, max_depth;
    float rewards[HC_REWARD_COUNT];
    hc_simd simd;
    hc_workers *workers; /* or NULL; it must outlive the env */
    int max_ticks;       /* in an episode, whatever `frame_skip` is; 0 is the task's own, and -1 none */
    /* HC_OBSERVED of each array that will be asked for. Only `sound` and the next three need it. */
    uint32_t observed;
    int frame_stack; /* how many steps' observations each array holds for an agent; 0 is 1 */
    hc_env_channels channels;
    bool byte_images; /* `depth` is bytes, and it and `labels` span 0 to 255 */
    hc_split split;
    uint32_t randomize;       /* 1 << hc_randomization, for each */
    bool random_start;        /* as hc_world_randomize_start */
    hc_spawn_room spawn_room; /* in each world */
    hc_env_combinations combinations;
    /* Or NULL. A game, from hide_and_seek.h, that is played with the task's actions. */
    const hc_task_rules *rules;
} hc_env_desc;

/* Fills in a task's defaults, since zero is a real value for many fields. */
HC_API void hc_env_defaults(hc_env_task task, hc_env_desc *desc);

/* Names in lower case, from index 0, and then NULL. How many actions there are depends on the task. */
HC_API const char *hc_reward_name(int index);
HC_API const char *hc_env_state_name(int index);
HC_API const char *hc_env_word(int token);
HC_API const char *hc_env_action_name(hc_env_task task, hc_env_actions actions, int index);

/* No world has an episode until it is reset. */
HC_API hc_env *hc_env_create(const hc_env_desc *desc, hc_error *error);
HC_API void hc_env_destroy(hc_env *env);

/* Arrays over agents. Any may be NULL. */
typedef struct hc_observations {
    uint8_t *rgb, *gray;
    float *depth;
    uint8_t *labels;
    float *rays; /* a distance and a kind for each */
    float *state;
    float *sound;         /* for each direction, the level of each hc_heard_kind */
    int32_t *instruction; /* HC_ENV_INSTRUCTION_SIZE tokens; left as it is by a task with none */
} hc_observations;

/* A bit for a field of those. */
#define HC_OBSERVED(field) (1u << offsetof(hc_observations, field) / sizeof(void *))

/* How a world's episode stands. */
typedef struct hc_env_progress {
    uint64_t layout;
    uint32_t steps;
    uint32_t over;
    hc_tally tally; /* whose outcome is by the task's rules */
} hc_env_progress;

typedef struct hc_env_reset_desc {
    const uint8_t *which;  /* a flag for each world; NULL is all */
    const uint8_t *seeded; /* the same for those that take `seeds`; the rest go on with their streams */
    const uint64_t *seeds;
    bool has_layout;
    uint64_t layout; /* for this episode alone */
    /* Or NULL. In place of that, a flag for each world that takes its own of `layouts`. */
    const uint8_t *has_layouts;
    const uint64_t *layouts;
} hc_env_reset_desc;

/* Ends a world's episode. Its next ones are of this level, or with NULL of the task's layouts. The level must
 * last until another is chosen, or the env is destroyed. */
HC_API void hc_env_choose_level(hc_env *env, int world, const hc_level *level);

/* The state of the generator that seeds a world's next episodes. Any value will do, and setting it leaves the
 * episode under way as it is. */
HC_API uint64_t hc_env_stream(const hc_env *env, int world);
HC_API void hc_env_set_stream(hc_env *env, int world, uint64_t stream);

/* Fails for the seed of a layout that is not in the env's split. */
HC_API bool hc_env_check_layout(const hc_env *env, uint64_t layout, hc_error *error);

HC_API bool hc_env_reset(hc_env *env, const hc_env_reset_desc *desc, hc_error *error);

/* Of every world, as it is now. */
HC_API bool hc_env_observe(hc_env *env, const hc_observations *out, hc_error *error);

typedef struct hc_transitions {
    hc_observations now, last;
    double *rewards;                 /* over agents */
    uint8_t *terminated, *truncated; /* over worlds, as is the next */
    hc_env_progress *endings;        /* written only for those that ended */
} hc_transitions;

/* Returns how many episodes ended, or -1. An action out of range changes nothing. */
HC_API int hc_env_step(hc_env *env, const void *actions, const hc_transitions *out, hc_error *error);

/* A world is replaced when its layout changes, and is NULL before its first reset. */
HC_API const hc_world *hc_env_world(const hc_env *env, int world);
HC_API void hc_env_progress_of(const hc_env *env, int world, hc_env_progress *progress);

/* For drawing a world as its observations are: gives a scene of it the episode's fog, and returns the grid to
 * draw, which lasts until the env next changes. NULL before its first reset. */
HC_API const hc_grid *hc_env_appearance(hc_env *env, int world, hc_scene *scene);

/* What a world's agents are told to do now, and where that sends a pilot. False where there is none. */
HC_API bool hc_env_instruction(const hc_env *env, int world, int32_t *tokens);
HC_API bool hc_env_destination(hc_env *env, int world, hc_vec2 *place);

/* Lays the task's border, if it has one, over pictures that you drew. Either may be NULL. */
HC_API void hc_env_paint_cue(const hc_env *env, int world, int width, int height, uint8_t *rgb,
                             uint8_t *gray);

/* As hc_world_snapshot, with the episode's progress and the stream that seeds the next. To restore one of a
 * generated layout builds that again, if it is among this env's. */
HC_API size_t hc_env_snapshot_size(const hc_env *env, int world);
HC_API void hc_env_snapshot(const hc_env *env, int world, void *bytes);
HC_API bool hc_env_restore(hc_env *env, int world, const void *bytes, size_t size, hc_error *error);

#endif
