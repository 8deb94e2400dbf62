/* Finds a tile in its tileset's one picture, or among a collection of pictures. */
#include "import/tiled/format/tile_picture.h"

#include <string.h>

#include "import/tiled/format/tile_data.h"

static int pixels_of(const json_t *node, const char *key) {
    return (int)fmax(0, fmin(hc_tiled_number_or(node, key, 0), HC_MAX_TEXTURE_SIDE + 1));
}

/* Old files give no columns, and some give no picture's width either. */
static int columns_of(hc_tiled_import *import, const json_t *tileset, const char *file, int margin,
                      int step) {
    int columns = pixels_of(tileset, "columns"), width = pixels_of(tileset, "imagewidth");
    const hc_bitmap *bitmap =
        columns || width ? NULL : hc_media_bitmap(&import->loader, file, &(hc_error){0});
    if (bitmap) width = bitmap->width;
    return hc_maxi(columns ? columns : (width - margin + pixels_of(tileset, "spacing")) / step, 1);
}

static void cut_from_sheet(hc_tiled_import *import, const json_t *tileset, int id,
                           hc_tiled_picture *picture) {
    hc_cut *cut = &picture->cut;
    int margin = pixels_of(tileset, "margin"), spacing = pixels_of(tileset, "spacing");
    cut->width = hc_maxi(pixels_of(tileset, "tilewidth"), 1);
    cut->height = hc_maxi(pixels_of(tileset, "tileheight"), 1);
    int columns = columns_of(import, tileset, picture->file.text, margin, cut->width + spacing);
    cut->x = margin + id % columns * (cut->width + spacing);
    cut->y = margin + hc_mini(id / columns, HC_MAX_TEXTURE_SIDE) * (cut->height + spacing);
}

/* XML gives the colour with no #. */
static hc_color clear_color_of(const json_t *node) {
    const char *digits = hc_tiled_string(node, "transparentcolor");
    char text[16];
    hc_color color;
    hc_format(text, sizeof text, "#%s", digits + (*digits == '#'));
    return hc_color_read(hc_span_of(text), &color, NULL) ? color : 0;
}

bool hc_tiled_picture_of(hc_tiled_import *import, const hc_tiled_tilesets *tilesets, uint32_t gid,
                         hc_tiled_picture *picture) {
    int number = (int)(gid & HC_TILED_TILE_BITS);
    hc_tiled_tileset *tileset = hc_tiled_tilesets_find(tilesets, number);
    const hc_tiled_tile *tile;
    if (!tileset || tileset->is_symbols ||
        !hc_tiled_tile_of(import, tileset, number - tileset->first_gid, &tile))
        return false;
    bool has_own = *hc_tiled_string(tile->node, "image");
    const json_t *node = has_own ? tile->node : tileset->node;
    const char *image = hc_tiled_string(node, "image");
    if (!*image || !hc_tiled_path_beside(tileset->source, image, &picture->file, NULL)) return false;
    picture->cut = (hc_cut){
        .flips = (gid & HC_TILED_FLIP_DIAGONAL ? HC_FLIP_DIAGONAL : 0) |
                 (gid & HC_TILED_FLIP_X ? HC_FLIP_X : 0) | (gid & HC_TILED_FLIP_Y ? HC_FLIP_Y : 0),
        .clear = clear_color_of(node),
    };
    if (!has_own) cut_from_sheet(import, node, number - tileset->first_gid, picture);
    if (has_own && pixels_of(node, "width") && pixels_of(node, "height")) {
        picture->cut.x = pixels_of(node, "x");
        picture->cut.y = pixels_of(node, "y");
        picture->cut.width = pixels_of(node, "width");
        picture->cut.height = pixels_of(node, "height");
    }
    return true;
}
