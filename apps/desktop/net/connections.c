/* Tracks open connections by peer, and evicts the excess. */
#include "net/connections.h"

#include <sys/resource.h>

#include "os/clock.h"

enum { SPARE_DESCRIPTORS = 64, MIN_CAPACITY = 32 };
/* Time for a new connection's request to be read before a flood of later ones can evict it. */
static const double GRACE_SECONDS = 0.25;

int connections_capacity(void) {
    struct rlimit limit;
    /* Each connection may also have a file open. */
    if (getrlimit(RLIMIT_NOFILE, &limit) || limit.rlim_cur >= SPARE_DESCRIPTORS + 2 * MAX_CONNECTIONS)
        return MAX_CONNECTIONS;
    int capacity = ((int)limit.rlim_cur - SPARE_DESCRIPTORS) / 2;
    return capacity > MIN_CAPACITY ? capacity : MIN_CAPACITY;
}

static connection *find(connections *all, const struct lws *socket) {
    for (int i = 0; i < all->count; i++)
        if (all->open[i].socket == socket) return &all->open[i];
    return NULL;
}

static void recount(connections *all, const peer *from) {
    int count = 0;
    for (int i = 0; i < all->count; i++) count += peer_is_same(&all->open[i].from, from);
    for (int i = 0; i < all->count; i++)
        if (peer_is_same(&all->open[i].from, from)) all->open[i].of_peer = count;
}

static void forget(connections *all, connection *gone) {
    peer from = gone->from;
    *gone = all->open[--all->count];
    recount(all, &from);
}

void connections_observe(connections *all, struct lws *socket, enum lws_callback_reasons reason) {
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED && all->count < all->capacity) {
        peer from = peer_of(lws_get_socket_fd(socket));
        all->open[all->count++] = (connection){socket, from, .accepted_at = clock_seconds()};
        recount(all, &from);
    } else if (reason == LWS_CALLBACK_WSI_DESTROY) {
        connection *gone = find(all, socket);
        if (gone) forget(all, gone);
    }
}

void connections_pin(connections *all, const struct lws *socket, bool is_pinned) {
    connection *found = find(all, socket);
    if (found) found->is_pinned = is_pinned;
}

static bool goes_before(const connection *a, const connection *b) {
    return a->of_peer != b->of_peer ? a->of_peer > b->of_peer : a->accepted_at < b->accepted_at;
}

bool connections_make_room(connections *all) {
    while (all->count > all->capacity / 2) {
        connection *first = NULL;
        for (connection *each = all->open; each < all->open + all->count; each++)
            if (!each->is_pinned && (!first || goes_before(each, first))) first = each;
        if (!first || clock_seconds() < first->accepted_at + GRACE_SECONDS) return false;
        /* A timeout closes it at once, where a close would wait for the peer. */
        lws_set_timeout(first->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        forget(all, first);
    }
    return true;
}
