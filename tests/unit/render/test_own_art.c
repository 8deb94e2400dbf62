/* A level's own pictures and sounds, from a loader to frames and samples. */
#include "support_render.h"

#include <stdio.h>

#include "content/hullcast/art/sounds.h"
#include "engine/audio/mixer.h"
#include "engine/grid/surfaces.h"
#include "engine/level/level.h"
#include "engine/level/travel.h"
#include "engine/media/packing.h"
#include "net/level_transfer.h"

/* A file's name says what is in it: "64x32.png" is a picture of that size, and "800.wav" a second of that
 * constant sample. A picture's colour gives its place in squares of 16, and "face" is a figure with eyes. */
static hc_color square_color(int column, int row) { return hc_color_of(8 * column, 16 * row, 200); }

static const hc_color SKIN = HC_RGB(0x60C060), EYE = HC_RGB(0xFF0000);

static hc_color face_pixel(int x, int y) {
    if (x < 10 || x >= 22 || y < 2) return 0;
    return y >= 6 && y < 8 && (x == 13 || x == 14 || x == 17 || x == 18) ? EYE : SKIN;
}

static bool load_picture(void *loads, const char *file, hc_bitmap *bitmap, hc_error *error) {
    char *end;
    bool is_face = strstr(file, "face");
    int width = is_face ? 32 : (int)strtol(file, &end, 10);
    if (!width) return hc_fail(error, HC_ERROR_SYSTEM, "no such file");
    int height = is_face ? 32 : (int)strtol(end + 1, NULL, 10);
    ++*(int *)loads;
    *bitmap = (hc_bitmap){width, height, malloc(sizeof(hc_color) * (size_t)(width * height))};
    for (int i = 0; i < width * height; i++)
        bitmap->pixels[i] =
            is_face ? face_pixel(i % width, i / width) : square_color(i % width / 16, i / width / 16);
    return true;
}

static bool load_sound(void *loads, const char *file, hc_pcm *pcm, hc_error *error) {
    enum { RATE = 96000 };
    (void)error;
    ++*(int *)loads;
    *pcm = (hc_pcm){RATE, 2, RATE, malloc(sizeof(int16_t) * 2 * RATE)};
    int16_t sample = (int16_t)strtol(file, NULL, 10);
    for (int i = 0; i < 2 * RATE; i++) pcm->samples[i] = sample;
    return true;
}

static int load_count;

static hc_level *parse(const char *text, hc_media *media, hc_error *error) {
    hc_texture_loader loader = {&load_count, load_picture, load_sound, .media = media};
    return hc_level_parse_with(text, strlen(text), &loader, error);
}

static hc_level *level_of(const char *text) {
    hc_error error;
    hc_level *level = parse(text, NULL, &error);
    if (!level) fail_msg("line %d: %s", error.line, error.message);
    return level;
}

static const hc_kind *kind_named(const hc_level *level, const char *name) {
    return &level->kinds->list[hc_kinds_find(level->kinds, hc_span_of(name))];
}

static const hc_picture *picture_of(const hc_level *level, const char *kind, hc_pose pose, int frame,
                                    int side) {
    const hc_picture *picture = hc_art_picture(hc_grid_skin(level->grid)->art, NULL,
                                               kind_named(level, kind)->look, pose, frame, side);
    assert_non_null(picture);
    return picture;
}

typedef struct outline {
    float width, height; /* in cells */
    int eyes;
    float eye_offset; /* cells to the right */
    hc_color middle;
    uint64_t hash;
} outline;

static outline outline_of(const hc_picture *picture) {
    int side = picture->texture.side;
    float texel = picture->size / (float)side, sum = 0;
    outline made = {(float)(picture->right - picture->left) * texel, (float)(side - picture->highest) * texel,
                    .middle = picture->texture.texels[side / 2 * side + (side + picture->highest) / 2],
                    .hash =
                        hc_hash_bytes(0, picture->texture.texels, sizeof(hc_color) * (size_t)(side * side))};
    for (int x = 0; x < side; x++)
        for (int y = 0; y < side; y++)
            if (picture->texture.texels[x * side + y] == EYE)
                made.eyes++, sum += (float)x + 0.5f - (float)side / 2;
    made.eye_offset = made.eyes ? sum / (float)made.eyes * texel : 0;
    return made;
}

TEST(one_picture_walks_strikes_falls_and_shows_which_way_it_faces) {
    hc_level *level = level_of("kind imp: like=hound height=0.6 sprite=face.png\nI: imp\n>.I");
    outline front = outline_of(picture_of(level, "imp", HC_POSE_STAND, 0, 0));
    assert_near(front.height, 0.6, 0.001);
    assert_near(front.width, 0.24, 0.001);
    assert_near(front.eye_offset, 0, 0.001);
    assert_true(outline_of(picture_of(level, "imp", HC_POSE_STAND, 0, 2)).eye_offset < -0.03f);
    assert_true(outline_of(picture_of(level, "imp", HC_POSE_STAND, 0, 6)).eye_offset > 0.03f);
    outline back = outline_of(picture_of(level, "imp", HC_POSE_STAND, 0, 4));
    assert_int_equal(back.eyes, 0);
    assert_true(hc_brightness(back.middle) < 0.8f * hc_brightness(front.middle));
    assert_true(outline_of(picture_of(level, "imp", HC_POSE_WALK, 0, 0)).eye_offset < -0.01f);
    assert_true(outline_of(picture_of(level, "imp", HC_POSE_WALK, 2, 0)).eye_offset > 0.01f);
    assert_true(outline_of(picture_of(level, "imp", HC_POSE_ATTACK, 1, 0)).height > 1.1f * front.height);
    outline fallen = outline_of(picture_of(level, "imp", HC_POSE_DIE, 5, 0));
    assert_true(fallen.height < 0.15f && fallen.width > 0.55f);
    hc_level_destroy(level);
}

TEST(frames_run_across_and_facings_down) {
    hc_level *level = level_of("kind a: like=hound facings=8 stand=16x128.png walk=96x128.png die=48x16.png\n"
                               "kind b: like=hound facings=8 sprite=128x16.png\n"
                               "kind c: like=a health=5 attack=32x16.png\n"
                               "kind table: scenery sprite=32x16.png\n>");
    for (int side = 0; side < HC_PICTURE_VIEWS; side++) {
        for (int frame = 0; frame < 6; frame++) {
            assert_int_equal(outline_of(picture_of(level, "c", HC_POSE_WALK, frame, side)).middle,
                             square_color(frame, side));
            assert_int_equal(outline_of(picture_of(level, "a", HC_POSE_DIE, frame, side)).middle,
                             square_color(frame % 3, 0));
        }
        assert_int_equal(outline_of(picture_of(level, "b", HC_POSE_STAND, 0, side)).middle,
                         square_color(side, 0));
        assert_int_equal(outline_of(picture_of(level, "c", HC_POSE_ATTACK, 1, side)).middle,
                         square_color(1, 0));
    }
    assert_near(outline_of(picture_of(level, "table", HC_POSE_STAND, 0, 0)).width, 2, 0.001);
    hc_level_destroy(level);
}

TEST(play_shows_every_frame_of_every_strip) {
    hc_level *level =
        level_of("kind imp: like=hound health=200 stand=48x16.png walk=96x16.png attack=80x16.png "
                 "hurt=32x16.png die=256x16.png\n"
                 "kind torch: decor stand=112x16.png\nkind pistol: hand=16x16.png hand-fire=80x16.png\n"
                 "gear: pistol, 60 ammo\nkind difficulty: damage-percent=1\nI: imp facing=west\nt: torch\n"
                 "##########\n#>.....It#\n##########");
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    uint32_t shown[HC_POSE_COUNT] = {0}, torch = 0, hand = 0;
    for (int tick = 0; tick < 30 * HC_TICK_RATE; tick++) {
        bool fires = tick > 6 * HC_TICK_RATE && tick % 40 == 0;
        hc_world_step(world, &(hc_command){.buttons = fires ? HC_BUTTON_FIRE : 0});
        hc_world_scene(world, 0, scene);
        hand |= 1u << scene->hud.weapon_frame;
        for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count;
             sprite++) {
            if (sprite->look == kind_named(level, "imp")->look) shown[sprite->pose] |= 1u << sprite->frame;
            if (sprite->look == kind_named(level, "torch")->look) torch |= 1u << sprite->frame;
        }
    }
    assert_int_equal(shown[HC_POSE_WALK] | shown[HC_POSE_STALK], 0x3F);
    assert_int_equal(shown[HC_POSE_ATTACK], 0x1F);
    assert_int_equal(shown[HC_POSE_PAIN], 0x3);
    assert_int_equal(shown[HC_POSE_DIE], 0xFFFF);
    assert_int_equal(torch, 0x7F);
    assert_int_equal(hand, 0x3F);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(the_last_of_a_thousand_kinds_has_its_own_look) {
    hc_text text = {0};
    for (int i = 0; i < 990; i++) hc_text_append(&text, "kind k%d: decor sprite=16x16.png\n", i);
    hc_text_append(&text, "kind last: decor sprite=face.png\nL: last\n>.L");
    char *whole = hc_text_finish(&text, NULL);
    hc_level *level = level_of(whole);
    hc_world *world = hc_world_create(&(hc_world_desc){.level = level}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    hc_world_scene(world, 0, scene);
    const hc_picture *picture =
        hc_art_picture(hc_grid_skin(level->grid)->art, NULL, scene->sprites[0].look, HC_POSE_STAND, 0, 0);
    assert_true(outline_of(picture).eyes > 0);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
    free(whole);
}

TEST(levels_with_one_media_decode_each_file_once_and_outlive_it) {
    const char *text = "texture a: face.png\ntexture b: face.png\nsound moan: 5.wav\n"
                       "kind imp: like=hound sprite=face.png die-sound=5.wav\n>";
    hc_media *media = hc_media_create(NULL);
    load_count = 0;
    hc_level *first = parse(text, media, NULL), *second = parse(text, media, NULL);
    hc_media_destroy(media);
    assert_int_equal(load_count, 2);
    const hc_color *texels = hc_textures_mipmap(first->blueprint.textures, 0).texels;
    hc_level_destroy(first);
    assert_ptr_equal(hc_textures_mipmap(second->blueprint.textures, 1).texels, texels);
    assert_true(outline_of(picture_of(second, "imp", HC_POSE_WALK, 1, 0)).eyes > 0);
    hc_level_destroy(second);
}

static hc_level *as_a_guest_gets_it(const hc_level *level) {
    hc_text body = {0};
    hc_error error;
    hc_level_transfer transfer = hc_level_transfer_of(level, "my.level", &body);
    hc_level *sent = hc_level_transfer_load(&transfer, &(hc_level_archive){0}, &error);
    if (!sent) fail_msg("%s", error.message);
    free(body.bytes);
    return sent;
}

TEST(a_guest_sees_the_same_pictures_at_any_size) {
    hc_random random = hc_random_stream(18, HC_STREAM_ART);
    for (int round = 0; round < 8; round++) {
        int side = hc_random_int(&random, 2, round % 4 ? 40 : 300),
            wide = hc_random_int(&random, side / 2 + 1, 2 * side - 1);
        char text[256];
        snprintf(text, sizeof text,
                 "kind imp: like=hound %s sprite=%dx%d.png die=\"%dx%d b.png\" hurt=%dx%d.png\nI: imp\n>I",
                 round % 2 ? "facings=8" : "glow=bright", wide, side * (round % 2 ? 8 : 1), 3 * side, side,
                 wide, side);
        hc_level *level = level_of(text), *sent = as_a_guest_gets_it(level);
        for (hc_pose pose = 0; pose < HC_POSE_COUNT; pose += 2 - (pose > HC_POSE_READY)) {
            outline here = outline_of(picture_of(level, "imp", pose, 2, round)),
                    there = outline_of(picture_of(sent, "imp", pose, 2, round));
            assert_true(here.hash == there.hash && here.height == there.height);
        }
        hc_level_destroy(level);
        hc_level_destroy(sent);
    }
}

TEST(only_what_can_show_is_sent) {
    hc_level *level =
        level_of("kind unused: decor sprite=a-face.png\nkind boss: like=hound sprite=b-face.png\n"
                 "kind egg: like=hound becomes=boss\nkind late: decor sprite=c-face.png\n"
                 "E: egg\non start: spawn late 2,0\n>E.");
    hc_level *sent = as_a_guest_gets_it(level);
    assert_int_equal(outline_of(picture_of(sent, "unused", HC_POSE_STAND, 0, 0)).eyes, 0);
    assert_true(outline_of(picture_of(sent, "boss", HC_POSE_STAND, 0, 0)).eyes > 0);
    assert_true(outline_of(picture_of(sent, "late", HC_POSE_STAND, 0, 0)).eyes > 0);
    hc_level_destroy(sent);
    hc_level_destroy(level);
}

TEST(packed_texels_unpack_as_they_were) {
    hc_random random = hc_random_stream(1, HC_STREAM_ART);
    static hc_color texels[70 * 70];
    for (int round = 0; round < 200; round++) {
        int width = hc_random_int(&random, 1, 70), height = hc_random_int(&random, 1, 70),
            colors = 1 + round % 5;
        if (round == 0) width = height = 64;
        for (int i = 0; i < width * height; i++)
            texels[i] = (hc_color)hc_random_int(&random, 0, colors - 1) * 0x01010101;
        hc_text packed = {0};
        hc_bitmap back;
        hc_pack_texels(hc_raster_of_rows(texels, width, height), &packed);
        assert_true(hc_unpack_bitmap(hc_text_span(&packed), &back, NULL));
        assert_true(back.width == width && back.height == height);
        assert_memory_equal(back.pixels, texels, sizeof(hc_color) * (size_t)(width * height));
        free(back.pixels);
        assert_false(hc_unpack_bitmap((hc_span){packed.bytes, packed.size - 1}, &back, NULL));
        free(packed.bytes);
    }
}

enum { SILENT = 0, BUILT_IN = 1 };

/* The constant sample of the file that plays, or else one of those two. */
static int sound_of(const hc_level *level, hc_event_type type, const char *kind, int amount) {
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, 0);
    hc_event event = {type, 0, amount, {0.5f, 0.5f}, .kind = hc_kinds_find(level->kinds, hc_span_of(kind))};
    hc_mixer_hear(&mixer, &event, 0, &(hc_camera){.position = event.position}, level->grid);
    hc_clip clip = mixer.voices[0].clip;
    int sound = !clip.length ? SILENT : clip.rate == HC_SOUND_RATE ? BUILT_IN : clip.samples[0];
    if (sound > BUILT_IN) assert_int_equal(clip.length, clip.rate);
    hc_art_destroy(art);
    return sound;
}

TEST(kinds_and_lines_choose_the_sounds_for_a_host_and_its_guests) {
    hc_level *level =
        level_of("sound door-close: 20.wav\nsound DOOR: 10.wav\nsound moan: 30.wav\nsound jump: none\nsound "
                 "search: 70.wav\n"
                 "kind imp: like=hound sprite=face.png alert-sound=moan die-sound=40.wav hurt-sound=none\n"
                 "kind big-imp: like=imp attack-sound=door-open\nkind pie: pickup look=plant heals=5 "
                 "take-sound=50.wav\n"
                 "kind pistol: fire-sound=60.wav\n"
                 "I: imp\nB: big-imp\np: pie\n>IBp");
    hc_level *sent = as_a_guest_gets_it(level);
    for (const hc_level *each = level; each; each = each == level ? sent : NULL) {
        assert_int_equal(sound_of(each, HC_EVENT_DOOR_OPENING, "none", 0), 10);
        assert_int_equal(sound_of(each, HC_EVENT_DOOR_CLOSING, "none", 0), 20);
        assert_int_equal(sound_of(each, HC_EVENT_JUMP, "none", 0), SILENT);
        assert_int_equal(sound_of(each, HC_EVENT_ENEMY_ALERT, "big-imp", 0), 30);
        assert_int_equal(sound_of(each, HC_EVENT_ENEMY_ATTACK, "big-imp", 0), 10);
        assert_int_equal(sound_of(each, HC_EVENT_ENEMY_DIED, "imp", 0), 40);
        assert_int_equal(sound_of(each, HC_EVENT_ENEMY_DIED, "hound", 0), BUILT_IN);
        assert_int_equal(sound_of(each, HC_EVENT_ENEMY_HIT, "imp", 0), SILENT);
        assert_int_equal(sound_of(each, HC_EVENT_GUARD_HUNTING, "imp", 0), SILENT);
        assert_int_equal(sound_of(each, HC_EVENT_GUARD_HUNTING, "hound", 0), BUILT_IN);
        assert_int_equal(sound_of(each, HC_EVENT_GUARD_SEARCHING, "imp", 0), 70);
        assert_int_equal(sound_of(each, HC_EVENT_TOOK_HEALTH, "pie", 5), 50);
        assert_int_equal(sound_of(each, HC_EVENT_SHOT, "pistol", 1), 60);
        assert_int_equal(sound_of(each, HC_EVENT_SOUND, "none",
                                  hc_level_art_sound(level->blueprint.art, hc_span_of("moan"), NULL)),
                         30);
        assert_int_equal(sound_of(each, HC_EVENT_SOUND, "none", 9999), SILENT);
        assert_int_equal(sound_of(each, HC_EVENT_SOUND, "none", 255), SILENT);
    }
    hc_level_destroy(sent);
    for (int i = 0; hc_level_file(level, i, NULL); i++) hc_level_make_file_private(level, i);
    sent = as_a_guest_gets_it(level);
    assert_int_equal(outline_of(picture_of(sent, "imp", HC_POSE_STAND, 0, 0)).eyes, 0);
    for (int i = 0; hc_level_file(sent, i, NULL); i++)
        assert_true(hc_level_art_file(sent->blueprint.art, i)->clip.length <= 1);
    hc_level_destroy(sent);
    hc_level_destroy(level);
}

static float hum_of(const char *text, bool own_only) {
    static float samples[2 * 4000];
    hc_level *level = level_of(text);
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, 2000);
    mixer.humming = true;
    mixer.own_hum_only = own_only;
    hc_mixer_use_skin(&mixer, level->grid);
    hc_mixer_mix(&mixer, samples, 4000);
    float last = samples[2 * 3999];
    hc_mixer_drop_skin(&mixer);
    hc_level_destroy(level);
    hc_mixer_mix(&mixer, samples, 100);
    hc_art_destroy(art);
    return last;
}

TEST(a_game_hums_only_with_its_own_loop) {
    assert_true(hum_of(">", false) != 0);
    assert_true(hum_of(">", true) == 0);
    assert_true(hum_of("sound hum: none\n>", false) == 0);
    assert_near(hum_of("sound hum: 3277.wav\n>", true), 0.03, 0.001);
}

TEST(a_mistake_gives_its_line_and_its_cause) {
    static const char *const CASES[][2] = {
        {"kind a: like=hound sprite=gone.png", "sprite: gone.png: no such file"},
        {"kind a: like=hound walk=70x16.png", "70 wide"},
        {"kind a: like=hound walk=64x16.png walk-frames=3", "does not divide into 3 frames"},
        {"kind a: like=hound walk=272x16.png", "the limit is 16"},
        {"kind a: like=hound sprite=16x20.png facings=8", "8 facings"},
        {"kind a: like=hound sprite=16x16.png facings=4", "1 or 8"},
        {"kind a: like=hound sprite=5000x1.png", "the limit is 4096"},
        {"kind a: like=hound die=16x16.png", "a picture at rest"},
        {"kind a: like=hound scale=2", "without a picture"},
        {"kind a: like=hound sprite=16x16.png stand=16x16.png", "one of them"},
        {"kind a: like=hound sprit=16x16.png", "did you mean 'sprite'"},
        {"kind a: like=hound bolt-sprite=16x16.png", "with this attack"},
        {"kind a: decor sprite=16x16.png die=16x16.png", "not a field of 'a'"},
        {"kind a: decor sprite=16x16.png scale=9", "0.05 to 8"},
        {"kind a: like=hound die-sound=growll", "did you mean 'growl'"},
        {"kind pace: spark-sprite=16x16.png", "spark-sprite"},
        {"sound dor: none", "did you mean 'door'"},
        {"sound a b: 1.wav", "one word"},
        {"music:", "needs a file"},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[200];
        hc_error error;
        snprintf(text, sizeof text, "name: A\n%s\nbrief: B\n>", CASES[i][0]);
        assert_null(parse(text, NULL, &error));
        if (error.line != 2 || !strstr(error.message, CASES[i][1]))
            fail_msg("%s: line %d: %s", CASES[i][0], error.line, error.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_picture_walks_strikes_falls_and_shows_which_way_it_faces),
        cmocka_unit_test(frames_run_across_and_facings_down),
        cmocka_unit_test(play_shows_every_frame_of_every_strip),
        cmocka_unit_test(the_last_of_a_thousand_kinds_has_its_own_look),
        cmocka_unit_test(levels_with_one_media_decode_each_file_once_and_outlive_it),
        cmocka_unit_test(a_guest_sees_the_same_pictures_at_any_size),
        cmocka_unit_test(only_what_can_show_is_sent),
        cmocka_unit_test(packed_texels_unpack_as_they_were),
        cmocka_unit_test(kinds_and_lines_choose_the_sounds_for_a_host_and_its_guests),
        cmocka_unit_test(a_game_hums_only_with_its_own_loop),
        cmocka_unit_test(a_mistake_gives_its_line_and_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
