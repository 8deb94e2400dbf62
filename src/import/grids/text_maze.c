/* Mazes as generators print them: walls of #, of blocks or of +--+, with spaces between. */
#include <string.h>

#include "base/maths.h"
#include "import/grids/formats.h"

enum { FIRST_BOX_DRAWING = 0x2500, LAST_BLOCK = 0x259F, LIGHT_SHADE = 0x2591 };

static bool is_among(uint32_t character, const char *set) {
    return character && character < 0x80 && strchr(set, (int)character);
}

/* As a character of level text, or 0. */
static char character_of(uint32_t character) {
    if (is_among(character, " .") || character == LIGHT_SHADE) return '.';
    if (is_among(character, "#+-|") || (character >= FIRST_BOX_DRAWING && character <= LAST_BLOCK))
        return '#';
    return (char)(is_among(character, "SA") ? '>' : is_among(character, "EGBF") ? 'X' : 0);
}

/* It has none of level text's starts. With only # and . it is a level that lacks one. */
bool hc_is_text_maze(hc_span file) {
    hc_map_lines lines = {.rest = file};
    size_t rows = 0, walls = 0, starts = 0, exits = 0;
    bool is_level_text = true;
    for (hc_span row; (row = hc_map_next_line(&lines)).size; rows++) {
        for (row = hc_span_trim(row); row.size;) {
            uint32_t typed = hc_take_codepoint(&row);
            char character = character_of(typed);
            if (!character) return false;
            walls += character == '#';
            starts += character == '>';
            exits += character == 'X';
            is_level_text &= is_among(typed, "#.|SABG");
        }
    }
    return rows >= 3 && walls > rows && starts <= 1 && exits <= 1 && !is_level_text;
}

static int length_of(hc_span row) {
    int length = 0;
    for (; row.size; length++) hc_take_codepoint(&row);
    return length;
}

bool hc_read_text_maze(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    (void)desc;
    hc_map_lines lines = {.rest = file};
    int width = 0, height = 0;
    for (hc_span row; (row = hc_map_next_line(&lines)).size; height++) width = hc_maxi(width, length_of(row));
    if (width > HC_MAX_GRID_SIDE || height > HC_MAX_GRID_SIDE)
        return hc_draft_too_large(draft, width, height, 0);
    if (!hc_draft_size(draft, width, height)) return false;
    lines = (hc_map_lines){.rest = file};
    for (int y = 0; y < height; y++) {
        hc_span row = hc_map_next_line(&lines);
        for (int x = 0; x < width; x++) {
            char character = character_of(row.size ? hc_take_codepoint(&row) : ' ');
            if (!character)
                return hc_fail_at(draft->error, HC_ERROR_FORMAT, lines.number,
                                  "a tab in column %d could be any width: write spaces", x + 1);
            *hc_draft_at(draft, x, y) = character;
        }
    }
    hc_draft_turn_start(draft);
    return true;
}
