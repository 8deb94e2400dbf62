#include "console.h"

#include <stdlib.h>

#include "page_json.h"
#include "record/pilot_notes.h"
#include "record/recorder.h"
#include "record/recording.h"

/* A recording and its level, or a level and the rest. */
typedef struct show {
    hc_level *level;
    hc_recording *recording;
    hc_outing outing;
    hc_model *model;
    hc_recorder *recorder;
    hc_scene *scene;
    int floor;
} show;

struct studio {
    hc_art *art;
    hc_monitors *monitors;
    hc_evidence *evidence;
    hc_wolf3d *wolf3d;
    hc_model *next_model;
    show now;
};

studio *studio_create(hc_error *error) {
    studio *self = hc_allocate(1, sizeof *self, error);
    if (self) self->art = hc_art_create(error);
    if (self && self->art) self->monitors = hc_monitors_create(self->art, error);
    if (self && self->monitors) self->evidence = hc_evidence_create(error);
    if (!self || self->evidence) return self;
    hc_monitors_destroy(self->monitors);
    hc_art_destroy(self->art);
    free(self);
    return NULL;
}

static void close_show(show *old) {
    hc_scene_destroy(old->scene);
    hc_recorder_destroy(old->recorder);
    hc_outing_close(&old->outing);
    hc_model_destroy(old->model);
    hc_recording_destroy(old->recording);
    hc_level_destroy(old->level);
}

static bool put_on(studio *self, show *next, bool is_ready) {
    close_show(is_ready ? &self->now : next);
    if (is_ready) self->now = *next;
    return is_ready;
}

void studio_take_wolf3d(studio *self, hc_wolf3d *files) {
    hc_wolf3d_destroy(self->wolf3d);
    self->wolf3d = files;
}

int studio_floor_at(const studio *self, int index) {
    const hc_wolf3d_floor *floor = self->wolf3d ? hc_wolf3d_floor_at(self->wolf3d, index) : NULL;
    return floor ? floor->number : 0;
}

bool studio_remember(studio *self, const char *memory, size_t size, hc_error *error) {
    if (self->now.outing.driver) return hc_fail(error, HC_ERROR_ARGUMENT, "a run is using the memory");
    hc_evidence *evidence = hc_evidence_read(memory, size, error);
    if (!evidence) return false;
    hc_evidence_destroy(self->evidence);
    self->evidence = evidence;
    return true;
}

bool studio_replay(studio *self, const char *text, size_t size, hc_error *error) {
    show next = {.recording = hc_recording_read(&PAGE_PARSER, (hc_span){text, size}, error)};
    if (next.recording) next.level = hc_recording_level(next.recording, self->wolf3d, error);
    return put_on(self, &next, next.level != NULL);
}

static hc_driver_kind driver_named(const char *name) {
    for (int kind = 0; kind < HC_DRIVER_COUNT; kind++)
        if (hc_span_is(hc_span_of(name), hc_driver_name(kind))) return kind;
    return HC_DRIVER_IDLE;
}

static hc_carry carried_on(const studio *self) {
    const hc_world *world = self->now.outing.world;
    return world ? hc_world_carry(world, 0) : (hc_carry){0};
}

bool studio_connect(studio *self, const char *endpoint, const char *name, const char *key, double calls,
                    double tokens, double seconds, double call_seconds, hc_error *error) {
    hc_model_desc desc = {&PAGE_PARSER,
                          HC_DIALECT_BY_ADDRESS,
                          endpoint,
                          name,
                          key,
                          {calls, tokens, seconds, call_seconds},
                          .from_browser = true};
    hc_model_destroy(self->next_model);
    self->next_model = hc_model_create(&desc, error);
    return self->next_model != NULL;
}

hc_model *studio_model(const studio *self) { return self->now.model; }

bool studio_start(studio *self, const char *name, const char *text, size_t size, int floor,
                  const char *driver, int difficulty, uint64_t seed, bool learns, bool carries_on,
                  hc_error *error) {
    if (floor && !self->wolf3d)
        return hc_fail(error, HC_ERROR_ARGUMENT, "it needs your Wolfenstein 3D files");
    show next = {floor ? hc_wolf3d_level(self->wolf3d, floor, error)
                       : web_level_open(name, text, size, error),
                 .floor = floor};
    next.model = self->next_model;
    self->next_model = NULL;
    hc_carry carry = carries_on ? carried_on(self) : (hc_carry){0};
    hc_world_desc desc = {next.level, difficulty, .seed = seed, .carry = &carry};
    hc_driver_desc seat = {driver_named(driver), .seed = seed, .art = self->art,
                           .evidence = learns ? self->evidence : NULL, .model = next.model};
    char now[32];
    page_tell_time(NULL, now);
    hc_billing billing = {name, now, {floor, floor ? hc_wolf3d_checksum(self->wolf3d) : 0}};
    if (next.level && hc_outing_open(&next.outing, hc_world_create(&desc, error), seat, error))
        next.recorder = hc_recorder_create(next.outing.world, &desc, NULL, &billing, error);
    if (next.recorder) next.scene = hc_world_create_scene(next.outing.world, error);
    return put_on(self, &next, next.scene != NULL);
}

char *studio_tick(studio *self) {
    const hc_steps *steps = hc_recorder_steps(self->now.recorder);
    uint32_t before = steps->count;
    hc_outing_tick(&self->now.outing, self->now.recorder);
    if (steps->count == before) return NULL;
    hc_text snapshot = {0};
    hc_steps_write_snapshot(steps, &snapshot);
    return hc_text_finish(&snapshot, NULL);
}

char *studio_status(const studio *self, hc_error *error) {
    const hc_planner_view *view = hc_planner_view_of(hc_driver_planner(self->now.outing.driver));
    hc_text status = {0};
    hc_json_open(&status, NULL, "{");
    hc_json_put_flag(&status, "waiting", view->waiting);
    hc_account_write_members(view->account, &status);
    hc_json_close(&status, "}");
    return hc_text_finish(&status, error);
}

bool studio_order(studio *self, const char *text, hc_error *error) {
    hc_pilot *pilot = hc_driver_pilot(self->now.outing.driver);
    return pilot ? hc_pilot_order(pilot, text, error)
                 : hc_fail(error, HC_ERROR_ARGUMENT, "only the pilot takes orders");
}

char *studio_vocabulary(const studio *self, hc_error *error) {
    const hc_pilot *pilot = hc_driver_pilot(self->now.outing.driver);
    hc_text words = {0};
    if (pilot) hc_note_vocabulary(&words, NULL, hc_pilot_game_of(pilot));
    else hc_json_put_raw(&words, NULL, hc_span_of("[]"));
    return hc_text_finish(&words, error);
}

char *studio_export(studio *self, double wall_seconds, hc_error *error) {
    return hc_recorder_write(self->now.recorder, wall_seconds, &(size_t){0}, error);
}

const char *studio_outcome(const studio *self) {
    hc_outcome outcome = hc_world_tally(self->now.outing.world).outcome;
    return outcome == HC_OUTCOME_PLAYING ? NULL : hc_outcome_word(outcome);
}

int studio_next_floor(const studio *self) {
    const hc_wolf3d_floor *floor = hc_wolf3d_find(self->wolf3d, self->now.floor);
    if (floor) floor = hc_wolf3d_next(self->wolf3d, floor, hc_world_tally(self->now.outing.world).secret_way);
    return floor ? floor->number : 0;
}

double studio_seconds(const studio *self) {
    if (self->now.recording) return hc_recording_seconds(self->now.recording);
    return (double)hc_world_tally(self->now.outing.world).ticks / HC_TICK_RATE;
}

const char *studio_title(const studio *self) { return hc_level_title(self->now.level); }

static const hc_scene *scene_at(const show *now, double seconds) {
    if (now->recording) return hc_recording_scene_at(now->recording, seconds);
    hc_world_scene(now->outing.world, 0, now->scene);
    return now->scene;
}

const hc_bitmap *studio_view(studio *self, double seconds) {
    return hc_monitors_view(self->monitors, hc_level_grid(self->now.level), scene_at(&self->now, seconds));
}

const hc_bitmap *studio_eye(studio *self, double seconds) {
    return hc_monitors_eye(self->monitors, hc_level_grid(self->now.level), scene_at(&self->now, seconds));
}

const hc_map_picture *studio_map(studio *self, double seconds) {
    return hc_monitors_map(self->monitors, hc_level_grid(self->now.level), scene_at(&self->now, seconds));
}
