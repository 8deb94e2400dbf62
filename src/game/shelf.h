/* The levels that the title offers: the one that the host gave, if any, the built-in ones, and last
 * the ship that the player chose by its number. */
#ifndef HC_GAME_SHELF_H
#define HC_GAME_SHELF_H

#include "hullcast/hullcast.h"

typedef struct hc_shelf_entry {
    char *name;
    hc_level *level; /* NULL until it is first wanted */
} hc_shelf_entry;

/* The entry owns `level`, which is NULL for a built-in one. Close it even if this fails. */
bool hc_shelf_entry_open(hc_shelf_entry *entry, hc_level *level, const char *name, hc_error *error);
void hc_shelf_entry_close(hc_shelf_entry *entry);

const hc_level *hc_shelf_entry_load(hc_shelf_entry *entry, hc_error *error);

/* Of a loaded level: its title, or with none its name. */
const char *hc_shelf_entry_title(const hc_shelf_entry *entry);

typedef struct hc_shelf {
    hc_shelf_entry entries[8];
    int count;
    int guest; /* the place for that ship, which counts once there is one */
} hc_shelf;

/* The shelf owns `level`, which may be NULL, even if this fails. */
bool hc_shelf_open(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error);
void hc_shelf_close(hc_shelf *shelf);

#endif
