#include "support_coop.h"

const char WIDE_HALL[] =
    "###########\n#.........#\n#.........#\n#>........#\n#.........#\n#.........#\n###########\n";

link_simulator *stage_of(const char *level, hc_driver_kind driver, int crew) {
    return stage_with_room(level, driver, crew, (hc_spawn_room){0});
}

link_simulator *stage_with_room(const char *level, hc_driver_kind driver, int crew, hc_spawn_room room) {
    hc_level *built = strchr(level, '\n') ? level_from(level) : hc_level_builtin(level, NULL);
    link_simulator *stage = calloc(1, sizeof *stage);
    hc_host_desc desc = {built, strchr(level, '\n') ? "/private/test.level" : level, .spawn_room = room,
                         .campaign = hc_progress_new(1)};
    *stage = (link_simulator){hc_host_create(&desc, NULL), driver, .delay = 9, .jitter = 3,
                              .stall_chance = 0.002f};
    assert_non_null(stage->host);
    hc_level_destroy(built);
    for (int i = 0; i < crew; i++)
        hc_client_ready_for_any(link_simulator_add(stage, (char[]){(char)('A' + i), 0}, NULL)->client);
    return stage;
}

void run(link_simulator *stage, double seconds) {
    for (int tick = 0; tick < seconds * HC_TICK_RATE; tick++) link_simulator_tick(stage);
}

void finish(link_simulator *stage) {
    assert_int_equal(stage->mismatches, 0);
    link_simulator_close(stage);
    free(stage);
}

const hc_client_view *view(const link_simulator *stage, int index) {
    return hc_client_view_of(stage->peers[index].client);
}

hc_world *truth(const link_simulator *stage) { return (hc_world *)hc_host_world(stage->host); }

hc_player *body(const link_simulator *stage, int index) {
    return &truth(stage)->players[view(stage, index)->seat];
}
