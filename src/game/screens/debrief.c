/* The debrief of a run that has ended, under its verdict and pay. */
#include "game/screens/verdict.h"
#include "game/screens/widgets.h"
#include "game/ui/payslip_view.h"
#include "game/ui/theme.h"

static bool open_debrief(const hc_screen_context *context, hc_phrase *refusal) {
    const hc_journal *journal = hc_run_journal(&context->session->run);
    hc_screen_state *state = context->state;
    hc_error error = {.message = "the host has not sent it yet"};
    hc_debrief_destroy(state->debrief);
    state->debrief =
        journal ? hc_debrief_create(journal, hc_session_level(context->session)->level, &error) : NULL;
    if (!state->debrief) *refusal = hc_phrase_of("The debrief could not be shown: %s.", error.message);
    else if (context->reduce_motion) hc_debrief_seek(state->debrief, 1);
    return state->debrief != NULL;
}

static void advance(const hc_screen_context *context, double seconds) {
    hc_debrief_advance(context->state->debrief, seconds);
}

static hc_phrase describe(const hc_screen_context *context) {
    return hc_phrase_of("%s", hc_debrief_caption(context->state->debrief));
}

static hc_screen_action take_key(const hc_screen_context *context, int key) {
    if (key != HC_SCAN_SPACE) return hc_do(HC_DO_PASS, 0);
    hc_debrief_toggle(context->state->debrief);
    return hc_do(HC_DO_NOTHING, 0);
}

static hc_screen_action take_nav(const hc_screen_context *context, hc_nav nav) {
    hc_debrief *debrief = context->state->debrief;
    switch (nav) {
    case HC_NAV_LEFT:
    case HC_NAV_RIGHT: hc_debrief_step(debrief, nav == HC_NAV_LEFT ? -1 : 1); break;
    case HC_NAV_UP:
    case HC_NAV_DOWN: hc_debrief_toggle(debrief); break;
    case HC_NAV_FIRST:
    case HC_NAV_LAST: hc_debrief_seek(debrief, nav == HC_NAV_LAST); break;
    default: return hc_do(HC_DO_PASS, 0);
    }
    return hc_do(HC_DO_NOTHING, 0);
}

static hc_screen_action take_pointer(const hc_screen_context *context, hc_touch_phase phase, hc_vec2 at) {
    return hc_do(hc_debrief_point(context->state->debrief, phase, at) ? HC_DO_NOTHING : HC_DO_PASS, 0);
}

static void fill_debrief(const hc_screen_context *context, hc_page *page) {
    const hc_canvas *canvas = context->canvas;
    page->width = HC_NARROW_PAGE;
    if (context->session->mode == HC_GAME_MODE_COOP) hc_add_link(page, "On to the lobby", HC_SCREEN_LOBBY);
    else if (hc_session_has_job(context->session)) hc_add_link(page, "On to the board", HC_SCREEN_BOARD);
    else hc_add_back(page, "Back");
    hc_rect panel = hc_page_layout(page, canvas, context->scheme.device == HC_DEVICE_TOUCH).panel;
    page->banner_height = hc_maxi(canvas->height - 2 * HC_MARGIN - panel.height, 0);
}

/* Flow layout: draws at `*at` and moves it on, wrapping to a new line if the words would not fit. */
static void flow(const hc_canvas *canvas, hc_rect area, hc_rect *at, const char *label, hc_color color,
                 const char *words) {
    int label_width = *label ? hc_text_width(label) + 4 : 0, width = label_width + hc_text_width(words);
    if (at->x > area.x && at->x + width > area.x + area.width)
        *at = (hc_rect){area.x, at->y + HC_PAY_LINE_HEIGHT, 0, 0};
    hc_canvas_text(canvas, at->x, at->y, (hc_pen){.color = HC_MUTED}, label);
    hc_canvas_text(canvas, at->x + label_width, at->y, (hc_pen){.color = color}, words);
    at->x += width + 9;
}

static void draw_debrief(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_payslip *slip = &context->session->contract.payslip;
    hc_verdict shown = hc_verdict_of(context->session);
    hc_rect at = area;
    flow(canvas, area, &at, "", shown.color, shown.words);
    if (hc_session_is_practice(context->session)) flow(canvas, area, &at, "", HC_ORCHID, "PRACTICE");
    if (hc_session_has_job(context->session)) {
        for (const hc_pay_line *pay = slip->lines; pay < slip->lines + slip->line_count; pay++)
            if (pay->credits)
                flow(canvas, area, &at, pay->label, hc_credits_color(pay->credits),
                     hc_phrase_of("%+d", pay->credits).text);
        flow(canvas, area, &at, "Pay", HC_INK, hc_credits(slip->total).text);
    }
    int top = at.y + HC_PAY_LINE_HEIGHT;
    hc_debrief_draw(context->state->debrief, canvas,
                    (hc_rect){area.x, top, area.width, area.y + area.height - top - 2});
}

const hc_screen_spec HC_DEBRIEF_SCREEN = {"Debrief",
                                          fill_debrief,
                                          draw_debrief,
                                          describe,
                                          open_debrief,
                                          .advance = advance,
                                          .take_key = take_key,
                                          .take_nav = take_nav,
                                          .take_pointer = take_pointer,
                                          .back = HC_SCREEN_HOME,
                                          .nested = true,
                                          .restarts = true,
                                          .shade = 0.96f};
