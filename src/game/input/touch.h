/* Touch controls in play: a stick that floats under the left thumb, a drag to look under the right,
 * and buttons. Places are in the canvas's units. */
#ifndef HC_GAME_INPUT_TOUCH_H
#define HC_GAME_INPUT_TOUCH_H

#include "engine/kinds/inventory.h"
#include "game/input/actions.h"
#include "game/ui/space.h"

typedef struct hc_finger {
    bool down;
    int id;
    bool walks, looks;
    hc_actions holds;
    hc_vec2 origin, at;
} hc_finger;

/* Starts zeroed. */
typedef struct hc_touch {
    hc_finger fingers[6];
    bool crouching; /* a toggle, since no thumb is free to hold it */
} hc_touch;

typedef struct hc_touch_offer {
    bool piloted;
    hc_actions hidden; /* this and the next are as in hc_input_scheme */
    hc_gadget gadget;
} hc_touch_offer;

/* The action of the button at a place, if any. A button for gear is there only while it can be used. */
hc_actions hc_touch_button_at(const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                              hc_touch_offer offer, hc_vec2 at);

/* A finger lands, on the button for `pressed` or on none. Returns what that asks of the game. */
hc_actions hc_touch_down(hc_touch *touch, const hc_canvas *canvas, int id, hc_vec2 at, hc_actions pressed);

/* Returns how far the finger turns the view, in degrees right and down. */
hc_vec2 hc_touch_move(hc_touch *touch, int id, hc_vec2 at);

void hc_touch_up(hc_touch *touch, int id);

hc_actions hc_touch_held(const hc_touch *touch);

/* The stick, up to 1 long, with y down. */
hc_vec2 hc_touch_walk(const hc_touch *touch);

/* Keeps text clear of the buttons, and of the stick at rest. */
void hc_touch_take_space(const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                         hc_touch_offer offer, hc_space *space);

void hc_touch_draw_stick(const hc_touch *touch, const hc_canvas *canvas);

/* The stick and the buttons. Under the pilot there are only the buttons that a spectator needs. */
void hc_touch_draw(const hc_touch *touch, const hc_canvas *canvas, const hc_kinds *kinds, const hc_hud *hud,
                   hc_touch_offer offer);

#endif
