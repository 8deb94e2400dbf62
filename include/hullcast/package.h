/* A package is a game as data: game.txt, its levels, and the pictures and sounds that they name.
 * docs/games.md describes it. The host lists its files and reads them, so a folder, a zip, a web page and a
 * network all give the same game. Only a listed file is ever asked for, and by its listed name.
 *
 * Opening reads game.txt and the levels' text, and decodes no file but a PNG that is a level. Pictures and
 * sounds are loaded when a level is built. Use a package from one thread. It must outlive its levels.
 *
 *     const hc_package_entry entries[] = {{"game.txt", 24}, {"one.level", 60}};
 *     hc_package_source source = {.entries = entries, .entry_count = 2};
 *     hc_package_fault fault;
 *     hc_package *package = hc_package_open(&source, &error);
 *     hc_level *first = package ? hc_package_level(package, 0, &fault) : NULL;
 *     if (package && !first) printf("%s:%d: %s\n", fault.file, fault.error.line, fault.error.message);
 *     hc_level_destroy(first);
 *     hc_package_destroy(package);
 */
#ifndef HULLCAST_PACKAGE_H
#define HULLCAST_PACKAGE_H

#include "level.h"

typedef struct hc_package hc_package;

enum {
    HC_MAX_PACKAGE_LEVELS = 256,
    HC_MAX_PACKAGE_BYTES = 256 << 20, /* of the files that the game names */
    HC_MAX_PACKAGE_ENTRIES = 65536,   /* files in its folder, named or not */
    HC_MAX_PACKAGE_FAULTS = 200,      /* no more are looked for */
    HC_PACKAGE_PATH_SIZE = 256,
};

/* The one check on paths. Writes `path` as it is from the top of the game, with forward slashes and no "."
 * or "..". It starts from the folder of the file `from`, or from the top if that is NULL. Fails for a path
 * that is absolute, leaves the game's folder, is too long, or is not plain text. */
HC_API bool hc_package_path(const char *from, const char *path, char clean[HC_PACKAGE_PATH_SIZE],
                            hc_error *error);

/* A file that the host has. One whose name fails hc_package_path is ignored. Leave out links that lead
 * outside the folder. */
typedef struct hc_package_entry {
    const char *name; /* from the top of the game, in UTF-8 */
    uint64_t size;
} hc_package_entry;

typedef struct hc_package_source {
    const hc_package_entry *entries; /* copied */
    int entry_count;
    void *context;
    /* Gives a file's bytes from malloc(), which the library frees. Used only while opening. */
    bool (*read)(void *context, const char *name, char **bytes, size_t *size, hc_error *error);
    /* The same for a level, as level text: here a host converts a Tiled map. The text may use the
     * `shared` header lines, and must not repeat them. Files that it names start from the level's folder.
     * An error keeps its line. NULL uses `read`. The maps of maps.h are converted either way. */
    bool (*read_level)(void *context, const char *name, const char *shared, char **text, size_t *size,
                       hc_error *error);
    /* Decodes pictures and sounds, given their listed names, for as long as the package lasts. */
    hc_texture_loader loader;
    /* Called once, when the package is destroyed or fails to open. May be NULL. */
    void (*close)(void *context);
} hc_package_source;

/* Fails only if there is no game.txt to read, or no memory. A game with mistakes opens, and has faults. */
HC_API hc_package *hc_package_open(const hc_package_source *source, hc_error *error);
HC_API void hc_package_destroy(hc_package *package);

typedef struct hc_package_fault {
    char file[HC_PACKAGE_PATH_SIZE]; /* game.txt or a level, in which `error.line` counts */
    hc_error error;
    bool is_warning; /* the game plays all the same */
} hc_package_fault;

/* Loads every picture and sound and builds every level, to find the faults that opening could not. It goes
 * on past each. Returns whether the game can be played: whether all its faults are warnings. */
HC_API bool hc_package_check(hc_package *package);

/* Those found so far, from 0, by file and line; NULL past the last. */
HC_API const hc_package_fault *hc_package_fault_at(const hc_package *package, int index);
/* The first that is no warning, or NULL. */
HC_API const hc_package_fault *hc_package_first_error(const hc_package *package);

typedef enum hc_package_role {
    HC_PACKAGE_MANIFEST, /* game.txt */
    HC_PACKAGE_LEVEL,
    HC_PACKAGE_PICTURE,
    HC_PACKAGE_SOUND,
    HC_PACKAGE_MUSIC, /* and not a sound too */
} hc_package_role;

typedef struct hc_package_file {
    const char *name; /* as listed */
    hc_package_role role;
    uint64_t size;
} hc_package_file;

/* Each listed file that the game names, once, from 0, which is game.txt; NULL past the last. A level that
 * could not be read is here, and the files that it names are not. So a host that fetches can open the game,
 * fetch what is here, and open it again. */
HC_API const hc_package_file *hc_package_file_at(const hc_package *package, int index);

/* The game's title, and the name that its saves are kept under: up to 24 of a-z, 0-9 and hyphens. */
HC_API const char *hc_package_name(const hc_package *package);
HC_API const char *hc_package_id(const hc_package *package);

/* What game.txt gives. Text is UTF-8, and is empty where it gives none. Files are by their listed names. */
typedef struct hc_package_about {
    const char *id, *author, *tagline, *language;
    const char *picture, *logo, *icon, *title_music, *ending_music;
    const char *credits; /* each line ends in \n */
    hc_color accent, text, panel;
} hc_package_about;

HC_API const hc_package_about *hc_package_about_of(const hc_package *package);

HC_API int hc_package_level_count(const hc_package *package);
HC_API const char *hc_package_level_file(const hc_package *package, int index);
/* Its own `name`, without building it. Both are NULL past the last. */
HC_API const char *hc_package_level_title(const hc_package *package, int index);

/* A paragraph ends in \n, and \f starts a new page. Both are empty where the game gives none. */
typedef struct hc_package_story {
    const char *text, *picture;
} hc_package_story;

/* What is shown before a level or, one past the last, as the ending; NULL beyond that. */
HC_API const hc_package_story *hc_package_story_at(const hc_package *package, int index);

/* Builds a level, with the lines that game.txt shares. The caller destroys it. `fault` may be NULL. */
HC_API hc_level *hc_package_level(hc_package *package, int index, hc_package_fault *fault);

#endif
