/* The WebSocket of a co-op client, on libwebsockets. */
#ifndef DESKTOP_NET_COOP_SOCKET_H
#define DESKTOP_NET_COOP_SOCKET_H

#include "net/client.h"

/* Starts zeroed, except for the first two. */
typedef struct coop_socket {
    hc_client *client;
    const char *code; /* for an address that has none in it; or NULL */
    struct lws_context *context;
    struct lws *socket;
    uint32_t line; /* the connection that the client last asked for */
    char *address_code;
    bool is_untrusted;  /* this connection's certificate */
    int quiet_services; /* in a row, in this exchange */
    hc_text message;
} coop_socket;

/* Random bits, from the system. */
bool coop_socket_new_identity(hc_identity *identity, hc_error *error);

/* Whether it is ws://, wss://, a link to a host's site, or just HOST:PORT. */
bool coop_socket_check_address(const char *address, hc_error *error);

/* Connects, sends and receives, without blocking, and opens a made game once it has come. */
void coop_socket_poll(coop_socket *self);
/* Flushes the outbox and closes. Unless the client has left, the host keeps its seat. */
void coop_socket_close(coop_socket *self);

#endif
