/* A private folder under TMPDIR, for files that last as long as one command. */
#ifndef DESKTOP_OS_TEMPORARY_FOLDER_H
#define DESKTOP_OS_TEMPORARY_FOLDER_H

#include "os/machine.h"

bool temporary_folder_make(machine_path *folder, hc_error *error);

/* `name` may have folders in it, which are made. */
bool temporary_folder_write(const machine_path *folder, const char *name, const void *bytes, size_t size,
                            hc_error *error);

/* With all that is in it. */
void temporary_folder_remove(const machine_path *folder);

#endif
