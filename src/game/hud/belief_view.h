/* The belief view: the true map beside one guard's belief, at one scale and place, under a header that says
 * what the guard is doing. Places are in the canvas's units. */
#ifndef HC_GAME_HUD_BELIEF_VIEW_H
#define HC_GAME_HUD_BELIEF_VIEW_H

#include "engine/render/canvas.h"
#include "game/input/actions.h"

typedef struct hc_belief_view {
    const hc_world *world;
    const hc_scene *scene;
    int guard;              /* with no such guard, the view says that the level has none */
    float spread;           /* of the player's own rays, as in hc_top_view */
    hc_input_scheme scheme; /* whose buttons the header names */
    bool still;             /* for a screenshot, which has no buttons */
} hc_belief_view;

/* Covers the whole canvas. */
void hc_belief_view_draw(const hc_canvas *canvas, const hc_belief_view *view);

/* Its state, in capitals on its colour. */
void hc_guard_state_draw(const hc_canvas *canvas, int x, int y, const hc_guard_report *report);

/* The button of the header under a finger, if any. */
hc_actions hc_belief_view_button_at(const hc_canvas *canvas, hc_vec2 at);

/* Both skip dead guards while any is alive. `step` is 1 or -1, and wraps round. */
int hc_guard_nearest(const hc_world *world, hc_vec2 place);
int hc_guard_after(const hc_world *world, int guard, int step);

#endif
