#include "game/hud.h"

#include <stdio.h>

#include "game/theme.h"
#include "render/top_view.h"

enum {
    GAUGE_HEIGHT = 17,
    HEALTH_WIDTH = 72,
    STRIP_HEIGHT = 13,
    MINIMAP_SIDE = 52,
    LOW_HEALTH = 25,
    LOW_AMMO = 5
};

static const hc_color SHADED = HC_RGB(0x4A7090), GLIMPSED = HC_RGB(0xFFE14A);
static const float GLASS = 0.62f;
static const float MINIMAP_ZOOM = 4, LEAST_MAP_ZOOM = 3;

float hc_lens_spread(const hc_lens *lens, int width, int height) {
    return (float)width / 2 / hc_lens_focal(lens, width, height);
}

static void draw_number(const hc_canvas *canvas, int x, int y, hc_pen pen, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    hc_canvas_text(canvas, x, y, pen, text);
}

static void draw_health(const hc_canvas *canvas, const hc_hud *hud) {
    hc_rect box = {HC_MARGIN, canvas->height - HC_MARGIN - GAUGE_HEIGHT, HEALTH_WIDTH, GAUGE_HEIGHT};
    bool low = hud->health <= LOW_HEALTH;
    hc_color color = low ? HC_ALARM : HC_CYAN;
    hc_draw_panel(canvas, box, GLASS);
    hc_canvas_fill(canvas, (hc_rect){box.x + 4, box.y + 7, 9, 3}, color);
    hc_canvas_fill(canvas, (hc_rect){box.x + 7, box.y + 4, 3, 9}, color);
    draw_number(canvas, box.x + 25, box.y + 5,
                (hc_pen){.color = low ? HC_ALARM : HC_INK, .align = HC_ALIGN_CENTER},
                hc_maxi(hud->health, 0));
    hc_draw_bar(canvas, (hc_rect){box.x + 37, box.y + 6, 31, 5}, (float)hud->health / 100, color);
}

static void draw_ammo(const hc_canvas *canvas, const hc_hud *hud) {
    hc_rect box = {canvas->width - HC_MARGIN - 42, canvas->height - HC_MARGIN - GAUGE_HEIGHT, 42,
                   GAUGE_HEIGHT};
    bool low = hud->ammo <= LOW_AMMO;
    hc_color color = low ? HC_ALARM : HC_AMBER;
    hc_draw_panel(canvas, box, GLASS);
    for (int x = box.x + 4; x < box.x + 16; x += 4) {
        hc_canvas_fill(canvas, (hc_rect){x + 1, box.y + 4, 1, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 5, 3, 6}, color);
        hc_canvas_fill(canvas, (hc_rect){x, box.y + 12, 3, 1}, color);
    }
    draw_number(canvas, box.x + 28, box.y + 5,
                (hc_pen){.color = low ? HC_ALARM : HC_INK, .align = HC_ALIGN_CENTER}, hud->ammo);
}

/* An eye that opens as the player grows easier to see. */
static void draw_exposure(const hc_canvas *canvas, const hc_hud *hud) {
    enum { STEPS = 8 };
    hc_rect box = {HC_MARGIN + HEALTH_WIDTH + 1, canvas->height - HC_MARGIN - GAUGE_HEIGHT, 23, GAUGE_HEIGHT};
    hc_vec2 center = hc_rect_center(box), lids[2 * STEPS];
    float exposure = hc_clampf(hud->exposure, 0, 1), opening = hc_lerp(0.9f, 5.5f, exposure);
    for (int i = 0; i < STEPS; i++) {
        float along = 2 * (float)i / STEPS - 1;
        hc_vec2 offset = {9 * along, opening * (1 - along * along)};
        lids[i] = hc_add(center, offset);
        lids[STEPS + i] = hc_sub(center, offset);
    }
    hc_draw_panel(canvas, box, GLASS);
    hc_canvas_polygon(canvas, lids, HC_COUNT(lids), hc_color_mix(SHADED, HC_INK, hc_round(256 * exposure)));
    hc_canvas_disc(canvas, center, 0.62f * opening, HC_NIGHT);
    hc_canvas_disc(canvas, center, 0.2f * opening, hc_faded(HC_INK, exposure));
}

static void draw_keys(const hc_canvas *canvas, const hc_hud *hud) {
    hc_rect box = {HC_MARGIN, canvas->height - HC_MARGIN - GAUGE_HEIGHT - 13, 17, 11};
    for (int key = HC_KEY_GOLD; key < HC_KEY_COUNT; key++) {
        if (!(hud->keys >> key & 1)) continue;
        hc_color color = hc_key_color((hc_key)key);
        hc_draw_panel(canvas, box, GLASS);
        hc_canvas_outline(canvas, (hc_rect){box.x + 3, box.y + 3, 5, 5}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 8, box.y + 5, 6, 1}, color);
        hc_canvas_fill(canvas, (hc_rect){box.x + 11, box.y + 6, 3, 2}, color);
        box.x += box.width + 1;
    }
}

/* A label and a figure on a strip at the left. Returns where the next strip goes. */
static int draw_strip(const hc_canvas *canvas, int top, hc_color color, const char *label,
                      const char *figure) {
    int label_end = HC_MARGIN + 5 + hc_text_width(label),
        figure_width = *figure ? hc_text_width(figure) + 5 : 0;
    hc_draw_panel(canvas, (hc_rect){HC_MARGIN, top, label_end + figure_width, STRIP_HEIGHT}, GLASS);
    hc_canvas_fill(canvas, (hc_rect){HC_MARGIN, top + 1, 1, STRIP_HEIGHT - 2}, color);
    hc_canvas_text(canvas, HC_MARGIN + 5, top + 3, (hc_pen){.color = HC_INK}, label);
    hc_canvas_text(canvas, label_end + 5, top + 3, (hc_pen){.color = color}, figure);
    return top + STRIP_HEIGHT + 1;
}

static void draw_progress(const hc_canvas *canvas, const hc_hud *hud) {
    char figure[32];
    int top = HC_MARGIN;
    snprintf(figure, sizeof figure, "%d/%d", hud->rescued, hud->survivors);
    if (hud->task == HC_TASK_RESCUE) top = draw_strip(canvas, top, HC_CYAN, "Rescue the survivors", figure);
    if (hud->task == HC_TASK_EXIT) top = draw_strip(canvas, top, HC_MINT, "Reach the exit", "");
    snprintf(figure, sizeof figure, "%d", hud->score);
    draw_strip(canvas, top, HC_AMBER, "Score", figure);
}

/* Four strokes that point at the middle of the view, edged so that they show on any background. */
static void draw_strokes(const hc_canvas *canvas, hc_vec2 center, float angle, float from, float to,
                         hc_color color) {
    for (int quarter = 0; quarter < 4; quarter++) {
        hc_vec2 out = hc_direction(angle + 90 * (float)quarter);
        hc_canvas_line(canvas, hc_along(center, out, from - 1), hc_along(center, out, to + 1), 3,
                       hc_faded(color & HC_OPAQUE, 0.35f));
        hc_canvas_line(canvas, hc_along(center, out, from), hc_along(center, out, to), 1, color);
    }
}

/* Part of a ring about the crosshair, which points at something in the world; ahead is up. */
typedef struct arc {
    float toward; /* degrees right of ahead */
    float sweep;  /* degrees to each side */
    float radius, end_thickness, middle_thickness;
} arc;

static void draw_arc(const hc_canvas *canvas, hc_vec2 center, arc shape, hc_color color) {
    enum { STEPS = 8 };
    hc_vec2 points[2 * STEPS + 2];
    for (int i = 0; i <= STEPS; i++) {
        float along = 2 * (float)i / STEPS - 1;
        hc_vec2 out = hc_direction(shape.toward - 90 + shape.sweep * along);
        points[i] = hc_along(center, out, shape.radius);
        points[2 * STEPS + 1 - i] = hc_along(
            center, out, shape.radius + hc_lerp(shape.middle_thickness, shape.end_thickness, fabsf(along)));
    }
    hc_canvas_polygon(canvas, points, HC_COUNT(points), color);
}

/* A gauge toward the guard that is noticing the player, which fills outward from its middle. */
static void draw_notice(const hc_canvas *canvas, hc_vec2 center, const hc_scene *scene) {
    const float radius = 46, sweep = 20; /* clear of the mark over a guard ahead */
    float noticed = hc_minf(scene->hud.noticed, 1), toward = scene->hud.noticed_from - scene->camera.angle;
    float opacity = hc_minf(8 * noticed, 1);
    hc_color color = hc_faded(hc_color_mix(GLIMPSED, HC_ALARM, hc_round(256 * noticed * noticed)), opacity);
    hc_vec2 out = hc_direction(toward - 90);
    draw_arc(canvas, center, (arc){toward, sweep + 1.3f, radius - 1, 4, 4},
             hc_faded(HC_NIGHT, 0.75f * opacity));
    draw_arc(canvas, center, (arc){toward, sweep * noticed, radius, 2, 2}, color);
    hc_canvas_arrow(canvas, hc_along(center, out, radius + 2.5f), hc_scale(out, 5.5f),
                    hc_faded(HC_NIGHT, 0.75f * opacity));
    hc_canvas_arrow(canvas, hc_along(center, out, radius + 3), hc_scale(out, 3.5f), color);
}

static void draw_crosshair(const hc_canvas *canvas, const hc_scene *scene) {
    const hc_hud *hud = &scene->hud;
    hc_vec2 center = hc_scale(hc_rect_center(canvas->clip), 1 / (float)canvas->scale);
    if (canvas->scale == 1) center = hc_cell_center((int)center.x, (int)center.y);
    float gap = 2.5f + floorf(2 * hud->muzzle_flash);
    draw_strokes(canvas, center, 0, gap, gap + 3, hud->on_target ? HC_ALARM : HC_INK);
    draw_strokes(canvas, center, 45, 5, 10, hc_faded(HC_WHITE, 2 * hud->hit_marker));
    if (hud->noticed > 0) draw_notice(canvas, center, scene);
    if (hud->hurt > 0)
        draw_arc(canvas, center, (arc){hud->hurt_from - scene->camera.angle, 24, 36, 1, 6},
                 hc_faded(HC_ALARM, 2 * hud->hurt));
}

static void draw_prompt(const hc_canvas *canvas, const hc_hud *hud, const char *key) {
    static const char *const VERBS[] = {[HC_PROMPT_OPEN] = "Open",
                                        [HC_PROMPT_CLOSE] = "Close",
                                        [HC_PROMPT_PUSH] = "Push",
                                        [HC_PROMPT_TAKE_DOWN] = "Take down"};
    int top = canvas->height / 2 + 16;
    if (hud->prompt == HC_PROMPT_LOCKED) {
        char text[48];
        snprintf(text, sizeof text, "Needs the %s key", hc_key_name(hud->prompt_key));
        hc_draw_note(canvas, top, hc_key_color(hud->prompt_key), text);
        return;
    }
    if (hud->prompt >= HC_COUNT(VERBS) || !VERBS[hud->prompt]) return;
    int cap_width = hc_text_width(key) + 6, width = cap_width + hc_text_width(VERBS[hud->prompt]) + 11;
    int left = (canvas->width - width) / 2;
    hc_draw_panel(canvas, (hc_rect){left, top, width, 15}, 0.75f);
    hc_canvas_fill(canvas, (hc_rect){left + 2, top + 2, cap_width, 11}, HC_AMBER);
    hc_canvas_text(canvas, left + 5, top + 4, (hc_pen){.color = HC_NIGHT}, key);
    hc_canvas_text(canvas, left + cap_width + 6, top + 4, (hc_pen){.color = HC_INK}, VERBS[hud->prompt]);
}

static float spread_of(const hc_canvas *canvas, const hc_hud_desc *desc) {
    return hc_lens_spread(&desc->lens, canvas->clip.width, canvas->clip.height);
}

static void draw_minimap(const hc_canvas *canvas, const hc_hud_desc *desc) {
    bool below_task = canvas->width < 210;
    hc_rect box = {canvas->width - HC_MARGIN - MINIMAP_SIDE, HC_MARGIN + (below_task ? STRIP_HEIGHT + 1 : 0),
                   MINIMAP_SIDE, MINIMAP_SIDE};
    hc_top_view view = {hc_rect_inset(box, 1, 1), desc->scene->camera.position, MINIMAP_ZOOM,
                        .spread = spread_of(canvas, desc)};
    hc_draw_panel(canvas, box, 0.8f);
    hc_top_view_draw(canvas, &view, desc->grid, desc->scene);
    hc_canvas_outline(canvas, box, hc_faded(HC_CYAN, 0.35f));
}

static void draw_full_map(const hc_canvas *canvas, const hc_hud_desc *desc) {
    hc_rect area = hc_rect_inset((hc_rect){0, 0, canvas->width, canvas->height}, HC_MARGIN, 20);
    hc_top_view view = hc_top_view_of(desc->grid, area, spread_of(canvas, desc));
    hc_top_view_close_in(&view, desc->grid, LEAST_MAP_ZOOM, desc->scene->camera.position);
    hc_canvas_wash(canvas, hc_faded(HC_NIGHT, 0.9f));
    hc_top_view_draw(canvas, &view, desc->grid, desc->scene);
}

static void draw_fisheye_label(const hc_canvas *canvas) {
    hc_draw_note(canvas, canvas->height - HC_MARGIN - GAUGE_HEIGHT - (canvas->width < 240 ? 30 : -2),
                 HC_AMBER, "Fisheye");
}

void hc_hud_draw(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    if (desc->map == HC_MAP_FULL) draw_full_map(canvas, desc);
    if (desc->map == HC_MAP_CORNER) draw_minimap(canvas, desc);
    if (desc->map != HC_MAP_FULL && hud->outcome == HC_OUTCOME_PLAYING) {
        draw_crosshair(canvas, desc->scene);
        draw_prompt(canvas, hud, desc->use_key);
    }
    draw_progress(canvas, hud);
    draw_health(canvas, hud);
    draw_exposure(canvas, hud);
    draw_ammo(canvas, hud);
    draw_keys(canvas, hud);
    if (desc->lens.fisheye) draw_fisheye_label(canvas);
}
