/* Collects a map's verbatim lines. Each is a JSON object with its `key`, `value`, `origin` and `property`. */
#include "import/tiled/header.h"

#include <stdlib.h>
#include <string.h>

#include "import/tiled/format/document.h"

enum { MAX_LINES = HC_MAX_TRIGGERS + 2 * HC_MAX_SYMBOLS, LONGEST_NAME = 64 };

/* The file of a shared texture, of which only the name matters here. */
static const char NO_FILE[] = "*";

static bool opens_with(hc_span key, const char *word) {
    return hc_span_is(hc_take_word(&key), word) && hc_span_trim(key).size;
}

static bool is_common_name(hc_span name) {
    return hc_span_is(name, "music") || hc_span_is(name, "flags") || hc_span_is(name, "gear");
}

bool hc_tiled_is_trigger_key(hc_span name) { return opens_with(name, "on"); }

bool hc_tiled_is_verbatim_key(hc_span name) {
    return hc_tiled_is_trigger_key(name) || opens_with(name, "kind") || opens_with(name, "sound") ||
           is_common_name(name);
}

static void write_area(hc_area area, hc_text *text) {
    hc_text_append(text, "%d,%d", area.left, area.top);
    if (area.right != area.left || area.bottom != area.top)
        hc_text_append(text, "-%d,%d", area.right, area.bottom);
}

static bool set_text(json_t *object, const char *key, hc_text *text, hc_error *error) {
    char *string = hc_text_finish(text, error);
    bool is_set = string && json_object_set_new_nocheck(object, key, json_string_nocheck(string)) == 0;
    free(string);
    return is_set || hc_fail(error, HC_ERROR_MEMORY, "out of memory");
}

/* The place goes after the event, unless it is one that has none. */
static void write_key(hc_span key, const hc_area *place, hc_text *text) {
    hc_span rest = key;
    hc_take_word(&rest);
    hc_span event = hc_take_word(&rest), after = rest;
    if (hc_span_is(hc_take_word(&after), "last")) rest = after;
    hc_text_append_bytes(text, key.start, key.size - rest.size);
    if (place && !hc_span_is(event, "start") && !hc_span_is(event, "set") && !hc_span_is(event, "clear")) {
        hc_text_append(text, " ");
        write_area(*place, text);
    }
    hc_text_append(text, "%.*s", (int)rest.size, rest.start);
}

bool hc_tiled_header_add(hc_tiled_import *import, const char *origin, const char *key, const char *value,
                         const hc_area *place) {
    if (!import->lines) import->lines = json_array();
    if (json_array_size(import->lines) == MAX_LINES)
        return hc_fail(import->error, HC_ERROR_LIMIT, "too many triggers, kinds and sounds: the limit is %d",
                       MAX_LINES);
    if (strpbrk(key, ":\r\n"))
        return hc_fail(import->error, HC_ERROR_FORMAT, "what follows the colon belongs in its value");
    json_t *line = json_pack("{sososo}", "origin", json_string_nocheck(origin), "property",
                             json_string_nocheck(key), "value", json_string_nocheck(value));
    hc_text text = {0};
    write_key(hc_span_of(key), place, &text);
    bool is_set = set_text(line, "key", &text, import->error);
    return json_array_append_new(import->lines, line) == 0 && is_set;
}

void hc_tiled_header_name_place(hc_tiled_import *import, const char *name, hc_area area) {
    enum { MOST_BYTES = 16 << 10 };
    if (!import->places) import->places = json_object();
    const char *before = hc_tiled_string(import->places, name);
    if (strlen(before) > MOST_BYTES) return;
    hc_text text = {0};
    hc_text_append(&text, *before ? "%s " : "%s", before);
    write_area(area, &text);
    set_text(import->places, name, &text, NULL);
}

bool hc_tiled_header_uses_place(const hc_tiled_import *import, const char *name) {
    return json_object_get(import->used_places, name) != NULL;
}

/* Takes the longest name of a place from the front of `rest`, and gives the place. NULL if there is none. */
static const char *take_place(hc_tiled_import *import, hc_span *rest) {
    char name[LONGEST_NAME + 1];
    for (size_t size = rest->size < LONGEST_NAME ? rest->size : LONGEST_NAME; size; size--) {
        if (size < rest->size && rest->start[size] != ' ' && rest->start[size] != ';') continue;
        hc_format(name, sizeof name, "%.*s", (int)size, rest->start);
        const char *place = hc_tiled_string(import->places, name);
        if (!*place) continue;
        if (!import->used_places) import->used_places = json_object();
        json_object_set_new_nocheck(import->used_places, name, json_true());
        *rest = (hc_span){rest->start + size, rest->size - size};
        return place;
    }
    return NULL;
}

static bool put_places(hc_tiled_import *import, json_t *line, const char *part) {
    hc_text text = {0};
    for (hc_span rest = hc_span_of(hc_tiled_string(line, part)); rest.size;) {
        char byte = *rest.start;
        rest = (hc_span){rest.start + 1, rest.size - 1};
        const char *place = byte == '@' ? take_place(import, &rest) : NULL;
        hc_text_append_bytes(&text, place ? place : &byte, place ? strlen(place) : 1);
        import->place_bytes += place ? strlen(place) : 0;
        if (import->place_bytes <= HC_MAX_LEVEL_BYTES) continue;
        free(text.bytes);
        return hc_fail(import->error, HC_ERROR_LIMIT, "the triggers name too many places");
    }
    return set_text(line, part, &text, import->error);
}

bool hc_tiled_header_finish(hc_tiled_import *import) {
    for (size_t i = 0; i < json_array_size(import->lines); i++) {
        json_t *line = json_array_get(import->lines, i);
        if (hc_tiled_is_trigger_key(hc_span_of(hc_tiled_string(line, "key"))) &&
            !(put_places(import, line, "key") && put_places(import, line, "value")))
            return false;
    }
    return true;
}

static hc_span shared_lines(const hc_tiled_import *import) {
    return hc_span_of(import->host->shared ? import->host->shared : "");
}

bool hc_tiled_header_has(const hc_tiled_import *import, hc_header_key key, const char *name) {
    hc_span rest = shared_lines(import), shared_key, value;
    while (hc_span_split(hc_take_line(&rest), ':', &shared_key, &value))
        if (hc_span_is(shared_key, name)) return true;
    return import->given_keys >> key & 1;
}

static bool load_nothing(void *context, const char *file, hc_bitmap *bitmap, hc_error *error) {
    (void)context, (void)file;
    *bitmap = (hc_bitmap){1, 1, hc_allocate(1, sizeof(hc_color), error)};
    return bitmap->pixels != NULL;
}

/* A mistake in a shared line is for the game to report. */
void hc_tiled_header_name_textures(hc_tiled_import *import) {
    hc_texture_loader loader = {.load = load_nothing, .media = import->loader.media};
    hc_span rest = shared_lines(import), key, value;
    while (hc_span_split(hc_take_line(&rest), ':', &key, &value))
        if (opens_with(key, "texture"))
            hc_blueprint_read_line(import->blueprint, key, hc_span_of(NO_FILE), &loader, NULL);
}

static hc_span like_field(hc_span fields) {
    for (hc_span word, name, value; (word = hc_take_word(&fields)).size;)
        if (hc_span_split(word, '=', &name, &value) && hc_span_is(name, "like")) return word;
    return hc_span_of("");
}

static hc_span kind_name(hc_span key) {
    hc_take_word(&key);
    return hc_span_trim(key);
}

/* Adds a kind with the role of the real one. Any mistake in that is found when the text is read. */
static void name_kind(hc_tiled_import *import, hc_span key, hc_span fields) {
    hc_span like = like_field(fields), role = hc_take_word(&fields);
    if (!like.size && (!role.size || memchr(role.start, '=', role.size))) return;
    if (!like.size)
        like = hc_span_of(hc_span_is(role, "scenery") ? "like=barrel"
                          : hc_span_is(role, "key")   ? "like=key-gold"
                                                      : "like=salvage");
    hc_kind_lines_add(import->blueprint->kind_lines, kind_name(key), like, 1, NULL);
}

static bool is_kind_line(const json_t *line) {
    return opens_with(hc_span_of(hc_tiled_string(line, "key")), "kind");
}

/* The index of the line of the kind that another is like, or 0 if that does not come after it. */
static size_t later_model(const json_t *lines, size_t index) {
    hc_span field, model;
    const json_t *line = json_array_get(lines, index);
    if (!is_kind_line(line) ||
        !hc_span_split(like_field(hc_span_of(hc_tiled_string(line, "value"))), '=', &field, &model))
        return 0;
    for (size_t i = index + 1; i < json_array_size(lines); i++) {
        line = json_array_get(lines, i);
        if (is_kind_line(line) &&
            hc_span_same_letters(kind_name(hc_span_of(hc_tiled_string(line, "key"))), model))
            return i;
    }
    return 0;
}

/* Tiled sorts properties by name, and a kind must come after the one that it is like. A ring of them is left
 * for the level's reader to refuse. */
static void sort_kinds(json_t *lines) {
    size_t moves = json_array_size(lines);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        for (size_t model; moves && (model = later_model(lines, i)); moves--) {
            json_array_insert(lines, i, json_array_get(lines, model));
            json_array_remove(lines, model + 1);
        }
    }
}

/* Whether a shared line is like no kind that is built in or above it, which is for the game to report. */
static bool lacks_model(const hc_tiled_import *import, hc_span fields) {
    hc_span field, model, above = shared_lines(import), key, value;
    if (!hc_span_split(like_field(fields), '=', &field, &model) ||
        hc_kinds_find_or_alias(&HC_DEFAULT_KINDS, model) >= 0)
        return false;
    while (hc_span_split(hc_take_line(&above), ':', &key, &value) && above.start < fields.start)
        if (opens_with(key, "kind") && hc_span_same_letters(kind_name(key), model)) return false;
    return true;
}

bool hc_tiled_header_name_kinds(hc_tiled_import *import) {
    import->blueprint->kind_lines = hc_kind_lines_create(&HC_DEFAULT_KINDS, import->error);
    if (!import->blueprint->kind_lines) return false;
    hc_span rest = shared_lines(import), key, value;
    while (hc_span_split(hc_take_line(&rest), ':', &key, &value))
        if (opens_with(key, "kind"))
            name_kind(import, key, lacks_model(import, value) ? hc_span_of("like=hound") : value);
    sort_kinds(import->lines);
    for (size_t i = 0; i < json_array_size(import->lines); i++) {
        const json_t *line = json_array_get(import->lines, i);
        if (is_kind_line(line))
            name_kind(import, hc_span_of(hc_tiled_string(line, "key")),
                      hc_span_of(hc_tiled_string(line, "value")));
    }
    return hc_kind_lines_finish(import->blueprint->kind_lines, import->error);
}

char *hc_tiled_header_join(const hc_tiled_import *import, const char *drawn) {
    hc_text text = {0};
    for (size_t i = 0; i < json_array_size(import->lines); i++) {
        const json_t *line = json_array_get(import->lines, i);
        hc_text_append(&text, "%s: %s\n", hc_tiled_string(line, "key"), hc_tiled_string(line, "value"));
    }
    for (hc_span rest = hc_span_of(drawn), key, value; rest.size;) {
        hc_span line = hc_take_line(&rest);
        bool is_stand_in =
            hc_span_split(line, ':', &key, &value) &&
            (opens_with(key, "kind") || (opens_with(key, "texture") && hc_span_is(value, NO_FILE)));
        if (!is_stand_in) hc_text_append(&text, "%.*s\n", (int)line.size, line.start);
    }
    return hc_text_finish(&text, import->error);
}

static const json_t *line_of(const hc_tiled_import *import, const hc_error *error) {
    return error->line > 0 ? json_array_get(import->lines, (size_t)error->line - 1) : NULL;
}

void hc_tiled_header_blame(const hc_tiled_import *import, hc_error *error) {
    const json_t *line = line_of(import, error);
    error->line = 0;
    if (line)
        hc_tiled_error_in(error, "%s: property '%.*s'", hc_tiled_string(line, "origin"),
                          HC_TILED_QUOTE(hc_tiled_string(line, "property")));
}

bool hc_tiled_header_drop(hc_tiled_import *import, const hc_error *error) {
    const char *key = hc_tiled_string(line_of(import, error), "key");
    if (!is_common_name(hc_span_of(key))) return false;
    hc_tiled_warn(import, "the map's property '%s' is ignored: %s", key, error->message);
    json_array_remove(import->lines, (size_t)error->line - 1);
    return true;
}
