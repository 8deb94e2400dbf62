/* An hc_storage on SDL's preferences folder. */
#include "window/storage.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/command_files.h"

enum { PATH_CAPACITY = 4096, LARGEST_FILE = 16 << 20 };

typedef struct saves_folder {
    char *path;
    int descriptor; /* the folder is what is locked, since its files are replaced by rename */
} saves_folder;

static bool path_of(const saves_folder *folder, const char *name, char path[PATH_CAPACITY]) {
    return SDL_snprintf(path, PATH_CAPACITY, "%s%s", folder->path, name) < PATH_CAPACITY;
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

static void lock(void *context, bool held) {
    const saves_folder *folder = context;
    while (flock(folder->descriptor, held ? LOCK_EX : LOCK_UN) != 0 && errno == EINTR) continue;
}

hc_storage window_storage_open(void) {
    char *path = SDL_GetPrefPath("", "hullcast");
    saves_folder *folder = path ? malloc(sizeof *folder) : NULL;
    if (!folder) {
        fprintf(stderr, "hullcast: settings and progress will not be kept: %s\n", SDL_GetError());
        SDL_free(path);
        return (hc_storage){0};
    }
    *folder = (saves_folder){path, open(path, O_RDONLY | O_CLOEXEC)};
    return (hc_storage){folder, load, save, lock};
}

const char *window_storage_path(hc_storage storage) {
    const saves_folder *folder = storage.context;
    return folder ? folder->path : NULL;
}

void window_storage_close(hc_storage storage) {
    saves_folder *folder = storage.context;
    if (!folder) return;
    close(folder->descriptor);
    SDL_free(folder->path);
    free(folder);
}
