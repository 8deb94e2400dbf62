/* Everything drawn over the first-person view, from a scene alone: the weapon, the signs of harm, the
 * gauges and the map. */
#ifndef HC_GAME_HUD_H
#define HC_GAME_HUD_H

#include "render/canvas.h"

typedef enum hc_map_mode { HC_MAP_CORNER, HC_MAP_FULL, HC_MAP_OFF, HC_MAP_MODE_COUNT } hc_map_mode;

typedef struct hc_hud_desc {
    hc_art *art;
    const hc_grid *grid;
    const hc_scene *scene;
    hc_lens lens;
    hc_map_mode map;
    bool bob;
    float collapse;      /* after death, from 0 to 1 */
    const char *use_key; /* its name, for the prompt; may be empty */
} hc_hud_desc;

/* The weapon and the red of harm: what belongs to the player's body, and stays behind a menu. */
void hc_hud_draw_body(const hc_canvas *canvas, const hc_hud_desc *desc);

/* The gauges, crosshair, prompt and map. */
void hc_hud_draw(const hc_canvas *canvas, const hc_hud_desc *desc);

/* The slope of the outermost rays of a frame: what hc_top_view calls its spread. */
float hc_lens_spread(const hc_lens *lens, int width, int height);

#endif
