#include <stdlib.h>
#include <string.h>

#include "game/state.h"

enum { MOST_SETTINGS_BYTES = 8192 };

static const char FILE_NAME[] = "settings";

static void set_volume(hc_game *game) {
    const int *value = game->settings.value;
    game->mixer.volume = value[HC_SETTING_SOUND] ? (float)value[HC_SETTING_VOLUME] / 100 : 0;
}

hc_map_mode hc_game_usual_map(const hc_game *game) {
    return game->settings.value[HC_SETTING_MINIMAP] ? HC_MAP_CORNER : HC_MAP_OFF;
}

void hc_game_load_settings(hc_game *game) {
    char text[MOST_SETTINGS_BYTES];
    long size = game->storage.load ? game->storage.load(game->storage.context, FILE_NAME, text, sizeof text)
                                   : HC_STORAGE_MISSING;
    hc_error error;
    game->settings = hc_settings_default();
    game->settings_unread = size == HC_STORAGE_UNREADABLE;
    if (game->settings_unread)
        hc_game_notify(game,
                       "The settings could not be read. They are left as they are, and the defaults apply.");
    else if (size > MOST_SETTINGS_BYTES)
        hc_game_notify(game, "The settings file is over %d bytes, so the defaults apply.",
                       MOST_SETTINGS_BYTES);
    else if (size > 0 && !hc_settings_read(&game->settings, (hc_span){text, (size_t)size}, &error))
        hc_game_notify(game, "Skipped line %d of the settings: %s.", error.line, error.message);
    game->kept_difficulty = game->settings.value[HC_SETTING_DIFFICULTY];
    game->map = hc_game_usual_map(game);
    set_volume(game);
}

static void save_settings(hc_game *game) {
    if (!game->storage.save || game->settings_unread) return;
    hc_settings kept = game->settings;
    kept.value[HC_SETTING_DIFFICULTY] = game->kept_difficulty;
    char *text = hc_settings_text(&kept, NULL);
    if (!text || !game->storage.save(game->storage.context, FILE_NAME, text, strlen(text)))
        hc_game_notify(game, "The settings could not be saved. They last until you leave.");
    free(text);
}

void hc_game_set(hc_game *game, hc_setting setting, int value) {
    hc_display *display = &game->display;
    hc_error error;
    if (value == game->settings.value[setting]) return;
    if (setting == HC_SETTING_RESOLUTION &&
        !hc_display_fit(display, game->art, display->window_width, display->window_height, value, &error)) {
        hc_game_notify(game, "The resolution could not be changed: %s.", error.message);
        return;
    }
    game->settings.value[setting] = value;
    if (setting == HC_SETTING_DIFFICULTY) game->kept_difficulty = value;
    if (setting == HC_SETTING_MINIMAP) game->map = hc_game_usual_map(game);
    set_volume(game);
    save_settings(game);
}

void hc_game_set_keys(hc_game *game, const hc_keymap *keymap) {
    game->settings.keymap = *keymap;
    save_settings(game);
}

void hc_game_full_screen_changed(hc_game *game, bool full_screen) {
    hc_game_set(game, HC_SETTING_FULL_SCREEN, full_screen);
}
