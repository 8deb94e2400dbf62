/* `hullcast bench career`: the pilot plays whole careers, to measure their length and their economy. */
#include <stdio.h>

#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "game/campaign/arc.h"
#include "game/campaign/loadout.h"

enum { MOST_LOSSES = 6 /* in a row, after which a career is left unfinished */, CORE_PACK_CELLS = 18 };

typedef struct career_log {
    hc_progress progress;
    int runs, losses_in_a_row, pay, least_pay, supplies, upgrades;
    double seconds;
} career_log;

static bool buy(career_log *log, int offer, int *account) {
    if (hc_shop_buy(&log->progress, offer) != HC_DEAL_DONE) return false;
    *account += hc_shop_offer(offer).price;
    return true;
}

/* Supplies first. Then whatever lasts, in the shop's order, but for guns that the style has no use for. */
static void shop(career_log *log, hc_pilot_style style) {
    const hc_pack *pack = &log->progress.pack;
    bool is_quiet = style == HC_STYLE_QUIET;
    int lasting = 0;
    for (int i = 0; i < HC_OFFER_COUNT; i++) {
        hc_gear gear = hc_shop_offer(i).gear;
        int wanted = gear == HC_GEAR_AMMO         ? (is_quiet ? 30 : 60)
                     : gear == HC_GEAR_MEDKIT     ? (is_quiet ? 1 : 2)
                     : gear == HC_GEAR_NOISEMAKER ? (is_quiet ? 2 : 0)
                                                  : 0;
        while (pack->counts[gear] < wanted && buy(log, i, &log->supplies)) continue;
    }
    for (int i = 0; i < HC_OFFER_COUNT; i++) {
        hc_offer offer = hc_shop_offer(i);
        bool is_gun = offer.gear == (is_quiet ? HC_GEAR_PISTOL : HC_GEAR_SHOTGUN);
        if ((!offer.resale || (is_gun && pack->cells >= CORE_PACK_CELLS)) && buy(log, i, &lasting))
            log->upgrades += offer.count && !offer.resale;
    }
}

/* Training or the last ship if it is offered, and otherwise one of the riskiest within the limit. */
static hc_job choose_job(const hc_progress *progress, int most_risk) {
    hc_board board = hc_board_of(progress);
    int place = 0;
    if (board.jobs->training || board.jobs->is_last) return board.jobs[0];
    while (place + 1 < HC_BOARD_JOBS && board.jobs[place + 1].risk <= most_risk) place++;
    return board.jobs[place];
}

static bool play_job(career_log *log, const cli_args *args, hc_error *error) {
    hc_job job = choose_job(&log->progress, difficulty_of(args));
    hc_level *level = hc_level_builtin(job.level, error);
    hc_world_desc world = {level, job.risk, .seed = log->progress.seed + (uint64_t)log->runs,
                           .pack = &log->progress.pack};
    hc_driver_desc pilot = {HC_DRIVER_PILOT, .seed = world.seed, .style = style_of(args),
                            .handicap = args->handicap};
    hc_headless_run run;
    bool is_open = level && hc_headless_run_open(&run, hc_world_create(&world, error), pilot, error);
    if (is_open) {
        hc_run_result result = {hc_driver_run(run.driver, run.world, HC_PILOT_SECONDS * HC_TICK_RATE),
                                .taken = log->progress.pack};
        result.pack = hc_world_pack(run.world, 0);
        int pay = hc_settle(&log->progress, &job, &result).total;
        log->runs++;
        log->losses_in_a_row = result.tally.outcome == HC_OUTCOME_WON ? 0 : log->losses_in_a_row + 1;
        log->progress.trained = true; /* it is skipped if it was lost */
        log->pay += pay;
        if (pay && (!log->least_pay || pay < log->least_pay)) log->least_pay = pay;
        log->seconds += (double)result.tally.ticks / HC_TICK_RATE;
        hc_headless_run_close(&run);
    }
    hc_level_destroy(level);
    return is_open;
}

static const char *ending_of(const hc_progress *progress) {
    for (int i = 0; i < hc_briefings_due(progress); i++) {
        hc_briefing briefing = hc_briefing_at(i, &progress->conduct);
        if (briefing.type == HC_BRIEFING_ENDING) return briefing.title;
    }
    return "unfinished";
}

static void report(const career_log *log, json_t *rows) {
    const hc_progress *progress = &log->progress;
    if (!rows) {
        printf("%4d%6d%9.0f%8d%7d%10d%10d%7d  %s\n", progress->won, progress->lost, log->seconds / 60,
               log->pay, log->least_pay, log->supplies, log->upgrades, progress->credits,
               ending_of(progress));
        fflush(stdout);
        return;
    }
    // clang-format off
    json_array_append_new(rows, json_pack("{si si sf si si si si si ss}",
                                          "won", progress->won,
                                          "lost", progress->lost,
                                          "minutes", round_figure(log->seconds / 60),
                                          "pay", log->pay,
                                          "leastPay", log->least_pay,
                                          "supplies", log->supplies,
                                          "upgrades", log->upgrades,
                                          "credits", progress->credits,
                                          "ending", ending_of(progress)));
    // clang-format on
}

static exit_status bench_career(cli_args *args) {
    json_t *rows = args->json ? json_array() : NULL;
    hc_error error;
    if (!rows) puts(" won  lost  minutes     pay  least  supplies  upgrades   left  ending");
    for (int i = 0; i < args->count; i++) {
        career_log log = {.progress = hc_progress_new(args->seed + (uint64_t)i)};
        while (log.progress.step < HC_ENDED_STEP && log.losses_in_a_row < MOST_LOSSES) {
            shop(&log, style_of(args));
            if (play_job(&log, args, &error)) continue;
            json_decref(rows);
            return report_failure(NULL, &error);
        }
        report(&log, rows);
    }
    return rows ? print_json(json_pack("{so}", "rows", rows)) : EXIT_DONE;
}

static const cli_option COUNT = {
    .name = "count",
    .value = "N",
    .help = "how many careers",
    .default_value = "5",
    STORE(parse_integer, count),
    .low = 1,
    .high = 1000,
};

static const cli_option RISK = {
    .name = "difficulty",
    .value = "1..4",
    .help = "the highest risk that it takes (default: 2)",
    STORE(parse_integer, difficulty),
    .low = HC_MIN_DIFFICULTY,
    .high = HC_MAX_DIFFICULTY,
};

const cli_command BENCH_CAREER_COMMAND = {
    .name = "bench career",
    .summary = "let the pilot play careers to their endings, and sum their time and money",
    .details = "Before each contract it buys supplies, and then any pack or upgrade that it can afford.\n"
               "No stored career is read or changed.",
    .options = {&COUNT, &RISK, &STYLE_OPTION, &HANDICAP_OPTION, &SEED_OPTION, &JSON_OPTION},
    .run = bench_career,
};
