/* Draws a page that menu.c has laid out. */
#include "game/ui/menu.h"
#include "game/ui/theme.h"

enum { ICON_WIDTH = 20, ROOM_FOR_ICONS = 174 };

static int text_top(hc_rect area) { return area.y + (area.height - HC_CAP_HEIGHT) / 2; }

static void draw_switch(const hc_canvas *canvas, const hc_row *row, hc_rect area) {
    bool on = row->level > 0;
    hc_rect slot = {area.x + area.width - 17, text_top(area), 17, HC_CAP_HEIGHT};
    hc_canvas_fill(canvas, slot, hc_faded(on ? HC_CYAN : HC_MUTED, 0.3f));
    hc_canvas_fill(canvas, (hc_rect){slot.x + (on ? 9 : 1), slot.y + 1, 7, 5}, on ? HC_CYAN : HC_MUTED);
    hc_canvas_text(canvas, slot.x - 4, slot.y,
                   (hc_pen){.color = on ? HC_CYAN : HC_MUTED, .align = HC_ALIGN_RIGHT},
                   hc_word(canvas->wording, on ? "On" : "Off"));
}

static void draw_slider(const hc_canvas *canvas, const hc_row *row, hc_rect track) {
    int top = text_top(track), knob = track.x + hc_round(row->level * (float)(track.width - 3));
    hc_draw_bar(canvas, (hc_rect){track.x, top + 2, track.width, 3}, row->level, hc_faded(HC_CYAN, 0.8f));
    hc_canvas_fill(canvas, (hc_rect){knob, top - 1, 3, 9}, HC_INK);
}

static void draw_choice(const hc_canvas *canvas, const hc_row *row, hc_rect area, hc_color arrows) {
    float middle = (float)text_top(area) + HC_CAP_HEIGHT / 2.0f;
    hc_canvas_arrow(canvas, (hc_vec2){(float)area.x + 4, middle}, (hc_vec2){-3.9f, 0}, arrows);
    hc_canvas_arrow(canvas, (hc_vec2){(float)(area.x + area.width) - 4, middle}, (hc_vec2){3.9f, 0}, arrows);
    hc_canvas_text(canvas, area.x + area.width / 2, text_top(area),
                   (hc_pen){.color = HC_CYAN, .align = HC_ALIGN_CENTER, .limit = area.width - 14},
                   row->value);
}

/* `focus` is the chip that confirming would press, or -1. */
static void draw_chips(const hc_canvas *canvas, const hc_row *row, hc_rect row_area, int focus) {
    for (int i = 0; i < row->chip_count; i++) {
        const hc_chip *chip = &row->chips[i];
        hc_rect area = hc_menu_chip_area(row, row_area, i);
        area = (hc_rect){area.x, area.y + 1, area.width - 2, area.height - 3};
        hc_color color = chip->dim ? HC_MUTED : i == focus ? HC_AMBER : HC_CYAN;
        hc_canvas_fill(canvas, area, hc_faded(color, i == focus ? 1 : chip->dim ? 0.07f : 0.16f));
        hc_pen pen = {i == focus ? HC_NIGHT : hc_faded(color, chip->dim ? 0.55f : 1),
                      .align = HC_ALIGN_CENTER};
        hc_canvas_text(canvas, area.x + area.width / 2, text_top(area), pen, chip->label);
    }
}

static void draw_label(const hc_canvas *canvas, const hc_row *row, hc_rect area, hc_color color) {
    int left = area.x + 6;
    int right = row->chip_count ? hc_menu_chip_area(row, area, 0).x - 1 : area.x + area.width;
    if (row->icon.pixels && area.width >= ROOM_FOR_ICONS) {
        hc_draw_icon(canvas, (hc_rect){left - 3, area.y, ICON_WIDTH, area.height - 1}, row->icon);
        left += ICON_WIDTH - 2;
    }
    hc_canvas_text(canvas, left, text_top(area), (hc_pen){.color = color, .limit = right - left}, row->label);
}

static void draw_row(const hc_canvas *canvas, const hc_row *row, hc_rect area, bool selected) {
    if (!row->label) return;
    bool solid = selected && row->kind == HC_ROW_BUTTON;
    if (selected) {
        hc_rect bar = {area.x, area.y, area.width, area.height - 1};
        hc_canvas_fill(canvas, bar, hc_faded(HC_AMBER, solid ? 1 : 0.14f));
        hc_canvas_fill(canvas, (hc_rect){bar.x, bar.y, 2, bar.height}, HC_AMBER);
    }
    hc_color ink = selected || row->featured ? HC_AMBER : HC_INK;
    if (row->featured && !selected)
        hc_canvas_outline(canvas, (hc_rect){area.x, area.y, area.width, area.height - 1},
                          hc_faded(HC_AMBER, 0.5f));
    draw_label(canvas, row, area, solid ? HC_NIGHT : ink);

    hc_rect control = hc_menu_control_area(row, area);
    if (row->kind == HC_ROW_SWITCH) draw_switch(canvas, row, control);
    if (row->kind == HC_ROW_SLIDER) draw_slider(canvas, row, control);
    if (row->kind == HC_ROW_CHOICE) {
        draw_choice(canvas, row, control, selected ? HC_AMBER : HC_MUTED);
        return;
    }
    hc_pen pen = {.color = solid ? HC_NIGHT : HC_CYAN,
                  .align = HC_ALIGN_RIGHT,
                  .limit = area.width - 15 - hc_text_width(row->label)};
    hc_canvas_text(canvas, area.x + area.width - 5, text_top(area), pen, row->value);
}

static void draw_heading(const hc_canvas *canvas, hc_rect area, const hc_page *page) {
    hc_canvas_fill(canvas, hc_rect_inset(area, 0, 1), hc_faded(HC_CYAN, 0.12f));
    hc_canvas_arrow(canvas, (hc_vec2){(float)area.x + 13, (float)text_top(area) + HC_CAP_HEIGHT / 2.0f},
                    (hc_vec2){-3.9f, 0}, HC_CYAN);
    hc_canvas_text(canvas, area.x + area.width / 2, text_top(area),
                   (hc_pen){.color = HC_CYAN, .align = HC_ALIGN_CENTER}, page->heading);
    hc_canvas_text(canvas, area.x + area.width - 6, text_top(area),
                   (hc_pen){.color = HC_AMBER, .align = HC_ALIGN_RIGHT}, page->remark.text);
}

static void draw_scroll_bar(const hc_canvas *canvas, const hc_menu *menu, hc_rect list, int whole) {
    if (whole <= list.height) return;
    hc_rect track = {list.x + list.width + 1, list.y, 1, list.height};
    hc_canvas_fill(canvas, track, hc_faded(HC_MUTED, 0.25f));
    track.y += hc_round(menu->scroll) * list.height / whole;
    track.height = list.height * list.height / whole + 1;
    hc_canvas_fill(canvas, track, HC_CYAN);
}

/* Rows fade out at an end of the list that has more beyond it. `way` is 1 for the lower end, or -1. */
static void draw_more(const hc_canvas *canvas, hc_rect list, int way) {
    enum { DEPTH = 10 };
    int edge = way > 0 ? list.y + list.height - 1 : list.y;
    for (int i = 0; i < DEPTH; i++)
        hc_canvas_fill(canvas, (hc_rect){list.x, edge - way * i, list.width, 1},
                       hc_faded(HC_NIGHT, 1 - (float)(i * i) / (DEPTH * DEPTH)));
    hc_canvas_arrow(canvas, (hc_vec2){hc_rect_center(list).x, (float)(edge - way) + 0.5f},
                    (hc_vec2){0, 3.5f * (float)way}, HC_CYAN);
}

static void draw_hint(const hc_canvas *canvas, hc_rect area, const hc_row *row) {
    hc_canvas_fill(canvas, (hc_rect){area.x, area.y, area.width, 1}, hc_faded(HC_CYAN, 0.15f));
    hc_span rest = hc_span_of(row->hint), first = hc_take_wrapped(&rest, area.width - HC_MARGIN);
    hc_pen pen = {
        .color = row->warns ? HC_AMBER : HC_MUTED, .align = HC_ALIGN_CENTER, .limit = area.width - HC_MARGIN};
    int top = text_top(area) - (rest.size ? HC_LINE_HEIGHT / 2 : 0);
    hc_canvas_span(canvas, area.x + area.width / 2, top, pen, first);
    hc_canvas_span(canvas, area.x + area.width / 2, top + HC_LINE_HEIGHT, pen, rest);
}

void hc_menu_draw(const hc_menu *menu, const hc_page *page, const hc_layout *layout,
                  const hc_canvas *canvas) {
    hc_draw_panel(canvas, layout->panel, 0.88f);
    if (page->count > 1 || page->place == HC_PAGE_MIDDLE)
        hc_canvas_fill(canvas, (hc_rect){layout->panel.x + 1, layout->panel.y, layout->panel.width - 2, 1},
                       hc_faded(HC_CYAN, 0.6f));
    if (page->heading) draw_heading(canvas, layout->heading, page);
    hc_canvas list = hc_canvas_within(canvas, layout->list);
    for (int i = 0; i < page->count; i++) {
        const hc_row *row = &page->rows[i];
        hc_rect area = hc_menu_row_area(menu, page, layout, i);
        bool selected = i == menu->selected;
        if (row->kind == HC_ROW_CARD)
            page->draw_card(page->card_context, &list, area, row->argument, selected);
        else draw_row(&list, row, area, selected);
        draw_chips(&list, row, area, selected ? menu->chip : -1);
    }
    int above = hc_round(menu->scroll), below = layout->rows_height - layout->list.height - above;
    if (above > HC_MENU_PADDING) draw_more(canvas, layout->list, -1);
    if (below > HC_MENU_PADDING) draw_more(canvas, layout->list, 1);
    draw_scroll_bar(canvas, menu, layout->list, layout->rows_height);
    if (page->rows[menu->selected].hint) draw_hint(canvas, layout->hint, &page->rows[menu->selected]);
}
