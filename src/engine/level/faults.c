/* Finds a level's errors one after another, by mending a copy of its text. */
#include "engine/level/faults.h"

#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "engine/level/level.h"

/* The limits on work: tries, and the bytes that they parse in all. */
enum { MOST_TRIES = 2000, MOST_PARSED = 128 << 20 };

typedef struct blamed_word {
    char text[48];
} blamed_word;

typedef struct fault_search {
    hc_span original;
    hc_text copy;
    hc_text lost;     /* a line for each name or character whose definition was left out */
    bool cells_moved; /* a repair changed what is in some cell, so errors about cells may be false */
    int guessed_line; /* of a kind that was given a stand-in for its `like` */
    hc_error *faults;
    blamed_word *blamed; /* for each fault */
    int count;
} fault_search;

/* One error, and the parts of the copy that it is about. */
typedef struct fault_site {
    hc_error error;
    bool from_build; /* the text read well, and its cells did not fit together */
    hc_span cause, suggestion;
    hc_span line, typed; /* the line in the copy, and in the original */
    hc_span key, value;  /* both empty for a line with no colon */
    hc_span word;        /* the one at fault, or empty */
} fault_site;

static const char *end_of(hc_span span) { return span.start + span.size; }
static hc_span between(const char *start, const char *end) { return (hc_span){start, (size_t)(end - start)}; }
static bool is_same(hc_span a, hc_span b) {
    return a.size == b.size && (!a.size || memcmp(a.start, b.start, a.size) == 0);
}
static bool has_byte(hc_span span, char byte) { return span.size && memchr(span.start, byte, span.size); }

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool holds(hc_span whole, hc_span part) {
    for (size_t at = 0; at + part.size <= whole.size; at++)
        if (memcmp(whole.start + at, part.start, part.size) == 0) return true;
    return false;
}

static bool is_quoted_in(hc_span message, hc_span word) {
    char quoted[64];
    hc_format(quoted, sizeof quoted, "'%.*s'", HC_SPAN_ARGS(word));
    return holds(message, hc_span_of(quoted));
}

static hc_span line_at(hc_span text, int number) {
    while (--number > 0 && text.size) hc_take_line(&text);
    return hc_span_trim(hc_take_line(&text));
}

/* A word, one side of a pair, or numbers with commas between. */
static hc_span take_piece(hc_span *rest) {
    static const char JOINTS[] = " \t=;:\"";
    const char *start = rest->start, *end = end_of(*rest);
    while (start < end && (strchr(JOINTS, *start) || *start == ',')) start++;
    const char *stop = start;
    while (stop < end && !strchr(JOINTS, *stop) &&
           (*stop != ',' || (is_digit(*start) && stop + 1 < end && is_digit(stop[1]))))
        stop++;
    *rest = between(stop, end);
    return between(start, stop);
}

/* The part of `line` around `word` that reaches to the nearest of `stops` on each side. */
static hc_span widen(hc_span word, hc_span line, const char *stops) {
    const char *start = word.start, *end = end_of(word);
    while (start > line.start && !strchr(stops, start[-1])) start--;
    while (end < end_of(line) && !strchr(stops, *end)) end++;
    return between(start, end);
}

static bool is_file_name(hc_span piece) {
    return has_byte(piece, '.') && !hc_span_to_float(piece, &(float){0});
}

static bool is_lost(const fault_search *search, hc_span word) {
    for (hc_span rest = hc_text_span(&search->lost); word.size && rest.size;)
        if (hc_span_same_letters(hc_take_line(&rest), word)) return true;
    return false;
}

static bool is_place(hc_span piece) { return has_byte(piece, ',') && is_digit(*piece.start); }

static hc_span first_place(hc_span text) {
    hc_span piece;
    while ((piece = take_piece(&text)).size && !is_place(piece)) continue;
    return piece;
}

static bool has_piece(hc_span text, hc_span piece) {
    while (text.size)
        if (is_same(take_piece(&text), piece)) return true;
    return false;
}

/* How surely a message is about a piece: 3 if it is a file that it names, 2 if it quotes it, and 1 if it
 * has it as a place or a lost name, or opens with it, as one about a field does. */
static int mention_of(const fault_search *search, hc_span cause, hc_span piece) {
    if (is_file_name(piece) && holds(cause, piece)) return 3;
    if (is_quoted_in(cause, piece)) return 2;
    if (is_same(first_place(cause), piece) || (is_lost(search, piece) && has_piece(cause, piece))) return 1;
    return is_same(hc_take_word(&cause), piece);
}

static hc_span find_word(const fault_search *search, const fault_site *site) {
    hc_span found = {0}, rest = site->line;
    int surest = 0;
    for (hc_span piece; (piece = take_piece(&rest)).size;) {
        hc_span name, tint;
        int mention = mention_of(search, site->cause, piece);
        if (!mention && hc_span_split(piece, '#', &name, &tint) && name.size) {
            piece = is_quoted_in(site->cause, name) ? name : between(end_of(name), end_of(piece));
            mention = mention_of(search, site->cause, piece);
        }
        bool in_value = piece.start >= site->value.start;
        int sureness = !mention ? 0 : in_value ? 2 + mention : mention == 2;
        if (sureness <= surest) continue;
        surest = sureness;
        found = piece;
    }
    return found;
}

static hc_span find_character(const fault_site *site) {
    for (hc_span rest = site->line; rest.size;) {
        const char *start = rest.start;
        hc_take_codepoint(&rest);
        if (is_quoted_in(site->cause, between(start, rest.start))) return between(start, rest.start);
    }
    return (hc_span){0};
}

/* What a key such as "kind ghost" or "G" defines. It may be empty. */
static hc_span name_in(hc_span key) {
    hc_span first = hc_take_word(&key), rest = first;
    if (first.size) hc_take_codepoint(&rest);
    return rest.size ? hc_take_word(&key) : first;
}

/* Takes back the errors about a name, now that a line is known to have been meant to define it. */
static void excuse(fault_search *search, hc_span name, int line) {
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        if (name.size && search->faults[i].line != line && hc_span_is(name, search->blamed[i].text)) continue;
        search->blamed[kept] = search->blamed[i];
        search->faults[kept++] = search->faults[i];
    }
    search->count = kept;
}

static void replace(fault_search *search, hc_span part, hc_span with) {
    hc_text mended = {0};
    hc_span copy = hc_text_span(&search->copy);
    hc_text_append_bytes(&mended, copy.start, (size_t)(part.start - copy.start));
    hc_text_append_bytes(&mended, with.start, with.size);
    hc_text_append_bytes(&mended, end_of(part), (size_t)(end_of(copy) - end_of(part)));
    free(search->copy.bytes);
    search->copy = mended;
}

static bool opens_with(hc_span key, const char *word) { return hc_span_is(hc_take_word(&key), word); }

static bool describes_cells(hc_span key) {
    hc_span name = name_in(key);
    return opens_with(key, "at") || (name.size && name.start == key.start);
}

static void drop_line(fault_search *search, const fault_site *site, hc_span key) {
    hc_span name = name_in(key);
    excuse(search, name, site->error.line);
    hc_text_append(&search->lost, "%.*s\n", (int)name.size, name.start);
    search->cells_moved |= describes_cells(key) || (!site->word.size && !site->from_build);
    replace(search, site->line, hc_span_of("//"));
}

static void mend_header(fault_search *search, const fault_site *site) {
    hc_span word = site->word;
    bool in_value = word.size && word.start >= site->value.start;
    hc_span unit = in_value ? widen(word, site->value, " \t") : word;
    if (word.size && site->suggestion.size && holds(site->typed, unit) && !is_lost(search, word)) {
        if (!in_value) excuse(search, name_in(site->key), site->error.line);
        replace(search, word, site->suggestion);
    } else if (opens_with(site->key, "on") && in_value && has_byte(site->value, ';')) {
        hc_span action = widen(word, site->value, ";");
        if (end_of(action) == end_of(site->value)) action.start--;
        action.size++;
        replace(search, action, hc_span_of(""));
    } else if (opens_with(site->key, "on") && !in_value && !hc_span_is(site->key, "on start")) {
        replace(search, site->key, hc_span_of("on start")); /* so that its actions are still read */
    } else if (!in_value || opens_with(site->key, "on")) {
        drop_line(search, site, site->key);
    } else if (hc_span_is(hc_span_clip(unit, strlen("like=")), "like=") &&
               search->guessed_line != site->error.line) {
        search->guessed_line = site->error.line;
        hc_span name = name_in(site->key);
        hc_text_append(&search->lost, "%.*s\n", (int)name.size, name.start);
        replace(search, unit, hc_span_of("like=guard"));
    } else {
        search->cells_moved |= describes_cells(site->key) && !has_byte(unit, '=');
        hc_span after = between(end_of(unit), end_of(site->value)), text, rest;
        if (has_byte(unit, '"') && end_of(unit)[-1] != '"' && hc_span_split(after, '"', &text, &rest))
            unit = between(unit.start, rest.start);
        replace(search, unit, hc_span_of(""));
    }
}

static bool is_row(hc_span line) {
    hc_span rest = line;
    return line.size && !has_byte(line, ':') && !hc_span_is(hc_take_word(&rest), "//");
}

static int length_of(hc_span row) {
    int length = 0;
    for (; row.size; length++) hc_take_codepoint(&row);
    return length;
}

static int usual_width(hc_span text) {
    int counts[HC_MAX_GRID_SIDE + 1] = {0}, usual = 0;
    while (text.size) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        int length = is_row(line) ? hc_mini(length_of(line), HC_MAX_GRID_SIDE) : 0;
        if (length && ++counts[length] > counts[usual]) usual = length;
    }
    return usual;
}

static int first_width(hc_span text) {
    while (text.size) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        if (is_row(line)) return length_of(line);
    }
    return 0;
}

/* Writes floor in place of a character in every row. With none, it brings one row to the usual width: the
 * first, if that is the odd one. */
static void mend_grid(fault_search *search, const fault_site *site) {
    hc_text mended = {0};
    hc_span text = hc_text_span(&search->copy);
    int width = usual_width(text);
    bool mends_next = !site->word.size && first_width(text) != width;
    while (text.size) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        bool resized = is_row(line) && !site->word.size && (mends_next || line.start == site->line.start);
        mends_next &= !resized;
        int length = 0;
        for (hc_span rest = line; rest.size && !(resized && length == width); length++) {
            const char *start = rest.start;
            hc_take_codepoint(&rest);
            hc_span character = between(start, rest.start);
            if (is_same(character, site->word) && is_row(line)) character = hc_span_of(".");
            hc_text_append_bytes(&mended, character.start, character.size);
        }
        for (; resized && length < width; length++) hc_text_append(&mended, ".");
        hc_text_append(&mended, "\n");
    }
    free(search->copy.bytes);
    search->copy = mended;
    search->cells_moved = true;
}

/* For a row whose cells could not be built. It becomes floor, with a start if the grid has none. */
static void clear_row(fault_search *search, const fault_site *site) {
    bool has_start = false;
    for (hc_span text = hc_text_span(&search->copy); text.size;) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        for (const char *mark = "<>^v"; *mark && line.start != site->line.start; mark++)
            has_start |= has_byte(line, *mark) && is_row(line);
    }
    char row[HC_MAX_GRID_SIDE];
    memset(row, '.', sizeof row);
    if (!has_start) *row = '>';
    replace(search, site->line, (hc_span){row, (size_t)length_of(site->line)});
    search->cells_moved = true;
}

/* The grid's first line was meant for the header if it has words, and opens with a key or has more of the
 * header below it. */
static bool has_lost_its_colon(const fault_search *search, const fault_site *site) {
    hc_span text = hc_text_span(&search->copy), rest = site->line, word = hc_take_word(&rest);
    if (!rest.size || first_width(between(text.start, site->line.start))) return false;
    bool is_key = word.size > 1;
    for (size_t i = 0; i < word.size; i++)
        is_key &= word.start[i] == '-' || (word.start[i] >= 'a' && word.start[i] <= 'z');
    for (hc_span below = between(end_of(site->line), end_of(text)); !is_key && below.size;) {
        hc_span line = hc_take_line(&below);
        is_key = has_byte(line, ':') && !opens_with(line, "//");
    }
    return is_key;
}

static void mend_colon(fault_search *search, const fault_site *site) {
    hc_span below = between(end_of(site->line), end_of(hc_text_span(&search->copy))), key, value;
    while (below.size)
        if (hc_span_split(hc_take_line(&below), ':', &key, &value))
            excuse(search, name_in(key), site->error.line);
    drop_line(search, site, site->line);
}

/* Whether the error is in the text as it was typed, and is not the doing of a repair. */
static bool is_own(const fault_search *search, const fault_site *site) {
    bool in_value = site->word.size && site->word.start >= site->value.start;
    if (in_value && is_lost(search, site->word)) return false;
    if (site->from_build && search->cells_moved && (!site->word.size || is_place(site->word))) return false;
    if (is_same(site->line, site->typed) || !site->key.size) return true;
    if (!site->word.size) return false;
    if (!in_value) return (site->suggestion.size || site->from_build) && holds(site->typed, site->word);
    hc_span unit = widen(site->word, site->value, " \t;");
    bool is_unknown_field = unit.start == site->word.start && is_quoted_in(site->cause, site->word);
    return holds(site->typed, unit) &&
           (search->guessed_line != site->error.line || is_unknown_field || is_file_name(site->word));
}

static void add_fault(fault_search *search, const fault_site *site) {
    int at = search->count++;
    for (; at > 0 && search->faults[at - 1].line > site->error.line; at--) {
        search->faults[at] = search->faults[at - 1];
        search->blamed[at] = search->blamed[at - 1];
    }
    search->faults[at] = site->error;
    hc_span word = site->word.size && site->word.start >= site->value.start ? site->word : hc_span_of("");
    hc_copy_line(search->blamed[at].text, sizeof search->blamed[at].text, word);
}

static bool builds(hc_span text, const hc_texture_loader *loader, fault_site *site) {
    hc_blueprint blueprint = {0};
    site->from_build = hc_blueprint_read_with(&blueprint, text, loader, &site->error);
    if (!site->from_build) hc_blueprint_release(&blueprint);
    hc_level *level = site->from_build ? hc_level_build(&blueprint, &site->error) : NULL;
    hc_level_destroy(level);
    return level != NULL;
}

static bool is_plain_text(hc_span line) {
    while (line.size) {
        uint32_t character = hc_take_codepoint(&line);
        if ((character < ' ' && character != '\t') || character == 0x7F || character == HC_BAD_CODEPOINT)
            return false;
    }
    return true;
}

/* Lists the error if it is the text's own, and mends it. False if there is no going on from it. */
static bool take_fault(fault_search *search, fault_site *site) {
    site->suggestion = hc_suggestion_in(&site->error, &site->cause);
    site->line = line_at(hc_text_span(&search->copy), site->error.line);
    site->typed = line_at(search->original, site->error.line);
    site->value.start = site->line.start;
    bool can_mend =
        site->error.line > 0 && site->error.status != HC_ERROR_MEMORY && is_plain_text(site->line);
    bool in_header =
        can_mend && hc_span_split(site->line, ':', &site->key, &site->value) && !opens_with(site->line, "//");
    bool in_grid = can_mend && is_row(site->line) && site->error.status != HC_ERROR_LIMIT;
    bool lacks_colon = in_grid && !site->from_build && has_lost_its_colon(search, site);
    if (in_header) site->word = find_word(search, site);
    else if (in_grid && !lacks_colon && !site->from_build) site->word = find_character(site);
    if (is_own(search, site)) add_fault(search, site);
    if (in_header) mend_header(search, site);
    else if (lacks_colon) mend_colon(search, site);
    else if (in_grid && site->from_build) clear_row(search, site);
    else if (in_grid) mend_grid(search, site);
    return (in_header || in_grid) && !search->copy.failed;
}

int hc_level_faults(hc_span text, const hc_texture_loader *loader, hc_error *faults, int capacity) {
    fault_site site = {0};
    if (capacity < 1 || builds(text, loader, &site)) return 0;
    hc_error first = site.error;
    hc_text joined = {0};
    fault_search search = {.original = hc_header_unwrap(hc_span_skip_bom(text), &joined), .faults = faults};
    search.blamed = hc_allocate((size_t)capacity, sizeof *search.blamed, NULL);
    if (text.size <= HC_MAX_LEVEL_BYTES)
        hc_text_append_bytes(&search.copy, search.original.start, search.original.size);
    int tries = hc_mini(MOST_TRIES, (int)(MOST_PARSED / (text.size + 1)));
    while (search.blamed && search.copy.size && take_fault(&search, &site) && search.count < capacity &&
           --tries > 0) {
        hc_error last = site.error;
        site = (fault_site){0};
        if (builds(hc_text_span(&search.copy), loader, &site)) break;
        bool is_stuck = site.error.line == last.line && strcmp(site.error.message, last.message) == 0 &&
                        is_row(line_at(hc_text_span(&search.copy), last.line));
        if (is_stuck) break;
    }
    if (!search.count) faults[search.count++] = first;
    free(joined.bytes);
    free(search.blamed);
    free(search.copy.bytes);
    free(search.lost.bytes);
    return search.count;
}
