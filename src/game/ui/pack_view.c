/* Draws a pack as a grid of cells, packed first-fit decreasing. */
#include "game/ui/pack_view.h"

#include "game/ui/theme.h"

enum {
    COLUMNS = 6,
    ROWS = HC_MAX_PACK_CELLS,
    CELL = 21,
    HEADER_HEIGHT = 19,
    WORDS_HEIGHT = 4 * HC_LINE_HEIGHT + 6
};

/* Each row fills from the left. */
typedef struct cell_packer {
    hc_rect area;
    int filled[ROWS];
    int rows;
} cell_packer;

/* Claims the first run of cells that is long enough. */
static hc_rect claim(cell_packer *cells, int bulk) {
    int row = 0;
    while (row < ROWS - 1 && cells->filled[row] + bulk > COLUMNS) row++;
    hc_rect place = {cells->area.x + cells->filled[row] * CELL, cells->area.y + row * CELL, bulk * CELL - 1,
                     CELL - 1};
    cells->filled[row] += bulk;
    cells->rows = hc_maxi(cells->rows, row + 1);
    return place;
}

static void draw_stack(const hc_canvas *canvas, hc_rect place, const hc_pack_view *view, int gear,
                       int count) {
    const hc_gear_info *about = &view->kinds->gear[gear];
    hc_color color = gear == view->chosen ? HC_AMBER : HC_CYAN;
    hc_canvas_fill(canvas, place, hc_faded(color, 0.24f));
    for (int x = CELL - 1; x < place.width; x += CELL)
        hc_canvas_fill(canvas, (hc_rect){place.x + x, place.y, 1, place.height}, hc_faded(HC_NIGHT, 0.4f));
    hc_canvas_outline(canvas, place, hc_faded(color, gear == view->chosen ? 1 : 0.35f));
    hc_draw_icon(canvas, about->bulk > 1 ? place : hc_rect_inset(place, 1, 1),
                 hc_art_skin_icon(view->art, view->skin, about->look));
    if (about->magazine) count = view->inventory.loaded[gear];
    else if (about->stack == 1) return;
    hc_canvas_text(canvas, place.x + place.width - 2, place.y + place.height - 9,
                   (hc_pen){HC_WHITE, HC_ALIGN_RIGHT, .shadow = true}, hc_phrase_of("%d", count).text);
}

/* The bulkiest go in first, so that the small fill the gaps. Returns the height used. */
static int draw_cells(const hc_canvas *canvas, hc_rect area, const hc_pack_view *view) {
    cell_packer cells = {.area = area};
    for (int bulk = COLUMNS; bulk > 0; bulk--) {
        for (int gear = 0; gear < view->kinds->gear_count; gear++) {
            const hc_gear_info *about = &view->kinds->gear[gear];
            for (int left = view->inventory.counts[gear]; about->bulk == bulk && left > 0;
                 left -= about->stack)
                draw_stack(canvas, claim(&cells, bulk), view, gear, hc_mini(left, about->stack));
        }
    }
    for (int i = hc_inventory_cells_used(view->kinds, &view->inventory); i < view->inventory.cells; i++) {
        hc_rect place = claim(&cells, 1);
        hc_canvas_fill(canvas, place, hc_faded(HC_MUTED, 0.07f));
        hc_canvas_outline(canvas, place, hc_faded(HC_MUTED, 0.22f));
    }
    return cells.rows * CELL;
}

void hc_pack_view_make_room(hc_page *page, const hc_canvas *canvas, int cells) {
    enum { NARROWEST_LIST = 180, WIDEST_LIST = 210 };
    int across = canvas->width - 2 * HC_MARGIN, rest = across - HC_PACK_VIEW_WIDTH;
    page->width = rest >= NARROWEST_LIST ? hc_mini(rest, WIDEST_LIST) : across;
    page->banner_width = HC_PACK_VIEW_WIDTH;
    page->banner_height = HEADER_HEIGHT + (cells + COLUMNS - 1) / COLUMNS * CELL + WORDS_HEIGHT;
}

void hc_pack_view_draw(const hc_canvas *canvas, hc_rect area, const hc_pack_view *view) {
    int used = hc_inventory_cells_used(view->kinds, &view->inventory);
    hc_rect words = hc_rect_inset(area, 4, 5);
    hc_draw_panel(canvas, area, 0.94f);
    hc_canvas_fill(canvas, (hc_rect){area.x + 1, area.y, area.width - 2, 1}, hc_faded(HC_CYAN, 0.6f));
    hc_canvas_text(canvas, words.x, words.y, (hc_pen){.color = HC_MUTED}, hc_word(canvas->wording, "Cells"));
    hc_canvas_text(canvas, words.x + words.width, words.y,
                   (hc_pen){used < view->inventory.cells ? HC_CYAN : HC_ALARM, .align = HC_ALIGN_RIGHT},
                   hc_say(canvas->wording, "%d of %d", used, view->inventory.cells).text);
    hc_rect cells = {area.x + (area.width - COLUMNS * CELL + 1) / 2, area.y + HEADER_HEIGHT, 0, 0};
    int top = cells.y + draw_cells(canvas, cells, view) + 4;
    if (!view->title) return;
    hc_canvas_text(canvas, words.x, top, (hc_pen){.color = HC_AMBER}, hc_word(canvas->wording, view->title));
    top += HC_LINE_HEIGHT;
    hc_draw_paragraph(canvas, (hc_rect){words.x, top, words.width, area.y + area.height - top}, HC_INK,
                      hc_word(canvas->wording, view->about));
}
