/* `hullcast run`: a driver plays a level with no window. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/commands/games/playtest.h"
#include "cli/levels.h"
#include "cli/model_options.h"
#include "cli/operand.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/pilot_report.h"
#include "cli/saved_games.h"
#include "files/memory_file.h"
#include "files/recording_writer.h"
#include "game/campaign/campaign.h"
#include "games/game_faults.h"
#include "os/interrupt.h"

enum { DEFAULT_SECONDS = 60, SAVE_INTERVAL_FACTOR = 40, REPLY_POLL_MS = 10 };

static double seconds_of(const hc_tally *tally) { return (double)tally->ticks / HC_TICK_RATE; }

static bool has_stopped(const hc_planner_view *plans) {
    return plans && plans->stats && *plans->stats->stopped;
}

/* As the contract that the level would be. */
static int pay_of(const cli_args *args, const hc_world *world) {
    hc_tally tally = hc_world_tally(world);
    hc_job job;
    if (tally.outcome != HC_OUTCOME_WON || args->game ||
        !hc_job_of_level(args->level_name, difficulty_of(args), &job))
        return 0;
    return hc_earnings(&job, &tally, hc_world_pack(world, 0).counts[HC_GEAR_SALVAGE]).total;
}

static json_t *result_as_json(const hc_tally *tally, int pay, hc_run_state state, const char *hash) {
    // clang-format off
    return json_pack("{ss ss* sf sI si si si si si si si si si si si si ss s[]}",
                     "outcome", hc_run_word(state),
                     "fallbackOutcome", state.fell_back ? hc_outcome_word(tally->outcome) : NULL,
                     "seconds", seconds_of(tally),
                     "ticks", (json_int_t)tally->ticks,
                     "score", tally->score,
                     "shots", tally->shots,
                     "hits", tally->hits,
                     "kills", tally->kills,
                     "rescued", tally->rescued,
                     "damageDealt", tally->damage_dealt,
                     "damageTaken", tally->damage_taken,
                     "timesSeen", tally->times_seen,
                     "timesSeen", tally->times_seen,
                     "alarms", tally->alarms,
                     "fooled", tally->fooled,
                     "pay", pay,
                     "hash", hash,
                     "orders");
    // clang-format on
}

static void print_result(const hc_tally *tally, int pay, hc_run_state state, const char *hash) {
    printf("%s after %.2f seconds", hc_run_word(state), seconds_of(tally));
    if (state.fell_back)
        printf(": the wall follower %s",
               tally->outcome ? hc_outcome_word(tally->outcome) : "ran out of time");
    putchar('\n');
    printf("  score    %d\n", tally->score);
    printf("  shots    %d, of which %d hit\n", tally->shots, tally->hits);
    printf("  kills    %d of %d\n", tally->kills, tally->enemies);
    printf("  rescued  %d of %d\n", tally->rescued, tally->survivors);
    printf("  damage   %d dealt, %d taken\n", tally->damage_dealt, tally->damage_taken);
    printf("  seen     %d time%s\n", tally->times_seen, tally->times_seen == 1 ? "" : "s");
    printf("  alarms   %d\n", tally->alarms);
    printf("  fooled   %d\n", tally->fooled);
    if (pay) printf("  pay      %d\n", pay);
    printf("  hash     %s\n", hash);
}

static json_t *stats_as_json(const hc_planner_view *plans) {
    hc_text members = {0};
    hc_json_open(&members, NULL, "{");
    hc_model_stats_write_members(plans->stats, &members);
    hc_json_put_number(&members, "fallbackSeconds", (double)plans->follower_ticks / HC_TICK_RATE, 3);
    hc_json_close(&members, "}");
    json_t *object = json_loadb(members.bytes, members.size, 0, NULL);
    free(members.bytes);
    return object;
}

static void print_stats(const hc_planner_view *plans) {
    const hc_model_stats *stats = plans->stats;
    printf("  calls    %d: %d got a malformed reply, %d ran out of room, %d met a server's error\n",
           stats->calls, stats->invalid_replies, stats->cut_replies, stats->server_errors);
    printf("  tokens   %.0f\n", stats->prompt_tokens + stats->reply_tokens);
    if (*stats->last_error) printf("  error    %s\n", stats->last_error);
    if (*stats->stopped) printf("The model stopped, because %s.\n", stats->stopped);
    if (*stats->fallback)
        printf("The wall follower drove the last %.2f seconds, because %s.\n",
               (double)plans->follower_ticks / HC_TICK_RATE, stats->fallback);
}

static const hc_planner_view *plans_of(const hc_headless_run *headless) {
    const hc_planner *planner = hc_driver_planner(headless->driver);
    return planner ? hc_planner_view_of(planner) : NULL;
}

static exit_status report(const hc_headless_run *headless, const pilot_report *pilot_log,
                          const cli_args *args, playtest *test) {
    const hc_pilot *pilot = hc_driver_pilot(headless->driver);
    const hc_eye *eye = hc_driver_eye(headless->driver);
    hc_tally tally = hc_world_tally(headless->world);
    const hc_planner_view *plans = plans_of(headless);
    hc_run_state state = {tally.outcome, .out_of_time = !has_stopped(plans),
                          .fell_back = plans && plans->stats && plans->follower_ticks};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, hc_world_hash(headless->world));
    int pay = pay_of(args, headless->world);
    if (args->json || test) {
        json_t *result = result_as_json(&tally, pay, state, hash);
        if (pilot) json_object_update_new(result, pilot_report_as_json(pilot_log, pilot, eye));
        if (plans && plans->stats) json_object_update_new(result, stats_as_json(plans));
        return test ? playtest_add(test, headless, result) : print_json(result);
    }
    print_result(&tally, pay, state, hash);
    if (pilot) pilot_report_print(pilot_log, pilot, eye);
    if (plans && plans->stats) print_stats(plans);
    return EXIT_DONE;
}

/* Checked before the run, so that a typo in a late order wastes no time. */
static bool check_orders(const cli_args *args, const hc_pilot *pilot, hc_error *error) {
    for (const timed_order *order = args->orders.items; order < args->orders.items + args->orders.count;
         order++) {
        if (!hc_order_check(hc_pilot_game_of(pilot), order->text, error)) return false;
        if (order->tick >= (uint32_t)ticks_of(args))
            return hc_fail(error, HC_ERROR_ARGUMENT,
                           "the order \"%.*s\" is due at %g seconds, and the run ends at %g; raise --seconds",
                           HC_SPAN_ARGS(hc_span_trim(hc_span_of(order->text))),
                           (double)order->tick / HC_TICK_RATE, args->seconds);
    }
    return true;
}

typedef struct run_state {
    const cli_args *args;
    playtest *test; /* NULL for a level alone */
    hc_world_desc world;
    hc_headless_run headless;
    model_transport *transport; /* or NULL */
    hc_evidence *evidence;      /* or NULL */
    uint32_t plans_told;
    int errors_told;
    int orders_given, orders_evaluated; /* the pilot evaluates an order at its next decision */
    hc_recorder *recorder;              /* or NULL */
    recording_writer writer;
    pilot_report pilot_log;
    hc_error error;
} run_state;

static bool start_recording(run_state *run) {
    const cli_args *args = run->args;
    timestamp now = timestamp_now();
    hc_run_metadata metadata = {.level_name = args->level_name, .started_at = now.text};
    if (!wolf_source_of(args, &metadata.wolf, &run->error)) return false;
    run->recorder = hc_recorder_create(run->headless.world, &run->world, NULL, &metadata, &run->error);
    if (!run->recorder) return false;
    hc_recorder_set_driver(run->recorder, run->headless.driver);
    hc_recorder_set_time_limit(run->recorder, (uint32_t)ticks_of(args));
    run->writer = recording_writer_start(args->record, SAVE_INTERVAL_FACTOR);
    return true;
}

/* A retry can take a minute, so a person who is watching is told of it. */
static void tell_of_retry(run_state *run, const hc_model_stats *stats) {
    if (!stats->retrying || stats->server_errors == run->errors_told) return;
    run->errors_told = stats->server_errors;
    if (run->args->explain || isatty(STDERR_FILENO))
        fprintf(stderr, "Trying again: %s.\n", stats->last_error);
}

/* Game time waits for the model. False if no plan will come. */
static bool await_plan(run_state *run) {
    hc_planner *planner = hc_driver_planner(run->headless.driver);
    const hc_planner_view *view = hc_planner_view_of(planner);
    while (hc_planner_must_wait(planner)) {
        if (interrupt_is_pending() || has_stopped(view)) return false;
        model_transport_poll(run->transport, true, REPLY_POLL_MS);
        tell_of_retry(run, view->stats);
    }
    if (view->number == run->plans_told || !run->args->explain) return true;
    run->plans_told = view->number;
    FILE *stream = run->args->json || run->args->driver == HC_DRIVER_STDIO ? stderr : stdout;
    if (view->percept.last.ending)
        fprintf(stream, "%8s%s\n", "", hc_plan_result_words(&view->percept.last).text);
    fprintf(stream, "%6.1f  %s%s: %s\n", (double)hc_world_tally(run->headless.world).ticks / HC_TICK_RATE,
            view->stats && view->by_follower ? "(wall follower) " : "", hc_plan_summary(&view->plan).text,
            view->plan.reason);
    fflush(stream);
    return true;
}

static void give_orders(run_state *run, hc_pilot *pilot, uint32_t tick) {
    const order_list *orders = &run->args->orders;
    for (; run->orders_given < orders->count && orders->items[run->orders_given].tick == tick;
         run->orders_given++) {
        hc_pilot_order(pilot, orders->items[run->orders_given].text, NULL);
        pilot_report_update(&run->pilot_log, pilot);
    }
}

static void note_missed_orders(run_state *run) {
    const order_list *orders = &run->args->orders;
    for (int i = run->orders_evaluated; i < orders->count; i++)
        pilot_report_missed_order(&run->pilot_log, orders->items[i].text,
                                  (double)orders->items[i].tick / HC_TICK_RATE);
}

/* Fails only if the recording does. */
static bool play_ticks(run_state *run) {
    hc_pilot *pilot = hc_driver_pilot(run->headless.driver);
    uint32_t most = (uint32_t)ticks_of(run->args);
    for (uint32_t tick = 0;
         tick < most && !hc_world_tally(run->headless.world).outcome && !interrupt_is_pending(); tick++) {
        if (run->recorder && tick % HC_TICK_RATE == 0 &&
            !recording_writer_save_if_due(&run->writer, run->recorder, &run->error))
            return false;
        give_orders(run, pilot, tick);
        if (plans_of(&run->headless) && !await_plan(run)) break;
        uint32_t decisions = pilot ? hc_pilot_decision(pilot)->number : 0;
        hc_headless_run_tick(&run->headless, run->recorder);
        if (!pilot) continue;
        pilot_report_update(&run->pilot_log, pilot);
        if (hc_pilot_decision(pilot)->number != decisions) run->orders_evaluated = run->orders_given;
    }
    note_missed_orders(run);
    if (run->recorder && hc_recorder_is_full(run->recorder))
        fprintf(stderr, "%s: warning: it ends early, at the limit of %d MB\n", run->args->record,
                HC_MAX_RECORDING_BYTES >> 20);
    return !run->recorder || recording_writer_save(&run->writer, run->recorder, &run->error);
}

static exit_status play_and_report(run_state *run) {
    const cli_args *args = run->args;
    if (!check_orders(args, hc_driver_pilot(run->headless.driver), &run->error))
        return report_misuse(&RUN_COMMAND, run->error.message);
    if (args->record && !start_recording(run)) return report_failure(args->record, &run->error);
    if (args->record || args->memory || args->save) interrupt_defer();
    exit_status status = play_ticks(run) ? EXIT_DONE : report_failure(args->record, &run->error);
    if (args->memory && !memory_file_save(args->memory, run->evidence, &run->error))
        status = report_failure(args->memory, &run->error);
    if (args->save && !saved_game_write(args, run->headless.world, &run->error))
        status = report_failure(args->save, &run->error);
    interrupt_deliver();
    return status == EXIT_DONE ? report(&run->headless, &run->pilot_log, args, run->test) : status;
}

/* What every level of a run is played with. */
typedef struct run_setup {
    cli_args *args;
    hc_driver_desc driver;
    model_transport *transport; /* or NULL */
} run_setup;

static exit_status play_level(void *context, playtest *test) {
    const run_setup *setup = context;
    const cli_args *args = setup->args;
    run_state run = {args, test, world_desc_of(args), .transport = setup->transport,
                     .evidence = setup->driver.evidence};
    if (test) run.world.carried = test->carried;
    hc_world *world = test ? hc_world_create(&run.world, &run.error) : world_of(args, &run.error);
    if (!hc_headless_run_open(&run.headless, world, setup->driver, &run.error))
        return report_failure(args->saved_path ? args->saved_path : args->level_name, &run.error);
    /* Its commands depend only on the seed, so in a saved game it can go on from where it was. */
    for (uint32_t tick = hc_world_tally(world).ticks; tick && args->driver == HC_DRIVER_RANDOM; tick--)
        hc_driver_command(run.headless.driver);
    run.pilot_log = pilot_report_open(args->explain, args->explain && !args->json);
    exit_status status = play_and_report(&run);
    pilot_report_close(&run.pilot_log);
    hc_recorder_destroy(run.recorder);
    hc_headless_run_close(&run.headless);
    return status;
}

static exit_status play_all(run_setup *setup) {
    cli_args *args = setup->args;
    if (!args->game) return play_level(setup, NULL);
    if (!game_check_aloud(args->game, true)) return EXIT_FAILED;
    if (!args->game_level) return playtest_run(args, play_level, setup);
    exit_status status = operand_choose_level(args, args->game_level, NULL);
    return status == EXIT_DONE ? play_level(setup, NULL) : status;
}

static exit_status play_and_remember(run_setup *setup) {
    const cli_args *args = setup->args;
    hc_error error;
    hc_evidence *evidence = setup->driver.evidence = memory_file_open(args->memory, &error);
    if (!evidence) return report_failure(args->memory, &error);
    if (args->curiosity.given) hc_evidence_set_curiosity(evidence, (float)args->curiosity.value);
    exit_status status = play_all(setup);
    hc_evidence_destroy(evidence);
    return status;
}

static exit_status run(cli_args *args) {
    bool piloted = args->driver == HC_DRIVER_PILOT;
    bool has_reasons = args->driver >= HC_DRIVER_PILOT;
    if (!piloted && (args->orders.count || args->memory || args->no_eye))
        return report_misuse(&RUN_COMMAND, "--order, --memory and --no-eye need --driver pilot");
    if (style_misuse(args)) return report_misuse(&RUN_COMMAND, style_misuse(args));
    if (args->memory && style_of(args) == HC_STYLE_QUIET)
        return report_misuse(&RUN_COMMAND, "a memory is of fights, so --style quiet takes no --memory");
    if (!has_reasons && args->explain)
        return report_misuse(&RUN_COMMAND, "--explain needs --driver pilot, or one that plays by plans");
    if (args->save && args->game && !args->game_level)
        return report_misuse(&RUN_COMMAND, "--save is for one level of a game: choose it with --level");
    if (args->curiosity.given && !args->memory)
        return report_misuse(&RUN_COMMAND, "--curiosity needs --memory");
    if (args->driver == HC_DRIVER_STDIO && args->game && !args->game_level && !args->json)
        return report_misuse(&RUN_COMMAND,
                             "--driver stdio needs standard output for itself: add --json, or --level");
    args->seconds = has_reasons ? HC_PILOT_SECONDS : DEFAULT_SECONDS;
    if (args->time_limit.given) args->seconds = args->time_limit.value;

    hc_error error;
    model_transport *transport;
    if (!model_transport_of(args, &transport, &error)) return report_misuse(&RUN_COMMAND, error.message);
    hc_driver_desc desc = {args->driver, .seed = args->seed,
                           .model = transport ? model_transport_model(transport) : NULL,
                           .style = style_of(args), .handicap = args->handicap};
    if (piloted && !args->no_eye) {
        desc.art = hc_art_create(&error);
        if (!desc.art) return report_failure(NULL, &error);
    }
    run_setup setup = {args, desc, transport};
    exit_status status = args->memory ? play_and_remember(&setup) : play_all(&setup);
    model_transport_close(transport);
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
    .help = "the most game time for a level (default: 1200; idle and random, 60)",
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
                                   .help = "tell each plan, change of goal or reason, and receipt",
                                   STORE(parse_flag, explain)};

static const cli_option NO_FALLBACK = {.name = "no-fallback",
                                       .help = "end the run when the model stops, with no wall follower",
                                       STORE(parse_flag, model.no_fallback)};

static const cli_option MEMORY = {.name = "memory",
                                  .value = "FILE",
                                  .help = "where the pilot keeps what it learns from run to run",
                                  STORE(parse_text, memory)};

static const cli_option SAVE = {.name = "save",
                                .value = "FILE",
                                .help = "write a saved game at the run's end, which can be a LEVEL",
                                STORE(parse_text, save),
                                .writes = HC_FILE_SAVED_GAME};

static const cli_option CURIOSITY = {
    .name = "curiosity",
    .value = "SHARE",
    .help = "how often it tries another goal, to learn; 0 plays its best",
    STORE(parse_optional, curiosity),
    .high = 1,
};

const cli_command RUN_COMMAND = {
    .name = "run",
    .shares_level = true,
    .summary = "let a driver play a level or a whole game, with no window",
    .details =
        "Lets a driver play until it wins, dies or runs out of time, as fast as the machine can.\n"
        "The same level, difficulty and seed give the same hash on every platform.\n"
        "In a game it goes from level to level with its health, gear and flags, until one is not won.\n"
        "The pilot takes orders, such as \"don't fire\", \"just dodge\", \"shotgun only\",\n"
        "\"hold position\" and \"as you were\".",
    .level = LEVEL_REQUIRED,
    .game = GAME_WHOLE,
    .options = {&DRIVER, &SECONDS, &RECORD_OPTION, &SAVE, &ORDER, &STYLE_OPTION, &HANDICAP_OPTION, &EXPLAIN,
                &MEMORY, &CURIOSITY, &NO_EYE_OPTION, MODEL_OPTIONS, &NO_FALLBACK, &JSON_OPTION,
                &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = run,
};
