/* `hullcast bench coop`: bandwidth and mispredictions over a simulated link. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/link_simulator.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"

enum { DELAY = 9 /* ticks: 150 ms */, JITTER = 3 };
static const float STALL_CHANCE = 0.002f;

typedef struct coop_figures {
    int runs, won, choice;
    uint64_t bytes_a_second_ago, busiest_second, bytes_to_start;
    uint32_t snapshots, corrections;
    bool was_running;
} coop_figures;

static void close_run(const link_simulator *simulator, coop_figures *found) {
    for (const simulated_peer *a = simulator->peers; a < simulator->peers + simulator->peer_count; a++) {
        if (!a->client_world) continue;
        found->snapshots += hc_client_world_count(a->client_world).snapshots;
        found->corrections += hc_client_world_count(a->client_world).corrections;
    }
    found->runs++;
    found->won +=
        simulator->peers->client_world &&
        hc_world_tally(hc_client_world_world(simulator->peers->client_world)).outcome == HC_OUTCOME_WON;
}

/* After the requested level, the crew plays each contract in turn. */
static void manage_lobby(link_simulator *simulator, coop_figures *found) {
    const hc_client_view *first = hc_client_view_of(simulator->peers->client);
    if (found->was_running && !first->lobby.run) {
        close_run(simulator, found);
        found->choice = found->runs % HC_BOARD_JOBS;
        hc_client_choose(simulator->peers->client, found->choice);
    }
    found->was_running = first->lobby.run;
    for (simulated_peer *a = simulator->peers; a < simulator->peers + simulator->peer_count; a++)
        if (!hc_client_view_of(a->client)->ready && first->lobby.choice == found->choice)
            hc_client_ready_for_any(a->client);
    if (simulator->tick % HC_TICK_RATE) return;
    uint64_t second = first->bytes_down - found->bytes_a_second_ago;
    bool has_debrief = !first->client_world || hc_client_world_journal(first->client_world);
    if (!has_debrief && second > found->busiest_second) found->busiest_second = second;
    found->bytes_a_second_ago = first->bytes_down;
}

static exit_status report(const cli_args *args, const link_simulator *simulator, const coop_figures *found) {
    double mean = (double)hc_client_view_of(simulator->peers->client)->bytes_down / args->seconds;
    double corrected = found->snapshots ? (double)found->corrections / found->snapshots : 0;
    if (args->json)
        return print_json(json_pack("{si si sf sI sI si si sf}", "runs", found->runs, "won", found->won,
                                    "bytesPerSecond", mean, "busiestSecond",
                                    (json_int_t)found->busiest_second, "bytesToStart",
                                    (json_int_t)simulator->peers->bytes_to_start, "snapshotsChecked",
                                    (int)simulator->snapshots_checked, "mismatches",
                                    (int)simulator->mismatches, "corrected", corrected));
    printf("%d pilots for %g seconds, 150 ms from the host: %d runs ended, %d of them won\n", args->count,
           args->seconds, found->runs, found->won);
    printf("  down to a client  %.0f bytes a second, and %d in the busiest; %d to start\n", mean,
           (int)found->busiest_second, (int)simulator->peers->bytes_to_start);
    printf("  snapshots         %u, of which %u differed from the host's world\n",
           simulator->snapshots_checked, simulator->mismatches);
    printf("  predictions       %.1f%% corrected\n", 100 * corrected);
    return EXIT_DONE;
}

static exit_status bench_coop(cli_args *args) {
    hc_error error;
    if (!args->level) args->level = hc_level_builtin(args->level_name = "ship:7", &error);
    hc_host_desc desc = {args->level, args->level_name, .difficulty = args->difficulty, .seed = args->seed,
                         .campaign = hc_progress_new(args->seed)};
    link_simulator simulator = {args->level ? hc_host_create(&desc, &error) : NULL,
                                HC_DRIVER_PILOT,
                                DELAY,
                                JITTER,
                                STALL_CHANCE,
                                .tick = 0};
    if (!simulator.host) return report_failure(args->level_name, &error);
    coop_figures found = {.choice = HC_OWN_LEVEL};
    for (int i = 0; i < args->count; i++) link_simulator_add(&simulator, "", NULL);
    for (int left = ticks_of(args); simulator.peer_count && left > 0; left--) {
        manage_lobby(&simulator, &found);
        link_simulator_tick(&simulator);
    }
    exit_status status = simulator.peer_count ? report(args, &simulator, &found) : EXIT_FAILED;
    link_simulator_close(&simulator);
    return status;
}

static const cli_option PLAYERS = {.name = "players",
                                   .value = "N",
                                   .help = "how many clients",
                                   .default_value = "4",
                                   STORE(parse_integer, count),
                                   .low = 1,
                                   .high = HC_MAX_PLAYERS};
static const cli_option SECONDS = {.name = "seconds",
                                   .value = "N",
                                   .help = "game time to play",
                                   .default_value = "300",
                                   STORE(parse_number, seconds),
                                   .low = 1,
                                   .high = 1e5};

const cli_command BENCH_COOP_COMMAND = {
    .name = "bench coop",
    .summary = "count a crew's bytes, over a bad link",
    .details =
        "Piloted clients play LEVEL (default: ship:7) and then contracts, in one process, over links with\n"
        "150 ms of delay each way, jitter and stalls. Each snapshot is compared with the host's world.",
    .level = LEVEL_OPTIONAL,
    .options = {&PLAYERS, &SECONDS, &JSON_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = bench_coop,
};
