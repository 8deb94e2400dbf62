/* Draws over a finished frame: text in the game's font, boxes, and the weapon in hand. Places are in pixels,
 * a colour's alpha is its opacity, and everything is clipped to the picture.
 *
 *     hc_bitmap screen = {320, 200, pixels};
 *     hc_draw_weapon(&screen, art, grid, scene);
 *     hc_draw_box(&screen, 4, 4, hc_text_size("Hello", NULL).width + 8, 15, 0x80000000);
 *     hc_draw_text(&screen, 8, 8, "Hello", NULL);
 */
#ifndef HULLCAST_OVERLAY_H
#define HULLCAST_OVERLAY_H

#include "level.h"
#include "render.h"

enum { HC_MAX_TEXT_SIZE = 64 };

/* Zero picks each default. */
typedef struct hc_text_style {
    hc_color color; /* white */
    int size;       /* pixels to a dot of the font: 1. A capital is 7 dots high, and a line 11 */
    int wrap;       /* the width in pixels past which words go on the next line: none */
    bool centered;  /* x is the middle of each line, and not its left */
    bool shadow;
} hc_text_style;

typedef struct hc_extent {
    int width, height;
} hc_extent;

/* UTF-8 in Latin, Greek or Cyrillic, which may have line breaks. `y` is the top of the first line's
 * capitals. `style` may be NULL. */
HC_API void hc_draw_text(const hc_bitmap *picture, int x, int y, const char *text,
                         const hc_text_style *style);
HC_API hc_extent hc_text_size(const char *text, const hc_text_style *style);

HC_API void hc_draw_box(const hc_bitmap *picture, int x, int y, int width, int height, hc_color color);

/* The one that the scene's HUD names, in the light where its camera is. */
HC_API void hc_draw_weapon(const hc_bitmap *picture, hc_art *art, const hc_grid *grid, const hc_scene *scene);

#endif
