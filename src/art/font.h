/* The pixel font: proportional, with printable ASCII, Latin-1's letters, and a few marks. */
#ifndef HC_ART_FONT_H
#define HC_ART_FONT_H

#include <stdint.h>

/* A glyph's rows: two for a capital's accent, seven for the capital, two for descenders. */
enum { HC_FONT_ROWS = 11, HC_FONT_CAP_TOP = 2, HC_FONT_CAP_HEIGHT = 7 };

typedef struct hc_glyph {
    uint8_t width;              /* at most 8, without the one pixel between glyphs */
    uint8_t rows[HC_FONT_ROWS]; /* bit 0 is the leftmost pixel */
} hc_glyph;

/* A character that the font lacks gives a box. */
hc_glyph hc_font_glyph(uint32_t codepoint);

#endif
