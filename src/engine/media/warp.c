/* Inverse mapping with nearest sampling, which keeps pixel art sharp. */
#include "engine/media/warp.h"

#include <stdlib.h>

#include "base/color.h"

static const float BRIGHT = 0.62f;    /* from which glow=bright glows */
static const float BACK_SHADE = 0.7f; /* so that it is plain from afar which way it faces */
static const float SMEARED = 0.5f;
enum { SHADES = 32, LIKE_BACK = 60 };

/* One row of a frame, as a slice of a cylinder. */
typedef struct frame_row {
    int left, end;
    hc_color back; /* the usual colour near it, which covers what is unseen in the frame */
} frame_row;

hc_warped hc_warped_frame(const hc_sheet *sheet, int frame, int facing, hc_warp warp, hc_glow glow) {
    hc_area box = sheet->bounds;
    hc_vec2 half = {(float)(box.right + 1 - box.left) / 2, (float)(box.bottom + 1 - box.top) / 2};
    int middle = sheet->width / 2;
    float under = (float)(sheet->height - 1 - box.bottom);
    hc_vec2 turned = hc_direction(warp.turn), tilt = hc_direction(warp.tilt);
    float across = (1 + warp.widen) * (1 - 0.25f * turned.y * turned.y), up = 1 + warp.raise,
          flat = 1 - warp.flatten;
    hc_vec2 x_row = {tilt.x * across, tilt.y * up}, y_row = {-tilt.y * across * flat, tilt.x * up * flat};
    hc_vec2 reach = {fabsf(x_row.x) * half.x + fabsf(x_row.y) * half.y,
                     fabsf(y_row.x) * half.x + fabsf(y_row.y) * half.y};
    float determinant = x_row.x * y_row.y - x_row.y * y_row.x;
    hc_warped made = {
        .frame = hc_sheet_frame(sheet, frame, facing),
        .warp = warp,
        .glow = glow,
        .from = {(float)(box.left - middle) + half.x, under + half.y},
        .x_row = hc_scale((hc_vec2){y_row.y, -x_row.y}, 1 / determinant),
        .y_row = hc_scale((hc_vec2){-y_row.x, x_row.x}, 1 / determinant),
    };
    made.to = (hc_vec2){made.from.x, under * (1 - warp.fall) + reach.y + 2 * half.y * warp.hop};
    made.half_width = fabsf(made.to.x) + reach.x;
    made.top = made.to.y + reach.y;
    return made;
}

/* The mean of the middle shades within a band of rows, so that eyes, outlines and highlights count for
 * nothing. */
static hc_color usual_color(hc_raster frame, int row) {
    int counts[SHADES] = {0}, total = 0, glowing = 0;
    float sums[SHADES][3] = {0}, mean[3] = {0}, taken = 0;
    int reach = frame.height / 6, step = 1 + frame.width / 48;
    for (int y = hc_maxi(row - reach, 0); y <= hc_mini(row + reach, frame.height - 1); y += step) {
        for (int x = 0; x < frame.width; x += step) {
            hc_color texel = *hc_raster_at(frame, x, y);
            if (!texel) continue;
            int shade = (int)(hc_brightness(texel) * (SHADES - 1)), weight = 1 + reach - abs(y - row);
            counts[shade] += weight;
            total += weight;
            glowing += hc_alpha(texel) == HC_TEXEL_GLOW ? weight : 0;
            for (int i = 0; i < 3; i++) sums[shade][i] += (float)(weight * (int)(texel >> 8 * i & 0xFF));
        }
    }
    if (!total) return 0;
    for (int shade = 0, darker = 0; shade < SHADES; darker += counts[shade++]) {
        float part = hc_minf((float)(darker + counts[shade]), 0.7f * (float)total) -
                     hc_maxf((float)darker, 0.35f * (float)total);
        if (part <= 0) continue;
        for (int i = 0; i < 3; i++) mean[i] += sums[shade][i] * part / (float)counts[shade];
        taken += part;
    }
    return HC_TEXEL(
        hc_color_of(hc_round(mean[0] / taken), hc_round(mean[1] / taken), hc_round(mean[2] / taken)),
        2 * glowing > total ? HC_TEXEL_GLOW : HC_TEXEL_LIT);
}

static frame_row row_of(hc_raster frame, int y) {
    frame_row row = {0, frame.width, usual_color(frame, y)};
    while (row.left < row.end && !*hc_raster_at(frame, row.left, y)) row.left++;
    while (row.left < row.end && !*hc_raster_at(frame, row.end - 1, y)) row.end--;
    return row;
}

static bool is_like(hc_color a, hc_color b) {
    return abs(hc_red(a) - hc_red(b)) + abs(hc_green(a) - hc_green(b)) + abs(hc_blue(a) - hc_blue(b)) <
           LIKE_BACK;
}

/* The outline stays as it was drawn, and what is inside it slides round. */
static hc_color turned_texel(hc_raster frame, const frame_row *row, hc_vec2 turn, int x, int y) {
    hc_color own = *hc_raster_at(frame, x, y);
    if (!own) return 0;
    float radius = (float)(row->end - row->left) / 2, center = (float)row->left + radius;
    float side = ((float)x + 0.5f - center) / radius, near = sqrtf(hc_maxf(1 - side * side, 0));
    /* 1 in the middle of its front, and 0 at the edge of what is drawn, which would smear. */
    float frontness = near * turn.x - side * turn.y;
    int from =
        hc_clampi(hc_floor(center + radius * (side * turn.x + near * turn.y)), row->left, row->end - 1);
    bool on_edge = x == 0 || y == 0 || x == frame.width - 1 || y == frame.height - 1 ||
                   !*hc_raster_at(frame, x - 1, y) || !*hc_raster_at(frame, x + 1, y) ||
                   !*hc_raster_at(frame, x, y - 1) || !*hc_raster_at(frame, x, y + 1);
    hc_color slid = *hc_raster_at(frame, from, y);
    if (frontness > SMEARED) return on_edge || !slid ? own : slid;
    hc_color back = on_edge || !row->back || is_like(own, row->back) ? own : row->back;
    return HC_TEXEL(
        hc_color_scale(back, hc_lerp(BACK_SHADE, 1, hc_clampf(frontness + 1 - SMEARED, 0, 1) * (turn.x > 0))),
        hc_alpha(back));
}

static hc_color finished(const hc_warped *warped, hc_color texel) {
    bool glows =
        warped->glow == HC_GLOW_YES || (warped->glow == HC_GLOW_BRIGHT && hc_brightness(texel) >= BRIGHT);
    hc_color tint = warped->warp.tint;
    return HC_TEXEL(hc_color_mix(texel, tint, hc_alpha(tint)), glows ? HC_TEXEL_GLOW : hc_alpha(texel));
}

void hc_warped_draw(const hc_warped *warped, float zoom, hc_raster canvas) {
    hc_raster frame = warped->frame;
    hc_vec2 turn = hc_direction(warped->warp.turn);
    bool turns = warped->warp.turn != 0;
    int middle = frame.width / 2, canvas_middle = canvas.width / 2;
    frame_row rows[HC_LARGEST_SIDE];
    for (int y = 0; turns && y < frame.height; y++) rows[y] = row_of(frame, y);
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        int column = i / canvas.height, row = i % canvas.height;
        hc_vec2 place = {((float)(column - canvas_middle) + 0.5f) / zoom,
                         ((float)(canvas.height - row) - 0.5f) / zoom};
        hc_vec2 offset = hc_sub(place, warped->to);
        /* From behind, its right hand is on the right. */
        float across = hc_dot(warped->x_row, offset) * (turn.x < 0 ? -1.0f : 1.0f);
        int x = middle + hc_floor(warped->from.x + across);
        int y = frame.height - 1 - hc_floor(warped->from.y + hc_dot(warped->y_row, offset));
        if (x < 0 || y < 0 || x >= frame.width || y >= frame.height) continue;
        hc_color texel = turns ? turned_texel(frame, &rows[y], turn, x, y) : *hc_raster_at(frame, x, y);
        if (texel) *hc_raster_at(canvas, column, row) = finished(warped, texel);
    }
}
