/* The list of controls, where keys are rebound. */
#include "game/state.h"

static void await_key(hc_game *game, hc_choice choice) {
    game->rebinding = true;
    game->rebound = (hc_action)choice.argument;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
}

static void reset_keys(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_game_set_keys(game, &(hc_keymap){0});
    hc_game_notify(game, "The keys are back to their defaults.");
}

static bool take_key(hc_game *game, int key) {
    if (!game->rebinding) return false;
    hc_input_scheme scheme = hc_game_input_scheme(game);
    hc_action owner = hc_keymap_owner(&scheme.keymap, key);
    hc_error refusal;
    if (key == HC_SCAN_ESCAPE) {
        game->rebinding = false;
    } else if (hc_keymap_bind(&scheme.keymap, game->rebound, key, &refusal)) {
        game->rebinding = false;
        game->notice_seconds = 0;
        hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
        if (owner != HC_ACTION_COUNT && owner != game->rebound)
            hc_game_notify(game, "Swapped: %s is now on %s.", hc_binding_of(owner)->label,
                           hc_action_describe(&scheme, owner, 1).text);
        hc_game_set_keys(game, &scheme.keymap);
    } else {
        hc_game_refuse(game, refusal.message);
    }
    return true;
}

static void add_action(hc_page *page, const hc_game *game, hc_action action) {
    const hc_binding *binding = hc_binding_of(action);
    hc_input_scheme scheme = hc_game_input_scheme(game);
    hc_phrase ways = hc_action_describe(&scheme, action, 2);
    bool keyboard = scheme.device == HC_DEVICE_KEYBOARD, changes = keyboard && !binding->fixed;
    bool waiting = game->rebinding && game->rebound == action;
    bool wolfenstein = hc_game_is_wolfenstein(game);
    if (!*ways.text || !hc_action_applies(action, wolfenstein)) return;
    int weapon = wolfenstein ? hc_action_weapon(action) : -1;
    hc_row *row = hc_add_row(page, waiting ? HC_ROW_BUTTON : HC_ROW_FACT,
                             weapon < 0 ? binding->label : hc_wolf_weapon_title(weapon),
                             changes ? await_key : NULL, (int)action);
    if (hc_action_is_held(&scheme, action)) ways = hc_phrase_of("Hold %s", ways.text);
    hc_set_value(row, waiting ? "Press a key" : ways.text);
    if (keyboard) row->hint = changes ? "Enter or a click changes the key" : "This key cannot change";
    if (game->rebinding) row->hint = "Any key but Ctrl. Escape cancels";
}

static void fill(const hc_game *game, hc_page *page) {
    static const char *const HEADINGS[] = {[HC_DEVICE_KEYBOARD] = "KEYBOARD AND MOUSE",
                                           [HC_DEVICE_PAD] = "GAMEPAD",
                                           [HC_DEVICE_TOUCH] = "TOUCH"};
    page->heading = HEADINGS[game->device];
    page->width = HC_WIDE_PAGE;
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) add_action(page, game, i);
    if (game->device == HC_DEVICE_KEYBOARD)
        hc_add_row(page, HC_ROW_BUTTON, "Reset to defaults", reset_keys, 0);
    hc_add_back(page, "Back");
}

const hc_screen_spec HC_CONTROLS_SCREEN = {
    "Controls", fill, .take_key = take_key, .back = HC_SCREEN_HOME, .nested = true, .shade = 0.45f};
