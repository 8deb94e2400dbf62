/* Flags by name. Between levels they are text: names parted by spaces, as on a level's `flags` line. */
#ifndef HC_LEVEL_TRIGGERS_FLAGS_H
#define HC_LEVEL_TRIGGERS_FLAGS_H

#include "engine/level/triggers/table.h"

/* For a level that has just been built, and has no world yet. It will start with the flags in `set`, and its
 * text says so. `maybe_set` names those that earlier levels can set, which it then does not warn of. Either
 * may be NULL. */
bool hc_level_carry_flags(hc_level *level, const char *set, const char *maybe_set, hc_error *error);

/* `before`, which may be NULL, with the flags that this level can set. The caller frees it. */
char *hc_level_settable_flags(const hc_level *level, const char *before, hc_error *error);

/* Those that the level was given and never names, and those of its own for which `is_set` is not 0. */
char *hc_level_flags_text(const hc_level *level, const uint8_t *is_set, hc_error *error);

/* The next name in a list, or an empty one at its end. Commas part names as spaces do. */
hc_span hc_take_flag_name(hc_span *rest);
bool hc_flag_check_name(hc_span name, hc_error *error);

/* In any letter case. Both give -1 on failure. */
int hc_flag_find(const hc_triggers *table, hc_span name);
int hc_flag_find_or_add(hc_triggers *table, hc_span name, hc_error *error);

/* Marks those on the blueprint's `flags` line. */
bool hc_flags_read_start(const hc_blueprint *blueprint, hc_triggers *table, hc_error *error);

#endif
