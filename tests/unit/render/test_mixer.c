#include "support.h"

#include "content/hullcast/art/sounds.h"
#include "engine/assets/source.h"
#include "engine/audio/mixer.h"
#include "engine/grid/grid.h"

static const char ROOMS[] = "###############\n"
                            "#.............#\n"
                            "#.............#\n"
                            "#...#..>......#\n"
                            "#.............#\n"
                            "#.............#\n"
                            "###############\n";

typedef struct heard {
    double left, right; /* energy */
    double treble;      /* the share of it that is in changes from one sample to the next */
    double seconds;     /* until the last sample that is not silent */
    float peak;
} heard;

static heard listen_to(hc_mixer *mixer, int seconds) {
    heard sound = {0};
    float pair[2], last = 0;
    for (int frame = 0; frame < seconds * mixer->sample_rate; frame++) {
        hc_mixer_mix(mixer, pair, 1);
        sound.left += pair[0] * pair[0];
        sound.right += pair[1] * pair[1];
        sound.treble += (pair[0] - last) * (pair[0] - last);
        sound.peak = hc_maxf(sound.peak, hc_maxf(fabsf(pair[0]), fabsf(pair[1])));
        if (pair[0] != 0) sound.seconds = (double)frame / mixer->sample_rate;
        last = pair[0];
    }
    if (sound.left > 0) sound.treble /= sound.left;
    return sound;
}

/* An event placed relative to a listener in the middle of the rooms, facing `angle`. */
static heard hear(hc_event event, float angle, int sample_rate) {
    hc_level *level = level_from(ROOMS);
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, sample_rate);
    hc_camera camera = {{7.5f, 3.5f}, 0.5f, .angle = angle};
    event.position = hc_add(camera.position, event.position);
    hc_mixer_hear(&mixer, &event, 0, &camera, hc_level_grid(level));
    heard sound = listen_to(&mixer, 2);
    hc_art_destroy(art);
    hc_level_destroy(level);
    return sound;
}

static heard event_from(hc_event_type type, hc_vec2 offset, float angle, int sample_rate) {
    return hear((hc_event){type, .position = offset}, angle, sample_rate);
}

static heard hit_from(float x, float y, float angle) {
    return event_from(HC_EVENT_ENEMY_HIT, (hc_vec2){x, y}, angle, HC_SOUND_RATE);
}

TEST(a_sound_comes_from_its_bearing) {
    heard right = hit_from(0, 2, 0), left = hit_from(0, -2, 0), ahead = hit_from(2, 0, 0);
    heard turned = hit_from(0, 2, 180);
    assert_true(right.right > 5 * right.left);
    assert_true(left.left > 5 * left.right);
    assert_true(turned.left > 5 * turned.right);
    assert_near(ahead.left / ahead.right, 1, 1e-4);
}

TEST(distance_quietens_and_walls_muffle) {
    heard near = hit_from(1, 0, 0), far = hit_from(5, 0, 0), hidden = hit_from(-5, 0, 0);
    assert_true(near.left > 2 * far.left);
    assert_true(far.left > 2 * hidden.left);
    assert_true(hidden.left > 0);
    assert_true(far.treble > 1.5 * hidden.treble);
}

TEST(a_sound_from_the_face_of_a_wall_is_not_muffled_by_it) {
    assert_near(hit_from(-3, 0, 0).left / hit_from(3, 0, 0).left, 1, 1e-4);
}

/* But for the firing of a trigger, whose actions make their own sounds. */
TEST(every_event_is_heard) {
    for (hc_event_type type = 0; type < HC_EVENT_COUNT; type++)
        assert_int_equal(event_from(type, (hc_vec2){1, 0}, 0, 8000).peak > 0.01f, type != HC_EVENT_TRIGGERED);
}

TEST(a_sound_lasts_as_long_at_any_sample_rate) {
    double seconds = event_from(HC_EVENT_SHOT, (hc_vec2){0}, 0, HC_SOUND_RATE).seconds;
    assert_true(seconds > 0.05);
    assert_near(event_from(HC_EVENT_SHOT, (hc_vec2){0}, 0, 48000).seconds, seconds, 0.005);
    assert_near(event_from(HC_EVENT_SHOT, (hc_vec2){0}, 0, 8000).seconds, seconds, 0.005);
}

/* A signal starts near the east wall, and then something else happens. */
static heard after_signal(hc_event then) {
    hc_level *level = level_from(ROOMS);
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, 8000);
    hc_camera camera = {{7.5f, 3.5f}, .z = 0.5f};
    hc_event start = {HC_EVENT_SIGNAL_STARTED, .amount = 1, .position = {12.5f, 3.5f}};
    hc_mixer_hear(&mixer, &start, 0, &camera, hc_level_grid(level));
    hc_mixer_hear(&mixer, &then, 0, &camera, hc_level_grid(level));
    heard sound = listen_to(&mixer, 2);
    hc_art_destroy(art);
    hc_level_destroy(level);
    return sound;
}

TEST(a_signal_is_heard_for_as_long_as_it_lasts) {
    const double whole = (double)HC_SIGNAL_TICKS / HC_TICK_RATE;
    assert_near(event_from(HC_EVENT_SIGNAL_STARTED, (hc_vec2){1, 0}, 0, 8000).seconds, whole, 0.01);
    assert_true(after_signal((hc_event){HC_EVENT_SIGNAL_BROKEN, .position = {11.5f, 3.5f}}).seconds < 0.3);
    assert_near(after_signal((hc_event){HC_EVENT_SIGNAL_BROKEN, .position = {1.5f, 1.5f}}).seconds, whole,
                0.01);
}

static heard voice_of(hc_event_type type, hc_look look) {
    return hear((hc_event){type, HC_NOBODY, look, .position = {1, 0}}, 0, HC_SOUND_RATE);
}

TEST(each_change_of_mind_has_its_own_cue_and_each_kind_its_own_pitch) {
    for (hc_event_type type = HC_EVENT_GUARD_SUSPICIOUS; type <= HC_EVENT_GUARD_GAVE_UP; type++) {
        heard sentry = voice_of(type, HC_LOOK_SENTRY);
        assert_true(voice_of(type, HC_LOOK_SCOUT).treble > 1.3 * sentry.treble);
        assert_true(voice_of(type, HC_LOOK_HEAVY).treble < sentry.treble / 1.3);
        for (hc_event_type other = HC_EVENT_GUARD_SUSPICIOUS; other < type; other++)
            assert_true(voice_of(other, HC_LOOK_SENTRY).left != sentry.left);
    }
}

TEST(a_din_stays_within_range_and_the_hum_outlasts_it) {
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, 8000);
    mixer.humming = true;
    for (int i = 0; i < 10 * HC_VOICES; i++) hc_mixer_play(&mixer, HC_SOUND_RIFLE, 1);
    assert_near(listen_to(&mixer, 10).peak, 0.95, 0.05001);
    assert_true(listen_to(&mixer, 1).peak > 0.005f);
    mixer.humming = false;
    listen_to(&mixer, 1);
    assert_near(listen_to(&mixer, 1).peak, 0, 0);
    hc_art_destroy(art);
}

enum { SKIN_RATE = 4000 };

/* Half a second. */
static hc_clip make_square_wave(void *context, int index, int16_t *samples) {
    (void)context, (void)index;
    for (int i = 0; i < SKIN_RATE / 2; i++) samples[i] = i & 8 ? 9000 : -9000;
    return (hc_clip){SKIN_RATE / 2, SKIN_RATE, samples};
}

static int sound_in_amount(const hc_skin *skin, const hc_event *event) {
    (void)skin;
    return event->amount;
}

/* How long a wall hit sounds, where the skin gives this answer for it. */
static double seconds_in_skin(int answer, bool dropped) {
    hc_art_source source = {.sound_count = 1, .sample_total = SKIN_RATE / 2, .make_sound = make_square_wave};
    hc_skin skin = {hc_art_from_source(&source, NULL), .sound_for = sound_in_amount};
    hc_grid *grid = hc_grid_blank(15, 7, NULL);
    hc_grid_set_skin(grid, &skin);
    assert_true(hc_grid_seal(grid, NULL));
    hc_art *art = hc_art_create(NULL);
    hc_mixer mixer = hc_mixer_new(art, 8000);
    hc_camera camera = {{7.5f, 3.5f}, .z = 0.5f};
    hc_event event = {.type = HC_EVENT_WALL_HIT, .amount = answer, .position = camera.position};
    hc_mixer_hear(&mixer, &event, 0, &camera, grid);
    if (dropped) hc_mixer_drop_skin(&mixer);
    double seconds = listen_to(&mixer, 2).seconds;
    hc_art_destroy(art);
    hc_grid_destroy(grid);
    hc_art_destroy(skin.art);
    return seconds;
}

TEST(a_skin_keeps_replaces_or_silences_a_sound) {
    assert_near(seconds_in_skin(HC_USUAL_SOUND, false), 0.25, 0.05);
    assert_near(seconds_in_skin(HC_SOUND_WRECK, false), 0.8, 0.15);
    assert_near(seconds_in_skin(HC_FIRST_SKIN_SOUND, false), 0.5, 0.001);
    assert_near(seconds_in_skin(HC_NO_SOUND, false), 0, 0);
}

TEST(only_a_skins_own_sounds_stop_when_it_goes) {
    assert_near(seconds_in_skin(HC_FIRST_SKIN_SOUND, true), 0, 0);
    assert_near(seconds_in_skin(HC_USUAL_SOUND, true), 0.25, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_comes_from_its_bearing),
        cmocka_unit_test(distance_quietens_and_walls_muffle),
        cmocka_unit_test(a_sound_from_the_face_of_a_wall_is_not_muffled_by_it),
        cmocka_unit_test(every_event_is_heard),
        cmocka_unit_test(a_sound_lasts_as_long_at_any_sample_rate),
        cmocka_unit_test(a_signal_is_heard_for_as_long_as_it_lasts),
        cmocka_unit_test(each_change_of_mind_has_its_own_cue_and_each_kind_its_own_pitch),
        cmocka_unit_test(a_din_stays_within_range_and_the_hum_outlasts_it),
        cmocka_unit_test(a_skin_keeps_replaces_or_silences_a_sound),
        cmocka_unit_test(only_a_skins_own_sounds_stop_when_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
