/* Whole files in and out. An error's message gives the cause; the caller adds the path. */
#ifndef DESKTOP_FILES_H
#define DESKTOP_FILES_H

#include "hullcast/base.h"

/* The file's bytes and a terminator, which the caller frees. A file of more than `limit` bytes is
 * refused unread, and a pipe as soon as it passes the limit. */
char *file_read(const char *path, size_t limit, size_t *size, hc_error *error);

/* Replaces the file all at once, or fails and leaves it as it was. A link is followed, and a pipe,
 * a device or this program's own output is written directly. */
bool file_write(const char *path, const void *bytes, size_t size, hc_error *error);

/* Whether both are there, and are one file. */
bool file_is_same(const char *path, const char *other);

#endif
