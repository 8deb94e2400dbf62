/* What a map's classes, names and properties mean, as specs of level text. */
#ifndef HC_IMPORT_TILED_PROPERTIES_H
#define HC_IMPORT_TILED_PROPERTIES_H

#include "import/tiled/format/document.h"
#include "import/tiled/names.h"

/* The spec that a class stands for, or else a name. Empty if neither is a keyword or a synonym of one.
 * `is_marker` is for a point, or a rectangle that is no larger than a cell. */
hc_spec hc_tiled_keyword_spec(const hc_tiled_import *import, const char *class, const char *name,
                              bool is_marker);

/* Each overlays `properties`, a list or the keyed object of old files, on `spec` and `mark`. A map's may
 * also be header keys. An object's may be a hint, which holds HC_BRIEF_BYTES, and triggers, which are
 * set in a JSON object by their names. With no `spec`, only marks
 * are read. */
bool hc_tiled_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec, hc_tiled_mark *mark);
bool hc_tiled_map_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec);
bool hc_tiled_object_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec,
                                hc_tiled_mark *mark, char *hint, json_t *triggers);

/* Whether there is a false `pictures`; and a `wall` or `floor` that is one of our own materials. */
bool hc_tiled_refuses_pictures(const json_t *properties);
bool hc_tiled_names_built_in_material(const json_t *properties);

/* Rotates a facing or a diagonal with its picture: by a GID's flip flags, and then clockwise. */
void hc_tiled_rotate_spec(const hc_tiled_import *import, hc_spec *spec, uint32_t flips, float degrees);

static inline bool hc_tiled_is_diagonal(uint32_t shape) {
    return shape >= HC_SHAPE_NW && shape <= HC_SHAPE_SE;
}

static inline bool hc_tiled_is_wall(uint32_t shape) {
    return shape == HC_SHAPE_SOLID || shape == HC_SHAPE_PUSHWALL || hc_tiled_is_diagonal(shape);
}

/* Whether a spec says what a cell is or holds, and not only how it looks. */
static inline bool hc_tiled_sets_content(const hc_spec *spec) {
    return spec->given & (1u << HC_PROPERTY_SHAPE | 1u << HC_PROPERTY_THING | 1u << HC_PROPERTY_VENT);
}

/* Whether a spec has properties, and none of a wall's: it sets a floor or a light, say. */
static inline bool hc_tiled_styles_room(const hc_spec *spec) {
    return spec->given &&
           !(spec->given & (1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR | 1u << HC_PROPERTY_HEIGHT));
}

/* In a map drawn from the side a "floor" is solid, so that word alone does not override a solid mark. */
static inline bool hc_tiled_is_more_than_floor(const hc_spec *spec) {
    return hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN) != HC_SHAPE_OPEN ||
           hc_spec_has(spec, HC_PROPERTY_THING) || hc_spec_has(spec, HC_PROPERTY_VENT);
}

#endif
