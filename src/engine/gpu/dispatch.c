#include "engine/gpu/dispatch.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "engine/grid/cameras.h"

enum {
    WORKGROUP = 64,
    MOST_WORKGROUPS = 65535,
    MOST_EYES = 1 << 16,
    USUAL_BYTES = 32 << 20,
    MOST_BYTES = 128 << 20
};

/* These four are laid out as the shader's. */
typedef struct eye {
    hc_eyepoint point;
    float padding;
} eye;

typedef struct batch {
    eye first;
    float padding[2];
    int32_t width, height;
    uint32_t first_column, rays, columns, layers;
    float leftmost, per_pixel;
    uint32_t fisheye, has_towers;
} batch;

typedef struct cell {
    uint32_t bits;
    float height;
} cell;

typedef struct result {
    float distance, hit_offset;
    uint8_t tile, side;
    uint16_t padding, map_x, map_y; /* from the ring of outside cells */
} result;

enum { MOST_CELLS = (HC_MAX_GRID_SIDE + 2) * (HC_MAX_GRID_SIDE + 2) };

struct hc_feed {
    uint32_t hit_bytes;
    const hc_grid_data *loaded;
    hc_cameras cameras;
    hc_hits hits;
    int rays, rays_done;
    hc_dispatch dispatch;
    batch batch;
    hc_motion motions[HC_MAX_MOVERS]; /* as the GPU has them */
    eye eyes[MOST_EYES];
    cell cells[MOST_CELLS];
};

hc_feed *hc_feed_create(size_t most_bytes, hc_error *error) {
    hc_feed *feed = hc_allocate(1, sizeof *feed, error);
    double bytes =
        fmin(fmax(most_bytes ? (double)most_bytes : USUAL_BYTES, HC_MAX_LAYERS * sizeof(result)), MOST_BYTES);
    if (feed) feed->hit_bytes = (uint32_t)bytes / sizeof(result) * sizeof(result);
    return feed;
}

void hc_feed_destroy(hc_feed *feed) { free(feed); }

uint32_t hc_feed_buffer_size(const hc_feed *feed, hc_buffer buffer) {
    const uint32_t sizes[] = {sizeof feed->batch, sizeof feed->cells, sizeof feed->motions, sizeof feed->eyes,
                              feed->hit_bytes};
    return sizes[buffer];
}

void hc_feed_load(hc_feed *feed, const hc_grid *grid) {
    for (int i = 0; i < grid->data->cell_count; i++) {
        const hc_cell *c = &grid->data->bordered[i];
        feed->cells[i] =
            (cell){c->shape | (uint32_t)c->flags << 4 | (uint32_t)c->tile << 12 | (uint32_t)c->mover << 20,
                   c->height};
    }
    feed->loaded = grid->data;
    feed->dispatch.uploads[HC_BUFFER_CELLS] =
        (hc_upload){feed->cells, 0, (uint32_t)grid->data->cell_count * sizeof(cell)};
}

/* From the first that has moved to the last, with any that are still to go up. */
static void note_motions(hc_feed *feed, const hc_grid *grid) {
    hc_upload *upload = &feed->dispatch.uploads[HC_BUFFER_MOTIONS];
    int first = upload->size ? (int)(upload->offset / sizeof(hc_motion)) : HC_MAX_MOVERS;
    int end = upload->size ? first + (int)(upload->size / sizeof(hc_motion)) : 0;
    for (int i = 0; i < grid->mover_count; i++) {
        hc_motion now = grid->motions ? grid->motions[i] : (hc_motion){0};
        if (now.travel == feed->motions[i].travel && now.heading == feed->motions[i].heading) continue;
        feed->motions[i] = now;
        first = hc_mini(first, i);
        end = hc_maxi(end, i + 1);
    }
    if (first < end)
        *upload = (hc_upload){feed->motions + first, (uint32_t)first * sizeof(hc_motion),
                              (uint32_t)(end - first) * sizeof(hc_motion)};
}

bool hc_feed_begin(hc_feed *feed, const hc_grid *grid, const hc_cameras *cameras, const hc_hits *hits,
                   hc_error *error) {
    if (grid->data != feed->loaded)
        return hc_fail(error, HC_ERROR_ARGUMENT, "this is not the grid that was loaded");
    if (!hc_cameras_check(cameras, error)) return false;
    note_motions(feed, grid);
    feed->cameras = *cameras;
    feed->hits = *hits;
    feed->rays = cameras->count * cameras->columns;
    feed->rays_done = 0;
    feed->batch = (batch){.width = grid->width,
                          .height = grid->height,
                          .columns = (uint32_t)cameras->columns,
                          .layers = (uint32_t)hc_layers_of(cameras),
                          .leftmost = 0.5f - (float)cameras->columns / 2,
                          .per_pixel = 1 / cameras->focal,
                          .fisheye = cameras->fisheye,
                          .has_towers = grid->data->tallest > 1};
    return true;
}

/* A shader may make anything of a number that is not finite. An eye with no direction hits nothing. */
static eye eye_of(const hc_eyepoint *point) {
    bool is_finite = isfinite(point->position.x) && isfinite(point->position.y) && isfinite(point->ahead.x) &&
                     isfinite(point->ahead.y);
    return is_finite
               ? (eye){{point->position, point->ahead, hc_clampf(point->z, 0, 2 * HC_MAX_WALL_HEIGHT)}, 0}
               : (eye){.padding = 0};
}

bool hc_feed_is_done(const hc_feed *feed) { return feed->rays_done == feed->rays; }

const hc_dispatch *hc_feed_next(hc_feed *feed) {
    if (hc_feed_is_done(feed)) return NULL;
    batch *b = &feed->batch;
    int columns = feed->cameras.columns, first_eye = feed->rays_done / columns;
    int rays = hc_mini(feed->rays - feed->rays_done, (int)(feed->hit_bytes / sizeof(result) / b->layers));
    rays = (int)fmin(hc_mini(rays, MOST_WORKGROUPS * WORKGROUP), (double)MOST_EYES * columns);
    int more_eyes = (feed->rays_done + rays - 1) / columns - first_eye;
    b->first = eye_of(&feed->cameras.eyes[first_eye]);
    b->first_column = (uint32_t)(feed->rays_done % columns);
    b->rays = (uint32_t)rays;
    for (int i = 0; i < more_eyes; i++) feed->eyes[i] = eye_of(&feed->cameras.eyes[first_eye + 1 + i]);
    feed->dispatch.workgroups = (b->rays + WORKGROUP - 1) / WORKGROUP;
    feed->dispatch.hit_bytes = b->rays * b->layers * sizeof(result);
    feed->dispatch.uploads[HC_BUFFER_BATCH] = (hc_upload){b, 0, sizeof *b};
    feed->dispatch.uploads[HC_BUFFER_EYES] = (hc_upload){feed->eyes, 0, (uint32_t)more_eyes * sizeof(eye)};
    return &feed->dispatch;
}

void hc_feed_take(hc_feed *feed, const void *results) {
    const result *next = results;
    for (int layer = 0; layer < (int)feed->batch.layers; layer++) {
        for (int i = 0; i < (int)feed->batch.rays; i++, next++) {
            hc_hit hit = {.distance = INFINITY};
            /* The renderer looks these cells up. */
            if (next->distance >= 0)
                hit = (hc_hit){next->distance,
                               next->tile,
                               hc_mini(next->side, HC_SIDE_DIAGONAL),
                               next->hit_offset,
                               hc_mini(next->map_x - 1, feed->batch.width),
                               hc_mini(next->map_y - 1, feed->batch.height)};
            hc_hits_set(&feed->hits, layer * feed->rays + feed->rays_done + i, &hit);
        }
    }
    feed->rays_done += (int)feed->batch.rays;
    feed->dispatch = (hc_dispatch){0};
}
