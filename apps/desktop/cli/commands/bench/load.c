/* `hullcast bench load`: how the time to load a game grows with its size. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "bench/scaled_game.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/game_faults.h"
#include "os/temporary_folder.h"

enum { LAPS = 3 };
enum { WHOLE_FOLDER, WHOLE_ZIP, FIRST_LEVEL, LOAD_WAYS };

typedef struct load_row {
    int times;
    scaled_game game;
    double ms[LOAD_WAYS];
} load_row;

/* In processor time, which other programs disturb less than they do the clock. */
static bool time_load(load_row *row, int way, hc_error *error) {
    clock_t start = clock();
    game_source *game = game_open(way == WHOLE_ZIP ? row->game.zip.text : row->game.folder.text, NULL, error);
    if (!game) return false;
    hc_package_fault fault = {0};
    hc_level *level = way == FIRST_LEVEL ? hc_package_level(game_package(game), 0, &fault) : NULL;
    bool loaded = level || (way != FIRST_LEVEL && hc_package_check(game_package(game)));
    row->ms[way] = fmin(row->ms[way], 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC);
    if (hc_package_first_error(game_package(game))) fault = *hc_package_first_error(game_package(game));
    hc_level_destroy(level);
    game_close(game);
    return loaded ||
           hc_fail(error, fault.error.status, "at %d times its size: %s", row->times, fault.error.message);
}

static bool measure(const cli_args *args, const machine_path *temporary, load_row rows[2], hc_error *error) {
    for (int i = 0; i < 2; i++) {
        rows[i] = (load_row){i ? args->count : 1, .ms = {INFINITY, INFINITY, INFINITY}};
        if (!scaled_game_write(args->game, rows[i].times, temporary, &rows[i].game, error)) return false;
    }
    for (int turn = 0; turn < 2 * LOAD_WAYS * LAPS; turn++)
        if (!time_load(&rows[turn % 2], turn / 2 % LOAD_WAYS, error)) return false;
    return true;
}

static json_t *row_as_json(const load_row *row) {
    return json_pack("{si si si sI sf sf sf}", "times", row->times, "levels", row->game.levels, "files",
                     row->game.files, "bytes", (json_int_t)row->game.bytes, "msFolder",
                     round_figure(row->ms[WHOLE_FOLDER]), "msZip", round_figure(row->ms[WHOLE_ZIP]),
                     "msFirstLevel", round_figure(row->ms[FIRST_LEVEL]));
}

static exit_status report(const load_row rows[2], bool as_json) {
    double ratios[LOAD_WAYS];
    for (int way = 0; way < LOAD_WAYS; way++) ratios[way] = round_figure(rows[1].ms[way] / rows[0].ms[way]);
    if (as_json)
        return print_json(json_pack("{s[oo] sf sf sf}", "rows", row_as_json(&rows[0]), row_as_json(&rows[1]),
                                    "ratio", ratios[WHOLE_FOLDER], "zipRatio", ratios[WHOLE_ZIP],
                                    "firstLevelRatio", ratios[FIRST_LEVEL]));
    puts("times  levels  files      MB  folder ms     zip ms  first level ms");
    for (const load_row *row = rows; row < rows + 2; row++)
        printf("%5d  %6d  %5d  %6.1f  %9.1f  %9.1f  %14.1f\n", row->times, row->game.levels, row->game.files,
               (double)row->game.bytes / (1 << 20), row->ms[WHOLE_FOLDER], row->ms[WHOLE_ZIP],
               row->ms[FIRST_LEVEL]);
    printf("%-28s  %9.2f  %9.2f  %14.2f\n", "ratio", ratios[WHOLE_FOLDER], ratios[WHOLE_ZIP],
           ratios[FIRST_LEVEL]);
    return EXIT_DONE;
}

static exit_status bench_load(cli_args *args) {
    if (!game_check_aloud(args->game, false)) return EXIT_FAILED;
    hc_error error;
    machine_path temporary;
    if (!temporary_folder_make(&temporary, &error)) return report_failure(NULL, &error);
    load_row rows[2];
    bool measured = measure(args, &temporary, rows, &error);
    temporary_folder_remove(&temporary);
    return measured ? report(rows, args->json) : report_failure(args->file, &error);
}

static const cli_option TIMES = {.name = "times",
                                 .value = "N",
                                 .help = "how many times larger to make it",
                                 .default_value = "10",
                                 STORE(parse_integer, count),
                                 .low = 2,
                                 .high = HC_MAX_PACKAGE_LEVELS};

const cli_command BENCH_LOAD_COMMAND = {
    .name = "bench load",
    .summary = "time loading a game, and one ten times its size",
    .details =
        "Times opening a game, decoding all its files and building all its levels. Then it does the same\n"
        "with ten times the levels, pictures and sounds. GAME is a game's folder or zip.",
    .operand = "GAME",
    .game = GAME_OPERAND,
    .options = {&TIMES, &JSON_OPTION},
    .run = bench_load,
};
