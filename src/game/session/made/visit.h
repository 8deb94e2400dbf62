/* Visiting a co-op host's made game: it takes the place of what the session plays, and nothing of it is
 * stored. These calls leave the session in the attract phase. A failure is posted, and changes nothing. */
#ifndef HC_GAME_SESSION_MADE_VISIT_H
#define HC_GAME_SESSION_MADE_VISIT_H

#include "game/session/state.h"

/* The package has been checked. The session takes a hold on it. */
bool hc_visit_begin(hc_session *session, hc_package *package);
bool hc_visit_end(hc_session *session);

/* Leaves the run, for the level that idles behind the title of whichever game it is. */
bool hc_session_attract(hc_session *session);

void hc_own_play_close(hc_own_play *play);

#endif
