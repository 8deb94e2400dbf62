/* The least that a crew sets out with: a gun, and rounds for it. */
#ifndef HC_GAME_CAMPAIGN_KIT_H
#define HC_GAME_CAMPAIGN_KIT_H

#include "hullcast/gear.h"

enum { HC_LEAST_ROUNDS = 20 };

int hc_kit_guns(const hc_pack *pack);
int hc_kit_rounds(const hc_pack *pack); /* loose and loaded */

/* Fills each gun from the loose rounds, as far as they go. */
void hc_kit_load(hc_pack *pack);

/* Gives whatever is lacking, and returns whether anything was. If a gun needs room, it takes the place
 * of the cheapest supplies. */
bool hc_kit_issue(hc_pack *pack);

#endif
