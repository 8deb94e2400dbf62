/* Who has which of a host's seats, who is present, and how long an absent player is waited for. */
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/maths.h"
#include "net/host_state.h"

enum {
    STALL_TICKS = HC_STALL_SECONDS * HC_TICK_RATE,
    LONGEST_PONG = 3 * HC_TICK_RATE, /* for a link that is stalled only one way */
    AWAY_TICKS = HC_AWAY_SECONDS * HC_TICK_RATE,
    RELOAD_TICKS = HC_SILENCE_SECONDS * HC_TICK_RATE,
};

static bool is_person(const hc_host *host, int seat) {
    return host->seats[seat].holder == HC_HOST_SEAT_PERSON;
}

static int first_seat(const hc_host *host, unsigned holder) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (host->seats[seat].holder == holder) return seat;
    return HC_NOBODY;
}

static bool is_name_taken(const hc_host *host, int seat, const char *name) {
    for (int other = 0; other < HC_MAX_PLAYERS; other++)
        if (other != seat &&
            hc_span_same_letters(hc_span_of(name), hc_span_of(host->lobby.members[other].name)))
            return true;
    return false;
}

/* A name that is taken gets a number in front, where a narrow label cannot cut it off. */
void hc_seats_rename(hc_host *host, int seat, hc_span name) {
    char asked[HC_NAME_SIZE], *shown = host->lobby.members[seat].name;
    hc_copy_line(asked, sizeof asked, name);
    name = hc_span_trim(hc_span_of(asked));
    if (name.size) hc_copy_line(shown, HC_NAME_SIZE, name);
    else
        hc_format(shown, HC_NAME_SIZE, "%s %d",
                  !is_person(host, seat) ? "Pilot"
                  : host->game           ? "Player"
                                         : "Crew",
                  seat + 1);
    memcpy(asked, shown, sizeof asked);
    name = hc_span_clip(hc_span_of(asked), HC_NAME_SIZE - sizeof "8 ");
    for (int number = '2'; is_name_taken(host, seat, shown); number++)
        hc_format(shown, HC_NAME_SIZE, "%c %.*s", number, (int)name.size, name.start);
    host->lobby_changed = true;
}

static void vacate(hc_host *host, int seat) {
    hc_runs_withdraw(host, seat);
    host->seats[seat] = (hc_host_seat){0};
    *host->lobby.members[seat].name = '\0';
    host->lobby_changed = true;
}

static void detach_link(hc_host *host, int seat, const char *news) {
    hc_host_seat *host_seat = &host->seats[seat];
    HC_ASSERT(host_seat->link && host_seat->link->seat == seat);
    hc_host_report(host, "%s %s", host->lobby.members[seat].name, news);
    hc_runs_withdraw(host, seat);
    host_seat->link->seat = HC_NOBODY;
    host_seat->link = NULL;
    host_seat->invited = host_seat->loaded = false;
}

void hc_seats_unlink(hc_host *host, int seat) { detach_link(host, seat, "dropped out"); }

void hc_seats_leave(hc_host *host, int seat) {
    detach_link(host, seat, "left");
    if (host->seats[seat].participant) host->seats[seat].participant->has_left = true;
    vacate(host, seat);
}

void hc_seats_set_pilots(hc_host *host, int count) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) count -= host->seats[seat].holder == HC_HOST_SEAT_PILOT;
    for (; count < 0; count++) vacate(host, first_seat(host, HC_HOST_SEAT_PILOT));
    /* From the last seat down, which leaves the first for people. */
    for (int seat = HC_MAX_PLAYERS - 1; seat >= 0 && count > 0; seat--) {
        if (host->seats[seat].holder != HC_HOST_SEAT_EMPTY) continue;
        host->seats[seat].holder = HC_HOST_SEAT_PILOT;
        hc_seats_rename(host, seat, hc_span_of(""));
        count--;
    }
}

void hc_seats_set_ready(hc_host *host, int seat, bool ready) {
    hc_host_seat *host_seat = &host->seats[seat];
    host_seat->ready = ready;
    host->lobby_changed = true;
    if (ready) return;
    hc_runs_withdraw(host, seat);
    host_seat->invited = host_seat->loaded = false;
}

void hc_seats_renew_offer(hc_host *host) {
    host->lobby.offer++;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (is_person(host, seat)) hc_seats_set_ready(host, seat, false);
    host->lobby_changed = true;
}

bool hc_seats_know(const hc_host *host, uint64_t secret) {
    bool known = false;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        known |= is_person(host, seat) && host->seats[seat].identity.secret == secret;
    for (int i = 0; i < host->participant_count; i++)
        known |= host->participants[i].identity.secret == secret;
    for (int i = 0; i < host->result_count; i++) known |= host->results[i].identity.secret == secret;
    return known;
}

enum { UNDECIDED = HC_NOBODY - 1 };

/* A seat with this secret and another link is either a second window, or a page that was reloaded while its
 * link was stalled. Only the window can answer a ping that was sent after this hello. */
static int seat_kept_for(const hc_host *host, const hc_link *link) {
    int vacant = HC_NOBODY, silent = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_host_seat *host_seat = &host->seats[seat];
        if (!is_person(host, seat) || host_seat->identity.secret != link->hello.identity.secret) continue;
        if (host_seat->identity.instance == link->hello.identity.instance) return seat;
        if (host_seat->link && host_seat->link->ponged <= link->hello_at) silent = seat;
        if (!host_seat->link &&
            (vacant == HC_NOBODY || host_seat->absent_ticks < host->seats[vacant].absent_ticks))
            vacant = seat;
    }
    if (vacant != HC_NOBODY) return vacant;
    return silent != HC_NOBODY && host->ticks - link->hello_at < LONGEST_PONG ? UNDECIDED : silent;
}

/* Whether its player would lose anything with the seat, beyond a place in the lobby. */
static bool has_stake(const hc_host_seat *host_seat) {
    return host_seat->link || host_seat->participant || host_seat->ready;
}

/* An empty one, or else a pilot's, or else one that is not worth keeping or has been kept long enough. */
static int seat_for_newcomer(hc_host *host, const hc_participant *returning) {
    if (returning && host->seats[returning->last_seat].holder == HC_HOST_SEAT_EMPTY)
        return returning->last_seat;
    int seat = first_seat(host, HC_HOST_SEAT_EMPTY);
    if (seat == HC_NOBODY) seat = first_seat(host, HC_HOST_SEAT_PILOT);
    for (int i = 0; seat == HC_NOBODY && i < HC_MAX_PLAYERS; i++)
        if (!has_stake(&host->seats[i]) ||
            (!host->seats[i].link && host->seats[i].absent_ticks >= AWAY_TICKS))
            seat = i;
    return seat;
}

void hc_seats_admit(hc_host *host, hc_link *link) {
    HC_ASSERT(link->has_hello && link->seat == HC_NOBODY);
    int seat = seat_kept_for(host, link);
    if (seat == UNDECIDED) return;
    bool returns = seat != HC_NOBODY;
    if (!returns) {
        hc_participant *participant = hc_runs_find_seatless(host, link->hello.identity);
        seat = seat_for_newcomer(host, participant);
        if (seat == HC_NOBODY) {
            hc_link_drop(host, link,
                         host->game ? "the game is full: the limit is 8 players"
                                    : "the crew is full: the limit is 8 players");
            return;
        }
        vacate(host, seat);
        returns = participant && !participant->has_left;
        host->seats[seat] = (hc_host_seat){HC_HOST_SEAT_PERSON, .participant = participant};
    }
    hc_host_seat *host_seat = &host->seats[seat];
    if (host_seat->link) hc_link_drop(host, host_seat->link, "you have joined again from elsewhere");
    host_seat->has_level &= host_seat->identity.instance == link->hello.identity.instance;
    host_seat->identity = link->hello.identity;
    host_seat->link = link;
    host_seat->ready |= host_seat->participant && !host_seat->participant->has_left;
    link->seat = seat;
    link->ponged = link->heard_at = host->ticks;
    hc_seats_rename(host, seat, hc_span_of(link->hello.name));
    hc_host_report(host, "%s %s", host->lobby.members[seat].name, returns ? "is back" : "joined");
}

bool hc_seat_is_present(const hc_host *host, int seat) {
    const hc_link *link = host->seats[seat].link;
    return link && link->has_game && link->hello.watching && host->ticks - link->heard_at <= STALL_TICKS &&
           host->ticks - link->ponged <= LONGEST_PONG;
}

static bool has_company(const hc_host *host, int seat) {
    for (int other = 0; other < HC_MAX_PLAYERS; other++)
        if (other != seat && hc_seat_is_present(host, other)) return true;
    return false;
}

int hc_seat_wait_left(const hc_host *host, int seat) {
    const hc_host_seat *host_seat = &host->seats[seat];
    int most = has_stake(host_seat) ? AWAY_TICKS : RELOAD_TICKS;
    return hc_maxi(most - host_seat->waited_ticks, has_company(host, seat) ? 0 : 1);
}

static hc_presence presence_of(const hc_host *host, int seat) {
    if (!is_person(host, seat)) return host->seats[seat].holder ? HC_SEAT_PILOT : HC_SEAT_EMPTY;
    if (host->seats[seat].link && !host->seats[seat].link->has_game) return HC_SEAT_FETCHING;
    if (!hc_seat_is_present(host, seat)) return HC_SEAT_AWAY;
    return host->seats[seat].ready ? HC_SEAT_READY : HC_SEAT_WAITING;
}

void hc_seats_tick(hc_host *host) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_host_seat *host_seat = &host->seats[seat];
        if (!is_person(host, seat)) continue;
        /* One who is in the run, but stays in the lobby, is as good as away. */
        bool is_absent = !hc_seat_is_present(host, seat) || (host_seat->participant && !host_seat->ready);
        host_seat->absent_ticks =
            is_absent ? host_seat->absent_ticks + (host_seat->absent_ticks < INT32_MAX) : 0;
        bool is_waited_for = !host_seat->participant || has_company(host, seat);
        host_seat->waited_ticks =
            is_absent ? hc_mini(host_seat->waited_ticks + is_waited_for, AWAY_TICKS) : 0;
        if (!host_seat->link && !hc_seat_wait_left(host, seat)) vacate(host, seat);
    }
}

void hc_seats_send_lobby(hc_host *host) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        hc_presence presence = presence_of(host, seat);
        host->lobby_changed |= presence != host->lobby.members[seat].presence;
        host->lobby.members[seat].presence = presence;
    }
    if (!host->lobby_changed) return;
    hc_text lobby = {0};
    hc_put_lobby(&lobby, &host->lobby);
    for (int seat = 0; !lobby.failed && seat < HC_MAX_PLAYERS; seat++) {
        hc_link *link = host->seats[seat].link;
        if (!link) continue;
        hc_text *out = hc_outbox_begin(&link->outbox, HC_TO_CLIENT_LOBBY);
        hc_put_varint(out, (uint64_t)seat);
        hc_put_varint(out, host->seats[seat].ready);
        hc_put_splice(out, link->has_lobby ? hc_text_span(&host->sent_lobby) : (hc_span){0},
                      hc_text_span(&lobby));
        hc_outbox_post(&link->outbox);
        link->has_lobby = true;
    }
    host->lobby_changed = lobby.failed;
    free(lobby.failed ? lobby.bytes : host->sent_lobby.bytes);
    if (!lobby.failed) host->sent_lobby = lobby;
}
