/* What the debrief tells of lies, alarms and lights, from real runs. */
#include "game/debrief/captions.h"
#include "game/debrief/debrief.h"
#include "support_lies.h"

enum { SECOND = HC_TICK_RATE };

/* All of its captions, a line each. The caller frees it. */
static char *script_of(const hc_journal *journal, const hc_level *level) {
    hc_debrief *debrief = hc_debrief_create(journal, level, NULL);
    hc_text text = {0};
    int count;
    hc_journal_moments(journal, &count);
    hc_text_append(&text, "%s\n", hc_headline_caption(journal).text);
    for (int i = 0; i < count + 2; i++, hc_debrief_step(debrief, 1))
        hc_text_append(&text, "%s\n", hc_debrief_caption(debrief));
    hc_debrief_destroy(debrief);
    return hc_text_finish(&text, NULL);
}

/* Each in turn, and never `unsaid`. */
static void assert_tells(const run *r, const char *const *sayings, const char *unsaid) {
    char *script = script_of(r->journal, r->play.level);
    for (const char *rest = script; *sayings; sayings++) {
        const char *found = strstr(rest, *sayings);
        if (found) rest = found;
        else fail_msg("'%s' is not in its place in:\n%s", *sayings, script);
    }
    if (strstr(script, unsaid)) fail_msg("'%s' is in:\n%s", unsaid, script);
    free(script);
}

#define SAYINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* As a saved game and a co-op guest get it. */
static void pass_through_bytes(run *r) {
    hc_text bytes = {0};
    hc_journal_write(r->journal, &bytes);
    hc_journal_destroy(r->journal);
    r->journal = hc_journal_create(r->play.world, NULL);
    assert_true(hc_journal_read(r->journal, &(hc_reader){.rest = hc_text_span(&bytes)}, 0));
    free(bytes.bytes);
}

static int count_lie_pixels(const run *r) {
    enum { WIDTH = 320, HEIGHT = 170 };
    static hc_color pixels[WIDTH * HEIGHT];
    hc_canvas canvas = hc_canvas_over(memset(pixels, 0, sizeof pixels), WIDTH, HEIGHT, 1);
    hc_debrief *debrief = hc_debrief_create(r->journal, r->play.level, NULL);
    hc_debrief_seek(debrief, 1);
    hc_debrief_draw(debrief, &canvas, (hc_rect){0, 0, WIDTH, HEIGHT});
    hc_debrief_destroy(debrief);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += pixels[i] == HC_LIE;
    return count;
}

TEST(a_lie_goes_from_guard_to_guard_wherever_the_run_was_saved) {
    for (int saved_at = 0; saved_at < 8 * SECOND; saved_at += 70) {
        run r = run_with_a_rumour(1);
        run_for(&r, IDLE, saved_at);
        if (saved_at) pass_through_bytes(&r);
        run_for(&r, IDLE, 20 * SECOND - saved_at);
        assert_tells(&r,
                     SAYINGS("Fooled 3 guards, never seen", "You lied to Sentry 1",
                             "Sentry 1 passed your lie on to Sentry 2. It has reached 2 guards.",
                             "on to Sentry 3. It has reached 3 guards.",
                             "Sentry 3 went to look, and found nobody", "Your best lie reached 3 guards."),
                     "got word");
        assert_true(count_lie_pixels(&r) > 100);
        run_end(&r);
    }
}

TEST(a_decoy_is_reported_and_the_alarm_passes_it_on) {
    run r = run_with_a_false_alarm();
    run_for(&r, IDLE, 20 * SECOND);
    for (int is_copy = 0; is_copy < 2; is_copy++, pass_through_bytes(&r)) {
        assert_tells(&r,
                     SAYINGS("2 guards had no idea", "You set up a decoy",
                             "Watcher 1 took your decoy for you", "Watcher 1 ran for an alarm panel",
                             "Watcher 1 raised the alarm over your lie", "Sentry 3 came aboard",
                             "The alarm passed your lie on to Sentry 3",
                             "Sentry 3 passed your lie on to Sentry 2"),
                     "spotted you");
        int count;
        const hc_moment *first = hc_journal_moments(r.journal, &count);
        assert_int_equal(hc_lie_receipt(first, first + count, 1, 0)->teller, 1);
        assert_true(hc_journal_page_at(r.journal, 0)->guards[0].absent);
        assert_true(hc_journal_page_at(r.journal, hc_journal_page_count(r.journal) - 1)->alarm);
    }
    run_end(&r);
}

TEST(distances_are_in_metres_as_on_the_hud) {
    run r = run_with_gear("g: sentry duty=ambush facing=east\n\n######\n#g..<#\n######\n", 1);
    run_for(&r, IDLE, 2 * SECOND);
    assert_tells(&r, SAYINGS("spotted you from 6 m away"), "cell");
    run_end(&r);
}

TEST(a_false_wall_and_a_tap_are_told) {
    run r =
        run_with_gear("g: sentry duty=post facing=west\n\n#########\n#g..#...#\n#...D<..#\n#########\n", 1);
    run_for(&r, hc_gadget_command(HC_GADGET_TAP), 1);
    run_for(&r, IDLE, SECOND);
    run_for(&r, hc_gadget_command(HC_GADGET_FALSE_WALL), 1);
    pass_through_bytes(&r);
    assert_tells(&r, SAYINGS("You read the mind of Sentry 1", "believes in a wall that is not there"),
                 "looks for you");
    run_end(&r);
}

TEST(a_runner_raises_the_alarm_or_is_stopped) {
    for (int shoots = 0; shoots < 2; shoots++) {
        run r =
            run_with_gear("kind clerk: like=sentry fight-range=2 health=10\ng: clerk duty=post facing=west\n"
                          "P: panel\n\n################\n#>....g.......P#\n################\n",
                          1);
        run_for(&r, IDLE, 2 * SECOND);
        run_for(&r, shoots ? PRESS(FIRE) : IDLE, 6 * SECOND);
        if (shoots)
            assert_tells(&r, SAYINGS("spotted you", "ran for", "Clerk 1 was stopped", "short of"), "raised");
        else
            assert_tells(&r, SAYINGS("1 alarm", "spotted you", "ran for", "Clerk 1 raised the alarm."),
                         "stopped");
        run_end(&r);
    }
}

TEST(devices_and_lights_are_told) {
    run r = run_with_gear("P: panel facing=west\nC: camera facing=east\n\n########\n#>P#.C.#\n########\n", 1);
    run_for(&r, FORWARD, SECOND);
    run_for(&r, PRESS(USE), 1);
    run_for(&r, IDLE, 3 * SECOND);
    assert_tells(&r, SAYINGS("no guards", "You disabled an alarm panel", "Camera 1 was put out of action"),
                 "shot");
    run_end(&r);
    r = run_with_gear("S: light-switch facing=west\n\n####\n#>S#\n####\n", 1);
    run_for(&r, FORWARD, SECOND);
    run_for(&r, PRESS(USE), 1);
    pass_through_bytes(&r);
    assert_tells(&r, SAYINGS("You switched the lights off"), "back on");
    run_end(&r);
}

TEST(cameras_and_reserves_take_no_guards_number) {
    run r = run_with_gear(
        "C: camera facing=east\nR: hound duty=reserve\ng: sentry duty=post facing=west\nP: panel\n\n"
        "#########\n#C#R#P..#\n#########\n#g..#<..#\n#########\n",
        1);
    run_for(&r, hc_gadget_command(HC_GADGET_FALSE_SIGHTING), 1);
    for (int is_copy = 0; is_copy < 2; is_copy++, pass_through_bytes(&r)) {
        assert_string_equal(hc_guard_caption(r.journal, 0).text, "Camera 1");
        assert_string_equal(hc_guard_caption(r.journal, 1).text, "Hound 2");
        assert_string_equal(hc_guard_caption(r.journal, 2).text, "Sentry 1");
    }
    run_end(&r);
}

TEST(a_crewmate_is_named_for_what_they_did) {
    run r = run_with_a_rumour(2);
    run_for(&r, IDLE, 20 * SECOND);
    hc_text bytes = {0};
    hc_journal_write(r.journal, &bytes);
    assert_true(hc_journal_read(r.journal, &(hc_reader){.rest = hc_text_span(&bytes)}, 1));
    assert_tells(&r, SAYINGS("A crewmate lied to Sentry 1", "A crewmate's best lie"), "your");
    hc_journal_name_seat(r.journal, 0, "100% Zoë");
    assert_tells(&r, SAYINGS("100% Zoë lied to Sentry 1", "passed 100% Zoë's lie on to Sentry 2"), "your");
    assert_true(hc_journal_read(r.journal, &(hc_reader){.rest = hc_text_span(&bytes)}, 0));
    assert_tells(&r, SAYINGS("You lied to Sentry 1", "passed your lie on", "Your best lie"), "Zoë");
    free(bytes.bytes);
    run_end(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lie_goes_from_guard_to_guard_wherever_the_run_was_saved),
        cmocka_unit_test(a_decoy_is_reported_and_the_alarm_passes_it_on),
        cmocka_unit_test(distances_are_in_metres_as_on_the_hud),
        cmocka_unit_test(cameras_and_reserves_take_no_guards_number),
        cmocka_unit_test(a_crewmate_is_named_for_what_they_did),
        cmocka_unit_test(a_false_wall_and_a_tap_are_told),
        cmocka_unit_test(a_runner_raises_the_alarm_or_is_stopped),
        cmocka_unit_test(devices_and_lights_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
