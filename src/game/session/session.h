/* A session's life, and what can be done to its run in any mode. state.h has the session itself. */
#ifndef HC_GAME_SESSION_SESSION_H
#define HC_GAME_SESSION_SESSION_H

#include "game/session/state.h"

/* The fields with no comment are as in hc_game_desc. */
typedef struct hc_session_desc {
    hc_session_context context;
    hc_level *level;
    const char *level_name;
    hc_wolf3d *wolf3d;
    int floor;
    hc_package *package;
    uint64_t seed;
    uint64_t career_seed; /* for a new career */
    int job_board;
    bool offers_training;
    hc_driver_desc driver; /* who plays while the session is piloted */
    hc_storage storage;
    hc_archive archive;
} hc_session_desc;

/* Opens a zeroed session in the attract phase. It owns the level, the files and the package even if this
 * fails, so close it either way. It must not move. */
bool hc_session_open(hc_session *session, const hc_session_desc *desc, hc_error *error);
void hc_session_close(hc_session *session);

/* For a host that launches with the pilot: it plays the first run, or the crew's next. */
void hc_session_launch_pilot(hc_session *session);

typedef enum hc_player_focus {
    HC_FOCUS_WORLD,
    HC_FOCUS_PACK, /* the world goes on, and the player stands still */
    HC_FOCUS_MENU, /* the world waits, but in co-op */
} hc_player_focus;

/* Runs the ticks that `seconds` call for. Returns true once it is time for hc_session_end_run. */
bool hc_session_advance(hc_session *session, double seconds, hc_player_focus focus);

/* Settles it. A run that is not over is lost. */
void hc_session_end_run(hc_session *session);

/* Not in co-op. */
void hc_session_restart(hc_session *session);

/* Gives the pilot the controls, which makes the run practice, or takes them back. */
void hc_session_set_piloted(hc_session *session, bool piloted);

/* Passes a request to the world, or says in a message why it would do nothing. */
void hc_session_handle_gear(hc_session *session, hc_gear_request request);

/* Enemies move until the player agrees to practise, wherever the setting was turned off. This returns true
 * once for each time that it is, if `can_ask`. */
bool hc_session_wants_enemies_held(hc_session *session, bool can_ask);
void hc_session_hold_enemies(hc_session *session);

#endif
