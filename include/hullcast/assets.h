/* Your own textures, sprites, sky and sounds, for a grid that you make and rules that you write.
 *
 * They are named in the header lines of level text (docs/art.md), and come through a loader, from files or
 * from memory. The assets never change, and must outlive their grids and any sound of theirs that is playing.
 *
 *     hc_memory_file files[] = {{"moss.png", .picture = {64, 64, pixels}}, {0}};
 *     hc_texture_loader loader = hc_memory_loader(files);
 *     const char *lines = "texture moss: moss.png\nkind moth: decor sprite=moss.png";
 *     hc_assets *own = hc_assets_parse(lines, &loader, &error);
 *     hc_surface moss = HC_SURFACE(hc_assets_material(own, "moss"), 0xFFFFFF);
 *     hc_cell wall = {HC_SHAPE_SOLID, .height = 1, .wall = moss};
 *     hc_grid *mossy = hc_assets_grid(own, &(hc_grid_desc){1, 1, &wall}, &error);
 *     scene->sprites[0].look = (uint16_t)hc_assets_look(own, "moth");
 *     hc_grid_destroy(mossy);
 *     hc_assets_destroy(own);
 */
#ifndef HULLCAST_ASSETS_H
#define HULLCAST_ASSETS_H

#include "level.h"

/* A picture or a sound that is already in memory. Zero the one that it is not. */
typedef struct hc_memory_file {
    const char *name;
    hc_bitmap picture;
    hc_pcm sound;
} hc_memory_file;

/* A loader that copies from a list, which ends with a NULL name. It serves hc_level_parse_with too. */
HC_API hc_texture_loader hc_memory_loader(const hc_memory_file *files);

typedef struct hc_assets hc_assets;

/* From `texture`, `kind`, `sound` and `sky` lines in UTF-8. An error gives the line at fault. */
HC_API hc_assets *hc_assets_parse(const char *text, const hc_texture_loader *loader, hc_error *error);
HC_API void hc_assets_destroy(hc_assets *assets);

/* A texture's material, for HC_SURFACE, and a kind's look, for an hc_sprite. Built-in names work too. An
 * unknown one gives -1. */
HC_API int hc_assets_material(const hc_assets *assets, const char *texture);
HC_API int hc_assets_look(const hc_assets *assets, const char *kind);

/* The arguments of hc_grid_create_with. */
typedef struct hc_grid_desc {
    int width, height;
    const hc_cell *cells;
    const hc_dressing *dressings;
    int dressing_count;
} hc_grid_desc;

/* A grid whose cells may have the assets' materials. Whatever draws it or plays a sound in it finds their
 * looks, sky and sounds. Destroy it with hc_grid_destroy. */
HC_API hc_grid *hc_assets_grid(const hc_assets *assets, const hc_grid_desc *desc, hc_error *error);

#endif
