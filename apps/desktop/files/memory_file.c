/* Reads and saves the pilot's memory through the command's files. */
#include "files/memory_file.h"

#include <stdlib.h>

#include "files/command_files.h"

hc_evidence *memory_file_load(const char *path, hc_error *error) {
    size_t size;
    char *text = file_read(path, HC_MAX_EVIDENCE_BYTES, &size, error);
    hc_evidence *evidence = text ? hc_evidence_read(text, size, error) : NULL;
    free(text);
    return evidence;
}

hc_evidence *memory_file_open(const char *path, hc_error *error) {
    return hc_files_open_memory(command_files(), path, error);
}

bool memory_file_save(const char *path, hc_evidence *evidence, hc_error *error) {
    return hc_files_save_memory(command_files(), path, evidence, error);
}
