#include "game/shelf.h"

#include <stdlib.h>

#include "base/text.h"

static bool add(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error) {
    hc_text copy = {0};
    hc_text_append(&copy, "%s", name);
    hc_shelf_entry *entry = &shelf->entries[shelf->count++];
    *entry = (hc_shelf_entry){hc_text_finish(&copy, error), level};
    return entry->name != NULL;
}

bool hc_shelf_open(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error) {
    const char *given = level && name ? name : "level";
    if (level && !add(shelf, level, given, error)) return false;
    for (int i = 0; hc_level_builtin_name(i) && shelf->count < HC_COUNT(shelf->entries); i++) {
        const char *builtin = hc_level_builtin_name(i);
        if (!hc_span_is(hc_span_of(given), builtin) && !add(shelf, NULL, builtin, error)) return false;
    }
    return true;
}

void hc_shelf_close(hc_shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->entries[i].name);
        hc_level_destroy(shelf->entries[i].level);
    }
}

const hc_level *hc_shelf_load(hc_shelf *shelf, int index, hc_error *error) {
    hc_shelf_entry *entry = &shelf->entries[index];
    if (!entry->level) entry->level = hc_level_builtin(entry->name, error);
    return entry->level;
}

const char *hc_shelf_title(const hc_shelf *shelf, int index) {
    const char *title = hc_level_title(shelf->entries[index].level);
    return *title ? title : shelf->entries[index].name;
}
