/* Hot reload, by polling each file's inode, size and change time. */
#include "window/level_watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "cli/levels.h"
#include "cli/output.h"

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
    char path[];
};

static file_stamp stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (file_stamp){0};
    return (file_stamp){(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                        status.st_ctim.tv_nsec};
}

/* Stamped before it is read, so that a save during the load is not missed. */
static void add_file(void *context, const char *path) {
    level_watch *watch = context;
    size_t size = strlen(path) + 1;
    watched_file *file = hc_allocate(1, sizeof *file + size, NULL);
    if (!file) return;
    file->next = watch->files;
    file->seen = stamp_of(path);
    memcpy(file->path, path, size);
    watch->files = file;
}

void watch_close(level_watch *watch) {
    for (watched_file *file; (file = watch->files); free(file)) watch->files = file->next;
}

hc_level *watch_load(level_watch *watch, hc_error *error) {
    watch_close(watch);
    add_file(watch, watch->args->level_name); /* nothing is read if it has gone */
    return level_load(watch->args, &(file_listener){watch, add_file}, error);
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

static void reload(level_watch *watch, hc_game *game) {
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
    if (was_changing && !watch->changing) reload(watch, game);
}
