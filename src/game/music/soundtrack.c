/* The score. It is in A minor, since the ship hums an A, at 96 beats a minute. Four phrases of eight bars
 * make 80 seconds: the theme, the theme with ornaments, its answer, and the theme's outline. The ornaments
 * and the arpeggios differ each time round. */
#include "game/music/soundtrack.h"

#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"

enum { BEAT = 4, BAR = 16, PHRASE = 8 * BAR, BEATS_A_MINUTE = 96, OCTAVE = 7, REST = -1 };
enum { THEME, ORNAMENTED, ANSWER, OUTLINE, PHRASE_COUNT };

/* A chord's root for each bar, and a letter for each eighth note. Capitals are the octave above. */
static const struct {
    const char *roots, *melody;
} PARTS[] = {
    /* clang-format off */
    {"aafcdfee", "e--A--B-" "C---B-A-" "C--A--f-" "g---e---" "f--A--D-" "C---B-A-" "B--g--e-" "B-------"},
    {"fgaafgde", "A--C--F-" "D---B-g-" "E--D--C-" "A-------" "A--C--F-" "G---D-B-" "F--E--D-" "E---B---"},
    /* clang-format on */
};

/* Gain, attack, decay, length, brightness, harmonic, sweep and noise. */
static const hc_instrument PAD = {0.034f, 0.35f, 6, 2.45f, 0.3f, 2, 0, 0},
                           BELL = {0.065f, 0.004f, 0.45f, 2, 0.3f, 4, 0, 0},
                           PULSE = {0.17f, 0.006f, 0.13f, 0.6f, 0.45f, 2, 0.3f, 0},
                           TICK = {0.052f, 0.001f, 0.02f, 0.1f, 0.6f, 3, 0, 0.3f},
                           DRONE = {0.029f, 0.3f, 3, 1.8f, 0.5f, 1, 0, 0},
                           PLUCK = {0.11f, 0.003f, 0.1f, 0.45f, 0.7f, 2, 0, 0},
                           HAT = {0.078f, 0.001f, 0.03f, 0.15f, 0, 1, 0, 1},
                           KICK = {0.39f, 0.002f, 0.09f, 0.45f, 0.1f, 1, 3, 0},
                           SNARE = {0.26f, 0.001f, 0.06f, 0.3f, 0.4f, 2, 0.6f, 0.7f},
                           BASS = {0.17f, 0.004f, 0.2f, 0.14f, 0.9f, 3, 0, 0},
                           LEAD = {0.12f, 0.02f, 0.9f, 0.55f, 0.65f, 2, 0, 0};

static const float RISE_SECONDS = 0.3f, FALL_SECONDS = 5, GAIN_SECONDS = 0.5f;

/* A degree counts the scale's notes up from the A at 55 Hz. */
static float hertz_of(int degree) {
    static const float SCALE[OCTAVE] = {55, 61.735f, 65.406f, 73.416f, 82.407f, 87.307f, 97.999f};
    return SCALE[degree % OCTAVE] * (float)(1 << degree / OCTAVE);
}

static int phrase_at(uint32_t step) { return (int)(step / PHRASE % PHRASE_COUNT); }
static int root_at(uint32_t step) {
    return PARTS[phrase_at(step) == ANSWER].roots[step % PHRASE / BAR] - 'a';
}
static int chance(uint32_t seed, int choices) { return (int)(hc_scramble(seed + 1) % (uint32_t)choices); }

/* The root, third or fifth, within one octave so that chords move by small steps. */
static int chord_note(uint32_t step, int which, int octave) {
    return (root_at(step) + 2 * which) % OCTAVE + OCTAVE * octave;
}

static int melody_at(uint32_t step) {
    int phrase = phrase_at(step);
    char letter = PARTS[phrase == ANSWER].melody[step % PHRASE / 2];
    if (step % 2 || (phrase == OUTLINE && step % BAR)) return REST;
    if (letter != '-') return letter >= 'a' ? 2 * OCTAVE + letter - 'a' : 3 * OCTAVE + letter - 'A';
    return phrase == ORNAMENTED && chance(step, 3) == 0 ? chord_note(step, chance(~step, 3), 3) : REST;
}

static void play(hc_soundtrack *track, hc_mood layer, const hc_instrument *instrument, int degree, float gain,
                 float pan) {
    if (degree != REST && (layer <= track->mood || track->faders[layer] > 0))
        hc_synth_play(&track->synth, instrument, hertz_of(degree), gain, pan, &track->faders[layer]);
}

/* A rhythm has a bit for each step of the bar, the first highest. */
static bool hits(uint32_t step, unsigned rhythm) { return rhythm << step % BAR & 0x8000; }

/* Chords, and the melody on a bell with two echoes. */
static void play_calm(hc_soundtrack *track, uint32_t step) {
    for (int i = 0; i < 3 && step % BAR == 0; i++)
        play(track, HC_MOOD_CALM, &PAD, chord_note(step, i, i ? 2 : 1), 1, 0.6f * (float)((i + 1) % 3 - 1));
    play(track, HC_MOOD_CALM, &BELL, melody_at(step), 1, 0);
    if (step >= 3) play(track, HC_MOOD_CALM, &BELL, melody_at(step - 3), 0.3f, -0.8f);
    if (step >= 6) play(track, HC_MOOD_CALM, &BELL, melody_at(step - 6), 0.12f, 0.8f);
}

/* A heartbeat, a clock, and a held note that rubs against the chord. */
static void play_suspicion(hc_soundtrack *track, uint32_t step) {
    if (hits(step, 0xA0A0)) play(track, HC_MOOD_SUSPICION, &PULSE, root_at(step), step % BEAT ? 0.65f : 1, 0);
    if (hits(step, 0x0808)) play(track, HC_MOOD_SUSPICION, &TICK, 5 * OCTAVE, 1, step & 8 ? 0.5f : -0.5f);
    if (step % BAR == 0) play(track, HC_MOOD_SUSPICION, &DRONE, 3 * OCTAVE + root_at(step) + 1, 1, 0.3f);
}

/* Running arpeggios, in a shape that lasts two bars, and a cymbal. */
static void play_search(hc_soundtrack *track, uint32_t step) {
    static const uint8_t SHAPES[][8] = {
        {0, 2, 3, 0, 2, 3, 4, 2}, {3, 2, 0, 3, 2, 0, 1, 2}, {0, 1, 2, 3, 0, 2, 5, 3}};
    int note = SHAPES[chance(step / (2 * BAR), HC_COUNT(SHAPES))][step % 8];
    play(track, HC_MOOD_SEARCH, &PLUCK, chord_note(step, note % 3, 1 + note / 3),
         hits(step, 0x9292) ? 1 : 0.6f, step % 2 ? 0.45f : -0.45f);
    if (hits(step, 0x2223)) play(track, HC_MOOD_SEARCH, &HAT, 0, 1, 0.3f);
}

/* Drums, with a fill every fourth bar, a driving bass, and the melody on a lead. */
static void play_combat(hc_soundtrack *track, uint32_t step) {
    bool fills = step / BAR % 4 == 3;
    if (hits(step, 0x92A4)) play(track, HC_MOOD_COMBAT, &KICK, 0, 1, 0);
    if (hits(step, fills ? 0x084F : 0x0808))
        play(track, HC_MOOD_COMBAT, &SNARE, 2 * OCTAVE, step % BEAT ? 0.7f : 1, 0);
    if (hits(step, 0xB6DB))
        play(track, HC_MOOD_COMBAT, &BASS, root_at(step) + (hits(step, 0x0212) ? OCTAVE : 0), 1, 0);
    if (hits(step, 0xDDDC)) play(track, HC_MOOD_COMBAT, &HAT, 0, 0.5f, -0.3f);
    play(track, HC_MOOD_COMBAT, &LEAD, melody_at(step), 1, 0);
}

/* Stabs off the beat, which rock between two notes of the chord as a siren does, and more bass. */
static void play_alarm(hc_soundtrack *track, uint32_t step) {
    if (hits(step, 0x2222))
        play(track, HC_MOOD_ALARM, &LEAD, chord_note(step, step & 8 ? 0 : 2, 3), 0.7f,
             step & 4 ? 0.6f : -0.6f);
    if (hits(step, 0x4949)) play(track, HC_MOOD_ALARM, &BASS, chord_note(step, 0, 1), 1, 0);
}

static void play_step(hc_soundtrack *track, hc_mood mood) {
    uint32_t step = track->step++;
    if (step % (mood > track->mood ? BEAT : BAR) == 0) track->mood = mood;
    play_calm(track, step);
    play_suspicion(track, step);
    play_search(track, step);
    play_combat(track, step);
    play_alarm(track, step);
    track->samples_to_step = track->synth.sample_rate * 60 / (BEATS_A_MINUTE * BEAT);
}

void hc_soundtrack_mix(hc_soundtrack *track, hc_mood mood, float gain, float *samples, int frames) {
    int rate = track->synth.sample_rate;
    float seconds = 1 / (float)rate;
    for (; frames > 0 && (gain > 0 || track->gain > 0); frames--, samples += 2) {
        if (track->samples_to_step <= 0) play_step(track, mood);
        track->samples_to_step--;
        for (hc_mood layer = 0; layer < HC_MOOD_COUNT; layer++) {
            bool plays = layer <= track->mood;
            track->faders[layer] =
                hc_approach(track->faders[layer], plays, seconds / (plays ? RISE_SECONDS : FALL_SECONDS));
        }
        track->gain = hc_approach(track->gain, gain, seconds / GAIN_SECONDS);
        hc_vec2 sample = hc_scale(hc_synth_sample(&track->synth), track->gain);
        samples[0] = hc_clampf(samples[0] + sample.x, -1, 1);
        samples[1] = hc_clampf(samples[1] + sample.y, -1, 1);
        /* After a silence it starts again from the top. */
        if (track->gain == 0) *track = (hc_soundtrack){.synth.sample_rate = rate};
    }
}
