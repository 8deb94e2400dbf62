/* usage: stress_puzzles FIRST COUNT
 * Holds the check and the pilot to random levels of triggers, whose answers are known. The check must be
 * right about every one, and the pilot must win 95% of those that can be won. */
#include <stdio.h>

#include "support_puzzles.h"

int main(int count, char **words) {
    uint64_t first, levels;
    puzzle_totals sum = {0};
    if (count != 3 || !hc_span_to_u64(hc_span_of(words[1]), &first) ||
        !hc_span_to_u64(hc_span_of(words[2]), &levels))
        return 2;
    for (uint64_t seed = first; seed < first + levels; seed++) puzzle_judge(seed, &sum);
    printf("%d can be won: the check missed %d, and the pilot won %d\n", sum.sound, sum.missed,
           sum.pilot_wins);
    printf("%d cannot be won; %d false wins in all\n", sum.broken, sum.false_wins);
    return sum.false_wins || sum.missed || 100 * sum.pilot_wins < 95 * sum.sound;
}
