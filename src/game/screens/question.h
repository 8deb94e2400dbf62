/* Questions, and the one gate before anything that would cost the player a run or its pay. */
#ifndef HC_GAME_SCREENS_QUESTION_H
#define HC_GAME_SCREENS_QUESTION_H

#include "game/screens/screens.h"

/* Its labels must outlive it. */
typedef struct hc_dialog {
    const char *title; /* a few words, in capitals */
    hc_phrase text;    /* what a yes would cost */
    const char *no, *yes;
    hc_deed *deed; /* done on a yes, back on the screen that asked */
    hc_choice choice;
} hc_dialog;

/* The question that is showing. */
typedef struct hc_asking {
    hc_dialog question;
    hc_screen over;
    hc_vec2 pressed_at; /* by the click or tap that asked: the yes is kept away from there */
    bool confirmed;     /* while its deed is being done */
} hc_asking;

/* Opens it over any screen, with the no selected. A no changes nothing. */
void hc_game_ask(hc_game *game, const hc_dialog *question);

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

/* Whether a deed may go ahead: it costs nothing now, or the player has just agreed. If not, this asks, and
 * a yes calls the deed again. So a deed begins `if (!hc_game_may(game, cost, itself, choice)) return;`. */
bool hc_game_may(hc_game *game, hc_cost cost, hc_deed *deed, hc_choice choice);

#endif
