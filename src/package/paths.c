/* The check that keeps a path inside the game, and finding a path among the host's files. */
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "package/state.h"

/* In a message. */
#define PATH_ARGS(span) (int)hc_span_clip(span, 100).size, (span).start

static bool is_slash(char c) { return c == '/' || c == '\\'; }

static bool is_plain_text(hc_span text) {
    while (text.size) {
        uint32_t character = hc_take_codepoint(&text);
        if (character < ' ' || character == 0x7F || character == HC_BAD_CODEPOINT) return false;
    }
    return true;
}

static hc_span take_part(hc_span *rest) {
    hc_span part = {rest->start, 0};
    while (part.size < rest->size && !is_slash(part.start[part.size])) part.size++;
    size_t taken = part.size + (part.size < rest->size);
    *rest = (hc_span){rest->start + taken, rest->size - taken};
    return part;
}

/* Windows drops dots and spaces from the end of a name, so it would read ".. " as "..". */
static bool is_only_dots(hc_span part) {
    for (size_t i = 0; i < part.size; i++)
        if (part.start[i] != '.' && part.start[i] != ' ') return false;
    return true;
}

static void drop_last_part(char *clean) {
    char *slash = strrchr(clean, '/');
    *(slash ? slash : clean) = '\0';
}

/* Goes on from the folder in `clean`. Returns what is wrong with the path, or NULL. */
static const char *follow(char *clean, hc_span path) {
    if (path.size && is_slash(*path.start)) return "must start from the game's folder";
    if (path.size && memchr(path.start, ':', path.size))
        return "must start from the game's folder, and have no colon";
    while (path.size) {
        hc_span part = take_part(&path);
        size_t size = strlen(clean);
        if (!part.size || hc_span_is(part, ".")) continue;
        if (!is_only_dots(part)) {
            if (size + 1 + part.size >= HC_PACKAGE_PATH_SIZE) return "is too long: the limit is 254 bytes";
            hc_format(clean + size, HC_PACKAGE_PATH_SIZE - size, "%s%.*s", size ? "/" : "", (int)part.size,
                      part.start);
        } else if (size && hc_span_is(part, "..")) {
            drop_last_part(clean);
        } else {
            return "leads outside the game's folder";
        }
    }
    return *clean ? NULL : "names no file";
}

static bool clean_path(const char *from, hc_span path, char *clean, hc_error *error) {
    *clean = '\0';
    if (!is_plain_text(path) || (from && !is_plain_text(hc_span_of(from))))
        return hc_fail(error, HC_ERROR_FORMAT, "a path must be plain text in UTF-8");
    const char *fault = from ? follow(clean, hc_span_of(from)) : NULL;
    drop_last_part(clean);
    if (!fault) fault = path.size ? follow(clean, path) : "names no file";
    if (!fault) return true;
    *clean = '\0';
    return hc_fail(error, HC_ERROR_FORMAT, "the path '%.*s' %s", PATH_ARGS(path), fault);
}

bool hc_package_path(const char *from, const char *path, char clean[HC_PACKAGE_PATH_SIZE], hc_error *error) {
    return clean_path(from, hc_span_of(path), clean, error);
}

void hc_text_append_folded(hc_text *text, hc_span words) {
    while (words.size) {
        hc_character character = hc_take_character(&words);
        if (character.base) hc_text_append_codepoint(text, hc_upper_case(character.base));
        for (int i = 0; i < HC_MOST_MARKS && character.marks[i]; i++)
            hc_text_append_codepoint(text, character.marks[i]);
    }
}

static int compare_listed(const void *a, const void *b) {
    const hc_listed_file *first = a, *second = b;
    int order = strcmp(first->key, second->key);
    return order ? order : strcmp(first->name, second->name);
}

bool hc_package_index(hc_package *package, hc_error *error) {
    const hc_package_source *source = &package->source;
    if (source->entry_count < 0 || source->entry_count > HC_MAX_PACKAGE_ENTRIES)
        return hc_fail(error, HC_ERROR_LIMIT, "the game's folder has too many files: the limit is %d",
                       HC_MAX_PACKAGE_ENTRIES);
    package->listed = hc_allocate((size_t)source->entry_count, sizeof *package->listed, error);
    if (!package->listed) return false;
    for (int i = 0; i < source->entry_count; i++) {
        const hc_package_entry *entry = &source->entries[i];
        char path[HC_PACKAGE_PATH_SIZE];
        hc_text key = {0};
        if (!hc_package_path(NULL, entry->name, path, NULL)) continue;
        hc_text_append_folded(&key, hc_span_of(path));
        package->listed[package->listed_count++] = (hc_listed_file){
            hc_package_copy(package, hc_span_of(entry->name)), hc_package_copy(package, hc_span_of(path)),
            hc_package_keep(package, &key), .size = entry->size};
    }
    qsort(package->listed, (size_t)package->listed_count, sizeof *package->listed, compare_listed);
    return true;
}

/* The files whose names differ from a path only in case or in how accents are stored. Returns how many. */
static int find_alike(hc_package *package, const char *path, hc_listed_file **first) {
    hc_text folded = {0};
    hc_text_append_folded(&folded, hc_span_of(path));
    char *key = hc_text_finish(&folded, NULL);
    package->out_of_memory |= !key;
    int low = 0, count = 0;
    for (int high = package->listed_count; key && low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(package->listed[middle].key, key) < 0) low = middle + 1;
        else high = middle;
    }
    *first = package->listed + low;
    while (key && low + count < package->listed_count && strcmp((*first)[count].key, key) == 0) count++;
    free(key);
    return count;
}

static hc_span file_name_of(const char *path) { return hc_span_of(hc_base_name(path)); }

/* A file of that name in another folder is likelier than a slip of the hand. */
static void fail_missing(const hc_package *package, hc_span typed, const char *path, hc_error *error) {
    enum { MOST_COMPARED = 4096 };
    hc_nearest nearest = hc_nearest_to(hc_span_of(path));
    hc_fail(error, HC_ERROR_MISSING, "there is no file '%.*s'", PATH_ARGS(typed));
    for (int i = 0; error && i < package->listed_count && i < MOST_COMPARED; i++) {
        const char *other = package->listed[i].path;
        hc_nearest_offer(&nearest, other);
        if (!hc_span_same_letters(file_name_of(other), file_name_of(path))) continue;
        hc_copy_line(nearest.word, sizeof nearest.word, hc_span_of(other));
        break;
    }
    hc_nearest_suggest(&nearest, error);
}

hc_listed_file *hc_package_find(hc_package *package, const char *from, hc_span path, hc_error *error) {
    char beside[HC_PACKAGE_PATH_SIZE], from_top[HC_PACKAGE_PATH_SIZE];
    hc_listed_file *alike;
    if (!clean_path(from, path, beside, error)) return NULL;
    const char *clean = beside;
    int count = find_alike(package, clean, &alike);
    if (!count && clean_path(NULL, path, from_top, NULL)) {
        clean = from_top;
        count = find_alike(package, clean, &alike);
    }
    for (int i = 0; i < count; i++)
        if (count == 1 || strcmp(alike[i].path, clean) == 0) return &alike[i];
    if (!count) fail_missing(package, path, clean, error);
    else
        hc_fail(error, HC_ERROR_FORMAT, "'%.*s' could be '%.*s' or '%.*s': rename one of them",
                HC_SPAN_ARGS(path), HC_SPAN_ARGS(hc_span_of(alike[0].path)),
                HC_SPAN_ARGS(hc_span_of(alike[1].path)));
    return NULL;
}

static bool count_file(hc_package *package, hc_listed_file *file, hc_package_role role, hc_error *error) {
    if (file->named_as) {
        hc_package_file *named = (hc_package_file *)package->files.items + file->named_as - 1;
        if (named->role == HC_PACKAGE_MUSIC && role == HC_PACKAGE_SOUND) named->role = role;
        return true;
    }
    if (file->size > HC_MAX_PACKAGE_BYTES - package->bytes)
        return hc_fail(error, HC_ERROR_LIMIT, "with '%.*s' the game is too large: the limit is %d MB",
                       PATH_ARGS(hc_span_of(file->path)), HC_MAX_PACKAGE_BYTES >> 20);
    hc_package_file *named = hc_package_append(package, &package->files, sizeof *named);
    if (!named) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    *named = (hc_package_file){file->name, role, file->size};
    package->bytes += file->size;
    file->named_as = package->files.count;
    return true;
}

int hc_package_find_level(const hc_package *package, hc_span file) {
    for (int i = 0; i < package->level_count; i++)
        if (hc_span_same_letters(file, hc_span_of(package->levels[i].path))) return i;
    return -1;
}

const hc_listed_file *hc_package_use(hc_package *package, hc_package_place place, hc_span path,
                                     hc_package_role role) {
    hc_error error;
    if (hc_package_has_enough_faults(package)) return NULL;
    hc_listed_file *file = hc_package_find(package, place.file, path, &error);
    if (file && count_file(package, file, role, &error)) return file;
    hc_package_add_fault(package, place, &error, false);
    return NULL;
}
