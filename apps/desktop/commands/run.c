#include <inttypes.h>
#include <stdio.h>

#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "drive/driver.h"

static const char *const OUTCOMES[] = {[HC_OUTCOME_PLAYING] = "timeout",
                                       [HC_OUTCOME_WON] = "won",
                                       [HC_OUTCOME_DIED] = "died",
                                       [HC_OUTCOME_FAILED] = "failed"};

static double seconds_of(const hc_tally *tally) { return (double)tally->ticks / HC_TICK_RATE; }

static json_t *result_as_json(const hc_tally *tally, const char *hash) {
    // clang-format off
    return json_pack("{ss sf sI si si si si si si si ss s[]}",
                     "outcome", OUTCOMES[tally->outcome],
                     "seconds", seconds_of(tally),
                     "ticks", (json_int_t)tally->ticks,
                     "score", tally->score,
                     "shots", tally->shots,
                     "hits", tally->hits,
                     "kills", tally->kills,
                     "rescued", tally->rescued,
                     "damageDealt", tally->damage_dealt,
                     "damageTaken", tally->damage_taken,
                     "hash", hash,
                     "orders");
    // clang-format on
}

static void print_result(const hc_tally *tally, const char *hash) {
    printf("%s after %.2f seconds\n", OUTCOMES[tally->outcome], seconds_of(tally));
    printf("  score    %d\n", tally->score);
    printf("  shots    %d, of which %d hit\n", tally->shots, tally->hits);
    printf("  kills    %d of %d\n", tally->kills, tally->enemies);
    printf("  rescued  %d of %d\n", tally->rescued, tally->survivors);
    printf("  damage   %d dealt, %d taken\n", tally->damage_dealt, tally->damage_taken);
    printf("  hash     %s\n", hash);
}

static exit_status run(request *asked) {
    hc_error error;
    hc_world *world = world_of(asked, &error);
    if (!world) return report_failure(asked->level_name, &error);
    hc_driver driver = hc_driver_start(asked->driver, asked->seed);
    hc_tally tally = hc_driver_run(&driver, world, (uint32_t)ticks_of(asked));
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, hc_world_hash(world));
    hc_world_destroy(world);

    if (asked->json) return print_json(result_as_json(&tally, hash));
    print_result(&tally, hash);
    return EXIT_DONE;
}

static const cli_option DRIVER = {
    .name = "driver",
    .value = "NAME",
    .help = "who plays",
    .required = true,
    STORE(parse_choice, driver),
    .choice = hc_driver_name,
};

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the most game time to play",
    .preset = "60",
    STORE(parse_number, seconds),
    .high = 1e7, /* its ticks fit 32 bits */
};

const cli_command RUN_COMMAND = {
    .name = "run",
    .summary = "let a driver play a level, with no window",
    .details = "Lets a driver play until it wins, dies or runs out of time, as fast as the machine can.\n"
               "The same level, difficulty and seed give the same hash on every platform.",
    .level = LEVEL_REQUIRED,
    .options = {&DRIVER, &SECONDS, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = run,
};
