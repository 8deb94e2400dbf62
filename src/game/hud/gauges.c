/* The HUD's lower edge: health, visibility, lives, ammunition, keys and supplies. */
#include "game/hud/hud.h"
#include "game/ui/theme.h"

enum {
    HEALTH_WIDTH = 72,
    AMMO_WIDTH = 64,
    RESERVE_WIDTH = 27,
    SUPPLY_HEIGHT = 15,
    LOW_HEALTH = 25,
    LOW_WOLF_AMMO = 4
};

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

static void draw_ammo(const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud) {
    hc_rect box = {canvas->width - HC_MARGIN - AMMO_WIDTH, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT,
                   AMMO_WIDTH, HC_GAUGE_HEIGHT};
    if (hud->wolfenstein)
        box = (hc_rect){box.x + RESERVE_WIDTH, box.y, box.width - RESERVE_WIDTH, box.height};
    hc_draw_panel(canvas, box, HC_HUD_OPACITY);
    if (hud->unarmed || hud->reloading) {
        hc_canvas_text(canvas, box.x + box.width / 2, box.y + 5,
                       (hc_pen){.color = hud->unarmed ? HC_MUTED : HC_AMBER, .align = HC_ALIGN_CENTER},
                       hc_word(canvas->wording, hud->unarmed ? "Unarmed" : "Reloading"));
        return;
    }
    int gun = hc_hud_gun(kinds, hud), reserve = hud->pack.counts[HC_GEAR_AMMO];
    int loaded = hud->wolfenstein ? hud->ammo : hc_hud_inventory(hud).loaded[gun];
    bool low = hud->wolfenstein ? loaded <= LOW_WOLF_AMMO : 4 * loaded <= kinds->gear[gun].magazine;
    hc_color color = low ? HC_ALARM : HC_AMBER;
    for (int x = box.x + 4; x < box.x + 16; x += 4) {
        hc_canvas_fill(canvas, (hc_rect){x + 1, box.y + 4, 1, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 5, 3, 6}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 12, 3, 1}, color);
    }
    draw_number(canvas, box.x + 32, box.y + 5,
                (hc_pen){.color = low ? HC_ALARM : HC_INK, .align = HC_ALIGN_RIGHT}, loaded);
    if (hud->wolfenstein) return;
    hc_canvas_text(canvas, box.x + 35, box.y + 5, (hc_pen){.color = reserve ? HC_MUTED : HC_ALARM},
                   hc_phrase_of("/ %d", reserve).text);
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

static void draw_keys(const hc_canvas *canvas, const hc_hud *hud, hc_space *space) {
    hc_rect box = {HC_MARGIN, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT - 13, 17, 11};
    for (int key = HC_KEY_GOLD; key < HC_KEY_COUNT; key++) {
        if (!(hud->keys >> key & 1)) continue;
        hc_color color = hc_key_color((hc_key)key);
        hc_draw_panel(canvas, hc_space_take(space, box), HC_HUD_OPACITY);
        hc_canvas_outline(canvas, (hc_rect){box.x + 3, box.y + 3, 5, 5}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 8, box.y + 5, 6, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 11, box.y + 6, 3, 2}, color);
        box.x += box.width + 1;
    }
}

/* Medkits and noisemakers, each with its key, in a stack above the rounds. */
static void draw_supplies(const hc_canvas *canvas, const hc_hud_desc *desc) {
    static const hc_action USES[] = {HC_ACTION_HEAL, HC_ACTION_THROW};
    int top = canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT;
    for (int i = 0; i < HC_COUNT(USES); i++) {
        hc_gear gear = hc_binding_of(USES[i])->gear;
        hc_inventory inventory = hc_hud_inventory(&desc->scene->hud);
        int count = hc_inventory_supply(desc->kinds, &inventory, (int)gear);
        if (count == 0) continue;
        hc_phrase key = hc_action_describe(&desc->scheme, USES[i], 1);
        int width = hc_key_width(key.text) + 32, left = canvas->width - HC_MARGIN - width;
        top -= SUPPLY_HEIGHT + 1;
        hc_draw_panel(canvas, hc_space_take(desc->space, (hc_rect){left, top, width, SUPPLY_HEIGHT}),
                      HC_HUD_OPACITY);
        hc_draw_icon(canvas, (hc_rect){left + 1, top, 16, SUPPLY_HEIGHT},
                     hc_art_icon(desc->art, desc->kinds->gear[gear].look));
        draw_number(canvas, left + 23, top + 4, (hc_pen){.color = HC_INK, .align = HC_ALIGN_CENTER}, count);
        hc_draw_key(canvas, left + 30, top + 2, hc_faded(HC_MUTED, 0.85f), key.text);
    }
}

void hc_hud_draw_gauges(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    draw_health(canvas, hud);
    if (!hud->wolfenstein) draw_exposure(canvas, hud);
    if (desc->lives) draw_lives(canvas, desc->lives);
    draw_ammo(canvas, desc->kinds, hud);
    draw_keys(canvas, hud, desc->space);
    hc_space_take(desc->space,
                  (hc_rect){0, canvas->height - HC_MARGIN - HC_GAUGE_HEIGHT, canvas->width, HC_GAUGE_HEIGHT});
    /* The touch buttons carry their own counts. */
    if (desc->scheme.device != HC_DEVICE_TOUCH && !desc->pilot && !desc->watched) draw_supplies(canvas, desc);
}
