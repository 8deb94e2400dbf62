/* Keeps one small file for each set of Wolfenstein files, named by their checksum. */
#include "files/wolf_folders.h"

#include <SDL.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "files/command_files.h"
#include "files/wolf_files.h"

static bool path_of(uint64_t checksum, char path[PATH_MAX]) {
    char *folder = SDL_GetPrefPath("", "hullcast");
    bool fits = folder && snprintf(path, PATH_MAX, "%swolf3d-%016" PRIx64, folder, checksum) < PATH_MAX;
    SDL_free(folder);
    return fits;
}

void wolf_folder_remember(const char *name, const hc_wolf3d *files) {
    const char *folder = strchr(name, ':') + 1;
    bool from_here = *folder != '/' && strncmp(folder, "~/", 2) != 0;
    char path[PATH_MAX], here[PATH_MAX] = "";
    if (!path_of(hc_wolf3d_checksum(files), path) || (from_here && !getcwd(here, sizeof here))) return;
    hc_text text = {0};
    hc_text_append(&text, "wolf3d:%s%s%s", here, from_here ? "/" : "", folder);
    if (!text.failed) file_write(path, text.bytes, text.size, NULL);
    free(text.bytes);
}

hc_wolf3d *wolf_folder_recall(uint64_t checksum) {
    char path[PATH_MAX];
    char *name = path_of(checksum, path) ? file_read(path, (size_t)2 * PATH_MAX, &(size_t){0}, NULL) : NULL;
    hc_wolf3d *files = name && wolf_is_level_name(name) ? wolf_open_level_name(name, &(int){0}, NULL) : NULL;
    free(name);
    return files;
}
