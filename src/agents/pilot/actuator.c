/* The actuator: turns the chosen goal into each tick's movement, aim and buttons. */
#include "agents/pilot/state.h"

/* Seconds that it waits before chasing an enemy that has left view, and that it keeps aiming there. */
static const float HOLDS_CORNER = 0.4f, AIMS_AT_CORNER = 0.5f;
static const float USUAL_RANGE = 5, LONGEST_CHASE = 12; /* spans */
static const float AIM_MARGIN = 0.8f,
                   WORTH_RELOADING = 0.3f; /* shares of the target's width, and of a magazine */
static const float FACING_ENOUGH = 20;     /* degrees */
enum { TACTICAL_MOVE_TICKS = 2, OUTNUMBERED = 2 /* enemies in view, for a decoy to be worth it */ };

static bool may_attack(const hc_pilot *pilot) {
    return !(pilot->limits.struck & HC_GOAL_BIT(HC_GOAL_ATTACK)) && pilot->decision.report.weapons_usable;
}

static void select_destination(hc_pilot *pilot, hc_destination_type type) {
    hc_navigator_select(pilot->navigator, type);
    pilot->on_route = true;
}

/* An enemy that is too long a walk away is ignored instead. */
static void close_in(hc_pilot *pilot, const hc_track *enemy) {
    pilot->on_route =
        hc_navigator_go_to(pilot->navigator, enemy->last.position) < LONGEST_CHASE * pilot->span;
    int index = hc_tracks_find(&pilot->enemies, enemy->last.id);
    if (!pilot->on_route && index >= 0) hc_pilot_ignore(pilot, index);
}

void hc_actuator_prepare(hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_report *report = &pilot->decision.report;
    const hc_track *lost = &pilot->focus.lost;
    if (report->enemy.known) pilot->weapon = hc_weapon_for(pilot, facts, report->enemy.distance);
    else
        pilot->weapon = hc_weapon_for(pilot, facts,
                                      report->lost.known ? report->lost.distance : USUAL_RANGE * pilot->span);
    pilot->throws_decoy =
        facts->decoys > 0 && report->enemy.known && report->enemies_in_view >= OUTNUMBERED &&
        report->enemy.distance > pilot->span * 2 && may_attack(pilot) && pilot->now >= pilot->decoys_after;
    pilot->on_route = false;
    if (hc_is_sneaking(pilot) && hc_sneak_prepare(pilot)) return;
    switch (pilot->decision.goal) {
    case HC_GOAL_HEAL:
        if (report->medkit.distance > 0) select_destination(pilot, HC_DESTINATION_MEDKIT);
        break;
    case HC_GOAL_RETREAT: select_destination(pilot, HC_DESTINATION_COVER); break;
    case HC_GOAL_ATTACK:
        if (report->enemy.distance > hc_firing_range(pilot, facts, pilot->weapon))
            close_in(pilot, &pilot->focus.enemy);
        break;
    case HC_GOAL_SEARCH:
        if (hc_is_reporting(lost) || (lost->last.seen && pilot->now - lost->sensed_at > HOLDS_CORNER))
            close_in(pilot, lost);
        break;
    case HC_GOAL_RESUPPLY: select_destination(pilot, HC_DESTINATION_SUPPLY); break;
    case HC_GOAL_EXPLORE: select_destination(pilot, HC_DESTINATION_OBJECTIVE); break;
    default: break;
    }
    if (pilot->limits.holds_position) pilot->on_route = false;
    if (!pilot->on_route) hc_navigator_stop(pilot->navigator);
}

/* It fights back while it heals, dodges or retreats. */
static const hc_track *target_of(const hc_pilot *pilot) {
    bool has_one =
        hc_is_sneaking(pilot) ? pilot->sneak->tactic == HC_TACTIC_SHOOT : pilot->decision.report.enemy.known;
    if (pilot->decision.goal > HC_GOAL_ATTACK || !has_one) return NULL;
    int index = hc_tracks_find(&pilot->enemies, pilot->focus.enemy.last.id);
    if (index < 0 || pilot->now - pilot->enemies.each[index].sensed_at > AIMS_AT_CORNER) return NULL;
    return &pilot->enemies.each[index];
}

/* Target leading: aims where the target will be when the shot arrives. */
static hc_vec2 aim_direction(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target) {
    float speed = pilot->game->weapons[pilot->weapon].shot_speed;
    hc_vec2 offset = hc_sub(target->last.position, hc_along(facts->position, pilot->velocity, pilot->tick));
    if (!target->in_view) return offset;
    return hc_along(offset, target->velocity, pilot->tick + (speed > 0 ? hc_length(offset) / speed : 0));
}

/* `error` is the aim error, in degrees, after this tick's turn. */
static bool should_fire(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target,
                        float error) {
    const hc_pilot_weapon *weapon = &pilot->game->weapons[pilot->weapon];
    float distance = hc_distance(facts->position, target->last.position);
    float width = hc_maxf(hc_angle_of((hc_vec2){distance, target->last.foe.radius}), weapon->aim_help);
    return target->in_view && facts->weapon == pilot->weapon && distance >= weapon->blast &&
           distance <= hc_firing_range(pilot, facts, pilot->weapon) &&
           fabsf(error) <= AIM_MARGIN * (width + weapon->delay * pilot->odometer.turn_rate.value);
}

static hc_move_request escape(hc_pilot *pilot, const hc_pilot_facts *facts) {
    if (hc_distance(facts->position, pilot->escape.from) >= pilot->escape.plan.distance)
        pilot->escape.until = 0;
    bool turned = fabsf(hc_turn_between(facts->angle, pilot->escape.heading)) < FACING_ENOUGH;
    return (hc_move_request){.move = hc_scale(hc_direction(pilot->escape.heading), turned),
                             .facing = pilot->escape.heading};
}

static hc_move_request motion_for(hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target) {
    const hc_decision *decision = &pilot->decision;
    hc_move_request m = {.facing = facts->angle};
    if (hc_is_escaping(pilot)) return escape(pilot, facts);
    if (pilot->on_route) {
        hc_steering steering = hc_navigator_steer(pilot->navigator, facts);
        m = (hc_move_request){steering.move, steering.facing, steering.presses, .travelling = true};
        m.must_face = steering.must_face;
        if (steering.must_face && !target) return m;
        if (target) m.presses &= ~(uint32_t)HC_PRESS_USE;
    } else if (decision->goal <= HC_GOAL_SEARCH && !pilot->limits.holds_position && !hc_is_sneaking(pilot)) {
        if (pilot->ticks % TACTICAL_MOVE_TICKS == 0)
            pilot->tactical_move = hc_tactical_move(pilot, facts, may_attack(pilot) ? target : NULL);
        m.move = pilot->tactical_move;
    }
    const hc_track *watched = decision->goal == HC_GOAL_SEARCH  ? &pilot->focus.lost
                              : decision->goal == HC_GOAL_DODGE ? &pilot->focus.incoming
                                                                : NULL;
    float aim_error = pilot->handicap ? hc_handicap_aim_error(pilot->handicap) : 0;
    if (target) m.facing = hc_angle_of(aim_direction(pilot, facts, target)) + aim_error;
    else if (watched) m.facing = hc_angle_of(hc_sub(watched->last.position, facts->position));
    return m;
}

/* For a button that acts once a press: it is released on every other tick. */
static uint32_t tap(const hc_pilot *pilot, uint32_t press) { return press & ~pilot->presses; }

static uint32_t action_presses(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *target,
                               float error) {
    const hc_decision *decision = &pilot->decision;
    uint32_t presses = 0;
    if (decision->goal == HC_GOAL_HEAL && decision->report.medkit.distance == 0 && facts->medkit > 0 &&
        facts->health <= decision->report.health)
        presses |= tap(pilot, HC_PRESS_HEAL);
    if (!target) {
        bool lull = !decision->report.enemy.known && !decision->report.lost.known;
        return lull && facts->spent > WORTH_RELOADING && !facts->reloading ? presses | HC_PRESS_RELOAD
                                                                           : presses;
    }
    if (!may_attack(pilot)) return presses;
    if (pilot->throws_decoy && fabsf(error) < FACING_ENOUGH) return presses | HC_PRESS_DECOY;
    if (facts->can_take_down) return presses | tap(pilot, HC_PRESS_USE);
    if (!should_fire(pilot, facts, target, error)) return presses;
    return presses | (pilot->game->weapons[pilot->weapon].single ? tap(pilot, HC_PRESS_FIRE) : HC_PRESS_FIRE);
}

hc_pilot_controls hc_actuate(hc_pilot *pilot, const hc_pilot_facts *facts) {
    const hc_track *target = target_of(pilot);
    hc_move_request m = motion_for(pilot, facts, target);
    if (hc_is_sneaking(pilot)) hc_sneak_act(pilot, facts, &m);
    else if (hc_length(m.move) > 0) m.presses |= HC_PRESS_RUN;
    float most = pilot->turn_rate * pilot->tick, wanted = hc_turn_between(facts->angle, m.facing);
    float turn = hc_clampf(wanted, -most, most);
    hc_vec2 ahead = hc_direction(facts->angle + turn);
    pilot->sample.full_turn = fabsf(wanted) >= most;
    pilot->sample.travelling = m.travelling;
    pilot->intent =
        (hc_pilot_intent){m.move, m.facing, m.must_face, target,
                          .may_fire = target && may_attack(pilot) && should_fire(pilot, facts, target, 0)};
    return (hc_pilot_controls){
        .forward = hc_clampf(hc_dot(m.move, ahead), -1, 1),
        .strafe = hc_clampf(hc_dot(m.move, hc_right_of(ahead)), -1, 1),
        .turn = turn,
        .presses = m.presses | action_presses(pilot, facts, target, wanted - turn),
        .weapon = pilot->weapon == facts->weapon ? -1 : pilot->weapon,
    };
}
