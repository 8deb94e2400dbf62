#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/model_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/pilot_report.h"
#include "files/memory_file.h"
#include "files/recording_writer.h"
#include "os/interrupt.h"

enum { USUAL_SECONDS = 60, SAVE_PATIENCE = 40, REPLY_PATIENCE = 10 /* milliseconds */ };

static double seconds_of(const hc_tally *tally) { return (double)tally->ticks / HC_TICK_RATE; }

static bool has_stopped(const hc_planner_view *plans) {
    return plans && plans->account && *plans->account->stopped;
}

static json_t *result_as_json(const hc_tally *tally, hc_run_state state, const char *hash) {
    // clang-format off
    return json_pack("{ss ss* sf sI si si si si si si si ss s[]}",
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
                     "hash", hash,
                     "orders");
    // clang-format on
}

static void print_result(const hc_tally *tally, hc_run_state state, const char *hash) {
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
    printf("  hash     %s\n", hash);
}

static json_t *account_as_json(const hc_planner_view *plans) {
    hc_text members = {0};
    hc_json_open(&members, NULL, "{");
    hc_account_write_members(plans->account, &members);
    hc_json_put_number(&members, "fallbackSeconds", (double)plans->follower_ticks / HC_TICK_RATE, 3);
    hc_json_close(&members, "}");
    json_t *object = json_loadb(members.bytes, members.size, 0, NULL);
    free(members.bytes);
    return object;
}

static void print_account(const hc_planner_view *plans) {
    const hc_account *account = plans->account;
    printf("  calls    %d: %d got a malformed reply, %d ran out of room, %d met a server's error\n",
           account->calls, account->invalid_replies, account->cut_replies, account->server_errors);
    printf("  tokens   %.0f\n", account->prompt_tokens + account->reply_tokens);
    if (*account->last_error) printf("  error    %s\n", account->last_error);
    if (*account->stopped) printf("The model stopped, because %s.\n", account->stopped);
    if (*account->fallback)
        printf("The wall follower drove the last %.2f seconds, because %s.\n",
               (double)plans->follower_ticks / HC_TICK_RATE, account->fallback);
}

static const hc_planner_view *plans_of(const hc_headless_run *headless_run) {
    const hc_planner *planner = hc_driver_planner(headless_run->driver);
    return planner ? hc_planner_view_of(planner) : NULL;
}

static exit_status report(const hc_headless_run *headless_run, const pilot_report *book, bool as_json) {
    const hc_pilot *pilot = hc_driver_pilot(headless_run->driver);
    const hc_eye *eye = hc_driver_eye(headless_run->driver);
    hc_tally tally = hc_world_tally(headless_run->world);
    const hc_planner_view *plans = plans_of(headless_run);
    hc_run_state state = {tally.outcome, .out_of_time = !has_stopped(plans),
                          .fell_back = plans && plans->account && plans->follower_ticks};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, hc_world_hash(headless_run->world));
    if (as_json) {
        json_t *result = result_as_json(&tally, state, hash);
        if (pilot) json_object_update_new(result, pilot_report_as_json(book, pilot, eye));
        if (plans && plans->account) json_object_update_new(result, account_as_json(plans));
        return print_json(result);
    }
    print_result(&tally, state, hash);
    if (pilot) pilot_report_print(book, pilot, eye);
    if (plans && plans->account) print_account(plans);
    return EXIT_DONE;
}

/* Before the run, so that a slip in a late order costs no time. */
static bool check_orders(const request *asked, const hc_pilot *pilot, hc_error *error) {
    for (const timed_order *order = asked->orders.items; order < asked->orders.items + asked->orders.count;
         order++) {
        if (!hc_order_check(hc_pilot_game_of(pilot), order->text, error)) return false;
        if (order->tick >= (uint32_t)ticks_of(asked))
            return hc_fail(error, HC_ERROR_ARGUMENT,
                           "the order \"%.*s\" is due at %g seconds, and the run ends at %g; raise --seconds",
                           HC_SPAN_ARGS(hc_span_trim(hc_span_of(order->text))),
                           (double)order->tick / HC_TICK_RATE, asked->seconds);
    }
    return true;
}

typedef struct run_state {
    const request *asked;
    hc_headless_run headless_run;
    model_transport *board; /* or NULL */
    hc_evidence *evidence;  /* or NULL */
    uint32_t plans_told;
    int errors_told;
    int orders_given, orders_weighed; /* the pilot weighs an order at its next decision */
    hc_recorder *recorder;            /* or NULL */
    recording_writer recording_writer;
    pilot_report book;
    hc_error error;
} run_state;

static bool start_recording(run_state *run) {
    const request *asked = run->asked;
    timestamp now = timestamp_now();
    hc_billing billing = {.level_name = asked->level_name, .started_at = now.text};
    hc_world_desc desc = {asked->level, difficulty_of(asked), .seed = asked->seed};
    if (!wolf_source_of(asked, &billing.wolf, &run->error)) return false;
    run->recorder = hc_recorder_create(run->headless_run.world, &desc, NULL, &billing, &run->error);
    if (!run->recorder) return false;
    hc_recorder_set_driver(run->recorder, run->headless_run.driver);
    hc_recorder_set_time_limit(run->recorder, (uint32_t)ticks_of(asked));
    run->recording_writer = recording_writer_start(asked->record, SAVE_PATIENCE);
    return true;
}

/* A retry can be a minute in coming, so a person who is watching is told of it. */
static void tell_of_retry(run_state *run, const hc_account *account) {
    if (!account->retrying || account->server_errors == run->errors_told) return;
    run->errors_told = account->server_errors;
    if (run->asked->explain || isatty(STDERR_FILENO))
        fprintf(stderr, "Trying again: %s.\n", account->last_error);
}

/* Game time waits for the model. False if no plan will come. */
static bool await_plan(run_state *run) {
    hc_planner *planner = hc_driver_planner(run->headless_run.driver);
    const hc_planner_view *view = hc_planner_view_of(planner);
    while (hc_planner_must_wait(planner)) {
        if (interrupt_is_pending() || has_stopped(view)) return false;
        model_transport_work(run->board, true, REPLY_PATIENCE);
        tell_of_retry(run, view->account);
    }
    if (view->number == run->plans_told || !run->asked->explain) return true;
    run->plans_told = view->number;
    FILE *stream = run->asked->json || run->asked->driver == HC_DRIVER_STDIO ? stderr : stdout;
    if (view->percept.last.ending)
        fprintf(stream, "%8s%s\n", "", hc_plan_result_words(&view->percept.last).text);
    fprintf(stream, "%6.1f  %s%s: %s\n", (double)hc_world_tally(run->headless_run.world).ticks / HC_TICK_RATE,
            view->account && view->by_follower ? "(wall follower) " : "", hc_plan_summary(&view->plan).text,
            view->plan.reason);
    fflush(stream);
    return true;
}

static void give_orders(run_state *run, hc_pilot *pilot, uint32_t tick) {
    const order_list *orders = &run->asked->orders;
    for (; run->orders_given < orders->count && orders->items[run->orders_given].tick == tick;
         run->orders_given++) {
        hc_pilot_order(pilot, orders->items[run->orders_given].text, NULL);
        pilot_report_follow(&run->book, pilot);
    }
}

static void note_missed_orders(run_state *run) {
    const order_list *orders = &run->asked->orders;
    for (int i = run->orders_weighed; i < orders->count; i++)
        pilot_report_miss(&run->book, orders->items[i].text, (double)orders->items[i].tick / HC_TICK_RATE);
}

/* Fails only if the recording does. */
static bool play_ticks(run_state *run) {
    hc_pilot *pilot = hc_driver_pilot(run->headless_run.driver);
    uint32_t most = (uint32_t)ticks_of(run->asked);
    for (uint32_t tick = 0;
         tick < most && !hc_world_tally(run->headless_run.world).outcome && !interrupt_is_pending(); tick++) {
        if (run->recorder && tick % HC_TICK_RATE == 0 &&
            !recording_writer_keep_up(&run->recording_writer, run->recorder, &run->error))
            return false;
        give_orders(run, pilot, tick);
        if (plans_of(&run->headless_run) && !await_plan(run)) break;
        uint32_t decisions = pilot ? hc_pilot_decision(pilot)->number : 0;
        hc_headless_run_tick(&run->headless_run, run->recorder);
        if (!pilot) continue;
        pilot_report_follow(&run->book, pilot);
        if (hc_pilot_decision(pilot)->number != decisions) run->orders_weighed = run->orders_given;
    }
    note_missed_orders(run);
    if (run->recorder && hc_recorder_is_full(run->recorder))
        fprintf(stderr, "%s: warning: it ends early, at the limit of %d MB\n", run->asked->record,
                HC_MAX_RECORDING_BYTES >> 20);
    return !run->recorder || recording_writer_save(&run->recording_writer, run->recorder, &run->error);
}

static exit_status play_and_report(run_state *run) {
    const request *asked = run->asked;
    if (!check_orders(asked, hc_driver_pilot(run->headless_run.driver), &run->error))
        return report_misuse(&RUN_COMMAND, run->error.message);
    if (asked->record && !start_recording(run)) return report_failure(asked->record, &run->error);
    if (asked->record || asked->memory) interrupt_defer();
    exit_status status = play_ticks(run) ? EXIT_DONE : report_failure(asked->record, &run->error);
    if (asked->memory && !memory_file_save(asked->memory, run->evidence, &run->error))
        status = report_failure(asked->memory, &run->error);
    interrupt_deliver();
    return status == EXIT_DONE ? report(&run->headless_run, &run->book, asked->json) : status;
}

static exit_status play_out(const request *asked, hc_driver_desc desc, model_transport *board) {
    run_state run = {.asked = asked, .board = board, .evidence = desc.evidence};
    if (!hc_headless_run_open(&run.headless_run, world_of(asked, &run.error), desc, &run.error))
        return report_failure(asked->level_name, &run.error);
    run.book = pilot_report_open(asked->explain, asked->explain && !asked->json);
    exit_status status = play_and_report(&run);
    pilot_report_close(&run.book);
    hc_recorder_destroy(run.recorder);
    hc_headless_run_close(&run.headless_run);
    return status;
}

static exit_status play_and_remember(const request *asked, hc_driver_desc desc) {
    hc_error error;
    desc.evidence = memory_file_open(asked->memory, &error);
    if (!desc.evidence) return report_failure(asked->memory, &error);
    if (asked->curiosity.given) hc_evidence_set_curiosity(desc.evidence, (float)asked->curiosity.value);
    exit_status status = play_out(asked, desc, NULL);
    hc_evidence_destroy(desc.evidence);
    return status;
}

static exit_status run(request *asked) {
    bool piloted = asked->driver == HC_DRIVER_PILOT;
    bool has_reasons = asked->driver >= HC_DRIVER_PILOT;
    if (!piloted && (asked->orders.count || asked->memory || asked->no_eye))
        return report_misuse(&RUN_COMMAND, "--order, --memory and --no-eye need --driver pilot");
    if (!has_reasons && asked->explain)
        return report_misuse(&RUN_COMMAND, "--explain needs --driver pilot, or one that plays by plans");
    if (asked->curiosity.given && !asked->memory)
        return report_misuse(&RUN_COMMAND, "--curiosity needs --memory");
    asked->seconds = has_reasons ? HC_PILOT_SECONDS : USUAL_SECONDS;
    if (asked->time_limit.given) asked->seconds = asked->time_limit.value;

    hc_error error;
    model_transport *board;
    if (!model_transport_of(asked, &board, &error)) return report_misuse(&RUN_COMMAND, error.message);
    hc_driver_desc desc = {asked->driver, .seed = asked->seed,
                           .model = board ? model_transport_model(board) : NULL};
    if (piloted && !asked->no_eye) {
        desc.art = hc_art_create(&error);
        if (!desc.art) return report_failure(NULL, &error);
    }
    exit_status status = asked->memory ? play_and_remember(asked, desc) : play_out(asked, desc, board);
    model_transport_close(board);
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
    .help = "the most game time to play (default: 1200; idle and random, 60)",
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
    .summary = "let a driver play a level, with no window",
    .details = "Lets a driver play until it wins, dies or runs out of time, as fast as the machine can.\n"
               "The same level, difficulty and seed give the same hash on every platform.\n"
               "The pilot takes orders, such as \"don't fire\", \"just dodge\", \"shotgun only\",\n"
               "\"hold position\" and \"as you were\".",
    .level = LEVEL_REQUIRED,
    .options = {&DRIVER, &SECONDS, &RECORD_OPTION, &ORDER, &EXPLAIN, &MEMORY, &CURIOSITY, &NO_EYE_OPTION,
                MODEL_OPTIONS, &NO_FALLBACK, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = run,
};
