/* A host's made game: sending it to guests, and what is carried from each of its levels to the next. */
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "engine/sim/crew.h"
#include "game/campaign/checkpoint.h"
#include "net/host_state.h"

enum { PART_BYTES = 16 << 10, FIRST_WINDOW = 4 * PART_BYTES, LARGEST_WINDOW = 1 << 20 };
enum { MOST_QUEUING_TICKS = HC_TICK_RATE / 10 };

static bool open_levels(hc_host *host, const hc_hosted_game *desc, hc_error *error) {
    int count = hc_package_level_count(host->game);
    host->lobby.game_level = hc_clampi(desc->level, 0, count - 1);
    host->lobby.levels_reached = hc_clampi(desc->reached, host->lobby.game_level + 1, count);
    for (int i = 0; i < host->lobby.levels_reached; i++) {
        hc_text copy = {0};
        hc_text_append(&copy, "%s", desc->checkpoints && desc->checkpoints[i] ? desc->checkpoints[i] : "");
        host->openings[i].checkpoint = hc_text_finish(&copy, error);
        if (!host->openings[i].checkpoint) return false;
    }
    return true;
}

bool hc_host_game_open(hc_host *host, const hc_hosted_game *desc, hc_error *error) {
    hc_bundle *bundle = hc_bundle_make(desc->package, desc->read, error);
    host->game = bundle ? hc_bundle_open(bundle, desc->decoders, error) : NULL;
    if (!host->game || !hc_bundle_check_game(host->game, error)) return false;
    const hc_package_about *about = hc_package_about_of(host->game);
    host->bundle = bundle->bytes;
    host->lobby.game =
        (hc_game_offer){(int)bundle->bytes.size, hc_hash_bytes(0, bundle->bytes.start, bundle->bytes.size),
                        .accent = about->accent, about->text, about->panel};
    hc_copy_line(host->lobby.game.name, sizeof host->lobby.game.name,
                 hc_span_of(hc_package_name(host->game)));
    return open_levels(host, desc, error);
}

static void clear_opening(hc_level_opening *opening) {
    free(opening->checkpoint);
    free(opening->carried.bytes);
    *opening = (hc_level_opening){0};
}

void hc_host_game_close(hc_host *host) {
    for (int i = 0; i < HC_MAX_PACKAGE_LEVELS; i++) clear_opening(&host->openings[i]);
    hc_package_destroy(host->game);
}

void hc_host_game_handle_fetch(const hc_host *host, hc_link *link, hc_reader *in) {
    link->game_acknowledged = hc_take_int(in, link->is_fetching ? link->game_sent : host->lobby.game.size);
    if (link->is_fetching) return;
    link->is_fetching = true;
    link->game_sent = link->game_acknowledged;
    link->window = FIRST_WINDOW;
    link->least_round_trip = UINT32_MAX;
}

/* Delay-based congestion control, as in LEDBAT: the window shrinks once pings queue behind the game's bytes,
 * as the other players' snapshots then may too. */
void hc_host_game_pace(hc_link *link, uint32_t round_trip) {
    if (!link->is_fetching) return;
    if (round_trip < link->least_round_trip) link->least_round_trip = round_trip;
    bool queues = round_trip - link->least_round_trip > MOST_QUEUING_TICKS;
    link->window = hc_clampi(queues ? link->window / 2 : link->window * 3 / 2, PART_BYTES, LARGEST_WINDOW);
}

/* The outbox counts too, for a guest that acknowledges what it has not read. */
void hc_host_game_send(const hc_host *host, hc_link *link) {
    while (link->is_fetching && link->game_sent < host->lobby.game.size &&
           link->game_sent - link->game_acknowledged < link->window &&
           hc_outbox_size(&link->outbox) < (size_t)link->window) {
        int size = hc_mini(PART_BYTES, host->lobby.game.size - link->game_sent);
        hc_text_append_bytes(hc_outbox_begin(&link->outbox, HC_TO_CLIENT_GAME),
                             host->bundle.start + link->game_sent, (size_t)size);
        hc_outbox_post(&link->outbox);
        link->game_sent += size;
    }
}

hc_server_world *hc_host_game_open_run(hc_host *host, hc_error *error) {
    int index = host->lobby.game_level;
    const char *checkpoint = host->openings[index].checkpoint;
    host->job_level = hc_checkpoint_level(checkpoint, host->game, index, error);
    char *carried = host->job_level ? hc_checkpoint_value(checkpoint, "carried", error) : NULL;
    if (!carried) return NULL;
    host->level_transfer = (hc_level_transfer){
        .hash = hc_level_hash(host->job_level), .game_level = index + 1, .body = hc_span_of(checkpoint)};
    hc_format(host->level_transfer.name, sizeof host->level_transfer.name, "level %d", index + 1);
    hc_server_world *server_world = hc_server_world_create(host->job_level, &host->run, carried, error);
    free(carried);
    return server_world;
}

/* That of the copy that played, or else of any with its secret, which is how a reloaded page finds its own.
 */
hc_span hc_host_game_carried(const hc_host *host, hc_identity identity) {
    hc_span found = {0};
    for (hc_reader in = {.rest = hc_text_span(&host->openings[host->lobby.game_level].carried)};
         in.rest.size && !in.failed;) {
        uint64_t secret = hc_take_varint(&in), instance = hc_take_varint(&in);
        hc_span carried = hc_take_span(&in);
        if (secret == identity.secret && (!found.size || instance == identity.instance)) found = carried;
    }
    return found;
}

static void put_carried(const hc_host *host, hc_identity identity, const hc_player *body, hc_text *out) {
    char text[HC_CARRIED_SIZE];
    hc_crew_carried(hc_server_world_world(host->server_world), body, hc_host_game_carried(host, identity),
                    text);
    hc_put_varint(out, identity.secret);
    hc_put_varint(out, identity.instance);
    hc_put_span(out, hc_span_of(text));
}

void hc_host_game_carry_over(hc_host *host, const hc_player *const *bodies) {
    const hc_world *world = hc_server_world_world(host->server_world);
    int index = host->lobby.game_level, healthiest = 0;
    if (index + 1 == hc_package_level_count(host->game)) return;
    hc_level_opening next = {0};
    for (int i = 0; i < host->participant_count; i++)
        put_carried(host, host->participants[i].identity, bodies[i], &next.carried);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) {
        if (!hc_server_world_is_aboard(host->server_world, seat)) continue;
        if (host->seats[seat].holder == HC_HOST_SEAT_PILOT)
            put_carried(host, hc_pilot_identity(seat), &world->players[seat], &next.carried);
        if (world->players[seat].health >= world->players[healthiest].health) healthiest = seat;
    }
    next.checkpoint = hc_checkpoint_after(host->openings[index].checkpoint, world, healthiest, NULL);
    clear_opening(next.checkpoint ? &host->openings[index + 1] : &next);
    if (next.checkpoint) host->openings[index + 1] = next;
}

void hc_host_game_advance(hc_host *host) {
    hc_lobby *lobby = &host->lobby;
    int next = (lobby->game_level + 1) % hc_package_level_count(host->game);
    if (!next) hc_host_report(host, "The game is won");
    if (host->openings[next].checkpoint) lobby->game_level = next;
    lobby->levels_reached = hc_maxi(lobby->levels_reached, lobby->game_level + 1);
}
