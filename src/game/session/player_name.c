/* The player's name in co-op, and the file that keeps it. */
#include <stdlib.h>

#include "game/state.h"

enum { VERSION = 1 };

static const char FILE_NAME[] = "crew";

const char *hc_game_name(const hc_game *game) { return hc_client_view_of(game->coop.client)->name; }

void hc_game_load_name(hc_game *game) {
    char name[HC_NAME_SIZE];
    hc_stored_file file = hc_storage_read(&game->storage, FILE_NAME);
    hc_copy_line(name, sizeof name, hc_stored_value(hc_stored_span(file), "name"));
    hc_client_set_name(game->coop.client, name);
    free(file.bytes);
}

/* A file from a newer version is left as it is, and one that gives no version is copied first. */
static bool may_replace(const hc_storage *storage, hc_stored_file file) {
    char copy[HC_STORAGE_NAME_SIZE];
    hc_span text = hc_stored_span(file);
    if (file.unreadable || hc_stored_version(text) > VERSION) return false;
    return !file.size || hc_stored_version(text) || hc_storage_keep_copy(storage, "crew-damaged", text, copy);
}

void hc_game_set_name(hc_game *game, const char *name) {
    hc_client_set_name(game->coop.client, name);
    hc_phrase text = hc_phrase_of("version: %d\nname: %s\n", VERSION, hc_game_name(game));
    hc_storage_lock(&game->storage, true);
    hc_stored_file file = hc_storage_read(&game->storage, FILE_NAME);
    if (!may_replace(&game->storage, file) ||
        !hc_storage_write(&game->storage, FILE_NAME, hc_span_of(text.text)))
        hc_game_notify(game, "Your name could not be saved, and lasts for this game only.");
    hc_storage_lock(&game->storage, false);
    free(file.bytes);
}
