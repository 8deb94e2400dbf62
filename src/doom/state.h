/* Inside the pilot's adapter for DOOM. */
#ifndef HC_DOOM_STATE_H
#define HC_DOOM_STATE_H

#include "doom/chart.h"
#include "doom/kinds.h"
#include "doom/senses.h"
#include "doom/teacher.h"

struct hc_doom_pilot {
    hc_doom_chart *chart;
    hc_eye *eye;
    hc_evidence *evidence;
    hc_pilot *pilot;
    hc_doom_senses senses;
    hc_teacher teacher;
    hc_doom_body body; /* at the last step */
    hc_vec2 expected;  /* velocity */
    float floor_sign;
    bool monsters_return;
    uint32_t steps, surveyed_at, shots, receipts_read;
    uint64_t hash; /* of the body at every step */
};

#endif
