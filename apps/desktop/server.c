#include "server.h"

#include <SDL.h>
#include <libwebsockets.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/error.h"

#define LOOPBACK "127.0.0.1"

enum { PATH_CAPACITY = 4096 };

typedef struct server {
    struct lws_context *context;
    atomic_bool stopping;
} server;

/* libwebsockets refuses a file whose type it does not know. */
static const struct lws_protocol_vhost_options wasm_type = {.name = ".wasm", .value = "application/wasm"};

static bool find_site(char folder[PATH_CAPACITY], hc_error *error) {
    char *program_folder = SDL_GetBasePath();
    if (!program_folder) return hc_fail(error, HC_ERROR_SYSTEM, "cannot find the site: %s", SDL_GetError());
    char index[PATH_CAPACITY];
    SDL_snprintf(folder, PATH_CAPACITY, "%sweb", program_folder);
    SDL_snprintf(index, sizeof index, "%s/index.html", folder);
    SDL_free(program_folder);
    if (access(index, R_OK) == 0) return true;
    return hc_fail(error, HC_ERROR_SYSTEM, "the site is not built (scripts/build makes it): no %s", index);
}

static int serve(void *argument) {
    server *site = argument;
    while (!site->stopping) lws_service(site->context, 0);
    return 0;
}

static bool serve_until_signal(server *site, int port, hc_error *error) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);

    SDL_Thread *thread = SDL_CreateThread(serve, "server", site);
    if (!thread) return hc_fail(error, HC_ERROR_SYSTEM, "cannot start the server: %s", SDL_GetError());
    printf("http://" LOOPBACK ":%d/\n", port);
    fflush(stdout);

    int received = 0;
    sigwait(&signals, &received);
    site->stopping = true;
    lws_cancel_service(site->context);
    SDL_WaitThread(thread, NULL);
    return true;
}

bool server_run(int port, hc_error *error) {
    char folder[PATH_CAPACITY];
    if (!find_site(folder, error)) return false;

    struct lws_http_mount mount = {
        .mountpoint = "/",
        .mountpoint_len = 1,
        .origin = folder,
        .origin_protocol = LWSMPRO_FILE,
        .def = "index.html",
        .extra_mimetypes = &wasm_type,
    };
    struct lws_context_creation_info info = {
        .iface = LOOPBACK,
        .port = port,
        .mounts = &mount,
        .gid = -1,
        .uid = -1,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
    };
    lws_set_log_level(0, NULL);
    server site = {.context = lws_create_context(&info)};
    if (!site.context) return hc_fail(error, HC_ERROR_SYSTEM, "cannot start the server");

    struct lws_vhost *host = lws_create_vhost(site.context, &info);
    bool served =
        host ? serve_until_signal(&site, lws_get_vhost_listen_port(host), error)
             : hc_fail(error, HC_ERROR_SYSTEM,
                       "cannot listen on port %d: it is in use or reserved; --port 0 picks a free one", port);
    lws_context_destroy(site.context);
    return served;
}
