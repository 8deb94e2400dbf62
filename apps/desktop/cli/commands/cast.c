/* `hullcast cast`: casts rays read from standard input, in batches. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "hullcast/gpu.h"
#include "os/stdin_lines.h"

#define EYE_HEIGHT 0.5f

enum { BATCH_SIZE = 1024 };

/* Rays that are read but not yet cast. They share one origin, except on a GPU. */
typedef struct ray_batch {
    const hc_grid *grid;
    bool scalar;
    hc_gpu *gpu; /* or NULL */
    bool failed;
    hc_error failure;
    hc_simd simd;
    hc_vec2 origin, origins[BATCH_SIZE];
    int count;
    float dir_x[BATCH_SIZE], dir_y[BATCH_SIZE];
} ray_batch;

/* Nine digits round-trip a float. */
static void print_hit(hc_hit hit) {
    if (isfinite(hit.distance)) printf("{\"distance\": %.9g", hit.distance);
    else printf("{\"distance\": null");
    printf(", \"tile\": %d, \"side\": %d, \"hitOffset\": %.9g, \"mapX\": %d, \"mapY\": %d}\n", hit.tile,
           hit.side, hit.hit_offset, hit.map_x, hit.map_y);
}

static void answer_one_by_one(const ray_batch *rays) {
    for (int i = 0; i < rays->count; i++) {
        hc_ray ray = {.origin = rays->origin, .dir = {rays->dir_x[i], rays->dir_y[i]}, .z = EYE_HEIGHT};
        print_hit(hc_cast(rays->grid, &ray));
    }
}

/* Each ray is a camera of one column. */
static void cast_on_gpu(ray_batch *rays, const hc_hits *hits) {
    hc_eyepoint eyes[BATCH_SIZE];
    for (int i = 0; i < rays->count; i++)
        eyes[i] = (hc_eyepoint){rays->origins[i], {rays->dir_x[i], rays->dir_y[i]}, EYE_HEIGHT};
    rays->failed |= !hc_gpu_cast(rays->gpu, rays->grid, &(hc_cameras){eyes, rays->count, 1, .focal = 1}, hits,
                                 &rays->failure);
}

static void answer_together(ray_batch *rays) {
    float distance[BATCH_SIZE], offset[BATCH_SIZE];
    int32_t tile[BATCH_SIZE], side[BATCH_SIZE], map_x[BATCH_SIZE], map_y[BATCH_SIZE];
    hc_fan fan = {
        .origin = rays->origin,
        .z = EYE_HEIGHT,
        .count = rays->count,
        .dir_x = rays->dir_x,
        .dir_y = rays->dir_y,
        .simd = rays->simd,
    };
    hc_hits hits = {distance, tile, side, offset, map_x, map_y};
    if (rays->gpu) cast_on_gpu(rays, &hits);
    else hc_cast_many(rays->grid, &fan, &hits);
    for (int i = 0; i < fan.count && !rays->failed; i++)
        print_hit((hc_hit){distance[i], tile[i], side[i], offset[i], map_x[i], map_y[i]});
}

static void answer(ray_batch *rays) {
    if (rays->scalar) answer_one_by_one(rays);
    else answer_together(rays);
    rays->count = 0;
}

static bool is_same(float a, float b) { return a == b && signbit(a) == signbit(b); }

static void add_ray(ray_batch *rays, hc_vec2 origin, hc_vec2 dir) {
    bool same_origin = is_same(origin.x, rays->origin.x) && is_same(origin.y, rays->origin.y);
    if ((!same_origin && !rays->gpu) || rays->count == BATCH_SIZE) answer(rays);
    rays->origin = rays->origins[rays->count] = origin;
    rays->dir_x[rays->count] = dir.x;
    rays->dir_y[rays->count++] = dir.y;
}

static bool refuse_line(hc_span line, int number, hc_error *error) {
    if (memchr(line.start, '\0', line.size))
        return hc_fail_at(error, HC_ERROR_FORMAT, number, "this is not UTF-8 text");
    return hc_fail_at(error, HC_ERROR_FORMAT, number,
                      "expected four finite numbers, 'x y dirX dirY', not '%.*s'", HC_SPAN_ARGS(line));
}

static bool add_lines(ray_batch *rays, line_reader *reader, hc_error *error) {
    for (hc_span line; lines_take(reader, &line);) {
        double numbers[4];
        if (!hc_span_trim(line).size) continue;
        if (!read_numbers(line, ' ', HC_COUNT(numbers), numbers))
            return refuse_line(line, reader->line, error);
        add_ray(rays, (hc_vec2){(float)numbers[0], (float)numbers[1]},
                (hc_vec2){(float)numbers[2], (float)numbers[3]});
    }
    return true;
}

static exit_status answer_all(ray_batch *rays) {
    hc_error error;
    for (line_reader reader = {0}; !reader.ended;) {
        bool understood = lines_wait(&reader, &error) && add_lines(rays, &reader, &error);
        answer(rays);
        if (rays->failed) return report_failure(NULL, &rays->failure);
        if (!flush_output(&error)) return report_failure(NULL, &error);
        if (!understood) return report_failure("<stdin>", &error);
    }
    return EXIT_DONE;
}

static exit_status cast(cli_args *args) {
    if (args->gpu && args->scalar) return report_misuse(&CAST_COMMAND, "give --scalar or --gpu, not both");
    ray_batch rays = {.grid = hc_level_grid(args->level), .scalar = args->scalar, .simd = args->simd};
    if (args->gpu) rays.gpu = hc_gpu_create(NULL, &rays.failure);
    if (args->gpu && !rays.gpu) return report_failure(NULL, &rays.failure);
    if (rays.gpu) hc_gpu_load(rays.gpu, rays.grid);
    exit_status status = answer_all(&rays);
    hc_gpu_destroy(rays.gpu);
    return status;
}

static const cli_option SCALAR = {
    .name = "scalar", .help = "cast one ray at a time; the answers are the same", STORE(parse_flag, scalar)};

const cli_command CAST_COMMAND = {
    .name = "cast",
    .summary = "cast rays read from standard input",
    .details = "Reads lines of 'x y dirX dirY', and answers each with a line of JSON: distance (null for\n"
               "no hit), tile, side, hitOffset, mapX and mapY. Rays fly at height 0.5, with doors shut.",
    .level = LEVEL_REQUIRED,
    .options = {&SCALAR, &GPU_OPTION, &SIMD_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = cast,
};
