/* Prediction and reconciliation for a guest's own player, and snapshot interpolation for all else. */
#include "net/client_world.h"

#include <string.h>

#include "base/assert.h"
#include "engine/sim/crew.h"
#include "engine/sim/sim.h"
#include "game/campaign/checkpoint.h"
#include "net/replica.h"
#include "replay/format.h"

enum { KEPT_SCENES = 8, INTERPOLATION_DELAY = 2 * HC_TICKS_PER_SNAPSHOT, MAX_EVENTS = 256 };
static const float DELAY_CORRECTION = 0.05f;                /* of the view's error in time, each tick */
static const float ERROR_KEPT = 0.8f, LARGEST_SMOOTHED = 1; /* of a correction, each tick; cells */

typedef struct event_queue {
    hc_event items[MAX_EVENTS];
    int count;
} event_queue;

struct hc_client_world {
    int references;
    hc_run_facts facts;
    hc_world *world;
    hc_journal *journal; /* made at the start like the host's, so that both hold the same guards */
    bool has_debrief;
    int word_count;
    int32_t *words, *words_at_start;

    hc_command commands[HC_MAX_PENDING_COMMANDS];
    hc_vec2 predicted[HC_MAX_PENDING_COMMANDS]; /* the position after each */
    uint32_t given, sent, done; /* counts of commands; `done` are those that the host has played */
    uint32_t snapshots, corrections;
    hc_vec2 error; /* from where the player is to where they are shown */

    hc_scene *scenes[KEPT_SCENES + 1]; /* a ring by snapshot, and one to blend into */
    float view_lag;                    /* ticks before the latest */
    event_queue arrived, current;

    hc_marker markers[HC_MAX_PLAYERS];
    int marker_ticks[HC_MAX_PLAYERS];
    bool has_new_marker;
};

static void release_facts(const hc_run_facts *facts) {
    hc_level_destroy(facts->level);
    hc_package_destroy(facts->package);
    free(facts->checkpoint);
}

static hc_world *create_world(const hc_run_facts *facts, hc_error *error) {
    char *carried = hc_checkpoint_value(facts->checkpoint ? facts->checkpoint : "", "carried", error);
    hc_world_desc desc = {facts->level,      facts->difficulty, HC_MAX_PLAYERS,
                          facts->seed,       .coop = true,      .spawn_room = facts->spawn_room,
                          .carried = carried};
    hc_world *world = carried ? hc_world_create(&desc, error) : NULL;
    free(carried);
    return world;
}

hc_client_world *hc_client_world_create(const hc_run_facts *facts, hc_error *error) {
    hc_client_world *self = hc_allocate(1, sizeof *self, error);
    if (!self) {
        release_facts(facts);
        return NULL;
    }
    self->references = 1;
    self->facts = *facts;
    self->world = create_world(facts, error);
    self->word_count = self->world ? hc_replica_size(self->world) : 0;
    self->words = self->world ? hc_allocate(2 * (size_t)self->word_count, sizeof *self->words, error) : NULL;
    self->journal = self->words ? hc_journal_create(self->world, error) : NULL;
    bool made = self->journal != NULL;
    for (int i = 0; made && i <= KEPT_SCENES; i++) {
        self->scenes[i] = hc_world_create_scene(self->world, error);
        made = self->scenes[i] != NULL;
    }
    if (!made) {
        hc_client_world_release(self);
        return NULL;
    }
    self->words_at_start = self->words + self->word_count;
    hc_replica_write_shared(self->world, self->words_at_start);
    return self;
}

hc_client_world *hc_client_world_retain(hc_client_world *self) {
    HC_ASSERT(self->references > 0);
    self->references++;
    return self;
}

void hc_client_world_release(hc_client_world *self) {
    if (!self || --self->references) return;
    for (int i = 0; i <= KEPT_SCENES; i++) hc_scene_destroy(self->scenes[i]);
    hc_journal_destroy(self->journal);
    hc_world_destroy(self->world);
    release_facts(&self->facts);
    free(self->words);
    free(self);
}

const hc_run_facts *hc_client_world_facts(const hc_client_world *self) { return &self->facts; }
hc_world *hc_client_world_world(const hc_client_world *self) { return self->world; }
const hc_journal *hc_client_world_journal(const hc_client_world *self) {
    return self->has_debrief ? self->journal : NULL;
}
hc_client_world_counts hc_client_world_count(const hc_client_world *self) {
    return (hc_client_world_counts){self->snapshots, self->given - self->sent, self->corrections};
}

hc_crewmate hc_client_world_crewmate(const hc_client_world *self, int seat) {
    return (hc_crewmate){hc_is_aboard(self->world, seat),
                         self->world->players[seat].health,
                         (float)self->world->seats[seat].revival / HC_REVIVAL_TICKS,
                         hc_world_view(self->world, seat),
                         self->markers[seat],
                         self->marker_ticks[seat]};
}

void hc_client_world_take_marker(hc_client_world *self, hc_reader *in) {
    int seat = hc_take_int(in, HC_MAX_PLAYERS - 1);
    hc_marker marker = hc_take_marker(in, self->world->kinds->count);
    if (in->failed) return;
    self->markers[seat] = marker;
    self->marker_ticks[seat] = HC_MARKER_TICKS;
    self->has_new_marker = true;
}

bool hc_client_world_notice_marker(hc_client_world *self) {
    bool is_new = self->has_new_marker;
    self->has_new_marker = false;
    return is_new;
}

void hc_client_world_rewind(hc_client_world *self) {
    memcpy(self->words, self->words_at_start, (size_t)self->word_count * sizeof *self->words);
    self->given = self->sent = self->done = self->snapshots = 0;
    self->view_lag = 0;
}

static hc_vec2 own_position(const hc_client_world *self) {
    return self->world->players[self->facts.seat].position;
}

/* These events are reported when they are predicted, so the host's copies are dropped. */
static bool is_predicted(const hc_client_world *self, const hc_event *event) {
    static const uint8_t TYPES[] = {HC_EVENT_SHOT,     HC_EVENT_DRY_FIRE,    HC_EVENT_FOOTSTEP,
                                    HC_EVENT_JUMP,     HC_EVENT_LAND,        HC_EVENT_RELOADING,
                                    HC_EVENT_RELOADED, HC_EVENT_CHANGED_GUN, HC_EVENT_DOOR_OPENING};
    return event->player == self->facts.seat && memchr(TYPES, (int)event->type, sizeof TYPES);
}

static void add_event(event_queue *to, hc_event event) {
    if (to->count < MAX_EVENTS) to->items[to->count++] = event;
}

static void publish_events(hc_client_world *self) {
    self->world->event_count = hc_mini(self->current.count, self->world->event_capacity);
    memcpy(self->world->events, self->current.items, (size_t)self->world->event_count * sizeof(hc_event));
}

static void predict(hc_client_world *self, uint32_t number) {
    self->world->event_count = 0;
    hc_crew_predict(self->world, self->facts.seat, self->commands[number % HC_MAX_PENDING_COMMANDS]);
    self->predicted[number % HC_MAX_PENDING_COMMANDS] = own_position(self);
}

static void reconcile(hc_client_world *self, uint32_t done, hc_vec2 shown) {
    hc_vec2 miss = hc_sub(self->predicted[(done - 1) % HC_MAX_PENDING_COMMANDS], own_position(self));
    self->corrections += done != self->done && (miss.x != 0 || miss.y != 0);
    self->done = done;
    HC_ASSERT(self->given - done <= HC_MAX_PENDING_COMMANDS);
    for (uint32_t number = done; number != self->given; number++) predict(self, number);
    self->error = hc_sub(shown, own_position(self));
    if (hc_length(self->error) > LARGEST_SMOOTHED) self->error = (hc_vec2){0};
    publish_events(self);
}

void hc_client_world_take_snapshot(hc_client_world *self, hc_reader *in, hc_snapshot_watcher watcher) {
    uint32_t done = (uint32_t)hc_take_int(in, (int)self->sent);
    in->failed |= done < self->done;
    if (in->failed || !hc_take_changes(in, self->words, self->word_count)) return;
    while (in->rest.size && !in->failed) {
        hc_event event = hc_take_event(in);
        in->failed |= event.kind >= self->world->kinds->count;
        if (!in->failed && !is_predicted(self, &event)) add_event(&self->arrived, event);
    }
    hc_vec2 shown = hc_add(own_position(self), self->error);
    hc_replica_apply(self->world, self->facts.seat, self->words);
    if (watcher.see) watcher.see(watcher.context, self->world, self->facts.seat);
    hc_world_scene(self->world, self->facts.seat, self->scenes[self->snapshots++ % KEPT_SCENES]);
    int kept = (int)(self->snapshots < KEPT_SCENES ? self->snapshots : KEPT_SCENES);
    self->view_lag =
        hc_minf(self->view_lag + HC_TICKS_PER_SNAPSHOT, (float)(kept - 1) * HC_TICKS_PER_SNAPSHOT);
    reconcile(self, done, shown);
}

void hc_client_world_take_debrief(hc_client_world *self, hc_reader *in, const hc_lobby *lobby) {
    in->failed |= self->has_debrief;
    self->has_debrief = true;
    if (!in->failed) hc_journal_read(self->journal, in, self->facts.seat);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        if (lobby->members[seat].presence)
            hc_journal_name_seat(self->journal, seat, lobby->members[seat].name);
}

void hc_client_world_step(hc_client_world *self, const hc_command *command) {
    self->current.count = 0;
    if (command && self->snapshots && self->given - self->done < HC_MAX_PENDING_COMMANDS) {
        self->commands[self->given % HC_MAX_PENDING_COMMANDS] = *command;
        predict(self, self->given++);
        for (int i = 0; i < self->world->event_count; i++)
            if (is_predicted(self, &self->world->events[i]))
                add_event(&self->current, self->world->events[i]);
    }
    for (int i = 0; i < self->arrived.count; i++) add_event(&self->current, self->arrived.items[i]);
    self->arrived.count = 0;
    publish_events(self);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        self->marker_ticks[seat] -= self->marker_ticks[seat] > 0;
    self->error = hc_scale(self->error, ERROR_KEPT);
    self->view_lag =
        hc_maxf(self->view_lag - 1 - DELAY_CORRECTION * (self->view_lag - INTERPOLATION_DELAY), 0);
}

/* By snapshots before the latest. */
static const hc_scene *scene_before(const hc_client_world *self, int back) {
    HC_ASSERT(back >= 0 && back < KEPT_SCENES && (uint32_t)back < self->snapshots);
    return self->scenes[(self->snapshots - 1 - (uint32_t)back) % KEPT_SCENES];
}

void hc_client_world_write_input(hc_client_world *self, hc_text *out) {
    hc_put_varint(out, self->snapshots
                           ? (uint64_t)hc_maxi((int)scene_before(self, 0)->tick - hc_round(self->view_lag), 0)
                           : 0);
    for (int32_t held[HC_INPUT_WORDS] = {0}; self->sent != self->given; self->sent++)
        hc_put_input(out, held,
                     (hc_tick_input){.command = self->commands[self->sent % HC_MAX_PENDING_COMMANDS]});
}

/* A friend this near would fill the view. */
static bool is_walked_through(const hc_sprite *sprite, hc_vec2 viewer) {
    bool stands_by = sprite->label == HC_LABEL_CREW ||
                     (sprite->label == HC_LABEL_SURVIVOR && sprite->pose != HC_POSE_STAND);
    return stands_by && sprite->pose != HC_POSE_DIE &&
           hc_distance(sprite->position, viewer) < 3 * HC_BODY_RADIUS;
}

/* The guest's own missiles stay as they are predicted, so that they leave the hand at once. */
static void show_past_sprites(const hc_client_world *self, const hc_scene *past, hc_scene *scene) {
    hc_sprite own[HC_MISSILES_PER_PLAYER];
    int first = hc_missile_sprite_id(self->world, self->facts.seat), end = first + HC_MISSILES_PER_PLAYER,
        count = 0;
    for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++)
        if (sprite->id >= first && sprite->id < end) own[count++] = *sprite;
    const hc_sprite *sprite = past->sprites, *last = past->sprites + past->sprite_count;
    for (scene->sprite_count = 0; sprite < last && sprite->id < first; sprite++)
        if (!is_walked_through(sprite, scene->camera.position))
            scene->sprites[scene->sprite_count++] = *sprite;
    for (int i = 0; i < count; i++) scene->sprites[scene->sprite_count++] = own[i];
    for (; sprite < last; sprite++)
        if (sprite->id >= end) scene->sprites[scene->sprite_count++] = *sprite;
}

void hc_client_world_scene(hc_client_world *self, hc_scene *scene) {
    hc_world_scene(self->world, self->facts.seat, scene);
    if (!self->snapshots) return;
    float back = self->view_lag / HC_TICKS_PER_SNAPSHOT;
    hc_scene *past = self->scenes[KEPT_SCENES];
    hc_scene_blend(scene_before(self, hc_ceil(back)), scene_before(self, hc_floor(back)),
                   (float)hc_ceil(back) - back, past);
    show_past_sprites(self, past, scene);
    /* Only the host knows whether a shot hit. */
    scene->hud.hit_marker = scene_before(self, 0)->hud.hit_marker;
    scene->hud.score = scene_before(self, 0)->hud.score;
    hc_box body = {scene->camera.position, HC_BODY_RADIUS,
                   self->world->players[self->facts.seat].z + HC_STEP_HEIGHT};
    scene->camera.position = hc_grid_slide(&self->world->grid, body, self->error);
}
