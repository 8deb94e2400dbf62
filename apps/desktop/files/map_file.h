/* Any file that a level is kept in, as level text: the text itself, a grid map, or a ROS map. */
#ifndef DESKTOP_FILES_MAP_FILE_H
#define DESKTOP_FILES_MAP_FILE_H

#include "import/tiled/tiled.h"

/* Takes the file's bytes, from malloc(), and gives them back if they are not a map. Otherwise it frees them,
 * and gives the map as level text, or NULL. `host` reads a ROS map's picture, loads pictures from the file's
 * folder, and is told the notes. */
char *map_file_to_text(const char *path, char *bytes, size_t *size, const hc_tiled_host *host,
                       hc_error *error);

/* The most bytes to read of a level's file. */
size_t map_file_limit(const char *path);

#endif
