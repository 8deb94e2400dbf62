/* The settings in effect, and their file, which every open window and tab shares. */
#include <stdlib.h>
#include <string.h>

#include "game/state.h"

enum { MOST_SETTINGS_BYTES = 8192 };

static const char FILE_NAME[] = "settings", DAMAGED[] = "settings-damaged";

static void set_volume(hc_game *game) {
    const int *value = game->settings.value;
    game->mixer.volume = value[HC_SETTING_SOUND] ? (float)value[HC_SETTING_VOLUME] / 100 : 0;
}

hc_map_mode hc_game_usual_map(const hc_game *game) {
    return game->settings.value[HC_SETTING_MINIMAP] ? HC_MAP_CORNER : HC_MAP_OFF;
}

typedef enum file_state { SOUND, FLAWED, NEWER, UNREADABLE } file_state;

/* Whatever cannot be read keeps its default. A flaw is described in `notice`. */
static file_state read_settings(hc_stored_file file, hc_settings *settings, hc_phrase *notice) {
    hc_span text = hc_stored_span(file);
    hc_error error;
    *settings = hc_settings_default();
    if (file.unreadable) {
        *notice = hc_phrase_of(
            "The settings could not be read. They are left as they are, and the defaults apply.");
        return UNREADABLE;
    }
    if (file.size > MOST_SETTINGS_BYTES) {
        *notice =
            hc_phrase_of("The settings file is over %d bytes, so the defaults apply.", MOST_SETTINGS_BYTES);
        return hc_stored_version(text) > HC_SETTINGS_VERSION ? NEWER : FLAWED;
    }
    if (!file.size || hc_settings_read(settings, text, &error)) return SOUND;
    if (hc_stored_version(text) > HC_SETTINGS_VERSION) {
        *notice = hc_phrase_of("The settings are from a newer Hullcast. They are left as they are.");
        return NEWER;
    }
    *notice = hc_phrase_of("Skipped line %d of the settings: %s.", error.line, error.message);
    return FLAWED;
}

void hc_game_load_settings(hc_game *game) {
    hc_stored_file file = hc_storage_read(&game->storage, FILE_NAME);
    hc_phrase notice;
    if (read_settings(file, &game->settings, &notice) != SOUND) hc_game_notify(game, "%s", notice.text);
    free(file.bytes);
    game->stored_settings = game->settings;
    game->map = hc_game_usual_map(game);
    set_volume(game);
}

static bool put_into_effect(hc_game *game, hc_setting setting, int value) {
    hc_display *display = &game->display;
    hc_error error;
    if (setting == HC_SETTING_RESOLUTION &&
        !hc_display_fit(display, game->art, display->window_width, display->window_height, value, &error)) {
        hc_game_notify(game, "The resolution could not be changed: %s.", error.message);
        return false;
    }
    game->settings.value[setting] = value;
    if (setting == HC_SETTING_MINIMAP) game->map = hc_game_usual_map(game);
    set_volume(game);
    return true;
}

static bool is_same_keymap(const hc_keymap *a, const hc_keymap *b) {
    return memcmp(a->chosen, b->chosen, sizeof a->chosen) == 0;
}

/* Full screen is each window's own. Rooted enemies would make a paid run practice, so that change waits. */
static void adopt(hc_game *game, const hc_settings *stored) {
    hc_settings *last = &game->stored_settings;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++) {
        bool waits = i == HC_SETTING_ENEMY_MOVEMENT && hc_game_is_paid(game);
        if (stored->value[i] == last->value[i] || waits) continue;
        last->value[i] = stored->value[i];
        if (i != HC_SETTING_FULL_SCREEN) put_into_effect(game, i, stored->value[i]);
    }
    if (!is_same_keymap(&stored->keymap, &last->keymap))
        game->settings.keymap = last->keymap = stored->keymap;
}

void hc_game_follow_settings(hc_game *game) {
    hc_stored_file file = hc_storage_read(&game->storage, FILE_NAME);
    hc_settings stored;
    /* An empty file may be an editor in the middle of a save. */
    if (file.size && read_settings(file, &stored, &(hc_phrase){0}) == SOUND) adopt(game, &stored);
    free(file.bytes);
}

static bool write_settings(hc_game *game, const hc_settings *settings) {
    char *text = hc_settings_text(settings, NULL);
    bool written = text && hc_storage_write(&game->storage, FILE_NAME, hc_span_of(text));
    free(text);
    return written;
}

/* Binds each key that differs between `before` and `after`, over whatever another copy has bound. */
static void merge_keys(hc_keymap *stored, const hc_keymap *before, const hc_keymap *after) {
    if (is_same_keymap(stored, before) || is_same_keymap(after, &(hc_keymap){0})) {
        *stored = *after;
        return;
    }
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++)
        if (after->chosen[i] != before->chosen[i]) hc_keymap_bind(stored, i, hc_keymap_key(after, i), NULL);
}

/* Stores one setting's value, or with `old_keys` the keys that have changed since. */
static void store_change(hc_game *game, hc_setting setting, const hc_keymap *old_keys) {
    hc_storage_lock(&game->storage, true);
    hc_stored_file file = hc_storage_read(&game->storage, FILE_NAME);
    hc_settings stored;
    char copy[HC_STORAGE_NAME_SIZE];
    file_state state = read_settings(file, &stored, &(hc_phrase){0});
    if (old_keys) merge_keys(&stored.keymap, old_keys, &game->settings.keymap);
    else stored.value[setting] = game->settings.value[setting];
    bool may_replace =
        state == SOUND ||
        (state == FLAWED && hc_storage_keep_copy(&game->storage, DAMAGED, hc_stored_span(file), copy));
    bool saved = may_replace && write_settings(game, &stored);
    hc_storage_lock(&game->storage, false);
    free(file.bytes);

    if (saved && old_keys) game->settings.keymap = game->stored_settings.keymap = stored.keymap;
    if (saved && !old_keys) game->stored_settings.value[setting] = stored.value[setting];
    if (saved && state == FLAWED)
        hc_game_notify(game, "The settings had a fault, so the old file is kept as \"%s\".", copy);
    if (!saved)
        hc_game_notify(game, "The settings %s. Your changes last until you leave.",
                       state == NEWER ? "are from a newer Hullcast, and are left as they are"
                                      : "could not be saved");
}

void hc_game_set(hc_game *game, hc_setting setting, int value) {
    if (value != game->settings.value[setting] && put_into_effect(game, setting, value))
        store_change(game, setting, NULL);
}

void hc_game_set_keys(hc_game *game, const hc_keymap *keymap) {
    hc_keymap old_keys = game->settings.keymap;
    game->settings.keymap = *keymap;
    store_change(game, HC_SETTING_COUNT, &old_keys);
}

void hc_game_full_screen_changed(hc_game *game, bool full_screen) {
    hc_game_set(game, HC_SETTING_FULL_SCREEN, full_screen);
}
