/* The files of a level or a game, which the page has read and decoded. site/file_store.js is the other side.
 */
#ifndef HULLCAST_WEB_FILES_H
#define HULLCAST_WEB_FILES_H

#include "common.h"
#include "engine/assets/probe.h"

typedef enum web_file_use { WEB_TEXT = 1, WEB_PICTURE, WEB_SOUND, WEB_MUSIC } web_file_use;

/* Pixels for a picture, 16-bit samples for a sound, and otherwise the file itself; from malloc(). */
typedef struct web_file {
    void *bytes;
    size_t size;
    hc_media_info info;
} web_file;

/* The context says which of the page's stores is meant. */
bool WEB_IMPORT(page_file)(void *context, web_file_use use, const char *name, web_file *file,
                           hc_error *error);
void WEB_IMPORT(page_close_files)(void *context);

hc_texture_loader web_loader(void *context);

/* What a file would decode to, valid until the next call; or NULL if it is broken, or past a limit. */
const hc_media_info *WEB_EXPORT(web_probe)(web_file_use use, const void *bytes, size_t size, hc_error *error);

int WEB_EXPORT(web_max_file_bytes)(void);
int WEB_EXPORT(web_max_decoded_bytes)(void);

#endif
