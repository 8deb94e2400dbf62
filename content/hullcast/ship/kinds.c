/* The `kind` lines of a ship. The built-in numbers go with released recordings, so a ship has its own. */
#include "content/hullcast/ship/ship.h"

static const struct {
    int grade;
    const char *name, *fields;
} LINES[] = {
    {HC_GRADE_SENTRIES, "difficulty", "damage-percent=40,100,130,150"},
    {HC_GRADE_SENTRIES, "rules", "eased-door-loudness=1 sabotage-loudness=10"},
    {HC_GRADE_SENTRIES, "sentry", "reports=gunfire damage=16 bolt-speed=11 run-speed=3.2"},
    {HC_GRADE_ALARMS, "panel", "wave=1,4,4,5 reset-time=420 earshot=20"},
    {HC_GRADE_HOUNDS, "hound", "damage=16 run-speed=4.5"},
    {HC_GRADE_SCOUTS, "scout", "reports=wrecks"},
    {HC_GRADE_HEAVIES, "heavy", "bolt-speed=11"},
};

void hc_ship_write_kinds(hc_ship *ship) {
    hc_kind_lines *lines = ship->failed ? NULL : hc_kind_lines_create(&HC_DEFAULT_KINDS, ship->error);
    ship->blueprint.kind_lines = lines;
    ship->failed = !lines;
    for (int i = 0; i < HC_COUNT(LINES) && !ship->failed; i++)
        if (LINES[i].grade <= ship->grade)
            ship->failed = !hc_kind_lines_add(lines, hc_span_of(LINES[i].name), hc_span_of(LINES[i].fields),
                                              0, ship->error);
    ship->failed = ship->failed || !hc_kind_lines_finish(lines, ship->error);
}
