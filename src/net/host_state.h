/* Inside a host, shared by host.c (its life and its links) and lobby.c (seats and runs). */
#ifndef HC_NET_HOST_STATE_H
#define HC_NET_HOST_STATE_H

#include "base/random.h"
#include "net/charter.h"
#include "net/host.h"
#include "net/mission.h"

typedef struct hc_link {
    bool open, done, has_wrong_code;
    int seat;        /* or HC_NOBODY */
    int silent;      /* ticks */
    float allowance; /* of messages */
    hc_mail mail;
} hc_link;

/* Goes with the lobby's hc_member of the same index. */
typedef struct hc_berth {
    hc_link *link; /* or NULL */
    uint64_t token;
    char asked_name[HC_NAME_SIZE];
    hc_pack pack;
    int away;       /* ticks */
    bool invited;   /* to this run */
    bool has_level; /* the host's own, so that its text is sent once */
} hc_berth;

struct hc_host {
    hc_link links[HC_MOST_LINKS];
    hc_berth berths[HC_MAX_PLAYERS];
    hc_lobby lobby;
    bool lobby_changed;
    char *code;
    hc_random tokens;
    void (*report)(const char *news);
    uint32_t ticks;

    hc_level *own_level;
    hc_charter own_charter;
    hc_text own_body;
    uint64_t seed;

    uint32_t run; /* counts them */
    hc_mission *mission;
    hc_level *job_level;
    hc_charter charter;
    int difficulty, ticks_since_outcome;
};

/* host.c */
void hc_host_report(const hc_host *host, const char *format, ...) HC_PRINTF(2);
/* With no reason, the client may come back. */
void hc_link_dismiss(hc_host *host, hc_link *link, const char *reason);

/* lobby.c */
/* False if the crew is full. */
bool hc_lobby_admit(hc_host *host, hc_link *link, hc_span name, uint64_t token);
/* A seat is kept only for one who has a body to return to. */
void hc_lobby_release(hc_host *host, int seat, bool may_return);
void hc_lobby_set_pilots(hc_host *host, int count);
/* Any message from someone with a seat. */
void hc_lobby_hear(hc_host *host, int seat, hc_message_type type, hc_reader *in);
void hc_lobby_tick(hc_host *host);
void hc_lobby_close_run(hc_host *host);

#endif
