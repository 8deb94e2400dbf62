#include <string.h>

#include "game/state.h"
#include "game/ui/theme.h"

enum { TITLE_PAGE = 176, PAUSE_PAGE = 150, ROOM_FOR_EVERY_ROW = 212 };

static bool leaves_run(const hc_game *game, hc_screen screen) {
    return (screen == HC_SCREEN_TITLE || screen == HC_SCREEN_BOARD || screen == HC_SCREEN_LOBBY ||
            screen == HC_SCREEN_JOINING) &&
           game->home != HC_SCREEN_TITLE;
}

void hc_game_go_to(hc_game *game, hc_screen screen) {
    if (screen == HC_SCREEN_HOME) screen = game->home;
    if (screen == HC_SCREEN_TITLE && game->coop.joined)
        screen = game->coop.lobby.choice < 0 ? HC_SCREEN_JOINING : HC_SCREEN_LOBBY;
    if (screen == game->screen) return;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    if (!leaves_run(game, screen) || hc_game_start(game, game->offered, HC_SCREEN_TITLE))
        hc_game_show(game, screen);
}

static void follow_link(hc_game *game, hc_choice choice) {
    hc_screen screen = (hc_screen)choice.argument;
    /* Hosting or joining, which is all that the co-op screen is for, replaces the run. */
    bool leaves = !game->coop.joined && (leaves_run(game, screen) || screen == HC_SCREEN_COOP);
    if (!leaves || hc_game_may(game, HC_COST_LEAVE, follow_link, choice)) hc_game_go_to(game, screen);
}

static void go_back(hc_game *game, hc_choice choice) {
    choice.argument = (int)hc_screen_spec_of(game->screen)->back;
    follow_link(game, choice);
}

static void restart(hc_game *game, hc_choice choice) {
    if (!hc_game_may(game, HC_COST_RESTART, restart, choice)) return;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_restart(game);
}

static void give_up(hc_game *game, hc_choice choice) {
    if (hc_game_may(game, HC_COST_ABANDON, give_up, choice)) hc_game_end_run(game);
}

static void quit(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_game_request_close(game, false);
}

static void choose_level(hc_game *game, hc_choice choice) {
    int levels = game->level_list.count;
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    hc_game_start(game, (game->offered + choice.pick.steps + levels) % levels, HC_SCREEN_TITLE);
}

static void change_setting(hc_game *game, hc_choice choice) {
    hc_setting setting = (hc_setting)choice.argument;
    int old = game->settings.value[setting];
    int value = choice.pick.kind == HC_PICK_LEVEL ? hc_setting_at(setting, choice.pick.level)
                                                  : hc_setting_stepped(setting, old, choice.pick.steps);
    if (value == old) return;
    hc_game_set(game, setting, value);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.6f);
}

hc_row *hc_add_link(hc_page *page, const char *label, hc_screen screen) {
    return hc_add_row(page, HC_ROW_BUTTON, label, follow_link, (int)screen);
}

void hc_add_back(hc_page *page, const char *label) { hc_add_row(page, HC_ROW_BUTTON, label, go_back, 0); }

void hc_add_restart(hc_page *page, const hc_game *game, const char *label) {
    hc_row *row = hc_add_row(page, HC_ROW_BUTTON, label, restart, 0);
    if (game->device == HC_DEVICE_KEYBOARD)
        hc_set_value(row, hc_key_label(&game->key_names, HC_LETTER('R')).text);
}

static hc_row *add_setting(hc_page *page, const hc_game *game, hc_setting setting) {
    static const hc_row_kind KINDS[] = {[HC_SETTING_SWITCH] = HC_ROW_SWITCH,
                                        [HC_SETTING_SLIDER] = HC_ROW_SLIDER,
                                        [HC_SETTING_CHOICE] = HC_ROW_CHOICE};
    const hc_setting_spec *spec = hc_setting_spec_of(setting);
    int value = game->settings.value[setting];
    hc_row *row = hc_add_row(page, KINDS[spec->kind], spec->label, change_setting, (int)setting);
    row->level = (float)(value - spec->least) / (float)(spec->most - spec->least);
    if (spec->kind == HC_SETTING_SLIDER) hc_set_value(row, hc_phrase_of("%d%s", value, spec->unit).text);
    if (spec->kind == HC_SETTING_CHOICE) hc_set_value(row, spec->names[value - spec->least]);
    return row;
}

/* The way to more than one level: the floors beside one of Wolfenstein's, and otherwise the contracts. */
static void add_campaign(hc_page *page, const hc_game *game) {
    const hc_progress *progress = &game->career.save.progress;
    bool floors = hc_game_is_episode(game);
    hc_row *row =
        hc_add_link(page, floors ? "Floors" : "Contracts", floors ? HC_SCREEN_FLOORS : HC_SCREEN_BOARD);
    row->featured = true;
    if (floors) hc_set_value(row, hc_phrase_of("%d found", hc_wolf3d_floor_count(game->episode.data)).text);
    else
        hc_set_value(row, progress->trained || progress->won ? hc_credits(progress->credits).text
                                                             : "Start a career");
}

static void play_offer(hc_game *game, hc_choice choice) {
    hc_job job;
    int board = hc_game_offered_job(game, &job);
    if (!board) {
        restart(game, choice);
        return;
    }
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    game->job_board = board;
    hc_game_take_job(game, &job);
}

static void add_play(hc_page *page, const hc_game *game) {
    hc_row *row = hc_add_row(page, HC_ROW_BUTTON, "Play", play_offer, 0);
    hc_job job;
    if (hc_game_offered_job(game, &job))
        hc_set_value(row, hc_phrase_of("Contract, %s", hc_credits(job.pay).text).text);
    else if (!hc_game_is_episode(game)) hc_set_value(row, "For no pay");
}

static void fill_title(const hc_game *game, hc_page *page) {
    /* A desktop's extra row closes the gap under the motto. */
    bool is_tight = game->coop.network.start_hosting && game->display.canvas.height < ROOM_FOR_EVERY_ROW;
    page->banner_height = HC_TITLE_BANNER_HEIGHT - (is_tight ? 2 * HC_MARGIN : 0);
    page->width = TITLE_PAGE;
    add_play(page, game);
    add_campaign(page, game);
    const char *title = hc_level_list_entry_title(game->entry);
    /* Of a path there is room only for the file's name. */
    const char *slash = title == game->entry->name ? strrchr(title, '/') : NULL;
    hc_set_value(hc_add_row(page, HC_ROW_CHOICE, "Level", choose_level, 0), slash ? slash + 1 : title);
    add_setting(page, game, HC_SETTING_DIFFICULTY);
    hc_set_value(hc_add_link(page, "Any ship", HC_SCREEN_SEED),
                 hc_game_seed_name(game) ? game->entry->name : "By seed");
    hc_add_link(page, "Settings", HC_SCREEN_SETTINGS);
    hc_add_link(page, "Controls", HC_SCREEN_CONTROLS);
    hc_add_coop(page, game);
    if (game->can_quit) hc_add_row(page, HC_ROW_BUTTON, "Quit", quit, 0);
}

static void fill_paused(const hc_game *game, hc_page *page) {
    page->banner_height = hc_pause_banner_height(game);
    page->width = PAUSE_PAGE;
    hc_set_value(hc_add_link(page, "Resume", HC_SCREEN_PLAY),
                 game->play.client_world ? "the run goes on" : "");
    if (!game->play.client_world) hc_add_restart(page, game, "Restart");
    hc_add_link(page, "Settings", HC_SCREEN_SETTINGS);
    hc_add_link(page, "Controls", HC_SCREEN_CONTROLS);
    hc_set_value(hc_add_row(page, HC_ROW_BUTTON, game->piloted ? "Take over" : "Let the pilot play",
                            hc_game_swap_seats, 0),
                 hc_game_is_paid(game) ? "no pay" : "");
    if (game->play.client_world) {
        hc_add_leave(page, game);
        return;
    }
    if (!hc_game_is_contract(game)) hc_add_coop(page, game);
    if (!hc_game_is_contract(game)) hc_add_link(page, "Title", HC_SCREEN_TITLE);
    hc_set_value(hc_add_row(page, HC_ROW_BUTTON, "Abandon", give_up, 0),
                 hc_game_is_paid(game) ? "a loss" : "");
    hc_add_save_recording(page, game);
}

static void fill_settings(const hc_game *game, hc_page *page) {
    page->heading = "SETTINGS";
    page->width = HC_WIDE_PAGE;
    for (hc_setting i = 0; i < HC_SETTING_COUNT; i++)
        add_setting(page, game, i)->hint = hc_setting_spec_of(i)->hint;
    hc_add_back(page, "Back");
}

static const hc_screen_spec PLAY_SCREEN = {0};
static const hc_screen_spec TITLE_SCREEN = {"Title", fill_title, hc_draw_title_banner,
                                            .back = HC_SCREEN_TITLE, .shade = 0.1f};
static const hc_screen_spec PAUSED_SCREEN = {
    "Paused",         fill_paused,    hc_draw_pause_banner, .back = HC_SCREEN_PLAY,
    .restarts = true, .abrupt = true, .shade = 0.55f};
static const hc_screen_spec SETTINGS_SCREEN = {"Settings", fill_settings, .back = HC_SCREEN_HOME,
                                               .nested = true, .shade = 0.2f};

static const hc_screen_spec *const SCREENS[HC_SCREEN_COUNT] = {
    [HC_SCREEN_PLAY] = &PLAY_SCREEN,
    [HC_SCREEN_TITLE] = &TITLE_SCREEN,
    [HC_SCREEN_PAUSED] = &PAUSED_SCREEN,
    [HC_SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [HC_SCREEN_CONTROLS] = &HC_CONTROLS_SCREEN,
    [HC_SCREEN_WON] = &HC_WON_SCREEN,
    [HC_SCREEN_LOST] = &HC_LOST_SCREEN,
    [HC_SCREEN_DEBRIEF] = &HC_DEBRIEF_SCREEN,
    [HC_SCREEN_BOARD] = &HC_BOARD_SCREEN,
    [HC_SCREEN_SHOP] = &HC_SHOP_SCREEN,
    [HC_SCREEN_SEED] = &HC_SEED_SCREEN,
    [HC_SCREEN_PACK] = &HC_PACK_SCREEN,
    [HC_SCREEN_FLOORS] = &HC_FLOORS_SCREEN,
    [HC_SCREEN_ORDERS] = &HC_ORDERS_SCREEN,
    [HC_SCREEN_COOP] = &HC_COOP_SCREEN,
    [HC_SCREEN_JOINING] = &HC_JOINING_SCREEN,
    [HC_SCREEN_LOBBY] = &HC_LOBBY_SCREEN,
    [HC_SCREEN_DISCONNECTED] = &HC_DISCONNECTED_SCREEN,
    [HC_SCREEN_JOIN_CODE] = &HC_JOIN_CODE_SCREEN,
    [HC_SCREEN_CAREER] = &HC_CAREER_SCREEN,
    [HC_SCREEN_QUESTION] = &HC_QUESTION_SCREEN,
};

const hc_screen_spec *hc_screen_spec_of(hc_screen screen) { return SCREENS[screen]; }

hc_open_menu hc_game_menu(hc_game *game) {
    hc_menu *menu = &game->menus[game->screen];
    hc_open_menu open = {.menu = menu};
    SCREENS[game->screen]->fill(game, &open.page);
    open.layout = hc_page_layout(&open.page, &game->display.canvas, game->device == HC_DEVICE_TOUCH);
    hc_rect note = hc_game_foot_note(game).area;
    if (note.height) hc_layout_end_above(&open.layout, note.y);
    /* The page or the window may have shrunk since the menu last saw them. */
    menu->selected = hc_mini(menu->selected, open.page.count - 1);
    menu->chip = hc_maxi(hc_mini(menu->chip, open.page.rows[menu->selected].chip_count - 1), 0);
    hc_menu_scroll(menu, &open.layout, 0);
    return open;
}

void hc_game_pick(hc_game *game, const hc_open_menu *open, hc_pick pick) {
    const hc_row *row = &open->page.rows[open->menu->selected];
    hc_deed *deed = pick.kind == HC_PICK_BACK ? go_back : row->deed;
    if (pick.kind != HC_PICK_NONE && deed) deed(game, (hc_choice){row->argument, open->menu->chip, pick});
}

static void move_selection(hc_game *game, const hc_open_menu *open, int row) {
    hc_menu_select(open->menu, &open->page, &open->layout, (row + open->page.count) % open->page.count);
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.4f);
}

static void move_sideways(hc_game *game, const hc_open_menu *open, int step) {
    const hc_row *row = &open->page.rows[open->menu->selected];
    if (row->kind == HC_ROW_STRIP) {
        open->menu->chip = hc_clampi(open->menu->chip + step, 0, row->chip_count - 1);
        hc_mixer_play(&game->mixer, HC_SOUND_MENU_MOVE, 0.4f);
    } else if (row->kind == HC_ROW_SWITCH || row->kind == HC_ROW_SLIDER || row->kind == HC_ROW_CHOICE) {
        hc_game_pick(game, open, (hc_pick){HC_PICK_STEP, .steps = step});
    }
}

void hc_game_cue(hc_game *game, hc_cue cue) {
    const hc_screen_spec *spec = SCREENS[game->screen];
    if (cue == HC_CUE_NONE || (spec->take_cue && spec->take_cue(game, cue))) return;
    game->rebinding = false;
    hc_open_menu open = hc_game_menu(game);
    int selected = open.menu->selected;
    switch (cue) {
    case HC_CUE_NONE: break;
    case HC_CUE_UP: move_selection(game, &open, selected - 1); break;
    case HC_CUE_DOWN: move_selection(game, &open, selected + 1); break;
    case HC_CUE_FIRST: move_selection(game, &open, 0); break;
    case HC_CUE_LAST: move_selection(game, &open, -1); break;
    case HC_CUE_LEFT: move_sideways(game, &open, -1); break;
    case HC_CUE_RIGHT: move_sideways(game, &open, 1); break;
    case HC_CUE_CONFIRM:
        if (open.page.rows[selected].kind != HC_ROW_SLIDER)
            hc_game_pick(game, &open, (hc_pick){HC_PICK_STEP, .steps = 1});
        break;
    case HC_CUE_BACK: go_back(game, (hc_choice){0}); break;
    case HC_CUE_RESTART:
        if (spec->restarts && !game->play.client_world) restart(game, (hc_choice){0});
        break;
    }
}
