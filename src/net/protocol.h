/* What a host and its clients say to each other. A message is its type and then varints; docs/coop.md has the
 * order of events, and the states of a seat. */
#ifndef HC_NET_PROTOCOL_H
#define HC_NET_PROTOCOL_H

#include "base/bytes.h"
#include "game/campaign/campaign.h"

enum {
    HC_PROTOCOL_VERSION = 2,
    HC_TICKS_PER_SNAPSHOT = 3,
    HC_MAX_PENDING_COMMANDS = 128, /* commands that a client may be ahead by */
    HC_MAX_REWIND_TICKS = 30,      /* ticks that a shot may look back */
    HC_STALL_SECONDS = 1,          /* of silence, after which a player is away */
    HC_SILENCE_SECONDS = 10,
    HC_AWAY_SECONDS = 60,
    HC_NAME_SIZE = 73,
    HC_OWN_LEVEL = HC_BOARD_JOBS, /* as a choice: the level that the host was started with */
};

/* So that any two versions can refuse each other, END and the start of HELLO, up to its versions, never
 * change. */
typedef enum hc_message_type {
    HC_TO_HOST_HELLO = 'H',  /* the versions of the protocol and the rules, the code, a name, an hc_identity,
                            and  whether the player is watching */
    HC_TO_HOST_READY = 'R',  /* a flag, and the offer that it answers */
    HC_TO_HOST_CHOOSE = 'C', /* a job on the board, or HC_OWN_LEVEL */
    HC_TO_HOST_PILOTS = 'P', /* how many */
    HC_TO_HOST_NAME = 'N',
    HC_TO_HOST_LOADED = 'L',   /* the run's number, and the career's pack */
    HC_TO_HOST_INPUT = 'I',    /* the run's number, the tick in view, and commands to its end */
    HC_TO_HOST_PRACTICE = 'X', /* the run's number */
    HC_TO_HOST_MARK = 'M',     /* the run's number. It marks what the commands so far leave in view */
    HC_TO_HOST_PONG = 'E',     /* the latest ping's tick, and whether the player is watching */
    HC_TO_HOST_SETTLED = 'S',  /* how many of this link's results with an ending are stored and shown */
    HC_TO_HOST_BYE = 'B',
    HC_TO_HOST_FETCH = 'F',    /* how many bytes of the game's bundle it has. The first asks for the rest */
    HC_TO_HOST_HAS_GAME = 'G', /* it is open and checked */
    HC_TO_HOST_CHOOSE_LEVEL = 'V', /* of a made game, and the difficulty less 1 */

    HC_TO_CLIENT_END = 'e',        /* why, in words */
    HC_TO_CLIENT_WRONG_CODE = 'c', /* likewise */
    HC_TO_CLIENT_DROPPED = 'x',    /* the link is to be closed, and the client may come back */
    HC_TO_CLIENT_LOBBY = 'l',      /* the seat, whether it is ready, and a splice of the last hc_lobby */
    HC_TO_CLIENT_START = 's',      /* an hc_run_header, whether it is practice, and a level transfer */
    HC_TO_CLIENT_SNAPSHOT = 'w',   /* the commands done, the replica's changes, and events to its end */
    HC_TO_CLIENT_RESULT = 'r',     /* an hc_run_header and an hc_run_result. Once the run has closed, also its
                                 ending: a level transfer, the last snapshot and a journal */
    HC_TO_CLIENT_PING = 'p',       /* the host's tick */
    HC_TO_CLIENT_MARKER = 'm',     /* whose it is, as a seat, and an hc_marker */
    HC_TO_CLIENT_GAME = 'g',       /* the next bytes of the bundle */
    HC_TO_CLIENT_PART = '+',       /* of a message that is over the limit */
    HC_TO_CLIENT_LAST_PART = '.',
} hc_message_type;

/* Messages on their way out. Starts zeroed. */
typedef struct hc_outbox {
    hc_text bytes, draft;
    size_t sent;
} hc_outbox;

/* Add the rest of the message to what the first returns, and then call the second. */
hc_text *hc_outbox_begin(hc_outbox *outbox, hc_message_type type);
void hc_outbox_post(hc_outbox *outbox);
/* The oldest, valid until the next post; empty if there is none. */
hc_span hc_outbox_take(hc_outbox *outbox);
static inline size_t hc_outbox_size(const hc_outbox *outbox) { return outbox->bytes.size - outbox->sent; }
void hc_outbox_clear(hc_outbox *outbox);

/* Whom a seat belongs to. Both are random, and no other player is told either. */
typedef struct hc_identity {
    uint64_t secret;   /* kept with the career, across reloads and restarts */
    uint64_t instance; /* of one running copy, since two windows can share a secret */
} hc_identity;

typedef enum hc_presence {
    HC_SEAT_EMPTY,
    HC_SEAT_WAITING, /* in the lobby */
    HC_SEAT_READY,
    HC_SEAT_AWAY, /* and kept for them */
    HC_SEAT_PILOT,
    HC_SEAT_FETCHING, /* the made game */
} hc_presence;

typedef struct hc_member {
    hc_presence presence;
    char name[HC_NAME_SIZE]; /* no two are the same */
} hc_member;

/* The made game that a host plays, with enough of it to show while it arrives. */
typedef struct hc_game_offer {
    int size; /* of its bundle, or 0 if the host has none */
    uint64_t hash;
    char name[96];
    hc_color accent, text, panel;
} hc_game_offer;

typedef struct hc_lobby {
    hc_member members[HC_MAX_PLAYERS];
    uint64_t run;   /* the id of the one under way, or 0 */
    uint32_t offer; /* changes with the choice and after each run, so that a late Ready is not counted */
    int choice;
    hc_progress campaign; /* only what makes the board */
    char level_name[32];  /* of HC_OWN_LEVEL, with its title and difficulty */
    char title[64];
    int difficulty;
    int awaited,
        wait_seconds; /* the absent seat that the crew is held up by, or HC_NOBODY; and for how long */
    int unpaid;       /* wins whose pay is kept for someone who is away */
    hc_game_offer game;
    int game_level, levels_reached; /* the one on offer, from 0; and how many may be chosen */
} hc_lobby;

/* Of those present in some way, as a mask of 1 << hc_presence. */
int hc_lobby_count(const hc_lobby *lobby, unsigned presences);
#define HC_CONNECTED (1u << HC_SEAT_WAITING | 1u << HC_SEAT_READY)

/* Bytes as a delta from earlier ones: how many are kept at the start and at the end, and what lies between.
 */
void hc_put_splice(hc_text *out, hc_span before, hc_span after);
void hc_take_splice(hc_reader *in, hc_text *held);

void hc_put_lobby(hc_text *out, const hc_lobby *lobby);
hc_lobby hc_take_lobby(hc_reader *in);

/* One player's place in a run. */
typedef struct hc_run_header {
    uint64_t id;     /* unlike that of any other run, on any host */
    uint32_t number; /* short, for messages that are sent often */
    int seat, choice, difficulty;
    uint64_t seed;
    uint32_t board_seed; /* with the next three, the board that `choice` is on */
    int32_t won, lost, step;
    hc_spawn_room spawn_room;
} hc_run_header;

void hc_put_run_header(hc_text *out, const hc_run_header *header);
hc_run_header hc_take_run_header(hc_reader *in);
/* For a choice other than HC_OWN_LEVEL. */
hc_job hc_job_of(const hc_run_header *header);

/* Of the tally, only what pay depends on. The id is the header's. */
void hc_put_run_result(hc_text *out, const hc_run_result *result);
hc_run_result hc_take_run_result(hc_reader *in);

void hc_put_pack(hc_text *out, const hc_pack *pack);
/* Fails for one that no career could hold. */
hc_pack hc_take_career_pack(hc_reader *in);

void hc_put_event(hc_text *out, const hc_event *event);
hc_event hc_take_event(hc_reader *in);

#endif
