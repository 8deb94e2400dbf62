/* What a recording says of its run, checked against a world that is playing its commands. */
#ifndef HC_REPLAY_CLAIMS_H
#define HC_REPLAY_CLAIMS_H

#include "base/json/json_in.h"
#include "replay/step_log.h"

/* Starts zeroed but for the recording's `root`. */
typedef struct hc_claims {
    hc_json root;
    size_t steps_begun;
    hc_step_log step_log; /* of the latest of those; it writes nothing */
    hc_error fault;       /* the first, if its status is not HC_OK */
} hc_claims;

/* One before each of the world's steps, and the other after it. */
void hc_claims_before(hc_claims *claims, const hc_world *world, hc_command command);
void hc_claims_after(hc_claims *claims, const hc_world *world);

/* Once the commands have run out: whether the steps, the result and the level's names were all true. */
bool hc_claims_finish(hc_claims *claims, const hc_world *world, const hc_level *level, hc_error *error);

#endif
