/* The look that the HUD and the menus share: cyan and amber on dark, translucent panels. */
#ifndef HC_GAME_UI_THEME_H
#define HC_GAME_UI_THEME_H

#include "engine/render/canvas.h"
#include "game/ui/phrase.h"

#define HC_CYAN HC_RGB(0x4FE3FF)
#define HC_AMBER HC_RGB(0xFFB53C)
#define HC_ALARM HC_RGB(0xFF5247)
#define HC_MINT HC_RGB(0x7DFFB0)
#define HC_ORCHID HC_RGB(0xFF7DE9)
#define HC_INK HC_RGB(0xE4F1F8)
#define HC_MUTED HC_RGB(0x8AA3B6)
#define HC_NIGHT HC_RGB(0x050A12)

enum { HC_MARGIN = 4 };
enum { HC_METRES_A_CELL = 2 }; /* players are told distances in metres */

/* The swaps that turn those colours into a made game's. */
hc_color_swaps hc_theme_swaps(hc_color accent, hc_color text, hc_color panel);

/* Pixels to a unit of layout, such that a frame holds at least 160 x 180 units if it can. */
int hc_layout_scale(int width, int height);

/* A dark, translucent rectangle with clipped corners. */
void hc_draw_panel(const hc_canvas *canvas, hc_rect area, float opacity);

/* A bar filled from the left to a fraction. */
void hc_draw_bar(const hc_canvas *canvas, hc_rect area, float fraction, hc_color color);

/* A sum of money. */
hc_phrase hc_credits(int credits);

/* The name of a key on its cap, 11 high. Returns its width. */
int hc_draw_key(const hc_canvas *canvas, int x, int y, hc_color color, const char *name);
int hc_key_width(const char *name);

/* As large as fits in the middle of an area, but never enlarged by a fraction. */
void hc_draw_icon(const hc_canvas *canvas, hc_rect area, hc_image icon);

/* Wrapped text, for as many lines as the area holds. */
void hc_draw_paragraph(const hc_canvas *canvas, hc_rect area, hc_color color, const char *text);
int hc_paragraph_height(const char *text, int width);

enum { HC_NOTE_WIDTH = 204, HC_NOTE_MOST_LINES = 20 };

/* Wrapped text and its panel. It points into the text. */
typedef struct hc_note {
    hc_span lines[HC_NOTE_MOST_LINES];
    int count;
    hc_rect area;
} hc_note;

/* Centred across the canvas, and no wider than that or `width`. */
hc_note hc_note_of(const hc_canvas *canvas, int top, int width, const char *text);
void hc_note_draw(const hc_canvas *canvas, const hc_note *note, hc_color color);

/* Wrapped text on a panel, centred across the canvas. The colour's opacity fades all of it. */
void hc_draw_note(const hc_canvas *canvas, int top, hc_color color, const char *text);
int hc_note_height(const hc_canvas *canvas, const char *text);

#endif
