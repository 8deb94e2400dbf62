/* Looking into a guard's mind. A guard knows only what its rays have hit, what it has heard, and what other
 * guards have told it; docs/guards.md describes how it thinks.
 *
 * Nothing here changes a world or allocates. A report is a copy, but for `kind`, which lasts as long as the
 * level.
 *
 *     hc_guard_report report;
 *     for (int guard = 0; hc_guard_inspect(world, guard, &report); guard++)
 *         printf("%s: %s\n", report.kind, hc_guard_state_name(report.state));
 */
#ifndef HULLCAST_GUARD_H
#define HULLCAST_GUARD_H

#include "guard_state.h"
#include "world.h"

typedef struct hc_guard_report {
    const char *kind; /* as in level text; it lasts as long as the level */
    hc_look look;
    hc_vec2 position;
    float facing;
    int health; /* 0 for a wreck, whose mind is as it was when it fell */
    hc_guard_state state;
    float awareness; /* of a player in view: from 0, to 1 for certain */
    bool has_fire_slot, signalling;

    /* The last scan. */
    hc_vec2 scanned_from;
    int ray_count;
    hc_vec2 ray_ends[HC_MAX_SCAN_RAYS];

    /* The next cells of its path, and where that ends. While it explores, that is a frontier. */
    int path_count;
    hc_vec2 path[HC_MAX_ROUTE_CELLS];
    bool has_goal, goal_is_frontier;
    hc_vec2 goal;

    /* The last sighting. */
    hc_clue clue;
    bool hearsay; /* another guard told it */
    hc_vec2 clue_position;
    float clue_age; /* seconds */

    /* Alarms. */
    bool is_camera, is_disabled; /* one that was disabled has no health, but is no wreck */
    bool is_reserve, is_absent;  /* one that has yet to arrive has no health either */
    int panel;                   /* that it runs to, or that a camera is wired to; or HC_NOBODY */
    float report_progress;       /* 0 to 1, while it reports */
    uint32_t dead_panels;        /* a bit for each that it believes to be dead */
} hc_guard_report;

/* Guards are numbered from 0, row by row as the level places them, and then as they are spawned, so the count
 * can grow. Cameras and reserves are among them, and chasers are not. */
HC_API int hc_guard_count(const hc_world *world);

/* False if there is no such guard. */
HC_API bool hc_guard_inspect(const hc_world *world, int guard, hc_guard_report *report);

/* Log-odds are within plus and minus the first, and unknown when smaller in size than the second. */
#define HC_BELIEF_LIMIT 4.0f
#define HC_BELIEF_UNKNOWN 0.2f

typedef struct hc_belief_cell {
    float log_odds; /* that the cell is occupied */
    bool door, cover;
} hc_belief_cell;

/* Unknown for a cell off the grid, or for no such guard. */
HC_API hc_belief_cell hc_guard_belief(const hc_world *world, int guard, int x, int y);

typedef enum hc_device_state { HC_DEVICE_LIVE, HC_DEVICE_DISABLED, HC_DEVICE_WRECKED } hc_device_state;

typedef struct hc_panel_report {
    hc_entity entity;
    hc_vec2 position;
    float facing; /* away from its wall */
    hc_device_state state;
} hc_panel_report;

/* Panels are numbered from 0, row by row. False if there is no such panel. */
HC_API bool hc_panel_inspect(const hc_world *world, int panel, hc_panel_report *report);

typedef struct hc_alarm_report {
    float left, lockdown; /* seconds until the alarm ends, and until the exits open; or 0 */
    bool is_false;        /* what was reported was no player */
    int reserves;         /* that have yet to arrive */
    int inbound;          /* of those, the ones that have been called */
    hc_clue clue;         /* here and in the next, what was last reported */
    hc_vec2 clue_position;
} hc_alarm_report;

/* All zero in a level with no panel. */
HC_API hc_alarm_report hc_alarm_inspect(const hc_world *world);

#endif
