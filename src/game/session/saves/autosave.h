/* Keeps the run in play in a slot, and resumes one from a slot. Co-op runs are the host's, and are not saved.
 */
#ifndef HC_GAME_SESSION_SAVES_AUTOSAVE_H
#define HC_GAME_SESSION_SAVES_AUTOSAVE_H

#include "game/session/state.h"

/* For a session that has just opened. `entropy` differs between windows. */
void hc_autosave_open(hc_session *session, hc_storage storage, uint64_t entropy, bool is_level_given);

/* Saves every few seconds, or with `at_once` if anything has changed. */
void hc_autosave_keep(hc_session *session, bool at_once);

/* Saves, and lets go of the run, which the caller then leaves. A failure is posted. */
bool hc_autosave_set_down(hc_session *session);

/* The run is over or given up, so nothing may bring it back. If another window has it, it becomes practice.
 */
void hc_autosave_end(hc_session *session);

/* If the session has just come to the title, finds the run to offer. */
void hc_autosave_follow(hc_session *session);

/* Now and then it does that again. In a run, it returns whether another window has taken it, which is
 * posted; the caller then leaves it. */
bool hc_autosave_poll(hc_session *session);

/* Plays the run on offer. If that cannot be done, the reason is posted. */
void hc_autosave_resume(hc_session *session);

/* Plays the host's level from a saved game of the host's, for no pay. */
bool hc_autosave_resume_from(hc_session *session, const hc_saved_game *saved, hc_error *error);

#endif
