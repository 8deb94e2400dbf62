/* Places, sways and lights the weapon in hand. */
#include "engine/overlay/weapon.h"

#include "engine/grid/grid.h"

static const hc_color MUZZLE_LIGHT = HC_RGB(0xFFF0D0);

void hc_canvas_weapon(const hc_canvas *pixels, hc_art *art, const hc_grid *grid, const hc_scene *scene,
                      hc_weapon_motion motion) {
    const hc_hud *hud = &scene->hud;
    if (hud->unarmed) return;
    hc_image image = hc_art_weapon(art, hc_grid_skin(grid), hud->weapon, hud->weapon_frame);
    float zoom = (float)hc_mini(pixels->width, pixels->height) / HC_HAND_VIEW;
    hc_vec2 shift = hc_scale(image.shift, zoom);
    if (image.fills_view) zoom *= HC_HAND_VIEW / (float)image.height;
    float sway_scale = image.zoom > 0 ? 1 / image.zoom : 1;
    if (image.zoom > 0) zoom *= image.zoom;
    hc_vec2 sway = hc_direction(hud->stride);
    float pace = motion.bob && !hud->wolfenstein ? hc_clampf(hud->pace, 0, 1) * sway_scale : 0;
    float across = 6 * pace * sway.x,
          down = 5 * pace * sway.x * sway.x + hc_maxf(motion.collapse, hud->lowered) * (float)image.height;

    int width = hc_round((float)image.width * zoom), height = hc_round((float)image.height * zoom);
    hc_rect area = {(pixels->width - width) / 2 + hc_round(across * zoom + shift.x),
                    pixels->height - height + hc_round(down * zoom + shift.y), width, height};
    /* Never quite black, or the player loses sight of it in the dark. */
    hc_color light = hc_color_mix(hc_grid_light(grid, scene->camera.position), HC_WHITE, 56);
    light = hc_color_mix(light, MUZZLE_LIGHT, hc_round(256 * hc_clampf(hud->muzzle_flash, 0, 1)));
    hc_canvas_image(pixels, image, area, hud->wolfenstein ? HC_WHITE : light);
}
