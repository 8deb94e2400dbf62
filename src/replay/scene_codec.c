/* The table of a scene's fields, which is a stored format, and the walks that encode and decode by it. */
#include "replay/scene_codec.h"

#include <string.h>

#include "base/assert.h"
#include "base/error.h"
#include "base/maths.h"

typedef enum scene_encoding {
    FLAG,
    BYTE,
    SHORT,
    COUNT,
    BITS,
    LENGTH,
    HEIGHT,
    ANGLE,
    SHARE,
    SLOPE,
    SECONDS
} scene_encoding;

/* Of the encodings that are floats. */
static const struct {
    float words_per_unit, low, high;
} SCALES[] = {
    [LENGTH] = {2048, -8, 8 * HC_MAX_GRID_SIDE},
    [HEIGHT] = {2048, -8, 8},
    [ANGLE] = {100, -720, 720},
    [SHARE] = {256, 0, 4},
    [SLOPE] = {10000, -4, 4},
    [SECONDS] = {HC_TICK_RATE, 0, 1e5f},
};

enum { LARGEST_COUNT = 99999999 };

typedef struct scene_field {
    uint16_t offset, encoding;
} scene_field;

/* The order of these tables is the stored format. Spare words follow the scene's own, for later fields. */
#define SCENE(member, encoding) \
    { offsetof(hc_scene, member), encoding }
#define HUD(member, encoding) SCENE(hud.member, encoding)
#define OWN_GEAR(i) HUD(own_counts[i], SHORT), HUD(own_loaded[i], SHORT)
#define SPRITE(member, encoding) \
    { offsetof(hc_sprite, member), encoding }

// clang-format off
static const scene_field SCENE_FIELDS[] = {
    SCENE(tick, COUNT),
    SCENE(camera.position.x, LENGTH), SCENE(camera.position.y, LENGTH), SCENE(camera.z, HEIGHT),
    SCENE(camera.angle, ANGLE), SCENE(camera.pitch, SLOPE),
    SCENE(atmosphere.fog, BITS), SCENE(atmosphere.fog_distance, LENGTH), SCENE(atmosphere.sky, BITS),
    SCENE(atmosphere.stars, FLAG),
    HUD(health, COUNT), HUD(ammo, COUNT), HUD(score, COUNT), HUD(keys, BITS), HUD(rescued, COUNT),
    HUD(survivors, COUNT), HUD(following, COUNT), HUD(outcome, BYTE), HUD(lives_won, BYTE),
    HUD(task, BYTE), HUD(task_key, BYTE), HUD(task_place.x, LENGTH), HUD(task_place.y, LENGTH),
    HUD(progress, SHARE), HUD(countdown, SECONDS),
    HUD(prompt, BYTE), HUD(prompt_key, BYTE), HUD(prompt_gear, BYTE),
    HUD(weapon, BYTE), HUD(weapon_frame, BYTE), HUD(lowered, SHARE), HUD(unarmed, FLAG), HUD(reloading, FLAG),
    HUD(wolfenstein, FLAG), HUD(crouched, FLAG), HUD(on_target, FLAG),
    HUD(muzzle_flash, SHARE), HUD(hit_marker, SHARE), HUD(shake, SHARE), HUD(hurt, SHARE), HUD(hurt_from, ANGLE),
    HUD(stride, ANGLE), HUD(pace, SHARE), HUD(exposure, SHARE), HUD(noticed, SHARE), HUD(noticed_from, ANGLE),
    HUD(pack.cells, SHORT), HUD(pack.loaded[0], SHORT), HUD(pack.loaded[1], SHORT), HUD(pack.loaded[2], SHORT),
    HUD(pack.counts[0], SHORT), HUD(pack.counts[1], SHORT), HUD(pack.counts[2], SHORT), HUD(pack.counts[3], SHORT),
    HUD(pack.counts[4], SHORT), HUD(pack.counts[5], SHORT), HUD(pack.counts[6], SHORT), HUD(pack.counts[7], SHORT),
    OWN_GEAR(0), OWN_GEAR(1), OWN_GEAR(2), OWN_GEAR(3), OWN_GEAR(4), OWN_GEAR(5), OWN_GEAR(6), OWN_GEAR(7),
    HUD(own_gun, BYTE), HUD(boss, SHORT), HUD(boss_health, SHARE),
};

/* These follow the sprites, with the changes after them, and only in a level with triggers. */
static const scene_field TRIGGER_FIELDS[] = {
    HUD(task_text, SHORT), HUD(prompt_text, SHORT),
    HUD(sayings[0], SHORT), HUD(saying_ages[0], SHORT), HUD(sayings[1], SHORT), HUD(saying_ages[1], SHORT),
};

/* These end the words of every scene. A recording stores only the words that change, so one that was made
 * before a row was added here reads it as zero. */
static const scene_field LAST_FIELDS[] = {
    HUD(alarm, SECONDS), HUD(lockdown, FLAG), HUD(false_alarm, FLAG), HUD(inbound, BYTE), HUD(reporter, BYTE),
    HUD(reporter_place.x, LENGTH), HUD(reporter_place.y, LENGTH), HUD(report_progress, SHARE),
    HUD(panel_progress, SHARE), HUD(noticed_by_camera, FLAG), HUD(tap_left, SECONDS), HUD(tapped, SHORT),
    HUD(pack.counts[HC_GEAR_TAP], SHORT), HUD(pack.counts[HC_GEAR_DECOY], SHORT), HUD(pack.counts[HC_GEAR_SPOOF], SHORT),
    HUD(pack.counts[HC_GEAR_BOOTS], SHORT), HUD(pack.counts[HC_GEAR_CLOAK], SHORT),
    HUD(pack.counts[HC_GEAR_PLATING], SHORT), HUD(pack.counts[HC_GEAR_AMPLIFIER], SHORT),
};

/* After a word whose lowest bit says that the sprite is there, and whose others are for the maps. */
static const scene_field SPRITE_FIELDS[] = {
    SPRITE(position.x, LENGTH), SPRITE(position.y, LENGTH), SPRITE(z, HEIGHT), SPRITE(facing, ANGLE),
    SPRITE(signal, BITS), SPRITE(look, SHORT), SPRITE(pose, BYTE), SPRITE(frame, BYTE), SPRITE(label, BYTE),
    SPRITE(flash, BYTE),
};
// clang-format on

enum { SCENE_WORDS = 80, SPRITE_WORDS = 1 + HC_COUNT(SPRITE_FIELDS), MOTION_WORDS = 2 };

_Static_assert(HC_COUNT(SCENE_FIELDS) <= SCENE_WORDS, "a scene must fit");
_Static_assert(HC_GEAR_END == 72 && HC_WEAPON_COUNT == 3, "new gear needs a row in LAST_FIELDS");

/* The rest of a level's own gear comes after the sprites, with its count and its load in one word. */
enum { GEAR_IN_TABLE = 8, LATE_GEAR_WORDS = HC_MAX_GEAR - HC_GEAR_COUNT - GEAR_IN_TABLE };

static inline int32_t word_of(float value, scene_encoding encoding) {
    return hc_round(hc_clampf(value, SCALES[encoding].low, SCALES[encoding].high) *
                    SCALES[encoding].words_per_unit);
}

static float float_of(int32_t word, scene_encoding encoding) {
    return hc_clampf((float)word / SCALES[encoding].words_per_unit, SCALES[encoding].low,
                     SCALES[encoding].high);
}

static inline int32_t pack(const void *owner, scene_field field) {
    const void *at = (const char *)owner + field.offset;
    switch (field.encoding) {
    case FLAG:
    case BYTE: return *(const uint8_t *)at;
    case SHORT: return *(const uint16_t *)at;
    case COUNT:
    case BITS: return *(const int32_t *)at;
    default: return word_of(*(const float *)at, field.encoding);
    }
}

static void unpack(void *owner, scene_field field, int32_t word) {
    void *at = (char *)owner + field.offset;
    switch (field.encoding) {
    case FLAG: *(bool *)at = word != 0; break;
    case BYTE: *(uint8_t *)at = (uint8_t)word; break;
    case SHORT: *(uint16_t *)at = (uint16_t)word; break;
    case COUNT: *(int32_t *)at = hc_clampi(word, -LARGEST_COUNT, LARGEST_COUNT); break;
    case BITS: *(int32_t *)at = word; break;
    default: *(float *)at = float_of(word, field.encoding);
    }
}

static ptrdiff_t motion_word(int index) { return SCENE_WORDS + index * MOTION_WORDS; }

static ptrdiff_t sprite_word(const hc_scene *scene, int id) {
    return motion_word(scene->motion_count) + (ptrdiff_t)id * SPRITE_WORDS;
}

static ptrdiff_t trigger_word(const hc_scene *scene) {
    return sprite_word(scene, scene->sprite_capacity) + LATE_GEAR_WORDS;
}

static ptrdiff_t last_words(const hc_scene *scene) {
    return trigger_word(scene) + (scene->changes ? HC_COUNT(TRIGGER_FIELDS) + 2 * scene->change_count : 0);
}

int hc_scene_word_count(const hc_scene *scene) { return (int)last_words(scene) + HC_COUNT(LAST_FIELDS); }

static void pack_triggers(const hc_scene *scene, int32_t *word) {
    for (int i = 0; i < HC_COUNT(TRIGGER_FIELDS); i++) *word++ = pack(scene, TRIGGER_FIELDS[i]);
    memcpy(word, scene->changes, (size_t)scene->change_count * sizeof *scene->changes);
}

static void unpack_triggers(hc_scene *scene, const int32_t *word) {
    for (int i = 0; i < HC_COUNT(TRIGGER_FIELDS); i++) unpack(scene, TRIGGER_FIELDS[i], *word++);
    memcpy(scene->changes, word, (size_t)scene->change_count * sizeof *scene->changes);
}

void hc_scene_to_words(const hc_scene *scene, int32_t *words) {
    memset(words, 0, (size_t)hc_scene_word_count(scene) * sizeof *words);
    for (int i = 0; i < HC_COUNT(SCENE_FIELDS); i++) words[i] = pack(scene, SCENE_FIELDS[i]);
    for (int i = 0; i < scene->motion_count; i++) {
        words[motion_word(i)] = word_of(scene->motions[i].travel, HEIGHT);
        words[motion_word(i) + 1] = (int32_t)scene->motions[i].heading;
    }
    for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++) {
        HC_ASSERT(sprite->id < scene->sprite_capacity);
        int32_t *word = words + sprite_word(scene, sprite->id);
        *word++ = (int32_t)(1 | (sprite->map_mark & 0x7Fu) << 1 | (uint32_t)sprite->sight << 8 |
                            (uint32_t)sprite->fov << 16);
#pragma GCC unroll 16
        for (int i = 0; i < HC_COUNT(SPRITE_FIELDS); i++) word[i] = pack(sprite, SPRITE_FIELDS[i]);
    }
    for (int i = 0; i < HC_COUNT(LAST_FIELDS); i++)
        words[last_words(scene) + i] = pack(scene, LAST_FIELDS[i]);
    if (scene->changes) pack_triggers(scene, words + trigger_word(scene));
    int32_t *late = words + sprite_word(scene, scene->sprite_capacity);
    for (int i = GEAR_IN_TABLE; i < GEAR_IN_TABLE + LATE_GEAR_WORDS; i++)
        *late++ = (int32_t)((uint32_t)scene->hud.own_loaded[i] << 16 | scene->hud.own_counts[i]);
}

void hc_scene_from_words(hc_scene *scene, const int32_t *words) {
    for (int i = 0; i < HC_COUNT(SCENE_FIELDS); i++) unpack(scene, SCENE_FIELDS[i], words[i]);
    for (int i = 0; i < HC_COUNT(LAST_FIELDS); i++)
        unpack(scene, LAST_FIELDS[i], words[last_words(scene) + i]);
    scene->hud.outcome %= HC_OUTCOME_FAILED + 1;
    for (int i = 0; i < scene->motion_count; i++)
        scene->motions[i] =
            (hc_motion){hc_clampf(float_of(words[motion_word(i)], HEIGHT), 0, HC_PUSHWALL_REACH),
                        (uint32_t)words[motion_word(i) + 1] & 3};
    const int32_t *late = words + sprite_word(scene, scene->sprite_capacity);
    for (int i = GEAR_IN_TABLE; i < GEAR_IN_TABLE + LATE_GEAR_WORDS; i++, late++) {
        scene->hud.own_counts[i] = (uint16_t)*late;
        scene->hud.own_loaded[i] = (uint16_t)((uint32_t)*late >> 16);
    }
    if (scene->changes) unpack_triggers(scene, words + trigger_word(scene));
    scene->sprite_count = 0;
    for (int id = 0; id < scene->sprite_capacity; id++) {
        const int32_t *word = words + sprite_word(scene, id);
        uint32_t head = (uint32_t)*word++;
        if (!head) continue;
        hc_sprite *sprite = &scene->sprites[scene->sprite_count++];
        *sprite = (hc_sprite){.id = (uint16_t)id,
                              .map_mark = head >> 1 & 0x7F,
                              .sight = (uint8_t)(head >> 8),
                              .fov = (uint16_t)(head >> 16)};
        for (int i = 0; i < HC_COUNT(SPRITE_FIELDS); i++) unpack(sprite, SPRITE_FIELDS[i], word[i]);
    }
}
