/* The font's letters and signs as they are drawn, without accents. */
#ifndef HC_ASSETS_FONT_DRAWINGS_H
#define HC_ASSETS_FONT_DRAWINGS_H

#include "engine/assets/font.h"

/* The character whose drawing it shares, such as Latin A for Cyrillic А; or else itself. */
uint32_t hc_font_lookalike(uint32_t codepoint);

/* A box if there is none. */
hc_glyph hc_font_drawing(uint32_t codepoint);

#endif
