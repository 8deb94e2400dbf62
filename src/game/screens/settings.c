/* The list of settings. */
#include "game/screens/widgets.h"

static bool has_music(const hc_session *session) {
    const hc_level *level = hc_session_level(session)->level;
    const hc_package_file *file;
    for (int i = 0; session->made.package && (file = hc_package_file_at(session->made.package, i)); i++)
        if (file->role == HC_PACKAGE_MUSIC) return true;
    return level && hc_level_music(level).id;
}

static void add(hc_page *page, const hc_screen_context *context, hc_setting setting) {
    hc_add_setting(page, context, setting)->hint = hc_setting_spec_of(setting)->hint;
}

static void fill(const hc_screen_context *context, hc_page *page) {
    page->heading = "SETTINGS";
    page->width = HC_WIDE_PAGE;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++) {
        bool is_engines = i == HC_SETTING_GPU || i == HC_SETTING_FOG;
        if (i != HC_SETTING_MUSIC && !(is_engines && context->session->made.package)) add(page, context, i);
        if (i == HC_SETTING_VOLUME && has_music(context->session)) add(page, context, HC_SETTING_MUSIC);
    }
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_SETTINGS_SCREEN = {"Settings", fill, .back = HC_SCREEN_HOME, .nested = true,
                                           .shade = 0.2f};
