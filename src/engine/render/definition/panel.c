/* Which columns a panel can touch. */
#include "engine/render/definition/panel.h"

#include "engine/render/definition/billboard.h"

/* To the right of the camera, and ahead of it. */
static hc_vec2 from_camera(const hc_view *view, hc_panel panel, float plane, float along) {
    hc_vec2 point = {panel.side == HC_SIDE_X ? plane : along, panel.side == HC_SIDE_X ? along : plane};
    hc_vec2 offset = hc_sub(point, view->position);
    return HC_LITERAL(hc_vec2){hc_dot(offset, hc_right_of(view->ahead)), hc_dot(offset, view->ahead)};
}

static float screen_x(const hc_view *view, hc_vec2 seen) {
    return (float)view->width / 2 + seen.x * view->focal / seen.y;
}

bool hc_place_panel(const hc_view *view, hc_panel panel, hc_placed_panel *placed) {
    const float rounding = 1 / 64.0f; /* cells: well over the error in a ray's distance */
    hc_panel_line line = hc_panel_line_of(&view->grid, panel);
    hc_vec2 a = from_camera(view, panel, line.plane, line.from),
            b = from_camera(view, panel, line.plane, line.to);
    hc_vec2 nearer = a.y < b.y ? a : b, farther = a.y < b.y ? b : a;
    if (!(line.from < line.to) || farther.y <= HC_NEAREST_WALL) return false;
    if (nearer.y < HC_NEAREST_WALL) {
        float share = (HC_NEAREST_WALL - nearer.y) / (farther.y - nearer.y);
        nearer = HC_LITERAL(hc_vec2){hc_lerp(nearer.x, farther.x, share), HC_NEAREST_WALL};
    }
    float one = screen_x(view, nearer), other = screen_x(view, farther);
    placed->panel = panel;
    placed->first = (int16_t)hc_column_right_of(view, hc_minf(one, other) - 1);
    placed->end = (int16_t)hc_column_right_of(view, hc_maxf(one, other) + 1);
    placed->nearest = nearer.y * (1 - rounding) - rounding;
    return placed->first < placed->end;
}
