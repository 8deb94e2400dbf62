/* Projects a place, and keeps it within the edges. */
#include "game/hud/view_place.h"

/* Units from the canvas's edges, which keep an icon clear of the objective and the gauges. */
static const hc_vec2 EDGE = {14, 44};
static const float NEAREST = 0.05f; /* cells */

/* How much an offset from a box's middle must shrink to be inside it; 1 if it is. */
static float share_within(hc_vec2 offset, hc_vec2 half) {
    return 1 /
           hc_maxf(hc_maxf(fabsf(offset.x) / hc_maxf(half.x, 1), fabsf(offset.y) / hc_maxf(half.y, 1)), 1);
}

hc_vec2 hc_place_on_map(const hc_top_view *map, hc_vec2 position) {
    hc_vec2 middle = hc_rect_center(map->area), offset = hc_sub(hc_top_view_place(map, position), middle);
    hc_vec2 half = {(float)map->area.width / 2 - 3, (float)map->area.height / 2 - 3};
    return hc_along(middle, offset, share_within(offset, half));
}

hc_view_place hc_place_in_view(const hc_canvas *canvas, const hc_hud_desc *hud, hc_vec2 position, float z,
                               float raised) {
    const hc_camera *eye = &hud->scene->camera;
    hc_vec2 offset = hc_sub(position, eye->position), ahead = hc_direction(eye->angle);
    hc_vec2 middle = {(float)canvas->width / 2, (float)canvas->height / 2};
    float depth = hc_dot(offset, ahead), across = hc_dot(offset, hc_right_of(ahead));
    float focal = hc_lens_focal(&hud->lens, canvas->clip.width, canvas->clip.height) / (float)canvas->scale;
    /* What is behind goes to the side that is the shorter turn. */
    hc_vec2 shift = depth < NEAREST
                        ? (hc_vec2){copysignf(2 * middle.x, across), 0}
                        : hc_scale((hc_vec2){across / depth, eye->pitch + (eye->z - z) / depth}, focal);
    if (depth >= NEAREST) shift.y -= raised;
    float share = share_within(shift, hc_sub(middle, EDGE));
    return (hc_view_place){hc_along(middle, shift, share), hc_unit(shift), share < 1};
}
