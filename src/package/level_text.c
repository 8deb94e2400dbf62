/* Reads the levels' text, finds the files that header lines name, and puts the shared lines into a level. */
#include <stdlib.h>
#include <string.h>

#include "engine/level/blueprint.h"
#include "import/grids/draft.h"
#include "package/state.h"

enum { MOST_HEADER_LINES = 65536, MOST_KIND_FILES = 64 /* more than a kind has fields for */ };

/* In place of the spaceship that a level is otherwise made of. */
static const char *const DEFAULTS[][2] = {
    {"wall", "stone"},     {"floor", "stone#b0a898"},
    {"ceiling", "boards"}, {"door", "door-wood"},
    {"exit-pad", "no"},    {"kind rifle", "hand=carbine look=carbine"},
    {"sky", "#5a7ca8"},    {"kind start", "look=person"},
};

static bool starts_with_word(hc_span key, const char *word) { return hc_span_is(hc_take_word(&key), word); }

bool hc_package_is_header_word(hc_span word) {
    return hc_package_key_has_places(word) || hc_span_is(word, "kind") || hc_span_is(word, "texture") ||
           hc_span_is(word, "sound") || hc_span_is(word, "music");
}

static bool ends_with(hc_span text, const char *end) {
    size_t size = strlen(end);
    return text.size >= size && hc_span_is((hc_span){text.start + text.size - size, size}, end);
}

/* It has an extension, which no number and no built-in name has. */
static bool is_file_name(hc_span value) {
    size_t at = value.size;
    while (at && value.start[at - 1] != '.') at--;
    return at && at < value.size && (value.start[at] | 0x20) >= 'a' && (value.start[at] | 0x20) <= 'z';
}

/* A word of a kind's line, in which a quoted value may have spaces. */
static hc_span take_field(hc_span *rest) {
    *rest = hc_span_trim(*rest);
    size_t size = 0;
    for (bool quoted = false; size < rest->size; size++) {
        if (!quoted && (rest->start[size] == ' ' || rest->start[size] == '\t')) break;
        quoted ^= rest->start[size] == '"';
    }
    hc_span field = {rest->start, size};
    *rest = (hc_span){rest->start + size, rest->size - size};
    return field;
}

static hc_span without_quotes(hc_span value) {
    bool is_quoted = value.size >= 2 && *value.start == '"' && value.start[value.size - 1] == '"';
    return is_quoted ? (hc_span){value.start + 1, value.size - 2} : value;
}

/* One that is at fault stays as it was typed. */
static hc_span path_of(hc_package *package, hc_package_place place, hc_span typed, hc_package_role role) {
    const hc_listed_file *file = hc_package_use(package, place, typed, role);
    return file ? hc_span_of(file->path) : typed;
}

static void append_span(hc_text *text, hc_span span) { hc_text_append_bytes(text, span.start, span.size); }

static void write_kind_files(hc_package *package, hc_package_place place, hc_span fields, hc_text *text) {
    int files_left = MOST_KIND_FILES;
    for (hc_span field, name, value; (field = take_field(&fields)).size; hc_text_append(text, " ")) {
        if (!hc_span_split(field, '=', &name, &value) || hc_span_is(name, "title") ||
            hc_span_is(name, "about") || !is_file_name(without_quotes(value)) || files_left-- <= 0) {
            append_span(text, field);
            continue;
        }
        hc_span path = path_of(package, place, without_quotes(value),
                               ends_with(name, "sound") ? HC_PACKAGE_SOUND : HC_PACKAGE_PICTURE);
        const char *quote = memchr(path.start, ' ', path.size) ? "\"" : "";
        hc_text_append(text, "%.*s=%s%.*s%s", (int)name.size, name.start, quote, (int)path.size, path.start,
                       quote);
    }
}

/* It may have spaces, and `name=value` words or a colour may follow it. */
static hc_span file_at_front(hc_span value) {
    hc_span file = hc_take_word(&value);
    for (hc_span word; (word = hc_take_word(&value)).size && !memchr(word.start, '=', word.size);) {
        if (*word.start == '#' && is_file_name(file)) break;
        file.size = (size_t)(word.start + word.size - file.start);
    }
    return file;
}

static bool is_sky_file(hc_header_line line) {
    return hc_span_is(line.key, "sky") && is_file_name(without_quotes(file_at_front(line.value)));
}

static void write_file(hc_package *package, hc_package_place place, hc_span value, hc_package_role role,
                       hc_text *text) {
    hc_span file = file_at_front(value);
    append_span(text, path_of(package, place, without_quotes(file), role));
    append_span(text, (hc_span){file.start + file.size, value.size - file.size});
}

void hc_package_add_header_line(hc_package *package, hc_list *header, const char *file, hc_header_line line) {
    hc_package_place place = {file, line.number};
    hc_text value = {0};
    hc_package_role role = starts_with_word(line.key, "sound") ? HC_PACKAGE_SOUND
                           : hc_span_is(line.key, "music")     ? HC_PACKAGE_MUSIC
                                                               : HC_PACKAGE_PICTURE;
    bool is_sound = role != HC_PACKAGE_PICTURE;
    if (header->count == MOST_HEADER_LINES) {
        hc_package_refuse(package, (hc_package_place){file, 0}, "too many lines: a header may have %d",
                          MOST_HEADER_LINES);
        return;
    }
    if (starts_with_word(line.key, "kind")) write_kind_files(package, place, line.value, &value);
    else if (line.value.size && !(is_sound && hc_span_is(line.value, "none")) &&
             (is_sound || starts_with_word(line.key, "texture") || is_sky_file(line)))
        write_file(package, place, line.value, role, &value);
    if (value.bytes || value.failed) line.value = hc_span_trim(hc_span_of(hc_package_keep(package, &value)));
    hc_header_line *added = hc_package_append(package, header, sizeof *added);
    if (added) *added = line;
}

/* As the level reader does, this ends the header at the first line with no colon. */
static void split_level(hc_package *package, hc_package_stage *stage, hc_span text) {
    hc_text joined = {0};
    text = hc_header_unwrap(text, &joined);
    if (joined.failed) hc_package_keep(package, &joined);
    else if (joined.bytes && !hc_package_own(package, joined.bytes)) return;
    for (int number = 1;; number++) {
        stage->grid = text;
        stage->grid_line = number;
        if (!text.size) return;
        hc_span line = hc_span_trim(hc_take_line(&text)), key, value;
        if (!line.size || starts_with_word(line, "//")) continue;
        if (!hc_span_split(line, ':', &key, &value)) return;
        if (hc_span_is(key, "name")) stage->title = hc_package_copy(package, value);
        hc_package_add_header_line(package, &stage->header, stage->path,
                                   (hc_header_line){key, value, .number = number});
    }
}

static void append_line(hc_text *text, hc_span key, hc_span value) {
    append_span(text, key);
    hc_text_append(text, ": ");
    append_span(text, value);
    hc_text_append(text, "\n");
}

static hc_span shared_characters(hc_package *package) {
    const hc_header_line *lines = package->shared.items;
    hc_text text = {0};
    for (int i = 0; i < package->shared.count; i++) {
        hc_span rest = lines[i].key;
        hc_take_codepoint(&rest);
        if (!rest.size) append_span(&text, lines[i].key);
    }
    return hc_span_of(hc_package_keep(package, &text));
}

/* Replaces a grid map's bytes with level text. */
static bool convert_map(hc_package *package, hc_package_stage *stage, hc_span map, char **bytes, size_t *size,
                        hc_error *error) {
    package->map_path = stage->path;
    char *text = hc_game_map_text(
        &(hc_map_desc){map.start, map.size, &package->loader, .name = hc_base_name(stage->path)},
        shared_characters(package), error);
    package->map_path = NULL;
    free(*bytes);
    *bytes = text;
    *size = text ? strlen(text) : 0;
    return text;
}

/* Returns the size of its text. */
static size_t read_level(hc_package *package, hc_package_stage *stage, const char *shared) {
    const hc_package_source *source = &package->source;
    hc_error error = {.status = HC_ERROR_SYSTEM, .message = "it cannot be read"};
    char *bytes = NULL;
    size_t size = 0;
    bool is_read = source->read_level
                       ? source->read_level(source->context, stage->file->name, shared, &bytes, &size, &error)
                       : source->read(source->context, stage->file->name, &bytes, &size, &error);
    /* A spreadsheet may save a map as UTF-16. */
    hc_span saved = {bytes, is_read && bytes ? size : 0};
    if (saved.size && saved.size <= HC_MAX_LEVEL_BYTES) saved = hc_package_decode(package, saved);
    if (saved.size && hc_map_is_known(saved.start, saved.size))
        is_read = convert_map(package, stage, saved, &bytes, &size, &error);
    if (is_read && size > HC_MAX_LEVEL_BYTES) {
        free(bytes);
        is_read = false;
        hc_fail(&error, HC_ERROR_LIMIT, "the level is too large: the limit is %d MB",
                HC_MAX_LEVEL_BYTES >> 20);
    }
    if (!is_read) hc_package_add_fault(package, (hc_package_place){stage->path, error.line}, &error, false);
    else if (!bytes) split_level(package, stage, hc_span_of(""));
    else if (hc_package_own(package, bytes))
        split_level(package, stage, hc_package_decode(package, (hc_span){bytes, size}));
    return is_read ? size : 0;
}

void hc_package_read_levels(hc_package *package) {
    const hc_header_line *lines = package->shared.items;
    hc_text text = {0};
    for (int i = 0; i < package->shared.count; i++) append_line(&text, lines[i].key, lines[i].value);
    const char *shared = hc_package_keep(package, &text);
    size_t bytes = 0;
    for (int i = 0; i < package->level_count && !hc_package_has_enough_faults(package); i++) {
        hc_package_stage *stage = &package->levels[i];
        if (stage->file) bytes += read_level(package, stage, shared);
        if (bytes <= HC_MAX_PACKAGE_BYTES) continue;
        hc_package_refuse(package, (hc_package_place){package->manifest_path, stage->line},
                          "as text, the levels pass the limit of %d MB", HC_MAX_PACKAGE_BYTES >> 20);
        break;
    }
}

/* Keys are equal in any case of A to Z and with any spacing, but a character of the grid is only itself. */
static int compare_keys(hc_span a, hc_span b) {
    int fold = a.size > 1 && b.size > 1 ? 'a' - 'A' : 0;
    if ((a.size > 1) != (b.size > 1)) return a.size > 1 ? 1 : -1;
    while (a.size || b.size) {
        hc_span first = hc_take_word(&a), second = hc_take_word(&b);
        if (first.size != second.size) return first.size < second.size ? -1 : 1;
        for (size_t i = 0; i < first.size; i++) {
            char x = first.start[i], y = second.start[i];
            int order = x + (x >= 'A' && x <= 'Z' ? fold : 0) - y - (y >= 'A' && y <= 'Z' ? fold : 0);
            if (order) return order;
        }
    }
    return 0;
}

/* A line of the level being composed. */
typedef struct own_line {
    const hc_header_line *line;
    bool *is_written;
} own_line;

static int compare_own(const void *a, const void *b) {
    return compare_keys(((const own_line *)a)->line->key, ((const own_line *)b)->line->key);
}

typedef struct level_composer {
    hc_package *package;
    hc_composed_level *composed;
    own_line *sorted;
    size_t count;
} level_composer;

static own_line *find_own(const level_composer *c, hc_span key) {
    own_line wanted = {.line = &(hc_header_line){.key = key}};
    return hc_package_key_has_places(key) ? NULL
                                          : bsearch(&wanted, c->sorted, c->count, sizeof wanted, compare_own);
}

static void note_origin(const level_composer *c, hc_line_origin origin) {
    hc_line_origin *added = hc_package_append(c->package, &c->composed->origins, sizeof *added);
    if (added) *added = origin;
}

static void write_line(const level_composer *c, const hc_header_line *line, hc_line_origin origin) {
    append_line(&c->composed->text, line->key, line->value);
    note_origin(c, origin);
}

/* It has no start if the field is not there. */
static hc_span field_value(hc_span fields, hc_span wanted) {
    for (hc_span field, name, value; (field = take_field(&fields)).size;)
        if (hc_span_split(field, '=', &name, &value) && hc_span_same_letters(name, wanted)) return value;
    return (hc_span){0};
}

/* The shared fields that the level does not give, and then the level's. */
static void write_restyled_kind(const level_composer *c, const hc_header_line *shared,
                                const hc_header_line *own) {
    hc_text *text = &c->composed->text;
    hc_span rest = shared->value, field, name, value;
    append_span(text, own->key);
    hc_text_append(text, ":");
    while ((field = take_field(&rest)).size) {
        bool has_name = hc_span_split(field, '=', &name, &value);
        if (has_name && !hc_span_is(name, "like") && field_value(own->value, name).start) continue;
        hc_text_append(text, " ");
        append_span(text, field);
    }
    for (rest = own->value; (field = take_field(&rest)).size;) {
        if (hc_span_split(field, '=', &name, &value) && hc_span_is(name, "like")) continue;
        hc_text_append(text, " ");
        append_span(text, field);
    }
    hc_text_append(text, "\n");
    note_origin(c, (hc_line_origin){.own = own->number});
}

/* A level's line for a shared kind goes in the shared one's place, since later kinds may be like it. Unless
 * it starts the kind anew, it only changes the fields that it gives. */
static void write_own_kind(const level_composer *c, const hc_header_line *shared, const own_line *own) {
    enum { MOST_RESTYLED_BYTES = 4096 };
    hc_span like = field_value(own->line->value, hc_span_of("like")), rest = own->line->value;
    hc_span first = take_field(&rest), name = shared->key;
    hc_take_word(&name);
    bool starts_anew = like.start ? !hc_span_same_letters(like, hc_span_trim(name))
                                  : first.size && !memchr(first.start, '=', first.size);
    char like_key[64];
    hc_format(like_key, sizeof like_key, "kind %.*s", (int)like.size, like.start ? like.start : "");
    const own_line *model = starts_anew ? find_own(c, hc_span_of(like_key)) : NULL;
    if (*own->is_written || (model && !*model->is_written)) return;
    *own->is_written = true;
    if (starts_anew || own->line->value.size > MOST_RESTYLED_BYTES)
        write_line(c, own->line, (hc_line_origin){.own = own->line->number});
    else write_restyled_kind(c, shared, own->line);
}

static void write_defaults(const level_composer *c) {
    const hc_header_line *shared = c->package->shared.items;
    for (int i = 0; i < HC_COUNT(DEFAULTS); i++) {
        hc_header_line line = {hc_span_of(DEFAULTS[i][0]), .value = hc_span_of(DEFAULTS[i][1])};
        bool is_given = find_own(c, line.key);
        for (int j = 0; j < c->package->shared.count && !is_given; j++)
            is_given = !compare_keys(shared[j].key, line.key);
        if (!is_given) write_line(c, &line, (hc_line_origin){0});
    }
}

static void write_shared_lines(const level_composer *c) {
    for (int i = 0; i < c->package->shared.count; i++) {
        hc_header_line *shared = (hc_header_line *)c->package->shared.items + i;
        const own_line *own = find_own(c, shared->key);
        if (!own) write_line(c, shared, (hc_line_origin){.shared = shared});
        else if (starts_with_word(shared->key, "kind")) write_own_kind(c, shared, own);
    }
}

bool hc_package_compose(hc_package *package, int index, hc_composed_level *composed, hc_error *error) {
    const hc_package_stage *stage = &package->levels[index];
    const hc_header_line *lines = stage->header.items;
    size_t count = (size_t)stage->header.count;
    *composed = (hc_composed_level){.stage = stage};
    level_composer c = {package, composed, hc_allocate(count, sizeof *c.sorted, error), count};
    bool *is_written = hc_allocate(count, sizeof *is_written, error), has_room = c.sorted && is_written;
    if (has_room) {
        for (size_t i = 0; i < count; i++) c.sorted[i] = (own_line){&lines[i], &is_written[i]};
        qsort(c.sorted, count, sizeof *c.sorted, compare_own);
        write_defaults(&c);
        write_shared_lines(&c);
        for (size_t i = 0; i < count; i++)
            if (!is_written[i]) write_line(&c, &lines[i], (hc_line_origin){.own = lines[i].number});
        append_span(&composed->text, stage->grid);
    }
    free(c.sorted);
    free(is_written);
    return (has_room && !composed->text.failed && !package->out_of_memory) ||
           hc_fail(error, HC_ERROR_MEMORY, "out of memory");
}

void hc_composed_level_release(hc_composed_level *composed) {
    free(composed->text.bytes);
    free(composed->origins.items);
}

hc_line_origin hc_composed_origin(const hc_composed_level *composed, int line) {
    const hc_line_origin *origins = composed->origins.items;
    int count = composed->origins.count;
    if (line > count) return (hc_line_origin){.own = composed->stage->grid_line + line - count - 1};
    return line > 0 ? origins[line - 1] : (hc_line_origin){0};
}
