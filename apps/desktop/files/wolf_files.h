/* Wolfenstein 3D's files on disk, and the LEVEL that names one of their floors: wolf3d:FOLDER:FLOOR. */
#ifndef DESKTOP_FILES_WOLF_FILES_H
#define DESKTOP_FILES_WOLF_FILES_H

#include "hullcast/wolf3d.h"

/* Reads only the files that the importer wants. The path of a file stands for its folder. */
hc_wolf3d *wolf_open_folder(const char *folder, hc_error *error);

bool wolf_is_level_name(const char *name);

/* Opens the folder in such a name, and gives its floor: 1 by default, and not yet checked against the
 * files. */
hc_wolf3d *wolf_open_level_name(const char *name, int *floor, hc_error *error);

hc_level *wolf_load_level(const char *name, hc_error *error);

#endif
