#include "game/shelf.h"

#include <stdlib.h>

#include "base/text.h"

bool hc_shelf_entry_open(hc_shelf_entry *entry, hc_level *level, const char *name, hc_error *error) {
    hc_text copy = {0};
    hc_text_append(&copy, "%s", name);
    *entry = (hc_shelf_entry){hc_text_finish(&copy, error), level};
    return entry->name != NULL;
}

void hc_shelf_entry_close(hc_shelf_entry *entry) {
    free(entry->name);
    hc_level_destroy(entry->level);
}

const hc_level *hc_shelf_entry_load(hc_shelf_entry *entry, hc_error *error) {
    if (!entry->level) entry->level = hc_level_builtin(entry->name, error);
    return entry->level;
}

const char *hc_shelf_entry_title(const hc_shelf_entry *entry) {
    const char *title = hc_level_title(entry->level);
    return *title ? title : entry->name;
}

static bool add(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error) {
    return hc_shelf_entry_open(&shelf->entries[shelf->count++], level, name, error);
}

bool hc_shelf_open(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error) {
    const char *given = level && name ? name : "level";
    if (level && !add(shelf, level, given, error)) return false;
    for (int i = 0; hc_level_builtin_name(i) && shelf->count < HC_COUNT(shelf->entries) - 1; i++) {
        const char *builtin = hc_level_builtin_name(i);
        if (!hc_span_is(hc_span_of(given), builtin) && !add(shelf, NULL, builtin, error)) return false;
    }
    shelf->guest = shelf->count;
    return true;
}

void hc_shelf_close(hc_shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) hc_shelf_entry_close(&shelf->entries[i]);
}
