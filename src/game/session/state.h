/* What a session holds, and what can be asked of it. A session is what is being played: one run, the game
 * mode that the run belongs to, and what each mode keeps from run to run. It knows no screen.
 *
 * Each mode has a file that starts its runs: free_play.c, contract.c, episode.c, coop.c and made/made_game.c.
 * session.c does what they share. A new mode adds an hc_game_mode, a struct here, and a file; the compiler
 * then names the switches that lack it. */
#ifndef HC_GAME_SESSION_STATE_H
#define HC_GAME_SESSION_STATE_H

#include "game/campaign/save.h"
#include "game/session/host_services.h"
#include "game/session/level_list.h"
#include "game/session/made/progress.h"
#include "game/session/run.h"
#include "game/session/saves/slots.h"
#include "game/ui/job_card.h"
#include "game/ui/notice.h"

typedef enum hc_game_mode {
    HC_GAME_MODE_FREE_PLAY, /* one level from the list, for no pay */
    HC_GAME_MODE_CONTRACT,  /* a job from the board, with the career's pack */
    HC_GAME_MODE_EPISODE,   /* Wolfenstein 3D's floors in turn, with lives */
    HC_GAME_MODE_COOP,      /* whatever the crew's host is running */
    HC_GAME_MODE_MADE,      /* a package's levels in turn */
} hc_game_mode;

typedef enum hc_run_phase {
    HC_RUN_PHASE_ATTRACT, /* nobody plays: the level idles as a backdrop */
    HC_RUN_PHASE_PLAYING, /* paused or not, and for a second after the outcome */
    HC_RUN_PHASE_ENDED,
} hc_run_phase;

/* The last job that was taken. In co-op, only `job` and `payslip` apply. */
typedef struct hc_contract {
    hc_job job;
    hc_level_entry ship;
    int board_number;     /* which board it was on: one more than the career's losses then, or 0 for none */
    bool offers_training; /* the title opened on it, and Play takes it whatever the difficulty */
    hc_pack starting_pack;
    bool settled;   /* this run of it, and then `payslip` is its pay */
    bool fulfilled; /* it has been paid for, so another run is practice */
    hc_payslip payslip;
} hc_contract;

typedef struct hc_floor_start {
    const hc_wolf3d_floor *floor; /* NULL once the episode is won, or the last life is lost */
    hc_carry carry;
    int lives; /* including the one being played */
} hc_floor_start;

/* The floor in play is the first level of the list. */
typedef struct hc_episode {
    hc_wolf3d *data; /* or NULL */
    hc_floor_start start;
    hc_carry new_life; /* what a player has after dying */
} hc_episode;

/* The level in play is the only one of the list. */
typedef struct hc_made_game {
    hc_package *package; /* or NULL */
    bool is_broken;      /* it has an error, so it cannot be played until it is reloaded */
    int level;
    int awaited_level;  /* from 1: where its maker asked to start while it had an error; or 0 */
    bool tells_story;   /* the run is of a level that the player has just come to */
    char *entry, *next; /* checkpoints: of this level, and of the next once this one is won, or NULL */
    hc_made_progress progress;
} hc_made_game;

/* What a session plays outside co-op. */
typedef struct hc_own_play {
    hc_made_game made;
    hc_level_list levels;
} hc_own_play;

/* A player who has joined a crew may be in its lobby, with a run of another mode as the backdrop. */
typedef struct hc_coop {
    hc_client *client;
    hc_network network;
    bool joined, hosting;
    hc_invitation invitation;
    char address[HC_ADDRESS_SIZE]; /* to join */
    hc_level_entry level;          /* of the run, whose client world owns it */
    hc_lobby lobby;                /* as last seen; its choice is negative until the host has answered */
    hc_board board;                /* the lobby's */
    hc_hull_outline hull;          /* of the lobby's choice */
    uint32_t downed_seats;         /* a bit for each */
    uint32_t client_world_count;   /* as in the client's view, when it last boarded */
    uint64_t announced_run;        /* the last whose pay was shown */
    hc_phrase trouble;             /* why it was disconnected or cannot board, as a sentence */
    hc_storage storage;            /* of the player's name and secret */
    bool came_by_link; /* the session was opened to join, so the host's made game stays after parting */
    /* In a made game: */
    hc_phrase level_title;
    int told_level;   /* from 1: the last whose story was shown, or that was played; or 0 */
    bool is_going_on; /* to its story, or else to being ready, once the last run has closed */
} hc_coop;

/* Of the run in play. */
typedef struct hc_last_save {
    int ticks, health;
    bool practice, has_failed;
    bool is_ended; /* it is never to be saved again */
} hc_last_save;

typedef struct hc_resumption {
    const hc_saved_game *saved; /* while this is set, a run that starts is filled from it */
    hc_error *fault;            /* why one could not be */
} hc_resumption;

typedef struct hc_run_offer {
    uint64_t rank; /* the highest is offered first */
    int slot, seconds;
    bool is_paid;
    char title[48];
} hc_run_offer;

typedef struct hc_autosave {
    hc_save_slots slots;
    hc_last_save last;
    hc_resumption resuming;
    hc_run_offer offers[HC_SAVE_SLOTS]; /* on the title */
    int offer_count;
    uint64_t listed;    /* hc_slots_hash, when those were found */
    bool offer_leads;   /* Resume comes before Play, since no other level was asked for */
    bool prefers_level; /* a run of the title's level is offered before a later one */
    uint32_t polls;     /* since the title showed */
} hc_autosave;

/* What a session borrows. All of it must outlive the session. */
typedef struct hc_session_context {
    const hc_settings *settings;
    hc_controls *controls;
    hc_mixer *mixer;
    hc_notice *notice; /* where it says what went wrong */
} hc_session_context;

typedef struct hc_session {
    hc_session_context context;
    hc_archive archive;
    uint64_t seed; /* of every run's world */

    hc_run run; /* there is always one */
    hc_game_mode mode;
    hc_run_phase phase;
    uint32_t run_count;                 /* so far, which tells a new run from the last */
    char started_at[HC_TIMESTAMP_SIZE]; /* of the run's recording */

    bool piloted;          /* it lasts from one free run to the next, until the attract phase */
    hc_driver_desc driver; /* who plays then */

    hc_level_list levels;
    hc_save career;
    hc_autosave saves;
    hc_contract contract;
    hc_episode episode;
    hc_made_game made;
    hc_coop coop;
    bool is_visiting;      /* `made` is a co-op host's game */
    hc_own_play set_aside; /* meanwhile */
} hc_session;

/* The run's level. */
const hc_level_entry *hc_session_level(const hc_session *session);
/* Its name if it is made from a seed, or NULL. */
const char *hc_session_seed_name(const hc_session *session);
/* The run's, or in the attract phase that of the next run. */
int hc_session_difficulty(const hc_session *session);

bool hc_session_has_job(const hc_session *session);      /* a contract, alone or in co-op */
bool hc_session_is_paid(const hc_session *session);      /* and not as practice */
bool hc_session_is_practice(const hc_session *session);  /* and worth saying so */
bool hc_session_is_under_way(const hc_session *session); /* being played, with no outcome yet */
/* Whether the run is one that is saved, and whether it now is, but for its last few seconds. */
bool hc_session_can_save(const hc_session *session);
bool hc_session_is_saved(const hc_session *session);
/* Whether the run is under Wolfenstein 3D's rules. */
bool hc_session_is_wolfenstein(const hc_session *session);
/* A made game offers only the extras that it asks for. */
bool hc_session_offers(const hc_session *session, hc_extra extra);

/* For the modes. Where a run cannot start, nothing changes. */

typedef struct hc_run_desc {
    hc_game_mode mode;
    hc_run_phase phase;
    const hc_level *level; /* NULL fails, with the error as it is */
    int difficulty;        /* 0 picks the one in the settings */
    const hc_pack *pack;   /* these three may be NULL */
    const hc_carry *carry;
    const char *carried;
} hc_run_desc;

/* The last run's level is not needed after this. */
bool hc_session_start_run(hc_session *session, hc_run_desc desc, hc_error *error);
/* Plays a built-in level, or the one that a saved game holds, in place of what `slot` held. A failure is
 * posted. */
bool hc_session_start_builtin(hc_session *session, hc_run_desc desc, const char *name, hc_level_entry *slot);
/* Takes over a run that is already open. The last one's saved game goes with it. */
void hc_session_replace_run(hc_session *session, const hc_run *run, hc_game_mode mode, hc_run_phase phase);
void hc_session_close_run(hc_session *session);

void hc_session_post_start_failure(hc_session *session, const hc_error *error);
/* The first warning about the host's level, if it has any. */
void hc_session_post_warnings(hc_session *session);

#endif
