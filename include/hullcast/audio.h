/* Mixes sounds into stereo samples, for a host to queue. A sound with a place is panned around the listener,
 * fades with distance, and is muffled behind walls.
 *
 * You own the mixer, and one thread at a time may use it. The art must outlive it. Stop its sounds before
 * you destroy the level or the assets that they came from.
 *
 *     float samples[2 * 800];
 *     hc_audio *audio = hc_audio_create(art, 48000, &error);
 *     hc_world_step(world, &(hc_command){.buttons = HC_BUTTON_FIRE});
 *     hc_audio_hear(audio, world, 0);
 *     hc_audio_play(audio, &(hc_sound_desc){.name = "door-open", .grid = grid}, &error);
 *     hc_audio_mix(audio, samples, 800);
 *     hc_audio_destroy(audio);
 */
#ifndef HULLCAST_AUDIO_H
#define HULLCAST_AUDIO_H

#include "render.h"
#include "world.h"

typedef struct hc_audio hc_audio;

/* A rate of 0 picks 48,000 frames a second. */
HC_API hc_audio *hc_audio_create(hc_art *art, int sample_rate, hc_error *error);
HC_API void hc_audio_destroy(hc_audio *audio);

/* Starts the sounds of a world's events, as a player hears them. Call it once for each step, after any
 * changes of your own to the world. */
HC_API void hc_audio_hear(hc_audio *audio, const hc_world *world, int player);

typedef struct hc_sound_desc {
    const char *name;          /* built in, or from a `sound` line of the grid's level or assets */
    const hc_grid *grid;       /* which it is heard in */
    const hc_camera *listener; /* NULL for a sound that has no place */
    hc_vec2 position;
} hc_sound_desc;

/* Fails only for a name that is no sound's. */
HC_API bool hc_audio_play(hc_audio *audio, const hc_sound_desc *desc, hc_error *error);

HC_API void hc_audio_stop(hc_audio *audio);

/* From 0 to 1, which it is at first. */
HC_API void hc_audio_set_volume(hc_audio *audio, float volume);

/* Writes `frames` pairs of left and right samples, from -1 to 1. */
HC_API void hc_audio_mix(hc_audio *audio, float *samples, int frames);

#endif
