/* A fixed set of voices, each resampled by linear interpolation, then summed and soft-clipped. */
#include "engine/audio/mixer.h"

#include <string.h>

#include "base/assert.h"
#include "base/error.h"
#include "base/maths.h"
#include "engine/grid/surfaces.h"

static const float HALF_GAIN_DISTANCE = 5; /* cells */
static const float MUFFLED_GAIN = 0.5f, MUFFLED_CUTOFF = 4400 /* radians a second: 700 Hz */;
static const float AMBIENCE_GAIN = 0.3f, AMBIENCE_FADE_SECONDS = 0.4f;
static const float INAUDIBLE = 0.01f;
static const float SIGNAL_SPAN = 6; /* cells: the furthest from where a signal began that it can break */

hc_mixer hc_mixer_new(hc_art *art, int sample_rate) {
    return (hc_mixer){.art = art,
                      .sample_rate = sample_rate > 0 ? sample_rate : 48000,
                      .volume = 1,
                      .random = hc_random_stream(0, HC_STREAM_ART)};
}

/* Equal-power panning, from -1 (left) to 1. */
static hc_voice panned_voice(float gain, float pan) {
    return (hc_voice){
        .left = gain * sqrtf((1 - pan) / 2), .right = gain * sqrtf((1 + pan) / 2), .clarity = 1};
}

static void set_clip(const hc_mixer *mixer, hc_voice *voice, hc_clip clip) {
    voice->clip = clip;
    voice->step = (double)clip.rate / mixer->sample_rate;
}

/* Samples still to play, times their gain. */
static double priority_of(const hc_voice *voice) {
    return (voice->clip.length - voice->position) * (voice->left + voice->right);
}

/* A sound that nobody would hear is never made. */
static bool is_audible(const hc_mixer *mixer, const hc_voice *voice) {
    return mixer->volume > 0 && voice->left + voice->right >= INAUDIBLE;
}

/* Voice stealing: it replaces the voice of least priority, if its own is higher. */
static void start(hc_mixer *mixer, const hc_voice *voice) {
    hc_voice *least = mixer->voices;
    for (int i = 1; i < HC_VOICES; i++)
        if (priority_of(&mixer->voices[i]) < priority_of(least)) least = &mixer->voices[i];
    if (priority_of(voice) > priority_of(least)) *least = *voice;
}

/* What a skin plays in place of a sound, or else that sound. */
static int replacement(const hc_skin *skin, int sound) {
    bool replaceable = skin && skin->replacements && sound >= 0 && sound < HC_FIRST_SKIN_SOUND;
    return replaceable && skin->replacements[sound] != HC_USUAL_SOUND ? skin->replacements[sound] : sound;
}

void hc_mixer_play(hc_mixer *mixer, int sound, float gain) {
    hc_voice voice = panned_voice(gain, 0);
    if (!is_audible(mixer, &voice)) return;
    sound = replacement(mixer->skin, sound);
    voice.from_skin = sound >= HC_FIRST_SKIN_SOUND;
    set_clip(mixer, &voice, hc_art_sound(mixer->art, mixer->skin, sound));
    start(mixer, &voice);
}

static hc_voice positional_voice(const hc_mixer *mixer, float gain, hc_vec2 source, const hc_camera *camera,
                                 const hc_grid *grid) {
    hc_vec2 offset = hc_sub(source, camera->position), toward = hc_unit(offset);
    float distance = hc_length(offset), falloff = distance / HALF_GAIN_DISTANCE;
    /* The far ear still hears a little, and a sound at one's feet has no side. */
    float pan = 0.9f * hc_dot(toward, hc_right_of(hc_direction(camera->angle))) * hc_minf(distance, 1);
    /* Doors and ricochets sound from within a wall, which must not muffle them. */
    hc_vec2 face = hc_along(source, toward, -hc_minf(distance, 0.75f));
    bool muffled = !hc_grid_sees(grid, camera->position, 0.9f, face, 0.9f);
    hc_voice voice = panned_voice(gain * (muffled ? MUFFLED_GAIN : 1) / (1 + falloff * sqrtf(falloff)), pan);
    if (muffled) voice.clarity = MUFFLED_CUTOFF / (MUFFLED_CUTOFF + (float)mixer->sample_rate);
    voice.source = source;
    return voice;
}

static void stop_signal_near(hc_mixer *mixer, hc_vec2 place) {
    hc_voice *nearest = NULL;
    float least = SIGNAL_SPAN;
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++) {
        float distance = hc_distance(voice->source, place);
        if (!voice->is_signal || priority_of(voice) <= 0 || distance >= least) continue;
        nearest = voice;
        least = distance;
    }
    if (nearest) *nearest = (hc_voice){0};
}

/* A replacement for the usual sound comes before what a creature or a blade would make in its place. */
static hc_sound_cue cue_for(hc_mixer *mixer, const hc_skin *skin, const hc_event *event) {
    hc_speaker speaker = skin && skin->speaker_for
                             ? skin->speaker_for(skin, event)
                             : (hc_speaker){HC_USUAL_SOUND, event->amount, HC_SPEAKER_USUAL};
    hc_event usual = *event;
    usual.amount = speaker.amount;
    hc_sound_cue cue = hc_art_cue(mixer->art, &usual, &mixer->random);
    if (speaker.sound != HC_USUAL_SOUND) cue.sound = speaker.sound;
    else if (replacement(skin, cue.sound) == cue.sound)
        cue.sound = hc_art_sound_as(mixer->art, cue.sound, speaker.type);
    cue.sound = replacement(skin, cue.sound);
    return cue;
}

void hc_mixer_hear(hc_mixer *mixer, const hc_event *event, int player, const hc_camera *camera,
                   const hc_grid *grid) {
    HC_ASSERT((unsigned)event->type < HC_EVENT_COUNT);
    if (event->type == HC_EVENT_SIGNAL_BROKEN || event->type == HC_EVENT_REPORT_BROKEN)
        stop_signal_near(mixer, event->position);
    const hc_skin *skin = hc_grid_skin(grid);
    int sound = skin && skin->sound_for ? skin->sound_for(skin, event) : HC_USUAL_SOUND;
    if (sound == HC_NO_SOUND) return;
    hc_sound_cue cue = cue_for(mixer, skin, event);
    if (sound == HC_USUAL_SOUND) sound = cue.sound;
    if (sound == HC_NO_SOUND) return;

    bool own = cue.placement == HC_CUE_PERSONAL && (event->player == player || event->player == HC_NOBODY);
    hc_voice voice = own || cue.placement == HC_CUE_GLOBAL
                         ? panned_voice(cue.gain, 0)
                         : positional_voice(mixer, cue.gain, event->position, camera, grid);
    mixer->heard[event->type] = hc_maxf(mixer->heard[event->type], voice.left + voice.right);
    voice.is_signal = event->type == HC_EVENT_SIGNAL_STARTED || event->type == HC_EVENT_REPORT_STARTED;
    voice.from_skin = sound >= HC_FIRST_SKIN_SOUND;
    /* A skin's sounds play at the pitch that they were recorded at. */
    float detune = voice.from_skin ? 0 : hc_random_float(&mixer->random, -cue.detune, cue.detune);
    if (!is_audible(mixer, &voice)) return;
    set_clip(mixer, &voice, hc_art_sound(mixer->art, skin, sound));
    if (!voice.from_skin) voice.step = voice.step * (1 + detune) * (1 + cue.pitch_shift);
    start(mixer, &voice);
}

void hc_mixer_use_skin(hc_mixer *mixer, const hc_grid *grid) { mixer->skin = hc_grid_skin(grid); }

void hc_mixer_drop_skin(hc_mixer *mixer) {
    mixer->skin = NULL;
    if (mixer->ambience.from_skin) mixer->ambience = (hc_voice){0};
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++)
        if (voice->from_skin) *voice = (hc_voice){0};
}

static float sample_at(const hc_voice *voice, int index) { return (float)voice->clip.samples[index] / 32768; }

/* Adds the voice's next sample to a left and right pair. */
static void mix_sample(hc_voice *voice, float *pair) {
    int index = (int)voice->position, next = index + 1 < voice->clip.length ? index + 1 : 0;
    float sample = hc_lerp(sample_at(voice, index), sample_at(voice, next), (float)(voice->position - index));
    voice->smoothed = hc_lerp(voice->smoothed, sample, voice->clarity);
    voice->position += voice->step;
    pair[0] += voice->smoothed * voice->left;
    pair[1] += voice->smoothed * voice->right;
}

static void mix_ambience(hc_mixer *mixer, float *samples, const float *end) {
    hc_voice *loop = &mixer->ambience;
    int sound = replacement(mixer->skin, hc_art_ambience(mixer->art));
    bool is_own = sound >= HC_FIRST_SKIN_SOUND,
         plays = mixer->humming && mixer->volume > 0 && (is_own || !mixer->own_hum_only);
    if (loop->left == 0) {
        if (!plays) return;
        if (!loop->clip.length || loop->from_skin != is_own) {
            *loop = panned_voice(0, 0);
            loop->from_skin = is_own;
            set_clip(mixer, loop, hc_art_sound(mixer->art, mixer->skin, sound));
        }
        if (!loop->clip.length) return;
    }
    float goal = plays && loop->from_skin == is_own ? AMBIENCE_GAIN : 0;
    float fade = AMBIENCE_GAIN / (AMBIENCE_FADE_SECONDS * (float)mixer->sample_rate);
    for (float *pair = samples; pair < end; pair += 2) {
        loop->left = loop->right = hc_approach(loop->left, goal, fade);
        mix_sample(loop, pair);
        while (loop->position >= loop->clip.length) loop->position -= loop->clip.length;
    }
}

/* Close to tanh: leaves quiet sound alone, and levels off at 1. */
static float soft_clip(float sample) {
    float x = hc_clampf(sample, -3, 3);
    return hc_clampf(x * (27 + x * x) / (27 + 9 * x * x), -1, 1);
}

void hc_mixer_mix(hc_mixer *mixer, float *samples, int frames) {
    if (frames <= 0) return;
    const float *end = samples + 2 * (size_t)frames;
    memset(samples, 0, 2 * (size_t)frames * sizeof *samples);
    mix_ambience(mixer, samples, end);
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++)
        for (float *pair = samples; pair < end && voice->position < voice->clip.length; pair += 2)
            mix_sample(voice, pair);
    /* Squared, so that equal steps of the slider sound about equal. */
    for (float *sample = samples; sample < end; sample++)
        *sample = soft_clip(*sample) * mixer->volume * mixer->volume;
}
