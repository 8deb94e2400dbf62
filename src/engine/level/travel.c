/* A level's text, pictures and name for a recording or a co-op guest, with nothing private in them. */
#include "engine/level/travel.h"

#include <stdio.h>
#include <string.h>

#include "engine/level/level.h"

void hc_level_make_texture_private(hc_level *level, int index) {
    hc_textures_make_private(level->blueprint.textures, index);
}

static bool cell_shows(const hc_cell *cell, int material) {
    if (cell->shape != HC_SHAPE_OPEN && (int)HC_SURFACE_MATERIAL(cell->wall) == material) return true;
    bool filled = cell->shape == HC_SHAPE_SOLID && cell->height >= 1;
    return !filled && ((int)HC_SURFACE_MATERIAL(cell->floor) == material ||
                       (int)HC_SURFACE_MATERIAL(cell->ceiling) == material);
}

static bool shows(const hc_level *level, int index) {
    const hc_grid *grid = level->grid;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (cell_shows(hc_cell_at(grid, x, y), HC_FIRST_SKIN_MATERIAL + index)) return true;
    return false;
}

bool hc_level_shows_private_texture(const hc_level *level, int index) {
    return hc_textures_is_private(level->blueprint.textures, index) && shows(level, index);
}

bool hc_level_shows_any_private_texture(const hc_level *level) {
    for (int i = 0; hc_level_texture_file(level, i); i++)
        if (hc_level_shows_private_texture(level, i)) return true;
    return false;
}

char *hc_travel_text(const hc_level *level, hc_error *error) {
    char names[HC_MAX_TEXTURES][16];
    const char *files[HC_MAX_TEXTURES];
    for (int i = 0; i < HC_MAX_TEXTURES; i++) {
        snprintf(names[i], sizeof names[i], "%d.png", i + 1);
        files[i] = names[i];
    }
    return hc_level_text_with(level, files, error);
}

/* A grey plate with a seam. */
static hc_color stand_in(int x, int y) {
    int edge = hc_mini(hc_mini(x, y), HC_SKIN_SIDE - 1 - (x > y ? x : y));
    if (edge == 0) return HC_RGB(0x3A414A);
    return edge == 1 ? HC_RGB(0x8A939E) : HC_RGB(0x6F7883);
}

void hc_travel_texels(const hc_level *level, int index, hc_skin_texels texels) {
    const hc_textures *textures = level->blueprint.textures;
    if (!hc_textures_is_private(textures, index) && shows(level, index)) {
        memcpy(texels, hc_textures_texels(textures, index), sizeof(hc_skin_texels));
        return;
    }
    for (int i = 0; i < HC_SKIN_SIDE * HC_SKIN_SIDE; i++)
        texels[i] = stand_in(i / HC_SKIN_SIDE, i % HC_SKIN_SIDE);
}

hc_span hc_travel_name(const char *name) {
    const char *slash = strrchr(name, '/');
    /* A file that is named as a built-in level is must not pass for it. */
    if (slash && hc_level_is_builtin(slash + 1)) return hc_span_of("a level file");
    return hc_span_of(slash ? slash + 1 : name);
}
