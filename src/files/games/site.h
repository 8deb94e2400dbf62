/* A game as a static site of three files: index.html, the engine, and a zip of the files that the game names.
 * The page and the engine come ready built, in the folder `export` of Hullcast's own site. The last two have
 * a hash in their names, so that no cache mixes two versions. docs/publishing.md describes it. */
#ifndef HC_FILES_GAMES_SITE_H
#define HC_FILES_GAMES_SITE_H

#include "files/games/zip_writer.h"

enum { HC_SITE_PAGE, HC_SITE_ENGINE, HC_SITE_GAME, HC_SITE_FILES };

typedef struct hc_site {
    hc_named_bytes files[HC_SITE_FILES];
} hc_site;

typedef struct hc_site_desc {
    hc_package *package;
    const char *built_site; /* the folder that holds `export` */
    void *context;
    /* A file's bytes from malloc(), and for a level its text as the package read it. */
    char *(*read)(void *context, const hc_package_file *file, size_t *size, hc_error *error);
} hc_site_desc;

/* Refuses a game that has an error. Release the site whether or not these succeed. */
bool hc_site_make(const hc_site_desc *desc, hc_site *site, hc_error *error);

/* From a zip that was exported. Any other zip is HC_ERROR_MISSING. */
bool hc_site_read(const char *path, hc_site *site, hc_error *error);

void hc_site_release(hc_site *site);

#endif
