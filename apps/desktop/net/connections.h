/* A server's open connections. libwebsockets stops accepting when its table is full, so idle ones could keep
 * everyone out. This keeps half of the table free, by closing the oldest connection of the peer
 * that has the most. */
#ifndef DESKTOP_NET_CONNECTIONS_H
#define DESKTOP_NET_CONNECTIONS_H

#include <libwebsockets.h>

#include "net/peer.h"

enum { MAX_CONNECTIONS = 512 };

typedef struct connection {
    struct lws *socket;
    peer from;
    int of_peer; /* how many connections that peer has */
    double accepted_at;
    bool is_pinned;
} connection;

/* Starts zeroed but for the capacity. */
typedef struct connections {
    connection open[MAX_CONNECTIONS];
    int count, capacity;
} connections;

/* As many as this process has descriptors for. libwebsockets must be given the same limit. */
int connections_capacity(void);

/* Call for every libwebsockets callback. */
void connections_observe(connections *all, struct lws *socket, enum lws_callback_reasons reason);

/* A pinned connection is never closed to make room. */
void connections_pin(connections *all, const struct lws *socket, bool is_pinned);

/* Call between calls of lws_service(). False if some are too new to close yet: then call again soon. */
bool connections_make_room(connections *all);

#endif
