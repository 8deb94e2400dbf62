/* Panels, cameras, the alarm and its reinforcements. A panel is an item, and a camera is a guard that is
 * fixed in place. The panels are wired together, so they hold one report and sound one alarm. */
#ifndef HC_SIM_ALARM_H
#define HC_SIM_ALARM_H

#include "base/arena.h"
#include "engine/sim/sim.h"
#include "hullcast/guard.h"

static inline hc_item *hc_panel_item(const hc_world *world, int panel) {
    return &world->items[world->alarm.panel_items[panel]];
}

/* A panel's `amount` is its hc_device_state. */
static inline bool hc_panel_is_live(const hc_world *world, int panel) {
    return hc_panel_item(world, panel)->amount == HC_DEVICE_LIVE;
}

static inline const hc_panel_stats *hc_panel_stats_of(const hc_world *world, int panel) {
    return &hc_item_kind(world, hc_panel_item(world, panel))->panel;
}

static inline bool hc_alarm_is_on(const hc_world *world) {
    return world->alarm.state && world->alarm.state->left > 0;
}

static inline bool hc_is_camera(const hc_world *world, int enemy) {
    return hc_enemy_kind(world, &world->enemies[enemy])->mind.fixed;
}

/* Whether or not it has arrived. */
static inline bool hc_is_reserve(const hc_world *world, int guard) {
    return world->guards[guard].reserve_kind != HC_NO_KIND;
}

/* All that has been reported of the map. */
static inline hc_belief hc_alarm_map(const hc_world *world) {
    return (hc_belief){&world->alarm.state->map, world->alarm.map, world->grid.width, world->grid.height};
}

/* alarm.c */
void hc_alarm_lay_out_state(hc_world *world, hc_arena *arena);
/* Once the items are in place. */
void hc_alarm_start(hc_world *world);
/* For a co-op guest: keeps what the host sent to the panels that there are. */
void hc_alarm_repair(hc_world *world);
/* Makes a guard that was just placed absent, until it is called. */
void hc_reserve_hold(hc_world *world, int guard);
/* A guard or a camera has finished its report. */
void hc_alarm_raise(hc_world *world, int reporter, int panel);
/* `player` may be HC_NOBODY. */
void hc_alarm_end(hc_world *world, int player, int panel);
void hc_alarm_step(hc_world *world);
/* Ticks until the exits open, or 0. */
int hc_lockdown_left(const hc_world *world);
/* For a player who has otherwise won. */
bool hc_lockdown_stops(hc_world *world, int player);

/* reports.c */
/* Adds the siren, and the dead panels that its rays show, to a guard's scan. */
void hc_alarm_sense(hc_world *world, int index, hc_scan *scan);
/* Returns whether the guard is busy at a panel, and so does nothing else. */
bool hc_report_step(hc_world *world, int index);
/* In ticks. */
int hc_report_time(const hc_world *world, int guard);
void hc_report_break(hc_world *world, int index);
/* The panel that a camera is wired to, or that a guard has chosen; or HC_NOBODY. */
int hc_panel_of(const hc_world *world, int guard);

/* devices.c: what players do to panels and cameras. */
hc_use hc_device_ahead(const hc_world *world, const hc_player *player);
void hc_device_use(hc_world *world, int player, const hc_use *use);
/* Switches a guard off if it is a camera whose panel is dead. `player` may be HC_NOBODY. */
void hc_camera_check_power(hc_world *world, int player, int guard);
void hc_panel_work_step(hc_world *world, int index);
/* Ticks that the work takes now. */
int hc_panel_work_time(const hc_world *world, int panel);
/* Wrecks the live panels that a shot passed on its way from one point to another, or that its blast reached.
 */
void hc_panels_strike(hc_world *world, int player, hc_vec2 from, hc_vec2 to, float splash);

/* alarm_view.c */
void hc_alarm_show(const hc_world *world, int viewer, hc_hud *hud);
/* In place of going to an exit that is shut. */
hc_next_step hc_lockdown_task(const hc_world *world, const hc_player *player, hc_next_step way_out);
void hc_panel_dress(const hc_world *world, const hc_item *panel, hc_sprite *sprite);
void hc_camera_dress(const hc_world *world, int guard, hc_sprite *sprite);
/* Fills in the members that are about alarms. */
void hc_alarm_describe_guard(const hc_world *world, int index, hc_guard_report *report);
/* One for each reserve, with ids from `id`. */
void hc_entries_list(const hc_world *world, int id, hc_scene *scene);

#endif
