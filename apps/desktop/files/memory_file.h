/* The pilot's evidence memory on disk. An error's message gives the cause; the caller adds the path. */
#ifndef DESKTOP_FILES_MEMORY_FILE_H
#define DESKTOP_FILES_MEMORY_FILE_H

#include "hullcast/evidence.h"

hc_evidence *memory_file_load(const char *path, hc_error *error);

/* For a run that will add to it. A missing file gives an empty memory. */
hc_evidence *memory_file_open(const char *path, hc_error *error);

/* Adds its new trials to what the file holds now. */
bool memory_file_save(const char *path, hc_evidence *evidence, hc_error *error);

#endif
