/* VSWAP as a skin: which sprite shows each look, and which sound goes with each event. Material n of
 * the skin is wall chunk n, and picture n is sprite n. */
#ifndef HC_IMPORT_WOLF3D_SKIN_H
#define HC_IMPORT_WOLF3D_SKIN_H

#include "import/wolf3d/swap.h"

/* It keeps its own copy of the swap. Winning a floor that `ends_episode` has a sound of its own. */
hc_skin *hc_wolf_skin_create(const hc_wolf_swap *swap, bool ends_episode, hc_error *error);

/* Whether a stand-in is drawn for any of a look's sprites. */
bool hc_wolf_lacks_look(const hc_wolf_swap *swap, int look);

#endif
