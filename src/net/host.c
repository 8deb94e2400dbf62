/* The co-op host: its connections, the handshake, pings, and its handling of each message from a client. */
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "base/maths.h"
#include "net/host_state.h"

enum {
    PING_TICKS = HC_TICK_RATE / 4,
    HELLO_TICKS = 5 * HC_TICK_RATE,
    LOADING_TICKS = 2 * HC_AWAY_SECONDS * HC_TICK_RATE
};
/* A client sends 30 messages a second, and a stall's worth at once. A large one counts as several. */
enum { MESSAGES_A_TICK = 2, MESSAGE_BURST = 600, BYTES_A_MESSAGE = 256 };
enum { MAX_UNSENT = 2 * HC_MAX_LEVEL_BYTES, LONGEST_CODE = 64 };

static bool take_level(hc_host *host, const hc_host_desc *desc, hc_error *error) {
    host->own_transfer =
        desc->archive_number
            ? hc_level_transfer_of_archived(desc->level, &desc->archive, desc->archive_number)
            : hc_level_transfer_of(desc->level, desc->level_name, &host->own_body);
    if (host->own_body.failed) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    if (host->own_body.size > HC_MAX_TRANSFER_BYTES)
        return hc_fail(error, HC_ERROR_LIMIT,
                       "the level and its pictures are too large to send: the limit is %d MB",
                       HC_MAX_TRANSFER_BYTES >> 20);
    if (host->own_transfer.sounds_left_out)
        hc_host_report(host, "The level is past %d MB, so co-op goes without %d of its sounds and music",
                       HC_MAX_TRANSFER_BYTES >> 20, host->own_transfer.sounds_left_out);
    host->own_level = hc_level_transfer_load(&host->own_transfer, &desc->archive, error);
    const char *title = hc_level_title(desc->level);
    memcpy(host->lobby.level_name, host->own_transfer.name, sizeof host->lobby.level_name);
    hc_copy_line(host->lobby.title, sizeof host->lobby.title,
                 hc_span_of(*title ? title : host->own_transfer.name));
    return host->own_level != NULL;
}

hc_host *hc_host_create(const hc_host_desc *desc, hc_error *error) {
    hc_span given = hc_span_trim(hc_span_of(desc->code ? desc->code : ""));
    if (given.size > LONGEST_CODE || (desc->code && !given.size)) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a join code has 1 to %d letters", LONGEST_CODE);
        return NULL;
    }
    hc_host *host = hc_allocate(1, sizeof *host, error);
    if (!host) return NULL;
    hc_text code = {0};
    hc_text_append_bytes(&code, given.start, given.size);
    host->code = hc_text_finish(&code, error);
    host->lobby = (hc_lobby){.choice = HC_OWN_LEVEL,
                             .campaign = desc->campaign,
                             .awaited = HC_NOBODY,
                             .difficulty = desc->difficulty ? desc->difficulty : HC_DEFAULT_DIFFICULTY};
    host->lobby.campaign.trained = true;
    host->id = desc->secret;
    host->seed = desc->seed;
    host->spawn_room = desc->spawn_room;
    host->pilot_style = desc->pilot_style;
    host->pilot_handicap = desc->pilot_handicap;
    host->report = desc->report;
    host->recordings = desc->recordings;
    hc_seats_set_pilots(host, desc->pilots);
    if (host->code &&
        (desc->game.package ? hc_host_game_open(host, &desc->game, error) : take_level(host, desc, error)))
        return host;
    hc_host_destroy(host);
    return NULL;
}

void hc_host_destroy(hc_host *host) {
    if (!host) return;
    for (int i = 0; i < HC_MAX_LINKS; i++) hc_outbox_clear(&host->links[i].outbox);
    hc_results_clear(host);
    hc_crew_recorder_close(&host->recorder);
    hc_server_world_destroy(host->server_world);
    hc_level_destroy(host->job_level);
    hc_level_destroy(host->own_level);
    hc_host_game_close(host);
    free(host->own_body.bytes);
    free(host->sent_lobby.bytes);
    free(host->code);
    free(host);
}

void hc_host_report(const hc_host *host, const char *format, ...) {
    char news[256];
    va_list values;
    va_start(values, format);
    hc_vformat(news, sizeof news, format, values);
    va_end(values);
    if (host->report) host->report(news);
}

static void close_with(hc_host *host, hc_link *link, hc_message_type type, const char *reason) {
    if (link->seat != HC_NOBODY) hc_seats_unlink(host, link->seat);
    link->done = true;
    hc_put_span(hc_outbox_begin(&link->outbox, type), hc_span_of(reason));
    hc_outbox_post(&link->outbox);
}

void hc_link_drop(hc_host *host, hc_link *link, const char *reason) {
    if (!link->open || link->done) return;
    hc_outbox_clear(&link->outbox);
    close_with(host, link, reason ? HC_TO_CLIENT_END : HC_TO_CLIENT_DROPPED, reason ? reason : "");
}

void hc_host_refuse(hc_host *host, int link, const char *reason) {
    hc_link_drop(host, &host->links[link], reason);
}

void hc_host_put_level_transfer(hc_host *host, int seat, const hc_level_transfer *transfer, hc_text *out) {
    const hc_host_seat *host_seat = &host->seats[seat];
    hc_put_level_transfer(out, transfer, !host_seat->has_level);
    if (!host_seat->has_level && transfer->body.size > HC_MAX_MESSAGE_BYTES)
        host_seat->link->loading_until = host->ticks + LOADING_TICKS;
}

int hc_host_open(hc_host *host) {
    for (int i = 0; i < HC_MAX_LINKS; i++) {
        if (host->links[i].open) continue;
        host->links[i] = (hc_link){.open = true,
                                   .serial = ++host->links_opened,
                                   .seat = HC_NOBODY,
                                   .has_game = !host->game,
                                   .heard_at = host->ticks,
                                   .allowance = MESSAGE_BURST};
        return i;
    }
    return -1;
}

void hc_host_close(hc_host *host, int link) {
    HC_ASSERT(link >= 0 && link < HC_MAX_LINKS);
    hc_link_drop(host, &host->links[link], NULL);
    hc_outbox_clear(&host->links[link].outbox);
    host->links[link].open = false;
}

hc_outbox *hc_host_outbox(hc_host *host, int link) { return &host->links[link].outbox; }
bool hc_host_is_done_with(const hc_host *host, int link) { return host->links[link].done; }

hc_link_state hc_host_link_state(const hc_host *host, int number) {
    const hc_link *link = &host->links[number];
    if (link->done) return link->has_wrong_code ? HC_LINK_WRONG_CODE : HC_LINK_CLOSING;
    return link->seat == HC_NOBODY ? HC_LINK_WAITING : HC_LINK_SEATED;
}

const hc_world *hc_host_world(const hc_host *host) {
    return host->server_world ? hc_server_world_world(host->server_world) : NULL;
}

static bool is_this_version(hc_reader *in) {
    uint64_t protocol = hc_take_varint(in), rules = hc_take_varint(in);
    return protocol == HC_PROTOCOL_VERSION && rules == HC_RULES_VERSION;
}

/* What follows the versions. */
static hc_hello take_hello(hc_reader *in, hc_span *code) {
    hc_hello hello;
    *code = hc_span_trim(hc_take_span(in));
    hc_copy_line(hello.name, sizeof hello.name, hc_take_span(in));
    hello.identity.secret = hc_take_varint(in);
    hello.identity.instance = hc_take_varint(in);
    hello.watching = hc_take_int(in, true);
    in->failed |= in->rest.size > 0;
    return hello;
}

bool hc_host_is_returning(const hc_host *host, const void *hello, size_t size) {
    hc_reader in = {.rest = {hello, size}};
    hc_span code;
    if (hc_take_varint(&in) != HC_TO_HOST_HELLO || !is_this_version(&in)) return false;
    uint64_t secret = take_hello(&in, &code).identity.secret;
    return !in.failed && hc_seats_know(host, secret);
}

static void handle_hello(hc_host *host, hc_link *link, hc_reader *in) {
    hc_span code;
    if (!is_this_version(in) && !in->failed) {
        hc_link_drop(host, link, "the host runs another version of Hullcast, " HC_VERSION);
        return;
    }
    link->hello = take_hello(in, &code);
    if (in->failed) return;
    link->has_hello = true;
    link->hello_at = host->ticks;
    link->has_wrong_code = *host->code && !hc_span_same_letters(code, hc_span_of(host->code));
    if (link->has_wrong_code)
        close_with(host, link, HC_TO_CLIENT_WRONG_CODE,
                   code.size ? "the join code is wrong" : "the host needs a join code");
    else hc_seats_admit(host, link);
}

static void handle_ready(hc_host *host, int seat, hc_reader *in) {
    bool ready = hc_take_int(in, true), is_current = hc_take_varint(in) == host->lobby.offer;
    if (!in->failed && (!ready || is_current)) hc_seats_set_ready(host, seat, ready);
    host->lobby_changed = true;
}

static void handle_choice(hc_host *host, hc_reader *in) {
    int choice = hc_take_int(in, HC_OWN_LEVEL);
    if (in->failed || host->game || host->server_world || choice == host->lobby.choice) return;
    host->lobby.choice = choice;
    hc_seats_renew_offer(host);
}

static void handle_level_choice(hc_host *host, hc_reader *in) {
    hc_lobby *lobby = &host->lobby;
    in->failed |= !host->game;
    int level = hc_take_int(in, hc_maxi(lobby->levels_reached - 1, 0));
    int difficulty = hc_take_int(in, HC_MAX_DIFFICULTY - 1) + 1;
    if (in->failed || host->server_world || (level == lobby->game_level && difficulty == lobby->difficulty))
        return;
    lobby->game_level = level;
    lobby->difficulty = difficulty;
    hc_seats_renew_offer(host);
}

static void handle_pong(const hc_host *host, hc_link *link, hc_reader *in) {
    uint64_t tick = hc_take_varint(in);
    link->hello.watching = hc_take_int(in, true);
    in->failed |= tick > host->ticks;
    if (!in->failed && tick > link->ponged) {
        link->ponged = (uint32_t)tick;
        hc_host_game_pace(link, host->ticks - link->ponged);
    }
    /* It was sent after the level, which has therefore arrived. */
    if (link->ponged + LOADING_TICKS > link->loading_until) link->loading_until = 0;
}

static void handle_message(hc_host *host, hc_link *link, hc_message_type type, hc_reader *in) {
    int seat = link->seat;
    HC_ASSERT(host->seats[seat].link == link);
    switch (type) {
    case HC_TO_HOST_READY: handle_ready(host, seat, in); break;
    case HC_TO_HOST_CHOOSE: handle_choice(host, in); break;
    case HC_TO_HOST_CHOOSE_LEVEL: handle_level_choice(host, in); break;
    case HC_TO_HOST_FETCH: hc_host_game_handle_fetch(host, link, in); break;
    case HC_TO_HOST_HAS_GAME: link->has_game = true; break;
    case HC_TO_HOST_PONG: handle_pong(host, link, in); break;
    case HC_TO_HOST_NAME: hc_seats_rename(host, seat, hc_take_span(in)); break;
    case HC_TO_HOST_SETTLED: hc_results_acknowledge(host, link, hc_take_int(in, link->endings_sent)); break;
    case HC_TO_HOST_LOADED:
    case HC_TO_HOST_INPUT:
    case HC_TO_HOST_MARK:
    case HC_TO_HOST_PRACTICE: hc_runs_handle(host, seat, type, in); break;
    case HC_TO_HOST_PILOTS: {
        int count = hc_take_int(in, HC_MAX_PLAYERS - 1);
        if (!in->failed) hc_seats_set_pilots(host, count);
        break;
    }
    case HC_TO_HOST_BYE:
        hc_seats_leave(host, seat);
        link->done = true;
        break;
    default: in->failed = true;
    }
}

void hc_host_receive(hc_host *host, int number, const void *bytes, size_t size) {
    hc_link *link = &host->links[number];
    if (link->done) return;
    link->heard_at = host->ticks;
    link->allowance -= 1 + (float)size / BYTES_A_MESSAGE;
    if (size > HC_MAX_MESSAGE_BYTES || link->allowance < 0) {
        hc_link_drop(host, link,
                     size > HC_MAX_MESSAGE_BYTES ? "a message was over the limit of 64 KB"
                                                 : "too many messages came");
        return;
    }
    hc_reader in = {.rest = {bytes, size}};
    hc_message_type type = (hc_message_type)hc_take_int(&in, INT8_MAX);
    if (link->seat != HC_NOBODY) handle_message(host, link, type, &in);
    else if (type == HC_TO_HOST_HELLO && !link->has_hello) handle_hello(host, link, &in);
    else in.failed = true;
    if (in.failed || in.rest.size) hc_link_drop(host, link, "the host could not read a message");
}

static bool has_timed_out(const hc_host *host, const hc_link *link) {
    if (link->seat == HC_NOBODY) return host->ticks - link->heard_at > HELLO_TICKS;
    if (link->outbox.bytes.failed || hc_outbox_size(&link->outbox) > MAX_UNSENT) return true;
    return host->ticks - link->ponged > HC_SILENCE_SECONDS * HC_TICK_RATE &&
           host->ticks > link->loading_until;
}

static void tick_link(hc_host *host, hc_link *link) {
    link->allowance = hc_minf(link->allowance + MESSAGES_A_TICK, MESSAGE_BURST);
    if (has_timed_out(host, link)) hc_link_drop(host, link, NULL);
    else if (link->has_hello && link->seat == HC_NOBODY) hc_seats_admit(host, link);
    if (link->seat == HC_NOBODY) return;
    hc_host_game_send(host, link);
    if (host->ticks % PING_TICKS) return;
    hc_put_varint(hc_outbox_begin(&link->outbox, HC_TO_CLIENT_PING), host->ticks);
    hc_outbox_post(&link->outbox);
}

void hc_host_tick(hc_host *host) {
    host->ticks++;
    for (hc_link *link = host->links; link < host->links + HC_MAX_LINKS; link++)
        if (link->open && !link->done) tick_link(host, link);
    hc_seats_tick(host);
    /* An ending goes before the lobby that has no run, so that a client keeps the client world that it is
     * for. */
    hc_results_send(host);
    hc_seats_send_lobby(host);
    hc_runs_tick(host);
}

void hc_host_end(hc_host *host) {
    hc_runs_finish_early(host);
    hc_crew_recorder_close(&host->recorder);
    hc_results_send(host);
    if (host->lobby.unpaid)
        hc_host_report(host, "Pay for %d of the crew was not collected, and is lost", host->lobby.unpaid);
    host->report = NULL;
    for (hc_link *link = host->links; link < host->links + HC_MAX_LINKS; link++)
        if (link->open && !link->done)
            close_with(host, link, HC_TO_CLIENT_END, "the host has ended the game");
}
