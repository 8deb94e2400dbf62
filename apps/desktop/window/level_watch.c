/* Hot reload, by polling each file's inode, size and change time. */
#include "window/level_watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "games/game_faults.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static const double POLL_PERIOD = 0.1; /* seconds */

/* All zero for a file that is missing. */
typedef struct file_stamp {
    int64_t node, size, seconds, nanoseconds;
} file_stamp;

struct watched_file {
    watched_file *next;
    file_stamp seen;
    bool is_folder;
    char path[];
};

static file_stamp stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (file_stamp){0};
    return (file_stamp){(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                        status.st_ctim.tv_nsec};
}

/* Stamped before it is read, so that a save during the load is not missed. */
static void add_path(void *context, const char *path, bool is_folder) {
    level_watch *watch = context;
    size_t size = strlen(path) + 1;
    watched_file *file = hc_allocate(1, sizeof *file + size, NULL);
    if (!file) return;
    file->next = watch->files;
    file->seen = stamp_of(path);
    file->is_folder = is_folder;
    memcpy(file->path, path, size);
    watch->files = file;
}

static void add_file(void *context, const char *path) { add_path(context, path, false); }

void watch_close(level_watch *watch) {
    for (watched_file *file; (file = watch->files); free(file)) watch->files = file->next;
}

hc_level *watch_load(level_watch *watch, hc_error *error) {
    watch_close(watch);
    add_file(watch, watch->args->level_name); /* nothing is read if it has gone */
    return level_load(watch->args, &(file_listener){watch, add_file}, error);
}

void watch_follow_game(level_watch *watch, const game_source *game) {
    hc_format(watch->game.text, sizeof watch->game.text, "%s", game_origin(game));
}

static void forget_folders(level_watch *watch) {
    for (watched_file **link = &watch->files, *file; (file = *link);) {
        if (!file->is_folder) {
            link = &file->next;
            continue;
        }
        *link = file->next;
        free(file);
    }
}

/* The folders are watched only while there is an error, which a new file may mend. Otherwise an editor's
 * swap file would start the level again. */
game_source *watch_load_game(level_watch *watch, hc_error *error) {
    watch_close(watch);
    add_path(watch, watch->game.text, true);
    game_source *game = game_open(watch->game.text, &(hc_tree_listener){watch, add_path}, error);
    if (game && game_check_aloud(game, true)) forget_folders(watch);
    return game;
}

static bool take_changes(level_watch *watch) {
    bool changed = false;
    for (watched_file *file = watch->files; file; file = file->next) {
        file_stamp now = stamp_of(file->path);
        changed |= memcmp(&now, &file->seen, sizeof now) != 0;
        file->seen = now;
    }
    return changed;
}

static void reload_game(level_watch *watch, hc_game *game) {
    hc_error error;
    game_source *saved = watch_load_game(watch, &error);
    if (saved) {
        hc_game_reload_package(game, game_package(saved));
        return;
    }
    report_failure(watch->game.text, &error);
    hc_game_show_fault(game, watch->game.text, &error);
}

static void reload_level(level_watch *watch, hc_game *game) {
    hc_error error;
    hc_level *level = watch_load(watch, &error);
    if (level) {
        hc_game_reload(game, level);
        return;
    }
    report_failure(watch->args->level_name, &error);
    hc_game_show_fault(game, watch->args->level_name, &error);
}

/* Debounced: it reloads at the first poll that finds no more change, so that half a save is not reported
 * as broken. */
void watch_poll(level_watch *watch, hc_game *game, double now) {
    if (now < watch->next_poll) return;
    watch->next_poll = now + POLL_PERIOD;
    bool was_changing = watch->changing;
    watch->changing = take_changes(watch);
    if (was_changing && !watch->changing) (*watch->game.text ? reload_game : reload_level)(watch, game);
}
