/* Takes each floor pixel back to its place in the world, and tints it if a camera sees that place. */
#include "game/hud/alarm/beams.h"

#include <string.h>

#include "engine/render/renderer.h"
#include "engine/render/sight_fan.h"

/* Cells. */
static const float FURTHEST = 20, EDGE = 0.07f, RIPPLE_GAP = 1.5f, SAME_DEPTH = 0.02f, STRIPE = 0.06f;
static const float RADIANS_A_DEGREE = 0.01745f;
enum { RIPPLE_TICKS = 50, UNKNOWN = 255 };

static bool can_show(const hc_hud_desc *desc, const hc_sprite *sprite) {
    const hc_camera *eye = &desc->scene->camera;
    hc_vec2 offset = hc_sub(sprite->position, eye->position);
    float sight = sprite->sight;
    return sprite->sight && hc_length(offset) < FURTHEST + sight &&
           hc_dot(offset, hc_direction(eye->angle)) > -sight;
}

uint8_t *hc_beams_labels(hc_renderer *renderer, const hc_hud_desc *desc) {
    for (int i = 0; i < desc->scene->sprite_count && !desc->hides[HC_AID_CAMERA_BEAMS]; i++)
        if (can_show(desc, &desc->scene->sprites[i])) return renderer->spare_labels;
    return NULL;
}

/* A bright outline round a faint fill, with rings that run outward. Where low cover shields someone who
 * crouches, the fill is cut to stripes. `offset` is from the camera. */
static float opacity_at(const hc_sight_fan *fan, float sight, float phase, hc_vec2 offset) {
    float distance = hc_length(offset), last = HC_SIGHT_RAYS - 1;
    if (distance >= sight) return 0;
    float ray = hc_wrap_degrees(hc_angle_of(offset) - fan->first) / fan->step;
    if (!(ray < last)) return 0;
    int before = (int)ray;
    /* Between two rays, it is better to warn of too much than of too little. */
    if (distance > hc_maxf(fan->reach[before], fan->reach[before + 1])) return 0;
    float aside = hc_minf(ray, last - ray) * fan->step * RADIANS_A_DEGREE * distance;
    if (aside < EDGE || sight - distance < EDGE) return 0.6f;
    if (distance > hc_minf(fan->cover_from[before], fan->cover_from[before + 1]) &&
        distance < hc_minf(fan->cover_to[before], fan->cover_to[before + 1]))
        return (int)(distance / STRIPE) % 3 ? 0 : 0.3f;
    float rings = distance / RIPPLE_GAP + 1 - phase, ripple = rings - (float)(int)rings;
    return 0.17f + 0.15f * ripple * ripple * ripple;
}

static void draw_beam(const hc_canvas *canvas, const hc_hud_desc *desc, const uint8_t *labels,
                      const hc_sprite *sprite) {
    const hc_scene *scene = desc->scene;
    int width = canvas->clip.width, height = canvas->clip.height, step = canvas->scale;
    hc_view view = hc_view_of(desc->art, desc->grid, scene, &desc->lens, width, height);
    hc_sight_fan fan = hc_sight_fan_of(&view.grid, sprite);
    hc_vec2 from = hc_sub(view.position, sprite->position), right = hc_right_of(view.ahead);
    float sight = sprite->sight, phase = desc->pulse ? (float)(scene->tick % RIPPLE_TICKS) / RIPPLE_TICKS : 0;
    /* Near the viewer, many rows show almost the same floor, and share what was worked out for the first. */
    uint8_t shares[HC_MAX_FRAME_WIDTH] = {0};
    float shared_depth = INFINITY;
    for (int y = hc_maxi(hc_floor(view.horizon) + 1, 0); y < height; y++) {
        float depth = view.eye * view.focal / ((float)y + 0.5f - view.horizon);
        if (!view.fisheye && fabsf(depth + hc_dot(from, view.ahead)) >= sight) continue;
        if (shared_depth - depth > SAME_DEPTH) {
            shared_depth = depth;
            memset(shares, UNKNOWN, (size_t)width);
        }
        float clarity = hc_minf(4 * (1 - depth / FURTHEST), 1) * hc_maxf(1 - depth * view.fog_rate / 256, 0);
        hc_color *row = canvas->pixels + (ptrdiff_t)y * canvas->stride;
        const uint8_t *row_labels = labels + (ptrdiff_t)y * width;
        for (int x = 0; x < width && clarity > 0; x += step) {
            int end = hc_mini(x + step, width);
            if (!shares[x] || (row_labels[x] != HC_LABEL_FLOOR && row_labels[end - 1] != HC_LABEL_FLOOR))
                continue;
            if (shares[x] == UNKNOWN) {
                hc_vec2 way = hc_along(view.ahead, right, (float)(x + end - width) / 2 / view.focal);
                hc_vec2 offset = hc_along(from, view.fisheye ? hc_unit(way) : way, depth);
                shares[x] = (uint8_t)(256 * clarity * opacity_at(&fan, sight, phase, offset));
            }
            for (int at = x; at < end; at++)
                if (row_labels[at] == HC_LABEL_FLOOR)
                    row[at] = hc_color_mix(row[at], HC_SIGHT_COLOR, shares[x]) | HC_OPAQUE;
        }
    }
}

void hc_beams_draw(const hc_canvas *canvas, const hc_hud_desc *desc, const uint8_t *labels) {
    for (int i = 0; labels && i < desc->scene->sprite_count; i++)
        if (can_show(desc, &desc->scene->sprites[i]))
            draw_beam(canvas, desc, labels, &desc->scene->sprites[i]);
}
