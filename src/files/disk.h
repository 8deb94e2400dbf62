/* Whole files in and out, through POSIX. An error's message gives the cause; the caller adds the path. */
#ifndef HC_FILES_DISK_H
#define HC_FILES_DISK_H

#include "hullcast/base.h"

enum { HC_PATH_SIZE = 4096 };

/* "cannot ACTION:" and errno in words. Returns false. */
bool hc_disk_fail(const char *action, hc_error *error);

/* The error for a file that is past its limit. */
bool hc_disk_check_size(uint64_t size, size_t limit, hc_error *error);

/* The file's bytes and a terminator, which the caller frees. A file of more than `limit` bytes is
 * refused unread, and a pipe as soon as it passes the limit. */
char *hc_disk_read(const char *path, size_t limit, size_t *size, hc_error *error);

/* If it fails, errno has the cause. */
bool hc_disk_write_all(int descriptor, const void *bytes, size_t size);

/* Whether hc_disk_replace could go ahead. A file that is marked read-only is so even for root. */
bool hc_disk_check_writable(const char *path, hc_error *error);

/* Replaces a plain file atomically, or fails and leaves it as it was. A link is followed. */
bool hc_disk_replace(const char *path, const void *bytes, size_t size, hc_error *error);

/* Whether two paths lead to one file, or will once it is made. */
bool hc_disk_is_same(const char *path, const char *other);

/* Waits for an exclusive advisory lock on a file. Returns a descriptor to close afterwards, or -1. */
int hc_disk_lock(const char *path, hc_error *error);

#endif
