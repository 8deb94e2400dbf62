/* Inside an env, and how its parts call each other, file by file. */
#ifndef HC_ENV_ENV_H
#define HC_ENV_ENV_H

#include "agents/adapters/hullcast/actions/action_pilot.h"
#include "base/assert.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "env/task.h"
#include "env/worlds/state.h"
#include "hullcast/env.h"
#include "hullcast/render.h"

/* What changes in an episode, apart from the world and the cells visited. */
typedef struct hc_episode_state {
    hc_random stream;    /* draws each episode's layout and seed */
    uint64_t layout;     /* the seed of a generated level */
    uint64_t appearance; /* the seed of its textures, lights and fog */
    uint32_t steps;
    uint8_t terminated, truncated;
    uint16_t pinned; /* its layout was asked for, and not drawn */
} hc_episode_state;

typedef struct hc_appearance hc_appearance;

/* A level being played. */
typedef struct hc_env_level {
    hc_level *generated; /* or NULL where it is the caller's */
    const hc_level *level;
    hc_world *world;
    hc_scene *scene;
    uint8_t *visited; /* a bit for each cell */
    size_t visited_size;
    hc_appearance *appearance; /* NULL unless textures or lights are randomised */
    int difficulty;
    uint32_t chosen_hash; /* part of that of a level of the caller's, or 0 */
    bool was_packed;      /* for a GPU, since it was opened */
} hc_env_level;

/* One world of the batch. */
typedef struct hc_env_slot {
    hc_episode_state episode;
    uint32_t takeovers;                  /* goes up whenever a pilot would have to start afresh */
    hc_command commands[HC_MAX_PLAYERS]; /* of the last step */
    hc_env_level active;
    const hc_level *chosen; /* or NULL for the task's layouts */
    hc_task_state task;
    const hc_level *next_chosen; /* for the next episode */
    hc_event_span events;        /* of the last step */
    bool has_played;             /* by hc_env_advance, in the step under way */
    hc_caller_state caller;
} hc_env_slot;

/* What one thread works with. */
typedef struct hc_env_worker {
    hc_renderer *renderer; /* NULL until it draws */
    hc_whiskers *whiskers;
    int ended; /* episodes, in the call under way */
    hc_event_log log;
    hc_error error;
} hc_env_worker;

typedef struct hc_env_senses hc_env_senses;

struct hc_env {
    hc_env_desc desc;
    const hc_task_rules *rules;
    uint32_t max_ticks; /* UINT32_MAX for no limit */
    hc_env_slot *slots;
    hc_env_worker *workers;
    int worker_count;
    hc_env_senses *senses; /* or NULL */
    hc_art *art;           /* shared by the workers; NULL until something is drawn */
    int action_count;      /* for the task and `desc.actions` */
    bool splits_by_things; /* as well as by walls, since those vary too little */
    bool can_step;         /* every world is known to have an episode that can go on */
    bool has_advanced;     /* hc_env_advance has begun the next step */
};

/* `own` is one of an hc_caller_state's. */
static inline int hc_env_difficulty(const hc_env *env, int own) { return own ? own : env->desc.difficulty; }

static inline const float *hc_env_weights(const hc_env *env, const hc_env_slot *slot) {
    return slot->caller.has_rewards ? slot->caller.rewards : env->desc.rewards;
}

/* env.c */

bool hc_env_check_range(const char *name, double value, double low, double high, hc_error *error);
bool hc_env_check_weights(const float *weights, hc_error *error);

/* A parallel for over worlds. A failure is left in the worker's error. */
typedef struct hc_world_pass hc_world_pass;
struct hc_world_pass {
    hc_env *env;
    void (*visit)(const hc_world_pass *pass, int world, hc_env_worker *worker);
    const void *in, *out;
    void *context;
};

/* Of worlds [first, end). Returns how many episodes ended, or -1. */
int hc_env_for_worlds(hc_world_pass pass, int first, int end, hc_error *error);

bool hc_env_check_worlds(const hc_env *env, bool must_go_on, hc_error *error);
bool hc_env_check_step(hc_env *env, const void *actions, const hc_transitions *out, hc_error *error);

/* A world's step, up to its observation, and whether it must then begin again at once. */
bool hc_env_slot_advance(const hc_env *env, int world, hc_env_worker *worker, const void *actions,
                         const hc_transitions *out);
bool hc_env_slot_resets_now(const hc_env *env, int world);

/* actions.c */

static inline bool hc_commands_equal(hc_command a, hc_command b) {
    return a.forward == b.forward && a.strafe == b.strafe && a.turn == b.turn && a.look == b.look &&
           a.buttons == b.buttons && a.handling == b.handling && a.gear == b.gear;
}

bool hc_actions_check(const hc_env *env, const void *actions, hc_error *error);
hc_command hc_action_command(const hc_env *env, const void *actions, size_t agent);
hc_action_set hc_actions_of(const hc_env *env);
/* The reverse of hc_action_command, for a command that is within that set. */
void hc_action_write(const hc_env *env, hc_command command, void *actions, size_t agent);

/* episode.c */

/* Of the slot's chosen level, or else of a layout. Close it even if this fails. */
bool hc_env_level_open(hc_env_level *active, const hc_env *env, const hc_level *chosen, uint64_t layout,
                       int difficulty, hc_error *error);
void hc_env_level_close(hc_env_level *active);

/* Whether a slot's world would do for an episode of its chosen level, or else of a layout. */
bool hc_env_slot_has_level(const hc_env_slot *slot, uint64_t layout, int difficulty);

/* Marks the cell that a player is in, and returns whether it is the first time. */
bool hc_env_mark_visited(hc_env_level *active, int player);

/* `layout` may be NULL. On failure the slot has no episode. */
bool hc_env_slot_begin(hc_env_slot *slot, const hc_env *env, const uint64_t *layout, hc_error *error);

/* The world's outcome, unless the task's own rules end the episode sooner. */
hc_outcome hc_env_outcome(const hc_env *env, const hc_env_slot *slot, const hc_tally *tally);

/* One step. It changes the commands, and adds to each player's reward. */
void hc_env_slot_step(hc_env_slot *slot, const hc_env *env, hc_env_worker *worker, hc_command *commands,
                      double *rewards);

/* worlds/events.c: adds a tick's to those of the slot's step. A failure is left in the worker's error. */
void hc_env_log_events(hc_env_slot *slot, hc_env_worker *worker, const hc_event *events, int count,
                       uint32_t tick);

/* observe.c */

static inline bool hc_wants_pictures(const hc_observations *out) {
    return out->rgb || out->gray || out->depth || out->labels;
}

/* Creates the art if `out` asks for pictures. Call it before the workers start. */
bool hc_env_prepare_art(hc_env *env, const hc_observations *out, hc_error *error);
/* As the world is now, with no stack. Its first player's go in row `first`. */
bool hc_env_slot_sense(const hc_env *env, int world, hc_env_worker *worker, const hc_observations *out,
                       size_t first);
bool hc_env_slot_observe(const hc_env *env, int world, hc_env_worker *worker, const hc_observations *out);

#endif
