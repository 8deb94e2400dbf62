/* What the pilot meant, and what was done instead. */
#include "agents/pilot/state.h"

hc_pilot_intent hc_pilot_intent_of(const hc_pilot *pilot) {
    hc_pilot_intent intent = pilot->intent;
    intent.may_fire &= !(pilot->limits.released & HC_PRESS_FIRE);
    intent.may_move = !pilot->limits.holds_position;
    intent.manoeuvres = intent.may_move && !pilot->on_route && pilot->decision.goal <= HC_GOAL_SEARCH &&
                        !hc_is_sneaking(pilot);
    if (!intent.may_move) intent.move = (hc_vec2){0};
    if (pilot->handicap) intent.aim_error = hc_handicap_aim_error(pilot->handicap);
    return intent;
}

void hc_pilot_amend(hc_pilot *pilot, hc_vec2 stick, uint32_t presses) {
    pilot->sample.wish = stick;
    pilot->sample.clean = pilot->sample.full_turn = false;
    pilot->presses = presses;
}

void hc_pilot_stand_by(hc_pilot *pilot, uint32_t ticks, hc_vec2 position, uint32_t presses) {
    if (!(presses & HC_PRESS_USE)) hc_navigator_allow_press(pilot->navigator);
    hc_pilot_amend(pilot, (hc_vec2){0}, presses);
    pilot->sample.travelling = false;
    pilot->odometer.move_count = 0;
    pilot->escape.until = pilot->no_damage_seconds = pilot->errand_seconds = 0;
    if (ticks <= 1) return;
    pilot->sample.from = position;
    /* A decision that was missed is made now. */
    uint32_t now = pilot->ticks + ticks - 1, due = now - now % (uint32_t)pilot->game->ticks_per_decision;
    pilot->ticks = due >= pilot->ticks ? due : now;
    pilot->now = (float)pilot->ticks * pilot->tick;
}
