#include "game/theme.h"

enum { NOTE_PADDING = 6, NOTE_WIDEST = 192, NOTE_MOST_LINES = 7 };

int hc_layout_scale(int width, int height) { return hc_maxi(1, hc_mini(width / 160, height / 180)); }

void hc_draw_panel(const hc_canvas *canvas, hc_rect area, float opacity) {
    hc_color glass = hc_faded(HC_NIGHT, opacity);
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y, area.width - 2, 1}, glass);
    hc_canvas_fill(canvas, hc_rect_inset(area, 0, 1), glass);
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, glass);
}

void hc_draw_bar(const hc_canvas *canvas, hc_rect area, float fraction, hc_color color) {
    hc_canvas_fill(canvas, area, hc_faded(HC_MUTED, 0.3f));
    area.width = hc_ceil((float)area.width * hc_clampf(fraction, 0, 1));
    hc_canvas_fill(canvas, area, color);
}

typedef struct note {
    hc_span lines[NOTE_MOST_LINES];
    int count, width, height;
} note;

static note wrap_within(const char *text, int room) {
    note wrapped = {0};
    for (hc_span rest = hc_span_of(text); rest.size && wrapped.count < NOTE_MOST_LINES; wrapped.count++) {
        hc_span line = wrapped.count + 1 < NOTE_MOST_LINES ? hc_take_wrapped(&rest, room) : rest;
        wrapped.lines[wrapped.count] = line;
        wrapped.width = hc_clampi(hc_span_width(line), wrapped.width, room);
    }
    wrapped.height = wrapped.count * HC_LINE_HEIGHT + 3;
    return wrapped;
}

/* Narrowed as far as adds no line, so that no word is left alone on the last. */
static note wrap_note(const hc_canvas *canvas, const char *text) {
    note wrapped =
        wrap_within(text, hc_clampi(canvas->width - 2 * (HC_MARGIN + NOTE_PADDING), 1, NOTE_WIDEST));
    while (wrapped.count > 1 && wrapped.count < NOTE_MOST_LINES && wrapped.width > NOTE_WIDEST / 2) {
        note narrower = wrap_within(text, wrapped.width - 1);
        if (narrower.count > wrapped.count) break;
        wrapped = narrower;
    }
    return wrapped;
}

int hc_note_height(const hc_canvas *canvas, const char *text) { return wrap_note(canvas, text).height; }

void hc_draw_note(const hc_canvas *canvas, int top, hc_color color, const char *text) {
    note wrapped = wrap_note(canvas, text);
    if (wrapped.count == 0) return;
    int middle = canvas->width / 2, width = wrapped.width + 2 * NOTE_PADDING;
    hc_draw_panel(canvas, (hc_rect){middle - width / 2, top, width, wrapped.height},
                  0.75f * (float)hc_alpha(color) / 255);
    hc_pen pen = {.color = color, .align = HC_ALIGN_CENTER, .limit = wrapped.width};
    for (int i = 0; i < wrapped.count; i++)
        hc_canvas_span(canvas, middle, top + 3 + i * HC_LINE_HEIGHT, pen, wrapped.lines[i]);
}
