#include <stdio.h>

#include "game/logo.h"
#include "game/state.h"
#include "game/theme.h"

enum { TALLY_WIDTH = 200, TALLY_COLUMNS = 3, TILE_HEIGHT = 26 };

static void draw_line(const hc_canvas *canvas, hc_rect area, int drop, int size, hc_color color,
                      const char *text) {
    hc_pen pen = {color, HC_ALIGN_CENTER, size, area.width, .shadow = true};
    hc_canvas_text(canvas, area.x + area.width / 2, area.y + drop, pen, text);
}

static void draw_headline(const hc_game *game, const hc_canvas *canvas, hc_rect area, hc_color color,
                          const char *text) {
    /* Struck twice, for bold. */
    draw_line(canvas, area, 2, 2, color, text);
    draw_line(canvas, (hc_rect){area.x + 1, area.y, area.width, area.height}, 2, 2, color, text);
    draw_line(canvas, area, 22, 1, HC_INK, hc_shelf_title(&game->shelf, game->level));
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
    draw_line(canvas, area, 50, 1, HC_AMBER, TAGLINE);
    hc_canvas_fill(canvas, (hc_rect){logo.x, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
    hc_canvas_fill(canvas, (hc_rect){logo.x + width - rule, area.y + 53, rule, 1}, hc_faded(HC_AMBER, 0.7f));
}

void hc_draw_pause_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    draw_headline(game, canvas, area, HC_CYAN, "PAUSED");
}

typedef struct tile {
    const char *label;
    const char *format; /* of two numbers */
    int first, second;
    bool perfect;
} tile;

static tile share_tile(const char *label, int part, int whole) {
    return (tile){label, "%d/%d", part, whole, whole > 0 && part == whole};
}

static void draw_tile(const hc_canvas *canvas, hc_rect area, tile shown) {
    char figure[32];
    snprintf(figure, sizeof figure, shown.format, shown.first, shown.second);
    hc_draw_panel(canvas, area, 0.8f);
    draw_line(canvas, area, 4, 1, shown.perfect ? HC_MINT : HC_AMBER, figure);
    draw_line(canvas, area, 14, 1, HC_MUTED, shown.label);
}

void hc_draw_tally_banner(const hc_game *game, const hc_canvas *canvas, hc_rect area) {
    hc_tally tally = hc_world_tally(game->play.world);
    bool won = tally.outcome == HC_OUTCOME_WON;
    draw_headline(game, canvas, area, won ? HC_MINT : hc_color_mix(HC_ALARM, HC_WHITE, 50),
                  won ? "MISSION DONE" : "SIGNAL LOST");

    int seconds = (int)(tally.ticks / HC_TICK_RATE), accuracy = 100 * tally.hits / hc_maxi(tally.shots, 1);
    const tile tiles[] = {
        {"Score", "%d", .first = tally.score},
        {"Time", "%d:%02d", .first = seconds / 60, .second = seconds % 60},
        {"Accuracy", tally.shots ? "%d%%" : "-", .first = accuracy, .perfect = accuracy == 100},
        share_tile("Rescued", tally.rescued, tally.survivors),
        share_tile("Robots", tally.kills, tally.enemies),
        share_tile("Secrets", tally.secrets_found, tally.secrets),
    };
    int pitch = (hc_mini(area.width, TALLY_WIDTH) + 1) / TALLY_COLUMNS;
    int left = area.x + (area.width - TALLY_COLUMNS * pitch + 1) / 2;
    for (int i = 0; i < HC_COUNT(tiles); i++) {
        int top = area.y + 38 + i / TALLY_COLUMNS * (TILE_HEIGHT + 1);
        draw_tile(canvas, (hc_rect){left + i % TALLY_COLUMNS * pitch, top, pitch - 1, TILE_HEIGHT}, tiles[i]);
    }
}
