/* What each player is owed from a run. Delivery is at least once: a result is sent on every new link until
 * the client acknowledges it, and the career's receipts make it count once. */
#include <stdlib.h>
#include <string.h>

#include "net/host_state.h"

static bool pays(const hc_kept_result *kept) {
    return kept->header.choice != HC_OWN_LEVEL && kept->result.tally.outcome == HC_OUTCOME_WON &&
           !kept->result.practice;
}

static void discard(hc_host *host, int index) {
    free(host->results[index].ending.bytes);
    host->result_count--;
    memmove(host->results + index, host->results + index + 1,
            (size_t)(host->result_count - index) * sizeof *host->results);
}

void hc_results_add(hc_host *host, hc_identity identity, const hc_run_header *header,
                    const hc_run_result *result) {
    if (host->result_count == HC_MAX_RESULTS) {
        int oldest_unpaying = 0;
        while (oldest_unpaying < HC_MAX_RESULTS && pays(&host->results[oldest_unpaying])) oldest_unpaying++;
        discard(host, oldest_unpaying % HC_MAX_RESULTS);
    }
    host->results[host->result_count++] =
        (hc_kept_result){identity, *header, *result, .level_transfer = host->level_transfer};
}

hc_text *hc_results_ending(hc_host *host, hc_identity identity) {
    for (hc_kept_result *kept = host->results; kept < host->results + host->result_count; kept++) {
        if (kept->ending.size || kept->header.id != host->run.id ||
            memcmp(&kept->identity, &identity, sizeof identity) != 0)
            continue;
        kept->sent_to = 0;
        /* Now, since a made game's checkpoint may change before this is sent. */
        if (host->game) hc_put_level_transfer(&kept->ending, &host->level_transfer, true);
        return &kept->ending;
    }
    return NULL;
}

/* The copy that played, or else any with the same career. */
static int recipient_of(const hc_host *host, const hc_kept_result *kept) {
    int found = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_host_seat *host_seat = &host->seats[seat];
        if (host_seat->link && host_seat->link->has_game &&
            host_seat->identity.secret == kept->identity.secret &&
            (found == HC_NOBODY || host_seat->identity.instance == kept->identity.instance))
            found = seat;
    }
    return found;
}

static void send_result(hc_host *host, int seat, hc_kept_result *kept) {
    hc_link *link = host->seats[seat].link;
    hc_text *out = hc_outbox_begin(&link->outbox, HC_TO_CLIENT_RESULT);
    hc_put_run_header(out, &kept->header);
    hc_put_run_result(out, &kept->result);
    if (kept->ending.size) {
        if (!host->game) hc_host_put_level_transfer(host, seat, &kept->level_transfer, out);
        hc_text_append_bytes(out, kept->ending.bytes, kept->ending.size);
        kept->place = link->endings_sent++;
    }
    hc_outbox_post(&link->outbox);
    kept->sent_to = link->serial;
}

void hc_results_send(hc_host *host) {
    int unpaid = 0;
    for (hc_kept_result *kept = host->results; kept < host->results + host->result_count; kept++) {
        int seat = recipient_of(host, kept);
        if (seat != HC_NOBODY && kept->sent_to != host->seats[seat].link->serial)
            send_result(host, seat, kept);
        unpaid += pays(kept) && (seat == HC_NOBODY || !hc_seat_is_present(host, seat));
    }
    host->lobby_changed |= unpaid != host->lobby.unpaid;
    host->lobby.unpaid = unpaid;
}

void hc_results_acknowledge(hc_host *host, const hc_link *link, int count) {
    for (int i = host->result_count - 1; i >= 0; i--) {
        const hc_kept_result *kept = &host->results[i];
        if (kept->ending.size && kept->sent_to == link->serial && kept->place < count) discard(host, i);
    }
}

void hc_results_clear(hc_host *host) {
    while (host->result_count) discard(host, host->result_count - 1);
}
