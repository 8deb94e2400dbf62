/* A co-op host: a lobby, and the runs that it starts. It knows no sockets. A transport opens a link for each
 * connection, gives it whole messages and time, and sends the link's outbox. */
#ifndef HC_NET_HOST_H
#define HC_NET_HOST_H

#include "engine/level/archive.h"
#include "hullcast/pilot.h"
#include "net/bundle.h"
#include "net/protocol.h"
#include "replay/recorder.h"

typedef struct hc_host hc_host;

/* A made game to host, in place of a level and a board. */
typedef struct hc_hosted_game {
    const hc_package *package; /* or NULL. The host makes a copy of its own, with the next two */
    hc_bundle_reader *read;
    const hc_decoders *decoders;
    int level;                /* to offer first, from 0 */
    int reached;              /* how many may be chosen at once, if more than up to that one */
    char *const *checkpoints; /* for each of those; or NULL */
} hc_hosted_game;

/* Where a host's recordings go. Zeroed, it makes none. */
typedef struct hc_host_recordings {
    void *context;
    /* As each begins: fills in what only the platform knows. The other level would be a contract's. */
    void (*describe)(void *context, bool is_own_level, hc_run_metadata *metadata);
    /* After each tick, and last as the run closes. `recorder` is NULL if there was no memory for one. */
    void (*save)(void *context, hc_recorder *recorder, bool is_last);
} hc_host_recordings;

/* Nothing that it points to is kept, but for the context of its recordings. */
typedef struct hc_host_desc {
    const hc_level *level; /* offered beside the board's jobs */
    const char *level_name;
    hc_level_archive archive; /* that it is from, unless `archive_number` is 0 */
    int archive_number;
    int difficulty; /* of that level */
    uint64_t seed;
    hc_progress campaign; /* whose board is offered */
    const char *code;     /* that a client must give, in any letter case; or NULL */
    uint64_t secret;      /* random bits, from which its runs' ids are made */
    int pilots;
    hc_pilot_style pilot_style; /* they are loud where the rules have no stealth */
    bool pilot_handicap;
    void (*report)(const char *news); /* of comings, goings and runs; or NULL */
    hc_spawn_room spawn_room;         /* in each run's world */
    hc_hosted_game game;
    hc_host_recordings recordings;
} hc_host_desc;

hc_host *hc_host_create(const hc_host_desc *desc, hc_error *error);
void hc_host_destroy(hc_host *host);

enum { HC_MAX_LINKS = 64 };

/* Returns a link, or -1 if there are too many. It lasts until the transport closes it. */
int hc_host_open(hc_host *host);
void hc_host_close(hc_host *host, int link);

/* A message past the limit need not be whole. */
void hc_host_receive(hc_host *host, int number, const void *bytes, size_t size);
hc_outbox *hc_host_outbox(hc_host *host, int link);
/* Then send what is left of its outbox, if that is quick, and close it. */
bool hc_host_is_done_with(const hc_host *host, int link);

typedef enum hc_link_state {
    HC_LINK_WAITING, /* for its hello */
    HC_LINK_SEATED,
    HC_LINK_WRONG_CODE, /* and so to be closed */
    HC_LINK_CLOSING,
} hc_link_state;

hc_link_state hc_host_link_state(const hc_host *host, int number);

/* Whether a message is a hello from someone who has a seat, a body or a result here, whatever its code. */
bool hc_host_is_returning(const hc_host *host, const void *hello, size_t size);
/* Turns a link away, with words for its player. */
void hc_host_refuse(hc_host *host, int link, const char *reason);

void hc_host_tick(hc_host *host);
/* Says goodbye on every link. */
void hc_host_end(hc_host *host);

/* NULL between runs. */
const hc_world *hc_host_world(const hc_host *host);

#endif
