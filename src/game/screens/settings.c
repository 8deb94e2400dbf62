/* The list of settings. */
#include "game/screens/widgets.h"

static void fill(const hc_screen_context *context, hc_page *page) {
    page->heading = "SETTINGS";
    page->width = HC_WIDE_PAGE;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++)
        hc_add_setting(page, context, i)->hint = hc_setting_spec_of(i)->hint;
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_SETTINGS_SCREEN = {"Settings", fill, .back = HC_SCREEN_HOME, .nested = true,
                                           .shade = 0.2f};
