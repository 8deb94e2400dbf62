/* A game of one's own through the public headers alone: assets, doors, flags, text and sound. */
#include <math.h>

#include "support_world.h"

enum { WIDTH = 64, HEIGHT = 40, FRAMES = 2000 };

static hc_color red[] = {HC_RGB(0xE00000)}, blue[] = {HC_RGB(0x0000E0)};
static int16_t tone[FRAMES];
static const hc_memory_file FILES[] = {{"red.png", .picture = {1, 1, red}},
                                       {"blue.png", .picture = {1, 1, blue}},
                                       {"tone.wav", .sound = {8000, 1, FRAMES, tone}},
                                       {0}};

static hc_assets *assets_of(const char *text, hc_error *error) {
    for (int i = 0; i < FRAMES; i++) tone[i] = (int16_t)(i % 40 < 20 ? 12000 : -12000);
    hc_texture_loader loader = hc_memory_loader(FILES);
    return hc_assets_parse(text, &loader, error);
}

static hc_grid *hall_in(const hc_assets *assets, int material, hc_error *error) {
    hc_cell cells[4];
    for (int i = 0; i < 4; i++)
        cells[i] =
            (hc_cell){i == 3, .height = 1, .wall = HC_SURFACE(material, 0xFFFFFF), .light = HC_RGB(0xFFFFFF)};
    return hc_assets_grid(assets, &(hc_grid_desc){.width = 4, .height = 1, .cells = cells}, error);
}

static void own_textures_and_sprites_show_on_an_own_grid(void **state) {
    (void)state;
    hc_assets *assets = assets_of("texture r: red.png\r\nkind moth: decor\r\n  sprite=blue.png", NULL);
    hc_grid *grid = hall_in(assets, hc_assets_material(assets, "r"), NULL);
    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art, WIDTH, HEIGHT}, NULL);
    hc_sprite moth = {.position = {2.5f, 0.5f}, .look = (uint16_t)hc_assets_look(assets, "moth")};
    hc_scene scene = {.camera = {{0.5f, 0.5f}, .z = 0.5f}, .sprites = &moth};
    hc_color pixels[WIDTH * HEIGHT], *middle = &pixels[HEIGHT / 2 * WIDTH + WIDTH / 2];
    hc_render(renderer, grid, &scene, NULL, &(hc_frame){.color = pixels});
    assert_true((*middle & 0xFF) > 100 && !(*middle & 0xFFFF00));
    scene.sprite_count = 1;
    hc_render(renderer, grid, &scene, NULL, &(hc_frame){.color = pixels});
    assert_true((*middle & 0xFF0000) > 100 << 16 && !(*middle & 0xFFFF));
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    hc_grid_destroy(grid);
    hc_assets_destroy(assets);
}

static void wrong_assets_name_their_cause(void **state) {
    (void)state;
    hc_error error;
    assert_null(assets_of("\ntexture r: rad.png", &error));
    assert_int_equal(error.line, 2);
    assert_non_null(strstr(error.message, "did you mean 'red.png'"));
    assert_null(assets_of("texture r: tone.wav", &error));
    assert_null(assets_of("texture r: red.png\nfog: #fff", &error));
    assert_int_equal(error.line, 2);
    hc_assets *assets = assets_of("texture r: red.png", NULL);
    assert_int_equal(hc_assets_material(assets, "lost"), -1);
    assert_int_equal(hc_assets_look(assets, "lost"), -1);
    assert_null(hall_in(assets, -1, &error));
    assert_null(hall_in(assets, hc_assets_material(assets, "r") + 1, &error));
    hc_assets_destroy(assets);
}

static hc_vec2 loudness_of(hc_audio *audio) {
    static float samples[2 * FRAMES];
    hc_vec2 peak = {0};
    hc_audio_mix(audio, samples, FRAMES);
    for (int i = 0; i < 2 * FRAMES; i += 2)
        peak = (hc_vec2){fmaxf(peak.x, samples[i]), fmaxf(peak.y, samples[i + 1])};
    hc_audio_stop(audio);
    return peak;
}

static void a_sound_comes_from_its_place(void **state) {
    (void)state;
    hc_error error;
    hc_assets *assets = assets_of("sound beep: tone.wav", NULL);
    hc_grid *grid = hall_in(assets, HC_MATERIAL_BRICK, NULL);
    hc_art *art = hc_art_create(NULL);
    hc_audio *audio = hc_audio_create(art, 0, NULL);
    hc_camera facing_north = {{0.5f, 0.5f}, .z = 0.5f, .angle = 270};
    assert_true(hc_audio_play(audio, &(hc_sound_desc){"beep", grid, &facing_north, {2.5f, 0.5f}}, NULL));
    hc_vec2 heard = loudness_of(audio);
    assert_true(heard.y > 0.05f && heard.y > 2 * heard.x);
    assert_true(loudness_of(audio).y == 0);
    assert_true(hc_audio_play(audio, &(hc_sound_desc){.name = "door-open", .grid = grid}, NULL));
    assert_true(loudness_of(audio).x > 0);
    assert_false(hc_audio_play(audio, &(hc_sound_desc){.name = "beeb", .grid = grid}, &error));
    assert_non_null(strstr(error.message, "'beep'"));
    hc_audio_destroy(audio);
    hc_art_destroy(art);
    hc_grid_destroy(grid);
    hc_assets_destroy(assets);
}

static void text_stays_inside_its_size_and_the_picture(void **state) {
    (void)state;
    static const char WORDS[] = "Ab cd ef\n\nЖя Ωμ";
    hc_text_style style = {.wrap = 30};
    hc_extent size = hc_text_size(WORDS, &style);
    assert_int_equal(size.height, 4 * 11);
    assert_in_range(size.width, 20, 30);
    hc_color pixels[WIDTH * WIDTH] = {0};
    hc_bitmap picture = {WIDTH, WIDTH, pixels};
    hc_draw_text(&picture, 5, 5, WORDS, &style);
    int lit = 0;
    for (int i = 0; i < WIDTH * WIDTH; i++) {
        lit += pixels[i] != 0;
        if (pixels[i])
            assert_true(i % WIDTH >= 5 && i % WIDTH < 5 + size.width && i / WIDTH < 5 + size.height);
    }
    assert_in_range(lit, 100, 300);
    hc_draw_text(&picture, INT32_MAX, INT32_MIN, WORDS, &(hc_text_style){.size = INT32_MAX, .wrap = 1});
    hc_draw_box(&picture, -5, -5, INT32_MAX, INT32_MAX, HC_RGB(0x123456));
    assert_int_equal(pixels[WIDTH * WIDTH - 1], HC_RGB(0x123456));
}

static float reach_after(hc_world *world, int ticks) {
    while (ticks--) hc_world_step(world, &(hc_command){0});
    return hc_cast(hc_world_grid(world), &(hc_ray){.origin = {1.5f, 1.5f}, .dir = {1, 0}, .z = 0.5f})
        .distance;
}

static void a_program_moves_doors_and_fires_triggers(void **state) {
    (void)state;
    static const char TEXT[] =
        "S: door lock=switch\non set bell: give shotgun; open 5,1\n#######\n#>.K.S.\n#######\n";
    hc_level *level = hc_level_parse(TEXT, strlen(TEXT), NULL);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    assert_false(hc_world_move_door(world, 2, 1, true, NULL));
    assert_false(hc_world_move_door(world, -9, 99, true, NULL));
    assert_true(reach_after(world, 1) == 2);
    assert_true(hc_world_move_door(world, 3, 1, true, NULL));
    assert_true(reach_after(world, 60) == 4);
    assert_false(hc_world_set_flag(world, "gong", true, NULL));
    assert_true(hc_world_set_flag(world, "Bell", true, NULL));
    assert_int_equal(hc_world_pack(world, 0).counts[HC_GEAR_SHOTGUN], 1);
    assert_true(reach_after(world, 60) == 5.5f);
    assert_true(hc_world_move_door(world, 5, 1, false, NULL));
    assert_true(hc_world_move_door(world, 3, 1, false, NULL));
    assert_true(reach_after(world, 60) == 2);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(own_textures_and_sprites_show_on_an_own_grid),
        cmocka_unit_test(wrong_assets_name_their_cause),
        cmocka_unit_test(a_sound_comes_from_its_place),
        cmocka_unit_test(text_stays_inside_its_size_and_the_picture),
        cmocka_unit_test(a_program_moves_doors_and_fires_triggers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
