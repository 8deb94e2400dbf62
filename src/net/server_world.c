#include "net/server_world.h"

#include <string.h>

#include "engine/sim/crew.h"
#include "game/campaign/journal.h"
#include "hullcast/autopilot.h"
#include "net/replica.h"
#include "replay/format.h"

enum { SMOOTH_BACKLOG = 4, MOST_EVENTS = 256 };
static const float CLOCK_SLACK = 1.02f; /* how much faster than the host's a client's clock may run */
static const float STEPS_CARRY = 14;    /* cells */

typedef struct station {
    hc_autopilot *pilot;
    hc_command waiting[HC_MOST_PENDING];
    uint32_t received, done; /* commands */
    float allowance;         /* of commands, so that nobody outruns the clock */
    uint32_t tick_in_view;
} station;

struct hc_server_world {
    hc_world *world;
    hc_journal *journal;
    uint64_t seed;
    station stations[HC_MAX_PLAYERS];
    int word_count;
    int32_t *words;                          /* now, then at the start, then as each seat holds them */
    hc_vec2 *enemy_places;                   /* for each of the last HC_MOST_REWIND ticks */
    hc_entity enemies_noted[HC_MAX_ENEMIES]; /* whose places those are */
    hc_event events[MOST_EVENTS];            /* since the last snapshot */
    int event_count;
    bool is_published, has_news;
};

enum { NOW, AT_START, FIRST_HELD };
static int32_t *words_of(const hc_server_world *m, int which) {
    return m->words + (ptrdiff_t)which * m->word_count;
}

static hc_vec2 *places_at(const hc_server_world *m, uint32_t tick) {
    return m->enemy_places + (size_t)(tick % HC_MOST_REWIND) * (size_t)m->world->enemy_count;
}

/* A new enemy has always been where it was spawned, and not where its slot's last one was. */
static void note_places(hc_server_world *m) {
    for (int i = 0; i < m->world->enemy_count; i++) {
        const hc_enemy *enemy = &m->world->enemies[i];
        hc_entity entity = hc_enemy_entity(m->world, enemy);
        bool is_new = !hc_entity_equals(entity, m->enemies_noted[i]);
        for (uint32_t tick = 0; is_new && tick < HC_MOST_REWIND; tick++)
            places_at(m, tick)[i] = enemy->position;
        places_at(m, m->world->state->tick)[i] = enemy->position;
        m->enemies_noted[i] = entity;
    }
}

hc_server_world *hc_server_world_create(const hc_level *level, const hc_run_header *run, hc_error *error) {
    hc_server_world *m = hc_allocate(1, sizeof *m, error);
    if (m)
        m->world = hc_world_create(&(hc_world_desc){level, run->difficulty, HC_MAX_PLAYERS, run->seed,
                                                    .coop = true, .spawn_room = run->spawn_room},
                                   error);
    if (m && m->world) {
        m->seed = run->seed;
        m->word_count = hc_replica_size(m->world);
        m->journal = hc_journal_create(m->world, error);
        m->words =
            hc_allocate((size_t)m->word_count * (FIRST_HELD + HC_MAX_PLAYERS), sizeof *m->words, error);
        m->enemy_places = hc_allocate((size_t)m->world->enemy_count * HC_MOST_REWIND, sizeof(hc_vec2), error);
    }
    if (!m || !m->world || !m->journal || !m->words || !m->enemy_places) {
        hc_server_world_destroy(m);
        return NULL;
    }
    hc_replica_write_shared(m->world, words_of(m, AT_START));
    note_places(m);
    return m;
}

void hc_server_world_destroy(hc_server_world *m) {
    if (!m) return;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++) hc_autopilot_destroy(m->stations[seat].pilot);
    hc_journal_destroy(m->journal);
    hc_world_destroy(m->world);
    free(m->words);
    free(m->enemy_places);
    free(m);
}

const hc_world *hc_server_world_world(const hc_server_world *m) { return m->world; }
bool hc_server_world_is_aboard(const hc_server_world *m, int seat) { return hc_is_aboard(m->world, seat); }

bool hc_server_world_has_news(const hc_server_world *m) { return m->has_news; }

bool hc_server_world_has_standing(const hc_server_world *m) {
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (m->world->players[seat].health > 0) return true;
    return false;
}

void hc_server_world_open_stream(hc_server_world *m, int seat) {
    m->stations[seat] = (station){m->stations[seat].pilot, .allowance = HC_MOST_PENDING};
    memcpy(words_of(m, FIRST_HELD + seat), words_of(m, AT_START), (size_t)m->word_count * sizeof *m->words);
}

void hc_server_world_board(hc_server_world *m, int seat, const hc_pack *pack) {
    hc_crew_board(m->world, seat, pack);
    m->has_news = true;
}

void hc_server_world_board_pilot(hc_server_world *m, int seat) {
    hc_server_world_board(m, seat, NULL);
    m->stations[seat].pilot =
        hc_autopilot_create(&(hc_autopilot_desc){m->world, seat, .seed = m->seed + (uint64_t)seat}, NULL);
    if (!m->stations[seat].pilot) hc_server_world_leave(m, seat);
}

hc_player hc_server_world_leave(hc_server_world *m, int seat) {
    hc_autopilot_destroy(m->stations[seat].pilot);
    m->stations[seat].pilot = NULL;
    m->has_news = true;
    return hc_crew_leave(m->world, seat);
}

void hc_server_world_return(hc_server_world *m, int seat, const hc_player *body) {
    hc_crew_return(m->world, seat, body);
    m->has_news = true;
}

void hc_server_world_take_input(hc_server_world *m, int seat, hc_reader *in) {
    station *s = &m->stations[seat];
    s->tick_in_view = (uint32_t)hc_take_int(in, (int)m->world->state->tick);
    for (int32_t held[HC_INPUT_WORDS] = {0}; in->rest.size && !in->failed;) {
        hc_command command = hc_take_input(in, held).command;
        in->failed |= s->received - s->done == HC_MOST_PENDING;
        if (!in->failed) s->waiting[s->received++ % HC_MOST_PENDING] = command;
    }
}

/* One command a tick looks smooth to the others. More are taken only to catch up after a stall. */
static hc_turn turn_of(const hc_server_world *m, station *s) {
    if (s->pilot) return (hc_turn){1, {hc_autopilot_command(s->pilot)}, NULL};
    uint32_t now = m->world->state->tick, backlog = s->received - s->done;
    int wanted = backlog > SMOOTH_BACKLOG ? HC_MOST_COMMANDS_A_TICK : backlog > 0;
    s->allowance = hc_minf(s->allowance + CLOCK_SLACK, HC_MOST_PENDING);
    hc_turn turn = {.count = hc_mini(wanted, (int)s->allowance),
                    .enemies_seen = places_at(
                        m, now - (uint32_t)hc_mini((int)(now - s->tick_in_view), HC_MOST_REWIND - 1))};
    s->allowance -= (float)turn.count;
    for (int i = 0; i < turn.count; i++) turn.commands[i] = s->waiting[s->done++ % HC_MOST_PENDING];
    return turn;
}

/* The crew goes by seat, and an empty one keeps company with someone who is there. */
static void keep_journal(hc_server_world *m) {
    hc_sprite crew[HC_MAX_PLAYERS];
    int first = 0;
    while (first < HC_MAX_PLAYERS - 1 && !hc_server_world_is_aboard(m, first)) first++;
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        crew[seat] =
            (hc_sprite){m->world->players[hc_server_world_is_aboard(m, seat) ? seat : first].position,
                        .look = HC_LOOK_CREW};
    hc_journal_watch(m->journal, m->world,
                     &(hc_scene){.camera.position = crew[0].position,
                                 .sprite_count = HC_MAX_PLAYERS - 1,
                                 .sprites = crew + 1});
}

bool hc_server_world_step(hc_server_world *m, bool expects_help) {
    hc_turn turns[HC_MAX_PLAYERS] = {0};
    note_places(m); /* of any that were spawned since the last tick */
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (hc_server_world_is_aboard(m, seat)) turns[seat] = turn_of(m, &m->stations[seat]);
    hc_crew_step(m->world, turns, expects_help);
    note_places(m);
    keep_journal(m);
    if (m->is_published) m->event_count = 0;
    for (int i = 0; i < m->world->event_count && m->event_count < MOST_EVENTS; i++)
        m->events[m->event_count++] = m->world->events[i];
    m->is_published = m->world->state->tick % HC_TICKS_PER_SNAPSHOT == 0;
    m->has_news = !m->is_published;
    if (m->is_published) hc_replica_write_shared(m->world, words_of(m, NOW));
    return m->is_published;
}

void hc_server_world_write_snapshot(hc_server_world *m, int seat, hc_text *out) {
    hc_replica_write_own(m->world, seat, words_of(m, NOW));
    hc_put_varint(out, m->stations[seat].done);
    hc_put_changes(out, words_of(m, FIRST_HELD + seat), words_of(m, NOW), m->word_count);
    for (const hc_event *event = m->events; event < m->events + m->event_count; event++) {
        bool is_step = event->type == HC_EVENT_ENEMY_STEP || event->type == HC_EVENT_FOOTSTEP;
        if (!is_step || hc_distance(event->position, m->world->players[seat].position) < STEPS_CARRY)
            hc_put_event(out, event);
    }
}

static void put_part(hc_text *out, hc_text *part) {
    hc_put_span(out, hc_text_span(part));
    out->failed |= part->failed;
    free(part->bytes);
}

void hc_server_world_write_ending(hc_server_world *m, int seat, const hc_player *body, hc_text *out) {
    hc_world *world = m->world;
    hc_player occupant = world->players[seat];
    hc_seat as_it_was = world->seats[seat];
    hc_text snapshot = {0}, journal = {0};
    if (body) world->players[seat] = *body;
    world->seats[seat].taken = true;
    hc_replica_write_shared(world, words_of(m, NOW));
    hc_server_world_open_stream(m, seat);
    m->event_count = 0;
    hc_server_world_write_snapshot(m, seat, &snapshot);
    world->players[seat] = occupant;
    world->seats[seat] = as_it_was;
    hc_journal_write(m->journal, &journal);
    put_part(out, &snapshot);
    put_part(out, &journal);
}
