/* Takes the host's key, mouse, touch and pad events, and routes each to play or to the menu. */
#include "game/hud/belief_view.h"
#include "game/hud/pilot_view.h"
#include "game/session/session.h"
#include "game/state.h"

enum { NO_FINGER = -1 };

static const float DEGREES_PER_MOUSE_COUNT = 0.1f;
static const float PAD_REPEAT_DELAY = 0.4f, PAD_REPEAT_PERIOD = 0.11f; /* seconds */
static const float MENU_TILT = 0.5f;

static const struct {
    int key;
    hc_nav nav;
} KEY_NAVS[] = {
    {HC_SCAN_UP, HC_NAV_UP},          {HC_LETTER('W'), HC_NAV_UP},
    {HC_SCAN_DOWN, HC_NAV_DOWN},      {HC_LETTER('S'), HC_NAV_DOWN},
    {HC_SCAN_LEFT, HC_NAV_LEFT},      {HC_LETTER('A'), HC_NAV_LEFT},
    {HC_SCAN_RIGHT, HC_NAV_RIGHT},    {HC_LETTER('D'), HC_NAV_RIGHT},
    {HC_SCAN_HOME, HC_NAV_FIRST},     {HC_SCAN_PAGE_UP, HC_NAV_FIRST},
    {HC_SCAN_END, HC_NAV_LAST},       {HC_SCAN_PAGE_DOWN, HC_NAV_LAST},
    {HC_SCAN_ENTER, HC_NAV_CONFIRM},  {HC_SCAN_KEYPAD_ENTER, HC_NAV_CONFIRM},
    {HC_SCAN_SPACE, HC_NAV_CONFIRM},  {HC_SCAN_ESCAPE, HC_NAV_BACK},
    {HC_SCAN_BACKSPACE, HC_NAV_BACK}, {HC_LETTER('R'), HC_NAV_RESTART},
};

static bool in_play(const hc_game *game) { return game->screen == HC_SCREEN_PLAY; }

static hc_nav nav_of_key(const hc_game *game, int key) {
    bool fires = key == hc_keymap_key(&game->settings.keymap, HC_ACTION_FIRE);
    if (hc_screen_spec_of(&game->session, game->screen)->abrupt && fires && key != HC_SCAN_ENTER)
        return HC_NAV_NONE;
    for (int i = 0; i < HC_COUNT(KEY_NAVS); i++)
        if (KEY_NAVS[i].key == key) return KEY_NAVS[i].nav;
    return HC_NAV_NONE;
}

static hc_actions actions_of_key(const hc_game *game, int key) {
    bool shifted =
        game->input.controls.keys[HC_SCAN_LEFT_SHIFT] || game->input.controls.keys[HC_SCAN_RIGHT_SHIFT];
    hc_actions actions = hc_actions_of_key(&game->settings.keymap, key);
    bool steps_back =
        key == HC_SCAN_TAB && shifted && game->view.belief_open && actions >> HC_ACTION_NEXT_GUARD & 1;
    return steps_back ? 1u << HC_ACTION_PREVIOUS_GUARD : actions;
}

/* Keys and buttons are debounced only on the way from play to a menu. Between menus, each press counts. */
static bool repeats_from_play(hc_game *game, int source) {
    game->input.last_press.screen_changed &= game->input.last_press.in_play && !in_play(game);
    return hc_press_repeats(&game->input.last_press, (hc_press){source, .in_play = in_play(game)});
}

static bool repeats_a_click(hc_game *game, hc_vec2 at, bool captured) {
    return hc_press_repeats(&game->input.last_press,
                            (hc_press){HC_SOURCE_POINTER, at, captured, .in_play = in_play(game)});
}

void hc_game_key(hc_game *game, int key, bool down) {
    if (key <= 0 || key >= HC_SCAN_COUNT) return;
    bool repeat = game->input.controls.keys[key];
    game->input.controls.keys[key] = down;
    if (!down) return;
    game->input.device = HC_DEVICE_KEYBOARD;
    if (!repeat) game->input.menu_key = in_play(game) ? 0 : key;
    if (!repeat && key == HC_LETTER('R') && repeats_from_play(game, key)) return;
    if ((!repeat || game->screens.join.editing) && hc_game_menu_key(game, key)) {
        game->input.menu_key = 0;
        return;
    }
    /* The first four are actions, which can have other keys. */
    if (!repeat && in_play(game) && key >= HC_DIGIT(5) && key <= HC_DIGIT(HC_WEAPON_SLOTS) &&
        !actions_of_key(game, key))
        hc_game_press_slot(game, key - HC_DIGIT(1) + 1);
    if (!repeat && hc_game_press(game, actions_of_key(game, key))) return;
    hc_nav nav = nav_of_key(game, key);
    bool repeats = nav <= HC_NAV_RIGHT && key == game->input.menu_key;
    if (!in_play(game) && (!repeat || repeats)) hc_game_menu_nav(game, nav);
}

void hc_game_name_key(hc_game *game, int key, uint32_t codepoint) {
    hc_key_names_set(&game->input.key_names, key, codepoint);
}

bool hc_game_takes_tab(const hc_game *game) {
    return hc_game_is_live(game) || game->screens.controls.rebinding;
}

bool hc_game_captures_pointer(const hc_game *game) {
    return in_play(game) && !game->session.piloted && game->settings.value[HC_SETTING_MOUSE_LOOK] &&
           game->input.device != HC_DEVICE_TOUCH;
}

static hc_actions pilot_button_at(const hc_game *game, hc_vec2 at) {
    bool shown = in_play(game) && game->session.piloted && !game->view.belief_open;
    return shown ? hc_pilot_view_button_at(&game->display.canvas, at) : 0;
}

void hc_game_mouse_at(hc_game *game, float x, float y) {
    game->input.mouse_at = hc_display_place(&game->display, x, y);
    if (!in_play(game)) hc_game_menu_point(game, HC_TOUCH_MOVE, game->input.mouse_at);
}

void hc_game_mouse_button(hc_game *game, hc_mouse_button button, bool down) {
    if ((unsigned)button > HC_MOUSE_RIGHT) return;
    if (down && button == HC_MOUSE_LEFT &&
        repeats_a_click(game, game->input.mouse_at, hc_game_captures_pointer(game)))
        return;
    uint32_t bit = 1u << button;
    /* Held, the same button would level the view. */
    bool pings = (hc_actions_of_buttons(bit, 0) & ~hc_game_input_scheme(game).hidden) >> HC_ACTION_PING & 1;
    game->input.controls.mouse =
        down && !pings ? game->input.controls.mouse | bit : game->input.controls.mouse & ~bit;
    hc_actions clicked = button == HC_MOUSE_LEFT ? pilot_button_at(game, game->input.mouse_at) : 0;
    bool taken = down && hc_game_press(game, clicked ? clicked : hc_actions_of_buttons(bit, 0));
    if (!taken && !in_play(game) && button == HC_MOUSE_LEFT)
        hc_game_menu_point(game, down ? HC_TOUCH_DOWN : HC_TOUCH_UP, game->input.mouse_at);
    if (!down) game->input.device = HC_DEVICE_KEYBOARD;
}

void hc_game_mouse_wheel(hc_game *game, int notches) {
    if (in_play(game)) {
        if (notches)
            hc_session_handle_gear(
                &game->session,
                (hc_gear_request){.handling = notches < 0 ? HC_HANDLE_NEXT_GUN : HC_HANDLE_PREVIOUS_GUN});
        return;
    }
    hc_open_menu open = hc_game_menu(game);
    hc_menu_scroll(open.menu, &open.layout, -2 * (float)notches * (float)open.layout.row_height);
}

void hc_game_mouse_moved(hc_game *game, float dx, float dy) {
    if (!in_play(game) || !game->settings.value[HC_SETTING_MOUSE_LOOK]) return;
    hc_vec2 motion = hc_mouse_filter_pass(&game->input.mouse_filter, (hc_vec2){dx, dy});
    hc_controls_aim(&game->input.controls, hc_settings_controls(&game->settings),
                    hc_scale(motion, DEGREES_PER_MOUSE_COUNT));
}

static void touch_in_play(hc_game *game, int finger, hc_touch_phase phase, hc_vec2 at) {
    hc_touch *touch = &game->input.controls.touch;
    if (phase == HC_TOUCH_DOWN) {
        const hc_canvas *canvas = &game->display.canvas;
        hc_actions button =
            game->view.belief_open
                ? hc_belief_view_button_at(canvas, at)
                : hc_touch_button_at(canvas, hc_world_kinds(game->session.run.world),
                                     &game->session.run.current->hud, hc_game_touch_offer(game), at);
        game->input.device = HC_DEVICE_TOUCH;
        hc_game_press(game, game->session.piloted ? button | pilot_button_at(game, at)
                                                  : hc_touch_down(touch, canvas, finger, at, button));
    } else if (phase == HC_TOUCH_MOVE) {
        hc_controls_aim(&game->input.controls, hc_settings_controls(&game->settings),
                        hc_touch_move(touch, finger, at));
    } else {
        hc_touch_up(touch, finger);
    }
}

void hc_game_touch(hc_game *game, int finger, hc_touch_phase phase, float x, float y) {
    hc_vec2 at = hc_display_place(&game->display, x, y);
    if (phase == HC_TOUCH_DOWN && repeats_a_click(game, at, false)) {
        game->input.menu_finger = NO_FINGER;
        return;
    }
    if (in_play(game)) {
        game->input.menu_finger = NO_FINGER;
        touch_in_play(game, finger, phase, at);
        return;
    }
    if (phase == HC_TOUCH_DOWN) game->input.menu_finger = finger;
    else if (finger != game->input.menu_finger) return;
    hc_game_menu_point(game, phase, at);
    /* Only now, or the rows would grow and move under the first finger. */
    if (phase != HC_TOUCH_UP) return;
    game->input.device = HC_DEVICE_TOUCH;
    game->input.menu_finger = NO_FINGER;
}

static hc_nav pad_direction(uint32_t buttons, hc_vec2 stick) {
    if (buttons >> HC_PAD_UP & 1 || stick.y < -MENU_TILT) return HC_NAV_UP;
    if (buttons >> HC_PAD_DOWN & 1 || stick.y > MENU_TILT) return HC_NAV_DOWN;
    if (buttons >> HC_PAD_LEFT & 1 || stick.x < -MENU_TILT) return HC_NAV_LEFT;
    if (buttons >> HC_PAD_RIGHT & 1 || stick.x > MENU_TILT) return HC_NAV_RIGHT;
    return HC_NAV_NONE;
}

void hc_game_pad(hc_game *game, hc_vec2 left, hc_vec2 right, uint32_t buttons) {
    hc_controls *controls = &game->input.controls;
    uint32_t pressed = buttons & ~controls->pad;
    controls->pad = buttons;
    controls->left_stick = hc_stick_shaped(left);
    controls->right_stick = hc_stick_shaped(right);
    if (pressed || hc_length(controls->left_stick) + hc_length(controls->right_stick) > MENU_TILT)
        game->input.device = HC_DEVICE_PAD;

    hc_nav direction = pad_direction(buttons, controls->left_stick);
    bool turned = direction != game->input.pad_nav;
    game->input.pad_nav = direction;
    if (turned) game->input.pad_nav_seconds = PAD_REPEAT_DELAY;

    if (pressed >> HC_PAD_A & 1 && repeats_from_play(game, HC_SOURCE_PAD_CONFIRM)) return;
    if (hc_game_press(game, hc_actions_of_buttons(0, pressed))) return;
    if (pressed & (1 << HC_PAD_A | 1 << HC_PAD_START)) hc_game_menu_nav(game, HC_NAV_CONFIRM);
    else if (pressed >> HC_PAD_B & 1) hc_game_menu_nav(game, HC_NAV_BACK);
    else if (turned) hc_game_menu_nav(game, direction);
}

void hc_game_repeat_pad(hc_game *game, float seconds) {
    game->input.pad_nav_seconds -= seconds;
    if (game->input.pad_nav == HC_NAV_NONE || game->input.pad_nav_seconds > 0) return;
    game->input.pad_nav_seconds = PAD_REPEAT_PERIOD;
    hc_game_menu_nav(game, game->input.pad_nav);
}

void hc_game_interrupt(hc_game *game) {
    /* The host reports the pad's whole state again, and a button still held is no new press. */
    game->input.controls = (hc_controls){.pad = game->input.controls.pad};
    game->menus[game->screen].gesture = HC_GESTURE_NONE;
    game->input.pad_nav_seconds = INFINITY;
    if (hc_game_is_live(game)) hc_game_apply(game, hc_do(HC_DO_SHOW, HC_SCREEN_PAUSED));
}
