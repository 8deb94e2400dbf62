/* The callbacks by which a package reads a folder or a zip. */
#include "games/game_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/nearest.h"
#include "files/command_files.h"
#include "files/disk.h"
#include "files/map_file.h"
#include "files/png_codec.h"
#include "files/ros_map.h"
#include "files/sound_codec.h"
#include "os/machine.h"

enum { FOLDERS_ABOVE_A_LEVEL = 3 };

/* A map that the page cannot read, as the level text that an export holds in its place. */
typedef struct converted_level {
    struct converted_level *next;
    char name[HC_PACKAGE_PATH_SIZE];
    hc_span text;
} converted_level;

struct game_source {
    hc_package *package;
    hc_tree *tree;
    game_path origin;
    converted_level *converted;
    hc_text notes;
    const char *importing; /* the name of the map being read */
};

hc_package *game_package(const game_source *game) { return game->package; }
const hc_tree *game_tree(const game_source *game) { return game->tree; }
const char *game_origin(const game_source *game) { return game->origin.text; }

game_path game_path_of(const game_source *game, const char *name) {
    game_path path;
    hc_format(path.text, sizeof path.text, "%s%s", hc_tree_prefix(game->tree), name);
    return path;
}

static bool read_text(void *context, const char *name, char **bytes, size_t *size, hc_error *error) {
    *bytes = hc_tree_read(((game_source *)context)->tree, name, map_file_limit(name), size, error);
    return *bytes != NULL;
}

static bool read_media(void *context, const char *name, void **bytes, size_t *size, hc_error *error) {
    *bytes = hc_tree_read(((game_source *)context)->tree, name, HC_MAX_MEDIA_FILE, size, error);
    return *bytes != NULL;
}

static bool load_picture(void *context, const char *name, hc_bitmap *bitmap, hc_error *error) {
    void *bytes;
    size_t size;
    bool loaded =
        read_media(context, name, &bytes, &size, error) && picture_decode(bytes, size, bitmap, error);
    free(bytes);
    return loaded;
}

static bool read_music(void *context, const char *name, void **bytes, size_t *size, hc_error *error) {
    if (read_media(context, name, bytes, size, error) && sound_check_music(*bytes, *size, error)) return true;
    free(*bytes);
    *bytes = NULL;
    return false;
}

static bool load_sound(void *context, const char *name, hc_pcm *pcm, hc_error *error) {
    void *bytes;
    size_t size;
    bool loaded = read_media(context, name, &bytes, &size, error) && sound_decode(bytes, size, pcm, error);
    free(bytes);
    return loaded;
}

bool game_load_picture(game_source *game, const char *name, hc_bitmap *bitmap, hc_error *error) {
    return load_picture(game, name, bitmap, error);
}

/* A tileset, a template or a ROS map's picture. The package never hears of it, so it is protected here. */
static char *read_for_map(void *context, const char *path, size_t limit, size_t *size, hc_error *error) {
    game_source *game = context;
    char *bytes = hc_tree_read(game->tree, path, limit, size, error);
    if (bytes && hc_tree_is_folder(game->tree))
        hc_files_add_input(command_files(), game_path_of(game, path).text, NULL);
    return bytes;
}

static bool load_for_map(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    const game_source *game = context;
    char name[HC_PACKAGE_PATH_SIZE];
    return hc_package_path(game->importing, file, name, error) && load_picture(context, name, bitmap, error);
}

static void keep_note(void *context, const char *message) {
    game_source *game = context;
    hc_text_append(&game->notes, "%s: %s\n", game_path_of(game, game->importing).text, message);
}

static void keep_warning(void *context, const char *message) {
    game_source *game = context;
    hc_text_append(&game->notes, "%s: warning: %s\n", game_path_of(game, game->importing).text, message);
}

void game_print_notes(game_source *game) {
    if (game->notes.size) fwrite(game->notes.bytes, 1, game->notes.size, stderr);
    game->notes.size = 0;
}

/* An export keeps a map's name for its level text, whose first line is this. */
static const char CONVERTED_MARK[] = "// Converted to level text by hullcast export.\n";

static bool keep_converted(game_source *game, const char *name, hc_span text, hc_error *error) {
    converted_level *level = hc_allocate(1, sizeof *level + sizeof CONVERTED_MARK + text.size, error);
    if (!level) return false;
    char *bytes = (char *)(level + 1);
    *level = (converted_level){game->converted, .text = {bytes, strlen(CONVERTED_MARK) + text.size}};
    hc_format(level->name, sizeof level->name, "%s", name);
    memcpy(bytes, CONVERTED_MARK, sizeof CONVERTED_MARK);
    memcpy(bytes + strlen(CONVERTED_MARK), text.start, text.size);
    game->converted = level;
    return true;
}

static bool read_level(void *context, const char *name, const char *shared, char **text, size_t *size,
                       hc_error *error) {
    game_source *game = context;
    if (!read_text(game, name, text, size, error)) return false;
    bool is_tiled = hc_tiled_is_map_name(name);
    if (!(is_tiled || ros_is_map_name(name)) || strncmp(*text, CONVERTED_MARK, strlen(CONVERTED_MARK)) == 0)
        return true;
    game->importing = name;
    hc_texture_loader loader = {game, .load = load_for_map};
    hc_tiled_host host = {game, read_for_map, keep_warning, &loader, .note = keep_note, .shared = shared};
    if (is_tiled) {
        free(*text);
        *text = hc_tiled_text(name, &host, error);
        *size = *text ? strlen(*text) : 0;
    } else {
        *text = map_file_to_text(name, *text, size, &host, error);
    }
    if (*text && keep_converted(game, name, (hc_span){*text, *size}, error)) return true;
    free(*text);
    *text = NULL;
    return false;
}

static void release(void *context) {
    game_source *game = context;
    for (converted_level *level; (level = game->converted); free(level)) game->converted = level->next;
    hc_tree_close(game->tree);
    free(game->notes.bytes);
    free(game);
}

game_source *game_open(const char *path, const hc_tree_listener *listener, hc_error *error) {
    hc_tree *tree = hc_tree_open(path, listener, error);
    game_source *game = tree ? hc_allocate(1, sizeof *game, error) : NULL;
    if (!game) {
        hc_tree_close(tree);
        return NULL;
    }
    game->tree = tree;
    hc_format(game->origin.text, sizeof game->origin.text, "%s", path);
    hc_package_source source = {
        .context = game,
        .read = read_text,
        .read_level = read_level,
        .loader = {game, .load = load_picture, .load_sound = load_sound, .read_music = read_music},
        .close = release};
    source.entries = hc_tree_entries(tree, &source.entry_count);
    hc_package *package = hc_package_open(&source, error);
    if (!package) return NULL;
    game->package = package;
    return game;
}

void game_close(game_source *game) {
    if (game) hc_package_destroy(game->package);
}

static int number_of_file(const game_source *game, const char *path) {
    for (int i = 0; i < hc_package_level_count(game->package); i++)
        if (hc_disk_is_same(path, game_path_of(game, hc_package_level_file(game->package, i)).text))
            return i + 1;
    return 0;
}

/* Takes the last part off a folder's path, which ends in a slash unless it is empty. */
static void go_up(char folder[PATH_MAX]) {
    size_t end = strlen(folder), start = end ? end - 1 : 0;
    while (start && folder[start - 1] != '/') start--;
    if (end && folder[start] != '.' && folder[start] != '/') folder[start] = '\0';
    else hc_format(folder + end, PATH_MAX - end, "../");
}

game_source *game_open_holding(const char *level_path, int *number) {
    char folder[PATH_MAX], manifest[PATH_MAX];
    if (!level_file_locate(level_path, "", folder, NULL)) return NULL;
    for (int i = 0; i < FOLDERS_ABOVE_A_LEVEL; i++, go_up(folder)) {
        hc_format(manifest, sizeof manifest, "%sgame.txt", folder);
        game_source *game = access(manifest, F_OK) == 0 ? game_open(manifest, NULL, NULL) : NULL;
        *number = game ? number_of_file(game, level_path) : 0;
        if (*number) return game;
        game_close(game);
    }
    return NULL;
}

bool game_is_around(const char *level_path) {
    char folder[PATH_MAX], manifest[PATH_MAX];
    if (!level_file_locate(level_path, "", folder, NULL)) return false;
    for (int i = 0; i < FOLDERS_ABOVE_A_LEVEL; i++, go_up(folder)) {
        hc_format(manifest, sizeof manifest, "%sgame.txt", folder);
        if (access(manifest, F_OK) == 0) return true;
    }
    return false;
}

bool game_protect_files(const game_source *game, hc_error *error) {
    if (!hc_tree_is_folder(game->tree)) return hc_files_add_input(command_files(), game->origin.text, error);
    const hc_package_file *file;
    for (int i = 0; (file = hc_package_file_at(game->package, i)); i++)
        if (!hc_files_add_input(command_files(), game_path_of(game, file->name).text, error)) return false;
    return true;
}

char *game_read_file(void *source, const hc_package_file *file, size_t *size, hc_error *error) {
    game_source *game = source;
    const converted_level *level = game->converted;
    while (level && strcmp(level->name, file->name) != 0) level = level->next;
    if (!level) return hc_tree_read(game->tree, file->name, HC_MAX_PACKAGE_BYTES, size, error);
    char *bytes = hc_allocate(*size = level->text.size, 1, error);
    return bytes ? memcpy(bytes, level->text.start, *size) : NULL;
}

const hc_decoders GAME_DECODERS = {picture_decode, sound_decode, sound_check_music};

bool game_make_site(game_source *game, hc_site *site, hc_error *error) {
    machine_path built;
    *site = (hc_site){0};
    return machine_find_site(&built, error) &&
           hc_site_make(&(hc_site_desc){game->package, built.text, game, game_read_file}, site, error);
}

int game_find_level(const game_source *game, const char *word, hc_error *error) {
    enum { SPELLINGS = 4 };
    int count = hc_package_level_count(game->package);
    uint64_t number;
    hc_span typed = hc_span_of(word);
    if (hc_span_to_u64(typed, &number) && number >= 1 && number <= (uint64_t)count) return (int)number;
    hc_nearest nearest = hc_nearest_to(typed);
    for (int spelling = 0; spelling < SPELLINGS; spelling++) {
        for (int i = 0; i < count; i++) {
            const char *file = hc_package_level_file(game->package, i), *slash = strrchr(file, '/');
            const char *base = slash ? slash + 1 : file, *dot = strrchr(base, '.');
            char stem[HC_PACKAGE_PATH_SIZE];
            hc_format(stem, sizeof stem, "%.*s", (int)(dot ? (size_t)(dot - base) : strlen(base)), base);
            const char *spellings[SPELLINGS] = {file, base, stem, hc_package_level_title(game->package, i)};
            if (hc_span_same_letters(typed, hc_span_of(spellings[spelling]))) return i + 1;
            hc_nearest_offer(&nearest, spellings[spelling]);
        }
    }
    hc_fail(error, HC_ERROR_ARGUMENT,
            "the game has no level '%.*s': give a level's file, or a number from 1 to %d",
            HC_SPAN_ARGS(typed), count);
    return hc_nearest_suggest(&nearest, error);
}
