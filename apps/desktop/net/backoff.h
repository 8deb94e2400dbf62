/* Exponential back-off for wrong join codes, by peer. Times are seconds on any one clock. */
#ifndef DESKTOP_NET_BACKOFF_H
#define DESKTOP_NET_BACKOFF_H

#include "net/peer.h"

enum { BACKOFF_PEERS = 64 };

typedef struct backoff_entry {
    peer from;
    int failures;
    double failed_at;
} backoff_entry;

/* Starts zeroed. Peers that do not fit share one entry, so more addresses buy no more guesses. */
typedef struct backoff {
    backoff_entry known[BACKOFF_PEERS], others;
} backoff;

/* Whether this peer's next code may be checked. A right code must wait too, or a delay would mean "wrong". */
bool backoff_allows(backoff *table, const peer *from, double now);

/* Notes a wrong code. Returns how long the peer's next must wait. */
double backoff_fail(backoff *table, const peer *from, double now);

#endif
