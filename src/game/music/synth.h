/* A small synthesiser for the music: each note is two sine waves, one bending the other's phase (FM), and
 * some noise. It uses only arithmetic that gives the same bits on every host. */
#ifndef HC_GAME_MUSIC_SYNTH_H
#define HC_GAME_MUSIC_SYNTH_H

#include "hullcast/base.h"

enum { HC_SYNTH_NOTES = 48 };

typedef struct hc_instrument {
    float gain;
    float attack, decay, length; /* seconds: two time constants, and the time until it is let go */
    float brightness;            /* the depth of the modulation, below 1; it fades with the note */
    uint32_t harmonic;           /* the modulator's frequency, in multiples of the note's */
    float sweep;                 /* a drum starts this many times its pitch higher, and falls */
    float noise;                 /* its share, from 0 to 1 */
} hc_instrument;

typedef struct hc_synth_note {
    const hc_instrument *instrument;
    const float *fader;
    uint32_t phase;
    float step, sweep; /* of the phase, each sample */
    float level, goal, attack, decay;
    float left, right;
    int samples_held;
} hc_synth_note;

/* Starts zeroed, but for its rate. */
typedef struct hc_synth {
    int sample_rate, count;
    uint32_t noise;
    hc_synth_note notes[HC_SYNTH_NOTES];
} hc_synth;

/* `pan` runs from -1, left, to 1. The note's gain follows `fader`, which must outlive it. */
void hc_synth_play(hc_synth *synth, const hc_instrument *instrument, float hertz, float gain, float pan,
                   const float *fader);

/* The next sample: x is left and y is right. */
hc_vec2 hc_synth_sample(hc_synth *synth);

#endif
