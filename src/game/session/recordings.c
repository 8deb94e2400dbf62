/* Every run is recorded from its first tick, so that the player can decide afterwards to keep it. */
#include <stdlib.h>
#include <string.h>

#include "game/state.h"

static hc_wolf_source wolf_source(const hc_game *game) {
    if (!hc_game_is_episode(game)) return (hc_wolf_source){0};
    return (hc_wolf_source){game->episode.arrival.floor->number, hc_wolf3d_checksum(game->episode.data)};
}

void hc_game_begin_recording(hc_game *game) {
    hc_play *play = &game->play;
    if (play->recorder || play->client_world || play->current->tick || !game->archive.tell_time) return;
    game->archive.tell_time(game->archive.context, game->started_at);
    hc_billing billing = {game->entry->name, game->started_at, wolf_source(game)};
    hc_error error;
    if (!hc_play_record(play, &billing, &error))
        hc_game_notify(game, "This run is not being recorded: %s.", error.message);
}

void hc_game_end_recording(hc_game *game) {
    if (game->play.recorder && game->archive.end_run)
        game->archive.end_run(game->archive.context, game->play.recorder);
}

hc_recorder *hc_game_recorder(hc_game *game) { return game->play.recorder; }

hc_phrase hc_file_name_at(const char *stem, const char *timestamp, const char *extension) {
    hc_phrase name = hc_phrase_of("%s-%.19s%s", stem, timestamp, extension);
    for (char *colon; (colon = strchr(name.text, ':'));) *colon = '-';
    return name;
}

static void save_recording(hc_game *game, hc_choice choice) {
    (void)choice;
    hc_phrase name = hc_file_name_at("hullcast", game->started_at, ".json");
    hc_error outcome;
    size_t size;
    char *text =
        hc_recorder_write(game->play.recorder, (double)game->play.ticks / HC_TICK_RATE, &size, &outcome);
    if (text && game->archive.keep(game->archive.context, name.text, text, size, &outcome))
        hc_game_notify(game, "Saved: %s", outcome.message);
    else hc_game_notify(game, "The recording could not be saved: %s.", outcome.message);
    free(text);
}

void hc_add_save_recording(hc_page *page, const hc_game *game) {
    if (game->play.recorder) hc_add_row(page, HC_ROW_BUTTON, "Save recording", save_recording, 0);
}
