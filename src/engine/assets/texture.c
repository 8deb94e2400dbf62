/* What is worked out from a texture's first mip level, whoever painted it. */
#include "engine/assets/texture.h"

#include "base/assert.h"

/* A box filter over the texels of one class, chosen by vote. Glowing texels count double, so that lamps and
 * visors show from afar. */
static hc_color merge(const hc_color texels[4]) {
    uint32_t count[4] = {0}, red_blue[4] = {0}, green[4] = {0};
    for (int i = 0; i < 4; i++) {
        uint32_t class = texels[i] >> 30;
        count[class]++;
        red_blue[class] += texels[i] & 0xFF00FF;
        green[class] += texels[i] >> 8 & 0xFF;
    }
    if (count[HC_TEXEL_CLEAR] > 2) return 0;
    int alpha = count[HC_TEXEL_GLOW >> 6] > count[HC_TEXEL_SIGNAL >> 6] ? HC_TEXEL_GLOW : HC_TEXEL_SIGNAL;
    if (2 * count[alpha >> 6] < count[HC_TEXEL_LIT >> 6]) alpha = HC_TEXEL_LIT;
    uint32_t votes = count[alpha >> 6], sum = red_blue[alpha >> 6];
    return HC_TEXEL((sum & 0xFFFF) / votes | green[alpha >> 6] / votes << 8 | (sum >> 16) / votes << 16,
                    alpha);
}

hc_mipmap hc_mipmap_make(hc_color *texels, int side) {
    HC_ASSERT(side == hc_mipmap_side_for(side));
    for (int level = 1; side >> level; level++) {
        int source = hc_mip_start(side, level - 1), target = hc_mip_start(side, level);
        for (int x = 0; x < side >> level; x++)
            for (int y = 0; y < side >> level; y++) {
                const hc_color *block = &texels[source + 2 * (x * side + y)];
                texels[target + x * side + y] =
                    merge((hc_color[]){block[0], block[1], block[side], block[side + 1]});
            }
    }
    return (hc_mipmap){texels, side};
}

bool hc_mipmap_has_clear_texels(hc_mipmap mipmap) {
    for (int i = 0; i < mipmap.side * mipmap.side; i++)
        if (mipmap.texels[i] >> 24 == HC_TEXEL_CLEAR) return true;
    return false;
}

void hc_picture_init(hc_picture *picture, hc_mipmap texture, float size) {
    HC_ASSERT(size > 0 && size <= HC_LARGEST_CANVAS);
    *picture = (hc_picture){.texture = texture, .size = size, .highest = (uint16_t)texture.side};
    for (int x = 0; x < texture.side; x++) {
        for (int y = 0; y < texture.side; y++) {
            if (!texture.texels[x * texture.side + y]) continue;
            if (!picture->bottom[x]) picture->top[x] = (uint16_t)y;
            picture->bottom[x] = (uint16_t)(y + 1);
        }
        if (!picture->bottom[x]) continue;
        if (picture->top[x] < picture->highest) picture->highest = picture->top[x];
        if (!picture->right) picture->left = (uint16_t)x;
        picture->right = (uint16_t)(x + 1);
    }
}
