/* Sound effects, which are kept as mono samples, and music, which is kept as its file. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "engine/assets/probe.h"
#include "engine/media/media.h"

enum { HIGHEST_KEPT_RATE = 48000 };

typedef struct stored_clip {
    hc_clip clip;
    int16_t samples[];
} stored_clip;

typedef struct stored_music {
    hc_music music;
    char bytes[];
} stored_music;

static bool check_sound(int rate, int channels, int frames, int most_seconds, const char *what,
                        hc_error *error) {
    if (channels < 1 || channels > 2)
        return hc_fail(error, HC_ERROR_FORMAT, "it has %d channels: save it as mono or stereo", channels);
    if (rate < HC_MIN_SOUND_RATE || rate > HC_MAX_SOUND_RATE)
        return hc_fail(error, HC_ERROR_LIMIT, "it has %d samples a second, and the limits are %d and %d",
                       rate, HC_MIN_SOUND_RATE, HC_MAX_SOUND_RATE);
    if (frames < 1) return hc_fail(error, HC_ERROR_FORMAT, "there is no sound in it");
    return frames <= (int64_t)rate * most_seconds ||
           hc_fail(error, HC_ERROR_LIMIT, "it lasts %d seconds, and the limit for %s is %d",
                   (frames - 1) / rate + 1, what, most_seconds);
}

bool hc_sound_check_size(int rate, int channels, int frames, hc_error *error) {
    return check_sound(rate, channels, frames, HC_MAX_SOUND_SECONDS, "an effect", error);
}

bool hc_music_check_size(int rate, int channels, int frames, hc_error *error) {
    return check_sound(rate, channels, frames, HC_MAX_MUSIC_SECONDS, "music", error);
}

/* Each sample is the mean of its channels and, above the highest rate, of several frames. */
static stored_clip *add_clip(hc_media *media, const char *file, const hc_pcm *pcm, hc_error *error) {
    int frames_each = (pcm->rate + HIGHEST_KEPT_RATE - 1) / HIGHEST_KEPT_RATE;
    int length = pcm->frames / frames_each, group = frames_each * pcm->channels;
    stored_clip *made =
        hc_media_add(media, "sound", file, sizeof *made + (size_t)length * sizeof(int16_t), error);
    if (!made) return NULL;
    made->clip = (hc_clip){length, pcm->rate / frames_each, made->samples};
    for (int i = 0; i < length; i++) {
        int sum = 0;
        for (int j = 0; j < group; j++) sum += pcm->samples[i * group + j];
        made->samples[i] = (int16_t)(sum / group);
    }
    return made;
}

bool hc_media_sound(const hc_texture_loader *loader, const char *file, hc_clip *clip, hc_error *error) {
    *clip = (hc_clip){0};
    if (!loader->load_sound) return true;
    const stored_clip *made = hc_media_find(loader->media, "sound", file);
    hc_pcm pcm = {0};
    if (!made && loader->load_sound(loader->context, file, &pcm, error) &&
        hc_sound_check_size(pcm.rate, pcm.channels, pcm.frames, error))
        made = add_clip(loader->media, file, &pcm, error);
    free(pcm.samples);
    if (made) *clip = made->clip;
    return made != NULL;
}

static stored_music *add_music(hc_media *media, const char *file, const void *bytes, size_t size,
                               hc_error *error) {
    hc_media_info info;
    if (size > HC_MAX_MEDIA_FILE) {
        hc_fail(error, HC_ERROR_LIMIT, "the file is too large: the limit is %d MB", HC_MAX_MEDIA_FILE >> 20);
        return NULL;
    }
    if (!hc_probe_sound(bytes, size, &info, error) ||
        !hc_music_check_size(info.rate, info.channels, info.frames, error))
        return NULL;
    stored_music *made = hc_media_add(media, "music", file, sizeof *made + size, error);
    if (made)
        made->music = (hc_music){memcpy(made->bytes, bytes, size), size, hc_hash_bytes(0, bytes, size) | 1};
    return made;
}

bool hc_media_music(const hc_texture_loader *loader, const char *file, hc_music *music, hc_error *error) {
    *music = (hc_music){0};
    if (!loader->read_music) return true;
    const stored_music *made = hc_media_find(loader->media, "music", file);
    void *bytes = NULL;
    size_t size = 0;
    if (!made && loader->read_music(loader->context, file, &bytes, &size, error)) {
        if (!bytes) return true;
        made = add_music(loader->media, file, bytes, size, error);
    }
    free(bytes);
    if (made) *music = made->music;
    return made != NULL;
}
