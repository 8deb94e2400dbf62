/* The screens for a run that is won or lost, with its tally and pay. */
#include "game/screens/verdict.h"
#include "game/screens/widgets.h"
#include "game/session/episode.h"
#include "game/ui/payslip_view.h"
#include "game/ui/theme.h"

enum { TALLY_WIDTH = 200, TALLY_COLUMNS = 3, TILE_HEIGHT = 26, TALLY_HEIGHT = 2 * (TILE_HEIGHT + 1) };
enum { GAP = 4 };

typedef struct stat_tile {
    const char *label;
    const char *format; /* of two numbers */
    int first, second;
    bool perfect;
} stat_tile;

static stat_tile share_tile(const char *label, int part, int whole) {
    return (stat_tile){label, "%d/%d", part, whole, whole > 0 && part == whole};
}

static stat_tile ratio_tile(const char *label, int percent) {
    return (stat_tile){label, "%d%%", percent, .perfect = percent == 100};
}

static stat_tile time_tile(const char *label, int seconds, bool perfect) {
    return (stat_tile){label, "%d:%02d", seconds / 60, seconds % 60, perfect};
}

static void draw_tile(const hc_canvas *canvas, hc_rect area, stat_tile shown) {
    hc_draw_panel(canvas, area, 0.8f);
    hc_draw_banner_line(canvas, area, 4, 1, shown.perfect ? HC_MINT : HC_AMBER,
                        hc_phrase_of(shown.format, shown.first, shown.second).text);
    hc_draw_banner_line(canvas, area, 14, 1, HC_MUTED, shown.label);
}

static void draw_tiles(const hc_canvas *canvas, hc_rect area, const stat_tile *tiles, int count) {
    int pitch = (hc_mini(area.width, TALLY_WIDTH) + 1) / TALLY_COLUMNS;
    int left = area.x + (area.width - TALLY_COLUMNS * pitch + 1) / 2;
    for (int i = 0; i < count; i++) {
        int top = area.y + i / TALLY_COLUMNS * (TILE_HEIGHT + 1);
        draw_tile(canvas, (hc_rect){left + i % TALLY_COLUMNS * pitch, top, pitch - 1, TILE_HEIGHT}, tiles[i]);
    }
}

static void draw_tally(const hc_canvas *canvas, hc_rect area, hc_tally tally, bool wrecks_cost) {
    int seconds = (int)(tally.ticks / HC_TICK_RATE), accuracy = 100 * tally.hits / hc_maxi(tally.shots, 1);
    const stat_tile tiles[] = {
        {"Score", "%d", .first = tally.score},
        time_tile("Time", seconds, false),
        {"Accuracy", tally.shots ? "%d%%" : "-", .first = accuracy, .perfect = accuracy == 100},
        tally.survivors ? share_tile("Rescued", tally.rescued, tally.survivors)
                        : (stat_tile){"Seen", "%d", .first = tally.times_seen, .perfect = !tally.times_seen},
        wrecks_cost ? (stat_tile){"Wrecked", "%d", .first = tally.kills, .perfect = !tally.kills}
                    : share_tile("Robots", tally.kills, tally.enemies),
        share_tile("Secrets", tally.secrets_found, tally.secrets),
    };
    draw_tiles(canvas, area, tiles, HC_COUNT(tiles));
}

/* With the score and lives on a line under it. */
static void draw_floor_tally(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_wolf3d_floor *floor = context->session->episode.start.floor;
    hc_tally tally = hc_world_tally(context->session->run.world);
    hc_wolf3d_result result = hc_wolf3d_judge(floor, &tally);
    hc_floor_start next = hc_episode_next(context->session);
    bool won = tally.outcome == HC_OUTCOME_WON;
    const stat_tile tiles[] = {
        ratio_tile("Kills", result.kill_percent),
        ratio_tile("Secrets", result.secret_percent),
        ratio_tile("Treasure", result.treasure_percent),
        time_tile("Time", result.seconds, won && result.seconds < floor->par_seconds),
        floor->par_seconds ? time_tile("Par", floor->par_seconds, false) : (stat_tile){"Par", .format = "-"},
        {"Bonus", won ? "%d" : "-", .first = result.bonus},
    };
    int score = next.floor || won ? next.carry.score : hc_world_carry(context->session->run.world, 0).score;
    draw_tiles(canvas, area, tiles, HC_COUNT(tiles));
    hc_draw_banner_line(canvas, area, TALLY_HEIGHT + 3, 1, HC_INK,
                        hc_phrase_of("Score %d · Lives %d", score, next.lives).text);
}

/* For a payslip that is not beside the list: what the headline and two rows leave. */
static int room_for_slip(const hc_canvas *canvas) {
    enum { LEAST_LIST = 2 * 14 + 2 * HC_MENU_PADDING };
    return canvas->height - 2 * HC_MARGIN - HC_HEADLINE_HEIGHT - GAP - LEAST_LIST;
}

static int slip_height(const hc_screen_context *context) {
    return hc_payslip_height(context->canvas, &context->session->contract.payslip,
                             room_for_slip(context->canvas));
}

/* On a small canvas, the tally gives way to the pay. */
static bool shows_tally(const hc_screen_context *context) {
    return !hc_session_has_job(context->session) || hc_payslip_fits_beside(context->canvas) ||
           slip_height(context) + TALLY_HEIGHT <= room_for_slip(context->canvas);
}

static void draw_outcome(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_payslip *slip = &context->session->contract.payslip;
    hc_verdict shown = hc_verdict_of(context->session);
    hc_rect tally = {area.x, area.y + HC_HEADLINE_HEIGHT, area.width, TALLY_HEIGHT};
    hc_draw_headline(context, canvas, area, shown.color, shown.words);
    if (hc_session_has_job(context->session) && hc_payslip_fits_beside(canvas)) {
        tally.x = (canvas->width - HC_BESIDE_PAYSLIP - HC_PAYSLIP_WIDTH - GAP) / 2;
        tally.width = HC_BESIDE_PAYSLIP;
        hc_payslip_draw(canvas, tally.y, canvas->height, slip, "Pay");
    } else if (hc_session_has_job(context->session)) {
        int top = tally.y + (shows_tally(context) ? TALLY_HEIGHT : 0);
        hc_payslip_draw(canvas, top, top + slip_height(context), slip, "Pay");
    }
    hc_phrase reason = hc_verdict_reason(context->session);
    hc_note note = hc_note_of(canvas, 0, HC_BANNER_NOTE_WIDTH, reason.text);
    note.area.y = area.y + area.height - note.area.height - 2;
    hc_note_draw(canvas, &note, HC_AMBER);
    if (context->session->mode == HC_GAME_MODE_EPISODE) draw_floor_tally(context, canvas, tally);
    else if (shows_tally(context))
        draw_tally(canvas, tally, hc_world_tally(context->session->run.world),
                   hc_session_has_job(context->session));
}

static void fill_floor_outcome(const hc_screen_context *context, hc_page *page) {
    const hc_wolf3d_floor *next = hc_episode_next(context->session).floor;
    page->banner_height += HC_LINE_HEIGHT + 1;
    if (!next) hc_add_link(page, "Floors", HC_SCREEN_FLOORS);
    else if (context->screen == HC_SCREEN_LOST) hc_add_restart(page, context, "Try again");
    else
        hc_add_button(page, next->floor == HC_WOLF3D_SECRET_FLOOR ? "To the secret floor" : "Next floor",
                      HC_DO_NEXT_FLOOR);
    hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
    if (context->session->saves.slots.held) hc_add_button(page, "Save and quit", HC_DO_SAVE_AND_QUIT);
    else hc_add_link(page, "Title", HC_SCREEN_TITLE);
}

static void add_next_steps(const hc_screen_context *context, hc_page *page) {
    page->width = HC_NARROW_PAGE;
    page->banner_height = HC_HEADLINE_HEIGHT + TALLY_HEIGHT + GAP;
    if (context->session->mode == HC_GAME_MODE_EPISODE) {
        fill_floor_outcome(context, page);
        return;
    }
    if (context->session->mode == HC_GAME_MODE_COOP) {
        hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
        hc_add_link(page, "Lobby", HC_SCREEN_LOBBY);
        return;
    }
    if (!hc_session_has_job(context->session)) {
        hc_add_restart(page, context, "Play again");
        hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF)->featured = true;
        hc_add_link(page, "Title", HC_SCREEN_TITLE);
        return;
    }
    hc_add_link(page, "Debrief", HC_SCREEN_DEBRIEF);
    hc_add_link(page, "Contracts", HC_SCREEN_BOARD);
    hc_add_restart(page, context, context->session->contract.fulfilled ? "Practise it" : "Try again");
}

/* A slip that is longer than the list beside it lifts the page. */
static void make_room_for_slip(const hc_screen_context *context, hc_page *page) {
    const hc_canvas *canvas = context->canvas;
    if (!hc_payslip_fits_beside(canvas)) {
        page->banner_height += slip_height(context) - (shows_tally(context) ? 0 : TALLY_HEIGHT);
        return;
    }
    hc_payslip_make_room(page);
    int top = hc_page_layout(page, canvas, context->scheme.device == HC_DEVICE_TOUCH).banner.y;
    int height =
        HC_HEADLINE_HEIGHT + hc_payslip_height(canvas, &context->session->contract.payslip, canvas->height);
    page->drop = hc_mini(hc_maxi((canvas->height - height) / 2, 1) - top, 0);
}

static void fill_outcome(const hc_screen_context *context, hc_page *page) {
    add_next_steps(context, page);
    page->banner_height +=
        hc_note_of(context->canvas, 0, HC_BANNER_NOTE_WIDTH, hc_verdict_reason(context->session).text)
            .area.height;
    hc_add_save_recording(page, context);
    if (hc_session_has_job(context->session)) make_room_for_slip(context, page);
}

/* A contract leads back to the board, and any other run to the title. */
static hc_screen_action back_to_board(const hc_screen_context *context, hc_nav nav) {
    bool to_board = nav == HC_NAV_BACK && context->session->mode == HC_GAME_MODE_CONTRACT;
    return to_board ? hc_do(HC_DO_GO_TO, HC_SCREEN_BOARD) : hc_do(HC_DO_PASS, 0);
}

static hc_phrase describe_outcome(const hc_screen_context *context) {
    const hc_payslip *slip = &context->session->contract.payslip;
    return hc_session_has_job(context->session) ? hc_phrase_of("Pay: %s.%s%s", hc_credits(slip->total).text,
                                                               *slip->advice ? " " : "", slip->advice)
                                                : (hc_phrase){0};
}

#define OUTCOME_SCREEN(name) \
    { \
        name, fill_outcome, draw_outcome, describe_outcome, \
            .take_nav = back_to_board, .back = HC_SCREEN_TITLE, .restarts = true, .abrupt = true, \
            .shade = 0.68f \
    }

const hc_screen_spec HC_WON_SCREEN = OUTCOME_SCREEN("Won"), HC_LOST_SCREEN = OUTCOME_SCREEN("Lost");
