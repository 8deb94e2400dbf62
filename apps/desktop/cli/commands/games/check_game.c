/* Lists a game's faults, and then checks its levels in order, each with what the last one left. */
#include "cli/commands/games/check_game.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/level_report.h"
#include "cli/levels.h"
#include "cli/operand.h"
#include "cli/output.h"
#include "games/chain_check.h"
#include "games/game_faults.h"
#include "games/level_table.h"

typedef struct game_check {
    cli_args *args;
    json_t *rows;
    int lost, undecided; /* levels */
    int first_lost;      /* from 1 */
    chain_check chain;
} game_check;

static void print_row(const game_check *check, int number, const level_findings *findings) {
    const hc_level_report *report = &findings->report;
    level_table_start_row(check->args->game, number);
    printf("%3d x %-3d  %5d  %7d  ", report->width, report->height, report->doors, report->enemies);
    if (report->solvable) puts("yes");
    else printf("%s: %s\n", report->undecided ? "unknown" : "no", report->obstacle);
    level_report_print_locks(check->args, findings, "       warning: ");
    for (const carryable *each = check->chain.offered; each < check->chain.offered + check->chain.count;
         each++)
        if (each->is_needed)
            printf("       warning: it needs the %s '%s', which an earlier level can be won without\n",
                   each->is_flag ? "flag" : "key", each->name);
}

static void add_row(game_check *check, int number, const level_findings *findings) {
    check->undecided += findings->report.undecided;
    if (!findings->report.solvable && !findings->report.undecided && !check->lost++)
        check->first_lost = number;
    json_t *row = level_report_as_json(check->args, findings), *missable = json_array();
    for (int i = 0; i < check->chain.count; i++)
        if (check->chain.offered[i].is_needed)
            json_array_append_new(missable, json_from_text(check->chain.offered[i].name));
    json_object_set_new(row, "needsMissable", missable);
    json_array_append_new(check->rows, row);
    if (!check->args->json) print_row(check, number, findings);
}

static exit_status check_level(game_check *check, int number) {
    cli_args *args = check->args;
    if (operand_choose_level(args, number, NULL) != EXIT_DONE) return EXIT_FAILED;
    level_findings findings = {0};
    hc_error error;
    bool checked = chain_check_level(&check->chain, game_package(args->game), number - 1, difficulty_of(args),
                                     &findings.report, &error) &&
                   level_report_find_locks(args, &findings, &error);
    if (checked && (!args->game_level || number == args->game_level)) add_row(check, number, &findings);
    free(findings.avoidable_locks);
    return checked ? EXIT_DONE : report_failure(args->level_name, &error);
}

/* With one level chosen, its fields are at the top, as they are for a lone level. */
static exit_status print_as_json(const game_check *check, bool is_playable) {
    const game_source *game = check->args->game;
    json_t *verdict = !is_playable || check->lost ? json_false()
                      : check->undecided          ? json_null()
                                                  : json_true();
    json_t *object = json_pack("{so so si so sO}", "game", json_from_text(game_origin(game)), "name",
                               json_from_text(hc_package_name(game_package(game))), "difficulty",
                               difficulty_of(check->args), "solvable", verdict, "levels", check->rows);
    if (check->args->game_level && json_array_size(check->rows)) {
        json_object_update(object, json_array_get(check->rows, 0));
        json_object_del(object, "levels");
    }
    json_object_set_new(object, "errors", game_faults_as_json(game, false));
    json_object_set_new(object, "warnings", game_faults_as_json(game, true));
    return print_json(object);
}

static void print_verdict(const game_check *check) {
    if (check->args->game_level) return;
    if (check->lost) printf("The game cannot be won: it stops at level %d.\n", check->first_lost);
    else if (check->undecided) puts("It is not known whether the game can be won.");
    else puts("The game can be won.");
}

exit_status check_game(cli_args *args) {
    game_check check = {args, .rows = json_array()};
    const hc_package *package = game_package(args->game);
    bool is_playable = game_check_aloud(args->game, true);
    exit_status status = is_playable ? EXIT_DONE : EXIT_FAILED;
    if (is_playable && !args->json) {
        printf("%s, at difficulty %d\n", hc_package_name(package), difficulty_of(args));
        level_table_start_row(args->game, 0);
        puts("   size    doors  enemies  solvable");
    }
    int last = args->game_level ? args->game_level : hc_package_level_count(package);
    for (int number = 1; status == EXIT_DONE && number <= last; number++)
        status = check_level(&check, number);
    if (args->json && (status == EXIT_DONE || !is_playable) &&
        print_as_json(&check, is_playable) != EXIT_DONE)
        status = EXIT_FAILED;
    if (!args->json && status == EXIT_DONE) print_verdict(&check);
    json_decref(check.rows);
    chain_check_close(&check.chain);
    return status;
}
