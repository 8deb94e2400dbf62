/* Scripted runs, with a journal watching. */
#ifndef TESTS_SUPPORT_JOURNAL_H
#define TESTS_SUPPORT_JOURNAL_H

#include "game/campaign/journal.h"
#include "support_world.h"

typedef struct run {
    play play;
    hc_journal *journal;
} run;

static inline run run_on(hc_level *level, int players) {
    hc_pack pack = hc_pack_usual();
    hc_pack_add(&pack, HC_GEAR_NOISEMAKER, 6);
    hc_world *world = hc_world_create(&(hc_world_desc){level, .players = players, .pack = &pack}, NULL);
    assert_non_null(world);
    return (run){{level, world, .scene = hc_world_create_scene(world, NULL)}, hc_journal_create(world, NULL)};
}

static inline void run_end(run *r) {
    hc_journal_destroy(r->journal);
    play_end(&r->play);
}

/* Any other players stand still. */
static inline void run_for(run *r, hc_command command, int ticks) {
    hc_command commands[HC_MAX_PLAYERS] = {command};
    for (; ticks > 0; ticks--) {
        hc_world_step(r->play.world, commands);
        hc_world_scene(r->play.world, 0, r->play.scene);
        hc_journal_watch(r->journal, r->play.world, r->play.scene);
    }
}

/* Throws a noisemaker down a dark corridor, slips into a vent, and waits for the guard to give up. */
static inline run run_with_a_lure(void) {
    run r = run_on(level_from("g: sentry facing=south\nV: vent\nlight: 0.1\n"
                              "VVVV>..........\n############.##\n############.##\n############g##\n"
                              "############.##"),
                   1);
    run_for(&r, (hc_command){.handling = HC_HANDLE_USE, .gear = HC_GEAR_NOISEMAKER}, 1);
    run_for(&r, (hc_command){-HC_FULL_STICK, .buttons = HC_BUTTON_CROUCH}, 40 * HC_TICK_RATE);
    return r;
}

#endif
