/* A row for each level that a driver plays, and their totals. */
#include "cli/commands/games/playtest.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/levels.h"
#include "cli/operand.h"
#include "cli/output.h"
#include "files/recording_writer.h"
#include "games/game_faults.h"
#include "games/level_table.h"

static const char *word_in(const json_t *row, const char *key) {
    return json_string_value(json_object_get(row, key));
}

static void print_row(const playtest *test, const hc_tally *tally, const hc_entity_info *player,
                      const json_t *row) {
    level_table_start_row(test->args->game, (int)json_array_size(test->rows));
    printf("%-10s %7.1f  %3d of %-3d %5d  %6d  %6d  %3d of %d\n", word_in(row, "outcome"),
           (double)tally->ticks / HC_TICK_RATE, tally->kills, tally->enemies, tally->shots,
           tally->damage_taken, player->health, tally->secrets_found, tally->secrets);
    if (tally->outcome != HC_OUTCOME_WON) {
        printf("       It ended at %d,%d.", (int)player->position.x, (int)player->position.y);
        if (word_in(row, "lastReason")) printf(" The pilot's last reason: %s", word_in(row, "lastReason"));
        putchar('\n');
    }
    if (word_in(row, "recording")) printf("       recorded in %s\n", word_in(row, "recording"));
    fflush(stdout);
}

exit_status playtest_add(playtest *test, const hc_headless_run *headless, json_t *result) {
    const cli_args *args = test->args;
    const hc_pilot *pilot = hc_driver_pilot(headless->driver);
    hc_tally tally = hc_world_tally(headless->world);
    hc_entity_info player;
    hc_world_entity(headless->world, hc_world_player_entity(headless->world, 0), &player);
    hc_error error;
    free(test->flags);
    test->flags = hc_world_flags(headless->world, &error);
    hc_world_carried(headless->world, 0, test->carried);
    // clang-format off
    json_t *row = json_pack("{so so si si si si si s[ii] so* so*}",
                            "level", json_from_text(args->level_name),
                            "name", json_from_text(hc_level_title(args->level)),
                            "health", player.health,
                            "enemies", tally.enemies,
                            "secretsFound", tally.secrets_found,
                            "secrets", tally.secrets,
                            "timesSeen", tally.times_seen,
                            "endedAt", (int)player.position.x, (int)player.position.y,
                            "lastReason", pilot ? json_from_text(hc_pilot_decision(pilot)->reason) : NULL,
                            "recording", args->record ? json_from_text(args->record) : NULL);
    // clang-format on
    json_object_update_new(row, result);
    json_array_append_new(test->rows, row);
    test->won += tally.outcome == HC_OUTCOME_WON;
    if (!args->json) print_row(test, &tally, &player, row);
    return test->flags ? EXIT_DONE : report_failure(args->level_name, &error);
}

static json_int_t total_of(const playtest *test, const char *key) {
    json_int_t total = 0;
    for (size_t i = 0; i < json_array_size(test->rows); i++)
        total += json_integer_value(json_object_get(json_array_get(test->rows, i), key));
    return total;
}

/* The wall follower's part in any level is not passed off as the model's. */
static const char *outcome_of(const playtest *test) {
    const char *outcome = NULL;
    for (size_t i = 0; i < json_array_size(test->rows); i++) {
        outcome = word_in(json_array_get(test->rows, i), "outcome");
        if (!hc_span_is(hc_span_of(outcome), "won")) break;
    }
    return outcome;
}

static exit_status report(const playtest *test, int count) {
    static const char *const TOTALS[] = {"ticks", "score",   "shots",       "hits",
                                         "kills", "rescued", "damageDealt", "damageTaken"};
    const game_source *game = test->args->game;
    double seconds = (double)total_of(test, "ticks") / HC_TICK_RATE;
    if (!test->args->json) {
        for (int number = (int)json_array_size(test->rows) + 1; number <= count; number++) {
            level_table_start_row(game, number);
            puts("not reached");
        }
        printf("%s: %d of %d levels won in %.1f seconds, with a score of %d.\n", outcome_of(test), test->won,
               count, seconds, (int)total_of(test, "score"));
        return EXIT_DONE;
    }
    json_t *last = json_array_get(test->rows, json_array_size(test->rows) - 1);
    json_t *object =
        json_pack("{so so ss si si sf}", "game", json_from_text(game_origin(game)), "name",
                  json_from_text(hc_package_name(game_package(game))), "outcome", outcome_of(test),
                  "levelsWon", test->won, "levelCount", count, "seconds", seconds);
    for (int i = 0; i < HC_COUNT(TOTALS); i++)
        json_object_set_new(object, TOTALS[i], json_integer(total_of(test, TOTALS[i])));
    json_object_set(object, "hash", json_object_get(last, "hash"));
    json_object_set(object, "levels", test->rows);
    return print_json(object);
}

exit_status playtest_run(cli_args *args, playtest_player *play, void *context) {
    playtest test = {args, .rows = json_array()};
    const hc_package *package = game_package(args->game);
    int count = hc_package_level_count(package);
    recording_names names = {.first = args->record};
    if (!args->json) {
        printf("%s, at difficulty %d\n", hc_package_name(package), difficulty_of(args));
        level_table_start_row(args->game, 0);
        puts("outcome    seconds    kills    shots  damage  health  secrets");
    }
    exit_status status = EXIT_DONE;
    for (int number = 1; status == EXIT_DONE && number <= count && test.won == number - 1; number++) {
        if (names.first) args->record = recording_names_next(&names);
        status = operand_choose_level(args, number, test.flags);
        if (status == EXIT_DONE) status = play(context, &test);
    }
    args->record = names.first;
    if (status == EXIT_DONE) status = report(&test, count);
    json_decref(test.rows);
    free(test.flags);
    return status;
}
