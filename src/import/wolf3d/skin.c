#include "import/wolf3d/skin.h"

#include <stdlib.h>

#include "base/color.h"
#include "base/error.h"
#include "engine/level/blueprint.h"

enum { NONE = -1, VIEWS = 8 };

/* Sprites. */
enum { DEAD_GUARD = 95, FIRST_GHOST = 288, SYRINGE = 317, FIRE = 326, ROCKET = 370, FIRST_WEAPON = 416 };
enum { GHOST_FRAMES = 2, SYRINGE_FRAMES = 4, FIRE_FRAMES = 2 };

/* Pictures of our own, for what the file lacks. */
enum { LARGE_PLACEHOLDER = HC_WOLF_SPRITES, SMALL_PLACEHOLDER };

/* Sounds. */
enum { DOOR_CLOSES = 2, DOOR_OPENS = 3, PUSHWALL = 15, FLOOR_DONE = 30, VICTORY = 32 };
static const int8_t WEAPON_SOUNDS[] = {NONE, 5, 4, 6};

typedef struct cast_member {
    int16_t views; /* of standing and walking; the rest are seen from the front alone */
    int16_t stand, walk, attack[2], pain[2], die[HC_POSE_FRAMES];
    int8_t alert_sound, attack_sound, death_sounds[2];
} cast_member;

#define ROLE(name) [HC_THING_WOLF_##name - HC_THING_WOLF_GUARD]

/* Those who never flinch have their standing sprite for pain. */
// clang-format off
static const cast_member CAST[] = {
    /*                       views  stand walk attack      pain        die                   sounds */
    ROLE(GUARD)           = {VIEWS,  50,  58, { 97,  98}, { 90,  94}, { 91,  92,  93,  95},    0,   21, {12, 13}},
    ROLE(DOG)             = {VIEWS,  99,  99, {135, 136}, { 99,  99}, {131, 132, 133, 134},    1,   29, {16, 16}},
    ROLE(SS)              = {VIEWS, 138, 146, {185, 186}, {178, 182}, {179, 180, 181, 183},    7,   11, {20, 20}},
    ROLE(OFFICER)         = {VIEWS, 238, 246, {286, 287}, {278, 282}, {279, 281, 283, 284},   27,   21, {28, 28}},
    ROLE(MUTANT)          = {VIEWS, 187, 195, {234, 235}, {227, 231}, {228, 230, 232, 233}, NONE,   21, {17, 17}},
    ROLE(HANS)            = {    1, 296, 296, {300, 301}, {296, 296}, {304, 305, 306, 303},    8,   10, { 9,  9}},
    ROLE(GRETEL)          = {    1, 385, 385, {389, 390}, {385, 385}, {393, 394, 395, 392},   43,   21, {44, 44}},
    ROLE(SCHABBS)         = {    1, 307, 307, {311, 312}, {307, 307}, {313, 314, 315, 316},   25, NONE, {24, 24}},
    ROLE(GIFTMACHER)      = {    1, 360, 360, {364, 365}, {360, 360}, {366, 367, 368, 369},   37, NONE, {36, 36}},
    ROLE(FETTGESICHT)     = {    1, 396, 396, {401, 402}, {396, 396}, {404, 405, 406, 407},   38,   21, {45, 45}},
    ROLE(FAKE_HITLER)     = {    1, 321, 321, {325, 325}, {321, 321}, {328, 330, 332, 333},   23, NONE, {26, 26}},
    ROLE(ARMOURED_HITLER) = {    1, 334, 334, {338, 339}, {334, 334}, {342, 343, 344, 341},   18,   10, {33, 33}},
    ROLE(HITLER)          = {    1, 345, 345, {349, 350}, {345, 345}, {353, 356, 359, 352},   18,   10, {19, 19}},
};
// clang-format on

typedef struct wolf_skin {
    hc_skin skin;
    hc_wolf_swap *swap;
    bool ends_episode;
} wolf_skin;

static const hc_wolf_swap *swap_of(const hc_skin *skin) { return ((const wolf_skin *)skin)->swap; }

static int wrap(int index, int count) { return (int)((unsigned)index % (unsigned)count); }

static const cast_member *member_for(int look) {
    return look >= HC_WOLF_ENEMIES && look < HC_WOLF_ENEMIES + HC_COUNT(CAST) ? &CAST[look - HC_WOLF_ENEMIES]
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
static void paint_wall(const hc_skin *skin, int index, hc_skin_texels texels) {
    hc_wolf_square wall = hc_wolf_wall(swap_of(skin), index);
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

static void paint_sprite(const hc_skin *skin, int index, hc_skin_texels texels) {
    if (index == LARGE_PLACEHOLDER || index == SMALL_PLACEHOLDER) {
        paint_placeholder(index == LARGE_PLACEHOLDER, texels);
        return;
    }
    hc_wolf_indices indices;
    hc_wolf_sprite(swap_of(skin), index, indices);
    for (int i = 0; i < HC_WOLF_TEXELS; i++)
        texels[i] = indices[i] == HC_WOLF_CLEAR ? 0 : hc_wolf_color((uint8_t)indices[i]);
}

static int member_sprite(const cast_member *member, hc_pose pose, int frame, int view) {
    switch (pose) {
    case HC_POSE_WALK:
    case HC_POSE_STALK:
        return member->walk + member->views * wrap(frame, HC_POSE_FRAMES) + wrap(view, member->views);
    case HC_POSE_ATTACK: return member->attack[wrap(frame, HC_COUNT(member->attack))];
    case HC_POSE_PAIN: return member->pain[wrap(frame, HC_COUNT(member->pain))];
    case HC_POSE_DIE: return member->die[wrap(frame, HC_POSE_FRAMES)];
    default: return member->stand + wrap(view, member->views);
    }
}

static int sprite_for(int look, hc_pose pose, int frame, int view) {
    const cast_member *member = member_for(look);
    if (member) return member_sprite(member, pose, frame, view);
    if (look >= HC_WOLF_OBJECTS && look < HC_WOLF_ENEMIES) return look - HC_WOLF_OBJECTS;
    int ghost = look - HC_WOLF_ENEMY_LOOK(HC_THING_WOLF_GHOST);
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
static int sprite_picture(const hc_skin *skin, int look, hc_pose pose, int frame, int view) {
    int sprite = sprite_for(look, pose, frame, view);
    if (sprite == NONE || can_show(swap_of(skin), sprite, look, pose)) return sprite;
    const cast_member *member = member_for(look);
    if (member) {
        int stand_in = member->views == VIEWS ? HC_THING_WOLF_GUARD : HC_THING_WOLF_HANS;
        sprite = sprite_for(HC_WOLF_ENEMY_LOOK(stand_in), pose, frame, view);
        if (can_show(swap_of(skin), sprite, look, pose)) return sprite;
    }
    bool large = look >= HC_WOLF_ENEMIES && look < HC_WOLF_LOOK_DEAD_GUARD && pose != HC_POSE_DIE;
    return large ? LARGE_PLACEHOLDER : SMALL_PLACEHOLDER;
}

static bool is_wolf_weapon(int weapon) { return weapon >= HC_WOLF_KNIFE && weapon <= HC_WOLF_CHAIN_GUN; }

static int weapon_picture(const hc_skin *skin, int weapon, int frame) {
    if (!is_wolf_weapon(weapon)) return NONE;
    int at_rest = FIRST_WEAPON + HC_SKIN_WEAPON_FRAMES * (weapon - HC_WOLF_KNIFE);
    int sprite = at_rest + wrap(frame, HC_SKIN_WEAPON_FRAMES);
    return hc_wolf_has_sprite(swap_of(skin), sprite) ? sprite : NONE;
}

static int sound_for(const wolf_skin *skin, const hc_event *event) {
    const cast_member *member = member_for(event->amount);
    switch (event->type) {
    case HC_EVENT_SHOT:
        return is_wolf_weapon(event->amount) ? WEAPON_SOUNDS[event->amount - HC_WOLF_KNIFE] : NONE;
    case HC_EVENT_ENEMY_ALERT: return member ? member->alert_sound : NONE;
    case HC_EVENT_ENEMY_ATTACK: return member ? member->attack_sound : NONE;
    case HC_EVENT_ENEMY_DIED: /* where it fell picks the cry */
        return member ? member->death_sounds[hc_floor(event->position.x + event->position.y) & 1] : NONE;
    case HC_EVENT_DOOR_OPENING: return DOOR_OPENS;
    case HC_EVENT_DOOR_CLOSING: return DOOR_CLOSES;
    case HC_EVENT_PUSHWALL: return PUSHWALL;
    case HC_EVENT_WON: return skin->ends_episode ? VICTORY : FLOOR_DONE;
    default: return NONE;
    }
}

static bool find_sound(const hc_skin *skin, const hc_event *event, hc_skin_sound *sound) {
    *sound = hc_wolf_sound(swap_of(skin), sound_for((const wolf_skin *)skin, event));
    return sound->length > 0;
}

static void destroy(hc_skin *skin) {
    free(((wolf_skin *)skin)->swap);
    free(skin);
}

hc_skin *hc_wolf_skin_create(const hc_wolf_swap *swap, bool ends_episode, hc_error *error) {
    wolf_skin *made = hc_allocate(1, sizeof *made, error);
    if (!made) return NULL;
    made->skin = (hc_skin){
        .id = swap->checksum | 1,
        .twin_faces = true,
        .jamb = HC_FIRST_SKIN_MATERIAL + swap->first_sprite + HC_WOLF_JAMB,
        .texture = paint_wall,
        .sprite_picture = sprite_picture,
        .weapon_picture = weapon_picture,
        .picture = paint_sprite,
        .sound = find_sound,
        .destroy = destroy,
        .thrown_switch = HC_FIRST_SKIN_MATERIAL + hc_wolf_wall_chunk(HC_WOLF_THROWN_SWITCH),
    };
    made->ends_episode = ends_episode;
    made->swap = hc_wolf_swap_copy(swap, error);
    if (made->swap) return &made->skin;
    free(made);
    return NULL;
}
