/* Finds enemies, pickups and scenery: pixels where a likelihood ratio, summed over 3 x 3, favours a thing
 * over the background. */
#include "agents/pilot/eye/state.h"

static const float ROW_FADE = 0.99f;           /* decay of the row prior, per look */
static const float MAX_EVIDENCE = 8 * EYE_BIT; /* from one pixel */
static const float MAX_AGAINST = 3 * EYE_BIT;  /* likewise */
static const float OWN_WEIGHT = 4;             /* of the centre pixel in the 3 x 3 */
static const float ODDS_WEIGHT = 4;            /* of the row prior */
static const float THRESHOLD = 16;             /* the support that a thing needs */
static const float ENEMY_FAVOUR = 16;          /* taken off the threshold for an enemy */
static const float ANY_WALL = 16;              /* the extra cost of a wall as the background */
static const float UNSEEN_ROW = 1e-5f;         /* a floor on the row prior */

typedef int16_t evidence_map[HC_EYE_HEIGHT + 2][HC_EYE_WIDTH + 2]; /* with a border */

static int16_t least(int16_t a, int16_t b) { return a < b ? a : b; }
static int16_t most(int16_t a, int16_t b) { return a > b ? a : b; }

void hc_eye_find_things(hc_eye *eye) {
    int16_t behind[HC_EYE_HEIGHT][HC_EYE_WIDTH], best[HC_EYE_HEIGHT][HC_EYE_WIDTH] = {0};
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int x = 0; x < HC_EYE_WIDTH; x++)
            behind[y][x] = least(eye->costs[eye->view.classes[y][x]][y][x],
                                 (int16_t)(eye->costs[HC_EYE_WALL][y][x] + (int)ANY_WALL));
    evidence_map evidence = {0};
    int16_t high = MAX_EVIDENCE, low = -MAX_AGAINST, own = OWN_WEIGHT;
    for (int kind = HC_EYE_ENEMY; kind <= HC_EYE_OTHER; kind++) {
        if (!eye->histogram_totals[kind]) continue;
        for (int y = 0; y < HC_EYE_HEIGHT; y++)
            for (int x = 0; x < HC_EYE_WIDTH; x++)
                evidence[y + 1][x + 1] =
                    most(low, least(high, (int16_t)(behind[y][x] - eye->costs[kind][y][x])));
        for (int y = 0; y < HC_EYE_HEIGHT; y++) {
            int16_t odds = (int16_t)(THRESHOLD - (kind == HC_EYE_ENEMY ? ENEMY_FAVOUR : 0) +
                                     ODDS_WEIGHT * eye_log_cost(eye->rows[y][kind] + UNSEEN_ROW)),
                    stacked[HC_EYE_WIDTH + 2];
            for (int x = 0; x < HC_EYE_WIDTH + 2; x++)
                stacked[x] = (int16_t)(evidence[y][x] + evidence[y + 1][x] + evidence[y + 2][x]);
            for (int x = 0; x < HC_EYE_WIDTH; x++) {
                int16_t support = (int16_t)(stacked[x] + stacked[x + 1] + stacked[x + 2] +
                                            own * evidence[y + 1][x + 1] - odds);
                eye->view.classes[y][x] = support > best[y][x] ? (uint8_t)kind : eye->view.classes[y][x];
                best[y][x] = most(best[y][x], support);
            }
        }
    }
}

void hc_eye_learn_rows(hc_eye *eye, const eye_truth *truth) {
    for (int y = 0; y < HC_EYE_HEIGHT; y++)
        for (int kind = HC_EYE_ENEMY; kind <= HC_EYE_OTHER; kind++) {
            uint8_t count = 0;
            for (int x = 0; x < HC_EYE_WIDTH; x++) count += truth->classes[y][x] == kind;
            eye->rows[y][kind] =
                eye_faded(eye->rows[y][kind], ROW_FADE) + (1 - ROW_FADE) * (float)count / HC_EYE_WIDTH;
        }
}
