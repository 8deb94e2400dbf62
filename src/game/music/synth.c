/* Starts notes, and sums them a sample at a time. */
#include "game/music/synth.h"

#include "base/maths.h"

static const float SILENT = 0.002f, SWEEP_SECONDS = 0.025f;

void hc_synth_play(hc_synth *synth, const hc_instrument *instrument, float hertz, float gain, float pan,
                   const float *fader) {
    float rate = (float)synth->sample_rate, turns = hertz / rate;
    if (synth->count == HC_SYNTH_NOTES || turns * (1 + instrument->sweep) >= 0.5f) return;
    synth->notes[synth->count++] = (hc_synth_note){
        .instrument = instrument,
        .fader = fader,
        .step = turns * 0x1p32f,
        .sweep = instrument->sweep,
        .goal = 1,
        .attack = 1 / (1 + instrument->attack * rate),
        .decay = 1 - 1 / (1 + instrument->decay * rate),
        .left = gain * instrument->gain * sqrtf((1 - pan) / 2),
        .right = gain * instrument->gain * sqrtf((1 + pan) / 2),
        .samples_held = (int)(instrument->length * rate),
    };
}

/* From all of a word's values to [-1, 1]. */
static float centered(uint32_t bits) { return (float)(int32_t)bits * 0x1p-31f; }

/* Two parabolas, which are close to a sine. */
static float sine(uint32_t phase) {
    float x = centered(phase);
    return 4 * x * (1 - fabsf(x));
}

hc_vec2 hc_synth_sample(hc_synth *synth) {
    hc_vec2 sum = {0};
    float last_noise = centered(synth->noise);
    synth->noise = synth->noise * 1664525u + 1013904223u;
    /* The difference has no bass, like a cymbal. */
    float hiss = (centered(synth->noise) - last_noise) / 2;
    float sweep_decay = 1 - 1 / (1 + SWEEP_SECONDS * (float)synth->sample_rate);
    for (int i = synth->count - 1; i >= 0; i--) {
        hc_synth_note *note = &synth->notes[i];
        const hc_instrument *instrument = note->instrument;
        note->goal = --note->samples_held > 0 ? note->goal * note->decay : 0;
        note->level += (note->goal - note->level) * note->attack;
        note->sweep = note->sweep > SILENT ? note->sweep * sweep_decay : 0;
        note->phase += (uint32_t)(note->step * (1 + note->sweep));
        float bend = sine(note->phase * instrument->harmonic) * instrument->brightness * note->level;
        float tone = sine(note->phase + (uint32_t)(int32_t)(bend * 0x1p31f));
        float sample = hc_lerp(tone, hiss, instrument->noise) * note->level * *note->fader;
        sum.x += sample * note->left;
        sum.y += sample * note->right;
        if (note->samples_held <= 0 && note->level < SILENT) *note = synth->notes[--synth->count];
    }
    return sum;
}
