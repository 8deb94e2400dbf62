/* Speed estimates, the two tests for being stuck, and the escape. */
#include "agents/pilot/navigation/odometer.h"

static const float PERCENTILE = 0.8f, MIN_PROGRESS = 0.3f;
static const float SAMPLE_SECONDS = 0.2f, WINDOW_SECONDS = 1;
static const float MIN_EXPECTED = 0.15f; /* seconds at full speed, for a window to be judged */
static const float SAME_WAY = 0.8f;      /* a cosine */
static const float MIN_TURN = 45, MAX_TURN = 150;
static const float OPEN_DEPTH = 1.5f, BLIND_WALK = 1.5f; /* spans */
enum { ENOUGH_SAMPLES = 5, RECURRENCES = 3 };

static void add_sample(hc_rate_estimate *estimate, float value) {
    estimate->samples[estimate->count++ % HC_ODOMETER_SAMPLES] = value;
    int count = hc_mini(estimate->count, HC_ODOMETER_SAMPLES);
    if (count < ENOUGH_SAMPLES) return;
    float sorted[HC_ODOMETER_SAMPLES] = {0};
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > estimate->samples[i]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = estimate->samples[i];
    }
    estimate->value = sorted[hc_round(PERCENTILE * (float)(count - 1))];
}

hc_odometer hc_odometer_start(float pace, float turn_rate, float span) {
    return (hc_odometer){.pace.value = pace, .turn_rate.value = turn_rate, .span = span};
}

static void measure(hc_odometer *odometer, const hc_motion_sample *sample) {
    if (sample->full_turn && sample->turned != 0)
        add_sample(&odometer->turn_rate, fabsf(sample->turned) / sample->seconds);
    odometer->run.seconds += sample->seconds;
    odometer->run.distance += hc_distance(sample->from, sample->to);
    if (sample->clean && odometer->run.seconds < SAMPLE_SECONDS) return;
    /* A run into a wall says nothing of the pace. */
    float pace = odometer->run.distance / odometer->run.seconds;
    if (sample->clean && pace > MIN_PROGRESS * odometer->pace.value) add_sample(&odometer->pace, pace);
    odometer->run.seconds = odometer->run.distance = 0;
}

static bool is_slow(hc_odometer *odometer, const hc_motion_sample *sample) {
    float pace = odometer->pace.value;
    odometer->window.seconds += sample->seconds;
    odometer->window.expected = hc_along(odometer->window.expected, sample->wish, pace * sample->seconds);
    odometer->window.actual = hc_add(odometer->window.actual, hc_sub(sample->to, sample->from));
    if (sample->travelling && odometer->window.seconds < WINDOW_SECONDS) return false;
    float expected = hc_length(odometer->window.expected), actual = hc_length(odometer->window.actual);
    odometer->window.seconds = 0;
    odometer->window.expected = odometer->window.actual = (hc_vec2){0};
    return sample->travelling && expected > MIN_EXPECTED * pace && actual < MIN_PROGRESS * expected;
}

/* Loop detection. A move is one span of walking, and recurs if it ends where earlier ones did, going the
 * same way. */
static bool is_repeating(hc_odometer *odometer, const hc_motion_sample *sample) {
    if (!sample->travelling) odometer->last_stop = sample->to;
    if (hc_distance(sample->to, odometer->last_stop) < odometer->span) return false;
    hc_vec2 way = hc_unit(hc_sub(sample->to, odometer->last_stop));
    int before = 0, slot = odometer->move_count % HC_ODOMETER_MOVES;
    for (int i = 0; i < hc_mini(odometer->move_count, HC_ODOMETER_MOVES); i++)
        before += hc_distance(odometer->move_ends[i], sample->to) < odometer->span / 2 &&
                  hc_dot(odometer->move_directions[i], way) > SAME_WAY;
    odometer->last_stop = odometer->move_ends[slot] = sample->to;
    odometer->move_directions[slot] = way;
    odometer->move_count = before >= RECURRENCES ? 0 : odometer->move_count + 1;
    return before >= RECURRENCES;
}

hc_stuck hc_odometer_record(hc_odometer *odometer, const hc_motion_sample *sample) {
    measure(odometer, sample);
    bool slow = is_slow(odometer, sample), repeating = is_repeating(odometer, sample);
    return slow ? HC_STUCK_SLOW : repeating ? HC_STUCK_REPEATING : HC_NOT_STUCK;
}

hc_escape hc_escape_plan(hc_eye_opening opening, float span, int earlier) {
    float distance = opening.depth > 0 ? opening.depth / 2 : BLIND_WALK * span;
    if (opening.depth > 0 && opening.depth_ahead < OPEN_DEPTH * span) {
        float turn = hc_clampf(fabsf(opening.bearing), MIN_TURN, MAX_TURN);
        return (hc_escape){opening.bearing < 0 ? -turn : turn, distance};
    }
    /* The obstacle is not visible, so try left and right in turn, with a new angle for each pair. */
    static const float TURNS[] = {90, MIN_TURN, MAX_TURN};
    float turn = TURNS[earlier / 2 % 3];
    return (hc_escape){earlier % 2 ? turn : -turn, distance};
}
