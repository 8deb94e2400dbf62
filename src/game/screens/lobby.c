/* The lobby: the seats, the contract, and who is ready. */
#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { LOBBY_WIDTH = 304, SEAT_HEIGHT = 12 };

static const hc_client_view *view_of(const hc_screen_context *context) {
    return hc_client_view_of(context->session->coop.client);
}
static int pilots_in(const hc_lobby *lobby) { return hc_lobby_count(lobby, 1u << HC_SEAT_PILOT); }

enum { BOARD_CHIP, CAREER_CHIP, LEAVE_CHIP, LINK_CHIP };

static hc_screen_action pick_chip(const hc_screen_context *context, hc_choice choice) {
    switch (choice.chip) {
    case BOARD_CHIP:
        return hc_do(HC_DO_GO_TO, context->session->coop.lobby.run ? HC_SCREEN_SHOP : HC_SCREEN_BOARD);
    case CAREER_CHIP: return hc_do(HC_DO_GO_TO, HC_SCREEN_CAREER);
    case LEAVE_CHIP: return hc_do(HC_DO_LEAVE_CREW, 0);
    default: return hc_do(HC_DO_COPY_LINK, 0);
    }
}

static int seat_columns(const hc_canvas *canvas) { return canvas->width > LOBBY_WIDTH ? 4 : 2; }
static int lobby_width(const hc_canvas *canvas) {
    return hc_mini(LOBBY_WIDTH, canvas->width - 2 * HC_MARGIN);
}
static int card_height(const hc_canvas *canvas) {
    return hc_job_card_height(lobby_width(canvas) - 2 * HC_MENU_PADDING);
}

static const char *title_of_choice(const hc_coop *coop) {
    return coop->lobby.choice == HC_OWN_LEVEL ? coop->lobby.title
                                              : coop->board.jobs[coop->lobby.choice].title;
}

static void fill_lobby(const hc_screen_context *context, hc_page *page) {
    const hc_lobby *lobby = &context->session->coop.lobby;
    const hc_canvas *canvas = context->canvas;
    page->width = LOBBY_WIDTH;
    page->banner_height =
        HC_LINE_HEIGHT + 5 + card_height(canvas) + HC_MAX_PLAYERS / seat_columns(canvas) * SEAT_HEIGHT + 6;
    hc_row *row = hc_add_row(page, HC_ROW_BUTTON,
                             view_of(context)->ready ? "Not ready"
                             : lobby->run            ? "Board now"
                                                     : "Ready",
                             HC_DO_TOGGLE_READY, 0);
    row->hint = context->session->coop.hosting ? context->session->coop.invitation.shared
                : lobby->run                   ? "The crew is already aboard"
                                               : "The run starts when everyone is ready";
    if (!lobby->run) {
        row = hc_add_row(page, HC_ROW_CHOICE, "Contract", HC_DO_STEP_CHOICE, 0);
        hc_set_value(row, title_of_choice(&context->session->coop));
        row->hint = "Each of you brings their own gear, and is paid in full";
    }
    row = hc_add_row(page, HC_ROW_CHOICE, "Pilots", HC_DO_STEP_PILOTS, 0);
    hc_set_value(row, hc_phrase_of("%d", pilots_in(lobby)).text);
    row->hint = "They fill empty seats, and make way for people";
    row = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, 0);
    row->height = HC_TALL_ROW;
    hc_add_chip(row, lobby->run ? "Shop" : "Board", true);
    hc_add_chip(row, "Career", true);
    hc_add_chip(row, context->session->coop.hosting ? "End" : "Leave", true);
    if (context->session->coop.hosting) hc_add_chip(row, "Copy link", true);
    row->hint = context->can_quit ? "The board has the contracts and the shop"
                                  : "Careers go by address: export one, and import it here";
}

static void draw_seat(const hc_canvas *canvas, hc_rect area, const hc_member *member, bool is_own) {
    static const hc_color COLORS[] = {[HC_SEAT_EMPTY] = HC_MUTED,
                                      [HC_SEAT_WAITING] = HC_AMBER,
                                      [HC_SEAT_READY] = HC_MINT,
                                      [HC_SEAT_AWAY] = HC_ALARM,
                                      [HC_SEAT_PILOT] = HC_CYAN};
    hc_vec2 lamp = {(float)area.x + 6, hc_rect_center(area).y};
    hc_draw_panel(canvas, area, member->presence ? 0.88f : 0.5f);
    if (member->presence == HC_SEAT_READY || member->presence == HC_SEAT_PILOT)
        hc_canvas_disc(canvas, lamp, 3, COLORS[member->presence]);
    else hc_canvas_ring(canvas, lamp, 2.5f, 1, COLORS[member->presence]);
    hc_pen pen = {is_own             ? HC_AMBER
                  : member->presence ? HC_INK
                                     : hc_faded(HC_MUTED, 0.6f),
                  .limit = area.width - 14};
    hc_canvas_text(canvas, area.x + 12, area.y + 2, pen, member->presence ? member->name : "open");
}

static void draw_choice(const hc_screen_context *context, const hc_canvas *canvas, hc_rect card) {
    const hc_coop *coop = &context->session->coop;
    hc_draw_panel(canvas, card, 0.88f);
    card = hc_rect_inset(card, HC_MENU_PADDING, 0);
    if (coop->lobby.choice != HC_OWN_LEVEL) {
        hc_job_card_draw(canvas, card, &coop->board.jobs[coop->lobby.choice], &coop->hull, false);
        return;
    }
    hc_pen pen = {HC_INK, .limit = card.width - HC_HULL_WIDTH - 8};
    int left = card.x + HC_HULL_WIDTH + 8, top = card.y + card.height / 2 - HC_LINE_HEIGHT + 2;
    hc_hull_outline_draw(canvas, (hc_rect){card.x + 2, card.y, HC_HULL_WIDTH, card.height}, &coop->hull,
                         HC_CYAN);
    hc_canvas_text(canvas, left, top, pen, coop->lobby.title);
    pen.color = HC_MUTED;
    hc_phrase terms = hc_phrase_of("difficulty %d · no pay", coop->lobby.difficulty);
    hc_phrase line = hc_phrase_of("%s · %s", coop->lobby.level_name, terms.text);
    hc_canvas_text(canvas, left, top + HC_LINE_HEIGHT, pen,
                   hc_text_width(line.text) <= pen.limit ? line.text : terms.text);
}

typedef struct lobby_status {
    hc_color color;
    hc_phrase words;
} lobby_status;

/* What the lobby is waiting for, or else the career that the player would bring. */
static lobby_status status_of(const hc_screen_context *context) {
    const hc_client_view *view = view_of(context);
    const hc_lobby *lobby = &view->lobby;
    const hc_progress *career = &context->session->career.progress;
    if (view->stage != HC_CLIENT_SEATED || view->stalled)
        return (lobby_status){HC_CYAN, hc_phrase_of("Calling the host...")};
    if (lobby->awaited != HC_NOBODY)
        return (lobby_status){HC_AMBER, hc_phrase_of("Waiting %d s for %s.", lobby->wait_seconds,
                                                     lobby->members[lobby->awaited].name)};
    if (context->can_quit || career->won || career->lost || career->credits)
        return (lobby_status){
            HC_INK, hc_phrase_of("Your career: %s, %d won.", hc_credits(career->credits).text, career->won)};
    return (lobby_status){HC_AMBER,
                          hc_phrase_of(context->canvas->width > LOBBY_WIDTH
                                           ? "A new career at this address. Import yours under Career."
                                           : "New here? Import your career.")};
}

static hc_phrase describe_lobby(const hc_screen_context *context) {
    hc_phrase words = status_of(context).words;
    hc_phrase_append(&words, " Contract: %s.", title_of_choice(&context->session->coop));
    if (view_of(context)->ready) hc_phrase_append(&words, " You are ready.");
    return words;
}

static void draw_lobby(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    const hc_lobby *lobby = &context->session->coop.lobby;
    lobby_status shown = status_of(context);
    hc_draw_panel(canvas,
                  (hc_rect){area.x + (area.width - lobby_width(canvas)) / 2, area.y, lobby_width(canvas),
                            SEAT_HEIGHT - 1},
                  0.88f);
    hc_canvas_text(canvas, area.x + area.width / 2, area.y + 2,
                   (hc_pen){shown.color, HC_ALIGN_CENTER, .limit = lobby_width(canvas), .shadow = true},
                   shown.words.text);
    int width = lobby_width(canvas), columns = seat_columns(canvas), pitch = (width + 1) / columns;
    hc_rect seat = {area.x + (area.width - width) / 2, area.y + HC_LINE_HEIGHT + 3, pitch - 1,
                    SEAT_HEIGHT - 1};
    for (int i = 0; i < HC_MAX_PLAYERS; i++)
        draw_seat(canvas,
                  (hc_rect){seat.x + i % columns * pitch, seat.y + i / columns * SEAT_HEIGHT, seat.width,
                            seat.height},
                  &lobby->members[i], i == view_of(context)->seat);
    draw_choice(
        context, canvas,
        (hc_rect){seat.x, seat.y + HC_MAX_PLAYERS / columns * SEAT_HEIGHT + 3, width, card_height(canvas)});
}

const hc_screen_spec HC_LOBBY_SCREEN = {"Lobby",        fill_lobby,          draw_lobby,
                                        describe_lobby, .pick = pick_chip,   .back = HC_SCREEN_LOBBY,
                                        .nested = true, .outside_run = true, .shade = 0.45f};
