/* Copies the starter game out of the program. */
#include "games/starter.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/level/blueprint.h"
#include "files/disk.h"

typedef struct starter_file {
    const char *name; /* a folder's ends in a slash, and comes before its files */
    hc_span bytes;
} starter_file;

#include "starter_files.inc"

bool game_id_roll(game_id *id, hc_error *error) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits))
        return hc_fail(error, HC_ERROR_SYSTEM, "the system gave no random bits");
    hc_format(id->text, sizeof id->text, "%016" PRIx64, bits);
    return true;
}

static bool check_is_empty(const char *path, hc_error *error) {
    DIR *folder = opendir(path);
    if (!folder) return hc_disk_fail("make a game there", error);
    const struct dirent *entry;
    while ((entry = readdir(folder)) && *entry->d_name == '.') continue;
    bool is_empty =
        !entry || hc_fail(error, HC_ERROR_ARGUMENT,
                          "this folder already holds %.100s: name a new or an empty one", entry->d_name);
    closedir(folder);
    return is_empty;
}

/* "raven-keep" gives "Raven Keep". */
static void title_for(const char *folder, char title[HC_TITLE_BYTES]) {
    char real[HC_PATH_SIZE] = "/";
    const char *name = realpath(folder, real) ? strrchr(real, '/') + 1 : "";
    hc_copy_line(title, HC_TITLE_BYTES, hc_span_of(name));
    for (char *at = title; *at; at++) {
        if (*at == '-' || *at == '_') *at = ' ';
        if ((at == title || at[-1] == ' ') && *at >= 'a' && *at <= 'z') *at = (char)(*at - 'a' + 'A');
    }
    if (!hc_span_trim(hc_span_of(title)).size) hc_format(title, HC_TITLE_BYTES, "My Game");
}

static void write_manifest(hc_text *text, hc_span template, const char *folder, const game_id *id) {
    char title[HC_TITLE_BYTES];
    title_for(folder, title);
    while (template.size) {
        hc_span line = hc_take_line(&template), key = {0};
        hc_span_split(line, ':', &key, &(hc_span){0});
        if (hc_span_is(key, "name")) hc_text_append(text, "name: %s\n", title);
        else if (hc_span_is(key, "id")) hc_text_append(text, "id: %s\n", id->text);
        else hc_text_append(text, "%.*s\n", (int)line.size, line.start);
    }
}

static bool is_folder_name(const char *name) { return name[strlen(name) - 1] == '/'; }

static bool write_new(int folder, const char *name, hc_span bytes, hc_error *error) {
    if (is_folder_name(name)) return mkdirat(folder, name, 0777) == 0 || hc_disk_fail("write", error);
    int file = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return hc_disk_fail("write", error);
    bool written = hc_disk_write_all(file, bytes.start, bytes.size) || hc_disk_fail("write", error);
    if (close(file) != 0 && written) written = hc_disk_fail("write", error);
    if (!written) unlinkat(folder, name, 0);
    return written;
}

static bool write_files(const char *path, const game_id *id, hc_error *error) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), done = 0;
    if (folder < 0) return hc_disk_fail("write", error);
    hc_text manifest = {0};
    for (; done < HC_COUNT(STARTER_FILES); done++) {
        starter_file file = STARTER_FILES[done];
        if (strcmp(file.name, "game.txt") == 0) {
            write_manifest(&manifest, file.bytes, path, id);
            file.bytes = hc_text_span(&manifest);
        }
        if (manifest.failed) hc_fail(error, HC_ERROR_MEMORY, "out of memory");
        if (manifest.failed || !write_new(folder, file.name, file.bytes, error)) break;
    }
    bool written = done == HC_COUNT(STARTER_FILES);
    while (!written && done-- > 0)
        unlinkat(folder, STARTER_FILES[done].name,
                 is_folder_name(STARTER_FILES[done].name) ? AT_REMOVEDIR : 0);
    free(manifest.bytes);
    close(folder);
    return written;
}

static void make_parents(const char *folder) {
    char path[HC_PATH_SIZE];
    hc_format(path, sizeof path, "%s", folder);
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/')) && slash[strspn(slash, "/")];) {
        *slash = '\0';
        mkdir(path, 0777); /* the last one says if it could not be made */
        *slash = '/';
    }
}

bool starter_write(const char *folder, hc_error *error) {
    game_id id;
    if (!game_id_roll(&id, error)) return false;
    make_parents(folder);
    bool is_new = mkdir(folder, 0777) == 0;
    if (!is_new && errno != EEXIST) return hc_disk_fail("make the folder", error);
    if ((is_new || check_is_empty(folder, error)) && write_files(folder, &id, error)) return true;
    if (is_new) rmdir(folder);
    return false;
}
