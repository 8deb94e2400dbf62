/* Cutting a text into as few parts as fit, at its spaces. */
#include "game/hud/note_parts.h"

#include <string.h>

enum { MOST_PARTS = 5 };

static size_t part_start(const char *text, int part, int parts) {
    size_t at = strlen(text) * (size_t)part / (size_t)parts;
    return at ? at + strcspn(text + at, " ") : 0;
}

static hc_phrase part_of(const char *text, int part, int parts) {
    size_t from = part_start(text, part, parts), to = part_start(text, part + 1, parts);
    bool emphasised = false;
    for (size_t i = 0; i < from; i++) emphasised ^= text[i] == *HC_EMPHASIS;
    from += from < to && text[from] == ' ';
    return hc_phrase_of("%s%.*s%s", emphasised ? HC_EMPHASIS : "", (int)(to - from), text + from,
                        text[to] ? "..." : "");
}

bool hc_note_fits(hc_space space, const hc_canvas *canvas, const char *text) {
    return hc_space_fit_note(&space, canvas, HC_NOTES_TOP, text).area.height > 0;
}

static bool fits_in_parts(const hc_space *space, const hc_canvas *canvas, const char *text, int parts) {
    for (int part = 0; part < parts; part++)
        if (!hc_note_fits(*space, canvas, part_of(text, part, parts).text)) return false;
    return true;
}

hc_phrase hc_note_part(const hc_space *space, const hc_canvas *canvas, const char *text, int ticks,
                       int period) {
    int parts = 1;
    while (parts < MOST_PARTS && !fits_in_parts(space, canvas, text, parts)) parts++;
    return part_of(text, ticks % period * parts / period, parts);
}
