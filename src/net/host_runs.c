/* A host's runs: when one starts, who is aboard, when it waits, and how it closes. */
#include "base/assert.h"
#include "base/maths.h"
#include "base/random.h"
#include "engine/sim/sim.h"
#include "game/campaign/arc.h"
#include "net/host_state.h"
#include "replay/format.h"

enum { AFTERMATH_TICKS = HC_TICK_RATE };

static bool is_aboard(const hc_host *host, int seat) {
    return host->server_world && hc_server_world_is_aboard(host->server_world, seat);
}

static int seat_of(const hc_host *host, const hc_participant *participant) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (host->seats[seat].participant == participant) return seat;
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
    hc_player body = hc_server_world_leave(host->server_world, seat);
    hc_participant *participant = host->seats[seat].participant;
    if (participant) participant->body = body;
    hc_crew_recorder_leave(&host->recorder, seat,
                           participant ? (int)(participant - host->participants) : HC_NOBODY);
}

/* Once the table is full, the place of someone with no seat is used again: at best, one who left. */
static hc_participant *new_participant(hc_host *host) {
    if (host->participant_count < HC_MAX_PARTICIPANTS) return &host->participants[host->participant_count++];
    hc_participant *found = NULL;
    for (hc_participant *each = host->participants; each < host->participants + HC_MAX_PARTICIPANTS; each++)
        if (seat_of(host, each) == HC_NOBODY && (!found || (each->has_left && !found->has_left)))
            found = each;
    HC_ASSERT(found); /* there are more places than seats */
    return found;
}

/* If a run is practice in one of a career's windows, it is in a new one too. */
static bool is_practice(const hc_host *host, const hc_host_seat *host_seat) {
    if (host_seat->participant) return host_seat->participant->practice;
    for (int i = 0; i < host->participant_count; i++)
        if (host->participants[i].identity.secret == host_seat->identity.secret &&
            host->participants[i].practice)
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
        hc_host_seat *host_seat = &host->seats[seat];
        if (host_seat->link && host_seat->link->hello.watching) continue;
        hc_runs_withdraw(host, seat);
        host_seat->participant = NULL;
        host_seat->invited = host_seat->loaded = false;
        return each;
    }
    return NULL;
}

static void handle_loaded(hc_host *host, int seat, hc_reader *in) {
    hc_host_seat *host_seat = &host->seats[seat];
    uint64_t number = hc_take_varint(in);
    hc_pack pack = hc_take_career_pack(in);
    if (in->failed || !host_seat->invited || host_seat->loaded || number != host->run.number ||
        host->ticks_since_outcome)
        return;
    bool is_job = host->run.choice != HC_OWN_LEVEL;
    host_seat->loaded = true;
    host_seat->has_level |= !is_job && !host->game;
    hc_server_world_open_stream(host->server_world, seat);
    if (!host_seat->participant) host_seat->participant = take_unattended(host, host_seat->identity.secret);
    if (!host_seat->participant) {
        bool practice = is_practice(host, host_seat);
        host_seat->participant = new_participant(host);
        *host_seat->participant = (hc_participant){.taken = pack, .practice = practice};
        hc_span carried = hc_host_game_carried(host, host_seat->identity);
        hc_server_world_board(host->server_world, seat, is_job ? &pack : NULL, carried);
        hc_crew_recorder_board(&host->recorder, seat, &host->lobby.members[seat], is_job ? &pack : NULL,
                               carried);
    }
    host_seat->participant->identity = host_seat->identity;
    host_seat->participant->last_seat = seat;
    host_seat->participant->has_left = false;
}

void hc_runs_handle(hc_host *host, int seat, hc_message_type type, hc_reader *in) {
    hc_host_seat *host_seat = &host->seats[seat];
    if (type == HC_TO_HOST_LOADED) {
        handle_loaded(host, seat, in);
        return;
    }
    bool is_current = hc_take_varint(in) == host->run.number;
    if (type == HC_TO_HOST_PRACTICE && is_current && host_seat->participant)
        host_seat->participant->practice = true;
    if (type == HC_TO_HOST_MARK && is_current && host_seat->loaded && is_aboard(host, seat))
        hc_server_world_ask_to_mark(host->server_world, seat);
    if (type == HC_TO_HOST_INPUT && is_current && host_seat->loaded)
        hc_server_world_take_input(host->server_world, seat, in);
    else if (type == HC_TO_HOST_INPUT) in->rest.size = 0;
}

static void close_run(hc_host *host) {
    hc_crew_recorder_close(&host->recorder);
    hc_seats_renew_offer(host);
    hc_server_world_destroy(host->server_world);
    hc_level_destroy(host->job_level);
    host->server_world = NULL;
    host->job_level = NULL;
    host->ticks_since_outcome = host->participant_count = 0;
    host->paid_reach = host->unpaid_reach = 0;
    host->lobby.run = 0;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) host->seats[seat].participant = NULL;
}

static void open_run(hc_host *host) {
    hc_error error;
    HC_ASSERT(!host->server_world && !host->participant_count);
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
                                .lost = lobby->campaign.lost,
                                .step = lobby->campaign.step,
                                .spawn_room = host->spawn_room};
    host->level_transfer = host->own_transfer;
    if (lobby->choice != HC_OWN_LEVEL) {
        hc_job job = hc_job_of(&host->run);
        level = host->job_level = hc_level_builtin(job.level, &error);
        host->run.difficulty = job.risk;
        if (level) host->level_transfer = hc_level_transfer_of(level, job.level, NULL);
    }
    if (host->game) host->server_world = hc_host_game_open_run(host, &error);
    else if (level) host->server_world = hc_server_world_create(level, &host->run, NULL, &error);
    host->lobby.run = host->run.id;
    host->lobby_changed = true;
    if (host->server_world)
        hc_host_report(host, "%s %s", host->game ? "Starting" : "Boarding", host->level_transfer.name);
    else hc_host_report(host, "The run could not start: %s", error.message);
    if (!host->server_world) close_run(host);
    else if (host->recordings.save)
        hc_crew_recorder_open(&host->recorder, &host->recordings, hc_server_world_world(host->server_world),
                              &host->run, host->level_transfer.name, host->game != NULL);
}

static void invite(hc_host *host, int seat) {
    hc_host_seat *host_seat = &host->seats[seat];
    hc_run_header header = host->run;
    header.seat = seat;
    hc_text *out = hc_outbox_begin(&host_seat->link->outbox, HC_TO_CLIENT_START);
    hc_put_run_header(out, &header);
    hc_put_varint(out, is_practice(host, host_seat));
    hc_host_put_level_transfer(host, seat, &host->level_transfer, out);
    hc_outbox_post(&host_seat->link->outbox);
    host_seat->invited = true;
}

static void board_pilot(hc_host *host, int seat) {
    hc_span carried = hc_host_game_carried(host, hc_pilot_identity(seat));
    hc_server_world_board_pilot(host->server_world, seat, carried, host->pilot_style, host->pilot_handicap);
    hc_crew_recorder_board(&host->recorder, seat, &host->lobby.members[seat], NULL, carried);
    if (!is_aboard(host, seat)) hc_crew_recorder_leave(&host->recorder, seat, HC_NOBODY);
}

static void bring_back(hc_host *host, int seat) {
    const hc_participant *participant = host->seats[seat].participant;
    hc_server_world_return(host->server_world, seat, &participant->body);
    hc_crew_recorder_return(&host->recorder, seat, &host->lobby.members[seat],
                            (int)(participant - host->participants));
}

/* A body is in the world exactly while its player is present. */
static void update_aboard(hc_host *host, int seat) {
    hc_host_seat *host_seat = &host->seats[seat];
    bool is_present = hc_seat_is_present(host, seat);
    if (host_seat->holder == HC_HOST_SEAT_PILOT && !is_aboard(host, seat)) board_pilot(host, seat);
    if (host_seat->holder != HC_HOST_SEAT_PERSON) return;
    if (is_present && host_seat->ready && !host_seat->invited) invite(host, seat);
    if (!is_present) hc_runs_withdraw(host, seat);
    else if (host_seat->loaded && !is_aboard(host, seat)) bring_back(host, seat);
}

static void set_awaited(hc_host *host, int seat) {
    int seconds = seat == HC_NOBODY ? 0 : (hc_seat_wait_left(host, seat) + HC_TICK_RATE - 1) / HC_TICK_RATE;
    host->lobby_changed |= seat != host->lobby.awaited || seconds != host->lobby.wait_seconds;
    host->lobby.awaited = seat;
    host->lobby.wait_seconds = seconds;
}

/* Of two seats, either of which may be HC_NOBODY, the one that is waited for longer. */
static int longer_wait(const hc_host *host, int seat, int other) {
    int wait_left = hc_seat_wait_left(host, other);
    return wait_left > (seat == HC_NOBODY ? 0 : hc_seat_wait_left(host, seat)) ? other : seat;
}

/* A hidden window, whose player is present in another. */
static bool is_spare_window(const hc_host *host, const hc_host_seat *host_seat) {
    if (!host_seat->link || host_seat->link->hello.watching) return false;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (hc_seat_is_present(host, seat) && host->seats[seat].identity.secret == host_seat->identity.secret)
            return true;
    return false;
}

static void tick_lobby(hc_host *host) {
    bool has_ready = false, has_unready = false;
    int awaited = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_host_seat *host_seat = &host->seats[seat];
        if (hc_seat_is_present(host, seat)) *(host_seat->ready ? &has_ready : &has_unready) = true;
        else if (host_seat->holder == HC_HOST_SEAT_PERSON && !host_seat->ready &&
                 !is_spare_window(host, host_seat))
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

static void measure_reach(hc_host *host) {
    const hc_world *world = hc_server_world_world(host->server_world);
    hc_vec2 start = hc_place_center(hc_world_level(world)->start.place);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_participant *participant = host->seats[seat].participant;
        float *reach = participant && !participant->practice ? &host->paid_reach : &host->unpaid_reach;
        if (is_aboard(host, seat))
            *reach = hc_maxf(*reach, hc_distance(world->players[seat].position, start));
    }
}

/* Waiting at the start for a crew of pilots is no craft, so it earns no bonus. */
static bool was_left_to_pilots(const hc_host *host) {
    static const float LEAST_SHARE = 1.0f / 3, NEAR_THE_START = 8;
    return host->unpaid_reach > NEAR_THE_START && host->paid_reach < LEAST_SHARE * host->unpaid_reach;
}

static hc_run_result result_of_body(const hc_host *host, const hc_participant *participant) {
    const hc_world *world = hc_server_world_world(host->server_world);
    const hc_player *body = absent_body(host, participant);
    return (hc_run_result){hc_world_tally(world),
                           participant->taken,
                           body ? hc_player_pack(world, body) : hc_world_pack(world, participant->last_seat),
                           participant->practice,
                           .was_away = body != NULL,
                           .was_idle = was_left_to_pilots(host)};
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

static void carry_over(hc_host *host) {
    const hc_player *bodies[HC_MAX_PARTICIPANTS];
    for (int i = 0; i < host->participant_count; i++) {
        const hc_participant *each = &host->participants[i];
        bodies[i] = absent_body(host, each);
        if (!bodies[i]) bodies[i] = &hc_server_world_world(host->server_world)->players[each->last_seat];
    }
    hc_host_game_carry_over(host, bodies);
}

static bool has_won_game_level(const hc_host *host) {
    return host->game && hc_world_tally(hc_server_world_world(host->server_world)).outcome == HC_OUTCOME_WON;
}

static void add_results(hc_host *host) {
    hc_tally tally = hc_world_tally(hc_server_world_world(host->server_world));
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        if (each->has_left) continue;
        hc_run_header header = host->run;
        header.seat = each->last_seat;
        hc_run_result result = result_of_career(host, each);
        hc_results_add(host, each->identity, &header, &result);
    }
    hc_results_send(host);
    if (has_won_game_level(host)) carry_over(host);
    hc_host_report(host, "The %s %s after %u seconds", host->game ? "players" : "crew",
                   hc_outcome_word(tally.outcome), (unsigned)(tally.ticks / HC_TICK_RATE));
    if (host->run.choice == HC_OWN_LEVEL) return;
    int32_t *count = tally.outcome == HC_OUTCOME_WON ? &host->lobby.campaign.won : &host->lobby.campaign.lost;
    *count = hc_mini(*count + 1, HC_MAX_CONTRACTS);
    hc_job job = hc_job_of(&host->run);
    if (tally.outcome == HC_OUTCOME_WON) hc_arc_advance(&host->lobby.campaign, &job, &tally);
}

static void finish_run(hc_host *host) {
    for (hc_participant *each = host->participants; each < host->participants + host->participant_count;
         each++) {
        hc_text *ending = hc_results_ending(host, each->identity);
        if (ending)
            hc_server_world_write_ending(host->server_world, each->last_seat, absent_body(host, each),
                                         ending);
    }
    if (has_won_game_level(host)) hc_host_game_advance(host);
    close_run(host);
}

static void send_marker(hc_host *host, int sender, const hc_marker *marker) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        if (!host->seats[seat].loaded || !is_aboard(host, seat)) continue;
        hc_outbox *outbox = &host->seats[seat].link->outbox;
        hc_text *out = hc_outbox_begin(outbox, HC_TO_CLIENT_MARKER);
        hc_put_varint(out, (uint64_t)sender);
        hc_put_marker(out, marker);
        hc_outbox_post(outbox);
    }
}

static void step_run(hc_host *host, bool expects_help) {
    hc_marker marker;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (hc_server_world_take_marker(host->server_world, seat, &marker)) send_marker(host, seat, &marker);
    hc_crew_tick tick = hc_server_world_next_tick(host->server_world, expects_help);
    hc_crew_recorder_before(&host->recorder, &tick);
    bool is_due = hc_server_world_step(host->server_world, &tick);
    hc_crew_recorder_after(&host->recorder);
    measure_reach(host);
    bool is_over = hc_world_tally(hc_server_world_world(host->server_world)).outcome != HC_OUTCOME_PLAYING;
    /* Before the snapshot that shows the outcome, so that the pay is there to show with it. */
    if (is_over && !host->ticks_since_outcome) add_results(host);
    host->ticks_since_outcome += is_over;
    for (int seat = 0; is_due && seat < HC_MAX_PLAYERS; seat++) {
        if (!host->seats[seat].loaded || !is_aboard(host, seat)) continue;
        hc_outbox *outbox = &host->seats[seat].link->outbox;
        hc_server_world_write_snapshot(host->server_world, seat,
                                       hc_outbox_begin(outbox, HC_TO_CLIENT_SNAPSHOT));
        hc_outbox_post(outbox);
    }
}

/* The run stands still with nobody aboard, or with everyone aboard down while a kept seat is not. */
static void tick_run(hc_host *host) {
    bool has_player = false, is_wanted = false;
    int helper = HC_NOBODY, absentee = HC_NOBODY;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_host_seat *host_seat = &host->seats[seat];
        update_aboard(host, seat);
        bool is_in_run = host_seat->participant && !host_seat->participant->has_left;
        has_player |= host_seat->loaded && is_aboard(host, seat);
        is_wanted |= (host_seat->ready || is_in_run) && hc_seat_wait_left(host, seat);
        if (is_in_run && !hc_seat_is_present(host, seat)) absentee = longer_wait(host, absentee, seat);
        if (is_in_run && !is_aboard(host, seat) && host_seat->participant->body.health > 0)
            helper = longer_wait(host, helper, seat);
    }
    bool needs_help = helper != HC_NOBODY && !hc_server_world_has_standing(host->server_world);
    set_awaited(host, !has_player ? absentee : needs_help ? helper : HC_NOBODY);
    if (!has_player && !is_wanted) close_run(host);
    else if (has_player && (!needs_help || hc_server_world_has_news(host->server_world)))
        step_run(host, helper != HC_NOBODY);
}

void hc_runs_tick(hc_host *host) {
    if (!host->server_world) tick_lobby(host);
    else if (host->ticks_since_outcome == AFTERMATH_TICKS) finish_run(host);
    else if (host->ticks_since_outcome) step_run(host, false);
    else tick_run(host);
}

void hc_runs_finish_early(hc_host *host) {
    if (host->ticks_since_outcome) finish_run(host);
}
