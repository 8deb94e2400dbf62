/* The outbox, and the encoding of what messages hold. */
#include "net/protocol.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/kinds/kinds.h"
#include "game/campaign/arc.h"
#include "net/bundle.h"
#include "replay/format.h"

enum { EVENT_STEPS_A_CELL = 8, LARGEST_AMOUNT = 1 << 20, LARGEST_COUNT = 9999 };

hc_text *hc_outbox_begin(hc_outbox *outbox, hc_message_type type) {
    outbox->draft.size = 0;
    hc_put_varint(&outbox->draft, type);
    return &outbox->draft;
}

void hc_outbox_post(hc_outbox *outbox) {
    hc_text *out = &outbox->bytes;
    hc_span rest = hc_text_span(&outbox->draft);
    if (outbox->sent > out->size / 2) {
        out->size -= outbox->sent;
        memmove(out->bytes, out->bytes + outbox->sent, out->size);
        outbox->sent = 0;
    }
    out->failed |= outbox->draft.failed;
    if (rest.size <= HC_MAX_MESSAGE_BYTES) {
        hc_put_span(out, rest);
        return;
    }
    for (size_t size; rest.size; rest = (hc_span){rest.start + size, rest.size - size}) {
        size = rest.size < HC_MAX_MESSAGE_BYTES ? rest.size : HC_MAX_MESSAGE_BYTES - 1;
        hc_put_varint(out, size + 1);
        hc_put_varint(out, size == rest.size ? HC_TO_CLIENT_LAST_PART : HC_TO_CLIENT_PART);
        hc_text_append_bytes(out, rest.start, size);
    }
}

hc_span hc_outbox_take(hc_outbox *outbox) {
    if (!hc_outbox_size(outbox) || outbox->bytes.failed) return (hc_span){0};
    hc_reader in = {.rest = {outbox->bytes.bytes + outbox->sent, hc_outbox_size(outbox)}};
    hc_span message = hc_take_span(&in);
    outbox->sent = outbox->bytes.size - in.rest.size;
    return message;
}

void hc_outbox_clear(hc_outbox *outbox) {
    free(outbox->bytes.bytes);
    free(outbox->draft.bytes);
    *outbox = (hc_outbox){0};
}

int hc_lobby_count(const hc_lobby *lobby, unsigned presences) {
    int count = 0;
    for (int i = 0; i < HC_MAX_PLAYERS; i++) count += presences >> lobby->members[i].presence & 1;
    return count;
}

void hc_put_splice(hc_text *out, hc_span before, hc_span after) {
    size_t most = before.size < after.size ? before.size : after.size, head = 0, tail = 0;
    while (head < most && before.start[head] == after.start[head]) head++;
    while (head + tail < most && before.start[before.size - 1 - tail] == after.start[after.size - 1 - tail])
        tail++;
    hc_put_varint(out, head);
    hc_put_varint(out, tail);
    hc_put_span(out, (hc_span){after.start + head, after.size - head - tail});
}

void hc_take_splice(hc_reader *in, hc_text *held) {
    size_t head = (size_t)hc_take_int(in, (int)held->size),
           tail = (size_t)hc_take_int(in, (int)(held->size - head));
    hc_span middle = hc_take_span(in);
    in->failed |= head + middle.size + tail > HC_MAX_MESSAGE_BYTES;
    if (in->failed) return;
    hc_text after = {0};
    if (head) hc_text_append_bytes(&after, held->bytes, head);
    hc_text_append_bytes(&after, middle.start, middle.size);
    if (tail) hc_text_append_bytes(&after, held->bytes + held->size - tail, tail);
    in->failed = after.failed;
    free(held->bytes);
    *held = after;
}

static void put_game(hc_text *out, const hc_lobby *lobby) {
    const hc_game_offer *game = &lobby->game;
    const uint64_t facts[] = {game->hash,
                              game->accent,
                              game->text,
                              game->panel,
                              (uint64_t)lobby->levels_reached - 1,
                              (uint64_t)lobby->game_level};
    hc_put_varint(out, (uint64_t)game->size);
    if (!game->size) return;
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, facts[i]);
    hc_put_span(out, hc_span_of(game->name));
}

static void take_game(hc_reader *in, hc_lobby *lobby) {
    hc_game_offer *game = &lobby->game;
    game->size = hc_take_int(in, HC_MAX_BUNDLE_BYTES);
    if (!game->size) return;
    game->hash = hc_take_varint(in);
    game->accent = (hc_color)hc_take_varint(in);
    game->text = (hc_color)hc_take_varint(in);
    game->panel = (hc_color)hc_take_varint(in);
    lobby->levels_reached = hc_take_int(in, HC_MAX_PACKAGE_LEVELS - 1) + 1;
    lobby->game_level = hc_take_int(in, lobby->levels_reached - 1);
    hc_copy_line(game->name, sizeof game->name, hc_take_span(in));
}

void hc_put_lobby(hc_text *out, const hc_lobby *lobby) {
    const uint32_t facts[] = {lobby->offer,
                              (uint32_t)lobby->choice,
                              (uint32_t)lobby->difficulty - 1,
                              lobby->campaign.seed,
                              (uint32_t)lobby->campaign.won,
                              (uint32_t)lobby->campaign.lost,
                              (uint32_t)lobby->campaign.step,
                              (uint32_t)(lobby->awaited - HC_NOBODY),
                              (uint32_t)lobby->wait_seconds,
                              (uint32_t)lobby->unpaid};
    hc_put_varint(out, lobby->run);
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, facts[i]);
    hc_put_span(out, hc_span_of(lobby->level_name));
    hc_put_span(out, hc_span_of(lobby->title));
    put_game(out, lobby);
    for (int i = 0; i < HC_MAX_PLAYERS; i++) {
        hc_put_varint(out, lobby->members[i].presence);
        hc_put_span(out, hc_span_of(lobby->members[i].name));
    }
}

hc_lobby hc_take_lobby(hc_reader *in) {
    hc_lobby lobby = {.campaign.trained = true};
    lobby.run = hc_take_varint(in);
    lobby.offer = (uint32_t)hc_take_varint(in);
    lobby.choice = hc_take_int(in, HC_OWN_LEVEL);
    lobby.difficulty = hc_take_int(in, HC_MAX_DIFFICULTY - 1) + 1;
    lobby.campaign.seed = (uint32_t)hc_take_varint(in);
    lobby.campaign.won = hc_take_int(in, HC_MAX_CONTRACTS);
    lobby.campaign.lost = hc_take_int(in, HC_MAX_CONTRACTS);
    lobby.campaign.step = hc_take_int(in, HC_ENDED_STEP);
    lobby.awaited = hc_take_int(in, HC_MAX_PLAYERS) + HC_NOBODY;
    lobby.wait_seconds = hc_take_int(in, HC_AWAY_SECONDS);
    lobby.unpaid = hc_take_int(in, LARGEST_AMOUNT);
    hc_copy_line(lobby.level_name, sizeof lobby.level_name, hc_take_span(in));
    hc_copy_line(lobby.title, sizeof lobby.title, hc_take_span(in));
    take_game(in, &lobby);
    for (hc_member *member = lobby.members; member < lobby.members + HC_MAX_PLAYERS; member++) {
        member->presence = (hc_presence)hc_take_int(in, HC_SEAT_FETCHING);
        hc_copy_line(member->name, sizeof member->name, hc_take_span(in));
    }
    return lobby;
}

void hc_put_run_header(hc_text *out, const hc_run_header *header) {
    const uint64_t facts[] = {header->id,
                              header->number,
                              (uint64_t)header->seat,
                              (uint64_t)header->choice,
                              (uint64_t)header->difficulty,
                              header->seed,
                              header->board_seed,
                              (uint64_t)header->won,
                              (uint64_t)header->lost,
                              (uint64_t)header->step};
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, facts[i]);
    hc_put_spawn_room(out, header->spawn_room);
}

hc_run_header hc_take_run_header(hc_reader *in) {
    hc_run_header header = {.id = hc_take_varint(in)};
    header.number = (uint32_t)hc_take_int(in, INT32_MAX);
    header.seat = hc_take_int(in, HC_MAX_PLAYERS - 1);
    header.choice = hc_take_int(in, HC_OWN_LEVEL);
    header.difficulty = hc_take_int(in, HC_MAX_DIFFICULTY);
    header.seed = hc_take_varint(in);
    header.board_seed = (uint32_t)hc_take_varint(in);
    header.won = hc_take_int(in, HC_MAX_CONTRACTS);
    header.lost = hc_take_int(in, HC_MAX_CONTRACTS);
    header.step = hc_take_int(in, HC_ENDED_STEP);
    header.spawn_room = hc_take_spawn_room(in);
    in->failed |= !header.id;
    return header;
}

hc_job hc_job_of(const hc_run_header *header) {
    hc_progress board = {header->board_seed, .won = header->won, .lost = header->lost, .trained = true,
                         .step = header->step};
    return hc_board_of(&board).jobs[header->choice];
}

/* Added to a pack's cells if the counts of late gear follow. Recordings of crews hold packs. */
enum { HAS_LATE_GEAR = 1 << 16 };

void hc_put_pack(hc_text *out, const hc_pack *pack) {
    bool has_late = false;
    for (int i = HC_FIRST_LATE_GEAR; i < HC_GEAR_END; i++) has_late |= pack->counts[i] > 0;
    hc_put_varint(out, pack->cells | (has_late ? HAS_LATE_GEAR : 0u));
    for (int i = HC_FIRST_LATE_GEAR; has_late && i < HC_GEAR_END; i++) hc_put_varint(out, pack->counts[i]);
    for (int i = 0; i < HC_GEAR_COUNT; i++) hc_put_varint(out, pack->counts[i]);
    for (int i = 0; i < HC_WEAPON_COUNT; i++) hc_put_varint(out, pack->loaded[i]);
}

/* Not checked against a pack's size, since it may be the sum of several. */
static hc_pack take_stocks(hc_reader *in) {
    int head = hc_take_int(in, HAS_LATE_GEAR + UINT16_MAX);
    hc_pack pack = {.cells = (uint16_t)head};
    for (int i = HC_FIRST_LATE_GEAR; head >= HAS_LATE_GEAR && i < HC_GEAR_END; i++)
        pack.counts[i] = (uint16_t)hc_take_int(in, HC_MAX_STOCK);
    for (int i = 0; i < HC_GEAR_COUNT; i++) pack.counts[i] = (uint16_t)hc_take_int(in, HC_MAX_STOCK);
    for (int i = 0; i < HC_WEAPON_COUNT; i++)
        pack.loaded[i] = (uint16_t)hc_take_int(in, hc_gear_about((hc_gear)i)->magazine);
    return pack;
}

hc_pack hc_take_career_pack(hc_reader *in) {
    hc_pack pack = take_stocks(in);
    in->failed |= !hc_pack_is_valid(&pack) || pack.counts[HC_GEAR_SALVAGE] || pack.counts[HC_GEAR_CORE];
    return pack;
}

void hc_put_run_result(hc_text *out, const hc_run_result *result) {
    const hc_tally *tally = &result->tally;
    const int facts[] = {(int)tally->outcome, tally->survivors_lost, tally->times_seen, tally->secrets_found,
                         tally->kills,        tally->alarms,         tally->fooled,     result->practice,
                         result->was_away,    result->was_idle};
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, (uint64_t)hc_mini(facts[i], LARGEST_COUNT));
    hc_put_pack(out, &result->taken);
    hc_put_pack(out, &result->pack);
}

hc_run_result hc_take_run_result(hc_reader *in) {
    hc_run_result result = {.tally.outcome = (uint32_t)hc_take_int(in, HC_OUTCOME_FAILED)};
    result.tally.survivors_lost = hc_take_int(in, LARGEST_COUNT);
    result.tally.times_seen = hc_take_int(in, LARGEST_COUNT);
    result.tally.secrets_found = hc_take_int(in, LARGEST_COUNT);
    result.tally.kills = hc_take_int(in, LARGEST_COUNT);
    result.tally.alarms = hc_take_int(in, LARGEST_COUNT);
    result.tally.fooled = hc_take_int(in, LARGEST_COUNT);
    result.practice = hc_take_int(in, true);
    result.was_away = hc_take_int(in, true);
    result.was_idle = hc_take_int(in, true);
    result.taken = take_stocks(in);
    result.pack = take_stocks(in);
    return result;
}

static void put_entity(hc_text *out, hc_entity entity) {
    hc_put_varint(out, entity.index);
    if (entity.index) hc_put_varint(out, entity.generation);
}

static hc_entity take_entity(hc_reader *in) {
    hc_entity entity = {.index = (uint16_t)hc_take_int(in, UINT16_MAX)};
    if (entity.index) entity.generation = (uint16_t)hc_take_int(in, UINT16_MAX);
    return entity;
}

void hc_put_event(hc_text *out, const hc_event *event) {
    const int most = HC_MAX_GRID_SIDE * EVENT_STEPS_A_CELL;
    const int facts[] = {event->type, event->player - HC_NOBODY, hc_clampi(event->amount, 0, LARGEST_AMOUNT),
                         hc_clampi(hc_round(event->position.x * EVENT_STEPS_A_CELL), 0, most),
                         hc_clampi(hc_round(event->position.y * EVENT_STEPS_A_CELL), 0, most)};
    for (int i = 0; i < HC_COUNT(facts); i++) hc_put_varint(out, (uint64_t)facts[i]);
    put_entity(out, event->actor);
    put_entity(out, event->target);
    hc_put_varint(out, (uint64_t)event->kind);
}

/* Listeners use these amounts as indices or as a volume, so a host's are checked. */
static int largest_amount_of(hc_event_type type) {
    switch (type) {
    case HC_EVENT_TOOK_GEAR:
    case HC_EVENT_DROPPED:
    case HC_EVENT_NO_ROOM: return HC_GEAR_END - 1;
    case HC_EVENT_TOOK_KEY:
    case HC_EVENT_DOOR_LOCKED: return HC_MAX_KEYS - 1;
    case HC_EVENT_FOOTSTEP: return 2;
    default: return LARGEST_AMOUNT;
    }
}

hc_event hc_take_event(hc_reader *in) {
    hc_event event = {.type = (hc_event_type)hc_take_int(in, HC_EVENT_COUNT - 1)};
    event.player = hc_take_int(in, HC_MAX_PLAYERS) + HC_NOBODY;
    event.amount = hc_take_int(in, largest_amount_of(event.type));
    event.position.x = (float)hc_take_int(in, HC_MAX_GRID_SIDE * EVENT_STEPS_A_CELL) / EVENT_STEPS_A_CELL;
    event.position.y = (float)hc_take_int(in, HC_MAX_GRID_SIDE * EVENT_STEPS_A_CELL) / EVENT_STEPS_A_CELL;
    event.actor = take_entity(in);
    event.target = take_entity(in);
    event.kind = hc_take_int(in, HC_MAX_KINDS - 1);
    return event;
}
