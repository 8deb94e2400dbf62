/* Exports a game: packs its files, and fills in the page. */
#include "files/games/site.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "base/random.h"
#include "engine/assets/probe.h"
#include "files/games/tree_state.h"

enum { LARGEST_BUILT_FILE = 16 << 20 };

static bool read_built(const char *folder, const char *name, hc_named_bytes *file, hc_error *error) {
    char path[HC_PATH_SIZE];
    hc_error cause;
    hc_format(path, sizeof path, "%s/export/%s", folder, name);
    hc_format(file->name, sizeof file->name, "%s", name);
    file->bytes = hc_disk_read(path, LARGEST_BUILT_FILE, &file->size, &cause);
    return file->bytes || hc_fail(error, cause.status,
                                  "the page for games is not built (scripts/build makes it): %.120s: %s",
                                  path, cause.message);
}

static void name_by_hash(hc_named_bytes *file, const char *stem, const char *ending) {
    hc_format(file->name, sizeof file->name, "%s-%016" PRIx64 ".%s", stem,
              hc_hash_bytes(0, file->bytes, file->size), ending);
}

/* The page holds every picture and effect decoded at once. Music is decoded as it plays. */
static bool count_decoded(hc_package_role role, const hc_named_bytes *file, uint64_t *total,
                          hc_error *error) {
    hc_media_info info = {0};
    if (role == HC_PACKAGE_PICTURE && !hc_probe_picture(file->bytes, file->size, &info, error)) return false;
    if (role == HC_PACKAGE_SOUND && !hc_probe_sound(file->bytes, file->size, &info, error)) return false;
    *total += (uint64_t)info.width * (uint64_t)info.height * sizeof(hc_color) +
              (uint64_t)info.frames * (uint64_t)info.channels * sizeof(int16_t);
    return *total <= HC_MAX_MEDIA_BYTES ||
           hc_fail(
               error, HC_ERROR_LIMIT,
               "with this, the pictures and sounds decode to more than a page can hold: the limit is %d MB",
               HC_MAX_MEDIA_BYTES >> 20);
}

static bool pack_game(const hc_site_desc *desc, hc_named_bytes *game, hc_error *error) {
    int count = 0;
    while (hc_package_file_at(desc->package, count)) count++;
    hc_named_bytes *files = hc_allocate((size_t)count, sizeof *files, error);
    bool read = files != NULL;
    uint64_t decoded = 0;
    for (int i = 0; read && i < count; i++) {
        const hc_package_file *file = hc_package_file_at(desc->package, i);
        hc_error cause;
        hc_format(files[i].name, sizeof files[i].name, "%s", file->name);
        files[i].bytes = desc->read(desc->context, file, &files[i].size, &cause);
        read = (files[i].bytes && count_decoded(file->role, &files[i], &decoded, &cause)) ||
               hc_fail(error, cause.status, "%.100s: %s", file->name, cause.message);
    }
    if (read) game->bytes = hc_zip_write(files, count, &game->size, error);
    for (int i = 0; files && i < count; i++) free(files[i].bytes);
    free(files);
    return game->bytes != NULL;
}

static void append_escaped(hc_text *page, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) hc_text_append(page, "&#%d;", *text);
        else hc_text_append_bytes(page, text, 1);
    }
}

static void append_color(hc_text *page, hc_color color) {
    hc_text_append(page, "#%02x%02x%02x", hc_red(color), hc_green(color), hc_blue(color));
}

/* False if there is no such mark. */
static bool append_mark(hc_text *page, hc_span mark, const hc_package *package, const hc_site *site) {
    const hc_package_about *about = hc_package_about_of(package);
    const hc_named_bytes *engine = &site->files[HC_SITE_ENGINE], *game = &site->files[HC_SITE_GAME];
    if (hc_span_is(mark, "name")) append_escaped(page, hc_package_name(package));
    else if (hc_span_is(mark, "accent")) append_color(page, about->accent);
    else if (hc_span_is(mark, "text")) append_color(page, about->text);
    else if (hc_span_is(mark, "panel")) append_color(page, about->panel);
    else if (hc_span_is(mark, "engine")) append_escaped(page, engine->name);
    else if (hc_span_is(mark, "game")) append_escaped(page, game->name);
    else if (hc_span_is(mark, "bytes")) hc_text_append(page, "%zu", engine->size + game->size);
    else return false;
    return true;
}

/* In one pass, so that a mark in the game's name stays as it is. */
static bool fill_page(const hc_package *package, hc_site *site, hc_error *error) {
    hc_named_bytes *file = &site->files[HC_SITE_PAGE];
    hc_text page = {0};
    const char *rest = file->bytes;
    for (const char *open; (open = strstr(rest, "{{"));) {
        hc_span mark = {open + 2, strspn(open + 2, "abcdefghijklmnopqrstuvwxyz")};
        const char *close = mark.start + mark.size;
        hc_text_append_bytes(&page, rest, (size_t)(open - rest));
        bool is_mark = strncmp(close, "}}", 2) == 0 && append_mark(&page, mark, package, site);
        if (!is_mark) hc_text_append(&page, "{");
        rest = is_mark ? close + 2 : open + 1;
    }
    hc_text_append(&page, "%s", rest);
    free(file->bytes);
    file->size = page.size;
    file->bytes = hc_text_finish(&page, error);
    return file->bytes != NULL;
}

bool hc_site_make(const hc_site_desc *desc, hc_site *site, hc_error *error) {
    *site = (hc_site){0};
    if (!hc_package_check(desc->package)) {
        const hc_package_fault *fault = hc_package_first_error(desc->package);
        return hc_fail(error, fault->error.status, "%.60s:%d: %s", fault->file, fault->error.line,
                       fault->error.message);
    }
    if (!read_built(desc->built_site, "index.html", &site->files[HC_SITE_PAGE], error) ||
        !read_built(desc->built_site, "engine.wasm", &site->files[HC_SITE_ENGINE], error) ||
        !pack_game(desc, &site->files[HC_SITE_GAME], error))
        return false;
    name_by_hash(&site->files[HC_SITE_ENGINE], "engine", "wasm");
    name_by_hash(&site->files[HC_SITE_GAME], "game", "zip");
    return fill_page(desc->package, site, error);
}

static bool unpack(hc_tree *tree, hc_site *site, hc_error *error) {
    static const char *const STARTS[HC_SITE_FILES] = {"index.html", "engine-", "game-"};
    for (int part = 0; part < HC_SITE_FILES; part++) {
        hc_named_bytes *file = &site->files[part];
        const hc_tree_file *found = NULL;
        for (int i = 0; i < tree->count; i++)
            if (!strchr(tree->files[i].name, '/') &&
                strncmp(tree->files[i].name, STARTS[part], strlen(STARTS[part])) == 0)
                found = &tree->files[i];
        if (!found || !hc_zip_packed_game(tree))
            return hc_fail(error, HC_ERROR_MISSING, "not an exported game");
        hc_error cause;
        hc_format(file->name, sizeof file->name, "%s", found->name);
        file->bytes = hc_zip_read(tree, found, &file->size, &cause);
        if (!file->bytes) return hc_fail(error, cause.status, "%.100s: %s", found->name, cause.message);
    }
    return true;
}

bool hc_site_read(const char *path, hc_site *site, hc_error *error) {
    *site = (hc_site){0};
    size_t size;
    hc_tree *tree = hc_allocate(1, sizeof *tree, error);
    char *bytes = tree ? hc_zip_load(path, &size, error) : NULL;
    bool read = bytes && hc_zip_list(tree, bytes, size, error) && unpack(tree, site, error);
    hc_tree_close(tree);
    return read;
}

void hc_site_release(hc_site *site) {
    for (int i = 0; i < HC_SITE_FILES; i++) free(site->files[i].bytes);
    *site = (hc_site){0};
}
