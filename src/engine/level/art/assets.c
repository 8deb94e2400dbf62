/* hullcast/assets.h. Assets are the art of a level that has one cell. */
#include "hullcast/assets.h"

#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "engine/level/level.h"

struct hc_assets {
    hc_level *level;
};

static const hc_memory_file *find_file(const hc_memory_file *files, const char *name, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(hc_span_of(name));
    for (; files->name; files++) {
        if (strcmp(files->name, name) == 0) return files;
        hc_nearest_offer(&nearest, files->name);
    }
    hc_fail(error, HC_ERROR_ARGUMENT, "it is not among the files in memory");
    hc_nearest_suggest(&nearest, error);
    return NULL;
}

static void *copy_of(const void *items, size_t count, size_t size, hc_error *error) {
    void *copy = hc_allocate(count, size, error);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static bool copy_picture(void *context, const char *name, hc_bitmap *bitmap, hc_error *error) {
    const hc_memory_file *file = find_file(context, name, error);
    if (!file) return false;
    hc_bitmap from = file->picture;
    if (!from.pixels) return hc_fail(error, HC_ERROR_ARGUMENT, "it has no picture");
    if (!hc_texture_check_size(from.width, from.height, error)) return false;
    *bitmap = from;
    bitmap->pixels = copy_of(from.pixels, (size_t)from.width * (size_t)from.height, sizeof(hc_color), error);
    return bitmap->pixels != NULL;
}

static bool copy_sound(void *context, const char *name, hc_pcm *pcm, hc_error *error) {
    const hc_memory_file *file = find_file(context, name, error);
    if (!file) return false;
    hc_pcm from = file->sound;
    if (!from.samples) return hc_fail(error, HC_ERROR_ARGUMENT, "it has no sound");
    if (!hc_sound_check_size(from.rate, from.channels, from.frames, error)) return false;
    *pcm = from;
    pcm->samples = copy_of(from.samples, (size_t)from.frames * (size_t)from.channels, sizeof(int16_t), error);
    return pcm->samples != NULL;
}

hc_texture_loader hc_memory_loader(const hc_memory_file *files) {
    return (hc_texture_loader){.context = (void *)files, .load = copy_picture, .load_sound = copy_sound};
}

/* Any other line would have no effect. */
static bool check_lines(hc_span rest, hc_error *error) {
    for (int number = 1; rest.size; number++) {
        hc_span line = hc_span_trim(hc_take_line(&rest)), key = line, value;
        bool has_key = hc_span_split(line, ':', &key, &value);
        hc_span word = hc_take_word(&key);
        bool names_asset = hc_span_is(word, "texture") || hc_span_is(word, "kind") ||
                           hc_span_is(word, "sound") || hc_span_is(word, "sky");
        if (line.size && !hc_span_is(word, "//") && !(has_key && names_asset))
            return hc_fail_at(error, HC_ERROR_FORMAT, number,
                              "'%.*s' is not a texture, kind, sound or sky line", HC_SPAN_ARGS(line));
    }
    return true;
}

hc_assets *hc_assets_parse(const char *text, const hc_texture_loader *loader, hc_error *error) {
    hc_text joined = {0};
    bool names_assets = check_lines(hc_header_unwrap(hc_span_skip_bom(hc_span_of(text)), &joined), error);
    free(joined.bytes);
    if (!names_assets) return NULL;
    hc_text whole = {0};
    hc_text_append(&whole, "%s\n>\n", text);
    char *level_text = hc_text_finish(&whole, error);
    hc_assets *assets = level_text ? hc_allocate(1, sizeof *assets, error) : NULL;
    if (assets) assets->level = hc_level_parse_with(level_text, strlen(level_text), loader, error);
    free(level_text);
    if (assets && assets->level) return assets;
    free(assets);
    return NULL;
}

void hc_assets_destroy(hc_assets *assets) {
    if (assets) hc_level_destroy(assets->level);
    free(assets);
}

int hc_assets_material(const hc_assets *assets, const char *texture) {
    return hc_textures_material(assets->level->blueprint.textures, hc_span_of(texture));
}

int hc_assets_look(const hc_assets *assets, const char *kind) {
    const hc_kinds *kinds = assets->level->kinds;
    int index = hc_kinds_find(kinds, hc_span_of(kind));
    return index > HC_NO_KIND ? kinds->list[index].look : -1;
}

/* A skin has room for more textures than it has been given. */
static bool check_materials(const hc_assets *assets, const hc_grid *grid, hc_error *error) {
    const uint64_t *used = hc_grid_materials(grid);
    for (int material = HC_FIRST_SKIN_MATERIAL; material < HC_ALL_MATERIALS; material++)
        if (used[material / 64] >> material % 64 & 1 &&
            !hc_level_texture_file(assets->level, material - HC_FIRST_SKIN_MATERIAL))
            return hc_fail(error, HC_ERROR_ARGUMENT, "a cell has material %d, which is no texture's",
                           material);
    return true;
}

hc_grid *hc_assets_grid(const hc_assets *assets, const hc_grid_desc *desc, hc_error *error) {
    hc_grid *grid = hc_grid_create_in_skin(hc_grid_skin(assets->level->grid), desc->width, desc->height,
                                           desc->cells, desc->dressings, desc->dressing_count, error);
    if (!grid || check_materials(assets, grid, error)) return grid;
    hc_grid_destroy(grid);
    return NULL;
}
