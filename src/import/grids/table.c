/* Splits text into a table's rows and cells. */
#include "import/grids/table.h"

#include <string.h>

#include "import/grids/formats.h"

typedef struct table_reader {
    hc_table *table;
    hc_error *error;
    int line;
    int column; /* the cells of this row so far, with the empty ones */
} table_reader;

static bool has(hc_span text, char byte) { return text.size && memchr(text.start, byte, text.size); }
static bool is_one_of(char byte, const char *set) { return byte && strchr(set, byte); }

static bool starts_with(hc_span text, const char *start) {
    return text.size >= strlen(start) && hc_span_is((hc_span){text.start, strlen(start)}, start);
}

static hc_span from(hc_span text, size_t offset) {
    return (hc_span){text.start + offset, text.size - offset};
}

/* NumPy writes "# " before a comment. Excel may name its separator on a line of its own, and a chat puts
 * a grid in a Markdown fence. */
static bool is_comment(hc_span line) {
    line = hc_span_trim(line);
    if (starts_with(line, "//") || starts_with(line, "sep=") || starts_with(line, "```")) return true;
    return starts_with(line, "# ") && line.size > 4 && (line.start[2] | 0x20) >= 'a' &&
           (line.start[2] | 0x20) <= 'z' && line.start[3] != ' ';
}

static hc_span next_row(hc_map_lines *lines) {
    for (;;) {
        hc_span line = hc_map_next_line(lines);
        if (!is_comment(line)) return line;
    }
}

/* What follows a declaration such as "int map[3][3] =", if that is an array. Otherwise empty. */
static hc_span array_in(hc_span text) {
    hc_span line = hc_span_trim(next_row(&(hc_map_lines){.rest = text}));
    if (!line.size || has(line, ':')) return (hc_span){0};
    const char *equals = memchr(line.start, '=', line.size);
    hc_span rest = from(text, (size_t)((equals ? equals + 1 : line.start) - text.start));
    while (rest.size && is_one_of(*rest.start, " \t\r\n")) rest = from(rest, 1);
    return starts_with(rest, "[") || starts_with(rest, "{") ? rest : (hc_span){0};
}

/* Level text has a colon in its header, and with no header it has no 0, no separator and a start. */
bool hc_is_table(hc_span text) {
    hc_span array = array_in(text);
    hc_map_lines lines = {.rest = array.size ? array : text};
    size_t digits = 0, others = 0, separators = 0, rows = 0, parted_rows = 0;
    bool has_zero = false;
    for (hc_span row; (row = hc_span_trim(next_row(&lines))).size; rows++) {
        size_t before = separators;
        for (size_t i = 0; i < row.size; i++) {
            char byte = row.start[i];
            if (array.size && starts_with(from(row, i), "//")) break;
            if (byte == ':' || byte == '\0') return false;
            if (starts_with(from(row, i), "true")) i += strlen("true") - 1;
            else if (starts_with(from(row, i), "false")) i += strlen("false") - 1;
            else if (byte >= '0' && byte <= '9') digits++;
            else if (is_one_of(byte, ",;\t")) separators++;
            else others += !is_one_of(byte, " \"[]{}");
            has_zero |= byte == '0';
        }
        parted_rows += separators > before;
    }
    if (rows && 2 * parted_rows > rows && 2 * separators >= others) return true;
    return digits > others && (has_zero || array.size);
}

static bool too_large(const table_reader *r) {
    return hc_fail_at(r->error, HC_ERROR_LIMIT, r->line, "the map is too large: the limit is %d x %d cells",
                      HC_MAX_GRID_SIDE, HC_MAX_GRID_SIDE);
}

static bool add_cell(table_reader *r, hc_span cell) {
    hc_table *table = r->table;
    cell = hc_span_trim(cell);
    if (cell.size >= 2 && is_one_of(*cell.start, "\"'") && cell.start[cell.size - 1] == *cell.start)
        cell = hc_span_trim((hc_span){cell.start + 1, cell.size - 2});
    int column = r->column++;
    if (!cell.size) return true;
    if (column >= HC_TABLE_MAX_SIDE || table->row_count == HC_TABLE_MAX_SIDE) return too_large(r);
    hc_table_row *row = &table->rows[table->row_count];
    if (!row->count) *row = (hc_table_row){.line = r->line, .first = table->cell_count};
    while (row->count < column) table->cells[row->first + row->count++] = hc_span_of("");
    table->cells[row->first + row->count++] = cell;
    table->cell_count = row->first + row->count;
    return true;
}

static void end_row(table_reader *r) {
    hc_table *table = r->table;
    if (table->row_count < HC_TABLE_MAX_SIDE && table->rows[table->row_count].count) table->row_count++;
    r->column = 0;
}

static bool add_characters(table_reader *r, hc_span word) {
    if (word.size > 2 && is_one_of(*word.start, "\"'") && word.start[word.size - 1] == *word.start)
        word = (hc_span){word.start + 1, word.size - 2};
    while (word.size) {
        hc_span cell = word;
        hc_take_codepoint(&word);
        cell.size -= word.size;
        if (!add_cell(r, cell)) return false;
    }
    return true;
}

/* An innermost pair of brackets is a row. So is a line, in an array with one pair. */
static bool read_array(table_reader *r, hc_span rest) {
    static const char ENDS[] = "[]{},; \t\r\n/";
    int depth = 0, deepest = 0;
    do {
        size_t size = 0;
        while (size < rest.size && !is_one_of(rest.start[size], ENDS)) size++;
        hc_span word = {rest.start, size};
        char byte = *rest.start;
        bool is_string = size > 3 && is_one_of(byte, "\"'"); /* a whole row, as in "1001" */
        if (size && !(is_string ? add_characters(r, word) : add_cell(r, word))) return false;
        if (is_one_of(byte, "[{") && ++depth > deepest) deepest = depth;
        depth -= is_one_of(byte, "]}");
        bool ends_line = is_one_of(byte, "/\r\n");
        if (is_string || is_one_of(byte, "]}") || (ends_line && deepest == 1)) end_row(r);
        r->line += ends_line;
        if (ends_line) hc_take_line(&rest);
        else rest = from(rest, size ? size : 1);
    } while (rest.size && depth > 0);
    if (depth > 0) return hc_fail_at(r->error, HC_ERROR_FORMAT, r->line, "the array has no closing bracket");
    while (rest.size && is_one_of(*rest.start, "; \t\r\n")) rest = from(rest, 1);
    return !rest.size || hc_fail_at(r->error, HC_ERROR_FORMAT, r->line,
                                    "there is more after the array: keep only the map in this file");
}

/* A semicolon or a tab outranks a comma, which is then a decimal comma. 0 is none. A separator that only
 * ends rows is a spreadsheet's empty column. */
static char separator_of(hc_span text) {
    for (const char *separator = ";\t, "; *separator; separator++) {
        hc_map_lines lines = {.rest = text};
        int rows = 0, parted = 0;
        for (hc_span row; (row = next_row(&lines)).size;) {
            while (row.size && is_one_of(row.start[row.size - 1], ";\t, ")) row.size--;
            rows += row.size > 0;
            parted += has(hc_span_trim(row), *separator);
        }
        if (2 * parted > rows) return *separator;
    }
    return 0;
}

static bool read_row(table_reader *r, hc_span row, char separator) {
    if (!separator) {
        while (row.size && is_one_of(row.start[row.size - 1], ";,")) row.size--;
        return has(hc_span_trim(row), ' ') && !r->table->row_count ? read_row(r, row, ' ')
                                                                   : add_characters(r, hc_span_trim(row));
    }
    /* A spreadsheet quotes a whole row that it did not split. */
    if (row.size > 2 && *row.start == '"' &&
        memchr(row.start + 1, '"', row.size - 1) == row.start + row.size - 1)
        row = (hc_span){row.start + 1, row.size - 2};
    while (row.size) {
        const char *end = memchr(row.start, separator, row.size);
        hc_span cell = {row.start, end ? (size_t)(end - row.start) : row.size};
        row = from(row, cell.size + (end != NULL));
        if ((cell.size || separator != ' ') && !add_cell(r, cell)) return false;
    }
    return true;
}

bool hc_table_read(hc_span text, hc_table *table, hc_error *error) {
    size_t most = (size_t)HC_TABLE_MAX_SIDE * HC_TABLE_MAX_SIDE;
    table->cells = hc_allocate(text.size < most ? text.size : most, sizeof *table->cells, error);
    if (!table->cells) return false;
    table_reader r = {.table = table, .error = error};
    hc_span array = array_in(text);
    if (array.size) {
        for (hc_span before = {text.start, (size_t)(array.start - text.start) + 1}; before.size; r.line++)
            hc_take_line(&before);
        return read_array(&r, array);
    }
    char separator = separator_of(text);
    hc_map_lines lines = {.rest = text};
    for (hc_span row; (row = next_row(&lines)).size; end_row(&r)) {
        r.line = lines.number;
        if (!read_row(&r, row, separator)) return false;
    }
    return true;
}
