/* Draws each view that `hullcast shot` offers. */
#include "game/viewers/screenshot.h"

#include <stdlib.h>

#include "engine/render/top_view.h"
#include "game/hud/belief_view.h"
#include "game/hud/explored.h"
#include "game/hud/hud.h"
#include "game/hud/pilot_view.h"
#include "game/input/gadget_choice.h"
#include "game/ui/theme.h"
#include "package/package.h"

static const float HALF_BRIGHT_DEPTH = 5; /* cells */

static const hc_color LABEL_COLORS[HC_LABEL_COUNT] = {
    [HC_LABEL_SKY] = HC_RGB(0x000000),       [HC_LABEL_CEILING] = HC_RGB(0x2B3A67),
    [HC_LABEL_FLOOR] = HC_RGB(0x5A4A3C),     [HC_LABEL_WALL] = HC_RGB(0x9AA5B1),
    [HC_LABEL_DOOR] = HC_RGB(0x22C7E6),      [HC_LABEL_ENEMY] = HC_RGB(0xF0352B),
    [HC_LABEL_PICKUP] = HC_RGB(0xFFC21A),    [HC_LABEL_SURVIVOR] = HC_RGB(0x3DDC6B),
    [HC_LABEL_CREW] = HC_RGB(0x2F6BFF),      [HC_LABEL_EXIT] = HC_RGB(0xE04FE0),
    [HC_LABEL_SCENERY] = HC_RGB(0x8A5CC2),   [HC_LABEL_EFFECT] = HC_RGB(0xFFFFFF),
    [HC_LABEL_OBJECTIVE] = HC_RGB(0xFF8A1E),
};

static size_t pixel_count(const hc_screenshot_desc *desc) {
    return (size_t)desc->width * (size_t)desc->height;
}

static void draw_top(const hc_screenshot_desc *desc, hc_color *pixels) {
    hc_canvas canvas = hc_canvas_over(pixels, desc->width, desc->height, 1);
    hc_top_view view =
        hc_top_view_of(desc->grid, canvas.clip, hc_lens_spread(&desc->lens, desc->width, desc->height));
    hc_canvas_wash(&canvas, HC_NIGHT);
    hc_top_view_draw(&canvas, &view, desc->grid, desc->scene);
}

/* `swaps` must outlive it. */
static hc_canvas layout_canvas(const hc_screenshot_desc *desc, hc_color *pixels, hc_color_swaps *swaps) {
    hc_canvas canvas =
        hc_canvas_over(pixels, desc->width, desc->height, hc_layout_scale(desc->width, desc->height));
    if (!desc->package) return canvas;
    const hc_package_about *about = hc_package_about_of(desc->package);
    *swaps = hc_theme_swaps(about->accent, about->text, about->panel);
    canvas.swaps = swaps;
    canvas.wording = hc_package_wording(desc->package);
    return canvas;
}

static void draw_belief(const hc_screenshot_desc *desc, hc_color *pixels) {
    hc_color_swaps swaps;
    hc_canvas canvas = layout_canvas(desc, pixels, &swaps);
    float spread = hc_lens_spread(&desc->lens, desc->width, desc->height);
    hc_belief_view_draw(&canvas,
                        &(hc_belief_view){desc->world, desc->scene, desc->guard, spread, .still = true});
}

static bool draw_first(const hc_screenshot_desc *desc, hc_art *art, hc_renderer *renderer, hc_color *pixels,
                       hc_error *error) {
    if (desc->bare) {
        hc_render(renderer, desc->grid, desc->scene, &desc->lens, &(hc_frame){.color = pixels});
        return true;
    }
    uint8_t *seen = hc_explored_create(desc->grid, error);
    if (!seen) return false;
    hc_explored_add(seen, desc->grid, &desc->scene->camera,
                    hc_lens_spread(&desc->lens, desc->width, desc->height));
    hc_color_swaps swaps;
    hc_canvas canvas = layout_canvas(desc, pixels, &swaps);
    hc_hud_desc hud = {.art = art,
                       .grid = desc->grid,
                       .scene = desc->scene,
                       .kinds = desc->world ? hc_world_kinds(desc->world) : &HC_DEFAULT_KINDS,
                       .level = desc->world ? hc_world_level(desc->world) : NULL,
                       .lens = desc->lens,
                       .seen = seen,
                       .made = desc->package,
                       .pilot = desc->pilot};
    hud.scheme.gadget = hc_gadget_ready(&(hc_gadget_choice){0}, &desc->scene->hud);
    hc_hud_draw_scene(&canvas, renderer, hud);
    if (desc->pilot) hc_pilot_view_draw(&canvas, &hud);
    free(seen);
    return true;
}

static bool draw_depth(const hc_screenshot_desc *desc, hc_renderer *renderer, hc_color *pixels,
                       hc_error *error) {
    float *depth = hc_allocate(pixel_count(desc), sizeof *depth, error);
    if (!depth) return false;
    hc_render(renderer, desc->grid, desc->scene, &desc->lens, &(hc_frame){.depth = depth});
    for (size_t i = 0; i < pixel_count(desc); i++) {
        /* Rounded up, so that only the sky is black. */
        int grey = hc_ceil(hc_clampf(255 * HALF_BRIGHT_DEPTH / (HALF_BRIGHT_DEPTH + depth[i]), 0, 255));
        pixels[i] = hc_color_of(grey, grey, grey);
    }
    free(depth);
    return true;
}

static bool draw_labels(const hc_screenshot_desc *desc, hc_renderer *renderer, hc_color *pixels,
                        hc_error *error) {
    uint8_t *labels = hc_allocate(pixel_count(desc), sizeof *labels, error);
    if (!labels) return false;
    hc_render(renderer, desc->grid, desc->scene, &desc->lens, &(hc_frame){.labels = labels});
    for (size_t i = 0; i < pixel_count(desc); i++) pixels[i] = LABEL_COLORS[labels[i] % HC_LABEL_COUNT];
    free(labels);
    return true;
}

static bool draw_from_camera(const hc_screenshot_desc *desc, hc_color *pixels, hc_error *error) {
    hc_art *art = hc_art_create(error);
    if (!art) return false;
    hc_renderer *renderer = hc_renderer_create(
        &(hc_renderer_desc){.art = art, .width = desc->width, .height = desc->height}, error);
    bool drawn = renderer != NULL;
    if (drawn && desc->view == HC_SCREENSHOT_DEPTH) drawn = draw_depth(desc, renderer, pixels, error);
    else if (drawn && desc->view == HC_SCREENSHOT_LABELS) drawn = draw_labels(desc, renderer, pixels, error);
    else if (drawn) drawn = draw_first(desc, art, renderer, pixels, error);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    return drawn;
}

hc_color *hc_screenshot_draw(const hc_screenshot_desc *desc, hc_error *error) {
    bool empty = desc->width < 1 || desc->height < 1;
    if (empty || desc->width > HC_MAX_FRAME_WIDTH || desc->height > HC_MAX_FRAME_HEIGHT) {
        hc_fail(error, empty ? HC_ERROR_ARGUMENT : HC_ERROR_LIMIT,
                "a picture must be from 1x1 to %dx%d, not %dx%d", HC_MAX_FRAME_WIDTH, HC_MAX_FRAME_HEIGHT,
                desc->width, desc->height);
        return NULL;
    }
    hc_color *pixels = hc_allocate(pixel_count(desc), sizeof *pixels, error);
    if (!pixels) return NULL;
    if (desc->view == HC_SCREENSHOT_TOP) {
        draw_top(desc, pixels);
    } else if (desc->view == HC_SCREENSHOT_BELIEF) {
        draw_belief(desc, pixels);
    } else if (!draw_from_camera(desc, pixels, error)) {
        free(pixels);
        return NULL;
    }
    return pixels;
}
