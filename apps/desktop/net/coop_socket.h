/* Carries a co-op client's link, over libwebsockets. */
#ifndef DESKTOP_NET_COOP_SOCKET_H
#define DESKTOP_NET_COOP_SOCKET_H

#include "net/client.h"

/* Starts zeroed, but for the first two. */
typedef struct coop_socket {
    hc_client *client;
    const char *code; /* for an address that has none in it; or NULL */
    struct lws_context *context;
    struct lws *socket;
    uint32_t line;
    char *address_code;
    bool is_untrusted; /* the certificate that this line was shown */
    hc_text message;
} coop_socket;

/* Random bits, from the system. */
bool coop_socket_new_identity(hc_identity *identity, hc_error *error);

/* Whether it is ws://, wss://, a link to a host's site, or just HOST:PORT. */
bool coop_socket_check_address(const char *address, hc_error *error);

/* Does all that can be done without waiting. */
void coop_socket_work(coop_socket *self);
/* Sends what the client has left to say, and closes the link. Unless it has left, its seat is kept. */
void coop_socket_close(coop_socket *self);

#endif
