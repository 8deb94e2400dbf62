/* The .cub files of the cub3D exercise: a texture for each side, two colours, and a ragged grid. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "import/grids/formats.h"

enum { SIDES = 4, FLOOR = SIDES, CEILING, KEY_COUNT, PATH_BYTES = 1024 };

static const char *const KEYS[KEY_COUNT] = {"NO", "SO", "WE", "EA", "F", "C"};
static const char *const NAMES[KEY_COUNT] = {"north", "south", "west", "east", "floor", "ceiling"};

typedef struct cub_reader {
    const hc_map_desc *desc;
    hc_draft *draft;
    hc_map_lines lines;
    int step; /* bytes from one cell to the next */
    bool given[KEY_COUNT], textured[SIDES];
} cub_reader;

static int key_of(hc_span word) {
    for (int i = 0; i < KEY_COUNT; i++)
        if (hc_span_is(word, KEYS[i])) return i;
    return -1;
}

/* A row of the grid may open with spaces, but then has a wall, a floor or a start that stands alone. */
static bool is_setting(hc_span line) {
    hc_span word = hc_take_word(&line);
    for (size_t i = 0; i < word.size; i++)
        if (((word.start[i] | 0x20) < 'a' || (word.start[i] | 0x20) > 'z') && (i == 0 || word.size > 2))
            return false;
    return word.size && hc_span_trim(line).size;
}

bool hc_is_cub_map(hc_span file) {
    hc_map_lines lines = {.rest = file};
    for (hc_span line; is_setting(line = hc_map_next_line(&lines));) {
        int key = key_of(hc_take_word(&line));
        line = hc_span_trim(line);
        if (key >= 0 && *line.start != ':' && (key < SIDES || memchr(line.start, ',', line.size)))
            return true;
    }
    return false;
}

static bool read_color(cub_reader *r, int key, hc_span value) {
    uint64_t red, green, blue;
    hc_span first, second, rest;
    if (!hc_span_split(value, ',', &first, &rest) || !hc_span_split(rest, ',', &second, &rest) ||
        !hc_span_to_u64(first, &red) || !hc_span_to_u64(second, &green) || !hc_span_to_u64(rest, &blue) ||
        (red | green | blue) > UINT8_MAX)
        return hc_fail_at(r->draft->error, HC_ERROR_FORMAT, r->lines.number,
                          "write a colour as three numbers from 0 to 255, as in '%s 220,100,0'", KEYS[key]);
    hc_text_append(&r->draft->header, "%s: #%02x%02x%02x\n", NAMES[key], (unsigned)red, (unsigned)green,
                   (unsigned)blue);
    return true;
}

static bool can_load(const hc_texture_loader *loader, const char *path) {
    hc_bitmap bitmap = {0};
    hc_error ignored;
    bool loaded = loader && loader->load(loader->context, path, &bitmap, &ignored);
    free(bitmap.pixels);
    return loaded;
}

/* These files mostly name XPM pictures, from the folder above their own. A PNG of the same name serves. */
static void read_texture(cub_reader *r, int side, hc_span file) {
    char stem[PATH_BYTES], path[PATH_BYTES + 8];
    hc_copy_line(stem, sizeof stem, file);
    char *dot = strrchr(stem, '.');
    bool is_png = dot && hc_span_is(hc_span_of(dot), ".png");
    if (dot && hc_span_is(hc_span_clip(hc_span_of(dot), 4), ".xpm")) *dot = '\0';
    for (int up = 0; up < 2; up++) {
        hc_format(path, sizeof path, "%s%s%s", up ? "../" : "", stem, is_png ? "" : ".png");
        if (!can_load(r->desc->loader, path)) continue;
        hc_text_append(&r->draft->header, "texture %s-side: %s\n", NAMES[side], path);
        r->textured[side] = true;
        return;
    }
    hc_draft_note(r->draft, "the %s sides are plain, since there is no PNG to read at %s%s", NAMES[side],
                  stem, is_png ? "" : ".png");
}

static bool read_setting(cub_reader *r, hc_span line) {
    hc_span word = hc_take_word(&line), value = hc_span_trim(line);
    int key = key_of(word);
    if (key < 0) {
        hc_draft_note(r->draft, "'%.*s' on line %d is left out: only NO, SO, WE, EA, F and C are read",
                      HC_SPAN_ARGS(word), r->lines.number);
        return true;
    }
    if (r->given[key])
        return hc_fail_at(r->draft->error, HC_ERROR_FORMAT, r->lines.number, "'%s' is given twice",
                          KEYS[key]);
    r->given[key] = true;
    if (key >= SIDES) return read_color(r, key, value);
    read_texture(r, key, value);
    return true;
}

static void write_walls(const cub_reader *r) {
    hc_text_append(&r->draft->header, "#: wall=brick");
    for (int side = 0; side < SIDES; side++)
        if (r->textured[side]) hc_text_append(&r->draft->header, " %s=%s-side", NAMES[side], NAMES[side]);
    hc_text_append(&r->draft->header, "\n");
}

/* The first version of the exercise put a space after each cell. */
static bool is_spaced(hc_map_lines lines) {
    for (hc_span row; (row = hc_map_next_line(&lines)).size;)
        for (size_t x = 1; x < row.size; x += 2)
            if (row.start[x] != ' ') return false;
    return true;
}

static bool size_grid(hc_map_lines lines, int step, hc_draft *draft) {
    int width = 0, height = 0;
    for (hc_span row; (row = hc_map_next_line(&lines)).size;) {
        width = hc_maxi(width, ((int)row.size + step - 1) / step);
        if (++height > HC_MAX_GRID_SIDE || width > HC_MAX_GRID_SIDE)
            return hc_draft_too_large(draft, width, height, lines.number);
    }
    if (!height) return hc_fail_at(draft->error, HC_ERROR_FORMAT, lines.number, "the file has no grid");
    return hc_draft_size(draft, width, height);
}

/* A 2 is a sprite. Space is the void outside the walls. */
static char character_of(char letter) {
    static const char LETTERS[] = "01 2Dd", CHARACTERS[] = ".##oDD";
    const char *found = letter ? strchr(LETTERS, letter) : NULL;
    return (char)(found ? CHARACTERS[found - LETTERS] : hc_draft_compass_start(letter));
}

static bool read_row(cub_reader *r, hc_span row, int y) {
    for (int x = 0; x < (int)row.size; x += r->step) {
        char character = character_of(row.start[x]);
        if (row.start[x] == '\t')
            return hc_fail_at(r->draft->error, HC_ERROR_FORMAT, r->lines.number,
                              "a tab in column %d could be any width: write spaces", x + 1);
        if (!character)
            return hc_fail_at(
                r->draft->error, HC_ERROR_FORMAT, r->lines.number,
                "unknown character '%.*s' in column %d: a .cub grid has 0, 1, 2, D, and one of N S E W",
                HC_SPAN_ARGS(hc_map_first_character((hc_span){row.start + x, row.size - (size_t)x})), x + 1);
        if (!hc_draft_set(r->draft, x / r->step, y, character, r->lines.number)) return false;
    }
    return true;
}

bool hc_read_cub_map(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    enum { MAX_SETTINGS = 64 };
    cub_reader r = {.desc = desc, .draft = draft, .lines.rest = file};
    hc_map_lines grid = r.lines;
    for (int count = 0; count < MAX_SETTINGS; count++, grid = r.lines) {
        hc_span line = hc_map_next_line(&r.lines);
        if (!is_setting(line)) break;
        if (!read_setting(&r, line)) return false;
    }
    write_walls(&r);
    r.lines = grid;
    r.step = is_spaced(grid) ? 2 : 1;
    if (!size_grid(grid, r.step, draft)) return false;
    for (int y = 0; y < draft->height; y++)
        if (!read_row(&r, hc_map_next_line(&r.lines), y)) return false;
    return true;
}
