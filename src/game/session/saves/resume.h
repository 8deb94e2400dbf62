/* Which saved runs the title offers, and how each mode starts one again. */
#ifndef HC_GAME_SESSION_SAVES_RESUME_H
#define HC_GAME_SESSION_SAVES_RESUME_H

#include "game/session/state.h"

/* For a session that has just opened. `entropy` differs between windows. */
void hc_resume_open(hc_session *session, hc_storage storage, uint64_t entropy, bool is_level_given);

/* Plays the run that the window with this entropy was in when it closed. False if there is none. */
bool hc_resume_after_reload(hc_session *session, uint64_t entropy);

/* If the session has just come to the title, finds the runs to offer. */
void hc_resume_follow(hc_session *session);

/* Now and then it does that again. In a run, it returns whether another window has taken it, which is
 * posted; the caller then leaves it. */
bool hc_resume_poll(hc_session *session);

/* Plays the run in a slot. If that cannot be done, the reason is posted. */
void hc_resume_slot(hc_session *session, int slot);

/* Plays the host's level from a saved game of the host's, for no pay. */
bool hc_resume_file(hc_session *session, const hc_saved_game *saved, hc_error *error);

#endif
