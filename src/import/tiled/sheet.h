/* A sheet is a map with its layers flattened: everything that was said of each cell, as one spec. */
#ifndef HC_IMPORT_TILED_SHEET_H
#define HC_IMPORT_TILED_SHEET_H

#include "import/tiled/format/object.h"

typedef struct hc_tiled_sheet {
    int width, height;
    hc_spec *cells; /* each has a shape */
    int area_count;
    hc_patch
        *areas; /* rectangles that only dress. The cells hold them too, but each makes one good `at` line */
} hc_tiled_sheet;

/* Fills a zeroed sheet, and the hints of the import's blueprint. Release it whether or not this succeeds. */
bool hc_tiled_sheet_paint(hc_tiled_import *import, hc_tiled_map *map, hc_tiled_objects *objects,
                          hc_tiled_sheet *sheet);
void hc_tiled_sheet_release(hc_tiled_sheet *sheet);

/* Gives the blueprint a grid of standard characters, and patches for what those do not say. */
bool hc_tiled_sheet_letter(const hc_tiled_sheet *sheet, hc_blueprint *blueprint, hc_error *error);

#endif
