#include "window_storage.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "files.h"

enum { PATH_CAPACITY = 4096, LARGEST_FILE = 16 << 20 };

static bool path_of(const char *folder, const char *name, char path[PATH_CAPACITY]) {
    return SDL_snprintf(path, PATH_CAPACITY, "%s%s", folder, name) < PATH_CAPACITY;
}

static long load(void *folder, const char *name, char *text, size_t capacity) {
    char path[PATH_CAPACITY];
    size_t size = 0;
    struct stat status;
    hc_error error;
    if (!path_of(folder, name, path)) return HC_STORAGE_UNREADABLE;
    if (lstat(path, &status) != 0 && errno == ENOENT) return HC_STORAGE_MISSING;
    char *bytes = file_read(path, LARGEST_FILE, &size, &error);
    if (!bytes) return HC_STORAGE_UNREADABLE;
    if (capacity > 0) SDL_memcpy(text, bytes, SDL_min(size, capacity));
    free(bytes);
    return (long)size;
}

static bool save(void *folder, const char *name, const char *text, size_t size) {
    char path[PATH_CAPACITY];
    hc_error error = {.message = "its path is too long"};
    if (path_of(folder, name, path) && file_write(path, text, size, &error)) return true;
    fprintf(stderr, "hullcast: could not keep the %s: %s\n", name, error.message);
    return false;
}

hc_storage window_storage_open(void) {
    char *folder = SDL_GetPrefPath("", "hullcast");
    if (!folder) {
        fprintf(stderr, "hullcast: settings and progress will not be kept: %s\n", SDL_GetError());
        return (hc_storage){0};
    }
    return (hc_storage){.context = folder, .load = load, .save = save};
}

void window_storage_close(hc_storage storage) { SDL_free(storage.context); }
