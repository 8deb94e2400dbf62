/* A co-op host's links, as libwebsockets' connections. */
#ifndef DESKTOP_HOST_SOCKET_H
#define DESKTOP_HOST_SOCKET_H

#include "net/host.h"
#include "websocket.h"

/* The site's own copy of this file says that there is no host, and a host answers otherwise. */
#define HOST_MARKER "/hosted.js"

typedef struct host_session {
    struct lws *socket;
    int link;
    bool closing;
    hc_text message;
} host_session;

/* The libwebsockets context's user data. */
typedef struct host_socket {
    hc_host *host;
    bool has_code;
    host_session *sessions[HC_MOST_LINKS];
} host_socket;

lws_callback_function host_socket_callback;

/* Asks to send whatever mail there is. Returns whether any link is open. */
bool host_socket_flush(host_socket *self);

#endif
