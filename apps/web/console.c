/* The console's module: a live run and a recording, and their pictures. */
#include "console.h"

#include <stdlib.h>

#include "engine/level/triggers/live_grid.h"
#include "page_json.h"
#include "replay/pilot_json.h"
#include "replay/recorder.h"
#include "replay/recording.h"

/* What the page can show. A replay has `level`, `recording` and `grid`; a live run has `level` and the rest.
 */
typedef struct console_source {
    hc_level *level;
    hc_recording *recording;
    hc_live_grid *grid;
    hc_headless_run headless_run;
    hc_model *model;
    hc_recorder *recorder;
    hc_scene *scene;
    int floor;
} console_source;

struct web_console {
    hc_art *art;
    hc_console_views *views;
    hc_evidence *evidence;
    hc_wolf3d *wolf3d;
    hc_model *next_model;
    console_source live, replay;
};

web_console *console_create(hc_error *error) {
    web_console *self = hc_allocate(1, sizeof *self, error);
    if (self) self->art = hc_art_create(error);
    if (self && self->art) self->views = hc_console_views_create(self->art, error);
    if (self && self->views) self->evidence = hc_evidence_create(error);
    if (!self || self->evidence) return self;
    hc_console_views_destroy(self->views);
    hc_art_destroy(self->art);
    free(self);
    return NULL;
}

static void close_source(console_source *old) {
    hc_scene_destroy(old->scene);
    hc_recorder_destroy(old->recorder);
    hc_headless_run_close(&old->headless_run);
    hc_model_destroy(old->model);
    hc_recording_destroy(old->recording);
    free(old->grid);
    hc_level_destroy(old->level);
}

/* Keeps `next` if it is ready, and otherwise closes it. */
static bool replace_if_ready(console_source *place, console_source *next, bool is_ready) {
    close_source(is_ready ? place : next);
    if (is_ready) *place = *next;
    return is_ready;
}

void console_take_wolf3d(web_console *self, hc_wolf3d *files) {
    hc_wolf3d_destroy(self->wolf3d);
    self->wolf3d = files;
}

int console_floor_at(const web_console *self, int index) {
    const hc_wolf3d_floor *floor = self->wolf3d ? hc_wolf3d_floor_at(self->wolf3d, index) : NULL;
    return floor ? floor->number : 0;
}

bool console_load_memory(web_console *self, const char *memory, size_t size, hc_error *error) {
    if (self->live.headless_run.driver) return hc_fail(error, HC_ERROR_ARGUMENT, "a run is using the memory");
    hc_evidence *evidence = hc_evidence_read(memory, size, error);
    if (!evidence) return false;
    hc_evidence_destroy(self->evidence);
    self->evidence = evidence;
    return true;
}

bool console_replay(web_console *self, const char *text, size_t size, hc_error *error) {
    console_source next = {.recording = hc_recording_read(&PAGE_PARSER, (hc_span){text, size}, error)};
    if (next.recording) next.level = hc_recording_level(next.recording, self->wolf3d, error);
    if (next.level) next.grid = hc_live_grid_create(next.level, error);
    return replace_if_ready(&self->replay, &next, next.grid != NULL);
}

bool console_extend(web_console *self, const char *text, size_t size, hc_error *error) {
    hc_json progress = hc_json_parse(&PAGE_PARSER, (hc_span){text, size}, error);
    bool extended = progress.node && hc_recording_extend(self->replay.recording, progress, error);
    hc_json_release(progress);
    return extended;
}

static hc_driver_kind driver_named(const char *name) {
    for (int kind = 0; kind < HC_DRIVER_COUNT; kind++)
        if (hc_span_is(hc_span_of(name), hc_driver_name(kind))) return kind;
    return HC_DRIVER_IDLE;
}

static hc_carry carried_on(const web_console *self) {
    const hc_world *world = self->live.headless_run.world;
    return world ? hc_world_carry(world, 0) : (hc_carry){0};
}

bool console_connect(web_console *self, const char *endpoint, const char *name, const char *key, double calls,
                     double tokens, double seconds, double call_seconds, int reply_tokens, hc_error *error) {
    hc_model_desc desc = {&PAGE_PARSER,
                          HC_MODEL_PROTOCOL_AUTO,
                          endpoint,
                          name,
                          key,
                          {calls, tokens, seconds, call_seconds, reply_tokens},
                          .from_browser = true};
    hc_model_destroy(self->next_model);
    self->next_model = hc_model_create(&desc, error);
    return self->next_model != NULL;
}

hc_model *console_model(const web_console *self) { return self->live.model; }

bool console_start(web_console *self, const char *name, const char *text, size_t size, int floor,
                   const char *driver, bool quiet, bool handicap, int difficulty, uint64_t seed, bool learns,
                   bool carries_on, hc_error *error) {
    console_source next = {.model = self->next_model, .floor = floor};
    self->next_model = NULL;
    if (!floor) next.level = web_level_open(name, text, size, error);
    else if (self->wolf3d) next.level = hc_wolf3d_level(self->wolf3d, floor, error);
    else hc_fail(error, HC_ERROR_MISSING, "it needs your Wolfenstein 3D files");
    if (!next.level) return replace_if_ready(&self->live, &next, false);
    hc_carry carry = carries_on ? carried_on(self) : (hc_carry){0};
    hc_world_desc desc = {next.level, difficulty, .seed = seed, .carry = &carry};
    hc_driver_desc driver_desc = {driver_named(driver), .seed = seed,
                                  .art = self->art,     .evidence = learns ? self->evidence : NULL,
                                  .model = next.model,  .style = quiet ? HC_STYLE_QUIET : HC_STYLE_LOUD,
                                  .handicap = handicap};
    char now[32];
    page_tell_time(NULL, now);
    hc_run_metadata metadata = {name, now, {floor, floor ? hc_wolf3d_checksum(self->wolf3d) : 0}};
    if (hc_headless_run_open(&next.headless_run, hc_world_create(&desc, error), driver_desc, error))
        next.recorder = hc_recorder_create(next.headless_run.world, &desc, NULL, &metadata, error);
    if (next.recorder) hc_recorder_set_driver(next.recorder, next.headless_run.driver);
    if (next.recorder) next.scene = hc_world_create_scene(next.headless_run.world, error);
    return replace_if_ready(&self->live, &next, next.scene != NULL);
}

char *console_tick(web_console *self) {
    const hc_steps *steps = hc_recorder_steps(self->live.recorder);
    uint32_t before = steps->count;
    hc_headless_run_tick(&self->live.headless_run, self->live.recorder);
    if (steps->count == before) return NULL;
    hc_text snapshot = {0};
    hc_steps_write_snapshot(steps, &snapshot);
    return hc_text_finish(&snapshot, NULL);
}

bool console_must_wait(web_console *self) {
    hc_planner *planner = hc_driver_planner(self->live.headless_run.driver);
    return planner && hc_planner_must_wait(planner);
}

char *console_status(const web_console *self, hc_error *error) {
    const hc_planner_view *view = hc_planner_view_of(hc_driver_planner(self->live.headless_run.driver));
    hc_text status = {0};
    hc_json_open(&status, NULL, "{");
    hc_json_put_flag(&status, "waiting", view->waiting);
    hc_json_put_flag(&status, "byFollower", view->by_follower);
    hc_model_stats_write_members(view->stats, &status);
    hc_json_close(&status, "}");
    return hc_text_finish(&status, error);
}

bool console_order(web_console *self, const char *text, hc_error *error) {
    hc_pilot *pilot = hc_driver_pilot(self->live.headless_run.driver);
    return pilot ? hc_pilot_order(pilot, text, error)
                 : hc_fail(error, HC_ERROR_ARGUMENT, "only the pilot takes orders");
}

char *console_vocabulary(const web_console *self, hc_error *error) {
    const hc_pilot *pilot = hc_driver_pilot(self->live.headless_run.driver);
    hc_text words = {0};
    if (pilot) hc_pilot_json_put_vocabulary(&words, NULL, hc_pilot_game_of(pilot));
    else hc_json_put_raw(&words, NULL, hc_span_of("[]"));
    return hc_text_finish(&words, error);
}

char *console_warnings(const web_console *self, hc_error *error) {
    enum { MAX_SHOWN = 5 };
    hc_error warnings[MAX_SHOWN];
    int count = hc_level_warnings(self->live.level, warnings, MAX_SHOWN);
    hc_text lines = {0};
    for (int i = 0; i < count && i < MAX_SHOWN; i++)
        hc_text_append(&lines, "\nline %d: %s", warnings[i].line, warnings[i].message);
    if (count > MAX_SHOWN) hc_text_append(&lines, "\nand %d more", count - MAX_SHOWN);
    return hc_text_finish(&lines, error);
}

char *console_export(web_console *self, double wall_seconds, hc_error *error) {
    return hc_recorder_write(self->live.recorder, wall_seconds, &(size_t){0}, error);
}

const char *console_outcome(const web_console *self) {
    hc_outcome outcome = hc_world_tally(self->live.headless_run.world).outcome;
    return outcome == HC_OUTCOME_PLAYING ? NULL : hc_outcome_word(outcome);
}

int console_next_floor(const web_console *self) {
    const hc_wolf3d_floor *floor = hc_wolf3d_find(self->wolf3d, self->live.floor);
    if (floor)
        floor = hc_wolf3d_next(self->wolf3d, floor, hc_world_tally(self->live.headless_run.world).secret_way);
    return floor ? floor->number : 0;
}

double console_live_seconds(const web_console *self) {
    return (double)hc_world_tally(self->live.headless_run.world).ticks / HC_TICK_RATE;
}

double console_replay_seconds(const web_console *self) {
    return hc_recording_seconds(self->replay.recording);
}

bool console_replay_is_edited(const web_console *self) {
    return self->replay.recording->change.status != HC_OK;
}

static const hc_grid *grid_of(const web_console *self, bool is_live, const hc_scene *scene) {
    return is_live ? hc_world_grid(self->live.headless_run.world)
                   : hc_live_grid_for(self->replay.grid, scene);
}

static const hc_scene *scene_at(const web_console *self, bool is_live, double seconds) {
    if (!is_live) return hc_recording_scene_at(self->replay.recording, seconds);
    hc_world_scene(self->live.headless_run.world, 0, self->live.scene);
    return self->live.scene;
}

const hc_bitmap *console_view(web_console *self, bool is_live, double seconds) {
    const hc_level *level = is_live ? self->live.level : self->replay.level;
    const hc_scene *scene = scene_at(self, is_live, seconds);
    return hc_console_views_view(self->views, level, grid_of(self, is_live, scene), scene);
}

const hc_bitmap *console_eye(web_console *self, bool is_live, double seconds) {
    const hc_scene *scene = scene_at(self, is_live, seconds);
    return hc_console_views_eye(self->views, grid_of(self, is_live, scene), scene);
}

const hc_map_picture *console_map(web_console *self, bool is_live, double seconds, bool is_overview) {
    const hc_scene *scene = scene_at(self, is_live, seconds);
    return hc_console_views_map(self->views, grid_of(self, is_live, scene), scene, is_overview);
}

char *console_walls(const web_console *self, bool is_live, hc_error *error) {
    const hc_grid *grid = hc_level_grid(is_live ? self->live.level : self->replay.level);
    hc_text rows = {0};
    for (int y = 0; y < grid->height; y++) {
        if (y) hc_text_append_bytes(&rows, "\n", 1);
        for (int x = 0; x < grid->width; x++) {
            const hc_cell *cell = hc_grid_cell(grid, x, y);
            hc_text_append_bytes(&rows, cell->flags & HC_CELL_FULL ? "#" : ".", 1);
        }
    }
    return hc_text_finish(&rows, error);
}
