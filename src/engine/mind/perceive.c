/* From a scan to awareness and a sighting. */
#include "engine/mind/states.h"

/* Awareness a second, of a perfectly clear player: at the end of sight, and added at no distance. */
static const float NOTICE_FAR = 1.3f, NOTICE_NEAR = 4.5f;
static const float HUNTER_NOTICE = 4, HUNTER_CLARITY = 0.2f; /* one who is looking does better */
static const float FORGET = 0.25f, FIRST_DOUBT = 0.15f, ARMS_LENGTH = 1;
static const float SIGHT_OUTRANKS_SOUND = 2; /* seconds */

static void sight(const hc_thought *t, hc_clue clue, hc_vec2 position) {
    t->mind->sighting =
        (hc_sighting){.position = position, .height = 0.45f, .tick = t->tick, .clue = (uint16_t)clue};
    t->mind->has_told = false;
}

/* Someone faint shows only from nearer, and takes longer to be sure of. */
static bool watch(const hc_thought *t, const hc_glimpse *glimpse) {
    hc_mind *mind = t->mind;
    bool hunting = hc_mind_is_hunting(mind);
    float seconds = (float)(t->tick - mind->thought_at) / HC_TICK_RATE;
    float clarity = hc_minf(glimpse->clarity + (hunting ? HUNTER_CLARITY : 0), 1),
          farness = glimpse->distance / t->nature->sight;
    if (glimpse->clarity == 0 || farness > 0.15f + clarity) {
        mind->awareness = hc_maxf(mind->awareness - FORGET * seconds, 0);
        return false;
    }
    float rate =
        clarity * (NOTICE_FAR + NOTICE_NEAR * hc_maxf(1 - farness, 0)) * (hunting ? HUNTER_NOTICE : 1);
    mind->awareness = glimpse->distance < ARMS_LENGTH ? 1 : hc_minf(mind->awareness + rate * seconds, 1);
    return mind->awareness >= FIRST_DOUBT;
}

static void note_player(const hc_thought *t, const hc_glimpse *glimpse, bool saw_before) {
    hc_sighting before = t->mind->sighting;
    hc_vec2 position = hc_locate(&t->self, glimpse->bearing, glimpse->distance),
            moved = hc_sub(position, before.position);
    sight(t, HC_CLUE_SEEN, position);
    t->mind->sighting.height = glimpse->height;
    if (saw_before) t->mind->sighting.heading = hc_length(moved) > 0.05f ? hc_unit(moved) : before.heading;
}

static bool finds_new_wreck(const hc_thought *t, const hc_scan *scan, hc_vec2 *where) {
    bool found = false;
    for (const hc_comrade *contact = scan->contacts; contact < scan->contacts + scan->contact_count;
         contact++) {
        uint32_t *seen = &t->mind->wrecks_seen[contact->number / 32], bit = 1u << contact->number % 32;
        if (!contact->fallen || (*seen & bit)) continue;
        *seen |= bit;
        *where = hc_locate(&t->self, contact->bearing, contact->distance);
        found = true;
    }
    return found;
}

/* With a player to chase, fight or flee, wrecks and other guards' shots tell it nothing. */
static bool is_preoccupied(const hc_mind *mind) {
    return mind->state == HC_GUARD_ALERT || mind->state >= HC_GUARD_ENGAGED;
}

static bool heeds(const hc_thought *t, hc_noise noise) {
    const hc_mind *mind = t->mind;
    if (mind->duty == HC_DUTY_AMBUSH) return false;
    if (noise == HC_NOISE_GUARD_FIRE && is_preoccupied(mind)) return false;
    return noise &&
           (mind->sighting.clue != HC_CLUE_SEEN || hc_sighting_age(t) > HC_SECONDS(SIGHT_OUTRANKS_SOUND));
}

hc_stimulus hc_perceive(const hc_thought *t, const hc_scan *scan) {
    hc_mind *mind = t->mind;
    hc_vec2 wreck = {0}, noise = hc_locate(&t->self, scan->noise_bearing, scan->noise_distance);
    bool new_wreck = finds_new_wreck(t, scan, &wreck), saw_before = mind->sees_player;
    if (scan->noise == HC_NOISE_IMPACT) mind->awareness = 1;
    mind->sees_player = watch(t, &scan->player);
    if (mind->sees_player) {
        note_player(t, &scan->player, saw_before);
        if (scan->noise == HC_NOISE_LOUD) mind->awareness = 1;
        return mind->awareness == 1 ? HC_STIMULUS_PLAYER : HC_STIMULUS_ODD;
    }
    if (scan->noise == HC_NOISE_IMPACT) {
        sight(t, HC_CLUE_SHOT_AT, noise);
        return HC_STIMULUS_SHOT_AT;
    }
    if (heeds(t, scan->noise)) {
        sight(t, HC_CLUE_HEARD, noise);
        return scan->noise == HC_NOISE_FAINT ? HC_STIMULUS_ODD : HC_STIMULUS_ALARM;
    }
    if (!new_wreck || is_preoccupied(mind)) return HC_STIMULUS_NONE;
    sight(t, HC_CLUE_WRECK, wreck);
    return HC_STIMULUS_ODD;
}
