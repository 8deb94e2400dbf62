/* A co-op host's links, as libwebsockets' connections. The host has few links, so a connection holds one only
 * from its hello until the host is done with it. */
#ifndef DESKTOP_NET_HOST_SOCKET_H
#define DESKTOP_NET_HOST_SOCKET_H

#include "net/backoff.h"
#include "net/connections.h"
#include "net/host.h"
#include "net/websocket.h"

typedef enum host_session_stage {
    SESSION_SILENT, /* no whole message has come */
    SESSION_HELD,   /* by the back-off */
    SESSION_LINKED,
    SESSION_CLOSING,   /* from here on, what comes is dropped */
    SESSION_LINGERING, /* all is sent */
} host_session_stage;

/* libwebsockets' data for each WebSocket. */
typedef struct host_session {
    struct host_session *older;
    struct lws *socket;
    peer from;
    host_session_stage stage;
    int link;
    hc_text message;
    hc_text held; /* the messages from before it had a link */
    double held_at;
    hc_outbox last_outbox;
} host_session;

typedef struct host_socket {
    hc_host *host;
    bool has_code;
    connections *connections;
    host_session *newest;
    backoff guesses;
} host_socket;

/* Takes libwebsockets' reports on a WebSocket. Returns false to close it. */
bool host_socket_handle(host_socket *self, struct lws *socket, enum lws_callback_reasons reason,
                        host_session *session, hc_span bytes);

/* Passes on the hellos whose back-off is over, and turns away those that have waited too long. */
void host_socket_admit(host_socket *self);

/* Asks to send whatever mail there is. Returns whether any connection has a link, or is yet to close. */
bool host_socket_flush(host_socket *self);

#endif
