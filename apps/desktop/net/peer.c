/* Reads a socket's peer address. */
#include "net/peer.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>

enum { V4_BYTES = 4, V4_IN_V6 = 12, PREFIX_BYTES = 8 };

peer peer_of(int descriptor) {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } name = {.v6 = {0}};
    peer found = {0};
    if (getpeername(descriptor, &name.any, &(socklen_t){sizeof name})) return found;
    if (name.any.sa_family == AF_INET6 && !IN6_IS_ADDR_V4MAPPED(&name.v6.sin6_addr)) {
        memcpy(found.key, &name.v6.sin6_addr, PREFIX_BYTES);
        inet_ntop(AF_INET6, &name.v6.sin6_addr, found.address, sizeof found.address);
        return found;
    }
    const void *v4 =
        name.any.sa_family == AF_INET6 ? name.v6.sin6_addr.s6_addr + V4_IN_V6 : (void *)&name.v4.sin_addr;
    memcpy(found.key + V4_IN_V6, v4, V4_BYTES);
    inet_ntop(AF_INET, v4, found.address, sizeof found.address);
    return found;
}

bool peer_is_same(const peer *a, const peer *b) { return memcmp(a->key, b->key, sizeof a->key) == 0; }
