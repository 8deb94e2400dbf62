/* The weapon in hand, and the full-screen effects of damage, vents, the alarm and the reactor. */
#include "engine/grid/surfaces.h"
#include "engine/overlay/weapon.h"
#include "game/hud/hud.h"
#include "game/ui/theme.h"

static const hc_color BLOOD = HC_RGB(0xC0140C);
static const hc_color WARNING_LIGHT = HC_RGB(0xFF2A18);

/* Red at the edges only, which leaves the middle clear to fight in. */
static void draw_vignette(const hc_canvas *pixels, float strength) {
    int depth = hc_mini(pixels->width, pixels->height) / 4;
    for (int i = 0; strength > 0 && i < depth; i++) {
        float near_edge = 1 - (float)i / (float)depth;
        hc_canvas_outline(pixels, hc_rect_inset((hc_rect){0, 0, pixels->width, pixels->height}, i, i),
                          hc_faded(BLOOD, strength * near_edge * near_edge));
    }
}

bool hc_camera_in_vent(const hc_grid *grid, const hc_scene *scene) {
    hc_vec2 place = scene->camera.position;
    return hc_grid_cell(grid, hc_floor(place.x), hc_floor(place.y))->flags & HC_CELL_VENT;
}

/* Soft black bars, for crawling in a vent. */
static void draw_letterbox(const hc_canvas *pixels, float closed) {
    int depth = hc_round(closed * 0.36f * (float)pixels->height);
    for (int i = 0; i < depth; i++) {
        float opacity = 1.7f * (1 - (float)i / (float)depth);
        hc_canvas_fill(pixels, (hc_rect){0, i, pixels->width, 1}, hc_faded(HC_NIGHT, opacity));
        hc_canvas_fill(pixels, (hc_rect){0, pixels->height - 1 - i, pixels->width, 1},
                       hc_faded(HC_NIGHT, 0.6f * opacity));
    }
}

/* Brightest as each second begins. An alarm's is half as quick and half as strong as a countdown's. */
static float warning_strength(const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    if ((hud->countdown <= 0 && hud->alarm <= 0) || hud->outcome != HC_OUTCOME_PLAYING) return 0;
    float scale = hud->countdown > 0 ? 1 : 0.5f, seconds = hud->countdown > 0 ? hud->countdown : hud->alarm;
    return scale * (desc->pulse ? 0.5f + 0.5f * hc_direction(360 * scale * seconds).x : 0.5f);
}

void hc_hud_draw_view_effects(const hc_canvas *canvas, const hc_hud_desc *desc) {
    const hc_hud *hud = &desc->scene->hud;
    hc_canvas pixels = hc_canvas_over(canvas->pixels, canvas->clip.width, canvas->clip.height, 1);
    float warning = warning_strength(desc);
    hc_canvas_weapon(&pixels, desc->art, desc->grid, desc->scene,
                     (hc_weapon_motion){desc->bob, desc->collapse});
    draw_letterbox(&pixels, desc->crawl);
    hc_canvas_wash(canvas, hc_faded(WARNING_LIGHT, 0.13f * warning));
    hc_canvas_wash(canvas, hc_faded(BLOOD, 0.12f * hud->hurt + 0.4f * desc->collapse));
    draw_vignette(&pixels, hc_maxf(hc_maxf(0.7f * hud->hurt, 0.4f * warning), 0.8f * desc->collapse));
    hc_canvas_wash(canvas, hc_faded(HC_WHITE, desc->blast));
}
