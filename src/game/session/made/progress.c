/* Reads and merges a made game's progress. A file that is damaged is copied first, and a newer one is kept.
 */
#include "game/session/made/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { VERSION = 1 };

static const char FILE_NAME[] = "progress";

static char *copy_of(hc_span span, hc_error *error) {
    hc_text copy = {0};
    hc_text_append_bytes(&copy, span.start, span.size);
    return hc_text_finish(&copy, error);
}

/* A `level` line and the checkpoint under it. */
typedef struct progress_record {
    hc_span path, checkpoint;
} progress_record;

static bool is_level_line(hc_span line, hc_span *path) {
    hc_span key;
    return hc_span_split(line, ':', &key, path) && hc_span_is(key, "level");
}

static bool take_record(hc_span *rest, progress_record *record) {
    do {
        if (!rest->size) return false;
    } while (!is_level_line(hc_take_line(rest), &record->path));
    record->checkpoint = *rest;
    for (hc_span next = *rest, path; next.size && !is_level_line(hc_take_line(&next), &path);) *rest = next;
    record->checkpoint.size -= rest->size;
    return true;
}

static hc_span known_text(const hc_made_progress *progress) {
    hc_span text = progress->text.size ? hc_text_span(&progress->text) : hc_span_of("");
    return hc_stored_version(text) == VERSION ? text : hc_span_of("");
}

/* Where the level to continue from has left the game, the furthest one reached takes its place. */
static void summarize(hc_made_progress *progress, const hc_package *package) {
    hc_span text = known_text(progress), current = hc_stored_value(text, "continue");
    progress_record record;
    int furthest = -1;
    memset(progress->reached, 0, sizeof progress->reached);
    while (take_record(&text, &record)) {
        int level = hc_package_find_level(package, record.path);
        if (level >= 0) progress->reached[level] = true;
        furthest = hc_maxi(furthest, level);
    }
    progress->reached[0] = true;
    progress->current = hc_package_find_level(package, current);
    if (current.size && (progress->current < 0 || !progress->reached[progress->current]))
        progress->current = furthest;
}

static void replace_text(hc_made_progress *progress, hc_text text) {
    free(progress->text.bytes);
    progress->text = text;
}

/* Returns whether the text changed. */
static bool take_up(hc_made_progress *progress, hc_stored_file file) {
    bool is_same = file.size == progress->text.size &&
                   (!file.size || memcmp(file.bytes, progress->text.bytes, file.size) == 0);
    if (is_same || file.unreadable || progress->is_unsaved || !progress->storage.save) return false;
    hc_text text = {0};
    hc_text_append_bytes(&text, file.bytes, file.size);
    replace_text(progress, text);
    return true;
}

static void post_newer(const hc_made_progress *progress) {
    hc_notice_post(progress->notice,
                   "Your progress is from a newer version of the game. It is left as it is.");
}

void hc_made_progress_follow(hc_made_progress *progress, const hc_package *package, bool is_new_package) {
    hc_stored_file file = hc_storage_read(&progress->storage, FILE_NAME);
    bool changed = take_up(progress, file);
    if (changed && hc_stored_version(hc_stored_span(file)) > VERSION) post_newer(progress);
    if (changed || is_new_package) summarize(progress, package);
    free(file.bytes);
}

void hc_made_progress_close(hc_made_progress *progress) { replace_text(progress, (hc_text){0}); }

char *hc_made_progress_checkpoint(const hc_made_progress *progress, const hc_package *package, int level,
                                  hc_error *error) {
    hc_span path = hc_span_of(hc_package_level_path(package, level)), text = known_text(progress);
    progress_record record;
    while (level && take_record(&text, &record))
        if (hc_span_same_letters(record.path, path)) return copy_of(record.checkpoint, error);
    return copy_of(hc_span_of(""), error);
}

/* `path` is empty once the game is finished. Records of levels that the game no longer has are kept. */
static hc_text merged(hc_span old, const char *path, const char *checkpoint) {
    hc_text text = {0};
    progress_record record;
    hc_text_append(&text, "version: %d\ncontinue: %s\n", VERSION, path);
    while (take_record(&old, &record)) {
        hc_span lines = hc_span_trim(record.checkpoint);
        if (hc_span_same_letters(record.path, hc_span_of(path))) continue;
        hc_text_append(&text, "\nlevel: %.*s\n%.*s%s", (int)record.path.size, record.path.start,
                       (int)lines.size, lines.start, lines.size ? "\n" : "");
    }
    if (*path) hc_text_append(&text, "\nlevel: %s\n%s", path, checkpoint);
    return text;
}

static bool may_replace(const hc_made_progress *progress, hc_stored_file file) {
    uint64_t version = hc_stored_version(hc_stored_span(file));
    char copy[HC_STORAGE_NAME_SIZE];
    if (file.unreadable || version > VERSION) return false;
    if (version || !file.size) return true;
    if (!hc_storage_keep_copy(&progress->storage, "damaged", hc_stored_span(file), copy)) return false;
    hc_notice_post(progress->notice, "Your progress could not be read, so it is kept as \"%s\".", copy);
    return true;
}

void hc_made_progress_store(hc_made_progress *progress, const hc_package *package, int level,
                            const char *checkpoint) {
    const char *path = level < hc_package_level_count(package) ? hc_package_level_path(package, level) : "";
    hc_storage_lock(&progress->storage, true);
    hc_stored_file file = hc_storage_read(&progress->storage, FILE_NAME);
    take_up(progress, file);
    hc_text text = merged(known_text(progress), path, checkpoint);
    progress->is_unsaved = text.failed || !may_replace(progress, file) ||
                           !hc_storage_write(&progress->storage, FILE_NAME, hc_text_span(&text));
    hc_storage_lock(&progress->storage, false);
    if (hc_stored_version(hc_stored_span(file)) > VERSION) post_newer(progress);
    else if (progress->is_unsaved)
        hc_notice_post(progress->notice, "Your progress could not be saved. It lasts until you leave.");
    if (text.failed) free(text.bytes);
    else replace_text(progress, text);
    summarize(progress, package);
    free(file.bytes);
}

static hc_phrase scoped_name(const hc_made_storage *scope, const char *name) {
    return hc_phrase_of("game-%s-%s", scope->id, name);
}

static long load(void *context, const char *name, char *text, size_t capacity) {
    const hc_made_storage *scope = context;
    return scope->host.load(scope->host.context, scoped_name(scope, name).text, text, capacity);
}

static bool save(void *context, const char *name, const char *text, size_t size) {
    const hc_made_storage *scope = context;
    return scope->host.save(scope->host.context, scoped_name(scope, name).text, text, size);
}

static void lock(void *context, bool held) { hc_storage_lock(&((hc_made_storage *)context)->host, held); }

hc_storage hc_made_storage_of(hc_made_storage *scope) {
    return (hc_storage){scope, scope->host.load ? load : NULL, scope->host.save ? save : NULL, lock};
}
