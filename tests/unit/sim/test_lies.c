/* The tap, the decoy, the spoof and the upgrades, played by commands. */
#include "engine/save/world_state.h"
#include "support_guards.h"
#include "support_world.h"

enum { SECOND = HC_TICK_RATE };

#define KIT "gear: rifle, 3 tap, 2 decoy, 3 spoof\n"

static void use_gadget(play *p, hc_gadget gadget) { hold(p, hc_gadget_command(gadget), 1); }
static hc_gadget_aim aim_of(const play *p, hc_gadget gadget) {
    return hc_world_gadget_aim(p->world, 0, gadget);
}
static int charges(const play *p, hc_gear gear) { return p->scene->hud.pack.counts[gear]; }

static void stand(play *p, float x, float y, float angle) {
    hc_world_place_player(p->world, 0, &(hc_camera){{x, y}, .angle = angle});
}

/* Returns the event. */
static hc_event wait_for(play *p, hc_event_type type, int seconds) {
    for (int tick = 0, count; tick < seconds * SECOND; tick++) {
        hold(p, IDLE, 1);
        const hc_event *events = hc_world_events(p->world, &count);
        for (int i = 0; i < count; i++)
            if (events[i].type == type) return events[i];
    }
    fail_msg("no event %d in %d seconds", (int)type, seconds);
    return (hc_event){0};
}

static bool shows(const play *p, hc_look look) {
    for (int i = 0; i < p->scene->sprite_count; i++)
        if (p->scene->sprites[i].look == look) return true;
    return false;
}

/* The player is shut away, beside a gallery with a guard at each of two posts. */
static const char GALLERY[] = KIT "g: sentry duty=post facing=north\n\n"
                                  "#####################\n"
                                  "#g.....g............#\n"
                                  "#...................#\n"
                                  "########............#\n"
                                  "#...>..#............#\n"
                                  "#####################\n";

TEST(a_tap_lasts_its_time_and_changes_no_mind) {
    play tapped = play_start(GALLERY), plain = play_start(GALLERY);
    use_gadget(&tapped, HC_GADGET_TAP);
    hold(&plain, IDLE, 1);
    assert_int_equal(tapped.scene->hud.tapped, 2); /* the one that is faced, of two as near */
    assert_int_equal(charges(&tapped, HC_GEAR_TAP), 2);
    hold(&tapped, IDLE, 19 * SECOND);
    hold(&plain, IDLE, 19 * SECOND);
    assert_memory_equal(tapped.world->guards, plain.world->guards, 2 * sizeof(hc_guard));
    assert_float_equal(tapped.scene->hud.tap_left, 1, 0.05f);
    wait_for(&tapped, HC_EVENT_TAP_ENDED, 2);
    assert_int_equal(tapped.scene->hud.tapped, 0);

    use_gadget(&tapped, HC_GADGET_TAP);
    hc_enemy_wound(tapped.world, 1, 1000);
    hold(&tapped, IDLE, 1);
    assert_int_equal(tapped.scene->hud.tapped, 0);
    play_end(&tapped);
    play_end(&plain);
}

TEST(a_refusal_gives_its_reason_and_spends_nothing) {
    static const struct {
        const char *rows;
        hc_gadget gadget;
        hc_refusal refusal;
    } CASES[] = {
        {">....", HC_GADGET_DECOY, HC_REFUSAL_NO_GUARD},
        {">...........g", HC_GADGET_TAP, HC_REFUSAL_NO_GUARD},
        {"g#.>", HC_GADGET_DECOY, HC_REFUSAL_NO_ROOM},
        {"g#.>", HC_GADGET_FALSE_SIGHTING, HC_REFUSAL_NO_ROOM},
        {"g#.>", HC_GADGET_FALSE_WALL, HC_REFUSAL_NO_PASSAGE},
        {">.#.g.", HC_GADGET_FALSE_SIGHTING, HC_REFUSAL_TOO_NEAR},
        {"G...>...", HC_GADGET_FALSE_WALL, HC_REFUSAL_ON_GUARD},
    };
    for (int i = 0; i < HC_COUNT(CASES); i++) {
        char text[256];
        int width = (int)strlen(CASES[i].rows) + 2;
        const char *wall = "################";
        hc_format(text, sizeof text,
                  KIT "g: sentry duty=post\nG: sentry duty=post facing=east\n\n%.*s\n#%s#\n%.*s\n", width,
                  wall, CASES[i].rows, width, wall);
        play p = play_start(text);
        hold(&p, IDLE, SECOND);
        hc_pack before = p.scene->hud.pack;
        assert_int_equal(aim_of(&p, CASES[i].gadget).refusal, CASES[i].refusal);
        use_gadget(&p, CASES[i].gadget);
        assert_int_equal(p.events[HC_EVENT_NO_TARGET], 1);
        assert_memory_equal(&before, &p.scene->hud.pack, sizeof before);
        play_end(&p);
    }
}

TEST(every_kind_of_attack_wears_a_decoy_out_and_nobody_was_seen) {
    static const char *const GUARDS[] = {"like=sentry", "like=hound", "like=sentry attack=bullet"};
    for (int i = 0; i < HC_COUNT(GUARDS); i++) {
        char text[256];
        hc_format(text, sizeof text,
                  KIT "kind watcher: %s\ng: watcher duty=post facing=north\n\n"
                      "##########\n#>.......#\n#.######.#\n#.######.#\n#.######.#\n#.######g#\n##########\n",
                  GUARDS[i]);
        play p = play_start(text);
        use_gadget(&p, HC_GADGET_DECOY);
        stand(&p, 1.5f, 5.5f, 0);
        hc_event found = wait_for(&p, HC_EVENT_ENEMY_ALERT, 3);
        assert_int_equal(found.target.index, 0);
        assert_true(shows(&p, HC_LOOK_HOLOGRAM) && hc_guard_holds_lie(p.world, 0, 0));
        assert_float_equal(p.scene->hud.noticed, 0, 0);
        wait_for(&p, HC_EVENT_DECOY_ENDED, 16);
        assert_false(shows(&p, HC_LOOK_HOLOGRAM));
        if (!p.events[HC_EVENT_LIE_EXPOSED]) wait_for(&p, HC_EVENT_LIE_EXPOSED, 5);
        hc_tally tally = hc_world_tally(p.world);
        assert_int_equal(tally.times_seen, 0);
        assert_int_equal(tally.fooled, 1);
        play_end(&p);
    }
}

TEST(a_decoy_that_no_ray_meets_changes_no_mind_and_runs_out) {
    play lured = play_start(GALLERY), plain = play_start(GALLERY);
    use_gadget(&lured, HC_GADGET_DECOY);
    hold(&lured, IDLE, 20 * SECOND);
    hold(&plain, IDLE, 20 * SECOND + 1);
    assert_true(shows(&lured, HC_LOOK_HOLOGRAM));
    assert_memory_equal(lured.world->guards, plain.world->guards, 2 * sizeof(hc_guard));
    wait_for(&lured, HC_EVENT_DECOY_ENDED, 1);
    assert_int_equal(hc_world_tally(lured.world).fooled, 0);
    play_end(&lured);
    play_end(&plain);
}

TEST(each_decoy_and_noisemaker_that_is_out_shows) {
    play p = play_start("gear: 3 noisemaker, 3 decoy\n\n##########\n#>.....#g#\n##########\n");
    for (int i = 0; i < 6; i++) use_gadget(&p, i % 2 ? HC_GADGET_DECOY : HC_GADGET_NOISEMAKER);
    hold(&p, IDLE, SECOND);
    int figures = 0, noisemakers = 0;
    for (int i = 0; i < p.scene->sprite_count; i++) {
        figures += p.scene->sprites[i].look == HC_LOOK_HOLOGRAM;
        noisemakers += p.scene->sprites[i].look == HC_LOOK_NOISEMAKER;
    }
    assert_true(figures == 2 && noisemakers == 2);
    assert_true(charges(&p, HC_GEAR_DECOY) == 1 && charges(&p, HC_GEAR_NOISEMAKER) == 1);
    assert_int_equal(aim_of(&p, HC_GADGET_DECOY).refusal, HC_REFUSAL_TOO_MANY);
    play_end(&p);
}

TEST(a_false_sighting_draws_a_guard_off_and_spreads_until_they_look) {
    play p = play_start(GALLERY);
    stand(&p, 2.5f, 4.5f, 0);
    hc_gadget_aim aim = aim_of(&p, HC_GADGET_FALSE_SIGHTING);
    assert_true(aim.guard == 0 && aim.site.place.x > 14);
    use_gadget(&p, HC_GADGET_FALSE_SIGHTING);
    assert_int_equal(report_of(p.world, 0).state, HC_GUARD_ALERT);
    assert_true(hc_guard_holds_lie(p.world, 0, 0) && !hc_guard_holds_lie(p.world, 1, 0));

    hc_event passed = wait_for(&p, HC_EVENT_LIE_PASSED, 6);
    assert_true(hc_entity_equals(passed.actor, hc_enemy_entity(p.world, &p.world->enemies[0])));
    assert_true(hc_entity_equals(passed.target, hc_enemy_entity(p.world, &p.world->enemies[1])));
    for (int guard = 0; guard < 2; guard++) {
        hc_entity_info finder;
        assert_true(hc_world_entity(p.world, wait_for(&p, HC_EVENT_LIE_EXPOSED, 8).target, &finder));
        assert_true(hc_distance(finder.position, aim.site.place) < 3);
    }
    hc_lie_report lie;
    assert_true(hc_lie_inspect(p.world, 0, &lie) && !lie.is_active);
    assert_int_equal(hc_world_tally(p.world).fooled, 2);
    assert_int_equal(hc_world_tally(p.world).times_seen, 0);
    play_end(&p);
}

/* Two halls with two doors between them, and a cell for the player to wait in. */
static const char HALLS[] = KIT "\n"
                                "#################\n"
                                "#.......#.....#.#\n"
                                "#.......D..>..###\n"
                                "#.......#.....###\n"
                                "#.......#.....###\n"
                                "#.......#.....###\n"
                                "#..g....#.....###\n"
                                "#.......D.....###\n"
                                "#################\n";

static void wall_off_the_door(play *p) {
    stand(p, 9.5f, 2.5f, 180);
    use_gadget(p, HC_GADGET_FALSE_WALL);
    assert_int_equal(p->events[HC_EVENT_SPOOFED], 1);
    stand(p, 15.5f, 1.5f, 0);
}

/* The row by which the guard first goes east, to a noise just behind the north door. */
static int door_taken(play *p) {
    hc_guard_hear(p->world, 0, (hc_vec2){10.5f, 1.5f}, true);
    for (int tick = 0; tick < 20 * SECOND && p->world->enemies->position.x < 8.5f; tick++) hold(p, IDLE, 1);
    assert_true(p->world->enemies->position.x >= 8.5f);
    return (int)p->world->enemies->position.y;
}

TEST(a_guard_goes_the_long_way_round_a_false_wall) {
    for (int lies = 0; lies < 2; lies++) {
        play p = play_start(HALLS);
        p.world->enemies->position = (hc_vec2){5.5f, 2.5f};
        if (lies) wall_off_the_door(&p);
        else stand(&p, 15.5f, 1.5f, 0);
        assert_int_equal(door_taken(&p), lies ? 7 : 2);
        assert_int_equal(hc_world_tally(p.world).fooled, lies);
        play_end(&p);
    }
}

TEST(a_false_wall_spans_a_passage_and_is_not_planted_twice) {
    play p = play_start(
        KIT "g: sentry duty=post\n\n###########\n#...####.g#\n#...####.##\n#>......###\n#...=...###\n"
            "#...#######\n#...#######\n###########\n");
    hc_lie_site site = aim_of(&p, HC_GADGET_FALSE_WALL).site;
    assert_true(site.place.x == 4.5f && site.place.y == 4 && site.wall_length == 2 && site.wall_along_y);
    use_gadget(&p, HC_GADGET_FALSE_WALL);
    for (int y = 3; y <= 4; y++)
        assert_float_equal(hc_guard_belief(p.world, 0, 4, y).log_odds, HC_BELIEF_LIMIT, 0);
    assert_int_equal(aim_of(&p, HC_GADGET_FALSE_WALL).refusal, HC_REFUSAL_ALREADY);
    play_end(&p);
}

TEST(a_false_wall_outlasts_a_glance_but_not_a_good_look) {
    int ticks[3];
    for (int i = 0; i < HC_COUNT(ticks); i++) {
        play p = play_start(HALLS);
        p.world->enemies->position = (hc_vec2){i ? 2.5f : 6.5f, 2.5f};
        p.world->guards->mind.duty = HC_DUTY_POST;
        p.world->enemies->facing = p.world->guards->mind.gaze = i < 2 ? 0 : 180;
        wall_off_the_door(&p);
        for (ticks[i] = 0; ticks[i] < 60 * SECOND && !p.events[HC_EVENT_LIE_EXPOSED]; ticks[i]++)
            hold(&p, IDLE, 1);
        assert_int_equal(hc_guard_belief(p.world, 0, 8, 2).door, i < 2);
        play_end(&p);
    }
    assert_in_range(ticks[0], 2 * SECOND, 5 * SECOND);
    assert_in_range(ticks[1], 6 * SECOND, 20 * SECOND);
    assert_int_equal(ticks[2], 60 * SECOND);
}

TEST(a_false_wall_passes_with_the_map_unless_the_other_has_looked_since) {
    for (int has_looked = 0; has_looked < 2; has_looked++) {
        play p = play_start(KIT "g: sentry facing=east\nG: sentry facing=west\n\n"
                                "############\n#g.G#>..D..#\n############\n");
        use_gadget(&p, HC_GADGET_FALSE_WALL);
        assert_true(hc_guard_holds_lie(p.world, 1, 0) && !hc_guard_holds_lie(p.world, 0, 0));
        hc_belief first = hc_belief_of(p.world, 0);
        if (has_looked) first.cells[first.width + 8] = 2u << HC_SEEN_SHIFT | 42 << HC_ODDS_SHIFT;
        hc_event event = wait_for(&p, has_looked ? HC_EVENT_LIE_EXPOSED : HC_EVENT_LIE_PASSED, 10);
        assert_true(hc_entity_equals(event.target, hc_enemy_entity(p.world, &p.world->enemies[has_looked])));
        for (int guard = 0; guard < 2; guard++)
            assert_int_equal(hc_guard_holds_lie(p.world, guard, 0), !has_looked);
        play_end(&p);
    }
}

/* The reserve arrives in a room of its own, so it knows only what it is told. */
static const char WATCHED[] =
    KIT "P: panel\nC: camera facing=north\nR: sentry duty=reserve\ng: sentry duty=post facing=north\n\n"
        "##############\n"
        "#>.......#..R#\n"
        "#.######.#####\n"
        "#D######.#####\n"
        "#.######.#####\n"
        "#.#####P%c#####\n"
        "##############\n";

TEST(a_decoy_raises_a_false_alarm_and_lies_pass_through_the_panel) {
    for (const char *watcher = "Cg"; *watcher; watcher++) {
        char text[512];
        hc_format(text, sizeof text, WATCHED, *watcher);
        play p = play_start(text);
        bool has_map = *watcher == 'g';
        use_gadget(&p, HC_GADGET_DECOY);
        stand(&p, 1.5f, 5.5f, 270);
        use_gadget(&p, HC_GADGET_FALSE_WALL);
        assert_int_equal(charges(&p, HC_GEAR_SPOOF), has_map ? 2 : 3);
        assert_int_equal(wait_for(&p, HC_EVENT_ALARM, 15).amount, 1);
        int passed = p.events[HC_EVENT_LIE_PASSED];
        wait_for(&p, HC_EVENT_REINFORCEMENT, 10);
        assert_int_equal(p.events[HC_EVENT_LIE_PASSED] - passed, 1 + has_map);
        assert_true(hc_guard_holds_lie(p.world, 0, 0));
        assert_int_equal(hc_guard_holds_lie(p.world, 0, 1), has_map);
        hc_tally tally = hc_world_tally(p.world);
        assert_true(tally.false_alarms == 1 && tally.alarms == 0 && tally.times_seen == 0);
        play_end(&p);
    }
}

static hc_command random_use(hc_random *random) {
    hc_command command = hc_random_int(random, 0, 40) ? IDLE : hc_gadget_command(hc_random_int(random, 1, 4));
    command.forward = HC_FULL_STICK;
    command.turn = (int16_t)hc_random_int(random, -500, 800);
    return command;
}

static hc_level *busy_level(uint64_t seed) {
    plan p = rooms_plan(seed);
    hc_random random = hc_random_stream(seed, HC_STREAM_LOOT);
    for (const char *thing = ">ggghs"; *thing; thing++) {
        hc_place place = open_place(&p, &random);
        p.rows[place.y][place.x] = *thing;
    }
    return plan_level(&p, "kind rules: pack=no\nkind difficulty: damage-percent=1,1,1,1\n"
                          "gear: rifle, 9 tap, 9 decoy, 9 spoof, amplifier");
}

/* One world forgets, at every tick, which of its guards hold a lie, and all that it knew of each spoof. */
TEST(no_mind_depends_on_the_record_of_what_is_false) {
    int spoofs = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        hc_level *level = busy_level(seed);
        hc_world *kept = world_on(level, seed), *erased = world_on(level, seed);
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        for (int tick = 0; tick < 20 * SECOND; tick++) {
            hc_command command = random_use(&random);
            step_with(kept, command, 1);
            step_with(erased,
                      count_events(kept, HC_EVENT_NO_TARGET) ? (command.handling = 0, command) : command, 1);
            spoofs += count_events(kept, HC_EVENT_SPOOFED);
            for (hc_lie *lie = erased->lies; lie < erased->lies + erased->lie_count; lie++)
                if (lie->trick && !lie->life) *lie = (hc_lie){.trick = lie->trick};
            for (int guard = 0; guard < kept->guard_count; guard++)
                assert_memory_equal(&kept->guards[guard].mind, &erased->guards[guard].mind, sizeof(hc_mind));
        }
        hc_world_destroy(kept);
        hc_world_destroy(erased);
        hc_level_destroy(level);
    }
    assert_true(spoofs >= 6);
}

TEST(a_saved_game_goes_on_with_its_lies) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        hc_level *level = busy_level(seed);
        hc_world *played = world_on(level, seed), *resumed = world_on(level, seed);
        hc_random random = hc_random_stream(seed, HC_STREAM_DRIVER);
        for (int tick = 0; tick < 8 * SECOND; tick++) step_with(played, random_use(&random), 1);
        assert_true(hc_lie_inspect(played, 0, &(hc_lie_report){0}));
        hc_text bytes = {0};
        hc_error error = {0};
        hc_world_state_write(played, &bytes);
        if (!hc_world_state_read(resumed, hc_text_span(&bytes), &error)) fail_msg("%s", error.message);
        for (int tick = 0; tick < 8 * SECOND; tick++) {
            hc_command command = random_use(&random);
            step_with(played, command, 1);
            step_with(resumed, command, 1);
        }
        assert_int_equal(hc_world_hash(played), hc_world_hash(resumed));
        assert_int_equal(hc_world_tally(played).fooled, hc_world_tally(resumed).fooled);
        free(bytes.bytes);
        hc_world_destroy(played);
        hc_world_destroy(resumed);
        hc_level_destroy(level);
    }
}

static play upgraded(const char *upgrade, const char *row) {
    char text[256];
    hc_format(
        text, sizeof text,
        "gear: rifle, tap%s\ng: sentry duty=post facing=east\n\n###############\n#%s#\n###############\n",
        upgrade, row);
    return play_start(text);
}

TEST(each_upgrade_does_what_it_says) {
    for (int has = 0; has < 2; has++) {
        play p = upgraded(has ? ", boots" : "", ">.......g....");
        hold(&p, FORWARD_WITH(RUN), 45);
        hold(&p, IDLE, SECOND / 2);
        assert_int_equal(p.events[HC_EVENT_GUARD_SUSPICIOUS], !has);
        play_end(&p);

        p = upgraded(has ? ", plating" : "", ">.......g....");
        hc_player_hurt(p.world, 0, 20, (hc_vec2){0}, (hc_entity){0});
        assert_int_equal(p.world->players->health, has ? 86 : 80);
        play_end(&p);

        p = upgraded(has ? ", amplifier" : "", ">...........g");
        use_gadget(&p, HC_GADGET_TAP);
        assert_float_equal(p.scene->hud.tap_left, has ? 30 : 0, 0.1f);
        play_end(&p);
    }
    play plain = upgraded("", "g...>........"), cloaked = upgraded(", cloak", "g...>........");
    assert_float_equal(cloaked.scene->hud.exposure, 0.75f * plain.scene->hud.exposure, 1e-4f);
    hold(&plain, IDLE, SECOND / 4);
    hold(&cloaked, IDLE, SECOND / 4);
    assert_true(cloaked.scene->hud.noticed > 0 && cloaked.scene->hud.noticed < plain.scene->hud.noticed);
    play_end(&plain);
    play_end(&cloaked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_lasts_its_time_and_changes_no_mind),
        cmocka_unit_test(a_refusal_gives_its_reason_and_spends_nothing),
        cmocka_unit_test(every_kind_of_attack_wears_a_decoy_out_and_nobody_was_seen),
        cmocka_unit_test(a_decoy_that_no_ray_meets_changes_no_mind_and_runs_out),
        cmocka_unit_test(each_decoy_and_noisemaker_that_is_out_shows),
        cmocka_unit_test(a_false_sighting_draws_a_guard_off_and_spreads_until_they_look),
        cmocka_unit_test(a_guard_goes_the_long_way_round_a_false_wall),
        cmocka_unit_test(a_false_wall_spans_a_passage_and_is_not_planted_twice),
        cmocka_unit_test(a_false_wall_outlasts_a_glance_but_not_a_good_look),
        cmocka_unit_test(a_false_wall_passes_with_the_map_unless_the_other_has_looked_since),
        cmocka_unit_test(a_decoy_raises_a_false_alarm_and_lies_pass_through_the_panel),
        cmocka_unit_test(no_mind_depends_on_the_record_of_what_is_false),
        cmocka_unit_test(a_saved_game_goes_on_with_its_lies),
        cmocka_unit_test(each_upgrade_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
