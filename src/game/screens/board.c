/* The board of contracts. */
#include "game/state.h"
#include "game/ui/theme.h"

enum { WIDTH = 304 };

void hc_board_refresh(hc_game *game) {
    hc_career *career = &game->career;
    career->board = hc_board_of(game->coop.joined ? &game->coop.lobby.campaign : &career->save.progress);
    for (int i = 0; i < HC_BOARD_JOBS; i++)
        career->hulls[i] = hc_hull_outline_of(career->board.jobs[i].level);
}

static bool open_board(hc_game *game) {
    hc_save_follow(&game->career.save);
    hc_board_refresh(game);
    if (*game->career.save.message) hc_game_notify(game, "%s", game->career.save.message);
    return true;
}

static void take_job(hc_game *game, hc_choice choice) {
    hc_mixer_play(&game->mixer, HC_SOUND_MENU_PICK, 0.5f);
    if (!game->coop.joined) {
        game->job_board = game->career.save.progress.lost + 1;
        hc_game_take_job(game, &game->career.board.jobs[choice.argument]);
        return;
    }
    hc_client_choose(game->coop.client, choice.argument);
    hc_game_show(game, HC_SCREEN_LOBBY);
}

enum { SHOP_CHIP, SKIP_CHIP };

static bool offers_training(const hc_game *game) {
    return !game->career.save.progress.trained && !game->coop.joined;
}

static void skip_training(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_career_skip_training(game);
    hc_game_show(game, HC_SCREEN_BOARD);
}

static void press_chip(hc_game *game, hc_choice choice) {
    hc_phrase cost = hc_phrase_of("The job that teaches the game leaves the board for good, with its %s.",
                                  hc_credits(game->career.board.jobs->pay).text);
    if (choice.chip == SHOP_CHIP) hc_game_go_to(game, HC_SCREEN_SHOP);
    else if (choice.chip != SKIP_CHIP || !offers_training(game)) hc_game_go_to(game, HC_SCREEN_CAREER);
    else hc_game_ask(game, &(hc_dialog){"SKIP TRAINING?", cost, "Keep it", "Skip it", skip_training, choice});
}

static void draw_card(const void *card_context, const hc_canvas *canvas, hc_rect area, int job,
                      bool selected) {
    const hc_career *career = card_context;
    hc_job_card_draw(canvas, area, &career->board.jobs[job], &career->hulls[job], selected);
}

static void fill(const hc_game *game, hc_page *page) {
    const hc_career *career = &game->career;
    int room = hc_mini(WIDTH, game->display.canvas.width - 2 * HC_MARGIN);
    page->heading = "CONTRACTS";
    page->remark = hc_credits(career->save.progress.credits);
    page->width = WIDTH;
    page->draw_card = draw_card;
    page->card_context = career;
    const hc_pack *pack = &career->save.progress.pack;
    page->formatted_hint =
        hc_phrase_of("The core takes %d cells, and your pack has %d free.", hc_gear_about(HC_GEAR_CORE)->bulk,
                     pack->cells - hc_pack_cells_used(pack));
    for (int i = 0; i < HC_BOARD_JOBS; i++) {
        hc_row *row = hc_add_row(page, HC_ROW_CARD, NULL, take_job, i);
        row->height = hc_job_card_height(room - 2 * HC_MENU_PADDING);
        row->hint = career->board.jobs[i].objective == HC_OBJECTIVE_CORE ? page->formatted_hint.text
                                                                         : career->board.jobs[i].about;
    }
    hc_row *strip = hc_add_row(page, HC_ROW_STRIP, NULL, press_chip, 0);
    strip->height = HC_TALL_ROW;
    strip->hint = "Pay buys gear, and gear comes with you";
    hc_add_chip(strip, "Shop", true);
    if (offers_training(game)) hc_add_chip(strip, "Skip training", true);
    hc_add_chip(strip, "Career", true);
}

const hc_screen_spec HC_BOARD_SCREEN = {
    "Contracts", fill, .open = open_board, .back = HC_SCREEN_TITLE, .nested = true, .shade = 0.4f};
