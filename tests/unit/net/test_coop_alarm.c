/* An alarm is the whole crew's, and guests see all of it. */
#include "support_coop.h"

static const char DECK[] = "kind difficulty: damage-percent=0\nkind panel: wave=1 wave-delay=60\nkind "
                           "sentry: run-speed=0 walk-speed=0\n"
                           "kind camera: sweep=0\nP: panel\nC: camera facing=west\nR: sentry duty=reserve\n\n"
                           "###########\n#X.>...C#R#\n#.P.....#R#\n###########\n";

static hc_scene *scene_of(const link_simulator *stage, int guest) {
    hc_scene *scene = hc_world_create_scene(hc_client_world_world(view(stage, guest)->client_world), NULL);
    hc_client_world_scene(view(stage, guest)->client_world, scene);
    return scene;
}

static int count_sprites(const hc_scene *scene, hc_look look, hc_pose pose) {
    int count = 0;
    for (int i = 0; i < scene->sprite_count; i++)
        count += scene->sprites[i].look == look && scene->sprites[i].pose == pose;
    return count;
}

TEST(a_guest_who_joins_during_an_alarm_sees_the_lockdown_and_who_has_come) {
    link_simulator *stage = stage_of(DECK, HC_DRIVER_IDLE, 1);
    run(stage, 7);
    assert_int_equal(hc_world_tally(truth(stage)).alarms, 1);
    hc_client_ready_for_any(link_simulator_add(stage, "Late", NULL)->client);
    run(stage, 2);
    for (int guest = 0; guest < 2; guest++) {
        hc_scene *scene = scene_of(stage, guest);
        assert_true(scene->hud.lockdown);
        assert_near(scene->hud.alarm, hc_alarm_inspect(truth(stage)).left, 0.5);
        assert_int_equal(scene->hud.task, HC_TASK_END_LOCKDOWN);
        assert_int_equal(count_sprites(scene, HC_LOOK_PANEL, HC_POSE_ACTIVE), 1);
        assert_int_equal(count_sprites(scene, HC_LOOK_ENTRY, HC_POSE_OFF), 1);
        assert_int_equal(count_sprites(scene, HC_LOOK_ENTRY, HC_POSE_STAND), 1);
        assert_int_equal(
            hc_world_tally(hc_client_world_world(view(stage, guest)->client_world)).reinforcements, 1);
        hc_scene_destroy(scene);
    }
    finish(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_who_joins_during_an_alarm_sees_the_lockdown_and_who_has_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
