/* Keeps the run in play in a slot. Co-op runs are the host's, and are not saved. */
#ifndef HC_GAME_SESSION_SAVES_AUTOSAVE_H
#define HC_GAME_SESSION_SAVES_AUTOSAVE_H

#include "game/session/state.h"

/* Saves every few seconds, or with `at_once` if anything has changed. */
void hc_autosave_keep(hc_session *session, bool at_once);

/* Under the lock: saves now. */
bool hc_autosave_write(hc_session *session);

/* Saves, and lets go of the run or of an episode's next floor. The caller then leaves. A failure is posted.
 */
bool hc_autosave_set_down(hc_session *session);

/* The run is over or given up, so nothing may bring it back. If another window has it, it becomes practice.
 * An episode that goes on is saved at the start of its next floor or life. */
void hc_autosave_end(hc_session *session);

/* What a saved game's `source` is for a made game's checkpoint. */
uint64_t hc_checkpoint_hash(const char *checkpoint);

#endif
