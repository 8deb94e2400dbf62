/* Reassembles fragments, and writes an outbox. */
#include "net/websocket.h"

#include <string.h>

bool websocket_append_fragment(struct lws *socket, hc_text *message, const void *bytes, size_t size) {
    if (lws_is_first_fragment(socket)) message->size = 0;
    if (message->size > HC_MAX_MESSAGE_BYTES) return false;
    hc_text_append_bytes(message, bytes, size);
    return message->size > HC_MAX_MESSAGE_BYTES ||
           (lws_is_final_fragment(socket) && !lws_remaining_packet_payload(socket));
}

bool websocket_send(struct lws *socket, hc_outbox *outbox) {
    /* libwebsockets puts its header before the bytes. */
    unsigned char frame[LWS_PRE + HC_MAX_MESSAGE_BYTES];
    for (bool is_first = true; hc_outbox_size(outbox) && (is_first || !lws_send_pipe_choked(socket));
         is_first = false) {
        hc_span message = hc_outbox_take(outbox);
        if (!message.size) return false;
        memcpy(frame + LWS_PRE, message.start, message.size);
        if (lws_write(socket, frame + LWS_PRE, message.size, LWS_WRITE_BINARY) < 0) return false;
    }
    if (hc_outbox_size(outbox)) lws_callback_on_writable(socket);
    return true;
}
