/* Turns keys, pad directions and pointers on a menu into its screen's actions. */
#include "base/assert.h"
#include "game/state.h"

hc_note hc_game_foot_note(const hc_game *game) {
    const hc_canvas *canvas = &game->display.canvas;
    const hc_message *newest = game->session.run.messages.lines;
    const char *text = game->screen == HC_SCREEN_PACK && newest->ticks_left ? newest->text : "";
    if (hc_notice_is_showing(&game->notice)) text = game->notice.message.text;
    hc_note note = hc_note_of(canvas, 0, 2 * HC_NOTE_WIDTH, text);
    note.area.y = canvas->height - note.area.height - 1;
    return note;
}

hc_open_menu hc_game_menu(hc_game *game) {
    HC_ASSERT(game->screen != HC_SCREEN_PLAY);
    hc_screen_context context = hc_game_context(game);
    hc_menu *menu = &game->menus[game->screen];
    hc_open_menu open = {.menu = menu};
    hc_screen_spec_of(&game->session, game->screen)->fill(&context, &open.page);
    HC_ASSERT(open.page.count > 0);
    hc_page_reword(&open.page, game->display.canvas.wording);
    open.layout = hc_page_layout(&open.page, &game->display.canvas, game->input.device == HC_DEVICE_TOUCH);
    hc_rect note = hc_game_foot_note(game).area;
    if (note.height) hc_layout_end_above(&open.layout, note.y);
    /* The page or the window may have shrunk since the menu last saw them. */
    menu->selected = hc_mini(menu->selected, open.page.count - 1);
    menu->chip = hc_maxi(hc_mini(menu->chip, open.page.rows[menu->selected].chip_count - 1), 0);
    hc_menu_scroll(menu, &open.layout, 0);
    return open;
}

/* Returns whether the screen took the input. */
static bool apply_unless_passed(hc_game *game, hc_screen_action action) {
    hc_game_apply(game, action);
    return action.kind != HC_DO_PASS;
}

static void pick_row(hc_game *game, const hc_open_menu *open, hc_pick pick) {
    if (pick.kind == HC_PICK_NONE) return;
    const hc_row *row = &open->page.rows[open->menu->selected];
    hc_screen_action action = {(hc_screen_action_kind)row->action, row->argument, .pick = pick};
    hc_screen_context context = hc_game_context(game);
    if (pick.kind == HC_PICK_BACK) action = hc_do(HC_DO_GO_BACK, 0);
    if (action.kind == HC_DO_PICK)
        action = hc_screen_spec_of(&game->session, game->screen)
                     ->pick(&context, (hc_choice){row->argument, open->menu->chip, pick});
    hc_game_apply(game, action);
}

static void move_selection(hc_game *game, const hc_open_menu *open, int row) {
    hc_menu_select(open->menu, &open->page, &open->layout, (row + open->page.count) % open->page.count);
    hc_ui_sound_play(&game->mixer, HC_UI_SOUND_MOVE);
}

static void move_sideways(hc_game *game, const hc_open_menu *open, int step) {
    const hc_row *row = &open->page.rows[open->menu->selected];
    if (row->kind == HC_ROW_STRIP) {
        open->menu->chip = hc_clampi(open->menu->chip + step, 0, row->chip_count - 1);
        hc_ui_sound_play(&game->mixer, HC_UI_SOUND_MOVE);
    } else if (row->kind == HC_ROW_SWITCH || row->kind == HC_ROW_SLIDER || row->kind == HC_ROW_CHOICE) {
        pick_row(game, open, (hc_pick){HC_PICK_STEP, .steps = step});
    }
}

bool hc_game_menu_key(hc_game *game, int key) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (!spec->take_key || !apply_unless_passed(game, spec->take_key(&context, key))) return false;
    if (spec->typing_selects_top) {
        hc_open_menu open = hc_game_menu(game);
        hc_menu_select(open.menu, &open.page, &open.layout, 0);
    }
    return true;
}

void hc_game_type(hc_game *game, const char *text) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (spec->take_text) hc_game_apply(game, spec->take_text(&context, text));
}

void hc_game_menu_nav(hc_game *game, hc_nav nav) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (nav == HC_NAV_NONE || (spec->take_nav && apply_unless_passed(game, spec->take_nav(&context, nav))))
        return;
    game->screens.controls.rebinding = false;
    hc_open_menu open = hc_game_menu(game);
    int selected = open.menu->selected;
    switch (nav) {
    case HC_NAV_NONE: break;
    case HC_NAV_UP: move_selection(game, &open, selected - 1); break;
    case HC_NAV_DOWN: move_selection(game, &open, selected + 1); break;
    case HC_NAV_FIRST: move_selection(game, &open, 0); break;
    case HC_NAV_LAST: move_selection(game, &open, -1); break;
    case HC_NAV_LEFT: move_sideways(game, &open, -1); break;
    case HC_NAV_RIGHT: move_sideways(game, &open, 1); break;
    case HC_NAV_CONFIRM:
        if (open.page.rows[selected].kind != HC_ROW_SLIDER)
            pick_row(game, &open, (hc_pick){HC_PICK_STEP, .steps = 1});
        break;
    case HC_NAV_BACK: hc_game_apply(game, hc_do(HC_DO_GO_BACK, 0)); break;
    case HC_NAV_RESTART:
        if (spec->restarts && game->session.mode != HC_GAME_MODE_COOP)
            hc_game_apply(game, hc_do(HC_DO_RESTART, 0));
        break;
    }
}

void hc_game_menu_point(hc_game *game, hc_touch_phase phase, hc_vec2 at) {
    const hc_screen_spec *spec = hc_screen_spec_of(&game->session, game->screen);
    hc_screen_context context = hc_game_context(game);
    if (spec->take_pointer && apply_unless_passed(game, spec->take_pointer(&context, phase, at))) return;
    hc_open_menu open = hc_game_menu(game);
    if (phase == HC_TOUCH_DOWN) {
        game->screens.controls.rebinding = false;
        hc_menu_press(open.menu, &open.page, &open.layout, at);
        return;
    }
    pick_row(game, &open, hc_menu_move(open.menu, &open.page, &open.layout, at));
    if (phase == HC_TOUCH_UP) pick_row(game, &open, hc_menu_release(open.menu, &open.page, &open.layout));
}
