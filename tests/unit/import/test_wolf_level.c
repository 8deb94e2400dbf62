/* From a map's codes to a level and its skin, on files that the tests build. */
#include "support_wolf.h"
#include "support_world.h"

enum { DOOR = 90, GOLD_DOOR = 92, SILVER_DOOR = 94, ELEVATOR_DOOR = 100, AMBUSH = 106, SECRET_FLOOR = 107 };
enum { GOLD_KEY = 43, SILVER_KEY = 44, BARREL = 58, SCHABBS = 196, HANS = 214 };

static int chunk_at(const hc_level *level, int x, int y) {
    return (int)HC_SURFACE_MATERIAL(hc_grid_cell(level->grid, x, y)->wall) - HC_FIRST_SKIN_MATERIAL;
}

static bool has_flag(const hc_level *level, int x, int y, int flag) {
    return hc_grid_cell(level->grid, x, y)->flags & flag;
}

static play play_map(const hc_wolf_map *map) {
    play p = {.level = wolf_level_of(map)};
    p.world = hc_world_create(&(hc_world_desc){.level = p.level}, NULL);
    p.scene = hc_world_create_scene(p.world, NULL);
    return p;
}

TEST(a_door_hangs_by_its_code_whatever_its_neighbours) {
    static const int LOCKS[] = {HC_KEY_NONE, HC_KEY_GOLD, HC_KEY_SILVER,
                                HC_KEY_RED,  HC_KEY_BLUE, HC_KEY_NONE},
                     CHUNKS[] = {98, 104, 104, 104, 104, 102};
    hc_wolf_map *map = wolf_room();
    for (int i = 0; i < 12; i++) wolf_set(map, 5 + i, 9, DOOR + i, 0);
    hc_level *level = wolf_level_of(map);
    for (int i = 0; i < 12; i++) {
        const hc_cell *cell = hc_grid_cell(level->grid, 5 + i, 9);
        assert_int_equal(cell->shape, HC_SHAPE_DOOR);
        assert_int_equal(cell->lock, LOCKS[i / 2]);
        assert_int_equal(chunk_at(level, 5 + i, 9), CHUNKS[i / 2]);
        assert_int_equal(has_flag(level, 5 + i, 9, HC_CELL_DOOR_ALONG_Y), i % 2 == 0);
    }
    hc_level_destroy(level);
    free(map);
}

static hc_color color_in(const hc_level *level, hc_art *art, const hc_scene *scene, int row) {
    hc_color pixels[32 * 20];
    hc_renderer *renderer =
        hc_renderer_create(&(hc_renderer_desc){.art = art, .width = 32, .height = 20}, NULL);
    hc_render(renderer, level->grid, scene, NULL, &(hc_frame){.color = pixels});
    hc_renderer_destroy(renderer);
    return pixels[row * 32 + 16];
}

static hc_color color_ahead(const hc_level *level, hc_art *art, hc_vec2 from, float angle, int row) {
    hc_scene scene = {.camera = {.position = from, .z = 0.5f, .angle = angle},
                      .atmosphere = level->blueprint.atmosphere};
    return color_in(level, art, &scene, row);
}

TEST(walls_show_their_light_and_dark_chunks_unshaded_at_any_distance) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 20, 20, 7, 0);
    hc_level *level = wolf_level_of(map);
    hc_art *art = hc_art_create(NULL);
    assert_int_equal(color_ahead(level, art, (hc_vec2){20.5f, 8.5f}, 90, 10), hc_wolf_color(12));
    assert_int_equal(color_ahead(level, art, (hc_vec2){18.5f, 20.5f}, 0, 10), hc_wolf_color(13));
    assert_int_equal(color_ahead(level, art, (hc_vec2){9.5f, 9.5f}, 0, 0), hc_wolf_color(0x1D));
    assert_int_equal(color_ahead(level, art, (hc_vec2){9.5f, 9.5f}, 0, 19), hc_wolf_color(0x19));
    assert_int_equal(hc_cast(level->grid, &(hc_ray){{2.5f, 20.5f}, {1, 0}, .z = 0.5f}).tile, 7);
    hc_art_destroy(art);
    hc_level_destroy(level);
    free(map);
}

TEST(each_code_gives_its_kind_facing_difficulty_and_duty) {
    static const struct {
        int floor, code, type, facing, difficulty, duty;
    } CASES[] = {
        {PLAIN_FLOOR, 108, HC_THING_WOLF_GUARD, 0, 1, HC_DUTY_POST},
        {AMBUSH, 145, HC_THING_WOLF_GUARD, 270, 3, HC_DUTY_AMBUSH},
        {AMBUSH, 186, HC_THING_WOLF_GUARD, 180, 4, HC_DUTY_BEAT},
        {PLAIN_FLOOR, 123, HC_THING_WOLF_OFFICER, 90, 1, HC_DUTY_BEAT},
        {PLAIN_FLOOR, 189, HC_THING_WOLF_OFFICER, 270, 4, HC_DUTY_POST},
        {PLAIN_FLOOR, 165, HC_THING_WOLF_SS, 90, 3, HC_DUTY_POST},
        {PLAIN_FLOOR, 213, HC_THING_WOLF_DOG, 90, 4, HC_DUTY_BEAT},
        {PLAIN_FLOOR, 216, HC_THING_WOLF_MUTANT, 0, 1, HC_DUTY_POST},
        {PLAIN_FLOOR, 259, HC_THING_WOLF_MUTANT, 90, 4, HC_DUTY_BEAT},
        {PLAIN_FLOOR, 160, HC_THING_WOLF_FAKE_HITLER, 270, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, 178, HC_THING_WOLF_ARMOURED_HITLER, 90, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, 179, HC_THING_WOLF_FETTGESICHT, 90, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, SCHABBS, HC_THING_WOLF_SCHABBS, 90, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, 197, HC_THING_WOLF_GRETEL, 270, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, HANS, HC_THING_WOLF_HANS, 90, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, 215, HC_THING_WOLF_GIFTMACHER, 270, 1, HC_DUTY_AMBUSH},
        {PLAIN_FLOOR, 227, HC_THING_WOLF_GHOST, 0, 1, HC_DUTY_ROAM},
        {PLAIN_FLOOR, 91, HC_THING_WAYPOINT, 315, 1, HC_DUTY_ROAM},
        {DOOR, 96, HC_THING_WAYPOINT, 90, 1, HC_DUTY_ROAM},
        {PLAIN_FLOOR, SILVER_KEY, HC_THING_KEY_SILVER, 0, 1, HC_DUTY_ROAM},
        {PLAIN_FLOOR, 124, HC_THING_DECOR, 0, 1, HC_DUTY_ROAM},
    };
    hc_wolf_map *map = wolf_room();
    for (int i = 0; i < HC_COUNT(CASES); i++) wolf_set(map, 4 + i, 5, CASES[i].floor, CASES[i].code);
    hc_level *level = wolf_level_of(map);
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        const hc_thing *thing = wolf_thing_at(level, 4 + i, 5);
        assert_int_equal(thing->type, CASES[i].type);
        assert_near(thing->facing, CASES[i].facing, 0);
        assert_int_equal(thing->difficulty, CASES[i].difficulty);
        assert_int_equal(thing->duty, CASES[i].duty);
    }
    hc_level_destroy(level);
    free(map);
}

TEST(only_the_solid_objects_are_in_the_way) {
    static const char SOLID[] = {24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 39,
                                 40, 41, 45, 58, 59, 60, 62, 63, 68, 69, 0};
    hc_wolf_map *map = wolf_room();
    for (int code = 23; code <= 70; code++) wolf_set(map, code - 20, 5, PLAIN_FLOOR, code);
    hc_level *level = wolf_level_of(map);
    for (int code = 23; code <= 70; code++) {
        int look = wolf_thing_at(level, code - 20, 5)->look;
        assert_int_equal(has_flag(level, code - 20, 5, HC_CELL_PROP), strchr(SOLID, code) != NULL);
        assert_int_equal(wolf_sprite(level, look, HC_POSE_STAND, 3, 5), code - 21);
    }
    hc_level_destroy(level);
    free(map);
}

TEST(a_floor_with_every_code_plays_draws_and_converts) {
    hc_wolf_map *map = wolf_room();
    for (int code = 0; code < 280; code++) {
        if (code < 19 || code > 22) wolf_set(map, 4 + code % 20, 3 + code / 20, PLAIN_FLOOR, code);
        wolf_set(map, 30 + code % 20, 3 + code / 20, code, code % 2 ? PUSH : BARREL);
    }
    hc_art *art = hc_art_create(NULL);
    for (int shareware = 0; shareware < 2; shareware++) {
        wolf_files set = wolf_build((wolf_recipe){map, .floors = 1, .shareware = shareware});
        hc_wolf3d *game = wolf_open(&set);
        hc_level *level = hc_wolf3d_level(game, 1, NULL);
        hc_wolf3d_destroy(game);
        wolf_release(&set);
        wolf_exercise(level, art, 4, 300);
        char *text = hc_level_text(level, NULL);
        hc_level *converted = level_from(text);
        for (int difficulty = 1; difficulty <= 4; difficulty++) {
            int expected = 5 * 8 * hc_maxi(difficulty - 1, 1) + 7 + 4;
            assert_int_equal(hc_level_count(level, HC_LABEL_ENEMY, difficulty), expected);
            assert_int_equal(hc_level_count(converted, HC_LABEL_ENEMY, difficulty), expected);
        }
        free(text);
        hc_level_destroy(converted);
        hc_level_destroy(level);
    }
    hc_art_destroy(art);
    free(map);
}

TEST(converting_gives_each_thing_its_nearest_kind_of_ours) {
    static const struct {
        int code, type;
    } CASES[] = {
        {108, HC_THING_SENTRY},        {126, HC_THING_SENTRY},
        {116, HC_THING_SCOUT},         {138, HC_THING_HOUND},
        {160, HC_THING_HEAVY},         {47, HC_THING_MEDKIT},
        {49, HC_THING_AMMO},           {50, HC_THING_RIFLE},
        {51, HC_THING_SHOTGUN},        {55, HC_THING_SALVAGE},
        {BARREL, HC_THING_BARREL},     {99, HC_THING_EXIT},
        {GOLD_KEY, HC_THING_KEY_GOLD}, {SILVER_KEY, HC_THING_KEY_SILVER},
    };
    hc_wolf_map *map = wolf_room();
    for (int i = 0; i < HC_COUNT(CASES); i++) wolf_set(map, 4 + i, 5, PLAIN_FLOOR, CASES[i].code);
    hc_level *level = wolf_level_of(map);
    char *text = hc_level_text(level, NULL);
    hc_level *converted = level_from(text);
    for (int i = 0; i < HC_COUNT(CASES); i++)
        assert_int_equal(wolf_thing_at(converted, 4 + i, 5)->type, CASES[i].type);
    assert_null(hc_grid_skin(converted->grid));
    free(text);
    hc_level_destroy(converted);
    hc_level_destroy(level);
    free(map);
}

TEST(the_switch_ends_the_floor_and_the_cell_before_it_tells_which_way) {
    for (int secret = 0; secret < 2; secret++) {
        hc_wolf_map *map = wolf_room();
        wolf_set(map, 2, 2, secret ? SECRET_FLOOR : PLAIN_FLOOR, START_EAST);
        wolf_set(map, 3, 2, ELEVATOR, 0);
        wolf_set(map, 9, 0, ELEVATOR, 0); /* only its handrail shows */
        play p = play_map(map);
        assert_null(wolf_thing_at(p.level, 9, 0));
        assert_false(has_flag(p.level, 9, 0, HC_CELL_EXIT));
        use(&p, 5);
        assert_int_equal(hc_world_tally(p.world).outcome, HC_OUTCOME_WON);
        assert_int_equal(hc_world_tally(p.world).secret_way, secret);
        play_end(&p);
        free(map);
    }
}

TEST(a_thrown_switch_shows_the_next_wall_and_nothing_else_changes) {
    hc_wolf_map *map = wolf_room();
    wolf_set(map, 3, 2, ELEVATOR, 0);
    play p = play_map(map);
    hc_art *art = hc_art_create(NULL);
    hold(&p, IDLE, 1);
    assert_int_equal(color_in(p.level, art, p.scene, 10), hc_wolf_color(41));
    use(&p, 5);
    assert_int_equal(color_in(p.level, art, p.scene, 10), hc_wolf_color(43));
    p.scene->camera.angle = 180; /* a plain wall */
    assert_int_equal(color_in(p.level, art, p.scene, 10), hc_wolf_color(1));
    p.scene->camera = (hc_camera){.position = {3.5f, 4.5f}, .z = 0.5f, .angle = 270}; /* its handrail */
    assert_int_equal(color_in(p.level, art, p.scene, 10), hc_wolf_color(40));
    hc_art_destroy(art);
    play_end(&p);
    free(map);
}

/* A wall down x = 10 has one gap. `near` is on the start's side, and the other two are beyond it. */
static void assert_solvable(bool expected, int near, int gap, int far_object, int far_wall) {
    hc_wolf_map *map = wolf_room();
    for (int y = 0; y < WOLF_SIDE; y++) wolf_set(map, 10, y, y == 5 ? gap : 1, 0);
    wolf_set(map, 5, 5, PLAIN_FLOOR, near);
    wolf_set(map, 20, 5, PLAIN_FLOOR, far_object);
    wolf_set(map, 63, 5, far_wall, 0);
    hc_level *level = wolf_level_of(map);
    char *text = hc_level_text(level, NULL);
    hc_level *converted = level_from(text);
    assert_int_equal(wolf_is_solvable(level, 1), expected);
    assert_int_equal(wolf_is_solvable(converted, 1), expected);
    free(text);
    hc_level_destroy(converted);
    hc_level_destroy(level);
    free(map);
}

TEST(the_check_knows_keys_bosses_and_switches_and_converting_keeps_its_answer) {
    assert_solvable(true, 0, ELEVATOR_DOOR, 0, ELEVATOR);
    assert_solvable(false, 0, DOOR, 0, 1);
    assert_solvable(false, 0, 1, 0, ELEVATOR);
    assert_solvable(true, SILVER_KEY, SILVER_DOOR, 0, ELEVATOR);
    assert_solvable(false, GOLD_KEY, SILVER_DOOR, 0, ELEVATOR);
    assert_solvable(true, HANS, GOLD_DOOR, 99, 1);
    assert_solvable(false, 0, GOLD_DOOR, HANS, ELEVATOR);
    assert_solvable(false, 0, DOOR, HANS, 1);
    assert_solvable(true, 0, DOOR, SCHABBS, 1);
    assert_solvable(false, 0, GOLD_DOOR, SCHABBS, 1);
}

static void assert_unbuilt(const hc_wolf_map *map, const char *message) {
    wolf_files set = wolf_build((wolf_recipe){map, .floors = 1});
    hc_wolf3d *game = wolf_open(&set);
    hc_error error;
    assert_null(hc_wolf3d_level(game, 1, &error));
    assert_string_equal(error.message, message);
    hc_wolf3d_destroy(game);
    wolf_release(&set);
}

TEST(a_floor_that_cannot_be_played_says_why) {
    hc_wolf_map *map = wolf_room();
    for (int i = 0; i <= HC_MAX_ENEMIES; i++) wolf_set(map, 4 + i % 16, 4 + i / 16, PLAIN_FLOOR, 180);
    assert_unbuilt(map, "GAMEMAPS.WL6, floor 1: too many enemies: the limit is 255");
    wolf_set(map, 2, 2, 1, START_EAST);
    assert_unbuilt(map, "GAMEMAPS.WL6, floor 1: it has no start on a floor cell");
    free(map);
}

static hc_level *plain_level(void) {
    hc_wolf_map *map = wolf_room();
    hc_level *level = wolf_level_of(map);
    free(map);
    return level;
}

#define LOOK(name) HC_WOLF_ENEMY_LOOK(HC_THING_WOLF_##name)

TEST(each_look_has_its_own_sprites_and_ours_have_none) {
    hc_level *level = plain_level();
    int owners[HC_WOLF_SPRITES] = {0};
    for (int look = 0; look <= UINT8_MAX; look++) {
        for (int i = 0; i < HC_POSE_COUNT * 8 * 8; i++) {
            int picture = wolf_sprite(level, look, (hc_pose)(i / 64), i / 8 % 8, i % 8);
            assert_int_equal(picture >= 0, look >= HC_FIRST_SKIN_LOOK && look <= HC_WOLF_LOOK_ROCKET);
            if (picture < 0 || look == HC_WOLF_LOOK_DEAD_GUARD) continue;
            assert_true(owners[picture] == 0 || owners[picture] == look);
            owners[picture] = look;
        }
    }
    assert_int_equal(wolf_sprite(level, LOOK(GUARD), HC_POSE_READY, 0, 2), 52);
    assert_int_equal(wolf_sprite(level, LOOK(OFFICER), HC_POSE_STALK, 3, 4), 246 + 24 + 4);
    assert_int_equal(wolf_sprite(level, LOOK(SS), HC_POSE_ATTACK, 1, 6), 186);
    assert_int_equal(wolf_sprite(level, LOOK(HANS), HC_POSE_WALK, 2, 4), 298);
    assert_int_equal(wolf_sprite(level, LOOK(HANS), HC_POSE_DIE, 3, 0), 303);
    assert_int_equal(wolf_sprite(level, HC_WOLF_LOOK_DEAD_GUARD, HC_POSE_STAND, 0, 0), 95);
    const hc_art_source *source = hc_art_source_of(level->skin->art);
    assert_int_equal(source->find_weapon(source->context, HC_WEAPON_RIFLE, 0), HC_NO_ASSET);
    hc_image gun = hc_art_weapon(NULL, level->skin, HC_WOLF_CHAIN_GUN, 4);
    const hc_texture last = wolf_picture(level, 435);
    assert_true(gun.fills_view);
    for (int i = 0; i < HC_WOLF_TEXELS; i++)
        assert_int_equal(gun.pixels[i], last.texels[i % HC_SKIN_SIDE * HC_SKIN_SIDE + i / HC_SKIN_SIDE]);

    const hc_texture picture = wolf_picture(level, 256);
    const hc_color *texels = picture.texels;
    assert_int_equal(texels[24 * HC_SKIN_SIDE + 16], HC_RGB(0x000000)); /* colour 0 is not clear */
    assert_int_equal(texels[24 * HC_SKIN_SIDE + 15], 0);
    assert_int_equal(texels[23 * HC_SKIN_SIDE + 16], 0);
    hc_level_destroy(level);
}

/* Which sound it is, or -1. */
static int sound_of(const hc_skin *skin, hc_event_type type, int amount) {
    int number = skin->sound_for(skin, &(hc_event){.type = type, .amount = amount});
    if (number < HC_FIRST_SKIN_SOUND) return -1;
    hc_clip sound = hc_art_sound(NULL, skin, number);
    int byte = sound.samples[0] / 256 + 128;
    assert_int_equal(sound.rate, 7042);
    assert_int_equal(sound.length, 200 * (byte + 1));
    for (int i = 0; i < sound.length; i++) assert_int_equal(sound.samples[i], sound.samples[0]);
    return byte;
}

TEST(events_have_the_games_sounds) {
    hc_level *level = plain_level();
    assert_int_equal(sound_of(level->skin, HC_EVENT_SHOT, HC_WOLF_PISTOL), 5);
    assert_int_equal(sound_of(level->skin, HC_EVENT_SHOT, HC_WOLF_KNIFE), -1);
    assert_int_equal(sound_of(level->skin, HC_EVENT_SHOT, HC_WEAPON_PISTOL), -1);
    assert_int_equal(sound_of(level->skin, HC_EVENT_ENEMY_ALERT, LOOK(DOG)), 1);
    assert_int_equal(sound_of(level->skin, HC_EVENT_ENEMY_ALERT, LOOK(GHOST)), -1);
    assert_int_equal(sound_of(level->skin, HC_EVENT_ENEMY_ATTACK, LOOK(SS)), 11);
    assert_int_equal(sound_of(level->skin, HC_EVENT_ENEMY_DIED, LOOK(FETTGESICHT)), 45);
    assert_int_equal(sound_of(level->skin, HC_EVENT_DOOR_OPENING, 0), 3);
    assert_int_equal(sound_of(level->skin, HC_EVENT_FOOTSTEP, 1), -1);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_hangs_by_its_code_whatever_its_neighbours),
        cmocka_unit_test(walls_show_their_light_and_dark_chunks_unshaded_at_any_distance),
        cmocka_unit_test(each_code_gives_its_kind_facing_difficulty_and_duty),
        cmocka_unit_test(only_the_solid_objects_are_in_the_way),
        cmocka_unit_test(a_floor_with_every_code_plays_draws_and_converts),
        cmocka_unit_test(converting_gives_each_thing_its_nearest_kind_of_ours),
        cmocka_unit_test(the_switch_ends_the_floor_and_the_cell_before_it_tells_which_way),
        cmocka_unit_test(a_thrown_switch_shows_the_next_wall_and_nothing_else_changes),
        cmocka_unit_test(the_check_knows_keys_bosses_and_switches_and_converting_keeps_its_answer),
        cmocka_unit_test(a_floor_that_cannot_be_played_says_why),
        cmocka_unit_test(each_look_has_its_own_sprites_and_ours_have_none),
        cmocka_unit_test(events_have_the_games_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
