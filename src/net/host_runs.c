/* A host's runs: when one starts, who is aboard, when it waits, and how it closes. */
#include "base/maths.h"
#include "base/random.h"
#include "net/host_state.h"

enum { AFTERMATH_TICKS = HC_TICK_RATE };

static bool is_aboard(const hc_host *host, int seat) {
    return host->mission && hc_mission_is_aboard(host->mission, seat);
}

static int seat_of(const hc_host *host, const hc_participant *participant) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (host->berths[seat].participant == participant) return seat;
    return HC_NOBODY;
}

hc_participant *hc_runs_find_seatless(hc_host *host, hc_identity identity) {
    hc_participant *found = NULL;
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++)
        if (each->identity.secret == identity.secret && seat_of(host, each) == HC_NOBODY &&
            (!found || each->identity.instance == identity.instance))
            found = each;
    return found;
}

void hc_runs_withdraw(hc_host *host, int seat) {
    if (!is_aboard(host, seat)) return;
    hc_player body = hc_mission_leave(host->mission, seat);
    if (host->berths[seat].participant) host->berths[seat].participant->body = body;
}

/* Once the table is full, the place of someone with no seat is used again: at best, one who left. */
static hc_participant *new_participant(hc_host *host) {
    if (host->participant_count < HC_MOST_PARTICIPANTS) return &host->participants[host->participant_count++];
    hc_participant *found = NULL;
    for (hc_participant *each = host->participants; each < host->participants + HC_MOST_PARTICIPANTS; each++)
        if (seat_of(host, each) == HC_NOBODY && (!found || (each->has_left && !found->has_left)))
            found = each;
    return found;
}

/* A second window on one career does not escape what the first has seen. */
static bool is_practice(const hc_host *host, const hc_berth *berth) {
    if (berth->participant) return berth->participant->practice;
    for (int i = 0; i < host->participant_count; i++)
        if (host->participants[i].identity.secret == berth->identity.secret && host->participants[i].practice)
            return true;
    return false;
}

/* A body that its career has in a closed or hidden window goes to the window that boards now. A link that has
 * only stalled keeps its own. */
static hc_participant *take_unattended(hc_host *host, uint64_t secret) {
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        if (each->identity.secret != secret) continue;
        int seat = seat_of(host, each);
        if (seat == HC_NOBODY) return each;
        hc_berth *berth = &host->berths[seat];
        if (berth->link && berth->link->hello.watching) continue;
        hc_runs_withdraw(host, seat);
        berth->participant = NULL;
        berth->invited = berth->loaded = false;
        return each;
    }
    return NULL;
}

static void hear_loaded(hc_host *host, int seat, hc_reader *in) {
    hc_berth *berth = &host->berths[seat];
    uint64_t number = hc_take_varint(in);
    hc_pack pack = hc_take_career_pack(in);
    if (in->failed || !berth->invited || berth->loaded || number != host->run.number ||
        host->ticks_since_outcome)
        return;
    bool is_job = host->run.choice != HC_OWN_LEVEL;
    berth->loaded = true;
    berth->has_level |= !is_job;
    hc_mission_open_stream(host->mission, seat);
    if (!berth->participant) berth->participant = take_unattended(host, berth->identity.secret);
    if (!berth->participant) {
        bool practice = is_practice(host, berth);
        berth->participant = new_participant(host);
        *berth->participant = (hc_participant){.taken = pack, .practice = practice};
        hc_mission_board(host->mission, seat, is_job ? &pack : NULL);
    }
    berth->participant->identity = berth->identity;
    berth->participant->last_seat = seat;
    berth->participant->has_left = false;
}

void hc_runs_hear(hc_host *host, int seat, hc_message_type type, hc_reader *in) {
    hc_berth *berth = &host->berths[seat];
    if (type == HC_SAY_LOADED) {
        hear_loaded(host, seat, in);
        return;
    }
    bool is_current = hc_take_varint(in) == host->run.number;
    if (type == HC_SAY_PRACTICE && is_current && berth->participant) berth->participant->practice = true;
    if (type == HC_SAY_INPUT && is_current && berth->loaded) hc_mission_take_input(host->mission, seat, in);
    else if (type == HC_SAY_INPUT) in->rest.size = 0;
}

static void close_run(hc_host *host) {
    hc_seats_renew_offer(host);
    hc_mission_destroy(host->mission);
    hc_level_destroy(host->job_level);
    host->mission = NULL;
    host->job_level = NULL;
    host->ticks_since_outcome = host->participant_count = 0;
    host->lobby.run = 0;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) host->berths[seat].participant = NULL;
}

static void open_run(hc_host *host) {
    hc_error error;
    const hc_lobby *lobby = &host->lobby;
    const hc_level *level = host->own_level;
    uint32_t number = host->run.number + 1;
    host->run = (hc_run_header){hc_scramble(host->id + number) | 1,
                                number,
                                .choice = lobby->choice,
                                .difficulty = lobby->difficulty,
                                .seed = host->seed,
                                .board_seed = lobby->campaign.seed,
                                .won = lobby->campaign.won,
                                .lost = lobby->campaign.lost};
    host->charter = host->own_charter;
    if (lobby->choice != HC_OWN_LEVEL) {
        hc_job job = hc_job_of(&host->run);
        level = host->job_level = hc_level_builtin(job.level, &error);
        host->run.difficulty = job.risk;
        if (level) host->charter = hc_charter_of(level, job.level, (hc_wolf_source){0}, NULL);
    }
    host->mission = level ? hc_mission_create(level, host->run.difficulty, host->seed, &error) : NULL;
    host->lobby.run = host->run.id;
    host->lobby_changed = true;
    if (host->mission) hc_host_report(host, "Boarding %s", host->charter.name);
    else hc_host_report(host, "The run could not start: %s", error.message);
    if (!host->mission) close_run(host);
}

static void invite(hc_host *host, int seat) {
    hc_berth *berth = &host->berths[seat];
    hc_run_header header = host->run;
    header.seat = seat;
    hc_text *out = hc_mail_begin(&berth->link->mail, HC_TELL_START);
    hc_put_run_header(out, &header);
    hc_put_varint(out, is_practice(host, berth));
    hc_host_put_charter(host, seat, &host->charter, out);
    hc_mail_post(&berth->link->mail);
    berth->invited = true;
}

/* A body is in the world exactly while its player is present. */
static void update_aboard(hc_host *host, int seat) {
    hc_berth *berth = &host->berths[seat];
    bool is_present = hc_seat_is_present(host, seat);
    if (berth->holder == HC_BERTH_PILOT && !is_aboard(host, seat))
        hc_mission_board_pilot(host->mission, seat);
    if (berth->holder != HC_BERTH_PERSON) return;
    if (is_present && berth->ready && !berth->invited) invite(host, seat);
    if (!is_present) hc_runs_withdraw(host, seat);
    else if (berth->loaded && !is_aboard(host, seat))
        hc_mission_return(host->mission, seat, &berth->participant->body);
}

static void set_awaited(hc_host *host, int seat) {
    int seconds = seat == HC_NOBODY ? 0 : (hc_seat_patience(host, seat) + HC_TICK_RATE - 1) / HC_TICK_RATE;
    host->lobby_changed |= seat != host->lobby.awaited || seconds != host->lobby.wait_seconds;
    host->lobby.awaited = seat;
    host->lobby.wait_seconds = seconds;
}

/* Of two seats, either of which may be HC_NOBODY, the one that is waited for longer. */
static int longer_wait(const hc_host *host, int seat, int other) {
    int patience = hc_seat_patience(host, other);
    return patience > (seat == HC_NOBODY ? 0 : hc_seat_patience(host, seat)) ? other : seat;
}

/* Hidden, by a player who has opened the link again. */
static bool is_spare_window(const hc_host *host, const hc_berth *berth) {
    if (!berth->link || berth->link->hello.watching) return false;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (hc_seat_is_present(host, seat) && host->berths[seat].identity.secret == berth->identity.secret)
            return true;
    return false;
}

static void tick_lobby(hc_host *host) {
    bool has_ready = false, has_unready = false;
    int awaited = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_berth *berth = &host->berths[seat];
        if (hc_seat_is_present(host, seat)) *(berth->ready ? &has_ready : &has_unready) = true;
        else if (berth->holder == HC_BERTH_PERSON && !berth->ready && !is_spare_window(host, berth))
            awaited = longer_wait(host, awaited, seat);
    }
    bool all_ready = has_ready && !has_unready;
    set_awaited(host, all_ready ? awaited : HC_NOBODY);
    if (all_ready && awaited == HC_NOBODY) open_run(host);
}

static const hc_player *absent_body(const hc_host *host, const hc_participant *participant) {
    int seat = seat_of(host, participant);
    return seat != HC_NOBODY && is_aboard(host, seat) ? NULL : &participant->body;
}

static hc_run_result result_of_body(const hc_host *host, const hc_participant *participant) {
    const hc_world *world = hc_mission_world(host->mission);
    const hc_player *body = absent_body(host, participant);
    return (hc_run_result){hc_world_tally(world), participant->taken,
                           body ? body->pack : hc_world_pack(world, participant->last_seat),
                           participant->practice, .was_away = body != NULL};
}

/* A career settles a run once, so each of its windows is sent what all of them did. */
static hc_run_result result_of_career(const hc_host *host, const hc_participant *own) {
    hc_run_result result = result_of_body(host, own);
    for (const hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        if (each == own || each->identity.secret != own->identity.secret || each->has_left || each->practice)
            continue;
        hc_run_result other = result_of_body(host, each);
        hc_run_result_add(&result, &other);
    }
    return result;
}

static void add_results(hc_host *host) {
    hc_tally tally = hc_world_tally(hc_mission_world(host->mission));
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        if (each->has_left) continue;
        hc_run_header header = host->run;
        header.seat = each->last_seat;
        hc_run_result result = result_of_career(host, each);
        hc_results_add(host, each->identity, &header, &result);
    }
    hc_results_send(host);
    hc_host_report(host, "The crew %s after %u seconds", hc_outcome_word(tally.outcome),
                   (unsigned)(tally.ticks / HC_TICK_RATE));
    int32_t *count = tally.outcome == HC_OUTCOME_WON ? &host->lobby.campaign.won : &host->lobby.campaign.lost;
    if (host->run.choice != HC_OWN_LEVEL) *count = hc_mini(*count + 1, HC_MAX_CONTRACTS);
}

static void finish_run(hc_host *host) {
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        hc_text *ending = hc_results_ending(host, each->identity);
        if (ending) hc_mission_write_ending(host->mission, each->last_seat, absent_body(host, each), ending);
    }
    close_run(host);
}

static void step_run(hc_host *host, bool expects_help) {
    bool is_due = hc_mission_step(host->mission, expects_help);
    bool is_over = hc_world_tally(hc_mission_world(host->mission)).outcome != HC_OUTCOME_PLAYING;
    /* Before the snapshot that shows the outcome, so that the pay is there to show with it. */
    if (is_over && !host->ticks_since_outcome) add_results(host);
    host->ticks_since_outcome += is_over;
    for (int seat = 0; is_due && seat < HC_MAX_PLAYERS; seat++) {
        if (!host->berths[seat].loaded || !is_aboard(host, seat)) continue;
        hc_mail *mail = &host->berths[seat].link->mail;
        hc_mission_write_snapshot(host->mission, seat, hc_mail_begin(mail, HC_TELL_SNAPSHOT));
        hc_mail_post(mail);
    }
}

/* The run stands still with nobody aboard, or with everyone aboard down while a kept seat is not. */
static void tick_run(hc_host *host) {
    bool has_player = false, is_wanted = false;
    int helper = HC_NOBODY, absentee = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_berth *berth = &host->berths[seat];
        update_aboard(host, seat);
        bool is_in_run = berth->participant && !berth->participant->has_left;
        has_player |= berth->loaded && is_aboard(host, seat);
        is_wanted |= (berth->ready || is_in_run) && hc_seat_patience(host, seat);
        if (is_in_run && !hc_seat_is_present(host, seat)) absentee = longer_wait(host, absentee, seat);
        if (is_in_run && !is_aboard(host, seat) && berth->participant->body.health > 0)
            helper = longer_wait(host, helper, seat);
    }
    bool needs_help = helper != HC_NOBODY && !hc_mission_has_standing(host->mission);
    set_awaited(host, !has_player ? absentee : needs_help ? helper : HC_NOBODY);
    if (!has_player && !is_wanted) close_run(host);
    else if (has_player && (!needs_help || hc_mission_has_news(host->mission)))
        step_run(host, helper != HC_NOBODY);
}

void hc_runs_tick(hc_host *host) {
    if (!host->mission) tick_lobby(host);
    else if (host->ticks_since_outcome == AFTERMATH_TICKS) finish_run(host);
    else if (host->ticks_since_outcome) step_run(host, false);
    else tick_run(host);
}

void hc_runs_finish_early(hc_host *host) {
    if (host->ticks_since_outcome) finish_run(host);
}
