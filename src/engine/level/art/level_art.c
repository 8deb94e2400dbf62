/* Loads the files that a level's header names, and writes those lines again. */
#include "engine/level/art/level_art.h"

#include <stdlib.h>

#include "engine/assets/art.h"

hc_level_art *hc_level_art_create(const hc_texture_loader *loader, hc_error *error) {
    hc_level_art *art = hc_allocate(1, sizeof *art, error);
    if (!art) return NULL;
    art->sky = art->music = -1;
    art->owns_media = !loader || !loader->media;
    art->media = art->owns_media ? hc_media_create(error) : hc_media_retain(loader->media);
    if (art->media && hc_level_art_make_skin(art, error)) return art;
    hc_level_art_destroy(art);
    return NULL;
}

void hc_level_art_destroy(hc_level_art *art) {
    if (!art) return;
    hc_art_destroy(art->skin.art);
    hc_file_list_release(&art->textures.list);
    hc_file_list_release(&art->others);
    free(art->sounds.list);
    hc_media_destroy(art->own.figures);
    free(art->own.mentions);
    free(art->own.sprites);
    free(art->own.hands);
    hc_media_destroy(art->media);
    free(art);
}

void hc_level_art_trim(hc_level_art *art) {
    if (art && art->owns_media) hc_media_trim(art->media);
}

hc_texture_loader hc_level_art_loader(const hc_level_art *art, const hc_texture_loader *loader) {
    hc_texture_loader own = loader ? *loader : (hc_texture_loader){0};
    own.media = art->media;
    return own;
}

static bool load(const hc_texture_loader *loader, hc_named_file *file, hc_error *error) {
    if (file->type == HC_FILE_SOUND) return hc_media_sound(loader, file->name, &file->clip, error);
    if (file->type == HC_FILE_MUSIC) return hc_media_music(loader, file->name, &file->music, error);
    hc_panorama sky;
    if (!hc_media_panorama(loader, file->name, &sky, error)) return false;
    file->texels = hc_raster_of_columns(sky.texels, sky.width, sky.height);
    return true;
}

/* Returns its place in `others`, or -1. */
static int add_file(hc_level_art *art, const char *what, hc_span name, hc_file_type type,
                    const hc_texture_loader *loader, hc_error *error) {
    hc_named_file *file = hc_file_list_add(&art->others, name, type, error);
    if (!file) return -1;
    hc_texture_loader own = hc_level_art_loader(art, loader);
    hc_error cause = {.status = HC_ERROR_ARGUMENT, .message = "files cannot be loaded here"};
    if (loader && load(&own, file, &cause)) return art->others.count - 1;
    hc_blame_file(what, file, &cause, error);
    return -1;
}

bool hc_level_art_set_sky(hc_level_art *art, hc_span file, const hc_texture_loader *loader, hc_error *error) {
    art->sky = add_file(art, "sky", file, HC_FILE_PICTURE, loader, error);
    return art->sky >= 0;
}

bool hc_level_art_set_music(hc_level_art *art, hc_span file, const hc_texture_loader *loader,
                            hc_error *error) {
    art->says_music = true;
    if (hc_span_is(file, "none")) return true;
    art->music = add_file(art, "music", file, HC_FILE_MUSIC, loader, error);
    return art->music >= 0;
}

int hc_level_art_add_sound(hc_level_art *art, hc_span name, hc_span file, int line,
                           const hc_texture_loader *loader, hc_error *error) {
    char what[HC_ASSET_NAME_SIZE + 16];
    hc_format(what, sizeof what, name.size ? "sound '%.*s'" : "sound%.*s", HC_SPAN_ARGS(name));
    bool is_silent = hc_span_is(file, "none");
    int index = is_silent ? -1 : add_file(art, what, file, HC_FILE_SOUND, loader, error);
    int sound = is_silent || index >= 0 ? hc_own_sounds_add(&art->sounds, name, index, line, error) : -1;
    if (sound >= 0 && hc_built_in_sound(name) >= 0) hc_own_sounds_replace(&art->sounds, art->replacements);
    return sound;
}

const hc_named_file *hc_level_art_file(const hc_level_art *art, int index) {
    if (!art || index < 0) return NULL;
    if (index < art->textures.list.count) return &art->textures.list.files[index];
    index -= art->textures.list.count;
    return index < art->others.count ? &art->others.files[index] : NULL;
}

int hc_level_art_sky_file(const hc_level_art *art) {
    return art && art->sky >= 0 ? art->textures.list.count + art->sky : -1;
}

hc_panorama hc_level_art_sky(const hc_level_art *art) {
    hc_raster texels = art && art->sky >= 0 ? art->others.files[art->sky].texels : (hc_raster){0};
    return (hc_panorama){texels.first, texels.width, texels.height};
}

int hc_level_art_sound(const hc_level_art *art, hc_span name, hc_error *error) {
    return hc_own_sounds_find(art ? &art->sounds : NULL, name, error);
}

const char *hc_level_art_sound_name(const hc_level_art *art, int sound) {
    return hc_own_sounds_name(art ? &art->sounds : NULL, sound);
}

static const char *name_of_other(const hc_level_art *art, const char *const *files, int other) {
    if (other < 0) return "none";
    return files ? files[art->textures.list.count + other] : art->others.files[other].name;
}

void hc_level_art_write(const hc_level_art *art, const char *const *files, hc_text *text) {
    if (!art) return;
    for (int i = 0; i < art->textures.list.count; i++)
        hc_textures_write(&art->textures, i, files ? files[i] : NULL, text);
    for (int i = 0; i < art->sounds.count && *art->sounds.list[i].name; i++)
        hc_text_append(text, "sound %s: %s\n", art->sounds.list[i].name,
                       name_of_other(art, files, art->sounds.list[i].file));
    if (art->says_music) hc_text_append(text, "music: %s\n", name_of_other(art, files, art->music));
}
