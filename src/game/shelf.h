/* The levels that the title offers: the one that the host gave, if any, and then the built-in ones. */
#ifndef HC_GAME_SHELF_H
#define HC_GAME_SHELF_H

#include "hullcast/hullcast.h"

typedef struct hc_shelf_entry {
    char *name;
    hc_level *level; /* NULL until it is first wanted */
} hc_shelf_entry;

typedef struct hc_shelf {
    hc_shelf_entry entries[8];
    int count;
} hc_shelf;

/* The shelf owns `level`, which may be NULL, even if this fails. */
bool hc_shelf_open(hc_shelf *shelf, hc_level *level, const char *name, hc_error *error);
void hc_shelf_close(hc_shelf *shelf);

const hc_level *hc_shelf_load(hc_shelf *shelf, int index, hc_error *error);

/* Of a loaded level: its title, or with none its name. */
const char *hc_shelf_title(const hc_shelf *shelf, int index);

#endif
