/* What the screens of a made game share: its pictures, its large lettering and its figures. */
#ifndef HC_GAME_SCREENS_MADE_LETTERING_H
#define HC_GAME_SCREENS_MADE_LETTERING_H

#include "game/screens/widgets.h"
#include "game/session/made/made_game.h"
#include "game/ui/theme.h"

static inline hc_package *hc_made_package(const hc_screen_context *context) {
    return context->session->made.package;
}

static inline hc_rect hc_canvas_area(const hc_canvas *canvas) {
    return (hc_rect){0, 0, canvas->width, canvas->height};
}

/* Cropped to fill the canvas. */
void hc_draw_backdrop_picture(const hc_canvas *canvas, hc_bitmap picture);
/* The largest size that fits in an area, in its middle. It is never enlarged by a fraction. */
hc_rect hc_fit_picture(hc_bitmap picture, hc_rect area);

/* A heading in the largest size, up to `most_size`, at which it fits an area in one line or two. */
typedef struct hc_lettering {
    hc_span lines[2];
    int count, size, height;
} hc_lettering;

hc_lettering hc_lettering_of(const char *text, int width, int height, int most_size);
/* Centred across the canvas, with an outline. */
void hc_lettering_draw(const hc_canvas *canvas, const hc_lettering *lettering, int top, hc_color color);

/* A small line, centred, with an outline. */
void hc_draw_outlined_line(const hc_canvas *canvas, int top, hc_color color, hc_span text);
/* A thin line with a diamond in its middle. */
void hc_draw_rule(const hc_canvas *canvas, int y, int width);

/* Score, time and whichever of the rest there were any of, in a row of tiles. */
enum { HC_TOTALS_HEIGHT = 30 };
void hc_draw_totals(const hc_canvas *canvas, int top, hc_game_totals totals);

#endif
