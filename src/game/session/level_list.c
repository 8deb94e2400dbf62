/* Keeps the title's levels, and loads the built-in ones on demand. */
#include "game/session/level_list.h"

#include <stdlib.h>

#include "base/text.h"

bool hc_level_entry_open(hc_level_entry *entry, hc_level *level, const char *name, hc_error *error) {
    hc_text copy = {0};
    hc_text_append(&copy, "%s", name);
    *entry = (hc_level_entry){hc_text_finish(&copy, error), level};
    return entry->name != NULL;
}

void hc_level_entry_close(hc_level_entry *entry) {
    free(entry->name);
    hc_level_destroy(entry->level);
}

const hc_level *hc_level_entry_load(hc_level_entry *entry, hc_error *error) {
    if (!entry->level) entry->level = hc_level_builtin(entry->name, error);
    return entry->level;
}

const char *hc_level_entry_title(const hc_level_entry *entry) {
    const char *title = hc_level_title(entry->level);
    return *title ? title : entry->name;
}

static bool add(hc_level_list *list, hc_level *level, const char *name, hc_error *error) {
    return hc_level_entry_open(&list->entries[list->count++], level, name, error);
}

bool hc_level_list_open(hc_level_list *list, hc_level *level, const char *name, hc_error *error) {
    const char *given = level && name ? name : "level";
    if (level && !add(list, level, given, error)) return false;
    for (int i = 0; hc_level_builtin_name(i) && list->count < HC_COUNT(list->entries) - 1; i++) {
        const char *builtin = hc_level_builtin_name(i);
        if (!hc_span_is(hc_span_of(given), builtin) && !add(list, NULL, builtin, error)) return false;
    }
    list->ship_slot = list->count;
    return true;
}

void hc_level_list_close(hc_level_list *list) {
    for (int i = 0; i < list->count; i++) hc_level_entry_close(&list->entries[i]);
}

void hc_level_list_replace_first(hc_level_list *list, hc_level *level) {
    hc_level_destroy(list->entries->level);
    list->entries->level = level;
}
