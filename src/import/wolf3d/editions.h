/* Picks the three files of one edition out of whatever a host has found. */
#ifndef HC_IMPORT_WOLF3D_EDITIONS_H
#define HC_IMPORT_WOLF3D_EDITIONS_H

#include "import/wolf3d/maps.h"

/* The files' names have no folders. */
typedef struct hc_wolf_edition {
    const char *extension;
    hc_wolf_map_files maps;
    hc_wolf3d_file swap;
} hc_wolf_edition;

bool hc_wolf_edition_pick(const hc_wolf3d_file *files, int count, hc_wolf_edition *edition, hc_error *error);

#endif
