/* `hullcast bench memory`: whether the pilot's memory helps, by a paired t-test over seeds. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/batch_runs.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"

enum { WIN_POINTS = 200, DAMAGE_A_POINT = 4, SHOWN_LESSONS = 12 };

static const float PRACTICE_CURIOSITY = 0.5f;
static const double CLEAR_T = 2;

typedef enum run_measure { SCORE, WON, DEALT, TAKEN, SECONDS_PLAYED, MEASURE_COUNT } run_measure;
typedef enum contestant { RANDOM, RULES, MEMORY, PLAYER_COUNT } contestant;

static const char *const MEASURE_KEYS[] = {"score", "won", "damageDealt", "damageTaken", "seconds"};
static const char *const PLAYER_NAMES[] = {"random", "rules", "rules with memory"};

typedef struct sample_sums {
    double sum, squares;
} sample_sums;

typedef struct memory_bench {
    const cli_args *args;
    char *learned; /* as text, so that each run starts from the same memory */
    int lesson_count;
    hc_evidence_row lessons[SHOWN_LESSONS];
    double sums[PLAYER_COUNT][MEASURE_COUNT];
    sample_sums gains[PLAYER_COUNT][MEASURE_COUNT]; /* over the player before, seed by seed */
    hc_error error;
} memory_bench;

static bool play_seed(memory_bench *bench, hc_driver_desc driver, double figures[MEASURE_COUNT]) {
    const cli_args *args = bench->args;
    hc_level *ship = args->level ? NULL : ship_of_seed(driver.seed, &bench->error);
    hc_world_desc desc = {
        .level = ship ? ship : args->level, .difficulty = args->difficulty, .seed = ship ? 0 : driver.seed};
    hc_headless_run headless;
    hc_tally tally = {0};
    bool opened = desc.level && hc_headless_run_open(&headless, hc_world_create(&desc, &bench->error), driver,
                                                     &bench->error);
    if (opened) {
        tally = hc_driver_run(headless.driver, headless.world, (uint32_t)ticks_of(args));
        hc_headless_run_close(&headless);
    }
    hc_level_destroy(ship);
    figures[WON] = tally.outcome == HC_OUTCOME_WON;
    figures[DEALT] = tally.damage_dealt;
    figures[TAKEN] = tally.damage_taken;
    figures[SECONDS_PLAYED] = (double)tally.ticks / HC_TICK_RATE;
    figures[SCORE] = WIN_POINTS * figures[WON] + figures[DEALT] / DAMAGE_A_POINT - figures[TAKEN];
    return opened;
}

/* Trains a memory, on the seeds after those that are compared. */
static bool practise(memory_bench *bench) {
    const cli_args *args = bench->args;
    hc_evidence *evidence = hc_evidence_create(&bench->error);
    bool done = evidence != NULL;
    if (done) hc_evidence_set_curiosity(evidence, PRACTICE_CURIOSITY);
    for (int i = 0; done && i < args->practice; i++) {
        double figures[MEASURE_COUNT];
        uint64_t seed = args->first_seed.value + (uint64_t)args->count + (uint64_t)i;
        done = play_seed(bench, (hc_driver_desc){.kind = HC_DRIVER_PILOT, .seed = seed, .evidence = evidence},
                         figures);
    }
    if (done) {
        int rows = hc_evidence_rows(evidence, bench->lessons, SHOWN_LESSONS);
        while (bench->lesson_count < rows && bench->lesson_count < SHOWN_LESSONS &&
               bench->lessons[bench->lesson_count].overrules)
            bench->lesson_count++;
        bench->learned = hc_evidence_write(evidence, &bench->error);
    }
    hc_evidence_destroy(evidence);
    return bench->learned != NULL;
}

static bool compare_on(memory_bench *bench, uint64_t seed) {
    hc_evidence *evidence = hc_evidence_read(bench->learned, strlen(bench->learned), &bench->error);
    if (!evidence) return false;
    hc_evidence_set_curiosity(evidence, 0);
    double figures[PLAYER_COUNT][MEASURE_COUNT];
    bool done = true;
    for (int who = 0; done && who < PLAYER_COUNT; who++) {
        hc_driver_desc driver = {.kind = who == RANDOM ? HC_DRIVER_RANDOM : HC_DRIVER_PILOT,
                                 .seed = seed,
                                 .evidence = who == MEMORY ? evidence : NULL};
        done = play_seed(bench, driver, figures[who]);
        for (int what = 0; done && what < MEASURE_COUNT; what++) {
            double gain = who == RANDOM ? 0 : figures[who][what] - figures[who - 1][what];
            bench->sums[who][what] += figures[who][what];
            bench->gains[who][what].sum += gain;
            bench->gains[who][what].squares += gain * gain;
        }
    }
    hc_evidence_destroy(evidence);
    return done;
}

/* NAN where every seed gives the same difference. */
static double paired_t(const memory_bench *bench, int who, int what) {
    sample_sums gain = bench->gains[who][what];
    double count = bench->args->count, spread = (gain.squares - gain.sum * gain.sum / count) / (count - 1);
    return spread > 1e-9 ? gain.sum / count / sqrt(spread / count) : NAN;
}

static const char *verdict(const memory_bench *bench) {
    double t = paired_t(bench, MEMORY, SCORE);
    return t > CLEAR_T ? "a win" : t < -CLEAR_T ? "a loss" : "parity";
}

static json_t *figures_as_json(const memory_bench *bench) {
    json_t *rows = json_array(), *lessons = json_array();
    for (int who = 0; who < PLAYER_COUNT; who++) {
        json_t *means = json_object(), *ts = json_object();
        for (int what = 0; what < MEASURE_COUNT; what++) {
            double t = paired_t(bench, who, what), mean = bench->sums[who][what] / bench->args->count;
            json_object_set_new(means, MEASURE_KEYS[what], json_real(round_figure(mean)));
            json_object_set_new(ts, MEASURE_KEYS[what], isnan(t) ? json_null() : json_real(round_figure(t)));
        }
        json_array_append_new(
            rows, json_pack("{ss so so}", "player", PLAYER_NAMES[who], "mean", means, "pairedT", ts));
    }
    for (const hc_evidence_row *row = bench->lessons; row < bench->lessons + bench->lesson_count; row++)
        json_array_append_new(lessons, json_sprintf("%s: %s", row->situation, row->lesson));
    return json_pack("{si si so ss so}", "seeds", bench->args->count, "practice", bench->args->practice,
                     "rows", rows, "verdict", verdict(bench), "lessons", lessons);
}

static void print_figures(const memory_bench *bench) {
    const cli_args *args = bench->args;
    printf("%s %" PRIu64 " to %" PRIu64 " at difficulty %d, after practice on the next %d\n\n",
           args->level ? "Seeds" : "Ships", args->first_seed.value,
           args->first_seed.value + (uint64_t)args->count - 1, args->difficulty, args->practice);
    printf("%-26s%9s%9s%9s%9s%9s\n", "mean of", "score", "won", "dealt", "taken", "seconds");
    for (int who = 0; who < PLAYER_COUNT; who++) {
        printf("  %-24s", PLAYER_NAMES[who]);
        for (int what = 0; what < MEASURE_COUNT; what++)
            printf("%9.*f", what == WON ? 2 : 1, bench->sums[who][what] / args->count);
        putchar('\n');
    }
    puts("paired t of");
    for (int who = RULES; who < PLAYER_COUNT; who++) {
        printf("  %-24s", who == RULES ? "rules against random" : "memory against rules");
        for (int what = 0; what < MEASURE_COUNT; what++) {
            double t = paired_t(bench, who, what);
            if (isnan(t)) printf("%9s", "-");
            else printf("%9.2f", t);
        }
        putchar('\n');
    }
    printf("\nFor the memory, that is %s. %s\n", verdict(bench),
           bench->lesson_count ? "Its clearest lessons:"
                               : "It found nothing clear enough to overrule the rules.");
    for (const hc_evidence_row *row = bench->lessons; row < bench->lessons + bench->lesson_count; row++)
        printf("  %s: %s (t %.1f)\n", row->situation, row->lesson, (double)row->t);
}

static exit_status bench_memory(cli_args *args) {
    memory_bench bench = {.args = args};
    bool done = practise(&bench);
    for (int i = 0; done && i < args->count; i++)
        done = compare_on(&bench, args->first_seed.value + (uint64_t)i);
    exit_status status = done ? EXIT_DONE : report_failure(args->level_name, &bench.error);
    if (done && args->json) status = print_json(figures_as_json(&bench));
    else if (done) print_figures(&bench);
    if (status == EXIT_DONE && args->output)
        status = save_output(args->output, HC_FILE_MEMORY, bench.learned, strlen(bench.learned));
    free(bench.learned);
    return status;
}

static const cli_option COUNT = {
    .name = "count",
    .value = "N",
    .help = "how many seeds to compare on",
    .default_value = "200",
    STORE(parse_integer, count),
    .low = 2,
    .high = MAX_BATCH_RUNS,
};

static const cli_option PRACTICE = {
    .name = "practice",
    .value = "N",
    .help = "how many other seeds the memory learns from",
    .default_value = "400",
    STORE(parse_integer, practice),
    .high = MAX_BATCH_RUNS,
};

static const cli_option DIFFICULTY = {
    .name = "difficulty",
    .value = "1..4",
    .help = "of every run",
    .default_value = "4",
    STORE(parse_integer, difficulty),
    .low = HC_MIN_DIFFICULTY,
    .high = HC_MAX_DIFFICULTY,
};

static const cli_option SECONDS = {
    .name = "seconds",
    .value = "N",
    .help = "the most game time for a run",
    .default_value = "600",
    STORE(parse_number, seconds),
    .low = 1,
    .high = 1e7, /* its ticks fit 32 bits */
};

static const cli_option OUTPUT = {.name = "output",
                                  .letter = 'o',
                                  .value = "FILE",
                                  .help = "save the memory",
                                  STORE(parse_text, output),
                                  .writes = HC_FILE_MEMORY};

const cli_command BENCH_MEMORY_COMMAND = {
    .name = "bench memory",
    .summary = "compare random, rules, and rules with memory on the same seeds",
    .details =
        "A new memory practises on some seeds, and then all three play others: ships, or LEVEL at each\n"
        "seed. A run scores a quarter of the damage dealt, less the damage taken, and 200 for a win.\n"
        "A paired t over 2 is a win for the memory.",
    .level = LEVEL_OPTIONAL,
    .options = {&FIRST_SEED_OPTION, &COUNT, &PRACTICE, &DIFFICULTY, &SECONDS, &OUTPUT, &JSON_OPTION},
    .run = bench_memory,
};
