/* Free play: any level of the list, for no pay. The attract phase shows one of these too. */
#ifndef HC_GAME_SESSION_FREE_PLAY_H
#define HC_GAME_SESSION_FREE_PLAY_H

#include "game/session/state.h"

/* Selects a level, and starts it afresh. A floor of Wolfenstein 3D starts an episode. */
bool hc_free_play_open(hc_session *session, int index, hc_run_phase phase, hc_error *error);
/* The same, but a failure is posted. */
bool hc_free_play_start(hc_session *session, int index, hc_run_phase phase);

/* Leaves the run, of whatever mode, for the attract phase of the selected level. */
bool hc_free_play_attract(hc_session *session);

/* Plays a generated ship, and leaves it in the list. */
void hc_free_play_ship(hc_session *session, const char *name);

/* Takes a new version of the host's level, which the session then owns. A run of it starts again, with the
 * player where they stood. */
void hc_free_play_reload(hc_session *session, hc_level *level);

#endif
