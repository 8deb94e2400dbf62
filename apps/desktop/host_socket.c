#include "host_socket.h"

#include <stdlib.h>
#include <string.h>

enum { CLOSING_SECONDS = 2, LONGEST_NAME = 300 };

static bool is_loopback(hc_span host) {
    hc_span name = host, port;
    if (host.size && *host.start == '[')
        return hc_span_split(host, ']', &name, &port) && hc_span_is(name, "[::1");
    hc_span_split(host, ':', &name, &port);
    return hc_span_is(name, "localhost") || hc_span_is(name, "127.0.0.1");
}

/* A page must be the host's own. With no code, the name must be loopback's too: another site can point its
 * own here. */
static bool is_welcome(const host_socket *self, struct lws *socket) {
    char host[LONGEST_NAME] = "", origin[LONGEST_NAME] = "";
    hc_span scheme, page;
    if (!lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN)) return true;
    return lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST) > 0 &&
           lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN) > 0 &&
           hc_span_split_at(hc_span_of(origin), "://", &scheme, &page) && hc_span_is(page, host) &&
           (self->has_code || is_loopback(page));
}

static int send_marker(struct lws *socket) {
    static const char MODULE[] = "export const HOSTED = true;\n";
    unsigned char reply[LWS_PRE + 512], *start = reply + LWS_PRE, *next = start, *end = reply + sizeof reply;
    if (lws_add_http_common_headers(socket, HTTP_STATUS_OK, "text/javascript", sizeof MODULE - 1, &next,
                                    end) ||
        lws_finalize_write_http_header(socket, start, &next, end))
        return -1;
    memcpy(start, MODULE, sizeof MODULE - 1);
    return lws_write(socket, start, sizeof MODULE - 1, LWS_WRITE_HTTP_FINAL) < 0 ||
                   lws_http_transaction_completed(socket)
               ? -1
               : 0;
}

int host_socket_callback(struct lws *socket, enum lws_callback_reasons reason, void *user, void *bytes,
                         size_t size) {
    host_socket *self = socket ? lws_context_user(lws_get_context(socket)) : NULL;
    host_session *session = user;
    if (!self) return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return lws_hdr_total_length(socket, WSI_TOKEN_GET_URI) == sizeof HOST_MARKER - 1
                   ? send_marker(socket)
                   : lws_callback_http_dummy(socket, reason, user, bytes, size);
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION: return !is_welcome(self, socket);
    case LWS_CALLBACK_ESTABLISHED:
        session->link = hc_host_open(self->host);
        if (session->link < 0) return -1;
        session->socket = socket;
        self->sessions[session->link] = session;
        return 0;
    case LWS_CALLBACK_RECEIVE:
        if (session->socket && websocket_gather(socket, &session->message, bytes, size))
            hc_host_receive(self->host, session->link, session->message.bytes, session->message.size);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        if (!session->socket || (session->closing && !hc_mail_size(hc_host_mail(self->host, session->link))))
            return -1;
        return websocket_send(socket, hc_host_mail(self->host, session->link)) ? 0 : -1;
    case LWS_CALLBACK_CLOSED:
        if (!session || !session->socket) return 0;
        hc_host_close(self->host, session->link);
        self->sessions[session->link] = NULL;
        free(session->message.bytes);
        return 0;
    default: return lws_callback_http_dummy(socket, reason, user, bytes, size);
    }
}

bool host_socket_flush(host_socket *self) {
    bool any = false;
    for (int link = 0; link < HC_MOST_LINKS; link++) {
        host_session *session = self->sessions[link];
        if (!session) continue;
        any = true;
        if (hc_host_is_done_with(self->host, link) && !session->closing) {
            session->closing = true;
            lws_set_timeout(session->socket, PENDING_TIMEOUT_CLOSE_SEND, CLOSING_SECONDS);
        }
        if (session->closing || hc_mail_size(hc_host_mail(self->host, link)))
            lws_callback_on_writable(session->socket);
    }
    return any;
}
