/* Lists a zip and reads from it, on libzip. Nothing is unpacked to disk. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "files/games/tree_state.h"

char *hc_zip_load(const char *path, size_t *size, hc_error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return hc_disk_read(path, HC_MAX_ZIP_BYTES, size, error);
    hc_fail(error, HC_ERROR_SYSTEM, "not a plain file");
    return NULL;
}

static bool open_archive(hc_tree *tree, size_t size, hc_error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(tree->zip_bytes, size, 0, &cause);
    tree->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!tree->zip) {
        bool starts_as_one = size >= 4 && memcmp(tree->zip_bytes, "PK\3\4", 4) == 0;
        if (zip_error_code_zip(&cause) == ZIP_ER_NOZIP)
            hc_fail(error, HC_ERROR_FORMAT,
                    starts_as_one ? "a broken zip: its end is missing" : "not a zip file");
        else hc_fail(error, HC_ERROR_FORMAT, "a broken zip: %s", zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return tree->zip != NULL;
}

static bool is_link(zip_t *zip, uint64_t index) {
    zip_uint8_t system;
    zip_uint32_t attributes;
    return zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

static bool has_litter(const char *name) {
    hc_span rest = hc_span_of(name), part;
    while (hc_span_split(rest, '/', &part, &rest))
        if (hc_tree_is_litter(part)) return true;
    return hc_tree_is_litter(rest);
}

/* As the Finder adds for a folder's icon, with a carriage return in its name. */
static bool has_control(const char *name) {
    for (; *name; name++)
        if ((unsigned char)*name < ' ') return true;
    return false;
}

static bool list_entry(hc_tree *tree, uint64_t index, uint64_t *total, hc_error *error) {
    zip_stat_t entry;
    if (zip_stat_index(tree->zip, index, 0, &entry) != 0)
        return hc_fail(error, HC_ERROR_FORMAT, "a broken zip: %s", zip_strerror(tree->zip));
    size_t length = strlen(entry.name);
    if (!length || strchr("/\\", entry.name[length - 1]) || has_control(entry.name)) return true;
    char name[HC_PACKAGE_PATH_SIZE], shown[100];
    hc_error cause;
    hc_copy_line(shown, sizeof shown, hc_span_of(entry.name));
    if (!hc_package_path(NULL, entry.name, name, &cause))
        return cause.status == HC_ERROR_LIMIT || hc_fail(error, cause.status, "%s: %s", shown, cause.message);
    if (has_litter(name)) return true;
    if (is_link(tree->zip, index)) {
        hc_tree_refuse_link(tree, name);
        return true;
    }
    if (entry.size > HC_MAX_ZIP_BYTES - *total)
        return hc_fail(error, HC_ERROR_LIMIT, "with %s it unpacks to too much: the limit is %d MB", shown,
                       HC_MAX_ZIP_BYTES >> 20);
    *total += entry.size;
    return hc_tree_add(tree, name, entry.size, index, error);
}

bool hc_zip_list(hc_tree *tree, char *bytes, size_t size, hc_error *error) {
    tree->zip_bytes = bytes;
    if (!open_archive(tree, size, error)) return false;
    uint64_t count = (uint64_t)zip_get_num_entries(tree->zip, 0), total = 0;
    if (count > HC_MAX_PACKAGE_ENTRIES)
        return hc_fail(error, HC_ERROR_LIMIT, "too many files in the zip: the limit is %d",
                       HC_MAX_PACKAGE_ENTRIES);
    for (uint64_t i = 0; i < count; i++)
        if (!list_entry(tree, i, &total, error)) return false;
    return true;
}

/* It asks for one byte more than the zip declares, which makes libzip test the checksum, and stops a file
 * that is larger than it says. */
char *hc_zip_read(hc_tree *tree, const hc_tree_file *file, size_t *size, hc_error *error) {
    zip_file_t *packed = zip_fopen_index(tree->zip, file->index, 0);
    if (!packed) {
        hc_fail(error, HC_ERROR_FORMAT, "cannot unpack it: %s", zip_strerror(tree->zip));
        return NULL;
    }
    char *bytes = hc_allocate((size_t)file->size + 1, 1, error);
    zip_int64_t count = bytes ? zip_fread(packed, bytes, file->size) : 0, more = 0;
    if (bytes && count >= 0) more = zip_fread(packed, &(char){0}, 1);
    if (bytes && (more != 0 || (uint64_t)count != file->size)) {
        hc_fail(error, HC_ERROR_FORMAT, "it is broken in the zip: %s",
                count < 0 || more < 0 ? zip_file_strerror(packed) : "its size is not what the zip says");
        free(bytes);
        bytes = NULL;
    }
    zip_fclose(packed);
    *size = (size_t)file->size;
    return bytes;
}

void hc_zip_close(hc_tree *tree) {
    if (tree->zip) zip_discard(tree->zip);
    free(tree->zip_bytes);
    tree->zip = NULL;
    tree->zip_bytes = NULL;
}

static int depth_of(const char *name) {
    int depth = 0;
    for (; *name; name++) depth += *name == '/';
    return depth;
}

/* The game.txt that is nearest the top, and in `rival` another as near. */
static const hc_tree_file *find_manifest(const hc_tree *tree, const hc_tree_file **rival) {
    const hc_tree_file *found = NULL;
    for (int i = 0; i < tree->count; i++) {
        const hc_tree_file *file = &tree->files[i];
        if (!hc_tree_is_manifest(hc_base_name(file->name))) continue;
        int nearer = found ? depth_of(found->name) - depth_of(file->name) : 1;
        if (nearer >= 0) *rival = nearer ? NULL : file;
        if (nearer > 0) found = file;
    }
    return found;
}

const hc_tree_file *hc_zip_packed_game(const hc_tree *tree) {
    const hc_tree_file *found = NULL;
    for (int i = 0; i < tree->count; i++) {
        const char *name = hc_base_name(tree->files[i].name), *dot = strrchr(name, '.');
        if (hc_tree_is_manifest(name)) return NULL;
        if (strncmp(name, "game-", strlen("game-")) != 0 || !dot || strcmp(dot, ".zip") != 0) continue;
        if (found) return NULL;
        found = &tree->files[i];
    }
    return found;
}

static bool enter_packed_game(hc_tree *tree, const hc_tree_file *packed, hc_error *error) {
    char name[100];
    hc_copy_line(name, sizeof name, hc_span_of(packed->name));
    size_t size;
    hc_error cause;
    char *bytes = hc_zip_read(tree, packed, &size, &cause);
    hc_zip_close(tree);
    hc_tree_forget_files(tree);
    return (bytes && hc_zip_list(tree, bytes, size, &cause)) ||
           hc_fail(error, cause.status, "%s: %s", name, cause.message);
}

/* Drops what is outside a folder, and the folder's name from the rest. */
static void enter_folder(hc_tree *tree, const char *manifest) {
    char *top = tree->prefix + strlen(tree->prefix);
    size_t length = (size_t)(hc_base_name(manifest) - manifest);
    memcpy(top, manifest, length);
    int kept = 0;
    for (int i = 0; i < tree->count; i++) {
        char *name = tree->files[i].name;
        if (strncmp(name, top, length) != 0) {
            free(name);
            continue;
        }
        memmove(name, name + length, strlen(name + length) + 1);
        tree->files[kept++] = tree->files[i];
    }
    tree->count = kept;
}

bool hc_zip_find_game(hc_tree *tree, hc_error *error) {
    const hc_tree_file *packed = hc_zip_packed_game(tree), *rival = NULL;
    if (packed && !enter_packed_game(tree, packed, error)) return false;
    const hc_tree_file *manifest = find_manifest(tree, &rival);
    if (!manifest) return hc_fail(error, HC_ERROR_MISSING, "this zip has no game.txt");
    if (rival)
        return hc_fail(error, HC_ERROR_FORMAT, "this zip holds two games, %.90s and %.90s: zip one alone",
                       manifest->name, rival->name);
    enter_folder(tree, manifest->name);
    return true;
}
