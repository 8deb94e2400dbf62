/* A link to a contract's ship, which is what a reloaded page opens, leads back to that contract. */
#include <string.h>

#include "game/state.h"

static bool find_on_board(const hc_game *game, int losses, hc_job *found) {
    hc_progress progress = game->career.save.progress;
    if (losses < 0 || losses > progress.lost) return false;
    progress.lost = losses;
    hc_board board = hc_board_of(&progress);
    for (const hc_job *job = board.jobs; job < board.jobs + HC_BOARD_JOBS; job++) {
        if (strcmp(job->level, game->entry->name) != 0 || job->risk != hc_game_difficulty(game)) continue;
        *found = *job;
        return true;
    }
    return false;
}

/* A job that was lost can be tried again until a contract is won, and a win changes every board. */
int hc_game_offered_job(const hc_game *game, hc_job *job) {
    int losses = game->career.save.progress.lost;
    if (!hc_level_is_builtin(game->entry->name)) return 0;
    if (find_on_board(game, losses, job)) return losses + 1;
    return find_on_board(game, game->job_board - 1, job) ? game->job_board : 0;
}

int hc_game_job_board(const hc_game *game) { return game->job_board; }
