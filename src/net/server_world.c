/* The authoritative tick: queued commands, lag compensation, and delta-coded snapshots. */
#include "net/server_world.h"

#include <string.h>

#include "base/assert.h"
#include "game/campaign/journal.h"
#include "hullcast/autopilot.h"
#include "net/replica.h"
#include "replay/format.h"

enum { SMOOTH_BACKLOG = 4, MAX_EVENTS = 256 };
enum { MARKER_BURST = 3, TICKS_A_MARKER = HC_TICK_RATE };
static const float CLOCK_SLACK = 1.02f; /* how much faster than the host's a client's clock may run */
static const float FOOTSTEP_RANGE = 14; /* cells */

typedef struct seat_input {
    hc_autopilot *pilot;
    hc_command waiting[HC_MAX_PENDING_COMMANDS];
    uint32_t received, done; /* commands */
    float allowance;         /* a token bucket of commands, so that nobody outruns the clock */
    uint32_t tick_in_view;
    bool wants_marker;
    uint32_t marks_after; /* that many commands */
} seat_input;

struct hc_server_world {
    hc_world *world;
    hc_journal *journal;
    uint64_t seed;
    seat_input inputs[HC_MAX_PLAYERS];
    uint32_t markers_repaid_at[HC_MAX_PLAYERS]; /* the tick at which each token bucket is full again */
    int word_count;
    int32_t *words;                             /* now, then at the start, then as each seat holds them */
    hc_vec2 *enemy_history;                     /* positions over the last ticks, for lag compensation */
    hc_entity history_entities[HC_MAX_ENEMIES]; /* whose positions those are */
    hc_event events[MAX_EVENTS];                /* since the last snapshot */
    int event_count;
    bool is_published, has_news;
    bool shares_guns;
    uint64_t guns_found, guns_offered[HC_MAX_PLAYERS]; /* a bit for each gear */
};

enum { NOW, AT_START, FIRST_HELD };
static int32_t *words_of(const hc_server_world *self, int which) {
    return self->words + (ptrdiff_t)which * self->word_count;
}

static hc_vec2 *history_at(const hc_server_world *self, uint32_t tick) {
    return self->enemy_history + (size_t)(tick % HC_MAX_REWIND_TICKS) * (size_t)self->world->enemy_count;
}

/* A new enemy has always been where it was spawned, and not where its slot's last one was. */
static void record_history(hc_server_world *self) {
    for (int i = 0; i < self->world->enemy_count; i++) {
        const hc_enemy *enemy = &self->world->enemies[i];
        hc_entity entity = hc_enemy_entity(self->world, enemy);
        bool is_new = !hc_entity_equals(entity, self->history_entities[i]);
        for (uint32_t tick = 0; is_new && tick < HC_MAX_REWIND_TICKS; tick++)
            history_at(self, tick)[i] = enemy->position;
        history_at(self, self->world->state->tick)[i] = enemy->position;
        self->history_entities[i] = entity;
    }
}

hc_server_world *hc_server_world_create(const hc_level *level, const hc_run_header *run, const char *carried,
                                        hc_error *error) {
    hc_server_world *self = hc_allocate(1, sizeof *self, error);
    if (self)
        self->world =
            hc_world_create(&(hc_world_desc){level, run->difficulty, HC_MAX_PLAYERS, run->seed, .coop = true,
                                             .spawn_room = run->spawn_room, .carried = carried},
                            error);
    if (self && self->world) {
        self->seed = run->seed;
        self->shares_guns = carried && !self->world->rules->ranked;
        self->word_count = hc_replica_size(self->world);
        self->journal = hc_journal_create(self->world, error);
        self->words =
            hc_allocate((size_t)self->word_count * (FIRST_HELD + HC_MAX_PLAYERS), sizeof *self->words, error);
        self->enemy_history =
            hc_allocate((size_t)self->world->enemy_count * HC_MAX_REWIND_TICKS, sizeof(hc_vec2), error);
    }
    if (!self || !self->world || !self->journal || !self->words || !self->enemy_history) {
        hc_server_world_destroy(self);
        return NULL;
    }
    hc_replica_write_shared(self->world, words_of(self, AT_START));
    record_history(self);
    return self;
}

void hc_server_world_destroy(hc_server_world *self) {
    if (!self) return;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) hc_autopilot_destroy(self->inputs[seat].pilot);
    hc_journal_destroy(self->journal);
    hc_world_destroy(self->world);
    free(self->words);
    free(self->enemy_history);
    free(self);
}

const hc_world *hc_server_world_world(const hc_server_world *self) { return self->world; }
bool hc_server_world_is_aboard(const hc_server_world *self, int seat) {
    return hc_is_aboard(self->world, seat);
}

bool hc_server_world_has_news(const hc_server_world *self) { return self->has_news; }

bool hc_server_world_has_standing(const hc_server_world *self) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (self->world->players[seat].health > 0) return true;
    return false;
}

void hc_server_world_open_stream(hc_server_world *self, int seat) {
    self->inputs[seat] = (seat_input){self->inputs[seat].pilot, .allowance = HC_MAX_PENDING_COMMANDS};
    memcpy(words_of(self, FIRST_HELD + seat), words_of(self, AT_START),
           (size_t)self->word_count * sizeof *self->words);
}

void hc_server_world_board(hc_server_world *self, int seat, const hc_pack *pack, hc_span carried) {
    HC_ASSERT(!hc_server_world_is_aboard(self, seat));
    if (pack) hc_crew_board(self->world, seat, pack);
    else hc_crew_board_carrying(self->world, seat, carried);
    self->guns_offered[seat] = 0;
    self->has_news = true;
}

void hc_server_world_board_pilot(hc_server_world *self, int seat, hc_span carried, hc_pilot_style style,
                                 bool handicap) {
    hc_server_world_board(self, seat, NULL, carried);
    self->inputs[seat].pilot = hc_autopilot_create(
        &(hc_autopilot_desc){self->world, seat, .seed = self->seed + (uint64_t)seat}, NULL);
    hc_pilot *pilot = self->inputs[seat].pilot ? hc_autopilot_pilot(self->inputs[seat].pilot) : NULL;
    if (pilot) hc_pilot_set_style(pilot, style, NULL); /* it stays loud where it cannot be quiet */
    if (!pilot || !hc_pilot_set_handicap(pilot, handicap, NULL)) hc_server_world_leave(self, seat);
}

hc_player hc_server_world_leave(hc_server_world *self, int seat) {
    HC_ASSERT(hc_server_world_is_aboard(self, seat));
    hc_autopilot_destroy(self->inputs[seat].pilot);
    self->inputs[seat].pilot = NULL;
    self->inputs[seat].wants_marker = false;
    self->has_news = true;
    return hc_crew_leave(self->world, seat);
}

void hc_server_world_return(hc_server_world *self, int seat, const hc_player *body) {
    HC_ASSERT(!hc_server_world_is_aboard(self, seat));
    hc_crew_return(self->world, seat, body);
    self->has_news = true;
}

void hc_server_world_take_input(hc_server_world *self, int seat, hc_reader *in) {
    seat_input *input = &self->inputs[seat];
    input->tick_in_view = (uint32_t)hc_take_int(in, (int)self->world->state->tick);
    for (int32_t held[HC_INPUT_WORDS] = {0}; in->rest.size && !in->failed;) {
        hc_command command = hc_take_input(in, held).command;
        in->failed |= input->received - input->done == HC_MAX_PENDING_COMMANDS;
        if (!in->failed) input->waiting[input->received++ % HC_MAX_PENDING_COMMANDS] = command;
    }
}

/* How far in the past a player sees the enemies, in ticks. */
static int lag_of(const hc_server_world *self, const seat_input *input) {
    return hc_mini((int)(self->world->state->tick - input->tick_in_view), HC_MAX_REWIND_TICKS - 1);
}

void hc_server_world_ask_to_mark(hc_server_world *self, int seat) {
    seat_input *input = &self->inputs[seat];
    uint32_t now = self->world->state->tick, *repaid_at = &self->markers_repaid_at[seat];
    if (*repaid_at > now + (MARKER_BURST - 1) * TICKS_A_MARKER) return;
    *repaid_at = (*repaid_at > now ? *repaid_at : now) + TICKS_A_MARKER;
    input->wants_marker = true;
    input->marks_after = input->received;
}

bool hc_server_world_take_marker(hc_server_world *self, int seat, hc_marker *marker) {
    seat_input *input = &self->inputs[seat];
    if (!input->wants_marker || input->done != input->marks_after) return false;
    input->wants_marker = false;
    record_history(self);
    *marker = hc_marker_aim(self->world, seat,
                            history_at(self, self->world->state->tick - (uint32_t)lag_of(self, input)));
    return true;
}

/* One command a tick looks smooth to the others. More are taken only to catch up after a stall. */
static hc_turn turn_of(seat_input *input) {
    if (input->pilot) return (hc_turn){1, {hc_autopilot_command(input->pilot)}, NULL};
    uint32_t backlog = input->received - input->done;
    HC_ASSERT(backlog <= HC_MAX_PENDING_COMMANDS);
    int wanted = backlog > SMOOTH_BACKLOG ? HC_MOST_COMMANDS_A_TICK : backlog > 0;
    if (input->wants_marker) wanted = hc_mini(wanted, (int)(input->marks_after - input->done));
    input->allowance = hc_minf(input->allowance + CLOCK_SLACK, HC_MAX_PENDING_COMMANDS);
    hc_turn turn = {.count = hc_mini(wanted, (int)input->allowance)};
    input->allowance -= (float)turn.count;
    for (int i = 0; i < turn.count; i++)
        turn.commands[i] = input->waiting[input->done++ % HC_MAX_PENDING_COMMANDS];
    return turn;
}

/* The journal lists the crew by seat, so an empty seat is given the position of someone who is aboard. */
static void update_journal(hc_server_world *self) {
    hc_sprite crew[HC_MAX_PLAYERS];
    int first = 0;
    while (first < HC_MAX_PLAYERS - 1 && !hc_server_world_is_aboard(self, first)) first++;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        crew[seat] =
            (hc_sprite){self->world->players[hc_server_world_is_aboard(self, seat) ? seat : first].position,
                        .label = HC_LABEL_CREW};
    hc_journal_set_first_seat(self->journal, first);
    hc_journal_watch(self->journal, self->world,
                     &(hc_scene){.camera.position = crew[0].position,
                                 .sprite_count = HC_MAX_PLAYERS - 1,
                                 .sprites = crew + 1});
}

_Static_assert(HC_MAX_GEAR <= 64, "each needs a bit");

/* Once for each body, so that a gun can still be dropped. */
static void share_guns(hc_server_world *self) {
    hc_world *world = self->world;
    for (const hc_event *event = world->events; event < world->events + world->event_count; event++)
        if (event->type == HC_EVENT_TOOK_GEAR && hc_gear_is_gun(world->kinds, event->amount))
            self->guns_found |= 1ull << event->amount;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        uint64_t owed = self->guns_found & ~self->guns_offered[seat];
        if (!owed || !hc_is_aboard(world, seat)) continue;
        self->guns_offered[seat] |= owed;
        for (int gear = 0; gear < HC_MAX_GEAR; gear++)
            if (owed >> gear & 1) hc_crew_copy_gun(world, seat, gear);
    }
}

hc_crew_tick hc_server_world_next_tick(hc_server_world *self, bool expects_help) {
    hc_crew_tick tick = {.expects_help = expects_help};
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        seat_input *input = &self->inputs[seat];
        if (!hc_server_world_is_aboard(self, seat)) continue;
        tick.turns[seat] = turn_of(input);
        tick.lags[seat] = input->pilot ? HC_NO_LAG : lag_of(self, input);
    }
    return tick;
}

bool hc_server_world_step(hc_server_world *self, const hc_crew_tick *tick) {
    hc_turn turns[HC_MAX_PLAYERS];
    record_history(self); /* of any that were spawned since the last tick */
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        turns[seat] = tick->turns[seat];
        if (tick->lags[seat] != HC_NO_LAG)
            turns[seat].enemies_seen =
                history_at(self, self->world->state->tick - (uint32_t)tick->lags[seat]);
    }
    hc_crew_step(self->world, turns, tick->expects_help);
    if (self->shares_guns) share_guns(self);
    record_history(self);
    update_journal(self);
    if (self->is_published) self->event_count = 0;
    for (int i = 0; i < self->world->event_count && self->event_count < MAX_EVENTS; i++)
        self->events[self->event_count++] = self->world->events[i];
    self->is_published = self->world->state->tick % HC_TICKS_PER_SNAPSHOT == 0;
    self->has_news = !self->is_published;
    if (self->is_published) hc_replica_write_shared(self->world, words_of(self, NOW));
    return self->is_published;
}

void hc_server_world_write_snapshot(hc_server_world *self, int seat, hc_text *out) {
    hc_replica_write_own(self->world, seat, words_of(self, NOW));
    hc_put_varint(out, self->inputs[seat].done);
    hc_put_changes(out, words_of(self, FIRST_HELD + seat), words_of(self, NOW), self->word_count);
    for (const hc_event *event = self->events; event < self->events + self->event_count; event++) {
        bool is_step = event->type == HC_EVENT_ENEMY_STEP || event->type == HC_EVENT_FOOTSTEP;
        if (!is_step || hc_distance(event->position, self->world->players[seat].position) < FOOTSTEP_RANGE)
            hc_put_event(out, event);
    }
}

static void put_part(hc_text *out, hc_text *part) {
    hc_put_span(out, hc_text_span(part));
    out->failed |= part->failed;
    free(part->bytes);
}

void hc_server_world_write_ending(hc_server_world *self, int seat, const hc_player *body, hc_text *out) {
    hc_world *world = self->world;
    hc_player occupant = world->players[seat];
    hc_seat as_it_was = world->seats[seat];
    hc_text snapshot = {0}, journal = {0};
    if (body) world->players[seat] = *body;
    world->seats[seat].taken = true;
    hc_replica_write_shared(world, words_of(self, NOW));
    hc_server_world_open_stream(self, seat);
    self->event_count = 0;
    hc_server_world_write_snapshot(self, seat, &snapshot);
    world->players[seat] = occupant;
    world->seats[seat] = as_it_was;
    hc_journal_write(self->journal, &journal);
    put_part(out, &snapshot);
    put_part(out, &journal);
}
