/* Reads and merges the settings file. One that is damaged is copied first, and one that is newer is kept. */
#include "game/settings/settings_file.h"

#include <stdlib.h>

enum { MOST_SETTINGS_BYTES = 8192 };

static const char FILE_NAME[] = "settings", DAMAGED[] = "settings-damaged";

typedef enum settings_status { VALID, FLAWED, NEWER, UNREADABLE } settings_status;

/* Whatever cannot be read keeps its default. A flaw is described in `notice`. */
static settings_status read_settings(hc_stored_file file, hc_settings *settings, hc_phrase *notice) {
    hc_span text = hc_stored_span(file);
    hc_error error;
    *settings = hc_settings_default();
    if (file.unreadable) {
        *notice = hc_phrase_of(
            "The settings could not be read. They are left as they are, and the defaults apply.");
        return UNREADABLE;
    }
    if (file.size > MOST_SETTINGS_BYTES) {
        *notice =
            hc_phrase_of("The settings file is over %d bytes, so the defaults apply.", MOST_SETTINGS_BYTES);
        return hc_stored_version(text) > HC_SETTINGS_VERSION ? NEWER : FLAWED;
    }
    if (!file.size || hc_settings_read(settings, text, &error)) return VALID;
    if (hc_stored_version(text) > HC_SETTINGS_VERSION) {
        *notice = hc_phrase_of("The settings are from a newer Hullcast. They are left as they are.");
        return NEWER;
    }
    *notice = hc_phrase_of("Skipped line %d of the settings: %s.", error.line, error.message);
    return FLAWED;
}

hc_settings_file hc_settings_file_open(hc_storage storage, hc_notice *notice) {
    hc_settings_file file = {storage, .notice = notice};
    hc_stored_file text = hc_storage_read(&storage, FILE_NAME);
    hc_phrase flaw;
    if (read_settings(text, &file.stored, &flaw) != VALID)
        hc_notice_post(notice, "%s", hc_word(notice->wording, flaw.text));
    free(text.bytes);
    return file;
}

bool hc_settings_file_read(const hc_settings_file *file, hc_settings *settings) {
    hc_stored_file text = hc_storage_read(&file->storage, FILE_NAME);
    /* An empty file may be an editor in the middle of a save. */
    bool valid = text.size && read_settings(text, settings, &(hc_phrase){0}) == VALID;
    free(text.bytes);
    return valid;
}

/* A change under way, with the lock held. */
typedef struct settings_update {
    hc_stored_file old;
    settings_status status;
    hc_settings settings;
} settings_update;

static settings_update begin_update(const hc_settings_file *file) {
    hc_storage_lock(&file->storage, true);
    settings_update update = {.old = hc_storage_read(&file->storage, FILE_NAME)};
    update.status = read_settings(update.old, &update.settings, &(hc_phrase){0});
    return update;
}

static bool write_settings(const hc_storage *storage, const hc_settings *settings) {
    char *text = hc_settings_text(settings, NULL);
    bool written = text && hc_storage_write(storage, FILE_NAME, hc_span_of(text));
    free(text);
    return written;
}

static bool commit_update(const hc_settings_file *file, const settings_update *update) {
    char copy[HC_STORAGE_NAME_SIZE];
    bool may_replace = update->status == VALID ||
                       (update->status == FLAWED &&
                        hc_storage_keep_copy(&file->storage, DAMAGED, hc_stored_span(update->old), copy));
    bool saved = may_replace && write_settings(&file->storage, &update->settings);
    hc_storage_lock(&file->storage, false);
    free(update->old.bytes);
    if (saved && update->status == FLAWED)
        hc_notice_post(file->notice, "The settings had a fault, so the old file is kept as \"%s\".", copy);
    if (!saved)
        hc_notice_post(file->notice,
                       update->status == NEWER
                           ? "The settings are from a newer Hullcast, and are left as they are. Your changes "
                             "last until you leave."
                           : "The settings could not be saved. Your changes last until you leave.");
    return saved;
}

void hc_settings_file_store(hc_settings_file *file, hc_setting setting, int value) {
    settings_update update = begin_update(file);
    update.settings.value[setting] = value;
    if (commit_update(file, &update)) file->stored.value[setting] = value;
}

/* Binds each key that differs between `before` and `after`, over whatever another copy has bound. */
static void merge_keys(hc_keymap *stored, const hc_keymap *before, const hc_keymap *after) {
    if (hc_keymap_equals(stored, before) || hc_keymap_equals(after, &(hc_keymap){0})) {
        *stored = *after;
        return;
    }
    for (hc_action i = 0; i < HC_ACTION_COUNT; i++)
        if (after->chosen[i] != before->chosen[i]) hc_keymap_bind(stored, i, hc_keymap_key(after, i), NULL);
}

void hc_settings_file_store_keys(hc_settings_file *file, const hc_keymap *before, hc_keymap *keymap) {
    settings_update update = begin_update(file);
    merge_keys(&update.settings.keymap, before, keymap);
    if (commit_update(file, &update)) *keymap = file->stored.keymap = update.settings.keymap;
}
