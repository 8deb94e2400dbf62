/* What a level's `kind` line means beyond the fields that it gives: where a plain word such as `weapon`
 * starts from, what follows from changing one field, and which fields would then do nothing. */
#ifndef HC_KINDS_PRESETS_H
#define HC_KINDS_PRESETS_H

#include "engine/kinds/values.h"

/* For a new kind that has only its name. It is left with no role if a level cannot start from that word. */
void hc_kind_start_plain(const hc_kinds *base, hc_role word, hc_kind *kind);

/* Once a weapon's `attack` has changed, and before its other fields are read. */
void hc_kind_preset_weapon(hc_kind *kind);

/* Once they all are. `before` is what it started from. */
void hc_kind_preset_rest(hc_kind *kind, const hc_kind *before, hc_kind_pairs given);
bool hc_kind_check_given(const hc_kind *kind, hc_kind_pairs given, hc_error *error);

#endif
