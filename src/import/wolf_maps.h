/* MAPHEAD and GAMEMAPS: an index of floors, and each floor's planes of 64 x 64 codes, packed with RLEW
 * and then Carmack's scheme. MAPTEMP stands in for GAMEMAPS, and is packed with RLEW alone. */
#ifndef HC_IMPORT_WOLF_MAPS_H
#define HC_IMPORT_WOLF_MAPS_H

#include "import/file_bytes.h"

enum { HC_WOLF_SIDE = 64, HC_WOLF_CELLS = HC_WOLF_SIDE * HC_WOLF_SIDE };
enum { HC_WOLF_LAST_WALL = 63 }; /* of the codes in `walls`, from 1 */

typedef struct hc_wolf_map {
    hc_wolf3d_floor floor;
    uint16_t walls[HC_WOLF_CELLS], objects[HC_WOLF_CELLS]; /* row by row */
} hc_wolf_map;

typedef struct hc_wolf_map_files {
    hc_wolf3d_file index, planes;
    bool carmacked;
} hc_wolf_map_files;

/* Every floor, in rising order, in an array that the caller frees. There is at least one. */
hc_wolf_map *hc_wolf_maps_read(const hc_wolf_map_files *files, int *count, hc_error *error);

/* Each stream starts with its unpacked size. The first returns the bytes written, or 0 if the stream is
 * broken or they would not fit; the second needs exactly `count` words. */
size_t hc_carmack_expand(hc_bytes packed, uint8_t *out, size_t capacity);
bool hc_rlew_expand(hc_bytes packed, uint16_t marker, uint16_t *out, int count);

#endif
