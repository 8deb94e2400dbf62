/* Laying a debrief out, and drawing all of it but the maps. */
#include "game/debrief/debrief_state.h"
#include "game/debrief/lie_map.h"
#include "game/ui/theme.h"

enum { GAP = 4, TITLE_HEIGHT = 11, CAPTION_ON_ONE_LINE = 400, CAPTION_ON_TWO_LINES = 230, ROOMY = 230 };
static const float CLOSEST = 7, WIDEST_CELL = 14; /* units to a cell: on a moment, and of a tiny level */

typedef struct debrief_layout {
    hc_rect headline, maps[2], timeline, caption;
} debrief_layout;

static hc_rect cut_top(hc_rect *rest, int height) {
    rest->y += height;
    rest->height -= height;
    return (hc_rect){rest->x, rest->y - height, rest->width, height};
}

static hc_rect cut_bottom(hc_rect *rest, int height) {
    rest->height -= height;
    return (hc_rect){rest->x, rest->y + rest->height, rest->width, height};
}

static debrief_layout lay_out(hc_rect rest, const char *headline) {
    bool upright = rest.height > rest.width, roomy = rest.height >= ROOMY;
    int lines = rest.width >= CAPTION_ON_ONE_LINE ? 1 : rest.width >= CAPTION_ON_TWO_LINES ? 2 : 3;
    int size = roomy && 2 * hc_text_width(headline) <= rest.width ? 2 : 1;
    debrief_layout parts = {.headline = cut_top(&rest, size * HC_LINE_HEIGHT + roomy * 2)};
    parts.caption = cut_bottom(&rest, lines * HC_LINE_HEIGHT - 1);
    parts.timeline = cut_bottom(&rest, upright ? 24 : 16);
    parts.maps[0] = parts.maps[1] = rest;
    if (upright) {
        parts.maps[0].height = parts.maps[1].height = (rest.height - GAP) / 2;
        parts.maps[1].y += rest.height - parts.maps[1].height;
    } else {
        parts.maps[0].width = parts.maps[1].width = (rest.width - GAP) / 2;
        parts.maps[1].x += rest.width - parts.maps[1].width;
    }
    for (int i = 0; i < HC_COUNT(parts.maps); i++) cut_top(&parts.maps[i], TITLE_HEIGHT);
    return parts;
}

static float zoom_to_fit(hc_rect area, hc_vec2 size) {
    return hc_minf((float)area.width / size.x, (float)area.height / size.y);
}

/* Blending the cells to a unit, and not the zoom, keeps the focus in view all the way in. */
static hc_top_view view_of(const hc_debrief *debrief, hc_rect area) {
    const hc_deck_plan *plan = &debrief->plan;
    hc_vec2 middle = hc_scale(hc_add(plan->low, plan->high), 0.5f);
    float far = hc_minf(zoom_to_fit(hc_rect_inset(area, 2, 2), hc_sub(plan->high, plan->low)), WIDEST_CELL);
    float near = hc_minf(zoom_to_fit(area, debrief->focus_size), CLOSEST);
    float closeness = near > 1.2f * far ? debrief->closeness : 0;
    return (hc_top_view){area, hc_along(middle, hc_sub(debrief->focus, middle), closeness),
                         .zoom = 1 / hc_lerp(1 / far, 1 / near, closeness)};
}

/* At the end, it dwells on the best lie. */
static hc_debrief_frame frame_of(const hc_debrief *debrief) {
    hc_debrief_frame frame = {debrief->journal, &debrief->plan, debrief->tick, .pulse = debrief->pulse};
    if (debrief->on_moment) frame.moment = &debrief->moments[debrief->passed - 1];
    if (frame.moment && frame.moment->lie) frame.lie = frame.moment;
    if (!frame.moment && debrief->tick >= debrief->last_tick) frame.lie = debrief->best_lie;
    return frame;
}

static void draw_maps(const hc_debrief *debrief, const hc_canvas *canvas, const hc_rect areas[2],
                      const hc_debrief_frame *frame) {
    if (hc_mini(areas[0].width, areas[0].height) < 2 * GAP || hc_journal_page_count(debrief->journal) == 0)
        return;
    hc_top_view truth = view_of(debrief, areas[0]), beliefs = view_of(debrief, areas[1]);
    hc_draw_truth(canvas, &truth, frame);
    hc_draw_beliefs(canvas, &beliefs, frame);
}

/* Columns of whole units keep so small a triangle crisp. */
static void draw_triangle(const hc_canvas *canvas, int x, int y, int direction, hc_color color) {
    for (int i = 0; i < 4; i++)
        hc_canvas_fill(canvas, (hc_rect){x + i * direction, y - 3 + i, 1, 7 - 2 * i}, color);
}

static void draw_button(const hc_debrief *debrief, const hc_canvas *canvas, hc_debrief_button button) {
    hc_rect area = debrief->buttons[button];
    int x = area.x + area.width / 2, y = area.y + area.height / 2, direction = (int)button - HC_DEBRIEF_PLAY;
    hc_canvas_fill(canvas, hc_rect_inset(area, 1, area.height > 16 ? 4 : 3), hc_faded(HC_MUTED, 0.18f));
    if (direction) {
        draw_triangle(canvas, x - 2 * direction, y, direction, HC_INK);
        hc_canvas_fill(canvas, (hc_rect){x + 2 * direction, y - 3, 1, 7}, HC_INK);
    } else if (debrief->playing) {
        for (int bar = -2; bar <= 1; bar += 3)
            hc_canvas_fill(canvas, (hc_rect){x + bar, y - 3, 2, 7}, HC_CYAN);
    } else {
        draw_triangle(canvas, x - 1, y, 1, HC_CYAN);
    }
}

static int x_of(const hc_debrief *debrief, float tick) {
    return debrief->track.x + hc_round((float)(debrief->track.width - 1) * tick / debrief->last_tick);
}

/* The bar takes the colour of the most roused guard of each time, and is dim while all are calm. A red
 * line under it is an alarm. */
static void draw_alert_bar(const hc_debrief *debrief, const hc_canvas *canvas, int y) {
    hc_rect track = debrief->track;
    int pages = hc_journal_page_count(debrief->journal), played = x_of(debrief, debrief->tick);
    for (int x = track.x, at = 0; x < track.x + track.width && pages; x++) {
        while (at + 1 < pages &&
               x_of(debrief, (float)hc_journal_page_at(debrief->journal, at + 1)->tick) <= x)
            at++;
        const hc_journal_page *page = hc_journal_page_at(debrief->journal, at);
        if (page->alarm) hc_canvas_fill(canvas, (hc_rect){x, y + 3, 1, 1}, HC_ALARM);
        hc_guard_state alertness = HC_GUARD_IDLE;
        for (int guard = 0; guard < hc_journal_guard_count(debrief->journal); guard++) {
            const hc_guard_trace *trace = &page->guards[guard];
            if (trace->believes && trace->state > alertness && trace->state != HC_GUARD_WITHDRAW)
                alertness = trace->state;
        }
        hc_color color = alertness ? hc_alertness_color(alertness) : hc_color_scale(HC_CYAN, 0.6f);
        hc_canvas_fill(canvas, (hc_rect){x, y, 1, 2}, hc_faded(color, x <= played ? 1 : 0.35f));
    }
}

static void draw_timeline(hc_debrief *debrief, const hc_canvas *canvas, hc_rect area) {
    int button_width = area.height > 16 ? 19 : 15, y = area.y + area.height / 2 + 2;
    for (int button = 0; button < HC_DEBRIEF_BUTTONS; button++) {
        debrief->buttons[button] =
            (hc_rect){area.x - 1 + button * button_width, area.y, button_width, area.height + 1};
        draw_button(debrief, canvas, (hc_debrief_button)button);
    }
    int left = HC_DEBRIEF_BUTTONS * button_width + GAP;
    debrief->track = (hc_rect){area.x + left, area.y, hc_maxi(area.width - left - 2, 0), area.height};
    draw_alert_bar(debrief, canvas, y);
    for (int i = 0; i < debrief->moment_count; i++) {
        const hc_moment *moment = &debrief->moments[i];
        hc_canvas_fill(canvas, (hc_rect){x_of(debrief, (float)moment->tick), y - 5, 1, 4},
                       hc_faded(hc_moment_color(moment->type), i < debrief->passed ? 1 : 0.6f));
    }
    int x = x_of(debrief, debrief->tick);
    hc_canvas_fill(canvas, (hc_rect){x, y - 7, 1, 7},
                   debrief->on_moment ? hc_debrief_current_caption(debrief).color : HC_WHITE);
    hc_canvas_fill(canvas, (hc_rect){x - 1, y - 1, 3, 4}, HC_WHITE);
}

static void draw_headline(const hc_debrief *debrief, const hc_canvas *canvas, hc_rect area) {
    int size = area.height / HC_LINE_HEIGHT;
    hc_caption clock = hc_clock_caption((uint32_t)debrief->tick);
    hc_canvas_text(canvas, area.x, area.y + size,
                   (hc_pen){.color = HC_AMBER, .size = size, .limit = hc_maxi(area.width, 1)},
                   debrief->headline.text);
    if (size * hc_text_width(debrief->headline.text) + hc_text_width("00:00") + GAP <= area.width)
        hc_canvas_text(canvas, area.x + area.width, area.y + size + (size - 1) * HC_CAP_HEIGHT,
                       (hc_pen){.color = HC_MUTED, .align = HC_ALIGN_RIGHT}, clock.text);
}

static void draw_caption(const hc_debrief *debrief, const hc_canvas *canvas, hc_rect area) {
    hc_debrief_caption_parts caption = hc_debrief_current_caption(debrief);
    bool stale = debrief->passed && !debrief->on_moment && debrief->tick < debrief->last_tick;
    int indent = hc_text_width(caption.clock.text) + 6, room = hc_maxi(area.width - indent, 1);
    hc_canvas_text(canvas, area.x, area.y + 1, (hc_pen){.color = caption.color}, caption.clock.text);
    hc_span rest = hc_span_of(caption.words.text);
    for (int y = area.y + 1; y < area.y + area.height; y += HC_LINE_HEIGHT) {
        bool is_last = y + HC_LINE_HEIGHT >= area.y + area.height;
        hc_canvas_span(canvas, area.x + indent, y,
                       (hc_pen){.color = stale ? HC_MUTED : HC_INK, .limit = room},
                       is_last ? rest : hc_take_wrapped(&rest, room));
    }
}

void hc_debrief_draw(hc_debrief *debrief, const hc_canvas *canvas, hc_rect area) {
    hc_canvas within = hc_canvas_within(canvas, area);
    debrief_layout parts = lay_out(area, debrief->headline.text);
    hc_debrief_frame frame = frame_of(debrief);
    if (!frame.moment || !hc_draw_lie_chain(&within, parts.headline, &frame))
        draw_headline(debrief, &within, parts.headline);
    draw_maps(debrief, &within, parts.maps, &frame);
    draw_timeline(debrief, &within, parts.timeline);
    draw_caption(debrief, &within, parts.caption);
}
