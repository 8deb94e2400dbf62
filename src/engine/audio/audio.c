/* hullcast/audio.h, on the mixer. */
#include "hullcast/audio.h"

#include <stdlib.h>

#include "base/maths.h"
#include "engine/audio/mixer.h"
#include "engine/grid/grid.h"
#include "engine/level/art/level_art.h"

struct hc_audio {
    hc_mixer mixer;
};

hc_audio *hc_audio_create(hc_art *art, int sample_rate, hc_error *error) {
    if (!art || (sample_rate && (sample_rate < HC_MIN_SOUND_RATE || sample_rate > HC_MAX_SOUND_RATE))) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a mixer needs art, and a rate from %d to %d", HC_MIN_SOUND_RATE,
                HC_MAX_SOUND_RATE);
        return NULL;
    }
    hc_audio *audio = hc_allocate(1, sizeof *audio, error);
    if (!audio) return NULL;
    audio->mixer = hc_mixer_new(art, sample_rate);
    audio->mixer.volume = 1;
    return audio;
}

void hc_audio_destroy(hc_audio *audio) { free(audio); }

void hc_audio_hear(hc_audio *audio, const hc_world *world, int player) {
    int count;
    const hc_event *events = hc_world_events(world, &count);
    hc_camera listener = hc_world_view(world, player);
    for (int i = 0; i < count; i++)
        hc_mixer_hear(&audio->mixer, &events[i], player, &listener, hc_world_grid(world));
}

bool hc_audio_play(hc_audio *audio, const hc_sound_desc *desc, hc_error *error) {
    int sound = hc_level_art_sound(hc_level_art_of(hc_grid_skin(desc->grid)), hc_span_of(desc->name), error);
    if (sound < 0) return false;
    hc_event event = {.type = desc->listener ? HC_EVENT_SOUND : HC_EVENT_SOUND_EVERYWHERE,
                      .player = HC_NOBODY,
                      .amount = sound,
                      .position = desc->position};
    hc_mixer_hear(&audio->mixer, &event, 0, desc->listener ? desc->listener : &(hc_camera){0}, desc->grid);
    return true;
}

void hc_audio_stop(hc_audio *audio) {
    for (int i = 0; i < HC_VOICES; i++) audio->mixer.voices[i] = (hc_voice){0};
}

void hc_audio_set_volume(hc_audio *audio, float volume) {
    audio->mixer.volume = volume > 0 ? hc_minf(volume, 1) : 0;
}

void hc_audio_mix(hc_audio *audio, float *samples, int frames) {
    hc_mixer_mix(&audio->mixer, samples, frames);
}
