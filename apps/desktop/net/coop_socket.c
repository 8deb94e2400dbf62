/* Parses a host's address, connects, and moves messages between the socket and the client. */
#include "net/coop_socket.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "games/game_source.h"
#include "net/server.h"
#include "net/websocket.h"

/* Each service reads a few kilobytes. There are more of them while they bring something, as when a game
 * arrives. */
enum { SERVICES_PER_POLL = 4, MOST_SERVICES = 256, BUFFER_BYTES = 1 << 16 };

bool coop_socket_new_identity(hc_identity *identity, hc_error *error) {
    return getentropy(identity, sizeof *identity) == 0 ||
           hc_fail(error, HC_ERROR_SYSTEM, "the system gave no random bits");
}

static const char UNTRUSTED[] =
    "its certificate is not trusted. It may be self-signed, out of date, or for another name";

typedef struct host_url {
    char *scheme, *host, *port, *path, *query;
} host_url;

static void release(host_url *to) {
    char *parts[] = {to->scheme, to->host, to->port, to->path, to->query};
    for (int i = 0; i < HC_COUNT(parts); i++) curl_free(parts[i]);
}

static bool is_secure(const host_url *to) {
    return strcmp(to->scheme, "wss") == 0 || strcmp(to->scheme, "https") == 0;
}

/* Release it even if this fails. */
static bool parse(const char *address, host_url *to, hc_error *error) {
    hc_text whole = {0};
    hc_text_append(&whole, "%s%s", strstr(address, "://") ? "" : "ws://", address);
    char *text = hc_text_finish(&whole, NULL);
    CURLU *url = curl_url();
    *to = (host_url){0};
    if (text && curl_url_set(url, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK) {
        curl_url_get(url, CURLUPART_SCHEME, &to->scheme, 0);
        curl_url_get(url, CURLUPART_HOST, &to->host, 0);
        curl_url_get(url, CURLUPART_PORT, &to->port, 0);
        curl_url_get(url, CURLUPART_PATH, &to->path, 0);
        curl_url_get(url, CURLUPART_QUERY, &to->query, 0);
    }
    curl_url_cleanup(url);
    free(text);
    if (to->scheme && to->host && to->path &&
        (is_secure(to) || strcmp(to->scheme, "ws") == 0 || strcmp(to->scheme, "http") == 0))
        return true;
    hc_fail(error, HC_ERROR_ARGUMENT, "that is not a host's link, or an address such as ws://HOST:%d",
            SERVER_COOP_PORT);
    return false;
}

bool coop_socket_check_address(const char *address, hc_error *error) {
    host_url to;
    bool parsed = parse(address, &to, error);
    release(&to);
    return parsed;
}

static int callback(struct lws *socket, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t size) {
    coop_socket *self = socket ? lws_context_user(lws_get_context(socket)) : NULL;
    (void)user;
    if (!self || socket != self->socket) return reason == LWS_CALLBACK_CLIENT_WRITEABLE ? -1 : 0;
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        hc_client_opened(self->client, self->address_code ? self->address_code : self->code);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        self->quiet_services = 0;
        if (websocket_append_fragment(socket, &self->message, bytes, size))
            hc_client_receive(self->client, self->message.bytes, self->message.size);
        return 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return websocket_send(socket, hc_client_outbox(self->client)) ? 0 : -1;
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
        /* `size` is OpenSSL's verification result. */
        self->is_untrusted |= !size;
        return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    case LWS_CALLBACK_CLIENT_CLOSED:
        self->socket = NULL;
        hc_client_closed(self->client, self->is_untrusted ? UNTRUSTED : NULL);
        return 0;
    default: return 0;
    }
}

static void connect_to(coop_socket *self, const host_url *to) {
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "hullcast", .callback = callback, .rx_buffer_size = BUFFER_BYTES}, {0}};
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN,
                                             .protocols = PROTOCOLS,
                                             .gid = -1,
                                             .uid = -1,
                                             .user = self,
                                             .http_proxy_address = "",
                                             .fd_limit_per_thread = 16,
                                             .options =
                                                 is_secure(to) ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0};
    lws_set_log_level(0, NULL);
    self->context = lws_create_context(&info);
    int usual = is_secure(to) ? 443 : strcmp(to->scheme, "http") == 0 ? 80 : SERVER_COOP_PORT;
    char *host = *to->host == '[' ? strndup(to->host + 1, strlen(to->host) - 2) : strdup(to->host);
    struct lws_client_connect_info call = {.context = self->context,
                                           .address = host,
                                           .host = host,
                                           .path = to->path,
                                           .port = to->port ? (int)strtol(to->port, NULL, 10) : usual,
                                           .ssl_connection = is_secure(to) ? LCCSCF_USE_SSL : 0,
                                           .pwsi = &self->socket};
    if (!self->context || !host || !lws_client_connect_via_info(&call)) hc_client_closed(self->client, NULL);
    free(host);
}

static void disconnect(coop_socket *self) {
    self->socket = NULL;
    if (self->context) lws_context_destroy(self->context);
    curl_free(self->address_code);
    self->context = NULL;
    self->address_code = NULL;
    self->is_untrusted = false;
}

static void connect_to_host(coop_socket *self) {
    host_url to;
    hc_error error;
    if (parse(hc_client_view_of(self->client)->address, &to, &error)) {
        const char *code = to.query ? strstr(to.query, "code=") : NULL;
        if (code) self->address_code = curl_easy_unescape(NULL, code + 5, (int)strcspn(code + 5, "&"), NULL);
        connect_to(self, &to);
    } else {
        hc_client_closed(self->client, error.message);
    }
    release(&to);
}

static void exchange(coop_socket *self) {
    self->quiet_services = 0;
    for (int turn = 0; self->socket && turn < MOST_SERVICES && self->quiet_services++ < SERVICES_PER_POLL;
         turn++) {
        if (hc_outbox_size(hc_client_outbox(self->client))) lws_callback_on_writable(self->socket);
        lws_service(self->context, -1);
    }
}

void coop_socket_poll(coop_socket *self) {
    uint32_t line = hc_client_link_id(self->client);
    if (!line) exchange(self);
    if (line != self->line) disconnect(self);
    if (line != self->line && line) connect_to_host(self);
    self->line = line;
    exchange(self);
    hc_client_open_game(self->client, &GAME_DECODERS);
}

void coop_socket_close(coop_socket *self) {
    exchange(self);
    disconnect(self);
    free(self->message.bytes);
}
