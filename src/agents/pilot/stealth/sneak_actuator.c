/* Turns a quiet pilot's tactic into a route, a gait, a gaze and buttons. */
#include "agents/pilot/state.h"

static const float THROW_AIM = 5, TAKEDOWN_AIM = 35; /* degrees */

static hc_goal goal_of(hc_tactic tactic) {
    return tactic >= HC_TACTIC_STALK ? HC_GOAL_ATTACK : HC_GOAL_RETREAT;
}

bool hc_sneak_prepare(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_sneak *sneak = pilot->sneak;
    if (sneak->silent_weapon >= 0) pilot->weapon = sneak->silent_weapon;
    /* An order may have struck the tactic's goal, or a medkit come first. */
    if (pilot->decision.goal != goal_of(sneak->tactic)) sneak->tactic = HC_TACTIC_GO;
    if (sneak->tactic == HC_TACTIC_GO) return false;
    /* To go back and forth before a guard is not to be stuck. */
    pilot->odometer.move_count = 0;
    hc_navigator_stop(pilot->navigator);
    int victim = hc_tracks_find(&pilot->enemies, sneak->concern.id);
    if (sneak->tactic >= HC_TACTIC_STALK && victim >= 0) pilot->focus.enemy = pilot->enemies.each[victim];
    if (sneak->tactic == HC_TACTIC_HIDE && hc_distance(facts->position, sneak->place) > 0) {
        hc_navigator_go_to(pilot->navigator, sneak->place);
        pilot->on_route = true;
    }
    return true;
}

/* It presses Use by its own judgement of the distance, since the prompt may come too late to react to. */
static void stalk(const hc_pilot *pilot, const hc_pilot_facts *facts, hc_move_request *request) {
    int victim = hc_tracks_find(&pilot->enemies, pilot->sneak->concern.id);
    if (victim < 0) return;
    hc_vec2 offset = hc_sub(pilot->enemies.each[victim].last.position, facts->position);
    float reaches = hc_length(offset) / pilot->game->stealth.takedown_reach;
    request->facing = hc_angle_of(offset);
    if (reaches > 0.75f) request->move = hc_unit(offset);
    if (reaches < 1 && fabsf(hc_turn_between(facts->angle, request->facing)) < TAKEDOWN_AIM)
        request->presses |= HC_PRESS_USE & ~pilot->presses;
}

void hc_sneak_act(hc_pilot *pilot, const hc_pilot_facts *facts, hc_move_request *request) {
    hc_sneak *sneak = pilot->sneak;
    if (sneak->tactic == HC_TACTIC_STALK) {
        stalk(pilot, facts, request);
    } else if (sneak->tactic == HC_TACTIC_LURE) {
        request->facing = hc_angle_of(hc_sub(sneak->place, facts->position));
        if (fabsf(hc_turn_between(facts->angle, request->facing)) < THROW_AIM) {
            request->presses |= HC_PRESS_LURE;
            sneak->lured_at = pilot->now;
            sneak->tactic = HC_TACTIC_WAIT;
        }
    } else if (sneak->tactic != HC_TACTIC_SHOOT && sneak->glances && !request->must_face &&
               !hc_is_escaping(pilot)) {
        request->facing = hc_angle_of(hc_sub(sneak->glance_at, facts->position));
    }
    /* A crouched landing is silent. */
    if (sneak->crouches || hc_length(request->move) == 0 || facts->z > pilot->game->walker.step)
        request->presses |= HC_PRESS_CROUCH;
}
