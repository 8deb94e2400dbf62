/* Checks any recording against the sim: a co-op one needs the host's world, which src/replay cannot reach. */
#ifndef HC_NET_CREW_VERIFY_H
#define HC_NET_CREW_VERIFY_H

#include "replay/recording.h"

/* As hc_recording_verify, to which it passes one that is not of co-op. */
bool hc_crew_recording_verify(hc_recording *recording, const hc_level *level, hc_error *error);

#endif
