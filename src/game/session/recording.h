/* Every run is recorded from its first tick, so that the player can decide afterwards to keep it. */
#ifndef HC_GAME_SESSION_RECORDING_H
#define HC_GAME_SESSION_RECORDING_H

#include "game/session/state.h"

/* Does nothing if the run has a recorder, has begun without one, or is in co-op. */
void hc_session_begin_recording(hc_session *session);

/* Hands the player a file. */
void hc_session_save_recording(hc_session *session);

/* Such as "hullcast-2025-01-31T12-00-00.json". */
hc_phrase hc_dated_file_name(const char *stem, const char *timestamp, const char *extension);

#endif
