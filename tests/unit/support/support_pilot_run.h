/* A pilot of either style in a real world. */
#ifndef TESTS_SUPPORT_PILOT_RUN_H
#define TESTS_SUPPORT_PILOT_RUN_H

#include <stdio.h>

#include "hullcast/autopilot.h"
#include "support_world.h"

typedef struct pilot_run {
    play play;
    hc_autopilot *autopilot;
    hc_pilot *pilot;
    hc_command command; /* the last */
    int crouched, ran;  /* ticks */
    char reasons[1 << 15];
} pilot_run;

static inline void start_pilot(pilot_run *f, const char *text, const hc_pack *pack, hc_pilot_style style,
                               bool handicap) {
    *f = (pilot_run){.play = play_with(text, pack)};
    f->autopilot = hc_autopilot_create(&(hc_autopilot_desc){.world = f->play.world}, NULL);
    f->pilot = hc_autopilot_pilot(f->autopilot);
    assert_true(hc_pilot_set_style(f->pilot, style, NULL));
    assert_true(hc_pilot_set_handicap(f->pilot, handicap, NULL));
}

static inline hc_tally let_play(pilot_run *f, int ticks) {
    for (; ticks > 0 && !hc_world_tally(f->play.world).outcome; ticks--) {
        f->command = hc_autopilot_command(f->autopilot);
        f->crouched += (f->command.buttons & HC_BUTTON_CROUCH) != 0;
        f->ran += (f->command.buttons & HC_BUTTON_RUN) != 0;
        const char *reason = hc_pilot_decision(f->pilot)->reason;
        size_t used = strlen(f->reasons);
        if (!strstr(f->reasons, reason))
            snprintf(f->reasons + used, sizeof f->reasons - used, "%s\n", reason);
        hold(&f->play, f->command, 1);
    }
    return hc_world_tally(f->play.world);
}

static inline void end_pilot(pilot_run *f) {
    hc_autopilot_destroy(f->autopilot);
    play_end(&f->play);
}

#define assert_reason(run, words) assert_non_null(strstr((run)->reasons, words))

#endif
