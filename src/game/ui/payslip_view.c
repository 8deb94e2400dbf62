/* Lays out and draws a payslip. */
#include "game/ui/payslip_view.h"

#include "game/ui/theme.h"

enum { PADDING = 5, GAP = 4, BOTH_WIDE = HC_BESIDE_PAYSLIP + GAP + HC_PAYSLIP_WIDTH, WIDTH_ALONE = 200 };

hc_color hc_credits_color(int credits) { return credits > 0 ? HC_AMBER : credits < 0 ? HC_ALARM : HC_MUTED; }

bool hc_payslip_fits_beside(const hc_canvas *canvas) { return canvas->width >= BOTH_WIDE + 2 * HC_MARGIN; }

void hc_payslip_make_room(hc_page *page) {
    page->width = HC_BESIDE_PAYSLIP;
    page->shift = -(HC_PAYSLIP_WIDTH + GAP) / 2;
}

static int width_on(const hc_canvas *canvas) {
    return hc_payslip_fits_beside(canvas) ? HC_PAYSLIP_WIDTH
                                          : hc_mini(canvas->width - 2 * HC_MARGIN, WIDTH_ALONE);
}

static int sums_height(const hc_payslip *slip) { return (slip->line_count + 1) * HC_PAY_LINE_HEIGHT + 9; }

int hc_payslip_height(const hc_canvas *canvas, const hc_payslip *slip, int most) {
    int whole = sums_height(slip) + hc_paragraph_height(slip->advice, width_on(canvas) - 2 * PADDING);
    return whole <= most ? whole : sums_height(slip);
}

/* Returns where it begins. */
static int draw_figure(const hc_canvas *canvas, int right, int top, hc_color color, const char *figure) {
    hc_canvas_text(canvas, right, top, (hc_pen){color, .align = HC_ALIGN_RIGHT}, figure);
    return right - hc_text_width(figure) - (*figure ? GAP : 0);
}

static void draw_line(const hc_canvas *canvas, hc_rect line, const hc_pay_line *pay) {
    bool is_whole = pay->most && pay->credits == pay->most;
    int right = line.x + line.width;
    if (pay->credits < pay->most && pay->most)
        right = draw_figure(canvas, right, line.y, HC_MUTED,
                            hc_phrase_of(pay->credits ? "of %d" : "of %d cr", pay->most).text);
    if (pay->credits || pay->most)
        right = draw_figure(canvas, right, line.y, is_whole ? HC_MINT : hc_credits_color(pay->credits),
                            hc_phrase_of(pay->credits ? "%+d" : "%d", pay->credits).text);
    hc_canvas_text(canvas, line.x, line.y, (hc_pen){is_whole ? HC_MINT : HC_INK, .limit = right - line.x},
                   pay->label);
}

void hc_payslip_draw(const hc_canvas *canvas, int top, int bottom, const hc_payslip *slip,
                     const char *total) {
    int width = width_on(canvas);
    int left = (canvas->width + (hc_payslip_fits_beside(canvas) ? BOTH_WIDE : width)) / 2 - width;
    hc_rect area = {left, top, width, hc_payslip_height(canvas, slip, bottom - top)};
    hc_rect line = hc_rect_inset(area, PADDING, 4);
    hc_draw_panel(canvas, area, 0.88f);
    for (int i = 0; i < slip->line_count; i++, line.y += HC_PAY_LINE_HEIGHT)
        draw_line(canvas, line, &slip->lines[i]);
    hc_canvas_fill(canvas, (hc_rect){line.x, line.y, line.width, 1}, hc_faded(HC_AMBER, 0.4f));
    line.y += 3;
    hc_canvas_text(canvas, line.x, line.y, (hc_pen){.color = HC_INK}, total);
    draw_figure(canvas, line.x + line.width, line.y, hc_credits_color(slip->total),
                hc_credits(slip->total).text);
    line.y += HC_LINE_HEIGHT + 1;
    line.height = area.y + area.height - line.y;
    hc_draw_paragraph(canvas, line, HC_CYAN, slip->advice);
}
