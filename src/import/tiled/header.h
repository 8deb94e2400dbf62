/* The lines of level text that a map's properties give word for word: its kinds, sounds and triggers. They
 * are only read once the map is text. Until then the blueprint knows just the names of kinds, and their
 * roles. */
#ifndef HC_IMPORT_TILED_HEADER_H
#define HC_IMPORT_TILED_HEADER_H

#include "import/tiled/format/import.h"

/* Whether a property is such a line, and whether it is a trigger. */
bool hc_tiled_is_verbatim_key(hc_span name);
bool hc_tiled_is_trigger_key(hc_span name);

/* Keeps a line. `origin` names what it is a property of, and `place` is a trigger's, or NULL. */
bool hc_tiled_header_add(hc_tiled_import *import, const char *origin, const char *key, const char *value,
                         const hc_area *place);

/* Lets `@name` in a trigger stand for an area. */
void hc_tiled_header_name_place(hc_tiled_import *import, const char *name, hc_area area);
bool hc_tiled_header_uses_place(const hc_tiled_import *import, const char *name);

/* Gives the blueprint the names of the game's shared textures, and then of its kinds and the map's. */
void hc_tiled_header_name_textures(hc_tiled_import *import);
bool hc_tiled_header_name_kinds(hc_tiled_import *import);

/* Whether the map or its game has a header line with this key. */
bool hc_tiled_header_has(const hc_tiled_import *import, hc_header_key key, const char *name);

/* Puts the places in the triggers. Call it when every object has been read. */
bool hc_tiled_header_finish(hc_tiled_import *import);

/* The whole level: these lines first, and then those of `drawn`, which is the blueprint as text. */
char *hc_tiled_header_join(const hc_tiled_import *import, const char *drawn);

/* Words an error in that text as one in the map. */
void hc_tiled_header_blame(const hc_tiled_import *import, hc_error *error);

/* Leaves out the line that an error is in, with a warning, if its name is one that maps have for ends of
 * their own, such as `music`. */
bool hc_tiled_header_drop(hc_tiled_import *import, const hc_error *error);

#endif
