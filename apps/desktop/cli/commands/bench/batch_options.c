/* The options of the benchmarks that play a batch of seeds. */
#include "cli/commands/bench/batch_options.h"

#include "cli/levels.h"
#include "cli/options.h"

enum { FIRST_UNSEEN_SHIP = 10001, SHIPS = 100, SEEDS_A_LEVEL = 3 };

static bool parse_first(const cli_option *option, const char *text, void *field, hc_error *error) {
    optional_seed *first = field;
    first->given = true;
    return parse_seed(option, text, &first->value, error);
}

const cli_option BATCH_FIRST_OPTION = {.name = "first",
                                       .value = "N",
                                       .help = "the first seed (default: 10001 for ships, otherwise 0)",
                                       STORE(parse_first, first_seed)};

const cli_option BATCH_COUNT_OPTION = {
    .name = "count",
    .value = "N",
    .help = "how many seeds (default: 100 for ships, otherwise 3)",
    STORE(parse_integer, count),
    .low = 1,
    .high = MAX_BATCH_RUNS,
};

const cli_option BATCH_DIFFICULTY_OPTION = {
    .name = "difficulty",
    .value = "1..4",
    .help = "this one alone (default: all four)",
    STORE(parse_integer, difficulty),
    .low = HC_MIN_DIFFICULTY,
    .high = HC_MAX_DIFFICULTY,
};

const cli_option BATCH_SECONDS_OPTION = {
    .name = "seconds",
    .value = "N",
    .help = "the most game time for a run",
    .default_value = "1200",
    STORE(parse_number, seconds),
    .low = 1,
    .high = 1e7, /* its ticks fit 32 bits */
};

batch_desc batch_desc_of(const cli_args *args) {
    uint64_t usual_first = args->level ? 0 : FIRST_UNSEEN_SHIP;
    int usual_count = args->level ? SEEDS_A_LEVEL : SHIPS;
    return (batch_desc){.level = args->level,
                        .first = args->first_seed.given ? args->first_seed.value : usual_first,
                        .count = args->count ? args->count : usual_count,
                        .ticks = (uint32_t)ticks_of(args)};
}
