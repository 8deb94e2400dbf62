/* Packing grids and cameras into the shader's buffers, and unpacking its hits. */
#include "engine/gpu/dispatch.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"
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
typedef struct shader_eye {
    hc_eyepoint point;
    float padding;
} shader_eye;

typedef struct shader_batch {
    shader_eye first;
    float padding[2];
    int32_t width, height;
    uint32_t first_column, rays, columns, layers;
    float leftmost, per_pixel;
    uint32_t fisheye, has_towers;
} shader_batch;

typedef struct shader_cell {
    uint32_t bits;
    float height;
} shader_cell;

typedef struct shader_hit {
    float distance, hit_offset;
    uint8_t tile, side;
    uint16_t padding, map_x, map_y; /* from the ring of outside cells */
} shader_hit;

enum { MOST_CELLS = (HC_MAX_GRID_SIDE + 2) * (HC_MAX_GRID_SIDE + 2) };

struct hc_dispatcher {
    uint32_t hit_bytes;
    const hc_grid_data *loaded;
    hc_cameras cameras;
    hc_hits hits;
    int rays, rays_done;
    hc_dispatch dispatch;
    shader_batch batch;
    hc_motion motions[HC_MAX_MOVERS]; /* as the GPU has them */
    shader_eye eyes[MOST_EYES];
    shader_cell cells[MOST_CELLS];
};

hc_dispatcher *hc_dispatcher_create(size_t most_bytes, hc_error *error) {
    hc_dispatcher *dispatcher = hc_allocate(1, sizeof *dispatcher, error);
    double bytes = fmin(
        fmax(most_bytes ? (double)most_bytes : USUAL_BYTES, HC_MAX_LAYERS * sizeof(shader_hit)), MOST_BYTES);
    if (dispatcher) dispatcher->hit_bytes = (uint32_t)bytes / sizeof(shader_hit) * sizeof(shader_hit);
    return dispatcher;
}

void hc_dispatcher_destroy(hc_dispatcher *dispatcher) { free(dispatcher); }

uint32_t hc_dispatcher_buffer_size(const hc_dispatcher *dispatcher, hc_buffer buffer) {
    const uint32_t sizes[] = {sizeof dispatcher->batch, sizeof dispatcher->cells, sizeof dispatcher->motions,
                              sizeof dispatcher->eyes, dispatcher->hit_bytes};
    return sizes[buffer];
}

void hc_dispatcher_load(hc_dispatcher *dispatcher, const hc_grid *grid) {
    for (int i = 0; i < grid->data->cell_count; i++) {
        const hc_cell *c = &grid->data->bordered[i];
        uint32_t shape = c->see_through ? HC_SHAPE_OPEN : c->shape; /* no ray stops there */
        dispatcher->cells[i] = (shader_cell){
            shape | (uint32_t)c->flags << 4 | (uint32_t)c->tile << 12 | (uint32_t)c->mover << 20, c->height};
    }
    dispatcher->loaded = grid->data;
    dispatcher->dispatch.uploads[HC_BUFFER_CELLS] =
        (hc_upload){dispatcher->cells, 0, (uint32_t)grid->data->cell_count * sizeof(shader_cell)};
}

/* From the first that has moved to the last, with any that are still to go up. */
static void note_motions(hc_dispatcher *dispatcher, const hc_grid *grid) {
    hc_upload *upload = &dispatcher->dispatch.uploads[HC_BUFFER_MOTIONS];
    int first = upload->size ? (int)(upload->offset / sizeof(hc_motion)) : HC_MAX_MOVERS;
    int end = upload->size ? first + (int)(upload->size / sizeof(hc_motion)) : 0;
    for (int i = 0; i < grid->mover_count; i++) {
        hc_motion now = grid->motions ? grid->motions[i] : (hc_motion){0};
        if (now.travel == dispatcher->motions[i].travel && now.heading == dispatcher->motions[i].heading)
            continue;
        dispatcher->motions[i] = now;
        first = hc_mini(first, i);
        end = hc_maxi(end, i + 1);
    }
    if (first < end)
        *upload = (hc_upload){dispatcher->motions + first, (uint32_t)first * sizeof(hc_motion),
                              (uint32_t)(end - first) * sizeof(hc_motion)};
}

bool hc_dispatcher_begin(hc_dispatcher *dispatcher, const hc_grid *grid, const hc_cameras *cameras,
                         const hc_hits *hits, hc_error *error) {
    if (grid->data != dispatcher->loaded)
        return hc_fail(error, HC_ERROR_ARGUMENT, "this is not the grid that was loaded");
    if (!hc_cameras_check(cameras, error)) return false;
    note_motions(dispatcher, grid);
    dispatcher->cameras = *cameras;
    dispatcher->hits = *hits;
    dispatcher->rays = cameras->count * cameras->columns;
    dispatcher->rays_done = 0;
    dispatcher->batch = (shader_batch){.width = grid->width,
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
static shader_eye eye_of(const hc_eyepoint *point) {
    bool is_finite = isfinite(point->position.x) && isfinite(point->position.y) && isfinite(point->ahead.x) &&
                     isfinite(point->ahead.y);
    return is_finite
               ? (shader_eye){{point->position, point->ahead, hc_clampf(point->z, 0, 2 * HC_MAX_WALL_HEIGHT)},
                              0}
               : (shader_eye){.padding = 0};
}

bool hc_dispatcher_is_done(const hc_dispatcher *dispatcher) {
    return dispatcher->rays_done == dispatcher->rays;
}

const hc_dispatch *hc_dispatcher_next(hc_dispatcher *dispatcher) {
    if (hc_dispatcher_is_done(dispatcher)) return NULL;
    shader_batch *b = &dispatcher->batch;
    int columns = dispatcher->cameras.columns, first_eye = dispatcher->rays_done / columns;
    int rays = hc_mini(dispatcher->rays - dispatcher->rays_done,
                       (int)(dispatcher->hit_bytes / sizeof(shader_hit) / b->layers));
    rays = (int)fmin(hc_mini(rays, MOST_WORKGROUPS * WORKGROUP), (double)MOST_EYES * columns);
    int more_eyes = (dispatcher->rays_done + rays - 1) / columns - first_eye;
    b->first = eye_of(&dispatcher->cameras.eyes[first_eye]);
    b->first_column = (uint32_t)(dispatcher->rays_done % columns);
    b->rays = (uint32_t)rays;
    for (int i = 0; i < more_eyes; i++)
        dispatcher->eyes[i] = eye_of(&dispatcher->cameras.eyes[first_eye + 1 + i]);
    dispatcher->dispatch.workgroups = (b->rays + WORKGROUP - 1) / WORKGROUP;
    dispatcher->dispatch.hit_bytes = b->rays * b->layers * sizeof(shader_hit);
    dispatcher->dispatch.uploads[HC_BUFFER_BATCH] = (hc_upload){b, 0, sizeof *b};
    dispatcher->dispatch.uploads[HC_BUFFER_EYES] =
        (hc_upload){dispatcher->eyes, 0, (uint32_t)more_eyes * sizeof(shader_eye)};
    return &dispatcher->dispatch;
}

void hc_dispatcher_take(hc_dispatcher *dispatcher, const void *results) {
    HC_ASSERT(!hc_dispatcher_is_done(dispatcher));
    const shader_hit *next = results;
    for (int layer = 0; layer < (int)dispatcher->batch.layers; layer++) {
        for (int i = 0; i < (int)dispatcher->batch.rays; i++, next++) {
            hc_hit hit = {.distance = INFINITY};
            /* The renderer looks these cells up. */
            if (next->distance >= 0)
                hit = (hc_hit){next->distance,
                               next->tile,
                               hc_mini(next->side, HC_SIDE_DIAGONAL),
                               next->hit_offset,
                               hc_mini(next->map_x - 1, dispatcher->batch.width),
                               hc_mini(next->map_y - 1, dispatcher->batch.height)};
            hc_hits_set(&dispatcher->hits, layer * dispatcher->rays + dispatcher->rays_done + i, &hit);
        }
    }
    dispatcher->rays_done += (int)dispatcher->batch.rays;
    dispatcher->dispatch = (hc_dispatch){0};
}
