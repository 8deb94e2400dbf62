/* A made game: a package's levels in turn, with what the player carries from each to the next. These are only
 * for a session in that mode. Where a level cannot start, that is posted and nothing changes. */
#ifndef HC_GAME_SESSION_MADE_MADE_GAME_H
#define HC_GAME_SESSION_MADE_MADE_GAME_H

#include "game/session/state.h"

/* Opens in the attract phase. The session already holds the package. */
bool hc_made_open(hc_session *session, hc_storage storage, hc_error *error);
void hc_made_close(hc_made_game *made);

/* For its maker: starts at a level, or one past the last as if it were all over. Nothing is stored then. */
void hc_made_jump(hc_session *session, int level);
/* Starts a new game. The pilot's progress is not stored over a player's. */
void hc_made_launch_pilot(hc_session *session);

/* With the first level as the backdrop. */
bool hc_made_attract(hc_session *session);
/* From its checkpoint, and with its story. */
void hc_made_start(hc_session *session, int level);
/* This level again, with what the player entered it with. */
void hc_made_restart(hc_session *session);

/* For the co-op run that the session has just been given. */
void hc_made_follow_crew(hc_session *session);

/* Notes a win, as soon as there is one, and stores it unless it was in co-op. */
void hc_made_settle(hc_session *session);
bool hc_made_is_last_level(const hc_session *session);
/* After a win, on any other. */
void hc_made_next_level(hc_session *session);

/* Takes over a package. Returns whether it replaced the old one, which it does unless it has an error.
 * `keeps_run` leaves a run that has ended as it is, for a player who is reading the ending. */
bool hc_made_reload(hc_session *session, hc_package *package, bool keeps_run);
void hc_made_post_warnings(hc_session *session);

/* Its own name, or else its number in words. */
hc_phrase hc_made_level_title(const hc_package *package, int level);

#endif
