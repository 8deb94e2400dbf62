/* The pixel font: proportional, with Latin and its accents, Greek, Cyrillic and their punctuation. */
#ifndef HC_ASSETS_FONT_H
#define HC_ASSETS_FONT_H

#include "base/unicode.h"

/* A glyph's rows: four for accents, seven for a capital, and three for descenders and accents. The first and
 * the last are seldom used. */
enum { HC_FONT_ROWS = 14, HC_FONT_CAP_TOP = 4, HC_FONT_CAP_HEIGHT = 7 };

typedef struct hc_glyph {
    uint8_t width;              /* at most 8, without the one pixel between glyphs */
    uint8_t rows[HC_FONT_ROWS]; /* bit 0 is the leftmost pixel */
} hc_glyph;

/* A letter that the font lacks gives a box, and a mark that it lacks is left off. A character with nothing to
 * show has no width. */
hc_glyph hc_font_character(hc_character character);
hc_glyph hc_font_glyph(uint32_t codepoint);
bool hc_font_lacks(hc_character character);

#endif
