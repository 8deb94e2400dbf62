/* Pictures and sounds, from the host's loader. It is asked only for files that it listed. */
#include <string.h>

#include "engine/media/media.h"
#include "package/state.h"

static const char *listed_name(hc_package *package, const char *path, hc_error *error) {
    const hc_listed_file *file = hc_package_find(package, package->map_path, hc_span_of(path), error);
    if (!file) return NULL;
    if (file->named_as || package->map_path) return file->name;
    hc_fail(error, HC_ERROR_FORMAT, "its name needs an extension, such as .png");
    return NULL;
}

static bool load_picture(void *context, const char *path, hc_bitmap *bitmap, hc_error *error) {
    const hc_texture_loader *host = &((hc_package *)context)->source.loader;
    const char *name = listed_name(context, path, error);
    if (name && !host->load) return hc_fail(error, HC_ERROR_ARGUMENT, "pictures cannot be loaded here");
    return name && host->load(host->context, name, bitmap, error);
}

static bool load_sound(void *context, const char *path, hc_pcm *pcm, hc_error *error) {
    const hc_texture_loader *host = &((hc_package *)context)->source.loader;
    const char *name = listed_name(context, path, error);
    return name && host->load_sound(host->context, name, pcm, error);
}

static bool read_music(void *context, const char *path, void **bytes, size_t *size, hc_error *error) {
    const hc_texture_loader *host = &((hc_package *)context)->source.loader;
    const char *name = listed_name(context, path, error);
    return name && host->read_music(host->context, name, bytes, size, error);
}

bool hc_package_open_loader(hc_package *package, hc_error *error) {
    const hc_texture_loader *host = &package->source.loader;
    package->loader =
        (hc_texture_loader){.context = package,
                            .load = load_picture,
                            .load_sound = host->load_sound ? load_sound : NULL,
                            .read_music = host->read_music ? read_music : NULL,
                            .media = host->media ? hc_media_retain(host->media) : hc_media_create(error)};
    return package->loader.media;
}

static bool load_screen_file(hc_package *package, hc_screen_file *used, hc_error *error) {
    enum { MOST_SIDE = 1280 }; /* the canvas at its finest, in a common window */
    const char *path = used->file->path;
    return used->role == HC_PACKAGE_MUSIC
               ? hc_media_music(&package->loader, path, &used->music, error)
               : hc_media_image(&package->loader, path, MOST_SIDE, MOST_SIDE, &used->picture, error);
}

void hc_package_check_screens(hc_package *package) {
    for (int i = 0; i < package->screen_files.count; i++) {
        hc_screen_file *used = (hc_screen_file *)package->screen_files.items + i;
        hc_error cause, error;
        if (load_screen_file(package, used, &cause)) continue;
        hc_fail(&error, cause.status, "%.100s: %s", used->file->path, cause.message);
        hc_package_add_fault(package, (hc_package_place){package->manifest_path, used->line}, &error, false);
    }
    hc_media_trim(package->loader.media);
}

static const hc_screen_file *screen_file(const hc_package *package, const char *file, hc_package_role role) {
    const hc_screen_file *files = package->screen_files.items;
    for (int i = 0; *file && i < package->screen_files.count; i++)
        if (files[i].role == role && strcmp(files[i].file->name, file) == 0) return &files[i];
    return NULL;
}

hc_bitmap hc_package_picture(const hc_package *package, const char *file) {
    const hc_screen_file *used = screen_file(package, file, HC_PACKAGE_PICTURE);
    return used ? used->picture : (hc_bitmap){0};
}

hc_music hc_package_music(const hc_package *package, const char *file) {
    const hc_screen_file *used = screen_file(package, file, HC_PACKAGE_MUSIC);
    return used ? used->music : (hc_music){0};
}
