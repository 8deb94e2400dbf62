/* Inside a tree, for the two readers that fill one in. */
#ifndef HC_FILES_GAMES_TREE_STATE_H
#define HC_FILES_GAMES_TREE_STATE_H

#include "base/text.h"
#include "files/disk.h"
#include "files/games/tree.h"

enum { HC_MOST_REFUSED_LINKS = 8 };

typedef struct hc_tree_file {
    char *name;
    uint64_t size;
    uint64_t index; /* in a zip */
} hc_tree_file;

struct hc_tree {
    hc_tree_listener listener;
    char prefix[HC_PATH_SIZE];
    int count, capacity;
    hc_tree_file *files;
    hc_package_entry *entries;
    int refused_count;
    char refused[HC_MOST_REFUSED_LINKS][HC_PACKAGE_PATH_SIZE];
    char real_folder[HC_PATH_SIZE]; /* with links resolved; empty for a zip */
    struct zip *zip;
    char *zip_bytes;
};

bool hc_tree_add(hc_tree *tree, const char *name, uint64_t size, uint64_t index, hc_error *error);
void hc_tree_refuse_link(hc_tree *tree, const char *name);
void hc_tree_forget_files(hc_tree *tree);

/* Whether one part of a path is hidden, or is what an archiver adds. */
bool hc_tree_is_litter(hc_span part);
bool hc_tree_is_manifest(const char *name);

/* The folder is the tree's prefix. */
bool hc_folder_list(hc_tree *tree, hc_error *error);
char *hc_folder_read(hc_tree *tree, const hc_tree_file *file, size_t limit, size_t *size, hc_error *error);

/* Lists the whole of a zip, whose bytes the tree then owns. */
bool hc_zip_list(hc_tree *tree, char *bytes, size_t size, hc_error *error);
/* The one game-*.zip of an exported site, or NULL. */
const hc_tree_file *hc_zip_packed_game(const hc_tree *tree);
/* Narrows the list to the game in it. */
bool hc_zip_find_game(hc_tree *tree, hc_error *error);
char *hc_zip_read(hc_tree *tree, const hc_tree_file *file, size_t *size, hc_error *error);
void hc_zip_close(hc_tree *tree);

/* A game's files, and as much again as the page and the zips' own records can come to. */
enum { HC_MAX_ZIP_BYTES = HC_MAX_PACKAGE_BYTES + (32 << 20) };

/* A whole zip from disk, for hc_zip_list. */
char *hc_zip_load(const char *path, size_t *size, hc_error *error);

#endif
