/* A co-op host and its clients in one process, over links that are late, uneven, and stall. */
#ifndef DESKTOP_BENCH_REHEARSAL_H
#define DESKTOP_BENCH_REHEARSAL_H

#include "base/random.h"
#include "drive/driver.h"
#include "net/client.h"
#include "net/host.h"

/* One way of a link. Like TCP, it loses nothing and keeps the order. */
typedef struct wire {
    hc_mail messages;
    hc_text arrivals; /* a uint32_t tick for each */
    size_t delivered;
    uint32_t last_arrival;
} wire;

typedef struct actor {
    struct rehearsal *stage;
    hc_client *client;
    uint32_t line;
    int link;
    bool cut_off; /* nothing gets through, either way */
    wire up, down;
    hc_mirror *mirror;
    hc_driver *driver;
    hc_command command;      /* for an idle driver to give */
    uint64_t bytes_to_start; /* up to and with its first snapshot */
} actor;

enum { REHEARSAL_HISTORY = 256, MOST_ACTORS = HC_MAX_PLAYERS + 1 };

/* Starts zeroed, but for the first five. */
typedef struct rehearsal {
    hc_host *host;
    hc_driver_kind driver;
    int delay, jitter;  /* ticks, each way */
    float stall_chance; /* of each message, for up to a second */

    hc_random random;
    uint32_t tick;
    actor actors[MOST_ACTORS];
    int actor_count;
    /* The host's worlds at its latest snapshots, with no beliefs. */
    hc_text history[REHEARSAL_HISTORY];
    uint32_t snapshots_checked, mismatches;
} rehearsal;

/* It dials at once. NULL if memory ran out. */
actor *rehearsal_add(rehearsal *self, const char *name);
void rehearsal_tick(rehearsal *self);
/* The host too. */
void rehearsal_close(rehearsal *self);

#endif
