/* Plans a figure's pictures from its sheets, with warps for the poses and views that they lack. */
#include "engine/media/figure.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/assert.h"
#include "engine/media/media.h"
#include "engine/media/warp.h"
#include "engine/scene/lift.h"

#define TINT(hex, alpha) HC_TEXEL(HC_RGB(hex), alpha)

/* In cells: how tall a person is, and the longer side of the rest. */
static const float PERSON_SIZE = 0.7f, ITEM_SIZE = 0.34f, BOLT_SIZE = 0.22f, SPARK_SIZE = 0.3f;

static const hc_warp AS_DRAWN[1] = {0};
static const hc_warp WALKING[] = {{.tilt = -6, .hop = 0.02f},
                                  {.widen = 0.03f, .raise = -0.04f},
                                  {.tilt = 6, .hop = 0.02f},
                                  {.widen = 0.03f, .raise = -0.04f}};
static const hc_warp ATTACKING[] = {
    {.widen = 0.04f, .raise = -0.14f, .tilt = -11, .tint = TINT(0xFFE080, 60)},
    {.widen = 0.24f, .raise = 0.14f, .tilt = 7, .tint = TINT(0xFFFFFF, 50)}};
static const hc_warp HURTING[] = {{.raise = -0.06f, .tilt = 12, .tint = TINT(0xFF2010, 90)}};
static const hc_warp CROUCHING[] = {{.widen = 0.06f, .raise = -0.35f}};
static const hc_warp FALLING[] = {{.tilt = 14, .tint = TINT(0xFF2010, 110)},
                                  {.tilt = 36, .fall = 0.2f, .tint = TINT(0xC01810, 90)},
                                  {.tilt = 62, .flatten = 0.15f, .fall = 0.6f, .tint = TINT(0x601008, 80)},
                                  {.tilt = 90, .flatten = 0.6f, .fall = 1, .tint = TINT(0x200808, 90)},
                                  {.tilt = 90, .flatten = 0.4f, .fall = 1, .tint = TINT(0x100808, 100)},
                                  {.tilt = 90, .flatten = 0.55f, .fall = 1, .tint = TINT(0x080808, 115)}};
static const hc_warp SOUNDING[] = {{.tint = TINT(0xFF2010, 130)}, {.tint = TINT(0xFFFFFF, 40)}};
static const hc_warp SWITCHED_OFF[] = {{.tint = TINT(0x101418, 160)}};
static const hc_warp BROKEN[] = {{.tilt = 24, .flatten = 0.2f, .tint = TINT(0x080808, 190)}};

/* For a figure that is drawn only from the front. Its face stays in sight from the side. */
static const float TURNS[] = {0, 28, 58, 180, -58, -28};
static const uint8_t TURN_OF_VIEW[HC_PICTURE_VIEWS] = {0, 1, 2, 3, 3, 3, 4, 5};

typedef struct pose_plan {
    const hc_sheet *sheet;
    const hc_warp *warps; /* one for each frame, or one for all */
    int warp_count;
    int frames, views;
    int first; /* its first picture */
} pose_plan;

typedef struct figure_picture {
    atomic_int state; /* unmade, being made, or ready */
    hc_warped warped;
    hc_color *texels;
    hc_picture picture;
} figure_picture;

enum { UNMADE, BEING_MADE, READY };

struct hc_figure {
    pose_plan poses[HC_POSE_COUNT];
    float frame_size; /* how high any frame is, in cells */
    float z, top;
    figure_picture pictures[]; /* and then their texels */
};

static pose_plan plan(const hc_sheet *sheet, const hc_warp *warps, int warp_count, bool turns) {
    int frames = warps == AS_DRAWN ? sheet->frames : warp_count;
    /* An animation that is already there goes on under the walk. */
    if (warps == WALKING && sheet->frames > warp_count) frames = sheet->frames;
    return (pose_plan){
        sheet, warps, warp_count, frames, sheet->facings == 1 && turns ? HC_COUNT(TURNS) : sheet->facings, 0};
}

#define DRAWN_OR(drawn, warps, turns) \
    ((drawn) ? plan(drawn, AS_DRAWN, 1, turns) : plan(standing, warps, HC_COUNT(warps), turns))

/* Returns the number of pictures. */
static int plan_poses(pose_plan *poses, const hc_sheet *const *sheets, const hc_look_spec *spec) {
    const hc_sheet *standing = sheets[HC_STRIP_STAND] ? sheets[HC_STRIP_STAND] : sheets[HC_STRIP_WALK];
    bool lives = spec->use == HC_USE_ENEMY || spec->use == HC_USE_PERSON,
         is_camera = spec->use == HC_USE_DEVICE && spec->height > 0,
         turns = (lives || is_camera) && !spec->facings;
    pose_plan stand = plan(standing, AS_DRAWN, 1, turns);
    if (!sheets[HC_STRIP_STAND]) stand.frames = 1;
    for (int pose = 0; pose < HC_POSE_COUNT; pose++) poses[pose] = stand;
    if (lives) {
        poses[HC_POSE_WALK] = poses[HC_POSE_STALK] = DRAWN_OR(sheets[HC_STRIP_WALK], WALKING, turns);
        poses[HC_POSE_DIE] = DRAWN_OR(sheets[HC_STRIP_DIE], FALLING, false);
        if (!sheets[HC_STRIP_DIE]) poses[HC_POSE_DIE].views = 1;
    }
    if (spec->use == HC_USE_PERSON) poses[HC_POSE_READY] = plan(standing, CROUCHING, 1, turns);
    if (spec->use == HC_USE_ENEMY) {
        poses[HC_POSE_ATTACK] = DRAWN_OR(sheets[HC_STRIP_ATTACK], ATTACKING, false);
        poses[HC_POSE_PAIN] = DRAWN_OR(sheets[HC_STRIP_HURT], HURTING, false);
    }
    if (spec->use == HC_USE_DEVICE) {
        poses[HC_POSE_ACTIVE] = plan(standing, SOUNDING, HC_COUNT(SOUNDING), turns);
        poses[HC_POSE_OFF] = DRAWN_OR(sheets[HC_STRIP_HURT], SWITCHED_OFF, false);
        poses[HC_POSE_DIE] = DRAWN_OR(sheets[HC_STRIP_DIE], BROKEN, false);
    }
    int count = 0;
    for (pose_plan *pose = poses; pose < poses + HC_POSE_COUNT; pose++) {
        const pose_plan *same = poses;
        while (same->sheet != pose->sheet || same->warps != pose->warps || same->frames != pose->frames ||
               same->views != pose->views)
            same++;
        pose->first = same == pose ? count : same->first;
        if (same == pose) count += pose->frames * pose->views;
    }
    return count;
}

static hc_warped warped_at(const pose_plan *pose, int number, hc_glow glow) {
    int frame = number / pose->views, view = number % pose->views;
    hc_warp warp = pose->warps[frame * pose->warp_count / pose->frames];
    bool turns = pose->views == HC_COUNT(TURNS);
    if (turns) warp.turn = TURNS[view];
    bool animated = pose->warps == AS_DRAWN || pose->warps == WALKING;
    return hc_warped_frame(pose->sheet,
                           animated ? frame * pose->sheet->frames / pose->frames % pose->sheet->frames : 0,
                           turns ? 0 : view, warp, glow);
}

/* In its frame's texels. */
static float extent_of(const hc_warped *warped) { return hc_maxf(2 * warped->half_width, warped->top); }

static int side_of(const hc_warped *warped) { return hc_mipmap_side_for(hc_ceil(extent_of(warped))); }

/* A device is mounted as high as the built-in one, unless its line says otherwise. */
static float lift_of(const hc_look_spec *spec) {
    bool is_usual = spec->use == HC_USE_DEVICE && !spec->hangs && spec->lift == 0 && spec->scale == 0;
    return is_usual ? hc_look_lift(spec->stand_in) : spec->lift;
}

static void size_up(hc_figure *figure, const hc_look_spec *spec) {
    const hc_sheet *sheet = figure->poses[HC_POSE_STAND].sheet;
    hc_area box = sheet->bounds;
    float height = (float)sheet->height, top = height - (float)box.top;
    float longest = (float)hc_maxi(box.right - box.left, box.bottom - box.top) + 1;
    const float usual[] = {[HC_USE_ENEMY] = spec->height / top,   [HC_USE_PERSON] = PERSON_SIZE / top,
                           [HC_USE_ITEM] = ITEM_SIZE / longest,   [HC_USE_PROP] = 1 / height,
                           [HC_USE_DEVICE] = ITEM_SIZE / longest, [HC_USE_BOLT] = BOLT_SIZE / longest,
                           [HC_USE_SPARK] = SPARK_SIZE / longest};
    float texel = spec->scale > 0 ? spec->scale / height : usual[spec->use];
    figure->frame_size = texel * height;
    figure->z = spec->hangs ? 1 - top * texel - spec->lift : lift_of(spec);
    figure->top = figure->z + top * texel;
    if (spec->use == HC_USE_BOLT || spec->use == HC_USE_SPARK)
        figure->z = -texel * (height - (float)(box.top + box.bottom + 1) / 2);
}

/* Gives each picture its frame and its room, and returns how many texels that takes. `figure` may be NULL. */
static size_t lay_out(const pose_plan *poses, hc_glow glow, hc_figure *figure, hc_color *texels) {
    size_t total = 0;
    int next = 0;
    for (const pose_plan *pose = poses; pose < poses + HC_POSE_COUNT; pose++) {
        for (int i = 0; pose->first + i == next && i < pose->frames * pose->views; i++, next++) {
            hc_warped warped = warped_at(pose, i, glow);
            if (figure)
                figure->pictures[next].warped = warped, figure->pictures[next].texels = texels + total;
            total += (size_t)HC_MIPMAP_TEXELS(side_of(&warped));
        }
    }
    return total;
}

hc_figure *hc_media_figure(hc_media *media, const hc_sheet *const *sheets, const hc_look_spec *spec,
                           hc_error *error) {
    char recipe[256];
    int used = snprintf(recipe, sizeof recipe, "figure %d %d %d %d %d %d %d", (int)spec->use, spec->glow,
                        spec->facings, spec->hangs, hc_round(1e4f * spec->height),
                        hc_round(1e4f * spec->scale), hc_round(1e4f * lift_of(spec)));
    for (int i = 0; i < HC_STRIP_ICON; i++)
        used += snprintf(recipe + used, sizeof recipe - (size_t)used, " %p", (const void *)sheets[i]);
    hc_figure *figure = hc_media_find(media, recipe, "");
    if (figure) return figure;
    pose_plan poses[HC_POSE_COUNT];
    int count = plan_poses(poses, sheets, spec);
    HC_ASSERT(count <= HC_MAX_FIGURE_PICTURES);
    size_t texels = lay_out(poses, (hc_glow)spec->glow, NULL, NULL);
    figure = hc_media_reserve(
        media, recipe, "",
        sizeof *figure + (size_t)count * sizeof(figure_picture) + texels * sizeof(hc_color), error);
    if (!figure) return NULL;
    memset(figure, 0, sizeof *figure + (size_t)count * sizeof(figure_picture));
    for (int pose = 0; pose < HC_POSE_COUNT; pose++) figure->poses[pose] = poses[pose];
    lay_out(poses, (hc_glow)spec->glow, figure, (hc_color *)&figure->pictures[count]);
    size_up(figure, spec);
    return figure;
}

hc_figure_motion hc_figure_motion_of(const hc_figure *figure) {
    hc_figure_motion motion = {.z = figure->z, .top = figure->top};
    for (int pose = 0; pose < HC_POSE_COUNT; pose++)
        motion.frames[pose] = (uint8_t)figure->poses[pose].frames;
    return motion;
}

int hc_figure_find(const hc_figure *figure, hc_pose pose, int frame, int view) {
    const pose_plan *plan = &figure->poses[pose];
    unsigned side = (unsigned)view % HC_PICTURE_VIEWS;
    int shown = plan->views == HC_COUNT(TURNS) ? TURN_OF_VIEW[side] : (int)side % plan->views;
    return plan->first + (int)((unsigned)frame % (unsigned)plan->frames) * plan->views + shown;
}

/* A small one is enlarged by a power of two, so that its mip levels stay sharp. */
static void make(const hc_figure *figure, figure_picture *made) {
    const hc_warped *warped = &made->warped;
    int side = side_of(warped);
    float extent = extent_of(warped), zoom = hc_minf((float)side / extent, 1);
    while (2 * zoom * extent <= (float)side) zoom *= 2;
    memset(made->texels, 0, (size_t)HC_MIPMAP_TEXELS(side) * sizeof *made->texels);
    hc_warped_draw(warped, zoom, hc_raster_of_columns(made->texels, side, side));
    float size = (float)side / zoom * figure->frame_size / (float)warped->frame.height;
    hc_picture_init(&made->picture, hc_mipmap_make(made->texels, side), hc_minf(size, HC_LARGEST_CANVAS));
}

/* Another thread that wants it spins, for as long as one picture takes. */
const hc_picture *hc_figure_picture(hc_figure *figure, int number) {
    figure_picture *wanted = &figure->pictures[number];
    while (atomic_load_explicit(&wanted->state, memory_order_acquire) != READY) {
        int expected = UNMADE;
        if (!atomic_compare_exchange_weak(&wanted->state, &expected, BEING_MADE)) continue;
        make(figure, wanted);
        atomic_store(&wanted->state, READY);
    }
    return &wanted->picture;
}
