/* Pilots for the agents of an env, which answer in its own actions and frame skip. docs/demonstrations.md
 * describes how they play.
 *
 * They only read the env. A pilot starts afresh when its world is reset or restored, or its agents are
 * placed. You need not take its action: it goes on from whatever was done. Destroy them before or after the
 * env.
 *
 *     hc_env_desc desc;
 *     hc_env_defaults(HC_ENV_MAZE, &desc);
 *     hc_env *env = hc_env_create(&desc, &error);
 *     hc_env_pilots *pilots = env ? hc_env_pilots_create(env, &(hc_env_pilots_desc){0}, &error) : NULL;
 *     int64_t action;
 *     if (pilots && hc_env_reset(env, &(hc_env_reset_desc){0}, &error))
 *         hc_env_pilots_act(pilots, &action, &error);
 *     hc_env_pilots_destroy(pilots);
 *     hc_env_destroy(env);
 */
#ifndef HULLCAST_ENV_PILOTS_H
#define HULLCAST_ENV_PILOTS_H

#include "env.h"
#include "pilot.h"

typedef struct hc_env_pilots hc_env_pilots;

typedef struct hc_env_pilots_desc {
    int first_player, players; /* who has a pilot in each world; a count of 0 is all from the first on */
    hc_pilot_style style;
    bool handicap;
    const char *orders; /* for every episode, or NULL. It is copied */
    int max_steps;      /* a limit that you keep on episodes, and the env does not know of; or 0 */
} hc_env_pilots_desc;

HC_API hc_env_pilots *hc_env_pilots_create(hc_env *env, const hc_env_pilots_desc *desc, hc_error *error);
HC_API void hc_env_pilots_destroy(hc_env_pilots *pilots);

/* Writes each pilot's action, world by world, of the type that hc_env_step takes. It runs on the env's
 * workers. To ask again before the next step gives the same. Where an episode is over, the action is to wait.
 */
HC_API bool hc_env_pilots_act(hc_env_pilots *pilots, void *actions, hc_error *error);

/* The reason for a pilot's latest decision, by its row in those actions. It is empty before the first. */
HC_API const char *hc_env_pilots_reason(const hc_env_pilots *pilots, int row);

#endif
