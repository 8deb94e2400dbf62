/* Explains each decision in a sentence. Those about a destination are worded in navigation/destinations.c. */
#include <stdio.h>
#include <string.h>

#include "agents/pilot/state.h"

enum { NAME_SIZE = 32 };

typedef struct enemy_name {
    char text[NAME_SIZE];
} enemy_name;

/* Adds "the", except to a proper name: one with a capital and then a small letter. */
static enemy_name name_of(const hc_track *track) {
    const char *word = track->last.foe.name && *track->last.foe.name ? track->last.foe.name : "enemy";
    bool proper = word[0] >= 'A' && word[0] <= 'Z' && word[1] >= 'a';
    enemy_name result;
    snprintf(result.text, sizeof result.text, "%s%s", proper ? "" : "the ", word);
    return result;
}

static const char *side_of(hc_lead lead) {
    if (fabsf(lead.bearing) < 20) return "ahead";
    if (fabsf(lead.bearing) > 130) return "behind";
    return lead.bearing < 0 ? "on the left" : "on the right";
}

#define SAY(...) snprintf(pilot->decision.reason, HC_REASON_SIZE, __VA_ARGS__)

static void explain_attack(hc_pilot *pilot) {
    const hc_report *report = &pilot->decision.report;
    const hc_track *enemy = &pilot->focus.enemy;
    const char *weapon = pilot->game->weapons[pilot->weapon].name;
    enemy_name who = name_of(enemy);
    if (pilot->limits.released & HC_PRESS_FIRE)
        SAY("%s is %s, but orders are not to fire, so only watching it", who.text, side_of(report->enemy));
    else if (pilot->throws_decoy)
        SAY("%d enemies are in view, so putting up a decoy to draw their fire", report->enemies_in_view);
    else if (pilot->on_route) SAY("%s is too far off for the %s, so closing in", who.text, weapon);
    else if (pilot->weapon != report->weapon)
        SAY("the %s suits this range, so drawing it on %s", weapon, who.text);
    else if (pilot->reloading)
        SAY("the %s is empty, so keeping clear of %s while it reloads", weapon, who.text);
    else if (hc_is_reporting(enemy))
        SAY("%s %s is raising the alarm, so stopping it with the %s", who.text, side_of(report->enemy),
            weapon);
    else if (enemy->last.foe.fixed)
        SAY("%s %s could raise the alarm, so shooting it out", who.text, side_of(report->enemy));
    else if (report->enemies_in_view > 1)
        SAY("of %d enemies in view %s %s is the most pressing, so using the %s on it",
            report->enemies_in_view, who.text, side_of(report->enemy), weapon);
    else
        SAY("%s %s is %s, so attacking with the %s", who.text, side_of(report->enemy),
            enemy->last.attacking ? "about to strike" : "in range", weapon);
}

static void explain_dodge(hc_pilot *pilot) {
    const hc_track *incoming = &pilot->focus.incoming;
    const char *side = side_of(pilot->decision.report.incoming);
    if (pilot->limits.holds_position) SAY("a shot is coming, but orders are to hold position");
    else if (pilot->focus.incoming_is_missile)
        SAY("a shot %s is flying this way, so stepping out of its path", side);
    else if (incoming->in_view)
        SAY("%s %s is taking aim, so making a hard target", name_of(incoming).text, side);
    else SAY("%s is firing, so staying out of sight", name_of(incoming).text);
}

static void explain_search(hc_pilot *pilot) {
    const hc_report *report = &pilot->decision.report;
    const hc_track *lost = &pilot->focus.lost;
    if (hc_is_reporting(lost) && pilot->on_route)
        SAY("%s is about to raise the alarm, so going after it", name_of(lost).text);
    else if (!lost->last.seen)
        SAY("%s %s, so turning to look", report->hurt ? "hit by something" : "heard something",
            side_of(report->lost));
    else if (pilot->on_route) SAY("%s went out of sight, so going to where it was", name_of(lost).text);
    else SAY("%s went out of sight %s, so watching for it", name_of(lost).text, side_of(report->lost));
}

static void explain_escape(hc_pilot *pilot) {
    float turn = pilot->escape.plan.turn;
    SAY("%s, so turning %d degrees %s and walking clear",
        pilot->escape.cause == HC_STUCK_SLOW ? "something is in the way" : "this is going round in circles",
        hc_round(fabsf(turn)), turn < 0 ? "left" : "right");
}

static void explain_goal(hc_pilot *pilot) {
    const hc_decision *decision = &pilot->decision;
    switch (decision->goal) {
    case HC_GOAL_HEAL:
        if (decision->report.medkit.distance > 0) SAY("%s", pilot->proposed[HC_DESTINATION_MEDKIT].reason);
        else
            SAY("health is down to %d%%, so using a medkit from the pack",
                hc_round(100 * decision->report.health));
        break;
    case HC_GOAL_DODGE: explain_dodge(pilot); break;
    case HC_GOAL_RETREAT:
        SAY("%s %s, so falling back to cover",
            decision->report.weapons_usable ? "too hurt to trade shots with" : "nothing left to fire at",
            name_of(&pilot->focus.enemy).text);
        break;
    case HC_GOAL_ATTACK: explain_attack(pilot); break;
    case HC_GOAL_SEARCH: explain_search(pilot); break;
    case HC_GOAL_RESUPPLY: SAY("%s", pilot->proposed[HC_DESTINATION_SUPPLY].reason); break;
    case HC_GOAL_EXPLORE: SAY("%s", pilot->proposed[HC_DESTINATION_OBJECTIVE].reason); break;
    default:
        SAY("%s, so waiting",
            decision->admissible ? "orders rule out all that there is to do" : "there is nothing to do");
    }
}

void hc_reason_write(hc_pilot *pilot, const char *aside) {
    if (hc_is_escaping(pilot)) explain_escape(pilot);
    else if (!hc_is_sneaking(pilot) || !hc_sneak_explain(pilot, &aside)) explain_goal(pilot);
    size_t used = strlen(pilot->decision.reason);
    if (aside && used + strlen(aside) + sizeof " ()" <= HC_REASON_SIZE)
        snprintf(pilot->decision.reason + used, HC_REASON_SIZE - used, " (%s)", aside);
}
