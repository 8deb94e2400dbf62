/* Wolfenstein 3D's floors as an archive of levels, for co-op. */
#ifndef HC_IMPORT_WOLF3D_ARCHIVE_H
#define HC_IMPORT_WOLF3D_ARCHIVE_H

#include "engine/level/archive.h"
#include "hullcast/wolf3d.h"

/* `files` must outlive it. NULL gives none. */
hc_level_archive hc_wolf3d_archive(const hc_wolf3d *files);

#endif
