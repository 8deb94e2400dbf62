/* Whether a map makes it clear what is solid, and what to tell its user of that. */
#ifndef HC_IMPORT_TILED_WALLS_H
#define HC_IMPORT_TILED_WALLS_H

#include "import/tiled/format/object.h"

/* Settles each layer's `solid` now that its contents are known, and gives the note. Fails if it is unclear.
 */
bool hc_tiled_walls_choose(hc_tiled_import *import, hc_tiled_map *map, const hc_tiled_objects *objects);

#endif
