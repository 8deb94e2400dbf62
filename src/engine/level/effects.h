/* Which parts of a level's definitions reach a cell, and which of those do something there. */
#ifndef HC_LEVEL_EFFECTS_H
#define HC_LEVEL_EFFECTS_H

#include "engine/level/level.h"

/* Of one symbol or patch. Each set has 1 << hc_property. */
typedef struct hc_effect {
    bool placed;                         /* on any cell */
    bool hides_its_thing;                /* at every difficulty */
    uint32_t uppermost;                  /* no later patch replaces it, in some cell */
    uint32_t counts;                     /* and it does something there */
    hc_place example[HC_PROPERTY_COUNT]; /* a cell where it is uppermost */
} hc_effect;

typedef struct hc_effects {
    hc_effect *symbols, *patches;
    uint32_t defaults; /* the header's properties that some cell takes */
    hc_spec *row;      /* room for hc_blueprint_row */
} hc_effects;

bool hc_effects_survey(const hc_level *level, hc_effects *effects, hc_error *error);
void hc_effects_release(hc_effects *effects);

/* Why a property does nothing in a cell with this whole spec, or NULL if it counts. */
const char *hc_why_ignored(const hc_level *level, hc_place place, const hc_spec *whole, hc_property property);

/* Takes what has no effect out of the text of a generated or imported level, so that whoever edits that text
 * is warned only of their own lines. It plays and looks the same, though its hash may differ. */
bool hc_level_prune(hc_level *level, hc_error *error);

#endif
