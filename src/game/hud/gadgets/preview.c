/* Draws false walls, ghostly figures and the guard that a gadget would reach into the first-person view. */
#include "game/hud/belief_map.h"
#include "game/hud/gadgets/gadget_view.h"
#include "game/hud/titles.h"

enum { STRIPS_A_CELL = 8, COURSES = 5, PROMPT_DROP = 48 };
static const float NEAREST = 0.2f;    /* cells */
static const float LEAST_FIGURE = 22; /* units high, so that a far one can still be made out */
static const float FIGURE_HEIGHT = 0.6f, GUARD_HEIGHT = 0.8f;

/* Where the floor at a point lands on the canvas, and the units to a cell there: 0 if it is behind. */
typedef struct projection {
    hc_vec2 foot;
    float scale;
} projection;

static projection project(const hc_canvas *canvas, const hc_hud_desc *hud, hc_vec2 point) {
    const hc_camera *eye = &hud->scene->camera;
    hc_vec2 offset = hc_sub(point, eye->position), ahead = hc_direction(eye->angle);
    float depth = hc_dot(offset, ahead);
    if (depth < NEAREST) return (projection){0};
    float focal = hc_lens_focal(&hud->lens, canvas->clip.width, canvas->clip.height) / (float)canvas->scale;
    hc_vec2 middle = hc_scale(hc_rect_center(canvas->clip), 1 / (float)canvas->scale);
    hc_vec2 slope = {hc_dot(offset, hc_right_of(ahead)) / depth, eye->pitch + eye->z / depth};
    return (projection){hc_along(middle, slope, focal), focal / depth};
}

static hc_vec2 above(projection at, float height) {
    return (hc_vec2){at.foot.x, at.foot.y - height * at.scale};
}

static bool is_in_sight(const hc_hud_desc *hud, hc_vec2 point) {
    return hc_grid_sees(hud->grid, hud->scene->camera.position, hud->scene->camera.z, point, 0.5f);
}

/* Bricks, in strips, so that what is round a corner can be left out. */
static void draw_wall(const hc_canvas *canvas, const hc_hud_desc *hud, const hc_lie_site *wall,
                      hc_color color) {
    hc_vec2 way = {wall->wall_along_y ? 0.0f : 1.0f, wall->wall_along_y ? 1.0f : 0.0f},
            out = hc_right_of(way);
    /* Just before a door, which would hide it. */
    float side = hc_dot(hc_sub(hud->scene->camera.position, wall->place), out);
    hc_vec2 start =
        hc_along(hc_along(wall->place, out, copysignf(0.1f, side)), way, (float)-wall->wall_length / 2);
    for (int strip = 0; strip < STRIPS_A_CELL * wall->wall_length; strip++) {
        projection a = project(canvas, hud, hc_along(start, way, (float)strip / STRIPS_A_CELL)),
                   b = project(canvas, hud, hc_along(start, way, (float)(strip + 1) / STRIPS_A_CELL));
        if (a.scale == 0 || b.scale == 0 ||
            !is_in_sight(hud, hc_along(start, way, ((float)strip + 0.5f) / STRIPS_A_CELL)))
            continue;
        hc_canvas_polygon(canvas, (hc_vec2[]){a.foot, b.foot, above(b, 1), above(a, 1)}, 4,
                          hc_faded(color, 0.45f));
        for (int course = 0; course <= COURSES; course++) {
            float low = (float)course / COURSES;
            hc_canvas_line(canvas, above(a, low), above(b, low), 0.6f, color);
            if (course < COURSES && strip % 4 == course % 2 * 2)
                hc_canvas_line(canvas, above(a, low), above(a, low + 1.0f / COURSES), 0.6f, color);
        }
    }
}

/* It shows through walls, with its distance. */
static void draw_figure(const hc_canvas *canvas, const hc_hud_desc *hud, hc_vec2 place, hc_color color) {
    /* Half of its outline, in shares of its height. */
    static const hc_vec2 HALF[] = {{0.05f, 0.8f},  {0.17f, 0.76f}, {0.21f, 0.42f}, {0.15f, 0.42f},
                                   {0.12f, 0.62f}, {0.12f, 0},     {0.04f, 0},     {0, 0.4f}};
    enum { COUNT = HC_COUNT(HALF) };
    projection at = project(canvas, hud, place);
    float height = hc_maxf(FIGURE_HEIGHT * at.scale, LEAST_FIGURE);
    hc_vec2 outline[2 * COUNT];
    for (int i = 0; i < COUNT; i++) {
        outline[i] = hc_along(at.foot, (hc_vec2){HALF[i].x, -HALF[i].y}, height);
        outline[2 * COUNT - 1 - i] = hc_along(at.foot, (hc_vec2){-HALF[i].x, -HALF[i].y}, height);
    }
    hc_canvas_polygon(canvas, outline, 2 * COUNT, hc_faded(color, 0.7f));
    hc_canvas_disc(canvas, (hc_vec2){at.foot.x, at.foot.y - 0.91f * height}, 0.09f * height,
                   hc_faded(color, 0.7f));
    int metres = hc_round(HC_METRES_A_CELL * hc_distance(place, hud->scene->camera.position));
    hc_phrase label =
        hc_say(canvas->wording, is_in_sight(hud, place) ? "%d m" : "%d m, out of sight", metres);
    int width = hc_text_width(label.text) + 6;
    hc_rect area = {hc_round(at.foot.x) - width / 2, hc_round(at.foot.y) + 2, width, HC_LINE_HEIGHT};
    hc_draw_panel(canvas, area, 0.75f);
    hc_canvas_text(canvas, area.x + 3, area.y + 2, (hc_pen){.color = color}, label.text);
}

static void draw_brackets(const hc_canvas *canvas, const hc_hud_desc *hud, hc_vec2 place, hc_color color) {
    projection at = project(canvas, hud, place);
    hc_vec2 middle = above(at, GUARD_HEIGHT / 2);
    float half = hc_maxf(at.scale * GUARD_HEIGHT / 2, 6);
    for (int corner = 0; corner < 4 && at.scale > 0; corner++) {
        hc_vec2 arm = {corner & 1 ? half : -half, corner & 2 ? half : -half};
        hc_vec2 tip = {middle.x + 0.75f * arm.x, middle.y + arm.y};
        hc_canvas_line(canvas, tip, (hc_vec2){tip.x - arm.x / 3, tip.y}, 1, color);
        hc_canvas_line(canvas, tip, (hc_vec2){tip.x, tip.y - arm.y / 3}, 1, color);
    }
}

static hc_gadget_aim aim_of(const hc_gadget_view *view) {
    return view->is_held_up ? hc_world_gadget_aim(view->world, view->player, view->hud->scheme.gadget)
                            : (hc_gadget_aim){.guard = HC_NOBODY};
}

static hc_color color_of(const hc_gadget_view *view, const hc_gadget_aim *aim) {
    return aim->refusal ? HC_MUTED : view->hud->scheme.gadget > HC_GADGET_DECOY ? HC_ORCHID : HC_CYAN;
}

void hc_gadget_preview_draw(const hc_canvas *canvas, const hc_gadget_view *view) {
    const hc_hud_desc *hud = view->hud;
    hc_gadget_aim aim = aim_of(view);
    hc_color color = color_of(view, &aim);
    hc_lie_report lie;
    hc_guard_report guard;
    for (int slot = 0; hc_lie_inspect(view->world, slot, &lie); slot++)
        if (lie.is_active) draw_wall(canvas, hud, &lie.site, hc_faded(HC_ORCHID, 0.4f));
    if (aim.has_site && aim.site.wall_length) draw_wall(canvas, hud, &aim.site, hc_faded(color, 0.9f));
    else if (aim.has_site) draw_figure(canvas, hud, aim.site.place, color);
    /* Without a tap, nothing gives away where a hidden guard is. */
    if (hc_guard_inspect(view->world, hud->scene->hud.tapped - 1, &guard))
        draw_brackets(canvas, hud, guard.position, hc_guard_report_color(&guard));
    if (hc_guard_inspect(view->world, aim.guard, &guard) &&
        (is_in_sight(hud, guard.position) || aim.guard == hud->scene->hud.tapped - 1))
        draw_brackets(canvas, hud, guard.position, color);
}

void hc_gadget_prompt_draw(const hc_canvas *canvas, const hc_gadget_view *view) {
    const hc_hud_desc *hud = view->hud;
    hc_gadget_aim aim = aim_of(view);
    hc_lie_report lie;
    if (hud->map_drawn && hud->map_drawn->area.width) {
        for (int slot = 0; hc_lie_inspect(view->world, slot, &lie); slot++)
            if (lie.is_active && lie.trick != HC_TRICK_DECOY)
                hc_lie_site_draw(canvas, hud->map_drawn, &lie.site, HC_ORCHID);
        if (aim.has_site) hc_lie_site_draw(canvas, hud->map_drawn, &aim.site, color_of(view, &aim));
    }
    if (!view->is_held_up || hud->map == HC_MAP_FULL) return;
    hc_gadget gadget = hud->scheme.gadget;
    hc_phrase lead = aim.refusal
                         ? hc_phrase_of("%s:", hc_gadget_title(canvas->wording, hud->kinds, gadget).text)
                         : hc_action_describe(&hud->scheme, HC_ACTION_THROW, 1);
    hc_space_draw_note(hud->space, canvas, canvas->height / 2 + PROMPT_DROP, aim.refusal ? HC_MUTED : HC_INK,
                       hc_phrase_of(HC_EMPHASIS "%s" HC_EMPHASIS " %s", lead.text,
                                    hc_gadget_promise(canvas->wording, view->world, gadget, &aim).text)
                           .text);
}
