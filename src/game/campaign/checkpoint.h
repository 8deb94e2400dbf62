/* What a level of a made game is entered with, as `key: value` lines: gear, flags and the totals so far. The
 * first level's is empty. */
#ifndef HC_GAME_CAMPAIGN_CHECKPOINT_H
#define HC_GAME_CAMPAIGN_CHECKPOINT_H

#include "hullcast/package.h"
#include "hullcast/world.h"

/* Of the levels before a checkpoint. */
typedef struct hc_game_totals {
    int score, seconds, kills, enemies, secrets_found, secrets;
} hc_game_totals;

/* The checkpoint after a world that was entered with `entry`, with that player's gear. The caller frees it.
 */
char *hc_checkpoint_after(const char *entry, const hc_world *world, int player, hc_error *error);
hc_game_totals hc_checkpoint_totals(const char *checkpoint);
/* Its "carried" or its "flags". The caller frees it. */
char *hc_checkpoint_value(const char *checkpoint, const char *key, hc_error *error);

/* Builds a level, with the checkpoint's flags. */
hc_level *hc_checkpoint_level(const char *checkpoint, hc_package *package, int index, hc_error *error);

#endif
