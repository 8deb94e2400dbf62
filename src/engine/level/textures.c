/* Loads the pictures that a level names, and resamples each to the size of a texture. */
#include "engine/level/textures.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/color.h"
#include "engine/assets/source.h"

enum { SIDE = HC_SKIN_SIDE, NAME_BYTES = 41, FILE_BYTES = 1024 };

typedef struct named_texture {
    char name[NAME_BYTES], file[FILE_BYTES];
    hc_skin_texels texels;
    bool is_private;
} named_texture;

struct hc_textures {
    hc_skin skin;
    int count;
    named_texture list[HC_MAX_TEXTURES];
};

static void make_texture(void *context, int index, hc_texture *made) {
    memcpy(made->texels, hc_textures_texels(context, index), sizeof(hc_skin_texels));
}

hc_textures *hc_textures_create(hc_error *error) {
    hc_textures *textures = hc_allocate(1, sizeof *textures, error);
    if (!textures) return NULL;
    textures->skin.art = hc_art_from_source(&(hc_art_source){.context = textures,
                                                             .first_material = HC_FIRST_SKIN_MATERIAL,
                                                             .texture_count = HC_MAX_TEXTURES,
                                                             .make_texture = make_texture},
                                            error);
    if (textures->skin.art) return textures;
    free(textures);
    return NULL;
}

void hc_textures_destroy(hc_textures *textures) {
    if (textures) hc_art_destroy(textures->skin.art);
    free(textures);
}

const hc_skin *hc_textures_skin(const hc_textures *textures) { return textures ? &textures->skin : NULL; }

/* How much of a pixel lies in a texel along one axis, in 64ths of a pixel. */
static uint64_t overlap(int pixel, int texel, int pixels) {
    return (uint64_t)(hc_mini((pixel + 1) * SIDE, (texel + 1) * pixels) -
                      hc_maxi(pixel * SIDE, texel * pixels));
}

/* A box filter: the mean of the pixels under a texel, each weighted by its share of it and by its opacity. A
 * picture whose sides divide 64 has one pixel under each texel, and so stays sharp. */
static hc_color texel_of(const hc_bitmap *bitmap, int texel_x, int texel_y) {
    int width = bitmap->width, height = bitmap->height;
    uint64_t red = 0, green = 0, blue = 0, total = 0;
    for (int y = texel_y * height / SIDE; y * SIDE < (texel_y + 1) * height; y++) {
        for (int x = texel_x * width / SIDE; x * SIDE < (texel_x + 1) * width; x++) {
            hc_color pixel = bitmap->pixels[y * width + x];
            uint64_t weight =
                overlap(x, texel_x, width) * overlap(y, texel_y, height) * (uint64_t)hc_alpha(pixel);
            red += weight * (uint64_t)hc_red(pixel);
            green += weight * (uint64_t)hc_green(pixel);
            blue += weight * (uint64_t)hc_blue(pixel);
            total += weight;
        }
    }
    bool mostly_clear = 2 * total < 255 * (uint64_t)width * (uint64_t)height;
    if (mostly_clear || !total) return 0;
    return hc_color_of((int)((red + total / 2) / total), (int)((green + total / 2) / total),
                       (int)((blue + total / 2) / total));
}

bool hc_texture_check_size(int width, int height, hc_error *error) {
    return (width >= 1 && height >= 1 && width <= HC_MAX_TEXTURE_SIDE && height <= HC_MAX_TEXTURE_SIDE) ||
           hc_fail(error, HC_ERROR_LIMIT, "the picture is %d x %d, and the limit is %d x %d pixels", width,
                   height, HC_MAX_TEXTURE_SIDE, HC_MAX_TEXTURE_SIDE);
}

static bool load(named_texture *into, const hc_texture_loader *loader, hc_error *error) {
    hc_error cause = {.status = HC_ERROR_ARGUMENT, .message = "pictures cannot be loaded here"};
    hc_bitmap bitmap = {0};
    bool loaded = loader && loader->load(loader->context, into->file, &bitmap, &cause) &&
                  hc_texture_check_size(bitmap.width, bitmap.height, &cause);
    for (int i = 0; loaded && i < SIDE * SIDE; i++) into->texels[i] = texel_of(&bitmap, i / SIDE, i % SIDE);
    free(bitmap.pixels);
    hc_span file = hc_span_clip(hc_span_of(into->file), 100);
    return loaded || hc_fail(error, cause.status, "texture '%s': %.*s: %s", into->name, (int)file.size,
                             file.start, cause.message);
}

static bool check_name(const hc_textures *textures, hc_span name, hc_error *error) {
    hc_span rest = name;
    if (!name.size || hc_take_word(&rest).size != name.size || memchr(name.start, '#', name.size) ||
        memchr(name.start, '=', name.size))
        return hc_fail(error, HC_ERROR_FORMAT,
                       "a texture's name is one word with no # or =, as in 'texture poster: poster.png'");
    if (name.size >= NAME_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "the texture's name is too long: the limit is %d bytes",
                       NAME_BYTES - 1);
    int material = hc_textures_material(textures, name);
    if (material >= HC_FIRST_SKIN_MATERIAL)
        return hc_fail(error, HC_ERROR_FORMAT, "texture '%.*s' is given twice", HC_SPAN_ARGS(name));
    return material < 0 ||
           hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is a built-in material: give the texture another name",
                   HC_SPAN_ARGS(name));
}

bool hc_texture_check_file(hc_span file, hc_error *error) {
    if (file.size >= FILE_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "the texture's path is too long: the limit is %d bytes",
                       FILE_BYTES - 1);
    bool is_text = file.size && hc_span_trim(file).size == file.size;
    for (hc_span rest = file; is_text && rest.size;) {
        uint32_t character = hc_take_codepoint(&rest);
        is_text = character >= ' ' && character != 0x7F && character != HC_BAD_CODEPOINT;
    }
    return is_text ||
           hc_fail(error, HC_ERROR_FORMAT,
                   "a texture needs a file whose path is plain text, as in 'texture poster: poster.png'");
}

bool hc_textures_add(hc_textures *textures, hc_span name, hc_span file, const hc_texture_loader *loader,
                     hc_error *error) {
    if (!check_name(textures, name, error) || !hc_texture_check_file(file, error)) return false;
    if (textures->count == HC_MAX_TEXTURES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many textures: the limit is %d", HC_MAX_TEXTURES);
    named_texture *added = &textures->list[textures->count];
    *added = (named_texture){0};
    memcpy(added->name, name.start, name.size);
    memcpy(added->file, file.start, file.size);
    if (!load(added, loader, error)) return false;
    textures->count++;
    return true;
}

static const named_texture *texture_at(const hc_textures *textures, int index) {
    return textures && index >= 0 && index < textures->count ? &textures->list[index] : NULL;
}

const char *hc_textures_file(const hc_textures *textures, int index) {
    const named_texture *found = texture_at(textures, index);
    return found ? found->file : NULL;
}

const hc_color *hc_textures_texels(const hc_textures *textures, int index) {
    HC_ASSERT(texture_at(textures, index));
    return textures->list[index].texels;
}

void hc_textures_make_private(hc_textures *textures, int index) { textures->list[index].is_private = true; }

bool hc_textures_is_private(const hc_textures *textures, int index) {
    return textures->list[index].is_private;
}

int hc_textures_material(const hc_textures *textures, hc_span name) {
    for (hc_material material = 0; material < HC_MATERIAL_COUNT; material++)
        if (hc_span_is(name, hc_material_name(material))) return (int)material;
    for (int i = 0; texture_at(textures, i); i++)
        if (hc_span_is(name, textures->list[i].name)) return HC_FIRST_SKIN_MATERIAL + i;
    return -1;
}

const char *hc_textures_name(const hc_textures *textures, hc_material material) {
    const named_texture *found = texture_at(textures, (int)material - HC_FIRST_SKIN_MATERIAL);
    return found ? found->name : hc_material_name(material);
}

bool hc_bitmap_of_texels(const void *texels, hc_bitmap *bitmap, hc_error *error) {
    const size_t side = HC_SKIN_SIDE;
    *bitmap = (hc_bitmap){HC_SKIN_SIDE, HC_SKIN_SIDE, hc_allocate(1, sizeof(hc_skin_texels), error)};
    for (size_t i = 0; bitmap->pixels && i < side * side; i++)
        memcpy(&bitmap->pixels[i], (const char *)texels + (i % side * side + i / side) * sizeof(hc_color),
               sizeof(hc_color));
    return bitmap->pixels != NULL;
}
