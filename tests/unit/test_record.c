/* Writing recordings and reading them back, and the codes that they are made of. */
#include "files/json_parser.h"
#include "game/hud/hud.h"
#include "replay/recorder.h"
#include "replay/recording.h"
#include "replay/scene_capture.h"
#include "replay/scene_codec.h"
#include "support_world.h"

static hc_recording *read_back(hc_recorder *recorder) {
    hc_error error;
    size_t size;
    char *text = hc_recorder_write(recorder, 0, &size, NULL);
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){text, size}, &error);
    if (!recording) fail_msg("%s", error.message);
    free(text);
    return recording;
}

static void assert_verifies(hc_recorder *recorder, int ticks, const hc_scene *last) {
    hc_error error;
    hc_recording *recording = read_back(recorder);
    hc_level *level = hc_recording_level(recording, NULL, NULL);
    assert_int_equal(recording->ticks, ticks);
    if (!hc_recording_verify(recording, level, &error)) fail_msg("%s", error.message);
    const hc_scene *shown = hc_recording_scene_at(recording, 1e9);
    assert_int_equal(shown->tick, ticks);
    assert_int_equal(shown->sprite_count, last->sprite_count);
    assert_near(shown->camera.position.x, last->camera.position.x, 1 / 4096.0);
    assert_near(shown->camera.angle, last->camera.angle, 0.0051);
    assert_memory_equal(&shown->hud.pack, &last->hud.pack, sizeof(hc_pack));
    hc_level_destroy(level);
    hc_recording_destroy(recording);
}

static bool extend(hc_recording *recording, hc_recorder *recorder, uint32_t from_tick) {
    hc_text text = {0};
    hc_json_open(&text, NULL, "{");
    hc_recorder_write_progress(recorder, from_tick, 0, &text);
    hc_json_close(&text, "}");
    hc_json progress = hc_json_parse(&JANSSON_PARSER, hc_text_span(&text), NULL);
    bool extended = hc_recording_extend(recording, progress, NULL);
    hc_json_release(progress);
    free(text.bytes);
    return extended;
}

TEST(a_recording_that_is_extended_has_the_scenes_of_the_whole) {
    hc_pack pack = hc_pack_usual();
    play p = play_with("g..D..g\n.>.#.m.\nh..P...", &pack);
    hc_world_desc desc = {.level = p.level, .pack = &pack};
    hc_recorder *recorder = hc_recorder_create(p.world, &desc, NULL, &(hc_run_metadata){0}, NULL);
    hc_recording *extended = read_back(recorder);
    hc_random random = hc_random_stream(2, HC_STREAM_DRIVER);
    for (int tick = 1; tick <= 1000; tick++) {
        hc_tick_input input = {.command = random_command(&random)};
        hc_recorder_before(recorder, NULL, input);
        hold(&p, input.command, 1);
        hc_recorder_after(recorder);
        /* Each tick near the ends of two chunks, and then several chunks at once. */
        if (tick == 1000 || (tick < 400 && (tick + 6) % HC_TICKS_PER_CHUNK < 12))
            assert_true(extend(extended, recorder, (uint32_t)extended->ticks));
    }
    assert_false(extend(extended, recorder, 0));
    hc_recording *whole = read_back(recorder);
    assert_int_equal(extended->ticks, 1000);
    for (int scene = 0; scene < hc_recording_scene_count(whole); scene++)
        assert_memory_equal(hc_recording_words(extended, scene), hc_recording_words(whole, scene),
                            (size_t)whole->word_count * sizeof(int32_t));
    hc_recording_destroy(whole);
    hc_recording_destroy(extended);
    hc_recorder_destroy(recorder);
    play_end(&p);
}

TEST(a_run_can_be_written_at_any_tick_and_go_on) {
    hc_pack pack = hc_pack_usual();
    hc_pack_add(&pack, HC_GEAR_NOISEMAKER, 2);
    play p = play_with("g..D..g\n.>.#.m.\nh..P...", &pack);
    hc_world_desc desc = {.level = p.level, .pack = &pack};
    hc_start_state opening = hc_start_state_of(&desc);
    opening.placed = true;
    opening.view = (hc_camera){{2.3f, 0.7f}, .angle = 33.3f};
    hc_world_place_player(p.world, 0, &opening.view);
    hc_world_scene(p.world, 0, p.scene);
    hc_recorder *recorder = hc_recorder_create(p.world, &desc, &opening, &(hc_run_metadata){0}, NULL);
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int tick = 0; tick < 400; tick++) {
        bool near_a_chunks_end = (tick + 6) % (HC_TICKS_PER_SCENE * HC_SCENES_PER_CHUNK) < 12;
        if (near_a_chunks_end) assert_verifies(recorder, tick, p.scene);
        hc_tick_input input = {random_command(&random), tick / 50 % 2};
        hc_world_hold_enemies(p.world, input.enemies_held);
        hc_recorder_before(recorder, NULL, input);
        hold(&p, input.command, 1);
        hc_recorder_after(recorder);
    }
    hc_recorder_destroy(recorder);
    play_end(&p);
}

TEST(a_recording_shows_what_was_spawned_and_verifies_at_any_tick) {
    static const char *const KINDS[] = {"sentry", "ammo", "barrel", "chaser"};
    play p = {.level = level_from(">......\n.......\n.......")};
    hc_world_desc desc = {.level = p.level, .spawn_room = {2, 1, 4}};
    p.world = hc_world_create(&desc, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hc_world_scene(p.world, 0, p.scene);
    hc_recorder *recorder = hc_recorder_create(p.world, &desc, NULL, &(hc_run_metadata){0}, NULL);
    for (int tick = 0; tick < 7; tick++) {
        hc_spawn_desc spawn = {
            KINDS[tick % 4], {6.3f - (float)tick / 2, 0.4f + (float)(tick % 3)}, 100.7f, HC_DUTY_POST};
        assert_false(hc_entity_is_null(hc_world_spawn(p.world, &spawn, NULL)));
        hc_recorder_note_spawn(recorder, &spawn);
        if (tick % HC_TICKS_PER_SCENE) hc_world_scene(p.world, 0, p.scene);
        assert_verifies(recorder, tick, p.scene);
        hc_recorder_before(recorder, NULL, (hc_tick_input){.command = FORWARD});
        hold(&p, FORWARD, 1);
        hc_recorder_after(recorder);
    }
    assert_true(p.scene->sprite_count >= 7);

    /* One that the recorder was not told of. */
    hc_world_destroy(p.world);
    hc_recorder_destroy(recorder);
    p.world = hc_world_create(&desc, NULL);
    recorder = hc_recorder_create(p.world, &desc, NULL, &(hc_run_metadata){0}, NULL);
    hc_world_spawn(p.world, &(hc_spawn_desc){"ammo", .position = {3, 1}}, NULL);
    hc_recording *recording = read_back(recorder);
    assert_false(hc_recording_verify(recording, p.level, NULL));
    hc_recording_destroy(recording);
    hc_recorder_destroy(recorder);
    play_end(&p);
}

/* Decoding writes every member that has a row. So a byte that is in none keeps whatever was there. */
TEST(every_byte_of_a_hud_and_a_camera_is_recorded) {
    hc_scene *scene = hc_scene_create_with(0, 0, 0, NULL);
    int32_t *zeros = calloc((size_t)hc_scene_word_count(scene), sizeof *zeros);
    memset(&scene->hud, 1, sizeof scene->hud);
    memset(&scene->camera, 1, sizeof scene->camera);
    hc_scene_from_words(scene, zeros);
    /* A level's own gear is in `own_counts`, so a pack's room for those numbers is never used. */
    for (int gear = HC_GEAR_COUNT; gear < HC_GEAR_TAP; gear++) scene->hud.pack.counts[gear] = 0;
    enum { HUD_PADDING = 4 };
    int unwritten = 0;
    for (size_t i = 0; i < sizeof scene->hud; i++) unwritten += ((const uint8_t *)&scene->hud)[i];
    assert_in_range(unwritten, 0, HUD_PADDING);
    assert_memory_equal(&scene->camera, &(hc_camera){0}, sizeof(hc_camera));
    free(zeros);
    hc_scene_destroy(scene);
}

static int32_t odd_word(hc_random *random) {
    uint32_t bits = hc_random_bits(random);
    return (int32_t)bits >> hc_random_int(random, 0, 31);
}

TEST(changes_give_the_words_back) {
    enum { COUNT = 100 };
    hc_random random = hc_random_stream(2, HC_STREAM_DRIVER);
    int32_t words[COUNT] = {0}, writer[COUNT] = {0}, reader[COUNT] = {0};
    for (int trial = 0; trial < 500; trial++) {
        for (int changes = hc_random_int(&random, 0, 8); changes > 0; changes--) {
            int32_t word = odd_word(&random);
            words[hc_random_int(&random, 0, COUNT - 1)] = word;
        }
        hc_text bytes = {0};
        hc_put_changes(&bytes, writer, words, COUNT);
        int32_t scratch[COUNT] = {0};
        assert_false(hc_take_changes(&(hc_reader){.rest = {bytes.bytes, bytes.size - 1}}, scratch, COUNT));
        assert_true(hc_take_changes(&(hc_reader){.rest = hc_text_span(&bytes)}, reader, COUNT));
        assert_memory_equal(reader, words, sizeof words);
        free(bytes.bytes);
    }
}

TEST(any_words_are_safe_to_draw) {
    play p = play_start("g..D..g\n.>.#.m.\nh..P...");
    hc_art *art = hc_art_create(NULL);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art}, NULL);
    static hc_color pixels[320 * 200];
    hc_canvas canvas = hc_canvas_over(pixels, 320, 200, 1);
    int count = hc_scene_word_count(p.scene);
    int32_t *words = calloc((size_t)count, sizeof *words);
    hc_random random = hc_random_stream(3, HC_STREAM_DRIVER);
    for (int trial = 0; trial < 300; trial++) {
        for (int i = 0; i < count; i++) words[i] = odd_word(&random);
        hc_scene_from_words(p.scene, words);
        hc_hud_draw_scene(
            &canvas, renderer,
            (hc_hud_desc){art, hc_world_grid(p.world), p.scene, hc_level_kinds(p.level), .bob = true});
        assert_int_equal(hc_alpha(pixels[100 * 320 + 160]), 255);
    }
    free(words);
    hc_renderer_destroy(renderer);
    hc_art_destroy(art);
    play_end(&p);
}

TEST(a_culled_capture_shows_a_room_only_once_it_is_open) {
    play p = play_start("m>D.$D.$");
    hc_scene_capture scene_capture;
    assert_true(hc_scene_capture_open(&scene_capture, p.world, true, NULL));
    hc_scene_capture_update(&scene_capture, p.world, 0);
    assert_int_equal(scene_capture.scene->sprite_count, 1);
    use(&p, 2);
    hc_scene_capture_update(&scene_capture, p.world, 0);
    assert_int_equal(scene_capture.scene->sprite_count, 2);
    hold(&p, IDLE, 20 * HC_TICK_RATE);
    hc_scene_capture_update(&scene_capture, p.world, 0);
    assert_int_equal(scene_capture.scene->sprite_count, 1);
    hc_scene_capture_close(&scene_capture);
    play_end(&p);
}

TEST(json_is_written_as_a_parser_reads_it) {
    hc_text out = {0};
    hc_json_open(&out, NULL, "[");
    hc_json_put_text(&out, NULL, "a\"\\\n\t\x01\xC3\xA9\xFF");
    const double numbers[] = {0, -0.0004, 0.0506, -12.5, 1e15, 99.9996, NAN, 1e300};
    for (int i = 0; i < HC_COUNT(numbers); i++) hc_json_put_number(&out, NULL, numbers[i], 3);
    hc_json_put_u64(&out, NULL, UINT64_MAX);
    hc_json_close(&out, "]");
    char *text = hc_text_finish(&out, NULL);
    assert_non_null(strstr(text, "\",0,0,0.051,-12.5,1000000000000000,100,null,null,\""));
    hc_json root = hc_json_parse(&JANSSON_PARSER, hc_span_of(text), NULL);
    assert_string_equal(hc_json_text(hc_json_at(root, 0)), "a\"\\\n\t\x01\xC3\xA9\xEF\xBF\xBD");
    uint64_t seed;
    assert_true(hc_json_u64(hc_json_at(root, 9), &seed) && seed == UINT64_MAX);
    hc_json_release(root);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_can_be_written_at_any_tick_and_go_on),
        cmocka_unit_test(a_recording_that_is_extended_has_the_scenes_of_the_whole),
        cmocka_unit_test(a_recording_shows_what_was_spawned_and_verifies_at_any_tick),
        cmocka_unit_test(every_byte_of_a_hud_and_a_camera_is_recorded),
        cmocka_unit_test(changes_give_the_words_back),
        cmocka_unit_test(any_words_are_safe_to_draw),
        cmocka_unit_test(a_culled_capture_shows_a_room_only_once_it_is_open),
        cmocka_unit_test(json_is_written_as_a_parser_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
