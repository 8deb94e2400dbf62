/* The files of a game, from a folder or a zip, as one list of names. Nothing outside it can be read: a name
 * is looked up in the list, and a link is followed only where it stays inside.
 *
 * Hidden files, whose names start with a dot, and the __MACOSX folder are left out. An error's message gives
 * the cause; the caller adds the path of the folder or zip. */
#ifndef HC_FILES_GAMES_TREE_H
#define HC_FILES_GAMES_TREE_H

#include "hullcast/package.h"

typedef struct hc_tree hc_tree;

/* Told the path on disk of each folder that is listed and each file that is read, beforehand. */
typedef struct hc_tree_listener {
    void *context;
    void (*reads)(void *context, const char *path, bool is_folder);
} hc_tree_listener;

/* Whether a path is a folder's, a game.txt's or a zip's. */
bool hc_tree_is_path(const char *path);

/* The game's top is the folder itself. In a zip it is wherever game.txt is, or else in the one game-*.zip
 * that an exported site holds. `listener` may be NULL, and is copied. */
hc_tree *hc_tree_open(const char *path, const hc_tree_listener *listener, hc_error *error);
/* The same for a zip in memory, which the tree frees, even if it fails. */
hc_tree *hc_tree_open_zip(char *bytes, size_t size, hc_error *error);
void hc_tree_close(hc_tree *tree);

/* Sorted by name. */
const hc_package_entry *hc_tree_entries(const hc_tree *tree, int *count);

/* What goes before a name to show it to a person, such as "castle/" or "castle.zip/castle/". */
const char *hc_tree_prefix(const hc_tree *tree);
bool hc_tree_is_folder(const hc_tree *tree);

/* The links that were left out because they lead outside, from 0; NULL past the last. */
const char *hc_tree_refused_link(const hc_tree *tree, int index);

/* As hc_disk_read, for a path from the game's top, in any letter case. A file that is not there is
 * HC_ERROR_SYSTEM, and the nearest that is there is suggested. */
char *hc_tree_read(hc_tree *tree, const char *path, size_t limit, size_t *size, hc_error *error);

#endif
