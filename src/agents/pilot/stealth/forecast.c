/* The particle filters, and the risk of a course against them. */
#include "agents/pilot/stealth/forecast.h"

/* Seconds. */
static const float REMEMBERED = 9;
static const float BETWEEN_TURNS = 3;
static const float STANDS_FOR = 0.8f;
static const float BETWEEN_STEPS = 0.8f;
/* Spans. */
static const float SAME_GUARD = 1.6f;
static const float FEELER = 0.5f;
static const float POINT_BLANK = 1;
static const float USUAL_SIGHT = 6.3f;
/* A guard's cone, with a margin, as a cosine. */
static const float IN_CONE = 0.57f;
/* How fast a guard grows sure, a second, at the end of its sight and extra at point blank. */
static const float NOTICE_FAR = 1.3f, NOTICE_NEAR = 4.5f, HUNTER_NOTICE = 4;
/* Shares of its sight, added to the pilot's clarity. */
static const float ALWAYS_SHOWS = 0.2f;
static const float HUNTER_CLARITY = 0.2f;
static const float NOISE_RISK = 0.25f;
static const float DISCOUNT = 0.92f;

static void forget(hc_forecast *forecast, hc_watched_guard *guard) {
    *guard = forecast->guards[--forecast->count];
}

static float distance_from(const hc_watched_guard *guard, hc_vec2 place) {
    float least = hc_distance(guard->last.position, place);
    for (int i = 0; i < HC_PARTICLES && !guard->is_fresh; i++)
        least = hc_minf(least, hc_distance(guard->particles[i].position, place));
    return least;
}

/* The guard that a contact most likely is, or a new one in place of the stalest. */
static hc_watched_guard *match(hc_forecast *forecast, const hc_forecast_context *c,
                               const hc_contact *contact) {
    hc_watched_guard *best = NULL, *stalest = forecast->guards;
    float least = SAME_GUARD * c->span;
    for (hc_watched_guard *each = forecast->guards; each < forecast->guards + forecast->count; each++) {
        if (each->sensed_at < stalest->sensed_at) stalest = each;
        if (contact->seen && each->last.seen) {
            if (each->last.id == contact->id) return each;
            continue;
        }
        float distance =
            distance_from(each, contact->position) + 0.3f * c->span * hc_minf(c->now - each->sensed_at, 2);
        if (distance >= least) continue;
        least = distance;
        best = each;
    }
    if (best || contact->fallen) return best;
    best = forecast->count < HC_MAX_WATCHED ? &forecast->guards[forecast->count++] : stalest;
    *best =
        (hc_watched_guard){.last = {.foe = {.sight = USUAL_SIGHT * c->span, .eye = c->game->walker.height},
                                    .position = contact->position},
                           .seen_at = -REMEMBERED};
    return best;
}

void hc_forecast_note(hc_forecast *forecast, const hc_forecast_context *c, const hc_contact *contact) {
    hc_watched_guard *guard = match(forecast, c, contact);
    if (contact->fallen) {
        if (guard && guard->last.seen) forget(forecast, guard);
        return;
    }
    float tick = 1 / c->game->ticks_per_second;
    bool was_in_view = c->now - guard->seen_at < 1.5f * tick;
    hc_vec2 moved = hc_sub(contact->position, guard->last.position);
    if (contact->seen) {
        guard->speed = was_in_view ? hc_length(moved) / tick : c->game->stealth.enemy_pace;
        guard->ahead = hc_direction(contact->facing);
        guard->last = *contact;
        guard->seen_at = c->now;
    } else if (was_in_view) {
        return;
    } else {
        /* A sound gives only a rough place, so the heading is a running mean. */
        if (c->now - guard->sensed_at > 2 * BETWEEN_STEPS) guard->ahead = (hc_vec2){0};
        guard->ahead = hc_unit(hc_along(moved, guard->ahead, 0.6f * c->span));
        guard->speed = contact->alertness ? 0 : 1.1f * c->game->stealth.enemy_pace;
        guard->last.position = contact->position;
        if (contact->alertness) guard->last.alertness = contact->alertness;
    }
    guard->sensed_at = c->now;
    guard->is_fresh = true;
}

/* A guard opens doors, and does not climb or crawl. */
static bool can_stand(const hc_nav_grid *nav, hc_vec2 point) {
    int cell = hc_nav_cell_at(nav, point), gate = hc_nav_first_gate(nav, cell);
    hc_heights heights = hc_nav_heights(nav, cell);
    if (gate != HC_NO_GATE && nav->terrain->gates[gate].type == HC_GATE_DOOR &&
        !nav->terrain->gates[gate].key)
        heights = nav->terrain->gates[gate].moved;
    return heights.floor <= nav->walker.step && heights.ceiling - heights.floor >= nav->walker.height &&
           !(nav->terrain->cells[cell].flags & HC_TERRAIN_BLOCKED);
}

/* By an angle's tangent, which spares the trigonometry. */
static hc_vec2 veered(hc_vec2 ahead, float tangent) {
    return hc_unit(hc_along(ahead, hc_right_of(ahead), tangent));
}

static void walk(hc_guard_particle *particle, hc_random *random, const hc_forecast_context *c,
                 float seconds) {
    if (hc_random_chance(random, seconds / BETWEEN_TURNS))
        particle->ahead = hc_direction(hc_angle_of(particle->ahead) + hc_random_float(random, -150, 150));
    if (particle->speed < 0.8f * c->game->stealth.enemy_pace &&
        hc_random_chance(random, seconds / STANDS_FOR))
        particle->speed = c->game->stealth.enemy_pace;
    if (particle->speed == 0) return;
    float side = 0;
    for (int tries = 0; tries < 8; tries++) {
        if (can_stand(&c->nav, hc_along(particle->position, particle->ahead, FEELER * c->span))) {
            particle->position = hc_along(particle->position, particle->ahead,
                                          hc_minf(particle->speed * seconds, FEELER * c->span * 1.5f));
            return;
        }
        if (side == 0) side = hc_random_chance(random, 0.5f) ? 1 : -1;
        particle->ahead = veered(particle->ahead, side);
    }
}

static void scatter(hc_watched_guard *guard, const hc_stealth *stealth) {
    float spread = guard->seen_at == guard->sensed_at ? 0.2f : 0.9f;
    /* One that has slowed down is turning. */
    if (guard->speed < 0.8f * stealth->enemy_pace) spread = hc_maxf(spread, 1.5f);
    for (int i = 0; i < HC_PARTICLES; i++) {
        hc_vec2 ahead = hc_length(guard->ahead) > 0
                            ? veered(guard->ahead, spread * (2 * (float)i / (HC_PARTICLES - 1) - 1))
                            : hc_direction(360 * (float)i / HC_PARTICLES);
        guard->particles[i] = (hc_guard_particle){guard->last.position, ahead, guard->speed};
    }
}

static bool would_be_seen(const hc_forecast_context *c, const hc_watched_guard *guard, hc_vec2 place) {
    hc_vec2 offset = hc_sub(place, c->view.position);
    return fabsf(hc_turn_between(c->view.angle, hc_angle_of(offset))) < 0.45f * c->game->field_of_view &&
           hc_nav_sees(&c->nav, c->view.position, c->game->walker.crouched_height, place,
                       guard->last.foe.eye);
}

/* False if no particle is left. One that would be heard walking, and is not, stands still. */
static bool advance(hc_watched_guard *guard, hc_random *random, const hc_forecast_context *c) {
    bool is_silent = c->now - guard->sensed_at > BETWEEN_STEPS;
    int kept = 0;
    for (int i = 0; i < HC_PARTICLES; i++) {
        hc_guard_particle particle = guard->particles[i];
        walk(&particle, random, c, (float)c->game->ticks_per_decision / c->game->ticks_per_second);
        if (is_silent &&
            hc_distance(particle.position, c->view.position) < c->game->stealth.earshot - c->span) {
            particle.position = guard->particles[i].position;
            particle.speed = 0;
        }
        if (!is_silent || !would_be_seen(c, guard, particle.position)) guard->particles[kept++] = particle;
    }
    for (int i = kept; kept && i < HC_PARTICLES; i++) guard->particles[i] = guard->particles[i - kept];
    return kept > 0;
}

void hc_forecast_update(hc_forecast *forecast, const hc_forecast_context *c) {
    for (int i = forecast->count - 1; i >= 0; i--) {
        hc_watched_guard *guard = &forecast->guards[i];
        if (guard->is_fresh) {
            scatter(guard, &c->game->stealth);
        } else if (c->now - guard->sensed_at > REMEMBERED || !advance(guard, &forecast->random, c)) {
            forget(forecast, guard);
            continue;
        }
        guard->is_fresh = false;
        /* The same draws at each decision, so that the choice of a course does not flicker. */
        for (int k = 0; k < HC_PARTICLES; k++) {
            hc_random random = hc_random_stream((uint64_t)k, HC_STREAM_ENEMIES);
            hc_guard_particle particle = guard->particles[k];
            walk(&particle, &random, c, c->view.age + (guard->seen_at == guard->sensed_at ? 0 : 0.15f));
            for (int step = 0; step < HC_FORECAST_STEPS; step++) {
                walk(&particle, &random, c, HC_FORECAST_STEP);
                guard->future[k][step] = particle;
            }
        }
    }
}

/* How much surer of the pilot a particle grows in one step, where 1 is certain. */
static float noticed(const hc_forecast_context *c, const hc_watched_guard *guard,
                     const hc_guard_particle *particle, const hc_sneak_course *course, int step,
                     float clarity) {
    const hc_pilot_game *game = c->game;
    hc_vec2 place = course->places[step], offset = hc_sub(place, particle->position);
    float sight = guard->last.foe.sight, distance = hc_length(offset);
    if (distance > sight) return 0;
    bool crouches = step >= course->crouch_from, hunts = guard->last.alertness >= HC_ALERTNESS_HUNTING;
    float heard = (step + 1 == course->door_at && distance < 0.8f * game->stealth.door_noise) ||
                          (course->is_laden && !crouches && distance < game->stealth.load_noise)
                      ? NOISE_RISK
                      : 0;
    if (hunts) clarity = hc_minf(clarity + HUNTER_CLARITY, 1);
    float shows = hc_minf((ALWAYS_SHOWS + clarity - distance / sight) / 0.15f + 1, 1);
    heard += 0.01f * hc_maxf(1 - distance / (4 * c->span), 0);
    if (shows <= 0 || !hc_nav_sees(&c->nav, particle->position, guard->last.foe.eye, place,
                                   crouches ? game->walker.crouched_height : game->walker.height))
        return heard;
    if (hc_dot(offset, particle->ahead) < IN_CONE * distance && distance > 2 * game->walker.radius)
        shows *= guard == course->victim ? 0.02f : 0.3f;
    else if (distance < POINT_BLANK * c->span) return 1;
    return heard + shows * 1 * HC_FORECAST_STEP * clarity *
                       (NOTICE_FAR + NOTICE_NEAR * (1 - distance / sight)) * (hunts ? HUNTER_NOTICE : 1);
}

float hc_forecast_risk(const hc_forecast *forecast, const hc_forecast_context *c,
                       const hc_sneak_course *course, float enough, const hc_watched_guard **worst) {
    float clarity[HC_FORECAST_STEPS], total = 0, most = 0;
    for (int step = 0; step < HC_FORECAST_STEPS; step++)
        clarity[step] = hc_nav_exposure(&c->nav, hc_nav_cell_at(&c->nav, course->places[step])) *
                        (step >= course->crouch_from ? c->game->stealth.crouch_clarity : 1);
    for (const hc_watched_guard *guard = forecast->guards; guard < forecast->guards + forecast->count;
         guard++) {
        int steps = guard == course->victim ? course->victim_falls : HC_FORECAST_STEPS;
        float risk = 0;
        for (int k = 0; k < HC_PARTICLES && total + risk <= enough; k++) {
            float sure = 0, weight = 1.0f / HC_PARTICLES;
            for (int step = 0; step < steps && sure < 1; step++) {
                float more = noticed(c, guard, &guard->future[k][step], course, step, clarity[step]);
                sure += more;
                risk += weight * (more - hc_maxf(sure - 1, 0));
                weight *= DISCOUNT;
            }
        }
        total += risk;
        if (risk <= most || !worst) continue;
        most = risk;
        *worst = guard;
    }
    return total;
}
