/* The lobby: the seats, the contract, and who is ready. */
#include "game/screens/lobby.h"

#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { SEAT_HEIGHT = 12 };

static const hc_client_view *view_of(const hc_screen_context *context) {
    return hc_client_view_of(context->session->coop.client);
}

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

static int seat_columns(const hc_canvas *canvas) { return canvas->width > HC_LOBBY_WIDTH ? 4 : 2; }
static int lobby_width(const hc_canvas *canvas) {
    return hc_mini(HC_LOBBY_WIDTH, canvas->width - 2 * HC_MARGIN);
}
static int card_height(const hc_canvas *canvas) {
    return hc_job_card_height(lobby_width(canvas) - 2 * HC_MENU_PADDING);
}

static const char *title_of_choice(const hc_coop *coop) {
    return coop->lobby.choice == HC_OWN_LEVEL ? coop->lobby.title
                                              : coop->board.jobs[coop->lobby.choice].title;
}

int hc_seats_height(const hc_canvas *canvas) {
    return HC_LINE_HEIGHT + 6 + HC_MAX_PLAYERS / seat_columns(canvas) * SEAT_HEIGHT;
}

void hc_add_pilots(hc_page *page, const hc_lobby *lobby) {
    hc_row *row = hc_add_row(page, HC_ROW_CHOICE, "Pilots", HC_DO_STEP_PILOTS, 0);
    hc_set_value(row, hc_phrase_of("%d", hc_lobby_count(lobby, 1u << HC_SEAT_PILOT)).text);
    row->hint = "They fill empty seats, and make way for people";
}

static void fill_lobby(const hc_screen_context *context, hc_page *page) {
    const hc_lobby *lobby = &context->session->coop.lobby;
    const hc_canvas *canvas = context->canvas;
    page->width = HC_LOBBY_WIDTH;
    page->banner_height = hc_seats_height(canvas) + card_height(canvas) + 5;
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
    hc_add_pilots(page, lobby);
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
    static const hc_color COLORS[] = {
        [HC_SEAT_EMPTY] = HC_MUTED, [HC_SEAT_WAITING] = HC_AMBER, [HC_SEAT_READY] = HC_MINT,
        [HC_SEAT_AWAY] = HC_ALARM,  [HC_SEAT_PILOT] = HC_CYAN,    [HC_SEAT_FETCHING] = HC_MUTED};
    hc_vec2 lamp = {(float)area.x + 6, hc_rect_center(area).y};
    hc_draw_panel(canvas, area, member->presence ? 0.88f : 0.5f);
    if (member->presence == HC_SEAT_READY || member->presence == HC_SEAT_PILOT)
        hc_canvas_disc(canvas, lamp, 3, COLORS[member->presence]);
    else hc_canvas_ring(canvas, lamp, 2.5f, 1, COLORS[member->presence]);
    hc_pen pen = {is_own             ? HC_AMBER
                  : member->presence ? HC_INK
                                     : hc_faded(HC_MUTED, 0.6f),
                  .limit = area.width - 14};
    hc_canvas_text(canvas, area.x + 12, area.y + 2, pen,
                   member->presence ? member->name : hc_word(canvas->wording, "open"));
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

hc_lobby_status hc_lobby_wait(const hc_screen_context *context) {
    const hc_client_view *view = view_of(context);
    const hc_wording *wording = context->scheme.wording;
    if (view->stage != HC_CLIENT_SEATED || view->stalled)
        return (hc_lobby_status){HC_CYAN, hc_say(wording, "Calling the host...")};
    if (view->lobby.awaited == HC_NOBODY) return (hc_lobby_status){0};
    const hc_member *awaited = &view->lobby.members[view->lobby.awaited];
    return (hc_lobby_status){HC_AMBER, hc_say(wording,
                                              awaited->presence == HC_SEAT_FETCHING
                                                  ? "Waiting %d s for %s to get the game."
                                                  : "Waiting %d s for %s.",
                                              view->lobby.wait_seconds, awaited->name)};
}

/* What the lobby is waiting for, or else the career that the player would bring. */
static hc_lobby_status status_of(const hc_screen_context *context) {
    const hc_progress *career = &context->session->career.progress;
    hc_lobby_status wait = hc_lobby_wait(context);
    if (*wait.words.text) return wait;
    if (context->can_quit || career->won || career->lost || career->credits)
        return (hc_lobby_status){
            HC_INK, hc_phrase_of("Your career: %s, %d won.", hc_credits(career->credits).text, career->won)};
    return (hc_lobby_status){HC_AMBER,
                             hc_phrase_of(context->canvas->width > HC_LOBBY_WIDTH
                                              ? "A new career at this address. Import yours under Career."
                                              : "New here? Import your career.")};
}

static hc_phrase describe_lobby(const hc_screen_context *context) {
    hc_phrase words = status_of(context).words;
    hc_phrase_append(&words, " Contract: %s.", title_of_choice(&context->session->coop));
    if (view_of(context)->ready) hc_phrase_append(&words, " You are ready.");
    return words;
}

void hc_draw_seats(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area,
                   hc_lobby_status status) {
    const hc_lobby *lobby = &context->session->coop.lobby;
    hc_draw_panel(canvas,
                  (hc_rect){area.x + (area.width - lobby_width(canvas)) / 2, area.y, lobby_width(canvas),
                            SEAT_HEIGHT - 1},
                  0.88f);
    hc_canvas_text(canvas, area.x + area.width / 2, area.y + 2,
                   (hc_pen){status.color, HC_ALIGN_CENTER, .limit = lobby_width(canvas), .shadow = true},
                   status.words.text);
    int width = lobby_width(canvas), columns = seat_columns(canvas), pitch = (width + 1) / columns;
    hc_rect seat = {area.x + (area.width - width) / 2, area.y + HC_LINE_HEIGHT + 3, pitch - 1,
                    SEAT_HEIGHT - 1};
    for (int i = 0; i < HC_MAX_PLAYERS; i++)
        draw_seat(canvas,
                  (hc_rect){seat.x + i % columns * pitch, seat.y + i / columns * SEAT_HEIGHT, seat.width,
                            seat.height},
                  &lobby->members[i], i == view_of(context)->seat);
}

static void draw_lobby(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area) {
    int width = lobby_width(canvas);
    hc_draw_seats(context, canvas, area, status_of(context));
    draw_choice(context, canvas,
                (hc_rect){area.x + (area.width - width) / 2, area.y + hc_seats_height(canvas), width,
                          card_height(canvas)});
}

const hc_screen_spec HC_LOBBY_SCREEN = {"Lobby",        fill_lobby,          draw_lobby,
                                        describe_lobby, .pick = pick_chip,   .back = HC_SCREEN_LOBBY,
                                        .nested = true, .outside_run = true, .shade = 0.45f};
