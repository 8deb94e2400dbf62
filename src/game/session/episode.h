/* A player's way through the floors of Wolfenstein 3D: what they bring to each, and what its end leads to. */
#ifndef HC_GAME_SESSION_EPISODE_H
#define HC_GAME_SESSION_EPISODE_H

#include "hullcast/wolf3d.h"

/* How a floor begins. */
typedef struct hc_arrival {
    const hc_wolf3d_floor *floor; /* NULL once the episode is won, or the last life is lost */
    hc_carry carry;
    int lives; /* with the one being lived */
} hc_arrival;

typedef struct hc_episode {
    hc_wolf3d *data;    /* or NULL */
    hc_arrival arrival; /* on the floor in play */
    hc_carry kit;       /* of a new life */
    int listed;         /* the episode whose floors the picker shows */
} hc_episode;

/* Starts over on the same floor, given a new world of it that was handed nothing. */
void hc_episode_begin(hc_episode *episode, const hc_world *world);

/* What follows from the world as it stands: the next floor after a win, another life after a death, and
 * otherwise the same arrival again. */
hc_arrival hc_episode_sequel(const hc_episode *episode, const hc_world *world);

/* Now, with those won and lost on this floor. */
int hc_episode_lives(const hc_episode *episode, const hc_world *world);

#endif
