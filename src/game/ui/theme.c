/* The shared widgets: panels, bars, key caps, icons and wrapped text. */
#include "game/ui/theme.h"

#include <string.h>

#include "engine/render/top_view.h"

enum { NOTE_PADDING = 6, NOTE_NARROWED = 96 };

hc_color_swaps hc_theme_swaps(hc_color accent, hc_color text, hc_color panel) {
    /* On a light panel the signal colours must be darker, and black and white change places. */
    bool is_light = hc_brightness(panel) > 0.5f;
    float shade = is_light ? 0.5f : 1;
    return (hc_color_swaps){is_light ? 13 : 11,
                            {HC_AMBER, HC_CYAN, HC_INK, HC_MUTED, HC_NIGHT, HC_MINT, HC_ALARM, HC_ORCHID,
                             HC_MAP_DARK_FLOOR, HC_MAP_LIT_FLOOR, HC_MAP_WALL, HC_OPAQUE, HC_WHITE},
                            {accent, hc_color_mix(accent, text, 128), text, hc_color_mix(panel, text, 160),
                             panel, hc_color_scale(HC_RGB(0x9CE08A), shade),
                             hc_color_scale(HC_ALARM, (1 + shade) / 2), hc_color_scale(HC_ORCHID, shade),
                             hc_color_mix(panel, text, 14), hc_color_mix(panel, text, 44),
                             hc_color_mix(panel, text, 140), panel, text}};
}

int hc_layout_scale(int width, int height) { return hc_maxi(1, hc_mini(width / 160, height / 180)); }

void hc_draw_panel(const hc_canvas *canvas, hc_rect area, float opacity) {
    hc_color color = hc_faded(HC_NIGHT, opacity);
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y, area.width - 2, 1}, color);
    hc_canvas_fill(canvas, hc_rect_inset(area, 0, 1), color);
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, color);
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

static hc_note wrap_within(const char *text, int room) {
    hc_note note = {0};
    for (hc_span rest = hc_span_of(text); rest.size && note.count < HC_NOTE_MOST_LINES; note.count++) {
        hc_span line = note.count + 1 < HC_NOTE_MOST_LINES ? hc_take_wrapped(&rest, room) : rest;
        note.lines[note.count] = line;
        note.area.width = hc_clampi(hc_span_width(line), note.area.width, room);
    }
    return note;
}

/* Narrowed as far as adds no line, so that no word is left alone on the last. */
hc_note hc_note_of(const hc_canvas *canvas, int top, int width, const char *text) {
    hc_note note =
        wrap_within(text, hc_maxi(hc_mini(canvas->width - 2 * HC_MARGIN, width) - 2 * NOTE_PADDING, 1));
    while (note.count > 1 && note.count < HC_NOTE_MOST_LINES && note.area.width > NOTE_NARROWED) {
        hc_note narrower = wrap_within(text, note.area.width - 1);
        if (narrower.count > note.count) break;
        note = narrower;
    }
    width = note.area.width + 2 * NOTE_PADDING;
    note.area = (hc_rect){canvas->width / 2 - width / 2, top, width,
                          note.count ? note.count * HC_LINE_HEIGHT + 3 : 0};
    return note;
}

int hc_note_height(const hc_canvas *canvas, const char *text) {
    return hc_note_of(canvas, 0, HC_NOTE_WIDTH, text).area.height;
}

/* `emphasised` carries over from one line to the next. */
static void draw_emphasised(const hc_canvas *canvas, int x, int y, hc_color color, hc_span line,
                            bool *emphasised) {
    hc_color amber = hc_faded(HC_AMBER, (float)hc_alpha(color) / 255);
    for (;;) {
        const char *mark = memchr(line.start, *HC_EMPHASIS, line.size);
        hc_span run = {line.start, mark ? (size_t)(mark - line.start) : line.size};
        hc_canvas_span(canvas, x, y, (hc_pen){.color = *emphasised ? amber : color}, run);
        if (!mark) return;
        *emphasised = !*emphasised;
        x += hc_span_width(run) + (run.size > 0);
        line = (hc_span){mark + 1, line.size - run.size - 1};
    }
}

void hc_note_draw(const hc_canvas *canvas, const hc_note *note, hc_color color) {
    hc_rect area = note->area;
    if (!area.height) return;
    hc_draw_panel(canvas, area, 0.75f * (float)hc_alpha(color) / 255);
    hc_canvas inside = hc_canvas_within(canvas, area);
    bool emphasised = false;
    for (int i = 0; i < note->count; i++) {
        int width = hc_mini(hc_span_width(note->lines[i]), area.width - 2 * NOTE_PADDING);
        draw_emphasised(&inside, area.x + area.width / 2 - width / 2, area.y + 3 + i * HC_LINE_HEIGHT, color,
                        note->lines[i], &emphasised);
    }
}

void hc_draw_note(const hc_canvas *canvas, int top, hc_color color, const char *text) {
    hc_note note = hc_note_of(canvas, top, HC_NOTE_WIDTH, text);
    hc_note_draw(canvas, &note, color);
}
