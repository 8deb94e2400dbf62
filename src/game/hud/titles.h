/* The names that a level has given to things for which the HUD has words of its own. */
#ifndef HC_GAME_HUD_TITLES_H
#define HC_GAME_HUD_TITLES_H

#include "engine/kinds/kinds.h"
#include "game/ui/phrase.h"
#include "hullcast/lies.h"

/* Whether the usual words would not fit the kind's name. */
bool hc_has_own_title(const hc_kinds *kinds, int kind);

hc_phrase hc_gadget_title(const hc_wording *wording, const hc_kinds *kinds, hc_gadget gadget);

/* Of the first regulator whose line gives it one; or NULL. */
const char *hc_regulator_title(const hc_kinds *kinds);
/* The task and the prompt, such as "Overload the reactor". */
hc_phrase hc_sabotage_words(const hc_wording *wording, const hc_kinds *kinds);

#endif
