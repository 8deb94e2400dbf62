/* Hide and seek: a game between the guards and the players of an env of one world. docs/hide-and-seek.md has
 * the rules. Either side is steered by the caller, or left to the guards' minds or the quiet pilot.
 *
 * You own the game, and destroy it after the env that plays it. The env does the rest as for any task:
 * resets, the intruders' actions and observations, and snapshots.
 *
 *     hc_hide_desc rules = {.guards = 2, .survivors = 5, .needed = 3, .steers_guards = true};
 *     hc_hide_game *game = hc_hide_create(&rules, &error);
 *     hc_env_desc desc;
 *     hc_env_defaults(HC_ENV_STEALTH, &desc);
 *     desc.rules = game ? hc_hide_rules(game) : NULL;
 *     hc_env *env = game ? hc_env_create(&desc, &error) : NULL;
 *     if (env && hc_env_reset(env, &(hc_env_reset_desc){0}, &error))
 *         hc_hide_steered(game)[0].command.forward = 1; // and then hc_env_step
 *     hc_env_destroy(env);
 *     hc_hide_destroy(game);
 */
#ifndef HULLCAST_HIDE_AND_SEEK_H
#define HULLCAST_HIDE_AND_SEEK_H

#include "env.h"
#include "pilot.h"
#include "steering.h"

typedef struct hc_hide_game hc_hide_game;

enum {
    HC_HIDE_SIDE = 19, /* cells */
    HC_HIDE_RAYS = 28, /* of a scan */
    HC_HIDE_REACH = 7, /* cells along x or y that a scan can show */
    HC_HIDE_MOST_GUARDS = 8,
    HC_HIDE_MOST_SURVIVORS = 8,
    HC_HIDE_USUAL_TICKS = 90 * HC_TICK_RATE,
    HC_HIDE_BODY_SIZE = 7,
};

typedef struct hc_hide_desc {
    int guards, survivors;
    int needed;         /* rescues that win */
    float event_reward; /* for a rescue, a catch or a takedown, where a win is 1 */
    bool steers_guards, pilots_intruders;
    hc_pilot_style style; /* of the pilots */
} hc_hide_desc;

HC_API hc_hide_game *hc_hide_create(const hc_hide_desc *desc, hc_error *error);
HC_API void hc_hide_destroy(hc_hide_game *game);

/* For the `rules` of one env's desc. */
HC_API const hc_task_rules *hc_hide_rules(hc_hide_game *game);

/* One for each guard. Set their commands before a step. Their readings are not in the env's snapshots. */
HC_API hc_steered_guard *hc_hide_steered(hc_hide_game *game);

/* Nor are the pilots. After a restore, call this to start new ones before the next step. */
HC_API bool hc_hide_resume(hc_hide_game *game, const hc_env *env, hc_error *error);

typedef enum hc_hide_ending {
    HC_HIDE_PLAYING,
    HC_HIDE_RESCUED, /* the intruders win these two */
    HC_HIDE_TAKEN_DOWN,
    HC_HIDE_CAUGHT, /* and the guards these */
    HC_HIDE_TIMEOUT,
} hc_hide_ending;

typedef struct hc_hide_report {
    hc_hide_ending ending;
    int ticks, rescued;
    bool guards_out[HC_HIDE_MOST_GUARDS], intruders_out[HC_MAX_PLAYERS];
    /* Since the last report. The env's own rewards are apart from these. */
    double guard_rewards[HC_HIDE_MOST_GUARDS], intruder_rewards[HC_MAX_PLAYERS];
    /* Each guard's x, y and degrees now; the same at its last scan; seconds since that, and since the start.
     */
    float poses[HC_HIDE_MOST_GUARDS][8];
    /* Its hc_guard_state and awareness; then its hc_clue, with that one's x, y and age in seconds. */
    float minds[HC_HIDE_MOST_GUARDS][6];
    float beliefs[HC_HIDE_MOST_GUARDS][HC_HIDE_SIDE][HC_HIDE_SIDE];
} hc_hide_report;

/* These two need an env that has been reset. */
HC_API void hc_hide_take_report(hc_hide_game *game, const hc_env *env, hc_hide_report *report);

/* The whole game, from -1 to 1: the shares of the time and of the rescues that are gone; HC_HIDE_BODY_SIZE
 * numbers for each guard, and then each intruder; and four grids, of walls, cover, shut doors and survivors.
 */
HC_API void hc_hide_state(const hc_hide_game *game, const hc_env *env, float *state);

#endif
