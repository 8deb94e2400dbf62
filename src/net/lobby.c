/* A host's seats, and the runs that they start and join. */
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "net/host_state.h"

enum { AFTERMATH_TICKS = HC_TICK_RATE };

static hc_presence presence_of(const hc_host *host, int seat) { return host->lobby.members[seat].presence; }

static void set_presence(hc_host *host, int seat, hc_presence presence) {
    host->lobby_changed |= presence != presence_of(host, seat);
    host->lobby.members[seat].presence = presence;
}

static int first_seat(const hc_host *host, hc_presence presence) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (presence_of(host, seat) == presence) return seat;
    return HC_NOBODY;
}

static void give_name(hc_host *host, int seat, hc_span name) {
    char *asked = host->berths[seat].asked_name, *shown = host->lobby.members[seat].name;
    hc_copy_line(asked, HC_NAME_SIZE, name);
    if (hc_span_trim(hc_span_of(asked)).size) memcpy(shown, asked, HC_NAME_SIZE);
    else
        snprintf(shown, HC_NAME_SIZE, "%s %d", presence_of(host, seat) == HC_SEAT_PILOT ? "Pilot" : "Crew",
                 seat + 1);
    host->lobby_changed = true;
}

void hc_lobby_release(hc_host *host, int seat, bool may_return) {
    hc_berth *berth = &host->berths[seat];
    if (berth->link) {
        berth->link->seat = HC_NOBODY;
        hc_host_report(host, "%s %s", host->lobby.members[seat].name, may_return ? "dropped out" : "left");
    }
    bool keeps_seat = host->mission && hc_mission_leave(host->mission, seat, may_return);
    berth->link = NULL;
    berth->away = 0;
    berth->invited = false;
    set_presence(host, seat, keeps_seat ? HC_SEAT_AWAY : HC_SEAT_EMPTY);
    if (keeps_seat) return;
    *berth = (hc_berth){0};
    *host->lobby.members[seat].name = '\0';
}

void hc_lobby_set_pilots(hc_host *host, int count) {
    while (hc_lobby_count(&host->lobby, 1u << HC_SEAT_PILOT) > count)
        hc_lobby_release(host, first_seat(host, HC_SEAT_PILOT), false);
    /* From the last seat down, which leaves the first for people. */
    for (int seat = HC_MAX_PLAYERS - 1;
         seat >= 0 && hc_lobby_count(&host->lobby, 1u << HC_SEAT_PILOT) < count; seat--) {
        if (presence_of(host, seat) != HC_SEAT_EMPTY) continue;
        set_presence(host, seat, HC_SEAT_PILOT);
        give_name(host, seat, hc_span_of(""));
    }
}

/* A program that was started again has no token, and is known by its name. */
static int seat_kept_for(const hc_host *host, hc_span name, uint64_t token) {
    char asked[HC_NAME_SIZE];
    hc_copy_line(asked, sizeof asked, name);
    for (int seat = 0; token && seat < HC_MAX_PLAYERS; seat++)
        if (host->berths[seat].token == token) return seat;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (presence_of(host, seat) == HC_SEAT_AWAY &&
            hc_span_is(hc_span_of(asked), host->berths[seat].asked_name))
            return seat;
    return HC_NOBODY;
}

bool hc_lobby_admit(hc_host *host, hc_link *link, hc_span name, uint64_t token) {
    int seat = seat_kept_for(host, name, token);
    bool returns = seat != HC_NOBODY;
    if (!returns && first_seat(host, HC_SEAT_EMPTY) == HC_NOBODY &&
        first_seat(host, HC_SEAT_PILOT) != HC_NOBODY)
        hc_lobby_release(host, first_seat(host, HC_SEAT_PILOT), false);
    if (!returns) seat = first_seat(host, HC_SEAT_EMPTY);
    if (seat == HC_NOBODY) return false;
    hc_berth *berth = &host->berths[seat];
    if (berth->link) hc_link_dismiss(host, berth->link, "you have joined again from elsewhere");
    if (!token || token != berth->token) {
        berth->token = (uint64_t)hc_random_bits(&host->tokens) << 32;
        berth->token |= hc_random_bits(&host->tokens) | 1;
        berth->has_level = false;
    }
    berth->link = link;
    link->seat = seat;
    set_presence(host, seat, HC_SEAT_WAITING);
    give_name(host, seat, name);
    hc_host_report(host, "%s %s", host->lobby.members[seat].name, returns ? "is back" : "joined");
    return true;
}

static void hear_ready(hc_host *host, int seat, hc_reader *in) {
    bool ready = hc_take_int(in, true);
    hc_pack pack = hc_take_pack(in);
    if (in->failed) return;
    host->berths[seat].pack = pack;
    set_presence(host, seat, ready ? HC_SEAT_READY : HC_SEAT_WAITING);
    if (ready || !host->mission) return;
    hc_mission_leave(host->mission, seat, true);
    host->berths[seat].invited = false;
}

static void hear_loaded(hc_host *host, int seat, uint64_t run) {
    hc_berth *berth = &host->berths[seat];
    if (!berth->invited || run != host->run || hc_mission_is_aboard(host->mission, seat)) return;
    bool is_job = host->lobby.choice != HC_OWN_LEVEL;
    berth->has_level |= !is_job;
    hc_mission_board(host->mission, seat, is_job ? &berth->pack : NULL);
}

void hc_lobby_hear(hc_host *host, int seat, hc_message_type type, hc_reader *in) {
    switch (type) {
    case HC_SAY_READY: hear_ready(host, seat, in); break;
    case HC_SAY_NAME: give_name(host, seat, hc_take_span(in)); break;
    case HC_SAY_LOADED: hear_loaded(host, seat, hc_take_varint(in)); break;
    case HC_SAY_CHOOSE: {
        int choice = hc_take_int(in, HC_OWN_LEVEL);
        if (!host->mission && !in->failed) host->lobby.choice = choice;
        host->lobby_changed = true;
        break;
    }
    case HC_SAY_PILOTS: {
        int count = hc_take_int(in, HC_MAX_PLAYERS - 1);
        if (!in->failed) hc_lobby_set_pilots(host, count);
        break;
    }
    case HC_SAY_INPUT:
        if (hc_take_varint(in) == host->run && host->mission && hc_mission_is_aboard(host->mission, seat))
            hc_mission_take_input(host->mission, seat, in);
        else in->rest.size = 0;
        break;
    case HC_SAY_BYE: {
        hc_link *link = host->berths[seat].link;
        hc_lobby_release(host, seat, false);
        link->done = true;
        break;
    }
    default: in->failed = true;
    }
}

static void open_run(hc_host *host) {
    hc_error error;
    const hc_level *level = host->own_level;
    host->charter = host->own_charter;
    host->difficulty = host->lobby.difficulty;
    if (host->lobby.choice != HC_OWN_LEVEL) {
        hc_job job = hc_board_of(&host->lobby.campaign).jobs[host->lobby.choice];
        level = host->job_level = hc_level_builtin(job.level, &error);
        host->difficulty = job.risk;
        if (level) host->charter = hc_charter_of(level, job.level, (hc_wolf_source){0}, NULL);
    }
    host->mission = level ? hc_mission_create(level, host->difficulty, host->seed, &error) : NULL;
    host->run++;
    host->lobby.running = host->lobby_changed = true;
    if (host->mission) hc_host_report(host, "Boarding %s", host->charter.name);
    else hc_host_report(host, "The run could not start: %s", error.message);
    if (!host->mission) hc_lobby_close_run(host);
}

void hc_lobby_close_run(hc_host *host) {
    bool had_run = host->mission;
    hc_mission_destroy(host->mission);
    hc_level_destroy(host->job_level);
    host->mission = NULL;
    host->job_level = NULL;
    host->ticks_since_outcome = 0;
    host->lobby.running = false;
    host->lobby_changed = true;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        if (presence_of(host, seat) == HC_SEAT_READY && (host->berths[seat].invited || !had_run))
            set_presence(host, seat, HC_SEAT_WAITING);
        host->berths[seat].invited = false;
        if (presence_of(host, seat) == HC_SEAT_AWAY) hc_lobby_release(host, seat, false);
    }
}

static void invite(hc_host *host, int seat) {
    hc_berth *berth = &host->berths[seat];
    hc_text *out = hc_mail_begin(&berth->link->mail, HC_TELL_START);
    const uint64_t facts[] = {host->run, (uint64_t)host->lobby.choice, (uint64_t)host->difficulty,
                              host->seed};
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, facts[i]);
    hc_put_charter(out, &host->charter, !berth->has_level);
    hc_mail_post(&berth->link->mail);
    berth->invited = true;
}

static bool is_playing(const hc_host *host, int seat) {
    return host->berths[seat].link && hc_mission_is_aboard(host->mission, seat);
}

static void finish_run(hc_host *host) {
    hc_tally tally = hc_world_tally(hc_mission_world(host->mission));
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        if (!is_playing(host, seat)) continue;
        hc_mail *mail = &host->berths[seat].link->mail;
        hc_mission_write_debrief(host->mission, hc_mail_begin(mail, HC_TELL_DEBRIEF));
        hc_mail_post(mail);
    }
    hc_host_report(host, "The crew %s after %u seconds", hc_outcome_word(tally.outcome),
                   (unsigned)(tally.ticks / HC_TICK_RATE));
    int32_t *count = tally.outcome == HC_OUTCOME_WON ? &host->lobby.campaign.won : &host->lobby.campaign.lost;
    if (host->lobby.choice != HC_OWN_LEVEL) *count = hc_mini(*count + 1, HC_MAX_CONTRACTS);
    hc_lobby_close_run(host);
}

static void step_run(hc_host *host) {
    bool has_player = false;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        bool is_new = presence_of(host, seat) == HC_SEAT_READY && !host->berths[seat].invited;
        if (is_new && !host->ticks_since_outcome) invite(host, seat);
        if (presence_of(host, seat) == HC_SEAT_PILOT && !hc_mission_is_aboard(host->mission, seat))
            hc_mission_board_pilot(host->mission, seat);
        has_player |= is_playing(host, seat);
    }
    /* With nobody there, the ship waits for whoever may yet come. */
    if (!has_player && !host->ticks_since_outcome) {
        if (!hc_lobby_count(&host->lobby, 1u << HC_SEAT_READY | 1u << HC_SEAT_AWAY)) hc_lobby_close_run(host);
        return;
    }
    bool is_due = hc_mission_step(host->mission);
    for (int seat = 0; is_due && seat < HC_MAX_PLAYERS; seat++) {
        if (!is_playing(host, seat)) continue;
        hc_mail *mail = &host->berths[seat].link->mail;
        hc_mission_write_snapshot(host->mission, seat, hc_mail_begin(mail, HC_TELL_SNAPSHOT));
        hc_mail_post(mail);
    }
    host->ticks_since_outcome +=
        hc_world_tally(hc_mission_world(host->mission)).outcome != HC_OUTCOME_PLAYING;
}

static void tell_lobby(hc_host *host) {
    for (int seat = 0; host->lobby_changed && seat < HC_MAX_PLAYERS; seat++) {
        const hc_berth *berth = &host->berths[seat];
        if (!berth->link) continue;
        hc_text *out = hc_mail_begin(&berth->link->mail, HC_TELL_LOBBY);
        hc_put_varint(out, (uint64_t)seat);
        hc_put_varint(out, berth->token);
        hc_put_lobby(out, &host->lobby);
        hc_mail_post(&berth->link->mail);
    }
    host->lobby_changed = false;
}

void hc_lobby_tick(hc_host *host) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (presence_of(host, seat) == HC_SEAT_AWAY &&
            ++host->berths[seat].away > HC_AWAY_SECONDS * HC_TICK_RATE)
            hc_lobby_release(host, seat, false);
    if (!host->mission && first_seat(host, HC_SEAT_READY) != HC_NOBODY &&
        first_seat(host, HC_SEAT_WAITING) == HC_NOBODY)
        open_run(host);
    /* Before a start, which a client reads by its seat and the board. */
    tell_lobby(host);
    if (host->ticks_since_outcome == AFTERMATH_TICKS) finish_run(host);
    else if (host->mission) step_run(host);
}
