/* The final decision on which layers are solid, and the note that tells the user. */
#ifndef HC_IMPORT_TILED_SOLID_LAYERS_H
#define HC_IMPORT_TILED_SOLID_LAYERS_H

#include "import/tiled/format/object.h"

/* Sets each layer's `solid` now that its contents are known. Fails if that is unclear. */
bool hc_tiled_solid_layers_choose(hc_tiled_import *import, hc_tiled_map *map,
                                  const hc_tiled_objects *objects);

#endif
