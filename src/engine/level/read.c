/* Level text into a blueprint. */
#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "base/nearest.h"
#include "engine/level/blueprint.h"
#include "engine/level/sky_line.h"

typedef struct level_reader {
    hc_blueprint *blueprint;
    hc_span rest;
    int line;
    const hc_texture_loader *loader;
    hc_error *error;
} level_reader;

static bool is_text(uint32_t character) {
    bool control = character < ' ' && character != '\t';
    return !control && character != 0x7F && character != HC_BAD_CODEPOINT;
}

static bool check_text(level_reader *r) {
    hc_span rest = r->rest;
    bool utf16 = hc_span_has_utf16_mark(rest);
    for (r->line = 1; rest.size; r->line++) {
        for (hc_span line = hc_take_line(&rest); line.size;) {
            unsigned byte = (unsigned char)*line.start;
            if (is_text(hc_take_codepoint(&line))) continue;
            if (utf16)
                return hc_fail(r->error, HC_ERROR_FORMAT,
                               "not UTF-8 text but UTF-16: save the level as UTF-8");
            return hc_fail(r->error, HC_ERROR_FORMAT,
                           "not text: byte 0x%02X has no place here; a level is UTF-8 text", byte);
        }
    }
    r->line = 0;
    return true;
}

/* The next line with anything on it but a comment. Empty at the end. */
static hc_span next_line(level_reader *r) {
    while (r->rest.size) {
        hc_span line = hc_span_trim_end(hc_take_line(&r->rest)), content = hc_span_trim(line);
        r->line++;
        if (content.size && !hc_span_is(hc_take_word(&content), "//")) return line;
    }
    return r->rest;
}

static bool read_string(level_reader *r, hc_span value, char *into, size_t capacity) {
    if (value.size >= capacity)
        return hc_fail(r->error, HC_ERROR_LIMIT, "this text is too long: the limit is %zu bytes",
                       capacity - 1);
    memcpy(into, value.start, value.size);
    into[value.size] = '\0';
    return true;
}

static bool read_name(level_reader *r, hc_span value) {
    return read_string(r, value, r->blueprint->title, HC_TITLE_BYTES);
}
static bool read_brief(level_reader *r, hc_span value) {
    return read_string(r, value, r->blueprint->brief, HC_BRIEF_BYTES);
}
static bool read_fog(level_reader *r, hc_span value) {
    return hc_color_read(value, &r->blueprint->atmosphere.fog, r->error);
}

static bool read_version(level_reader *r, hc_span value) {
    uint64_t version;
    if (hc_span_to_u64(value, &version) && version >= 1 && version <= HC_LEVEL_FORMAT) return true;
    return hc_fail(r->error, HC_ERROR_FORMAT,
                   "the level is of format version '%.*s', and this Hullcast reads version %d",
                   HC_SPAN_ARGS(value), HC_LEVEL_FORMAT);
}

static bool read_fog_distance(level_reader *r, hc_span value) {
    enum { FARTHEST = 1000 };
    float cells;
    if (!hc_span_to_float(value, &cells) || cells < 0 || cells > FARTHEST)
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "fog-distance is '%.*s': write a number of cells from 0 to %d", HC_SPAN_ARGS(value),
                       FARTHEST);
    r->blueprint->atmosphere.fog_distance = (float)hc_round(cells * 16) / 16; /* exact in four decimals */
    return true;
}

static bool read_sky(level_reader *r, hc_span value) {
    return hc_sky_line_read(r->blueprint, value, r->loader, r->error);
}

static bool read_rescue(level_reader *r, hc_span value) {
    r->blueprint->escort = hc_span_is(value, "escort");
    if (r->blueprint->escort || hc_span_is(value, "touch")) return true;
    hc_fail(r->error, HC_ERROR_FORMAT, "rescue is '%.*s': write touch or escort", HC_SPAN_ARGS(value));
    return hc_suggest(value, (const char *[]){"touch", "escort", NULL}, r->error);
}

static bool read_exit_pad(level_reader *r, hc_span value) {
    r->blueprint->no_exit_pad = hc_span_is(value, "no");
    return r->blueprint->no_exit_pad || hc_span_is(value, "yes") ||
           hc_fail(r->error, HC_ERROR_FORMAT, "exit-pad is '%.*s': write yes or no", HC_SPAN_ARGS(value));
}

static bool read_countdown(level_reader *r, hc_span value) {
    uint64_t seconds;
    if (!hc_span_to_u64(value, &seconds) || seconds < 1 || seconds > HC_MAX_COUNTDOWN)
        return hc_fail(r->error, HC_ERROR_FORMAT, "countdown is '%.*s': write whole seconds from 1 to %d",
                       HC_SPAN_ARGS(value), HC_MAX_COUNTDOWN);
    r->blueprint->countdown = (int)seconds;
    return true;
}

static bool read_flags(level_reader *r, hc_span value) {
    return hc_blueprint_add_flags(r->blueprint, value, r->error);
}

static bool read_gear(level_reader *r, hc_span value) {
    return hc_gear_line_read(hc_blueprint_kinds(r->blueprint), value, &r->blueprint->gear, r->error);
}

static bool read_music(level_reader *r, hc_span value) {
    hc_level_art *art = hc_blueprint_art(r->blueprint, r->loader, r->error);
    return art && hc_level_art_set_music(art, value, r->loader, r->error);
}

static const struct {
    const char *key;
    bool (*read)(level_reader *r, hc_span value);
    hc_property property; /* where there is no reader */
} KEYS[HC_HEADER_KEYS] = {
    [HC_HEADER_VERSION] = {"version", read_version, 0},
    [HC_HEADER_NAME] = {"name", read_name, 0},
    [HC_HEADER_BRIEF] = {"brief", read_brief, 0},
    [HC_HEADER_RESCUE] = {"rescue", read_rescue, 0},
    [HC_HEADER_COUNTDOWN] = {"countdown", read_countdown, 0},
    [HC_HEADER_SKY] = {"sky", read_sky, 0},
    [HC_HEADER_FOG] = {"fog", read_fog, 0},
    [HC_HEADER_FOG_DISTANCE] = {"fog-distance", read_fog_distance, 0},
    [HC_HEADER_WALL] = {"wall", NULL, HC_PROPERTY_WALL},
    [HC_HEADER_FLOOR] = {"floor", NULL, HC_PROPERTY_FLOOR},
    [HC_HEADER_CEILING] = {"ceiling", NULL, HC_PROPERTY_CEILING},
    [HC_HEADER_LIGHT] = {"light", NULL, HC_PROPERTY_LIGHT},
    [HC_HEADER_DOOR] = {"door", NULL, HC_PROPERTY_DOOR},
    [HC_HEADER_FRAME] = {"frame", NULL, HC_PROPERTY_FRAME},
    [HC_HEADER_MUSIC] = {"music", read_music, 0},
    [HC_HEADER_FLAGS] = {"flags", read_flags, 0},
    [HC_HEADER_GEAR] = {"gear", read_gear, 0},
    [HC_HEADER_EXIT_PAD] = {"exit-pad", read_exit_pad, 0},
};

bool hc_blueprint_has_key(hc_span key) {
    for (int i = 0; i < HC_COUNT(KEYS); i++)
        if (hc_span_is(key, KEYS[i].key)) return true;
    return false;
}

/* A definition that gives a standard character no new shape or thing only restyles it. */
static bool read_symbol(level_reader *r, hc_span key, hc_span definition) {
    hc_span rest = key;
    hc_symbol symbol = {.character = hc_take_codepoint(&rest), .defined = true, .line = r->line};
    hc_spec given;
    if (hc_blueprint_find(r->blueprint, symbol.character) >= 0)
        return hc_fail(r->error, HC_ERROR_FORMAT, "'%.*s' is defined twice", HC_SPAN_ARGS(key));
    if (!hc_spec_read_with(definition, r->blueprint->textures, hc_blueprint_kinds(r->blueprint), &given,
                           r->error))
        return false;
    bool says_what = hc_spec_has(&given, HC_PROPERTY_SHAPE) || hc_spec_has(&given, HC_PROPERTY_THING);
    if (!says_what && !hc_restylable_spec(symbol.character, &symbol.spec)) {
        bool walled = given.given & HC_WALL_PROPERTIES;
        hc_spec_set(&symbol.spec, HC_PROPERTY_SHAPE, walled ? HC_SHAPE_SOLID : HC_SHAPE_OPEN);
    }
    hc_spec_overlay(&symbol.spec, &given);
    symbol.said = given.given;
    return hc_blueprint_add(r->blueprint, &symbol, r->error) >= 0;
}

static bool read_place(hc_span text, int *x, int *y) {
    hc_span across, down;
    uint64_t column, row;
    if (!hc_span_split(text, ',', &across, &down) || !hc_span_to_u64(across, &column) ||
        !hc_span_to_u64(down, &row))
        return false;
    *x = column < HC_MAX_GRID_SIDE ? (int)column : HC_MAX_GRID_SIDE;
    *y = row < HC_MAX_GRID_SIDE ? (int)row : HC_MAX_GRID_SIDE;
    return true;
}

bool hc_area_read(hc_span text, hc_area *area) {
    hc_span from = text, to = text;
    hc_span_split(text, '-', &from, &to);
    int x[2], y[2];
    if (!read_place(from, &x[0], &y[0]) || !read_place(to, &x[1], &y[1])) return false;
    *area = (hc_area){hc_mini(x[0], x[1]), hc_mini(y[0], y[1]), hc_maxi(x[0], x[1]), hc_maxi(y[0], y[1])};
    return true;
}

static bool read_area(level_reader *r, const char *key, hc_span places, hc_area *area) {
    return hc_area_read(places, area) ||
           hc_fail(r->error, HC_ERROR_FORMAT, "write a cell as '%s 3,4:' and an area as '%s 3,4-9,8:'", key,
                   key);
}

static bool read_patch(level_reader *r, hc_span places, hc_span definition) {
    hc_patch patch = {.line = r->line};
    return read_area(r, "at", places, &patch.area) &&
           hc_spec_read_with(definition, r->blueprint->textures, hc_blueprint_kinds(r->blueprint),
                             &patch.spec, r->error) &&
           hc_blueprint_patch(r->blueprint, &patch, r->error);
}

static bool read_hint(level_reader *r, hc_span places, hc_span text) {
    hc_hint hint = {.line = r->line};
    return read_area(r, "hint", places, &hint.area) && read_string(r, text, hint.text, sizeof hint.text) &&
           hc_blueprint_hint(r->blueprint, &hint, r->error);
}

static bool read_texture_line(level_reader *r, hc_span key, hc_span file) {
    hc_blueprint *blueprint = r->blueprint;
    if (!hc_span_is(hc_take_word(&key), "texture")) return true;
    hc_level_art *art = hc_blueprint_art(blueprint, r->loader, r->error);
    if (!art) return false;
    hc_texture_loader loader = hc_level_art_loader(art, r->loader);
    key = hc_span_trim(key);
    if (!hc_textures_add(&art->textures, key, file, &loader, r->error)) return false;
    if (art->textures.list.count == 1 && !hc_level_art_make_skin(art, r->error)) return false;
    blueprint->texture_lines[hc_textures_material(blueprint->textures, key) - HC_FIRST_SKIN_MATERIAL] =
        r->line;
    return true;
}

static bool read_sound_line(level_reader *r, hc_span key, hc_span file) {
    if (!hc_span_is(hc_take_word(&key), "sound")) return true;
    hc_level_art *art = hc_blueprint_art(r->blueprint, r->loader, r->error);
    key = hc_span_trim(key);
    return art && hc_own_sounds_check_name(&art->sounds, key, hc_span_is(file, "none"), r->error) &&
           hc_level_art_add_sound(art, key, file, r->line, r->loader, r->error) >= 0;
}

static bool read_kind_line(level_reader *r, hc_span key, hc_span definition) {
    hc_blueprint *blueprint = r->blueprint;
    if (!hc_span_is(hc_take_word(&key), "kind")) return true;
    key = hc_span_trim(key);
    if (hc_spec_reserves(key))
        return hc_fail(r->error, HC_ERROR_FORMAT, "'%.*s' is a word for a cell: give the kind another name",
                       HC_SPAN_ARGS(key));
    if (!blueprint->kind_lines) blueprint->kind_lines = hc_kind_lines_create(&HC_DEFAULT_KINDS, r->error);
    return blueprint->kind_lines &&
           hc_kind_lines_add(blueprint->kind_lines, key, definition, r->line, r->error);
}

/* A line that gives a name for others to use. */
static bool read_naming_line(level_reader *r, hc_span key, hc_span value) {
    return read_texture_line(r, key, value) && read_sound_line(r, key, value) &&
           read_kind_line(r, key, value);
}

static bool finish_kinds(level_reader *r) {
    hc_kind_lines *lines = r->blueprint->kind_lines;
    if (!lines) return true;
    /* Even with no files, the art says which kinds sound like machines. */
    if (hc_kind_lines_finish(lines, r->error) && hc_blueprint_art(r->blueprint, r->loader, r->error) &&
        hc_level_art_load_looks(r->blueprint->art, hc_kind_lines_set(lines), hc_kind_lines_looks(lines),
                                r->loader, r->error))
        return true;
    if (r->error) r->line = r->error->line;
    return false;
}

/* The first words of the keys that go on with a name or a place. */
static const char *const OPENING_WORDS[] = {"texture", "kind", "sound", "at", "hint", "on", NULL};

bool hc_is_header_key(hc_span key) {
    hc_span rest = key, after_first = key, word = hc_take_word(&rest);
    if (key.size) hc_take_codepoint(&after_first);
    bool is_key = key.size && (!after_first.size || hc_blueprint_has_key(key));
    for (int i = 0; OPENING_WORDS[i]; i++) is_key |= hc_span_is(word, OPENING_WORDS[i]);
    return is_key;
}

static bool refuse_key(level_reader *r, hc_span key) {
    hc_span rest = key, word = hc_take_word(&rest);
    hc_nearest nearest = hc_nearest_to(key);
    for (int i = 0; i < HC_COUNT(KEYS); i++) hc_nearest_offer(&nearest, KEYS[i].key);
    if (rest.size) {
        hc_nearest opening = hc_nearest_to(word);
        hc_nearest_offer_all(&opening, OPENING_WORDS);
        if (opening.cost < nearest.cost) nearest = opening;
    }
    hc_fail(r->error, HC_ERROR_FORMAT, "unknown key '%.*s'%s", HC_SPAN_ARGS(nearest.wrong),
            *nearest.word ? "" : "; a line with a colon is part of the header");
    return hc_nearest_suggest(&nearest, r->error);
}

static bool read_header_line(level_reader *r, hc_span key, hc_span value) {
    hc_span after = key;
    if (key.size) hc_take_codepoint(&after);
    if (key.size && after.size == 0) return read_symbol(r, key, value);
    after = key;
    hc_span word = hc_take_word(&after);
    if (hc_span_is(word, "texture") || hc_span_is(word, "sound") || hc_span_is(word, "kind")) return true;
    if (hc_span_is(word, "at")) return read_patch(r, after, value);
    if (hc_span_is(word, "hint")) return read_hint(r, after, value);
    if (hc_span_is(word, "on")) return hc_blueprint_trigger(r->blueprint, after, value, r->line, r->error);
    for (int i = 0; i < HC_COUNT(KEYS); i++) {
        if (!hc_span_is(key, KEYS[i].key)) continue;
        if (r->blueprint->key_lines[i])
            return hc_fail(r->error, HC_ERROR_FORMAT, "'%s' is given twice", KEYS[i].key);
        r->blueprint->key_lines[i] = r->line;
        return KEYS[i].read ? KEYS[i].read(r, value)
                            : hc_spec_read_value(KEYS[i].property, value, r->blueprint->textures,
                                                 &r->blueprint->defaults, r->error);
    }
    return refuse_key(r, key);
}

bool hc_blueprint_read_line(hc_blueprint *blueprint, hc_span key, hc_span value,
                            const hc_texture_loader *loader, hc_error *error) {
    level_reader r = {.blueprint = blueprint, .loader = loader, .error = error};
    return read_texture_line(&r, key, value) && read_sound_line(&r, key, value) &&
           read_header_line(&r, key, value);
}

/* Stops before the first line that has no colon, which begins the grid. */
static bool read_keyed_lines(level_reader *r,
                             bool (*read_line)(level_reader *r, hc_span key, hc_span value)) {
    for (;;) {
        level_reader before = *r;
        hc_span key, value;
        if (!hc_span_split(next_line(r), ':', &key, &value)) {
            *r = before;
            return true;
        }
        if (!read_line(r, key, value)) return false;
    }
}

/* Textures and kinds go first, so that a line can use one that is named below it. */
static bool read_header(level_reader *r) {
    level_reader start = *r;
    if (!read_keyed_lines(r, read_naming_line) || !finish_kinds(r)) return false;
    *r = start;
    return read_keyed_lines(r, read_header_line);
}

/* The length of a row in characters, counted no further than one past the limit. */
static int row_length(hc_span row) {
    int length = 0;
    for (; row.size && length <= HC_MAX_GRID_SIDE; length++) hc_take_codepoint(&row);
    return length;
}

static bool size_grid(level_reader *r) {
    level_reader start = *r;
    int width = 0, height = 0;
    for (hc_span row; (row = hc_span_trim(next_line(r))).size;) {
        int length = row_length(row);
        if (length > HC_MAX_GRID_SIDE || ++height > HC_MAX_GRID_SIDE)
            return hc_fail(r->error, HC_ERROR_LIMIT, "the level is too large: the limit is %d x %d cells",
                           HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE);
        if (height == 1) width = length;
    }
    if (height == 0)
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "no grid, and so no start: a level needs at least one of > v < ^");
    *r = start;
    return hc_blueprint_size(r->blueprint, width, height, r->error);
}

static uint32_t other_case(uint32_t character) {
    bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    return letter ? character ^ 0x20 : character;
}

static int symbol_for(level_reader *r, hc_span *row, int column) {
    hc_span typed = *row;
    uint32_t character = hc_take_codepoint(row);
    typed.size -= row->size;
    for (int attempt = 0; attempt < 2; attempt++, character = other_case(character)) {
        int index = hc_blueprint_find(r->blueprint, character);
        if (index >= 0) return index;
        hc_symbol symbol = {.character = character};
        if (hc_standard_spec(character, &symbol.spec))
            return hc_blueprint_add(r->blueprint, &symbol, r->error);
    }
    const char *advice =
        hc_span_trim(typed).size ? "define it in the header" : "write . for floor or # for wall";
    hc_fail(r->error, HC_ERROR_FORMAT, "unknown character '%.*s' (U+%04X) in column %d: %s",
            HC_SPAN_ARGS(typed), (unsigned)character, column + 1, advice);
    return -1;
}

static bool is_lower_case_word(hc_span word) {
    for (size_t i = 0; i < word.size; i++)
        if (word.start[i] != '-' && (word.start[i] < 'a' || word.start[i] > 'z')) return false;
    return word.size >= 4;
}

/* A header line that has lost its colon would be taken for a row. */
static bool check_not_header(level_reader *r, hc_span row) {
    hc_span word = hc_take_word(&row), field, value;
    bool follows_kinds = r->blueprint->kind_lines && r->line == r->blueprint->row_lines[0];
    if (follows_kinds && hc_span_split(word, '=', &field, &value) && value.size && is_lower_case_word(field))
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "to go on with a kind's line, put its fields right under it and indent them");
    if (!row.size) return true;
    if (hc_span_is(word, "kind"))
        return hc_fail(r->error, HC_ERROR_FORMAT,
                       "a kind's line needs a colon, as in kind ghost: like=hound");
    bool is_key = row_length(word) > 1 && hc_is_header_key(word);
    return !is_key || hc_fail(r->error, HC_ERROR_FORMAT, "this '%.*s' line needs a colon before its value",
                              HC_SPAN_ARGS(word));
}

static bool read_grid(level_reader *r) {
    hc_blueprint *blueprint = r->blueprint;
    for (int y = 0; y < blueprint->height; y++) {
        hc_span row = hc_span_trim(next_line(r));
        int length = row_length(row);
        blueprint->row_lines[y] = r->line;
        if (memchr(row.start, ':', row.size))
            return hc_fail(r->error, HC_ERROR_FORMAT,
                           "a line with a colon belongs in the header, and the grid began on line %d",
                           blueprint->row_lines[0]);
        if (!check_not_header(r, row)) return false;
        for (int x = 0; x < length; x++) {
            int symbol = symbol_for(r, &row, x);
            if (symbol < 0) return false;
            if (x < blueprint->width) blueprint->layout[y * blueprint->width + x] = (uint16_t)symbol;
        }
        if (length != blueprint->width)
            return hc_fail(
                r->error, HC_ERROR_FORMAT,
                "this row has %d cells and the first, on line %d, has %d: rows must be of one length", length,
                blueprint->row_lines[0], blueprint->width);
    }
    return true;
}

bool hc_blueprint_read(hc_blueprint *blueprint, hc_span text, hc_error *error) {
    return hc_blueprint_read_with(blueprint, text, NULL, error);
}

bool hc_blueprint_read_with(hc_blueprint *blueprint, hc_span text, const hc_texture_loader *loader,
                            hc_error *error) {
    if (text.size > HC_MAX_LEVEL_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT, "the level is too large: the limit is %d MB",
                       HC_MAX_LEVEL_BYTES >> 20);
    level_reader r = {
        .blueprint = blueprint, .rest = hc_span_skip_bom(text), .loader = loader, .error = error};
    blueprint->atmosphere = HC_DEFAULT_ATMOSPHERE;
    hc_text joined = {0};
    bool is_read = check_text(&r);
    if (is_read) r.rest = hc_header_unwrap(r.rest, &joined);
    is_read =
        is_read && (!joined.failed || hc_fail(error, HC_ERROR_MEMORY, "out of memory")) && read_header(&r);
    hc_level_art_trim(blueprint->art);
    is_read = is_read && size_grid(&r) && read_grid(&r);
    free(joined.bytes);
    if (!is_read && error) error->line = hc_maxi(r.line, 1);
    return is_read;
}
