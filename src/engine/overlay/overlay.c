/* hullcast/overlay.h, on the canvas. */
#include "hullcast/overlay.h"

#include "base/text.h"
#include "engine/overlay/weapon.h"

/* Beyond any frame, and small enough that sums of places cannot overflow. */
enum { FARTHEST = 1 << 20 };

static int bounded(int pixels) { return hc_maxi(hc_mini(pixels, FARTHEST), -FARTHEST); }

static hc_canvas canvas_of(const hc_bitmap *picture) {
    return hc_canvas_over(picture->pixels, picture->width, picture->height, 1);
}

/* With no canvas, it only measures. */
static hc_extent set_text(const hc_canvas *canvas, int x, int y, const char *text,
                          const hc_text_style *given) {
    hc_text_style style = given ? *given : (hc_text_style){0};
    hc_pen pen = {.color = style.color ? style.color : HC_WHITE,
                  .align = style.centered ? HC_ALIGN_CENTER : HC_ALIGN_LEFT,
                  .size = hc_maxi(hc_mini(style.size, HC_MAX_TEXT_SIZE), 1),
                  .shadow = style.shadow};
    int wrap = (style.wrap > 0 ? bounded(style.wrap) : FARTHEST) / pen.size;
    hc_extent extent = {0};
    for (hc_span rest = hc_span_of(text); rest.size && extent.height < FARTHEST;) {
        hc_span paragraph = hc_take_line(&rest);
        do {
            hc_span line = paragraph.size ? hc_take_wrapped(&paragraph, wrap) : paragraph;
            if (canvas) hc_canvas_span(canvas, x, y + extent.height, pen, line);
            extent.width = hc_maxi(extent.width, hc_span_width(line) * pen.size);
            extent.height += HC_LINE_HEIGHT * pen.size;
        } while (paragraph.size && extent.height < FARTHEST);
    }
    return extent;
}

void hc_draw_text(const hc_bitmap *picture, int x, int y, const char *text, const hc_text_style *style) {
    hc_canvas canvas = canvas_of(picture);
    set_text(&canvas, bounded(x), bounded(y), text, style);
}

hc_extent hc_text_size(const char *text, const hc_text_style *style) {
    return set_text(NULL, 0, 0, text, style);
}

void hc_draw_box(const hc_bitmap *picture, int x, int y, int width, int height, hc_color color) {
    hc_canvas canvas = canvas_of(picture);
    hc_canvas_fill(&canvas, (hc_rect){bounded(x), bounded(y), bounded(width), bounded(height)}, color);
}

void hc_draw_weapon(const hc_bitmap *picture, hc_art *art, const hc_grid *grid, const hc_scene *scene) {
    hc_canvas canvas = canvas_of(picture);
    hc_canvas_weapon(&canvas, art, grid, scene, (hc_weapon_motion){.bob = true});
}
