/* Gathers a run's inputs, scenes and steps, and writes them as one JSON file. */
#include "replay/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
#include "engine/level/travel.h"
#include "replay/checksum.h"
#include "replay/scene_capture.h"
#include "replay/step_log.h"

enum { PERSON = HC_DRIVER_COUNT, SIZE_MARGIN = 16 << 20 /* for the level, and the last chunk */ };

struct hc_recorder {
    const hc_world *world;
    const hc_level *level;
    hc_wolf_source wolf;
    const hc_crew_notes *crew;   /* or NULL */
    hc_text head, result;        /* JSON members; the result is kept once it is full */
    hc_phrase_list last_outcome; /* and so is this, of the last step */
    hc_step_log step_log;
    uint32_t styles; /* 1 << hc_pilot_style */
    bool has_handicap, lacked_handicap;
    uint32_t drivers;            /* 1 << hc_driver_kind, or PERSON */
    const hc_model_stats *stats; /* of the last model that drove, or NULL */
    uint32_t fallback_ticks;
    bool full, has_time_limit;
    uint32_t time_limit; /* in ticks */

    uint32_t ticks;
    hc_text inputs;
    hc_text spawns; /* the room, and then each spawn; empty for a world with no room */
    int32_t held_input[HC_INPUT_WORDS];

    hc_scene_capture scene_capture;
    int32_t *held_scene, *spare_scene;
    hc_text chunks, chunk; /* those that are done, as JSON items, and the bytes of the one in hand */
};

static void write_level_name(hc_text *out, const hc_run_metadata *metadata) {
    char floor[24];
    snprintf(floor, sizeof floor, "wolf3d:%d", metadata->wolf.floor);
    if (metadata->wolf.floor) hc_json_put_text(out, "level", floor);
    else if (metadata->level_name) hc_json_put_span(out, "level", hc_travel_name(metadata->level_name));
    else hc_json_put_text(out, "level", NULL);
}

static void write_head(hc_text *out, const hc_world_desc *desc, const hc_run_metadata *metadata) {
    hc_json_put_text(out, "format", "hullcast recording");
    hc_json_put_number(out, "version", HC_RECORDING_VERSION, 0);
    hc_json_put_u64(out, "seed", desc->seed);
    write_level_name(out, metadata);
    hc_json_put_text(out, "title", hc_level_title(desc->level));
    hc_json_put_number(out, "difficulty", desc->difficulty ? desc->difficulty : HC_DEFAULT_DIFFICULTY, 0);
    if (desc->carried && *desc->carried) hc_json_put_text(out, "carried", desc->carried);
    hc_json_put_text(out, "startedAt", metadata->started_at);
}

static size_t scene_bytes(const hc_recorder *recorder) {
    return (size_t)recorder->scene_capture.word_count * sizeof(int32_t);
}

static void add_scene(hc_recorder *recorder, hc_text *chunk, int32_t *held) {
    hc_scene_capture_update(&recorder->scene_capture, recorder->world,
                            recorder->crew ? recorder->crew->viewer : 0);
    hc_put_changes(chunk, held, recorder->scene_capture.words, recorder->scene_capture.word_count);
}

static void put_chunk(hc_text *out, const hc_text *chunk) {
    if (chunk->size == 0) return;
    hc_json_break(out);
    hc_json_put_base64(out, NULL, hc_text_span(chunk));
    out->failed |= chunk->failed;
}

static void take_scene(hc_recorder *recorder) {
    add_scene(recorder, &recorder->chunk, recorder->held_scene);
    if ((recorder->ticks / HC_TICKS_PER_SCENE + 1) % HC_SCENES_PER_CHUNK) return;
    put_chunk(&recorder->chunks, &recorder->chunk);
    recorder->chunk.size = 0;
    memset(recorder->held_scene, 0, scene_bytes(recorder));
}

static hc_recorder *create(const hc_world *world, const hc_world_desc *desc, const hc_start_state *start,
                           const hc_crew_notes *crew, const hc_run_metadata *metadata, hc_error *error) {
    hc_recorder *recorder = hc_allocate(1, sizeof *recorder, error);
    if (!recorder) return NULL;
    *recorder = (hc_recorder){.world = world, .level = desc->level, .wolf = metadata->wolf, .crew = crew};
    if (hc_scene_capture_open(&recorder->scene_capture, world, metadata->wolf.floor != 0, error))
        recorder->held_scene = hc_allocate(2, scene_bytes(recorder), error);
    if (!recorder->held_scene) {
        hc_recorder_destroy(recorder);
        return NULL;
    }
    recorder->step_log.hides_eye = hc_level_shows_any_private_texture(desc->level);
    recorder->spare_scene = recorder->held_scene + recorder->scene_capture.word_count;
    hc_start_state usual = hc_start_state_of(desc);
    write_head(&recorder->head, desc, metadata);
    hc_put_start_state(&recorder->inputs, start ? start : &usual);
    hc_spawn_room room = desc->spawn_room;
    if (room.guards || room.chasers || room.items) hc_put_spawn_room(&recorder->spawns, room);
    take_scene(recorder);
    return recorder;
}

hc_recorder *hc_recorder_create(const hc_world *world, const hc_world_desc *desc, const hc_start_state *start,
                                const hc_run_metadata *metadata, hc_error *error) {
    return create(world, desc, start, NULL, metadata, error);
}

hc_recorder *hc_recorder_create_for_crew(const hc_world *world, const hc_world_desc *desc,
                                         const hc_crew_notes *crew, const hc_run_metadata *metadata,
                                         hc_error *error) {
    return create(world, desc, NULL, crew, metadata, error);
}

void hc_recorder_destroy(hc_recorder *recorder) {
    if (!recorder) return;
    const hc_text texts[] = {recorder->head,   recorder->result, recorder->inputs,
                             recorder->spawns, recorder->chunks, recorder->chunk};
    for (int i = 0; i < HC_COUNT(texts); i++) free(texts[i].bytes);
    hc_steps_release(&recorder->step_log.steps);
    hc_scene_capture_close(&recorder->scene_capture);
    free(recorder->held_scene);
    free(recorder);
}

void hc_recorder_set_time_limit(hc_recorder *recorder, uint32_t ticks) {
    recorder->has_time_limit = true;
    recorder->time_limit = ticks;
}

static void write_result(const hc_recorder *recorder, hc_text *out) {
    hc_tally tally = hc_world_tally(recorder->world);
    bool out_of_time = recorder->has_time_limit && recorder->ticks >= recorder->time_limit;
    hc_run_write_outcome((hc_run_state){tally.outcome, out_of_time, recorder->fallback_ticks > 0}, out);
    hc_json_put_number(out, "seconds", (double)tally.ticks / HC_TICK_RATE, 3);
    hc_json_put_number(out, "shots", tally.shots, 0);
    hc_json_put_number(out, "damageDealt", tally.damage_dealt, 0);
    hc_json_put_number(out, "damageTaken", tally.damage_taken, 0);
    hc_json_put_hash(out, "hash", hc_world_hash(recorder->world));
    if (!recorder->stats) return;
    hc_model_stats_write_members(recorder->stats, out);
    hc_json_put_number(out, "fallbackSeconds", (double)recorder->fallback_ticks / HC_TICK_RATE, 3);
}

static const hc_planner_view *plans_of(const hc_driver *driver) {
    return driver && hc_driver_planner(driver) ? hc_planner_view_of(hc_driver_planner(driver)) : NULL;
}

void hc_recorder_set_driver(hc_recorder *recorder, const hc_driver *driver) {
    const hc_planner_view *plans = plans_of(driver);
    recorder->drivers |= 1u << (driver ? hc_driver_kind_of(driver) : PERSON);
    if (plans && plans->stats) recorder->stats = plans->stats;
    const hc_pilot *pilot = driver ? hc_driver_pilot(driver) : NULL;
    if (!pilot) return;
    recorder->styles |= 1u << hc_pilot_style_of(pilot);
    *(hc_pilot_has_handicap(pilot) ? &recorder->has_handicap : &recorder->lacked_handicap) = true;
}

static void follow_viewer(hc_recorder *recorder) {
    const hc_crew_notes *crew = recorder->crew;
    /* A step's observation comes from that scene. */
    if (crew->viewer != recorder->step_log.next_player)
        hc_world_scene(recorder->world, crew->viewer, recorder->scene_capture.scene);
    recorder->step_log.next_player = crew->viewer;
    recorder->step_log.player_name = crew->viewer_name;
}

void hc_recorder_before(hc_recorder *recorder, const hc_driver *driver, hc_tick_input input) {
    if (recorder->full) return;
    if (!hc_world_tally(recorder->world).outcome) {
        const hc_planner_view *plans = plans_of(driver);
        hc_recorder_set_driver(recorder, driver);
        recorder->fallback_ticks += plans && plans->stats && plans->by_follower;
    }
    if (recorder->crew) follow_viewer(recorder);
    hc_step_log_before(&recorder->step_log, recorder->world, recorder->scene_capture.scene, driver,
                       input.command);
    hc_put_input(&recorder->inputs, recorder->held_input, input);
}

void hc_recorder_after(hc_recorder *recorder) {
    if (recorder->full) return;
    hc_step_log_after(&recorder->step_log, recorder->world);
    if (++recorder->ticks % HC_TICKS_PER_SCENE) return;
    take_scene(recorder);
    const hc_steps *steps = &recorder->step_log.steps;
    size_t size = steps->lines.size + steps->panels.size + recorder->chunks.size +
                  (recorder->inputs.size + recorder->spawns.size) / 3 * 4;
    if (recorder->crew) size += recorder->crew->news.size + recorder->crew->log.size / 3 * 4;
    if (size < HC_MAX_RECORDING_BYTES - SIZE_MARGIN) return;
    recorder->full = true;
    recorder->last_outcome = hc_step_log_outcome(&recorder->step_log, recorder->world);
    write_result(recorder, &recorder->result);
}

void hc_recorder_note_spawn(hc_recorder *recorder, const hc_spawn_desc *desc) {
    HC_ASSERT(recorder->spawns.size || recorder->spawns.failed); /* its desc had room */
    if (!recorder->full) hc_put_spawn(&recorder->spawns, recorder->ticks, desc);
}

void hc_headless_run_tick(const hc_headless_run *headless_run, hc_recorder *recorder) {
    hc_command command = hc_driver_command(headless_run->driver);
    if (recorder) hc_recorder_before(recorder, headless_run->driver, (hc_tick_input){.command = command});
    hc_world_step(headless_run->world, &command);
    if (recorder) hc_recorder_after(recorder);
}

bool hc_recorder_is_full(const hc_recorder *recorder) { return recorder->full; }

const hc_steps *hc_recorder_steps(const hc_recorder *recorder) { return &recorder->step_log.steps; }

static void write_drivers(const hc_recorder *recorder, hc_text *out) {
    hc_text names = {0};
    for (int kind = PERSON; kind >= 0; kind--)
        if (recorder->drivers >> kind & 1)
            hc_text_append(&names, "%s%s", names.size ? " and " : "",
                           kind == PERSON ? "person" : hc_driver_name(kind));
    hc_json_put_span(out, "driver", hc_text_span(&names));
    free(names.bytes);
    if (recorder->styles >> HC_STYLE_QUIET & 1)
        hc_json_put_text(out, "style", recorder->styles >> HC_STYLE_LOUD & 1 ? "loud and quiet" : "quiet");
    if (recorder->has_handicap && !recorder->lacked_handicap) hc_json_put_flag(out, "handicap", true);
}

/* A host cannot tell whether a person or a driver is at the other end of a link. */
static void write_crew(const hc_crew_notes *crew, hc_text *out) {
    out->failed |= crew->news.failed || crew->log.failed;
    hc_json_put_text(out, "driver", "a crew");
    hc_json_open(out, "crew", "[");
    hc_text_append_bytes(out, crew->news.bytes, crew->news.size);
    hc_json_close(out, "\n]");
}

static void write_level(const hc_recorder *recorder, hc_text *out) {
    if (recorder->wolf.floor) {
        hc_json_open(out, "wolf3d", "{");
        hc_json_put_number(out, "floor", recorder->wolf.floor, 0);
        hc_json_put_hash(out, "checksum", recorder->wolf.checksum);
        hc_json_close(out, "}");
        return;
    }
    char *text = hc_travel_text(recorder->level, NULL);
    out->failed |= !text;
    hc_json_put_text(out, "levelText", text);
    free(text);
    hc_json_open(out, "textures", "[");
    hc_file_type type;
    for (int i = 0; hc_level_file(recorder->level, i, &type); i++) {
        hc_text packed = {0};
        if (type == HC_FILE_PICTURE) hc_travel_file(recorder->level, i, &packed); /* a replay has no sound */
        hc_json_put_base64(out, NULL, packed.size ? hc_text_span(&packed) : hc_span_of(""));
        out->failed |= packed.failed;
        free(packed.bytes);
    }
    hc_json_close(out, "]");
}

static void write_scenes(hc_recorder *recorder, const hc_text *chunks, hc_text *out) {
    size_t chunk_size = recorder->chunk.size;
    /* The last moment gets a scene of its own, which a longer recording does without. */
    if (recorder->ticks % HC_TICKS_PER_SCENE) {
        memcpy(recorder->spare_scene, recorder->held_scene, scene_bytes(recorder));
        add_scene(recorder, &recorder->chunk, recorder->spare_scene);
    }
    hc_json_put_number(out, "ticks", recorder->ticks, 0);
    hc_json_put_number(out, "sprites", recorder->scene_capture.scene->sprite_capacity, 0);
    hc_json_put_number(out, "movers", recorder->scene_capture.scene->motion_count, 0);
    if (recorder->scene_capture.scene->changes)
        hc_json_put_number(out, "changes", recorder->scene_capture.scene->change_count, 0);
    hc_json_open(out, "scenes", "[");
    hc_text_append_bytes(out, chunks->bytes, chunks->size);
    put_chunk(out, &recorder->chunk);
    hc_json_close(out, "\n]");
    recorder->chunk.size = chunk_size;
}

char *hc_recorder_write(hc_recorder *recorder, double wall_seconds, size_t *size, hc_error *error) {
    hc_text out = {.failed = recorder->head.failed || recorder->inputs.failed || recorder->spawns.failed ||
                             recorder->chunks.failed};
    hc_json_open(&out, NULL, "{");
    hc_json_put_raw(&out, NULL, hc_text_span(&recorder->head));
    if (recorder->crew) write_crew(recorder->crew, &out);
    else write_drivers(recorder, &out);
    hc_json_break(&out);
    hc_json_open(&out, "result", "{");
    if (recorder->full) hc_json_put_raw(&out, NULL, hc_text_span(&recorder->result));
    else write_result(recorder, &out);
    hc_json_put_number(&out, "wallSeconds", wall_seconds, 3);
    hc_json_close(&out, "}");
    hc_json_break(&out);
    if (!recorder->full) recorder->last_outcome = hc_step_log_outcome(&recorder->step_log, recorder->world);
    hc_steps_write(&recorder->step_log.steps, recorder->last_outcome.text, &out);
    hc_json_break(&out);
    write_level(recorder, &out);
    hc_json_break(&out);
    hc_steps_write_panels(&recorder->step_log.steps, &out);
    hc_json_break(&out);
    write_scenes(recorder, &recorder->chunks, &out);
    hc_json_break(&out);
    hc_json_put_number(&out, "rules", HC_RULES_VERSION, 0);
    hc_json_put_base64(&out, "commands", hc_text_span(&recorder->inputs));
    if (recorder->spawns.size) hc_json_put_base64(&out, "spawns", hc_text_span(&recorder->spawns));
    if (recorder->crew) hc_json_put_base64(&out, "crewLog", hc_text_span(&recorder->crew->log));
    hc_json_put_hash(&out, "checksum", hc_recording_checksum(hc_text_span(&out)));
    hc_json_close(&out, "}\n");
    *size = out.size;
    return hc_text_finish(&out, error);
}

void hc_recorder_write_progress(hc_recorder *recorder, uint32_t ticks, uint32_t first_step, hc_text *out) {
    uint32_t done = (recorder->ticks / HC_TICKS_PER_SCENE + 1) / HC_SCENES_PER_CHUNK;
    uint32_t first = ticks / HC_TICKS_PER_CHUNK;
    hc_text chunks = {0};
    hc_copy_last_items(&chunks, &recorder->chunks, first < done ? done - first : 0);
    write_drivers(recorder, out);
    if (!recorder->full) recorder->last_outcome = hc_step_log_outcome(&recorder->step_log, recorder->world);
    hc_steps_write_from(&recorder->step_log.steps, first_step, recorder->last_outcome.text, out);
    write_scenes(recorder, &chunks, out);
    out->failed |= chunks.failed;
    free(chunks.bytes);
}
