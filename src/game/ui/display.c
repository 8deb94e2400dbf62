/* Picks a frame size and a whole-number scale for a window. */
#include "game/ui/display.h"

#include <stdlib.h>

#include "game/ui/theme.h"

enum { LARGE_FRAME = 640 * 400, LARGEST_SHARPENED_FRAME = 1920 * 1200, LEAST_SHARPENED_SCALE = 3 };
enum { LEAST_WIDTH = 180, LEAST_HEIGHT = 130 }; /* units that an enlarged HUD needs */

static int pieces(int length, int piece) { return (length - 1) / piece + 1; }

void hc_display_close(hc_display *display) {
    hc_renderer_destroy(display->renderer);
    free(display->canvas.pixels);
    *display = (hc_display){0};
}

void hc_display_reserve(hc_display *display, int height) {
    hc_canvas *canvas = &display->canvas;
    display->reserved = hc_clampi(height, 0, display->window_height / 2);
    canvas->height = display->reserved
                         ? (display->window_height - display->reserved) / (display->scale * canvas->scale)
                         : canvas->clip.height / canvas->scale;
}

/* About a quarter less or more, if the window has room. */
static int stepped_unit(int unit, int step, int least, int width, int height) {
    int stepped = unit + step * hc_maxi(unit / 4, 1);
    bool is_cramped = step > 0 && (width / stepped < LEAST_WIDTH || height / stepped < LEAST_HEIGHT);
    return stepped < least || is_cramped ? unit : stepped;
}

/* The largest that is at most half of `scale` and divides the unit, unless that makes too large a frame. */
static int sharpened_scale(int scale, int unit, int least, int width, int height) {
    if (scale < LEAST_SHARPENED_SCALE) return scale;
    int finer = scale / 2;
    while (unit % finer) finer--;
    return finer >= least && pieces(width, finer) * pieces(height, finer) <= LARGEST_SHARPENED_FRAME ? finer
                                                                                                     : scale;
}

bool hc_display_fit(hc_display *display, hc_art *art, int width, int height, hc_display_style style,
                    hc_error *error) {
    if (width < 1 || height < 1)
        return hc_fail(error, HC_ERROR_ARGUMENT, "a window cannot be %dx%d", width, height);
    int least = hc_maxi(pieces(width, HC_MAX_FRAME_WIDTH), pieces(height, HC_MAX_FRAME_HEIGHT));
    int classic = hc_maxi(hc_mini(width / 320, height / 200), least);
    int scale = hc_maxi(classic >> style.resolution, least);
    /* The layout's unit keeps its size on the screen, as nearly as whole pixels allow. */
    int unit = classic * hc_layout_scale(pieces(width, classic), pieces(height, classic)) / scale * scale;
    int stepped = stepped_unit(unit, style.hud_step, least, width, height);
    if (stepped != unit) {
        /* A unit is a whole number of pixels, so the pixels follow it: never much coarser than was asked for.
         */
        unit = stepped;
        scale += scale / 4;
        while (unit % scale && scale > least) scale--;
    }
    int plain = scale;
    if (style.sharpens) scale = sharpened_scale(scale, unit, least, width, height);

    hc_renderer_desc frame = {.art = art, .width = pieces(width, scale), .height = pieces(height, scale)};
    hc_renderer *renderer = hc_renderer_create(&frame, error);
    hc_color *pixels = hc_allocate_lines((size_t)frame.width * (size_t)frame.height * sizeof *pixels, error);
    hc_display fresh = {width,
                        height,
                        scale,
                        hc_canvas_over(pixels, frame.width, frame.height, unit / scale),
                        renderer,
                        display->workers,
                        display->reserved,
                        scale != plain};
    fresh.canvas.swaps = display->canvas.swaps;
    fresh.canvas.wording = display->canvas.wording;
    bool made =
        renderer && pixels &&
        (frame.width * frame.height < LARGE_FRAME || hc_renderer_use_workers(renderer, fresh.workers, error));
    hc_display_close(made ? display : &fresh);
    if (made) *display = fresh;
    if (made) hc_display_reserve(display, display->reserved);
    return made;
}

void hc_display_brighten(const hc_display *display, int percent) {
    if (percent == 100) return;
    uint8_t curve[256];
    for (int i = 0; i < 256; i++) curve[i] = (uint8_t)(255 * i * percent / (100 * (255 - i) + i * percent));
    hc_color *pixel = display->canvas.pixels;
    for (int left = display->canvas.clip.width * display->canvas.clip.height; left > 0; left--, pixel++)
        *pixel = HC_OPAQUE | (hc_color)(curve[hc_red(*pixel)] | curve[hc_green(*pixel)] << 8 |
                                        curve[hc_blue(*pixel)] << 16);
}

hc_screen_image hc_display_image(const hc_display *display) {
    const hc_canvas *canvas = &display->canvas;
    return (hc_screen_image){canvas->clip.width, canvas->clip.height, display->scale, canvas->pixels};
}

hc_vec2 hc_display_place(const hc_display *display, float x, float y) {
    static const float FAR = 1e6f; /* keeps any number that a host passes safe to round */
    hc_vec2 place = {hc_clampf(x, -FAR, FAR), hc_clampf(y, -FAR, FAR)};
    return hc_scale(place, 1 / (float)(display->scale * display->canvas.scale));
}
