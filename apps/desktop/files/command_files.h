/* The command's files. It tracks what has been read, so that no output overwrites an input: see src/files.
 * An error's message gives the cause, and the caller adds the path. */
#ifndef DESKTOP_FILES_COMMAND_FILES_H
#define DESKTOP_FILES_COMMAND_FILES_H

#include "files/files.h"

/* Call at the program's start and end. */
bool files_open(hc_error *error);
void files_close(void);

/* All that the command has read, and is to write. For the main thread. */
hc_files *command_files(void);

/* As hc_disk_read. From then on it is an input, which no output can replace. */
char *file_read(const char *path, size_t limit, size_t *size, hc_error *error);

/* As hc_disk_replace, for the game's own files, such as settings, which are read and then rewritten. */
bool file_write(const char *path, const void *bytes, size_t size, hc_error *error);

#endif
