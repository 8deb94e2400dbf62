/* Aiming cameras, and listing their hits on the CPU. */
#include "engine/grid/cameras.h"

#include "base/error.h"

enum { BATCH = 256 };

bool hc_cameras_check(const hc_cameras *c, hc_error *error) {
    if (c->count < 0 || c->columns < 1 || c->layers < 0 || !(c->focal >= 1e-3f))
        return hc_fail(error, HC_ERROR_ARGUMENT, "cameras need a column at least, and a focal length");
    return (c->layers <= HC_MAX_LAYERS &&
            (double)c->count * c->columns * hc_layers_of(c) <= HC_MAX_CAMERA_HITS) ||
           hc_fail(error, HC_ERROR_LIMIT, "too many hits: the limits are %d layers, and %d in all",
                   HC_MAX_LAYERS, HC_MAX_CAMERA_HITS);
}

void hc_cameras_aim(const hc_cameras *cameras, hc_vec2 ahead, int first, int count, float *restrict dir_x,
                    float *restrict dir_y, float *restrict stretch) {
    float per_pixel = 1 / cameras->focal, leftmost = 0.5f - (float)cameras->columns / 2;
    for (int i = 0; i < count; i++) {
        float aside = (leftmost + (float)(first + i)) * per_pixel;
        dir_x[i] = ahead.x - ahead.y * aside;
        dir_y[i] = ahead.y + ahead.x * aside;
        if (stretch) stretch[i] = sqrtf(1 + aside * aside);
    }
    for (int i = 0; cameras->fisheye && i < count; i++) {
        float aside = (leftmost + (float)(first + i)) * per_pixel, length = sqrtf(1 + aside * aside);
        dir_x[i] /= length;
        dir_y[i] /= length;
    }
}

hc_hits hc_hits_allocate(size_t count, hc_error *error) {
    float *block = hc_allocate(count, sizeof(hc_hit), error);
    int32_t *words = (int32_t *)block;
    return block ? (hc_hits){block,
                             words + count,
                             words + 2 * count,
                             block + 3 * count,
                             words + 4 * count,
                             words + 5 * count}
                 : (hc_hits){0};
}

static hc_hit next_in_list(const hc_grid *grid, hc_ray *ray, const hc_hit *last) {
    if (last->distance < INFINITY && hc_hit_cell(grid, last)->height >= 1) {
        if (grid->data->tallest <= 1) return (hc_hit){.distance = INFINITY};
        ray->z = hc_maxf(ray->z, HC_OVER_WALLS);
    }
    return hc_cast_past(grid, ray, last);
}

static void list_further(const hc_grid *grid, const hc_cameras *cameras, hc_ray ray, const hc_hits *hits,
                         int index) {
    hc_hit hit = hc_hits_get(hits, index);
    for (int layer = 1; layer < cameras->layers; layer++) {
        hit = next_in_list(grid, &ray, &hit);
        hc_hits_set(hits, index + layer * cameras->count * cameras->columns, &hit);
    }
}

bool hc_cast_cameras(const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits, hc_error *error) {
    if (!hc_cameras_check(cameras, error)) return false;
    float dir_x[BATCH], dir_y[BATCH];
    for (int camera = 0; camera < cameras->count; camera++) {
        const hc_eyepoint *eye = &cameras->eyes[camera];
        for (int first = 0; first < cameras->columns; first += BATCH) {
            int count = hc_mini(cameras->columns - first, BATCH), at = camera * cameras->columns + first;
            hc_hits some = {hits->distance + at,   hits->tile + at,  hits->side + at,
                            hits->hit_offset + at, hits->map_x + at, hits->map_y + at};
            hc_cameras_aim(cameras, eye->ahead, first, count, dir_x, dir_y, NULL);
            hc_cast_many(grid, &(hc_fan){eye->position, eye->z, 0, count, dir_x, dir_y, cameras->simd},
                         &some);
            for (int i = 0; cameras->layers > 1 && i < count; i++)
                list_further(grid, cameras, (hc_ray){eye->position, {dir_x[i], dir_y[i]}, eye->z, 0}, hits,
                             at + i);
        }
    }
    return true;
}
