/* The condition under which each goal is admissible. */
#include "agents/pilot/rules.h"

static const float LOW_HEALTH = 0.35f;
static const float FATAL_SECONDS = 2; /* it will not stand in fire that would kill it this soon */

const char *hc_goal_name(hc_goal goal) {
    static const char NAMES[][9] = {"HEAL", "DODGE", "RETREAT", "ATTACK", "SEARCH", "RESUPPLY", "EXPLORE"};
    return (unsigned)goal < HC_GOAL_COUNT ? NAMES[goal] : "NONE";
}

static bool is_losing(const hc_report *report) {
    return !report->weapons_usable ||
           (report->health < LOW_HEALTH && report->danger * FATAL_SECONDS > report->health);
}

const char *hc_rules_why_not(const hc_report *report, hc_goal goal) {
    const char *unarmed = report->weapons_usable ? NULL : "no weapon has ammunition";
    switch (goal) {
    case HC_GOAL_HEAL:
        if (report->health >= 1) return "health is full";
        return report->medkit.known ? NULL : "no medkit is worth the walk";
    case HC_GOAL_DODGE: return report->incoming.known ? NULL : "no shot is coming";
    case HC_GOAL_RETREAT:
        if (report->hiding.known) return NULL;
        if (!report->enemy.known) return "no enemy is in view";
        if (!is_losing(report)) return "the fight is not being lost";
        return report->cover.known ? NULL : "no cover is near";
    case HC_GOAL_ATTACK:
        if (report->victim.known) return NULL;
        return report->enemy.known ? unarmed : "no enemy is in view";
    case HC_GOAL_SEARCH: return report->lost.known ? unarmed : "no enemy has been heard or lost from view";
    case HC_GOAL_RESUPPLY: return report->supply.known ? NULL : "no supplies are worth the walk";
    default: return report->way_on.known ? NULL : "no way on is known";
    }
}

uint32_t hc_rules_admit(const hc_report *report) {
    uint32_t goals = 0;
    for (int goal = 0; goal < HC_GOAL_COUNT; goal++)
        if (!hc_rules_why_not(report, (hc_goal)goal)) goals |= HC_GOAL_BIT(goal);
    return goals;
}

hc_goal hc_first_goal(uint32_t goals) { return (hc_goal)__builtin_ctz(goals | HC_GOAL_BIT(HC_GOAL_NONE)); }
