/* Translates Tiled's classes, names and properties into specs. */
#include "import/tiled/properties.h"

#include <stdlib.h>
#include <string.h>

#include "content/hullcast/kinds/ids.h"
#include "import/tiled/format/tile_data.h"
#include "import/tiled/header.h"

/* Matched by their letters alone, so "Player Start" and "player_start_2" are both "playerstart". */
static const struct {
    const char *letters, *definition;
    bool generic; /* as a class, it lets the object's name be more specific */
} SYNONYMS[] = {
    {"player", "start", false},
    {"playerstart", "start", false},
    {"playerspawn", "start", false},
    {"playerspawnpoint", "start", false},
    {"startpoint", "start", false},
    {"startposition", "start", false},
    {"spawn", "start", true},
    {"spawnpoint", "start", true},
    {"enemy", "sentry", true},
    {"monster", "sentry", true},
    {"enemyspawn", "sentry", true},
    {"dog", "hound", false},
    {"crew", "survivor", false},
    {"goal", "exit", false},
    {"finish", "exit", false},
    {"health", "medkit", false},
    {"ammunition", "ammo", false},
    {"treasure", "salvage", false},
    {"key", "key-gold", true},
    {"keygold", "key-gold", false},
    {"goldkey", "key-gold", false},
    {"keysilver", "key-silver", false},
    {"silverkey", "key-silver", false},
    {"keyred", "key-red", false},
    {"redkey", "key-red", false},
    {"keyblue", "key-blue", false},
    {"bluekey", "key-blue", false},
    {"secret", "pushwall", false},
    {"crate", "cover", false},
    {"grille", "door vent", false},
    {"lamp", "lamp=1", false},
    {"alarmpanel", "panel", false},
    {"securitycamera", "camera", false},
    {"lightswitch", "light-switch", false},
    {"lampfixture", "lamp-fixture", false},
};

typedef struct word_meaning {
    hc_spec spec;
    bool generic;
    bool ambiguous; /* maps made for other games have it for a wall's picture, or for the view's bounds */
} word_meaning;

static bool define(const hc_blueprint *blueprint, const char *definition, hc_spec *spec) {
    if (hc_spec_read_with(hc_span_of(definition), blueprint->textures, hc_blueprint_kinds(blueprint), spec,
                          NULL))
        return true;
    *spec = (hc_spec){0};
    return false;
}

/* A level's own kind of that name is always meant. */
static bool is_ambiguous(const hc_kinds *kinds, const char *letters) {
    return (strcmp(letters, "panel") == 0 || strcmp(letters, "camera") == 0) &&
           hc_kinds_find(kinds, hc_span_of(letters)) >= kinds->count - kinds->late_count;
}

static word_meaning meaning_of(const hc_blueprint *blueprint, const char *word) {
    word_meaning meaning = {0};
    bool is_defined = define(blueprint, word, &meaning.spec);
    char letters[32] = "";
    for (size_t count = 0; *word && count + 1 < sizeof letters; word++)
        if ((*word | 0x20) >= 'a' && (*word | 0x20) <= 'z') letters[count++] = (char)(*word | 0x20);
    meaning.ambiguous = is_ambiguous(hc_blueprint_kinds(blueprint), letters);
    if (is_defined) return meaning;
    const char *definition = letters;
    for (int i = 0; i < HC_COUNT(SYNONYMS); i++) {
        if (strcmp(letters, SYNONYMS[i].letters) != 0) continue;
        definition = SYNONYMS[i].definition;
        meaning.generic = SYNONYMS[i].generic;
    }
    define(blueprint, definition, &meaning.spec);
    return meaning;
}

hc_spec hc_tiled_keyword_spec(const hc_tiled_import *import, const char *class, const char *name,
                              bool is_marker) {
    word_meaning by_class = meaning_of(import->blueprint, class),
                 by_name = meaning_of(import->blueprint, name);
    if (by_class.ambiguous && !is_marker) by_class = (word_meaning){0};
    if (by_name.ambiguous) by_name = (word_meaning){0};
    bool name_says_which =
        by_class.generic && !by_name.generic && hc_spec_has(&by_name.spec, HC_PROPERTY_THING);
    return by_class.spec.given && !name_says_which ? by_class.spec : by_name.spec;
}

/* A value as it would stand in level text, which is one line. The caller frees it. */
static char *text_of(const json_t *value, const char *line_break, hc_error *error) {
    hc_text text = {0};
    if (json_is_boolean(value)) hc_text_append(&text, json_is_true(value) ? "true" : "false");
    if (json_is_number(value))
        hc_text_append_decimal(&text, (float)fmax(-1e9, fmin(json_number_value(value), 1e9)));
    hc_span rest = hc_span_of(json_is_string(value) ? json_string_value(value) : "");
    if (rest.size == strlen("#AARRGGBB") && *rest.start == '#' &&
        strspn(rest.start + 1, "0123456789abcdefABCDEF") == 8) {
        hc_text_append(&text, "#%s", rest.start + strlen("#AA"));
        rest.size = 0;
    }
    while (rest.size) {
        uint32_t character = hc_take_codepoint(&rest);
        bool unprintable = character < ' ' || character == 0x7F || character == HC_BAD_CODEPOINT;
        if (character == '\n') hc_text_append(&text, "%s", line_break);
        else hc_text_append_codepoint(&text, unprintable ? ' ' : character);
    }
    return hc_text_finish(&text, error);
}

typedef struct property_target {
    hc_tiled_import *import;
    hc_spec *spec;
    hc_tiled_mark *mark;                    /* NULL for a map */
    char *hint;                             /* an object's */
    json_t *triggers;                       /* likewise */
    enum { NO_HEADER, NAMES, HEADER } keys; /* for a map: two passes, so that textures and kinds come first */
} property_target;

static bool read_yes_or_no(hc_property property, hc_span value, hc_spec *spec, hc_error *error) {
    spec->given &= ~(1u << property);
    if (hc_span_is(value, "true")) hc_spec_set(spec, property, true);
    return hc_span_is(value, "true") || hc_span_is(value, "false") ||
           hc_fail(error, HC_ERROR_FORMAT, "write true or false");
}

/* Its name may be that of one of the level's own keys. */
static bool read_lock(const property_target *into, hc_span value) {
    const hc_blueprint *blueprint = into->import->blueprint;
    char definition[64];
    hc_spec lock = {0};
    hc_format(definition, sizeof definition, "lock=%.*s", HC_SPAN_ARGS(value));
    if (!hc_spec_read_with(hc_span_of(definition), NULL, hc_blueprint_kinds(blueprint), &lock,
                           into->import->error))
        return false;
    hc_spec_overlay(into->spec, &lock);
    return true;
}

static bool read_hint(hc_span value, char *hint, hc_error *error) {
    if (value.size >= HC_BRIEF_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "this text is too long: the limit is %d bytes",
                       HC_BRIEF_BYTES - 1);
    memcpy(hint, value.start, value.size);
    hint[value.size] = '\0';
    return true;
}

static bool names_texture(hc_span name) { return hc_span_is(hc_take_word(&name), "texture") && name.size; }

static bool read_header_line(hc_tiled_import *import, hc_span key, hc_span value) {
    return hc_blueprint_read_line(import->blueprint, key, value, &import->loader, import->error);
}

static bool read_key(hc_tiled_import *import, hc_span key, hc_span value) {
    static const char *const NOTED[HC_HEADER_KEYS] = {
        [HC_HEADER_SKY] = "sky",         [HC_HEADER_FOG] = "fog",   [HC_HEADER_FOG_DISTANCE] = "fog-distance",
        [HC_HEADER_CEILING] = "ceiling", [HC_HEADER_WALL] = "wall", [HC_HEADER_FLOOR] = "floor"};
    for (int i = 0; i < HC_HEADER_KEYS; i++)
        if (NOTED[i] && hc_span_is(key, NOTED[i])) import->given_keys |= 1u << i;
    return read_header_line(import, key, value);
}

static bool keep_line(const property_target *into, hc_span name, hc_span value) {
    char key[HC_BRIEF_BYTES];
    if (name.size >= sizeof key)
        return hc_fail(into->import->error, HC_ERROR_LIMIT, "its name is too long: the limit is %d bytes",
                       HC_BRIEF_BYTES - 1);
    hc_copy_line(key, sizeof key, name);
    json_t *text = json_stringn_nocheck(value.start, value.size);
    bool kept = text && (into->triggers ? json_object_set_nocheck(into->triggers, key, text) == 0
                                        : hc_tiled_header_add(into->import, "the map", key,
                                                              json_string_value(text), NULL));
    json_decref(text);
    return kept;
}

/* Maps have these names for ends of their own, such as north=room2.tmx, which must not stop them loading. */
static bool is_not_meant_as_surface(const hc_tiled_import *import, hc_span name, hc_span value) {
    for (hc_property property = HC_PROPERTY_DOOR; property <= HC_PROPERTY_UPPERMOST; property++)
        if (hc_span_is(name, hc_property_name(property)))
            return !hc_spec_read_value(property, value, import->blueprint->textures, &(hc_spec){0}, NULL);
    return false;
}

static bool read_value(const property_target *into, hc_span name, hc_span value) {
    hc_tiled_import *import = into->import;
    if (hc_span_is(name, "colour")) name = hc_span_of("color");
    if (into->keys == NAMES && hc_tiled_is_verbatim_key(name)) return keep_line(into, name, value);
    if (into->keys == NAMES) return !names_texture(name) || read_header_line(import, name, value);
    if (into->keys == HEADER && (names_texture(name) || hc_tiled_is_verbatim_key(name) ||
                                 hc_span_is(name, "version") || hc_span_is(name, "pictures")))
        return true;
    if (into->triggers && hc_tiled_is_trigger_key(name)) return keep_line(into, name, value);
    if (is_not_meant_as_surface(import, name, value)) {
        hc_tiled_warning_add(&import->unknown_properties, "'%.*s'", HC_SPAN_ARGS(name));
        return true;
    }
    if (into->keys == HEADER && hc_blueprint_has_key(name)) return read_key(import, name, value);
    if (into->hint && hc_span_is(name, "hint")) return read_hint(value, into->hint, import->error);
    if (hc_span_is(name, "lock")) return read_lock(into, value);
    if (hc_span_is(name, "vent")) return read_yes_or_no(HC_PROPERTY_VENT, value, into->spec, import->error);
    if (hc_span_is(name, "bars")) return read_yes_or_no(HC_PROPERTY_BARS, value, into->spec, import->error);
    for (hc_property property = HC_PROPERTY_WALL; property < HC_PROPERTY_COUNT; property++)
        if (hc_span_is(name, hc_property_name(property)))
            return hc_spec_read_value(property, value, import->blueprint->textures, into->spec,
                                      import->error);
    hc_tiled_warning_add(&import->unknown_properties, "'%.*s'", HC_SPAN_ARGS(name));
    return true;
}

/* Order cannot decide, since Tiled sorts properties by name. In a tie, solid wins. */
static bool outweighs(hc_tiled_mark mark, hc_tiled_mark other) {
    if (mark.weight != other.weight) return mark.weight > other.weight;
    return mark.state == HC_TILED_MARKED_SOLID && other.state != HC_TILED_MARKED_SOLID;
}

static bool read_text(const property_target *into, const char *name, hc_span value) {
    hc_tiled_mark mark = into->mark ? hc_tiled_property_mark(name, value) : (hc_tiled_mark){0};
    if (mark.state && outweighs(mark, *into->mark)) *into->mark = mark;
    /* Tiled leaves a property empty until it is given a value. */
    return mark.state || !into->spec || value.size == 0 ||
           read_value(into, hc_span_trim(hc_span_of(name)), value);
}

static bool read_properties(const property_target *into, json_t *properties);

/* The members of a property whose type is a class count as properties themselves. */
static bool read_property(const property_target *into, const char *name, json_t *value) {
    bool has_members = json_is_object(value) || json_is_array(value);
    const char *line_break = hc_tiled_is_trigger_key(hc_span_of(name)) ? "; " : " ";
    char *text = has_members ? NULL : text_of(value, line_break, into->import->error);
    bool read = has_members ? read_properties(into, value)
                            : text && read_text(into, name, hc_span_trim(hc_span_of(text)));
    free(text);
    return read || hc_tiled_error_in(into->import->error, "property '%.*s'", HC_TILED_QUOTE(name));
}

static bool read_properties(const property_target *into, json_t *properties) {
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (!read_property(into, hc_tiled_string(property, "name"), json_object_get(property, "value")))
            return false;
    }
    for (void *member = json_object_iter(properties); member;
         member = json_object_iter_next(properties, member))
        if (!read_property(into, json_object_iter_key(member), json_object_iter_value(member))) return false;
    return true;
}

bool hc_tiled_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec, hc_tiled_mark *mark) {
    return hc_tiled_object_properties(import, properties, spec, mark, NULL, NULL);
}

bool hc_tiled_map_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec) {
    import->no_pictures = hc_tiled_refuses_pictures(properties);
    if (!read_properties(&(property_target){.import = import, .spec = spec, .keys = NAMES}, properties))
        return false;
    hc_tiled_header_name_textures(import);
    return hc_tiled_header_name_kinds(import) &&
           read_properties(&(property_target){.import = import, .spec = spec, .keys = HEADER}, properties);
}

bool hc_tiled_object_properties(hc_tiled_import *import, json_t *properties, hc_spec *spec,
                                hc_tiled_mark *mark, char *hint, json_t *triggers) {
    if (mark) mark->weight = 0; /* any property overrides what was inherited */
    return read_properties(
        &(property_target){.import = import, .spec = spec, .mark = mark, .hint = hint, .triggers = triggers},
        properties);
}

static const json_t *value_named(const json_t *properties, const char *name) {
    for (size_t i = 0; i < json_array_size(properties); i++)
        if (hc_span_is(hc_span_of(hc_tiled_string(json_array_get(properties, i), "name")), name))
            return json_object_get(json_array_get(properties, i), "value");
    return json_object_get(properties, name);
}

static hc_span string_named(const json_t *properties, const char *name) {
    const char *string = json_string_value(value_named(properties, name));
    return hc_span_trim(hc_span_of(string ? string : ""));
}

bool hc_tiled_refuses_pictures(const json_t *properties) {
    return json_is_false(value_named(properties, "pictures")) ||
           hc_span_is(string_named(properties, "pictures"), "false");
}

bool hc_tiled_names_built_in_material(const json_t *properties) {
    return hc_textures_material(NULL, string_named(properties, "wall")) >= 0 ||
           hc_textures_material(NULL, string_named(properties, "floor")) >= 0;
}

static float turned(float angle, uint32_t flips, float degrees) {
    if (flips & HC_TILED_FLIP_DIAGONAL) angle = 90 - angle;
    if (flips & HC_TILED_FLIP_X) angle = 180 - angle;
    if (flips & HC_TILED_FLIP_Y) angle = -angle;
    return hc_wrap_degrees(angle + degrees);
}

void hc_tiled_rotate_spec(const hc_tiled_import *import, hc_spec *spec, uint32_t flips, float degrees) {
    static const uint32_t CLOCKWISE[] = {HC_SHAPE_SE, HC_SHAPE_SW, HC_SHAPE_NW, HC_SHAPE_NE}; /* from 45 */
    if (!flips && degrees == 0) return;
    uint32_t shape = hc_spec_get(spec, HC_PROPERTY_SHAPE, HC_SHAPE_OPEN);
    for (int corner = 0; corner < HC_COUNT(CLOCKWISE); corner++)
        if (shape == CLOCKWISE[corner])
            hc_spec_set(spec, HC_PROPERTY_SHAPE,
                        CLOCKWISE[(int)(turned(45 + 90 * (float)corner, flips, degrees) / 90) % 4]);
    const hc_kind *kind = hc_spec_kind(spec, hc_blueprint_kinds(import->blueprint));
    bool turns =
        kind->label == HC_LABEL_ENEMY || kind->label == HC_LABEL_CREW || kind->label == HC_LABEL_SURVIVOR;
    if (!turns && kind->role != HC_ROLE_PANEL && kind->role != HC_ROLE_LIGHT_SWITCH) return;
    float facing = turned(hc_spec_decimal(spec, HC_PROPERTY_FACING, 0), flips, degrees);
    hc_spec_set(spec, HC_PROPERTY_FACING, (uint32_t)hc_round(facing * 100) % 36000 * (HC_SPEC_UNIT / 100));
}
