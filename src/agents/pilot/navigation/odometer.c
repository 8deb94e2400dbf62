#include "agents/pilot/navigation/odometer.h"

static const float PERCENTILE = 0.8f, LEAST_PROGRESS = 0.3f;
static const float SAMPLE_SECONDS = 0.2f, LEG_SECONDS = 1;
static const float LEAST_EXPECTED = 0.15f; /* seconds at full pace: a leg that asks for less is not judged */
static const float SAME_WAY = 0.8f;        /* a cosine */
static const float LEAST_TURN = 45, MOST_TURN = 150;
static const float OPEN_DEPTH = 1.5f, BLIND_WALK = 1.5f; /* spans */
enum { ENOUGH_SAMPLES = 5, RECURRENCES = 3 };

static void add_sample(hc_gauge *gauge, float sample) {
    gauge->samples[gauge->count++ % HC_ODOMETER_SAMPLES] = sample;
    int count = hc_mini(gauge->count, HC_ODOMETER_SAMPLES);
    if (count < ENOUGH_SAMPLES) return;
    float sorted[HC_ODOMETER_SAMPLES] = {0};
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > gauge->samples[i]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = gauge->samples[i];
    }
    gauge->value = sorted[hc_round(PERCENTILE * (float)(count - 1))];
}

hc_odometer hc_odometer_start(float pace, float turn_rate, float span) {
    return (hc_odometer){.pace.value = pace, .turn_rate.value = turn_rate, .span = span};
}

static void measure(hc_odometer *odometer, const hc_stride *stride) {
    if (stride->full_turn && stride->turned != 0)
        add_sample(&odometer->turn_rate, fabsf(stride->turned) / stride->seconds);
    odometer->run.seconds += stride->seconds;
    odometer->run.distance += hc_distance(stride->from, stride->to);
    if (stride->clean && odometer->run.seconds < SAMPLE_SECONDS) return;
    /* A run into a wall says nothing of the pace. */
    float pace = odometer->run.distance / odometer->run.seconds;
    if (stride->clean && pace > LEAST_PROGRESS * odometer->pace.value) add_sample(&odometer->pace, pace);
    odometer->run.seconds = odometer->run.distance = 0;
}

static bool is_slow(hc_odometer *odometer, const hc_stride *stride) {
    float pace = odometer->pace.value;
    odometer->leg.seconds += stride->seconds;
    odometer->leg.expected = hc_along(odometer->leg.expected, stride->wish, pace * stride->seconds);
    odometer->leg.made = hc_add(odometer->leg.made, hc_sub(stride->to, stride->from));
    if (stride->travelling && odometer->leg.seconds < LEG_SECONDS) return false;
    float expected = hc_length(odometer->leg.expected), made = hc_length(odometer->leg.made);
    odometer->leg.seconds = 0;
    odometer->leg.expected = odometer->leg.made = (hc_vec2){0};
    return stride->travelling && expected > LEAST_EXPECTED * pace && made < LEAST_PROGRESS * expected;
}

/* A move is a span's walk. It recurs when it ends where earlier ones did, going the same way. */
static bool is_repeating(hc_odometer *odometer, const hc_stride *stride) {
    if (!stride->travelling) odometer->last_stop = stride->to;
    if (hc_distance(stride->to, odometer->last_stop) < odometer->span) return false;
    hc_vec2 way = hc_unit(hc_sub(stride->to, odometer->last_stop));
    int before = 0, slot = odometer->move_count % HC_ODOMETER_MOVES;
    for (int i = 0; i < hc_mini(odometer->move_count, HC_ODOMETER_MOVES); i++)
        before += hc_distance(odometer->move_ends[i], stride->to) < odometer->span / 2 &&
                  hc_dot(odometer->move_ways[i], way) > SAME_WAY;
    odometer->last_stop = odometer->move_ends[slot] = stride->to;
    odometer->move_ways[slot] = way;
    odometer->move_count = before >= RECURRENCES ? 0 : odometer->move_count + 1;
    return before >= RECURRENCES;
}

hc_stuck hc_odometer_record(hc_odometer *odometer, const hc_stride *stride) {
    measure(odometer, stride);
    bool slow = is_slow(odometer, stride), repeating = is_repeating(odometer, stride);
    return slow ? HC_STUCK_SLOW : repeating ? HC_STUCK_REPEATING : HC_NOT_STUCK;
}

hc_escape hc_escape_plan(hc_opening opening, float span, int earlier) {
    float distance = opening.depth > 0 ? opening.depth / 2 : BLIND_WALK * span;
    if (opening.depth > 0 && opening.depth_ahead < OPEN_DEPTH * span) {
        float turn = hc_clampf(fabsf(opening.bearing), LEAST_TURN, MOST_TURN);
        return (hc_escape){opening.bearing < 0 ? -turn : turn, distance};
    }
    /* Whatever is in the way does not show. Each pair of tries turns by another amount. */
    static const float TURNS[] = {90, LEAST_TURN, MOST_TURN};
    float turn = TURNS[earlier / 2 % 3];
    return (hc_escape){earlier % 2 ? turn : -turn, distance};
}
