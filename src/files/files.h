/* The files of one command, and the only way that its outputs are written, from C or from Python.
 *
 * An output never replaces an input of the command, another of its outputs, a read-only file, or a file that
 * holds something of another kind. A plain file is replaced atomically, and a pipe or a device is written
 * through. "-" is standard output: once it is taken, whatever else is printed there goes to standard error.
 *
 * An error's message gives the cause; the caller adds the path. A refusal is HC_ERROR_ARGUMENT. */
#ifndef HC_FILES_FILES_H
#define HC_FILES_FILES_H

#include "hullcast/evidence.h"

typedef struct hc_files hc_files;

typedef enum hc_file_kind {
    HC_FILE_RECORDING = 1,
    HC_FILE_MEMORY,
    HC_FILE_PNG,
    HC_FILE_SVG,
    HC_FILE_LEVEL,
    HC_FILE_SITE, /* a game's, in a zip */
    HC_FILE_SAVED_GAME,
} hc_file_kind;

hc_files *hc_files_create(hc_error *error);

/* Closes any pipe, and gives standard output back. */
void hc_files_destroy(hc_files *files);

/* Call these before the work, in any order, so that a refusal costs nothing. Neither changes a file. */
bool hc_files_add_input(hc_files *files, const char *path, hc_error *error);
bool hc_files_add_output(hc_files *files, const char *path, hc_file_kind kind, hc_error *error);

/* Adds the output if need be, and checks it again. */
bool hc_files_write(hc_files *files, const char *path, hc_file_kind kind, const void *bytes, size_t size,
                    hc_error *error);

/* Whether it is a pipe or a device, where a write is appended to the last. */
bool hc_files_is_stream(const hc_files *files, const char *path);

bool hc_files_has_standard_output(const hc_files *files);

/* Adds the output, and reads it. With no such file, the memory is empty. The caller destroys it. */
hc_evidence *hc_files_open_memory(hc_files *files, const char *path, hc_error *error);

/* Under a lock, adds the trials since it was opened or last saved to what the file holds now. `evidence`
 * then holds the same as the file. */
bool hc_files_save_memory(hc_files *files, const char *path, hc_evidence *evidence, hc_error *error);

#endif
