/* An episode: a player's way through the floors of Wolfenstein 3D, with what they carry from each to the
 * next. These are only for a session in that mode. */
#ifndef HC_GAME_SESSION_EPISODE_H
#define HC_GAME_SESSION_EPISODE_H

#include "game/session/state.h"

/* Gives the player the first lives, on a run that has just started with nothing carried. */
void hc_episode_begin(hc_session *session);

/* Starts over from one of the floors. */
void hc_episode_start_floor(hc_session *session, const hc_wolf3d_floor *floor);

/* For a saved game, which has what the player came to the floor with. */
void hc_episode_resume(hc_session *session, const hc_wolf3d_floor *floor, int lives);

/* What follows from the run as it stands: the next floor after a win, another life after a death, and
 * otherwise the same start again. */
hc_floor_start hc_episode_next(const hc_session *session);

/* Goes on to that, or where nothing follows, starts over on this floor. */
void hc_episode_continue(hc_session *session);

/* Plays this floor again. After a death, that costs a life. */
void hc_episode_restart(hc_session *session);

/* Now, with those won and lost on this floor. */
int hc_episode_lives(const hc_session *session);

#endif
