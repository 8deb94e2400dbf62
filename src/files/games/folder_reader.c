/* Lists a game's folder, and reads from it without leaving it. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/nearest.h"
#include "files/games/tree_state.h"

typedef struct folder_walk {
    hc_tree *tree;
    char path[HC_PATH_SIZE]; /* the tree's prefix, and then a name */
    size_t top;              /* where that name starts */
    int seen;
    hc_error *error;
} folder_walk;

static void announce(const hc_tree *tree, const char *path, bool is_folder) {
    if (tree->listener.reads) tree->listener.reads(tree->listener.context, path, is_folder);
}

static bool is_inside(const hc_tree *tree, const char *real) {
    size_t length = tree->real_folder[1] ? strlen(tree->real_folder) : 0;
    return strncmp(real, tree->real_folder, length) == 0 && (real[length] == '/' || !real[length]);
}

static bool list_folder(folder_walk *walk, bool through_link);

/* A link to a folder is not followed from within another, so there are no loops. */
// NOLINTNEXTLINE(misc-no-recursion): a name's length bounds the depth
static bool list_entry(folder_walk *walk, bool through_link) {
    const char *name = walk->path + walk->top;
    char real[HC_PATH_SIZE];
    struct stat status;
    if (lstat(walk->path, &status) != 0) return true;
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && (!realpath(walk->path, real) || stat(real, &status) != 0)) return true;
    if (is_link && !is_inside(walk->tree, real)) {
        hc_tree_refuse_link(walk->tree, name);
        return true;
    }
    if (S_ISREG(status.st_mode))
        return hc_tree_add(walk->tree, name, (uint64_t)status.st_size, 0, walk->error);
    if (!S_ISDIR(status.st_mode) || (is_link && through_link)) return true;
    memcpy(walk->path + strlen(walk->path), "/", 2);
    return list_folder(walk, through_link || is_link);
}

/* One that cannot be read is empty. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool list_folder(folder_walk *walk, bool through_link) {
    size_t end = strlen(walk->path);
    announce(walk->tree, end ? walk->path : ".", true);
    DIR *folder = opendir(end ? walk->path : ".");
    bool listed = true;
    for (const struct dirent *entry; listed && folder && (entry = readdir(folder));) {
        size_t size = strlen(entry->d_name);
        if (hc_tree_is_litter(hc_span_of(entry->d_name)) || end - walk->top + size >= HC_PACKAGE_PATH_SIZE)
            continue;
        memcpy(walk->path + end, entry->d_name, size + 1);
        listed = ++walk->seen <= HC_MAX_PACKAGE_ENTRIES
                     ? list_entry(walk, through_link)
                     : hc_fail(walk->error, HC_ERROR_LIMIT, "too many files in the folder: the limit is %d",
                               HC_MAX_PACKAGE_ENTRIES);
    }
    if (folder) closedir(folder);
    return listed;
}

/* Asked first, so that naming a home folder by mistake does not walk all of it. */
static bool check_has_manifest(const char *path, hc_error *error) {
    DIR *folder = opendir(path);
    if (!folder) return hc_disk_fail("read", error);
    hc_nearest nearest = hc_nearest_to(hc_span_of("game.txt"));
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(folder));) {
        found = hc_tree_is_manifest(entry->d_name);
        hc_nearest_offer(&nearest, entry->d_name);
    }
    closedir(folder);
    if (found) return true;
    if (*nearest.word)
        return hc_fail(error, HC_ERROR_MISSING, "this folder has no game.txt, though it has %s",
                       nearest.word);
    return hc_fail(error, HC_ERROR_MISSING,
                   "this folder has no game.txt; 'hullcast new FOLDER' starts a game");
}

bool hc_folder_list(hc_tree *tree, hc_error *error) {
    const char *path = *tree->prefix ? tree->prefix : ".";
    announce(tree, path, true);
    if (!realpath(path, tree->real_folder)) return hc_disk_fail("read", error);
    folder_walk walk = {.tree = tree, .top = strlen(tree->prefix), .error = error};
    memcpy(walk.path, tree->prefix, walk.top);
    if (!check_has_manifest(path, error) || !list_folder(&walk, false)) return false;
    for (int i = 0; i < tree->count; i++)
        if (hc_tree_is_manifest(tree->files[i].name)) return true;
    return hc_fail(error, HC_ERROR_MISSING, "its game.txt is not a plain file inside the folder");
}

/* The path is checked again, since the folder may have changed since it was listed. */
char *hc_folder_read(hc_tree *tree, const hc_tree_file *file, size_t limit, size_t *size, hc_error *error) {
    char path[HC_PATH_SIZE], real[HC_PATH_SIZE];
    struct stat status;
    hc_format(path, sizeof path, "%s%s", tree->prefix, file->name);
    announce(tree, path, false);
    if (!realpath(path, real) || stat(real, &status) != 0) hc_disk_fail("read", error);
    else if (!is_inside(tree, real) || !S_ISREG(status.st_mode))
        hc_fail(error, HC_ERROR_FORMAT, "not a plain file inside the game's folder");
    else return hc_disk_read(real, limit, size, error);
    return NULL;
}
