/* `hullcast bench record`: the cost of recording, and of seeking. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/json_parser.h"
#include "os/clock.h"
#include "replay/recorder.h"
#include "replay/recording.h"

enum { MINUTE = 60 * HC_TICK_RATE, SHORT_MINUTES = 3, LONG_MINUTES = 30, SEEKS = 500, LAPS = 9 };

typedef struct record_bench {
    hc_world_desc world;
    hc_art *art;
    hc_error error;
    hc_recording *recordings[2];
} record_bench;

typedef struct timed_run {
    char *text; /* NULL if it was not recorded */
    size_t size;
    uint32_t ticks;
    double seconds; /* of real time */
} timed_run;

/* Plays at least `least` ticks, even past the run's end. */
static bool play(record_bench *b, hc_driver_kind kind, bool recorded, uint32_t least, timed_run *result) {
    double start = clock_seconds();
    hc_headless_run headless;
    hc_driver_desc driver = {.kind = kind, .seed = b->world.seed, .art = b->art};
    *result = (timed_run){0};
    if (!hc_headless_run_open(&headless, hc_world_create(&b->world, &b->error), driver, &b->error))
        return false;
    hc_recorder *recorder =
        recorded ? hc_recorder_create(headless.world, &b->world, NULL, &(hc_run_metadata){0}, &b->error)
                 : NULL;
    for (; result->ticks < least ||
           (result->ticks < SHORT_MINUTES * MINUTE && !hc_world_tally(headless.world).outcome);
         result->ticks++)
        hc_headless_run_tick(&headless, recorder);
    if (recorder) result->text = hc_recorder_write(recorder, 0, &result->size, &b->error);
    hc_recorder_destroy(recorder);
    hc_headless_run_close(&headless);
    result->seconds = clock_seconds() - start;
    return result->text || !recorded;
}

static json_t *cost_of(record_bench *b, hc_driver_kind kind) {
    double best[2] = {INFINITY, INFINITY};
    timed_run last;
    for (int lap = 0; lap < 2 * LAPS; lap++) {
        if (!play(b, kind, lap % 2, 0, &last)) return NULL;
        free(last.text);
        best[lap % 2] = fmin(best[lap % 2], last.seconds);
    }
    return json_pack("{ss sf sf sf sf}", "driver", hc_driver_name(kind), "usPerTick",
                     round_figure(1e6 * best[0] / last.ticks), "usPerTickRecorded",
                     round_figure(1e6 * best[1] / last.ticks), "slowdown",
                     round_figure(best[1] / best[0] - 1), "megabytesPerMinute",
                     round_figure((double)last.size / 1e6 * MINUTE / last.ticks));
}

static hc_recording *record_minutes(record_bench *b, uint32_t minutes) {
    timed_run made;
    if (!play(b, HC_DRIVER_RANDOM, true, minutes * MINUTE, &made)) return NULL;
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){made.text, made.size}, &b->error);
    free(made.text);
    return recording;
}

static void seek(hc_recording *recording, int index) {
    double seconds =
        hc_recording_seconds(recording) * (double)(hc_scramble((uint64_t)index + 1) >> 11) * 0x1p-53;
    hc_recording_scene_at(recording, seconds);
    hc_recording_step_at(recording, seconds);
}

static void seek_short(void *context, int index) { seek(((record_bench *)context)->recordings[0], index); }
static void seek_long(void *context, int index) { seek(((record_bench *)context)->recordings[1], index); }

static double figure(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static exit_status report(const cli_args *args, json_t *rows, paired_timer_times seeks) {
    if (args->json)
        return print_json(json_pack(
            "{sO sf sf sf}", "rows", rows, "usPerSeekShort", round_figure(1e6 * seeks.first), "usPerSeekLong",
            round_figure(1e6 * seeks.second), "seekRatio", round_figure(seeks.second / seeks.first)));
    printf("driver  us a tick  recorded  slower by  MB a minute\n");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        printf("%-6s %10.1f %9.1f %9.0f%% %12.2f\n", json_string_value(json_object_get(row, "driver")),
               figure(row, "usPerTick"), figure(row, "usPerTickRecorded"), 100 * figure(row, "slowdown"),
               figure(row, "megabytesPerMinute"));
    }
    printf("\nA seek takes %.1f us in %d minutes, and %.1f us in %d: %.2f times as long.\n",
           1e6 * seeks.first, SHORT_MINUTES, 1e6 * seeks.second, LONG_MINUTES, seeks.second / seeks.first);
    return EXIT_DONE;
}

static exit_status bench_record(cli_args *args) {
    record_bench b = {0};
    if (!args->level) args->level = hc_level_builtin("ship:7", &b.error);
    b.world = (hc_world_desc){args->level, difficulty_of(args), .seed = args->seed};
    b.art = args->level ? hc_art_create(&b.error) : NULL;
    json_t *rows = json_array();
    bool done = b.art && json_array_append_new(rows, cost_of(&b, HC_DRIVER_PILOT)) == 0 &&
                json_array_append_new(rows, cost_of(&b, HC_DRIVER_RANDOM)) == 0;
    if (done) b.recordings[0] = record_minutes(&b, SHORT_MINUTES);
    if (b.recordings[0]) b.recordings[1] = record_minutes(&b, LONG_MINUTES);
    exit_status status = b.recordings[1] ? report(args, rows, paired_timer(seek_short, seek_long, &b, SEEKS))
                                         : report_failure(args->level_name, &b.error);
    json_decref(rows);
    hc_recording_destroy(b.recordings[0]);
    hc_recording_destroy(b.recordings[1]);
    hc_art_destroy(b.art);
    return status;
}

const cli_command BENCH_RECORD_COMMAND = {
    .name = "bench record",
    .summary = "time recording a run, and seeking in one",
    .details =
        "Plays LEVEL (default: ship:7) with and without a recorder, in turns, and takes each one's best\n"
        "time. That includes making the file's text, but not the disk. It then seeks to random moments\n"
        "of a 3-minute and a 30-minute recording.",
    .level = LEVEL_OPTIONAL,
    .options = {&JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_record,
};
