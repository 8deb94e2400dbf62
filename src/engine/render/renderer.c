/* The renderer's memory, and what is worked out once a frame. */
#include "engine/render/renderer.h"

#include <stdlib.h>

#include "base/arena.h"
#include "base/error.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 200, JOBS_PER_WORKER = 16 };
static const float WIDEST_ASPECT = 1.6f; /* past this a frame sees more, not larger */
static const float EYE_MARGIN = 0.01f;   /* from the floor and the ceiling */
static const float STEEPEST_PITCH = 4;
static const float FARTHEST_FLAT = 1024; /* cells: beyond any grid */

/* What each thread needs for itself. */
static void lay_out_strip(hc_renderer *r, hc_arena *c) {
    int32_t **ints[] = {&r->band_nodes, &r->band_cells, &r->band_lines, &r->band_surfaces,
                        &r->edges[0].x, &r->edges[0].y, &r->edges[1].x, &r->edges[1].y};
    uint32_t **words[] = {&r->edges[0].red_blue, &r->edges[0].green, &r->edges[1].red_blue,
                          &r->edges[1].green};
    for (int i = 0; i < HC_COUNT(ints); i++) *ints[i] = hc_arena_take(c, r->pitch, sizeof(int32_t));
    for (int i = 0; i < HC_COUNT(words); i++) *words[i] = hc_arena_take(c, r->pitch, sizeof(uint32_t));
    r->strip = hc_arena_take(c, HC_STRIP * r->pitch, sizeof(hc_color));
    r->strip_depth = hc_arena_take(c, HC_STRIP * r->pitch, sizeof(float));
    r->runs = hc_arena_take(c, HC_STRIP * r->height, sizeof(hc_run)); /* each has a row at least */
}

static size_t lay_out(hc_renderer *r, void *block) {
    hc_arena c = hc_arena_of(block, HC_STRIP * sizeof(hc_color));
    float **column_floats[] = {&r->dir_x, &r->dir_y, &r->stretch, &r->hits.distance, &r->hits.hit_offset};
    int32_t **column_ints[] = {&r->hits.tile, &r->hits.side, &r->hits.map_x, &r->hits.map_y, &r->layers};
    uint32_t **row_words[] = {&r->row_keep, &r->row_flash, &r->row_haze, &r->row_level_side};
    for (int i = 0; i < HC_COUNT(column_floats); i++)
        *column_floats[i] = hc_arena_take(&c, r->columns, sizeof(float));
    for (int i = 0; i < HC_COUNT(column_ints); i++)
        *column_ints[i] = hc_arena_take(&c, r->columns, sizeof(int32_t));
    for (int i = 0; i < HC_COUNT(row_words); i++)
        *row_words[i] = hc_arena_take(&c, r->pitch, sizeof(uint32_t));
    r->row_distance = hc_arena_take(&c, r->pitch, sizeof(float));
    r->row_level_start = hc_arena_take(&c, r->pitch, sizeof(int32_t));
    lay_out_strip(r, &c);
    r->billboards = hc_arena_take(&c, HC_MOST_BILLBOARDS, sizeof(hc_billboard));
    return hc_arena_size(&c);
}

static size_t lay_out_hands(hc_renderer *r, int count, void *block) {
    hc_arena c = hc_arena_of(block, HC_STRIP * sizeof(hc_color));
    r->hands = hc_arena_take(&c, count, sizeof *r->hands);
    for (int i = 0; i < count; i++) {
        hc_renderer hand = *r;
        lay_out_strip(&hand, &c);
        if (block) r->hands[i] = hand;
    }
    return hc_arena_size(&c);
}

bool hc_renderer_use_workers(hc_renderer *renderer, hc_workers *workers, hc_error *error) {
    free(renderer->hands_memory);
    renderer->hands_memory =
        workers ? hc_allocate(1, lay_out_hands(renderer, workers->count, NULL), error) : NULL;
    renderer->workers = renderer->hands_memory ? workers : NULL;
    if (renderer->workers) lay_out_hands(renderer, workers->count, renderer->hands_memory);
    return renderer->workers == workers;
}

static int with_spare_strip(int pixels) { return (pixels + 2 * HC_STRIP - 1) / HC_STRIP * HC_STRIP; }

hc_renderer *hc_renderer_create(const hc_renderer_desc *desc, hc_error *error) {
    int width = desc->width ? desc->width : DEFAULT_WIDTH,
        height = desc->height ? desc->height : DEFAULT_HEIGHT;
    if (!desc->art || width < 1 || height < 1) {
        hc_fail(error, HC_ERROR_ARGUMENT, "a renderer needs art, and a size of at least 1 x 1");
        return NULL;
    }
    if (width > HC_MAX_FRAME_WIDTH || height > HC_MAX_FRAME_HEIGHT) {
        hc_fail(error, HC_ERROR_LIMIT, "a frame of %d x %d is too large: the limit is %d x %d", width, height,
                HC_MAX_FRAME_WIDTH, HC_MAX_FRAME_HEIGHT);
        return NULL;
    }
    hc_renderer *renderer = hc_allocate(1, sizeof *renderer, error);
    if (!renderer) return NULL;
    *renderer = (hc_renderer){
        .art = desc->art,
        .width = width,
        .height = height,
        .columns = with_spare_strip(width),
        .pitch =
            with_spare_strip(height) | HC_STRIP, /* an odd number of cache lines spreads the columns out */
        .simd = hc_simd_resolve(desc->simd),
    };
    renderer->memory = hc_allocate(1, lay_out(renderer, NULL), error);
    if (!renderer->memory) {
        free(renderer);
        return NULL;
    }
    lay_out(renderer, renderer->memory);
    return renderer;
}

void hc_renderer_destroy(hc_renderer *renderer) {
    if (!renderer) return;
    free(renderer->memory);
    free(renderer->hands_memory);
    free(renderer);
}

float hc_lens_focal(const hc_lens *lens, int width, int height) {
    float fov = lens && lens->fov > 0 ? hc_clampf(lens->fov, HC_MIN_FOV, HC_MAX_FOV) : HC_DEFAULT_FOV;
    hc_vec2 edge = hc_direction(fov / 2);
    return hc_minf((float)width, (float)height * WIDEST_ASPECT) / 2 * edge.x / edge.y;
}

/* Whatever numbers the scene holds, the view's are finite and on the grid. */
static hc_view view_of(const hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene,
                       const hc_lens *lens, const hc_cameras *cameras) {
    const hc_camera *camera = &scene->camera;
    float focal = cameras->focal, fog_distance = scene->atmosphere.fog_distance;
    hc_material_table materials =
        hc_art_materials(renderer->art, hc_grid_skin(grid), hc_grid_materials(grid));
    hc_view view = {
        .grid = *grid,
        .textures = materials.textures,
        .has_glass = materials.has_glass,
        .atmosphere = scene->atmosphere,
        .position = cameras->eyes->position,
        .ahead = cameras->eyes->ahead,
        .eye = hc_clampf(camera->z, EYE_MARGIN, 1 - EYE_MARGIN),
        .focal = focal,
        .horizon =
            (float)renderer->height / 2 + hc_clampf(camera->pitch, -STEEPEST_PITCH, STEEPEST_PITCH) * focal,
        .fog_rate = !lens->no_fog && fog_distance > 0 ? 256 / hc_maxf(fog_distance, 0.01f) : 0,
        .flash = hc_clampf(scene->hud.muzzle_flash, 0, 1),
        .fisheye = lens->fisheye,
        .won = scene->hud.outcome == HC_OUTCOME_WON,
        .crisp = hc_grid_has_twin_faces(grid),
    };
    if (scene->motions && scene->motion_count == grid->mover_count) view.grid.motions = scene->motions;
    return view;
}

hc_cameras hc_renderer_cameras(const hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene,
                               const hc_lens *lens, hc_eyepoint *eye) {
    hc_vec2 at = scene->camera.position;
    *eye = (hc_eyepoint){{hc_clampf(at.x, 0, (float)grid->width * (1 - 0x1p-23f)),
                          hc_clampf(at.y, 0, (float)grid->height * (1 - 0x1p-23f))},
                         hc_direction(scene->camera.angle),
                         0};
    return (hc_cameras){eye,
                        1,
                        renderer->width,
                        hc_lens_focal(lens, renderer->width, renderer->height),
                        lens && lens->fisheye,
                        .simd = renderer->simd};
}

static void measure_rows(hc_renderer *r) {
    const hc_view view = r->view;
    for (int y = 0; y < r->height; y++) {
        float below = (float)y + 0.5f - view.horizon, gap = below > 0 ? view.eye : 1 - view.eye;
        float per_gap = view.focal / hc_maxf(fabsf(below), 0.01f),
              distance = hc_minf(gap * per_gap, FARTHEST_FLAT);
        /* A pixel covers a long, thin patch of floor. The level is a compromise between its two sides. */
        int level =
            hc_level_for(view.crisp ? HC_TEXTURE_SIDE * distance / view.focal
                                    : 0.7f * HC_TEXTURE_SIDE * distance / view.focal * sqrtf(per_gap));
        int keep = hc_fog_keep(&view, distance);
        r->row_distance[y] = distance;
        r->row_keep[y] = (uint32_t)keep * 0x10001;
        r->row_flash[y] = (uint32_t)hc_flash_share(&view, distance) * 0x10001;
        r->row_haze[y] = hc_haze(&view, keep, below > 0 ? HC_LABEL_FLOOR : HC_LABEL_CEILING);
        r->row_level_side[y] = (uint32_t)(HC_TEXTURE_SIDE >> level) * 0x10001;
        r->row_level_start[y] = hc_texture_level_start(level);
    }
}

static bool have_same_rows(const hc_view *a, const hc_view *b) {
    return a->eye == b->eye && a->focal == b->focal && a->horizon == b->horizon &&
           a->fog_rate == b->fog_rate && a->flash == b->flash && a->atmosphere.fog == b->atmosphere.fog &&
           a->crisp == b->crisp;
}

bool hc_take_given_hit(const hc_renderer *r, int x) {
    /* Columns past the frame's edge are never shown, and borrow the last one's hits. */
    int layer = ++r->layers[x];
    if (layer >= r->given_layers) return false;
    hc_hit hit = hc_hits_get(r->given, layer * r->width + hc_mini(x, r->width - 1));
    /* A miss where there must be a wall would leave the column unended. */
    if (!(hit.distance < INFINITY)) {
        r->layers[x] = r->given_layers;
        return false;
    }
    hc_hits_set(&r->hits, x, &hit);
    return true;
}

static void cast_columns(hc_renderer *r) {
    hc_fan fan = {r->view.position, .count = r->columns - HC_STRIP, .dir_x = r->dir_x, .dir_y = r->dir_y,
                  .simd = r->simd};
    if (!r->given) hc_cast_many(&r->view.grid, &fan, &r->hits);
    for (int x = 0; r->given && x < fan.count; x++) {
        r->layers[x] = -1;
        if (hc_take_given_hit(r, x)) continue;
        hc_hit hit =
            hc_cast(&r->view.grid, &(hc_ray){.origin = fan.origin, .dir = {r->dir_x[x], r->dir_y[x]}});
        hc_hits_set(&r->hits, x, &hit);
    }
}

typedef struct painting {
    hc_renderer *renderer;
    const hc_packed_frame *packed;
    int jobs;
} painting;

static void paint_share(void *context, int job, int worker) {
    const painting *p = context;
    int strips = p->renderer->columns / HC_STRIP - 1;
    HC_PICK_WIDE(hc_paint_strips, p->renderer->simd)
    (&p->renderer->hands[worker], p->packed, strips * job / p->jobs * HC_STRIP,
     strips * (job + 1) / p->jobs * HC_STRIP);
}

static void paint_together(hc_renderer *r, const hc_packed_frame *packed) {
    for (hc_renderer *hand = r->hands; hand < r->hands + r->workers->count; hand++) {
        hand->view = r->view;
        hand->given = r->given;
        hand->given_layers = r->given_layers;
        hand->billboard_count = r->billboard_count;
        hc_faces_forget(hand);
    }
    painting work = {r, packed, hc_mini(r->columns / HC_STRIP - 1, JOBS_PER_WORKER * r->workers->count)};
    r->workers->run(r->workers, paint_share, &work, work.jobs);
}

void hc_render_packed(hc_renderer *r, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
                      const hc_packed_frame *packed) {
    hc_eyepoint eye;
    hc_cameras cameras = hc_renderer_cameras(r, grid, scene, lens, &eye);
    hc_view last = r->view;
    r->view = view_of(r, grid, scene, lens ? lens : &(hc_lens){0}, &cameras);
    hc_cameras_aim(&cameras, eye.ahead, 0, r->columns, r->dir_x, r->dir_y, r->stretch);
    if (!have_same_rows(&last, &r->view)) measure_rows(r);
    cast_columns(r);
    hc_faces_forget(r);
    hc_billboards_place(r, scene);
    if (r->workers) paint_together(r, packed);
    else HC_PICK_WIDE(hc_paint_strips, r->simd)(r, packed, 0, r->width);
}

void hc_render(hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
               const hc_frame *frame) {
    hc_render_packed(renderer, grid, scene, lens, &(hc_packed_frame){.frame = *frame});
}

void hc_render_hits(hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
                    const hc_hits *hits, int layers, const hc_frame *frame) {
    renderer->given = hits;
    renderer->given_layers = hc_maxi(layers, 1);
    hc_render(renderer, grid, scene, lens, frame);
    renderer->given = NULL;
}
