/* Numbered levels in files that may not be passed on, such as another game's. Each player needs their own
 * copy, so a co-op host sends only a level's number and the files' checksum. */
#ifndef HC_LEVEL_ARCHIVE_H
#define HC_LEVEL_ARCHIVE_H

#include "hullcast/level.h"

/* Zeroed for none. */
typedef struct hc_level_archive {
    const void *files;
    const char *name;  /* which stands for the name of any of its levels */
    const char *title; /* for people */
    uint64_t (*checksum)(const void *files);
    hc_level *(*load)(const void *files, int number, hc_error *error); /* numbers are from 1 */
} hc_level_archive;

#endif
