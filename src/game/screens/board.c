/* The board of contracts. */
#include "game/screens/widgets.h"
#include "game/ui/theme.h"

enum { WIDTH = 304, STRIP = -1 };
enum { SHOP_CHIP, SKIP_CHIP };

static void refresh(const hc_screen_context *context) {
    const hc_session *session = context->session;
    struct hc_board_screen *shown = &context->state->board;
    shown->board =
        hc_board_of(session->coop.joined ? &session->coop.lobby.campaign : &session->career.progress);
    for (int i = 0; i < HC_BOARD_JOBS; i++) shown->hulls[i] = hc_hull_outline_of(shown->board.jobs[i].level);
}

static bool offers_training(const hc_session *session) {
    return !session->career.progress.trained && !session->coop.joined;
}

static hc_screen_action pick(const hc_screen_context *context, hc_choice choice) {
    if (choice.argument != STRIP)
        return (hc_screen_action){HC_DO_TAKE_JOB, choice.argument,
                                  .job = &context->state->board.board.jobs[choice.argument]};
    if (choice.chip == SHOP_CHIP) return hc_do(HC_DO_GO_TO, HC_SCREEN_SHOP);
    if (choice.chip == SKIP_CHIP && offers_training(context->session)) return hc_do(HC_DO_SKIP_TRAINING, 0);
    return hc_do(HC_DO_GO_TO, HC_SCREEN_CAREER);
}

static void draw_card(const void *card_context, const hc_canvas *canvas, hc_rect area, int job,
                      bool selected) {
    const struct hc_board_screen *shown = card_context;
    hc_job_card_draw(canvas, area, &shown->board.jobs[job], &shown->hulls[job], selected);
}

static void fill(const hc_screen_context *context, hc_page *page) {
    const hc_progress *career = &context->session->career.progress;
    const hc_job *jobs = context->state->board.board.jobs;
    int room = hc_mini(WIDTH, context->canvas->width - 2 * HC_MARGIN);
    page->heading = "CONTRACTS";
    page->remark = hc_credits(career->credits);
    page->width = WIDTH;
    page->draw_card = draw_card;
    page->card_context = &context->state->board;
    const hc_pack *pack = &career->pack;
    page->formatted_hint =
        hc_phrase_of("The core takes %d cells, and your pack has %d free.", hc_gear_about(HC_GEAR_CORE)->bulk,
                     pack->cells - hc_pack_cells_used(pack));
    for (int i = 0; i < HC_BOARD_JOBS; i++) {
        hc_row *row = hc_add_row(page, HC_ROW_CARD, NULL, HC_DO_PICK, i);
        row->height = hc_job_card_height(room - 2 * HC_MENU_PADDING);
        row->hint = jobs[i].objective == HC_OBJECTIVE_CORE ? page->formatted_hint.text : jobs[i].about;
    }
    hc_row *strip = hc_add_row(page, HC_ROW_STRIP, NULL, HC_DO_PICK, STRIP);
    strip->height = HC_TALL_ROW;
    strip->hint = "Pay buys gear, and gear comes with you";
    hc_add_chip(strip, "Shop", true);
    if (offers_training(context->session)) hc_add_chip(strip, "Skip training", true);
    hc_add_chip(strip, "Career", true);
}

const hc_screen_spec HC_BOARD_SCREEN = {"Contracts",
                                        fill,
                                        .refresh = refresh,
                                        .pick = pick,
                                        .back = HC_SCREEN_TITLE,
                                        .nested = true,
                                        .outside_run = true,
                                        .shade = 0.4f};
