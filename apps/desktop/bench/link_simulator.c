/* Delays the messages between a host and its clients, and checks each snapshot against the host's world. */
#include "bench/link_simulator.h"

#include <string.h>

#include "engine/sim/world.h"

static hc_text *history_at(link_simulator *self, uint32_t tick) {
    return &self->history[tick / HC_TICKS_PER_SNAPSHOT % LINK_SIMULATOR_HISTORY];
}

static bool is_near(hc_vec2 a, hc_vec2 b) { return fmaxf(fabsf(a.x - b.x), fabsf(a.y - b.y)) <= 1 / 511.0f; }

/* By the worlds' own members, and not the replica's words, so that it checks those too. */
static bool is_alike(const hc_world *w, const char *host_state, int seat) {
#define THEIRS(pointer) ((const void *)(host_state + ((const char *)(pointer) - (const char *)w->state)))
    const hc_state *state = THEIRS(w->state);
    bool alike = memcmp(&state->tally, &w->state->tally, sizeof(hc_tally)) == 0 &&
                 state->tick == w->state->tick && state->keys == w->state->keys &&
                 state->countdown == w->state->countdown &&
                 state->terminals_left == w->state->terminals_left &&
                 state->regulators_left == w->state->regulators_left;
    for (int i = 0; i < w->player_count; i++) {
        const hc_player *ours = &w->players[i], *theirs = THEIRS(ours);
        alike &= memcmp(&w->seats[i], THEIRS(&w->seats[i]), sizeof(hc_seat)) == 0 &&
                 ours->health == theirs->health && is_near(ours->position, theirs->position) &&
                 memcmp(ours->inventory.counts, theirs->inventory.counts, sizeof ours->inventory.counts) == 0;
        if (i == seat)
            alike &= hc_distance(ours->position, theirs->position) == 0 && ours->angle == theirs->angle;
    }
    for (const hc_enemy *ours = w->enemies; ours < w->enemies + w->enemy_count; ours++) {
        const hc_enemy *theirs = THEIRS(ours);
        alike &= is_near(ours->position, theirs->position) && ours->health == hc_maxi(theirs->health, 0) &&
                 ours->type == theirs->type && ours->look == theirs->look &&
                 fabsf(hc_turn_between(ours->facing, theirs->facing)) <= 1.01f;
    }
    for (const hc_item *ours = w->items; ours < w->items + w->item_count; ours++) {
        const hc_item *theirs = THEIRS(ours);
        alike &= ours->type == theirs->type && ours->amount == theirs->amount &&
                 hc_distance(ours->position, theirs->position) == 0;
    }
    for (const hc_survivor *ours = w->survivors; ours < w->survivors + w->survivor_count; ours++) {
        const hc_survivor *theirs = THEIRS(ours);
        alike &= ours->state == theirs->state && ours->escort == theirs->escort &&
                 is_near(ours->position, theirs->position);
    }
    for (int i = 0; i < w->grid.mover_count; i++) {
        const hc_motion *theirs = THEIRS(&w->motions[i]);
        alike &= w->motions[i].travel == theirs->travel && w->motions[i].heading == theirs->heading;
    }
#undef THEIRS
    return alike;
}

static size_t size_without_beliefs(const hc_world *world) {
    return (size_t)((const char *)world->beliefs - (const char *)world->state);
}

static void check_snapshot(void *context, const hc_world *world, int seat) {
    simulated_peer *self = context;
    const hc_text *theirs = history_at(self->simulator, world->state->tick);
    if (!self->bytes_to_start) self->bytes_to_start = hc_client_view_of(self->client)->bytes_down;
    self->simulator->snapshots_checked++;
    self->simulator->mismatches +=
        theirs->size != size_without_beliefs(world) || !is_alike(world, theirs->bytes, seat);
}

static uint64_t random_word(link_simulator *self) {
    uint64_t high = hc_random_bits(&self->random);
    return high << 32 | hc_random_bits(&self->random);
}

static bool start_client(simulated_peer *peer, const char *name) {
    hc_client_desc desc = {
        {peer->secret, random_word(peer->simulator)}, peer->save, .watcher = {peer, check_snapshot}};
    peer->client = hc_client_create(&desc, NULL);
    peer->line = 0;
    if (!peer->client) return false;
    hc_client_set_name(peer->client, name);
    hc_client_join(peer->client, "rehearsal");
    return true;
}

simulated_peer *link_simulator_add(link_simulator *self, const char *name, hc_save *save) {
    simulated_peer *added = &self->peers[self->peer_count];
    if (!self->peer_count) self->random = hc_random_stream(self->seed, HC_STREAM_PLAY);
    *added = (simulated_peer){self, .save = save, .secret = random_word(self), .link = -1};
    if (!start_client(added, name)) return NULL;
    self->peer_count++;
    return added;
}

static void send_all(link_simulator *self, delay_queue *queue, hc_outbox *outbox) {
    for (hc_span message; (message = hc_outbox_take(outbox)).size;) {
        int late = self->delay + hc_random_int(&self->random, -self->jitter, self->jitter);
        if (hc_random_chance(&self->random, self->stall_chance))
            late += hc_random_int(&self->random, 1, HC_TICK_RATE);
        if (self->tick + (uint32_t)late > queue->last_arrival)
            queue->last_arrival = self->tick + (uint32_t)late;
        hc_text_append_bytes(&queue->arrivals, &queue->last_arrival, sizeof queue->last_arrival);
        hc_put_span(&queue->messages.bytes, message);
    }
}

static hc_span take_arrived(const link_simulator *self, delay_queue *queue) {
    if (queue->delivered * sizeof(uint32_t) == queue->arrivals.size) return (hc_span){0};
    uint32_t arrival;
    memcpy(&arrival, queue->arrivals.bytes + queue->delivered * sizeof arrival, sizeof arrival);
    if (arrival > self->tick) return (hc_span){0};
    queue->delivered++;
    return hc_outbox_take(&queue->messages);
}

static void drop_link(link_simulator *self, simulated_peer *peer) {
    if (peer->link >= 0 && peer->cut_off) self->is_orphaned[peer->link] = true;
    else if (peer->link >= 0) hc_host_close(self->host, peer->link);
    peer->link = -1;
    delay_queue *queues[] = {&peer->up, &peer->down};
    for (int i = 0; i < 2; i++) {
        hc_outbox_clear(&queues[i]->messages);
        free(queues[i]->arrivals.bytes);
        *queues[i] = (delay_queue){0};
    }
}

void link_simulator_sever(simulated_peer *peer) {
    drop_link(peer->simulator, peer);
    hc_client_closed(peer->client, NULL);
}

static void deliver(link_simulator *self, simulated_peer *peer) {
    uint32_t line = hc_client_link_id(peer->client);
    if (peer->cut_off) return;
    if (line && line != peer->line) {
        drop_link(self, peer);
        peer->link = hc_host_open(self->host);
        hc_client_opened(peer->client, NULL);
    }
    peer->line = line;
    if (peer->link < 0) return;
    send_all(self, &peer->up, hc_client_outbox(peer->client));
    for (hc_span m; (m = take_arrived(self, &peer->up)).size;)
        hc_host_receive(self->host, peer->link, m.start, m.size);
    send_all(self, &peer->down, hc_host_outbox(self->host, peer->link));
    for (hc_span m; (m = take_arrived(self, &peer->down)).size;)
        hc_client_receive(peer->client, m.start, m.size);
}

static void release_seat(simulated_peer *peer) {
    hc_driver_destroy(peer->driver);
    hc_client_world_release(peer->client_world);
    peer->driver = NULL;
    peer->client_world = NULL;
}

bool link_simulator_reload(simulated_peer *peer) {
    char name[HC_NAME_SIZE];
    memcpy(name, hc_client_view_of(peer->client)->name, sizeof name);
    drop_link(peer->simulator, peer);
    release_seat(peer);
    hc_client_destroy(peer->client);
    peer->cut_off = false;
    /* Only what is stored outlasts it. */
    if (peer->save) {
        peer->secret = random_word(peer->simulator);
        *peer->save = hc_save_open(peer->save->storage, peer->secret);
    }
    return start_client(peer, name);
}

static void step_peer(const link_simulator *self, simulated_peer *peer) {
    if (self->decoders) hc_client_open_game(peer->client, self->decoders);
    hc_client_update(peer->client, 1.0 / HC_TICK_RATE);
    const hc_client_view *view = hc_client_view_of(peer->client);
    if (view->client_world != peer->client_world) release_seat(peer);
    if (view->client_world && !peer->client_world) {
        peer->client_world = hc_client_world_retain(view->client_world);
        peer->driver = hc_driver_create(
            &(hc_driver_desc){self->driver, hc_client_world_world(peer->client_world),
                              hc_client_world_facts(peer->client_world)->seat, .seed = (uint64_t)view->seat},
            NULL);
    }
    if (peer->driver)
        hc_client_step(peer->client, self->driver ? hc_driver_command(peer->driver) : peer->command);
}

void link_simulator_tick(link_simulator *self) {
    self->tick++;
    hc_host_tick(self->host);
    for (int link = 0; link < HC_MAX_LINKS; link++) {
        if (!self->is_orphaned[link] || !hc_host_is_done_with(self->host, link)) continue;
        hc_host_close(self->host, link);
        self->is_orphaned[link] = false;
    }
    const hc_world *world = hc_host_world(self->host);
    /* A run that waits stays on one tick, while bodies come and go. */
    bool has_stepped = world && world->state->tick != self->world_tick;
    self->world_tick = world ? world->state->tick : 0;
    if (has_stepped && world->state->tick % HC_TICKS_PER_SNAPSHOT == 0) {
        hc_text *kept = history_at(self, world->state->tick);
        kept->size = 0;
        hc_text_append_bytes(kept, world->state, size_without_beliefs(world));
    }
    for (simulated_peer *peer = self->peers; peer < self->peers + self->peer_count; peer++) {
        step_peer(self, peer);
        deliver(self, peer);
    }
}

void link_simulator_close(link_simulator *self) {
    for (simulated_peer *peer = self->peers; peer < self->peers + self->peer_count; peer++) {
        drop_link(self, peer);
        release_seat(peer);
        hc_client_destroy(peer->client);
    }
    for (int i = 0; i < LINK_SIMULATOR_HISTORY; i++) free(self->history[i].bytes);
    hc_host_destroy(self->host);
}
