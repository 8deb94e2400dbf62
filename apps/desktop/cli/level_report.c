/* The counts, the verdict and the avoidable locks of a level. */
#include "cli/level_report.h"

#include <stdio.h>

#include "cli/levels.h"
#include "cli/output.h"
#include "engine/kinds/kinds.h"
#include "engine/level/level.h"

typedef struct alarm_counts {
    int panels, cameras, reserves;
} alarm_counts;

static alarm_counts count_alarm(const cli_args *args) {
    const hc_level *level = args->level;
    alarm_counts counts = {0};
    for (const hc_thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (!hc_thing_is_present(thing, difficulty_of(args))) continue;
        counts.panels += hc_thing_kind(level, thing)->role == HC_ROLE_PANEL;
        counts.cameras += hc_thing_kind(level, thing)->mind.fixed;
        counts.reserves += hc_thing_is_reserve(level, thing);
    }
    return counts;
}

bool level_report_find_locks(const cli_args *args, level_findings *findings, hc_error *error) {
    int doors = findings->report.doors;
    findings->avoidable_locks = hc_allocate((size_t)doors, sizeof(hc_lock_report), error);
    if (!findings->avoidable_locks) return false;
    findings->lock_count = hc_level_avoidable_locks(args->level, findings->avoidable_locks, doors, error);
    return findings->lock_count >= 0;
}

static const char *name_of(const cli_args *args, const hc_lock_report *lock) {
    if (lock->key == HC_KEY_NONE) return "switch";
    return hc_lock_name(hc_level_kinds(args->level), lock->key);
}

json_t *level_report_as_json(const cli_args *args, const level_findings *findings) {
    const hc_level_report *report = &findings->report;
    json_t *locks = json_array();
    for (int i = 0; i < findings->lock_count; i++) {
        const hc_lock_report *lock = &findings->avoidable_locks[i];
        json_array_append_new(locks, json_pack("{so s[ii]}", "lock", json_from_text(name_of(args, lock)),
                                               "at", lock->x, lock->y));
    }
    alarm_counts alarm = count_alarm(args);
    // clang-format off
    return json_pack("{so so si si s[ii] si si si si si si si si so so so}",
                     "level", json_from_text(args->level_name),
                     "name", json_from_text(hc_level_title(args->level)),
                     "width", report->width,
                     "height", report->height,
                     "start", report->start_x, report->start_y,
                     "doors", report->doors,
                     "pushwalls", report->pushwalls,
                     "enemies", report->enemies,
                     "panels", alarm.panels,
                     "cameras", alarm.cameras,
                     "reserves", alarm.reserves,
                     "survivors", report->survivors,
                     "difficulty", difficulty_of(args),
                     "solvable", report->undecided ? json_null() : json_boolean(report->solvable),
                     "obstacle", report->solvable ? json_null() : json_from_text(report->obstacle),
                     "avoidableLocks", locks);
    // clang-format on
}

void level_report_print_locks(const cli_args *args, const level_findings *findings, const char *lead) {
    for (int i = 0; i < findings->lock_count; i++) {
        const hc_lock_report *lock = &findings->avoidable_locks[i];
        printf(
            "%sthe %s lock at %d,%d can be walked round: a door needs full height, and a wall at each end\n",
            lead, name_of(args, lock), lock->x, lock->y);
    }
}

void level_report_print(const cli_args *args, const level_findings *findings) {
    const hc_level_report *report = &findings->report;
    const char *title = hc_level_title(args->level);
    puts(*title ? title : args->level_name);
    printf("  size       %d x %d\n", report->width, report->height);
    printf("  start      %d, %d\n", report->start_x, report->start_y);
    printf("  doors      %d\n", report->doors);
    printf("  pushwalls  %d\n", report->pushwalls);
    printf("  enemies    %d at difficulty %d\n", report->enemies, difficulty_of(args));
    alarm_counts alarm = count_alarm(args);
    if (alarm.panels || alarm.cameras || alarm.reserves)
        printf("  panels     %d\n  cameras    %d\n  reserves   %d\n", alarm.panels, alarm.cameras,
               alarm.reserves);
    printf("  survivors  %d\n", report->survivors);
    if (report->solvable) puts("  solvable   yes");
    else printf("  solvable   %s: %s\n", report->undecided ? "unknown" : "no", report->obstacle);
    level_report_print_locks(args, findings, "  warning    ");
}
