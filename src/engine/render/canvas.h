/* Flat drawing on the caller's pixels. Places are in units of `scale` pixels, so a layout keeps its
 * size on a finer frame. A colour's alpha is its opacity, and everything is clipped. */
#ifndef HC_RENDER_CANVAS_H
#define HC_RENDER_CANVAS_H

#include "base/color.h"
#include "base/wording.h"
#include "engine/assets/art.h"

typedef struct hc_rect {
    int x, y, width, height;
} hc_rect;

static inline hc_rect hc_rect_inset(hc_rect rect, int x, int y) {
    return (hc_rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline hc_vec2 hc_rect_center(hc_rect rect) {
    return (hc_vec2){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

static inline bool hc_rect_holds(hc_rect rect, hc_vec2 point) {
    return point.x >= (float)rect.x && point.x < (float)(rect.x + rect.width) && point.y >= (float)rect.y &&
           point.y < (float)(rect.y + rect.height);
}

/* The colour with its opacity multiplied by a factor from 0 to 1. */
static inline hc_color hc_faded(hc_color color, float opacity) {
    return (color & 0xFFFFFF) | (hc_color)hc_round((float)hc_alpha(color) * hc_clampf(opacity, 0, 1)) << 24;
}

/* Flat colours to swap for others as they are drawn, at any opacity. Images are left alone. */
typedef struct hc_color_swaps {
    int count;
    hc_color from[16], to[16];
} hc_color_swaps;

typedef struct hc_canvas {
    hc_color *pixels;
    int stride;
    int scale;
    int width, height; /* in whole units; a few pixels may lie past them */
    hc_rect clip;      /* in pixels */
    /* A made game's own look, or NULL. Text is drawn as it is given: the wording is for whoever gives it. */
    const hc_color_swaps *swaps;
    const hc_wording *wording;
} hc_canvas;

/* `width` and `height` are in pixels. */
hc_canvas hc_canvas_over(hc_color *pixels, int width, int height, int scale);

/* The same canvas, drawing only inside an area. */
hc_canvas hc_canvas_within(const hc_canvas *canvas, hc_rect area);

/* What a colour is drawn as: for one that is to be mixed first. */
hc_color hc_canvas_swapped(const hc_canvas *canvas, hc_color color);

/* Covers all that the clip allows. */
void hc_canvas_wash(const hc_canvas *canvas, hc_color color);
void hc_canvas_fill(const hc_canvas *canvas, hc_rect area, hc_color color);
void hc_canvas_outline(const hc_canvas *canvas, hc_rect area, hc_color color);

enum { HC_MAX_POLYGON_POINTS = 160 };

/* These are placed to the nearest pixel, not the nearest unit. */
void hc_canvas_box(const hc_canvas *canvas, hc_vec2 top_left, hc_vec2 bottom_right, hc_color color);
void hc_canvas_polygon(const hc_canvas *canvas, const hc_vec2 *points, int count, hc_color color);
void hc_canvas_line(const hc_canvas *canvas, hc_vec2 from, hc_vec2 to, float thickness, hc_color color);
void hc_canvas_ring(const hc_canvas *canvas, hc_vec2 center, float radius, float thickness, hc_color color);
void hc_canvas_disc(const hc_canvas *canvas, hc_vec2 center, float radius, hc_color color);

/* A triangle whose tip is at center + reach. */
void hc_canvas_arrow(const hc_canvas *canvas, hc_vec2 center, hc_vec2 reach, hc_color color);

/* Stretches an image over an area, with `light` on the texels that take light. */
void hc_canvas_image(const hc_canvas *canvas, hc_image image, hc_rect area, hc_color light);

/* Stretches row-by-row pixels with straight alpha over an area, averaging those that share a pixel. */
void hc_canvas_picture(const hc_canvas *canvas, const hc_color *pixels, int width, int height, hc_rect area);

typedef enum hc_align { HC_ALIGN_LEFT, HC_ALIGN_CENTER, HC_ALIGN_RIGHT } hc_align;

typedef struct hc_pen {
    hc_color color;
    hc_align align;
    int size;  /* units to a dot of the font; 0 is 1 */
    int limit; /* longer text ends in dots; 0 is no limit */
    bool shadow;
} hc_pen;

enum { HC_CAP_HEIGHT = 7, HC_LINE_HEIGHT = 11 };

/* One line of UTF-8, with the top of its capitals at `y`. */
void hc_canvas_span(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text);
void hc_canvas_text(const hc_canvas *canvas, int x, int y, hc_pen pen, const char *text);

/* In units, at size 1. */
int hc_span_width(hc_span text);
int hc_text_width(const char *text);

/* Takes the words that fit in a width off the front of `rest`: always at least one character. */
hc_span hc_take_wrapped(hc_span *rest, int width);

#endif
