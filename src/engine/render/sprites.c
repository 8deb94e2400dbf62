/* Sprites into billboards: flat pictures that face the camera. They are painted against the strip's
 * depth, which cuts them by walls, by cover and by each other, whatever their order. */
#include "engine/render/renderer.h"

static const float NEAREST_SPRITE = 0.1f;
static const float LARGEST_CANVAS = 1.5f; /* cells: for culling before the picture is known */

/* Which of its pictures a sprite shows to the camera. */
static int view_number(const hc_view *view, const hc_sprite *sprite) {
    float sector = 360.0f / HC_PICTURE_VIEWS, bearing = hc_angle_of(hc_sub(view->position, sprite->position));
    return (int)(hc_wrap_degrees(sprite->facing - bearing + sector / 2) / sector) % HC_PICTURE_VIEWS;
}

static int column_at(const hc_renderer *r, float x) {
    return hc_ceil(hc_clampf(x - 0.5f, 0, (float)r->width));
}

static bool walled_off(const hc_renderer *r, int first, int end, float distance) {
    for (int x = first; x < end; x++)
        if (r->hits.distance[x] > distance ||
            hc_cell_at(&r->view.grid, r->hits.map_x[x], r->hits.map_y[x])->height < 1)
            return false;
    return true;
}

static hc_shade shade_of(const hc_view *view, const hc_sprite *sprite, float distance) {
    hc_label label =
        sprite->label > HC_LABEL_SKY && sprite->label < HC_LABEL_COUNT ? sprite->label : HC_LABEL_SCENERY;
    hc_shade shade =
        hc_shade_at(view, distance, hc_grid_light(&view->grid, sprite->position), HC_MUZZLE_LIGHT, label);
    int whitened = shade.keep * sprite->flash >> 8;
    shade.light = hc_color_mix(shade.light, 0, sprite->flash);
    shade.haze += (hc_color)hc_maxi(whitened - 1, 0) * 0x010101;
    shade.keep -= whitened;
    return shade;
}

/* NULL for a look that neither our art nor the skin has. */
static const hc_picture *picture_of(const hc_renderer *r, const hc_sprite *sprite) {
    hc_pose pose = sprite->pose < HC_POSE_COUNT ? sprite->pose : HC_POSE_STAND;
    int view = view_number(&r->view, sprite);
    return hc_art_picture(r->art, r->view.grid.data->skin, sprite->look, pose, sprite->frame, view);
}

static bool place(hc_renderer *r, const hc_sprite *sprite, hc_billboard *billboard) {
    const hc_view *view = &r->view;
    hc_vec2 offset = hc_sub(sprite->position, view->position);
    float distance = hc_dot(offset, view->ahead), scale = view->focal / distance;
    float center = (float)r->width / 2 + hc_dot(offset, hc_right_of(view->ahead)) * scale;
    if (!(distance >= NEAREST_SPRITE && distance <= 2 * HC_MAX_GRID_SIDE && isfinite(center) &&
          fabsf(sprite->z) <= HC_MAX_WALL_HEIGHT))
        return false;
    float reach = LARGEST_CANVAS / 2 * scale;
    /* One that stands on the floor is lower than any wall that could hide it. */
    if (sprite->z <= 0 && walled_off(r, column_at(r, center - reach), column_at(r, center + reach), distance))
        return false;

    const hc_picture *picture = picture_of(r, sprite);
    if (!picture) return false;
    float width = picture->size * scale, left = center - width / 2, per_texel = width / HC_TEXTURE_SIDE;
    *billboard = (hc_billboard){
        .picture = picture,
        .shade = shade_of(view, sprite, distance),
        .distance = distance,
        .z = sprite->z,
        .left = left,
        .width = width,
        .first = column_at(r, left + (float)picture->left * per_texel),
        .end = column_at(r, left + (float)picture->right * per_texel),
    };
    /* The fisheye draws it nearer the horizon. */
    float foot = view->horizon + (view->eye - sprite->z) * scale, height = (float)r->height;
    billboard->rows = (hc_rows){hc_floor(hc_clampf(hc_minf(foot - width, view->horizon) - 1, 0, height - 1)),
                                hc_ceil(hc_clampf(hc_maxf(foot, view->horizon) + 1, 1, height))};
    billboard->signal = hc_color_mix(0, sprite->signal, billboard->shade.keep);
    return billboard->first < billboard->end;
}

void hc_billboards_place(hc_renderer *renderer, const hc_scene *scene) {
    renderer->billboard_count = 0;
    for (int i = 0; i < scene->sprite_count && renderer->billboard_count < HC_MOST_BILLBOARDS; i++)
        renderer->billboard_count +=
            place(renderer, &scene->sprites[i], &renderer->billboards[renderer->billboard_count]);
}
