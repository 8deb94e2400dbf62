/* Each WebSocket's life on the host: origin check, back-off, a link, and a lingering close. */
#include "net/host_socket.h"

#include <stdlib.h>
#include <sys/socket.h>

#include "os/async_log.h"
#include "os/clock.h"

enum { HELLO_SECONDS = 10, CLOSING_SECONDS = 10, LONGEST_NAME = 300 };
/* Less than a client waits for an answer to its hello. */
enum { HOLD_SECONDS = 6 };

static bool is_loopback(hc_span host) {
    hc_span name = host, port;
    if (host.size && *host.start == '[')
        return hc_span_split(host, ']', &name, &port) && hc_span_is(name, "[::1");
    hc_span_split(host, ':', &name, &port);
    return hc_span_is(name, "localhost") || hc_span_is(name, "127.0.0.1");
}

/* The Origin check: a page must be the host's own. With no join code the name must be loopback's too,
 * against DNS rebinding. */
static bool origin_is_allowed(const host_socket *self, struct lws *socket) {
    char host[LONGEST_NAME] = "", origin[LONGEST_NAME] = "";
    hc_span scheme, page;
    if (!lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN)) return true;
    return lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST) > 0 &&
           lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN) > 0 &&
           hc_span_split_at(hc_span_of(origin), "://", &scheme, &page) && hc_span_is(page, host) &&
           (self->has_code || is_loopback(page));
}

/* Frees the host's link. The session takes over its outbox, whose last message gives the reason. */
static void release_link(host_socket *self, host_session *session) {
    hc_outbox *outbox = hc_host_outbox(self->host, session->link);
    session->last_outbox = *outbox;
    *outbox = (hc_outbox){0};
    hc_host_close(self->host, session->link);
    session->stage = SESSION_CLOSING;
    connections_pin(self->connections, session->socket, false);
    lws_set_timeout(session->socket, PENDING_TIMEOUT_CLOSE_SEND, CLOSING_SECONDS);
    lws_callback_on_writable(session->socket);
}

static void release_finished_links(host_socket *self) {
    for (host_session *session = self->newest; session; session = session->older)
        if (session->stage == SESSION_LINKED && hc_host_is_done_with(self->host, session->link))
            release_link(self, session);
}

static bool open_link(host_socket *self, host_session *session) {
    release_finished_links(self);
    session->link = hc_host_open(self->host);
    if (session->link < 0) return false;
    session->stage = SESSION_LINKED;
    connections_pin(self->connections, session->socket, true);
    lws_set_timeout(session->socket, NO_PENDING_TIMEOUT, 0);
    return true;
}

static void note_wrong_code(host_socket *self, const peer *from) {
    char line[128];
    double wait = backoff_fail(&self->guesses, from, clock_seconds());
    if (wait > 0)
        hc_format(line, sizeof line, "Wrong join code from %s: its next try waits %g s", from->address, wait);
    else hc_format(line, sizeof line, "Wrong join code from %s", from->address);
    async_log_print(line);
}

/* Passes the session's held messages to the host. If no link is free, they stay held. */
static void admit(host_socket *self, host_session *session) {
    if (!open_link(self, session)) return;
    for (hc_reader held = {.rest = hc_text_span(&session->held)}; held.rest.size && !held.failed;) {
        hc_span message = hc_take_span(&held);
        hc_host_receive(self->host, session->link, message.start, message.size);
    }
    if (hc_host_link_state(self->host, session->link) == HC_LINK_WRONG_CODE)
        note_wrong_code(self, &session->from);
}

static void refuse(host_socket *self, host_session *session, const char *reason) {
    if (open_link(self, session)) hc_host_refuse(self->host, session->link, reason);
}

static void receive(host_socket *self, host_session *session, hc_span message) {
    if (session->stage == SESSION_LINKED) {
        hc_host_receive(self->host, session->link, message.start, message.size);
    } else if (session->stage == SESSION_SILENT) {
        hc_put_span(&session->held, message);
        session->stage = SESSION_HELD;
        session->held_at = clock_seconds();
        lws_set_timeout(session->socket, PENDING_TIMEOUT_USER_OK, HOLD_SECONDS + CLOSING_SECONDS);
        if (hc_host_is_returning(self->host, message.start, message.size) ||
            backoff_allows(&self->guesses, &session->from, session->held_at))
            admit(self, session);
    } else if (session->held.size + message.size <= HC_MAX_MESSAGE_BYTES) {
        hc_put_span(&session->held, message);
    } else {
        refuse(self, session, "too many messages came");
    }
}

/* Newest first, so that a player is not behind a heap of guesses that came earlier from the same address. */
void host_socket_admit(host_socket *self) {
    for (host_session *session = self->newest; session; session = session->older) {
        if (session->stage != SESSION_HELD) continue;
        double now = clock_seconds();
        if (backoff_allows(&self->guesses, &session->from, now)) admit(self, session);
        else if (now > session->held_at + HOLD_SECONDS)
            refuse(self, session, "too many wrong join codes came from your address: try again in a moment");
    }
}

/* A lingering close: only our direction ends, and reading goes on until the peer's does. libwebsockets' own
 * close leaves input unread, which resets the connection, and the peer can lose what it was last told. */
static bool linger(host_session *session) {
    static const unsigned char NORMAL_CLOSE[] = {0x88, 2, 1000 >> 8, 1000 & 0xff};
    int descriptor = lws_get_socket_fd(session->socket);
    session->stage = SESSION_LINGERING;
    return send(descriptor, NORMAL_CLOSE, sizeof NORMAL_CLOSE, 0) > 0 && shutdown(descriptor, SHUT_WR) == 0;
}

static bool send_outbox(host_socket *self, host_session *session) {
    if (session->stage == SESSION_LINKED)
        return websocket_send(session->socket, hc_host_outbox(self->host, session->link));
    if (session->stage != SESSION_CLOSING) return true;
    if (!hc_outbox_size(&session->last_outbox)) return linger(session);
    lws_callback_on_writable(session->socket);
    return websocket_send(session->socket, &session->last_outbox);
}

static void forget(host_socket *self, host_session *session) {
    host_session **place = &self->newest;
    while (*place && *place != session) place = &(*place)->older;
    if (!*place) return;
    *place = session->older;
    if (session->stage == SESSION_LINKED) hc_host_close(self->host, session->link);
    hc_outbox_clear(&session->last_outbox);
    free(session->message.bytes);
    free(session->held.bytes);
}

bool host_socket_handle(host_socket *self, struct lws *socket, enum lws_callback_reasons reason,
                        host_session *session, hc_span bytes) {
    switch (reason) {
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION: return self->host && origin_is_allowed(self, socket);
    case LWS_CALLBACK_ESTABLISHED:
        *session =
            (host_session){self->newest, socket, peer_of(lws_get_socket_fd(socket)), .stage = SESSION_SILENT};
        self->newest = session;
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, HELLO_SECONDS);
        return true;
    case LWS_CALLBACK_RECEIVE:
        if (session->stage < SESSION_CLOSING &&
            websocket_append_fragment(socket, &session->message, bytes.start, bytes.size))
            receive(self, session, hc_text_span(&session->message));
        return true;
    case LWS_CALLBACK_SERVER_WRITEABLE: return send_outbox(self, session);
    case LWS_CALLBACK_CLOSED: forget(self, session); return true;
    default: return true;
    }
}

bool host_socket_flush(host_socket *self) {
    bool any = false;
    release_finished_links(self);
    for (host_session *session = self->newest; session; session = session->older) {
        any |= session->stage >= SESSION_LINKED;
        if (session->stage == SESSION_LINKED && hc_outbox_size(hc_host_outbox(self->host, session->link)))
            lws_callback_on_writable(session->socket);
    }
    return any;
}
