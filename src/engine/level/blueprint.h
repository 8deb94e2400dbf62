/* A blueprint is a level as it is written: a header, a legend, patches and a grid of characters. The
 * text reader and the generators fill one in, and a level is built from it and keeps it, so every level
 * can be written out as text that builds the same level. */
#ifndef HC_LEVEL_BLUEPRINT_H
#define HC_LEVEL_BLUEPRINT_H

#include "base/walk.h"
#include "engine/kinds/belongings.h"
#include "engine/kinds/read.h"
#include "engine/level/art/level_art.h"
#include "engine/level/spec.h"
#include "hullcast/scene.h"

enum {
    HC_LEVEL_FORMAT = 1,
    HC_MAX_SYMBOLS = 1024,
    HC_MAX_PATCHES = 16384,
    HC_MAX_PATCHED_CELLS = 16 * HC_MAX_GRID_SIDE * HC_MAX_GRID_SIDE,
    HC_MAX_LAMPS = 4096,
    HC_MAX_HINTS = 256,
    HC_MAX_TRIGGERS = 4096,
    HC_USUAL_COUNTDOWN = 60,
    HC_MAX_COUNTDOWN = 3600,
    HC_TITLE_BYTES = 96,
    HC_BRIEF_BYTES = 256,
};

/* What one character of the grid means. */
typedef struct hc_symbol {
    uint32_t character;
    bool defined; /* by this level, so it belongs in the header */
    hc_spec spec;
    int line;      /* of its definition in level text, or 0 */
    uint32_t said; /* the properties on that line; the rest of `spec` is implied */
} hc_symbol;

/* A spec laid over an area, whatever characters are there. Later patches lie over earlier ones. */
typedef struct hc_patch {
    hc_area area;
    hc_spec spec;
    int line;
} hc_patch;

/* What a player is told while in an area. Later hints lie over earlier ones. */
typedef struct hc_hint {
    hc_area area;
    char text[HC_BRIEF_BYTES];
    int line;
} hc_hint;

/* `on EVENT: ACTIONS` as it was written. It is read when the level is built, against the finished grid. */
typedef struct hc_trigger_line {
    char *event, *actions; /* one allocation */
    int line;
} hc_trigger_line;

typedef enum hc_header_key {
    HC_HEADER_VERSION,
    HC_HEADER_NAME,
    HC_HEADER_BRIEF,
    HC_HEADER_RESCUE,
    HC_HEADER_COUNTDOWN,
    HC_HEADER_SKY,
    HC_HEADER_FOG,
    HC_HEADER_FOG_DISTANCE,
    HC_HEADER_WALL,
    HC_HEADER_FLOOR,
    HC_HEADER_CEILING,
    HC_HEADER_LIGHT,
    HC_HEADER_DOOR,
    HC_HEADER_FRAME,
    HC_HEADER_FLAGS,
    HC_HEADER_GEAR,
    HC_HEADER_MUSIC,
    HC_HEADER_EXIT_PAD,
    HC_HEADER_KEYS,
} hc_header_key;

typedef struct hc_blueprint {
    char title[HC_TITLE_BYTES], brief[HC_BRIEF_BYTES];
    hc_atmosphere atmosphere;
    bool escort;      /* survivors must be led to an exit, not only touched */
    int countdown;    /* seconds from sabotage to the explosion; 0 picks HC_USUAL_COUNTDOWN */
    bool no_exit_pad; /* an exit has the floor of its room */
    hc_gear_line gear;
    hc_spec defaults; /* wall, floor, ceiling, light, door and frame */
    int symbol_count, patch_count, hint_count;
    hc_symbol *symbols;
    hc_patch *patches;
    hc_hint *hints;
    int trigger_count;
    hc_trigger_line *triggers;
    char *flags;               /* the names of those that are set at the start, or NULL */
    hc_level_art *art;         /* NULL if it names no file */
    hc_textures *textures;     /* the art's */
    hc_kind_lines *kind_lines; /* NULL if it has none */
    int width, height;
    uint16_t *layout; /* a symbol for each cell */
    int *row_lines;   /* where each row was in the text, for errors */
    int key_lines[HC_HEADER_KEYS], texture_lines[HC_MAX_TEXTURES]; /* likewise; 0 for none */
} hc_blueprint;

extern const hc_atmosphere HC_DEFAULT_ATMOSPHERE;

/* Those that its specs name. */
static inline const hc_kinds *hc_blueprint_kinds(const hc_blueprint *blueprint) {
    return blueprint->kind_lines ? hc_kind_lines_set(blueprint->kind_lines) : &HC_DEFAULT_KINDS;
}

void hc_blueprint_release(hc_blueprint *blueprint);

/* Its art, which is made at the first call. */
hc_level_art *hc_blueprint_art(hc_blueprint *blueprint, const hc_texture_loader *loader, hc_error *error);

/* Makes the grid, with every cell the first symbol. */
bool hc_blueprint_size(hc_blueprint *blueprint, int width, int height, hc_error *error);

/* What a character means in every level. False if it has no such meaning. */
bool hc_standard_spec(uint32_t character, hc_spec *spec);

/* The same, for only those characters whose meaning lasts when a definition gives them a look. */
bool hc_restylable_spec(uint32_t character, hc_spec *spec);

/* Each returns the symbol's index, or -1. */
int hc_blueprint_find(const hc_blueprint *blueprint, uint32_t character);
int hc_blueprint_add(hc_blueprint *blueprint, const hc_symbol *symbol, hc_error *error);

bool hc_blueprint_patch(hc_blueprint *blueprint, const hc_patch *patch, hc_error *error);
bool hc_blueprint_hint(hc_blueprint *blueprint, const hc_hint *hint, hc_error *error);

/* `event` is all between "on" and the colon. A line break among the actions parts them, as a ';' does. */
bool hc_blueprint_trigger(hc_blueprint *blueprint, hc_span event, hc_span actions, int line, hc_error *error);
bool hc_blueprint_add_flags(hc_blueprint *blueprint, hc_span names, hc_error *error);

/* "3,4" or "3,4-9,8". A number too large for any grid becomes HC_MAX_GRID_SIDE. */
bool hc_area_read(hc_span text, hc_area *area);

/* For generators: makes the grid from rows of ASCII, `stride` bytes apart, whose characters are all
 * standard or already defined. */
bool hc_blueprint_draw(hc_blueprint *blueprint, int width, int height, const char *rows, int stride,
                       hc_error *error);

/* Fills a zeroed blueprint. Release it whether or not this succeeds. */
bool hc_blueprint_read(hc_blueprint *blueprint, hc_span text, hc_error *error);
bool hc_blueprint_read_with(hc_blueprint *blueprint, hc_span text, const hc_texture_loader *loader,
                            hc_error *error);

/* The whole spec of each cell in a row: its character's, under the patches. */
void hc_blueprint_row(const hc_blueprint *blueprint, int y, hc_spec *row);

/* Whether this may stand before the colon of a header line. */
bool hc_is_header_key(hc_span key);

/* The text with each header line that goes on in indented lines made one. Blank lines take their place, so
 * lines keep their numbers. If there are any, the result is in `joined`, which the caller checks and frees.
 */
hc_span hc_header_unwrap(hc_span text, hc_text *joined);

/* For importers: whether the header has such a key as "fog", and one header line taken alone. */
bool hc_blueprint_has_key(hc_span key);
bool hc_blueprint_read_line(hc_blueprint *blueprint, hc_span key, hc_span value,
                            const hc_texture_loader *loader, hc_error *error);

/* `files` stand in for hc_level_file's, unless NULL. */
void hc_blueprint_write(const hc_blueprint *blueprint, const char *const *files, hc_text *text);

#endif
