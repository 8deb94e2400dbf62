/* What is worked out from a texture's first mip level, whoever painted it. */
#include "engine/assets/texture.h"

enum { SIDE = HC_TEXTURE_SIDE };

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

void hc_texture_make_mips(hc_texture *texture) {
    for (int level = 1; level < HC_TEXTURE_LEVELS; level++) {
        int source = hc_texture_level_start(level - 1), target = hc_texture_level_start(level);
        for (int x = 0; x < SIDE >> level; x++)
            for (int y = 0; y < SIDE >> level; y++) {
                const hc_color *block = &texture->texels[source + 2 * (x * SIDE + y)];
                texture->texels[target + x * SIDE + y] =
                    merge((hc_color[]){block[0], block[1], block[SIDE], block[SIDE + 1]});
            }
    }
}

bool hc_texture_has_clear_texels(const hc_texture *texture) {
    for (int i = 0; i < SIDE * SIDE; i++)
        if (texture->texels[i] >> 24 == HC_TEXEL_CLEAR) return true;
    return false;
}

void hc_picture_find_bounds(hc_picture *picture) {
    picture->left = picture->right = 0;
    for (int x = 0; x < SIDE; x++) {
        picture->top[x] = picture->bottom[x] = 0;
        for (int y = 0; y < SIDE; y++) {
            if (!picture->texture.texels[x * SIDE + y]) continue;
            if (!picture->bottom[x]) picture->top[x] = (uint8_t)y;
            picture->bottom[x] = (uint8_t)(y + 1);
        }
        if (!picture->bottom[x]) continue;
        if (!picture->right) picture->left = (uint8_t)x;
        picture->right = (uint8_t)(x + 1);
    }
}
