/* A picture from outside a level's folder plays here, but stays out of recordings and co-op unless the user
 * names a folder that holds it. */
#ifndef DESKTOP_FILES_PRIVATE_PICTURES_H
#define DESKTOP_FILES_PRIVATE_PICTURES_H

#include "hullcast/level.h"

/* For a level just loaded from `path`. `shared` are the folders named, up to a NULL, or NULL for none. */
void private_pictures_mark(hc_level *level, const char *path, const char *const *shared);

/* Warns on standard error of each picture that will not be sent. */
void private_pictures_warn(const hc_level *level, const char *path);

#endif
