#include "support.h"

#include "base/color.h"
#include "base/text.h"
#include "content/hullcast/art/sounds.h"
#include "engine/assets/art.h"
#include "engine/assets/font.h"

enum { SIDE = HC_TEXTURE_SIDE };

/* `other` is asked in another order, to show that no piece depends on what was made before it. */
static hc_art *art, *other;

static int set_up(void **state __attribute__((unused))) {
    art = hc_art_create(NULL);
    other = hc_art_create(NULL);
    return !art || !other;
}

static int tear_down(void **state __attribute__((unused))) {
    hc_art_destroy(art);
    hc_art_destroy(other);
    hc_art_destroy(NULL);
    return 0;
}

static bool has_glass(int material) {
    return material == HC_MATERIAL_WINDOW || material == HC_MATERIAL_HATCH || material == HC_MATERIAL_BARS ||
           material == HC_MATERIAL_FENCE || material == HC_MATERIAL_GATE;
}

static int count_class(const hc_color *pixels, int count, int class) {
    int found = 0;
    for (int i = 0; i < count; i++) found += hc_alpha(pixels[i]) == class;
    return found;
}

static int count_in(const hc_color *texels, int class) { return count_class(texels, SIDE * SIDE, class); }

static bool look_alike(const hc_picture *a, const hc_picture *b) {
    return a->size == b->size && memcmp(a->texture.texels, b->texture.texels, sizeof(hc_texture)) == 0;
}

static float mean_brightness(const hc_texture *texture, int level) {
    int side = SIDE >> level;
    float sum = 0;
    for (int x = 0; x < side; x++)
        for (int y = 0; y < side; y++)
            sum += hc_brightness(texture->texels[hc_texture_level_start(level) + x * SIDE + y]);
    return sum / (float)(side * side);
}

TEST(every_material_is_its_own_and_repeatable) {
    for (int material = HC_MATERIAL_COUNT - 1; material >= 0; material--) hc_art_texture(other, material);
    for (int material = 0; material < HC_MATERIAL_COUNT; material++) {
        const hc_texture *texture = hc_art_texture(art, material);
        assert_memory_equal(texture, hc_art_texture(other, material), sizeof *texture);
        for (int earlier = 0; earlier < material; earlier++)
            assert_true(memcmp(texture, hc_art_texture(art, earlier), sizeof *texture) != 0);
        int clear = count_in(texture->texels, HC_TEXEL_CLEAR);
        assert_int_equal(clear > 0, has_glass(material));
        assert_int_equal(clear + count_in(texture->texels, HC_TEXEL_LIT) +
                             count_in(texture->texels, HC_TEXEL_GLOW),
                         SIDE * SIDE);
    }
}

TEST(smaller_levels_keep_the_brightness) {
    for (int material = 0; material < HC_MATERIAL_COUNT; material++)
        for (int level = 1; level < HC_TEXTURE_LEVELS && !has_glass(material); level++) {
            const hc_texture *texture = hc_art_texture(art, material);
            bool glows = count_in(texture->texels, HC_TEXEL_GLOW) > 0;
            if (glows && level > 3) break; /* a light may take over a texel or two */
            assert_near(mean_brightness(texture, level), mean_brightness(texture, 0), glows ? 0.1 : 0.02);
        }
    const hc_texture *flat = hc_art_texture(art, HC_MATERIAL_FLAT);
    assert_int_equal(flat->texels[0], HC_WHITE);
    assert_int_equal(flat->texels[hc_texture_level_start(HC_TEXTURE_LEVELS - 1)], HC_WHITE);
}

TEST(a_locked_door_glows_in_the_colour_of_its_key) {
    for (int key = HC_KEY_GOLD; key < HC_KEY_COUNT; key++) {
        hc_color band = hc_art_texture(art, HC_MATERIAL_DOOR + key)->texels[10 * SIDE + SIDE / 2];
        assert_int_equal(hc_alpha(band), HC_TEXEL_GLOW);
        assert_int_equal(band | HC_OPAQUE, hc_key_color(key));
    }
}

static void assert_extents_are_tight(const hc_picture *picture) {
    assert_true(picture->left < picture->right && picture->size > 0);
    assert_true(picture->bottom[picture->left] && picture->bottom[picture->right - 1]);
    for (int x = 0; x < SIDE; x++) {
        const hc_color *column = &picture->texture.texels[x * SIDE];
        int top = picture->top[x], bottom = picture->bottom[x];
        assert_int_equal(count_class(column, top, HC_TEXEL_CLEAR), top);
        assert_int_equal(count_class(column + bottom, SIDE - bottom, HC_TEXEL_CLEAR), SIDE - bottom);
        if (bottom)
            assert_true(column[top] && column[bottom - 1] && x >= picture->left && x < picture->right);
    }
}

TEST(every_picture_exists_with_tight_extents) {
    for (int look = 0; look < HC_LOOK_COUNT; look++)
        for (int pose = 0; pose < HC_POSE_COUNT; pose++)
            for (int frame = 0; frame < HC_POSE_FRAMES; frame++)
                for (int view = 0; view < HC_PICTURE_VIEWS; view++)
                    assert_extents_are_tight(hc_art_picture(art, NULL, look, pose, frame, view));
    for (int look = HC_LOOK_COUNT - 1; look >= 0; look--)
        for (int pose = HC_POSE_COUNT - 1; pose >= 0; pose--)
            assert_true(look_alike(hc_art_picture(other, NULL, look, pose, 1, 3),
                                   hc_art_picture(art, NULL, look, pose, 1, 3)));
}

TEST(frames_and_views_wrap) {
    assert_ptr_equal(hc_art_picture(art, NULL, HC_LOOK_HOUND, HC_POSE_WALK, 5, -1),
                     hc_art_picture(art, NULL, HC_LOOK_HOUND, HC_POSE_WALK, 1, 7));
    assert_ptr_equal(hc_art_picture(art, NULL, HC_LOOK_BARREL, HC_POSE_DIE, 3, 5),
                     hc_art_picture(art, NULL, HC_LOOK_BARREL, HC_POSE_STAND, 0, 0));
}

static float height_of(const hc_picture *picture) {
    int top = SIDE;
    for (int x = 0; x < SIDE; x++)
        if (picture->bottom[x]) top = hc_mini(top, picture->top[x]);
    return picture->size * (float)(SIDE - top) / SIDE;
}

TEST(actors_have_their_heights_and_fall_when_they_die) {
    static const float HEIGHTS[] = {0.74f, 0.4f, 0.65f, 0.88f, 0.65f, 0.64f, 0.68f};
    for (int look = HC_LOOK_SENTRY; look <= HC_LOOK_CREW; look++) {
        assert_near(height_of(hc_art_picture(art, NULL, look, HC_POSE_WALK, 1, 0)), HEIGHTS[look], 0.05);
        assert_true(height_of(hc_art_picture(art, NULL, look, HC_POSE_DIE, 3, 0)) < 0.8f * HEIGHTS[look]);
    }
}

TEST(a_robot_shows_its_lamps_from_every_side_until_it_is_a_wreck) {
    for (int look = HC_LOOK_SENTRY; look <= HC_LOOK_CHASER; look++) {
        int lamps[HC_PICTURE_VIEWS];
        for (int view = 0; view < HC_PICTURE_VIEWS; view++) {
            const hc_picture *picture = hc_art_picture(art, NULL, look, HC_POSE_STAND, 0, view);
            const hc_mipmap *wreck = &hc_art_picture(art, NULL, look, HC_POSE_DIE, 3, view)->texture;
            lamps[view] = count_in(picture->texture.texels, HC_TEXEL_SIGNAL);
            assert_true(lamps[view] >= 4);
            assert_int_equal(
                count_in(wreck->texels, HC_TEXEL_SIGNAL) + count_in(wreck->texels, HC_TEXEL_GLOW), 0);
            assert_false(look_alike(picture, hc_art_picture(art, NULL, look, HC_POSE_STAND, 0, view + 1)));
        }
        assert_true(lamps[0] > lamps[4]);
    }
}

TEST(each_mark_is_its_own_glyph_in_the_signal_colour_with_a_dark_edge) {
    for (int mark = HC_MARK_QUESTION; mark < HC_MARK_COUNT; mark++) {
        const hc_picture *picture = hc_art_picture(art, NULL, HC_LOOK_MARK, HC_POSE_STAND, mark, 0);
        assert_true(count_in(picture->texture.texels, HC_TEXEL_SIGNAL) > 300);
        for (int x = picture->left; x < picture->right; x++)
            if (picture->bottom[x])
                assert_true(hc_brightness(picture->texture.texels[x * SIDE + picture->top[x]]) < 0.2f);
        assert_false(
            look_alike(picture, hc_art_picture(art, NULL, HC_LOOK_MARK, HC_POSE_STAND, mark + 1, 0)));
    }
}

TEST(a_device_looks_different_in_each_state_and_a_wreck_is_dark) {
    static const hc_pose STATES[] = {HC_POSE_STAND, HC_POSE_OFF, HC_POSE_DIE, HC_POSE_ACTIVE};
    for (int look = HC_LOOK_PANEL; look <= HC_LOOK_ENTRY; look++) {
        bool is_a_light = look == HC_LOOK_LIGHT_SWITCH || look == HC_LOOK_LAMP_FIXTURE;
        const hc_mipmap *wreck = &hc_art_picture(art, NULL, look, HC_POSE_DIE, 3, 0)->texture;
        assert_int_equal(count_in(wreck->texels, HC_TEXEL_SIGNAL) + count_in(wreck->texels, HC_TEXEL_GLOW),
                         0);
        for (int i = 0; i < HC_COUNT(STATES) - is_a_light; i++)
            for (int j = 0; j < i; j++)
                assert_false(look_alike(hc_art_picture(art, NULL, look, STATES[i], 0, 0),
                                        hc_art_picture(art, NULL, look, STATES[j], 0, 0)));
    }
}

TEST(view_two_fires_to_the_left_and_view_six_to_the_right) {
    enum { HALF = SIDE * SIDE / 2 };
    static const hc_look SHOOTERS[] = {HC_LOOK_SENTRY, HC_LOOK_HEAVY, HC_LOOK_CREW};
    for (int i = 0; i < HC_COUNT(SHOOTERS); i++)
        for (int view = 2; view <= 6; view += 4) {
            const hc_color *texels =
                hc_art_picture(art, NULL, SHOOTERS[i], HC_POSE_ATTACK, 1, view)->texture.texels;
            int lead =
                count_class(texels, HALF, HC_TEXEL_GLOW) - count_class(texels + HALF, HALF, HC_TEXEL_GLOW);
            assert_true(view == 2 ? lead > 30 : lead < -30);
        }
}

TEST(an_icon_fills_its_box_and_is_cropped) {
    for (int look = 0; look < HC_LOOK_COUNT; look++) {
        hc_image icon = hc_art_icon(art, look);
        int pixels = icon.width * icon.height, left = 0, right = 0;
        assert_true(icon.width <= HC_ICON_WIDTH && icon.height <= HC_ICON_HEIGHT);
        assert_true(icon.width >= HC_ICON_WIDTH - 3 || icon.height >= HC_ICON_HEIGHT - 3);
        assert_int_equal(count_class(icon.pixels, pixels, HC_TEXEL_SIGNAL), 0);
        assert_true(count_class(icon.pixels, icon.width, HC_TEXEL_CLEAR) < icon.width);
        assert_true(count_class(icon.pixels + pixels - icon.width, icon.width, HC_TEXEL_CLEAR) < icon.width);
        for (int row = 0; row < pixels; row += icon.width) {
            left += icon.pixels[row] != 0;
            right += icon.pixels[row + icon.width - 1] != 0;
        }
        assert_true(left > 0 && right > 0);
        assert_ptr_equal(hc_art_icon(art, look).pixels, icon.pixels);
    }
}

TEST(whatever_goes_in_the_pack_shows_in_the_dark) {
    for (int gear = 0; gear < HC_GEAR_COUNT; gear++) {
        const hc_mipmap *texture =
            &hc_art_picture(art, NULL, hc_gear_about(gear)->look, HC_POSE_STAND, 0, 0)->texture;
        assert_int_equal(count_in(texture->texels, HC_TEXEL_LIT), 0);
    }
}

TEST(a_machine_blinks_without_leaving_its_place) {
    for (int look = HC_LOOK_NOISEMAKER; look <= HC_LOOK_REGULATOR; look++)
        for (int frame = 0; frame < HC_POSE_FRAMES; frame++) {
            const hc_picture *now = hc_art_picture(art, NULL, look, HC_POSE_STAND, frame, 0);
            const hc_picture *next = hc_art_picture(art, NULL, look, HC_POSE_STAND, frame + 1, 0);
            assert_true(count_in(now->texture.texels, HC_TEXEL_SIGNAL) >= 40);
            assert_false(look_alike(now, next));
            assert_int_equal(now->bottom[SIDE / 2], SIDE);
        }
}

TEST(the_sky_is_opaque_and_has_no_seam) {
    for (int x = 0; x < HC_SKY_WIDTH; x += 31) hc_art_sky_column(other, HC_SKY_WIDTH - 1 - x);
    int bright = 0;
    for (int x = 0; x < HC_SKY_WIDTH; x++) {
        const hc_color *column = hc_art_sky_column(art, x);
        assert_int_equal(count_class(column, HC_SKY_HEIGHT, HC_TEXEL_LIT), HC_SKY_HEIGHT);
        if (x % 31 == 0)
            assert_memory_equal(column, hc_art_sky_column(other, x), HC_SKY_HEIGHT * sizeof *column);
        bright += hc_brightness(column[HC_SKY_HEIGHT * 2 / 5]) > 0.4f;
    }
    assert_in_range(bright, 50, 300);
    const hc_color *first = hc_art_sky_column(art, 0), *last = hc_art_sky_column(art, HC_SKY_WIDTH - 1);
    int jumps = 0;
    for (int y = 0; y < HC_SKY_HEIGHT; y++)
        jumps += fabsf(hc_brightness(first[y]) - hc_brightness(last[y])) > 0.03f;
    assert_in_range(jumps, 0, 8); /* stars */
}

TEST(a_weapon_rests_low_and_flashes_on_its_shot) {
    for (int weapon = 0; weapon < HC_WEAPON_COUNT; weapon++) {
        hc_image rest = hc_art_weapon(art, NULL, weapon, 0);
        int pixels = rest.width * rest.height, above = rest.width * (rest.height - 80);
        assert_int_equal(count_class(rest.pixels, above, HC_TEXEL_CLEAR), above);
        assert_true(count_class(rest.pixels + pixels - rest.width, rest.width, HC_TEXEL_LIT) > 20);
        for (int frame = 0; frame < HC_WEAPON_FRAMES; frame++) {
            const hc_color *image = hc_art_weapon(art, NULL, weapon, frame).pixels;
            int flash =
                count_class(image, pixels, HC_TEXEL_GLOW) - count_class(rest.pixels, pixels, HC_TEXEL_GLOW);
            assert_int_equal(flash > 150, frame == 1);
            assert_int_equal(memcmp(image, rest.pixels, pixels * sizeof *image) == 0, frame == 0);
            for (int y = 0; y < rest.height; y++)
                assert_false(image[y * rest.width] || image[(y + 1) * rest.width - 1]);
        }
    }
}

static bool same_glyph(uint32_t a, uint32_t b) {
    hc_glyph first = hc_font_glyph(a), second = hc_font_glyph(b);
    return memcmp(&first, &second, sizeof first) == 0;
}

TEST(every_promised_character_has_a_glyph_of_its_own) {
    uint32_t characters[256] = {0x8A9E}; /* one that the font lacks */
    int count = 1;
    for (uint32_t codepoint = ' '; codepoint <= 0xFF; codepoint++)
        if (codepoint <= '~' || codepoint >= 0xC0) characters[count++] = codepoint;
    for (hc_span marks = hc_span_of("°·…–—‘’“”←↑→↓•✓▶◀"); marks.size;)
        characters[count++] = hc_take_codepoint(&marks);
    for (int i = 0; i < count; i++) {
        hc_glyph glyph = hc_font_glyph(characters[i]);
        assert_in_range(glyph.width, 1, 8);
        for (int y = 0; y < HC_FONT_ROWS; y++) assert_int_equal(glyph.rows[y] >> glyph.width, 0);
        for (int earlier = 0; earlier < i; earlier++)
            if (same_glyph(characters[i], characters[earlier]))
                fail_msg("U+%04X looks like U+%04X", characters[i], characters[earlier]);
    }
    assert_true(same_glyph(0, UINT32_MAX) && same_glyph(0x7F, characters[0]));
    for (uint32_t digit = '1'; digit <= '9'; digit++)
        assert_int_equal(hc_font_glyph(digit).width, hc_font_glyph('0').width);
}

TEST(sounds_are_audible_and_neither_clip_nor_click) {
    for (int sound = HC_SOUND_COUNT - 1; sound >= 0; sound--) hc_art_sound(other, NULL, sound);
    for (int sound = 0; sound < HC_SOUND_COUNT; sound++) {
        hc_clip clip = hc_art_sound(art, NULL, sound);
        assert_in_range(clip.length, HC_SOUND_RATE / 25, 2 * HC_SOUND_RATE);
        assert_memory_equal(clip.samples, hc_art_sound(other, NULL, sound).samples,
                            clip.length * sizeof *clip.samples);
        int peak = 0;
        double sum = 0;
        for (int i = 0; i < clip.length; i++) {
            peak = hc_maxi(peak, abs(clip.samples[i]));
            sum += clip.samples[i];
        }
        assert_in_range(peak, 4000, 32000);
        assert_near(sum / clip.length, 0, 500);
        if (sound != HC_SOUND_HUM) assert_true(clip.samples[0] == 0 && clip.samples[clip.length - 1] == 0);
    }
}

TEST(the_hum_loops) {
    hc_clip hum = hc_art_sound(art, NULL, HC_SOUND_HUM);
    int steepest = 0;
    for (int i = 1; i < hum.length; i++)
        steepest = hc_maxi(steepest, abs(hum.samples[i] - hum.samples[i - 1]));
    assert_in_range(abs(hum.samples[0] - hum.samples[hum.length - 1]), 0, steepest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_material_is_its_own_and_repeatable),
        cmocka_unit_test(smaller_levels_keep_the_brightness),
        cmocka_unit_test(a_locked_door_glows_in_the_colour_of_its_key),
        cmocka_unit_test(every_picture_exists_with_tight_extents),
        cmocka_unit_test(frames_and_views_wrap),
        cmocka_unit_test(actors_have_their_heights_and_fall_when_they_die),
        cmocka_unit_test(a_robot_shows_its_lamps_from_every_side_until_it_is_a_wreck),
        cmocka_unit_test(each_mark_is_its_own_glyph_in_the_signal_colour_with_a_dark_edge),
        cmocka_unit_test(a_device_looks_different_in_each_state_and_a_wreck_is_dark),
        cmocka_unit_test(view_two_fires_to_the_left_and_view_six_to_the_right),
        cmocka_unit_test(an_icon_fills_its_box_and_is_cropped),
        cmocka_unit_test(whatever_goes_in_the_pack_shows_in_the_dark),
        cmocka_unit_test(a_machine_blinks_without_leaving_its_place),
        cmocka_unit_test(the_sky_is_opaque_and_has_no_seam),
        cmocka_unit_test(a_weapon_rests_low_and_flashes_on_its_shot),
        cmocka_unit_test(every_promised_character_has_a_glyph_of_its_own),
        cmocka_unit_test(sounds_are_audible_and_neither_clip_nor_click),
        cmocka_unit_test(the_hum_loops),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
