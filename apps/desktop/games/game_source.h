/* A game's folder or zip, opened as an hc_package, with the desktop's decoders and map importers. */
#ifndef DESKTOP_GAMES_GAME_SOURCE_H
#define DESKTOP_GAMES_GAME_SOURCE_H

#include "files/games/site.h"
#include "files/games/tree.h"
#include "files/level_file.h"
#include "net/bundle.h"

/* It belongs to its package, and is freed with it. */
typedef struct game_source game_source;

/* A game with mistakes opens, and has faults. `listener` may be NULL, and its context must outlive the game.
 */
game_source *game_open(const char *path, const hc_tree_listener *listener, hc_error *error);

/* The game that lists a level's file, in its folder or one just above, and its number there from 1; or NULL.
 */
game_source *game_open_holding(const char *level_path, int *number);

/* Whether there is a game in one of those folders, whatever it lists. */
bool game_is_around(const char *level_path);

void game_close(game_source *game);

hc_package *game_package(const game_source *game);
const hc_tree *game_tree(const game_source *game);

typedef struct game_path {
    char text[PATH_MAX];
} game_path;

/* The path of one of its files as a person would type it, such as castle/levels/crypt.level. */
game_path game_path_of(const game_source *game, const char *name);
/* The same for the game itself: what opens it again. */
const char *game_origin(const game_source *game);

/* Prints what the map importers said, once, on standard error. */
void game_print_notes(game_source *game);

/* Keeps the command's outputs from replacing any file that the game names. */
bool game_protect_files(const game_source *game, hc_error *error);

/* The caller frees the pixels. */
bool game_load_picture(game_source *game, const char *name, hc_bitmap *bitmap, hc_error *error);

/* For a game_source: a file's bytes as an export holds them, which the caller frees. */
char *game_read_file(void *source, const hc_package_file *file, size_t *size, hc_error *error);

/* For a game that goes to co-op guests, or comes from a host. */
extern const hc_decoders GAME_DECODERS;

/* The game as a static site, from the one that is built beside the program. Release it even on failure. */
bool game_make_site(game_source *game, hc_site *site, hc_error *error);

/* A level's number, from 1, given as that, as its file with or without folder and extension, or as its
 * title. 0 on failure. */
int game_find_level(const game_source *game, const char *word, hc_error *error);

#endif
