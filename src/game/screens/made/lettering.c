/* Draws a made game's pictures, headings and totals. */
#include "game/screens/made/lettering.h"

void hc_draw_backdrop_picture(const hc_canvas *canvas, hc_bitmap picture) {
    hc_canvas pixels = hc_canvas_over(canvas->pixels, canvas->clip.width, canvas->clip.height, 1);
    float zoom =
        hc_maxf((float)pixels.width / (float)picture.width, (float)pixels.height / (float)picture.height);
    int width = hc_ceil((float)picture.width * zoom), height = hc_ceil((float)picture.height * zoom);
    hc_canvas_wash(canvas, HC_NIGHT);
    hc_canvas_picture(&pixels, picture.pixels, picture.width, picture.height,
                      (hc_rect){(pixels.width - width) / 2, (pixels.height - height) / 2, width, height});
}

hc_rect hc_fit_picture(hc_bitmap picture, hc_rect area) {
    float zoom =
        hc_minf((float)area.width / (float)picture.width, (float)area.height / (float)picture.height);
    if (zoom > 1) zoom = floorf(zoom);
    int width = hc_maxi(hc_round((float)picture.width * zoom), 1);
    int height = hc_maxi(hc_round((float)picture.height * zoom), 1);
    return (hc_rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

static int pitch_at(int size) { return HC_LINE_HEIGHT * size; }

/* In two lines as nearly even as its spaces allow. */
static void break_evenly(hc_lettering *lettering, hc_span text) {
    int narrowest = hc_span_width(text);
    for (size_t at = 1; at < text.size; at++) {
        if (text.start[at] != ' ') continue;
        hc_span first = {text.start, at}, second = {text.start + at + 1, text.size - at - 1};
        int width = hc_maxi(hc_span_width(first), hc_span_width(second));
        if (width >= narrowest) continue;
        narrowest = width;
        *lettering = (hc_lettering){{first, second}, .count = 2};
    }
}

static hc_lettering sized(hc_lettering lettering, int width, int height, int most_size) {
    int widest = hc_maxi(hc_span_width(lettering.lines[0]), hc_span_width(lettering.lines[1]));
    int rows = HC_CAP_HEIGHT + (lettering.count - 1) * pitch_at(1);
    lettering.size = hc_clampi(hc_mini(width / (widest + 1), height / rows), widest <= width, most_size);
    lettering.height = rows * hc_maxi(lettering.size, 1);
    return lettering;
}

hc_lettering hc_lettering_of(const char *text, int width, int height, int most_size) {
    hc_lettering one = sized((hc_lettering){{hc_span_of(text)}, .count = 1}, width, height, most_size),
                 two = one;
    if (one.size < most_size) break_evenly(&two, hc_span_of(text));
    two = sized(two, width, height, most_size);
    return two.size > one.size || !one.size ? two : one;
}

static void draw_outlined(const hc_canvas *canvas, int x, int y, hc_pen pen, hc_span text) {
    hc_pen edge = pen;
    edge.color = HC_NIGHT;
    int bold = pen.size > 1;
    for (int down = -1; down <= 1 + bold; down++)
        for (int across = -1; across <= 1 + bold; across++)
            hc_canvas_span(canvas, x + across, y + down, edge, text);
    for (int across = 0; across <= bold; across++) hc_canvas_span(canvas, x + across, y, pen, text);
}

void hc_draw_outlined_line(const hc_canvas *canvas, int top, hc_color color, hc_span text) {
    hc_pen pen = {color, HC_ALIGN_CENTER, .limit = canvas->width - 2 * HC_MARGIN};
    draw_outlined(canvas, canvas->width / 2, top, pen, text);
}

void hc_lettering_draw(const hc_canvas *canvas, const hc_lettering *lettering, int top, hc_color color) {
    int size = hc_maxi(lettering->size, 1), middle = canvas->width / 2;
    hc_pen pen = {color, HC_ALIGN_CENTER, size, .limit = canvas->width - 2 * HC_MARGIN};
    for (int i = 0; i < lettering->count; i++, top += pitch_at(size)) {
        draw_outlined(canvas, middle, top, pen, lettering->lines[i]);
        if (size < 2) continue;
        /* Lit from above. */
        hc_canvas upper = hc_canvas_within(canvas, (hc_rect){0, top - 4 * size, canvas->width, 7 * size});
        hc_pen light = pen;
        light.color = hc_faded(HC_WHITE, 0.3f);
        hc_canvas_span(&upper, middle, top, light, lettering->lines[i]);
    }
}

void hc_draw_rule(const hc_canvas *canvas, int y, int width) {
    int middle = canvas->width / 2;
    for (int x = 5; x < width / 2; x++) {
        hc_color color = hc_faded(HC_AMBER, 0.8f * (1 - 2 * (float)x / (float)width));
        hc_canvas_fill(canvas, (hc_rect){middle - x, y, 1, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){middle + x, y, 1, 1}, color);
    }
    for (int row = -2; row <= 2; row++) {
        int reach = row < 0 ? 2 + row : 2 - row;
        hc_canvas_fill(canvas, (hc_rect){middle - reach, y + row, 2 * reach + 1, 1}, HC_AMBER);
    }
}

void hc_draw_totals(const hc_canvas *canvas, int top, hc_game_totals totals) {
    enum { WIDEST = 72 };
    const struct {
        const char *label;
        hc_phrase figure;
        bool is_shown, is_perfect;
    } tiles[] = {
        {"Score", hc_phrase_of("%d", totals.score), .is_shown = true},
        {"Time", hc_clock_phrase(totals.seconds), .is_shown = true},
        {"Robots", hc_phrase_of("%d/%d", totals.kills, totals.enemies), totals.enemies,
         totals.kills >= totals.enemies},
        {"Secrets", hc_phrase_of("%d/%d", totals.secrets_found, totals.secrets), totals.secrets,
         totals.secrets_found >= totals.secrets},
    };
    int count = 2 + tiles[2].is_shown + tiles[3].is_shown;
    int pitch = hc_mini((canvas->width - 2 * HC_MARGIN) / count, WIDEST);
    hc_rect area = {(canvas->width - count * pitch) / 2, top, pitch - 1, HC_TOTALS_HEIGHT - 4};
    for (int i = 0; i < HC_COUNT(tiles); i++) {
        if (!tiles[i].is_shown) continue;
        hc_draw_panel(canvas, area, 0.8f);
        hc_canvas_outline(canvas, area, hc_faded(HC_MUTED, 0.25f));
        hc_draw_banner_line(canvas, area, 4, 1, tiles[i].is_perfect ? HC_MINT : HC_AMBER,
                            tiles[i].figure.text);
        hc_draw_banner_line(canvas, area, 14, 1, HC_MUTED, hc_word(canvas->wording, tiles[i].label));
        area.x += pitch;
    }
}
