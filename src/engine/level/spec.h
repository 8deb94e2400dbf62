/* A spec is what one definition in level text says about a cell: "door lock=gold". It holds only what
 * was said, so that specs can be laid over each other and written out again. */
#ifndef HC_LEVEL_SPEC_H
#define HC_LEVEL_SPEC_H

#include "base/text.h"
#include "engine/kinds/values.h"
#include "engine/level/textures.h"
#include "hullcast/grid.h"

typedef enum hc_property {
    HC_PROPERTY_SHAPE, /* hc_shape, or HC_SHAPE_COVER */
    HC_PROPERTY_THING, /* a kind */
    HC_PROPERTY_VENT,
    HC_PROPERTY_BARS, /* of a door; by itself the word is a shape */
    HC_PROPERTY_WALL,
    HC_PROPERTY_COLOR,
    HC_PROPERTY_HEIGHT, /* in HC_SPEC_UNITs, as are REACH and FACING */
    HC_PROPERTY_FLOOR,
    HC_PROPERTY_CEILING,
    HC_PROPERTY_LIGHT,
    HC_PROPERTY_LAMP,
    HC_PROPERTY_REACH,
    HC_PROPERTY_LOCK,
    HC_PROPERTY_FACING,
    HC_PROPERTY_DIFFICULTY,
    HC_PROPERTY_UP_TO,
    HC_PROPERTY_TILE,
    HC_PROPERTY_DOOR,
    HC_PROPERTY_FRAME,
    HC_PROPERTY_EAST, /* these four are in the order of headings */
    HC_PROPERTY_SOUTH,
    HC_PROPERTY_WEST,
    HC_PROPERTY_NORTH,
    HC_PROPERTY_UPPER,
    HC_PROPERTY_UPPERMOST,
    HC_PROPERTY_DUTY, /* hc_duty */
    HC_PROPERTY_COUNT,
} hc_property;

/* Decimals are kept as whole ten-thousandths, so that they survive being written out. */
enum { HC_SPEC_UNIT = 10000 };
/* A solid cell that is low unless it says otherwise. */
enum { HC_SHAPE_COVER = HC_SHAPE_BARS + 1 };
/* A lock that no key opens, but only a trigger. The cell itself has none. */
enum { HC_LOCK_SWITCH = 255 };
enum { HC_USUAL_LAMP_REACH = 4, HC_MAX_LAMP_REACH = 12 };

typedef struct hc_spec {
    uint32_t given; /* 1 << hc_property */
    uint32_t values[HC_PROPERTY_COUNT];
} hc_spec;

static inline bool hc_spec_has(const hc_spec *spec, hc_property property) {
    return spec->given >> property & 1;
}

static inline uint32_t hc_spec_get(const hc_spec *spec, hc_property property, uint32_t otherwise) {
    return hc_spec_has(spec, property) ? spec->values[property] : otherwise;
}

static inline float hc_spec_decimal(const hc_spec *spec, hc_property property, float otherwise) {
    return hc_spec_has(spec, property) ? (float)spec->values[property] / HC_SPEC_UNIT : otherwise;
}

static inline void hc_spec_set(hc_spec *spec, hc_property property, uint32_t value) {
    spec->given |= 1u << property;
    spec->values[property] = value;
}

/* Those that give a cell a look which only a wall, a door or bars can have. */
enum {
    HC_SIDE_PROPERTIES = 0xFu << HC_PROPERTY_EAST,
    HC_WALL_PROPERTIES = 1u << HC_PROPERTY_WALL | 1u << HC_PROPERTY_COLOR | 1u << HC_PROPERTY_HEIGHT |
                         HC_SIDE_PROPERTIES | 1u << HC_PROPERTY_UPPER | 1u << HC_PROPERTY_UPPERMOST,
};

/* The kind of its thing, which may be HC_NO_KIND. */
static inline const hc_kind *hc_spec_kind(const hc_spec *spec, const hc_kinds *kinds) {
    return &kinds->list[hc_spec_get(spec, HC_PROPERTY_THING, HC_NO_KIND)];
}

/* Whether a word of a definition is a shape's or the like, and so cannot be a kind's name. */
bool hc_spec_reserves(hc_span word);

/* Whatever `over` says replaces what `spec` said. */
void hc_spec_overlay(hc_spec *spec, const hc_spec *over);

/* Why a property would do nothing in a cell with this whole spec, or NULL if it counts. */
const char *hc_spec_why_ignored(const hc_spec *whole, const hc_kinds *kinds, hc_property property);

/* The readers leave an error's line to the caller. `textures` are materials besides our own, or NULL. */
bool hc_spec_read(hc_span definition, hc_spec *spec, hc_error *error);
bool hc_spec_read_with(hc_span definition, const hc_textures *textures, const hc_kinds *kinds, hc_spec *spec,
                       hc_error *error);
bool hc_spec_read_value(hc_property property, hc_span value, const hc_textures *textures, hc_spec *spec,
                        hc_error *error);

/* Each word is written after a space. */
void hc_spec_write(const hc_spec *spec, const hc_textures *textures, const hc_kinds *kinds, hc_text *text);
/* For a property that is written as a pair, but for a lock, whose name is the kinds'. */
void hc_spec_write_value(const hc_spec *spec, hc_property property, const hc_textures *textures,
                         hc_text *text);
void hc_color_write(hc_color color, hc_text *text);

const char *hc_property_name(hc_property property);
/* The same, but a shape or a thing goes by its own name. */
const char *hc_spec_word(const hc_spec *spec, const hc_kinds *kinds, hc_property property);

#endif
