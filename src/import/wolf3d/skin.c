/* Wolfenstein 3D's walls, sprites and sounds, as a source of assets. */
#include "import/wolf3d/skin.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/error.h"
#include "content/hullcast/art/sounds.h"
#include "content/wolf3d/kinds.h"
#include "engine/assets/source.h"
#include "engine/level/blueprint.h"

enum { NONE = HC_NO_ASSET, VIEWS = HC_PICTURE_VIEWS };

/* Sprites. */
enum { DEAD_GUARD = 95, FIRST_GHOST = 288, SYRINGE = 317, FIRE = 326, ROCKET = 370, FIRST_WEAPON = 416 };
enum { GHOST_FRAMES = 2, SYRINGE_FRAMES = 4, FIRE_FRAMES = 2, WEAPON_FRAMES = 5 };
enum { WEAPON_SPRITES = (HC_WOLF_CHAIN_GUN - HC_WOLF_KNIFE + 1) * WEAPON_FRAMES };

/* Pictures of our own, for what the file lacks. */
enum { LARGE_PLACEHOLDER = HC_WOLF_SPRITES, SMALL_PLACEHOLDER, PICTURES };

/* Sounds. */
enum { DOOR_CLOSES = 2, DOOR_OPENS = 3, PUSHWALL = 15, FLOOR_DONE = 30, VICTORY = 32 };
static const int8_t WEAPON_SOUNDS[] = {NONE, 5, 4, 6};

typedef struct enemy_assets {
    int16_t views; /* of standing and walking; the rest are seen from the front alone */
    int16_t stand, walk, attack[2], pain[2], die[HC_POSE_FRAMES];
    int8_t alert_sound, attack_sound, death_sounds[2];
} enemy_assets;

/* In the order of their looks, from HC_WOLF_ENEMIES. */
enum {
    GUARD,
    DOG,
    SS,
    OFFICER,
    MUTANT,
    HANS,
    GRETEL,
    SCHABBS,
    GIFTMACHER,
    FETTGESICHT,
    FAKE_HITLER,
    ARMOURED_HITLER,
    HITLER,
    GHOST
};

/* Those who never flinch have their standing sprite for pain. */
// clang-format off
static const enemy_assets ENEMIES[] = {
    /*                   views  stand walk attack      pain        die                   sounds */
    [GUARD]           = {VIEWS,  50,  58, { 97,  98}, { 90,  94}, { 91,  92,  93,  95},    0,   21, {12, 13}},
    [DOG]             = {VIEWS,  99,  99, {135, 136}, { 99,  99}, {131, 132, 133, 134},    1,   29, {16, 16}},
    [SS]              = {VIEWS, 138, 146, {185, 186}, {178, 182}, {179, 180, 181, 183},    7,   11, {20, 20}},
    [OFFICER]         = {VIEWS, 238, 246, {286, 287}, {278, 282}, {279, 281, 283, 284},   27,   21, {28, 28}},
    [MUTANT]          = {VIEWS, 187, 195, {234, 235}, {227, 231}, {228, 230, 232, 233}, NONE,   21, {17, 17}},
    [HANS]            = {    1, 296, 296, {300, 301}, {296, 296}, {304, 305, 306, 303},    8,   10, { 9,  9}},
    [GRETEL]          = {    1, 385, 385, {389, 390}, {385, 385}, {393, 394, 395, 392},   43,   21, {44, 44}},
    [SCHABBS]         = {    1, 307, 307, {311, 312}, {307, 307}, {313, 314, 315, 316},   25, NONE, {24, 24}},
    [GIFTMACHER]      = {    1, 360, 360, {364, 365}, {360, 360}, {366, 367, 368, 369},   37, NONE, {36, 36}},
    [FETTGESICHT]     = {    1, 396, 396, {401, 402}, {396, 396}, {404, 405, 406, 407},   38,   21, {45, 45}},
    [FAKE_HITLER]     = {    1, 321, 321, {325, 325}, {321, 321}, {328, 330, 332, 333},   23, NONE, {26, 26}},
    [ARMOURED_HITLER] = {    1, 334, 334, {338, 339}, {334, 334}, {342, 343, 344, 341},   18,   10, {33, 33}},
    [HITLER]          = {    1, 345, 345, {349, 350}, {345, 345}, {353, 356, 359, 352},   18,   10, {19, 19}},
};
// clang-format on

static int wrap(int index, int count) { return (int)((unsigned)index % (unsigned)count); }

static const enemy_assets *enemy_with_look(int look) {
    return look >= HC_WOLF_ENEMIES && look < HC_WOLF_ENEMIES + HC_COUNT(ENEMIES)
               ? &ENEMIES[look - HC_WOLF_ENEMIES]
               : NULL;
}

/* The mean of the part of a wall that a texel covers: a box filter. */
static hc_color wall_texel(hc_wolf_square wall, int x, int y) {
    int left = x * wall.side / HC_SKIN_SIDE, top = y * wall.side / HC_SKIN_SIDE;
    int span = hc_maxi(wall.side / HC_SKIN_SIDE, 1), area = span * span, red = 0, green = 0, blue = 0;
    for (int i = 0; i < area; i++) {
        hc_color color = hc_wolf_color(wall.indices[(left + i / span) * wall.side + top + i % span]);
        red += hc_red(color);
        green += hc_green(color);
        blue += hc_blue(color);
    }
    return hc_color_of(red / area, green / area, blue / area);
}

/* A wall that the file lacks is a plain checker. */
static void make_texture(void *swap, int index, hc_texture *texture) {
    hc_color *texels = texture->texels;
    hc_wolf_square wall = hc_wolf_wall(swap, index);
    for (int i = 0; i < HC_WOLF_TEXELS; i++) {
        bool dark = (i / HC_SKIN_SIDE ^ i) & HC_SKIN_SIDE / 4;
        if (wall.side) texels[i] = wall_texel(wall, i / HC_SKIN_SIDE, i % HC_SKIN_SIDE);
        else texels[i] = dark ? HC_RGB(0x505050) : HC_RGB(0x808080);
    }
}

/* A magenta checker, which stands on the floor if it is large and floats if it is small. */
static void paint_placeholder(bool large, hc_skin_texels texels) {
    enum { SQUARE = 4 };
    hc_area block = large ? (hc_area){20, 20, 43, 63} : (hc_area){24, 28, 39, 43};
    for (int x = 0; x < HC_SKIN_SIDE; x++) {
        for (int y = 0; y < HC_SKIN_SIDE; y++) {
            bool inside = x >= block.left && x <= block.right && y >= block.top && y <= block.bottom;
            texels[x * HC_SKIN_SIDE + y] = !inside            ? 0
                                           : (x ^ y) & SQUARE ? HC_RGB(0x400040)
                                                              : HC_RGB(0xFF00FF);
        }
    }
}

static void paint_sprite(const hc_wolf_swap *swap, int index, hc_skin_texels texels) {
    if (index == LARGE_PLACEHOLDER || index == SMALL_PLACEHOLDER) {
        paint_placeholder(index == LARGE_PLACEHOLDER, texels);
        return;
    }
    hc_wolf_indices indices;
    hc_wolf_sprite(swap, index, indices);
    for (int i = 0; i < HC_WOLF_TEXELS; i++)
        texels[i] = indices[i] == HC_WOLF_CLEAR ? 0 : hc_wolf_color((uint8_t)indices[i]);
}

/* One cell wide, and one wall high. */
static float make_picture(void *swap, int index, hc_texture *texture) {
    paint_sprite(swap, index, texture->texels);
    return 1;
}

static int enemy_sprite(const enemy_assets *enemy, hc_pose pose, int frame, int view) {
    switch (pose) {
    case HC_POSE_WALK:
    case HC_POSE_STALK:
        return enemy->walk + enemy->views * wrap(frame, HC_POSE_FRAMES) + wrap(view, enemy->views);
    case HC_POSE_ATTACK: return enemy->attack[wrap(frame, HC_COUNT(enemy->attack))];
    case HC_POSE_PAIN: return enemy->pain[wrap(frame, HC_COUNT(enemy->pain))];
    case HC_POSE_DIE: return enemy->die[wrap(frame, HC_POSE_FRAMES)];
    default: return enemy->stand + wrap(view, enemy->views);
    }
}

static int sprite_for(int look, hc_pose pose, int frame, int view) {
    const enemy_assets *enemy = enemy_with_look(look);
    if (enemy) return enemy_sprite(enemy, pose, frame, view);
    if (look >= HC_WOLF_OBJECTS && look < HC_WOLF_ENEMIES) return look - HC_WOLF_OBJECTS;
    int ghost = look - (HC_WOLF_ENEMIES + GHOST);
    if (ghost >= 0 && look < HC_WOLF_LOOK_DEAD_GUARD)
        return FIRST_GHOST + GHOST_FRAMES * ghost + wrap(frame, GHOST_FRAMES);
    switch (look) {
    case HC_WOLF_LOOK_DEAD_GUARD: return DEAD_GUARD;
    case HC_WOLF_LOOK_SYRINGE: return SYRINGE + wrap(frame, SYRINGE_FRAMES);
    case HC_WOLF_LOOK_FIRE: return FIRE + wrap(frame, FIRE_FRAMES);
    case HC_WOLF_LOOK_ROCKET: return ROCKET + wrap(view, VIEWS);
    default: return NONE;
    }
}

/* An author may leave scenery or a corpse blank, but nothing that does harm may go unseen. */
static bool can_show(const hc_wolf_swap *swap, int sprite, int look, hc_pose pose) {
    bool harmless = look < HC_WOLF_ENEMIES || look == HC_WOLF_LOOK_DEAD_GUARD || pose == HC_POSE_DIE;
    return harmless ? hc_wolf_has_sprite(swap, sprite) : swap->sprite_sides[sprite] != 0;
}

bool hc_wolf_lacks_look(const hc_wolf_swap *swap, int look) {
    for (hc_pose pose = 0; pose < HC_POSE_COUNT; pose++) {
        for (int i = 0; i < HC_POSE_FRAMES * VIEWS; i++) {
            int sprite = sprite_for(look, pose, i / VIEWS, i % VIEWS);
            if (sprite != NONE && !can_show(swap, sprite, look, pose)) return true;
        }
    }
    return false;
}

/* Every edition has the guard and Hans, so they stand in for the other soldiers and bosses. */
static int find_picture(const void *swap, int look, hc_pose pose, int frame, int view) {
    int sprite = sprite_for(look, pose, frame, view);
    if (sprite == NONE || can_show(swap, sprite, look, pose)) return sprite;
    const enemy_assets *enemy = enemy_with_look(look);
    if (enemy) {
        int stand_in = enemy->views == VIEWS ? GUARD : HANS;
        sprite = sprite_for(HC_WOLF_ENEMIES + stand_in, pose, frame, view);
        if (can_show(swap, sprite, look, pose)) return sprite;
    }
    bool large = look >= HC_WOLF_ENEMIES && look < HC_WOLF_LOOK_DEAD_GUARD && pose != HC_POSE_DIE;
    return large ? LARGE_PLACEHOLDER : SMALL_PLACEHOLDER;
}

static bool is_wolf_weapon(int weapon) { return weapon >= HC_WOLF_KNIFE && weapon <= HC_WOLF_CHAIN_GUN; }

/* Image n is sprite FIRST_WEAPON + n. */
static int find_weapon(const void *swap, int weapon, int frame) {
    if (!is_wolf_weapon(weapon)) return NONE;
    int image = WEAPON_FRAMES * (weapon - HC_WOLF_KNIFE) + wrap(frame, WEAPON_FRAMES);
    return hc_wolf_has_sprite(swap, FIRST_WEAPON + image) ? image : NONE;
}

static hc_image make_image(void *swap, int index, hc_color *pixels) {
    hc_skin_texels texels;
    paint_sprite(swap, FIRST_WEAPON + index, texels);
    for (int y = 0; y < HC_SKIN_SIDE; y++)
        for (int x = 0; x < HC_SKIN_SIDE; x++) pixels[y * HC_SKIN_SIDE + x] = texels[x * HC_SKIN_SIDE + y];
    return (hc_image){HC_SKIN_SIDE, HC_SKIN_SIDE, pixels, .fills_view = true};
}

static hc_clip make_sound(void *context, int index, int16_t *samples) {
    const hc_wolf_swap *swap = context;
    const uint8_t *bytes = swap->bytes + swap->sound_starts[index];
    int length = (int)swap->sound_lengths[index];
    for (int i = 0; i < length; i++) samples[i] = (int16_t)((bytes[i] - 128) * 256);
    return (hc_clip){length, HC_WOLF_SOUND_RATE, samples};
}

hc_art *hc_wolf_art_create(hc_wolf_swap *swap, hc_error *error) {
    hc_art_source source = {
        .context = swap,
        .destroy = free,
        .first_material = HC_FIRST_SKIN_MATERIAL,
        .texture_count = HC_SKIN_MATERIALS,
        .make_texture = make_texture,
        .picture_count = PICTURES,
        .find_picture = find_picture,
        .make_picture = make_picture,
        .image_count = WEAPON_SPRITES,
        .pixel_total = WEAPON_SPRITES * HC_WOLF_TEXELS,
        .find_weapon = find_weapon,
        .make_image = make_image,
        .sound_count = HC_WOLF_SOUNDS,
        .make_sound = make_sound,
    };
    for (int i = 0; i < HC_WOLF_SOUNDS; i++) source.sample_total += (int)swap->sound_lengths[i];
    return hc_art_from_source(&source, error);
}

static int digitised_sound_for(const hc_event *event, int winning_sound) {
    const enemy_assets *enemy = enemy_with_look(event->amount);
    switch (event->type) {
    case HC_EVENT_SHOT:
        return is_wolf_weapon(event->amount) ? WEAPON_SOUNDS[event->amount - HC_WOLF_KNIFE] : NONE;
    case HC_EVENT_ENEMY_ALERT: return enemy ? enemy->alert_sound : NONE;
    case HC_EVENT_ENEMY_ATTACK: return enemy ? enemy->attack_sound : NONE;
    case HC_EVENT_ENEMY_DIED: /* where it fell picks the cry */
        return enemy ? enemy->death_sounds[hc_floor(event->position.x + event->position.y) & 1] : NONE;
    case HC_EVENT_DOOR_OPENING: return DOOR_OPENS;
    case HC_EVENT_DOOR_CLOSING: return DOOR_CLOSES;
    case HC_EVENT_PUSHWALL: return PUSHWALL;
    case HC_EVENT_WON: return winning_sound;
    default: return NONE;
    }
}

/* For what the file has no sound for. The other built-in sounds are too plainly a spaceship's. */
static int built_in_sound_for(const hc_event *event) {
    switch (event->type) {
    case HC_EVENT_SHOT: return event->amount == HC_WOLF_KNIFE ? HC_SOUND_THROW : HC_USUAL_SOUND;
    case HC_EVENT_DRY_FIRE:
    case HC_EVENT_PLAYER_HURT:
    case HC_EVENT_PLAYER_DIED:
    case HC_EVENT_DOOR_LOCKED:
    case HC_EVENT_TOOK_HEALTH:
    case HC_EVENT_TOOK_AMMO:
    case HC_EVENT_TOOK_SALVAGE:
    case HC_EVENT_TOOK_KEY:
    case HC_EVENT_TOOK_WEAPON:
    case HC_EVENT_EXTRA_LIFE:
    case HC_EVENT_WON: return HC_USUAL_SOUND;
    default: return HC_NO_SOUND;
    }
}

static const hc_wolf_swap *swap_of(const hc_art *art) { return hc_art_source_of(art)->context; }

static int sound_for(const hc_skin *skin, const hc_event *event, int winning_sound) {
    int sound = digitised_sound_for(event, winning_sound);
    bool present = sound != NONE && swap_of(skin->art)->sound_lengths[sound] > 0;
    return present ? HC_FIRST_SKIN_SOUND + sound : built_in_sound_for(event);
}

static int sound_on_floor(const hc_skin *skin, const hc_event *event) {
    return sound_for(skin, event, FLOOR_DONE);
}

static int sound_on_last_floor(const hc_skin *skin, const hc_event *event) {
    return sound_for(skin, event, VICTORY);
}

hc_skin *hc_wolf_skin_create(hc_art *art, bool ends_episode, hc_error *error) {
    hc_skin *skin = hc_allocate(1, sizeof *skin, error);
    if (!skin) return NULL;
    *skin = (hc_skin){
        .art = hc_art_retain(art),
        .style =
            {
                .paired_faces = true,
                .unmirrored_doors = true,
                .no_ambient_occlusion = true,
                .sharp_floors = true,
                .jamb = HC_FIRST_SKIN_MATERIAL + swap_of(art)->first_sprite + HC_WOLF_JAMB,
                .thrown_switch = HC_FIRST_SKIN_MATERIAL + hc_wolf_wall_chunk(HC_WOLF_THROWN_SWITCH),
            },
        .sound_for = ends_episode ? sound_on_last_floor : sound_on_floor,
    };
    return skin;
}
