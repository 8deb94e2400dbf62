/* How a run ended, in the words and colours that the outcome and the debrief share. */
#ifndef HC_GAME_SCREENS_VERDICT_H
#define HC_GAME_SCREENS_VERDICT_H

#include "game/session/state.h"

typedef struct hc_verdict {
    const char *words;
    hc_color color;
} hc_verdict;

hc_verdict hc_verdict_of(const hc_session *session);

/* Why the wall follower played in a model's place, or else what killed the player. It may be empty. */
hc_phrase hc_verdict_reason(const hc_session *session);

#endif
