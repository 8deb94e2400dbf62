/* Plays a world's first player by commands alone: follows a path, opening doors and climbing on the way,
 * and uses things. */
#ifndef HC_CHECK_BOT_H
#define HC_CHECK_BOT_H

#include "engine/check/pathfinder.h"
#include "engine/sim/sim.h"

enum { HC_BLAMED_TRIGGERS = 16 };

typedef struct hc_check_bot {
    hc_world *world;
    hc_pathfinder *finder;
    int64_t effort, most_effort; /* in rough units of five nanoseconds */
    bool careful;                /* stops at every point of a path */
    hc_command *log;             /* or NULL; by tick, from the first */
    int log_capacity;
    /* In a level with triggers: */
    uint8_t *cautions; /* an hc_caution for each */
    bool *has_lost_by;
    uint16_t last_fired[HC_BLAMED_TRIGGERS]; /* in the last tick in which any did */
    int last_fired_count;
    uint32_t planned_at; /* the triggers' progress when the path in hand was found */
} hc_check_bot;

/* False once the outcome is settled or the effort is spent, and nothing below then does anything. */
bool hc_check_bot_can_act(const hc_check_bot *bot);

/* Stands still for a tick. Returns hc_check_bot_can_act. */
bool hc_check_bot_wait(hc_check_bot *bot);

/* Whether a trigger has changed things since `planned_at`. */
bool hc_check_bot_is_outdated(const hc_check_bot *bot);

/* Ends at rest on the path's last point, unless it is outdated. If it cannot, it bans the step at fault. */
bool hc_check_bot_follow(hc_check_bot *bot, hc_path path);

/* Whether the use button would do what is wanted from a point, when aimed at or near `target`. */
bool hc_check_bot_could_use(hc_check_bot *bot, hc_waypoint from, hc_vec2 target, hc_use wanted);

/* Both act from where the player stands. */
bool hc_check_bot_use(hc_check_bot *bot, hc_vec2 target, hc_use wanted);
void hc_check_bot_drop_core(hc_check_bot *bot, hc_vec2 toward);

#endif
