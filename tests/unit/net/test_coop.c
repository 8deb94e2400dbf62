/* A host and its clients, over the in-process link of `bench coop`. */
#include "support_coop.h"

#include "content/hullcast/kinds/ids.h"
#include "engine/sim/crew.h"
#include "engine/sim/sim.h"
#include "net/replica.h"

static const char CORE_RUN[] = "C: core\n\n#########\n#X.....>C\n#########\n";

TEST(a_piloted_crew_wins_and_gets_one_debrief) {
    link_simulator *stage = stage_of("ship:7", HC_DRIVER_PILOT, 3);
    run(stage, 3);
    for (int second = 0; second < 200 && (view(stage, 0)->lobby.run || view(stage, 2)->lobby.run); second++)
        run(stage, 1);
    const hc_journal *first = hc_client_world_journal(view(stage, 0)->client_world),
                     *last = hc_client_world_journal(view(stage, 2)->client_world);
    assert_int_equal(hc_journal_sum(first).outcome, HC_OUTCOME_WON);
    assert_true(hc_journal_page_count(first) > 20);
    int turned = (view(stage, 2)->seat - view(stage, 0)->seat + HC_MAX_PLAYERS) % HC_MAX_PLAYERS;
    assert_near(
        hc_distance(hc_journal_page_at(first, 20)->crew[turned], hc_journal_page_at(last, 20)->crew[0]), 0,
        0);
    const hc_journal_page *page = hc_journal_page_at(first, 20);
    assert_true(hc_distance(page->crew[turned], page->crew[0]) > 0);
    assert_true(stage->snapshots_checked > 1000 && stage->peers->bytes_to_start < 1000);
    const hc_world *held = hc_client_world_world(view(stage, 0)->client_world);
    for (int i = 0; i < held->guard_count * held->grid.width * held->grid.height; i++)
        assert_int_equal(held->beliefs[i], 0);
    finish(stage);
}

TEST(prediction_needs_no_correction_with_nothing_in_the_way) {
    link_simulator *stage = stage_of(WIDE_HALL, HC_DRIVER_RANDOM, 4);
    stage->stall_chance = 0.01f;
    run(stage, 60);
    for (int i = 0; i < 4; i++) {
        assert_true(hc_client_world_count(view(stage, i)->client_world).snapshots > 1000);
        assert_int_equal(hc_client_world_count(view(stage, i)->client_world).corrections, 0);
    }
    finish(stage);
}

TEST(a_shot_shows_at_once_and_is_heard_once) {
    link_simulator *stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 1);
    run(stage, 3);
    hc_client_world *client_world = view(stage, 0)->client_world;
    hc_scene *scene = hc_world_create_scene(hc_client_world_world(client_world), NULL);
    int heard = 0;
    for (int tick = 0; tick < 120; tick++) {
        stage->peers->command.buttons = tick ? 0 : HC_BUTTON_FIRE;
        link_simulator_tick(stage);
        hc_client_world_scene(client_world, scene);
        if (!tick) assert_true(scene->hud.muzzle_flash > 0 && truth(stage)->state->tally.shots == 0);
        for (int i = 0; i < hc_client_world_world(client_world)->event_count; i++)
            heard += hc_client_world_world(client_world)->events[i].type == HC_EVENT_SHOT;
    }
    assert_int_equal(heard, 1);
    assert_int_equal(truth(stage)->state->tally.shots, 1);
    hc_scene_destroy(scene);
    finish(stage);
}

TEST(a_crewmate_glides_between_snapshots) {
    link_simulator *stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 2);
    stage->stall_chance = 0;
    run(stage, 3);
    stage->peers[1].command.forward = HC_FULL_STICK;
    run(stage, 1.2);
    hc_scene *scene = hc_world_create_scene(truth(stage), NULL);
    float last = 0;
    int still = 0;
    for (int tick = 0; tick < 60; tick++) {
        link_simulator_tick(stage);
        hc_client_world_scene(view(stage, 0)->client_world, scene);
        if (tick) assert_near(scene->sprites->position.x - last, 0.06, 0.0601);
        still += scene->sprites->position.x == last;
        last = scene->sprites->position.x;
    }
    assert_true(still < 6);
    hc_scene_destroy(scene);
    finish(stage);
}

TEST(a_shot_is_aimed_at_what_its_player_saw) {
    hc_level *level = level_from(">....g\n......\n");
    hc_world *world = hc_world_create(&(hc_world_desc){level, .players = HC_MAX_PLAYERS, .coop = true}, NULL);
    hc_crew_board(world, 0, NULL);
    hc_vec2 seen = world->enemies->position;
    world->enemies->position.y += 1;
    hc_crew_step(world, (hc_turn[HC_MAX_PLAYERS]){{1, {{.buttons = HC_BUTTON_FIRE}}, &seen}}, false);
    assert_int_equal(world->state->tally.hits, 1);
    assert_near(world->enemies->position.y, 1.5, 0.1);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

TEST(fire_slots_follow_the_crew_and_a_pilot_makes_way) {
    link_simulator *stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 1);
    run(stage, 2);
    assert_int_equal(truth(stage)->state->slots.count, 4);
    hc_client_set_pilots(stage->peers->client, 7);
    run(stage, 2);
    assert_int_equal(truth(stage)->state->slots.count, 18);
    for (int i = 1; i < MAX_SIMULATED_PEERS; i++) {
        hc_client_ready_for_any(link_simulator_add(stage, "", NULL)->client);
        run(stage, 2);
    }
    assert_string_equal(view(stage, 8)->trouble, "the crew is full: the limit is 8 players");
    assert_int_equal(hc_lobby_count(&view(stage, 0)->lobby, 1u << HC_SEAT_READY), 8);
    hc_client_leave(stage->peers[3].client);
    run(stage, 2);
    assert_int_equal(truth(stage)->state->slots.count, 16);
    finish(stage);
}

TEST(the_pilot_revives_a_crewmate_and_the_last_to_fall_loses_the_run) {
    link_simulator *stage = stage_of(WIDE_HALL, HC_DRIVER_IDLE, 1);
    hc_client_set_pilots(stage->peers->client, 1);
    run(stage, 1);
    hc_client_set_pilots(stage->peers->client, 1);
    stage->peers->command.forward = HC_FULL_STICK;
    run(stage, 4);
    hc_player_hurt(truth(stage), 0, 100, (hc_vec2){0}, (hc_entity){0});
    run(stage, 2);
    assert_int_equal(hc_client_world_crewmate(view(stage, 0)->client_world, 0).health, 0);
    run(stage, 5);
    assert_int_equal(hc_client_world_crewmate(view(stage, 0)->client_world, 0).health, 40);
    for (int seat = 0; seat < HC_MAX_PLAYERS; seat++)
        hc_player_hurt(truth(stage), seat, 100, (hc_vec2){0}, (hc_entity){0});
    run(stage, 3);
    assert_int_equal(hc_world_tally(hc_client_world_world(view(stage, 0)->client_world)).outcome,
                     HC_OUTCOME_DIED);
    finish(stage);
}

static int cores_on_the_floor(const hc_world *world) {
    int count = 0;
    for (int i = 0; i < world->item_count; i++) count += world->items[i].type == HC_THING_CORE;
    return count;
}

TEST(one_who_drops_sets_the_core_down_and_comes_back_to_it) {
    for (int away = 5; away <= 105; away += 50) {
        link_simulator *stage = stage_of(CORE_RUN, HC_DRIVER_IDLE, 2);
        run(stage, 3);
        stage->peers[1].command = (hc_command){.forward = 60, .buttons = HC_BUTTON_USE | HC_BUTTON_FIRE};
        run(stage, 1);
        stage->peers[1].command = (hc_command){0};
        run(stage, 2);
        hc_player before = *body(stage, 1);
        assert_int_equal(before.inventory.counts[HC_GEAR_CORE], 1);
        stage->peers[1].cut_off = true;
        run(stage, away);
        assert_int_equal(cores_on_the_floor(truth(stage)), 1);
        assert_int_equal(view(stage, 0)->lobby.members[view(stage, 1)->seat].presence,
                         away < 60 ? HC_SEAT_AWAY : HC_SEAT_EMPTY);
        stage->peers[1].cut_off = false;
        if (away > 60) {
            assert_string_equal(view(stage, 1)->trouble, "the host is gone");
            hc_client_join(stage->peers[1].client, "rehearsal");
        }
        run(stage, 4);
        assert_int_equal(body(stage, 1)->health, 100);
        assert_memory_equal(&body(stage, 1)->inventory, &before.inventory, sizeof before.inventory);
        assert_near(hc_distance(body(stage, 1)->position, before.position), 0, 0);
        assert_int_equal(cores_on_the_floor(truth(stage)), 0);
        finish(stage);
    }
}

TEST(survivors_stay_with_their_escort_and_wait_for_one_who_is_away) {
    /* One player stays at the start, between the survivor and the exit. */
    link_simulator *stage = stage_of(
        "rescue: escort\nS: survivor\n\n##################\n#X.......>......S#\n##################\n",
        HC_DRIVER_IDLE, 2);
    run(stage, 3);
    stage->peers[1].command.forward = HC_FULL_STICK;
    run(stage, 4);
    stage->peers[1].command.forward = 0;
    run(stage, 1);
    hc_client_set_watching(stage->peers[1].client, false);
    run(stage, 5);
    assert_true(truth(stage)->survivors->position.x > 14);
    assert_int_equal(hc_next_step_for(truth(stage), body(stage, 0)).task, HC_TASK_RESCUE);
    hc_client_set_watching(stage->peers[1].client, true);
    stage->peers[1].command.forward = -HC_FULL_STICK;
    run(stage, 12);
    assert_int_equal(hc_world_tally(hc_client_world_world(view(stage, 0)->client_world)).outcome,
                     HC_OUTCOME_WON);
    finish(stage);
}

TEST(a_crewmate_takes_over_a_survivor_with_the_use_key) {
    link_simulator *stage =
        stage_of("rescue: escort\nS: survivor\n\n###########\n#X...>...S#\n###########\n", HC_DRIVER_IDLE, 2);
    run(stage, 3);
    for (int i = 0; i < 2; i++) {
        stage->peers[i].command.forward = HC_FULL_STICK;
        run(stage, 3);
        assert_int_equal(truth(stage)->survivors->escort, view(stage, 0)->seat);
    }
    stage->peers[1].command = (hc_command){.buttons = HC_BUTTON_USE};
    run(stage, 2);
    assert_int_equal(truth(stage)->survivors->escort, view(stage, 1)->seat);
    finish(stage);
}

TEST(clients_are_told_when_an_enemy_changes_its_kind) {
    link_simulator *stage = stage_of("#######\n#>.#.g#\n#######\n", HC_DRIVER_IDLE, 1);
    run(stage, 2);
    truth(stage)->enemies->type = HC_THING_HEAVY;
    truth(stage)->enemies->look = HC_LOOK_HEAVY;
    run(stage, 2);
    const hc_enemy *seen = hc_client_world_world(view(stage, 0)->client_world)->enemies;
    assert_int_equal(seen->type, HC_THING_HEAVY);
    assert_int_equal(seen->look, HC_LOOK_HEAVY);
    finish(stage);
}

TEST(a_large_levels_text_comes_in_parts_and_once) {
    enum { SIDE = 400 };
    char *text = calloc(SIDE + 1, SIDE + 1);
    for (int i = 0; i < SIDE * (SIDE + 1); i++) text[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    text[0] = '>', text[1] = 'X';
    link_simulator *stage = stage_of(text, HC_DRIVER_IDLE, 1);
    stage->peers->command.forward = HC_FULL_STICK;
    for (uint32_t number = 1; number <= 2; number++) {
        hc_client_ready_for_any(stage->peers->client);
        run(stage, 6);
        assert_int_equal(hc_client_world_facts(view(stage, 0)->client_world)->number, number);
        assert_in_range(view(stage, 0)->bytes_down, SIDE * SIDE, SIDE * SIDE + 10000);
    }
    assert_string_equal(view(stage, 0)->lobby.level_name, "test.level");
    free(text);
    finish(stage);
}

TEST(any_words_leave_a_world_that_can_be_predicted_in) {
    hc_level *level = hc_level_builtin("deck", NULL);
    hc_world *world = hc_world_create(
        &(hc_world_desc){level, .players = HC_MAX_PLAYERS, .coop = true, .spawn_room = {2, 2, 8}}, NULL);
    hc_scene *scene = hc_world_create_scene(world, NULL);
    int32_t *words = calloc((size_t)hc_replica_size(world), sizeof *words);
    hc_random random = hc_random_stream(3, HC_STREAM_PLAY);
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < hc_replica_size(world); i++) {
            int32_t bits = (int32_t)hc_random_bits(&random);
            words[i] = bits >> hc_random_int(&random, 0, 31);
        }
        hc_replica_apply(world, 2, words);
        world->state->tally.outcome = HC_OUTCOME_PLAYING;
        for (int tick = 0; tick < 20; tick++)
            hc_crew_predict(world, 2,
                            (hc_command){127, .buttons = (uint16_t)hc_random_bits(&random),
                                         .handling = (uint8_t)(tick % 7)});
        hc_world_scene(world, 2, scene);
    }
    free(words);
    hc_scene_destroy(scene);
    hc_world_destroy(world);
    hc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piloted_crew_wins_and_gets_one_debrief),
        cmocka_unit_test(prediction_needs_no_correction_with_nothing_in_the_way),
        cmocka_unit_test(a_shot_shows_at_once_and_is_heard_once),
        cmocka_unit_test(a_crewmate_glides_between_snapshots),
        cmocka_unit_test(a_shot_is_aimed_at_what_its_player_saw),
        cmocka_unit_test(fire_slots_follow_the_crew_and_a_pilot_makes_way),
        cmocka_unit_test(the_pilot_revives_a_crewmate_and_the_last_to_fall_loses_the_run),
        cmocka_unit_test(one_who_drops_sets_the_core_down_and_comes_back_to_it),
        cmocka_unit_test(survivors_stay_with_their_escort_and_wait_for_one_who_is_away),
        cmocka_unit_test(a_crewmate_takes_over_a_survivor_with_the_use_key),
        cmocka_unit_test(clients_are_told_when_an_enemy_changes_its_kind),
        cmocka_unit_test(a_large_levels_text_comes_in_parts_and_once),
        cmocka_unit_test(any_words_leave_a_world_that_can_be_predicted_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
