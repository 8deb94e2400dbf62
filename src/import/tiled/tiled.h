/* Maps drawn in the Tiled editor, as levels. docs/tiled.md says what a map can hold.
 *
 * A file, XML or JSON, becomes a document (document.h), and the documents a map (map.h). Once it is clear
 * what is solid (walls.h), the map is painted on a sheet of specs (sheet.h), and the sheet is lettered as a
 * blueprint. */
#ifndef HC_IMPORT_TILED_TILED_H
#define HC_IMPORT_TILED_TILED_H

#include "hullcast/level.h"

typedef struct hc_tiled_host {
    void *context;
    /* The file's bytes, which the caller frees, or NULL. HC_ERROR_SYSTEM means that it is not to be had. */
    char *(*read)(void *context, const char *path, size_t limit, size_t *size, hc_error *error);
    void (*warn)(void *context, const char *message);
    const hc_texture_loader *textures; /* may be NULL */
    /* Told what was taken as solid, on every load. It may be NULL. */
    void (*note)(void *context, const char *message);
    /* The layers that the user names as solid, up to a NULL. With none, or NULL, the map must make it clear.
     */
    const char *const *walls;
    /* Told of each picture that the map's tiles and layers are drawn with, none of which is read. It may be
     * NULL. */
    void (*names_picture)(void *context, const char *path);
} hc_tiled_host;

/* Whether a name ends in .tmx, .tmj or .json, in any letter case. */
bool hc_tiled_is_map_name(const char *path);

/* An error's line is one of the map. A fault in another file is named in the message. */
hc_level *hc_tiled_load(const char *path, const hc_tiled_host *host, hc_error *error);

#endif
