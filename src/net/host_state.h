/* Inside a host: host.c (its life and its links), seats.c (who has which seat), host_runs.c (starting,
 * stepping and closing a run), results.c (what each player is owed) and host_game.c (a made game).
 * docs/coop.md has the states. */
#ifndef HC_NET_HOST_STATE_H
#define HC_NET_HOST_STATE_H

#include "net/host.h"
#include "net/level_transfer.h"
#include "net/recording/crew_log.h"
#include "net/recording/crew_recorder.h"

enum { HC_MAX_PARTICIPANTS = HC_MAX_KEPT_BODIES, HC_MAX_RESULTS = 256 };

typedef struct hc_hello {
    hc_identity identity;
    char name[HC_NAME_SIZE];
    bool watching;
} hc_hello;

/* Times are the host's ticks. */
typedef struct hc_link {
    bool open, done, has_wrong_code, has_lobby;
    uint32_t serial; /* unlike any other link's, from 1 */
    int seat;        /* or HC_NOBODY */
    bool has_hello;
    hc_hello hello; /* `watching` is kept up to date */
    uint32_t hello_at, heard_at;
    uint32_t ponged;        /* the latest ping that it has answered */
    uint32_t loading_until; /* a large level may hold up its answers until then */
    int endings_sent;
    float allowance; /* a token bucket of messages */
    bool is_fetching, has_game;
    int game_sent, game_acknowledged; /* bytes of the bundle */
    int window;                       /* how many may be on their way */
    uint32_t least_round_trip;
    hc_outbox outbox;
} hc_link;

/* Someone who has boarded this run. It lasts as long as the run, whatever becomes of their seat. */
typedef struct hc_participant {
    hc_identity identity;
    int last_seat;
    hc_player body; /* while not aboard */
    hc_pack taken;
    bool practice;
    bool has_left; /* on purpose, which gives up the pay unless they board again */
} hc_participant;

/* Goes with the lobby's hc_member of the same index. */
typedef struct hc_host_seat {
    enum { HC_HOST_SEAT_EMPTY, HC_HOST_SEAT_PILOT, HC_HOST_SEAT_PERSON } holder;
    hc_identity identity;
    hc_link *link;               /* or NULL */
    hc_participant *participant; /* or NULL */
    bool ready;                  /* for the offer, or in a run, to be aboard */
    bool invited, loaded;        /* this link, for this run */
    bool has_level;              /* the host's own, so that its text is sent once */
    int absent_ticks;
    int waited_ticks; /* of those; in a run, only while someone else was there to wait */
} hc_host_seat;

/* A run's result for one participant, kept until their client says that it is stored and shown. */
typedef struct hc_kept_result {
    hc_identity identity;
    hc_run_header header;
    hc_run_result result;
    hc_level_transfer level_transfer;
    hc_text ending;   /* empty until the run has closed */
    uint32_t sent_to; /* a link's serial, or 0 */
    int place;        /* among the endings sent on that link */
} hc_kept_result;

/* What a level of a made game is entered with. */
typedef struct hc_level_opening {
    char *checkpoint; /* NULL until it is reached. Its gear is for those who have none of their own */
    hc_text carried;  /* each player's own: a secret, an instance and a span */
} hc_level_opening;

struct hc_host {
    hc_link links[HC_MAX_LINKS];
    uint32_t links_opened;
    hc_host_seat seats[HC_MAX_PLAYERS];
    hc_lobby lobby;
    bool lobby_changed;
    hc_text sent_lobby; /* as every link that has one holds it */
    char *code;
    uint64_t id;
    void (*report)(const char *news);
    uint32_t ticks;

    hc_level *own_level;
    hc_level_transfer own_transfer;
    hc_text own_body;
    uint64_t seed;
    hc_spawn_room spawn_room;
    hc_pilot_style pilot_style;
    bool pilot_handicap;

    hc_package *game; /* or NULL */
    hc_span bundle;   /* which the game owns */
    hc_level_opening openings[HC_MAX_PACKAGE_LEVELS];

    hc_run_header run; /* the latest, with no seat */
    hc_server_world *server_world;
    hc_level *job_level; /* or a made game's */
    hc_level_transfer level_transfer;
    int ticks_since_outcome;
    hc_participant participants[HC_MAX_PARTICIPANTS];
    int participant_count;
    /* The furthest from the start, in cells, of those who play for pay, and of pilots and those who have
     * help. */
    float paid_reach, unpaid_reach;
    hc_host_recordings recordings;
    hc_crew_recorder recorder;

    hc_kept_result results[HC_MAX_RESULTS]; /* oldest first */
    int result_count;
};

/* host.c */
void hc_host_report(const hc_host *host, const char *format, ...) HC_PRINTF(2);
/* With no reason, the client may come back. Either way its seat is kept. */
void hc_link_drop(hc_host *host, hc_link *link, const char *reason);
/* With the level's text, unless that seat has had it. */
void hc_host_put_level_transfer(hc_host *host, int seat, const hc_level_transfer *transfer, hc_text *out);

/* seats.c */
/* Gives a link that has said hello its seat, refuses it, or leaves it to be tried again. */
void hc_seats_admit(hc_host *host, hc_link *link);
bool hc_seats_know(const hc_host *host, uint64_t secret);
void hc_seats_unlink(hc_host *host, int seat);
void hc_seats_leave(hc_host *host, int seat);
void hc_seats_set_pilots(hc_host *host, int count);
void hc_seats_rename(hc_host *host, int seat, hc_span name);
void hc_seats_set_ready(hc_host *host, int seat, bool ready);
/* A new offer, for which nobody is ready. */
void hc_seats_renew_offer(hc_host *host);
/* Connected, answering and watching, and with the game. */
bool hc_seat_is_present(const hc_host *host, int seat);
/* How much longer the others wait for a person's seat, in ticks; 0 once they do not. */
int hc_seat_wait_left(const hc_host *host, int seat);
void hc_seats_tick(hc_host *host);
void hc_seats_send_lobby(hc_host *host);

/* host_runs.c */
/* The participant with this secret who has no seat, or NULL. */
hc_participant *hc_runs_find_seatless(hc_host *host, hc_identity identity);
/* Takes a seat's body out of the world, if it is in it. */
void hc_runs_withdraw(hc_host *host, int seat);
void hc_runs_handle(hc_host *host, int seat, hc_message_type type, hc_reader *in);
void hc_runs_tick(hc_host *host);
/* Closes a run that has an outcome, without waiting out its last second. */
void hc_runs_finish_early(hc_host *host);

/* host_game.c */
bool hc_host_game_open(hc_host *host, const hc_hosted_game *desc, hc_error *error);
void hc_host_game_close(hc_host *host);
void hc_host_game_handle_fetch(const hc_host *host, hc_link *link, hc_reader *in);
/* With the ticks that a ping took to be answered. */
void hc_host_game_pace(hc_link *link, uint32_t round_trip);
void hc_host_game_send(const hc_host *host, hc_link *link);
/* Builds the level on offer, and sets `job_level` and `level_transfer`. */
hc_server_world *hc_host_game_open_run(hc_host *host, hc_error *error);
/* What a player, or the pilot in a seat, brings to that level. It is empty for none of their own. */
hc_span hc_host_game_carried(const hc_host *host, hc_identity identity);
static inline hc_identity hc_pilot_identity(int seat) { return (hc_identity){(uint64_t)seat, 0}; }
/* After a win. `bodies` has one for each participant. */
void hc_host_game_carry_over(hc_host *host, const hc_player *const *bodies);
/* Offers the next level, or after the last one the first. */
void hc_host_game_advance(hc_host *host);

/* results.c */
void hc_results_add(hc_host *host, hc_identity identity, const hc_run_header *header,
                    const hc_run_result *result);
/* Where to write the ending of the result that was added for this seat and run; or NULL. */
hc_text *hc_results_ending(hc_host *host, hc_identity identity);
void hc_results_send(hc_host *host);
void hc_results_acknowledge(hc_host *host, const hc_link *link, int count);
void hc_results_clear(hc_host *host);

#endif
