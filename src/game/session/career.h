/* Changes to the stored career. Each is made to what is stored at that moment, and a problem is posted. */
#ifndef HC_GAME_SESSION_CAREER_H
#define HC_GAME_SESSION_CAREER_H

#include "game/session/state.h"

void hc_career_post_problem(hc_session *session);
/* Ends a change that hc_save_begin began. */
void hc_career_commit(hc_session *session);

/* Stores a career that never has been, so that a restart finds the same board. */
void hc_career_ensure_stored(hc_session *session);
void hc_career_skip_training(hc_session *session);
/* Counts the next briefing as shown, if one is due. */
bool hc_career_take_briefing(hc_session *session);
/* `trade` is hc_shop_buy or hc_shop_sell. */
hc_deal hc_career_trade(hc_session *session, hc_deal (*trade)(hc_progress *progress, int offer), int offer);

/* Hands the player a file. */
void hc_career_export(hc_session *session);
void hc_career_replace(hc_session *session, const hc_progress *progress);

/* Such as "360 cr, 2 won, 1 lost". */
hc_phrase hc_career_summary(const hc_progress *progress);

#endif
