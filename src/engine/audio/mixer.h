/* Turns events into sound: placed in stereo around the camera, and muffled behind walls. */
#ifndef HC_AUDIO_MIXER_H
#define HC_AUDIO_MIXER_H

#include "base/random.h"
#include "engine/assets/art.h"
#include "hullcast/world.h"

enum { HC_VOICES = 24 };

typedef struct hc_voice {
    hc_clip clip;
    bool from_skin; /* so its clip goes when the level does */
    bool is_signal; /* between two guards: it stops if the signal is broken */
    hc_vec2 source;
    double position, step; /* in the clip's samples; silent once past its end */
    float left, right;
    float clarity;  /* how fast `smoothed` follows the clip: 1 is not muffled */
    float smoothed; /* the low-pass filter's state */
} hc_voice;

typedef struct hc_mixer {
    hc_art *art;
    int sample_rate;
    float volume;        /* 0 to 1; at 0 no sound starts */
    bool humming;        /* whether the ambience plays */
    bool own_hum_only;   /* and then only one that the skin gives */
    const hc_skin *skin; /* of the level that is being played, or NULL */
    hc_voice voices[HC_VOICES], ambience;
    float heard[HC_EVENT_COUNT]; /* the greatest gain of each type of event, until the owner clears it */
    hc_random random;
} hc_mixer;

/* A sample rate of 0 picks 48 kHz. */
hc_mixer hc_mixer_new(hc_art *art, int sample_rate);

/* A built-in sound with no place, such as a menu's. */
void hc_mixer_play(hc_mixer *mixer, int sound, float gain);

/* The sound of an event, as `player` hears it at `camera`. */
void hc_mixer_hear(hc_mixer *mixer, const hc_event *event, int player, const hc_camera *camera,
                   const hc_grid *grid);

/* For the ambience and the menus. It must last until hc_mixer_drop_skin. */
void hc_mixer_use_skin(hc_mixer *mixer, const hc_grid *grid);

/* Stops the sounds that came from a level's skin, so that the level can go. */
void hc_mixer_drop_skin(hc_mixer *mixer);

/* Writes left and right pairs in [-1, 1]. */
void hc_mixer_mix(hc_mixer *mixer, float *samples, int frames);

#endif
