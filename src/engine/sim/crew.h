/* A co-op world: players come and go, act as their commands arrive, and revive each other. */
#ifndef HC_SIM_CREW_H
#define HC_SIM_CREW_H

#include "engine/sim/world.h"

enum { HC_REVIVAL_TICKS = 150, HC_MOST_COMMANDS_A_TICK = 3 };

/* At the start, with a pack or with NULL the usual one. */
void hc_crew_board(hc_world *world, int seat, const hc_pack *pack);
/* The same in a level of a game, with what hc_crew_carried wrote. If that is empty, it is what the world was
 * made with. */
void hc_crew_board_carrying(hc_world *world, int seat, hc_span carried);
/* As hc_world_carried, for a body that boarded with `brought`, and need not be aboard. */
void hc_crew_carried(const hc_world *world, const hc_player *body, hc_span brought,
                     char text[HC_CARRIED_SIZE]);
/* Returns the body, which can come back as it was. Any core is set down for the others, and is taken up again
 * if it is still there. */
hc_player hc_crew_leave(hc_world *world, int seat);
void hc_crew_return(hc_world *world, int seat, const hc_player *body);

/* Gives a player a copy of a gun that another has found, if they lack it and have room. It fires no trigger.
 */
void hc_crew_copy_gun(hc_world *world, int seat, int gear);

/* A body moves only by its commands, however late they come, so its client can foresee where it will be. */
typedef struct hc_turn {
    int count;
    hc_command commands[HC_MOST_COMMANDS_A_TICK];
    hc_vec2 *enemies_seen; /* where its player saw each, to aim at; or NULL */
} hc_turn;

/* In place of hc_world_step, with a turn for each seat. While help is expected from someone who is away, a
 * crew that is all down has not lost. */
void hc_crew_step(hc_world *world, const hc_turn *turns, bool expects_help);

/* One player's part of a tick, and the doors'. It adds to the events. */
void hc_crew_predict(hc_world *world, int seat, hc_command command);

#endif
