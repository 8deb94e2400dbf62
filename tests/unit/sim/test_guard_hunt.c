/* How guards find, chase, fight and lose a player. */
#include <stdio.h>

#include "support_guards.h"

enum { SECOND = HC_TICK_RATE };
static const hc_command IDLE = {0};

typedef struct stage {
    hc_level *level;
    hc_world *world;
} stage;

static stage stage_of(const char *text, uint64_t seed) {
    hc_level *level = level_from(text);
    return (stage){level, world_on(level, seed)};
}

static void strike(stage s) {
    hc_world_destroy(s.world);
    hc_level_destroy(s.level);
}

static void keep_alive(hc_world *world, hc_command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world->players[0].health = HC_FULL_HEALTH;
        step_with(world, command, 1);
    }
}

/* Puts the player in plain view of the guard, some cells ahead of it. */
static bool show_player(hc_world *world) {
    const hc_enemy *guard = &world->enemies[0];
    for (int cells = 5; cells >= 3; cells--) {
        hc_vec2 there = hc_along(guard->position, hc_direction(guard->facing), (float)cells);
        if (!hc_grid_sees(&world->grid, guard->position, 0.1f, there, 0.1f) ||
            hc_grid_cell(&world->grid, (int)there.x, (int)there.y)->flags)
            continue;
        world->players[0].position = there;
        return true;
    }
    return false;
}

TEST(break_sight_and_the_guard_goes_to_where_the_player_was) {
    int trials = 0;
    for (uint64_t seed = 0; seed < 90; seed++) {
        plan p = seed % 3 ? rooms_plan(seed) : maze_plan(seed, 23);
        hc_random random = hc_random_stream(seed, HC_STREAM_ENEMIES);
        hc_place home = open_place(&p, &random);
        p.rows[home.y][home.x] = "gghb"[seed % 4];
        p.rows[0][0] = '>'; /* a corner that nothing can see into */
        hc_level *level = plan_level(&p, "");
        hc_world *world = world_on(level, seed);
        if (show_player(world)) {
            trials++;
            assert_true(wait_for_state(world, 0, HC_GUARD_ENGAGED, 2 * SECOND) >= 0);
            hc_vec2 was = world->players[0].position;
            world->players[0].position = hc_cell_center(0, 0);

            assert_true(wait_for_state(world, 0, HC_GUARD_SEARCH, 10 * SECOND) >= 0);
            assert_near(hc_distance(report_of(world, 0).position, was), 0, 0.5);
            assert_near(hc_distance(report_of(world, 0).clue_position, was), 0, 0.01);
            assert_in_range(wait_for_state(world, 0, HC_GUARD_PATROL, 30 * SECOND), 10 * SECOND, 20 * SECOND);
        }
        strike((stage){level, world});
    }
    assert_true(trials > 50);
}

TEST(a_sweep_finds_a_player_who_only_stepped_round_the_corner) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        stage s = stage_of("##########\n#g....>..#\n######.###\n######...#\n##########", seed);
        assert_true(wait_for_state(s.world, 0, HC_GUARD_ENGAGED, 2 * SECOND) >= 0);
        s.world->players[0].position = hc_cell_center(8, 3);
        assert_true(wait_for_state(s.world, 0, HC_GUARD_SEARCH, 6 * SECOND) >= 0);
        assert_true(wait_for_state(s.world, 0, HC_GUARD_ENGAGED, 12 * SECOND) >= 0);
        strike(s);
    }
}

static int ticks_to_notice(const char *header, char between, uint16_t buttons) {
    char text[200];
    snprintf(text, sizeof text, "%s\n\n########\n#g..%c<.#\n########", header, between);
    stage s = stage_of(text, 0);
    hc_world_hold_enemies(s.world, true);
    s.world->players[0].eye = buttons ? 0.27f : 0.5f;
    int ticks = 0;
    for (; ticks < 5 * SECOND && report_of(s.world, 0).state != HC_GUARD_ENGAGED; ticks++)
        step_with(s.world, (hc_command){.buttons = buttons}, 1);
    strike(s);
    return ticks;
}

TEST(darkness_crouching_and_cover_each_slow_a_guard_down) {
    int plain = ticks_to_notice("light: 1", '.', 0);
    assert_in_range(plain, 1, SECOND);
    assert_true(ticks_to_notice("light: 0.3", '.', 0) > plain);
    assert_true(ticks_to_notice("light: 1", '.', HC_BUTTON_CROUCH) > plain);
    assert_true(ticks_to_notice("light: 1", '=', 0) > plain);
    assert_int_equal(ticks_to_notice("light: 1", '=', HC_BUTTON_CROUCH), 5 * SECOND);
    assert_int_equal(ticks_to_notice("light: 0.1", '.', HC_BUTTON_CROUCH), 5 * SECOND);
}

TEST(nobody_slips_between_the_rays) {
    for (const char *kind = "ghsb"; *kind; kind++) {
        plan p = {.width = 25, .height = 25};
        for (int y = 0; y < p.height; y++) memset(p.rows[y], '.', (size_t)p.width);
        p.rows[12][1] = *kind;
        p.rows[0][0] = '>';
        hc_level *level = plan_level(&p, "at 1,12: facing=east");
        hc_world *world = world_on(level, 0);
        hc_guard_body self = {.position = world->enemies[0].position};
        for (int tenths = -440; tenths <= 440; tenths++) {
            hc_scan scan;
            world->players[0].position = hc_polar_to_world(
                &self, (float)tenths / 10, hc_enemy_kind(world, &world->enemies[0])->mind.sight - 0.01f);
            hc_guard_scan(world, 0, &self, &scan);
            assert_true(scan.player.clarity > 0);
            assert_true(*kind != 'g' || scan.ray_count == 28);
        }
        strike((stage){level, world});
    }
}

static hc_guard_report after_noise(const char *text, hc_command command, int ticks) {
    stage s = stage_of(text, 0);
    hc_world_hold_enemies(s.world, true);
    step_with(s.world, command, ticks);
    step_with(s.world, IDLE, 16);
    hc_guard_report report = report_of(s.world, 0);
    strike(s);
    return report;
}

TEST(noise_goes_round_corners_but_not_through_walls_doors_or_seams) {
    hc_command shot = {.buttons = HC_BUTTON_FIRE};
    hc_guard_report heard = after_noise("#######\n#<....#\n#####.#\n#..g..#\n#######", shot, 1);
    assert_int_equal(heard.state, HC_GUARD_ALERT);
    assert_int_equal(heard.clue, HC_CLUE_HEARD);
    float error = hc_distance(heard.clue_position, hc_cell_center(1, 1));
    assert_true(error > 0.1f && error < 2);
    assert_int_equal(after_noise("#######\n#<....#\n#######\n#..g..#\n#######", shot, 1).clue, HC_CLUE_NONE);
    assert_int_equal(after_noise("#######\n#<....#\n#####D#\n#..g..#\n#######", shot, 1).clue, HC_CLUE_NONE);
    assert_int_equal(after_noise("#######\n#<.####\n###.g.#\n#######", shot, 1).clue, HC_CLUE_NONE);
}

TEST(running_and_doors_are_heard_and_walking_is_not) {
    const char *corridor = "at 7,1: facing=east\n\n##########\n#>.....g.#\n##########";
    assert_int_equal(after_noise(corridor, (hc_command){HC_FULL_STICK, .buttons = HC_BUTTON_RUN}, 35).state,
                     HC_GUARD_SUSPICIOUS);
    assert_int_equal(after_noise(corridor, (hc_command){.forward = HC_FULL_STICK}, 35).clue, HC_CLUE_NONE);
    assert_int_equal(after_noise("at 5,1: facing=east\n\n########\n#>D..g.#\n########",
                                 (hc_command){.buttons = HC_BUTTON_USE}, 1)
                         .state,
                     HC_GUARD_SUSPICIOUS);
}

static hc_clue clue_after_use(const char *rules, const char *row, uint16_t stance) {
    char text[160];
    snprintf(text, sizeof text, "%s\ng: sentry facing=east duty=post\n\n%s", rules, row);
    stage s = stage_of(text, 0);
    step_with(s.world, (hc_command){.buttons = stance}, 20);
    step_with(s.world, (hc_command){.buttons = stance | HC_BUTTON_USE}, 30);
    hc_clue clue = report_of(s.world, 0).clue;
    strike(s);
    return clue;
}

TEST(a_level_can_quieten_sabotage_and_a_door_that_is_eased_open) {
    const char *rules = "kind rules: eased-door-loudness=1 sabotage-loudness=4";
    assert_int_equal(clue_after_use("", ">D..g.", HC_BUTTON_CROUCH), HC_CLUE_HEARD);
    assert_int_equal(clue_after_use(rules, ">D..g.", 0), HC_CLUE_HEARD);
    assert_int_equal(clue_after_use(rules, ">D..g.", HC_BUTTON_CROUCH), HC_CLUE_NONE);
    assert_int_equal(clue_after_use("", ">R.....g.", 0), HC_CLUE_HEARD);
    assert_int_equal(clue_after_use(rules, ">R..g.", 0), HC_CLUE_HEARD);
    assert_int_equal(clue_after_use(rules, ">R.....g.", 0), HC_CLUE_NONE);
}

TEST(an_unaware_guard_is_taken_down_quietly_and_its_wreck_raises_suspicion) {
    stage s = stage_of(
        "at 2,1: facing=east\nat 2,3: facing=east\n\n#######\n#>g...#\n#.....#\n#.g...#\n#######", 0);
    step_with(s.world, (hc_command){.forward = HC_FULL_STICK}, 8);
    assert_int_equal(hc_use_ahead(s.world, &s.world->players[0]).prompt, HC_PROMPT_TAKE_DOWN);
    step_with(s.world, (hc_command){.buttons = HC_BUTTON_USE}, 1);
    assert_int_equal(count_events(s.world, HC_EVENT_TAKEDOWN), 1);
    assert_int_equal(report_of(s.world, 0).health, 0);
    step_with(s.world, IDLE, 20);
    assert_int_equal(report_of(s.world, 1).clue, HC_CLUE_NONE);

    s.world->players[0].health = 0;
    assert_true(wait_for_state(s.world, 1, HC_GUARD_SUSPICIOUS, 30 * SECOND) >= 0);
    assert_int_equal(report_of(s.world, 1).clue, HC_CLUE_WRECK);
    assert_true(wait_for_state(s.world, 1, HC_GUARD_PATROL, 30 * SECOND) >= 0);
    assert_int_equal(wait_for_state(s.world, 1, HC_GUARD_SUSPICIOUS, 30 * SECOND), -1);
    strike(s);
}

TEST(a_guard_that_sees_you_cannot_be_taken_down) {
    stage s = stage_of("at 2,1: facing=west\n\n#####\n#>g.#\n#####", 0);
    step_with(s.world, (hc_command){.forward = HC_FULL_STICK}, 16);
    assert_int_equal(hc_use_ahead(s.world, &s.world->players[0]).prompt, HC_PROMPT_NONE);
    strike(s);
}

TEST(a_sniped_guard_takes_cover_and_closes_in) {
    const char *range = "at 17,3: facing=west\n\n"
                        "####################\n#..................#\n#....##...##...#...#\n#>..............."
                        "g.#\n#....##...##...#...#\n#..................#\n####################";
    for (uint64_t seed = 0; seed < 10; seed++) {
        stage s = stage_of(range, seed);
        step_with(s.world, IDLE, SECOND / 2);
        step_with(s.world, (hc_command){.buttons = HC_BUTTON_FIRE}, 1);
        assert_int_equal(hc_world_tally(s.world).hits, 1);
        int ticks = 0, hidden = 0;
        for (; report_of(s.world, 0).state != HC_GUARD_ENGAGED; ticks++) {
            assert_true(ticks < 20 * SECOND);
            step_with(s.world, IDLE, 1);
            hidden += !hc_grid_sees(&s.world->grid, s.world->players[0].position, 0.5f,
                                    report_of(s.world, 0).position, 0.5f);
            if (ticks == 3 * SECOND) assert_true(hidden > 0);
        }
        assert_true(hidden > ticks / 3);
        strike(s);
    }
}

TEST(a_badly_hurt_guard_withdraws_out_of_sight) {
    stage s = stage_of(
        "at 5,1: facing=west\n\n############\n#>...g.....#\n#########..#\n#..........#\n############", 0);
    assert_true(wait_for_state(s.world, 0, HC_GUARD_ENGAGED, 2 * SECOND) >= 0);
    keep_alive(s.world, (hc_command){.buttons = HC_BUTTON_FIRE}, 16);
    assert_true(wait_for_state(s.world, 0, HC_GUARD_WITHDRAW, SECOND / 2) >= 0);
    assert_int_equal(s.world->state->slots.taken, 0);
    step_with(s.world, IDLE, 9 * SECOND);
    assert_false(hc_grid_sees(&s.world->grid, s.world->players[0].position, 0.5f,
                              report_of(s.world, 0).position, 0.5f));
    strike(s);
}

TEST(a_scout_runs_to_tell_a_guard_that_knows_nothing) {
    const char *ship =
        "at 7,1: "
        "facing=west\n\n##############\n#>.....s.....#\n############.#\n#..g..D......#\n##############";
    for (uint64_t seed = 0; seed < 10; seed++) {
        stage s = stage_of(ship, seed);
        assert_true(wait_for_state(s.world, 0, HC_GUARD_WITHDRAW, 2 * SECOND) >= 0);
        assert_true(wait_for_state(s.world, 1, HC_GUARD_ALERT, 30 * SECOND) >= 0);
        assert_true(report_of(s.world, 1).hearsay);
        assert_near(hc_distance(report_of(s.world, 1).clue_position, hc_cell_center(1, 1)), 0, 0.01);
        assert_int_equal(hc_world_tally(s.world).damage_taken, 0);
        assert_true(wait_for_state(s.world, 1, HC_GUARD_ENGAGED, 30 * SECOND) >= 0);
        strike(s);
    }
}

TEST(each_armed_kind_kills_a_player_who_stands_there) {
    for (const char *kind = "ghb"; *kind; kind++) {
        char text[] = "#########\n#.......#\n#>....?.#\n#.......#\n#########";
        *strchr(text, '?') = *kind;
        stage s = stage_of(text, 0);
        step_with(s.world, IDLE, 25 * SECOND);
        assert_int_equal(hc_world_tally(s.world).outcome, HC_OUTCOME_DIED);
        strike(s);
    }
}

static stage crowd_round_player(int guards, uint64_t seed) {
    plan p = {.width = 21, .height = 21};
    for (int y = 0; y < p.height; y++) memset(p.rows[y], '.', (size_t)p.width);
    p.rows[10][10] = '>';
    p.rows[4][4] = p.rows[16][16] = p.rows[4][16] = p.rows[16][4] = '#';
    hc_random random = hc_random_stream(seed, HC_STREAM_ENEMIES);
    while (guards) {
        int x = hc_random_int(&random, 6, 14), y = hc_random_int(&random, 6, 14);
        if (p.rows[y][x] != '.' || abs(x - 10) + abs(y - 10) < 3) continue;
        p.rows[y][x] = "gggb"[guards-- % 4];
    }
    hc_level *level = plan_level(&p, "");
    hc_world *world = world_on(level, seed);
    for (int i = 0; i < world->guard_count; i++)
        world->guards[i].mind.gaze = world->enemies[i].facing =
            hc_angle_of(hc_sub(world->players[0].position, world->enemies[i].position));
    return (stage){level, world};
}

TEST(of_thirty_guards_at_most_four_shoot_and_slots_never_leak) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        stage s = crowd_round_player(30, seed);
        int most_engaged = 0, most_holding = 0, attacks = 0;
        for (int tick = 0; tick < 30 * SECOND; tick++) {
            keep_alive(s.world,
                       (hc_command){.strafe = tick > 5 * SECOND ? HC_FULL_STICK : 0,
                                    .turn = 90,
                                    .buttons = tick > 10 * SECOND ? HC_BUTTON_FIRE : 0},
                       1);
            for (int i = 0; i < s.world->guard_count && tick % (2 * SECOND) == SECOND; i++) {
                if (!s.world->guards[i].mind.has_slot || tick < 4 * SECOND) continue;
                hc_enemy_shoot(s.world, i, 0, 500);
                break;
            }
            int holding = 0, engaged = 0;
            for (int i = 0; i < s.world->guard_count; i++) {
                const hc_enemy *enemy = &s.world->enemies[i];
                bool has_slot = s.world->guards[i].mind.has_slot,
                     fired = enemy->health > 0 && enemy->since_strike == 0;
                assert_true(has_slot ? enemy->health > 0 : !fired);
                holding += has_slot;
                engaged += s.world->guards[i].mind.state == HC_GUARD_ENGAGED;
            }
            assert_int_equal(holding, s.world->state->slots.taken);
            most_holding = hc_maxi(most_holding, holding);
            most_engaged = hc_maxi(most_engaged, engaged);
            attacks += count_events(s.world, HC_EVENT_ENEMY_ATTACK);
        }
        assert_int_equal(most_engaged, 30);
        assert_int_equal(most_holding, 4);
        assert_true(attacks > 40);
        assert_true(hc_world_tally(s.world).kills > 8);
        s.world->players[0].health = 0;
        step_with(s.world, IDLE, SECOND);
        assert_int_equal(s.world->state->slots.taken, 0);
        strike(s);
    }
}

TEST(thinking_keeps_its_cadence_under_a_cap_and_nobody_starves) {
    enum { GUARDS = 60, MOST_THINKS = GUARDS / 3 };
    const int periods_ms[HC_GUARD_STATE_COUNT] = {250, 250, 150, 150, 150, 100, 100, 150};
    for (hc_guard_state each = 0; each < HC_GUARD_STATE_COUNT; each++)
        assert_int_equal(hc_think_period(each) * 1000 / SECOND, periods_ms[each]);
    stage s = crowd_round_player(GUARDS, 0);
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        if (tick == 4 * SECOND) s.world->players[0].health = 0;
        if (tick < 4 * SECOND) keep_alive(s.world, IDLE, 1);
        else step_with(s.world, IDLE, 1);
        assert_true(s.world->work.rays <= MOST_THINKS * 35 &&
                    s.world->work.path <= MOST_THINKS * 15 * HC_PATH_WORK_PER_TICK);
        for (int i = 0; i < GUARDS; i++)
            assert_true(s.world->state->tick - s.world->guards[i].mind.thought_at < 15);
    }
    strike(s);
}

TEST(guards_turn_no_faster_than_their_kind_and_stay_out_of_walls) {
    hc_level *level = hc_level_builtin("deck", NULL);
    hc_world *world = world_on(level, 5);
    world->players[0].position = hc_cell_center(15, 16);
    for (int tick = 0; tick < 60 * SECOND; tick++) {
        float before[HC_MAX_ENEMIES] = {0};
        for (int i = 0; i < world->guard_count; i++) before[i] = world->enemies[i].facing;
        keep_alive(
            world,
            (hc_command){.forward = HC_FULL_STICK, .turn = 70, .buttons = tick % 400 ? 0 : HC_BUTTON_FIRE},
            1);
        for (int i = 0; i < world->guard_count; i++) {
            const hc_enemy *enemy = &world->enemies[i];
            assert_true(fabsf(hc_turn_between(before[i], enemy->facing)) <=
                        hc_enemy_kind(world, enemy)->turn_rate / SECOND + 0.01f);
            assert_true(hc_grid_ground(&world->grid, enemy->position, HC_BODY_RADIUS) <= HC_STEP_HEIGHT);
        }
    }
    strike((stage){level, world});
}

TEST(a_hound_does_not_pounce_into_a_vent) {
    stage s = stage_of("#########\n#h.>~~~.#\n#########", 0);
    for (int tick = 0; tick < 6 * SECOND; tick++) {
        keep_alive(s.world, (hc_command){.forward = tick > SECOND && tick < 2 * SECOND ? HC_FULL_STICK : 0},
                   1);
        assert_false(hc_is_in_vent(s.world, s.world->enemies[0].position));
    }
    assert_true(hc_is_in_vent(s.world, s.world->players[0].position));
    assert_true(s.world->enemies[0].position.x > 3);
    strike(s);
}

TEST(a_chaser_goes_round_a_vent_that_survivors_may_use) {
    stage s = stage_of("g: chaser\nrescue: escort\n\ng~~>.cX\n.##.###\n....###", 0);
    while (hc_world_tally(s.world).outcome == HC_OUTCOME_PLAYING) {
        step_with(s.world, IDLE, 1);
        assert_false(hc_is_in_vent(s.world, s.world->enemies[0].position));
        assert_true(s.world->state->tick < 8 * SECOND);
    }
    strike(s);
}

TEST(a_shot_fired_against_a_shut_door_is_not_heard_through_it) {
    stage s = stage_of("at 5,1: facing=east\n\n########\n#>D..g.#\n########", 0);
    hc_world_hold_enemies(s.world, true);
    step_with(s.world, (hc_command){.forward = HC_FULL_STICK}, SECOND);
    assert_int_equal(hc_place_of(s.world->players[0].position).x, 2);
    step_with(s.world, (hc_command){.buttons = HC_BUTTON_FIRE}, SECOND);
    assert_int_equal(report_of(s.world, 0).clue, HC_CLUE_NONE);
    strike(s);
}

static stage open_floor_with(const char *header, uint64_t seed) {
    plan p = {.width = PLAN_SIDE, .height = PLAN_SIDE};
    for (int y = 0; y < p.height; y++) memset(p.rows[y], '.', (size_t)p.width);
    p.rows[0][0] = '>';
    hc_level *level = plan_level(&p, header);
    hc_world *world = world_on(level, seed);
    world->players[0].health = 0;
    return (stage){level, world};
}

TEST(a_guard_does_not_circle_another_who_stands_on_its_goal) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        stage s = open_floor_with("at 16,20: sentry facing=east\nat 20,20: sentry", seed);
        s.world->guards[1].mind.duty = HC_DUTY_POST;
        s.world->guards[1].mind.sighting = (hc_sighting){.clue = HC_CLUE_SEEN, .tick = UINT32_MAX};
        s.world->guards[0].noise = HC_NOISE_LOUD;
        s.world->guards[0].noise_place = hc_cell_center(20, 20);
        assert_true(wait_for_state(s.world, 0, HC_GUARD_SEARCH, 4 * SECOND) >= 0);
        strike(s);
    }
}

TEST(a_guard_sets_off_at_once_for_a_noise_that_it_cannot_reach) {
    stage s = open_floor_with("at 14,20: sentry facing=east\nat 18,18-22,22: cover", 0);
    step_with(s.world, IDLE, SECOND / 2);
    s.world->guards[0].noise = HC_NOISE_LOUD;
    s.world->guards[0].noise_place = hc_cell_center(20, 20);
    assert_true(wait_for_state(s.world, 0, HC_GUARD_ALERT, SECOND) >= 0);
    for (int tick = 0, still = 0; report_of(s.world, 0).state == HC_GUARD_ALERT; tick++) {
        step_with(s.world, IDLE, 1);
        still = s.world->enemies[0].moving ? 0 : still + 1;
        assert_true(still < SECOND && tick < 20 * SECOND);
    }
    strike(s);
}

TEST(a_jostled_guard_finds_its_path_again) {
    stage s =
        stage_of("at 1,1: facing=east\n\n##########\n#g.......#\n##.#######\n##.#####>#\n##########", 0);
    step_with(s.world, IDLE, SECOND / 2);
    s.world->guards[0].noise = HC_NOISE_LOUD;
    s.world->guards[0].noise_place = hc_cell_center(7, 1);
    assert_true(wait_for_state(s.world, 0, HC_GUARD_ALERT, SECOND) >= 0);
    s.world->enemies[0].position = hc_cell_center(2, 3);
    step_with(s.world, IDLE, hc_think_period(HC_GUARD_ALERT));
    hc_guard_report report = report_of(s.world, 0);
    assert_true(hc_grid_sees(&s.world->grid, report.position, 0.5f, report.path[0], 0.5f));
    assert_true(wait_for_state(s.world, 0, HC_GUARD_SEARCH, 6 * SECOND) >= 0);
    assert_near(report_of(s.world, 0).position.x, 7.5, 0.5);
    strike(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(break_sight_and_the_guard_goes_to_where_the_player_was),
        cmocka_unit_test(a_sweep_finds_a_player_who_only_stepped_round_the_corner),
        cmocka_unit_test(darkness_crouching_and_cover_each_slow_a_guard_down),
        cmocka_unit_test(nobody_slips_between_the_rays),
        cmocka_unit_test(noise_goes_round_corners_but_not_through_walls_doors_or_seams),
        cmocka_unit_test(running_and_doors_are_heard_and_walking_is_not),
        cmocka_unit_test(a_level_can_quieten_sabotage_and_a_door_that_is_eased_open),
        cmocka_unit_test(an_unaware_guard_is_taken_down_quietly_and_its_wreck_raises_suspicion),
        cmocka_unit_test(a_guard_that_sees_you_cannot_be_taken_down),
        cmocka_unit_test(a_sniped_guard_takes_cover_and_closes_in),
        cmocka_unit_test(a_badly_hurt_guard_withdraws_out_of_sight),
        cmocka_unit_test(a_scout_runs_to_tell_a_guard_that_knows_nothing),
        cmocka_unit_test(each_armed_kind_kills_a_player_who_stands_there),
        cmocka_unit_test(of_thirty_guards_at_most_four_shoot_and_slots_never_leak),
        cmocka_unit_test(thinking_keeps_its_cadence_under_a_cap_and_nobody_starves),
        cmocka_unit_test(guards_turn_no_faster_than_their_kind_and_stay_out_of_walls),
        cmocka_unit_test(a_hound_does_not_pounce_into_a_vent),
        cmocka_unit_test(a_chaser_goes_round_a_vent_that_survivors_may_use),
        cmocka_unit_test(a_shot_fired_against_a_shut_door_is_not_heard_through_it),
        cmocka_unit_test(a_guard_does_not_circle_another_who_stands_on_its_goal),
        cmocka_unit_test(a_guard_sets_off_at_once_for_a_noise_that_it_cannot_reach),
        cmocka_unit_test(a_jostled_guard_finds_its_path_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
