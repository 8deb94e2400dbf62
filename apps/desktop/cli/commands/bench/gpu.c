/* `hullcast bench gpu`: the sizes at which the GPU's cast overtakes the CPU's. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "content/hullcast/levels/generate.h"
#include "engine/gpu/gpu_bench.h"
#include "hullcast/gpu.h"
#include "os/clock.h"

typedef enum gpu_timing { SCALAR, VECTOR, GPU, UPLOAD, COMPUTE, READBACK, FIGURES } gpu_timing;
static const char *const NAMES[FIGURES] = {"scalar", "vector", "gpu", "upload", "compute", "readback"};

enum { MIN_ROUNDS = 3, MAX_ROUNDS = 51, SMALL_DISPATCH = 100003 /* bytes: it splits a camera */ };
static const double SECONDS_A_SIZE = 0.25;

typedef struct gpu_bench {
    hc_gpu_bench *trial;
    hc_gpu *whole, *staged; /* the second waits between stages, to time them */
    double times[FIGURES][MAX_ROUNDS], since;
    int round;
    hc_error error;
} gpu_bench;

static void charge(gpu_bench *bench, gpu_timing which) {
    double now = clock_seconds();
    bench->times[which][bench->round] += now - bench->since;
    bench->since = now;
}

static void after_stage(void *bench, int stage) { charge(bench, UPLOAD + stage); }

static bool cast_on(gpu_bench *bench, hc_gpu *gpu) {
    return hc_gpu_cast(gpu, &bench->trial->grid, &bench->trial->cameras, &bench->trial->by_gpu,
                       &bench->error);
}

/* NULL if the GPU failed. */
static json_t *measure(gpu_bench *bench, int size) {
    hc_gpu_bench *trial = bench->trial;
    hc_gpu_bench_set_size(trial, size);
    double end = clock_seconds() + SECONDS_A_SIZE;
    for (bench->round = 0; bench->round < MIN_ROUNDS || (bench->round < MAX_ROUNDS && clock_seconds() < end);
         bench->round++) {
        for (int i = 0; i < FIGURES; i++) bench->times[i][bench->round] = 0;
        bench->since = clock_seconds();
        hc_gpu_bench_cast_scalar(trial);
        charge(bench, SCALAR);
        hc_gpu_bench_cast_vector(trial);
        charge(bench, VECTOR);
        if (!cast_on(bench, bench->whole)) return NULL;
        charge(bench, GPU);
        if (!cast_on(bench, bench->staged)) return NULL;
    }
    json_t *row = json_pack("{si si}", "cameras", trial->cameras.count, "columns", trial->cameras.columns);
    for (int i = 0; i < FIGURES; i++) {
        sort_times(bench->times[i], bench->round);
        json_object_set_new(row, NAMES[i], json_real(round_figure(1e6 * bench->times[i][bench->round / 2])));
    }
    return row;
}

static double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

/* The size from which the GPU wins at every larger one, or null. */
static json_t *crossover(const json_t *rows, size_t first, size_t end, const char *key) {
    json_t *from = json_null();
    for (json_t *row; end > first &&
                      (row = json_array_get(rows, --end), number_in(row, "gpu") < number_in(row, "vector"));)
        from = json_object_get(row, key);
    return json_incref(from);
}

static void print_sweep(const json_t *found) {
    const json_t *rows = json_object_get(found, "rows");
    printf("median microseconds, on one CPU thread with %s vectors\n cameras columns",
           json_string_value(json_object_get(found, "simd")));
    for (int i = 0; i < FIGURES; i++) printf("%11s", NAMES[i]);
    for (size_t row = 0; row < json_array_size(rows); row++) {
        printf("\n%8.0f%8.0f", number_in(json_array_get(rows, row), "cameras"),
               number_in(json_array_get(rows, row), "columns"));
        for (int i = 0; i < FIGURES; i++) printf("%11.1f", number_in(json_array_get(rows, row), NAMES[i]));
    }
    double columns = number_in(found, "crossover"), cameras = number_in(found, "cameraCrossover");
    puts(columns || cameras ? "" : "\nThe CPU won at every size.");
    if (columns) printf("With one camera, the GPU wins from %.0f columns.\n", columns);
    if (cameras) printf("The GPU wins from %.0f cameras.\n", cameras);
}

static bool sweep(gpu_bench *bench, json_t *found) {
    bench->staged =
        hc_gpu_create(&(hc_gpu_desc){.after_stage = after_stage, .context = bench}, &bench->error);
    if (!bench->staged) return false;
    hc_gpu_load(bench->staged, &bench->trial->grid);
    json_t *rows = json_array();
    json_object_set_new(found, "rows", rows);
    for (int size = 0; size < HC_GPU_BENCH_SIZES; size++)
        if (json_array_append_new(rows, measure(bench, size))) return false;
    json_object_set_new(found, "crossover", crossover(rows, 0, HC_GPU_BENCH_WIDTHS, "columns"));
    json_object_set_new(found, "cameraCrossover",
                        crossover(rows, HC_GPU_BENCH_WIDTHS, HC_GPU_BENCH_SIZES, "cameras"));
    return true;
}

static exit_status measure_all(const cli_args *args, gpu_bench *bench) {
    hc_gpu_bench *trial = bench->trial;
    trial->cameras.simd = hc_simd_resolve(args->simd);
    hc_gpu_load(bench->whole, &trial->grid);
    hc_gpu_bench_set_sweeps(trial);
    hc_gpu_bench_cast_vector(trial);
    if (!cast_on(bench, bench->whole)) return report_failure(NULL, &bench->error);
    hc_cast_agreement agreed = *hc_gpu_bench_compare(trial);
    json_t *found =
        json_pack("{ss sb ss s{si si sf}}", "adapter", hc_gpu_name(bench->whole), "software",
                  hc_gpu_is_software(bench->whole), "simd", hc_simd_name(trial->cameras.simd), "agreement",
                  "rays", agreed.rays, "grazes", agreed.grazes, "worst", (double)agreed.worst);
    bool measured = args->verify || sweep(bench, found);
    if (measured && args->json) return print_json(found);
    if (measured) {
        printf("%s%s\n", hc_gpu_name(bench->whole),
               hc_gpu_is_software(bench->whole) ? ": a SOFTWARE adapter, which says nothing of a real GPU"
                                                : "");
        printf("Of %d rays all round, %d landed on another cell, and the rest agree within %.2g.\n",
               agreed.rays, agreed.grazes, agreed.worst);
        if (!args->verify) print_sweep(found);
    }
    json_decref(found);
    return measured ? EXIT_DONE : report_failure(NULL, &bench->error);
}

static exit_status bench_gpu(cli_args *args) {
    gpu_bench bench = {0};
    bench.whole =
        hc_gpu_create(&(hc_gpu_desc){.most_bytes = args->verify ? SMALL_DISPATCH : 0}, &bench.error);
    /* With no GPU, there is no size at which it wins. */
    if (!bench.whole && args->json && !args->verify)
        return print_json(json_pack("{sn sn sn ss s[]}", "adapter", "crossover", "cameraCrossover", "reason",
                                    bench.error.message, "rows"));
    if (bench.whole && !args->level) args->level = hc_benchmark_level(0, &bench.error);
    if (bench.whole && args->level)
        bench.trial = hc_gpu_bench_create(hc_level_grid(args->level), &bench.error);
    exit_status status = bench.trial ? measure_all(args, &bench) : report_failure(NULL, &bench.error);
    hc_gpu_bench_destroy(bench.trial);
    hc_gpu_destroy(bench.whole);
    hc_gpu_destroy(bench.staged);
    return status;
}

static const cli_option VERIFY = {
    .name = "verify", .help = "only compare the hits, in many small dispatches", STORE(parse_flag, verify)};

const cli_command BENCH_GPU_COMMAND = {
    .name = "bench gpu",
    .summary = "find where the GPU's cast overtakes the CPU's",
    .details = "Times the scalar, vector and GPU casts from 160 to 3,840 columns, and then from 1 to 65,536\n"
               "cameras of 32. With no LEVEL it uses 64 x 64 cells of rooms and doorways.",
    .level = LEVEL_OPTIONAL,
    .options = {&VERIFY, &SIMD_OPTION, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_gpu,
};
