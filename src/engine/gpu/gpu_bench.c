/* Random cameras on a grid, cast by the CPU and compared with the GPU's hits. */
#include "engine/gpu/gpu_bench.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/random.h"
#include "engine/grid/cameras.h"

enum { SCAN_COLUMNS = 32, MOST_CAMERAS = 1 << 16, MOST_HITS = SCAN_COLUMNS * MOST_CAMERAS, WIDEST = 3840 };
enum { SWEEP_PLACES = 100, SWEEP_COLUMNS = 250, SWEEP_LAYERS = 4 };

/* Each four in a row share a place and a height, and look four ways. */
static void place_eyes(hc_gpu_bench *bench, hc_random *random) {
    enum { TRIES = 1000 };
    for (hc_eyepoint *eye = bench->eyes; eye < bench->eyes + MOST_CAMERAS; eye += 4) {
        for (int tried = 0; tried < TRIES; tried++) {
            eye->position.x = hc_random_float(random, 0, (float)bench->grid.width);
            eye->position.y = hc_random_float(random, 0, (float)bench->grid.height);
            if (hc_cell_at(&bench->grid, (int)eye->position.x, (int)eye->position.y)->shape == HC_SHAPE_OPEN)
                break;
        }
        eye->z = hc_random_chance(random, 0.5f) ? 0.5f : 0;
        eye->ahead = hc_direction(hc_random_float(random, 0, 360));
        for (int i = 1; i < 4; i++)
            eye[i] = (hc_eyepoint){eye->position, hc_right_of(eye[i - 1].ahead), eye->z};
    }
}

hc_gpu_bench *hc_gpu_bench_create(const hc_grid *grid, hc_error *error) {
    hc_gpu_bench *bench = hc_allocate(1, sizeof *bench, error);
    if (!bench) return NULL;
    bench->eyes = hc_allocate(MOST_CAMERAS, sizeof *bench->eyes, error);
    bench->by_cpu = hc_hits_allocate(MOST_HITS, error);
    bench->by_gpu = hc_hits_allocate(MOST_HITS, error);
    if (!bench->eyes || !bench->by_cpu.distance || !bench->by_gpu.distance) {
        hc_gpu_bench_destroy(bench);
        return NULL;
    }
    hc_random random = hc_random_stream(0, HC_STREAM_DRIVER);
    bench->grid = *grid;
    bench->grid.motions = bench->motions;
    for (int i = 0; i < grid->mover_count; i++) {
        bench->motions[i].travel = hc_maxf(hc_random_float(&random, -0.5f, 1), 0);
        bench->motions[i].heading = hc_random_bits(&random) % HC_HEADINGS;
    }
    place_eyes(bench, &random);
    return bench;
}

void hc_gpu_bench_destroy(hc_gpu_bench *bench) {
    if (!bench) return;
    free(bench->eyes);
    free(bench->by_cpu.distance);
    free(bench->by_gpu.distance);
    free(bench);
}

/* Each sees 90 degrees. */
static void set_cameras(hc_gpu_bench *bench, int count, int columns, int layers) {
    bench->cameras = (hc_cameras){
        bench->eyes, count, columns, (float)columns / 2, .layers = layers, .simd = bench->cameras.simd};
}

void hc_gpu_bench_set_size(hc_gpu_bench *bench, int size) {
    static const int WIDTHS[HC_GPU_BENCH_WIDTHS] = {160, 320, 640, 1280, 1920, 2560, WIDEST};
    if (size < HC_GPU_BENCH_WIDTHS) set_cameras(bench, 1, WIDTHS[size], 1);
    else set_cameras(bench, 1 << 2 * (size - HC_GPU_BENCH_WIDTHS), SCAN_COLUMNS, 1);
}

void hc_gpu_bench_set_sweeps(hc_gpu_bench *bench) {
    set_cameras(bench, 4 * SWEEP_PLACES, SWEEP_COLUMNS, SWEEP_LAYERS);
}

void hc_gpu_bench_cast_scalar(hc_gpu_bench *bench) {
    const hc_cameras *cameras = &bench->cameras;
    float dir_x[WIDEST], dir_y[WIDEST];
    for (int camera = 0; camera < cameras->count; camera++) {
        const hc_eyepoint *eye = &cameras->eyes[camera];
        hc_cameras_aim(cameras, eye->ahead, 0, cameras->columns, dir_x, dir_y, NULL);
        for (int x = 0; x < cameras->columns; x++) {
            hc_hit hit = hc_cast(&bench->grid, &(hc_ray){eye->position, {dir_x[x], dir_y[x]}, eye->z, 0});
            hc_hits_set(&bench->by_cpu, camera * cameras->columns + x, &hit);
        }
    }
}

void hc_gpu_bench_cast_vector(hc_gpu_bench *bench) {
    hc_cast_cameras(&bench->grid, &bench->cameras, &bench->by_cpu, NULL);
}

const hc_cast_agreement *hc_gpu_bench_compare(hc_gpu_bench *bench) {
    static const float SAME_OFFSET = 1e-3f;
    hc_cast_agreement *found = &bench->agreement;
    *found = (hc_cast_agreement){.rays = bench->cameras.count * bench->cameras.columns};
    for (int ray = 0; ray < found->rays; ray++) {
        bool grazed = false;
        for (int layer = 0; layer < hc_layers_of(&bench->cameras) && !grazed; layer++) {
            hc_hit cpu = hc_hits_get(&bench->by_cpu, layer * found->rays + ray),
                   gpu = hc_hits_get(&bench->by_gpu, layer * found->rays + ray);
            grazed = cpu.map_x != gpu.map_x || cpu.map_y != gpu.map_y || cpu.side != gpu.side ||
                     cpu.tile != gpu.tile || isinf(cpu.distance) != isinf(gpu.distance) ||
                     !(fabsf(cpu.hit_offset - gpu.hit_offset) < SAME_OFFSET);
            if (!grazed && isfinite(cpu.distance))
                found->worst = hc_maxf(found->worst, fabsf(cpu.distance - gpu.distance));
        }
        found->grazes += grazed;
    }
    return found;
}
