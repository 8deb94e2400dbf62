/* What a host's world spawns reaches its guests, with the same ids. */
#include "support_coop.h"

static hc_entity spawn(link_simulator *stage, const char *kind, float x, float y) {
    hc_entity entity = hc_world_spawn(truth(stage), &(hc_spawn_desc){kind, {x, y}, 0, HC_DUTY_AMBUSH}, NULL);
    assert_false(hc_entity_is_null(entity));
    return entity;
}

static hc_world *guest_world(const link_simulator *stage, int index) {
    assert_non_null(view(stage, index)->client_world);
    return hc_client_world_world(view(stage, index)->client_world);
}

static void assert_guest_sees(link_simulator *stage, int index, hc_entity entity, hc_look look) {
    hc_entity_info ours, theirs;
    assert_true(hc_world_entity(truth(stage), entity, &ours));
    assert_true(hc_world_entity(guest_world(stage, index), entity, &theirs));
    assert_string_equal(theirs.kind, ours.kind);
    hc_scene *scene = hc_world_create_scene(guest_world(stage, index), NULL);
    hc_client_world_scene(view(stage, index)->client_world, scene);
    int shown = 0;
    for (const hc_sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count; sprite++)
        shown += sprite->id == ours.sprite_id && sprite->look == look &&
                 hc_distance(sprite->position, ours.position) < 0.01f;
    assert_int_equal(shown, 1);
    hc_scene_destroy(scene);
}

TEST(guests_see_spawns_even_if_they_join_later_and_get_their_debrief) {
    link_simulator *stage = stage_with_room(WIDE_HALL, HC_DRIVER_IDLE, 1, (hc_spawn_room){1, 1, 2});
    run(stage, 2);
    hc_world_hold_enemies(truth(stage), true);
    hc_entity hound = spawn(stage, "hound", 9.5f, 1.5f), barrel = spawn(stage, "barrel", 5.5f, 3.5f),
              medkit = spawn(stage, "medkit", 7.2f, 5.3f);
    hc_client_ready_for_any(link_simulator_add(stage, "Late", NULL)->client);
    run(stage, 3);
    for (int guest = 0; guest < 2; guest++) {
        assert_guest_sees(stage, guest, hound, HC_LOOK_HOUND);
        assert_guest_sees(stage, guest, barrel, HC_LOOK_BARREL);
        assert_guest_sees(stage, guest, medkit, HC_LOOK_MEDKIT);
        assert_int_equal(hc_world_tally(guest_world(stage, guest)).enemies, 1);
        /* Without which it would predict walking through. */
        assert_true(hc_grid_cell(hc_world_grid(guest_world(stage, guest)), 5, 3)->flags & HC_CELL_PROP);
    }

    hc_world_hold_enemies(truth(stage), false);
    hc_entity chaser = spawn(stage, "chaser", 3.5f, 3.5f), killer = {0};
    for (int tick = 0, count; !hc_client_world_journal(view(stage, 0)->client_world); tick++) {
        assert_true(tick < 30 * HC_TICK_RATE);
        link_simulator_tick(stage);
        const hc_event *events = hc_world_events(guest_world(stage, 0), &count);
        for (int i = 0; i < count; i++)
            if (events[i].type == HC_EVENT_PLAYER_DIED) killer = events[i].actor;
    }
    assert_true(hc_entity_equals(killer, chaser));
    assert_string_equal(view(stage, 0)->trouble, "");
    finish(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guests_see_spawns_even_if_they_join_later_and_get_their_debrief),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
