#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "net/host_state.h"

enum { HELLO_TICKS = 5 * HC_TICK_RATE, LOADING_TICKS = 2 * HC_AWAY_SECONDS * HC_TICK_RATE };
/* A client sends 30 messages a second, and a stall's worth at once. A large one counts as several. */
enum { MESSAGES_A_TICK = 2, MESSAGE_BURST = 600, BYTES_A_MESSAGE = 256 };
enum { MOST_UNSENT = 2 * HC_MAX_LEVEL_BYTES, LONGEST_CODE = 64 };

static bool take_level(hc_host *host, const hc_host_desc *desc, hc_error *error) {
    hc_wolf_source wolf = {desc->floor, desc->floor ? hc_wolf3d_checksum(desc->wolf3d) : 0};
    host->own_charter = hc_charter_of(desc->level, desc->level_name, wolf, &host->own_body);
    if (host->own_body.failed) return hc_fail(error, HC_ERROR_MEMORY, "out of memory");
    host->own_level = hc_charter_level(&host->own_charter, desc->wolf3d, error);
    const char *title = hc_level_title(desc->level);
    memcpy(host->lobby.level_name, host->own_charter.name, sizeof host->lobby.level_name);
    hc_copy_line(host->lobby.title, sizeof host->lobby.title,
                 hc_span_of(*title ? title : host->own_charter.name));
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
                             .difficulty = desc->difficulty ? desc->difficulty : HC_DEFAULT_DIFFICULTY};
    host->lobby.campaign.trained = true;
    host->tokens = hc_random_stream(desc->secret, HC_STREAM_PLAY);
    host->seed = desc->seed;
    host->report = desc->report;
    hc_lobby_set_pilots(host, desc->pilots);
    if (host->code && take_level(host, desc, error)) return host;
    hc_host_destroy(host);
    return NULL;
}

void hc_host_destroy(hc_host *host) {
    if (!host) return;
    for (int i = 0; i < HC_MOST_LINKS; i++) hc_mail_clear(&host->links[i].mail);
    hc_mission_destroy(host->mission);
    hc_level_destroy(host->job_level);
    hc_level_destroy(host->own_level);
    free(host->own_body.bytes);
    free(host->code);
    free(host);
}

void hc_host_report(const hc_host *host, const char *format, ...) {
    char news[256];
    va_list values;
    va_start(values, format);
    vsnprintf(news, sizeof news, format, values);
    va_end(values);
    if (host->report) host->report(news);
}

void hc_link_dismiss(hc_host *host, hc_link *link, const char *reason) {
    if (!link->open || link->done) return;
    if (link->seat != HC_NOBODY) hc_lobby_release(host, link->seat, true);
    link->done = true;
    hc_mail_clear(&link->mail);
    hc_put_span(hc_mail_begin(&link->mail, reason ? HC_TELL_END : HC_TELL_DROPPED),
                hc_span_of(reason ? reason : ""));
    hc_mail_post(&link->mail);
}

/* Strangers who say nothing must not keep a friend out, so the oldest of them makes way. */
static void thin_out_strangers(hc_host *host) {
    hc_link *oldest = NULL;
    int strangers = 0;
    for (hc_link *link = host->links; link < host->links + HC_MOST_LINKS; link++) {
        if (!link->open || link->done || link->seat != HC_NOBODY) continue;
        strangers++;
        if (!oldest || link->silent > oldest->silent) oldest = link;
    }
    if (strangers >= HC_MOST_LINKS / 4) hc_link_dismiss(host, oldest, NULL);
}

int hc_host_open(hc_host *host) {
    thin_out_strangers(host);
    for (int i = 0; i < HC_MOST_LINKS; i++) {
        if (host->links[i].open) continue;
        host->links[i] = (hc_link){.open = true, .seat = HC_NOBODY, .allowance = MESSAGE_BURST};
        return i;
    }
    return -1;
}

void hc_host_close(hc_host *host, int link) {
    hc_link_dismiss(host, &host->links[link], NULL);
    hc_mail_clear(&host->links[link].mail);
    host->links[link].open = false;
}

hc_mail *hc_host_mail(hc_host *host, int link) { return &host->links[link].mail; }
bool hc_host_is_done_with(const hc_host *host, int link) { return host->links[link].done; }

hc_link_state hc_host_link_state(const hc_host *host, int number) {
    const hc_link *link = &host->links[number];
    if (link->done) return link->has_wrong_code ? HC_LINK_WRONG_CODE : HC_LINK_CLOSING;
    return link->seat == HC_NOBODY ? HC_LINK_WAITING : HC_LINK_SEATED;
}

const hc_world *hc_host_world(const hc_host *host) {
    return host->mission ? hc_mission_world(host->mission) : NULL;
}

static void greet(hc_host *host, hc_link *link, hc_reader *in) {
    uint64_t protocol = hc_take_varint(in), rules = hc_take_varint(in);
    if (!in->failed && (protocol != HC_PROTOCOL_VERSION || rules != HC_RULES_VERSION)) {
        hc_link_dismiss(host, link, "the host runs another version of Hullcast, " HC_VERSION);
        return;
    }
    hc_span code = hc_span_trim(hc_take_span(in)), name = hc_take_span(in);
    uint64_t token = hc_take_varint(in);
    in->failed |= in->rest.size > 0;
    if (in->failed) return;
    link->has_wrong_code = *host->code && !hc_span_is(code, host->code);
    if (link->has_wrong_code)
        hc_link_dismiss(host, link, code.size ? "the join code is wrong" : "the host needs a join code");
    else if (!hc_lobby_admit(host, link, name, token))
        hc_link_dismiss(host, link, "the crew is full: the limit is 8 players");
}

void hc_host_receive(hc_host *host, int number, const void *bytes, size_t size) {
    hc_link *link = &host->links[number];
    if (link->done) return;
    link->silent = 0;
    link->allowance -= 1 + (float)size / BYTES_A_MESSAGE;
    if (size > HC_MAX_MESSAGE_BYTES || link->allowance < 0) {
        hc_link_dismiss(host, link,
                        size > HC_MAX_MESSAGE_BYTES ? "a message was over the limit of 64 KB"
                                                    : "too many messages came");
        return;
    }
    hc_reader in = {.rest = {bytes, size}};
    hc_message_type type = (hc_message_type)hc_take_int(&in, INT8_MAX);
    if (link->seat != HC_NOBODY) hc_lobby_hear(host, link->seat, type, &in);
    else if (type == HC_SAY_HELLO) greet(host, link, &in);
    else in.failed = true;
    if (in.failed || in.rest.size) hc_link_dismiss(host, link, "the host could not read a message");
}

static bool has_fallen_away(const hc_host *host, const hc_link *link) {
    if (link->seat == HC_NOBODY) return link->silent > HELLO_TICKS;
    if (link->mail.bytes.failed || hc_mail_size(&link->mail) > MOST_UNSENT) return true;
    bool is_aboard = host->mission && hc_mission_is_aboard(host->mission, link->seat);
    if (is_aboard && hc_mission_seconds_behind(host->mission, link->seat) > HC_SILENCE_SECONDS) return true;
    /* A large level takes a while to arrive. */
    bool is_loading =
        host->berths[link->seat].invited && !is_aboard && host->charter.body.size > HC_MAX_MESSAGE_BYTES;
    return link->silent > (is_loading ? LOADING_TICKS : HC_SILENCE_SECONDS * HC_TICK_RATE);
}

void hc_host_tick(hc_host *host) {
    bool pulses = ++host->ticks % HC_TICK_RATE == 0;
    for (hc_link *link = host->links; link < host->links + HC_MOST_LINKS; link++) {
        if (!link->open || link->done) continue;
        link->silent++;
        link->allowance = hc_minf(link->allowance + MESSAGES_A_TICK, MESSAGE_BURST);
        if (has_fallen_away(host, link)) hc_link_dismiss(host, link, NULL);
        if (!pulses || link->seat == HC_NOBODY) continue;
        hc_mail_begin(&link->mail, HC_TELL_PULSE);
        hc_mail_post(&link->mail);
    }
    hc_lobby_tick(host);
}

void hc_host_end(hc_host *host) {
    host->report = NULL;
    for (int i = 0; i < HC_MOST_LINKS; i++)
        hc_link_dismiss(host, &host->links[i], "the host has ended the game");
}
