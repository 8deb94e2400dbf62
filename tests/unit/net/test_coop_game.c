/* A host sends a made game, and its guests play it through. */
#include "support_coop.h"
#include "support_package.h"

#include <string.h>

static link_simulator *stage_of_game(hc_package *package, int crew) {
    hc_error error;
    link_simulator *stage = calloc(1, sizeof *stage);
    hc_host_desc desc = {.game = {package, read_memory_file, &MEMORY_DECODERS}};
    *stage = (link_simulator){hc_host_create(&desc, &error), HC_DRIVER_IDLE, .delay = 4,
                              .decoders = &MEMORY_DECODERS};
    if (!stage->host) fail_msg("%s", error.message);
    hc_package_destroy(package);
    for (int i = 0; i < crew; i++) link_simulator_add(stage, (char[]){(char)('A' + i), 0}, NULL);
    return stage;
}

#define RUN_UNTIL(stage, condition) \
    for (int ticks = 0; !(condition); link_simulator_tick(stage)) assert_true(ticks++ < 60 * HC_TICK_RATE)

static void start_level(link_simulator *stage) {
    RUN_UNTIL(stage, !truth(stage));
    run(stage, 1);
    for (int i = 0; i < stage->peer_count; i++) hc_client_ready_for_any(stage->peers[i].client);
    RUN_UNTIL(stage, truth(stage));
    run(stage, 1);
}

static hc_world *seen_by(const link_simulator *stage, int index) {
    return hc_client_world_world(view(stage, index)->client_world);
}

static void walk_to_the_end(link_simulator *stage, int index) {
    stage->peers[index].command.forward = 127;
    RUN_UNTIL(stage, hc_world_tally(truth(stage)).outcome != HC_OUTCOME_PLAYING);
    stage->peers[index].command.forward = 0;
}

/* As the guest's own copy of the world has it. */
static void assert_carries(const link_simulator *stage, int index, const char *start, bool has_charm) {
    char text[HC_CARRIED_SIZE];
    hc_world_carried(seen_by(stage, index), view(stage, index)->seat, text);
    if (strncmp(text, start, strlen(start)) != 0 || !strstr(text, " charm=") == has_charm)
        fail_msg("it carries %s", text);
}

static hc_package *three_levels(void) {
    return PACKAGE(
        {"game.txt", .bytes = "name: Keep\nlevels: a.level, b.level, c.level\n"
                              "kind charm: item look=orb\n"},
        {"a.level", .bytes = "on enter 3,1: give charm; hurt 30; set rung\n#######\n#>...X#\n#######\n"},
        {"b.level", .bytes = "on start if rung: open 2,1\nG: door lock=switch\n"
                             "on enter 3,1: hurt 10\n#######\n#>G..X#\n#######\n"},
        {"c.level", .bytes = "on enter 2,1 if rung: win\n#######\n#>...##\n#######\n"});
}

TEST(each_player_carries_their_own_gear_and_all_share_the_flags) {
    link_simulator *stage = stage_of_game(three_levels(), 2);
    start_level(stage);
    walk_to_the_end(stage, 0);
    start_level(stage);
    assert_int_equal(view(stage, 1)->lobby.game_level, 1);
    assert_carries(stage, 0, "v1 70", true);
    assert_carries(stage, 1, "v1 100", false);

    /* A loss is tried again as it was entered, even by a page that has been reloaded. */
    body(stage, 0)->health = body(stage, 1)->health = 0;
    RUN_UNTIL(stage, !truth(stage));
    link_simulator_reload(&stage->peers[0]);
    start_level(stage);
    assert_int_equal(view(stage, 0)->lobby.game_level, 1);
    assert_carries(stage, 0, "v1 70", true);

    /* One who is away at the win keeps theirs, and a latecomer gets that of the healthiest who was there. */
    stage->peers[0].cut_off = true;
    run(stage, 2);
    walk_to_the_end(stage, 1);
    stage->peers[0].cut_off = false;
    link_simulator_add(stage, "Late", NULL);
    start_level(stage);
    assert_carries(stage, 0, "v1 70", true);
    assert_carries(stage, 1, "v1 90", false);
    assert_carries(stage, 2, "v1 90", false);

    walk_to_the_end(stage, 2);
    start_level(stage);
    assert_int_equal(view(stage, 0)->lobby.game_level, 0);
    assert_int_equal(view(stage, 0)->lobby.levels_reached, 3);
    assert_carries(stage, 0, "v1 100", false);
    finish(stage);
}

TEST(a_guest_foresees_bars_own_keys_and_weapons_and_sees_a_light_change) {
    link_simulator *stage = stage_of_game(
        PACKAGE({"game.txt", .bytes = "name: Keep\nlevels: a.level\nkind bow: weapon attack=projectile\n"
                                      "kind bone-key: key\ngear: bow\n"},
                {"a.level",
                 .bytes = "k: bone-key\nB: door lock=bone-key\non take bone-key: light 1,1-9,1 #ff0000\n"
                          "#############\n#>k....B..|X#\n#############\n"}),
        2);
    start_level(stage);
    hc_vec2 spot = {4.5f, 1.5f};
    hc_color before = hc_grid_light(hc_world_grid(seen_by(stage, 1)), spot);
    for (int i = 0; i < 16; i++) {
        stage->peers[0].command =
            (hc_command){.forward = 127, .buttons = i % 2 ? HC_BUTTON_USE : HC_BUTTON_FIRE};
        run(stage, 0.5);
    }
    assert_in_range((int)body(stage, 0)->position.x, 9, 10);
    assert_true(hc_world_tally(seen_by(stage, 1)).shots > 4);
    assert_int_equal(hc_client_world_count(view(stage, 0)->client_world).corrections, 0);
    hc_color after = hc_grid_light(hc_world_grid(truth(stage)), spot);
    assert_int_not_equal(after, before);
    link_simulator_reload(&stage->peers[0]);
    run(stage, 2);
    for (int i = 0; i < 2; i++)
        assert_int_equal(hc_grid_light(hc_world_grid(seen_by(stage, i)), spot), after);
    finish(stage);
}

TEST(a_weapon_that_one_finds_goes_to_all_and_fires_its_trigger_once) {
    link_simulator *stage = stage_of_game(
        PACKAGE({"game.txt", .bytes = "name: Keep\nlevels: a.level\nkind arrows: ammo amount=7\n"
                                      "kind bow: weapon ammo=arrows\ngear: none\n"},
                {"a.level", .bytes = "b: bow\non take bow each: hurt 5\n######\n#>..b#\n######\n"}),
        2);
    start_level(stage);
    assert_carries(stage, 1, "v1 100", false);
    stage->peers[0].command.forward = 127;
    run(stage, 2);
    stage->peers[0].command = (hc_command){.buttons = HC_BUTTON_USE};
    run(stage, 1);
    link_simulator_add(stage, "Late", NULL);
    hc_client_ready_for_any(stage->peers[2].client);
    run(stage, 2);
    assert_carries(stage, 0, "v1 95 bow=1", false);
    for (int i = 1; i < 3; i++) {
        assert_carries(stage, i, "v1 100 bow=1", false);
        assert_memory_equal(&body(stage, i)->inventory, &body(stage, 0)->inventory, sizeof(hc_inventory));
        assert_int_equal(body(stage, i)->weapon, body(stage, 0)->weapon);
    }
    finish(stage);
}

static int look_of_a_friend(const char *line) {
    char manifest[128];
    hc_format(manifest, sizeof manifest, "name: A\nlevels: a.level\n%s", line);
    link_simulator *stage = stage_of_game(
        PACKAGE({"game.txt", .bytes = manifest}, {"a.level", .bytes = ">..X"}, {"a.png", .bytes = "8x8 ff"}),
        2);
    start_level(stage);
    hc_scene *scene = hc_world_create_scene(seen_by(stage, 0), NULL);
    hc_world_scene(seen_by(stage, 0), view(stage, 0)->seat, scene);
    assert_int_equal(scene->sprites->label, HC_LABEL_CREW);
    int look = scene->sprites->look;
    hc_scene_destroy(scene);
    finish(stage);
    return look;
}

TEST(the_other_players_are_in_plain_clothes_unless_the_game_says_otherwise) {
    assert_int_equal(look_of_a_friend(""), HC_LOOK_PERSON);
    assert_int_equal(look_of_a_friend("kind start: look=crew"), HC_LOOK_CREW);
    assert_true(look_of_a_friend("kind start: sprite=a.png") >= HC_LOOK_COUNT);
}

enum { MUSIC_BYTES = 6 << 20 };

static hc_package *large_game(void) {
    /* 8-bit mono, at 32,768 samples a second. */
    static const char HEADER[] = "RIFF\xf8\xff\x5f\0WAVEfmt \x10\0\0\0\1\0\1\0\0\x80\0\0\0\x80\0\0\1\0\x08\0"
                                 "data\xd4\xff\x5f\0";
    char *music = memcpy(calloc(MUSIC_BYTES, 1), HEADER, sizeof HEADER);
    hc_package *package = PACKAGE({"game.txt", .bytes = "name: Loud\nlevels: a.level\ntitle-music: a.wav\n"},
                                  {"a.level", .bytes = ">..X"}, {"a.wav", music, MUSIC_BYTES},
                                  {"unnamed.wav", music, MUSIC_BYTES});
    free(music);
    return package;
}

TEST(a_game_comes_once_and_goes_on_from_a_cut) {
    link_simulator *stage = stage_of_game(large_game(), 1);
    RUN_UNTIL(stage, view(stage, 0)->game_bytes > MUSIC_BYTES / 2);
    assert_int_equal(view(stage, 0)->lobby.members[0].presence, HC_SEAT_FETCHING);
    link_simulator_sever(&stage->peers[0]);
    RUN_UNTIL(stage, view(stage, 0)->game);
    start_level(stage);
    link_simulator_sever(&stage->peers[0]);
    run(stage, 1);
    walk_to_the_end(stage, 0);
    start_level(stage);
    assert_in_range(view(stage, 0)->bytes_down, MUSIC_BYTES, MUSIC_BYTES + 40000);
    assert_int_equal(hc_package_music(view(stage, 0)->game, "a.wav").size, MUSIC_BYTES);
    finish(stage);
}

TEST(a_guest_that_reads_nothing_holds_little_of_the_hosts_memory) {
    link_simulator *stage = stage_of_game(large_game(), 1);
    RUN_UNTIL(stage, view(stage, 0)->game_bytes);
    stage->peers[0].cut_off = true;
    run(stage, 5);
    assert_in_range(hc_outbox_size(hc_host_outbox(stage->host, stage->peers[0].link)), 1, 256 << 10);
    finish(stage);
}

TEST(a_game_past_the_limit_is_refused_unread) {
    memory_folder folder = {
        .files = (const memory_file[]){
            {"game.txt", .bytes = "name: A\nlevels: a.level\npicture: a.png\nlogo: b.png\nicon: c.png\n"},
            {"a.level", .bytes = ">X"},
            {"a.png", "", 50 << 20},
            {"b.png", "", 50 << 20},
            {"c.png", "", 50 << 20},
            {0}}};
    hc_error error;
    hc_package *package = package_in(&folder, NULL);
    int reads = folder.reads;
    assert_null(
        hc_host_create(&(hc_host_desc){.game = {package, read_memory_file, &MEMORY_DECODERS}}, &error));
    assert_string_equal(error.message, "the game is too large to send to guests: the limit is 128 MB");
    assert_int_equal(folder.reads, reads);
    hc_package_destroy(package);
}

static void assert_bundle_refused(const char *first, const char *second, size_t lost, const char *cause) {
    hc_text text = {0};
    hc_error error;
    hc_put_varint(&text, 2);
    for (int i = 0; i < 2; i++) {
        const char *name = i ? second : first;
        hc_put_span(&text, (hc_span){name, strlen(name) + 1});
        hc_put_span(&text, hc_span_of("name: A"));
    }
    text.size -= lost;
    assert_null(hc_bundle_take(&text, &error));
    if (!strstr(error.message, cause)) fail_msg("%s", error.message);
}

TEST(a_guest_refuses_a_bad_list_of_files) {
    assert_bundle_refused("game.txt", "../a.png", 0, "'../a.png' leads outside");
    assert_bundle_refused("game.txt", "/a.png", 0, "must start from the game's folder");
    assert_bundle_refused("game.txt", "game.txt", 0, "damaged");
    assert_bundle_refused("game.txt", "a.png", 1, "damaged");
}

static bool refuse_picture(const void *bytes, size_t size, hc_bitmap *bitmap, hc_error *error) {
    (void)bytes, (void)size, (void)bitmap;
    return hc_fail(error, HC_ERROR_FORMAT, "the picture is damaged");
}

TEST(a_guest_names_the_file_that_it_cannot_decode_and_gives_up_its_seat) {
    link_simulator *stage =
        stage_of_game(PACKAGE({"game.txt", .bytes = "name: A\nlevels: a.level\npicture: a.png\n"},
                              {"a.level", .bytes = ">X"}, {"a.png", .bytes = "2x2 ff"}),
                      1);
    stage->decoders = &(hc_decoders){.picture = refuse_picture};
    run(stage, 2);
    assert_string_equal(view(stage, 0)->trouble,
                        "the host's game cannot be played: game.txt:3: a.png: the picture is damaged");
    stage->decoders = &MEMORY_DECODERS;
    link_simulator_add(stage, "Other", NULL);
    run(stage, 2);
    assert_int_equal(view(stage, 1)->seat, 0);
    finish(stage);
}

TEST(a_guest_will_not_play_another_level_than_the_hosts) {
    link_simulator *stage = stage_of_game(three_levels(), 1);
    hc_client *client = stage->peers[0].client;
    hc_bundle *bundle;
    stage->decoders = NULL;
    RUN_UNTIL(stage, (bundle = hc_client_take_bundle(client)));
    hc_bundle_destroy(bundle);
    hc_client_give_game(
        client, PACKAGE({"game.txt", .bytes = "name: Keep\nlevels: a.level\n"}, {"a.level", .bytes = ">X"}),
        NULL);
    hc_client_ready_for_any(client);
    run(stage, 2);
    assert_string_equal(view(stage, 0)->trouble, "level 1 is another level here than on the host");
    assert_null(view(stage, 0)->client_world);
    finish(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_carries_their_own_gear_and_all_share_the_flags),
        cmocka_unit_test(a_guest_foresees_bars_own_keys_and_weapons_and_sees_a_light_change),
        cmocka_unit_test(a_weapon_that_one_finds_goes_to_all_and_fires_its_trigger_once),
        cmocka_unit_test(the_other_players_are_in_plain_clothes_unless_the_game_says_otherwise),
        cmocka_unit_test(a_game_comes_once_and_goes_on_from_a_cut),
        cmocka_unit_test(a_guest_that_reads_nothing_holds_little_of_the_hosts_memory),
        cmocka_unit_test(a_game_past_the_limit_is_refused_unread),
        cmocka_unit_test(a_guest_refuses_a_bad_list_of_files),
        cmocka_unit_test(a_guest_names_the_file_that_it_cannot_decode_and_gives_up_its_seat),
        cmocka_unit_test(a_guest_will_not_play_another_level_than_the_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
