#include <stdio.h>
#include <stdlib.h>

#include "bench/link_simulator.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"

enum { DELAY = 9 /* ticks: 150 ms */, JITTER = 3 };
static const float STALL_CHANCE = 0.002f;

typedef struct findings {
    int runs, won, choice;
    uint64_t bytes_a_second_ago, busiest_second, bytes_to_start;
    uint32_t snapshots, corrections;
    bool was_running;
} findings;

static void close_run(const link_simulator *stage, findings *found) {
    for (const actor *a = stage->actors; a < stage->actors + stage->actor_count; a++) {
        if (!a->client_world) continue;
        found->snapshots += hc_client_world_count(a->client_world).snapshots;
        found->corrections += hc_client_world_count(a->client_world).corrections;
    }
    found->runs++;
    found->won +=
        stage->actors->client_world &&
        hc_world_tally(hc_client_world_world(stage->actors->client_world)).outcome == HC_OUTCOME_WON;
}

/* After the level that was asked for, the crew goes round the board. */
static void direct(link_simulator *stage, findings *found) {
    const hc_client_view *first = hc_client_view_of(stage->actors->client);
    if (found->was_running && !first->lobby.run) {
        close_run(stage, found);
        found->choice = found->runs % HC_BOARD_JOBS;
        hc_client_choose(stage->actors->client, found->choice);
    }
    found->was_running = first->lobby.run;
    for (actor *a = stage->actors; a < stage->actors + stage->actor_count; a++)
        if (!hc_client_view_of(a->client)->ready && first->lobby.choice == found->choice)
            hc_client_ready_for_any(a->client);
    if (stage->tick % HC_TICK_RATE) return;
    uint64_t second = first->bytes_down - found->bytes_a_second_ago;
    bool has_debrief = !first->client_world || hc_client_world_journal(first->client_world);
    if (!has_debrief && second > found->busiest_second) found->busiest_second = second;
    found->bytes_a_second_ago = first->bytes_down;
}

static exit_status report(const request *asked, const link_simulator *stage, const findings *found) {
    double mean = (double)hc_client_view_of(stage->actors->client)->bytes_down / asked->seconds;
    double corrected = found->snapshots ? (double)found->corrections / found->snapshots : 0;
    if (asked->json)
        return print_json(json_pack(
            "{si si sf sI sI si si sf}", "runs", found->runs, "won", found->won, "bytesPerSecond", mean,
            "busiestSecond", (json_int_t)found->busiest_second, "bytesToStart",
            (json_int_t)stage->actors->bytes_to_start, "snapshotsChecked", (int)stage->snapshots_checked,
            "mismatches", (int)stage->mismatches, "corrected", corrected));
    printf("%d pilots for %g seconds, 150 ms from the host: %d runs ended, %d of them won\n", asked->count,
           asked->seconds, found->runs, found->won);
    printf("  down to a client  %.0f bytes a second, and %d in the busiest; %d to start\n", mean,
           (int)found->busiest_second, (int)stage->actors->bytes_to_start);
    printf("  snapshots         %u, of which %u differed from the host's world\n", stage->snapshots_checked,
           stage->mismatches);
    printf("  predictions       %.1f%% corrected\n", 100 * corrected);
    return EXIT_DONE;
}

static exit_status bench_coop(request *asked) {
    hc_error error;
    if (!asked->level) asked->level = hc_level_builtin(asked->level_name = "ship:7", &error);
    hc_host_desc desc = {asked->level, asked->level_name, .difficulty = asked->difficulty,
                         .seed = asked->seed, .campaign = hc_progress_new(asked->seed)};
    link_simulator stage = {asked->level ? hc_host_create(&desc, &error) : NULL,
                            HC_DRIVER_PILOT,
                            DELAY,
                            JITTER,
                            STALL_CHANCE,
                            .tick = 0};
    if (!stage.host) return report_failure(asked->level_name, &error);
    findings found = {.choice = HC_OWN_LEVEL};
    for (int i = 0; i < asked->count; i++) link_simulator_add(&stage, "", NULL);
    for (int left = ticks_of(asked); stage.actor_count && left > 0; left--) {
        direct(&stage, &found);
        link_simulator_tick(&stage);
    }
    exit_status status = stage.actor_count ? report(asked, &stage, &found) : EXIT_FAILED;
    link_simulator_close(&stage);
    return status;
}

static const cli_option PLAYERS = {.name = "players",
                                   .value = "N",
                                   .help = "how many clients",
                                   .preset = "4",
                                   STORE(parse_integer, count),
                                   .low = 1,
                                   .high = HC_MAX_PLAYERS};
static const cli_option SECONDS = {.name = "seconds",
                                   .value = "N",
                                   .help = "game time to play",
                                   .preset = "300",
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
