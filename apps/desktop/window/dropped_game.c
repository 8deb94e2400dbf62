/* Checks a dropped game before it takes the place of the one in play. */
#include "window/dropped_game.h"

#include <string.h>

#include "cli/output.h"
#include "game/ui/phrase.h"
#include "games/game_faults.h"

static void tell(hc_game *in_play, const char *file, const hc_error *error) {
    const char *slash = strrchr(file, '/');
    hc_phrase text = hc_phrase_of("%s", slash && slash[1] ? slash + 1 : file);
    if (error->line) hc_phrase_append(&text, ":%d", error->line);
    hc_phrase_append(&text, ": %s", error->message);
    hc_game_post_notice(in_play, text.text);
}

game_source *dropped_game_offer(const char *path, hc_game *in_play) {
    hc_error error;
    game_source *game = game_open(path, NULL, &error);
    if (!game) {
        report_failure(path, &error);
        tell(in_play, path, &error);
        return NULL;
    }
    if (game_check_aloud(game, true)) {
        hc_game_request_close(in_play, true);
        return game;
    }
    const hc_package_fault *fault = hc_package_first_error(game_package(game));
    if (fault) tell(in_play, fault->file, &fault->error);
    game_close(game);
    return NULL;
}

bool dropped_game_is_declined(const hc_game *in_play) {
    return !(hc_game_wants(in_play) & HC_WANT_QUIT) && strcmp(hc_game_screen_name(in_play), "Question") != 0;
}
