/* The HTTP and WebSocket server's thread, on libwebsockets. */
#include "net/server.h"

#include <SDL.h>
#include <curl/curl.h>
#include <libwebsockets.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/random.h>
#include <unistd.h>

#include "net/host_socket.h"
#include "os/async_log.h"
#include "os/clock.h"
#include "os/machine.h"

/* The static site's copy of this module says that there is no host. A host serves its own, which says that
 * there is. */
#define HOST_MARKER "/hosted.js"

enum { CODE_LETTERS = 10, MAX_CATCH_UP = HC_TICK_RATE / 4 };
static const double GOODBYE_SECONDS = 0.5, CROWDED_SECONDS = 0.05, IDLE_SECONDS = 60;

struct server {
    struct lws_context *context;
    SDL_Thread *thread;
    atomic_bool stopping;
    connections connections;
    host_socket sockets;
    lws_sorted_usec_list_t timer;
    hc_invitation invitation;
    machine_path site;
    struct lws_http_mount files, marker;
};

/* libwebsockets refuses a file whose type it does not know. */
static const struct lws_protocol_vhost_options TYPES[4] = {
    {.next = TYPES + 1, .name = ".wasm", .value = "application/wasm"},
    {.next = TYPES + 2, .name = ".zip", .value = "application/zip"},
    {.next = TYPES + 3, .name = ".wgsl", .value = "text/plain"},
    {.name = ".memory", .value = "text/plain"}};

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

static bool asks_for_marker(struct lws *socket) {
    char path[sizeof HOST_MARKER];
    return lws_hdr_copy(socket, path, sizeof path, WSI_TOKEN_GET_URI) > 0 && strcmp(path, HOST_MARKER) == 0;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t size) {
    server *self = socket ? lws_context_user(lws_get_context(socket)) : NULL;
    if (!self) return 0;
    connections_observe(&self->connections, socket, reason);
    if (reason == LWS_CALLBACK_HTTP && self->sockets.host && asks_for_marker(socket))
        return send_marker(socket);
    if (!host_socket_handle(&self->sockets, socket, reason, user, (hc_span){bytes, size})) return -1;
    return lws_callback_http_dummy(socket, reason, user, bytes, size);
}

static void wake(lws_sorted_usec_list_t *timer) { (void)timer; }

/* The timer is set a millisecond late, since libwebsockets busy-waits through the last one. */
static void serve_for(server *self, double seconds) {
    if (!connections_make_room(&self->connections)) seconds = SDL_min(seconds, CROWDED_SECONDS);
    lws_sul_schedule(self->context, 0, &self->timer, wake, (lws_usec_t)(seconds * 1e6) + 1000);
    lws_service(self->context, 0);
}

static void run_host(server *self) {
    for (double due = clock_seconds(); !self->stopping;) {
        double now = clock_seconds();
        due = SDL_max(due, now - (double)MAX_CATCH_UP / HC_TICK_RATE);
        for (; due <= now; due += 1.0 / HC_TICK_RATE) hc_host_tick(self->sockets.host);
        host_socket_admit(&self->sockets);
        host_socket_flush(&self->sockets);
        serve_for(self, due - now);
    }
    hc_host_end(self->sockets.host);
    for (double end = clock_seconds() + GOODBYE_SECONDS;
         host_socket_flush(&self->sockets) && clock_seconds() < end;)
        serve_for(self, 0.01);
}

static int serve(void *argument) {
    server *self = argument;
    if (self->sockets.host) run_host(self);
    while (!self->stopping) serve_for(self, IDLE_SECONDS);
    return 0;
}

static bool open_host(server *self, const server_desc *desc, char code[CODE_LETTERS + 1], hc_error *error) {
    /* No two of these look alike. */
    static const char LETTERS[32] = "abcdefghijkmnpqrstuvwxyz23456789";
    uint64_t bits[2];
    if (getentropy(bits, sizeof bits))
        return hc_fail(error, HC_ERROR_SYSTEM, "the system gave no random bits");
    for (int i = 0; i < CODE_LETTERS; i++, bits[0] /= sizeof LETTERS)
        code[i] = LETTERS[bits[0] % sizeof LETTERS];
    if (desc->bind && !desc->host->code) desc->host->code = code;
    desc->host->secret = bits[1];
    self->sockets.has_code = desc->host->code;
    self->sockets.host = hc_host_create(desc->host, error);
    return self->sockets.host != NULL;
}

static void write_link(char *link, const char *address, int port, const char *code) {
    char *escaped = code ? curl_easy_escape(NULL, code, 0) : NULL;
    SDL_snprintf(link, HC_ADDRESS_SIZE, strchr(address, ':') ? "http://[%s]:%d/%s%s" : "http://%s:%d/%s%s",
                 address, port, escaped ? "?code=" : "", escaped ? escaped : "");
    curl_free(escaped);
}

static bool listen_on(server *self, const server_desc *desc, hc_error *error) {
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "hullcast", .callback = on_event, .per_session_data_size = sizeof(host_session)}, {0}};
    const char *address = desc->bind && strcmp(desc->bind, "localhost") != 0 ? desc->bind : MACHINE_LOOPBACK;
    bool is_any = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    self->marker = (struct lws_http_mount){.mountpoint = HOST_MARKER,
                                           .mountpoint_len = sizeof HOST_MARKER - 1,
                                           .origin = "hullcast",
                                           .origin_protocol = LWSMPRO_CALLBACK};
    self->files = (struct lws_http_mount){.mount_next = desc->host ? &self->marker : NULL,
                                          .mountpoint = "/",
                                          .mountpoint_len = 1,
                                          .origin = self->site.text,
                                          .origin_protocol = LWSMPRO_FILE,
                                          .def = "index.html",
                                          .extra_mimetypes = TYPES};
    struct lws_context_creation_info info = {
        .iface = is_any ? NULL : address,
        .port = desc->port,
        .mounts = &self->files,
        .protocols = PROTOCOLS,
        .gid = -1,
        .uid = -1,
        .user = self,
        .fd_limit_per_thread = (unsigned)self->connections.capacity,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (strchr(address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6)};
    lws_set_log_level(0, NULL);
    self->context = lws_create_context(&info);
    struct lws_vhost *host = self->context ? lws_create_vhost(self->context, &info) : NULL;
    if (!host)
        return hc_fail(
            error, HC_ERROR_SYSTEM,
            "cannot listen on port %d of %s: it is in use or reserved%s; --port 0 picks a free one",
            desc->port, address, desc->bind ? ", or that is not this machine's address" : "");
    const char *code = desc->host ? desc->host->code : NULL;
    write_link(self->invitation.own, is_any ? MACHINE_LOOPBACK : address, lws_get_vhost_listen_port(host),
               code);
    write_link(self->invitation.shared, is_any ? machine_address().text : address,
               lws_get_vhost_listen_port(host), code);
    return true;
}

server *server_start(const server_desc *given, hc_error *error) {
    server *self = hc_allocate(1, sizeof *self, error);
    if (!self) return NULL;
    self->connections.capacity = connections_capacity();
    self->sockets.connections = &self->connections;
    char code[CODE_LETTERS + 1] = "";
    hc_host_desc host = given->host ? *given->host : (hc_host_desc){0};
    server_desc desc = *given;
    if (desc.host) desc.host = &host;
    if (desc.site) SDL_strlcpy(self->site.text, desc.site, sizeof self->site.text);
    /* A host can do without the site: desktop clients do not need it. */
    bool is_ready = (desc.site || machine_find_site(&self->site, error) || desc.host) &&
                    (!desc.host || open_host(self, &desc, code, error)) && listen_on(self, &desc, error);
    if (is_ready) async_log_print(self->invitation.shared);
    if (is_ready) self->thread = SDL_CreateThread(serve, "server", self);
    if (self->thread) return self;
    if (is_ready) hc_fail(error, HC_ERROR_SYSTEM, "cannot start the server: %s", SDL_GetError());
    server_stop(self);
    return NULL;
}

void server_stop(server *self) {
    if (!self) return;
    self->stopping = true;
    if (self->thread) lws_cancel_service(self->context);
    SDL_WaitThread(self->thread, NULL);
    if (self->context) lws_context_destroy(self->context);
    hc_host_destroy(self->sockets.host);
    free(self);
}

const hc_invitation *server_invitation(const server *self) { return &self->invitation; }

bool server_run(const server_desc *desc, hc_error *error) {
    sigset_t signals, before;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    /* Before any thread starts, so that none of them takes the signal. */
    pthread_sigmask(SIG_BLOCK, &signals, &before);
    server *self = server_start(desc, error);
    bool has_started = self != NULL;
    if (has_started) sigwait(&signals, &(int){0});
    server_stop(self);
    bool is_well = has_started && async_log_flush(error);
    /* Reporting a failure can block, and a signal must be able to end that too. */
    if (!is_well) pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_well;
}
