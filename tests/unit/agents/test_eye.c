/* The eye, taught by frames of a made-up game. */
#include "support.h"

enum { WIDTH = 128, HEIGHT = 80 };
static const float K = 100; /* the range of a wall one pixel high */

typedef struct picture {
    hc_color color[HEIGHT][WIDTH];
    uint8_t classes[HEIGHT][WIDTH];
    float depth[HEIGHT][WIDTH];
} picture;

static const hc_color PAINT[] = {HC_RGB(0x303030), HC_RGB(0x806040), HC_RGB(0x2040C0), HC_RGB(0x20C0C0),
                                 HC_RGB(0xE02020)};

static void put(picture *p, int x, int y, hc_eye_class kind, float depth) {
    p->color[y][x] = PAINT[kind];
    p->classes[y][x] = (uint8_t)kind;
    p->depth[y][x] = depth;
}

/* A wall straight across, with a door 24 pixels wide in it, and an enemy 12 wide at half its range. */
static hc_eye_frame paint(picture *p, float range, int door, int enemy) {
    for (int y = 0; y < HEIGHT; y++) {
        float off_level = fabsf((float)y + 0.5f - HEIGHT / 2.0f);
        for (int x = 0; x < WIDTH; x++) {
            bool is_door = x >= door && x < door + 24;
            if (off_level < K / range / 2) put(p, x, y, is_door ? HC_EYE_DOOR : HC_EYE_WALL, range);
            else put(p, x, y, y < HEIGHT / 2 ? HC_EYE_CEILING : HC_EYE_FLOOR, K / off_level / 2);
            if (x >= enemy && x < enemy + 12 && y >= HEIGHT / 2 && off_level < K / range)
                put(p, x, y, HC_EYE_ENEMY, range / 2);
        }
    }
    return (hc_eye_frame){WIDTH, HEIGHT, *p->color, *p->classes, *p->depth, .fov = 60};
}

static hc_eye *taught_eye(picture *p) {
    hc_eye *eye = hc_eye_create(NULL);
    hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
    for (int i = 0; i < 60; i++) {
        float range = hc_random_float(&random, 2, 6);
        int door = hc_random_int(&random, 0, WIDTH - 24);
        hc_eye_frame frame = paint(p, range, door, hc_random_int(&random, 0, WIDTH - 12));
        hc_eye_look(eye, &frame, 1);
    }
    return eye;
}

static hc_eye_card card_of(const hc_eye_view *view, hc_eye_class kind) {
    for (int i = 0; i < view->card_count; i++)
        if (view->cards[i].kind == kind) return view->cards[i];
    return (hc_eye_card){.kind = HC_EYE_OTHER};
}

TEST(once_taught_it_labels_and_ranges_with_no_teacher) {
    static picture p;
    hc_eye *eye = taught_eye(&p);
    assert_near(hc_eye_k(eye, HC_EYE_WALL), K / 2, K / 40);
    hc_eye_frame frame = paint(&p, 4, 52, 104);
    frame.classes = NULL;
    frame.depth = NULL;
    const hc_eye_view *view = hc_eye_look(eye, &frame, 2);
    assert_int_equal(view->labels[5], HC_EYE_WALL);
    assert_near(view->ranges[5], 4, 0.2);
    hc_eye_card door = card_of(view, HC_EYE_DOOR), enemy = card_of(view, HC_EYE_ENEMY);
    assert_near(door.bearing, 0, 1);
    assert_near(door.distance, 4, 0.2);
    assert_near(door.seconds, door.distance / 2, 1e-5);
    assert_near(enemy.bearing, 22.5, 1.5);
    assert_near(enemy.distance, 2.17, 0.25);
    assert_int_equal(view->cards[0].kind, HC_EYE_ENEMY);
    hc_eye_destroy(eye);
}

TEST(a_frame_is_answered_before_its_teacher_is_heard) {
    static picture p;
    hc_eye *honest = taught_eye(&p), *misled = taught_eye(&p);
    hc_eye_frame frame = paint(&p, 3, 10, 80);
    hc_eye_look(honest, &frame, 1);
    memset(p.classes, HC_EYE_PICKUP, sizeof p.classes);
    hc_eye_look(misled, &frame, 1);
    assert_memory_equal(hc_eye_latest(honest), hc_eye_latest(misled), sizeof(hc_eye_view));
    assert_true(hc_eye_agreement(hc_eye_latest_score(honest)) > 0.9f);
    assert_near(hc_eye_agreement(hc_eye_latest_score(misled)), 0, 0);
    hc_eye_destroy(honest);
    hc_eye_destroy(misled);
}

TEST(an_untaught_eye_knows_no_door_and_no_range) {
    static picture p;
    hc_eye *eye = hc_eye_create(NULL);
    hc_eye_frame frame = paint(&p, 3, 10, 80);
    frame.exam = true;
    for (int i = 0; i < 3; i++) hc_eye_look(eye, &frame, 1);
    assert_int_equal(hc_eye_total_score(eye)->looks, 3);
    assert_near(hc_eye_found(hc_eye_total_score(eye), HC_EYE_DOOR), 0, 0);
    assert_near(hc_eye_range_error(hc_eye_total_score(eye)), 1, 0);
    hc_eye_destroy(eye);
}

TEST(any_frame_gives_finite_answers) {
    static picture p;
    hc_eye *eye = hc_eye_create(NULL);
    hc_random random = hc_random_stream(2, HC_STREAM_DRIVER);
    for (int i = 0; i < 100; i++) {
        for (size_t at = 0; at < sizeof p; at++) ((uint8_t *)&p)[at] = (uint8_t)hc_random_bits(&random);
        hc_eye_frame frame = {.color = *p.color, .classes = *p.classes, .depth = *p.depth};
        frame.width = hc_random_int(&random, 0, WIDTH);
        frame.height = hc_random_int(&random, 0, HEIGHT);
        frame.horizon = hc_random_float(&random, -3, 3);
        const hc_eye_view *view = hc_eye_look(eye, &frame, 1);
        for (int x = 0; x < HC_EYE_WIDTH; x++) assert_true(isfinite(view->ranges[x]));
        assert_in_range(view->card_count, 0, HC_EYE_MAX_CARDS);
    }
    hc_eye_destroy(eye);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(once_taught_it_labels_and_ranges_with_no_teacher),
        cmocka_unit_test(a_frame_is_answered_before_its_teacher_is_heard),
        cmocka_unit_test(an_untaught_eye_knows_no_door_and_no_range),
        cmocka_unit_test(any_frame_gives_finite_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
