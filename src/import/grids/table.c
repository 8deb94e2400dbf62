/* Splits text into a table's rows and cells. */
#include "import/grids/table.h"

#include <string.h>

#include "engine/level/blueprint.h"
#include "import/grids/formats.h"

typedef struct table_reader {
    hc_table *table;
    hc_error *error;
    bool in_array;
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

/* The size of a program's comment at the front, or 0. One that ends with its line leaves the line's end. */
static size_t comment_size(hc_span text) {
    if (starts_with(text, "/*")) {
        size_t size = 2;
        while (size < text.size && !starts_with(from(text, size), "*/")) size++;
        return size < text.size ? size + 2 : size;
    }
    bool is_hash = starts_with(text, "#") && !(text.size > 1 && is_one_of(text.start[1], ",]}"));
    return is_hash || starts_with(text, "//") ? hc_take_line(&text).size : 0;
}

static bool has_level_header(hc_span text) {
    for (hc_map_lines lines = {.rest = text};;) {
        hc_span line = hc_span_trim(hc_map_next_line(&lines)), key, value;
        if (!starts_with(line, "//")) return hc_span_split(line, ':', &key, &value) && hc_is_header_key(key);
    }
}

/* From the bracket that opens an array's values, past any declaration such as "int map[3][3] =". Otherwise
 * empty. */
static hc_span array_in(hc_span text) {
    enum { MOST_BEFORE = 4096 }; /* bytes */
    bool is_json_object =
        starts_with(hc_span_trim(next_row(&(hc_map_lines){.rest = text})), "{") && has(text, ':');
    if (is_json_object || has_level_header(text)) return (hc_span){0};
    char last = '=';
    for (size_t at = 0; at < text.size && at < MOST_BEFORE;) {
        hc_span rest = from(text, at);
        size_t comment = starts_with(rest, "```") ? hc_take_line(&(hc_span){rest.start, rest.size}).size
                                                  : comment_size(rest);
        if ((*rest.start == '[' && is_one_of(last, "=(")) || (*rest.start == '{' && is_one_of(last, "=]")))
            return rest;
        if (!comment && !is_one_of(*rest.start, " \t\r\n")) last = *rest.start;
        at += comment ? comment : 1;
    }
    return (hc_span){0};
}

/* Level text has a colon in its header, and with no header it has no 0, no separator and a start. */
bool hc_is_table(hc_span text) {
    if (array_in(text).size) return !has(text, '\0');
    hc_map_lines lines = {.rest = text};
    size_t digits = 0, others = 0, separators = 0, rows = 0, parted_rows = 0;
    bool has_zero = false;
    for (hc_span row; (row = hc_span_trim(next_row(&lines))).size; rows++) {
        size_t before = separators;
        for (size_t i = 0; i < row.size; i++) {
            char byte = row.start[i];
            if (byte == ':' || byte == '\0') return false;
            if (starts_with(from(row, i), "true")) i += strlen("true") - 1;
            else if (starts_with(from(row, i), "false")) i += strlen("false") - 1;
            else if (byte >= '0' && byte <= '9') digits++;
            else if (is_one_of(byte, ",;\t")) separators++;
            else others += !is_one_of(byte, " \"");
            has_zero |= byte == '0';
        }
        parted_rows += separators > before;
    }
    if (rows && 2 * parted_rows > rows && 2 * separators >= others) return true;
    return digits > others && has_zero;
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
        if (!add_cell(r, r->in_array && *cell.start == ' ' ? hc_span_of(".") : cell)) return false;
    }
    return true;
}

static void skip(table_reader *r, hc_span *rest, size_t size) {
    for (size_t i = 0; i < size; i++)
        r->line += is_one_of(rest->start[i], "\r\n") && !starts_with(from(*rest, i), "\r\n");
    *rest = from(*rest, size);
}

/* Of a number, a word or a string in quotes at the front, or 0. */
static size_t value_size(hc_span text) {
    bool is_quoted = is_one_of(*text.start, "\"'");
    size_t size = is_quoted;
    while (size < text.size && !is_one_of(text.start[size], is_quoted ? "\r\n" : "[]{},;/ \t\r\n"))
        if (text.start[size++] == *text.start && is_quoted) break;
    return size;
}

static bool read_past_array(table_reader *r, hc_span rest) {
    while (rest.size) {
        size_t size = is_one_of(*rest.start, ");` \t\r\n") ? 1 : comment_size(rest);
        /* The rest of a call, as in np.array([...], dtype=int). */
        if (*rest.start == ',' && has(hc_take_line(&(hc_span){rest.start, rest.size}), ')'))
            size = hc_take_line(&(hc_span){rest.start, rest.size}).size;
        if (!size)
            return hc_fail_at(r->error, HC_ERROR_FORMAT, r->line,
                              "there is more after the array: keep only the map in this file");
        skip(r, &rest, size);
    }
    return true;
}

/* An innermost pair of brackets is a row. So is a line, in an array with one pair. */
static bool read_array(table_reader *r, hc_span rest) {
    int depth = 0, deepest = 0;
    do {
        size_t comment = comment_size(rest), size = comment ? 0 : value_size(rest);
        hc_span word = {rest.start, size};
        char byte = *rest.start;
        bool is_string = size > 3 && is_one_of(byte, "\"'"); /* a whole row, as in "1001" */
        if (hc_span_is(word, "_") || hc_span_is(word, "' '") || hc_span_is(word, "\" \""))
            word = hc_span_of("0");
        if (size && !(is_string ? add_characters(r, word) : add_cell(r, word))) return false;
        if (is_one_of(byte, "[{") && ++depth > deepest) deepest = depth;
        depth -= is_one_of(byte, "]}");
        if (is_string || is_one_of(byte, "]}") || (is_one_of(byte, "\r\n") && deepest == 1)) end_row(r);
        skip(r, &rest, comment + size ? comment + size : 1);
    } while (rest.size && depth > 0);
    if (depth > 0) return hc_fail_at(r->error, HC_ERROR_FORMAT, r->line, "the array has no closing bracket");
    return read_past_array(r, rest);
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
        r.in_array = true;
        r.line = 1;
        skip(&r, &text, (size_t)(array.start - text.start));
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
