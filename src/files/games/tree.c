/* A game's list of files, and finding a name in it. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/nearest.h"
#include "files/games/tree_state.h"

bool hc_tree_is_manifest(const char *name) { return hc_span_is(hc_span_of(name), "game.txt"); }

bool hc_tree_is_litter(hc_span part) {
    return (part.size && *part.start == '.') || hc_span_is(part, "__MACOSX");
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_zip_name(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && hc_span_is(hc_span_of(dot), ".zip");
}

bool hc_tree_is_path(const char *path) {
    return is_folder(path) || is_zip_name(path) || hc_tree_is_manifest(hc_base_name(path));
}

bool hc_tree_add(hc_tree *tree, const char *name, uint64_t size, uint64_t index, hc_error *error) {
    if (tree->count == tree->capacity) {
        int capacity = 2 * tree->capacity + 64;
        hc_tree_file *files = realloc(tree->files, (size_t)capacity * sizeof *files);
        if (!files) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
        tree->files = files;
        tree->capacity = capacity;
    }
    char *copy = strdup(name);
    if (!copy) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    tree->files[tree->count++] = (hc_tree_file){copy, size, index};
    return true;
}

void hc_tree_refuse_link(hc_tree *tree, const char *name) {
    if (tree->refused_count < HC_MOST_REFUSED_LINKS)
        hc_copy_line(tree->refused[tree->refused_count++], HC_PACKAGE_PATH_SIZE, hc_span_of(name));
}

void hc_tree_forget_files(hc_tree *tree) {
    while (tree->count) free(tree->files[--tree->count].name);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const hc_tree_file *)a)->name, ((const hc_tree_file *)b)->name);
}

/* Sorts the list, since a folder's order differs between machines. Closes the tree unless it `is_listed`. */
static hc_tree *finish(hc_tree *tree, bool is_listed, hc_error *error) {
    if (is_listed) tree->entries = hc_allocate((size_t)tree->count, sizeof *tree->entries, error);
    bool is_sound = tree->entries != NULL;
    if (is_sound && tree->count) qsort(tree->files, (size_t)tree->count, sizeof *tree->files, by_name);
    for (int i = 0; is_sound && i < tree->count; i++) {
        tree->entries[i] = (hc_package_entry){tree->files[i].name, tree->files[i].size};
        if (i && by_name(&tree->files[i - 1], &tree->files[i]) == 0)
            is_sound = hc_fail(error, HC_ERROR_FORMAT, "it holds %.160s twice", tree->files[i].name);
    }
    if (is_sound) return tree;
    hc_tree_close(tree);
    return NULL;
}

hc_tree *hc_tree_open_zip(char *bytes, size_t size, hc_error *error) {
    hc_tree *tree = hc_allocate(1, sizeof *tree, error);
    if (tree)
        return finish(tree, hc_zip_list(tree, bytes, size, error) && hc_zip_find_game(tree, error), error);
    free(bytes);
    return NULL;
}

hc_tree *hc_tree_open(const char *path, const hc_tree_listener *listener, hc_error *error) {
    size_t length = strlen(path);
    if (length >= HC_PATH_SIZE - 2 * HC_PACKAGE_PATH_SIZE) {
        hc_fail(error, HC_ERROR_LIMIT, "the path is too long");
        return NULL;
    }
    hc_tree *tree = hc_allocate(1, sizeof *tree, error);
    if (!tree) return NULL;
    if (listener) tree->listener = *listener;
    bool is_whole_folder = is_folder(path), is_zip = !is_whole_folder && is_zip_name(path);
    if (!is_whole_folder && !is_zip) length = (size_t)(hc_base_name(path) - path);
    if (strcmp(path, ".") == 0) length = 0;
    hc_format(tree->prefix, sizeof tree->prefix, "%.*s%s", (int)length, path,
              length && path[length - 1] != '/' ? "/" : "");
    if (!is_zip) return finish(tree, hc_folder_list(tree, error), error);
    if (listener) listener->reads(listener->context, path, false);
    size_t size;
    char *bytes = hc_zip_load(path, &size, error);
    return finish(tree, bytes && hc_zip_list(tree, bytes, size, error) && hc_zip_find_game(tree, error),
                  error);
}

void hc_tree_close(hc_tree *tree) {
    if (!tree) return;
    hc_zip_close(tree);
    hc_tree_forget_files(tree);
    free(tree->files);
    free(tree->entries);
    free(tree);
}

const hc_package_entry *hc_tree_entries(const hc_tree *tree, int *count) {
    *count = tree->count;
    return tree->entries;
}

const char *hc_tree_prefix(const hc_tree *tree) { return tree->prefix; }
bool hc_tree_is_folder(const hc_tree *tree) { return !tree->zip; }

const char *hc_tree_refused_link(const hc_tree *tree, int index) {
    return index < tree->refused_count ? tree->refused[index] : NULL;
}

static const hc_tree_file *find(const hc_tree *tree, char *name, hc_error *error) {
    const hc_tree_file *found =
        bsearch(&(hc_tree_file){.name = name}, tree->files, (size_t)tree->count, sizeof *found, by_name);
    for (int i = 0; !found && i < tree->count; i++)
        if (hc_span_same_letters(hc_span_of(name), hc_span_of(tree->files[i].name))) found = &tree->files[i];
    if (found) return found;
    hc_nearest nearest = hc_nearest_to(hc_span_of(name));
    for (int i = 0; i < tree->count; i++) hc_nearest_offer(&nearest, tree->files[i].name);
    hc_fail(error, HC_ERROR_SYSTEM, "there is no such file in the game");
    hc_nearest_suggest(&nearest, error);
    return NULL;
}

char *hc_tree_read(hc_tree *tree, const char *path, size_t limit, size_t *size, hc_error *error) {
    char name[HC_PACKAGE_PATH_SIZE];
    const hc_tree_file *file = hc_package_path(NULL, path, name, error) ? find(tree, name, error) : NULL;
    if (!file) return NULL;
    if (!tree->zip) return hc_folder_read(tree, file, limit, size, error);
    return hc_disk_check_size(file->size, limit, error) ? hc_zip_read(tree, file, size, error) : NULL;
}
