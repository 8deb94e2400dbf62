/* Draws the alarm's banners, and the pointer to whoever is reporting. */
#include "game/hud/alarm/alarm_view.h"

#include "game/hud/view_place.h"
#include "game/ui/theme.h"

enum { PADDING = 4, ICON_WIDTH = 14, BAR_HEIGHT = 3, BLINK_TICKS = 20, POINTER_RADIUS = 7 };
static const float HEAD_HEIGHT = 0.6f;

typedef struct banner {
    hc_color color;
    bool of_camera;
    const char *title, *detail; /* the detail may be empty */
    float progress;             /* below 0 for no bar */
} banner;

static void draw_icon(const hc_canvas *canvas, hc_vec2 center, bool is_camera, hc_color color) {
    enum { CORNERS = 12 };
    /* clang-format off */
    static const int8_t OUTLINES[2][CORNERS][2] = { /* half units */
        {{-2, -9}, {2, -9}, {6, -5}, {6, 1}, {10, 5}, {2, 5}, {2, 9}, {-2, 9}, {-2, 5}, {-10, 5}, {-6, 1}, {-6, -5}},
        {{-9, -6}, {3, -6}, {3, -2}, {9, -6}, {9, 4}, {3, 0}, {3, 4}, {-1, 4}, {-1, 8}, {-5, 8}, {-5, 4}, {-9, 4}}};
    /* clang-format on */
    hc_vec2 points[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        points[i] = hc_along(center, (hc_vec2){OUTLINES[is_camera][i][0], OUTLINES[is_camera][i][1]}, 0.5f);
    hc_canvas_polygon(canvas, points, CORNERS, color);
}

static hc_color blinking(const hc_hud_desc *desc, hc_color color) {
    return desc->pulse && desc->scene->tick / BLINK_TICKS % 2 ? HC_WHITE : color;
}

static void draw_banner(const hc_canvas *canvas, int top, const hc_hud_desc *desc, banner shown) {
    int room = canvas->width - 2 * (HC_MARGIN + PADDING) - ICON_WIDTH;
    int text_width = hc_mini(hc_maxi(hc_text_width(shown.title), hc_text_width(shown.detail)), room);
    int width = text_width + ICON_WIDTH + 2 * PADDING;
    int text_height = HC_STRIP_HEIGHT + 1 + (*shown.detail ? HC_LINE_HEIGHT - 1 : 0);
    int height = text_height + (shown.progress < 0 ? 0 : BAR_HEIGHT + 2);
    hc_rect area =
        hc_space_fit(desc->space, canvas, (hc_rect){(canvas->width - width) / 2, top, width, height});
    if (!area.height) return;
    int left = area.x + PADDING + ICON_WIDTH;
    hc_draw_panel(canvas, area, 0.85f);
    hc_canvas_outline(canvas, area, hc_faded(shown.color, 0.8f));
    draw_icon(canvas, (hc_vec2){(float)area.x + PADDING + 5, (float)area.y + (float)height / 2},
              shown.of_camera, blinking(desc, shown.color));
    hc_canvas_text(canvas, left, area.y + 3, (hc_pen){shown.color, .limit = room}, shown.title);
    hc_canvas_text(canvas, left, area.y + 2 + HC_LINE_HEIGHT, (hc_pen){HC_INK, .limit = room}, shown.detail);
    if (shown.progress >= 0)
        hc_draw_bar(canvas, (hc_rect){left, area.y + text_height - 1, text_width, BAR_HEIGHT},
                    hc_minf(shown.progress, 1), shown.color);
}

static void draw_alarm(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    const hc_wording *wording = canvas->wording;
    hc_phrase title = hc_phrase_of("%s %s", hc_word(wording, hud->false_alarm ? "FALSE ALARM" : "ALARM"),
                                   hc_clock_phrase(hc_ceil(hud->alarm)).text);
    hc_phrase detail = hud->inbound
                           ? hc_say(wording, "Guards coming: %d", hud->inbound)
                           : hc_phrase_of("%s", hud->lockdown ? hc_word(wording, "Exit locked") : "");
    draw_banner(canvas, HC_MARGIN, desc,
                (banner){hud->false_alarm ? HC_AMBER : HC_ALARM, false, title.text, detail.text, -1});
}

void hc_draw_reporter_badge(const hc_canvas *canvas, hc_vec2 at, bool is_camera, hc_color color) {
    hc_canvas_disc(canvas, at, POINTER_RADIUS + 1, hc_faded(HC_NIGHT, 0.8f));
    hc_canvas_ring(canvas, at, POINTER_RADIUS + 1, 1, color);
    draw_icon(canvas, at, is_camera, color);
}

/* From the edge toward the middle, since a touch button would hide it. */
static hc_vec2 first_clear_place(const hc_canvas *canvas, const hc_space *space, hc_view_place place) {
    for (int inward = 0; inward < canvas->width / 3; inward += 2) {
        hc_vec2 at = hc_along(place.at, place.out, (float)-inward);
        hc_rect point = {hc_round(at.x), hc_round(at.y), 0, 0};
        if (hc_space_is_free(space, hc_rect_inset(point, -POINTER_RADIUS, -POINTER_RADIUS))) return at;
    }
    return place.at;
}

/* One in plain view has the bell over its head, and needs no pointer. */
static void point_to_reporter(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_camera *eye = &desc->scene->camera;
    const hc_hud *hud = &desc->scene->hud;
    hc_color color = blinking(desc, HC_AMBER);
    hc_grid grid = *desc->grid;
    if (desc->scene->motions) grid.motions = desc->scene->motions;
    if (desc->map_drawn && desc->map_drawn->area.width)
        hc_canvas_ring(canvas, hc_place_on_map(desc->map_drawn, hud->reporter_place), 3.5f, 1, color);
    if (desc->map == HC_MAP_FULL) return;
    hc_view_place place = hc_place_in_view(canvas, desc, hud->reporter_place, HEAD_HEIGHT, 0);
    if (!place.is_outside && hc_grid_sees(&grid, eye->position, eye->z, hud->reporter_place, HEAD_HEIGHT))
        return;
    if (place.is_outside) {
        place.at = first_clear_place(canvas, desc->space, place);
        hc_canvas_arrow(canvas, hc_along(place.at, place.out, POINTER_RADIUS + 2), hc_scale(place.out, 4),
                        color);
    }
    hc_draw_reporter_badge(canvas, place.at, hud->reporter == HC_REPORTER_CAMERA, color);
}

static void draw_warning(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    bool runs = hud->reporter == HC_REPORTER_RUNNER, is_camera = hud->reporter == HC_REPORTER_CAMERA;
    const char *title = runs        ? "Guard running to a panel"
                        : is_camera ? "Camera reporting"
                                    : "Guard reporting";
    const char *detail = hud->alarm > 0 ? ""
                         : is_camera    ? "Shoot it, or disable it"
                                        : "Stop it before the alarm";
    point_to_reporter(canvas, desc);
    draw_banner(canvas, HC_MARGIN, desc,
                (banner){HC_AMBER, is_camera, hc_word(canvas->wording, title),
                         hc_word(canvas->wording, detail), runs ? -1 : hud->report_progress});
}

void hc_alarm_view_draw(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    if (hud->outcome != HC_OUTCOME_PLAYING) return;
    if (hud->alarm > 0) draw_alarm(canvas, desc);
    if (hud->reporter && !desc->hides[HC_AID_REPORT_WARNING]) draw_warning(canvas, desc);
}

void hc_alarm_view_draw_work(const hc_canvas *canvas, int top, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    const char *title = hud->alarm > 0 ? "Resetting the alarm" : "Disabling the panel";
    draw_banner(canvas, top, desc,
                (banner){HC_CYAN, false, hc_word(canvas->wording, title),
                         hc_word(canvas->wording, "Stay close"), hud->panel_progress});
}
