#include <string.h>

#include "game/state.h"
#include "game/ui/logo.h"
#include "game/ui/theme.h"

void hc_draw_banner_line(const hc_canvas *canvas, hc_rect area, int drop, int size, hc_color color,
                         const char *text) {
    hc_pen pen = {color, HC_ALIGN_CENTER, size, area.width, .shadow = true};
    hc_canvas_text(canvas, area.x + area.width / 2, area.y + drop, pen, text);
}

void hc_draw_headline(const hc_game *game, const hc_canvas *canvas, hc_rect area, hc_color color,
                      const char *text) {
    /* Struck twice, for bold. */
    hc_draw_banner_line(canvas, area, 2, 2, color, text);
    hc_draw_banner_line(canvas, (hc_rect){area.x + 1, area.y, area.width, area.height}, 2, 2, color, text);
    const char *title = hc_level_list_entry_title(game->entry);
    hc_phrase tags = {0};
    if (hc_game_seed_name(game)) hc_phrase_append(&tags, " · %s", hc_game_seed_name(game));
    if (hc_game_is_practice(game)) hc_phrase_append(&tags, " · practice");
    else if (hc_game_is_contract(game)) hc_phrase_append(&tags, " · contract");
    hc_phrase line = hc_phrase_of("%s%s", title, tags.text);
    bool splits = *tags.text && hc_text_width(line.text) > area.width;
    hc_draw_banner_line(canvas, area, splits ? 19 : 22, 1, HC_INK, splits ? title : line.text);
    if (splits) hc_draw_banner_line(canvas, area, 29, 1, HC_INK, tags.text + strlen(" · "));
}

/* A band of shadow across the whole canvas, soft at its upper and lower edges. */
static void draw_dusk(const hc_canvas *canvas, hc_rect area) {
    enum { EDGE = 28 };
    for (int y = -EDGE; y < area.height + EDGE; y++) {
        float inside = (float)(hc_mini(y, area.height - y) + EDGE) / (1.5f * EDGE);
        hc_canvas_fill(canvas, (hc_rect){0, area.y + y, canvas->width + 1, 1},
                       hc_faded(HC_NIGHT, 0.6f * hc_minf(inside, 1)));
    }
}

void hc_draw_title_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    int width = hc_mini(area.width - 4, 264), height = hc_mini(39, width / 6);
    hc_rect logo = {area.x + (area.width - width) / 2, area.y + 43 - height, width, height};
    draw_dusk(canvas, area);
    hc_logo_draw(canvas, logo, game->reduce_motion ? 0 : (float)game->title_seconds);

    static const char TAGLINE[] = "GET THEM OUT ALIVE";
    int rule = (width - hc_text_width(TAGLINE)) / 2 - 7;
    hc_draw_banner_line(canvas, area, 50, 1, HC_AMBER, TAGLINE);
    hc_canvas_fill(canvas, (hc_rect){logo.x, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
    hc_canvas_fill(canvas, (hc_rect){logo.x + width - rule, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
}

static hc_phrase brief_of(const hc_game *game) {
    hc_input_scheme scheme = hc_game_input_scheme(game);
    return hc_expand_key_names(&scheme, hc_level_brief(game->entry->level));
}

int hc_pause_banner_height(const hc_game *game) {
    int height = hc_note_of(&game->display.canvas, 0, HC_BANNER_NOTE_WIDTH, brief_of(game).text).area.height;
    return HC_PAUSE_BANNER_HEIGHT + (height ? height + 2 : 0);
}

void hc_draw_pause_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    hc_phrase brief = brief_of(game);
    hc_note note = hc_note_of(canvas, area.y + HC_PAUSE_BANNER_HEIGHT, HC_BANNER_NOTE_WIDTH, brief.text);
    hc_draw_headline(game, canvas, area, HC_CYAN, "PAUSED");
    hc_note_draw(canvas, &note, HC_INK);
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
