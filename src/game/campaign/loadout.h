/* The least that a crew sets out with: a gun, and rounds for it. */
#ifndef HC_GAME_CAMPAIGN_LOADOUT_H
#define HC_GAME_CAMPAIGN_LOADOUT_H

#include "hullcast/gear.h"

enum { HC_LEAST_ROUNDS = 20, HC_KEPT_GEAR_COUNT = 13 };

/* What a career keeps from run to run, with the last to be given up first. */
extern const hc_gear HC_KEPT_GEAR[HC_KEPT_GEAR_COUNT];

int hc_loadout_guns(const hc_pack *pack);
int hc_loadout_rounds(const hc_pack *pack); /* loose and loaded */

/* Fills each gun from the loose rounds, as far as they go. */
void hc_loadout_reload(hc_pack *pack);

/* Gives whatever is lacking, and returns whether anything was. If a gun needs room, it takes the place
 * of the cheapest supplies. */
bool hc_loadout_top_up(hc_pack *pack);

#endif
