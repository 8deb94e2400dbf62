/* Makes a zip in memory. The same files in the same order give the same bytes. */
#ifndef HC_FILES_GAMES_ZIP_WRITER_H
#define HC_FILES_GAMES_ZIP_WRITER_H

#include "hullcast/package.h"

typedef struct hc_named_bytes {
    char name[HC_PACKAGE_PATH_SIZE];
    char *bytes;
    size_t size;
} hc_named_bytes;

/* The caller frees the zip's bytes. */
char *hc_zip_write(const hc_named_bytes *files, int count, size_t *size, hc_error *error);

#endif
