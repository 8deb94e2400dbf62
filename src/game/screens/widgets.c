/* Adds the common rows to a page, and draws headlines and cards. */
#include "game/screens/widgets.h"

#include <string.h>

#include "game/ui/theme.h"

hc_row *hc_add_button(hc_page *page, const char *label, hc_screen_action_kind action) {
    return hc_add_row(page, HC_ROW_BUTTON, label, (int)action, 0);
}

hc_row *hc_add_link(hc_page *page, const char *label, hc_screen screen) {
    return hc_add_row(page, HC_ROW_BUTTON, label, HC_DO_GO_TO, (int)screen);
}

void hc_add_back(hc_page *page, const char *label) { hc_add_button(page, label, HC_DO_GO_BACK); }

void hc_add_restart(hc_page *page, const hc_screen_context *context, const char *label) {
    hc_row *row = hc_add_button(page, label, HC_DO_RESTART);
    if (context->scheme.device == HC_DEVICE_KEYBOARD)
        hc_set_value(row, hc_key_label(context->scheme.key_names, HC_LETTER('R')).text);
}

hc_row *hc_add_setting(hc_page *page, const hc_screen_context *context, hc_setting setting) {
    static const hc_row_kind KINDS[] = {[HC_SETTING_SWITCH] = HC_ROW_SWITCH,
                                        [HC_SETTING_SLIDER] = HC_ROW_SLIDER,
                                        [HC_SETTING_CHOICE] = HC_ROW_CHOICE};
    const hc_setting_spec *spec = hc_setting_spec_of(setting);
    int value = context->settings->value[setting];
    hc_row *row = hc_add_row(page, KINDS[spec->kind], spec->label, HC_DO_CHANGE_SETTING, (int)setting);
    row->level = (float)(value - spec->least) / (float)(spec->most - spec->least);
    if (spec->kind == HC_SETTING_SLIDER) hc_set_value(row, hc_phrase_of("%d%s", value, spec->unit).text);
    if (spec->kind == HC_SETTING_CHOICE) hc_set_value(row, spec->names[value - spec->least]);
    return row;
}

void hc_add_coop(hc_page *page, const hc_screen_context *context) {
    const hc_coop *coop = &context->session->coop;
    bool is_made = context->session->made.package;
    if (is_made && context->screen != HC_SCREEN_TITLE) return;
    if (coop->network.start_hosting && !context->session->is_visiting)
        hc_set_value(hc_add_link(page, "Co-op", HC_SCREEN_COOP), is_made ? "" : "Host or join");
    else if (*coop->address) hc_add_button(page, "Join the crew again", HC_DO_JOIN);
}

void hc_add_save_recording(hc_page *page, const hc_screen_context *context) {
    if (context->session->run.recorder && hc_session_offers(context->session, HC_EXTRA_RECORDING))
        hc_add_button(page, "Save recording", HC_DO_SAVE_RECORDING);
}

void hc_draw_banner_line(const hc_canvas *canvas, hc_rect area, int drop, int size, hc_color color,
                         const char *text) {
    hc_pen pen = {color, HC_ALIGN_CENTER, size, area.width, .shadow = true};
    hc_canvas_text(canvas, area.x + area.width / 2, area.y + drop, pen, text);
}

void hc_draw_headline(const hc_screen_context *context, const hc_canvas *canvas, hc_rect area, hc_color color,
                      const char *text) {
    /* Drawn twice, for bold. */
    hc_draw_banner_line(canvas, area, 2, 2, color, text);
    hc_draw_banner_line(canvas, (hc_rect){area.x + 1, area.y, area.width, area.height}, 2, 2, color, text);
    const char *title = hc_level_entry_title(hc_session_level(context->session));
    hc_phrase tags = {0};
    if (hc_session_seed_name(context->session))
        hc_phrase_append(&tags, " · %s", hc_session_seed_name(context->session));
    if (hc_session_is_practice(context->session)) hc_phrase_append(&tags, " · practice");
    else if (hc_session_has_job(context->session)) hc_phrase_append(&tags, " · contract");
    hc_phrase line = hc_phrase_of("%s%s", title, tags.text);
    bool splits = *tags.text && hc_text_width(line.text) > area.width;
    hc_draw_banner_line(canvas, area, splits ? 19 : 22, 1, HC_INK, splits ? title : line.text);
    if (splits) hc_draw_banner_line(canvas, area, 29, 1, HC_INK, tags.text + strlen(" · "));
}

enum { CARD_PADDING = 7, CARD_TITLE_HEIGHT = 20 };

static int card_width(const hc_canvas *canvas) {
    return hc_mini(HC_CARD_WIDTH, canvas->width - 2 * HC_MARGIN);
}

int hc_card_banner_height(const hc_canvas *canvas, const char *text) {
    return CARD_TITLE_HEIGHT + hc_paragraph_height(text, card_width(canvas) - 2 * CARD_PADDING) + 3;
}

void hc_draw_card_banner(const hc_canvas *canvas, hc_rect area, hc_color color, const char *title,
                         const char *text) {
    int width = card_width(canvas);
    hc_rect card = {area.x + (area.width - width) / 2, area.y, width, area.height};
    hc_draw_panel(canvas, card, 0.94f);
    hc_canvas_fill(canvas, (hc_rect){card.x + 1, card.y, width - 2, 1}, color);
    hc_canvas_fill(canvas, (hc_rect){card.x, card.y + 1, width, CARD_TITLE_HEIGHT - 5},
                   hc_faded(color, 0.14f));
    hc_draw_banner_line(canvas, card, 5, 1, color, title);
    hc_draw_paragraph(canvas,
                      (hc_rect){card.x + CARD_PADDING, card.y + CARD_TITLE_HEIGHT, width - 2 * CARD_PADDING,
                                card.height - CARD_TITLE_HEIGHT},
                      HC_INK, text);
}
