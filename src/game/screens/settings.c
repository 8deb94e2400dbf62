/* The list of settings, and the page of those for the HUD. */
#include "game/screens/widgets.h"

static bool has_music(const hc_session *session) {
    const hc_package_file *file;
    if (!session->made.package) return true;
    for (int i = 0; (file = hc_package_file_at(session->made.package, i)); i++)
        if (file->role == HC_PACKAGE_MUSIC) return true;
    const hc_level *level = hc_session_level(session)->level;
    return level && hc_level_music(level).id;
}

static void add(hc_page *page, const hc_screen_context *context, hc_setting setting) {
    hc_add_setting(page, context, setting)->hint = hc_setting_spec_of(setting)->hint;
}

static void fill(const hc_screen_context *context, hc_page *page) {
    static const hc_setting ORDER[] = {
        HC_SETTING_DIFFICULTY,    HC_SETTING_SENSITIVITY, HC_SETTING_MOUSE_LOOK,  HC_SETTING_INVERT_LOOK,
        HC_SETTING_ALWAYS_RUN,    HC_SETTING_SOUND,       HC_SETTING_VOLUME,      HC_SETTING_MUSIC,
        HC_SETTING_FOV,           HC_SETTING_RESOLUTION,  HC_SETTING_FULL_SCREEN, HC_SETTING_BRIGHTNESS,
        HC_SETTING_FOG,           HC_SETTING_BOB,         HC_SETTING_SHAKE,       HC_SETTING_GPU,
        HC_SETTING_ENEMY_MOVEMENT};
    page->heading = "SETTINGS";
    page->width = HC_WIDE_PAGE;
    for (int i = 0; i < HC_COUNT(ORDER); i++) {
        hc_setting setting = ORDER[i];
        bool is_engines = setting == HC_SETTING_GPU || setting == HC_SETTING_FOG;
        if (is_engines && context->session->made.package) continue;
        if (setting != HC_SETTING_MUSIC || has_music(context->session)) add(page, context, setting);
        if (setting != HC_SETTING_BRIGHTNESS) continue;
        hc_row *link = hc_add_link(page, "HUD and aids", HC_SCREEN_HUD);
        link->hint = "Its size, and what it shows";
        hc_set_value(link, "...");
    }
    hc_add_back(page, "Back");
}

static void fill_hud(const hc_screen_context *context, hc_page *page) {
    page->heading = "HUD AND AIDS";
    page->width = HC_WIDE_PAGE;
    add(page, context, HC_SETTING_HUD_SIZE);
    add(page, context, HC_SETTING_MINIMAP);
    for (hc_setting i = HC_SETTING_CROSSHAIR; i <= HC_SETTING_HINTS; i++) add(page, context, i);
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_SETTINGS_SCREEN = {"Settings", fill, .back = HC_SCREEN_HOME, .nested = true,
                                           .shade = 0.2f};
const hc_screen_spec HC_HUD_SCREEN = {"HUD and aids", fill_hud, .back = HC_SCREEN_SETTINGS, .nested = true,
                                      .shade = 0.2f};
