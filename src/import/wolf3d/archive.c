/* The calls of hullcast/wolf3d.h behind an hc_level_archive. */
#include "import/wolf3d/archive.h"

static uint64_t checksum(const void *files) { return hc_wolf3d_checksum(files); }

static hc_level *load(const void *files, int number, hc_error *error) {
    return hc_wolf3d_level(files, number, error);
}

hc_level_archive hc_wolf3d_archive(const hc_wolf3d *files) {
    return files ? (hc_level_archive){files, "wolf3d", "Wolfenstein 3D", checksum, load}
                 : (hc_level_archive){0};
}
