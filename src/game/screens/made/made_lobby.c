/* The lobby of a made game: its name, the seats, and the level that comes next. */
#include "game/screens/lobby.h"
#include "game/screens/made/lettering.h"

enum { NAME_HEIGHT = 24 };

static bool is_ready(const hc_screen_context *context) {
    return hc_client_view_of(context->session->coop.client)->ready;
}

static hc_screen_action pick_chip(const hc_screen_context *context, hc_choice choice) {
    (void)context;
    return hc_do(choice.chip ? HC_DO_COPY_LINK : HC_DO_LEAVE_CREW, 0);
}

static hc_phrase level_title(const hc_screen_context *context) {
    return hc_made_level_title(hc_made_package(context), context->session->coop.lobby.game_level);
}

static void add_choices(hc_page *page, const hc_screen_context *context) {
    const hc_lobby *lobby = &context->session->coop.lobby;
    const hc_setting_spec *difficulty = hc_setting_spec_of(HC_SETTING_DIFFICULTY);
    if (lobby->levels_reached > 1) {
        hc_row *row = hc_add_row(page, HC_ROW_CHOICE, "Level", HC_DO_STEP_GAME_LEVEL, 0);
        hc_set_value(row, level_title(context).text);
        row->hint = "Any that you have reached";
    }
    hc_set_value(hc_add_row(page, HC_ROW_CHOICE, difficulty->label, HC_DO_STEP_DIFFICULTY, 0),
                 difficulty->names[lobby->difficulty - difficulty->least]);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_coop *coop = &context->session->coop;
    page->width = HC_LOBBY_WIDTH;
    page->banner_height = NAME_HEIGHT + hc_seats_height(context->canvas);
    hc_row *row = is_ready(context)
                      ? hc_add_button(page, "Not ready", HC_DO_TOGGLE_READY)
                      : hc_add_button(page, coop->lobby.run ? "Board now" : "Ready", HC_DO_GO_ON);
    row->hint = coop->hosting     ? coop->invitation.shared
                : coop->lobby.run ? "The crew is already aboard"
                                  : "The run starts when everyone is ready";
    if (!coop->lobby.run) add_choices(page, context);
    hc_add_pilots(page, &coop->lobby);
    row = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, 0);
    row->height = HC_TALL_ROW;
    hc_add_chip(row, coop->hosting ? "End the game for all" : "Leave", true);
    if (coop->hosting) hc_add_chip(row, "Copy link", true);
}

static hc_lobby_status status_of(const hc_screen_context *context) {
    const hc_wording *wording = context->scheme.wording;
    const hc_package *package = hc_made_package(context);
    int level = context->session->coop.lobby.game_level;
    hc_lobby_status status = hc_lobby_wait(context);
    if (*status.words.text) return status;
    if (is_ready(context)) return (hc_lobby_status){HC_MINT, hc_say(wording, "Waiting for the others...")};
    status = (hc_lobby_status){HC_INK, hc_say(wording, "Level %d", level + 1)};
    if (*hc_package_level_title(package, level))
        hc_phrase_append(&status.words, " · %s", level_title(context).text);
    return status;
}

static hc_phrase describe(const hc_screen_context *context) { return status_of(context).words; }

static void draw_banner(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    hc_lettering name =
        hc_lettering_of(hc_package_name(hc_made_package(context)), area.width, NAME_HEIGHT - HC_MARGIN, 2);
    hc_lettering_draw(canvas, &name, area.y + (NAME_HEIGHT - HC_MARGIN - name.height) / 2, HC_AMBER);
    area.y += NAME_HEIGHT;
    hc_draw_seats(context, canvas, area, status_of(context));
}

const hc_screen_spec HC_MADE_LOBBY_SCREEN = {"Lobby",           fill,
                                             draw_banner,       describe,
                                             .pick = pick_chip, .back = HC_SCREEN_LOBBY,
                                             .nested = true,    .outside_run = true,
                                             .shade = 0.45f};
