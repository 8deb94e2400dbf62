/* Draws a scene on a grid into the caller's pixels, as colour, depth and labels. docs/frame.md says how.
 * Every vector width, and any number of threads, gives the same picture.
 *
 * You own the art, the renderer and the pixels. The art must outlive its renderers, and any number of threads
 * may share it. One thread at a time may use a renderer. A frame allocates nothing, and the grid and the
 * scene need last only for the call.
 *
 *     hc_renderer_desc desc = {.art = art, .width = 320, .height = 200};
 *     hc_renderer *own = hc_renderer_create(&desc, &error);
 *     if (own) hc_render(own, grid, scene, NULL, &(hc_frame){.color = pixels});
 *     hc_renderer_destroy(own);
 */
#ifndef HULLCAST_RENDER_H
#define HULLCAST_RENDER_H

#include "cameras.h"
#include "scene.h"
#include "workers.h"

/* Every built-in texture, sprite and sound. Each is made the first time that it is needed, in memory reserved
 * at creation, and never changes. */
typedef struct hc_art hc_art;

HC_API hc_art *hc_art_create(hc_error *error);
HC_API void hc_art_destroy(hc_art *art);

/* Working memory for frames of one size. The art must outlive it. */
typedef struct hc_renderer hc_renderer;

typedef struct hc_renderer_desc {
    hc_art *art;
    int width, height; /* 0 picks 320 x 200 */
    hc_simd simd;
} hc_renderer_desc;

HC_API hc_renderer *hc_renderer_create(const hc_renderer_desc *desc, hc_error *error);
HC_API void hc_renderer_destroy(hc_renderer *renderer);

/* Shares its frames among threads from now on, with the same pixels. It pays from about 640 x 400. The
 * workers must outlive it, and NULL is none. */
HC_API bool hc_renderer_use_workers(hc_renderer *renderer, hc_workers *workers, hc_error *error);

enum { HC_DEFAULT_FOV = 60, HC_MIN_FOV = 10, HC_MAX_FOV = 150 };

/* Zero picks each default. */
typedef struct hc_lens {
    float fov;    /* degrees across a frame of 16:10 or narrower; a wider frame sees more */
    bool fisheye; /* sizes things by true distance, which bows straight walls */
    bool no_fog;
} hc_lens;

/* The distance from the eye to the picture, in pixels. A wall d cells ahead is focal / d high. */
HC_API float hc_lens_focal(const hc_lens *lens, int width, int height);

/* Arrays of width * height, row by row. Any may be NULL. A window's glass counts as sky, and the top
 * of low cover as wall. */
typedef struct hc_frame {
    hc_color *color;
    float *depth;    /* cells along the view's axis; infinity for sky */
    uint8_t *labels; /* hc_label */
} hc_frame;

/* The first-person view, with no weapon or HUD. `lens` may be NULL. */
HC_API void hc_render(hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene, const hc_lens *lens,
                      const hc_frame *frame);

/* The same in two steps, for casting elsewhere, as on a GPU: the frame's one camera, which points to `eye`,
 * and then the frame from that camera's hits. Where a column's list runs out, the renderer goes on by itself.
 */
HC_API hc_cameras hc_renderer_cameras(const hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene,
                                      const hc_lens *lens, hc_eyepoint *eye);
HC_API void hc_render_hits(hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene,
                           const hc_lens *lens, const hc_hits *hits, int layers, const hc_frame *frame);

/* The same picture in the forms that a learning agent takes. Any array may be NULL. */
typedef struct hc_packed_frame {
    hc_frame frame;
    uint8_t *rgb;    /* three bytes a pixel */
    uint8_t *gray;   /* luma, by BT.601 */
    float max_depth; /* depths are clamped to this, the sky's too; 0 is no limit */
} hc_packed_frame;

HC_API void hc_render_packed(hc_renderer *renderer, const hc_grid *grid, const hc_scene *scene,
                             const hc_lens *lens, const hc_packed_frame *packed);

#endif
