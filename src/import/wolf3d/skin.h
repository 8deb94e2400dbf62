/* VSWAP as a skin: which sprite shows each look, and which sound goes with each event. Material n of
 * the skin is wall chunk n, and picture n is sprite n. */
#ifndef HC_IMPORT_WOLF3D_SKIN_H
#define HC_IMPORT_WOLF3D_SKIN_H

#include "engine/assets/art.h"
#include "import/wolf3d/swap.h"

/* Takes the swap over, and frees it even if this fails. */
hc_art *hc_wolf_art_create(hc_wolf_swap *swap, hc_error *error);

/* It becomes one more owner of that art. Winning a floor that `ends_episode` has a sound of its own. */
hc_skin *hc_wolf_skin_create(hc_art *art, bool ends_episode, hc_error *error);

/* Whether a stand-in is drawn for any of a look's sprites. */
bool hc_wolf_lacks_look(const hc_wolf_swap *swap, int look);

#endif
