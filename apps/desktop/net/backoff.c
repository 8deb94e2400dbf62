/* The table of peers' failed tries, and their waits. */
#include "net/backoff.h"

#include <math.h>

/* The longest wait is short, since friends behind one router or proxy share an address with whoever
 * guessed wrong. */
enum { FREE_FAILURES = 2, DOUBLINGS = 3, MEMORY_SECONDS = 600 };
static const double FIRST_WAIT = 0.25;

static bool is_current(const backoff_entry *entry, double now) {
    return entry->failures && now < entry->failed_at + MEMORY_SECONDS;
}

static backoff_entry *entry_for(backoff *table, const peer *from, double now) {
    backoff_entry *spare = &table->others;
    for (backoff_entry *entry = table->known; entry < table->known + BACKOFF_PEERS; entry++) {
        if (!is_current(entry, now)) spare = entry;
        else if (peer_is_same(&entry->from, from)) return entry;
    }
    if (!is_current(spare, now)) *spare = (backoff_entry){.from = *from};
    return spare;
}

static double wait_of(const backoff_entry *entry) {
    return entry->failures > FREE_FAILURES ? ldexp(FIRST_WAIT, entry->failures - FREE_FAILURES - 1) : 0;
}

bool backoff_allows(backoff *table, const peer *from, double now) {
    const backoff_entry *entry = entry_for(table, from, now);
    return now >= entry->failed_at + wait_of(entry);
}

double backoff_fail(backoff *table, const peer *from, double now) {
    backoff_entry *entry = entry_for(table, from, now);
    if (entry->failures <= FREE_FAILURES + DOUBLINGS) entry->failures++;
    entry->failed_at = now;
    return wait_of(entry);
}
