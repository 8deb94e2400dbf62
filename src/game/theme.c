#include "game/theme.h"

#include <string.h>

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

hc_phrase hc_credits(int credits) { return hc_phrase_of("%d cr", credits); }

int hc_key_width(const char *name) { return hc_text_width(name) + 6; }

int hc_draw_key(const hc_canvas *canvas, int x, int y, hc_color color, const char *name) {
    hc_canvas_fill(canvas, (hc_rect){x, y, hc_key_width(name), 11}, color);
    hc_canvas_text(canvas, x + 3, y + 2, (hc_pen){.color = HC_NIGHT}, name);
    return hc_key_width(name);
}

void hc_draw_icon(const hc_canvas *canvas, hc_rect area, hc_image icon) {
    float zoom = hc_minf((float)area.width / (float)icon.width, (float)area.height / (float)icon.height);
    if (zoom > 1) zoom = floorf(zoom);
    int width = hc_round((float)icon.width * zoom), height = hc_round((float)icon.height * zoom);
    hc_rect fitted = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
    hc_canvas_image(canvas, icon, fitted, HC_WHITE);
}

void hc_draw_paragraph(const hc_canvas *canvas, hc_rect area, hc_color color, const char *text) {
    hc_span rest = hc_span_of(text);
    for (int drop = 0; rest.size && drop + HC_CAP_HEIGHT <= area.height; drop += HC_LINE_HEIGHT)
        hc_canvas_span(canvas, area.x, area.y + drop, (hc_pen){.color = color},
                       hc_take_wrapped(&rest, area.width));
}

int hc_paragraph_height(const char *text, int width) {
    int height = 0;
    for (hc_span rest = hc_span_of(text); rest.size; height += HC_LINE_HEIGHT) hc_take_wrapped(&rest, width);
    return height;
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

/* `stressed` carries over from one line to the next. */
static void draw_stressed(const hc_canvas *canvas, int x, int y, hc_color color, hc_span line,
                          bool *stressed) {
    hc_color amber = hc_faded(HC_AMBER, (float)hc_alpha(color) / 255);
    for (;;) {
        const char *mark = memchr(line.start, *HC_STRESS, line.size);
        hc_span run = {line.start, mark ? (size_t)(mark - line.start) : line.size};
        hc_canvas_span(canvas, x, y, (hc_pen){.color = *stressed ? amber : color}, run);
        if (!mark) return;
        *stressed = !*stressed;
        x += hc_span_width(run) + (run.size > 0);
        line = (hc_span){mark + 1, line.size - run.size - 1};
    }
}

void hc_draw_note(const hc_canvas *canvas, int top, hc_color color, const char *text) {
    note wrapped = wrap_note(canvas, text);
    if (wrapped.count == 0) return;
    int middle = canvas->width / 2, width = wrapped.width + 2 * NOTE_PADDING;
    hc_draw_panel(canvas, (hc_rect){middle - width / 2, top, width, wrapped.height},
                  0.75f * (float)hc_alpha(color) / 255);
    hc_canvas inside = hc_canvas_within(canvas, (hc_rect){middle - width / 2, top, width, wrapped.height});
    bool stressed = false;
    for (int i = 0; i < wrapped.count; i++) {
        int left = middle - hc_mini(hc_span_width(wrapped.lines[i]), wrapped.width) / 2;
        draw_stressed(&inside, left, top + 3 + i * HC_LINE_HEIGHT, color, wrapped.lines[i], &stressed);
    }
}
