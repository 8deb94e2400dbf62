/* Maps WebSockets to a co-op host's links. Links are few, so a connection holds one only from its hello
 * until the host is done with it. */
#ifndef DESKTOP_NET_HOST_SOCKET_H
#define DESKTOP_NET_HOST_SOCKET_H

#include "net/backoff.h"
#include "net/connections.h"
#include "net/host.h"
#include "net/websocket.h"

typedef enum host_session_stage {
    SESSION_SILENT, /* no whole message has arrived */
    SESSION_HELD,   /* by the back-off */
    SESSION_LINKED,
    SESSION_CLOSING,   /* incoming messages are dropped from here on */
    SESSION_LINGERING, /* everything is sent */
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

/* Handles a libwebsockets callback for a WebSocket. Returns false to close it. */
bool host_socket_handle(host_socket *self, struct lws *socket, enum lws_callback_reasons reason,
                        host_session *session, hc_span bytes);

/* Passes on the hellos whose back-off is over, and turns away those that have waited too long. */
void host_socket_admit(host_socket *self);

/* Starts sending every outbox. Returns whether any connection still has a link, or has yet to close. */
bool host_socket_flush(host_socket *self);

#endif
