/* Small text files that outlive a run, kept by the host. Other windows and tabs share them, so a change is a
 * read and a write under the lock, and never a write of what was read earlier. */
#ifndef HC_BASE_STORAGE_H
#define HC_BASE_STORAGE_H

#include "base/text.h"

enum { HC_STORAGE_MISSING = -1, HC_STORAGE_UNREADABLE = -2, HC_STORAGE_NAME_SIZE = 32 };

/* Names are lower-case words and digits, joined by hyphens, such as "settings". Any function may be NULL. */
typedef struct hc_storage {
    void *context;
    /* Copies up to `capacity` bytes. Returns the file's whole size, or one of the two values above. */
    long (*load)(void *context, const char *name, char *text, size_t capacity);
    /* Replaces the file all at once, or returns false and leaves it as it was. */
    bool (*save)(void *context, const char *name, const char *text, size_t size);
    /* Takes or releases one lock over all the files. It does not nest. */
    void (*lock)(void *context, bool held);
} hc_storage;

void hc_storage_lock(const hc_storage *storage, bool held);

typedef struct hc_stored_file {
    char *bytes; /* for the caller to free; NULL if the file is missing or unreadable */
    size_t size;
    bool unreadable;
} hc_stored_file;

hc_stored_file hc_storage_read(const hc_storage *storage, const char *name);
static inline hc_span hc_stored_span(hc_stored_file file) { return (hc_span){file.bytes, file.size}; }

/* Succeeds where the host has no `save`. */
bool hc_storage_write(const hc_storage *storage, const char *name, hc_span text);

/* Writes `text` as STEM-N, with the first free N, and stores that name in `copy`. */
bool hc_storage_keep_copy(const hc_storage *storage, const char *stem, hc_span text,
                          char copy[HC_STORAGE_NAME_SIZE]);
/* How many copies there are, which is also the N of the latest. */
int hc_storage_count_copies(const hc_storage *storage, const char *stem);

/* The value on the first `key: value` line that has this key, or an empty span. */
hc_span hc_stored_value(hc_span text, const char *key);
/* 0 if it gives none. */
uint64_t hc_stored_version(hc_span text);

#endif
