/* Makes the pictures of a weapon in hand, and icons. */
#include "engine/media/images.h"

#include <stdio.h>

#include "engine/assets/art.h"
#include "engine/media/media.h"
#include "engine/media/warp.h"

static const float USUAL_HAND_SCALE = 0.6f, WIDEST_HAND = 1.2f; /* shares of the view's height */

typedef struct hand_move {
    hc_warp warp;
    hc_vec2 shift; /* shares of its height, to the right and down */
} hand_move;

static const hand_move KICK[] = {{{.widen = 0.12f, .raise = 0.12f}, {0, 0.07f}},
                                 {{.widen = 0.18f, .raise = 0.18f, .tilt = 3}, {0.02f, 0.2f}},
                                 {{.widen = 0.07f, .raise = 0.07f, .tilt = 1}, {0.01f, 0.1f}}};
static const hand_move SWING[] = {{{.tilt = -16}, {-0.1f, 0.06f}},
                                  {{.tilt = -40}, {-0.36f, 0.12f}},
                                  {{.tilt = -58}, {-0.52f, 0.18f}},
                                  {{.tilt = -18}, {-0.12f, 0.22f}}};

typedef struct stored_hand {
    hc_hand_images hand;
    hc_color pixels[];
} stored_hand;

/* Returns how many pixels it takes. It is drawn unless `pixels` is NULL. */
static size_t make_hand_image(const hc_sheet *sheet, int frame, hand_move move, const hc_look_spec *spec,
                              float height, hc_color *pixels, hc_image *image) {
    hc_warped warped = hc_warped_frame(sheet, frame, 0, move.warp, (hc_glow)spec->glow);
    *image = (hc_image){
        .width = 2 * hc_ceil(warped.half_width),
        .height = hc_ceil(warped.top),
        .pixels = pixels,
        .zoom = height / (float)sheet->height,
        .shift = {spec->shift * HC_HAND_VIEW + move.shift.x * height, (move.shift.y - spec->lift) * height}};
    if (pixels) hc_warped_draw(&warped, 1, hc_raster_of_rows(pixels, image->width, image->height));
    return (size_t)image->width * (size_t)image->height;
}

static size_t make_hand(const hc_sheet *rest, const hc_sheet *fire, const hc_look_spec *spec,
                        hc_hand_images *hand, hc_color *pixels) {
    bool swings = spec->use == HC_USE_BLADE;
    float usual = hc_minf(USUAL_HAND_SCALE, WIDEST_HAND * (float)rest->height / (float)rest->width);
    float height = HC_HAND_VIEW * (spec->scale > 0 ? spec->scale : usual);
    hand->resting = rest->frames;
    hand->firing = fire ? fire->frames : swings ? HC_COUNT(SWING) : HC_COUNT(KICK);
    /* A clear margin under the drawing would leave the weapon floating. */
    float margin = (float)(rest->height - 1 - rest->bounds.bottom) / (float)rest->height;
    size_t total = 0;
    for (int i = 0; i < hand->resting + hand->firing; i++) {
        int step = i - hand->resting;
        bool moves = step >= 0 && !fire;
        total += make_hand_image(step < 0 || moves ? rest : fire,
                                 moves      ? 0
                                 : step < 0 ? i
                                            : step,
                                 moves ? (swings ? SWING : KICK)[step] : (hand_move){0}, spec, height,
                                 pixels ? pixels + total : NULL, &hand->images[i]);
        hand->images[i].shift.y += margin * height;
    }
    return total;
}

const hc_hand_images *hc_media_hand(hc_media *media, const hc_sheet *rest, const hc_sheet *fire,
                                    const hc_look_spec *spec, hc_error *error) {
    char recipe[128];
    snprintf(recipe, sizeof recipe, "hand %p %p %d %d %d %d %d", (const void *)rest, (const void *)fire,
             (int)spec->use, spec->glow, hc_round(1e4f * spec->scale), hc_round(1e4f * spec->shift),
             hc_round(1e4f * spec->lift));
    stored_hand *made = hc_media_find(media, recipe, "");
    if (made) return &made->hand;
    size_t pixels = make_hand(rest, fire, spec, &(hc_hand_images){0}, NULL);
    made = hc_media_add(media, recipe, "", sizeof *made + pixels * sizeof(hc_color), error);
    if (!made) return NULL;
    make_hand(rest, fire, spec, &made->hand, made->pixels);
    return &made->hand;
}

typedef struct stored_icon {
    hc_image image;
    hc_color pixels[];
} stored_icon;

/* One that would fit at twice the size keeps every texel, for the finer frames. */
const hc_image *hc_media_icon(hc_media *media, const hc_sheet *sheet, hc_error *error) {
    char recipe[48];
    snprintf(recipe, sizeof recipe, "icon %p", (const void *)sheet);
    stored_icon *made = hc_media_find(media, recipe, "");
    if (made) return &made->image;
    hc_raster frame = hc_sheet_frame(sheet, 0, 0);
    hc_area box = hc_raster_bounds(frame);
    frame = hc_raster_part(frame, box.left, box.top, box.right + 1 - box.left, box.bottom + 1 - box.top);
    int width = frame.width, height = frame.height;
    if (width > 2 * HC_ICON_WIDTH || height > 2 * HC_ICON_HEIGHT)
        hc_fit_size(&width, &height, HC_ICON_WIDTH, HC_ICON_HEIGHT);
    size_t count = (size_t)width * (size_t)height;
    made = hc_media_add(media, recipe, "", sizeof *made + count * sizeof(hc_color), error);
    if (!made) return NULL;
    made->image = (hc_image){.width = width, .height = height, .pixels = made->pixels};
    hc_resample(frame, hc_raster_of_rows(made->pixels, width, height), HC_TO_PIXELS);
    /* A glowing texel counts as half opaque here, so the bar is set below that. */
    for (hc_color *pixel = made->pixels; pixel < made->pixels + count; pixel++)
        *pixel = *pixel >> 24 >= HC_TEXEL_GLOW / 2 ? HC_TEXEL(*pixel, HC_TEXEL_LIT) : 0;
    return &made->image;
}
