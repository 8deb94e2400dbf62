/* The career as the game's screens change it. Each change is made to what is stored at that moment. */
#include "game/state.h"

static void show_trouble(hc_game *game) {
    if (*game->career.save.message) hc_game_notify(game, "%s", game->career.save.message);
}

static void commit(hc_game *game) {
    hc_save_commit(&game->career.save);
    show_trouble(game);
}

void hc_career_open(hc_game *game) {
    game->career.save = hc_save_open(game->storage, hc_random_bits(&game->entropy));
    show_trouble(game);
}

void hc_career_follow(hc_game *game) {
    if (hc_save_follow(&game->career.save) && game->screen == HC_SCREEN_BOARD) hc_board_refresh(game);
}

hc_deal hc_career_trade(hc_game *game, hc_deal (*trade)(hc_progress *progress, int offer), int offer) {
    hc_deal deal = trade(hc_save_begin(&game->career.save), offer);
    commit(game);
    return deal;
}

void hc_career_keep(hc_game *game) {
    if (game->career.save.stored_hash) return;
    hc_save_begin(&game->career.save);
    commit(game);
}

void hc_career_skip_training(hc_game *game) {
    hc_save_begin(&game->career.save)->trained = true;
    commit(game);
}

void hc_game_settle(hc_game *game) {
    hc_career *career = &game->career;
    if (!hc_game_is_contract(game) || career->settled || game->play.client_world) return;
    hc_run_result result = {hc_world_tally(game->play.world), career->taken,
                            hc_world_pack(game->play.world, game->play.player),
                            .practice = game->play.practice};
    career->payslip = hc_settle(hc_save_begin(&career->save), &career->job, &result);
    commit(game);
    career->settled = true;
    career->fulfilled |= result.tally.outcome == HC_OUTCOME_WON && !result.practice;
}
