/* A co-op host and its clients in one process, over links that are late, uneven, and stall. */
#ifndef DESKTOP_BENCH_LINK_SIMULATOR_H
#define DESKTOP_BENCH_LINK_SIMULATOR_H

#include "agents/driver.h"
#include "base/random.h"
#include "net/client.h"
#include "net/host.h"

/* One way of a link. Like TCP, it loses nothing and keeps the order. */
typedef struct wire {
    hc_outbox messages;
    hc_text arrivals; /* a uint32_t tick for each */
    size_t delivered;
    uint32_t last_arrival;
} wire;

typedef struct actor {
    struct link_simulator *stage;
    hc_client *client;
    hc_save *save; /* or NULL */
    uint64_t secret;
    uint32_t line;
    int link;
    bool cut_off; /* nothing gets through, either way */
    wire up, down;
    hc_client_world *client_world;
    hc_driver *driver;
    hc_command command;      /* for an idle driver to give */
    uint64_t bytes_to_start; /* up to and with its first snapshot */
} actor;

enum { LINK_SIMULATOR_HISTORY = 256, MOST_ACTORS = HC_MAX_PLAYERS + 1 };

/* Starts zeroed, but for the first six. */
typedef struct link_simulator {
    hc_host *host;
    hc_driver_kind driver;
    int delay, jitter;  /* ticks, each way */
    float stall_chance; /* of each message, for up to a second */
    uint64_t seed;

    hc_random random;
    uint32_t tick, world_tick;
    actor actors[MOST_ACTORS];
    int actor_count;
    bool is_orphaned[HC_MAX_LINKS]; /* a link whose client has gone, unknown to the host */
    /* The host's worlds at its latest snapshots, with no beliefs. */
    hc_text history[LINK_SIMULATOR_HISTORY];
    uint32_t snapshots_checked, mismatches;
} link_simulator;

/* It dials at once. `save` may be NULL. NULL if memory ran out. */
actor *link_simulator_add(link_simulator *self, const char *name, hc_save *save);
/* A new client takes the place of the actor's, as when a page is reloaded. If it is cut off, the host does
 * not learn that the old link is closed. */
bool link_simulator_reload(actor *a);
/* Closes the actor's link, as both ends see. */
void link_simulator_sever(actor *a);
void link_simulator_tick(link_simulator *self);
/* The host too. */
void link_simulator_close(link_simulator *self);

#endif
