/* A level as it leaves the machine, in a recording or for a co-op guest: with no path in it, a plain stand-in
 * for each picture that is private or that nothing shows, and silence for each private sound. It plays the
 * same. Its files are numbered as hc_level_file's. */
#ifndef HC_LEVEL_TRAVEL_H
#define HC_LEVEL_TRAVEL_H

#include "base/text.h"
#include "hullcast/level.h"

/* For the host that has just loaded it. */
void hc_level_make_file_private(hc_level *level, int index);

/* Whether that file is private and is in use, and whether any picture is. */
bool hc_level_uses_private_file(const hc_level *level, int index);
bool hc_level_shows_any_private_texture(const hc_level *level);

/* The caller frees it. */
char *hc_travel_text(const hc_level *level, hc_error *error);

/* Appends a file's contents (media/packing.h). Those of one that repeats an earlier one are empty. */
void hc_travel_file(const hc_level *level, int index, hc_text *out);

/* Where the contents are for a file that such text names, or -1. */
int hc_travel_file_index(hc_span text, const char *file);

/* A level's name as the user gave it, without its folders. */
hc_span hc_travel_name(const char *name);

#endif
