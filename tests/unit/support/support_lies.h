/* Runs in which lies are told and alarms are raised, with a journal watching. */
#ifndef TESTS_SUPPORT_LIES_H
#define TESTS_SUPPORT_LIES_H

#include "support_journal.h"

static inline run run_with_gear(const char *level, int players) {
    char text[2048];
    hc_format(text, sizeof text, "gear: rifle, 60 ammo, 3 tap, 2 decoy, 3 spoof\n%s", level);
    hc_level *parsed = level_from(text);
    hc_world *world = hc_world_create(&(hc_world_desc){parsed, .players = players}, NULL);
    return (run){{parsed, world, .scene = hc_world_create_scene(world, NULL)},
                 hc_journal_create(world, NULL)};
}

/* From a shut room, the player spoofs the first of three guards who stand along a gallery. */
static inline run run_with_a_rumour(int players) {
    run r = run_with_gear("g: sentry duty=post facing=north\n\n"
                          "######################\n"
                          "#g....g....g.........#\n"
                          "#....................#\n"
                          "########.............#\n"
                          "#.>....#.............#\n"
                          "#......#.............#\n"
                          "######################\n",
                          players);
    run_for(&r, hc_gadget_command(HC_GADGET_FALSE_SIGHTING), 1);
    return r;
}

/* A guard sees a decoy at the corner and reports it. The player has gone round another. */
static inline run run_with_a_false_alarm(void) {
    run r = run_with_gear("kind watcher: like=sentry fight-range=2\ng: watcher duty=post facing=north\n"
                          "h: sentry duty=post facing=south\nR: sentry duty=reserve\nP: panel\n\n"
                          "###################\n"
                          "#>.......##########\n"
                          "#.######.##########\n"
                          "#.######.##########\n"
                          "#.######.####....R#\n"
                          "#.######g.P.D.....#\n"
                          "#.###########..h..#\n"
                          "###################\n",
                          1);
    run_for(&r, hc_gadget_command(HC_GADGET_DECOY), 1);
    hc_world_place_player(r.play.world, 0, &(hc_camera){.position = {1.5f, 6.5f}});
    return r;
}

#endif
