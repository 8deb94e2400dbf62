/* What the player would lose now by leaving a run, or by taking help in it. */
#ifndef HC_GAME_SESSION_COSTS_H
#define HC_GAME_SESSION_COSTS_H

#include "game/session/state.h"

typedef enum hc_cost {
    HC_COST_RESTART,
    HC_COST_ABANDON,
    HC_COST_LEAVE, /* for the title, a crew or another level */
    HC_COST_QUIT,
    /* These make a paid run practice. */
    HC_COST_MAP,
    HC_COST_BELIEF,
    HC_COST_PILOT,
    HC_COST_STILL_ENEMIES,
    HC_COST_COUNT,
} hc_cost;

/* In a sentence or two. Empty if it costs nothing. */
hc_phrase hc_session_cost(const hc_session *session, hc_cost cost);

#endif
