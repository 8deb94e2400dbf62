/* A player's progress through a made game, and the file that keeps it.
 *
 * The file has a checkpoint for each level that has been reached, under the level's path, so it outlasts a
 * change to the game's list of levels. */
#ifndef HC_GAME_SESSION_MADE_PROGRESS_H
#define HC_GAME_SESSION_MADE_PROGRESS_H

#include "base/storage.h"
#include "game/campaign/checkpoint.h"
#include "game/ui/notice.h"
#include "package/package.h"

typedef struct hc_made_progress {
    hc_storage storage; /* all NULL keeps it in memory */
    hc_notice *notice;
    hc_text text;    /* as last read or written */
    bool is_unsaved; /* the text is ahead of the file */
    /* What the text says of the game: */
    int current; /* the level to continue from, or -1 */
    bool reached[HC_MAX_PACKAGE_LEVELS];
} hc_made_progress;

/* Reads the file again, which another window may have changed. `is_new_package` if the levels may have. */
void hc_made_progress_follow(hc_made_progress *progress, const hc_package *package, bool is_new_package);
void hc_made_progress_close(hc_made_progress *progress);

/* It is empty for the first level, and for one not reached. The caller frees it. */
char *hc_made_progress_checkpoint(const hc_made_progress *progress, const hc_package *package, int level,
                                  hc_error *error);

/* Makes a level the one to continue from. One past the last finishes the game. A failure is posted. */
void hc_made_progress_store(hc_made_progress *progress, const hc_package *package, int level,
                            const char *checkpoint);

/* The host's storage with a game's id before every name, so that no two games share a file. */
typedef struct hc_made_storage {
    hc_storage host;
    char id[HC_PACKAGE_ID_SIZE];
} hc_made_storage;

/* `scope` must outlive it. */
hc_storage hc_made_storage_of(hc_made_storage *scope);

#endif
