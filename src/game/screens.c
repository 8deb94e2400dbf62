#include <stdio.h>
#include <string.h>

#include "game/state.h"

/* What picking a row does. */
enum purpose { DO_NOTHING, DO_START, DO_SHOW, DO_BACK, DO_QUIT, DO_CHOOSE_LEVEL, DO_SET };

enum { NARROW_PAGE = 130, WIDE_PAGE = 220, TITLE_PAGE = 176 };

static hc_row *add_row(hc_page *page, hc_row_kind kind, const char *label, enum purpose purpose,
                       int argument) {
    hc_row *row = &page->rows[page->count++];
    *row = (hc_row){.kind = kind, .label = label, .purpose = (int)purpose, .argument = argument};
    return row;
}

static void add_link(hc_page *page, const char *label, hc_screen screen) {
    add_row(page, HC_ROW_BUTTON, label, DO_SHOW, (int)screen);
}

static hc_row *add_setting(hc_page *page, const hc_game *game, hc_setting setting) {
    static const hc_row_kind KINDS[] = {[HC_SETTING_SWITCH] = HC_ROW_SWITCH,
                                        [HC_SETTING_SLIDER] = HC_ROW_SLIDER,
                                        [HC_SETTING_CHOICE] = HC_ROW_CHOICE};
    const hc_setting_spec *spec = hc_setting_spec_of(setting);
    int value = game->settings.value[setting];
    hc_row *row = add_row(page, KINDS[spec->kind], spec->label, DO_SET, (int)setting);
    row->level = (float)(value - spec->least) / (float)(spec->most - spec->least);
    if (spec->kind == HC_SETTING_SLIDER) snprintf(row->value, sizeof row->value, "%d%s", value, spec->unit);
    if (spec->kind == HC_SETTING_CHOICE)
        snprintf(row->value, sizeof row->value, "%s", spec->names[value - spec->least]);
    return row;
}

static void fill_title(const hc_game *game, hc_page *page) {
    page->banner_height = HC_TITLE_BANNER_HEIGHT;
    page->width = TITLE_PAGE;
    add_row(page, HC_ROW_BUTTON, "Play", DO_START, 0);
    hc_row *level = add_row(page, HC_ROW_CHOICE, "Level", DO_CHOOSE_LEVEL, 0);
    const char *title = hc_shelf_title(&game->shelf, game->level);
    /* Of a path there is room only for the file's name. */
    const char *slash = title == hc_game_level_name(game) ? strrchr(title, '/') : NULL;
    snprintf(level->value, sizeof level->value, "%.*s", HC_SPAN_ARGS(hc_span_of(slash ? slash + 1 : title)));
    add_setting(page, game, HC_SETTING_DIFFICULTY);
    add_link(page, "Settings", HC_SCREEN_SETTINGS);
    add_link(page, "Controls", HC_SCREEN_CONTROLS);
    if (game->can_quit) add_row(page, HC_ROW_BUTTON, "Quit", DO_QUIT, 0);
}

static void add_restart(hc_page *page, const hc_game *game, const char *label) {
    hc_row *row = add_row(page, HC_ROW_BUTTON, label, DO_START, 0);
    if (game->device == HC_DEVICE_KEYBOARD) snprintf(row->value, sizeof row->value, "R");
}

static void fill_paused(const hc_game *game, hc_page *page) {
    page->banner_height = HC_PAUSE_BANNER_HEIGHT;
    page->width = NARROW_PAGE;
    add_link(page, "Resume", HC_SCREEN_PLAY);
    add_restart(page, game, "Restart");
    add_link(page, "Settings", HC_SCREEN_SETTINGS);
    add_link(page, "Controls", HC_SCREEN_CONTROLS);
    add_link(page, "Title", HC_SCREEN_TITLE);
}

static void fill_settings(const hc_game *game, hc_page *page) {
    page->heading = "SETTINGS";
    page->width = WIDE_PAGE;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++)
        add_setting(page, game, i)->hint = hc_setting_spec_of(i)->hint;
    add_row(page, HC_ROW_BUTTON, "Back", DO_BACK, 0);
}

static void fill_controls(const hc_game *game, hc_page *page) {
    static const char *const HEADINGS[] = {[HC_DEVICE_KEYBOARD] = "KEYBOARD AND MOUSE",
                                           [HC_DEVICE_PAD] = "GAMEPAD",
                                           [HC_DEVICE_TOUCH] = "TOUCH"};
    page->heading = HEADINGS[game->device];
    page->width = WIDE_PAGE;
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++) {
        hc_row *row = add_row(page, HC_ROW_FACT, hc_binding_of(i)->label, DO_NOTHING, (int)i);
        hc_action_describe(i, game->device, 2, row->value, sizeof row->value);
        if (!row->value[0]) page->count--;
    }
    add_row(page, HC_ROW_BUTTON, "Back", DO_BACK, 0);
}

static void fill_outcome(const hc_game *game, hc_page *page) {
    page->banner_height = HC_TALLY_BANNER_HEIGHT;
    page->width = NARROW_PAGE;
    add_restart(page, game, "Play again");
    add_link(page, "Title", HC_SCREEN_TITLE);
}

static const hc_screen_spec SCREENS[HC_SCREEN_COUNT] = {
    [HC_SCREEN_TITLE] = {"Title", fill_title, hc_draw_title_banner, HC_SCREEN_TITLE, .shade = 0.1f},
    [HC_SCREEN_PAUSED] = {"Paused", fill_paused, hc_draw_pause_banner, HC_SCREEN_PLAY, .restarts = true,
                          .abrupt = true, .shade = 0.55f},
    [HC_SCREEN_SETTINGS] = {"Settings", fill_settings, .nested = true, .shade = 0.2f},
    [HC_SCREEN_CONTROLS] = {"Controls", fill_controls, .nested = true, .shade = 0.45f},
    [HC_SCREEN_WON] = {"Won", fill_outcome, hc_draw_tally_banner, HC_SCREEN_TITLE, .restarts = true,
                       .abrupt = true, .shade = 0.68f},
    [HC_SCREEN_LOST] = {"Lost", fill_outcome, hc_draw_tally_banner, HC_SCREEN_TITLE, .restarts = true,
                        .abrupt = true, .shade = 0.68f},
};

const hc_screen_spec *hc_screen_spec_of(hc_screen screen) { return &SCREENS[screen]; }

hc_open_menu hc_game_menu(hc_game *game) {
    hc_open_menu open = {.menu = &game->menus[game->screen]};
    SCREENS[game->screen].fill(game, &open.page);
    open.layout = hc_page_layout(&open.page, &game->display.canvas, game->device == HC_DEVICE_TOUCH);
    /* The page or the window may have shrunk since the menu last saw them. */
    open.menu->selected = hc_mini(open.menu->selected, open.page.count - 1);
    hc_menu_scroll(open.menu, &open.page, &open.layout, 0);
    return open;
}

static void go_to(hc_game *game, hc_screen screen) {
    if (screen == game->screen) return;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    bool abandons_run = screen == HC_SCREEN_TITLE && game->home != HC_SCREEN_TITLE;
    if (abandons_run) hc_game_start(game, game->level, screen);
    else hc_game_show(game, screen);
}

static void go_back(hc_game *game) {
    go_to(game, SCREENS[game->screen].nested ? game->home : SCREENS[game->screen].back);
}

static void start(hc_game *game, int level, hc_screen screen) {
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_start(game, level, screen);
}

static void change_setting(hc_game *game, hc_setting setting, hc_pick pick) {
    int old = game->settings.value[setting];
    int value = pick.kind == HC_PICK_LEVEL ? hc_setting_at(setting, pick.level)
                                           : hc_setting_stepped(setting, old, pick.steps);
    if (value == old) return;
    hc_game_set(game, setting, value);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.6f);
}

void hc_game_pick(hc_game *game, const hc_open_menu *open, hc_pick pick) {
    const hc_row *row = &open->page.rows[open->menu->selected];
    int levels = game->shelf.count;
    if (pick.kind == HC_PICK_NONE) return;
    switch (pick.kind == HC_PICK_BACK ? DO_BACK : (enum purpose)row->purpose) {
    case DO_NOTHING: break;
    case DO_START: start(game, game->level, HC_SCREEN_PLAY); break;
    case DO_SHOW: go_to(game, (hc_screen)row->argument); break;
    case DO_BACK: go_back(game); break;
    case DO_QUIT: game->quitting = true; break;
    case DO_CHOOSE_LEVEL: start(game, (game->level + pick.steps + levels) % levels, game->screen); break;
    case DO_SET: change_setting(game, (hc_setting)row->argument, pick); break;
    }
}

static void move_selection(hc_game *game, const hc_open_menu *open, int row) {
    hc_menu_select(open->menu, &open->page, &open->layout, (row + open->page.count) % open->page.count);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.4f);
}

void hc_game_order(hc_game *game, hc_order order) {
    hc_open_menu open = hc_game_menu(game);
    int selected = open.menu->selected;
    hc_row_kind kind = open.page.rows[selected].kind;
    hc_pick step = {HC_PICK_STEP, .steps = order == HC_ORDER_LEFT ? -1 : 1};
    switch (order) {
    case HC_ORDER_NONE: break;
    case HC_ORDER_UP: move_selection(game, &open, selected - 1); break;
    case HC_ORDER_DOWN: move_selection(game, &open, selected + 1); break;
    case HC_ORDER_FIRST: move_selection(game, &open, 0); break;
    case HC_ORDER_LAST: move_selection(game, &open, -1); break;
    case HC_ORDER_LEFT:
    case HC_ORDER_RIGHT:
        if (kind != HC_ROW_BUTTON) hc_game_pick(game, &open, step);
        break;
    case HC_ORDER_CONFIRM:
        if (kind != HC_ROW_SLIDER) hc_game_pick(game, &open, step);
        break;
    case HC_ORDER_BACK: go_back(game); break;
    case HC_ORDER_RESTART:
        if (SCREENS[game->screen].restarts) start(game, game->level, HC_SCREEN_PLAY);
        break;
    }
}
