/* Reading and writing the career under a lock, without losing a damaged or a newer file. */
#include "game/campaign/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static const char FILE_NAME[] = "progress", DAMAGED[] = "progress-damaged", REPLACED[] = "progress-replaced";

static uint64_t hash_of(hc_span text) { return hc_hash_bytes(0, text.start, text.size) | 1; }

static bool store(hc_save *save, const hc_progress *progress) {
    char *text = hc_progress_text(progress, NULL);
    bool written = text && hc_storage_write(&save->storage, FILE_NAME, hc_span_of(text));
    if (written) save->stored_hash = hash_of(hc_span_of(text));
    free(text);
    return written;
}

static void leave_alone(hc_save *save, const char *why) {
    save->read_only = true;
    snprintf(save->message, sizeof save->message,
             "Your save %s. It is left as it is, and this game is not saved.", why);
}

/* The career in hand is stored at once, so that the next read does not find the same damage. */
static void keep_aside(hc_save *save, hc_span text, const char *fault) {
    char copy[HC_STORAGE_NAME_SIZE];
    if (!hc_storage_keep_copy(&save->storage, DAMAGED, text, copy)) {
        leave_alone(save, "is damaged, and could not be copied");
        return;
    }
    const char *sequel = save->stored_hash ? "go on from where you were" : "start afresh";
    store(save, &save->progress);
    snprintf(save->message, sizeof save->message,
             "Your save is damaged: %.60s. It is kept as \"%.24s\", and you %s.", fault, copy, sequel);
}

/* Text that has not changed is passed over, since the career in hand may be ahead of it. */
static bool is_new(const hc_save *save, hc_stored_file file) {
    return file.bytes && hash_of(hc_stored_span(file)) != save->stored_hash;
}

static bool adopt(hc_save *save, hc_span text, hc_error *fault) {
    if (!hc_progress_read(&save->progress, text, fault)) return false;
    save->stored_hash = hash_of(text);
    save->unsaved = false;
    return true;
}

hc_progress *hc_save_begin(hc_save *save) {
    hc_storage_lock(&save->storage, true);
    hc_stored_file file = hc_storage_read(&save->storage, FILE_NAME);
    hc_span text = hc_stored_span(file);
    hc_error fault;
    save->read_only = false;
    *save->message = '\0';
    if (file.unreadable) leave_alone(save, "could not be read");
    else if (hc_stored_version(text) > HC_PROGRESS_VERSION) leave_alone(save, "is from a newer Hullcast");
    else if (is_new(save, file) && !adopt(save, text, &fault)) keep_aside(save, text, fault.message);
    free(file.bytes);
    return &save->progress;
}

bool hc_save_commit(hc_save *save) {
    save->unsaved = save->read_only || !store(save, &save->progress);
    hc_storage_lock(&save->storage, false);
    if (save->unsaved && !save->read_only)
        snprintf(save->message, sizeof save->message, "Your progress could not be saved.");
    return !save->unsaved;
}

hc_save hc_save_open(hc_storage storage, uint64_t host_seed) {
    hc_save save = {storage, .progress = hc_progress_new(host_seed)};
    hc_save_begin(&save);
    hc_storage_lock(&storage, false);
    return save;
}

/* Damage is left for the next change to deal with: it may be an editor in the middle of a save. */
bool hc_save_follow(hc_save *save) {
    hc_stored_file file = hc_storage_read(&save->storage, FILE_NAME);
    bool changed = is_new(save, file) && adopt(save, hc_stored_span(file), NULL);
    if (changed) *save->message = '\0';
    free(file.bytes);
    return changed;
}

bool hc_save_replace(hc_save *save, const hc_progress *progress) {
    char copy[HC_STORAGE_NAME_SIZE], *old = hc_progress_text(hc_save_begin(save), NULL);
    bool replaced = !save->read_only && old &&
                    hc_storage_keep_copy(&save->storage, REPLACED, hc_span_of(old), copy) &&
                    store(save, progress);
    hc_storage_lock(&save->storage, false);
    free(old);
    if (replaced) save->progress = *progress;
    else if (!save->read_only)
        snprintf(save->message, sizeof save->message, "The career could not be saved.");
    return replaced;
}

bool hc_save_last_replaced(const hc_save *save, hc_progress *progress) {
    char name[HC_STORAGE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%d", REPLACED, hc_storage_count_copies(&save->storage, REPLACED));
    hc_stored_file file = hc_storage_read(&save->storage, name);
    bool found = file.bytes && hc_progress_read(progress, hc_stored_span(file), NULL);
    free(file.bytes);
    return found;
}
