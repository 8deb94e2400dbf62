/* The levels that the title offers: the one that the host gave, if any, the built-in ones, and last
 * the ship that the player chose by its number. */
#ifndef HC_GAME_SESSION_LEVEL_LIST_H
#define HC_GAME_SESSION_LEVEL_LIST_H

#include "hullcast/hullcast.h"

typedef struct hc_level_entry {
    char *name;
    hc_level *level; /* NULL until it is first wanted */
} hc_level_entry;

/* The entry owns `level`, which is NULL for a built-in one. Close it even if this fails. */
bool hc_level_entry_open(hc_level_entry *entry, hc_level *level, const char *name, hc_error *error);
void hc_level_entry_close(hc_level_entry *entry);

const hc_level *hc_level_entry_load(hc_level_entry *entry, hc_error *error);

/* Of a loaded level: its title, or with none its name. */
const char *hc_level_entry_title(const hc_level_entry *entry);

typedef struct hc_level_list {
    hc_level_entry entries[8];
    int count;
    int selected;  /* the one that the title shows, and that free play and an episode play */
    int ship_slot; /* the index for that ship, which `count` includes once there is one */
} hc_level_list;

/* The list owns `level`, which may be NULL, even if this fails. */
bool hc_level_list_open(hc_level_list *list, hc_level *level, const char *name, hc_error *error);
void hc_level_list_close(hc_level_list *list);

/* Puts a level, which the list then owns, in the place of the one that the host gave. */
void hc_level_list_replace_first(hc_level_list *list, hc_level *level);

#endif
