/* The identity of a socket's other end, by its address, for rate limits. */
#ifndef DESKTOP_NET_PEER_H
#define DESKTOP_NET_PEER_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct peer {
    uint8_t key[16]; /* an IPv4 address, or the /64 of an IPv6 one, since one machine can use all of that */
    char address[INET6_ADDRSTRLEN];
} peer;

/* Zeroed if the socket has none. */
peer peer_of(int descriptor);
bool peer_is_same(const peer *a, const peer *b);

#endif
