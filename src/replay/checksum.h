/* A checksum of what a recording says, which is the same however its JSON is spaced, ordered or escaped. */
#ifndef HC_REPLAY_CHECKSUM_H
#define HC_REPLAY_CHECKSUM_H

#include "base/text.h"

/* Of valid JSON, leaving out the outermost object's own "checksum". That object may still be open. */
uint64_t hc_recording_checksum(hc_span json);

#endif
