#include "net/client_world.h"

#include <string.h>

#include "engine/sim/crew.h"
#include "net/replica.h"
#include "replay/format.h"

enum { KEPT_SCENES = 8, VIEW_DELAY = 2 * HC_TICKS_PER_SNAPSHOT, MOST_EVENTS = 256 };
static const float VIEW_PULL = 0.05f;                       /* of the view's error in time, each tick */
static const float ERROR_KEPT = 0.8f, LARGEST_SMOOTHED = 1; /* of a correction, each tick; cells */

typedef struct events {
    hc_event items[MOST_EVENTS];
    int count;
} events;

struct hc_client_world {
    int holders;
    hc_run_facts facts;
    hc_world *world;
    hc_journal *journal; /* made at the start like the host's, so that both hold the same guards */
    bool has_debrief;
    int word_count;
    int32_t *words, *words_at_start;

    hc_command commands[HC_MOST_PENDING];
    hc_vec2 foreseen[HC_MOST_PENDING]; /* after each */
    uint32_t given, sent, done;
    uint32_t snapshots, corrections;
    hc_vec2 error; /* from where the player is to where they are shown */

    hc_scene *scenes[KEPT_SCENES + 1]; /* a ring by snapshot, and one to blend into */
    float view_lag;                    /* ticks before the latest */
    events arrived, current;
};

hc_client_world *hc_client_world_create(const hc_run_facts *facts, hc_error *error) {
    hc_client_world *m = hc_allocate(1, sizeof *m, error);
    if (!m) {
        hc_level_destroy(facts->level);
        return NULL;
    }
    m->holders = 1;
    m->facts = *facts;
    m->world = hc_world_create(&(hc_world_desc){facts->level, facts->difficulty, HC_MAX_PLAYERS, facts->seed,
                                                .coop = true, .spawn_room = facts->spawn_room},
                               error);
    m->word_count = m->world ? hc_replica_size(m->world) : 0;
    m->words = m->world ? hc_allocate(2 * (size_t)m->word_count, sizeof *m->words, error) : NULL;
    m->journal = m->words ? hc_journal_create(m->world, error) : NULL;
    bool made = m->journal != NULL;
    for (int i = 0; made && i <= KEPT_SCENES; i++) {
        m->scenes[i] = hc_world_create_scene(m->world, error);
        made = m->scenes[i] != NULL;
    }
    if (!made) {
        hc_client_world_release(m);
        return NULL;
    }
    m->words_at_start = m->words + m->word_count;
    hc_replica_write_shared(m->world, m->words_at_start);
    return m;
}

hc_client_world *hc_client_world_hold(hc_client_world *m) {
    m->holders++;
    return m;
}

void hc_client_world_release(hc_client_world *m) {
    if (!m || --m->holders) return;
    for (int i = 0; i <= KEPT_SCENES; i++) hc_scene_destroy(m->scenes[i]);
    hc_journal_destroy(m->journal);
    hc_world_destroy(m->world);
    hc_level_destroy(m->facts.level);
    free(m->words);
    free(m);
}

const hc_run_facts *hc_client_world_facts(const hc_client_world *m) { return &m->facts; }
hc_world *hc_client_world_world(const hc_client_world *m) { return m->world; }
const hc_journal *hc_client_world_journal(const hc_client_world *m) {
    return m->has_debrief ? m->journal : NULL;
}
hc_client_world_counts hc_client_world_count(const hc_client_world *m) {
    return (hc_client_world_counts){m->snapshots, m->given - m->sent, m->corrections};
}

hc_mate hc_client_world_mate(const hc_client_world *m, int seat) {
    return (hc_mate){hc_is_aboard(m->world, seat), m->world->players[seat].health,
                     (float)m->world->seats[seat].revival / HC_REVIVAL_TICKS, hc_world_view(m->world, seat)};
}

void hc_client_world_rewind(hc_client_world *m) {
    memcpy(m->words, m->words_at_start, (size_t)m->word_count * sizeof *m->words);
    m->given = m->sent = m->done = m->snapshots = 0;
    m->view_lag = 0;
}

static hc_vec2 own_place(const hc_client_world *m) { return m->world->players[m->facts.seat].position; }

/* These are heard when they are predicted, and not again when the host tells of them. */
static bool is_foreseen(const hc_client_world *m, const hc_event *event) {
    static const uint8_t TYPES[] = {HC_EVENT_SHOT,     HC_EVENT_DRY_FIRE,    HC_EVENT_FOOTSTEP,
                                    HC_EVENT_JUMP,     HC_EVENT_LAND,        HC_EVENT_RELOADING,
                                    HC_EVENT_RELOADED, HC_EVENT_CHANGED_GUN, HC_EVENT_DOOR_OPENING};
    return event->player == m->facts.seat && memchr(TYPES, (int)event->type, sizeof TYPES);
}

static void add_event(events *to, hc_event event) {
    if (to->count < MOST_EVENTS) to->items[to->count++] = event;
}

static void publish_events(hc_client_world *m) {
    m->world->event_count = hc_mini(m->current.count, m->world->event_capacity);
    memcpy(m->world->events, m->current.items, (size_t)m->world->event_count * sizeof(hc_event));
}

static void predict(hc_client_world *m, uint32_t number) {
    m->world->event_count = 0;
    hc_crew_predict(m->world, m->facts.seat, m->commands[number % HC_MOST_PENDING]);
    m->foreseen[number % HC_MOST_PENDING] = own_place(m);
}

static void reconcile(hc_client_world *m, uint32_t done, hc_vec2 shown) {
    hc_vec2 miss = hc_sub(m->foreseen[(done - 1) % HC_MOST_PENDING], own_place(m));
    m->corrections += done != m->done && (miss.x != 0 || miss.y != 0);
    m->done = done;
    for (uint32_t number = done; number != m->given; number++) predict(m, number);
    m->error = hc_sub(shown, own_place(m));
    if (hc_length(m->error) > LARGEST_SMOOTHED) m->error = (hc_vec2){0};
    publish_events(m);
}

void hc_client_world_take_snapshot(hc_client_world *m, hc_reader *in, hc_snapshot_watcher watcher) {
    uint32_t done = (uint32_t)hc_take_int(in, (int)m->sent);
    in->failed |= done < m->done;
    if (in->failed || !hc_take_changes(in, m->words, m->word_count)) return;
    while (in->rest.size && !in->failed) {
        hc_event event = hc_take_event(in);
        if (!is_foreseen(m, &event)) add_event(&m->arrived, event);
    }
    hc_vec2 shown = hc_add(own_place(m), m->error);
    hc_replica_apply(m->world, m->facts.seat, m->words);
    if (watcher.see) watcher.see(watcher.context, m->world, m->facts.seat);
    hc_world_scene(m->world, m->facts.seat, m->scenes[m->snapshots++ % KEPT_SCENES]);
    int kept = (int)(m->snapshots < KEPT_SCENES ? m->snapshots : KEPT_SCENES);
    m->view_lag = hc_minf(m->view_lag + HC_TICKS_PER_SNAPSHOT, (float)(kept - 1) * HC_TICKS_PER_SNAPSHOT);
    reconcile(m, done, shown);
}

void hc_client_world_take_debrief(hc_client_world *m, hc_reader *in) {
    in->failed |= m->has_debrief;
    m->has_debrief = true;
    if (!in->failed) hc_journal_read(m->journal, in, m->facts.seat);
}

void hc_client_world_step(hc_client_world *m, const hc_command *command) {
    m->current.count = 0;
    if (command && m->snapshots && m->given - m->done < HC_MOST_PENDING) {
        m->commands[m->given % HC_MOST_PENDING] = *command;
        predict(m, m->given++);
        for (int i = 0; i < m->world->event_count; i++)
            if (is_foreseen(m, &m->world->events[i])) add_event(&m->current, m->world->events[i]);
    }
    for (int i = 0; i < m->arrived.count; i++) add_event(&m->current, m->arrived.items[i]);
    m->arrived.count = 0;
    publish_events(m);
    m->error = hc_scale(m->error, ERROR_KEPT);
    m->view_lag = hc_maxf(m->view_lag - 1 - VIEW_PULL * (m->view_lag - VIEW_DELAY), 0);
}

/* By snapshots before the latest. */
static const hc_scene *scene_before(const hc_client_world *m, int back) {
    return m->scenes[(m->snapshots - 1 - (uint32_t)back) % KEPT_SCENES];
}

void hc_client_world_write_input(hc_client_world *m, hc_text *out) {
    hc_put_varint(
        out, m->snapshots ? (uint64_t)hc_maxi((int)scene_before(m, 0)->tick - hc_round(m->view_lag), 0) : 0);
    for (int32_t held[HC_INPUT_WORDS] = {0}; m->sent != m->given; m->sent++)
        hc_put_input(out, held, (hc_input){.command = m->commands[m->sent % HC_MOST_PENDING]});
}

/* It would fill the view. */
static bool is_walked_through(const hc_sprite *sprite, hc_vec2 viewer) {
    bool stands_by = sprite->label == HC_LABEL_CREW ||
                     (sprite->label == HC_LABEL_SURVIVOR && sprite->pose != HC_POSE_STAND);
    return stands_by && sprite->pose != HC_POSE_DIE &&
           hc_distance(sprite->position, viewer) < 3 * HC_BODY_RADIUS;
}

void hc_client_world_scene(hc_client_world *m, hc_scene *scene) {
    hc_world_scene(m->world, m->facts.seat, scene);
    if (!m->snapshots) return;
    float back = m->view_lag / HC_TICKS_PER_SNAPSHOT;
    hc_scene *past = m->scenes[KEPT_SCENES];
    hc_scene_blend(scene_before(m, hc_ceil(back)), scene_before(m, hc_floor(back)),
                   (float)hc_ceil(back) - back, past);
    scene->sprite_count = 0;
    for (const hc_sprite *sprite = past->sprites; sprite < past->sprites + past->sprite_count; sprite++)
        if (!is_walked_through(sprite, scene->camera.position))
            scene->sprites[scene->sprite_count++] = *sprite;
    /* Only the host knows whether a shot hit. */
    scene->hud.hit_marker = scene_before(m, 0)->hud.hit_marker;
    scene->hud.score = scene_before(m, 0)->hud.score;
    hc_box body = {scene->camera.position, HC_BODY_RADIUS,
                   m->world->players[m->facts.seat].z + HC_STEP_HEIGHT};
    scene->camera.position = hc_grid_slide(&m->world->grid, body, m->error);
}
