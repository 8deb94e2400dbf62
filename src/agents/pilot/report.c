/* Builds the situation report from the facts, the tracks and the navigator's destinations. */
#include "agents/pilot/state.h"

/* Seconds. */
static const float JUST_HURT = 0.5f, MISSILE_WARNING = 0.7f, FRESH_THREAT = 1.5f, FRESH_SOUND = 1;
/* Spans. */
static const float ALWAYS_ENGAGES = 4, LONGEST_SEARCH = 10, MEDKIT_UNDER_FIRE = 3, PLAINLY_IN_VIEW = 0.6f;
static const float NEAR_MISS = 2.2f;                        /* radii */
static const float BADLY_HURT = 0.5f, MEDKIT_WASTE = 0.05f; /* of full health */
/* The current target's bonus in priority, for hysteresis. Then, in shares of full health a second: the
 * threat given to a harmless enemy, and the least that is worth dodging. */
static const float KEEPS_TARGET = 1.6f, HARMLESS = 0.02f, WORTH_HIDING = 0.05f;

static const float ALARM_HARM = 0.3f; /* in the same terms, of an enemy that is raising one */
static const float CHASES_RUNNER = 8; /* spans */

enum { LURES_WANTED = 2 };

static hc_lead lead_to(const hc_pilot_facts *facts, hc_vec2 point) {
    return (hc_lead){true, hc_distance(facts->position, point), hc_bearing_to(facts, point)};
}

static bool is_worth_fighting(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *enemy) {
    float distance = hc_distance(facts->position, enemy->last.position);
    float range = hc_firing_range(pilot, facts, hc_weapon_for(pilot, facts, distance));
    return enemy->last.foe.toughness > 0 && pilot->now >= enemy->ignored_until &&
           distance <= hc_maxf(range, ALWAYS_ENGAGES * pilot->span);
}

/* Target selection: the most harm prevented for the least time spent turning and firing. */
static float target_priority(const hc_pilot *pilot, const hc_pilot_facts *facts, const hc_track *enemy) {
    hc_lead lead = lead_to(facts, enemy->last.position);
    float harm =
        (hc_threat_at(pilot, enemy, lead.distance) + HARMLESS * pilot->span / (lead.distance + pilot->span)) *
            (enemy->last.attacking ? 2 : 1) +
        (hc_is_reporting(enemy) && !facts->survey.alarm_left ? ALARM_HARM : 0);
    float seconds =
        fabsf(lead.bearing) / pilot->odometer.turn_rate.value + hc_minf(enemy->last.foe.toughness, 1);
    bool same = pilot->decision.report.enemy.known && enemy->last.id == pilot->focus.enemy.last.id;
    return harm / seconds * (same ? KEEPS_TARGET : 1);
}

static void report_enemies(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    const hc_track *chosen = NULL;
    float most = 0;
    for (const hc_track *each = pilot->enemies.each; each < pilot->enemies.each + pilot->enemies.count;
         each++) {
        if (!each->in_view) continue;
        report->enemies_in_view++;
        report->danger += hc_threat_at(pilot, each, hc_distance(facts->position, each->last.position));
        float urgency = is_worth_fighting(pilot, facts, each) ? target_priority(pilot, facts, each) : 0;
        if (urgency <= most) continue;
        most = urgency;
        chosen = each;
    }
    if (!chosen) return;
    pilot->focus.enemy = *chosen;
    report->enemy = lead_to(facts, chosen->last.position);
}

/* The nearest enemy out of view that is worth a search. A track whose position is in plain view, and
 * empty, is dropped. A sound from behind a wall is not followed. */
static void report_lost(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    for (int i = pilot->enemies.count - 1; i >= 0; i--) {
        const hc_track *each = &pilot->enemies.each[i];
        if (each->in_view) continue;
        hc_lead lead = lead_to(facts, each->last.position);
        float age = pilot->now - each->sensed_at;
        hc_view_point view = pilot->view;
        bool open = hc_navigator_line_of_sight(pilot->navigator, facts, view.position, each->last.position);
        bool faced =
            fabsf(hc_turn_between(view.angle, hc_angle_of(hc_sub(each->last.position, view.position)))) <
            PLAINLY_IN_VIEW * pilot->game->field_of_view / 2;
        if (open && faced && (!each->last.seen || lead.distance < 2 * pilot->span)) {
            hc_tracks_forget(&pilot->enemies, i);
            continue;
        }
        bool matters = each->last.seen ? is_worth_fighting(pilot, facts, each) : open && age < FRESH_SOUND;
        matters |= hc_is_reporting(each) && !facts->survey.alarm_left && age < FRESH_SOUND &&
                   lead.distance < CHASES_RUNNER * pilot->span && pilot->now >= each->ignored_until;
        if (!matters || (facts->survey.seconds_left > 0 && !(open && !faced)) ||
            lead.distance > LONGEST_SEARCH * pilot->span ||
            (report->lost.known && report->lost.distance <= lead.distance))
            continue;
        report->lost = lead;
        pilot->focus.lost = *each;
    }
}

static void note_incoming(hc_pilot *pilot, hc_report *report, const hc_track *track, hc_lead lead,
                          bool flies) {
    if (report->incoming.known && report->incoming.distance <= lead.distance) return;
    report->incoming = lead;
    pilot->focus.incoming = *track;
    pilot->focus.incoming_is_missile = flies;
}

static void report_incoming(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    float near = NEAR_MISS * pilot->game->walker.radius;
    for (const hc_track *each = pilot->missiles.each; each < pilot->missiles.each + pilot->missiles.count;
         each++) {
        hc_vec2 offset = hc_sub(each->last.position, facts->position);
        if (hc_dot(offset, each->velocity) < 0 &&
            hc_minf(hc_closest_approach(offset, each->velocity, MISSILE_WARNING),
                    hc_closest_approach(offset, hc_sub(each->velocity, pilot->velocity), MISSILE_WARNING)) <
                near)
            note_incoming(pilot, report, each, lead_to(facts, each->last.position), true);
    }
    for (const hc_track *each = pilot->enemies.each; each < pilot->enemies.each + pilot->enemies.count;
         each++) {
        hc_lead lead = lead_to(facts, each->last.position);
        if (hc_is_about_to_fire(pilot, each) && hc_threat_at(pilot, each, lead.distance) > WORTH_HIDING)
            note_incoming(pilot, report, each, lead, false);
    }
}

static void report_destinations(hc_pilot *pilot, const hc_pilot_facts *facts, hc_report *report) {
    hc_vec2 threats[HC_MAX_TRACKS];
    bool may_fire = !(pilot->limits.released & HC_PRESS_FIRE);
    hc_pilot_needs needs = {.health = hc_minf(facts->health + facts->medkit, 1),
                            .ammo = may_fire ? report->ammo : 1,
                            .weapons = hc_weapons_wanted(pilot, facts),
                            .threats = threats,
                            .lures = pilot->sneak && facts->lures + facts->spoofs < LURES_WANTED};
    for (const hc_track *each = pilot->enemies.each; each < pilot->enemies.each + pilot->enemies.count;
         each++)
        if (each->last.seen && pilot->now - each->sensed_at < FRESH_THREAT)
            threats[needs.threat_count++] = each->last.position;
    pilot->proposed = hc_navigator_plan(pilot->navigator, facts, &needs);
    hc_errand_choose(pilot, facts);
    report->way_on = pilot->proposed[HC_DESTINATION_OBJECTIVE].lead;
    report->supply = pilot->proposed[HC_DESTINATION_SUPPLY].lead;
    report->cover = pilot->proposed[HC_DESTINATION_COVER].lead;
    report->medkit = pilot->proposed[HC_DESTINATION_MEDKIT].lead;

    bool fighting =
        !hc_is_sneaking(pilot) && (report->enemy.known || report->incoming.known || report->lost.known);
    if (fighting && (facts->health > BADLY_HURT || report->medkit.distance > MEDKIT_UNDER_FIRE * pilot->span))
        report->medkit = (hc_lead){0};
    if (facts->medkit > 0 &&
        (facts->health + facts->medkit <= 1 + MEDKIT_WASTE || facts->health <= BADLY_HURT))
        report->medkit = (hc_lead){.known = true};
}

hc_report hc_report_make(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_report report = {.health = facts->health,
                        .ammo = hc_ammo_level(pilot, facts),
                        .weapon = facts->weapon,
                        .weapons_held = facts->weapons_held,
                        .weapons_usable = hc_weapons_usable(pilot, facts),
                        .hurt = pilot->now - pilot->hurt_at < JUST_HURT};
    report_enemies(pilot, facts, &report);
    report_lost(pilot, facts, &report);
    report_incoming(pilot, facts, &report);
    report_destinations(pilot, facts, &report);
    return report;
}
