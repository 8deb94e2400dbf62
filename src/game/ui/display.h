/* The frame that fills a window: how many pixels it has, how large each is shown, and the memory for it. */
#ifndef HC_GAME_UI_DISPLAY_H
#define HC_GAME_UI_DISPLAY_H

#include "engine/render/canvas.h"

/* Starts zeroed. */
typedef struct hc_display {
    int window_width, window_height;
    int scale; /* device pixels to a pixel of the frame */
    hc_canvas canvas;
    hc_renderer *renderer;
    hc_workers *workers; /* for a large frame, or NULL */
    int reserved;        /* device pixels at the foot, which the canvas's height leaves out */
    bool is_sharpened;
} hc_display;

typedef struct hc_display_style {
    int resolution; /* from 0, at least 320 x 200, to 2 */
    int hud_step;   /* -1 for a smaller HUD and menus, or 1 for larger */
    bool sharpens;  /* splits pixels that are large, while the HUD and menus keep their exact size */
} hc_display_style;

/* On failure the display is as it was. */
bool hc_display_fit(hc_display *display, hc_art *art, int width, int height, hc_display_style style,
                    hc_error *error);
void hc_display_reserve(hc_display *display, int height);
void hc_display_close(hc_display *display);

/* Multiplies the dark tones of what has been drawn by a percentage. Black and white stay as they are. */
void hc_display_brighten(const hc_display *display, int percent);

/* Show each pixel as a square of `scale` device pixels, from the window's top left corner. The last
 * row and column may overhang it. */
typedef struct hc_screen_image {
    int width, height, scale;
    const hc_color *pixels; /* valid until the next draw or resize */
} hc_screen_image;

hc_screen_image hc_display_image(const hc_display *display);

/* From device pixels to the canvas's units. */
hc_vec2 hc_display_place(const hc_display *display, float x, float y);

#endif
