/* The alarm: how it begins and ends, whom it calls, and the lockdown. */
#include "engine/sim/alarm/alarm.h"

/* Ticks. The exits open this long before a reactor blows, whatever the alarm does. */
enum { SIREN_PERIOD = 2 * HC_TICK_RATE, ARRIVAL_GAP = 40, TIME_TO_ESCAPE = 10 * HC_TICK_RATE };

void hc_alarm_lay_out_state(hc_world *world, hc_arena *arena) {
    hc_world_alarm *alarm = &world->alarm;
    if (!alarm->panel_count) return;
    alarm->state = hc_arena_take(arena, 1, sizeof *alarm->state);
    alarm->work = hc_arena_take(arena, world->player_count, sizeof *alarm->work);
    alarm->map = hc_arena_take(arena, world->grid.width * world->grid.height, sizeof *alarm->map);
}

void hc_alarm_start(hc_world *world) {
    hc_world_alarm *alarm = &world->alarm;
    for (int i = 0, panel = 0; i < world->item_count && panel < alarm->panel_count; i++) {
        hc_item *item = &world->items[i];
        if (!hc_item_is(world, item, HC_ROLE_PANEL)) continue;
        hc_place place = hc_place_of(item->position);
        hc_mount_on_wall(&world->grid, &item->position, &item->facing);
        alarm->panel_items[panel] = (uint16_t)i;
        alarm->known_panels[panel++] = (hc_known_panel){place, hc_item_kind(world, item)->panel.range};
        alarm->state->map.known = (hc_area){place.x, place.y, place.x, place.y};
    }
}

void hc_alarm_repair(hc_world *world) {
    int count = world->alarm.panel_count;
    for (hc_guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        guard->panels.panel %= hc_maxi(count, 1);
        if (!count) guard->report_left = 0;
    }
    if (!count) return;
    world->alarm.state->panel %= count;
    for (int i = 0; i < world->player_count; i++) world->alarm.work[i].panel %= count;
}

void hc_reserve_hold(hc_world *world, int guard) {
    hc_enemy *enemy = &world->enemies[guard];
    world->guards[guard].reserve_kind = enemy->type;
    world->guards[guard].mind.duty = HC_DUTY_ROAM;
    world->state->tally.enemies--;
    enemy->type = HC_NO_KIND;
    enemy->health = 0;
}

static void emit_from_panel(hc_world *world, hc_event_type type, int panel, int guard) {
    const hc_enemy *enemy = &world->enemies[guard];
    hc_emit_event(world, (hc_event){type, HC_NOBODY, enemy->look, enemy->position,
                                    hc_item_entity(world, hc_panel_item(world, panel)),
                                    hc_enemy_entity(world, enemy), enemy->type});
}

static bool give_report(hc_world *world, int guard) {
    hc_mind_context thought = hc_guard_context(world, guard);
    hc_belief map = hc_alarm_map(world);
    return hc_mind_receive_report(&thought, &map, &world->alarm.state->sighting);
}

static void call_guards(hc_world *world, int reporter) {
    hc_guard_set called = {0};
    hc_guard_set_add(&called, reporter);
    for (int panel = 0; panel < world->alarm.panel_count; panel++) {
        if (!hc_panel_is_live(world, panel)) continue;
        hc_guard_set near = hc_guards_in_earshot(world, hc_panel_item(world, panel)->position,
                                                 hc_panel_stats_of(world, panel)->earshot);
        for (int i = 0; i < world->guard_count; i++) {
            if (!hc_guard_set_has(&near, i) || hc_guard_set_has(&called, i) ||
                world->guards[i].mind.duty == HC_DUTY_AMBUSH)
                continue;
            hc_guard_set_add(&called, i);
            if (give_report(world, i)) emit_from_panel(world, HC_EVENT_GUARD_CALLED, panel, i);
        }
    }
}

static bool is_waiting_reserve(const hc_world *world, int guard) {
    return hc_is_reserve(world, guard) && hc_is_vacant(&world->enemies[guard]) &&
           !world->guards[guard].arrives_in;
}

/* The reserves that are nearest to what was reported, unless a wave is on its way. */
static void call_wave(hc_world *world, const hc_panel_stats *stats) {
    for (int i = 0; i < world->guard_count; i++)
        if (world->guards[i].arrives_in) return;
    for (int called = 0; called < stats->wave[world->difficulty - 1]; called++) {
        int nearest = HC_NOBODY;
        float least = INFINITY;
        for (int i = 0; i < world->guard_count; i++) {
            float distance = hc_distance(world->enemies[i].position, world->alarm.state->sighting.position);
            if (!is_waiting_reserve(world, i) || distance >= least) continue;
            least = distance;
            nearest = i;
        }
        if (nearest == HC_NOBODY) return;
        world->guards[nearest].arrives_in = stats->wave_delay[world->difficulty - 1] + called * ARRIVAL_GAP;
    }
}

static void arrive(hc_world *world, int guard) {
    hc_enemy *enemy = &world->enemies[guard];
    enemy->type = world->guards[guard].reserve_kind;
    enemy->health = hc_full_health(world, hc_enemy_kind(world, enemy));
    world->guards[guard].mind.thought_at = world->state->tick;
    world->state->tally.enemies++;
    world->state->tally.reinforcements++;
    hc_crowd_list(world);
    give_report(world, guard);
    emit_from_panel(world, HC_EVENT_REINFORCEMENT, world->alarm.state->panel, guard);
}

/* What Use does at a panel changes with the alarm, so work that was begun stops. */
static void stop_work(hc_world *world) {
    for (int i = 0; i < world->player_count; i++) world->alarm.work[i] = (hc_panel_work){0};
}

/* An alarm that began as a false one is counted again if a player is then really reported. */
void hc_alarm_raise(hc_world *world, int reporter, int panel) {
    hc_alarm_state *alarm = world->alarm.state;
    const hc_enemy *enemy = &world->enemies[reporter];
    hc_mind_context thought = hc_guard_context(world, reporter);
    hc_belief map = hc_alarm_map(world);
    bool begins = !alarm->left, is_false = world->guards[reporter].reports_lie;
    hc_mind_file_report(&thought, &map, &alarm->sighting);
    alarm->panel = panel;
    alarm->left = hc_panel_stats_of(world, panel)->alarm_time[world->difficulty - 1];
    if (begins || (alarm->is_false && !is_false)) {
        alarm->is_false = is_false;
        world->state->tally.alarms += !is_false;
        world->state->tally.false_alarms += is_false;
        hc_emit_event(world, (hc_event){HC_EVENT_ALARM, HC_NOBODY, is_false,
                                        hc_panel_item(world, panel)->position, hc_enemy_entity(world, enemy),
                                        hc_item_entity(world, hc_panel_item(world, panel)), enemy->type});
    }
    if (begins) {
        alarm->began_at = world->state->tick;
        stop_work(world);
        hc_triggers_note_siren(world, true, HC_NOBODY);
    }
    call_guards(world, reporter);
    call_wave(world, hc_panel_stats_of(world, panel));
}

void hc_alarm_end(hc_world *world, int player, int panel) {
    world->alarm.state->left = 0;
    stop_work(world);
    for (int i = 0; i < world->guard_count; i++) world->guards[i].arrives_in = 0;
    hc_triggers_note_siren(world, false, player);
    hc_emit_on_item(world, HC_EVENT_ALARM_ENDED, player, 0, hc_panel_item(world, panel));
}

void hc_alarm_step(hc_world *world) {
    hc_alarm_state *alarm = world->alarm.state;
    if (!alarm) return;
    for (int i = 0; i < world->player_count; i++) hc_panel_work_step(world, i);
    if (!alarm->left) return;
    for (int i = 0; i < world->guard_count; i++)
        if (world->guards[i].arrives_in && --world->guards[i].arrives_in == 0) arrive(world, i);
    if (--alarm->left == 0) hc_alarm_end(world, HC_NOBODY, alarm->panel);
    else if ((world->state->tick - alarm->began_at) % SIREN_PERIOD == 0 &&
             world->state->tally.outcome == HC_OUTCOME_PLAYING)
        hc_emit_on_item(world, HC_EVENT_SIREN, HC_NOBODY, alarm->left / HC_TICK_RATE,
                        hc_panel_item(world, alarm->panel));
}

int hc_lockdown_left(const hc_world *world) {
    if (!hc_alarm_is_on(world) || !world->exit_count ||
        !hc_panel_stats_of(world, world->alarm.state->panel)->lockdown)
        return 0;
    int left = world->alarm.state->left, countdown = world->state->countdown;
    return countdown ? hc_clampi(countdown - TIME_TO_ESCAPE, 0, left) : left;
}

bool hc_lockdown_stops(hc_world *world, int player) {
    if (!hc_lockdown_left(world)) return false;
    uint32_t *refused_at = &world->alarm.work[player].refused_at, tick = world->state->tick;
    if (!*refused_at || tick - *refused_at > HC_TICK_RATE)
        hc_emit(world, HC_EVENT_LOCKED_DOWN, player, 0, world->players[player].position);
    *refused_at = tick;
    return true;
}
