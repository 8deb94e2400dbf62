/* The tap's panel: one guard's state, map, rays, path and last sighting, and where the player stands. Nothing
 * else of the truth is in it. */
#include "game/hud/belief_map.h"
#include "game/hud/belief_view.h"
#include "game/hud/gadgets/gadget_view.h"

enum {
    WIDTH = 116,
    MAP_HEIGHT = 72,
    LEAST_MAP_HEIGHT = 32,
    HEADER_HEIGHT = 22,
    TOP = 20,
    CLEAR_OF_THUMB = 82
};
static const float ZOOM = 5; /* units to a cell */

_Static_assert(WIDTH / 5 < HC_TAP_VIEW_CELLS - 2, "a guest is sent all that the panel shows");

void hc_tap_view_draw(const hc_canvas *canvas, const hc_gadget_view *view) {
    const hc_hud_desc *hud = view->hud;
    const hc_scene *scene = hud->scene;
    int guard = scene->hud.tapped - 1;
    hc_guard_report report;
    if (!hc_guard_inspect(view->world, guard, &report) || hud->map == HC_MAP_FULL) return;
    bool has_thumb_at_side = hud->scheme.device == HC_DEVICE_TOUCH && canvas->width > canvas->height;
    int edge = has_thumb_at_side ? CLEAR_OF_THUMB : HC_MARGIN;
    hc_rect area = {0};
    for (int height = has_thumb_at_side ? LEAST_MAP_HEIGHT + 10 : MAP_HEIGHT;
         !area.height && height >= LEAST_MAP_HEIGHT; height -= 10)
        area = hc_space_fit(hud->space, canvas, (hc_rect){edge, TOP, WIDTH, HEADER_HEIGHT + height});
    if (!area.height) area = (hc_rect){edge, TOP, WIDTH, HEADER_HEIGHT + LEAST_MAP_HEIGHT};

    hc_color color = hc_guard_report_color(&report);
    hc_phrase left = hc_say(canvas->wording, "%d s", hc_ceil(scene->hud.tap_left));
    hc_draw_panel(canvas, area, 0.85f);
    hc_canvas_text(canvas, area.x + 3, area.y + 3,
                   (hc_pen){.color = HC_INK, .limit = WIDTH - 10 - hc_text_width(left.text)},
                   hc_say(canvas->wording, "The %s's mind", hc_word(canvas->wording, report.kind)).text);
    hc_canvas_text(canvas, area.x + WIDTH - 3, area.y + 3,
                   (hc_pen){.color = scene->hud.tap_left < 3 ? HC_ALARM : HC_MUTED, .align = HC_ALIGN_RIGHT},
                   left.text);
    hc_guard_state_draw(canvas, area.x + 3, area.y + 13, &report);
    hc_draw_bar(canvas, (hc_rect){area.x + WIDTH - 31, area.y + 14, 28, 5}, report.awareness,
                report.awareness < 1 ? HC_AMBER : HC_ALARM);

    hc_rect inside = {area.x + 1, area.y + HEADER_HEIGHT + 1, WIDTH - 2, area.height - HEADER_HEIGHT - 2};
    hc_top_view map = {inside, report.position, .zoom = ZOOM};
    hc_belief_map_draw(canvas, &map, view->world, guard, &report);
    hc_belief_map_annotate(canvas, &map, &report, scene->camera.position);
    hc_top_view_draw_body(canvas, &map, scene->camera.position, scene->camera.angle, HC_WHITE);
    hc_canvas_outline(canvas, area, hc_faded(color, 0.5f));
}
