/* Loads level files and their pictures, and rewrites pictures' paths for a level saved elsewhere. */
#include "files/level_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/level/faults.h"
#include "files/command_files.h"
#include "files/map_file.h"
#include "files/png_codec.h"
#include "files/ros_map.h"
#include "files/sound_codec.h"
#include "files/suggest.h"
#include "hullcast/maps.h"

typedef struct level_source {
    const char *level_path;
    const file_listener *listener;
} level_source;

bool level_file_locate(const char *level_path, const char *file, char path[PATH_MAX], hc_error *error) {
    int folder = *file == '/' ? 0 : (int)(hc_base_name(level_path) - level_path);
    if (snprintf(path, PATH_MAX, "%.*s%s", folder, level_path, file) >= PATH_MAX)
        return hc_fail(error, HC_ERROR_LIMIT, "the path is too long");
    /* Levels written on Windows have backslashes. */
    for (char *at = path + folder; (at = strchr(at, '\\'));) *at = '/';
    return true;
}

static void announce(const level_source *from, const char *path) {
    if (from->listener) from->listener->reads(from->listener->context, path);
}

/* Reads a file that a level names. Only a regular file will do, since a pipe could block for ever. */
static char *read_plain(void *context, const char *path, size_t limit, size_t *size, hc_error *error) {
    announce(context, path);
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode)) return file_read(path, limit, size, error);
    hc_fail(error, HC_ERROR_SYSTEM, "not a plain file");
    return NULL;
}

static char *read_named(void *context, const char *file, size_t *size, hc_error *error) {
    const level_source *from = context;
    char path[PATH_MAX];
    if (!level_file_locate(from->level_path, file, path, error)) return NULL;
    char *bytes = read_plain(context, path, HC_MAX_MEDIA_FILE, size, error);
    if (!bytes) hc_suggest_file(path, strlen(path) - strlen(file), error);
    return bytes;
}

static bool load_picture(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    size_t size;
    char *bytes = read_named(context, file, &size, error);
    bool loaded = bytes && picture_decode(bytes, size, bitmap, error);
    free(bytes);
    return loaded;
}

static bool load_sound(void *context, const char *file, hc_pcm *pcm, hc_error *error) {
    size_t size;
    char *bytes = read_named(context, file, &size, error);
    bool loaded = bytes && sound_decode(bytes, size, pcm, error);
    free(bytes);
    return loaded;
}

static bool read_music(void *context, const char *file, void **bytes, size_t *size, hc_error *error) {
    *bytes = read_named(context, file, size, error);
    return *bytes && sound_check_music(*bytes, *size, error);
}

static hc_texture_loader loader_of(level_source *from) {
    return (hc_texture_loader){from, load_picture, load_sound, read_music, NULL};
}

void level_print_warnings(const char *path, const hc_level *level) {
    enum { MAX_SHOWN = 20 };
    hc_error warnings[MAX_SHOWN];
    int count = hc_level_warnings(level, warnings, MAX_SHOWN);
    for (int i = 0; i < count && i < MAX_SHOWN; i++) {
        if (warnings[i].line)
            fprintf(stderr, "%s:%d: warning: %s\n", path, warnings[i].line, warnings[i].message);
        else fprintf(stderr, "%s: warning: %s\n", path, warnings[i].message);
    }
    if (count > MAX_SHOWN) fprintf(stderr, "%s: and %d more warnings\n", path, count - MAX_SHOWN);
}

static void print_warning(void *context, const char *message) {
    const level_source *from = context;
    fprintf(stderr, "%s: warning: %s\n", from->level_path, message);
}

static void print_note(void *context, const char *message) {
    const level_source *from = context;
    fprintf(stderr, "%s: %s\n", from->level_path, message);
}

hc_level *level_file_load(const char *path, const file_listener *listener, hc_error *error) {
    level_source from = {path, listener};
    announce(&from, path);
    size_t size;
    char *text = file_read(path, map_file_limit(path), &size, error);
    hc_texture_loader loader = loader_of(&from);
    hc_tiled_host host = {.context = &from, .read = read_plain, .textures = &loader, .note = print_note};
    if (text) text = map_file_to_text(path, text, &size, &host, error);
    hc_level *level = text ? hc_level_parse_with(text, size, &loader, error) : NULL;
    free(text);
    if (level) level_print_warnings(path, level);
    return level;
}

int level_file_faults(const char *path, hc_error *faults, int capacity) {
    level_source from = {path, NULL};
    size_t size;
    char *text = read_plain(&from, path, HC_MAX_LEVEL_BYTES, &size, NULL);
    hc_texture_loader loader = loader_of(&from);
    loader.media = hc_media_create(NULL);
    bool is_level_text = text && !ros_is_map_name(path) && !hc_map_is_known(text, size);
    int count = is_level_text ? hc_level_faults((hc_span){text, size}, &loader, faults, capacity) : 0;
    hc_media_destroy(loader.media);
    free(text);
    return count;
}

/* Tiled needs the picture, so no output may replace it. */
static void protect_picture(void *context, const char *path) {
    (void)context;
    if (access(path, F_OK) == 0) hc_files_add_input(command_files(), path, NULL);
}

/* A .json file may be a grid of numbers. */
static bool is_grid_map(const char *path) {
    size_t size;
    char *text = read_plain(&(level_source){path, NULL}, path, HC_MAX_LEVEL_BYTES, &size, NULL);
    bool is_grid =
        text && hc_span_skip_bom((hc_span){text, size}).start[0] == '[' && hc_map_is_known(text, size);
    free(text);
    return is_grid;
}

hc_level *level_file_load_tiled(const char *path, const char *const *walls, const file_listener *listener,
                                hc_error *error) {
    if (is_grid_map(path) && !(walls && *walls)) return level_file_load(path, listener, error);
    level_source from = {path, listener};
    hc_texture_loader loader = loader_of(&from);
    hc_tiled_host host = {&from,      read_plain, print_warning,   &loader,
                          print_note, walls,      protect_picture, NULL};
    return hc_tiled_load(path, &host, error);
}

/* The absolute path of a file's folder, with links resolved and a slash at its end. */
static bool real_folder(const char *path, char folder[PATH_MAX + 1], hc_error *error) {
    char typed[PATH_MAX];
    snprintf(typed, sizeof typed, "%.*s.", (int)(hc_base_name(path) - path), path);
    if (!realpath(typed, folder))
        return hc_fail(error, HC_ERROR_SYSTEM, "cannot find the folder of %s: %s", path, strerror(errno));
    if (folder[1]) memcpy(folder + strlen(folder), "/", 2);
    return true;
}

/* The relative path from one absolute folder to another. */
static void append_relative_path(hc_text *way, const char *from, const char *to) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    for (const char *at = from + shared; *at; at++)
        if (*at == '/') hc_text_append(way, "../");
    hc_text_append(way, "%s", to + shared);
}

/* Rewrites `file`, a path in a level at `from`, for a level at `to`. The caller frees it. */
static char *rename_for(const char *file, const char *from, const char *to, hc_error *error) {
    char path[PATH_MAX], picture_folder[PATH_MAX + 1], old_folder[PATH_MAX + 1], new_folder[PATH_MAX + 1];
    if (!level_file_locate(from, file, path, error) || !real_folder(path, picture_folder, error) ||
        !real_folder(from, old_folder, error) || !real_folder(to, new_folder, error))
        return NULL;
    hc_text text = {0};
    bool still_right = *file == '/' || strcmp(old_folder, new_folder) == 0;
    if (!still_right) append_relative_path(&text, new_folder, picture_folder);
    hc_text_append(&text, "%s", still_right ? file : hc_base_name(path));
    return hc_text_finish(&text, error);
}

char *level_file_text(const hc_level *level, const char *from, const char *to, hc_error *error) {
    if (hc_files_is_stream(command_files(), to))
        return hc_level_text(level, error); /* it could end up anywhere */
    int count = 0;
    while (hc_level_file(level, count, NULL)) count++;
    char **files = hc_allocate((size_t)count, sizeof *files, error);
    bool renamed = files != NULL;
    for (int i = 0; renamed && i < count; i++) {
        files[i] = rename_for(hc_level_file(level, i, NULL), from, to, error);
        renamed = files[i] != NULL;
    }
    char *text = renamed ? hc_level_text_with_files(level, (const char *const *)files, error) : NULL;
    for (int i = 0; files && i < count; i++) free(files[i]);
    free(files);
    return text;
}
