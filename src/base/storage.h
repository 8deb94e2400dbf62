/* Small text files that outlive a run, kept by the host. */
#ifndef HC_BASE_STORAGE_H
#define HC_BASE_STORAGE_H

#include "hullcast/base.h"

enum { HC_STORAGE_MISSING = -1, HC_STORAGE_UNREADABLE = -2 };

/* Names are lower-case words and digits, joined by hyphens, such as "settings". */
typedef struct hc_storage {
    void *context;
    /* Copies up to `capacity` bytes. Returns the file's whole size, or one of the two values above. */
    long (*load)(void *context, const char *name, char *text, size_t capacity);
    /* Replaces the file all at once, or returns false and leaves it as it was. */
    bool (*save)(void *context, const char *name, const char *text, size_t size);
} hc_storage;

#endif
