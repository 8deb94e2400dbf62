/* The pilot's loop: read each tick's facts, decide every few ticks, and act. */
#include <stdlib.h>

#include "agents/pilot/state.h"
#include "base/error.h"

static const float RADII_PER_SPAN = 5;
static const float LONG_AGO = -1000, GIVE_UP_SECONDS = 5, ESCAPE_SLACK = 0.3f,
                   BETWEEN_DECOYS = 15;    /* seconds */
static const float ATTACKER_DISTANCE = 3;  /* spans: a guess */
static const float STRAIGHT_AHEAD = 0.97f; /* a forward stick that counts as full speed */

static bool is_playable(const hc_pilot_game *game) {
    if (!(game->ticks_per_second > 0 && game->ticks_per_decision > 0 && game->pace > 0 &&
          game->turn_rate > 0 && game->acceleration > 0 && game->field_of_view > 0 &&
          game->walker.radius > 0) ||
        !game->weapons || game->weapon_count < 1 || game->weapon_count > HC_MAX_PILOT_WEAPONS)
        return false;
    for (int i = 0; i < game->weapon_count; i++)
        if (!game->weapons[i].name) return false;
    return true;
}

hc_pilot *hc_pilot_create(const hc_pilot_desc *desc, hc_error *error) {
    const hc_pilot_game *game = desc->game;
    if (!game || !desc->terrain || !is_playable(game)) {
        hc_fail(error, HC_ERROR_ARGUMENT,
                "a pilot needs a terrain, and a game with rates and sizes above 0 and 1 to %d named weapons",
                HC_MAX_PILOT_WEAPONS);
        return NULL;
    }
    hc_pilot *pilot = hc_allocate(1, sizeof *pilot, error);
    if (!pilot) return NULL;
    pilot->game = pilot->orders.game = game;
    pilot->eye = desc->eye;
    pilot->terrain = desc->terrain;
    pilot->seed = desc->seed;
    pilot->turn_rate = game->turn_rate;
    pilot->span = RADII_PER_SPAN * game->walker.radius;
    pilot->tick = 1 / game->ticks_per_second;
    pilot->hurt_at = LONG_AGO;
    pilot->trials = hc_trials_start(desc->evidence, desc->seed);
    pilot->odometer = hc_odometer_start(game->pace, game->turn_rate, pilot->span);
    pilot->navigator = hc_navigator_create(game, desc->terrain, error);
    if (pilot->navigator) return pilot;
    free(pilot);
    return NULL;
}

void hc_pilot_destroy(hc_pilot *pilot) {
    if (!pilot) return;
    hc_navigator_destroy(pilot->navigator);
    free(pilot->handicap);
    free(pilot->sneak);
    free(pilot);
}

bool hc_pilot_set_handicap(hc_pilot *pilot, bool handicap, hc_error *error) {
    if (handicap == hc_pilot_has_handicap(pilot)) return true;
    free(pilot->handicap);
    pilot->handicap = handicap ? hc_handicap_create(pilot->game, pilot->seed, error) : NULL;
    if (handicap && !pilot->handicap) return false;
    pilot->turn_rate = hc_minf(pilot->game->turn_rate, handicap ? HC_HANDICAP_TURN_RATE : INFINITY);
    pilot->odometer.turn_rate = (hc_rate_estimate){.value = pilot->turn_rate};
    return true;
}

bool hc_pilot_has_handicap(const hc_pilot *pilot) { return pilot->handicap; }

const char *hc_pilot_style_name(int style) {
    return style == HC_STYLE_LOUD ? "loud" : style == HC_STYLE_QUIET ? "quiet" : NULL;
}

bool hc_pilot_set_style(hc_pilot *pilot, hc_pilot_style style, hc_error *error) {
    const hc_stealth *stealth = &pilot->game->stealth;
    if (!hc_pilot_style_name((int)style))
        return hc_fail(error, HC_ERROR_ARGUMENT, "a style is loud or quiet");
    if (style == hc_pilot_style_of(pilot)) return true;
    if (style == HC_STYLE_QUIET) {
        if (!(stealth->walk_pace > 0 && stealth->crouch_pace > 0))
            return hc_fail(error, HC_ERROR_ARGUMENT,
                           "this level's rules have no stealth, so the pilot cannot be quiet");
        if (pilot->trials.evidence)
            return hc_fail(error, HC_ERROR_ARGUMENT,
                           "a memory is of fights, so a quiet pilot cannot use one");
        pilot->sneak = hc_sneak_create(pilot->terrain, error);
        if (!pilot->sneak) return false;
    } else {
        free(pilot->sneak);
        pilot->sneak = NULL;
        hc_navigator_set_tolls(pilot->navigator, NULL);
    }
    return true;
}

hc_pilot_style hc_pilot_style_of(const hc_pilot *pilot) {
    return pilot->sneak ? HC_STYLE_QUIET : HC_STYLE_LOUD;
}

static void begin_escape(hc_pilot *pilot, const hc_pilot_facts *facts, hc_stuck cause) {
    const hc_eye_view *view = pilot->eye ? hc_eye_latest(pilot->eye) : NULL;
    hc_eye_opening opening = {0};
    if (view) opening = (hc_eye_opening){view->opening_bearing, view->opening_depth, view->depth_ahead};
    hc_escape plan = hc_escape_plan(opening, pilot->span, pilot->escape.count++);
    hc_navigator_avoid_next_cell(pilot->navigator);
    pilot->escape.cause = cause;
    pilot->escape.plan = plan;
    pilot->escape.from = facts->position;
    pilot->escape.heading = facts->angle + plan.turn;
    pilot->escape.until = pilot->now + fabsf(plan.turn) / pilot->odometer.turn_rate.value +
                          plan.distance / pilot->odometer.pace.value + ESCAPE_SLACK;
}

static void read_odometer(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_motion_sample *sample = &pilot->sample;
    sample->to = facts->position;
    sample->turned = hc_turn_between(pilot->angle, facts->angle);
    sample->clean &= facts->damage_taken == pilot->damage_taken;
    pilot->velocity = hc_scale(hc_sub(sample->to, sample->from), 1 / pilot->tick);
    hc_stuck stuck = hc_odometer_record(&pilot->odometer, sample);
    if (stuck) begin_escape(pilot, facts, stuck);
}

/* A hit from outside the field of view is tracked like a sound from that direction. */
static void track_attacker(hc_pilot *pilot, const hc_pilot_facts *facts, hc_track_clock clock) {
    pilot->hurt_at = pilot->now;
    if (!facts->knows_hurt_from ||
        fabsf(hc_turn_between(pilot->view.angle, facts->hurt_from)) < pilot->game->field_of_view / 2)
        return;
    hc_vec2 way = hc_direction(facts->hurt_from);
    float free_distance =
        hc_navigator_free_distance(pilot->navigator, facts, way, ATTACKER_DISTANCE * pilot->span);
    hc_tracks_hear(&pilot->enemies,
                   hc_along(facts->position, way, hc_maxf(free_distance, pilot->game->walker.radius)),
                   HC_ALERTNESS_UNKNOWN, clock);
}

static void read_facts(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_track_clock clock = {pilot->now, pilot->tick, pilot->span, pilot->view.age};
    hc_tracks_update_enemies(&pilot->enemies, facts->enemies, facts->enemy_count, clock);
    hc_tracks_update_missiles(&pilot->missiles, facts->missiles, facts->missile_count, clock);
    if (pilot->ticks > 0) {
        read_odometer(pilot, facts);
        if (facts->damage_taken > pilot->damage_taken) track_attacker(pilot, facts, clock);
    }
    if (pilot->sneak) hc_sneak_sense(pilot, facts);
    if (facts->damage_dealt > pilot->damage_dealt) pilot->no_damage_seconds = 0;
    pilot->damage_dealt = facts->damage_dealt;
    pilot->damage_taken = facts->damage_taken;
    pilot->reloading = facts->reloading;
}

/* Gives up on an enemy that it fails to damage, or the fight would go on for ever. */
static void give_up_if_no_damage(hc_pilot *pilot) {
    if (!pilot->decision.report.enemy.known) return;
    pilot->no_damage_seconds += pilot->tick * (float)pilot->game->ticks_per_decision;
    int enemy = hc_tracks_find(&pilot->enemies, pilot->focus.enemy.last.id);
    if (pilot->no_damage_seconds < GIVE_UP_SECONDS || enemy < 0) return;
    hc_pilot_ignore(pilot, enemy);
    pilot->no_damage_seconds = 0;
}

static void decide(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_decision *decision = &pilot->decision;
    const hc_odometer *odometer = &pilot->odometer;
    give_up_if_no_damage(pilot);
    decision->report = hc_report_make(pilot, facts);
    if (pilot->sneak) hc_sneak_plan(pilot, facts, &decision->report);
    decision->number++;
    decision->seconds = pilot->now;
    pilot->limits = hc_orders_evaluate(&pilot->orders, decision);
    decision->odometer =
        (hc_odometer_reading){odometer->pace.value,      odometer->turn_rate.value, odometer->pace.count,
                              odometer->turn_rate.count, pilot->escape.count,       hc_is_escaping(pilot)};
    const char *aside = hc_trials_choose(&pilot->trials, decision, facts->damage_dealt,
                                         hc_navigator_progress(pilot->navigator));
    HC_ASSERT(decision->goal == HC_GOAL_NONE || !(pilot->limits.struck & HC_GOAL_BIT(decision->goal)));
    hc_actuator_prepare(pilot, facts);
    if (!pilot->on_route) pilot->escape.until = 0;
    decision->odometer.escaping = hc_is_escaping(pilot);
    hc_reason_write(pilot, aside);
}

static void record_controls(hc_pilot *pilot, const hc_pilot_facts *facts, hc_pilot_controls controls) {
    hc_motion_sample *sample = &pilot->sample;
    hc_vec2 ahead = hc_direction(facts->angle + controls.turn);
    hc_vec2 stick = hc_along(hc_scale(ahead, controls.forward), hc_right_of(ahead), controls.strafe);
    sample->seconds = pilot->tick;
    sample->from = facts->position;
    sample->wish = hc_scale(stick, 1 - facts->hindrance);
    sample->clean = controls.forward > STRAIGHT_AHEAD && facts->hindrance == 0 &&
                    (controls.presses & HC_PRESS_RUN) &&
                    !(controls.presses & (HC_PRESS_CROUCH | HC_PRESS_JUMP));
    pilot->angle = facts->angle;
    pilot->presses = controls.presses;
    if (!(controls.presses & HC_PRESS_DECOY)) return;
    pilot->throws_decoy = false;
    pilot->decoys_after = pilot->now + BETWEEN_DECOYS;
}

bool hc_pilot_decides_next(const hc_pilot *pilot) {
    return pilot->ticks % (uint32_t)pilot->game->ticks_per_decision == 0;
}

hc_pilot_controls hc_pilot_step(hc_pilot *pilot, const hc_pilot_facts *facts, const hc_eye_frame *frame) {
    if (pilot->eye && frame) hc_eye_look(pilot->eye, frame, pilot->odometer.pace.value);
    hc_pilot_facts late;
    pilot->view = (hc_view_point){facts->position, facts->angle, 0};
    if (pilot->handicap) {
        late = hc_handicap_step(pilot->handicap, facts, &pilot->view);
        facts = &late;
    }
    read_facts(pilot, facts);
    if (hc_pilot_decides_next(pilot)) decide(pilot, facts);
    hc_pilot_controls controls =
        hc_order_limits_apply(&pilot->limits, facts->weapon, hc_actuate(pilot, facts));
    record_controls(pilot, facts, controls);
    pilot->now = (float)++pilot->ticks * pilot->tick;
    return controls;
}

void hc_pilot_end(hc_pilot *pilot, const hc_pilot_facts *facts) {
    hc_trials_end(&pilot->trials, facts->health, facts->damage_dealt);
}

bool hc_pilot_order(hc_pilot *pilot, const char *text, hc_error *error) {
    return hc_orders_give(&pilot->orders, text, pilot->now, error);
}

const hc_pilot_game *hc_pilot_game_of(const hc_pilot *pilot) { return pilot->game; }
const hc_decision *hc_pilot_decision(const hc_pilot *pilot) { return &pilot->decision; }
const hc_vec2 *hc_pilot_route(const hc_pilot *pilot, int *count) {
    return hc_navigator_route(pilot->navigator, count);
}
uint32_t hc_pilot_receipt_count(const hc_pilot *pilot) { return pilot->orders.receipt_count; }
const hc_receipt *hc_pilot_receipt(const hc_pilot *pilot, uint32_t number) {
    return hc_orders_receipt(&pilot->orders, number);
}
