/* MAPHEAD and GAMEMAPS: an index of floors, and each floor's planes of codes, packed with RLEW
 * and then Carmack's scheme. MAPTEMP stands in for GAMEMAPS, and is packed with RLEW alone. */
#ifndef HC_IMPORT_WOLF3D_MAPS_H
#define HC_IMPORT_WOLF3D_MAPS_H

#include "import/file_bytes.h"

/* The game's own floors are 64 cells a side, and those made for its ports may be larger. */
enum { HC_WOLF_MAX_SIDE = 128, HC_WOLF_MAX_CELLS = HC_WOLF_MAX_SIDE * HC_WOLF_MAX_SIDE };
enum { HC_WOLF_LAST_WALL = 63 }; /* of the codes in `walls`, from 1 */

typedef struct hc_wolf_map {
    hc_wolf3d_floor floor;
    hc_error fault;    /* why this floor alone cannot be read, if so */
    int width, height; /* 0 with a fault */
    uint16_t walls[HC_WOLF_MAX_CELLS], objects[HC_WOLF_MAX_CELLS]; /* row by row */
} hc_wolf_map;

static inline int hc_wolf_cells(const hc_wolf_map *map) { return map->width * map->height; }

typedef struct hc_wolf_map_files {
    hc_wolf3d_file index, planes;
    bool carmacked;
} hc_wolf_map_files;

/* Every floor, in rising order, in an array that the caller frees. At least one has no fault. */
hc_wolf_map *hc_wolf_maps_read(const hc_wolf_map_files *files, int *count, hc_error *error);

/* Each stream starts with its unpacked size. The first returns the bytes written, or 0 if the stream is
 * broken or they would not fit; the second needs exactly `count` words. */
size_t hc_carmack_expand(hc_bytes packed, uint8_t *out, size_t capacity);
bool hc_rlew_expand(hc_bytes packed, uint16_t marker, uint16_t *out, int count);

#endif
