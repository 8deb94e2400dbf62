/* The journal, on real runs. */
#include "engine/sim/sim.h"
#include "support_journal.h"

enum { SECOND = HC_TICK_RATE };

static int count_of(const run *r, hc_moment_type type) {
    int count, found = 0;
    const hc_moment *moments = hc_journal_moments(r->journal, &count);
    for (int i = 0; i < count; i++) found += moments[i].type == type;
    return found;
}

static hc_moment first_of(const run *r, hc_moment_type type) {
    int count;
    const hc_moment *moment = hc_journal_moments(r->journal, &count);
    assert_true(count_of(r, type) > 0);
    while (moment->type != type) moment++;
    return *moment;
}

static const hc_journal_page *last_page(const run *r) {
    return hc_journal_page_at(r->journal, hc_journal_page_count(r->journal) - 1);
}

TEST(a_noisemaker_fools_a_guard_once_and_then_it_gives_up) {
    run r = run_with_a_lure();
    hc_moment lured = first_of(&r, HC_MOMENT_LURED);
    assert_int_equal(count_of(&r, HC_MOMENT_LURED), 1);
    assert_true(lured.believes && lured.believed_place.x > 7 && lured.true_place.x < 4.5f);
    assert_true(first_of(&r, HC_MOMENT_GAVE_UP).tick > lured.tick);
    assert_int_equal(count_of(&r, HC_MOMENT_MISSED) + count_of(&r, HC_MOMENT_SPOTTED), 0);
    assert_int_equal(hc_journal_sum(r.journal).seen, 0);
    run_end(&r);
}

TEST(a_guard_goes_to_where_a_shot_came_from_and_finds_nobody) {
    run r =
        run_on(level_from("g: sentry facing=south\nV: vent\nlight: 0.1\n"
                          "VVVVVVVV<.....\n#############.\n#############.\n#############g\n#############."),
               1);
    run_for(&r, PRESS(FIRE), 1);
    run_for(&r, FORWARD_WITH(CROUCH), 15 * SECOND);
    hc_moment missed = first_of(&r, HC_MOMENT_MISSED);
    assert_near(missed.believed_place.x, 8.5, 2);
    assert_true(hc_distance(missed.guard_place, missed.believed_place) <= 1.5f);
    assert_true(hc_distance(missed.true_place, missed.believed_place) >= 3);
    assert_int_equal(count_of(&r, HC_MOMENT_MISSED), 1);
    assert_int_equal(count_of(&r, HC_MOMENT_LURED), 0);
    run_end(&r);
}

TEST(a_long_fight_is_one_sighting_and_the_journal_ends_with_the_run) {
    run r = run_on(level_from("g: sentry facing=west\n>...g"), 1);
    run_for(&r, IDLE, 60 * SECOND);
    assert_int_equal(count_of(&r, HC_MOMENT_SPOTTED), 1);
    hc_moment spotted = first_of(&r, HC_MOMENT_SPOTTED);
    assert_near(hc_distance(spotted.true_place, spotted.believed_place), 0, 0.3);
    assert_int_equal(hc_journal_sum(r.journal).outcome, HC_OUTCOME_DIED);
    assert_int_equal(hc_journal_sum(r.journal).fooled, 0);
    assert_int_equal(last_page(&r)->tick, hc_world_tally(r.play.world).ticks);
    run_end(&r);
}

TEST(a_pass_is_told_at_its_closest_and_not_through_a_wall) {
    for (int wall = 0; wall < 2; wall++) {
        run r = run_on(level_from(wall ? "g: sentry facing=south\n>..........\n###########\n.....g....."
                                       : "g: sentry facing=south\n>..........\n...........\n.....g....."),
                       1);
        r.play.world->guards[0].mind.duty = HC_DUTY_POST;
        run_for(&r, FORWARD, 4 * SECOND);
        assert_int_equal(count_of(&r, HC_MOMENT_PASSED), !wall);
        if (!wall) assert_near(first_of(&r, HC_MOMENT_PASSED).true_place.x, 5.5, 0.4);
        run_end(&r);
    }
}

TEST(a_takedown_is_told_from_a_shooting) {
    for (int shoots = 0; shoots < 2; shoots++) {
        run r = run_on(level_from("g: sentry facing=east\n>g...."), 1);
        run_for(&r, FORWARD, 12);
        run_for(&r, shoots ? PRESS(FIRE) : PRESS(USE), 2 * SECOND);
        assert_int_equal(count_of(&r, HC_MOMENT_TAKEN_DOWN), !shoots);
        assert_int_equal(count_of(&r, HC_MOMENT_SHOT_DOWN), shoots);
        assert_true(last_page(&r)->guards[0].wrecked && !last_page(&r)->guards[0].believes);
        run_end(&r);
    }
}

TEST(a_scout_tells_a_sentry) {
    run r = run_on(level_from("s: scout facing=west\ng: sentry facing=east\n>.....s.............g.."), 1);
    run_for(&r, IDLE, 30 * SECOND);
    hc_moment told = first_of(&r, HC_MOMENT_TOLD);
    assert_string_equal(hc_journal_guard_kind(r.journal, told.guard), "sentry");
    assert_true(told.tick > first_of(&r, HC_MOMENT_SPOTTED).tick);
    run_end(&r);
}

TEST(the_whole_crew_is_followed) {
    run r = run_on(level_from(".......\n.>.....\n......."), 3);
    run_for(&r, FORWARD, SECOND);
    assert_int_equal(last_page(&r)->crew_count, 3);
    assert_near(hc_distance(last_page(&r)->crew[0], place_of(&r.play)), 0, 0);
    assert_near(hc_distance(last_page(&r)->crew[2], hc_journal_page_at(r.journal, 0)->crew[2]), 0, 0.5);
    run_end(&r);
}

TEST(a_long_run_is_kept_whole_in_less_detail) {
    enum { TICKS = 20 * 60 * SECOND };
    run r = run_on(level_from(">....#g\n.....##\n.....##"), 1);
    run_for(&r, (hc_command){HC_FULL_STICK, .turn = 300, .buttons = HC_BUTTON_CROUCH}, TICKS);
    int pages = hc_journal_page_count(r.journal);
    assert_in_range(pages, 2000, 4097);
    assert_int_equal(hc_journal_page_at(r.journal, 0)->tick, 1);
    assert_int_equal(last_page(&r)->tick, TICKS);
    for (int i = 1; i < pages - 1; i++) {
        const hc_journal_page *page = hc_journal_page_at(r.journal, i);
        assert_int_equal(page->tick, 1 + 24 * i);
        assert_near(page->guards[0].position.x, 6.5, 0.5);
    }
    run_end(&r);
}

TEST(past_the_limit_moments_make_way) {
    run r = run_on(level_from("g: sentry facing=south\nlight: 0.05\n>.........\n..........\n....g....."), 1);
    hc_world_hold_enemies(r.play.world, true);
    for (int leg = 0; leg < HC_MAX_MOMENTS + 40; leg++)
        run_for(&r, (hc_command){leg % 2 ? -HC_FULL_STICK : HC_FULL_STICK, .buttons = HC_BUTTON_CROUCH},
                11 * SECOND);
    int count;
    const hc_moment *moments = hc_journal_moments(r.journal, &count);
    assert_int_equal(count, HC_MAX_MOMENTS);
    for (int i = 1; i < count; i++) assert_true(moments[i - 1].tick <= moments[i].tick);
    assert_true(moments[count - 1].tick > last_page(&r)->tick / 4 * 3);
    run_end(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_noisemaker_fools_a_guard_once_and_then_it_gives_up),
        cmocka_unit_test(a_guard_goes_to_where_a_shot_came_from_and_finds_nobody),
        cmocka_unit_test(a_long_fight_is_one_sighting_and_the_journal_ends_with_the_run),
        cmocka_unit_test(a_pass_is_told_at_its_closest_and_not_through_a_wall),
        cmocka_unit_test(a_takedown_is_told_from_a_shooting),
        cmocka_unit_test(a_scout_tells_a_sentry),
        cmocka_unit_test(the_whole_crew_is_followed),
        cmocka_unit_test(a_long_run_is_kept_whole_in_less_detail),
        cmocka_unit_test(past_the_limit_moments_make_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
