/* Plays a crew log through the host's own world. */
#include "net/recording/crew_verify.h"

#include "net/recording/crew_log.h"
#include "net/server_world.h"

typedef struct log_player {
    hc_reader in;
    hc_server_world *server_world;
    int viewer;
    int32_t held[HC_MAX_PLAYERS][HC_INPUT_WORDS];
    hc_player bodies[HC_MAX_KEPT_BODIES];
    bool has_body[HC_MAX_KEPT_BODIES];
} log_player;

static void board(log_player *self, int seat) {
    hc_span carried = hc_take_span(&self->in);
    bool has_pack = hc_take_int(&self->in, true);
    hc_pack pack = has_pack ? hc_take_career_pack(&self->in) : (hc_pack){0};
    if (!self->in.failed) hc_server_world_board(self->server_world, seat, has_pack ? &pack : NULL, carried);
}

static void leave(log_player *self, int seat) {
    int number = hc_take_int(&self->in, HC_MAX_KEPT_BODIES) + HC_NOBODY;
    hc_player body = hc_server_world_leave(self->server_world, seat);
    if (number == HC_NOBODY) return;
    self->bodies[number] = body;
    self->has_body[number] = true;
}

static void come_back(log_player *self, int seat) {
    int number = hc_take_int(&self->in, HC_MAX_KEPT_BODIES - 1);
    self->in.failed |= !self->has_body[number];
    self->has_body[number] = false;
    if (!self->in.failed) hc_server_world_return(self->server_world, seat, &self->bodies[number]);
}

static int prepare(void *context) {
    log_player *self = context;
    hc_reader *in = &self->in;
    while (!in->failed && in->rest.size && *in->rest.start != HC_CREW_ENTRY_TICK) {
        hc_crew_entry entry = (hc_crew_entry)hc_take_int(in, HC_CREW_ENTRY_VIEW);
        int seat = hc_take_int(in, HC_MAX_PLAYERS - 1);
        bool arrives = entry == HC_CREW_ENTRY_BOARD || entry == HC_CREW_ENTRY_RETURN;
        in->failed |= arrives == hc_server_world_is_aboard(self->server_world, seat);
        if (in->failed) break;
        if (entry == HC_CREW_ENTRY_BOARD) board(self, seat);
        else if (entry == HC_CREW_ENTRY_LEAVE) leave(self, seat);
        else if (entry == HC_CREW_ENTRY_RETURN) come_back(self, seat);
        else self->viewer = seat;
    }
    return in->failed ? HC_NOBODY : self->viewer;
}

static bool step(void *context) {
    log_player *self = context;
    hc_reader *in = &self->in;
    hc_take_int(in, HC_CREW_ENTRY_TICK);
    hc_crew_tick tick = {.expects_help = hc_take_int(in, true)};
    int seats = hc_take_int(in, (1 << HC_MAX_PLAYERS) - 1);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        if (!(seats >> seat & 1)) continue;
        hc_turn *turn = &tick.turns[seat];
        turn->count = hc_take_int(in, HC_MOST_COMMANDS_A_TICK);
        tick.lags[seat] = hc_take_int(in, HC_MAX_REWIND_TICKS) + HC_NO_LAG;
        for (int i = 0; i < turn->count; i++) turn->commands[i] = hc_take_input(in, self->held[seat]).command;
    }
    if (!in->failed) hc_server_world_step(self->server_world, &tick);
    return !in->failed;
}

static bool damaged(hc_error *error) {
    return hc_fail(error, HC_ERROR_FORMAT, "the recording is damaged: its \"crewLog\" is missing or wrong");
}

static bool play_log(log_player *self, hc_recording *recording, const hc_level *level, hc_error *error) {
    bool is_made_game = hc_take_int(&self->in, true);
    if (self->in.failed) return damaged(error);
    hc_run_header run = {
        .difficulty = recording->difficulty, .seed = recording->seed, .spawn_room = recording->spawn_room};
    const char *carried = is_made_game ? hc_json_text(hc_json_get(recording->root, "carried")) : NULL;
    self->server_world = hc_server_world_create(level, &run, carried, error);
    if (!self->server_world) return false;
    hc_crew_replay replay = {self, hc_server_world_world(self->server_world), prepare, step};
    bool verified = hc_recording_verify_crew(recording, level, &replay, error);
    hc_server_world_destroy(self->server_world);
    return self->in.failed || (verified && self->in.rest.size) ? damaged(error) : verified;
}

bool hc_crew_recording_verify(hc_recording *recording, const hc_level *level, hc_error *error) {
    if (!hc_recording_is_coop(recording)) return hc_recording_verify(recording, level, error);
    hc_span letters = hc_span_of(hc_json_text(hc_json_get(recording->root, "crewLog")));
    uint8_t *bytes = hc_allocate(letters.size / 4 + 1, 3, error);
    if (!bytes) return false;
    log_player self = {.in.rest.start = (const char *)bytes, .viewer = HC_NOBODY};
    bool verified = hc_base64_decode(letters, bytes, &self.in.rest.size, NULL)
                        ? play_log(&self, recording, level, error)
                        : damaged(error);
    free(bytes);
    return verified;
}
