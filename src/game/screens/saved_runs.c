/* The saved runs to choose from, where there are several. */
#include "game/screens/widgets.h"

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_autosave *saves = &context->session->saves;
    page->heading = "SAVED RUNS";
    page->width = HC_WIDE_PAGE;
    for (const hc_run_offer *offer = saves->offers; offer < saves->offers + saves->offer_count; offer++) {
        hc_phrase value =
            hc_phrase_of("%s%s", offer->is_paid ? "Contract, " : "", hc_clock_phrase(offer->seconds).text);
        hc_set_value(hc_add_row(page, HC_ROW_BUTTON, offer->title, HC_DO_RESUME, offer->slot), value.text);
    }
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_SAVED_RUNS_SCREEN = {"Saved runs", fill, .back = HC_SCREEN_HOME, .nested = true,
                                             .shade = 0.45f};
