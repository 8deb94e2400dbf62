/* The game's small files, kept in the user's own data folder. */
#ifndef DESKTOP_WINDOW_STORAGE_H
#define DESKTOP_WINDOW_STORAGE_H

#include "game/game.h"

/* Where there is no such folder, says so and returns a storage that keeps nothing. */
hc_storage window_storage_open(void);
/* The folder, with a separator at its end; or NULL. */
const char *window_storage_path(hc_storage storage);
void window_storage_close(hc_storage storage);

#endif
