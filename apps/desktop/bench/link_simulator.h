/* A network simulator: a co-op host and its clients in one process, over links with latency, jitter and
 * stalls. */
#ifndef DESKTOP_BENCH_LINK_SIMULATOR_H
#define DESKTOP_BENCH_LINK_SIMULATOR_H

#include "agents/driver.h"
#include "base/random.h"
#include "net/client.h"
#include "net/host.h"

/* One direction of a link. Like TCP, it loses nothing and keeps the order. */
typedef struct delay_queue {
    hc_outbox messages;
    hc_text arrivals; /* a uint32_t tick for each */
    size_t delivered;
    uint32_t last_arrival;
} delay_queue;

/* A client, its link to the host, and the driver that plays for it. */
typedef struct simulated_peer {
    struct link_simulator *simulator;
    hc_client *client;
    hc_save *save; /* or NULL */
    uint64_t secret;
    uint32_t line;
    int link;
    bool cut_off; /* nothing gets through, either way */
    delay_queue up, down;
    hc_client_world *client_world;
    hc_driver *driver;
    hc_command command;      /* for an idle driver to give */
    uint64_t bytes_to_start; /* up to and including its first snapshot */
} simulated_peer;

enum { LINK_SIMULATOR_HISTORY = 256, MAX_SIMULATED_PEERS = HC_MAX_PLAYERS + 1 };

/* Starts zeroed, except for the first seven. */
typedef struct link_simulator {
    hc_host *host;
    hc_driver_kind driver;
    int delay, jitter;  /* ticks, each way */
    float stall_chance; /* of each message, for up to a second */
    uint64_t seed;
    const hc_decoders *decoders; /* for a host that has a made game */

    hc_random random;
    uint32_t tick, world_tick;
    simulated_peer peers[MAX_SIMULATED_PEERS];
    int peer_count;
    bool is_orphaned[HC_MAX_LINKS]; /* a link whose client has gone, unknown to the host */
    /* The host's worlds at its latest snapshots, with no beliefs. */
    hc_text history[LINK_SIMULATOR_HISTORY];
    uint32_t snapshots_checked, mismatches;
} link_simulator;

/* Adds a client, which starts to connect. `save` may be NULL. Returns NULL if memory ran out. */
simulated_peer *link_simulator_add(link_simulator *self, const char *name, hc_save *save);
/* Replaces the peer's client with a new one, as when a page is reloaded. If it is cut off, the host does
 * not learn that the old link is closed. */
bool link_simulator_reload(simulated_peer *peer);
/* Closes the peer's link, so that both ends know. */
void link_simulator_sever(simulated_peer *peer);
void link_simulator_tick(link_simulator *self);
/* Destroys the clients and the host. */
void link_simulator_close(link_simulator *self);

#endif
