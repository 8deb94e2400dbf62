/* The orders that the pilot takes, and its style and handicap, as a menu. The run waits meanwhile. */
#include <string.h>

#include "game/screens/widgets.h"

static bool open_orders(const hc_screen_context *context, hc_phrase *refusal) {
    (void)refusal;
    const hc_pilot *pilot = hc_run_pilot(&context->session->run);
    struct hc_orders_screen *orders = &context->state->orders;
    if (!pilot) return false;
    for (orders->count = 0; orders->count < HC_COUNT(orders->phrases); orders->count++)
        if (!hc_order_phrase_at(hc_pilot_game_of(pilot), orders->count, &orders->phrases[orders->count]))
            break;
    return true;
}

static hc_screen_action give_order(const hc_screen_context *context, hc_choice choice) {
    return hc_do_with_text(HC_DO_ORDER_PILOT, context->state->orders.phrases[choice.argument].words);
}

static void add_style_and_handicap(hc_page *page, const hc_pilot *pilot) {
    bool is_quiet = hc_pilot_style_of(pilot) == HC_STYLE_QUIET;
    hc_row *row = hc_add_row(page, HC_ROW_CHOICE, "Style", HC_DO_STEP_PILOT_STYLE, 0);
    hc_set_value(row, is_quiet ? "Quiet" : "Loud");
    row->hint = is_quiet ? "It sneaks, and fights only once it is found." : "It fights whatever it meets.";
    row = hc_add_row(page, HC_ROW_SWITCH, "Handicap", HC_DO_TOGGLE_HANDICAP, 0);
    row->level = hc_pilot_has_handicap(pilot);
    row->hint = "A person's reactions, aim and speed of turn.";
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_decision *decision = hc_pilot_decision(hc_run_pilot(&context->session->run));
    page->heading = "ORDERS";
    page->width = HC_WIDE_PAGE;

    for (int i = 0; i < context->state->orders.count; i++) {
        const hc_order_phrase *phrase = &context->state->orders.phrases[i];
        hc_row *row = hc_add_row(page, HC_ROW_BUTTON, phrase->words, HC_DO_PICK, i);
        row->hint = phrase->meaning;
        for (const hc_receipt *order = decision->orders; order < decision->orders + decision->order_count;
             order++) {
            if (strcmp(order->order, phrase->words) != 0) continue;
            hc_set_value(row, hc_receipt_status_name(order->status));
            row->hint = order->reason;
            row->featured = true;
        }
    }
    add_style_and_handicap(page, hc_run_pilot(&context->session->run));
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_ORDERS_SCREEN = {
    "Orders",       fill,          .open = open_orders, .pick = give_order, .back = HC_SCREEN_HOME,
    .nested = true, .shade = 0.35f};
