/* Imports a map drawn in the Tiled editor as a level. docs/tiled.md says what a map can hold.
 *
 * Each file, XML or JSON, is parsed to a document (format/document.h), and the documents are read as a map
 * (format/map.h). Then the importer decides which layers are solid (solid_layers.h), flattens the layers
 * and objects to one spec for each cell (flat_map.h), and writes those as level text, after
 * the lines that properties give word for word (header.h). */
#ifndef HC_IMPORT_TILED_TILED_H
#define HC_IMPORT_TILED_TILED_H

#include "hullcast/level.h"

/* What the importer needs from the program: files in, and messages out. */
typedef struct hc_tiled_host {
    void *context;
    /* The file's bytes, which the caller frees, or NULL. HC_ERROR_SYSTEM means that it is missing or
     * unreadable. */
    char *(*read)(void *context, const char *path, size_t limit, size_t *size, hc_error *error);
    void (*warn)(void *context, const char *message);
    const hc_texture_loader *textures; /* may be NULL */
    /* Told what was taken as solid, on every load. May be NULL. */
    void (*note)(void *context, const char *message);
    /* The layers that the user names as solid, ending in NULL. With none, the map must make it clear. */
    const char *const *walls;
    /* Told the path of each picture that the map names, read or not. May be NULL. */
    void (*names_picture)(void *context, const char *path);
    /* A game's shared header lines, whose kinds and textures the map may use. May be NULL. */
    const char *shared;
} hc_tiled_host;

/* Whether a name ends in .tmx, .tmj or .json, in any letter case. */
bool hc_tiled_is_map_name(const char *path);

/* An error's line number is in the map's own file. An error in another file names it in the message. */
hc_level *hc_tiled_load(const char *path, const hc_tiled_host *host, hc_error *error);

/* The same as level text, without the shared lines. Its kinds, sounds and triggers have yet to be read. */
char *hc_tiled_text(const char *path, const hc_tiled_host *host, hc_error *error);

#endif
