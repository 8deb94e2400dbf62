/* Draws the pilot's card, its standing orders and its buttons. */
#include "game/hud/pilot_view.h"

#include "game/hud/hud.h"
#include "game/ui/theme.h"

enum {
    CARD_WIDTH = 152,
    PADDING = 5,
    HEADER_HEIGHT = 14,
    LINE_HEIGHT = HC_LINE_HEIGHT - 1,
    MOST_REASON_LINES = 4,
    MOST_ORDERS = 3,
    PIP_PITCH = 7,
    KEYS_HEIGHT = 13,
    BUTTON_WIDTH = 72,
    BUTTON_SLACK = 4,
    ROOM_BETWEEN_GAUGES = 320, /* the width of a canvas whose gauges leave room for the buttons */
    GAUGES_END = 106,
    TAKE_OVER = 1, /* among the buttons */
};

static const struct {
    hc_action action, on_pad;
    const char *label;
} BUTTONS[] = {{HC_ACTION_USE, HC_ACTION_USE, "Orders"}, {HC_ACTION_PILOT, HC_PAD_TAKE_OVER, "Take over"}};

/* The pilot composes its own reasons in English, so a made game shows these, which it can reword. */
static const char *const PLAIN_REASONS[] = {[HC_GOAL_HEAL] = "Hurt, and looking to heal",
                                            [HC_GOAL_DODGE] = "Getting out of the way",
                                            [HC_GOAL_RETREAT] = "Falling back to cover",
                                            [HC_GOAL_ATTACK] = "Fighting what is in view",
                                            [HC_GOAL_SEARCH] = "Looking for what it heard or saw",
                                            [HC_GOAL_RESUPPLY] = "Fetching supplies",
                                            [HC_GOAL_EXPLORE] = "Finding the way on",
                                            [HC_GOAL_NONE] = "Nothing to do"};

hc_color hc_goal_color(hc_goal goal) {
    static const hc_color COLORS[] = {[HC_GOAL_HEAL] = HC_MINT,
                                      [HC_GOAL_DODGE] = HC_RGB(0xFFE14A),
                                      [HC_GOAL_RETREAT] = HC_ORCHID,
                                      [HC_GOAL_ATTACK] = HC_ALARM,
                                      [HC_GOAL_SEARCH] = HC_RGB(0xB69CFF),
                                      [HC_GOAL_RESUPPLY] = HC_AMBER,
                                      [HC_GOAL_EXPLORE] = HC_CYAN,
                                      [HC_GOAL_NONE] = HC_MUTED};
    return COLORS[goal];
}

hc_color hc_receipt_color(hc_receipt_status status) {
    return status == HC_ORDER_TAKEN ? HC_MINT : status == HC_ORDER_REFUSED ? HC_AMBER : HC_MUTED;
}

static int gauges_top(const hc_canvas *canvas) { return canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT; }

static bool is_narrow(const hc_canvas *canvas) { return canvas->width < ROOM_BETWEEN_GAUGES; }

/* Between the gauges, or else above them and the keys. */
static hc_rect button_area(const hc_canvas *canvas, int button) {
    int left = is_narrow(canvas) ? HC_MARGIN : GAUGES_END + (canvas->width - ROOM_BETWEEN_GAUGES) / 2;
    int width = is_narrow(canvas) ? CARD_WIDTH / 2 : BUTTON_WIDTH;
    int rise = is_narrow(canvas) ? KEYS_HEIGHT + 1 + HC_GAUGE_HEIGHT : 0;
    return (hc_rect){left + button * (width + 1), gauges_top(canvas) - rise, width - button, HC_GAUGE_HEIGHT};
}

hc_actions hc_pilot_view_button_at(const hc_canvas *canvas, hc_vec2 at) {
    for (int i = 0; i < HC_COUNT(BUTTONS); i++)
        if (hc_rect_holds(hc_rect_inset(button_area(canvas, i), 0, -BUTTON_SLACK), at))
            return 1u << BUTTONS[i].action;
    return 0;
}

static void draw_button(const hc_canvas *canvas, int button, const hc_hud_desc *hud) {
    const hc_input_scheme *scheme = &hud->scheme;
    hc_rect area = hc_space_take(hud->space, button_area(canvas, button));
    const char *label = hc_word(canvas->wording, BUTTONS[button].label);
    hc_action action = scheme->device == HC_DEVICE_PAD ? BUTTONS[button].on_pad : BUTTONS[button].action;
    hc_phrase key = hc_action_describe(scheme, action, 1);
    int key_width = hc_key_width(key.text) + 4, width = hc_text_width(label);
    bool shows_key = scheme->device != HC_DEVICE_TOUCH && key_width + width < area.width;
    int left = area.x + (area.width - width - (shows_key ? key_width : 0)) / 2;
    hc_draw_panel(canvas, area, HC_HUD_OPACITY);
    if (shows_key) hc_draw_key(canvas, left, area.y + 3, HC_AMBER, key.text);
    else hc_canvas_outline(canvas, area, hc_faded(HC_AMBER, 0.7f));
    hc_canvas_text(canvas, left + (shows_key ? key_width : 0), area.y + 5, (hc_pen){.color = HC_INK}, label);
}

/* The goals in order of priority: the chosen one filled, the admissible ones underlined, and those that
 * an order forbids crossed out. */
static void draw_pips(const hc_canvas *canvas, int left, int top, const hc_decision *decision) {
    for (hc_goal goal = 0; goal < HC_GOAL_COUNT; goal++, left += PIP_PITCH) {
        hc_rect pip = {left, top, PIP_PITCH - 2, HC_CAP_HEIGHT};
        hc_canvas_fill(canvas, pip, goal == decision->goal ? hc_goal_color(goal) : hc_faded(HC_MUTED, 0.2f));
        if (decision->struck >> goal & 1)
            hc_canvas_text(canvas, left, top - 1, (hc_pen){.color = hc_goal_color(goal)}, "×");
        else if (decision->admissible >> goal & 1)
            hc_canvas_fill(canvas, (hc_rect){left, top + HC_CAP_HEIGHT - 2, pip.width, 2},
                           hc_goal_color(goal));
    }
}

typedef struct pilot_card_text {
    const char *who, *what, *why;
    hc_color color;
} pilot_card_text;

static void draw_header(const hc_canvas *canvas, hc_rect card, const pilot_card_text *words) {
    int left = card.x + PADDING, top = card.y + 4;
    hc_canvas_fill(canvas, (hc_rect){card.x, card.y + 1, card.width, HEADER_HEIGHT - 1},
                   hc_faded(words->color, 0.14f));
    hc_canvas_fill(canvas, (hc_rect){card.x, card.y + 1, 1, card.height - 2}, words->color);
    hc_canvas_text(canvas, left, top, (hc_pen){.color = HC_MUTED}, words->who);
    hc_canvas_text(canvas, left + hc_text_width(words->who) + 5, top, (hc_pen){.color = words->color},
                   words->what);
}

/* Upward from `bottom`, newest first. */
static void draw_orders(const hc_canvas *canvas, int bottom, const hc_decision *decision, hc_space *space) {
    int shown = hc_mini(decision->order_count, MOST_ORDERS), hidden = decision->order_count - shown;
    for (int i = 0; i < shown; i++) {
        const hc_receipt *order = &decision->orders[decision->order_count - 1 - i];
        hc_phrase status = hc_phrase_of("%s", hc_receipt_status_name(order->status));
        if (hidden && i == shown - 1) hc_phrase_append(&status, " +%d", hidden);
        bottom -= HC_STRIP_HEIGHT + 1;
        hc_space_take(space, hc_hud_draw_strip(canvas, HC_MARGIN, bottom, hc_receipt_color(order->status),
                                               order->order, status.text));
    }
}

static hc_rect draw_card(const hc_canvas *canvas, const hc_hud_desc *hud, const pilot_card_text *words) {
    int bottom =
        (is_narrow(canvas) ? button_area(canvas, 0).y : gauges_top(canvas) - hc_hud_tokens_height(hud)) - 1;
    enum { TEXT_WIDTH = CARD_WIDTH - 2 * PADDING };
    hc_span lines[MOST_REASON_LINES];
    int count = 0;
    for (hc_span rest = hc_span_of(words->why); rest.size && count < MOST_REASON_LINES; count++)
        lines[count] = count + 1 < MOST_REASON_LINES ? hc_take_wrapped(&rest, TEXT_WIDTH) : rest;
    /* Room for two lines at least, so that it seldom jumps. */
    int height = HEADER_HEIGHT + hc_maxi(count, 2) * LINE_HEIGHT + 4;
    hc_rect card = {HC_MARGIN, bottom - height, CARD_WIDTH, height};
    hc_draw_panel(canvas, hc_space_take(hud->space, card), 0.8f);
    draw_header(canvas, card, words);
    for (int i = 0; i < count; i++)
        hc_canvas_span(canvas, card.x + PADDING, card.y + HEADER_HEIGHT + 3 + i * LINE_HEIGHT,
                       (hc_pen){.color = HC_INK, .limit = TEXT_WIDTH}, lines[i]);
    return card;
}

void hc_pilot_view_draw(const hc_canvas *canvas, const hc_hud_desc *hud) {
    const hc_decision *decision = hc_pilot_decision(hud->pilot);
    for (int i = hud->made ? TAKE_OVER : 0; i < HC_COUNT(BUTTONS); i++) draw_button(canvas, i, hud);
    if (!decision->number) return;
    const char *goal = decision->goal == HC_GOAL_NONE ? "WAITING" : hc_goal_name(decision->goal);
    bool is_quiet = !hud->made && hc_pilot_style_of(hud->pilot) == HC_STYLE_QUIET;
    const char *name = is_quiet ? "Quiet pilot" : hc_word(canvas->wording, "Pilot");
    const char *why = hud->made ? hc_word(canvas->wording, PLAIN_REASONS[decision->goal]) : decision->reason;
    hc_rect card = draw_card(
        canvas, hud,
        &(pilot_card_text){name, hc_word(canvas->wording, goal), why, hc_goal_color(decision->goal)});
    draw_pips(canvas, card.x + card.width - 2 - HC_GOAL_COUNT * PIP_PITCH, card.y + 4, decision);
    draw_orders(canvas, card.y, decision, hud->space);
}

/* As much of it as fits on a line, above `bottom`. */
static void draw_note(const hc_canvas *canvas, int bottom, const char *note, hc_space *space) {
    hc_rect area = {HC_MARGIN, bottom - HC_STRIP_HEIGHT - 1, CARD_WIDTH, HC_STRIP_HEIGHT};
    hc_draw_panel(canvas, hc_space_take(space, area), 0.8f);
    hc_canvas_text(canvas, area.x + PADDING, area.y + 3,
                   (hc_pen){.color = HC_AMBER, .limit = CARD_WIDTH - 2 * PADDING}, note);
}

void hc_plan_view_draw(const hc_canvas *canvas, const hc_planner_view *view, const hc_hud_desc *hud) {
    enum { NOTICE_TOP = 52 };
    hc_plan_words summary = hc_plan_summary(&view->plan);
    draw_button(canvas, TAKE_OVER, hud);
    hc_rect card = draw_card(canvas, hud,
                             &(pilot_card_text){view->by_follower ? "Wall follower" : "Model",
                                                view->waiting ? "thinking" : summary.text, view->plan.reason,
                                                view->waiting ? HC_MUTED : HC_CYAN});
    const char *note = *view->plan.note ? view->plan.note : view->percept.note;
    if (*note) draw_note(canvas, card.y, note, hud->space);
    if (view->stats && view->by_follower)
        hc_space_draw_note(hud->space, canvas, NOTICE_TOP, HC_AMBER,
                           hc_phrase_of("The wall follower has taken over: %s.", view->stats->fallback).text);
}
