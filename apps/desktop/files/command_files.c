/* The process's one hc_files. */
#include "files/command_files.h"

#include "files/disk.h"

/* Global, so that no read can bypass it. */
static hc_files *files;

bool files_open(hc_error *error) {
    files = hc_files_create(error);
    return files != NULL;
}

void files_close(void) {
    hc_files_destroy(files);
    files = NULL;
}

hc_files *command_files(void) { return files; }

char *file_read(const char *path, size_t limit, size_t *size, hc_error *error) {
    return hc_files_add_input(files, path, error) ? hc_disk_read(path, limit, size, error) : NULL;
}

bool file_write(const char *path, const void *bytes, size_t size, hc_error *error) {
    return hc_disk_replace(path, bytes, size, error);
}
