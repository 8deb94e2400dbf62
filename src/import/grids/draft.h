/* A level while it is being imported: a character of level text for each cell, and the lines above them. */
#ifndef HC_IMPORT_GRIDS_DRAFT_H
#define HC_IMPORT_GRIDS_DRAFT_H

#include "base/text.h"
#include "hullcast/maps.h"

/* A cell holds a game's own character as this plus its index. */
enum { HC_DRAFT_FIRST_OWN = 128, HC_DRAFT_MOST_OWN = 128 };

typedef struct hc_draft {
    int width, height;
    char *cells;
    hc_text notes, header;
    hc_error *error;
    int start_line;                  /* in the map; 0 until it has a start */
    hc_span defined;                 /* the characters that a game defines */
    uint32_t own[HC_DRAFT_MOST_OWN]; /* those of them that are in use */
    int own_count;
} hc_draft;

/* As hc_map_text, for a game that defines these characters. */
char *hc_game_map_text(const hc_map_desc *desc, hc_span defined, hc_error *error);

static inline char *hc_draft_at(const hc_draft *draft, int x, int y) {
    return &draft->cells[(size_t)y * (size_t)draft->width + (size_t)x];
}

/* Makes the cells, all solid. */
bool hc_draft_size(hc_draft *draft, int width, int height);

/* Fails with the limit, for a map of at least this size. */
bool hc_draft_too_large(hc_draft *draft, int width, int height, int line);

/* Tells the user of a choice that was made for them. */
void hc_draft_note(hc_draft *draft, const char *format, ...) HC_PRINTF(2);

/* The start that a compass letter stands for, or 0. */
char hc_draft_compass_start(char letter);

/* What a cell holds for a character that the game defines, or 0 for any other text. */
char hc_draft_own_character(hc_draft *draft, hc_span text);

/* Sets a cell, and refuses a second start. */
bool hc_draft_set(hc_draft *draft, int x, int y, char character, int line);

/* Crops solid margins from a map that is past the size limit, and fails if it still is. */
bool hc_draft_fit(hc_draft *draft);

/* Adds a start and an exit where there are none (endpoints.c). */
bool hc_draft_add_endpoints(hc_draft *draft);

char *hc_draft_text(const hc_draft *draft);
void hc_draft_release(hc_draft *draft);

/* For a start that was marked with no facing: it faces the longest open way. */
void hc_draft_turn_start(hc_draft *draft);

#endif
