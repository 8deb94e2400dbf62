/* The pilot's vocabulary, as a menu. The run waits meanwhile. */
#include <string.h>

#include "game/state.h"

static bool open_orders(hc_game *game) {
    const hc_pilot *pilot = hc_play_pilot(&game->play);
    hc_vocabulary *words = &game->vocabulary;
    if (!pilot) return false;
    for (words->count = 0; words->count < HC_COUNT(words->phrases); words->count++)
        if (!hc_order_phrase_at(hc_pilot_game_of(pilot), words->count, &words->phrases[words->count])) break;
    return true;
}

static void give_order(hc_game *game, hc_choice choice) {
    hc_error error;
    if (hc_pilot_order(hc_play_pilot(&game->play), game->vocabulary.phrases[choice.argument].words, &error))
        hc_game_go_to(game, HC_SCREEN_PLAY);
    else hc_game_refuse(game, error.message);
}

static void fill(const hc_game *game, hc_page *page) {
    const hc_decision *decision = hc_pilot_decision(hc_play_pilot(&game->play));
    page->heading = "ORDERS";
    page->width = HC_WIDE_PAGE;
    for (int i = 0; i < game->vocabulary.count; i++) {
        const hc_order_phrase *phrase = &game->vocabulary.phrases[i];
        hc_row *row = hc_add_row(page, HC_ROW_BUTTON, phrase->words, give_order, i);
        row->hint = phrase->meaning;
        for (const hc_receipt *order = decision->orders; order < decision->orders + decision->order_count;
             order++) {
            if (strcmp(order->order, phrase->words) != 0) continue;
            hc_set_value(row, hc_receipt_status_name(order->status));
            row->hint = order->reason;
            row->featured = true;
        }
    }
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_ORDERS_SCREEN = {
    "Orders", fill, .open = open_orders, .back = HC_SCREEN_HOME, .nested = true, .shade = 0.35f};
