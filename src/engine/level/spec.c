/* Reading and writing the words and pairs of a definition. */
#include "engine/level/spec.h"

#include <string.h>

#include "base/color.h"
#include "base/nearest.h"
#include "hullcast/level.h"

typedef enum value_type { WORD, SURFACE, COLOR, LIGHT, DECIMAL, WHOLE, LOCK, FACING, DUTY } value_type;

static const struct {
    const char *name;
    value_type type;
    int most; /* of a number; the least is the smallest above 0 */
} PROPERTIES[HC_PROPERTY_COUNT] = {
    [HC_PROPERTY_SHAPE] = {"shape", WORD, 0},
    [HC_PROPERTY_THING] = {"thing", WORD, 0},
    [HC_PROPERTY_VENT] = {"vent", WORD, 0},
    [HC_PROPERTY_BARS] = {"bars", WORD, 0},
    [HC_PROPERTY_WALL] = {"wall", SURFACE, 0},
    [HC_PROPERTY_COLOR] = {"color", COLOR, 0},
    [HC_PROPERTY_HEIGHT] = {"height", DECIMAL, HC_MAX_WALL_HEIGHT},
    [HC_PROPERTY_FLOOR] = {"floor", SURFACE, 0},
    [HC_PROPERTY_CEILING] = {"ceiling", SURFACE, 0},
    [HC_PROPERTY_LIGHT] = {"light", LIGHT, 0},
    [HC_PROPERTY_LAMP] = {"lamp", LIGHT, 0},
    [HC_PROPERTY_REACH] = {"reach", DECIMAL, HC_MAX_LAMP_REACH},
    [HC_PROPERTY_LOCK] = {"lock", LOCK, 0},
    [HC_PROPERTY_FACING] = {"facing", FACING, 0},
    [HC_PROPERTY_DIFFICULTY] = {"difficulty", WHOLE, HC_MAX_DIFFICULTY},
    [HC_PROPERTY_UP_TO] = {"up-to", WHOLE, HC_MAX_DIFFICULTY},
    [HC_PROPERTY_TILE] = {"tile", WHOLE, UINT8_MAX},
    [HC_PROPERTY_DOOR] = {"door", SURFACE, 0},
    [HC_PROPERTY_FRAME] = {"frame", SURFACE, 0},
    [HC_PROPERTY_EAST] = {"east", SURFACE, 0},
    [HC_PROPERTY_SOUTH] = {"south", SURFACE, 0},
    [HC_PROPERTY_WEST] = {"west", SURFACE, 0},
    [HC_PROPERTY_NORTH] = {"north", SURFACE, 0},
    [HC_PROPERTY_UPPER] = {"upper", SURFACE, 0},
    [HC_PROPERTY_UPPERMOST] = {"uppermost", SURFACE, 0},
    [HC_PROPERTY_DUTY] = {"duty", DUTY, 0},
};

static const char *const SHAPES[] = {"floor", "wall", "door", "pushwall", "nw",
                                     "ne",    "sw",   "se",   "bars",     "cover"};
static const char *const COMPASS[] = {"east", "south", "west", "north"};
static const char *const DUTIES[] = {"roam", "post", "ambush", "beat", "reserve", NULL}; /* by hc_duty */

const char *hc_property_name(hc_property property) { return PROPERTIES[property].name; }

void hc_spec_overlay(hc_spec *spec, const hc_spec *over) {
    for (uint32_t left = over->given; left; left &= left - 1) {
        hc_property property = (hc_property)__builtin_ctz(left);
        hc_spec_set(spec, property, over->values[property]);
    }
}

const char *hc_spec_why_ignored(const hc_spec *whole, const hc_kinds *kinds, hc_property property) {
    uint32_t shape = hc_spec_get(whole, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    const hc_kind *kind = hc_spec_kind(whole, kinds);
    bool solid = shape == HC_SHAPE_SOLID || shape == HC_SHAPE_COVER;
    bool full = solid && hc_spec_decimal(whole, HC_PROPERTY_HEIGHT, shape == HC_SHAPE_SOLID ? 1 : 0) >= 1;
    bool turns = kind->role == HC_ROLE_START || kind->role == HC_ROLE_SURVIVOR || kind->role == HC_ROLE_ENEMY;
    switch (property) {
    case HC_PROPERTY_VENT:
        return shape == HC_SHAPE_OPEN || shape == HC_SHAPE_DOOR ? NULL : "only a floor or a door can be one";
    case HC_PROPERTY_UPPER:
    case HC_PROPERTY_UPPERMOST: {
        bool covered = property == HC_PROPERTY_UPPER && hc_spec_has(whole, HC_PROPERTY_UPPERMOST);
        if (shape != HC_SHAPE_OPEN && hc_spec_decimal(whole, HC_PROPERTY_HEIGHT, 1) > (covered ? 2.0f : 1.0f))
            return NULL;
        return covered ? "with uppermost, it is for walls and doors whose height is over 2"
                       : "it is for walls and doors whose height is over 1";
    }
    case HC_PROPERTY_WALL:
        if (shape == HC_SHAPE_DOOR && hc_spec_has(whole, HC_PROPERTY_DOOR)) return "door replaces it";
        return shape != HC_SHAPE_OPEN ? NULL : "it is for walls, doors and cover";
    case HC_PROPERTY_EAST:
    case HC_PROPERTY_SOUTH:
    case HC_PROPERTY_WEST:
    case HC_PROPERTY_NORTH:
    case HC_PROPERTY_COLOR:
    case HC_PROPERTY_HEIGHT:
    case HC_PROPERTY_TILE: return shape != HC_SHAPE_OPEN ? NULL : "it is for walls, doors and cover";
    case HC_PROPERTY_FLOOR:
    case HC_PROPERTY_CEILING: return full ? "a wall hides it" : NULL;
    case HC_PROPERTY_LIGHT: return full ? "a wall takes the light of the cell in front of it" : NULL;
    case HC_PROPERTY_REACH:
        return hc_spec_has(whole, HC_PROPERTY_LAMP) || kind->role == HC_ROLE_LAMP_FIXTURE ? NULL
                                                                                          : "it is for lamps";
    case HC_PROPERTY_BARS:
    case HC_PROPERTY_DOOR:
    case HC_PROPERTY_FRAME:
    case HC_PROPERTY_LOCK: return shape == HC_SHAPE_DOOR ? NULL : "it is for doors";
    case HC_PROPERTY_FACING:
        return turns || (hc_kind_is_device(kind) && kind->role != HC_ROLE_LAMP_FIXTURE)
                   ? NULL
                   : "it is for the start, enemies and survivors, and for panels, cameras and light switches";
    case HC_PROPERTY_DUTY:
        return kind->role == HC_ROLE_ENEMY && kind->attack.type != HC_ATTACK_TOUCH && !kind->mind.fixed
                   ? NULL
                   : "it is for guards";
    case HC_PROPERTY_DIFFICULTY:
    case HC_PROPERTY_UP_TO:
        return kind->role && kind->role != HC_ROLE_START && !hc_kind_is_fixture(kind) &&
                       !hc_kind_is_light(kind)
                   ? NULL
                   : "it is for enemies, survivors and pickups";
    default: return NULL;
    }
}

static int index_of(hc_span word, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (hc_span_is(word, names[i])) return i;
    return -1;
}

static bool read_surface(hc_span text, const hc_textures *textures, uint32_t *surface, hc_error *error) {
    const char *mark = text.size ? memchr(text.start, '#', text.size) : NULL;
    hc_span name = {text.start, mark ? (size_t)(mark - text.start) : text.size};
    hc_color tint = HC_WHITE;
    if (mark && !hc_color_read((hc_span){mark, text.size - name.size}, &tint, error)) return false;
    name = mark && name.size == 0 ? hc_span_of(hc_material_name(HC_MATERIAL_FLAT)) : hc_span_trim(name);
    int material = hc_textures_material(textures, name);
    *surface = HC_SURFACE(material, tint);
    if (material >= 0) return true;
    hc_nearest nearest = hc_nearest_to(name);
    for (int i = 0; hc_textures_file(textures, i); i++)
        hc_nearest_offer(&nearest, hc_textures_name(textures, (hc_material)(HC_FIRST_SKIN_MATERIAL + i)));
    for (hc_material each = 0; each < HC_MATERIAL_COUNT; each++)
        hc_nearest_offer(&nearest, hc_material_name(each));
    hc_fail(error, HC_ERROR_FORMAT,
            "unknown material '%.*s': try panel, brick, stone, or a colour such as #c04030",
            HC_SPAN_ARGS(name));
    return hc_nearest_suggest(&nearest, error);
}

static hc_color grey_of(float level) { return hc_color_scale(HC_WHITE, level); }

static bool read_light(hc_span text, uint32_t *light, hc_error *error) {
    if (text.size && text.start[0] == '#') return hc_color_read(text, light, error);
    float level;
    if (!hc_span_to_float(text, &level) || level < 0 || level > 1)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "'%.*s' is not a light: write a level from 0 to 1, such as 0.6, or a colour",
                       HC_SPAN_ARGS(text));
    *light = grey_of(level);
    return true;
}

static uint32_t in_units(float value) { return (uint32_t)((double)value * HC_SPEC_UNIT + 0.5); }

static bool read_decimal(hc_property property, hc_span text, uint32_t *units, hc_error *error) {
    float value;
    bool valid = hc_span_to_float(text, &value) && value > 0 && value <= (float)PROPERTIES[property].most;
    *units = valid ? in_units(value) : 0;
    return *units ||
           hc_fail(error, HC_ERROR_FORMAT, "%s is '%.*s': write a number above 0 and at most %d, such as 0.5",
                   PROPERTIES[property].name, HC_SPAN_ARGS(text), PROPERTIES[property].most);
}

static bool read_whole(hc_property property, hc_span text, uint32_t *whole, hc_error *error) {
    uint64_t value;
    bool valid = hc_span_to_u64(text, &value) && value <= (uint64_t)PROPERTIES[property].most;
    *whole = valid ? (uint32_t)value : 0;
    return *whole || hc_fail(error, HC_ERROR_FORMAT, "%s is '%.*s': write a whole number from 1 to %d",
                             PROPERTIES[property].name, HC_SPAN_ARGS(text), PROPERTIES[property].most);
}

static bool read_facing(hc_span text, uint32_t *units, hc_error *error) {
    float degrees = 90 * (float)index_of(text, COMPASS, HC_COUNT(COMPASS));
    if (degrees < 0 && !hc_span_to_float(text, &degrees)) {
        hc_fail(error, HC_ERROR_FORMAT, "facing is '%.*s': write degrees, or east, south, west or north",
                HC_SPAN_ARGS(text));
        return hc_suggest(text, (const char *[]){"east", "south", "west", "north", NULL}, error);
    }
    *units = in_units(hc_wrap_degrees(degrees)) % (360 * HC_SPEC_UNIT);
    return true;
}

static bool read_duty(hc_span text, uint32_t *duty, hc_error *error) {
    int index = index_of(text, DUTIES, HC_COUNT(DUTIES) - 1);
    *duty = (uint32_t)hc_maxi(index, 0);
    if (index >= 0) return true;
    hc_fail(error, HC_ERROR_FORMAT, "duty is '%.*s': write roam, post, ambush, beat or reserve",
            HC_SPAN_ARGS(text));
    return hc_suggest(text, DUTIES, error);
}

bool hc_spec_read_value(hc_property property, hc_span value, const hc_textures *textures, hc_spec *spec,
                        hc_error *error) {
    uint32_t *into = &spec->values[property];
    spec->given |= 1u << property;
    switch (PROPERTIES[property].type) {
    case SURFACE:
        return read_surface(value, textures, into, error) &&
               (property == HC_PROPERTY_CEILING || HC_SURFACE_MATERIAL(*into) != HC_MATERIAL_SKY ||
                hc_fail(error, HC_ERROR_FORMAT, "only a ceiling can be sky"));
    case COLOR: return hc_color_read(value, into, error);
    case LIGHT: return read_light(value, into, error);
    case DECIMAL: return read_decimal(property, value, into, error);
    case WHOLE: return read_whole(property, value, into, error);
    case DUTY: return read_duty(value, into, error);
    default: return read_facing(value, into, error);
    }
}

static bool read_lock(hc_span name, const hc_kinds *kinds, hc_spec *spec, hc_error *error) {
    int lock = HC_LOCK_SWITCH;
    if (!hc_span_is(name, "switch") && !hc_lock_read(kinds, name, &lock, error)) return false;
    hc_spec_set(spec, HC_PROPERTY_LOCK, (uint32_t)lock);
    return true;
}

static bool read_pair(hc_span name, hc_span value, const hc_textures *textures, const hc_kinds *kinds,
                      hc_spec *spec, hc_error *error) {
    if (hc_span_is(name, "colour")) name = hc_span_of("color");
    for (hc_property property = 0; property < HC_PROPERTY_COUNT; property++) {
        if (PROPERTIES[property].type == WORD || !hc_span_is(name, PROPERTIES[property].name)) continue;
        if (hc_spec_has(spec, property))
            return hc_fail(error, HC_ERROR_FORMAT, "%s is given twice", PROPERTIES[property].name);
        return property == HC_PROPERTY_LOCK ? read_lock(value, kinds, spec, error)
                                            : hc_spec_read_value(property, value, textures, spec, error);
    }
    hc_nearest nearest = hc_nearest_to(name);
    for (hc_property property = 0; property < HC_PROPERTY_COUNT; property++)
        if (PROPERTIES[property].type != WORD) hc_nearest_offer(&nearest, PROPERTIES[property].name);
    hc_fail(error, HC_ERROR_FORMAT, "unknown property '%.*s'", HC_SPAN_ARGS(name));
    return hc_nearest_suggest(&nearest, error);
}

bool hc_spec_reserves(hc_span word) {
    return index_of(word, SHAPES, HC_COUNT(SHAPES)) >= 0 ||
           hc_span_is(word, PROPERTIES[HC_PROPERTY_VENT].name);
}

static bool refuse_word(hc_span word, const hc_kinds *kinds, hc_error *error) {
    hc_nearest nearest = hc_nearest_to(word);
    for (int i = 0; i < HC_COUNT(SHAPES); i++) hc_nearest_offer(&nearest, SHAPES[i]);
    hc_nearest_offer(&nearest, PROPERTIES[HC_PROPERTY_VENT].name);
    for (int i = kinds->count - 1; i > HC_NO_KIND; i--) hc_nearest_offer(&nearest, kinds->list[i].name);
    hc_fail(error, HC_ERROR_FORMAT,
            "unknown word '%.*s': write a shape, a thing, or a pair such as wall=brick", HC_SPAN_ARGS(word));
    return hc_nearest_suggest(&nearest, error);
}

static bool read_word(hc_span word, const hc_kinds *kinds, hc_spec *spec, hc_error *error) {
    if (hc_span_is(word, PROPERTIES[HC_PROPERTY_VENT].name)) {
        hc_spec_set(spec, HC_PROPERTY_VENT, true);
        return true;
    }
    int shape = index_of(word, SHAPES, HC_COUNT(SHAPES)),
        value = shape >= 0 ? shape : hc_kinds_find_or_alias(kinds, word);
    hc_property property = shape >= 0 ? HC_PROPERTY_SHAPE : HC_PROPERTY_THING;
    if (value < 0) return refuse_word(word, kinds, error);
    int other = (int)hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    if ((shape == HC_SHAPE_DOOR && other == HC_SHAPE_BARS) ||
        (shape == HC_SHAPE_BARS && other == HC_SHAPE_DOOR)) {
        hc_spec_set(spec, HC_PROPERTY_SHAPE, HC_SHAPE_DOOR);
        hc_spec_set(spec, HC_PROPERTY_BARS, true);
        return true;
    }
    if (hc_spec_has(spec, property))
        return hc_fail(error, HC_ERROR_FORMAT, "'%.*s' is a second %s, and a cell has one",
                       HC_SPAN_ARGS(word), PROPERTIES[property].name);
    hc_spec_set(spec, property, (uint32_t)value);
    return true;
}

bool hc_spec_read(hc_span definition, hc_spec *spec, hc_error *error) {
    return hc_spec_read_with(definition, NULL, &HC_DEFAULT_KINDS, spec, error);
}

bool hc_spec_read_with(hc_span definition, const hc_textures *textures, const hc_kinds *kinds, hc_spec *spec,
                       hc_error *error) {
    *spec = (hc_spec){0};
    for (hc_span word, name, value; (word = hc_take_word(&definition)).size;) {
        if (hc_span_split(word, '=', &name, &value) ? !read_pair(name, value, textures, kinds, spec, error)
                                                    : !read_word(word, kinds, spec, error))
            return false;
    }
    return spec->given || hc_fail(error, HC_ERROR_FORMAT, "the definition is empty");
}

void hc_color_write(hc_color color, hc_text *text) {
    hc_text_append(text, "#%02x%02x%02x", hc_red(color), hc_green(color), hc_blue(color));
}

static void write_surface(hc_surface surface, const hc_textures *textures, hc_text *text) {
    bool flat = HC_SURFACE_MATERIAL(surface) == HC_MATERIAL_FLAT;
    if (!flat) hc_text_append(text, "%s", hc_textures_name(textures, HC_SURFACE_MATERIAL(surface)));
    if (flat || HC_SURFACE_TINT(surface) != HC_WHITE) hc_color_write(surface, text);
}

static void write_light(hc_color light, hc_text *text) {
    float level = (float)hc_round((float)hc_red(light) / 2.55f) / 100;
    if (grey_of(level) == light) hc_text_append_decimal(text, level);
    else hc_color_write(light, text);
}

const char *hc_spec_word(const hc_spec *spec, const hc_kinds *kinds, hc_property property) {
    uint32_t value = spec->values[property];
    if (property == HC_PROPERTY_SHAPE) return SHAPES[value];
    return property == HC_PROPERTY_THING ? kinds->list[value].name : PROPERTIES[property].name;
}

void hc_spec_write_value(const hc_spec *spec, hc_property property, const hc_textures *textures,
                         hc_text *text) {
    uint32_t value = spec->values[property];
    switch (PROPERTIES[property].type) {
    case SURFACE: write_surface(value, textures, text); break;
    case COLOR: hc_color_write(value, text); break;
    case LIGHT: write_light(value, text); break;
    case WHOLE: hc_text_append(text, "%u", (unsigned)value); break;
    case DUTY: hc_text_append(text, "%s", DUTIES[value]); break;
    default: hc_text_append_decimal(text, hc_spec_decimal(spec, property, 0));
    }
}

void hc_spec_write(const hc_spec *spec, const hc_textures *textures, const hc_kinds *kinds, hc_text *text) {
    for (hc_property property = 0; property < HC_PROPERTY_COUNT; property++) {
        if (!hc_spec_has(spec, property)) continue;
        /* By itself the word would be read as a shape. */
        if (property == HC_PROPERTY_BARS && !hc_spec_has(spec, HC_PROPERTY_SHAPE))
            hc_text_append(text, " door");
        else if (property == HC_PROPERTY_BARS && spec->values[HC_PROPERTY_SHAPE] != HC_SHAPE_DOOR) continue;
        bool is_word = PROPERTIES[property].type == WORD;
        hc_text_append(text, is_word ? " %s" : " %s=", hc_spec_word(spec, kinds, property));
        if (property == HC_PROPERTY_LOCK)
            hc_text_append(text, "%s",
                           spec->values[property] == HC_LOCK_SWITCH
                               ? "switch"
                               : hc_lock_name(kinds, (int)spec->values[property]));
        else if (!is_word) hc_spec_write_value(spec, property, textures, text);
    }
}
