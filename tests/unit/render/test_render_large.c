/* Textures and sprites of over 64 texels, sprites of over a cell, and a picture of the sky. */
#include "support_large_skin.h"

enum { ROOM = 9, FINEST = 2, MIDDLING = 1, WIDE_AND_LOW = 3 };

typedef struct gallery {
    large_skin *own;
    hc_grid *grid;
    studio set;
} gallery;

/* Under the sky, with one block at (4, 4). */
static gallery gallery_open(int piece) {
    gallery g = {large_skin_create(), .set = studio_open(">")};
    hc_surface surface = HC_SURFACE(HC_FIRST_SKIN_MATERIAL + piece, HC_WHITE);
    hc_cell cells[ROOM * ROOM];
    for (int i = 0; i < ROOM * ROOM; i++)
        cells[i] = (hc_cell){i == 4 * ROOM + 4 ? HC_SHAPE_SOLID : HC_SHAPE_OPEN,
                             .height = 1,
                             .wall = surface,
                             .floor = surface,
                             .ceiling = HC_SURFACE(HC_MATERIAL_SKY, HC_WHITE),
                             .light = HC_WHITE};
    g.set.grid = g.grid = grid_in_skin(g.own, ROOM, ROOM, cells);
    return g;
}

static void gallery_close(gallery *g) {
    studio_close(&g->set);
    hc_grid_destroy(g->grid);
    large_skin_destroy(g->own);
}

static void assert_texel(const photo *shot, hc_vec2 point, float z, int x, int y) {
    int pixel = pixel_toward(shot, point, z);
    assert_true(pixel >= 0);
    assert_int_equal(hc_red(shot->color[pixel]), x);
    assert_int_equal(hc_green(shot->color[pixel]), y);
}

TEST(every_texel_of_a_large_wall_and_a_large_sprite_shows) {
    for (int piece = MIDDLING; piece <= FINEST; piece++) {
        gallery g = gallery_open(piece);
        hc_sprite sprite = {
            .position = {4, 1.5f}, .look = HC_FIRST_SKIN_LOOK + FINEST, .label = HC_LABEL_ENEMY};
        const photo *wall = take_photo(&g.set, (view){{3, 4.5f}, .width = 800, .height = 700});
        const photo *flat = take_photo(
            &g.set, (view){{3, 1.5f}, .width = 800, .height = 700, .sprite_count = 1, .sprites = &sprite});
        for (int side = HC_TEXTURE_SIDE << piece, i = 0; i < side * side; i++) {
            int x = i / side, y = i % side;
            float u = ((float)x + 0.5f) / (float)side, v = ((float)y + 0.5f) / (float)side;
            assert_texel(wall, (hc_vec2){4, 4 + u}, 1 - v, x, y);
            if (piece == FINEST) assert_texel(flat, (hc_vec2){4, 1 + u}, 1 - v, x, y);
        }
        gallery_close(&g);
    }
}

TEST(a_large_floor_shows_its_finest_texels_nearby) {
    gallery g = gallery_open(FINEST);
    const photo *shot =
        take_photo(&g.set, (view){{1, 1.5f}, .pitch = -1, .eye = 0.3f, .width = 640, .height = 400});
    for (int x = 64; x < 90; x++)
        for (int y = 112; y < 144; y++)
            assert_texel(shot, (hc_vec2){1 + ((float)x + 0.5f) / 256, 1 + ((float)y + 0.5f) / 256}, 0, x, y);
    gallery_close(&g);
}

TEST(from_afar_a_large_wall_is_the_mean_of_its_texels) {
    gallery g = gallery_open(FINEST);
    const photo *shot = take_photo(&g.set, (view){{0.5f, 4.5f}, .width = 64, .height = 64});
    /* It is 15.8 pixels wide, so each shows a block of 16 x 16 texels. */
    hc_color color = shot->color[pixel_at(shot, 32, 32)];
    assert_int_equal(hc_red(color), 128 + 7);
    assert_int_equal(hc_green(color), 128 + 7);
    gallery_close(&g);
}

TEST(a_wall_does_not_cull_a_sprite_that_is_taller_or_wider) {
    gallery g = gallery_open(0);
    hc_sprite sprite = {.position = {6, 4.5f}, .label = HC_LABEL_ENEMY};
    view setup = {{2.5f, 4.5f}, .lens.fov = 90, .sprite_count = 1, .sprites = &sprite};
    sprite.look = HC_FIRST_SKIN_LOOK + FINEST;
    assert_int_equal(count_label(take_photo(&g.set, setup), HC_LABEL_ENEMY), 0);
    sprite.look = HC_FIRST_SKIN_LOOK + WIDE_AND_LOW;
    assert_true(count_label(take_photo(&g.set, setup), HC_LABEL_ENEMY) > 100);
    g.own->pictures[FINEST].size = 2; /* hidden from side to side, and not from top to bottom */
    sprite.look = HC_FIRST_SKIN_LOOK + FINEST;
    const photo *shot = take_photo(&g.set, setup);
    assert_int_equal(shot->labels[pixel_toward(shot, sprite.position, 1.9f)], HC_LABEL_ENEMY);
    gallery_close(&g);
}

TEST(the_sky_starts_due_east_and_has_square_texels_from_its_horizon) {
    gallery g = gallery_open(0);
    for (int repeats = 1; repeats <= 3; repeats++) {
        g.own->sky.repeats = repeats;
        g.own->sky.horizon = 0.9f;
        for (int angle = 5; angle < 360; angle += 50) {
            const photo *shot = take_photo(
                &g.set, (view){{2.5f, 2.5f}, (float)angle, .width = 321, .atmosphere.sky = HC_WHITE});
            double round = SKY_WIDTH * repeats;
            hc_color top = shot->color[pixel_at(shot, 160, 0)];
            assert_near(hc_red(top) + 0.5, fmod(angle * round / 360, SKY_WIDTH), 0.6);
            assert_near(hc_green(top) + 0.5, 0.9 * SKY_HEIGHT - 99.5 / shot->focal * round / 6.28318, 0.6);
        }
    }
    gallery_close(&g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_texel_of_a_large_wall_and_a_large_sprite_shows),
        cmocka_unit_test(a_large_floor_shows_its_finest_texels_nearby),
        cmocka_unit_test(from_afar_a_large_wall_is_the_mean_of_its_texels),
        cmocka_unit_test(a_wall_does_not_cull_a_sprite_that_is_taller_or_wider),
        cmocka_unit_test(the_sky_starts_due_east_and_has_square_texels_from_its_horizon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
