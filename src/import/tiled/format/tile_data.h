/* Decodes a tile layer's cells: a JSON list, CSV, or base64 with any of Tiled's compressions. */
#ifndef HC_IMPORT_TILED_FORMAT_TILE_DATA_H
#define HC_IMPORT_TILED_FORMAT_TILE_DATA_H

#include "import/tiled/format/document.h"

/* A GID is a tile's number in the map, with flip flags in its top bits. The diagonal flip applies first. */
#define HC_TILED_FLIP_X 0x80000000u
#define HC_TILED_FLIP_Y 0x40000000u
#define HC_TILED_FLIP_DIAGONAL 0x20000000u
#define HC_TILED_TILE_BITS 0x0FFFFFFFu

bool hc_tiled_gid(const json_t *number, uint32_t *gid, hc_error *error);

/* `data` is the layer's or one of its chunks', and must hold exactly `count` cells. */
bool hc_tiled_decode_tiles(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                           hc_error *error);

#endif
