/* Reads game.txt. A line with a mistake is noted and passed over. */
#include <stdlib.h>
#include <string.h>

#include "base/color.h"
#include "base/nearest.h"
#include "base/random.h"
#include "engine/assets/font.h"
#include "engine/level/blueprint.h"
#include "package/state.h"

enum { FORMAT = 1, MOST_LINE_BYTES = 255, MOST_STORY_BYTES = 32 << 10 };

typedef struct manifest_reader {
    hc_package *package;
    hc_package_place place;
    hc_span key, subject, value; /* the subject is what follows the key's first word */
    const char **slot;           /* in `about`, for a key that fills one */
    hc_span story_subject;       /* the last one, and what it found */
    hc_story_draft *story;
    uint32_t given;     /* a bit for each key */
    bool is_unreadable; /* it is of a later version */
} manifest_reader;

static void read_version(manifest_reader *r) {
    float version;
    r->is_unreadable = !hc_span_to_float(r->value, &version) || version != FORMAT;
    if (r->is_unreadable)
        hc_package_refuse(r->package, r->place,
                          "the game is of format version '%.*s', and this Hullcast reads version %d",
                          HC_SPAN_ARGS(r->value), FORMAT);
}

static void warn_of_boxes(manifest_reader *r) {
    for (hc_span rest = r->value; rest.size && !hc_span_is(r->key, "id");) {
        hc_span typed = rest;
        hc_error warning;
        if (!hc_font_lacks(hc_take_character(&rest))) continue;
        typed.size -= rest.size;
        hc_fail(&warning, HC_ERROR_FORMAT,
                "'%.*s' will show as a box: the font has Latin, Greek and Cyrillic", HC_SPAN_ARGS(typed));
        hc_package_add_fault(r->package, r->place, &warning, true);
        return;
    }
}

/* Of a value that is text to show, with which that text has `size` bytes. */
static bool fits(manifest_reader *r, size_t size, int most) {
    warn_of_boxes(r);
    if (size > (size_t)most)
        hc_package_refuse(r->package, r->place, "this text is too long: the limit is %d bytes", most);
    return size <= (size_t)most;
}

static void read_name(manifest_reader *r) {
    if (r->value.size && fits(r, r->value.size, HC_TITLE_BYTES - 1))
        r->package->name = hc_package_copy(r->package, r->value);
}

static void read_text(manifest_reader *r) {
    if (fits(r, r->value.size, MOST_LINE_BYTES)) *r->slot = hc_package_copy(r->package, r->value);
}

static void read_language(manifest_reader *r) {
    hc_text tag = {0};
    bool is_tag = r->value.size >= 2 && r->value.size <= 35;
    for (size_t i = 0; is_tag && i < r->value.size; i++) {
        char c = r->value.start[i];
        is_tag = ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (i >= 2 && strchr("0123456789-_", c));
        hc_text_append(&tag, "%c", c == '_' ? '-' : c);
    }
    const char *kept = hc_package_keep(r->package, &tag);
    if (is_tag && strcspn(kept, "-") <= 3) *r->slot = kept;
    else
        hc_package_refuse(r->package, r->place, "language is '%.*s': write a tag such as fr or pt-BR",
                          HC_SPAN_ARGS(r->value));
}

static hc_span unquoted(hc_span text) {
    bool is_quoted = text.size >= 2 && *text.start == '"' && text.start[text.size - 1] == '"';
    return is_quoted ? (hc_span){text.start + 1, text.size - 2} : text;
}

static void read_file(manifest_reader *r, hc_package_role role) {
    const hc_listed_file *file = hc_package_use(r->package, r->place, unquoted(r->value), role);
    hc_screen_file *used =
        file ? hc_package_append(r->package, &r->package->screen_files, sizeof *used) : NULL;
    if (used) *used = (hc_screen_file){file, role, .line = r->place.line};
    if (file) *r->slot = file->name;
}

static void read_picture(manifest_reader *r) { read_file(r, HC_PACKAGE_PICTURE); }
static void read_music(manifest_reader *r) { read_file(r, HC_PACKAGE_MUSIC); }

/* Up to the next of the separators. */
static hc_span take_item(hc_span *rest, const char *separators) {
    size_t size = 0;
    while (size < rest->size && !strchr(separators, rest->start[size])) size++;
    hc_span item = {rest->start, size};
    size += size < rest->size;
    *rest = (hc_span){rest->start + size, rest->size - size};
    return hc_span_trim(item);
}

static void add_level(manifest_reader *r, hc_span path) {
    hc_package *package = r->package;
    if (package->level_count == HC_MAX_PACKAGE_LEVELS) {
        hc_error error;
        hc_fail(&error, HC_ERROR_LIMIT, "too many levels: the limit is %d", HC_MAX_PACKAGE_LEVELS);
        hc_package_add_fault(package, r->place, &error, false);
        return;
    }
    const hc_listed_file *file = hc_package_use(package, r->place, path, HC_PACKAGE_LEVEL);
    if (file && file->path == package->manifest_path) {
        hc_package_refuse(package, r->place, "'%.*s' is not a level", HC_SPAN_ARGS(path));
    } else if (file && hc_package_find_level(package, hc_span_of(file->path)) >= 0) {
        hc_package_refuse(package, r->place, "'%.*s' is listed twice: to play a level twice, copy its file",
                          HC_SPAN_ARGS(path));
    } else {
        package->levels[package->level_count++] = (hc_package_stage){
            file, file ? file->path : hc_package_copy(package, hc_span_clip(path, HC_PACKAGE_PATH_SIZE - 1)),
            r->place.line, .title = ""};
    }
}

static void read_levels(manifest_reader *r) {
    while (r->value.size && !hc_package_has_enough_faults(r->package)) {
        hc_span path = unquoted(take_item(&r->value, ",;\t"));
        if (path.size) add_level(r, path);
    }
}

static void warn_of_contrast(manifest_reader *r) {
    const hc_package_about *about = &r->package->about;
    float panel = hc_brightness(about->panel);
    bool text_fades = fabsf(hc_brightness(about->text) - panel) < 0.25f;
    hc_error warning;
    if (!text_fades && fabsf(hc_brightness(about->accent) - panel) >= 0.15f) return;
    hc_fail(&warning, HC_ERROR_FORMAT, "%s will be hard to read on panel: make one of them lighter",
            text_fades ? "text" : "accent");
    hc_package_add_fault(r->package, r->place, &warning, true);
}

static void read_colors(manifest_reader *r) {
    static const char *const NAMES[] = {"accent", "text", "panel", NULL};
    hc_package_about *about = &r->package->about;
    hc_color *colors[] = {&about->accent, &about->text, &about->panel};
    while (r->value.size) {
        hc_span name = take_item(&r->value, "=,;\t "), color = {0};
        hc_error error;
        int i = 0;
        if (!name.size) continue;
        while (r->value.size && !color.size) color = take_item(&r->value, "=,;\t ");
        while (NAMES[i] && !hc_span_is(name, NAMES[i])) i++;
        if (NAMES[i] && color.size && hc_color_read(color, colors[i], &error)) continue;
        if (!NAMES[i] || !color.size)
            hc_fail(&error, HC_ERROR_FORMAT,
                    "'%.*s' sets no colour: write accent=#e0a040, text= or panel=", HC_SPAN_ARGS(name));
        if (!NAMES[i]) hc_suggest(name, NAMES, &error);
        hc_package_add_fault(r->package, r->place, &error, false);
    }
    warn_of_contrast(r);
}

static void read_extras(manifest_reader *r) {
    static const char *const NAMES[HC_EXTRA_COUNT + 1] = {"pilot", "belief", "recording"};
    while (r->value.size) {
        hc_span name = take_item(&r->value, ",;\t ");
        hc_error error;
        int i = 0;
        while (NAMES[i] && !hc_span_is(name, NAMES[i])) i++;
        if (NAMES[i]) r->package->extras |= 1u << i;
        if (NAMES[i] || !name.size) continue;
        hc_fail(&error, HC_ERROR_FORMAT, "'%.*s' is not pilot, belief or recording", HC_SPAN_ARGS(name));
        hc_suggest(name, NAMES, &error);
        hc_package_add_fault(r->package, r->place, &error, false);
    }
}

/* A level's path, and then the same with no extension, with no folder, and with neither. */
enum { SPELLINGS = 4 };

static hc_span spelling_of(const char *path, int spelling) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr(name, '.');
    const char *start = spelling & 2 ? name : path;
    return spelling & 1 && dot ? (hc_span){start, (size_t)(dot - start)} : hc_span_of(start);
}

static hc_story_draft *find_story(manifest_reader *r) {
    hc_package *package = r->package;
    hc_span typed = unquoted(r->subject);
    char clean[HC_PACKAGE_PATH_SIZE];
    hc_span wanted =
        hc_package_path(NULL, hc_package_copy(package, typed), clean, NULL) ? hc_span_of(clean) : typed;
    for (int spelling = 0; spelling < SPELLINGS; spelling++) {
        int found = 0, count = 0;
        for (int i = 0; i < package->level_count && count < 2; i++) {
            if (!hc_span_same_letters(wanted, spelling_of(package->levels[i].path, spelling))) continue;
            found = i;
            count++;
        }
        if (count == 1) return &package->stories[found];
        if (!count) continue;
        hc_package_refuse(package, r->place, "'%.*s' could be several levels: give its whole path",
                          HC_SPAN_ARGS(typed));
        return NULL;
    }
    uint64_t number;
    if (hc_span_to_u64(typed, &number) && number >= 1 && number <= (uint64_t)package->level_count)
        return &package->stories[number - 1];
    hc_error error;
    hc_nearest nearest = hc_nearest_to(wanted);
    for (int i = 0; i < SPELLINGS * package->level_count; i++) {
        hc_copy_line(error.message, sizeof error.message,
                     spelling_of(package->levels[i / SPELLINGS].path, i % SPELLINGS));
        hc_nearest_offer(&nearest, error.message);
    }
    hc_fail(&error, HC_ERROR_FORMAT, "'%.*s' is not one of the levels", HC_SPAN_ARGS(typed));
    hc_nearest_suggest(&nearest, &error);
    hc_package_add_fault(package, r->place, &error, false);
    return NULL;
}

/* A story's lines come together, so the levels are searched once for each story. */
static hc_story_draft *story_of_subject(manifest_reader *r) {
    if (!r->story || !hc_span_same_letters(r->subject, r->story_subject)) r->story = find_story(r);
    r->story_subject = r->subject;
    return r->story;
}

static void add_line(manifest_reader *r, hc_text *text, const char *end) {
    if (!fits(r, text->size + r->value.size, MOST_STORY_BYTES)) return;
    for (size_t i = 0; i < r->value.size; i++)
        hc_text_append_bytes(text, r->value.start[i] == '\t' ? " " : &r->value.start[i], 1);
    hc_text_append(text, "%s", end);
}

static void add_paragraph(manifest_reader *r, hc_story_draft *story) {
    if (story) add_line(r, &story->text, r->value.size ? "\n" : "\f");
}

static hc_story_draft *ending_of(manifest_reader *r) { return &r->package->stories[r->package->level_count]; }

static void add_story_picture(manifest_reader *r, hc_story_draft *story) {
    if (!story) return;
    r->slot = &story->story.picture;
    if (story->story.picture)
        hc_package_refuse(r->package, r->place, "'%.*s' is given twice", HC_SPAN_ARGS(r->key));
    else read_picture(r);
}

static void read_story(manifest_reader *r) { add_paragraph(r, story_of_subject(r)); }
static void read_story_picture(manifest_reader *r) { add_story_picture(r, story_of_subject(r)); }
static void read_ending(manifest_reader *r) { add_paragraph(r, ending_of(r)); }
static void read_ending_picture(manifest_reader *r) { add_story_picture(r, ending_of(r)); }
static void read_credits(manifest_reader *r) { add_line(r, &r->package->credits, "\n"); }

static void read_word(manifest_reader *r) {
    if (fits(r, r->value.size, MOST_LINE_BYTES))
        hc_package_reword(r->package, (hc_header_line){r->subject, r->value, .number = r->place.line});
}

enum { REPEATS = 1, HAS_SUBJECT = 2, IS_EARLY = 4 /* other lines depend on it */ };

#define ABOUT(member) .slot = offsetof(hc_package_about, member)

static const struct {
    const char *name;
    void (*read)(manifest_reader *r);
    int flags;
    size_t slot;
} KEYS[] = {
    {"version", read_version, .flags = IS_EARLY},
    {"levels", read_levels, .flags = IS_EARLY | REPEATS},
    {"name", .read = read_name},
    {"id", read_text, ABOUT(id)},
    {"author", read_text, ABOUT(author)},
    {"tagline", read_text, ABOUT(tagline)},
    {"language", read_language, ABOUT(language)},
    {"picture", read_picture, ABOUT(picture)},
    {"logo", read_picture, ABOUT(logo)},
    {"icon", read_picture, ABOUT(icon)},
    {"title-music", read_music, ABOUT(title_music)},
    {"ending-music", read_music, ABOUT(ending_music)},
    {"colors", .read = read_colors},
    {"colours", .read = read_colors},
    {"extras", read_extras, .flags = REPEATS},
    {"story", read_story, .flags = HAS_SUBJECT | REPEATS},
    {"picture", read_story_picture, .flags = HAS_SUBJECT | REPEATS},
    {"ending", read_ending, .flags = REPEATS},
    {"ending-picture", .read = read_ending_picture},
    {"credits", read_credits, .flags = REPEATS},
    {"word", read_word, .flags = HAS_SUBJECT | REPEATS},
};

static int key_of(manifest_reader *r) {
    hc_span rest = r->key, word = hc_take_word(&rest);
    r->subject = hc_span_trim(rest);
    for (int i = 0; i < HC_COUNT(KEYS); i++)
        if (hc_span_is(word, KEYS[i].name) && !(KEYS[i].flags & HAS_SUBJECT) == !r->subject.size) return i;
    return -1;
}

/* What is not the game's key may be a level's, which only building a level can tell. */
static void read_other_line(manifest_reader *r) {
    hc_span rest = r->key, word = hc_take_word(&rest);
    hc_nearest nearest = hc_nearest_to(word);
    hc_error error;
    bool is_levels_key = hc_blueprint_has_key(r->key) || hc_package_is_header_word(word);
    for (int i = 0; !is_levels_key && i < HC_COUNT(KEYS); i++) hc_nearest_offer(&nearest, KEYS[i].name);
    if (hc_span_is(word, "title")) hc_format(nearest.word, sizeof nearest.word, "name");
    if (hc_span_is(r->key, "story") || hc_span_is(r->key, "word")) {
        hc_package_refuse(r->package, r->place, "write %s",
                          hc_span_is(word, "word")
                              ? "'word guard: ghost'"
                              : "the level that it comes before, as in 'story 1: Long ago'");
    } else if (*nearest.word) {
        hc_fail(&error, HC_ERROR_FORMAT, "unknown key '%.*s'", HC_SPAN_ARGS(r->key));
        hc_nearest_suggest(&nearest, &error);
        hc_package_add_fault(r->package, r->place, &error, false);
    } else {
        hc_package_add_header_line(r->package, &r->package->shared, r->place.file,
                                   (hc_header_line){r->key, r->value, .number = r->place.line});
    }
}

static void read_line(manifest_reader *r, bool is_early) {
    int key = key_of(r);
    if (is_early != (key >= 0 && KEYS[key].flags & IS_EARLY)) return;
    if (key < 0) {
        read_other_line(r);
    } else if (r->given >> key & 1 && !(KEYS[key].flags & REPEATS)) {
        hc_package_refuse(r->package, r->place, "'%s' is given twice", KEYS[key].name);
    } else {
        r->given |= 1u << key;
        r->slot = (const char **)(void *)((char *)&r->package->about + KEYS[key].slot);
        KEYS[key].read(r);
    }
}

static bool check_text(hc_package *package, hc_package_place place, hc_span line) {
    while (line.size) {
        unsigned byte = (unsigned char)*line.start;
        uint32_t character = hc_take_codepoint(&line);
        if ((character >= ' ' || character == '\t') && character != 0x7F && character != HC_BAD_CODEPOINT)
            continue;
        hc_package_refuse(package, place, "byte 0x%02X has no place here: save the file as UTF-8 text", byte);
        return false;
    }
    return true;
}

static bool is_comment(hc_span line) { return line.size >= 2 && memcmp(line.start, "//", 2) == 0; }

/* A long line goes on in those under it that are indented further, unless they begin with a key. A kind's
 * fields need no indent, which a spreadsheet may drop. */
static bool continues(hc_span key, hc_span line, bool is_indented) {
    manifest_reader probe = {0};
    hc_span rest = line, first = hc_take_word(&rest), after_first;
    if (!hc_span_split(line, ':', &probe.key, &rest)) probe.key = (hc_span){line.start, 0};
    bool is_field =
        memchr(first.start, '=', first.size) && !memchr(first.start, ':', first.size) && first.size > 1;
    if (is_field && hc_span_is(hc_take_word(&key), "kind")) return true;
    after_first = probe.key;
    if (after_first.size) hc_take_codepoint(&after_first);
    bool has_key =
        probe.key.size && (!after_first.size || key_of(&probe) >= 0 || hc_blueprint_has_key(probe.key) ||
                           hc_package_is_header_word(first) || first.size > probe.key.size);
    return is_indented && !has_key;
}

static void end_line(hc_package *package, hc_list *lines, hc_text *joined) {
    if (joined->size || joined->failed)
        ((hc_header_line *)lines->items)[lines->count - 1].value =
            hc_span_trim(hc_span_of(hc_package_keep(package, joined)));
}

/* A spreadsheet gives its rows the same number of cells, so its separator is in nearly all of them. */
static bool is_in_most_lines(hc_span text, char separator) {
    int lines = 0, found = 0;
    while (text.size) {
        hc_span line = hc_span_trim(hc_take_line(&text));
        lines += line.size > 0;
        found += line.size && memchr(line.start, separator, line.size);
    }
    return 4 * found > 3 * lines;
}

/* Whether a line's last byte, a comma or a semicolon, is part of what players read: a verse may end with one,
 * and a Greek question does. */
static bool ends_in_own_mark(hc_span key, hc_span value, hc_span typed) {
    static const char *const PROSE[] = {"name", "tagline", "story", "ending", "credits",
                                        "word", "brief",   "hint",  "on"};
    hc_span word = hc_take_word(&key);
    if (!value.size || value.start[value.size - 1] != typed.start[typed.size - 2]) return false;
    for (int i = 0; i < HC_COUNT(PROSE); i++)
        if (hc_span_is(word, PROSE[i])) return true;
    return false;
}

/* Of hc_header_line. */
static hc_list split_lines(hc_package *package, hc_span text) {
    hc_list lines = {0};
    hc_text joined = {0};       /* the last line's value, if it has been continued */
    char last_end = 0;          /* its last byte, which is no empty cell if it goes on */
    ptrdiff_t last_indent = -1; /* of that line, while it can be */
    hc_package_place place = {package->manifest_path, 1};
    bool commas_pad = is_in_most_lines(text, ','), semicolons_pad = is_in_most_lines(text, ';');
    for (; text.size && !hc_package_has_enough_faults(package); place.line++) {
        hc_span whole = hc_take_line(&text), typed = hc_span_trim(whole), key, value;
        ptrdiff_t indent = typed.start - whole.start;
        /* Excel's note of its separator. */
        if (place.line == 1 && hc_span_is(hc_span_clip(typed, 4), "sep=")) continue;
        if (is_comment(typed)) continue;
        if (!check_text(package, place, typed)) {
            /* The whole file is in another encoding, so any further error would only follow from this. */
            free(joined.bytes);
            lines.count = 0;
            return lines;
        }
        hc_span line = hc_package_plain_line(package, typed);
        if (!line.size || is_comment(line)) continue;
        const hc_header_line *last =
            last_indent >= 0 ? (hc_header_line *)lines.items + lines.count - 1 : NULL;
        /* Indented text is an editor's, whose commas are its own. */
        hc_span more = indent > last_indent ? typed : line;
        if (last && continues(last->key, more, indent > last_indent)) {
            if (!joined.size) {
                hc_text_append_bytes(&joined, last->value.start, last->value.size);
                if (indent > last_indent && (last_end == ',' || last_end == ';'))
                    hc_text_append(&joined, "%c", last_end);
            }
            hc_text_append(&joined, " %.*s", (int)more.size, more.start);
            continue;
        }
        end_line(package, &lines, &joined);
        last_indent = -1;
        last_end = typed.start[typed.size - 1];
        if (hc_span_split(line, ':', &key, &value) && key.size) {
            hc_header_line *added = hc_package_append(package, &lines, sizeof *added);
            if (added) *added = (hc_header_line){key, value, .number = place.line};
            if (added) last_indent = indent;
            bool may_be_own = (last_end == ',' && !commas_pad) || (last_end == ';' && !semicolons_pad);
            if (added && may_be_own && ends_in_own_mark(key, value, typed))
                hc_text_append(&joined, "%.*s%c", (int)value.size, value.start, last_end);
        } else {
            hc_package_refuse(package, place, "'%.*s' is not 'key: value', and a comment begins with //",
                              HC_SPAN_ARGS(line));
        }
    }
    end_line(package, &lines, &joined);
    return lines;
}

/* Something to recognise it by, and then a hash, which tells apart names in any alphabet. */
static void make_id(hc_package *package) {
    enum { MOST_LETTERS = HC_PACKAGE_ID_SIZE - sizeof "-01234567" };
    hc_text folded = {0};
    hc_text_append_folded(&folded, hc_span_of(*package->about.id ? package->about.id : package->name));
    const char *key = hc_package_keep(package, &folded);
    size_t size = 0;
    for (const char *c = key; *c && size < MOST_LETTERS; c++) {
        if ((*c >= 'A' && *c <= 'Z') || (*c >= '0' && *c <= '9')) package->id[size++] = (char)(*c | 0x20);
        else if ((*c == ' ' || *c == '-') && size && package->id[size - 1] != '-') package->id[size++] = '-';
    }
    hc_format(package->id + size, sizeof package->id - size, "%s%08x",
              size && package->id[size - 1] != '-' ? "-" : "", (unsigned)hc_hash_bytes(0, key, strlen(key)));
}

void hc_package_read_manifest(hc_package *package, hc_span text) {
    hc_list lines = split_lines(package, hc_package_decode(package, text));
    manifest_reader r = {package, .place.file = package->manifest_path};
    for (int i = 0; i < 2 * lines.count && !r.is_unreadable && !hc_package_has_enough_faults(package); i++) {
        const hc_header_line *line = (const hc_header_line *)lines.items + i % lines.count;
        r.key = line->key;
        r.value = line->value;
        r.place.line = line->number;
        read_line(&r, i < lines.count);
    }
    free(lines.items);
    r.place.line = 0;
    /* An error may be a slip in the very line that is missed. */
    if (!package->error_count) {
        if (!*package->name) hc_package_refuse(package, r.place, "the game has no name: add 'name: My game'");
        if (!package->level_count)
            hc_package_refuse(package, r.place, "the game has no levels: add 'levels: one.level, two.level'");
    }
    make_id(package);
}
