/* Where the user's Wolfenstein files were when a floor was recorded. It is kept beside the settings, since
 * a recording holds no path. */
#ifndef DESKTOP_FILES_WOLF_FOLDERS_H
#define DESKTOP_FILES_WOLF_FOLDERS_H

#include "hullcast/wolf3d.h"

/* `name` is the LEVEL that opened them. A failure only means that replay will ask for the folder. */
void wolf_folder_remember(const char *name, const hc_wolf3d *files);

/* The files with that checksum, or NULL. */
hc_wolf3d *wolf_folder_recall(uint64_t checksum);

#endif
