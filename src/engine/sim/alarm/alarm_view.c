/* The alarm and its devices, as scenes and hullcast/guard.h show them. */
#include "engine/sim/alarm/alarm.h"

enum { BLINK_TICKS = 10 };
static const hc_color ARMED = HC_RGB(0x50E0FF), SOUNDING = HC_RGB(0xFF3828), DARK = HC_RGB(0x303840);
static const float RUNNER_HEARD = 14; /* cells within which a guard's call shows on the HUD */

static float report_progress(const hc_world *world, int guard) {
    int left = world->guards[guard].report_left;
    return left ? hc_fading(left, hc_maxi(hc_report_time(world, guard), 1)) : 0;
}

/* One that has begun comes before one that is still running, and then the nearer first. */
static void show_reporter(const hc_world *world, const hc_player *player, hc_hud *hud) {
    float best = -INFINITY;
    for (int i = 0; i < world->guard_count; i++) {
        const hc_enemy *enemy = &world->enemies[i];
        if (world->guards[i].mind.state != HC_GUARD_REPORT || enemy->health <= 0) continue;
        bool has_begun = world->guards[i].report_left;
        float distance = hc_distance(enemy->position, player->position),
              urgency = has_begun ? report_progress(world, i) : -distance;
        if (urgency <= best || (!has_begun && distance > RUNNER_HEARD)) continue;
        best = urgency;
        hud->reporter = hc_is_camera(world, i) ? HC_REPORTER_CAMERA
                        : has_begun            ? HC_REPORTER_CALLER
                                               : HC_REPORTER_RUNNER;
        hud->reporter_place = enemy->position;
        hud->report_progress = report_progress(world, i);
    }
}

void hc_alarm_show(const hc_world *world, int viewer, hc_hud *hud) {
    if (!world->alarm.state) return;
    hc_alarm_report alarm = hc_alarm_inspect(world);
    const hc_panel_work *work = &world->alarm.work[viewer];
    hud->alarm = alarm.lockdown > 0 ? alarm.lockdown : alarm.left;
    hud->lockdown = alarm.lockdown > 0;
    hud->false_alarm = alarm.is_false;
    hud->inbound = (uint8_t)alarm.inbound;
    hud->panel_progress =
        hc_minf((float)work->ticks / (float)hc_maxi(hc_panel_work_time(world, work->panel), 1), 1);
    show_reporter(world, &world->players[viewer], hud);
}

hc_next_step hc_lockdown_task(const hc_world *world, const hc_player *player, hc_next_step way_out) {
    if (!way_out.task || !hc_lockdown_left(world)) return way_out;
    hc_next_step step = {HC_TASK_AWAIT_EXIT, .place = way_out.place};
    float least = INFINITY;
    for (int i = 0; i < world->alarm.panel_count; i++) {
        hc_vec2 place = hc_panel_item(world, i)->position;
        float distance = hc_distance(player->position, place);
        if (!hc_panel_is_live(world, i) || distance >= least || !hc_is_open_to_crew(world, place)) continue;
        least = distance;
        step = (hc_next_step){HC_TASK_END_LOCKDOWN, .place = place};
    }
    return step;
}

static void pose_device(const hc_world *world, hc_device_state state, bool is_active, hc_sprite *sprite) {
    if (state == HC_DEVICE_LIVE) {
        sprite->pose = is_active ? HC_POSE_ACTIVE : HC_POSE_STAND;
        if (is_active) sprite->frame = (uint8_t)(world->state->tick / BLINK_TICKS % 2);
        return;
    }
    sprite->pose = state == HC_DEVICE_WRECKED ? HC_POSE_DIE : HC_POSE_OFF;
    sprite->signal = DARK;
}

void hc_panel_dress(const hc_world *world, const hc_item *panel, hc_sprite *sprite) {
    bool is_in_use = false;
    for (int i = 0; i < world->guard_count; i++)
        is_in_use |=
            world->guards[i].report_left && hc_panel_item(world, world->guards[i].panels.panel) == panel;
    sprite->map_mark = HC_MAP_MARK_PANEL;
    sprite->signal = hc_alarm_is_on(world) ? SOUNDING
                     : is_in_use           ? hc_guard_state_color(HC_GUARD_REPORT)
                                           : ARMED;
    sprite->frame = panel->amount == HC_DEVICE_WRECKED ? HC_POSE_FRAMES - 1 : 0;
    pose_device(world, (hc_device_state)panel->amount, is_in_use || hc_alarm_is_on(world), sprite);
}

void hc_camera_dress(const hc_world *world, int guard, hc_sprite *sprite) {
    const hc_enemy *enemy = &world->enemies[guard];
    const hc_mind_params *params = &hc_enemy_kind(world, enemy)->mind;
    hc_device_state state = enemy->health > 0                  ? HC_DEVICE_LIVE
                            : world->guards[guard].is_disabled ? HC_DEVICE_DISABLED
                                                               : HC_DEVICE_WRECKED;
    sprite->map_mark = HC_MAP_MARK_CAMERA;
    sprite->sight = state == HC_DEVICE_LIVE ? (uint8_t)hc_round(params->sight) : 0;
    sprite->fov = state == HC_DEVICE_LIVE ? (uint16_t)hc_round(params->fov) : 0;
    if (state != HC_DEVICE_WRECKED) sprite->frame = 0;
    pose_device(world, state, world->guards[guard].mind.state == HC_GUARD_REPORT, sprite);
}

/* A guard's place among the reserves is that of its thing among the level's. */
void hc_entries_list(const hc_world *world, int id, hc_scene *scene) {
    const hc_thing *thing = world->level->things;
    for (int i = 0; i < world->guard_count && world->alarm.reserve_count; i++) {
        const hc_guard *guard = &world->guards[i];
        if (!hc_is_reserve(world, i)) continue;
        while (!hc_thing_is_reserve(world->level, thing) || !hc_thing_is_present(thing, world->difficulty))
            thing++;
        bool is_spent = !hc_is_vacant(&world->enemies[i]);
        hc_sprite sprite = {.position = hc_place_center(thing->place),
                            .facing = thing->facing,
                            .signal = guard->arrives_in ? SOUNDING : ARMED,
                            .id = (uint16_t)id++,
                            .look = HC_LOOK_ENTRY,
                            .label = HC_LABEL_SCENERY,
                            .map_mark = HC_MAP_MARK_ENTRY};
        pose_device(world, is_spent ? HC_DEVICE_DISABLED : HC_DEVICE_LIVE, guard->arrives_in, &sprite);
        if (scene->sprite_count < scene->sprite_capacity) scene->sprites[scene->sprite_count++] = sprite;
        thing++;
    }
}

hc_alarm_report hc_alarm_inspect(const hc_world *world) {
    const hc_alarm_state *alarm = world->alarm.state;
    if (!alarm) return (hc_alarm_report){0};
    hc_alarm_report report = {.left = (float)alarm->left / HC_TICK_RATE,
                              .lockdown = (float)hc_lockdown_left(world) / HC_TICK_RATE,
                              .is_false = alarm->left && alarm->is_false,
                              .clue = (hc_clue)alarm->sighting.clue,
                              .clue_position = alarm->sighting.position};
    for (int i = 0; i < world->guard_count; i++) {
        report.inbound += world->guards[i].arrives_in > 0;
        report.reserves += hc_is_reserve(world, i) && hc_is_vacant(&world->enemies[i]);
    }
    return report;
}

bool hc_panel_inspect(const hc_world *world, int panel, hc_panel_report *report) {
    if (panel < 0 || panel >= world->alarm.panel_count) return false;
    const hc_item *item = hc_panel_item(world, panel);
    *report = (hc_panel_report){hc_item_entity(world, item), item->position, item->facing,
                                (hc_device_state)item->amount};
    return true;
}

void hc_alarm_describe_guard(const hc_world *world, int index, hc_guard_report *report) {
    const hc_guard *guard = &world->guards[index];
    report->is_camera = hc_is_camera(world, index);
    report->is_disabled = guard->is_disabled;
    report->is_reserve = hc_is_reserve(world, index);
    report->is_absent = hc_is_vacant(&world->enemies[index]);
    if (report->is_absent) report->kind = world->kinds->list[guard->reserve_kind].noun;
    report->panel = hc_panel_of(world, index);
    report->report_progress = report_progress(world, index);
    report->dead_panels = guard->panels.dead;
}
