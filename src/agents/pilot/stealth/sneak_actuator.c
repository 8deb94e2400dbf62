/* Turns a quiet pilot's tactic into a route, a gait, a gaze and buttons. */
#include "agents/pilot/state.h"

static const float THROW_AIM = 5, TAKEDOWN_AIM = 40;     /* degrees */
static const float CLOSES_TO = 0.6f, PRESSES_AT = 1.05f; /* of a takedown's reach */
static const float BETWEEN_LURES = 12;                   /* seconds */

bool hc_sneak_prepare(hc_pilot *pilot) {
    hc_sneak *sneak = pilot->sneak;
    hc_goal goal = pilot->decision.goal;
    if (sneak->silent_weapon >= 0) pilot->weapon = sneak->silent_weapon;
    /* An order may have struck the tactic's goal, or a medkit come first. */
    if (sneak->tactic != HC_TACTIC_GO && goal != hc_goal_of_tactic(sneak->tactic)) {
        sneak->tactic = HC_TACTIC_GO;
        sneak->course.count = 0;
    }
    if (sneak->tactic == HC_TACTIC_GO &&
        (!sneak->course.count || goal == HC_GOAL_NONE || pilot->limits.holds_position))
        return false;
    /* To go back and forth before a guard is not to be stuck. */
    pilot->odometer.move_count = 0;
    hc_navigator_stop(pilot->navigator);
    if (sneak->tactic >= HC_TACTIC_STALK) {
        pilot->focus.enemy = pilot->enemies.each[hc_tracks_find(&pilot->enemies, sneak->concern.id)];
    } else {
        hc_navigator_follow(pilot->navigator, sneak->course.cells, sneak->course.count);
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
    if (reaches > CLOSES_TO) request->move = hc_unit(offset);
    if (reaches < PRESSES_AT && fabsf(hc_turn_between(facts->angle, request->facing)) < TAKEDOWN_AIM)
        request->presses |= HC_PRESS_USE & ~pilot->presses;
}

void hc_sneak_act(hc_pilot *pilot, const hc_pilot_facts *facts, hc_move_request *request) {
    hc_sneak *sneak = pilot->sneak;
    bool pauses = sneak->pauses && !hc_is_escaping(pilot);
    if (pauses) *request = (hc_move_request){.facing = request->facing};
    /* To shift about before a guard is not to be stuck. */
    request->travelling &= sneak->tactic == HC_TACTIC_GO || sneak->tactic == HC_TACTIC_FLANK;
    if (sneak->tactic == HC_TACTIC_STALK) {
        stalk(pilot, facts, request);
    } else if (sneak->tactic == HC_TACTIC_LURE) {
        request->facing = hc_angle_of(hc_sub(sneak->lure_place, facts->position));
        if (fabsf(hc_turn_between(facts->angle, request->facing)) < THROW_AIM) {
            request->presses |= sneak->lure;
            sneak->lures_after = pilot->now + BETWEEN_LURES;
            sneak->tactic = HC_TACTIC_WAIT;
        }
    } else if (sneak->tactic != HC_TACTIC_SHOOT && !request->must_face && !hc_is_escaping(pilot)) {
        bool nears_door = sneak->course.count && sneak->course.opens_door;
        if (sneak->glances && (pauses || !nears_door))
            request->facing = hc_angle_of(hc_sub(sneak->glance_at, facts->position));
        else if (sneak->tactic == HC_TACTIC_WAIT)
            request->facing = hc_angle_of(hc_sub(sneak->concern.position, facts->position));
    }
    /* A crouched landing is silent, and a door that is eased open may be. */
    if ((request->presses & HC_PRESS_USE) || sneak->gait == HC_GAIT_CREEP ||
        (hc_length(request->move) == 0 && !pauses) || facts->z > pilot->game->walker.step)
        request->presses |= HC_PRESS_CROUCH;
    else if (sneak->gait == HC_GAIT_RUN) request->presses |= HC_PRESS_RUN;
}
