/* Hullcast's own music, made as it plays. Each mood adds a layer to those of the calmer ones. A layer comes
 * in on a beat, and leaves from the start of a bar. */
#ifndef HC_GAME_MUSIC_SOUNDTRACK_H
#define HC_GAME_MUSIC_SOUNDTRACK_H

#include "game/music/synth.h"
#include "game/music/tension.h"

/* Starts zeroed, but for the synth's rate, and must not be moved while it plays. */
typedef struct hc_soundtrack {
    hc_synth synth;
    uint32_t step; /* the next sixteenth note */
    int samples_to_step;
    hc_mood mood; /* that is being played */
    float faders[HC_MOOD_COUNT], gain;
} hc_soundtrack;

/* Adds to left and right pairs, and keeps them in [-1, 1]. It fades to `gain`, and at 0 it stops and costs
 * nothing. */
void hc_soundtrack_mix(hc_soundtrack *track, hc_mood mood, float gain, float *samples, int frames);

#endif
