/* What a host and its clients say to each other. A message is its type and then varints; docs/coop.md has the
 * order of events. */
#ifndef HC_NET_PROTOCOL_H
#define HC_NET_PROTOCOL_H

#include "base/bytes.h"
#include "campaign/campaign.h"

enum {
    HC_PROTOCOL_VERSION = 1,
    HC_TICKS_PER_SNAPSHOT = 3,
    HC_MOST_PENDING = 128, /* commands that a client may be ahead by */
    HC_MOST_REWIND = 30,   /* ticks that a shot may look back */
    HC_SILENCE_SECONDS = 10,
    HC_AWAY_SECONDS = 60,
    HC_NAME_SIZE = 25,
    HC_OWN_LEVEL = HC_BOARD_JOBS, /* as a choice: the level that the host was started with */
};

/* The first of each side's, up to the version, must stay as they are in every version. */
typedef enum hc_message_type {
    HC_SAY_HELLO = 'H',  /* the versions of the protocol and the rules, the code, a name, a token or 0 */
    HC_SAY_READY = 'R',  /* a flag, and a pack for contracts */
    HC_SAY_CHOOSE = 'C', /* a job on the board, or HC_OWN_LEVEL */
    HC_SAY_PILOTS = 'P', /* how many */
    HC_SAY_NAME = 'N',
    HC_SAY_LOADED = 'L', /* the run */
    HC_SAY_INPUT = 'I',  /* the run, the snapshots taken, the tick in view, and commands to its end */
    HC_SAY_BYE = 'B',

    HC_TELL_END = 'e',      /* why, in words */
    HC_TELL_DROPPED = 'x',  /* the link is to be closed, and the client may come back */
    HC_TELL_LOBBY = 'l',    /* the seat, its token, and an hc_lobby */
    HC_TELL_START = 's',    /* the run, the choice, the difficulty, the seed, and a charter */
    HC_TELL_SNAPSHOT = 'w', /* the commands done, the replica's changes, and events to its end */
    HC_TELL_DEBRIEF = 'd',  /* a journal */
    HC_TELL_PULSE = 'p',    /* to be answered with an input */
    HC_TELL_PART = '+',     /* of a message that is over the limit */
    HC_TELL_LAST_PART = '.',
} hc_message_type;

/* Messages on their way out. Starts zeroed. */
typedef struct hc_mail {
    hc_text bytes, draft;
    size_t sent;
} hc_mail;

/* Add the rest of the message to what the first returns, and then call the second. */
hc_text *hc_mail_begin(hc_mail *mail, hc_message_type type);
void hc_mail_post(hc_mail *mail);
/* The oldest, valid until the next post; empty if there is none. */
hc_span hc_mail_take(hc_mail *mail);
static inline size_t hc_mail_size(const hc_mail *mail) { return mail->bytes.size - mail->sent; }
void hc_mail_clear(hc_mail *mail);

typedef enum hc_presence {
    HC_SEAT_EMPTY,
    HC_SEAT_WAITING, /* in the lobby */
    HC_SEAT_READY,
    HC_SEAT_AWAY, /* and kept for them */
    HC_SEAT_PILOT,
} hc_presence;

typedef struct hc_member {
    hc_presence presence;
    char name[HC_NAME_SIZE];
} hc_member;

typedef struct hc_lobby {
    hc_member members[HC_MAX_PLAYERS];
    bool running;
    int choice;
    hc_progress campaign; /* only what makes the board */
    char level_name[32];  /* of HC_OWN_LEVEL, with its title and difficulty */
    char title[64];
    int difficulty;
} hc_lobby;

/* Of those present in some way, as a mask of 1 << hc_presence. */
int hc_lobby_count(const hc_lobby *lobby, unsigned presences);
#define HC_CONNECTED (1u << HC_SEAT_WAITING | 1u << HC_SEAT_READY)

void hc_put_lobby(hc_text *out, const hc_lobby *lobby);
hc_lobby hc_take_lobby(hc_reader *in);

void hc_put_pack(hc_text *out, const hc_pack *pack);
/* Fails for one that no player could start with. */
hc_pack hc_take_pack(hc_reader *in);

void hc_put_event(hc_text *out, const hc_event *event);
hc_event hc_take_event(hc_reader *in);

#endif
