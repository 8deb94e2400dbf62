/* A billboard's picture, light and place. */
#include "engine/render/definition/billboard.h"

#include "engine/render/definition/lighting.h"

int hc_sprite_side_shown(const hc_view *view, const hc_sprite *sprite) {
    float sector = 360.0f / HC_PICTURE_VIEWS, bearing = hc_angle_of(hc_sub(view->position, sprite->position));
    return (int)(hc_wrap_degrees(sprite->facing - bearing + sector / 2) / sector) % HC_PICTURE_VIEWS;
}

static hc_shade sprite_shade(const hc_view *view, const hc_sprite *sprite, float distance) {
    bool is_known = sprite->label > HC_LABEL_SKY && sprite->label < HC_LABEL_COUNT;
    hc_shade shade = hc_shade_at(view, distance, hc_grid_light(&view->grid, sprite->position),
                                 HC_MUZZLE_LIGHT, is_known ? (hc_label)sprite->label : HC_LABEL_SCENERY);
    /* A hit whitens it. */
    int whitened = shade.keep * sprite->flash >> 8;
    shade.light = hc_color_mix(shade.light, 0, sprite->flash);
    shade.haze += (hc_color)hc_maxi(whitened - 1, 0) * 0x010101;
    shade.keep -= whitened;
    return shade;
}

bool hc_place_billboard(const hc_view *view, const hc_sprite *sprite, const hc_sprite_projection *at,
                        const hc_picture *picture, hc_billboard *billboard) {
    float width = picture->size * at->scale, left = at->center - width / 2,
          per_texel = width / (float)picture->texture.side;
    billboard->first = hc_column_right_of(view, left + (float)picture->left * per_texel);
    billboard->end = hc_column_right_of(view, left + (float)picture->right * per_texel);
    if (billboard->first >= billboard->end) return false;
    billboard->picture = picture;
    billboard->shade = sprite_shade(view, sprite, at->distance);
    billboard->signal = hc_color_mix(0, sprite->signal, billboard->shade.keep);
    billboard->distance = at->distance;
    billboard->z = sprite->z;
    billboard->left = left;
    billboard->width = width;
    return true;
}
