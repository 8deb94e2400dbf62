/* The debrief, through its controls, its words and its pixels. */
#include <stdio.h>

#include "game/debrief/captions.h"
#include "game/debrief/debrief.h"
#include "support_journal.h"

enum { BORDER = 3 };

static const hc_color BLANK = HC_RGB(0x010203);

typedef struct picture {
    uint64_t hash;
    int drawn; /* pixels */
} picture;

/* Fails if anything lands outside the area. */
static picture draw(hc_debrief *debrief, int width, int height, int scale) {
    size_t count = (size_t)width * (size_t)height;
    hc_color *pixels = malloc(count * sizeof *pixels);
    for (size_t i = 0; i < count; i++) pixels[i] = BLANK;
    hc_canvas canvas = hc_canvas_over(pixels, width, height, scale);
    hc_rect area = hc_rect_inset((hc_rect){0, 0, canvas.width, canvas.height}, BORDER, BORDER);
    hc_debrief_draw(debrief, &canvas, area);
    picture result = {.hash = hc_hash_bytes(0, pixels, count * sizeof *pixels)};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (pixels[y * width + x] == BLANK) continue;
            result.drawn++;
            if (!hc_rect_holds(area, hc_cell_center(x / scale, y / scale))) fail_msg("drew at %d, %d", x, y);
        }
    free(pixels);
    return result;
}

static hc_debrief *debrief_of(const run *r) { return hc_debrief_create(r->journal, r->play.level, NULL); }
static bool says(hc_debrief *debrief, const char *words) {
    return strstr(hc_debrief_caption(debrief), words);
}

TEST(it_plays_through_each_moment_lingers_and_rests_at_the_end) {
    run r = run_with_a_lure();
    hc_debrief *debrief = debrief_of(&r);
    assert_string_equal(hc_headline_caption(r.journal).text, "Fooled 1 guard, never seen");
    assert_string_equal(hc_debrief_caption(debrief), "0:00  You came aboard. 1 guard had no idea.");
    int frames = 0, lured = 0, gave_up = 0;
    for (; !says(debrief, "You called it off") && frames < 40 * 30; frames++) {
        hc_debrief_advance(debrief, 1.0 / 30);
        lured += says(debrief, "Sentry 1 went for your noisemaker. You were ");
        gave_up += says(debrief, "Sentry 1 gave up looking");
    }
    assert_true(lured > 2 * 30 && gave_up > 2 * 30 && frames < 25 * 30);
    for (int i = 0; i < 20; i++) hc_debrief_advance(debrief, 0.25);
    uint64_t resting = draw(debrief, 320, 170, 1).hash;
    hc_debrief_advance(debrief, 0.1);
    assert_int_equal(draw(debrief, 320, 170, 1).hash, resting);
    hc_debrief_toggle(debrief);
    assert_true(says(debrief, "came aboard"));
    hc_debrief_destroy(debrief);
    run_end(&r);
}

TEST(stepping_visits_the_same_moments_both_ways) {
    run r = run_with_a_lure();
    hc_debrief *debrief = debrief_of(&r);
    static const char *const STOPS[] = {"came aboard", "noisemaker", "gave up", "worst guess"};
    static const int VISITS[][2] = {{-1, 0}, {1, 1}, {1, 2}, {1, 3}, {1, 3}, {-1, 2}, {-1, 1}, {-1, 0}};
    for (int i = 0; i < HC_COUNT(VISITS); i++) {
        hc_debrief_step(debrief, VISITS[i][0]);
        for (int frame = 0; frame < 40; frame++) hc_debrief_advance(debrief, 0.25);
        assert_true(says(debrief, STOPS[VISITS[i][1]]));
    }
    hc_debrief_destroy(debrief);
    run_end(&r);
}

TEST(the_timeline_is_dragged_and_its_buttons_are_pressed) {
    run r = run_with_a_lure();
    hc_debrief *debrief = debrief_of(&r);
    float y = 138;
    assert_false(hc_debrief_point(debrief, HC_TOUCH_DOWN, (hc_vec2){0, 0}));
    draw(debrief, 320, 170, 1);
    assert_false(hc_debrief_point(debrief, HC_TOUCH_DOWN, (hc_vec2){200, 70}));
    assert_false(hc_debrief_point(debrief, HC_TOUCH_MOVE, (hc_vec2){200, y}));
    assert_true(hc_debrief_point(debrief, HC_TOUCH_DOWN, (hc_vec2){40, y}));
    assert_true(says(debrief, "noisemaker"));
    assert_true(hc_debrief_point(debrief, HC_TOUCH_DOWN, (hc_vec2){200, y}));
    assert_true(hc_debrief_point(debrief, HC_TOUCH_MOVE, (hc_vec2){-500, 0}));
    assert_true(says(debrief, "came aboard"));
    assert_true(hc_debrief_point(debrief, HC_TOUCH_UP, (hc_vec2){900, y}));
    assert_true(says(debrief, "0:40  You called it off"));
    assert_false(hc_debrief_point(debrief, HC_TOUCH_MOVE, (hc_vec2){100, y}));
    hc_debrief_destroy(debrief);
    run_end(&r);
}

TEST(it_keeps_within_an_area_of_any_size_on_any_run) {
    static const int SIZES[][3] = {{320, 170, 1}, {390, 700, 2}, {700, 400, 2},
                                   {160, 180, 1}, {40, 60, 1},   {7, 7, 1}};
    static const char *const LEVELS[] = {"deck", "ship:7", "maze:3"};
    for (int level = 0; level < HC_COUNT(LEVELS); level++) {
        run r = run_on(hc_level_builtin(LEVELS[level], NULL), 2);
        hc_random random = hc_random_stream(1, HC_STREAM_DRIVER);
        for (int i = 0; i < 60; i++) run_for(&r, random_command(&random), 20);
        hc_debrief *debrief = debrief_of(&r);
        for (int i = 0; i < HC_COUNT(SIZES); i++) {
            int width = SIZES[i][0], height = SIZES[i][1];
            hc_debrief_seek(debrief, 0);
            picture start = draw(debrief, width, height, SIZES[i][2]);
            for (int steps = 0; steps <= i; steps++) hc_debrief_step(debrief, 1);
            hc_debrief_advance(debrief, 0.25);
            picture later = draw(debrief, width, height, SIZES[i][2]);
            if (width < 160) continue;
            assert_true(start.drawn > width * height / 3);
            assert_int_not_equal(start.hash, later.hash);
        }
        hc_debrief_destroy(debrief);
        run_end(&r);
    }
}

TEST(a_run_with_no_moments_or_no_ticks_still_has_its_say) {
    for (int ticks = 0; ticks <= 200; ticks += 200) {
        run r = run_on(level_from(">...X#g"), 1);
        run_for(&r, FORWARD, ticks);
        hc_debrief *debrief = debrief_of(&r);
        hc_debrief_step(debrief, 1);
        assert_string_equal(hc_headline_caption(r.journal).text, "Never seen");
        assert_true(says(debrief, ticks ? "You got out. No guard ever knew" : "No guard ever knew"));
        assert_true(draw(debrief, 320, 170, 1).drawn > (ticks ? 30000 : 500));
        hc_debrief_destroy(debrief);
        run_end(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_through_each_moment_lingers_and_rests_at_the_end),
        cmocka_unit_test(stepping_visits_the_same_moments_both_ways),
        cmocka_unit_test(the_timeline_is_dragged_and_its_buttons_are_pressed),
        cmocka_unit_test(it_keeps_within_an_area_of_any_size_on_any_run),
        cmocka_unit_test(a_run_with_no_moments_or_no_ticks_still_has_its_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
