/* Whole messages over a WebSocket, for either end. */
#ifndef DESKTOP_NET_WEBSOCKET_H
#define DESKTOP_NET_WEBSOCKET_H

#include <libwebsockets.h>

#include "net/protocol.h"

/* Appends a fragment to `message`. Returns whether that is now whole, or past the limit. */
bool websocket_append_fragment(struct lws *socket, hc_text *message, const void *bytes, size_t size);

/* Sends as much as the socket takes without blocking. False if it is broken. */
bool websocket_send(struct lws *socket, hc_outbox *outbox);

#endif
