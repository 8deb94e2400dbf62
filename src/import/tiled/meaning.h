/* What the words and properties in a map mean, in the terms of level text and through its readers. */
#ifndef HC_IMPORT_TILED_MEANING_H
#define HC_IMPORT_TILED_MEANING_H

#include "import/tiled/document.h"

/* What a class stands for, or else a name. Nothing is given where neither is a word of ours. */
hc_spec hc_tiled_words(const char *class, const char *name);

/* Each lays `properties`, a list or the keyed object of old files, over `spec`. A map's may also be header
 * keys, and an object's a hint, which holds HC_BRIEF_BYTES. */
bool hc_tiled_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec);
bool hc_tiled_map_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec);
bool hc_tiled_object_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec, char *hint);

/* Turns a facing and a diagonal as their picture is turned: by a GID's flags, and then clockwise. */
void hc_tiled_turn(hc_spec *spec, uint32_t flips, float degrees);

static inline bool hc_tiled_is_diagonal(uint32_t shape) {
    return shape >= HC_SHAPE_NW && shape <= HC_SHAPE_SE;
}

/* Whether it says what a cell is or holds, and not only how it looks. */
static inline bool hc_tiled_says_what(const hc_spec *spec) {
    return spec->given & (1u << HC_PROPERTY_SHAPE | 1u << HC_PROPERTY_THING | 1u << HC_PROPERTY_VENT);
}

#endif
