/* Decides which of a level's pictures and sounds are outside the folders that may be shared. */
#include "files/private_pictures.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/level/travel.h"
#include "files/level_file.h"

/* `real` has its links resolved, so a link inside the folder does not make its target shareable. */
static bool is_within(const char *real, const char *folder) {
    char real_folder[PATH_MAX];
    if (!realpath(folder, real_folder)) return false;
    size_t length = real_folder[1] ? strlen(real_folder) : 0;
    return strncmp(real, real_folder, length) == 0 && real[length] == '/';
}

static bool may_share(const char *path, const char *file, const char *const *shared) {
    char picture[PATH_MAX], real[PATH_MAX], own_folder[PATH_MAX];
    if (!level_file_locate(path, file, picture, NULL) || !realpath(picture, real)) return false;
    for (; shared && *shared; shared++)
        if (is_within(real, *shared)) return true;
    return level_file_locate(path, ".", own_folder, NULL) && is_within(real, own_folder);
}

void private_pictures_mark(hc_level *level, const char *path, const char *const *shared) {
    for (int i = 0; hc_level_file(level, i, NULL); i++)
        if (!may_share(path, hc_level_file(level, i, NULL), shared)) hc_level_make_file_private(level, i);
}

void private_pictures_warn(const hc_level *level, const char *path) {
    hc_file_type type;
    const char *file, *last = "";
    for (int i = 0; (file = hc_level_file(level, i, &type)); i++) {
        /* A tileset is the file of many textures in a row. */
        if (!hc_level_uses_private_file(level, i) || strcmp(file, last) == 0) continue;
        last = file;
        fprintf(stderr,
                "%s: warning: %s is outside the level's folder, so %s in its place; to send it, name its "
                "folder with --share-pictures\n",
                path, file,
                type == HC_FILE_PICTURE ? "recordings and co-op show a grey plate"
                                        : "co-op guests hear nothing");
    }
}
