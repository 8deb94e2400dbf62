/* Rows of cells, however they are parted: by nothing, spaces, tabs, commas or semicolons, as a spreadsheet
 * saves them or as an array in a program's source. */
#ifndef HC_IMPORT_GRIDS_TABLE_H
#define HC_IMPORT_GRIDS_TABLE_H

#include "import/grids/draft.h"

/* A spreadsheet may add a row and a column of headings. */
enum { HC_TABLE_MAX_SIDE = HC_MAX_GRID_SIDE + 1 };

typedef struct hc_table_row {
    int line;
    int first, count; /* of the table's cells, without the empty ones at its end */
} hc_table_row;

typedef struct hc_table {
    int row_count, cell_count;
    hc_table_row rows[HC_TABLE_MAX_SIDE];
    hc_span *cells; /* without spaces or quotes */
} hc_table;

/* Whether text is laid out as a table, and not as the rows of level text. */
bool hc_is_table(hc_span text);

/* Fills a zeroed table. Free its cells whether or not this succeeds. */
bool hc_table_read(hc_span text, hc_table *table, hc_error *error);

/* Empty past the end of the row. */
static inline hc_span hc_table_cell(const hc_table *table, int x, int y) {
    return x < table->rows[y].count ? table->cells[table->rows[y].first + x] : hc_span_of("");
}

#endif
