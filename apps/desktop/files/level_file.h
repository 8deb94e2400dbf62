/* Level text on disk, and the pictures that it names, whose paths start from the level's folder. */
#ifndef DESKTOP_FILES_LEVEL_FILE_H
#define DESKTOP_FILES_LEVEL_FILE_H

#include <limits.h>

#include "hullcast/level.h"

/* Told the path of each file that a load is about to read, even one that turns out missing or broken. */
typedef struct file_listener {
    void *context;
    void (*reads)(void *context, const char *path);
} file_listener;

/* Level text, or a grid map, whose notes go to standard error. `listener` may be NULL. */
hc_level *level_file_load(const char *path, const file_listener *listener, hc_error *error);

/* As hc_level_faults, for a plain file of level text; 0 for any other. */
int level_file_faults(const char *path, hc_error *faults, int capacity);

/* As level_file_load, for a Tiled map. What it took as solid, and its warnings, go to standard error. */
hc_level *level_file_load_tiled(const char *path, const char *const *walls, const file_listener *listener,
                                hc_error *error);

/* Resolves the path of a file that a level names. */
bool level_file_locate(const char *level_path, const char *file, char path[PATH_MAX], hc_error *error);

/* As hc_level_text, for a level that came from the path `from` and will be saved at `to`. */
char *level_file_text(const hc_level *level, const char *from, const char *to, hc_error *error);

/* On standard error. */
void level_print_warnings(const char *path, const hc_level *level);

#endif
