/* What a PNG, WAV or Ogg Vorbis file would decode to, read from its headers. A host calls this before its
 * decoder, so that a broken or vast file costs no time or memory, and gets the same error on every host. */
#ifndef HC_ASSETS_PROBE_H
#define HC_ASSETS_PROBE_H

#include "hullcast/base.h"

/* A picture has a size and no rate, and a sound the reverse. */
typedef struct hc_media_info {
    int width, height;
    int rate, channels, frames;
} hc_media_info;

/* Each fails for a file of another format, or one that is cut short. The caller names the file, and applies
 * its limits. */
bool hc_probe_picture(const void *bytes, size_t size, hc_media_info *info, hc_error *error);
bool hc_probe_sound(const void *bytes, size_t size, hc_media_info *info, hc_error *error);

#endif
