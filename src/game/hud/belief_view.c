/* Lays out and draws the belief view: its header, its two maps and the legend. */
#include "game/hud/belief_view.h"

#include "game/hud/belief_map.h"
#include "game/ui/theme.h"

enum {
    BUTTON_WIDTH = 17,
    BUTTON_HEIGHT = 13,
    FINGER_SLACK = 8,
    NAME_WIDTH = 80,
    ROW_HEIGHT = 13,
    TITLE_HEIGHT = 10,
    WIDE_ENOUGH = 300, /* for a header of two rows */
};

/* Canvas units to a cell. If the whole level would need less than the first, the maps follow the guard. */
static const float LEAST_WHOLE_ZOOM = 4, FOLLOWING_ZOOM = 5;

static const char *const ACTIVITIES[HC_GUARD_STATE_COUNT] = {
    [HC_GUARD_IDLE] = "Standing watch",
    [HC_GUARD_PATROL] = "Walking the places it knows",
    [HC_GUARD_SUSPICIOUS] = "Going to take a look",
    [HC_GUARD_ALERT] = "Running to where you were",
    [HC_GUARD_SEARCH] = "Sweeping where you could be",
    [HC_GUARD_ENGAGED] = "Fighting you",
    [HC_GUARD_WITHDRAW] = "Getting away from you",
    [HC_GUARD_REPORT] = "Raising the alarm",
};

static const hc_action BUTTONS[] = {HC_ACTION_PREVIOUS_GUARD, HC_ACTION_NEXT_GUARD, HC_ACTION_BELIEF};

static bool is_standing(const hc_world *world, int guard) {
    hc_guard_report report;
    return hc_guard_inspect(world, guard, &report) && report.health > 0;
}

int hc_guard_nearest(const hc_world *world, hc_vec2 place) {
    int nearest = 0;
    float least = INFINITY;
    hc_guard_report report;
    for (int guard = 0; hc_guard_inspect(world, guard, &report); guard++) {
        float distance = hc_distance(report.position, place);
        if (report.health <= 0 || distance >= least) continue;
        nearest = guard;
        least = distance;
    }
    return nearest;
}

int hc_guard_after(const hc_world *world, int guard, int step) {
    int count = hc_maxi(hc_guard_count(world), 1);
    for (int i = 1; i <= count; i++) {
        int next = (guard + i * step + count) % count;
        if (is_standing(world, next)) return next;
    }
    return (guard + step + count) % count;
}

static hc_rect button_area(const hc_canvas *canvas, hc_action action) {
    hc_rect area = {HC_MARGIN, 3, BUTTON_WIDTH, BUTTON_HEIGHT};
    if (action == HC_ACTION_NEXT_GUARD) area.x += BUTTON_WIDTH + NAME_WIDTH;
    if (action == HC_ACTION_BELIEF) area.x = canvas->width - HC_MARGIN - BUTTON_WIDTH;
    return area;
}

hc_actions hc_belief_view_button_at(const hc_canvas *canvas, hc_vec2 at) {
    for (int i = 0; i < HC_COUNT(BUTTONS); i++)
        if (hc_rect_holds(hc_rect_inset(button_area(canvas, BUTTONS[i]), -FINGER_SLACK, -FINGER_SLACK), at))
            return 1u << BUTTONS[i];
    return 0;
}

/* Shows the key that presses it. */
static void draw_button(const hc_canvas *canvas, const hc_belief_view *view, hc_action action) {
    if (view->still) return;
    bool closes = action == HC_ACTION_BELIEF;
    hc_phrase key = hc_action_describe(&view->scheme, action, 1);
    const char *name = closes && view->scheme.device == HC_DEVICE_TOUCH ? "×" : key.text;
    hc_rect area = button_area(canvas, action);
    int growth = hc_maxi(hc_text_width(name) + 6 - area.width, 0);
    area = (hc_rect){area.x - growth, area.y, area.width + growth, area.height};
    hc_canvas_fill(canvas, area, hc_faded(HC_CYAN, 0.14f));
    hc_canvas_outline(canvas, area, hc_faded(HC_CYAN, 0.4f));
    hc_canvas_text(canvas, area.x + (area.width - hc_text_width(name)) / 2, area.y + 3,
                   (hc_pen){.color = HC_CYAN}, name);
    if (closes && canvas->width >= WIDE_ENOUGH)
        hc_canvas_text(canvas, area.x - 4, area.y + 3, (hc_pen){.color = HC_MUTED, .align = HC_ALIGN_RIGHT},
                       hc_word(canvas->wording, "Close"));
}

static void capitalise(char *text, size_t most) {
    for (size_t i = 0; i < most && text[i]; i++)
        if (text[i] >= 'a' && text[i] <= 'z') text[i] += 'A' - 'a';
}

static void draw_name(const hc_canvas *canvas, const hc_belief_view *view, const hc_guard_report *report) {
    char name[96];
    hc_format(name, sizeof name, "%s %d/%d", hc_word(canvas->wording, report->kind), view->guard + 1,
              hc_guard_count(view->world));
    capitalise(name, 1);
    hc_pen pen = {.color = HC_INK, .align = view->still ? HC_ALIGN_LEFT : HC_ALIGN_CENTER};
    hc_canvas_text(canvas, HC_MARGIN + (view->still ? 0 : BUTTON_WIDTH + NAME_WIDTH / 2), 6, pen, name);
}

void hc_guard_state_draw(const hc_canvas *canvas, int x, int y, const hc_guard_report *report) {
    char capitals[24];
    hc_format(capitals, sizeof capitals, "%s",
              report->health > 0    ? hc_guard_state_name(report->state)
              : report->is_absent   ? "reserve"
              : report->is_disabled ? "off"
                                    : "wrecked");
    capitalise(capitals, sizeof capitals);
    const char *name = hc_word(canvas->wording, capitals);
    hc_canvas_fill(canvas, (hc_rect){x, y - 2, hc_text_width(name) + 6, 11}, hc_guard_report_color(report));
    hc_canvas_text(canvas, x + 3, y, (hc_pen){.color = HC_NIGHT}, name);
}

/* Its awareness and its fire slot, from the right edge. */
static void draw_gauges(const hc_canvas *canvas, int y, const hc_guard_report *report, bool wide) {
    const char *slot = hc_word(canvas->wording, wide ? "Fire slot" : "Slot");
    int right = canvas->width - HC_MARGIN, bar_width = wide ? 28 : 18;
    hc_pen pen = {.color = report->has_fire_slot ? HC_ALARM : HC_MUTED, .align = HC_ALIGN_RIGHT};
    if (!report->is_camera) {
        hc_canvas_ring(canvas, (hc_vec2){(float)right - 3.5f, (float)y + 3.5f}, 3.5f,
                       report->has_fire_slot ? 5 : 1, pen.color);
        hc_canvas_text(canvas, right - 10, y, pen, slot);
        right -= 10 + hc_text_width(slot) + 6;
    }
    right -= bar_width;
    hc_draw_bar(canvas, (hc_rect){right, y + 1, bar_width, 5}, report->awareness,
                report->awareness < 1 ? HC_AMBER : HC_ALARM);
    pen.color = HC_MUTED;
    hc_canvas_text(canvas, right - 3, y, pen, hc_word(canvas->wording, "Aware"));
}

static const char *activity_of(const hc_guard_report *report) {
    if (report->is_absent) return "Waiting to be called";
    if (report->health <= 0) return "Its mind, as it fell";
    if (report->state == HC_GUARD_REPORT && report->report_progress == 0) return "Running to a panel";
    if (report->is_camera && report->state == HC_GUARD_IDLE) return "Sweeping from side to side";
    if (report->is_camera && report->state != HC_GUARD_REPORT) return "Watching where you were";
    if (report->signalling) return "Sharing maps with another";
    if (report->state == HC_GUARD_PATROL && report->goal_is_frontier) return "Exploring the unknown";
    if (report->state == HC_GUARD_ALERT && report->clue != HC_CLUE_SEEN) return "Running toward the trouble";
    return ACTIVITIES[report->state];
}

/* Returns where it ends. */
static int draw_header(const hc_canvas *canvas, const hc_belief_view *view, const hc_guard_report *report) {
    bool wide = canvas->width >= WIDE_ENOUGH;
    int second_row = 7 + ROW_HEIGHT, last_row = wide ? second_row : second_row + ROW_HEIGHT;
    for (int i = 0; i < HC_COUNT(BUTTONS); i++) draw_button(canvas, view, BUTTONS[i]);
    draw_name(canvas, view, report);
    if (wide) hc_guard_state_draw(canvas, 2 * BUTTON_WIDTH + NAME_WIDTH + 3 * HC_MARGIN, 6, report);
    else hc_guard_state_draw(canvas, HC_MARGIN, second_row, report);
    draw_gauges(canvas, second_row, report, wide);
    hc_canvas_text(canvas, HC_MARGIN, last_row, (hc_pen){.color = hc_guard_report_color(report)},
                   hc_word(canvas->wording, activity_of(report)));
    return last_row + ROW_HEIGHT - 2;
}

/* Frames a pane under a bar with its title, and returns the room inside. */
static hc_rect draw_frame(const hc_canvas *canvas, hc_rect area, const char *title, hc_color color) {
    hc_canvas_outline(canvas, area, hc_faded(color, 0.3f));
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y + 1, area.width - 2, TITLE_HEIGHT},
                   hc_faded(color, 0.3f));
    hc_canvas_text(canvas, area.x + 4, area.y + 2, (hc_pen){.color = HC_INK},
                   hc_word(canvas->wording, title));
    return (hc_rect){area.x + 1, area.y + 1 + TITLE_HEIGHT, area.width - 2, area.height - 2 - TITLE_HEIGHT};
}

/* The game goes on, so the player must still see damage. */
static void draw_health(const hc_canvas *canvas, hc_rect pane, const hc_hud *hud) {
    hc_color color = hud->hurt > 0 ? HC_ALARM : HC_CYAN;
    hc_rect bar = {pane.x + pane.width - 33, pane.y - 8, 30, 5};
    hc_canvas_text(canvas, bar.x - 8, bar.y - 1, (hc_pen){.color = color}, "+");
    hc_draw_bar(canvas, bar, (float)hud->health / 100, color);
    hc_canvas_fill(canvas, pane, hc_faded(HC_ALARM, 0.25f * hud->hurt));
}

static void draw_panes(const hc_canvas *canvas, const hc_belief_view *view, const hc_guard_report *report,
                       hc_rect area) {
    hc_rect first = area, second = area;
    if (canvas->width < canvas->height) {
        first.height = second.height = (area.height - HC_MARGIN) / 2;
        second.y += area.height - second.height;
    } else {
        first.width = second.width = (area.width - HC_MARGIN) / 2;
        second.x += area.width - second.width;
    }
    const hc_grid *grid = hc_world_grid(view->world);
    hc_top_view map =
        hc_top_view_of(grid, draw_frame(canvas, first, "WHAT IS THERE", HC_MUTED), view->spread);
    if (map.zoom < LEAST_WHOLE_ZOOM) hc_top_view_close_in(&map, grid, FOLLOWING_ZOOM, report->position);
    map.about_guards = true;
    hc_top_view_draw(canvas, &map, grid, view->scene);
    hc_belief_map_annotate(canvas, &map, report, view->scene->camera.position);
    draw_health(canvas, map.area, &view->scene->hud);

    map.area = draw_frame(canvas, second,
                          report->is_camera ? "WHAT THIS CAMERA BELIEVES" : "WHAT THIS GUARD BELIEVES",
                          hc_guard_report_color(report));
    hc_belief_map_draw(canvas, &map, view->world, view->guard, report);
}

void hc_belief_view_draw(const hc_canvas *canvas, const hc_belief_view *view) {
    hc_guard_report report;
    hc_canvas_wash(canvas, HC_NIGHT);
    if (!hc_guard_inspect(view->world, view->guard, &report)) {
        draw_button(canvas, view, HC_ACTION_BELIEF);
        hc_draw_note(canvas, canvas->height / 2 - HC_LINE_HEIGHT, HC_INK,
                     hc_word(canvas->wording, "This level has no guards, so there is no mind to look into."));
        return;
    }
    int top = draw_header(canvas, view, &report), width = canvas->width - 2 * HC_MARGIN;
    hc_rect legend = {HC_MARGIN, 0, width, hc_belief_legend_height(canvas, width)};
    legend.y = canvas->height - legend.height - 1;
    draw_panes(canvas, view, &report, (hc_rect){HC_MARGIN, top, width, legend.y - HC_MARGIN - top});
    hc_belief_legend_draw(canvas, legend, hc_guard_report_color(&report));
}
