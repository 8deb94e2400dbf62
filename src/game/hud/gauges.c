/* The HUD's lower edge: health, visibility and lives. What is carried is in gear_view.c.
 * A boss's health is drawn here too. */
#include "game/hud/hud.h"
#include "game/ui/theme.h"

enum { HEALTH_WIDTH = 72, LOW_HEALTH = 25 };

static const hc_color SHADED = HC_RGB(0x4A7090);

static void draw_number(const hc_canvas *canvas, int x, int y, hc_pen pen, int number) {
    hc_canvas_text(canvas, x, y, pen, hc_phrase_of("%d", number).text);
}

static void draw_health(const hc_canvas *canvas, const hc_hud *hud) {
    hc_rect box = {HC_MARGIN, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, HEALTH_WIDTH, HC_GAUGE_HEIGHT};
    bool low = hud->health <= LOW_HEALTH;
    hc_color color = low ? HC_ALARM : HC_CYAN;
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    hc_canvas_fill(canvas, (hc_rect){box.x + 4, box.y + 7, 9, 3}, color);
    hc_canvas_fill(canvas, (hc_rect){box.x + 7, box.y + 4, 3, 9}, color);
    draw_number(canvas, box.x + 25, box.y + 5,
                (hc_pen){.color = low ? HC_ALARM : HC_INK, .align = HC_ALIGN_CENTER},
                hc_maxi(hud->health, 0));
    hc_draw_bar(canvas, (hc_rect){box.x + 37, box.y + 6, 31, 5}, (float)hud->health / 100, color);
}

/* An eye that opens as the player grows easier to see. */
static void draw_exposure(const hc_canvas *canvas, const hc_hud *hud) {
    enum { STEPS = 8 };
    hc_rect box = {HC_MARGIN + HEALTH_WIDTH + 1, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, 23,
                   HC_GAUGE_HEIGHT};
    hc_vec2 center = hc_rect_center(box), lids[2 * STEPS];
    float exposure = hc_clampf(hud->exposure, 0, 1), opening = hc_lerp(0.9f, 5.5f, exposure);
    for (int i = 0; i < STEPS; i++) {
        float along = 2 * (float)i / STEPS - 1;
        hc_vec2 offset = {9 * along, opening * (1 - along * along)};
        lids[i] = hc_add(center, offset);
        lids[STEPS + i] = hc_sub(center, offset);
    }
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    hc_canvas_polygon(canvas, lids, HC_COUNT(lids), hc_color_mix(SHADED, HC_INK, hc_round(256 * exposure)));
    hc_canvas_disc(canvas, center, 0.62f * opening, HC_NIGHT);
    hc_canvas_disc(canvas, center, 0.2f * opening, hc_faded(HC_INK, exposure));
}

static void draw_lives(const hc_canvas *canvas, int lives) {
    hc_rect box = {HC_MARGIN + HEALTH_WIDTH + 1, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, 28,
                   HC_GAUGE_HEIGHT};
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    hc_canvas_disc(canvas, (hc_vec2){(float)box.x + 8.5f, (float)box.y + 6}, 2.6f, HC_MINT);
    hc_canvas_fill(canvas, (hc_rect){box.x + 5, box.y + 9, 7, 1}, HC_MINT);
    hc_canvas_fill(canvas, (hc_rect){box.x + 4, box.y + 10, 9, 3}, HC_MINT);
    draw_number(canvas, box.x + 20, box.y + 5, (hc_pen){.color = HC_INK, .align = HC_ALIGN_CENTER}, lives);
}

/* Its title and health, at the top and as near to the middle as there is room. */
void hc_hud_draw_boss(const hc_canvas *canvas, const hc_hud_desc *desc) {
    enum { LEAST_WIDTH = 110, HEIGHT = 20 };
    const hc_hud *hud = &desc->scene->hud;
    if (!hud->boss || hud->boss >= desc->kinds->count) return;
    const char *title = hc_word(canvas->wording, desc->kinds->list[hud->boss].title);
    int width = hc_maxi(LEAST_WIDTH, hc_text_width(title) + 10);
    hc_rect box =
        hc_space_fit(desc->space, canvas, (hc_rect){(canvas->width - width) / 2, HC_MARGIN, width, HEIGHT});
    if (!box.height) return;
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    hc_canvas_text(canvas, box.x + box.width / 2, box.y + 3,
                   (hc_pen){.color = HC_INK, .align = HC_ALIGN_CENTER}, title);
    hc_draw_bar(canvas, (hc_rect){box.x + 4, box.y + 13, box.width - 8, 4}, hc_minf(hud->boss_health, 1),
                HC_ALARM);
}

void hc_hud_draw_gauges(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    draw_health(canvas, hud);
    if (!hud->wolfenstein && desc->kinds->rules.stealth && !desc->hides[HC_AID_EXPOSURE_EYE])
        draw_exposure(canvas, hud);
    if (desc->lives) draw_lives(canvas, desc->lives);
    hc_space_take(desc->space,
                  (hc_rect){0, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, canvas->width, HC_GAUGE_HEIGHT});
    hc_hud_draw_gear(canvas, desc);
}
