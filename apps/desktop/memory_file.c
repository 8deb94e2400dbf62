#include "memory_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"

hc_evidence *memory_file_load(const char *path, hc_error *error) {
    size_t size;
    char *text = file_read(path, HC_MAX_EVIDENCE_BYTES, &size, error);
    hc_evidence *evidence = text ? hc_evidence_read(text, size, error) : NULL;
    free(text);
    return evidence;
}

hc_evidence *memory_file_open(const char *path, hc_error *error) {
    bool missing = access(path, F_OK) != 0 && errno == ENOENT;
    return missing ? hc_evidence_create(error) : memory_file_load(path, error);
}

bool memory_file_save(const char *path, const hc_evidence *evidence, hc_error *error) {
    char *text = hc_evidence_write(evidence, error);
    bool saved = text && file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}
