/* What triggers do reaches a recording's viewer, and co-op guests. */
#include "engine/level/triggers/flags.h"
#include "engine/sim/sim.h"
#include "files/json_parser.h"
#include "game/hud/hud.h"
#include "game/viewers/replay_viewer.h"
#include "replay/recorder.h"
#include "support_coop.h"
#include "support_world.h"

enum { WIDTH = 320, HEIGHT = 200, SECOND = HC_TICK_RATE };

static const char CELLAR[] =
    "light: 0.2\nS: wall=switch\n*: lamp=#fc8\nG: door lock=switch\n"
    "on start: give key-red; give ammo 5; objective Find the lever\n"
    "on use 3,1 if carried: open 1,2; lamp 2,1 #00f; say Ωραία, свет!; spawn barrel 2,3\n"
    "on enter 1,3 each: teleport 5,1\n"
    "#######\n#>*S#.#\n#G#####\n#...###\n#######\n";

static int differing_pixels(const hc_color *a, const hc_color *b) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += a[i] != b[i];
    return count;
}

static hc_color *still_at(hc_replay_viewer *viewer, double seconds) {
    viewer->seconds = seconds;
    return hc_replay_viewer_still(viewer, WIDTH, HEIGHT, NULL);
}

/* What the world itself shows, with or without the triggers' text. */
static hc_color *picture_of(const play *p, hc_art *art, bool has_text) {
    hc_color *pixels = calloc((size_t)WIDTH * HEIGHT, sizeof *pixels);
    hc_renderer *renderer = hc_renderer_create(&(hc_renderer_desc){.art = art}, NULL);
    hc_canvas canvas = hc_canvas_over(pixels, WIDTH, HEIGHT, 1);
    hc_hud_draw_scene(&canvas, renderer,
                      (hc_hud_desc){art, hc_world_grid(p->world), p->scene, hc_level_kinds(p->level),
                                    .bob = true, .watched = true, .level = has_text ? p->level : NULL});
    hc_renderer_destroy(renderer);
    return pixels;
}

TEST(a_replay_shows_the_light_the_switch_and_the_words_and_verifies) {
    play p = {.level = level_from(CELLAR)};
    assert_true(hc_level_carry_flags(p.level, "carried", NULL, NULL));
    hc_world_desc desc = {.level = p.level};
    p.world = hc_world_create(&desc, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    hc_recorder *recorder = hc_recorder_create(p.world, &desc, NULL, &(hc_run_metadata){0}, NULL);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        hc_tick_input input = {.command = tick == SECOND ? PRESS(USE) : IDLE};
        hc_recorder_before(recorder, NULL, input);
        hold(&p, input.command, 1);
        hc_recorder_after(recorder);
    }
    hc_error error;
    size_t size;
    char *text = hc_recorder_write(recorder, 0, &size, NULL);
    hc_recording *recording = hc_recording_read(&JANSSON_PARSER, (hc_span){text, size}, NULL);
    hc_level *level = hc_recording_level(recording, NULL, NULL);
    if (!hc_recording_verify(recording, level, &error)) fail_msg("%s", error.message);

    hc_replay_viewer viewer;
    assert_true(hc_replay_viewer_open(&viewer, recording, level, NULL));
    hc_color *pictures[] = {still_at(&viewer, 0.5), still_at(&viewer, 2), still_at(&viewer, 0.5),
                            picture_of(&p, viewer.art, true), picture_of(&p, viewer.art, false)};
    assert_true(differing_pixels(pictures[0], pictures[1]) > WIDTH * HEIGHT / 2);
    assert_int_equal(differing_pixels(pictures[0], pictures[2]), 0);
    assert_true(differing_pixels(pictures[1], pictures[3]) < 100); /* a recording rounds its gauges */
    assert_true(differing_pixels(pictures[1], pictures[4]) > 1000);
    for (int i = 0; i < HC_COUNT(pictures); i++) free(pictures[i]);
    hc_replay_viewer_close(&viewer);
    hc_level_destroy(level);
    hc_recording_destroy(recording);
    hc_recorder_destroy(recorder);
    free(text);
    play_end(&p);
}

static void assert_guest_follows(link_simulator *stage, int index, float x) {
    hc_client_world *client = view(stage, index)->client_world;
    const hc_world *world = hc_client_world_world(client);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_client_world_scene(client, scene);
    assert_string_equal(hc_level_trigger_text(world->level, scene->hud.sayings[0]), "Ωραία, свет!");
    assert_string_equal(hc_level_trigger_text(world->level, scene->hud.task_text), "Find the lever");
    assert_int_equal(scene->hud.ammo, hc_pack_usual().counts[HC_GEAR_AMMO] + hc_pack_usual().loaded[0] + 5);
    assert_int_equal(scene->hud.keys, 1 << HC_KEY_RED);
    assert_true(scene->motions[0].travel == 1);
    assert_near(scene->camera.position.x, x, 0.3);
    hc_vec2 lamp = {2.5f, 1.5f};
    assert_int_equal(hc_grid_light(&world->grid, lamp), hc_grid_light(&truth(stage)->grid, lamp));
    assert_int_not_equal(hc_grid_light(&world->grid, lamp), hc_grid_light(world->level->grid, lamp));
    assert_int_equal(HC_SURFACE_MATERIAL(hc_grid_cell(&world->grid, 3, 1)->wall), HC_MATERIAL_SWITCH_ON);
    hc_scene_destroy(scene);
}

TEST(guests_follow_even_if_they_join_later) {
    hc_text text = {0};
    hc_text_append(&text, "flags: carried\n%s", CELLAR);
    link_simulator *stage = stage_of(text.bytes, HC_DRIVER_IDLE, 1);
    run(stage, 2);
    hc_triggers_note_use(truth(stage), view(stage, 0)->seat, hc_place_at(3, 1));
    body(stage, 0)->position = (hc_vec2){1.5f, 3.5f};
    hc_client_ready_for_any(link_simulator_add(stage, "Late", NULL)->client);
    run(stage, 2.5);
    assert_guest_follows(stage, 0, 5.5f);
    assert_guest_follows(stage, 1, 1.5f);
    finish(stage);
    free(text.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_shows_the_light_the_switch_and_the_words_and_verifies),
        cmocka_unit_test(guests_follow_even_if_they_join_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
