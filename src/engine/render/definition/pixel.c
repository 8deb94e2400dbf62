/* Shading a pixel: the wall or flat in its row, the sky through any opening, and the nearest panel or sprite
 * in front.
 */
#include "engine/render/definition/billboard.h"
#include "engine/render/definition/face.h"
#include "engine/render/definition/flat.h"
#include "engine/render/definition/lighting.h"
#include "engine/render/definition/panel.h"

/* `lit` is the texel after its light. */
static hc_pixel fogged(hc_color lit, hc_color haze, float depth) {
    return HC_LITERAL(hc_pixel){((lit & ~HC_OPAQUE) + haze) | HC_OPAQUE, depth, (hc_label)hc_alpha(haze)};
}

static hc_pixel shade_texel(hc_color texel, const hc_shade *shade, float depth) {
    hc_color lit = hc_alpha(texel) == HC_TEXEL_LIT ? hc_color_multiply(texel, shade->light)
                                                   : hc_color_mix(0, texel, shade->keep);
    return fogged(lit, shade->haze, depth);
}

/* A place for the sky to show. Glass has a depth, so that it hides sprites. */
static hc_pixel opening(float depth) { return HC_LITERAL(hc_pixel){HC_OPAQUE, depth, HC_LABEL_SKY}; }

static hc_pixel shade_wall(const hc_wall_run *run, int y) {
    hc_color texel = hc_run_texel(run, y);
    if (hc_alpha(texel) == HC_TEXEL_CLEAR) return opening(run->distance);
    return shade_texel(texel, &run->shade, run->distance);
}

static hc_pixel shade_top(const hc_view *view, const hc_column *column, const hc_wall_run *run, int y) {
    float distance = hc_minf(hc_flat_row_at(view, y).distance * run->nearness, run->distance);
    hc_flat_point at = hc_flat_point_along(view, column->dir, distance);
    return shade_texel(hc_flat_texel(run->texels, run->side, run->level, at), &run->shade, distance);
}

/* The light on a flat at one edge of a strip, after ambient occlusion and fog. */
static hc_color edge_light(const hc_view *view, hc_vec2 dir, float distance) {
    hc_color light = hc_flat_light(&view->grid, hc_flat_point_along(view, dir, distance));
    hc_color flashed = hc_color_mix(light, HC_MUZZLE_LIGHT, hc_flash_share(view, distance));
    return hc_color_mix(0, hc_color_mix(0, flashed, hc_alpha(light) + 1), hc_fog_keep(view, distance));
}

/* One channel of a flat's texel, under light that is interpolated across the strip and then tinted. */
static int light_channel(int texel, int left, int right, int steps, int tint) {
    int light = (left + 1) * (HC_STRIP - steps) + (right + 1) * steps;
    return texel * (light * (tint + 1) >> (8 + HC_STRIP_BITS)) >> 8;
}

static hc_pixel shade_flat(const hc_view *view, const hc_column *column, int y) {
    hc_flat_row row = hc_flat_row_at(view, y);
    hc_flat_point at = hc_flat_point_in(view, column, row.distance);
    hc_surface surface = hc_flat_surface(&view->grid, at, row.is_floor);
    int material = hc_material_in(surface);
    if (material == HC_MATERIAL_SKY) return opening(INFINITY);

    hc_mipmap texture = view->mipmaps[material];
    int level = hc_flat_level(row, texture.side);
    hc_color texel =
        hc_flat_texel(texture.texels + hc_mip_start(texture.side, level), texture.side, level, at);
    int keep = hc_fog_keep(view, row.distance), steps = column->x % HC_STRIP;
    hc_color haze = hc_haze(view, keep, row.is_floor ? HC_LABEL_FLOOR : HC_LABEL_CEILING);
    if (hc_alpha(texel) != HC_TEXEL_LIT) return fogged(hc_color_mix(0, texel, keep), haze, row.distance);

    hc_color left = edge_light(view, column->strip_dirs[0], row.distance),
             right = edge_light(view, column->strip_dirs[1], row.distance);
    int red = light_channel(hc_red(texel), hc_red(left), hc_red(right), steps, hc_red(surface));
    int green = light_channel(hc_green(texel), hc_green(left), hc_green(right), steps, hc_green(surface));
    int blue = light_channel(hc_blue(texel), hc_blue(left), hc_blue(right), steps, hc_blue(surface));
    return fogged(hc_color_of(red, green, blue), haze, row.distance);
}

/* The run that covers a row, or NULL. */
static const hc_wall_run *run_at(const hc_column *column, int y) {
    for (const hc_wall_run *run = column->runs; run < column->runs + column->run_count; run++)
        if (run->top <= y && y < run->bottom) return run;
    return NULL;
}

static hc_pixel shade_grid(const hc_view *view, const hc_column *column, int y) {
    const hc_wall_run *run = run_at(column, y);
    if (run && y >= column->ceiling_rows)
        return run->type == HC_WALL_RUN_TOP ? shade_top(view, column, run, y) : shade_wall(run, y);
    /* Upper storeys show only where there is no ceiling. */
    hc_pixel flat = shade_flat(view, column, y);
    return run && flat.label == HC_LABEL_SKY ? shade_wall(run, y) : flat;
}

/* The sky is a cylinder around the camera. */
static hc_color sky_color(const hc_view *view, const hc_column *column, int y) {
    hc_color texel = HC_WHITE;
    const hc_sky_map *sky = &view->sky;
    if (sky->texels) {
        float per_pixel = sky->per_slope / view->focal / (view->fisheye ? 1 : column->stretch);
        float row = ((float)y + (0.5f - view->horizon)) * per_pixel + sky->horizon;
        texel = sky->texels[hc_sky_x(sky, column->dir) * sky->height +
                            (int)hc_clampf(row, 0, (float)sky->height - 1)];
    }
    hc_shade shade = {view->atmosphere.sky, 0, 0};
    return shade_texel(texel, &shade, INFINITY).color;
}

/* Draws a panel over a pixel, if it is nearer and not clear there. Each storey is shaded as a wall's is. */
static void draw_panel(const hc_view *view, const hc_column *column, int y, const hc_placed_panel *placed,
                       hc_pixel *pixel) {
    if (column->x < placed->first || column->x >= placed->end) return;
    hc_hit hit = hc_meet_panel(&view->grid, placed->panel, view->position, column->dir);
    if (hit.distance >= pixel->depth) return;

    float top = hc_panel_top(&view->grid, placed->panel), fit = hc_panel_fit(top),
          scale = hc_scale_at(view, hit.distance);
    for (int storey = placed->panel.is_lintel; (float)storey < top; storey++) {
        float roof = (float)storey + fit;
        hc_wall_run run = {.top = hc_row_below(view, hc_screen_y(view, hc_minf(top, roof), scale)),
                           .bottom = hc_row_below(view, hc_screen_y(view, (float)storey, scale))};
        if (y < run.top || y >= run.bottom) continue;
        hc_face face;
        hc_describe_panel(view, placed->panel, storey, &face);
        float u = hit.hit_offset - face.slide;
        hc_shade shade =
            hc_shade_at(view, hit.distance, hc_face_light(&face, hit.hit_offset), face.flashed, face.label);
        hc_map_texture_down_to(
            &run, face.texture, HC_COARSEST_PANEL, face.reversed ? 1 - u : u, hc_screen_y(view, roof, scale),
            hc_maxf(hit.distance, HC_NEAREST_WALL) * ((float)face.texture.side / view->focal / fit));
        hc_color texel = hc_run_texel(&run, y);
        if (hc_alpha(texel) != HC_TEXEL_CLEAR) *pixel = shade_texel(texel, &shade, hit.distance);
    }
}

/* Draws a billboard over a pixel, if it is nearer and not clear there. */
static void draw_billboard(const hc_view *view, const hc_column *column, int y, const hc_billboard *billboard,
                           hc_pixel *pixel) {
    if (column->x < billboard->first || column->x >= billboard->end) return;
    float stretch = view->fisheye ? column->stretch : 1, distance = billboard->distance * stretch;
    if (distance >= pixel->depth) return;

    const hc_picture *picture = billboard->picture;
    float u = ((float)column->x + 0.5f - billboard->left) / billboard->width;
    float height = billboard->width / stretch, side = (float)picture->texture.side, per_texel = height / side;
    float top_y = hc_screen_y(view, billboard->z + picture->size, height / picture->size);
    int texel_x = hc_part_of(u, side);
    hc_wall_run run = {.top = hc_row_below(view, top_y + (float)picture->top[texel_x] * per_texel),
                       .bottom = hc_row_below(view, top_y + (float)picture->bottom[texel_x] * per_texel)};
    if (y < run.top || y >= run.bottom) return;

    hc_map_texture(&run, picture->texture, u, top_y, 1 / per_texel);
    hc_color texel = hc_run_texel(&run, y);
    if (hc_alpha(texel) == HC_TEXEL_SIGNAL)
        *pixel = fogged(hc_color_multiply(texel, billboard->signal), billboard->shade.haze, distance);
    else if (hc_alpha(texel) != HC_TEXEL_CLEAR) *pixel = shade_texel(texel, &billboard->shade, distance);
}

hc_pixel hc_shade_pixel(const hc_view *view, const hc_column *column, int y) {
    hc_pixel pixel = shade_grid(view, column, y);
    for (int i = 0; i < view->panel_count; i++) draw_panel(view, column, y, &view->panels[i], &pixel);
    for (int i = 0; i < view->billboard_count; i++)
        draw_billboard(view, column, y, &view->billboards[i], &pixel);
    if (pixel.label != HC_LABEL_SKY) return pixel;
    /* A floor of sky stays black, unless its column has glass. */
    if (y < column->ceiling_rows || column->has_glass) pixel.color = sky_color(view, column, y);
    pixel.depth = INFINITY;
    return pixel;
}

void hc_store_pixel(const hc_packed_frame *packed, ptrdiff_t index, hc_pixel pixel) {
    int red = hc_red(pixel.color), green = hc_green(pixel.color), blue = hc_blue(pixel.color);
    float farthest = packed->max_depth > 0 ? packed->max_depth : INFINITY;
    if (packed->frame.color) packed->frame.color[index] = pixel.color;
    if (packed->frame.depth) packed->frame.depth[index] = hc_minf(pixel.depth, farthest);
    if (packed->frame.labels) packed->frame.labels[index] = (uint8_t)pixel.label;
    if (packed->gray) packed->gray[index] = (uint8_t)((77 * red + 150 * green + 29 * blue + 128) >> 8);
    if (packed->rgb) {
        packed->rgb[3 * index] = (uint8_t)red;
        packed->rgb[3 * index + 1] = (uint8_t)green;
        packed->rgb[3 * index + 2] = (uint8_t)blue;
    }
}
