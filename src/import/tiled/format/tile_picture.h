/* Where a tile's picture is. */
#ifndef HC_IMPORT_TILED_FORMAT_TILE_PICTURE_H
#define HC_IMPORT_TILED_FORMAT_TILE_PICTURE_H

#include "engine/level/art/cuts.h"
#include "import/tiled/format/document.h"
#include "import/tiled/format/tileset.h"

typedef struct hc_tiled_picture {
    hc_tiled_path file; /* from the map's folder */
    hc_cut cut;
} hc_tiled_picture;

/* False if it has none, or its tileset is only symbols. */
bool hc_tiled_picture_of(hc_tiled_import *import, const hc_tiled_tilesets *tilesets, uint32_t gid,
                         hc_tiled_picture *picture);

#endif
