#include "engine/gpu/gpu_bench.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/random.h"
#include "engine/grid/cameras.h"

enum { SCAN_COLUMNS = 32, MOST_CAMERAS = 1 << 16, MOST_HITS = SCAN_COLUMNS * MOST_CAMERAS, WIDEST = 3840 };
enum { SWEEP_PLACES = 100, SWEEP_COLUMNS = 250, SWEEP_LAYERS = 4 };

/* Each four in a row share a place and a height, and look four ways. */
static void place_eyes(hc_trial *trial, hc_random *random) {
    enum { TRIES = 1000 };
    for (hc_eyepoint *eye = trial->eyes; eye < trial->eyes + MOST_CAMERAS; eye += 4) {
        for (int tried = 0; tried < TRIES; tried++) {
            eye->position.x = hc_random_float(random, 0, (float)trial->grid.width);
            eye->position.y = hc_random_float(random, 0, (float)trial->grid.height);
            if (hc_cell_at(&trial->grid, (int)eye->position.x, (int)eye->position.y)->shape == HC_SHAPE_OPEN)
                break;
        }
        eye->z = hc_random_chance(random, 0.5f) ? 0.5f : 0;
        eye->ahead = hc_direction(hc_random_float(random, 0, 360));
        for (int i = 1; i < 4; i++)
            eye[i] = (hc_eyepoint){eye->position, hc_right_of(eye[i - 1].ahead), eye->z};
    }
}

hc_trial *hc_trial_create(const hc_grid *grid, hc_error *error) {
    hc_trial *trial = hc_allocate(1, sizeof *trial, error);
    if (!trial) return NULL;
    trial->eyes = hc_allocate(MOST_CAMERAS, sizeof *trial->eyes, error);
    trial->by_cpu = hc_hits_allocate(MOST_HITS, error);
    trial->by_gpu = hc_hits_allocate(MOST_HITS, error);
    if (!trial->eyes || !trial->by_cpu.distance || !trial->by_gpu.distance) {
        hc_trial_destroy(trial);
        return NULL;
    }
    hc_random random = hc_random_stream(0, HC_STREAM_DRIVER);
    trial->grid = *grid;
    trial->grid.motions = trial->motions;
    for (int i = 0; i < grid->mover_count; i++) {
        trial->motions[i].travel = hc_maxf(hc_random_float(&random, -0.5f, 1), 0);
        trial->motions[i].heading = hc_random_bits(&random) % HC_HEADINGS;
    }
    place_eyes(trial, &random);
    return trial;
}

void hc_trial_destroy(hc_trial *trial) {
    if (!trial) return;
    free(trial->eyes);
    free(trial->by_cpu.distance);
    free(trial->by_gpu.distance);
    free(trial);
}

/* Each sees 90 degrees. */
static void set_cameras(hc_trial *trial, int count, int columns, int layers) {
    trial->cameras = (hc_cameras){
        trial->eyes, count, columns, (float)columns / 2, .layers = layers, .simd = trial->cameras.simd};
}

void hc_trial_set_size(hc_trial *trial, int size) {
    static const int WIDTHS[HC_TRIAL_WIDTHS] = {160, 320, 640, 1280, 1920, 2560, WIDEST};
    if (size < HC_TRIAL_WIDTHS) set_cameras(trial, 1, WIDTHS[size], 1);
    else set_cameras(trial, 1 << 2 * (size - HC_TRIAL_WIDTHS), SCAN_COLUMNS, 1);
}

void hc_trial_set_sweeps(hc_trial *trial) {
    set_cameras(trial, 4 * SWEEP_PLACES, SWEEP_COLUMNS, SWEEP_LAYERS);
}

void hc_trial_cast_scalar(hc_trial *trial) {
    const hc_cameras *cameras = &trial->cameras;
    float dir_x[WIDEST], dir_y[WIDEST];
    for (int camera = 0; camera < cameras->count; camera++) {
        const hc_eyepoint *eye = &cameras->eyes[camera];
        hc_cameras_aim(cameras, eye->ahead, 0, cameras->columns, dir_x, dir_y, NULL);
        for (int x = 0; x < cameras->columns; x++) {
            hc_hit hit = hc_cast(&trial->grid, &(hc_ray){eye->position, {dir_x[x], dir_y[x]}, eye->z, 0});
            hc_hits_set(&trial->by_cpu, camera * cameras->columns + x, &hit);
        }
    }
}

void hc_trial_cast_vector(hc_trial *trial) {
    hc_cast_cameras(&trial->grid, &trial->cameras, &trial->by_cpu, NULL);
}

const hc_agreement *hc_trial_compare(hc_trial *trial) {
    static const float SAME_OFFSET = 1e-3f;
    hc_agreement *found = &trial->agreement;
    *found = (hc_agreement){.rays = trial->cameras.count * trial->cameras.columns};
    for (int ray = 0; ray < found->rays; ray++) {
        bool grazed = false;
        for (int layer = 0; layer < hc_layers_of(&trial->cameras) && !grazed; layer++) {
            hc_hit cpu = hc_hits_get(&trial->by_cpu, layer * found->rays + ray),
                   gpu = hc_hits_get(&trial->by_gpu, layer * found->rays + ray);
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
