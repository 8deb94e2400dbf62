/* How the tap, the decoy and the spoof join the rest of the tick, file by file. */
#ifndef HC_SIM_GADGETS_GADGETS_H
#define HC_SIM_GADGETS_GADGETS_H

#include "engine/sim/sim.h"

enum { HC_DECOY_FLIGHT_TICKS = 24, HC_LONGEST_FALSE_WALL = 5 /* cells */ };

static inline bool hc_lie_is_told(const hc_lie *lie) { return lie->trick != HC_TRICK_NOISEMAKER; }

static inline bool hc_set_has(const uint32_t *guards, int guard) {
    return guards[guard / 32] >> guard % 32 & 1;
}

/* The cells of a wall, from 0. */
static inline hc_place hc_wall_cell(const hc_lie_site *wall, int index) {
    hc_vec2 way = {wall->wall_along_y ? 0.0f : 1.0f, wall->wall_along_y ? 1.0f : 0.0f};
    return hc_place_of(hc_along(wall->place, way, (float)index - (float)(wall->wall_length - 1) / 2));
}

static inline bool hc_same_site(const hc_lie_site *a, const hc_lie_site *b) {
    return a->place.x == b->place.x && a->place.y == b->place.y && a->wall_length == b->wall_length &&
           a->wall_along_y == b->wall_along_y;
}

/* Whether a decoy has landed, and its figure is up. */
static inline bool hc_decoy_stands(const hc_world *world, const hc_lie *lie) {
    return lie->life && world->state->tick - lie->tick >= HC_DECOY_FLIGHT_TICKS;
}

/* aim.c */
/* A gadget's `reach` or `lasts` in a player's hands. */
float hc_gadget_reach(const hc_world *world, const hc_player *player, int gear);
int hc_gadget_ticks(const hc_world *world, const hc_player *player, int gear);

/* use.c */
/* Does what a command asks, if that is to use one of the three. */
void hc_gadget_handle(hc_world *world, int player, hc_command command);
/* After the enemies' turn. */
void hc_gadgets_step(hc_world *world);

/* decoy.c */
/* The figure of a decoy that stands, as a body for rays and bolts to meet. */
hc_player hc_decoy_body(const hc_lie *decoy);
/* Decoys and noisemakers share their slots, since recordings hold the number of a world's sprites. The first
 * is NULL, and the second HC_NOBODY, if there is none. */
const hc_lie *hc_decoy_in_slot(const hc_world *world, int slot);
int hc_free_throw_slot(const hc_world *world);
bool hc_decoys_struck(hc_world *world, const hc_bolt *bolt);
/* A bite or a bullet, at the decoy that a guard takes for a player, if there is one within range. */
void hc_decoy_attack(hc_world *world, int guard, int damage);
void hc_decoy_step(hc_world *world, hc_lie *decoy);

/* lies.c */
/* A cleared slot for a new one. */
hc_lie *hc_lie_begin(hc_world *world, hc_trick trick, hc_lie_site site);
/* Works out who holds it now, and emits what has changed. `planted_in` is a guard, or HC_NOBODY. */
void hc_lie_follow(hc_world *world, hc_lie *lie, int planted_in);
/* Whether a guard is near enough to a place, with nothing between, to know that nobody is there. */
bool hc_looks_closely(const hc_world *world, const hc_enemy *guard, hc_vec2 place);
bool hc_sighting_is_of(const hc_lie *lie, const hc_sighting *sighting);
bool hc_sighting_is_false(const hc_world *world, const hc_sighting *sighting);

/* show.c */
hc_sprite hc_decoy_sprite(const hc_world *world, const hc_lie *decoy);
/* Whether a guard holds a spoofed sighting or wall. */
bool hc_guard_is_spoofed(const hc_world *world, int guard);
void hc_tap_show(const hc_world *world, int player, hc_hud *hud);

#endif
