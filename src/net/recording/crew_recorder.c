/* Writes a run's crew log and its list of comings and goings, and chooses whose view is kept. */
#include "net/recording/crew_recorder.h"

#include <string.h>

#include "base/json/json_out.h"
#include "net/recording/crew_log.h"

void hc_crew_recorder_open(hc_crew_recorder *self, const hc_host_recordings *sink, const hc_world *world,
                           const hc_run_header *run, const char *level_name, bool is_made_game) {
    *self = (hc_crew_recorder){sink, world, *run, level_name, .notes.viewer = HC_NOBODY};
    hc_put_varint(&self->notes.log, is_made_game);
}

void hc_crew_recorder_close(hc_crew_recorder *self) {
    if (self->recorder) self->sink->save(self->sink->context, self->recorder, true);
    hc_recorder_destroy(self->recorder);
    free(self->notes.log.bytes);
    free(self->notes.news.bytes);
    *self = (hc_crew_recorder){0};
}

static bool is_recording(const hc_crew_recorder *self) {
    return self->sink && !(self->recorder && hc_recorder_is_full(self->recorder));
}

/* Returns the log, for the rest of the entry. */
static hc_text *add_entry(hc_crew_recorder *self, hc_crew_entry entry, int seat, const char *event) {
    hc_text *news = &self->notes.news;
    hc_json_break(news);
    hc_json_open(news, NULL, "{");
    hc_json_put_number(news, "t", (double)self->world->state->tick / HC_TICK_RATE, 3);
    hc_json_put_number(news, "seat", seat, 0);
    hc_json_put_text(news, "name", self->names[seat]);
    hc_json_put_text(news, "event", event);
    hc_json_close(news, "}");
    hc_put_varint(&self->notes.log, entry);
    hc_put_varint(&self->notes.log, (uint64_t)seat);
    return &self->notes.log;
}

static void seat_member(hc_crew_recorder *self, int seat, const hc_member *member) {
    memcpy(self->names[seat], member->name, sizeof member->name);
    if (member->presence != HC_SEAT_PILOT) self->people |= 1u << seat;
}

void hc_crew_recorder_board(hc_crew_recorder *self, int seat, const hc_member *member, const hc_pack *pack,
                            hc_span carried) {
    if (!is_recording(self)) return;
    seat_member(self, seat, member);
    hc_text *log = add_entry(self, HC_CREW_ENTRY_BOARD, seat, "joined");
    hc_put_span(log, carried.size ? carried : hc_span_of(""));
    hc_put_varint(log, pack != NULL);
    if (pack) hc_put_pack(log, pack);
}

void hc_crew_recorder_leave(hc_crew_recorder *self, int seat, int body) {
    if (!is_recording(self)) return;
    self->people &= ~(1u << seat);
    hc_put_varint(add_entry(self, HC_CREW_ENTRY_LEAVE, seat, "left"), (uint64_t)(body - HC_NOBODY));
}

void hc_crew_recorder_return(hc_crew_recorder *self, int seat, const hc_member *member, int body) {
    if (!is_recording(self)) return;
    seat_member(self, seat, member);
    hc_put_varint(add_entry(self, HC_CREW_ENTRY_RETURN, seat, "returned"), (uint64_t)body);
}

/* A player who is standing is best to watch, and a pilot of the host's is better than an empty seat. */
static int interest_of(const hc_crew_recorder *self, int seat) {
    if (seat == HC_NOBODY || !hc_is_aboard(self->world, seat)) return 0;
    return 1 + (int)(self->people >> seat & 1) + 2 * (self->world->players[seat].health > 0);
}

static void choose_viewer(hc_crew_recorder *self) {
    int best = self->notes.viewer;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (interest_of(self, seat) > interest_of(self, best)) best = seat;
    if (best == self->notes.viewer) return;
    self->notes.viewer = best;
    self->notes.viewer_name = self->names[best];
    add_entry(self, HC_CREW_ENTRY_VIEW, best, "shown");
}

static void start(hc_crew_recorder *self) {
    const hc_world *world = self->world;
    hc_run_metadata metadata = {.level_name = self->level_name};
    hc_text carried = {0};
    hc_text_append_bytes(&carried, world->carried.start, world->carried.size);
    char *carried_text = hc_text_finish(&carried, NULL);
    hc_world_desc desc = {world->level, world->difficulty, .seed = self->run.seed,
                          .spawn_room = self->run.spawn_room, .carried = carried_text};
    self->sink->describe(self->sink->context, self->run.choice == HC_OWN_LEVEL, &metadata);
    if (carried_text)
        self->recorder = hc_recorder_create_for_crew(world, &desc, &self->notes, &metadata, NULL);
    free(carried_text);
    if (self->recorder) return;
    self->sink->save(self->sink->context, NULL, true);
    hc_crew_recorder_close(self);
}

static void put_tick(hc_crew_recorder *self, const hc_crew_tick *tick) {
    hc_text *log = &self->notes.log;
    unsigned seats = 0;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        seats |= (unsigned)(tick->turns[seat].count > 0) << seat;
    hc_put_varint(log, HC_CREW_ENTRY_TICK);
    hc_put_varint(log, tick->expects_help);
    hc_put_varint(log, seats);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        const hc_turn *turn = &tick->turns[seat];
        if (!turn->count) continue;
        hc_put_varint(log, (uint64_t)turn->count);
        hc_put_varint(log, (uint64_t)(tick->lags[seat] - HC_NO_LAG));
        for (int i = 0; i < turn->count; i++)
            hc_put_input(log, self->held[seat], (hc_tick_input){.command = turn->commands[i]});
    }
}

void hc_crew_recorder_before(hc_crew_recorder *self, const hc_crew_tick *tick) {
    if (!is_recording(self)) return;
    choose_viewer(self);
    if (!self->recorder) start(self);
    if (!self->recorder) return;
    put_tick(self, tick);
    hc_recorder_before(self->recorder, NULL,
                       (hc_tick_input){.command = tick->turns[self->notes.viewer].commands[0]});
}

void hc_crew_recorder_after(hc_crew_recorder *self) {
    if (!is_recording(self)) return;
    hc_recorder_after(self->recorder);
    self->sink->save(self->sink->context, self->recorder, false);
}
