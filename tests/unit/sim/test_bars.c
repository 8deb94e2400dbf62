/* Bars in play: what passes them and what does not, for players, guards, chasers and agents. */
#include <stdio.h>

#include "support_guards.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

#define LEGEND \
    "|: bars\nB: door bars\nL: door bars lock=gold\nH: hound facing=west\nS: sentry facing=west\nC: " \
    "chaser\n"

static play play_row(const char *row, char barrier) {
    char text[256];
    snprintf(text, sizeof text, LEGEND "%s", row);
    *strchr(text, '?') = barrier;
    return play_start(text);
}

static int health_of(const play *p) { return p->world->players[0].health; }

/* Returns the damage taken. */
static int stand_for(play *p, int ticks) {
    int taken = 0;
    for (; ticks > 0; ticks--) {
        p->world->players[0].health = HC_FULL_HEALTH;
        step_with(p->world, IDLE, 1);
        taken += HC_FULL_HEALTH - health_of(p);
    }
    return taken;
}

TEST(a_player_walks_up_to_bars_and_jumps_only_a_low_fence) {
    play p = play_row(">.?..", '|');
    for (int i = 0; i < 10; i++) hold(&p, FORWARD_WITH(JUMP), 20), hold(&p, FORWARD, 1);
    assert_near(place_of(&p).x, 2.5 - 0.05 - HC_BODY_RADIUS, 0.01);
    play_end(&p);

    p = play_start("F: bars wall=fence height=0.5\n>.F..");
    hold(&p, FORWARD, 2 * SECOND);
    assert_true(place_of(&p).x < 2.5f);
    for (int i = 0; i < 10; i++) hold(&p, FORWARD_WITH(JUMP), 20), hold(&p, FORWARD, 1);
    assert_true(place_of(&p).x > 4);
    play_end(&p);
}

TEST(shots_pass_both_ways_through_bars_and_barred_doors_and_not_a_plain_door) {
    for (const char *barrier = "|LK"; *barrier; barrier++) {
        play p = play_row(">.?..S", *barrier);
        assert_int_equal(stand_for(&p, 10 * SECOND) > 0, *barrier != 'K');
        p.world->players[0].health = HC_FULL_HEALTH;
        hold(&p, PRESS(FIRE), SECOND / 2);
        assert_int_equal(p.events[HC_EVENT_ENEMY_HIT] > 0, *barrier != 'K');
        play_end(&p);
    }
}

TEST(a_barred_door_opens_by_hand_and_no_door_opens_through_bars) {
    play p = play_row(">?..", 'B');
    use(&p, SECOND);
    hold(&p, FORWARD, SECOND);
    assert_true(place_of(&p).x > 2.5f);
    play_end(&p);

    p = play_start(LEGEND "####\n>|D.\n####");
    hold(&p, FORWARD, SECOND);
    use(&p, SECOND);
    assert_int_equal(p.events[HC_EVENT_DOOR_OPENING], 0);
    play_end(&p);
}

TEST(a_guard_learns_bars_from_its_rays_and_maps_what_is_behind_them) {
    play p = play_start(LEGEND ">########\n#...|..S#\n#########");
    stand_for(&p, 2 * SECOND);
    const hc_belief_word *row = hc_belief_of(p.world, 0).cells + 9;
    assert_false(hc_belief_is_passable(row[4]));
    assert_int_equal(hc_belief_feature(row[4]), HC_FEATURE_COVER);
    assert_true(hc_belief_is_free(row[2]) && hc_belief_is_free(row[5]));
    play_end(&p);
}

TEST(nothing_bites_through_bars) {
    static const char *const CAGES[] = {">|.H", ">L.H", ">|.C"};
    for (int i = 0; i < HC_COUNT(CAGES); i++) {
        char text[256];
        snprintf(text, sizeof text, LEGEND "%s", CAGES[i]);
        play p = play_start(text);
        hold(&p, FORWARD, SECOND);
        assert_int_equal(health_of(&p), HC_FULL_HEALTH);
        assert_int_equal(stand_for(&p, 6 * SECOND), 0);
        play_end(&p);
    }
}

/* Whether the player stands back, or presses into the bars' own cell. */
TEST(hounds_and_chasers_find_the_way_round) {
    static const char *const YARDS[] = {
        LEGEND "...|...\n..>|..H\n...|...\n...|...\n.......",
        LEGEND "...|...\n..>|..C\n...|...\n...|...\n.......",
        LEGEND "...|...\n..>|..H\n...|...\n...B...\n...|...",
        LEGEND "...#...\n..>B..H\n...#...",
        LEGEND ".......\n.|||...\n.|>|..H\n.|.|...\n.......",
    };
    for (int i = 0; i < 2 * HC_COUNT(YARDS); i++) {
        for (uint64_t seed = 0; seed < 3; seed++) {
            play p = {.level = level_from(YARDS[i / 2])};
            p.world = world_on(p.level, seed);
            step_with(p.world, FORWARD, i % 2 ? SECOND / 2 : 0);
            int ticks = 0;
            while (ticks < 12 * SECOND && !stand_for(&p, 1)) ticks++;
            if (ticks == 12 * SECOND)
                fail_msg("yard %d, %s, seed %d", i / 2, i % 2 ? "pressed" : "back", (int)seed);
            play_end(&p);
        }
    }
}

TEST(guards_that_roam_among_fences_keep_moving_and_never_enter_one) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        plan layout = maze_plan(seed, 15);
        for (int y = 2; y < layout.height - 2; y++)
            for (int x = 2; x < layout.width - 2; x++)
                if (layout.rows[y][x] == '#') layout.rows[y][x] = '|';
        layout.rows[1][1] = 'g', layout.rows[13][13] = 'h', layout.rows[0][0] = '>';
        play p = {.level = plan_level(&layout, "|: bars\n")};
        p.world = world_on(p.level, seed);
        for (int lap = 0; lap < 4; lap++) {
            hc_vec2 from[2] = {p.world->enemies[0].position, p.world->enemies[1].position};
            float farthest[2] = {0};
            for (int tick = 0; tick < 15 * SECOND; tick++) {
                step_with(p.world, IDLE, 1);
                for (int i = 0; i < 2; i++) {
                    hc_vec2 at = p.world->enemies[i].position;
                    assert_int_not_equal(layout.rows[(int)at.y][(int)at.x], '|');
                    farthest[i] = hc_maxf(farthest[i], hc_distance(at, from[i]));
                }
            }
            assert_true(farthest[0] > 1 && farthest[1] > 1);
        }
        play_end(&p);
    }
}

TEST(noise_and_lamplight_pass_bars) {
    for (const char *barrier = "|LK"; *barrier; barrier++) {
        char text[256];
        snprintf(text, sizeof text, LEGEND "light: 0\nE: sentry facing=east\n*: lamp=1\n<*%c.E", *barrier);
        play p = play_start(text);
        assert_int_equal(hc_grid_cell(hc_level_grid(p.level), 3, 0)->light != HC_RGB(0), *barrier != 'K');
        hold(&p, PRESS(FIRE), SECOND / 3);
        assert_int_equal(report_of(p.world, 0).clue == HC_CLUE_HEARD, *barrier != 'K');
        play_end(&p);
    }
}

TEST(a_noisemaker_flies_between_bars) {
    play p = play_start(LEGEND ">n|.......");
    hold(&p, FORWARD, SECOND);
    use(&p, 1);
    hold(&p, HANDLE(USE, NOISEMAKER), 2);
    hold(&p, IDLE, 3 * SECOND);
    assert_true(p.events[HC_EVENT_NOISEMAKER] > 0 && p.world->noisemakers[0].position.x > 3);
    assert_true(p.world->noisemakers[0].z == 0);
    play_end(&p);
}

TEST(an_agents_rays_read_bars_and_whoever_is_behind_them) {
    static const struct {
        const char *row;
        hc_ray_kind kind;
        float distance;
    } CASES[] = {{">.|..", HC_RAY_OBSTACLE, 2},
                 {">.B..", HC_RAY_DOOR, 2},
                 {">.L..", HC_RAY_LOCKED, 2},
                 {">.|.S", HC_RAY_ENEMY, 4}};
    hc_whiskers *whiskers = hc_whiskers_create(1, 10, NULL);
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text, LEGEND "%s", CASES[i].row);
        play p = play_start(text);
        hc_reading ahead = *hc_whiskers_read(whiskers, p.world, 0);
        assert_int_equal(ahead.kind, CASES[i].kind);
        assert_near(ahead.distance, CASES[i].distance, 1e-4);
        play_end(&p);
    }
    hc_whiskers_destroy(whiskers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_walks_up_to_bars_and_jumps_only_a_low_fence),
        cmocka_unit_test(shots_pass_both_ways_through_bars_and_barred_doors_and_not_a_plain_door),
        cmocka_unit_test(a_barred_door_opens_by_hand_and_no_door_opens_through_bars),
        cmocka_unit_test(a_guard_learns_bars_from_its_rays_and_maps_what_is_behind_them),
        cmocka_unit_test(nothing_bites_through_bars),
        cmocka_unit_test(hounds_and_chasers_find_the_way_round),
        cmocka_unit_test(guards_that_roam_among_fences_keep_moving_and_never_enter_one),
        cmocka_unit_test(noise_and_lamplight_pass_bars),
        cmocka_unit_test(a_noisemaker_flies_between_bars),
        cmocka_unit_test(an_agents_rays_read_bars_and_whoever_is_behind_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
