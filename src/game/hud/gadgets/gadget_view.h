/* What the HUD shows of the gear that works on beliefs. Unlike the rest of it, this reads the world. */
#ifndef HC_GAME_HUD_GADGETS_GADGET_VIEW_H
#define HC_GAME_HUD_GADGETS_GADGET_VIEW_H

#include "game/hud/hud.h"

typedef struct hc_gadget_view {
    const hc_hud_desc *hud; /* its scheme names the gadget that is ready */
    const hc_world *world;
    int player;
    bool is_held_up;
} hc_gadget_view;

/* preview.c. Under the rest of the HUD: the false walls in sight, the tapped guard, and whom and where a
 * gadget that is held up would reach. */
void hc_gadget_preview_draw(const hc_canvas *canvas, const hc_gadget_view *view);
/* Over it: those places on the map, and what a press would do. */
void hc_gadget_prompt_draw(const hc_canvas *canvas, const hc_gadget_view *view);

/* tap_view.c. The tapped guard's mind, in a panel at the side. */
void hc_tap_view_draw(const hc_canvas *canvas, const hc_gadget_view *view);

/* words.c */
/* What a press would do, or why it would do nothing. */
hc_phrase hc_gadget_promise(const hc_wording *wording, const hc_world *world, hc_gadget gadget,
                            const hc_gadget_aim *aim);
const char *hc_refusal_reason(const hc_wording *wording, hc_refusal refusal);

#endif
