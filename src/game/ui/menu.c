/* Builds and lays out a page, and turns pointer gestures into picks. */
#include "game/ui/menu.h"

#include "base/assert.h"
#include "game/ui/theme.h"

enum { ROW_HEIGHT = 14, FINGER_ROW_HEIGHT = 22, HINT_HEIGHT = 15, FEWEST_ROWS = 2, CHIP_WIDTH = 47 };

static const float DRAG_DISTANCE = 5; /* a press that moves less is a tap */

hc_row *hc_add_row(hc_page *page, hc_row_kind kind, const char *label, int action, int argument) {
    HC_ASSERT(page->count < HC_MAX_ROWS);
    hc_row *row = &page->rows[page->count++];
    *row = (hc_row){.kind = kind, .label = label, .action = action, .argument = argument};
    return row;
}

void hc_add_chip(hc_row *row, const char *label, bool enabled) {
    HC_ASSERT(row->chip_count < HC_MAX_CHIPS);
    hc_chip *chip = &row->chips[row->chip_count++];
    hc_format(chip->label, sizeof chip->label, "%s", label);
    chip->dim = !enabled;
}

void hc_set_value(hc_row *row, const char *value) {
    hc_copy_line(row->value, sizeof row->value, hc_span_of(value));
}

static int width_needed(const hc_row *row) {
    enum { PADDING = 2 * HC_MENU_PADDING + 15, SWITCH_WIDTH = 48, MOST_VALUE_WIDTH = 100 };
    int label = row->label ? hc_text_width(row->label) : 0;
    switch (row->kind) {
    case HC_ROW_SWITCH: return PADDING + label + SWITCH_WIDTH;
    case HC_ROW_SLIDER: return PADDING + 2 * label;
    case HC_ROW_CHOICE: return PADDING + 3 * label;
    default: return PADDING + label + hc_mini(hc_text_width(row->value), MOST_VALUE_WIDTH);
    }
}

void hc_page_reword(hc_page *page, const hc_wording *wording) {
    if (!wording) return;
    page->heading = hc_word(wording, page->heading);
    for (hc_row *row = page->rows; row < page->rows + page->count; row++) {
        const char *value = hc_word(wording, row->value);
        row->label = hc_word(wording, row->label);
        row->hint = hc_word(wording, row->hint);
        if (value != row->value) hc_set_value(row, value);
        for (hc_chip *chip = row->chips; chip < row->chips + row->chip_count; chip++) {
            const char *label = hc_word(wording, chip->label);
            if (label != chip->label) hc_copy_line(chip->label, sizeof chip->label, hc_span_of(label));
        }
        if (!page->banner_width) page->width = hc_maxi(page->width, width_needed(row));
    }
}

/* Two lines if any hint needs them, so that the list does not jump. */
static int hint_height(const hc_page *page, int width) {
    int height = 0;
    for (int i = 0; i < page->count; i++) {
        const char *hint = page->rows[i].hint;
        if (hint)
            height =
                hc_maxi(height, HINT_HEIGHT + (hc_text_width(hint) > width - HC_MARGIN ? HC_LINE_HEIGHT : 0));
    }
    return height;
}

/* Of the first `count` rows. */
static int height_of(const hc_page *page, int count, int row_height) {
    int height = 0;
    for (int i = 0; i < count; i++) height += hc_maxi(page->rows[i].height, row_height);
    return height;
}

static hc_layout lay_out(const hc_page *page, const hc_canvas *canvas, int row_height) {
    int rows = height_of(page, page->count, row_height);
    int across = canvas->width - 2 * HC_MARGIN, width = hc_mini(page->width, across);
    int heading = page->heading ? row_height + 4 : 0, hint = hint_height(page, width);
    int trim = heading + hint + 2 * HC_MENU_PADDING, room = canvas->height - 2 * HC_MARGIN - trim;
    bool beside = page->banner_width && width + page->banner_width <= across;
    bool above = !beside && room - page->banner_height >= hc_mini(rows, FEWEST_ROWS * row_height);
    int banner = above ? page->banner_height : 0;
    /* One that is low leaves the top third to a title. */
    if (page->place != HC_PAGE_MIDDLE) room -= canvas->height * 3 / 10;
    int list = hc_clampi(room - banner, row_height, hc_maxi(rows, beside ? page->banner_height - trim : 0));
    int left = (canvas->width - width - (beside ? page->banner_width : 0)) / 2 + page->shift;
    int top = (canvas->height - banner - trim - list) / 2 + banner + page->drop;
    if (page->place == HC_PAGE_LOWER_LEFT && canvas->width > canvas->height)
        left = hc_mini(left, 2 * HC_MARGIN);
    if (page->place != HC_PAGE_MIDDLE) top = hc_maxi(top, canvas->height - trim - list - 2 * HC_MARGIN);
    return (hc_layout){
        .banner = beside ? (hc_rect){left + width, top, page->banner_width, trim + list}
                         : (hc_rect){HC_MARGIN, top - banner, across, banner},
        .panel = {left, top, width, trim + list},
        .heading = {left, top, width, heading},
        .list = {left + HC_MENU_PADDING, top + heading + HC_MENU_PADDING, width - 2 * HC_MENU_PADDING, list},
        .hint = {left, top + trim + list - hint, width, hint},
        .row_height = row_height,
        .rows_height = rows,
    };
}

/* Rows for fingers give up height if that shows the whole page, or failing that, its banner. */
hc_layout hc_page_layout(const hc_page *page, const hc_canvas *canvas, bool for_fingers) {
    hc_layout best = lay_out(page, canvas, for_fingers ? FINGER_ROW_HEIGHT : ROW_HEIGHT);
    for (int height = best.row_height; height >= ROW_HEIGHT; height--) {
        hc_layout layout = lay_out(page, canvas, height);
        if (page->banner_height && !layout.banner.height) continue;
        if (layout.rows_height <= layout.list.height) return layout;
        if (page->banner_height && !best.banner.height) best = layout;
    }
    return best;
}

void hc_layout_end_above(hc_layout *layout, int bottom) {
    int excess = layout->panel.y + layout->panel.height + 1 - bottom;
    excess = hc_clampi(excess, 0, hc_maxi(layout->list.height - layout->row_height, 0));
    if (layout->banner.y == layout->panel.y && layout->banner.height) layout->banner.height -= excess;
    layout->panel.height -= excess;
    layout->list.height -= excess;
    layout->hint.y -= excess;
}

hc_rect hc_menu_row_area(const hc_menu *menu, const hc_page *page, const hc_layout *layout, int row) {
    hc_rect list = layout->list;
    return (hc_rect){list.x, list.y + height_of(page, row, layout->row_height) - hc_round(menu->scroll),
                     list.width, hc_maxi(page->rows[row].height, layout->row_height)};
}

/* Of the first `count` chips. Each has an equal part, unless that would cut a label. */
static int share_of(const hc_row *row, int count, int width) {
    int shares = 0, all = 0;
    bool equal = true;
    for (int i = 0; i < row->chip_count; i++) {
        int needed = hc_text_width(row->chips[i].label) + 2 * HC_MENU_PADDING;
        equal &= row->label || needed * row->chip_count <= width;
        shares += i < count ? needed : 0;
        all += needed;
    }
    return equal ? count * width / row->chip_count : shares * width / all;
}

hc_rect hc_menu_chip_area(const hc_row *row, hc_rect row_area, int chip) {
    int each = CHIP_WIDTH;
    for (int i = 0; i < row->chip_count; i++)
        each = hc_maxi(each, hc_mini(hc_text_width(row->chips[i].label) + 8, row_area.width / 3));
    int width = row->label ? row->chip_count * each : row_area.width + 1;
    int left = row_area.x + row_area.width + 1 - width;
    int from = share_of(row, chip, width), to = share_of(row, chip + 1, width);
    return (hc_rect){left + from, row_area.y, to - from, row_area.height};
}

hc_rect hc_menu_control_area(const hc_row *row, hc_rect row_area) {
    int right = row_area.x + row_area.width - 5, width = hc_maxi(row_area.width / 2 - 4, 1);
    if (row->kind == HC_ROW_CHOICE) width += row_area.width / 8;
    if (row->kind == HC_ROW_SLIDER)
        return (hc_rect){right - width + 6, row_area.y, width - 34, row_area.height};
    return (hc_rect){right - width, row_area.y, width, row_area.height};
}

void hc_menu_scroll(hc_menu *menu, const hc_layout *layout, float distance) {
    int hidden = hc_maxi(layout->rows_height - layout->list.height, 0);
    menu->scroll = hc_clampf(menu->scroll + distance, 0, (float)hidden);
}

void hc_menu_select(hc_menu *menu, const hc_page *page, const hc_layout *layout, int row) {
    HC_ASSERT(row >= 0 && row < page->count);
    menu->selected = row;
    hc_rect list = layout->list, area = hc_menu_row_area(menu, page, layout, row);
    /* Shows part of the next row too, as a sign that there is one. */
    int peek = hc_mini(layout->row_height, list.height - area.height) / 2;
    int above = list.y - (area.y - peek), below = area.y + area.height + peek - (list.y + list.height);
    hc_menu_scroll(menu, layout, (float)(above > 0 ? -above : hc_maxi(below, 0)));
}

static void select_under_pointer(hc_menu *menu, const hc_page *page, const hc_layout *layout) {
    for (int i = 0; hc_rect_holds(layout->list, menu->pointer) && i < page->count; i++) {
        hc_rect area = hc_menu_row_area(menu, page, layout, i);
        if (!hc_rect_holds(area, menu->pointer)) continue;
        menu->selected = i;
        for (int chip = 0; chip < page->rows[i].chip_count; chip++)
            if (hc_rect_holds(hc_menu_chip_area(&page->rows[i], area, chip), menu->pointer))
                menu->chip = chip;
    }
}

void hc_menu_press(hc_menu *menu, const hc_page *page, const hc_layout *layout, hc_vec2 at) {
    menu->gesture = HC_GESTURE_TAP;
    menu->pressed_at = menu->pointer = at;
    select_under_pointer(menu, page, layout);
}

/* How far along the selected row's control the pointer is; below 0 is on its label. */
static float pointer_level(const hc_menu *menu, const hc_page *page, const hc_layout *layout) {
    hc_rect control = hc_menu_control_area(&page->rows[menu->selected],
                                           hc_menu_row_area(menu, page, layout, menu->selected));
    return (menu->pointer.x - (float)control.x) / (float)hc_maxi(control.width, 1);
}

hc_pick hc_menu_move(hc_menu *menu, const hc_page *page, const hc_layout *layout, hc_vec2 at) {
    hc_vec2 dragged = hc_sub(at, menu->pressed_at);
    float rise = menu->pointer.y - at.y;
    /* A pointer that merely lies where a menu opens must not take the selection from the keys. */
    bool moved = menu->pointer_seen && hc_distance(at, menu->pointer) > 0;
    menu->pointer = at;
    menu->pointer_seen = true;
    if (menu->gesture == HC_GESTURE_TAP && hc_length(dragged) > DRAG_DISTANCE) {
        bool on_slider =
            page->rows[menu->selected].kind == HC_ROW_SLIDER && hc_rect_holds(layout->list, menu->pressed_at);
        if (fabsf(dragged.y) > fabsf(dragged.x)) menu->gesture = HC_GESTURE_SCROLL;
        else if (on_slider) menu->gesture = HC_GESTURE_SLIDE;
    }
    if (menu->gesture == HC_GESTURE_NONE && moved) select_under_pointer(menu, page, layout);
    if (menu->gesture == HC_GESTURE_SCROLL) hc_menu_scroll(menu, layout, rise);
    if (menu->gesture != HC_GESTURE_SLIDE) return (hc_pick){0};
    return (hc_pick){HC_PICK_LEVEL, .level = pointer_level(menu, page, layout)};
}

static bool tapped(const hc_menu *menu, hc_rect area) {
    return hc_rect_holds(area, menu->pressed_at) && hc_rect_holds(area, menu->pointer);
}

hc_pick hc_menu_release(hc_menu *menu, const hc_page *page, const hc_layout *layout) {
    bool tap = menu->gesture == HC_GESTURE_TAP;
    menu->gesture = HC_GESTURE_NONE;
    if (tap && tapped(menu, layout->heading)) return (hc_pick){.kind = HC_PICK_BACK};
    const hc_row *row = &page->rows[menu->selected];
    hc_rect target = hc_menu_row_area(menu, page, layout, menu->selected);
    if (row->kind == HC_ROW_STRIP) target = hc_menu_chip_area(row, target, menu->chip);
    if (!tap || !tapped(menu, layout->list) || !tapped(menu, target)) return (hc_pick){0};
    hc_row_kind kind = row->kind;
    float level = pointer_level(menu, page, layout);
    bool on_label = level < -0.15f;
    if (kind == HC_ROW_SLIDER) return (hc_pick){on_label ? HC_PICK_NONE : HC_PICK_LEVEL, .level = level};
    return (hc_pick){HC_PICK_STEP, .steps = kind == HC_ROW_CHOICE && !on_label && level < 0.3f ? -1 : 1};
}
