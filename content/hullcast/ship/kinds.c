/* The `kind` lines of a ship. The built-in numbers go with released recordings, so a ship has its own. */
#include "content/hullcast/ship/ship.h"

static const struct {
    int grade;
    const char *name, *fields;
} LINES[] = {
    {HC_GRADE_SENTRIES, "difficulty", "damage-percent=35,100,120,140"},
    {HC_GRADE_SENTRIES, "rules", "eased-door-loudness=1 sabotage-loudness=10"},
    {HC_GRADE_SENTRIES, "sentry", "reports=gunfire damage=20 bolt-speed=12 run-speed=3.4 recovery=30"},
    {HC_GRADE_ALARMS, "panel",
     "wave=1,6,6,7 wave-delay=360,150,150,120 report-time=90 reset-time=600 earshot=20"},
    {HC_GRADE_HOUNDS, "hound", "damage=20 run-speed=5.2"},
    {HC_GRADE_CAMERAS, "camera", "notice=1.2"},
    {HC_GRADE_SCOUTS, "scout", "reports=wrecks"},
    {HC_GRADE_HEAVIES, "heavy", "bolt-speed=12"},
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
