/* Bakes one view of one model into a picture or an icon. */
#include "base/error.h"
#include "content/hullcast/art/models.h"
#include "engine/assets/store.h"

enum { SIDE = HC_TEXTURE_SIDE, UNDERHANG = 16 }; /* rows for what lies nearer than the sprite's centre */

enum { ICON_FRAME = 2 }; /* a noisemaker is known by its rings */

typedef enum manner {
    STILL,    /* one picture, on the floor */
    RUNNING,  /* HC_POSE_FRAMES pictures, on the floor */
    LOOPING,  /* HC_POSE_FRAMES pictures, in the air */
    FLOATING, /* the same, over a ring of light */
    PERSON,   /* every pose, from every side */
    ROBOT,    /* the same, and it bursts when it dies */
    HOVERING, /* a robot that touches the floor only as a wreck */
} manner;

typedef struct design {
    hc_model *model;
    float size; /* of the canvas, in cells */
    manner manner;
    float heart;  /* the height at which it bursts */
    bool shines;  /* it is worth picking up, so no dark hides it */
    bool fidgets; /* it moves while it stands */
} design;

static const design DESIGNS[HC_LOOK_COUNT] = {
    [HC_LOOK_SENTRY] = {hc_model_sentry, 0.84f, ROBOT, .heart = 50},
    [HC_LOOK_HOUND] = {hc_model_hound, 0.72f, ROBOT, .heart = 26},
    [HC_LOOK_SCOUT] = {hc_model_scout, 0.68f, HOVERING, .heart = 42},
    [HC_LOOK_HEAVY] = {hc_model_heavy, 0.95f, ROBOT, .heart = 60},
    [HC_LOOK_CHASER] = {hc_model_chaser, 0.72f, HOVERING, .heart = 40},
    [HC_LOOK_SURVIVOR] = {hc_model_survivor, 0.74f, PERSON, .fidgets = true},
    [HC_LOOK_CREW] = {hc_model_crew, 0.8f, .manner = PERSON},
    [HC_LOOK_MEDKIT] = {hc_model_medkit, 0.42f, STILL, .shines = true},
    [HC_LOOK_AMMO] = {hc_model_ammo, 0.42f, STILL, .shines = true},
    [HC_LOOK_KEY] = {hc_model_key, 0.42f, .manner = LOOPING},
    [HC_LOOK_SALVAGE] = {hc_model_salvage, 0.42f, STILL, .shines = true},
    [HC_LOOK_BARREL] = {hc_model_barrel, 0.54f, .manner = STILL},
    [HC_LOOK_PLANT] = {hc_model_plant, 0.56f, .manner = STILL},
    [HC_LOOK_BEACON] = {hc_model_beacon, 0.72f, .manner = LOOPING},
    [HC_LOOK_BOLT] = {hc_model_bolt, 0.2f, .manner = LOOPING},
    [HC_LOOK_SPARK] = {hc_model_spark, 0.3f, .manner = LOOPING},
    [HC_LOOK_MARK] = {hc_model_mark, 0.25f, .manner = LOOPING},
    [HC_LOOK_PULSE] = {hc_model_pulse, 0.1f, .manner = LOOPING},
    [HC_LOOK_RIFLE] = {hc_model_rifle, 0.52f, FLOATING, .shines = true},
    [HC_LOOK_PISTOL] = {hc_model_pistol, 0.42f, FLOATING, .shines = true},
    [HC_LOOK_SHOTGUN] = {hc_model_shotgun, 0.52f, FLOATING, .shines = true},
    [HC_LOOK_NOISEMAKER] = {hc_model_noisemaker, 0.42f, RUNNING, .shines = true},
    [HC_LOOK_CORE] = {hc_model_core, 0.48f, RUNNING, .shines = true},
    [HC_LOOK_TERMINAL] = {hc_model_terminal, 0.66f, .manner = RUNNING},
    [HC_LOOK_REGULATOR] = {hc_model_regulator, 0.78f, .manner = RUNNING},
};

static bool is_actor(const design *look) { return look->manner >= PERSON; }
static bool stays_put(const design *look) { return look->manner <= RUNNING; }
static bool is_aloft(const design *look) { return !stays_put(look) && !is_actor(look); }
static int views_of(const design *look) { return is_actor(look) ? HC_PICTURE_VIEWS : 1; }
static int poses_of(const design *look) { return is_actor(look) ? HC_POSE_COUNT : 1; }

static int frames_of(const design *look, hc_pose pose) {
    switch (pose) {
    case HC_POSE_STAND:
        return look->manner == STILL || (is_actor(look) && !look->fidgets) ? 1 : HC_POSE_FRAMES;
    case HC_POSE_READY:
    case HC_POSE_PAIN: return 1;
    case HC_POSE_ATTACK: return 2;
    default: return HC_POSE_FRAMES;
    }
}

int hc_art_picture_total(void) {
    int total = 0;
    for (const design *look = DESIGNS; look < DESIGNS + HC_LOOK_COUNT; look++)
        for (int pose = 0; pose < poses_of(look); pose++) total += frames_of(look, pose) * views_of(look);
    return total;
}

static void add_burst(const hc_joint *base, float height, int frame) {
    static const float FIREBALL[] = {23, 14, 0}, SCATTER[] = {20, 26, 30};
    if (frame < 2)
        hc_solid_flare(base, HC_XYZ(4.0f * (float)frame, height, -34), FIREBALL[frame], 13, HC_FIRE);
    for (int i = 0; i < 9; i++) {
        hc_vec2 flight =
            hc_scale(hc_direction(40 * (float)i), SCATTER[frame] * (0.6f + 0.4f * hc_paint_speckle(i, 1)));
        float drop = 3 * (float)(frame * frame);
        hc_solid_ball(base, HC_XYZ(flight.x, hc_maxf(height + 0.7f * flight.y - drop, 8), -28), 1,
                      i % 2 ? HC_FIRE : HC_WARM_LIGHT);
    }
}

/* From a standing player's height; the small things from nearer, which shows their tops. */
static void photograph(hc_studio *studio, const design *look, hc_act act, int view) {
    float eye_height = is_aloft(look) ? 50 * look->size : 52;
    float distance = stays_put(look) ? 150 : 260, texels_per_unit = SIDE / (100 * look->size);
    hc_vec2 center = {SIDE / 2.0f, SIDE - eye_height * texels_per_unit};
    hc_joint eye = hc_studio_begin(studio, SIDE, SIDE + UNDERHANG, center, distance * texels_per_unit);
    hc_joint base = hc_joint_move(eye, 0, -eye_height, distance);
    bool dying = act.pose == HC_POSE_DIE;
    studio->unpowered = dying && act.frame >= 2 && look->manner != PERSON;
    studio->wear = dying || stays_put(look) ? 0.6f : 0;
    look->model(hc_joint_yaw(base, 180 + 45 * (float)view), act);
    studio->unpowered = false;
    if (dying && act.frame < 3 && look->manner != PERSON) add_burst(&base, look->heart, act.frame);
    hc_studio_finish(studio, 4);
}

/* Takes the rows that end at `end_row`. */
static void crop(hc_picture *picture, const hc_studio *studio, int end_row) {
    for (int x = 0; x < SIDE; x++)
        for (int y = hc_maxi(SIDE - end_row, 0); y < SIDE; y++)
            picture->texture.texels[x * SIDE + y] = studio->color[(y + end_row - SIDE) * SIDE + x];
}

void hc_picture_measure(hc_picture *picture, float size) {
    picture->size = size;
    picture->left = picture->right = 0;
    for (int x = 0; x < SIDE; x++) {
        picture->top[x] = picture->bottom[x] = 0;
        for (int y = 0; y < SIDE; y++) {
            if (!picture->texture.texels[x * SIDE + y]) continue;
            if (!picture->bottom[x]) picture->top[x] = (uint8_t)y;
            picture->bottom[x] = (uint8_t)(y + 1);
        }
        if (!picture->bottom[x]) continue;
        if (!picture->right) picture->left = (uint8_t)x;
        picture->right = (uint8_t)(x + 1);
    }
}

/* Shows where on the floor a thing in the air is. */
static void add_spot(hc_studio *studio, hc_color middle, hc_color rim) {
    static const int HALF_WIDTHS[] = {8, 12, 8};
    for (int row = 0; row < HC_COUNT(HALF_WIDTHS); row++)
        for (int x = -HALF_WIDTHS[row]; x < HALF_WIDTHS[row]; x++) {
            hc_color *color = &studio->color[(SIDE - 1 - row) * SIDE + SIDE / 2 + x];
            if (!*color) *color = row == 1 && x >= -HALF_WIDTHS[0] && x < HALF_WIDTHS[0] ? middle : rim;
        }
}

static void add_shine(hc_studio *studio) {
    for (hc_color *color = studio->color; color < studio->color + studio->width * studio->height; color++)
        if (hc_alpha(*color) == HC_TEXEL_LIT) *color = HC_TEXEL(hc_paint_tone(*color, 0.86f), HC_TEXEL_GLOW);
}

/* What stands is set down on its lowest point, so no model needs to find the floor. */
static const hc_picture *bake(hc_art *art, const design *look, hc_act act, int view) {
    hc_picture *picture = &art->picture_pool[art->pictures_used++];
    bool airborne = is_aloft(look) || (look->manner == HOVERING && hc_act_fall(act) < 1);
    int crushed = look->manner == HOVERING ? SIDE / 8 : 0; /* rows that a ball loses in its crash */
    photograph(&art->studio, look, act, view);
    if (airborne && look->manner == HOVERING) add_spot(&art->studio, HC_RGB(0x3A4254), HC_RGB(0x48526A));
    if (look->manner == FLOATING) add_spot(&art->studio, HC_GLOW(0x5A4020), HC_AMBER_LIGHT);
    if (look->shines) add_shine(&art->studio);
    hc_area covered = hc_studio_covered(&art->studio);
    crop(picture, &art->studio, airborne ? SIDE : covered.y + covered.height - crushed);
    hc_paint_levels(&picture->texture);
    hc_picture_measure(picture, look->size);
    return picture;
}

static int wrap(int value, int count) { return (value % count + count) % count; }

const hc_picture *hc_art_picture(hc_art *art, hc_look look, hc_pose pose, int frame, int view) {
    if ((unsigned)look >= HC_LOOK_COUNT) look = HC_LOOK_BARREL;
    const design *plan = &DESIGNS[look];
    if ((unsigned)pose >= (unsigned)poses_of(plan)) pose = HC_POSE_STAND;
    frame = wrap(frame, frames_of(plan, pose));
    view = wrap(view, views_of(plan));
    const hc_picture **picture = &art->pictures[look][pose][frame][view];
    if (!*picture) *picture = bake(art, plan, (hc_act){pose, frame}, view);
    return *picture;
}

/* The middle of the canvas stays where it is at any scale. Returns the pixels that are covered. */
static hc_area photograph_icon(hc_studio *studio, const design *look, float pixels_per_unit) {
    const float distance = 600;
    hc_vec2 center = {SIDE, SIDE};
    hc_joint eye = hc_studio_begin(studio, 2 * SIDE, 2 * SIDE, center, distance * pixels_per_unit);
    hc_joint tilted = hc_joint_pitch(hc_joint_move(eye, 0, 0, distance), stays_put(look) ? 12 : 0);
    look->model(hc_joint_yaw(hc_joint_move(tilted, 0, -50 * look->size, 0), 180),
                (hc_act){HC_POSE_STAND, ICON_FRAME});
    hc_studio_finish(studio, 4);
    return hc_studio_covered(studio);
}

static hc_image bake_icon(hc_studio *studio, const design *look, hc_color *pixels) {
    float scale = SIDE / (100 * look->size);
    hc_area area = photograph_icon(studio, look, scale);
    /* Thin parts vanish as it shrinks, so start a little too large and close in. */
    scale *=
        1.2f * hc_minf((float)HC_ICON_WIDTH / (float)area.width, (float)HC_ICON_HEIGHT / (float)area.height);
    do {
        area = photograph_icon(studio, look, scale);
        scale *= 0.96f;
    } while (area.width > HC_ICON_WIDTH || area.height > HC_ICON_HEIGHT);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            hc_color color = studio->color[(area.y + y) * studio->width + area.x + x];
            if (hc_alpha(color) == HC_TEXEL_SIGNAL)
                color = HC_TEXEL(hc_color_multiply(color, HC_CYAN_LIGHT), HC_TEXEL_GLOW);
            pixels[y * area.width + x] = color;
        }
    return (hc_image){.width = area.width, .height = area.height, .pixels = pixels};
}

hc_image hc_art_icon(hc_art *art, hc_look look) {
    if ((unsigned)look >= HC_LOOK_COUNT) look = HC_LOOK_BARREL;
    hc_image *icon = &art->icons[look];
    if (!icon->pixels) *icon = bake_icon(&art->studio, &DESIGNS[look], art->icon_pixels[look]);
    return *icon;
}
