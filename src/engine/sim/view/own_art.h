/* Which frame of a level's own pictures shows. Their strips may have any number, where built-in looks have
 * HC_POSE_FRAMES. Each call leaves a sprite or a HUD with a built-in look as it is. */
#ifndef HC_SIM_VIEW_OWN_ART_H
#define HC_SIM_VIEW_OWN_ART_H

#include "engine/sim/world.h"

/* For a sprite whose look, pose and z are set. `offset` keeps things of one kind out of step. */
void hc_animate_loop(const hc_world *world, hc_sprite *sprite, int offset);

/* The same for a body. `since_hurt` counts from its fall, if it has fallen. */
void hc_animate_body(const hc_world *world, hc_sprite *sprite, int offset, float stride, int since_hurt);
void hc_animate_enemy(const hc_world *world, hc_sprite *sprite, int index);

/* A bolt, or what shows where it lands, centred on `z`. With a `progress` from 0 to 1 it plays once, and with
 * one below 0 it loops. */
void hc_animate_effect(const hc_world *world, hc_sprite *sprite, float z, float progress);

void hc_animate_hand(const hc_world *world, const hc_player *player, hc_hud *hud);

/* Where the mark over an enemy goes: at `usual`, unless its picture is taller than a wall. */
float hc_mark_height(const hc_world *world, int look, float usual);

int hc_crew_look(const hc_world *world);

#endif
