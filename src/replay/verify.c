/* Checks a recording against the sim. */
#include <string.h>

#include "replay/claims.h"
#include "replay/recording.h"
#include "replay/scene_capture.h"

enum { PLAYER = 0 };

static bool differs(const hc_recording *recording, int tick, hc_error *error) {
    double seconds = (double)tick / HC_TICK_RATE;
    if (recording->rules == HC_RULES_VERSION)
        return hc_fail(error, HC_ERROR_FORMAT,
                       "a mismatch: its commands do not give what it shows: they part at %.2f seconds",
                       seconds);
    return hc_fail(
        error, HC_ERROR_FORMAT,
        "it was made under version %d of the rules, and under version %d its commands give another run "
        "from %.2f seconds; it still plays",
        recording->rules, HC_RULES_VERSION, seconds);
}

static bool shows(hc_recording *recording, int scene, hc_scene_capture *capture, const hc_world *world,
                  int viewer) {
    hc_scene_capture_update(capture, world, viewer);
    return capture->word_count == recording->word_count &&
           memcmp(capture->words, hc_recording_words(recording, scene),
                  (size_t)capture->word_count * sizeof *capture->words) == 0;
}

/* Makes the next spawns, as far as they are of this tick. False if the world refuses one. */
static bool make_spawns(hc_reader *spawns, int tick, hc_world *world) {
    hc_recorded_spawn spawn;
    for (hc_reader next = *spawns; next.rest.size && hc_take_spawn(&next, &spawn) && spawn.tick == tick;
         *spawns = next)
        if (hc_entity_is_null(hc_world_spawn(world, &spawn.desc, NULL))) return false;
    return true;
}

/* A world that is playing a recording: its own for one player, or a crew's. */
typedef struct rerun {
    hc_reader commands, spawns;
    hc_world *own;
    const hc_crew_replay *crew;
    int viewer;
} rerun;

/* What was done to the world between two ticks. */
static bool prepare(rerun *run, int tick) {
    if (!run->crew) return make_spawns(&run->spawns, tick, run->own);
    run->viewer = run->crew->prepare(run->crew->context);
    return run->viewer != HC_NOBODY;
}

static bool step(rerun *run, hc_tick_input input) {
    if (run->crew) return run->crew->step(run->crew->context);
    hc_world_hold_enemies(run->own, input.enemies_held);
    hc_world_step(run->own, &input.command);
    return true;
}

static bool run_commands(hc_recording *recording, rerun *run, const hc_world *world,
                         hc_scene_capture *capture, hc_claims *claims, hc_error *error) {
    int32_t held[HC_INPUT_WORDS] = {0};
    /* A crew boards before the first scene. */
    if (run->crew && !prepare(run, 0)) return differs(recording, 0, error);
    for (int scene = 0, tick = 0; scene < hc_recording_scene_count(recording); scene++) {
        for (; tick < scene * HC_TICKS_PER_SCENE && tick < recording->ticks; tick++) {
            hc_tick_input input = hc_take_input(&run->commands, held);
            if (!prepare(run, tick)) return differs(recording, tick, error);
            claims->step_log.next_player = run->viewer;
            hc_claims_before(claims, world, input.command);
            if (!step(run, input)) return differs(recording, tick, error);
            hc_claims_after(claims, world);
        }
        /* A last scene that is off the beat was taken as the file was written, after any last spawns. */
        if ((tick % HC_TICKS_PER_SCENE && !prepare(run, tick)) ||
            !shows(recording, scene, capture, world, run->viewer))
            return differs(recording, tick, error);
    }
    if (!prepare(run, recording->ticks)) return differs(recording, recording->ticks, error);
    /* Other rules may lay the same state out in another way. */
    return recording->rules != HC_RULES_VERSION || hc_world_hash(world) == recording->hash ||
           differs(recording, recording->ticks, error);
}

static bool check_checksum(const hc_recording *recording, hc_error *error) {
    const hc_error *change = &recording->change;
    return !change->status || hc_fail(error, change->status, "%s", change->message);
}

static bool check_run(hc_recording *recording, const hc_level *level, rerun run, hc_error *error) {
    const hc_world *world = run.crew ? run.crew->world : run.own;
    hc_scene_capture capture;
    hc_claims claims = {.root = recording->root};
    bool verified = hc_scene_capture_open(&capture, world, recording->wolf.floor != 0, error) &&
                    run_commands(recording, &run, world, &capture, &claims, error) &&
                    hc_claims_finish(&claims, world, level, error) && check_checksum(recording, error);
    hc_scene_capture_close(&capture);
    return verified;
}

bool hc_recording_verify_crew(hc_recording *recording, const hc_level *level, const hc_crew_replay *crew,
                              hc_error *error) {
    rerun run = {{.rest = recording->commands}, .crew = crew};
    hc_take_start_state(&run.commands, &(hc_start_state){0});
    return check_run(recording, level, run, error);
}

bool hc_recording_verify(hc_recording *recording, const hc_level *level, hc_error *error) {
    if (hc_recording_is_coop(recording))
        return hc_fail(error, HC_ERROR_ARGUMENT, "a co-op recording is checked with a host's world");
    hc_reader in = {.rest = recording->commands};
    hc_start_state start;
    hc_take_start_state(&in, &start);
    hc_world_desc desc = {level,
                          recording->difficulty,
                          .seed = recording->seed,
                          .pack = &start.pack,
                          .carry = &start.carry,
                          .carried = hc_json_text(hc_json_get(recording->root, "carried")),
                          .spawn_room = recording->spawn_room};
    hc_world *world = hc_world_create(&desc, error);
    if (!world) return false;
    if (start.placed) hc_world_place_player(world, PLAYER, &start.view);
    bool verified =
        check_run(recording, level, (rerun){in, {.rest = recording->spawns}, world, .viewer = PLAYER}, error);
    hc_world_destroy(world);
    return verified;
}
