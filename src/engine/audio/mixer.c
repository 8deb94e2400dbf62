#include "engine/audio/mixer.h"

#include <string.h>

#include "base/error.h"
#include "base/maths.h"
#include "engine/grid/surfaces.h"

static const float HALF_GAIN_DISTANCE = 5; /* cells */
static const float MUFFLED_GAIN = 0.5f, MUFFLED_CUTOFF = 4400 /* radians a second: 700 Hz */;
static const float HUM_GAIN = 0.3f, HUM_FADE_SECONDS = 0.4f;
static const float INAUDIBLE = 0.01f;
static const float SMALL_TALK_GAIN = 0.45f; /* of a signal that carries no news of a player */
static const float SIGNAL_SPAN = 6; /* cells: the furthest from where a signal began that it can break */

typedef enum manner {
    PLACED,
    BODILY, /* the player whom it concerns hears it from nowhere in particular */
    VOICED, /* placed, and pitched by the look of the robot that makes it */
    EVERYWHERE,
} manner;

typedef struct cue {
    hc_sound sound;
    float gain;
    float detune; /* the most that its pitch strays, so that repeats do not drone */
    manner manner;
} cue;

static const cue CUES[HC_EVENT_COUNT] = {
    [HC_EVENT_SHOT] = {HC_SOUND_RIFLE, 0.9f, 0.04f, BODILY},
    [HC_EVENT_DRY_FIRE] = {HC_SOUND_DRY_FIRE, 0.6f, 0, BODILY},
    [HC_EVENT_WALL_HIT] = {HC_SOUND_RICOCHET, 0.45f, 0.15f, PLACED},
    [HC_EVENT_ENEMY_HIT] = {HC_SOUND_HIT, 1, 0.08f, PLACED},
    [HC_EVENT_ENEMY_DIED] = {HC_SOUND_WRECK, 1, 0.08f, PLACED},
    [HC_EVENT_ENEMY_ALERT] = {HC_SOUND_ALERT, 0.9f, 0.02f, VOICED},
    [HC_EVENT_ENEMY_ATTACK] = {HC_SOUND_BOLT, 0.9f, 0.05f, PLACED},
    [HC_EVENT_ENEMY_STEP] = {HC_SOUND_SERVO, 0.4f, 0.1f, PLACED},
    [HC_EVENT_PLAYER_HURT] = {HC_SOUND_HURT, 0.9f, 0.06f, BODILY},
    [HC_EVENT_PLAYER_DIED] = {HC_SOUND_LOSE, 0.9f, 0, BODILY},
    [HC_EVENT_FOOTSTEP] = {HC_SOUND_STEP_LEFT, 0.15f, 0.08f, BODILY},
    [HC_EVENT_JUMP] = {HC_SOUND_JUMP, 0.45f, 0.05f, BODILY},
    [HC_EVENT_LAND] = {HC_SOUND_LAND, 0.55f, 0.05f, BODILY},
    [HC_EVENT_DOOR_OPENING] = {HC_SOUND_DOOR_OPEN, 0.8f, 0.02f, PLACED},
    [HC_EVENT_DOOR_CLOSING] = {HC_SOUND_DOOR_CLOSE, 0.7f, 0.02f, PLACED},
    [HC_EVENT_DOOR_LOCKED] = {HC_SOUND_DENIED, 0.7f, 0, PLACED},
    [HC_EVENT_PUSHWALL] = {HC_SOUND_PUSHWALL, 0.9f, 0, PLACED},
    [HC_EVENT_TOOK_HEALTH] = {HC_SOUND_HEAL, 0.7f, 0, BODILY},
    [HC_EVENT_TOOK_AMMO] = {HC_SOUND_PICKUP, 0.7f, 0, BODILY},
    [HC_EVENT_TOOK_SALVAGE] = {HC_SOUND_PICKUP, 0.7f, 0, BODILY},
    [HC_EVENT_TOOK_KEY] = {HC_SOUND_KEY, 0.8f, 0, BODILY},
    [HC_EVENT_RESCUED] = {HC_SOUND_RESCUE, 0.8f, 0, BODILY},
    [HC_EVENT_WON] = {HC_SOUND_WIN, 0.9f, 0, BODILY},
    [HC_EVENT_GUARD_SUSPICIOUS] = {HC_SOUND_QUERY, 0.9f, 0.02f, VOICED},
    [HC_EVENT_GUARD_HUNTING] = {HC_SOUND_SIREN, 0.8f, 0.02f, VOICED},
    [HC_EVENT_GUARD_SEARCHING] = {HC_SOUND_SONAR, 0.9f, 0.01f, VOICED},
    [HC_EVENT_GUARD_WITHDRAWING] = {HC_SOUND_RETREAT, 0.8f, 0.02f, VOICED},
    [HC_EVENT_GUARD_GAVE_UP] = {HC_SOUND_SIGH, 0.9f, 0.02f, VOICED},
    [HC_EVENT_SIGNAL_STARTED] = {HC_SOUND_CHATTER, 0.9f, 0, PLACED},
    [HC_EVENT_SIGNAL_DONE] = {HC_SOUND_ROGER, 0.6f, 0, PLACED},
    [HC_EVENT_SIGNAL_BROKEN] = {HC_SOUND_STATIC, 0.8f, 0.05f, PLACED},
    [HC_EVENT_TAKEDOWN] = {HC_SOUND_TAKEDOWN, 0.9f, 0.05f, PLACED},
    [HC_EVENT_TOOK_GEAR] = {HC_SOUND_PICKUP, 0.7f, 0, BODILY},
    [HC_EVENT_DROPPED] = {HC_SOUND_DROP, 0.6f, 0.05f, BODILY},
    [HC_EVENT_NO_ROOM] = {HC_SOUND_DENIED, 0.45f, 0, BODILY},
    [HC_EVENT_RELOADING] = {HC_SOUND_RELOAD_START, 0.6f, 0.03f, BODILY},
    [HC_EVENT_RELOADED] = {HC_SOUND_RELOAD_END, 0.6f, 0.03f, BODILY},
    [HC_EVENT_CHANGED_GUN] = {HC_SOUND_SWAP_GUN, 0.55f, 0.03f, BODILY},
    [HC_EVENT_THROWN] = {HC_SOUND_THROW, 0.6f, 0.05f, BODILY},
    [HC_EVENT_NOISEMAKER] = {HC_SOUND_NOISEMAKER, 1, 0, PLACED},
    [HC_EVENT_SURVIVOR_JOINED] = {HC_SOUND_JOINED, 0.8f, 0.08f, PLACED},
    [HC_EVENT_SURVIVOR_SCARED] = {HC_SOUND_WHIMPER, 0.8f, 0.1f, PLACED},
    [HC_EVENT_SURVIVOR_HURT] = {HC_SOUND_HURT, 0.8f, 0.1f, PLACED},
    [HC_EVENT_SURVIVOR_DIED] = {HC_SOUND_LOSE, 0.7f, 0, EVERYWHERE},
    [HC_EVENT_COPYING] = {HC_SOUND_COPYING, 0.7f, 0, PLACED},
    [HC_EVENT_COPIED] = {HC_SOUND_COPIED, 0.8f, 0, EVERYWHERE},
    [HC_EVENT_SABOTAGED] = {HC_SOUND_KLAXON, 0.9f, 0, EVERYWHERE},
    [HC_EVENT_COUNTDOWN] = {HC_SOUND_KLAXON, 0.4f, 0, EVERYWHERE},
    [HC_EVENT_EXPLOSION] = {HC_SOUND_EXPLOSION, 1, 0, EVERYWHERE},
    [HC_EVENT_TOOK_WEAPON] = {HC_SOUND_SWAP_GUN, 0.8f, 0, BODILY},
    [HC_EVENT_EXTRA_LIFE] = {HC_SOUND_RESCUE, 0.8f, 0, BODILY},
};

/* What is heard in a level that has sounds of its own, where it lacks one. The rest belong to the ship. */
static const bool SUITS_ANY_LEVEL[HC_EVENT_COUNT] = {
    [HC_EVENT_SHOT] = true,        [HC_EVENT_DRY_FIRE] = true,     [HC_EVENT_PLAYER_HURT] = true,
    [HC_EVENT_PLAYER_DIED] = true, [HC_EVENT_DOOR_LOCKED] = true,  [HC_EVENT_TOOK_HEALTH] = true,
    [HC_EVENT_TOOK_AMMO] = true,   [HC_EVENT_TOOK_SALVAGE] = true, [HC_EVENT_TOOK_KEY] = true,
    [HC_EVENT_TOOK_WEAPON] = true, [HC_EVENT_EXTRA_LIFE] = true,   [HC_EVENT_WON] = true,
};

/* The larger the robot, the deeper its voice. Each is a share of the usual pitch, added to it. */
static const float VOICE_SHIFTS[HC_LOOK_COUNT] = {
    [HC_LOOK_HOUND] = 0.19f, [HC_LOOK_SCOUT] = 0.5f, [HC_LOOK_HEAVY] = -0.33f};

static const hc_sound SHOTS[HC_WEAPON_COUNT] = {[HC_WEAPON_RIFLE] = HC_SOUND_RIFLE,
                                                [HC_WEAPON_PISTOL] = HC_SOUND_PISTOL,
                                                [HC_WEAPON_SHOTGUN] = HC_SOUND_SHOTGUN};

hc_mixer hc_mixer_new(hc_art *art, int sample_rate) {
    return (hc_mixer){.art = art,
                      .sample_rate = sample_rate > 0 ? sample_rate : 48000,
                      .volume = 1,
                      .random = hc_random_stream(0, HC_STREAM_ART)};
}

/* Equal power, from -1 (left) to 1. */
static hc_voice voice_at(const hc_mixer *mixer, float gain, float pan) {
    return (hc_voice){.step = (double)HC_SOUND_RATE / mixer->sample_rate,
                      .left = gain * sqrtf((1 - pan) / 2),
                      .right = gain * sqrtf((1 + pan) / 2),
                      .clarity = 1};
}

static double sound_left(const hc_voice *voice) {
    return (voice->clip.length - voice->position) * (voice->left + voice->right);
}

/* Takes the place of the voice that has least left to say. */
static void start(hc_mixer *mixer, hc_sound sound, hc_voice voice) {
    if (mixer->volume <= 0 || voice.left + voice.right < INAUDIBLE) return;
    hc_voice *least = mixer->voices;
    for (int i = 1; i < HC_VOICES; i++)
        if (sound_left(&mixer->voices[i]) < sound_left(least)) least = &mixer->voices[i];
    voice.sound = sound;
    if (!voice.digitised) voice.clip = hc_art_sound(mixer->art, sound);
    if (sound_left(&voice) > sound_left(least)) *least = voice;
}

void hc_mixer_play(hc_mixer *mixer, hc_sound sound, float gain) {
    start(mixer, sound, voice_at(mixer, gain, 0));
}

static cue cue_for(hc_mixer *mixer, const hc_event *event) {
    cue chosen = CUES[event->type];
    if (event->type == HC_EVENT_SHOT) chosen.sound = SHOTS[(unsigned)event->amount % HC_WEAPON_COUNT];
    if (event->type == HC_EVENT_SHOT && event->amount == HC_FIRST_SKIN_WEAPON)
        chosen.sound = HC_SOUND_THROW; /* a knife */
    if (event->type == HC_EVENT_ENEMY_ATTACK &&
        (event->amount == HC_LOOK_HOUND || event->amount == HC_LOOK_CHASER))
        chosen.sound = HC_SOUND_BITE;
    if (event->type == HC_EVENT_FOOTSTEP) {
        chosen.gain *= (float)(1 + event->amount);
        if (hc_random_chance(&mixer->random, 0.5f)) chosen.sound = HC_SOUND_STEP_RIGHT;
    }
    if (event->type == HC_EVENT_SIGNAL_STARTED && !event->amount) chosen.gain *= SMALL_TALK_GAIN;
    return chosen;
}

static hc_voice placed_voice(const hc_mixer *mixer, float gain, hc_vec2 source, const hc_camera *camera,
                             const hc_grid *grid) {
    hc_vec2 offset = hc_sub(source, camera->position), toward = hc_unit(offset);
    float distance = hc_length(offset), falloff = distance / HALF_GAIN_DISTANCE;
    /* The far ear still hears a little, and a sound at one's feet has no side. */
    float pan = 0.9f * hc_dot(toward, hc_right_of(hc_direction(camera->angle))) * hc_minf(distance, 1);
    /* Doors and ricochets sound from within a wall, which must not muffle them. */
    hc_vec2 face = hc_along(source, toward, -hc_minf(distance, 0.75f));
    bool muffled = !hc_grid_sees(grid, camera->position, 0.9f, face, 0.9f);
    hc_voice voice =
        voice_at(mixer, gain * (muffled ? MUFFLED_GAIN : 1) / (1 + falloff * sqrtf(falloff)), pan);
    if (muffled) voice.clarity = MUFFLED_CUTOFF / (MUFFLED_CUTOFF + (float)mixer->sample_rate);
    voice.source = source;
    return voice;
}

static void cut_chatter_near(hc_mixer *mixer, hc_vec2 place) {
    hc_voice *nearest = NULL;
    float least = SIGNAL_SPAN;
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++) {
        float distance = hc_distance(voice->source, place);
        if (voice->sound != HC_SOUND_CHATTER || sound_left(voice) <= 0 || distance >= least) continue;
        nearest = voice;
        least = distance;
    }
    if (nearest) *nearest = (hc_voice){0};
}

void hc_mixer_hear(hc_mixer *mixer, const hc_event *event, int player, const hc_camera *camera,
                   const hc_grid *grid) {
    if (event->type == HC_EVENT_SIGNAL_BROKEN) cut_chatter_near(mixer, event->position);
    const hc_skin *skin = hc_grid_skin(grid);
    hc_skin_sound theirs;
    bool has_sounds = skin && skin->sound, digitised = has_sounds && skin->sound(skin, event, &theirs);
    if (has_sounds && !digitised && !SUITS_ANY_LEVEL[event->type]) return;
    cue chosen = cue_for(mixer, event);
    bool own = chosen.manner == BODILY && (event->player == player || event->player == HC_NOBODY);
    hc_voice voice = own || chosen.manner == EVERYWHERE
                         ? voice_at(mixer, chosen.gain, 0)
                         : placed_voice(mixer, chosen.gain, event->position, camera, grid);
    if (digitised) {
        voice.digitised = theirs.samples;
        voice.clip.length = theirs.length;
        voice.step = (double)theirs.rate / mixer->sample_rate;
    } else {
        voice.step *= 1 + hc_random_float(&mixer->random, -chosen.detune, chosen.detune);
        if (chosen.manner == VOICED) voice.step *= 1 + VOICE_SHIFTS[(unsigned)event->amount % HC_LOOK_COUNT];
    }
    start(mixer, chosen.sound, voice);
}

void hc_mixer_drop_skin(hc_mixer *mixer) {
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++)
        if (voice->digitised) *voice = (hc_voice){0};
}

static float sample_at(const hc_voice *voice, int index) {
    return voice->digitised ? (float)(voice->digitised[index] - 128) / 128
                            : (float)voice->clip.samples[index] / 32768;
}

/* Adds the voice's next sample to a left and right pair. */
static void sound_once(hc_voice *voice, float *pair) {
    int index = (int)voice->position, next = index + 1 < voice->clip.length ? index + 1 : 0;
    float sample = hc_lerp(sample_at(voice, index), sample_at(voice, next), (float)(voice->position - index));
    voice->smoothed = hc_lerp(voice->smoothed, sample, voice->clarity);
    voice->position += voice->step;
    pair[0] += voice->smoothed * voice->left;
    pair[1] += voice->smoothed * voice->right;
}

static void mix_hum(hc_mixer *mixer, float *samples, const float *end) {
    hc_voice *hum = &mixer->hum;
    float goal = mixer->humming && mixer->volume > 0 ? HUM_GAIN : 0;
    if (goal == 0 && hum->left == 0) return;
    if (!hum->clip.length) {
        *hum = voice_at(mixer, 0, 0);
        hum->clip = hc_art_sound(mixer->art, HC_SOUND_HUM);
    }
    float fade = HUM_GAIN / (HUM_FADE_SECONDS * (float)mixer->sample_rate);
    for (float *pair = samples; pair < end; pair += 2) {
        hum->left = hum->right = hc_approach(hum->left, goal, fade);
        sound_once(hum, pair);
        while (hum->position >= hum->clip.length) hum->position -= hum->clip.length;
    }
}

/* Close to tanh: leaves quiet sound alone, and levels off at 1. */
static float limit(float sample) {
    float x = hc_clampf(sample, -3, 3);
    return hc_clampf(x * (27 + x * x) / (27 + 9 * x * x), -1, 1);
}

void hc_mixer_mix(hc_mixer *mixer, float *samples, int frames) {
    if (frames <= 0) return;
    const float *end = samples + 2 * (size_t)frames;
    memset(samples, 0, 2 * (size_t)frames * sizeof *samples);
    mix_hum(mixer, samples, end);
    for (hc_voice *voice = mixer->voices; voice < mixer->voices + HC_VOICES; voice++)
        for (float *pair = samples; pair < end && voice->position < voice->clip.length; pair += 2)
            sound_once(voice, pair);
    /* Squared, so that equal steps of the slider sound about equal. */
    for (float *sample = samples; sample < end; sample++)
        *sample = limit(*sample) * mixer->volume * mixer->volume;
}
