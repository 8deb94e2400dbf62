/* Parses wolf3d:FOLDER:FLOOR, and reads the folder's data files. */
#include "files/wolf_files.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "files/command_files.h"
#include "files/level_file.h"

static const char PREFIX[] = "wolf3d:";

/* More than the importer ever wants, unless names differ only in letter case. */
enum { MAX_FILES = 64 };

static int is_wanted(const struct dirent *entry) { return hc_wolf3d_wants(entry->d_name); }

static bool read_into(hc_wolf3d_file *file, const char *folder, const char *name, hc_error *error) {
    char path[PATH_MAX + NAME_MAX + 1];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    hc_error cause;
    file->name = name;
    file->bytes = file_read(path, HC_WOLF3D_MAX_FILE_BYTES, &file->size, &cause);
    return file->bytes || hc_fail(error, cause.status, "%s: %s", name, cause.message);
}

static hc_wolf3d *open_entries(const char *folder, struct dirent **entries, int count, hc_error *error) {
    hc_wolf3d_file files[MAX_FILES] = {0};
    bool read = count <= MAX_FILES ||
                hc_fail(error, HC_ERROR_LIMIT, "too many of the game's files: the limit is %d", MAX_FILES);
    for (int i = 0; read && i < count; i++) read = read_into(&files[i], folder, entries[i]->d_name, error);
    hc_wolf3d *game = read ? hc_wolf3d_open(files, count, error) : NULL;
    for (int i = 0; i < MAX_FILES; i++) free((void *)files[i].bytes);
    return game;
}

hc_wolf3d *wolf_open_folder(const char *folder, hc_error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", folder);
    struct stat status;
    if (stat(folder, &status) == 0 && S_ISREG(status.st_mode)) folder = dirname(path);

    struct dirent **entries;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    if (count < 0) {
        hc_fail(error, HC_ERROR_SYSTEM, "cannot read the folder: %s", strerror(errno));
        return NULL;
    }
    hc_wolf3d *game = open_entries(folder, entries, count, error);
    for (int i = 0; i < count; i++) free(entries[i]);
    free(entries);
    return game;
}

bool wolf_is_level_name(const char *name) { return strncasecmp(name, PREFIX, strlen(PREFIX)) == 0; }

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* What follows the last colon is the floor, unless it is not a number and belongs to the folder's name. */
static bool cut_off_floor(char *folder, int *floor, hc_error *error) {
    *floor = 1;
    char *colon = strrchr(folder, ':'), *end;
    if (!colon) return true;
    long number = strtol(colon + 1, &end, 10);
    if (*end && (is_folder(folder) || strchr(colon, '/'))) return true;
    if (*end)
        return hc_fail(error, HC_ERROR_ARGUMENT, "'%.*s' is not a floor: write wolf3d:FOLDER:FLOOR, from 1",
                       HC_SPAN_ARGS(hc_span_of(colon + 1)));
    if (end > colon + 1) *floor = number > 0 && number <= INT_MAX ? (int)number : 0;
    *colon = '\0';
    return true;
}

hc_wolf3d *wolf_open_level_name(const char *name, int *floor, hc_error *error) {
    /* A shell leaves a tilde alone in the middle of a word. */
    const char *rest = name + strlen(PREFIX), *home = getenv("HOME");
    bool at_home = home && strncmp(rest, "~/", 2) == 0;
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s%s", at_home ? home : "", rest + at_home) >= (int)sizeof folder) {
        hc_fail(error, HC_ERROR_LIMIT, "the folder's name is too long");
        return NULL;
    }
    return cut_off_floor(folder, floor, error) ? wolf_open_folder(*folder ? folder : ".", error) : NULL;
}

hc_level *wolf_load_level(const char *name, hc_error *error) {
    int floor;
    hc_wolf3d *game = wolf_open_level_name(name, &floor, error);
    hc_level *level = game ? hc_wolf3d_level(game, floor, error) : NULL;
    hc_wolf3d_destroy(game);
    if (level) level_print_warnings(name, level);
    return level;
}
