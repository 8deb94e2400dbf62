#include <inttypes.h>
#include <stdio.h>

#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "drive/driver.h"
#include "interrupt.h"
#include "logbook.h"
#include "memory_file.h"
#include "tape.h"

enum { USUAL_SECONDS = 60, SAVE_PATIENCE = 40 };

static double seconds_of(const hc_tally *tally) { return (double)tally->ticks / HC_TICK_RATE; }

static json_t *result_as_json(const hc_tally *tally, const char *hash) {
    // clang-format off
    return json_pack("{ss sf sI si si si si si si si ss s[]}",
                     "outcome", hc_outcome_word(tally->outcome),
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
    printf("%s after %.2f seconds\n", hc_outcome_word(tally->outcome), seconds_of(tally));
    printf("  score    %d\n", tally->score);
    printf("  shots    %d, of which %d hit\n", tally->shots, tally->hits);
    printf("  kills    %d of %d\n", tally->kills, tally->enemies);
    printf("  rescued  %d of %d\n", tally->rescued, tally->survivors);
    printf("  damage   %d dealt, %d taken\n", tally->damage_dealt, tally->damage_taken);
    printf("  hash     %s\n", hash);
}

static exit_status report(const hc_outing *outing, const logbook *book, bool as_json) {
    const hc_pilot *pilot = hc_driver_pilot(outing->driver);
    const hc_eye *eye = hc_driver_eye(outing->driver);
    hc_tally tally = hc_world_tally(outing->world);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, hc_world_hash(outing->world));
    if (as_json) {
        json_t *result = result_as_json(&tally, hash);
        if (pilot) json_object_update_new(result, logbook_as_json(book, pilot, eye));
        return print_json(result);
    }
    print_result(&tally, hash);
    if (pilot) logbook_print(book, pilot, eye);
    return EXIT_DONE;
}

/* Before the run, so that a slip in a late order costs no time. */
static bool check_orders(const order_list *orders, const hc_pilot *pilot, hc_error *error) {
    for (int i = 0; i < orders->count; i++)
        if (!hc_order_check(hc_pilot_game_of(pilot), orders->items[i].text, error)) return false;
    return true;
}

typedef struct run_state {
    const request *asked;
    hc_outing outing;
    hc_recorder *recorder; /* or NULL */
    tape tape;
    logbook book;
    hc_error error;
} run_state;

static bool start_recording(run_state *run) {
    const request *asked = run->asked;
    timestamp now = timestamp_now();
    hc_billing billing = {.level_name = asked->level_name, .started_at = now.text};
    hc_world_desc desc = {asked->level, difficulty_of(asked), .seed = asked->seed};
    if (!wolf_source_of(asked, &billing.wolf, &run->error)) return false;
    run->recorder = hc_recorder_create(run->outing.world, &desc, NULL, &billing, &run->error);
    run->tape = tape_start(asked->record, SAVE_PATIENCE);
    interrupt_defer();
    return run->recorder != NULL;
}

/* Fails only if the recording does. */
static bool play_ticks(run_state *run) {
    const order_list *orders = &run->asked->orders;
    const timed_order *next = orders->items;
    hc_pilot *pilot = hc_driver_pilot(run->outing.driver);
    uint32_t most = (uint32_t)ticks_of(run->asked);
    for (uint32_t tick = 0;
         tick < most && !hc_world_tally(run->outing.world).outcome && !interrupt_is_pending(); tick++) {
        if (run->recorder && tick % HC_TICK_RATE == 0 &&
            !tape_keep_up(&run->tape, run->recorder, &run->error))
            return false;
        for (; next < orders->items + orders->count && next->tick == tick; next++) {
            hc_pilot_order(pilot, next->text, NULL);
            logbook_follow(&run->book, pilot);
        }
        hc_outing_tick(&run->outing, run->recorder);
        if (pilot) logbook_follow(&run->book, pilot);
    }
    if (run->recorder && hc_recorder_is_full(run->recorder))
        fprintf(stderr, "%s: warning: it ends early, at the limit of %d MB\n", run->asked->record,
                HC_MAX_RECORDING_BYTES >> 20);
    return !run->recorder || tape_save(&run->tape, run->recorder, &run->error);
}

static exit_status play_and_report(run_state *run) {
    const request *asked = run->asked;
    if (!check_orders(&asked->orders, hc_driver_pilot(run->outing.driver), &run->error))
        return report_misuse(&RUN_COMMAND, run->error.message);
    if ((asked->record && !start_recording(run)) || !play_ticks(run))
        return report_failure(asked->record, &run->error);
    interrupt_deliver();
    return report(&run->outing, &run->book, asked->json);
}

static exit_status play_out(const request *asked, hc_driver_desc desc) {
    run_state run = {.asked = asked};
    if (!hc_outing_open(&run.outing, world_of(asked, &run.error), desc, &run.error))
        return report_failure(asked->level_name, &run.error);
    run.book = logbook_open(asked->explain, asked->explain && !asked->json);
    exit_status status = play_and_report(&run);
    logbook_close(&run.book);
    hc_recorder_destroy(run.recorder);
    hc_outing_close(&run.outing);
    return status;
}

static exit_status play_and_remember(const request *asked, hc_driver_desc desc) {
    hc_error error;
    desc.evidence = memory_file_open(asked->memory, &error);
    if (!desc.evidence) return report_failure(asked->memory, &error);
    if (asked->curiosity.given) hc_evidence_set_curiosity(desc.evidence, (float)asked->curiosity.value);
    exit_status status = play_out(asked, desc);
    if (status == EXIT_DONE && !memory_file_save(asked->memory, desc.evidence, &error))
        status = report_failure(asked->memory, &error);
    hc_evidence_destroy(desc.evidence);
    return status;
}

static exit_status run(request *asked) {
    bool piloted = asked->driver == HC_DRIVER_PILOT;
    if (!piloted && (asked->orders.count || asked->memory || asked->no_eye || asked->explain))
        return report_misuse(&RUN_COMMAND, "--order, --memory, --no-eye and --explain need --driver pilot");
    if (asked->curiosity.given && !asked->memory)
        return report_misuse(&RUN_COMMAND, "--curiosity needs --memory");
    if (record_objection(asked)) return report_misuse(&RUN_COMMAND, record_objection(asked));
    asked->seconds = piloted ? HC_PILOT_SECONDS : USUAL_SECONDS;
    if (asked->time_limit.given) asked->seconds = asked->time_limit.value;

    hc_error error;
    hc_driver_desc desc = {.kind = asked->driver, .seed = asked->seed};
    if (piloted && !asked->no_eye) {
        desc.art = hc_art_create(&error);
        if (!desc.art) return report_failure(NULL, &error);
    }
    exit_status status = asked->memory ? play_and_remember(asked, desc) : play_out(asked, desc);
    hc_art_destroy(desc.art);
    return status;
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
    .help = "the most game time to play (default: 60; for the pilot, 1200)",
    STORE(parse_optional, time_limit),
    .high = 1e7, /* its ticks fit 32 bits */
};

static const cli_option ORDER = {
    .name = "order",
    .value = "TEXT",
    .help = "an order for the pilot; \"12: don't fire\" gives it after 12 seconds",
    STORE(parse_order, orders),
    .high = 1e7,
};

static const cli_option EXPLAIN = {.name = "explain",
                                   .help = "tell each change of goal or reason, and each receipt",
                                   STORE(parse_flag, explain)};

static const cli_option MEMORY = {.name = "memory",
                                  .value = "FILE",
                                  .help = "where the pilot keeps what it learns from run to run",
                                  STORE(parse_text, memory)};

static const cli_option CURIOSITY = {
    .name = "curiosity",
    .value = "SHARE",
    .help = "how often it tries another goal, to learn; 0 plays its best",
    STORE(parse_optional, curiosity),
    .high = 1,
};

const cli_command RUN_COMMAND = {
    .name = "run",
    .summary = "let a driver play a level, with no window",
    .details = "Lets a driver play until it wins, dies or runs out of time, as fast as the machine can.\n"
               "The same level, difficulty and seed give the same hash on every platform.\n"
               "The pilot takes orders, such as \"don't fire\", \"just dodge\", \"shotgun only\",\n"
               "\"hold position\" and \"as you were\".",
    .level = LEVEL_REQUIRED,
    .options = {&DRIVER, &SECONDS, &RECORD_OPTION, &ORDER, &EXPLAIN, &MEMORY, &CURIOSITY, &NO_EYE_OPTION,
                &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = run,
};
