/* hullcast/maps.h: finds a map's format, and runs the steps that all share. */
#include <stdlib.h>

#include "import/grids/formats.h"

typedef struct map_format {
    bool (*matches)(hc_span file);
    bool (*read)(hc_span file, const hc_map_desc *desc, hc_draft *draft);
    bool is_picture;
} map_format;

/* The first that matches is used. */
static const map_format FORMATS[] = {
    {hc_is_png_map, hc_read_png_map, true},
    {hc_is_pgm_map, hc_read_pgm_map, true},
    {hc_is_moving_ai_map, hc_read_moving_ai_map, false},
    {hc_is_cub_map, hc_read_cub_map, false},
    {hc_is_text_maze, hc_read_text_maze, false},
    {hc_is_number_map, hc_read_number_map, false},
};

static const map_format *format_of(hc_span file) {
    for (int i = 0; i < HC_COUNT(FORMATS); i++)
        if (FORMATS[i].matches(file)) return &FORMATS[i];
    return NULL;
}

/* Excel's "Unicode Text" and PowerShell's > write UTF-16. The caller frees the bytes of `decoded`. */
static hc_span as_utf8(hc_span file, hc_text *decoded) {
    if (!hc_span_has_utf16_mark(file) || file.size > HC_MAX_LEVEL_BYTES) return hc_span_skip_bom(file);
    hc_text_append_utf16(decoded, file);
    return hc_span_skip_bom(decoded->failed ? file : hc_text_span(decoded));
}

bool hc_map_is_known(const void *bytes, size_t size) {
    hc_text decoded = {0};
    bool is_known = format_of(as_utf8((hc_span){bytes, size}, &decoded)) != NULL;
    free(decoded.bytes);
    return is_known;
}

static bool read_draft(hc_span file, const hc_map_desc *desc, hc_draft *draft) {
    const map_format *format = format_of(file);
    if (desc->rules && !(format && format->is_picture))
        return hc_fail(draft->error, HC_ERROR_FORMAT, "not a PGM or a PNG picture");
    if (!format)
        return hc_fail(draft->error, HC_ERROR_FORMAT,
                       "not a grid of numbers, a maze in text, a Moving AI map, a .cub file, a PGM or a PNG");
    int limit = format->is_picture ? HC_MAX_MAP_BYTES : HC_MAX_LEVEL_BYTES;
    if (file.size > (size_t)limit)
        return hc_fail(draft->error, HC_ERROR_LIMIT, "the map is too large: the limit is %d MB", limit >> 20);
    return format->read(file, desc, draft);
}

char *hc_map_text(const hc_map_desc *desc, hc_error *error) {
    return hc_game_map_text(desc, hc_span_of(""), error);
}

char *hc_game_map_text(const hc_map_desc *desc, hc_span defined, hc_error *error) {
    hc_draft draft = {.error = error, .defined = defined};
    hc_text decoded = {0};
    hc_span file = as_utf8((hc_span){desc->bytes, desc->size}, &decoded);
    bool read = read_draft(file, desc, &draft) && hc_draft_fit(&draft) && hc_draft_add_endpoints(&draft);
    char *text = read ? hc_draft_text(&draft) : NULL;
    hc_draft_release(&draft);
    free(decoded.bytes);
    return text;
}
