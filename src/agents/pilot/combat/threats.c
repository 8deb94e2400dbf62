/* Threat assessment: the damage to expect from an enemy or a projectile. */
#include "agents/pilot/state.h"

static const float TIME_TO_HIDE = 0.3f, STAYS_HIDDEN = 0.5f;     /* seconds */
static const float LUNGE = 1.5f, TIME_TO_SIDESTEP = 3, NEAR = 3; /* spans */
static const float MIN_SHARE = 0.1f;

float hc_threat_at(const hc_pilot *pilot, const hc_track *enemy, float distance) {
    const hc_foe *foe = &enemy->last.foe;
    float beyond = hc_maxf(distance - foe->reach, 0) / (LUNGE * pilot->span);
    float spans = distance / pilot->span, share;
    if (foe->instant) share = hc_minf(NEAR / hc_maxf(spans, 1), 2) * hc_maxf(1 - distance / foe->reach, 0);
    else share = hc_maxf(1 - spans / TIME_TO_SIDESTEP, MIN_SHARE);
    return foe->damage_per_second * share * hc_maxf(1 - beyond, 0);
}

bool hc_is_about_to_fire(const hc_pilot *pilot, const hc_track *enemy) {
    return enemy->last.attacking && enemy->last.foe.instant && pilot->now - enemy->sensed_at < STAYS_HIDDEN &&
           pilot->now - enemy->attack_began > enemy->last.foe.wind_up - TIME_TO_HIDE;
}

float hc_closest_approach(hc_vec2 offset, hc_vec2 relative_velocity, float seconds) {
    float squared = hc_dot(relative_velocity, relative_velocity);
    float when = squared > 0 ? hc_clampf(-hc_dot(offset, relative_velocity) / squared, 0, seconds) : 0;
    return hc_length(hc_along(offset, relative_velocity, when));
}
