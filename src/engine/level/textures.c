/* Gives each picture of a `texture` line its name and its material. */
#include "engine/level/textures.h"

#include <string.h>

#include "base/assert.h"

_Static_assert((int)HC_MAX_TEXTURES <= HC_SKIN_MATERIALS, "each has a material");

static bool check_name(const hc_textures *textures, hc_span name, hc_error *error) {
    hc_span rest = name;
    if (!name.size || hc_take_word(&rest).size != name.size || memchr(name.start, '#', name.size) ||
        memchr(name.start, '=', name.size))
        return hc_fail(error, HC_ERROR_FORMAT,
                       "a texture's name is one word with no # or =, as in 'texture poster: poster.png'");
    if (name.size >= HC_ASSET_NAME_SIZE)
        return hc_fail(error, HC_ERROR_LIMIT, "the texture's name is too long: the limit is %d bytes",
                       HC_ASSET_NAME_SIZE - 1);
    int material = hc_textures_material(textures, name);
    if (material >= HC_FIRST_SKIN_MATERIAL)
        return hc_fail(error, HC_ERROR_FORMAT, "texture '%.*s' is given twice", HC_SPAN_ARGS(name));
    /* A level may be older than the materials after the hatch, and keeps their names for its own. */
    return material < 0 || material > HC_MATERIAL_HATCH ||
           hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is a built-in material: give the texture another name",
                   HC_SPAN_ARGS(name));
}

static bool read_cut(hc_textures *textures, int index, hc_span words, hc_error *error) {
    hc_span over;
    textures->cuts[index] = (hc_cut){0};
    textures->under[index] = 0;
    if (!hc_cut_read(words, &textures->cuts[index], &over, error)) return false;
    if (!over.size) return true;
    int material = hc_textures_material(textures, over);
    if (material < HC_FIRST_SKIN_MATERIAL)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "over is '%.*s': write a colour, or a texture from a line above", HC_SPAN_ARGS(over));
    textures->under[index] = (uint8_t)material;
    textures->cuts[index].under = hc_textures_mipmap(textures, material - HC_FIRST_SKIN_MATERIAL);
    return true;
}

bool hc_textures_add(hc_textures *textures, hc_span name, hc_span value, const hc_texture_loader *loader,
                     hc_error *error) {
    if (!check_name(textures, name, error)) return false;
    int index = textures->list.count;
    if (index == HC_MAX_TEXTURES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many textures: the limit is %d", HC_MAX_TEXTURES);
    hc_span file = hc_cut_file(value), words = {value.start + file.size, value.size - file.size};
    if (!read_cut(textures, index, words, error)) return false;
    hc_named_file *added = hc_file_list_add(&textures->list, file, HC_FILE_PICTURE, error);
    if (!added) return false;
    memcpy(textures->names[index], name.start, name.size);
    hc_mipmap mipmap;
    hc_error cause = {0};
    if (words.size ? hc_media_cut_texture(loader, added->name, &textures->cuts[index], &mipmap, &cause)
                   : hc_media_texture(loader, added->name, &mipmap, &cause)) {
        added->texels = hc_raster_of_columns(mipmap.texels, mipmap.side, mipmap.side);
        return true;
    }
    char what[HC_ASSET_NAME_SIZE + 16];
    hc_format(what, sizeof what, "texture '%s'", textures->names[index]);
    return hc_blame_file(what, added, &cause, error);
}

static bool has(const hc_textures *textures, int index) {
    return textures && index >= 0 && index < textures->list.count;
}

void hc_textures_write(const hc_textures *textures, int index, const char *file, hc_text *text) {
    int under = textures->under[index];
    hc_text_append(text, "texture %s: %s", textures->names[index],
                   file ? file : hc_textures_file(textures, index));
    hc_cut_write(&textures->cuts[index], under ? hc_textures_name(textures, (hc_material)under) : NULL, text);
    hc_text_append(text, "\n");
}

bool hc_textures_is_under_another(const hc_textures *textures, int index) {
    return memchr(textures->under, HC_FIRST_SKIN_MATERIAL + index, (size_t)textures->list.count) != NULL;
}

void hc_textures_spread_privacy(hc_textures *textures) {
    hc_named_file *files = textures->list.files;
    for (int i = 0; i < textures->list.count; i++)
        if (textures->under[i])
            files[i].is_private |= files[textures->under[i] - HC_FIRST_SKIN_MATERIAL].is_private;
}

const char *hc_textures_file(const hc_textures *textures, int index) {
    return has(textures, index) ? textures->list.files[index].name : NULL;
}

hc_mipmap hc_textures_mipmap(const hc_textures *textures, int index) {
    HC_ASSERT(has(textures, index));
    hc_raster texels = textures->list.files[index].texels;
    return (hc_mipmap){texels.first, texels.width};
}

int hc_textures_material(const hc_textures *textures, hc_span name) {
    for (int i = 0; has(textures, i); i++)
        if (hc_span_is(name, textures->names[i])) return HC_FIRST_SKIN_MATERIAL + i;
    for (hc_material material = 0; material < HC_MATERIAL_COUNT; material++)
        if (hc_span_is(name, hc_material_name(material))) return (int)material;
    return -1;
}

const char *hc_textures_name(const hc_textures *textures, hc_material material) {
    int index = (int)material - HC_FIRST_SKIN_MATERIAL;
    return has(textures, index) ? textures->names[index] : hc_material_name(material);
}
