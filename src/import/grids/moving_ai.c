/* The maps of the Moving AI path-finding benchmarks: four lines of header, and a letter for each cell. */
#include <string.h>

#include "import/grids/formats.h"

/* Before cropping. */
enum { MAX_SIDE = 4096 };

static const struct {
    const char *letters;
    char character;
    const char *definition;
} TERRAIN[] = {
    {".Gg", '.', NULL},
    {"@Oo", '#', NULL},
    {"Tt", '3', "3: wall=stone#70b060\n"},
    {"Ss", ',', ",: floor=carpet#708050\n"},
    {"Ww", '5', "5: wall=#3060a0 floor=#4078c0 height=0.8\n"}, /* too high to climb, as water is impassable */
};

bool hc_is_moving_ai_map(hc_span file) {
    hc_span line = hc_map_next_line(&(hc_map_lines){.rest = file});
    return hc_span_is(hc_take_word(&line), "type") && line.size && !memchr(line.start, ':', line.size);
}

static bool read_header(hc_map_lines *lines, hc_draft *draft) {
    uint64_t width = 0, height = 0;
    for (hc_span line; !hc_span_is(hc_span_trim(line = hc_map_next_line(lines)), "map");) {
        hc_span key = hc_take_word(&line);
        uint64_t *side = hc_span_is(key, "width") ? &width : hc_span_is(key, "height") ? &height : NULL;
        if (!hc_span_is(key, "type") && !(side && hc_span_to_u64(hc_span_trim(line), side)))
            return hc_fail_at(draft->error, HC_ERROR_FORMAT, lines->number,
                              "a Moving AI map opens with 'type octile', 'height N', 'width N' and 'map'");
    }
    if (!width || !height)
        return hc_fail_at(draft->error, HC_ERROR_FORMAT, lines->number,
                          "the header needs a width and a height, both above 0");
    if (width > MAX_SIDE || height > MAX_SIDE)
        return hc_fail_at(draft->error, HC_ERROR_LIMIT, lines->number,
                          "the map is too large: the limit is %d x %d cells", HC_MAX_GRID_SIDE,
                          HC_MAX_GRID_SIDE);
    return hc_draft_size(draft, (int)width, (int)height);
}

static int terrain_of(char letter) {
    for (int i = 0; letter && i < HC_COUNT(TERRAIN); i++)
        if (strchr(TERRAIN[i].letters, letter)) return i;
    return -1;
}

static bool read_row(hc_span row, int y, int line, bool used[], hc_draft *draft) {
    for (size_t x = 0; x < row.size; x++) {
        int terrain = terrain_of(row.start[x]);
        if (terrain < 0)
            return hc_fail_at(draft->error, HC_ERROR_FORMAT, line,
                              "unknown terrain '%.*s' in column %zu: write one of . G @ O T S W",
                              HC_SPAN_ARGS(hc_map_first_character((hc_span){row.start + x, row.size - x})),
                              x + 1);
        used[terrain] = true;
        if (x < (size_t)draft->width) *hc_draft_at(draft, (int)x, y) = TERRAIN[terrain].character;
    }
    return row.size == (size_t)draft->width ||
           hc_fail_at(draft->error, HC_ERROR_FORMAT, line,
                      "this row has %zu cells, and the header says that the width is %d", row.size,
                      draft->width);
}

bool hc_read_moving_ai_map(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    (void)desc;
    hc_map_lines lines = {.rest = file};
    bool used[HC_COUNT(TERRAIN)] = {false};
    if (!read_header(&lines, draft)) return false;
    int rows = 0;
    for (hc_span row; (row = hc_span_trim(hc_map_next_line(&lines))).size; rows++)
        if (rows < draft->height && !read_row(row, rows, lines.number, used, draft)) return false;
    if (rows != draft->height)
        return hc_fail_at(draft->error, HC_ERROR_FORMAT, lines.number,
                          "the map has %d rows, and the header says that the height is %d", rows,
                          draft->height);
    hc_text_append(&draft->header, "%s", HC_DAYLIGHT_HEADER);
    if (used[terrain_of('@')]) hc_text_append(&draft->header, "wall: stone\n");
    for (int i = 0; i < HC_COUNT(TERRAIN); i++)
        if (used[i] && TERRAIN[i].definition) hc_text_append(&draft->header, "%s", TERRAIN[i].definition);
    return true;
}
