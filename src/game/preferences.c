/* Puts settings into effect, whether they were changed here or in another window. */
#include "game/state.h"

static void set_volume(hc_game *game) {
    const int *value = game->settings.value;
    game->mixer.volume = value[HC_SETTING_SOUND] ? (float)value[HC_SETTING_VOLUME] / 100 : 0;
}

hc_map_mode hc_game_usual_map(const hc_game *game) {
    return game->settings.value[HC_SETTING_MINIMAP] ? HC_MAP_CORNER : HC_MAP_OFF;
}

hc_display_style hc_game_display_style(const hc_game *game) {
    const int *value = game->settings.value;
    bool is_auto = value[HC_SETTING_RESOLUTION] == HC_AUTO_RESOLUTION;
    return (hc_display_style){is_auto ? 0 : value[HC_SETTING_RESOLUTION],
                              value[HC_SETTING_HUD_SIZE] - hc_setting_spec_of(HC_SETTING_HUD_SIZE)->initial,
                              is_auto && game->frame_watch.is_live && !game->frame_watch.has_given_up};
}

static bool refit(hc_game *game, hc_error *error) {
    hc_display *display = &game->display;
    return hc_display_fit(display, game->art, display->window_width, display->window_height,
                          hc_game_display_style(game), error);
}

void hc_game_time_frames(hc_game *game, bool timing) {
    game->frame_watch.is_live = true;
    game->frame_watch.is_timing = timing;
}

void hc_game_watch_frame(hc_game *game, float seconds) {
    /* One long frame, as when a level loads, counts for little. */
    static const float SLOW_FRAME = 1.0f / 45, MOST_A_FRAME = 0.1f, PATIENCE = 1.5f;
    hc_frame_watch *watch = &game->frame_watch;
    if (!watch->is_timing || !game->display.is_sharpened) return;
    watch->seconds_slow =
        hc_maxf(watch->seconds_slow + (seconds > SLOW_FRAME ? hc_minf(seconds, MOST_A_FRAME) : -seconds), 0);
    if (watch->seconds_slow < PATIENCE) return;
    watch->seconds_slow = 0;
    watch->has_given_up = true;
    refit(game, NULL);
}

void hc_game_load_settings(hc_game *game, hc_storage storage) {
    game->settings_file = hc_settings_file_open(storage, &game->notice);
    game->settings = game->settings_file.stored;
    game->view.map = hc_game_usual_map(game);
    set_volume(game);
}

static bool put_into_effect(hc_game *game, hc_setting setting, int value) {
    hc_error error;
    int old = game->settings.value[setting];
    game->settings.value[setting] = value;
    if (setting == HC_SETTING_RESOLUTION) game->frame_watch.has_given_up = false;
    if ((setting == HC_SETTING_RESOLUTION || setting == HC_SETTING_HUD_SIZE) && !refit(game, &error)) {
        hc_notice_post(&game->notice, "The resolution could not be changed: %s.", error.message);
        game->settings.value[setting] = old;
        return false;
    }
    if (setting == HC_SETTING_MINIMAP) game->view.map = hc_game_usual_map(game);
    set_volume(game);
    return true;
}

/* Full screen is each window's own. Still enemies would make a paid run practice, so that change waits. */
void hc_game_poll_settings(hc_game *game) {
    hc_settings stored, *last = &game->settings_file.stored;
    if (!hc_settings_file_read(&game->settings_file, &stored)) return;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++) {
        bool waits = i == HC_SETTING_ENEMY_MOVEMENT && hc_session_is_paid(&game->session);
        if (stored.value[i] == last->value[i] || waits) continue;
        last->value[i] = stored.value[i];
        if (i != HC_SETTING_FULL_SCREEN) put_into_effect(game, i, stored.value[i]);
    }
    if (!hc_keymap_equals(&stored.keymap, &last->keymap))
        game->settings.keymap = last->keymap = stored.keymap;
}

void hc_game_set(hc_game *game, hc_setting setting, int value) {
    if (value != game->settings.value[setting] && put_into_effect(game, setting, value))
        hc_settings_file_store(&game->settings_file, setting, value);
}

void hc_game_set_keys(hc_game *game, const hc_keymap *keymap) {
    hc_keymap before = game->settings.keymap;
    game->settings.keymap = *keymap;
    hc_settings_file_store_keys(&game->settings_file, &before, &game->settings.keymap);
}
