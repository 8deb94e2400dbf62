/* Bakes one view of one model into a picture. */
#include "art/models.h"
#include "art/store.h"
#include "base/error.h"

enum { SIDE = HC_TEXTURE_SIDE, UNDERHANG = 16 }; /* rows for what lies nearer than the sprite's centre */

typedef enum manner {
    STILL,    /* one picture, on the floor */
    LOOPING,  /* HC_POSE_FRAMES pictures, in the air */
    PERSON,   /* every pose, from every side */
    ROBOT,    /* the same, and it bursts when it dies */
    HOVERING, /* a robot that touches the floor only as a wreck */
} manner;

typedef struct design {
    hc_model *model;
    float size; /* of the canvas, in cells */
    manner manner;
    float heart;  /* the height at which it bursts */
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
    [HC_LOOK_MEDKIT] = {hc_model_medkit, 0.42f, .manner = STILL},
    [HC_LOOK_AMMO] = {hc_model_ammo, 0.42f, .manner = STILL},
    [HC_LOOK_KEY] = {hc_model_key, 0.42f, .manner = LOOPING},
    [HC_LOOK_SALVAGE] = {hc_model_salvage, 0.42f, .manner = STILL},
    [HC_LOOK_BARREL] = {hc_model_barrel, 0.54f, .manner = STILL},
    [HC_LOOK_PLANT] = {hc_model_plant, 0.56f, .manner = STILL},
    [HC_LOOK_BEACON] = {hc_model_beacon, 0.72f, .manner = LOOPING},
    [HC_LOOK_BOLT] = {hc_model_bolt, 0.2f, .manner = LOOPING},
    [HC_LOOK_SPARK] = {hc_model_spark, 0.3f, .manner = LOOPING},
    [HC_LOOK_MARK] = {hc_model_mark, 0.25f, .manner = LOOPING},
    [HC_LOOK_PULSE] = {hc_model_pulse, 0.1f, .manner = LOOPING},
};

static bool is_actor(const design *look) { return look->manner >= PERSON; }
static int views_of(const design *look) { return is_actor(look) ? HC_PICTURE_VIEWS : 1; }
static int poses_of(const design *look) { return is_actor(look) ? HC_POSE_COUNT : 1; }

static int frames_of(const design *look, hc_pose pose) {
    switch (pose) {
    case HC_POSE_STAND: return look->manner == LOOPING || look->fidgets ? HC_POSE_FRAMES : 1;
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
    float eye_height = look->manner == LOOPING ? 50 * look->size : 52;
    float distance = look->manner == STILL ? 150 : 260, texels_per_unit = SIDE / (100 * look->size);
    hc_vec2 center = {SIDE / 2.0f, SIDE - eye_height * texels_per_unit};
    hc_joint eye = hc_studio_begin(studio, SIDE, SIDE + UNDERHANG, center, distance * texels_per_unit);
    hc_joint base = hc_joint_move(eye, 0, -eye_height, distance);
    bool dying = act.pose == HC_POSE_DIE;
    studio->unpowered = dying && act.frame >= 2 && look->manner != PERSON;
    studio->wear = dying || look->manner == STILL ? 0.6f : 0;
    look->model(hc_joint_yaw(base, 180 + 45 * (float)view), act);
    studio->unpowered = false;
    if (dying && act.frame < 3 && look->manner != PERSON) add_burst(&base, look->heart, act.frame);
    hc_studio_finish(studio, 4);
}

static int rows_used(const hc_studio *studio) {
    int last = studio->width * studio->height - 1;
    while (last > 0 && !studio->color[last]) last--;
    return last / studio->width + 1;
}

/* Takes the rows that end at `end_row`. */
static void crop(hc_picture *picture, const hc_studio *studio, int end_row) {
    for (int x = 0; x < SIDE; x++) {
        for (int y = hc_maxi(SIDE - end_row, 0); y < SIDE; y++) {
            hc_color color = studio->color[(y + end_row - SIDE) * SIDE + x];
            if (!color) continue;
            picture->texture.texels[x * SIDE + y] = color;
            if (!picture->bottom[x]) picture->top[x] = (uint8_t)y;
            picture->bottom[x] = (uint8_t)(y + 1);
        }
        if (!picture->bottom[x]) continue;
        if (!picture->right) picture->left = (uint8_t)x;
        picture->right = (uint8_t)(x + 1);
    }
}

/* Shows where on the floor a hovering thing is. */
static void add_shadow(hc_studio *studio) {
    static const int HALF_WIDTHS[] = {7, 10, 7};
    for (int row = 0; row < HC_COUNT(HALF_WIDTHS); row++)
        for (int x = -HALF_WIDTHS[row]; x < HALF_WIDTHS[row]; x++) {
            hc_color *color = &studio->color[(SIDE - 1 - row) * SIDE + SIDE / 2 + x];
            if (!*color) *color = HC_RGB(0x2C313E);
        }
}

/* What stands is set down on its lowest point, so no model needs to find the floor. */
static const hc_picture *bake(hc_art *art, const design *look, hc_act act, int view) {
    hc_picture *picture = &art->picture_pool[art->pictures_used++];
    bool airborne = look->manner == LOOPING || (look->manner == HOVERING && hc_act_fall(act) < 1);
    int crushed = look->manner == HOVERING ? SIDE / 8 : 0; /* rows that a ball loses in its crash */
    photograph(&art->studio, look, act, view);
    if (airborne && look->manner == HOVERING) add_shadow(&art->studio);
    crop(picture, &art->studio, airborne ? SIDE : rows_used(&art->studio) - crushed);
    hc_paint_levels(&picture->texture);
    picture->size = look->size;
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
