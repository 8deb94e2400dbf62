/* The map formats. Each has a test of whether a file is meant to be one, and a reader that fills a draft. */
#ifndef HC_IMPORT_GRIDS_FORMATS_H
#define HC_IMPORT_GRIDS_FORMATS_H

#include "import/grids/draft.h"

bool hc_is_png_map(hc_span file);
bool hc_read_png_map(hc_span file, const hc_map_desc *desc, hc_draft *draft);

bool hc_is_pgm_map(hc_span file);
bool hc_read_pgm_map(hc_span file, const hc_map_desc *desc, hc_draft *draft);

bool hc_is_moving_ai_map(hc_span file);
bool hc_read_moving_ai_map(hc_span file, const hc_map_desc *desc, hc_draft *draft);

bool hc_is_cub_map(hc_span file);
bool hc_read_cub_map(hc_span file, const hc_map_desc *desc, hc_draft *draft);

bool hc_is_text_maze(hc_span file);
bool hc_read_text_maze(hc_span file, const hc_map_desc *desc, hc_draft *draft);

bool hc_is_number_map(hc_span file);
bool hc_read_number_map(hc_span file, const hc_map_desc *desc, hc_draft *draft);

/* For a map of a wide, open place. */
#define HC_DAYLIGHT_HEADER "ceiling: sky\nsky: #8fb4d8\nfog: #8fb4d8\nfog-distance: 96\nfloor: tile#b8a888\n"

/* Counts lines as it takes them. */
typedef struct hc_map_lines {
    hc_span rest;
    int number;
} hc_map_lines;

/* The next line that is not blank, without its trailing spaces. Empty at the end. */
static inline hc_span hc_map_next_line(hc_map_lines *lines) {
    while (lines->rest.size) {
        hc_span line = hc_span_trim_end(hc_take_line(&lines->rest));
        lines->number++;
        if (line.size) return line;
    }
    return lines->rest;
}

/* The character at the front of `rest`, for a message. */
static inline hc_span hc_map_first_character(hc_span rest) {
    hc_span after = rest;
    bool is_text = hc_take_codepoint(&after) != HC_BAD_CODEPOINT && (unsigned char)*rest.start >= ' ';
    return is_text ? (hc_span){rest.start, rest.size - after.size} : hc_span_of("?");
}

#endif
