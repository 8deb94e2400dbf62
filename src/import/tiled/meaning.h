/* What the words and properties in a map mean, in the terms of level text and through its readers. */
#ifndef HC_IMPORT_TILED_MEANING_H
#define HC_IMPORT_TILED_MEANING_H

#include "import/tiled/format/document.h"
#include "import/tiled/names.h"

/* What a class stands for, or else a name. Nothing is given where neither is a word of ours. */
hc_spec hc_tiled_words(const char *class, const char *name);

/* Each lays `properties`, a list or the keyed object of old files, over `spec` and `mark`. A map's may also
 * be header keys, and an object's a hint, which holds HC_BRIEF_BYTES. With no `spec`, only marks are read. */
bool hc_tiled_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec, hc_tiled_mark *mark);
bool hc_tiled_map_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec);
bool hc_tiled_object_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec,
                                hc_tiled_mark *mark, char *hint);

/* Turns a facing and a diagonal as their picture is turned: by a GID's flags, and then clockwise. */
void hc_tiled_turn(hc_spec *spec, uint32_t flips, float degrees);

static inline bool hc_tiled_is_diagonal(uint32_t shape) {
    return shape >= HC_SHAPE_NW && shape <= HC_SHAPE_SE;
}

static inline bool hc_tiled_is_wall(uint32_t shape) {
    return shape == HC_SHAPE_SOLID || shape == HC_SHAPE_PUSHWALL || hc_tiled_is_diagonal(shape);
}

/* Whether it says what a cell is or holds, and not only how it looks. */
static inline bool hc_tiled_says_what(const hc_spec *spec) {
    return spec->given & (1u << HC_PROPERTY_SHAPE | 1u << HC_PROPERTY_THING | 1u << HC_PROPERTY_VENT);
}

/* Whether it has properties, and none that is a wall's. */
static inline bool hc_tiled_dresses_room(const hc_spec *spec) {
    return spec->given &&
           !(spec->given & (1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR | 1u << HC_PROPERTY_HEIGHT));
}

/* In a side view a floor is solid, so that word alone gives way to a mark. */
static inline bool hc_tiled_says_more_than_floor(const hc_spec *spec) {
    return hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) != HC_SHAPE_OPEN ||
           hc_spec_has(spec, HC_PROPERTY_THING) || hc_spec_has(spec, HC_PROPERTY_VENT);
}

#endif
