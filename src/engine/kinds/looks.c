/* Reads the fields about pictures and sounds into looks, and writes their files again. */
#include "engine/kinds/looks.h"

#include <stdlib.h>
#include <string.h>

#include "engine/assets/skin.h"

/* The looks that one line can make. */
typedef enum look_slot { BODY, HAND, BOLT, IMPACT, HIT, SPARK, SLOT_COUNT } look_slot;

/* What a kind is, as far as these fields care. */
enum {
    ENEMY = 1 << 0,
    GUARD = 1 << 1,
    STRIKER = 1 << 2,
    PERSON = 1 << 3,
    SURVIVOR = 1 << 4,
    TAKEN = 1 << 5,
    PROP = 1 << 6,
    WEAPON = 1 << 7,
    RELOADED = 1 << 8,
    THROWER = 1 << 9,
    LAUNCHER = 1 << 10, /* a weapon that throws */
    RULES = 1 << 11,
    ALIVE = ENEMY | PERSON,
    SEEN = ALIVE | TAKEN | PROP,
};

typedef enum art_field_type {
    PICTURE,
    STRIP,
    SOUND,
    FRAMES,
    FACINGS,
    SCALE,
    GLOW,
    LIFT,
    HANG,
    TICKS,
    SHIFT
} art_field_type;

typedef struct art_field {
    const char *name;
    uint8_t type;  /* art_field_type */
    uint8_t slot;  /* look_slot */
    uint8_t which; /* hc_strip or hc_kind_sound */
    uint16_t users;
} art_field;

// clang-format off
#define POSE(name, picture, strip, users) \
    {picture, STRIP, BODY, strip, users}, {name "-frames", FRAMES, BODY, strip, users}, \
    {name "-facings", FACINGS, BODY, strip, users}
#define EFFECT(name, slot, users) \
    {name "-sprite", STRIP, slot, HC_STRIP_STAND, users}, {name "-frames", FRAMES, slot, HC_STRIP_STAND, users}, \
    {name "-scale", SCALE, slot, 0, users}, {name "-glow", GLOW, slot, 0, users}

static const art_field FIELDS[] = {
    {"sprite", PICTURE, BODY, HC_STRIP_STAND, SEEN},
    {"frames", FRAMES, BODY, HC_STRIP_STAND, SEEN},
    {"facings", FACINGS, BODY, HC_STRIP_COUNT, SEEN},
    POSE("stand", "stand", HC_STRIP_STAND, SEEN),
    POSE("walk", "walk", HC_STRIP_WALK, ALIVE),
    POSE("attack", "attack-sprite", HC_STRIP_ATTACK, STRIKER),
    POSE("hurt", "hurt", HC_STRIP_HURT, ENEMY),
    POSE("die", "die", HC_STRIP_DIE, ALIVE),
    {"icon", PICTURE, BODY, HC_STRIP_ICON, TAKEN},
    {"scale", SCALE, BODY, 0, SEEN},
    {"glow", GLOW, BODY, 0, SEEN},
    {"lift", LIFT, BODY, 0, SEEN},
    {"hang", HANG, BODY, 0, TAKEN | PROP},
    {"frame-ticks", TICKS, BODY, 0, SEEN},

    {"hand-sprite", PICTURE, HAND, HC_STRIP_STAND, WEAPON},
    {"hand-frames", FRAMES, HAND, HC_STRIP_STAND, WEAPON},
    {"hand-fire", STRIP, HAND, HC_STRIP_ATTACK, WEAPON},
    {"hand-fire-frames", FRAMES, HAND, HC_STRIP_ATTACK, WEAPON},
    {"hand-scale", SCALE, HAND, 0, WEAPON},
    {"hand-glow", GLOW, HAND, 0, WEAPON},
    {"hand-shift", SHIFT, HAND, 0, WEAPON},

    EFFECT("bolt", BOLT, THROWER),
    {"bolt-facings", FACINGS, BOLT, HC_STRIP_STAND, LAUNCHER},
    EFFECT("impact", IMPACT, THROWER | WEAPON),
    EFFECT("hit", HIT, ENEMY),
    EFFECT("spark", SPARK, RULES),

    {"alert-sound", SOUND, 0, HC_KIND_SOUND_ALERT, ENEMY},
    {"suspicious-sound", SOUND, 0, HC_KIND_SOUND_SUSPICIOUS, GUARD},
    {"attack-sound", SOUND, 0, HC_KIND_SOUND_ATTACK, STRIKER},
    {"hurt-sound", SOUND, 0, HC_KIND_SOUND_HURT, ENEMY | SURVIVOR},
    {"die-sound", SOUND, 0, HC_KIND_SOUND_DIE, ENEMY | SURVIVOR},
    {"step-sound", SOUND, 0, HC_KIND_SOUND_STEP, ENEMY},
    {"fire-sound", SOUND, 0, HC_KIND_SOUND_FIRE, WEAPON},
    {"reload-sound", SOUND, 0, HC_KIND_SOUND_RELOAD, RELOADED},
    {"impact-sound", SOUND, 0, HC_KIND_SOUND_IMPACT, WEAPON},
    {"take-sound", SOUND, 0, HC_KIND_SOUND_TAKE, TAKEN | SURVIVOR},
};
// clang-format on

static const float LARGEST_SCALE = 8;

/* One line while it is read. */
typedef struct look_reader {
    hc_looks *looks;
    hc_kind *kind;
    int index, line;
    hc_look_spec specs[SLOT_COUNT];
    int first_mention;
    hc_error *error;
} look_reader;

void hc_looks_release(hc_looks *looks) {
    free(looks->mentions);
    free(looks->sprites.specs);
    free(looks->hands.specs);
}

static const art_field *field_named(hc_span name) {
    for (int i = 0; i < HC_COUNT(FIELDS); i++)
        if (hc_span_is(name, FIELDS[i].name)) return &FIELDS[i];
    return NULL;
}

static bool is_path(hc_span value) { return value.size && memchr(value.start, '.', value.size); }

void hc_looks_rename_pair(hc_kind_pair *pair) {
    if (pair->bare || !is_path(pair->value)) return;
    if (hc_span_is(pair->name, "attack")) pair->name = hc_span_of("attack-sprite");
    if (hc_span_is(pair->name, "hand")) pair->name = hc_span_of("hand-sprite");
}

hc_file_type hc_kind_field_file(hc_span name, hc_span value) {
    hc_kind_pair pair = {name, value, false};
    hc_looks_rename_pair(&pair);
    const art_field *field = field_named(pair.name);
    if (!field || field->type > SOUND) return HC_FILE_NONE;
    return field->type != SOUND ? HC_FILE_PICTURE : is_path(value) ? HC_FILE_SOUND : HC_FILE_NONE;
}

bool hc_looks_has_field(hc_span name) { return field_named(name) != NULL; }

static unsigned traits_of(const hc_kind *kind) {
    if (!kind) return RULES;
    switch (kind->role) {
    case HC_ROLE_ENEMY:
        return ENEMY | (kind->attack.type != HC_ATTACK_TOUCH ? GUARD : 0) |
               (kind->attack.type ? STRIKER : 0) | (kind->attack.type == HC_ATTACK_BOLT ? THROWER : 0);
    case HC_ROLE_START: return PERSON;
    case HC_ROLE_SURVIVOR: return PERSON | SURVIVOR;
    case HC_ROLE_GUN:
        return TAKEN | WEAPON | (kind->weapon.magazine ? RELOADED : 0) |
               (kind->weapon.type == HC_PROJECTILE ? THROWER | LAUNCHER : 0);
    case HC_ROLE_EXIT:
    case HC_ROLE_SCENERY:
    case HC_ROLE_DECOR:
    case HC_ROLE_PANEL:
    case HC_ROLE_LIGHT_SWITCH:
    case HC_ROLE_LAMP_FIXTURE:
    case HC_ROLE_TERMINAL:
    case HC_ROLE_REGULATOR: return PROP;
    default: return TAKEN;
    }
}

void hc_looks_offer_fields(const hc_kind *kind, hc_nearest *nearest) {
    for (int i = 0; i < HC_COUNT(FIELDS); i++)
        if (FIELDS[i].users & traits_of(kind)) hc_nearest_offer(nearest, FIELDS[i].name);
}

void hc_looks_copy_sounds(hc_looks *looks, int kind, int model) {
    memmove(looks->sounds[kind], looks->sounds[model], sizeof looks->sounds[kind]);
}

static int *number_in(const look_reader *r, look_slot slot) {
    hc_kind *kind = r->kind;
    if (!kind || slot == SPARK) return !kind && slot == SPARK ? &r->looks->spark : NULL;
    int *const numbers[] = {[BODY] = &kind->look,
                            [HAND] = &kind->weapon.hand,
                            [BOLT] = &kind->attack.look,
                            [IMPACT] = &kind->attack.impact_look,
                            [HIT] = &kind->hit_look};
    return numbers[slot];
}

static int first_own(look_slot slot) { return slot == HAND ? HC_FIRST_SKIN_WEAPON : HC_FIRST_SKIN_LOOK; }

static hc_look_list *list_for(hc_looks *looks, look_slot slot) {
    return slot == HAND ? &looks->hands : &looks->sprites;
}

static hc_look_use use_of(const hc_kind *kind, look_slot slot) {
    if (slot == HAND) return kind->weapon.type == HC_MELEE ? HC_USE_BLADE : HC_USE_GUN;
    if (slot != BODY) return slot == BOLT ? HC_USE_BOLT : HC_USE_SPARK;
    if (hc_kind_is_device(kind) || kind->mind.fixed) return HC_USE_DEVICE;
    unsigned traits = traits_of(kind);
    return traits & ENEMY    ? HC_USE_ENEMY
           : traits & PERSON ? HC_USE_PERSON
           : traits & PROP   ? HC_USE_PROP
                             : HC_USE_ITEM;
}

/* From the look that the kind has so far. */
static void start_spec(look_reader *r, look_slot slot) {
    const int *number = number_in(r, slot);
    if (!number) return;
    hc_look_spec *spec = &r->specs[slot];
    *spec = *number >= first_own(slot)
                ? list_for(r->looks, slot)->specs[*number - first_own(slot)]
                : (hc_look_spec){*number, .glow = slot == BODY || slot == HAND ? HC_GLOW_NO : HC_GLOW_YES};
    spec->use = use_of(r->kind, slot);
    if (slot == BODY && r->kind->role == HC_ROLE_ENEMY) spec->height = r->kind->height;
}

/* Returns 1 + its number, or 0. */
static int add_mention(look_reader *r, const art_field *field, hc_span value) {
    hc_looks *looks = r->looks;
    hc_art_mention *list = hc_with_room(looks->mentions, looks->mention_count, sizeof *list, r->error);
    if (!list) return 0;
    looks->mentions = list;
    list[looks->mention_count] =
        (hc_art_mention){field->name, value, r->line, hc_kind_field_file(hc_span_of(field->name), value),
                         .frames = field->type == PICTURE};
    return ++looks->mention_count;
}

static bool is_on_line(const look_reader *r, int mention) { return mention > r->first_mention; }

static bool read_file_field(look_reader *r, const art_field *field, hc_span value) {
    hc_look_spec *spec = &r->specs[field->slot];
    if (!value.size) return hc_fail(r->error, HC_ERROR_FORMAT, "%s needs a file", field->name);
    if (field->type != SOUND && is_on_line(r, spec->strips[field->which]))
        return hc_fail(r->error, HC_ERROR_FORMAT, "sprite and stand are the same picture: give one of them");
    int mention = add_mention(r, field, value);
    if (field->type == SOUND) {
        r->looks->sounds[r->index][field->which] = (uint16_t)mention;
        return mention != 0;
    }
    /* The pictures of the kind that it is like would not go with a new one to stand. */
    for (int i = 0; field->which == HC_STRIP_STAND && i < HC_STRIP_COUNT; i++)
        if (!is_on_line(r, spec->strips[i])) spec->strips[i] = 0;
    if (field->which == HC_STRIP_STAND) spec->facings = 0;
    if (field->slot == HAND && spec->lift < 0) spec->lift = spec->shift = 0;
    spec->strips[field->which] = mention;
    return mention != 0;
}

static bool read_number(const look_reader *r, const art_field *field, hc_span value, float least, float most,
                        float *number) {
    hc_kind_field range = {field->name, .type = HC_KIND_FIELD_NUMBER, .count = 1, .least = least,
                           .most = most};
    return hc_kind_value_read(NULL, &range, value, false, number, r->error);
}

static bool read_whole(const look_reader *r, const art_field *field, hc_span value, int most, int *number) {
    hc_kind_field range = {field->name, .type = HC_KIND_FIELD_WHOLE, .count = 1, .least = 1,
                           .most = (float)most};
    return hc_kind_value_read(NULL, &range, value, false, number, r->error);
}

static bool read_word(const look_reader *r, const art_field *field, hc_span value, const char *const *words,
                      int *index) {
    hc_kind_field choice = {field->name, .type = HC_KIND_FIELD_WORD, .count = 1, .words = words};
    return hc_kind_value_read(NULL, &choice, value, false, index, r->error);
}

static bool read_layout(look_reader *r, const art_field *field, hc_span value) {
    hc_look_spec *spec = &r->specs[field->slot];
    bool is_for_all = field->which == HC_STRIP_COUNT, has_picture = false;
    for (int i = 0; i < HC_STRIP_ICON; i++)
        has_picture |= (is_for_all || i == field->which) && is_on_line(r, spec->strips[i]);
    if (!has_picture)
        return hc_fail(r->error, HC_ERROR_FORMAT, "%s does nothing without its picture on the same line",
                       field->name);
    hc_art_mention *mention = is_for_all ? NULL : &r->looks->mentions[spec->strips[field->which] - 1];
    if (mention && field->type == FRAMES)
        return read_whole(r, field, value, HC_MAX_STRIP_FRAMES, &mention->frames);
    int eight;
    if (!read_word(r, field, value, (const char *[]){"1", "8", NULL}, &eight)) return false;
    *(mention ? &mention->facings : &spec->facings) = eight ? HC_PICTURE_VIEWS : 1;
    return true;
}

static bool has_pictures(const hc_look_spec *spec) {
    return spec->strips[HC_STRIP_STAND] || spec->strips[HC_STRIP_WALK];
}

static bool read_option(look_reader *r, const art_field *field, hc_span value) {
    static const char *const ANSWERS[] = {"no", "yes", NULL}, *const GLOWS[] = {"no", "yes", "bright", NULL};
    hc_look_spec *spec = &r->specs[field->slot];
    if (field->type == FRAMES || field->type == FACINGS) return read_layout(r, field, value);
    if (!has_pictures(spec))
        return hc_fail(r->error, HC_ERROR_FORMAT, "%s does nothing without a picture of the kind's own",
                       field->name);
    switch (field->type) {
    case SCALE:
        return read_number(r, field, value, 0.05f, field->slot == HAND ? 2 : LARGEST_SCALE, &spec->scale);
    case GLOW: return read_word(r, field, value, GLOWS, &spec->glow);
    case LIFT: return read_number(r, field, value, -1, 3, &spec->lift);
    case HANG: return read_word(r, field, value, ANSWERS, &spec->hangs);
    case TICKS: return read_whole(r, field, value, 10 * HC_TICK_RATE, &spec->frame_ticks);
    default: return read_number(r, field, value, -1, 1, &spec->shift);
    }
}

/* One picture is enough for a weapon: it serves both on the floor and in the hand. */
static void share_weapon_picture(look_reader *r, hc_kind_pairs pairs) {
    hc_look_spec *body = &r->specs[BODY], *hand = &r->specs[HAND];
    if (!has_pictures(body) && !hc_kind_pair_named(pairs, "look"))
        body->strips[HC_STRIP_STAND] = hand->strips[HC_STRIP_STAND];
    if (has_pictures(hand) || hc_kind_pair_named(pairs, "hand")) return;
    /* It has no arm, so its grip goes below the view. */
    hand->strips[HC_STRIP_STAND] = body->strips[HC_STRIP_STAND];
    hand->shift = 0.35f;
    hand->lift = -0.2f;
}

static bool finish_spec(look_reader *r, look_slot slot) {
    hc_look_spec *spec = &r->specs[slot];
    int *number = number_in(r, slot), any = 0;
    for (int i = 0; i < HC_STRIP_COUNT; i++) any += spec->strips[i] != 0;
    if (!number || !any) return true;
    bool only_icon = any == 1 && spec->strips[HC_STRIP_ICON] && spec->stand_in != HC_NO_LOOK;
    if (!has_pictures(spec) && !only_icon)
        return hc_fail(r->error, HC_ERROR_FORMAT, "it needs a picture at rest as well, as in %s",
                       slot == HAND ? "hand=bow.png" : "sprite=ghost.png");
    for (int i = 0; i < HC_STRIP_ICON; i++) {
        if (!is_on_line(r, spec->strips[i])) continue;
        hc_art_mention *mention = &r->looks->mentions[spec->strips[i] - 1];
        if (mention->facings) continue;
        mention->facings = hc_maxi(spec->facings, 1);
        if (i >= HC_STRIP_ATTACK)
            mention->usual = spec->strips[!spec->strips[HC_STRIP_STAND] ? HC_STRIP_WALK : HC_STRIP_STAND];
    }
    hc_look_list *list = list_for(r->looks, slot);
    hc_look_spec *specs = hc_with_room(list->specs, list->count, sizeof *specs, r->error);
    if (!specs) return false;
    list->specs = specs;
    specs[list->count] = *spec;
    *number = first_own(slot) + list->count++;
    return true;
}

/* Files come first, since the other fields are about them. */
static bool read_pairs(look_reader *r, hc_kind_pairs pairs, bool files) {
    for (const hc_kind_pair *pair = pairs.each; pair < pairs.each + pairs.count; pair++) {
        const art_field *field = pair->bare ? NULL : field_named(pair->name);
        if (!field || (field->type <= SOUND) != files) continue;
        if (!(field->users & traits_of(r->kind)))
            return hc_fail(r->error, HC_ERROR_FORMAT, "%s is not a field of '%s'%s", field->name,
                           r->kind ? r->kind->name : "rules",
                           field->users & (THROWER | STRIKER | GUARD) &&
                                   (traits_of(r->kind) & (ENEMY | WEAPON))
                               ? ", with this attack"
                               : "");
        if (!(files ? read_file_field : read_option)(r, field, pair->value)) return false;
    }
    return true;
}

bool hc_looks_read(hc_looks *looks, hc_kind *kind, int index, hc_kind_pairs pairs, int line,
                   hc_error *error) {
    look_reader r = {looks, kind, index, line, .first_mention = looks->mention_count, .error = error};
    for (look_slot slot = 0; slot < SLOT_COUNT; slot++) start_spec(&r, slot);
    if (!read_pairs(&r, pairs, true)) return false;
    if (traits_of(kind) & WEAPON) share_weapon_picture(&r, pairs);
    if (!read_pairs(&r, pairs, false)) return false;
    for (look_slot slot = 0; slot < SLOT_COUNT; slot++)
        if (!finish_spec(&r, slot)) return false;
    return true;
}

void hc_looks_write(const hc_looks *looks, hc_span definition, const char *const *files, hc_text *text) {
    const char *next = definition.start, *end = next + definition.size;
    for (int i = 0; files && i < looks->mention_count; i++) {
        hc_span value = looks->mentions[i].value;
        if (!files[i] || (uintptr_t)value.start < (uintptr_t)next || (uintptr_t)value.start >= (uintptr_t)end)
            continue;
        bool needs_quotes = value.start[-1] == '=' && strpbrk(files[i], " \t");
        hc_text_append_bytes(text, next, (size_t)(value.start - next));
        hc_text_append(text, needs_quotes ? "\"%s\"" : "%s", files[i]);
        next = value.start + value.size;
    }
    hc_text_append_bytes(text, next, (size_t)(end - next));
}
