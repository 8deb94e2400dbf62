/* Co-op: joining or hosting a crew, and following it from the lobby to a run and back. The host's own
 * player is a client like any other. */
#ifndef HC_GAME_SESSION_COOP_H
#define HC_GAME_SESSION_COOP_H

#include "game/session/state.h"

/* `name` is the player's, or NULL for the one that is stored. */
bool hc_coop_open(hc_session *session, hc_network network, hc_identity identity, const char *name,
                  hc_error *error);
void hc_coop_close(hc_session *session);

void hc_coop_set_address(hc_session *session, const char *address);
void hc_coop_join(hc_session *session, const char *address);
/* Offers the run's level beside the career's board, or else the made game, and joins. A failure is posted. */
bool hc_coop_host(hc_session *session, bool beyond_loopback);
/* Gives up the seat, for the attract phase. */
void hc_coop_leave(hc_session *session);

/* In the lobby. Steps wrap round. */
void hc_coop_toggle_ready(hc_session *session);
void hc_coop_step_choice(hc_session *session, int steps);
void hc_coop_step_game_level(hc_session *session, int steps);
void hc_coop_step_difficulty(hc_session *session, int steps);
void hc_coop_step_pilots(hc_session *session, int steps);
void hc_coop_copy_link(hc_session *session);

/* The host's made game, while it is on its way; or NULL. */
const hc_game_offer *hc_coop_awaited_game(const hc_session *session);

/* What an update found. If the player has boarded, the session has a new run. */
typedef struct hc_coop_events {
    bool seated;        /* there is a lobby to show */
    bool offer_changed; /* its board, or its choice */
    bool disconnected;  /* `trouble` says why, and the session is in the attract phase */
    bool wants_code;    /* that is why */
    bool run_gone;      /* the crew is no longer in this run */
    bool game_changed;  /* the session now has the host's game, or waits for it */
    bool tells_story;   /* that of `told_level`, to a player who is going on */
} hc_coop_events;

/* Once a frame. */
hc_coop_events hc_coop_update(hc_session *session, double seconds);

/* player_name.c */

const char *hc_coop_name(const hc_session *session);
void hc_coop_load_name(hc_session *session);
/* And stores it. */
void hc_coop_set_name(hc_session *session, const char *name);

#endif
