/* The private state of the pilot's adapter for DOOM. */
#ifndef HC_AGENTS_ADAPTERS_DOOM_STATE_H
#define HC_AGENTS_ADAPTERS_DOOM_STATE_H

#include "agents/adapters/doom/ground_truth.h"
#include "agents/adapters/doom/kinds.h"
#include "agents/adapters/doom/senses.h"
#include "agents/adapters/doom/terrain.h"

struct hc_doom_pilot {
    hc_doom_terrain *grid;
    hc_eye *eye;
    hc_evidence *evidence;
    hc_pilot *pilot;
    hc_doom_senses senses;
    hc_doom_truth truth;
    hc_doom_body body; /* at the last step */
    hc_vec2 expected;  /* the velocity that the last thrusts should have left */
    float floor_sign;  /* -1 if the host negates floor heights */
    bool monsters_return;
    uint32_t steps, surveyed_at, shots, receipts_read;
    uint64_t hash; /* of the body at every step */
};

#endif
