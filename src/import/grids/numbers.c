/* What the cells of a table mean: numbers, and the characters of level text. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/level/blueprint.h"
#include "import/grids/formats.h"
#include "import/grids/table.h"

enum { NOT_A_NUMBER = -2, EMPTY_TILE = -1, ROS_OCCUPIED = 100, WALL_TYPES = 9 };

typedef struct number_reader {
    hc_table table;
    hc_draft *draft;
    int left, top;       /* past any headings */
    int floor_number;    /* 0, or -1 in a layer that Tiled exported */
    bool one_wall;       /* there is only one number for walls, so it names no type */
    bool marks_floor;    /* so an empty cell is a slip, and not floor */
    char wall_letter;    /* an X or a W that draws the walls, or 0 */
    bool start_and_goal; /* S is the start, and E or G the exit */
} number_reader;

/* A whole number from -1 up, as people or programs write it: 1, 1.0, 1., 1,0, 1.000e+00 or TRUE. */
static int number_in(hc_span cell) {
    if (hc_span_is(cell, "true") || hc_span_is(cell, "false")) return hc_span_is(cell, "true");
    char digits[40];
    if (!cell.size || cell.size >= sizeof digits) return NOT_A_NUMBER;
    for (size_t i = 0; i < cell.size; i++)
        digits[i] = (char)(cell.start[i] == ',' ? '.' : cell.start[i] == 'E' ? 'e' : cell.start[i]);
    hc_span mantissa = {digits, cell.size - (cell.size > 1 && cell.start[cell.size - 1] == '.')},
            exponent = hc_span_of("0");
    hc_span_split_at(mantissa, "e+", &mantissa, &exponent);
    while (mantissa.size > 2 && memchr(digits, '.', mantissa.size - 2) && digits[mantissa.size - 1] == '0')
        mantissa.size--;
    float value;
    uint64_t power;
    if (!hc_span_to_float(mantissa, &value) || !hc_span_to_u64(exponent, &power) || power > 6)
        return NOT_A_NUMBER;
    while (power--) value *= 10;
    if (value < EMPTY_TILE || value > 1e6f) return NOT_A_NUMBER;
    return fabsf(value - (float)hc_round(value)) < 1e-3f ? hc_round(value) : NOT_A_NUMBER;
}

static int number_at(const hc_table *table, int x, int y) { return number_in(hc_table_cell(table, x, y)); }

static int widest(const hc_table *table, int top) {
    int width = 0;
    for (int y = top; y < table->row_count; y++) width = hc_maxi(width, table->rows[y].count);
    return width;
}

/* R names its columns V1, V2 and so on. */
static int heading_at(const hc_table *table, int x, int y) {
    hc_span cell = hc_table_cell(table, x, y);
    return number_in(cell.size > 1 && *cell.start == 'V' ? (hc_span){cell.start + 1, cell.size - 1} : cell);
}

/* Whether cells count up from 0 or 1, as pandas numbers its rows and columns. */
static bool counts_up(const hc_table *table, int x, int y, bool across) {
    int count = across ? table->rows[y].count - x : table->row_count - y, first = heading_at(table, x, y);
    for (int i = 0; i < count; i++)
        if (heading_at(table, across ? x + i : x, across ? y : y + i) != first + i) return false;
    return count > 2 && (first == 0 || first == 1);
}

static void skip_headings(number_reader *r) {
    const hc_table *table = &r->table;
    if (table->row_count < 3) return;
    int width = widest(table, 1), height = table->row_count - 1;
    int first = number_at(table, 0, 0), second = number_at(table, 1, 0);
    bool gives_size = table->rows[0].count == 2 && width > 2 &&
                      ((first == width && second == height) || (first == height && second == width));
    r->left = first == NOT_A_NUMBER && counts_up(table, 1, 0, true) && counts_up(table, 0, 1, false);
    r->top = r->left || gives_size || (width > 3 && counts_up(table, 0, 0, true));
    if (r->top && !gives_size)
        hc_draft_note(r->draft, "the first row%s taken for headings", r->left ? " and column are" : " is");
}

/* A drawing with no other walls may have them in X, which is otherwise an exit, or in W, a start. */
static char wall_letter_of(const number_reader *r) {
    enum { FEWEST = 5 };
    int crosses = 0, ws = 0;
    for (int y = r->top; y < r->table.row_count; y++) {
        for (int x = r->left; x < r->table.rows[y].count; x++) {
            hc_span cell = hc_table_cell(&r->table, x, y);
            if (hc_span_is(cell, "#") || number_in(cell) > 0) return 0;
            crosses += hc_span_is(cell, "x");
            ws += hc_span_is(cell, "w");
        }
    }
    return (char)(hc_maxi(crosses, ws) < FEWEST ? 0 : crosses > ws ? 'x' : 'w');
}

static void survey(number_reader *r) {
    const hc_table *table = &r->table;
    int wall = 0, starts = 0, goals = 0;
    bool has_empty_tile = false;
    r->one_wall = true;
    for (int y = r->top; y < table->row_count; y++) {
        for (int x = r->left; x < table->rows[y].count; x++) {
            hc_span cell = hc_table_cell(table, x, y);
            int number = number_in(cell);
            has_empty_tile |= number == EMPTY_TILE;
            r->marks_floor |= number == 0 || number == EMPTY_TILE || hc_span_is(cell, ".");
            if (number > 0 && wall && number != wall) r->one_wall = false;
            if (number > 0) wall = number;
            if (number != NOT_A_NUMBER || hc_draft_own_character(r->draft, cell)) continue;
            starts += cell.size == 1 && *cell.start == 'S';
            goals += cell.size == 1 && (*cell.start == 'E' || *cell.start == 'G');
        }
    }
    r->wall_letter = wall_letter_of(r);
    r->start_and_goal = starts == 1 && goals == 1;
    bool is_ros = r->one_wall && wall == ROS_OCCUPIED;
    r->floor_number = has_empty_tile && !is_ros ? EMPTY_TILE : 0;
    if (has_empty_tile)
        hc_draft_note(r->draft, is_ros
                                    ? "0 is floor, and -1 and 100 are solid, as in a ROS occupancy grid"
                                    : "-1 is floor and every other number a wall, as Tiled exports a layer");
}

/* 0 if the cell has no meaning. */
static char character_of(const number_reader *r, hc_span cell) {
    int number = number_in(cell);
    if (number == r->floor_number || (!cell.size && !r->marks_floor)) return '.';
    if (number != NOT_A_NUMBER) {
        int type = (number - r->floor_number - 1) % WALL_TYPES;
        return (char)(type <= 0 || (r->one_wall && number > WALL_TYPES) ? '#' : '1' + type);
    }
    char own = hc_draft_own_character(r->draft, cell);
    if (own || cell.size != 1) return own;
    char letter = *cell.start;
    if ((letter | 0x20) == r->wall_letter) return '#';
    if (r->start_and_goal && letter && strchr("SEG", letter)) return letter == 'S' ? '>' : 'X';
    if (letter < 'a' && hc_draft_compass_start(letter)) return hc_draft_compass_start(letter);
    hc_spec spec;
    if (hc_standard_spec((unsigned char)letter, &spec)) return letter;
    bool is_letter = (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
    if (is_letter && hc_standard_spec((unsigned char)letter ^ 0x20u, &spec)) return (char)(letter ^ 0x20);
    return hc_draft_compass_start(letter);
}

static bool read_row(const number_reader *r, int y) {
    hc_draft *draft = r->draft;
    const hc_table_row *row = &r->table.rows[y], *first = &r->table.rows[r->top];
    if (r->marks_floor && row->count != first->count)
        return hc_fail_at(
            draft->error, HC_ERROR_FORMAT, row->line,
            "this row has %d cells and the first, on line %d, has %d: rows must be of one length", row->count,
            first->line, first->count);
    for (int x = r->left; x < r->left + draft->width; x++) {
        hc_span cell = hc_table_cell(&r->table, x, y);
        char character = character_of(r, cell), shown[48];
        if (character && !hc_draft_set(draft, x - r->left, y - r->top, character, row->line)) return false;
        if (character) continue;
        hc_copy_line(shown, sizeof shown, cell);
        return hc_fail_at(draft->error, HC_ERROR_FORMAT, row->line,
                          "column %d is %s%s%s: write 0 for floor, 1 for wall, or a character of level text",
                          x + 1, cell.size ? "'" : "empty", shown, cell.size ? "'" : "");
    }
    return true;
}

/* A drawing need not begin in a spreadsheet's first column. */
static void skip_empty_columns(number_reader *r) {
    for (; r->left < widest(&r->table, r->top); r->left++)
        for (int y = r->top; y < r->table.row_count; y++)
            if (hc_table_cell(&r->table, r->left, y).size) return;
}

static bool read_numbers(number_reader *r) {
    skip_headings(r);
    skip_empty_columns(r);
    survey(r);
    int width = widest(&r->table, r->top) - r->left, height = r->table.row_count - r->top;
    if (width < 1 || height < 1) return hc_fail_at(r->draft->error, HC_ERROR_FORMAT, 1, "the table is empty");
    if (width > HC_MAX_GRID_SIDE || height > HC_MAX_GRID_SIDE)
        return hc_draft_too_large(r->draft, width, height, 0);
    if (!hc_draft_size(r->draft, width, height)) return false;
    for (int y = r->top; y < r->table.row_count; y++)
        if (!read_row(r, y)) return false;
    if (r->start_and_goal) hc_draft_turn_start(r->draft);
    return true;
}

bool hc_is_number_map(hc_span file) { return hc_is_table(file); }

bool hc_read_number_map(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    (void)desc;
    number_reader r = {.draft = draft};
    bool read = hc_table_read(file, &r.table, draft->error) && read_numbers(&r);
    free(r.table.cells);
    return read;
}
