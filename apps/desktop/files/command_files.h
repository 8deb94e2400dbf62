/* This program's files, by the rules of src/files. An error's message gives the cause; the caller adds the
 * path. */
#ifndef DESKTOP_FILES_COMMAND_FILES_H
#define DESKTOP_FILES_COMMAND_FILES_H

#include "files/files.h"

/* Before and after everything else. */
bool files_open(hc_error *error);
void files_close(void);

/* All that the command has read, and is to write. For the main thread. */
hc_files *command_files(void);

/* As hc_disk_read. From then on it is an input, which no output can replace. */
char *file_read(const char *path, size_t limit, size_t *size, hc_error *error);

/* As hc_disk_replace, for what the game keeps for itself: those files are read and then written. */
bool file_write(const char *path, const void *bytes, size_t size, hc_error *error);

#endif
