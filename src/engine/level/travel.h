/* A level as it leaves the machine, in a recording or for a co-op guest: with no path in it, and with a plain
 * stand-in for each picture that is private or that no cell shows. It plays the same. */
#ifndef HC_LEVEL_TRAVEL_H
#define HC_LEVEL_TRAVEL_H

#include "base/text.h"
#include "engine/assets/skin.h"
#include "hullcast/level.h"

/* For the host that has just loaded it. */
void hc_level_make_texture_private(hc_level *level, int index);

/* Whether that texture, or any, is private and is on some cell. */
bool hc_level_shows_private_texture(const hc_level *level, int index);
bool hc_level_shows_any_private_texture(const hc_level *level);

/* The caller frees it. */
char *hc_travel_text(const hc_level *level, hc_error *error);
void hc_travel_texels(const hc_level *level, int index, hc_skin_texels texels);

/* A level's name as the user gave it, without its folders. */
hc_span hc_travel_name(const char *name);

#endif
