/* A loader that asks the page, and the check that the page makes before it decodes. */
#include "files.h"

static bool load_picture(void *context, const char *name, hc_bitmap *bitmap, hc_error *error) {
    web_file file;
    if (!page_file(context, WEB_PICTURE, name, &file, error)) return false;
    *bitmap = (hc_bitmap){file.info.width, file.info.height, file.bytes};
    return true;
}

static bool load_sound(void *context, const char *name, hc_pcm *pcm, hc_error *error) {
    web_file file;
    if (!page_file(context, WEB_SOUND, name, &file, error)) return false;
    *pcm = (hc_pcm){file.info.rate, file.info.channels, file.info.frames, file.bytes};
    return true;
}

static bool read_music(void *context, const char *name, void **bytes, size_t *size, hc_error *error) {
    web_file file;
    if (!page_file(context, WEB_MUSIC, name, &file, error)) return false;
    *bytes = file.bytes;
    *size = file.size;
    return true;
}

hc_texture_loader web_loader(void *context) {
    return (hc_texture_loader){context, load_picture, .load_sound = load_sound, .read_music = read_music};
}

const hc_media_info *web_probe(web_file_use use, const void *bytes, size_t size, hc_error *error) {
    static hc_media_info info;
    bool is_fit = use == WEB_PICTURE ? hc_probe_picture(bytes, size, &info, error) &&
                                           hc_texture_check_size(info.width, info.height, error)
                                     : hc_probe_sound(bytes, size, &info, error) &&
                                           (use == WEB_SOUND ? hc_sound_check_size : hc_music_check_size)(
                                               info.rate, info.channels, info.frames, error);
    return is_fit ? &info : NULL;
}

int web_max_file_bytes(void) { return HC_MAX_MEDIA_FILE; }
int web_max_decoded_bytes(void) { return HC_MAX_MEDIA_BYTES; }
