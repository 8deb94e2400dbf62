/* A contract: a job from the career's board, played with the career's pack and paid into it. */
#ifndef HC_GAME_SESSION_CONTRACT_H
#define HC_GAME_SESSION_CONTRACT_H

#include "game/session/state.h"

/* Takes a job from the board as it is now. */
void hc_contract_take(hc_session *session, const hc_job *job);

/* For a player who has yet to win anything or to skip training: returns its place among the levels, and lets
 * Play take it. For any other, returns 0. */
int hc_contract_offer_training(hc_session *session);

/* A reloaded page opens a link to the contract's ship, and that must lead back to the contract. This says
 * whether the run's level and difficulty are a job's: its board's number, or else 0. */
int hc_contract_find(const hc_session *session, hc_job *job);
/* Takes that job, if there is one. */
bool hc_contract_resume(hc_session *session);

/* For a saved game: takes a job from an earlier board. False if it has been paid since. */
bool hc_contract_take_again(hc_session *session, const char *level, int risk, int board_number);

void hc_contract_restart(hc_session *session);

/* What the run would pay if it were won now. */
hc_payslip hc_contract_standing(const hc_session *session);

/* Tells the player what has moved the pay since it stood at `before`, if anything has. */
void hc_contract_note_change(hc_session *session, const hc_payslip *before);

/* Pays for the run as it stands, and saves. Only a run's first call counts. */
void hc_contract_settle(hc_session *session);

#endif
