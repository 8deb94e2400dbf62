/* Each copy is a folder that holds the game's files, and its levels with game.txt's lines written into them.
 * A level's paths start from its own folder, so no two copies share a file. */
#include "bench/scaled_game.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/temporary_folder.h"

typedef struct file_list {
    hc_named_bytes *files;
    int count;
} file_list;

static bool add_levels(hc_package *package, file_list *list, hc_error *error) {
    for (int i = 0; i < hc_package_level_count(package); i++) {
        hc_package_fault fault;
        hc_level *level = hc_package_level(package, i, &fault);
        hc_named_bytes *file = &list->files[list->count++];
        if (level) file->bytes = hc_level_text(level, &fault.error);
        hc_level_destroy(level);
        if (!file->bytes) return hc_fail(error, fault.error.status, "%s", fault.error.message);
        hc_format(file->name, sizeof file->name, "level-%d.level", i + 1);
        file->size = strlen(file->bytes);
    }
    return true;
}

/* Those of the title and the story are left out, since a game has only one of each. */
static bool add_assets(game_source *game, file_list *list, hc_error *error) {
    const hc_package_file *named;
    for (int i = 0, levels = list->count; (named = hc_package_file_at(game_package(game), i)); i++) {
        bool is_used = false;
        for (int level = 0; named->role > HC_PACKAGE_LEVEL && level < levels; level++)
            is_used |= strstr(list->files[level].bytes, named->name) != NULL;
        if (!is_used) continue;
        hc_named_bytes *file = &list->files[list->count++];
        hc_format(file->name, sizeof file->name, "%s", named->name);
        file->bytes = game_read_file(game, named, &file->size, error);
        if (!file->bytes) return false;
    }
    return true;
}

static bool write_both(const file_list *all, const char *name, const machine_path *temporary,
                       scaled_game *scaled, hc_error *error) {
    game_path path;
    for (const hc_named_bytes *file = all->files; file < all->files + all->count; file++) {
        hc_format(path.text, sizeof path.text, "%s/%s", name, file->name);
        if (!temporary_folder_write(temporary, path.text, file->bytes, file->size, error)) return false;
        scaled->bytes += file->size;
    }
    scaled->files = all->count;
    hc_format(path.text, sizeof path.text, "%s.zip", name);
    hc_format(scaled->folder.text, sizeof path.text, "%s/%s", temporary->text, name);
    hc_format(scaled->zip.text, sizeof path.text, "%s/%s", temporary->text, path.text);
    size_t size;
    char *zip = hc_zip_write(all->files, all->count, &size, error);
    bool written = zip && temporary_folder_write(temporary, path.text, zip, size, error);
    free(zip);
    return written;
}

static bool write_copies(const file_list *one, int levels, int copies, const machine_path *temporary,
                         scaled_game *scaled, hc_error *error) {
    file_list all = {hc_allocate((size_t)one->count * (size_t)copies + 1, sizeof *all.files, error), 1};
    if (!all.files) return false;
    hc_text manifest = {0};
    hc_text_append(&manifest, "name: Scaled\n");
    for (int copy = 0; copy < copies; copy++) {
        for (int i = 0; i < one->count; i++) {
            hc_named_bytes *file = &all.files[all.count++];
            *file = one->files[i];
            hc_format(file->name, sizeof file->name, "copy-%d/%s", copy + 1, one->files[i].name);
            if (i < levels) hc_text_append(&manifest, "levels: %s\n", file->name);
        }
    }
    all.files[0] = (hc_named_bytes){"game.txt", .size = manifest.size};
    all.files[0].bytes = hc_text_finish(&manifest, error);
    char name[32];
    hc_format(name, sizeof name, "times-%d", copies);
    *scaled = (scaled_game){.levels = levels * copies};
    bool written = all.files[0].bytes && write_both(&all, name, temporary, scaled, error);
    free(all.files[0].bytes);
    free(all.files);
    return written;
}

bool scaled_game_write(game_source *game, int copies, const machine_path *temporary, scaled_game *scaled,
                       hc_error *error) {
    hc_package *package = game_package(game);
    int levels = hc_package_level_count(package), most = levels;
    for (int i = 0; hc_package_file_at(package, i); i++) most++;
    file_list one = {hc_allocate((size_t)most, sizeof *one.files, error), 0};
    bool written = one.files && add_levels(package, &one, error) && add_assets(game, &one, error) &&
                   write_copies(&one, levels, copies, temporary, scaled, error);
    for (int i = 0; i < one.count; i++) free(one.files[i].bytes);
    free(one.files);
    return written;
}
