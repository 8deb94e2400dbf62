/* Draws shapes, lettering and wear on a texture. */
#include "content/hullcast/art/paint.h"

#include "engine/assets/font.h"

static float ease(float fraction) { return fraction * fraction * (3 - 2 * fraction); }

float hc_paint_noise(float x, float y, int period) {
    int left = hc_floor(x), top = hc_floor(y), right = (left + 1) & (period - 1),
        bottom = (top + 1) & (period - 1);
    float across = ease(x - (float)left), down = ease(y - (float)top);
    left &= period - 1;
    top &= period - 1;
    return hc_lerp(hc_lerp(hc_paint_speckle(left, top), hc_paint_speckle(right, top), across),
                   hc_lerp(hc_paint_speckle(left, bottom), hc_paint_speckle(right, bottom), across), down);
}

hc_color hc_paint_tone(hc_color color, float factor) {
    float warmth = (factor - 1) * 0.1f * hc_minf(factor, 1);
    hc_color toned =
        hc_color_of((int)((float)hc_red(color) * (factor + warmth)), (int)((float)hc_green(color) * factor),
                    (int)((float)hc_blue(color) * (factor - 2 * warmth)));
    return HC_TEXEL(toned, hc_alpha(color));
}

static void tone_texel(hc_texture *texture, int x, int y, float factor) {
    hc_color *texel = hc_paint_texel(texture, x, y);
    if (hc_alpha(*texel) == HC_TEXEL_LIT) *texel = hc_paint_tone(*texel, factor);
}

void hc_paint_rect(hc_texture *texture, hc_paint_area area, hc_color color) {
    for (int x = 0; x < area.width; x++)
        for (int y = 0; y < area.height; y++) *hc_paint_texel(texture, area.x + x, area.y + y) = color;
}

void hc_paint_disc(hc_texture *texture, hc_paint_area area, hc_color color) {
    for (int x = 0; x < area.width; x++) {
        float across = (float)(2 * x + 1 - area.width) / (float)area.width;
        int gap = hc_round((float)area.height / 2 * (1 - sqrtf(1 - across * across)));
        hc_paint_rect(texture, HC_AREA(area.x + x, area.y + gap, 1, area.height - 2 * gap), color);
    }
}

void hc_paint_chamfered(hc_texture *texture, hc_paint_area area, int corner, hc_color color) {
    for (int x = 0; x < area.width; x++) {
        int gap = hc_maxi(0, corner - hc_mini(x, area.width - 1 - x));
        hc_paint_rect(texture, HC_AREA(area.x + x, area.y + gap, 1, area.height - 2 * gap), color);
    }
}

void hc_paint_stripes(hc_texture *texture, hc_paint_area area) {
    for (int x = area.x; x < area.x + area.width; x++)
        for (int y = area.y; y < area.y + area.height; y++)
            *hc_paint_texel(texture, x, y) = (x + y) & 8 ? HC_HAZARD : HC_RGB(0x2B2D36);
}

void hc_paint_shade(hc_texture *texture, hc_paint_area area, float top, float bottom) {
    for (int y = 0; y < area.height; y++) {
        float factor = hc_lerp(top, bottom, (float)y / (float)hc_maxi(area.height - 1, 1));
        for (int x = 0; x < area.width; x++) tone_texel(texture, area.x + x, area.y + y, factor);
    }
}

void hc_paint_plate(hc_texture *texture, hc_paint_area area, hc_color color) {
    hc_paint_shade(texture, HC_AREA(area.x, area.y + area.height, area.width, 2), 0.62f, 0.86f);
    for (int y = 0; y < area.height; y++) {
        float factor = hc_lerp(1.05f, 0.94f, (float)y / (float)area.height);
        if (y == 0) factor = 1.3f;
        else if (y == area.height - 1) factor = 0.68f;
        hc_paint_rect(texture, HC_AREA(area.x, area.y + y, area.width, 1), hc_paint_tone(color, factor));
    }
    hc_paint_shade(texture, HC_AREA(area.x, area.y + 1, 1, area.height - 1), 1.14f, 1.08f);
    hc_paint_shade(texture, HC_AREA(area.x + area.width - 1, area.y, 1, area.height), 0.78f, 0.72f);
}

void hc_paint_recess(hc_texture *texture, hc_paint_area area, hc_color color) {
    hc_paint_rect(texture, area, color);
    hc_paint_shade(texture, HC_AREA(area.x, area.y, area.width, 2), 0.55f, 0.8f);
    hc_paint_shade(texture, HC_AREA(area.x, area.y + 1, 1, area.height - 1), 0.75f, 0.75f);
    hc_paint_shade(texture, HC_AREA(area.x, area.y + area.height, area.width, 1), 1.25f, 1.25f);
    hc_paint_shade(texture, HC_AREA(area.x + area.width, area.y, 1, area.height), 1.12f, 1.12f);
}

void hc_paint_slats(hc_texture *texture, hc_paint_area area, hc_color color) {
    hc_paint_recess(texture, area, hc_paint_tone(color, 0.36f));
    for (int y = area.y + 1; y + 2 <= area.y + area.height; y += 3) {
        hc_paint_rect(texture, HC_AREA(area.x + 1, y, area.width - 2, 1), hc_paint_tone(color, 1.08f));
        hc_paint_rect(texture, HC_AREA(area.x + 1, y + 1, area.width - 2, 1), hc_paint_tone(color, 0.72f));
    }
}

void hc_paint_pipe(hc_texture *texture, hc_paint_area area, hc_color color) {
    static const float PROFILE[] = {0.85f, 1.15f, 1.35f, 1.1f, 1, 0.88f, 0.74f, 0.58f};
    bool upright = area.height > area.width;
    int girth = upright ? area.width : area.height;
    for (int i = 0; i < girth + 2; i++) {
        hc_paint_area line = upright ? HC_AREA(area.x + i, area.y, 1, area.height)
                                     : HC_AREA(area.x, area.y + i, area.width, 1);
        if (i < girth) hc_paint_rect(texture, line, hc_paint_tone(color, PROFILE[(8 * i + 4) / girth]));
        else hc_paint_shade(texture, line, 0.68f, 0.68f);
    }
}

void hc_paint_rivets(hc_texture *texture, hc_paint_area area) {
    for (int corner = 0; corner < 4; corner++) {
        int x = area.x + (corner & 1) * (area.width - 2), y = area.y + (corner >> 1) * (area.height - 2);
        tone_texel(texture, x, y, 1.4f);
        tone_texel(texture, x + 1, y, 0.9f);
        hc_paint_shade(texture, HC_AREA(x, y + 1, 2, 1), 0.6f, 0.6f);
    }
}

void hc_paint_halo(hc_texture *texture, hc_paint_area area, int reach, hc_color color) {
    for (int x = -reach; x < area.width + reach; x++)
        for (int y = -reach; y < area.height + reach; y++) {
            hc_vec2 away = {(float)(x - hc_clampi(x, 0, area.width - 1)),
                            (float)(y - hc_clampi(y, 0, area.height - 1))};
            float nearness = 1 - hc_length(away) / (float)(reach + 1);
            hc_color *texel = hc_paint_texel(texture, area.x + x, area.y + y);
            if (nearness > 0 && hc_alpha(*texel) == HC_TEXEL_LIT)
                *texel = hc_color_mix(*texel, color, (int)(140 * nearness * nearness));
        }
}

void hc_paint_lamp(hc_texture *texture, hc_paint_area area, int reach, hc_color color) {
    hc_paint_halo(texture, area, reach, color);
    hc_paint_rect(texture, area, color);
    hc_paint_rect(texture, hc_paint_inset(area, 1),
                  HC_TEXEL(hc_color_mix(color, HC_WHITE, 170), HC_TEXEL_GLOW));
}

void hc_paint_text(hc_texture *texture, hc_paint_area area, const char *text, hc_color color) {
    int width = -1, letters = 0;
    for (; text[letters]; letters++) width += hc_font_glyph((uint8_t)text[letters]).width + 1;
    int tall = area.height / HC_FONT_CAP_HEIGHT, wide = hc_clampi(area.width / width, 1, tall);
    int bold = tall > 1 && width * wide + letters <= area.width; /* thin strokes vanish at a distance */
    int left = area.x + (area.width - width * wide - bold * letters) / 2;
    int top = area.y + (area.height - HC_FONT_CAP_HEIGHT * tall) / 2;
    for (int i = 0; i < letters; i++) {
        hc_glyph glyph = hc_font_glyph((uint8_t)text[i]);
        for (int y = 0; y < HC_FONT_CAP_HEIGHT; y++)
            for (int x = 0; x < glyph.width; x++)
                if (glyph.rows[HC_FONT_CAP_TOP + y] >> x & 1)
                    hc_paint_rect(texture, HC_AREA(left + x * wide, top + y * tall, wide + bold, tall),
                                  color);
        left += (glyph.width + 1) * wide + bold;
    }
}

void hc_paint_wear(hc_texture *texture, int seed, float amount) {
    for (int x = 0; x < HC_TEXTURE_SIDE; x++)
        for (int y = 0; y < HC_TEXTURE_SIDE; y++) {
            float blotch = hc_paint_noise((float)(x + 11 * seed) / 8, (float)(y + 29 * seed) / 8, 8);
            int step = (int)(2.6f * blotch + 0.9f * hc_paint_speckle(x / 2 + seed, y));
            tone_texel(texture, x, y, 1 + amount * (0.035f - 0.028f * (float)step));
        }
    hc_random random = hc_random_stream((uint64_t)seed, HC_STREAM_ART);
    for (int scratch = 0; scratch < (int)(6 * amount); scratch++) {
        int x = hc_random_int(&random, 0, HC_TEXTURE_SIDE);
        int y = hc_random_int(&random, 0, HC_TEXTURE_SIDE);
        for (int i = hc_random_int(&random, 0, 4); i >= 0; i--) {
            tone_texel(texture, x + i, y - i / 2, 0.84f);
            tone_texel(texture, x + i, y - i / 2 + 1, 1.1f);
        }
    }
}

void hc_paint_stains(hc_texture *texture, hc_paint_area area) {
    for (int x = area.x; x < area.x + area.width; x++) {
        float run = hc_paint_speckle(x, area.y) * hc_paint_speckle(x / 4, area.height);
        int length = (int)((float)area.height * run);
        for (int y = 0; y < length; y++) {
            hc_color *texel = hc_paint_texel(texture, x, area.y + y);
            if (hc_alpha(*texel) == HC_TEXEL_LIT)
                *texel = hc_color_mix(*texel, HC_RGB(0x4A3426), 64 * (length - y) / length);
        }
    }
}
