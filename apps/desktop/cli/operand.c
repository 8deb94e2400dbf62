/* Tells a game from a level, and reports all that is wrong with either. */
#include "cli/operand.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "cli/saved_games.h"
#include "files/suggest.h"
#include "games/game_faults.h"

/* `check --json` answers even for what does not load. */
static exit_status refuse(const cli_command *command, const cli_args *args, const char *name,
                          const hc_error *errors, int count) {
    for (int i = 0; i < count; i++) report_failure(name, &errors[i]);
    if (command != &CHECK_COMMAND || !args->json) return EXIT_FAILED;
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(list, fault_as_json(name, &errors[i]));
    print_json(json_pack("{so so s[]}", "level", json_from_text(name), "errors", list, "warnings"));
    return EXIT_FAILED;
}

static exit_status open_level(const cli_command *command, cli_args *args) {
    if (args->level_choice) return report_misuse(command, "--level needs a game");
    hc_error errors[HC_MAX_PACKAGE_FAULTS];
    args->level = level_load(args, NULL, errors);
    if (args->level) return EXIT_DONE;
    int count = errors->line ? level_faults(args, errors, HC_COUNT(errors)) : 0;
    if (count && !args->walls.count && level_is_editable(args->level_name) &&
        game_is_around(args->level_name))
        fprintf(stderr, "%s: note: it has none of game.txt's lines until it is added to 'levels' there\n",
                args->level_name);
    return refuse(command, args, args->level_name, errors, count ? count : 1);
}

static exit_status open_game(const cli_command *command, cli_args *args, const char *name) {
    hc_error error;
    if (hc_tree_is_path(name)) {
        args->game = game_open(name, NULL, &error);
    } else if (hc_level_is_builtin(name) || level_is_editable(name)) {
        hc_fail(&error, HC_ERROR_ARGUMENT,
                "'%.*s' is not a game: name a folder with a game.txt, or a zip of one",
                HC_SPAN_ARGS(hc_span_of(name)));
        return report_misuse(command, error.message);
    } else {
        hc_fail(&error, HC_ERROR_SYSTEM, "no such folder or zip");
    }
    if (args->game) return EXIT_DONE;
    hc_suggest_file(name, 0, &error);
    return refuse(command, args, name, &error, 1);
}

exit_status operand_choose_level(cli_args *args, int number, const char *flags) {
    hc_level_destroy(args->level);
    args->level = game_level_aloud(args->game, number - 1, flags);
    hc_format(args->game_level_path, sizeof args->game_level_path, "%s",
              game_path_of(args->game, hc_package_level_file(game_package(args->game), number - 1)).text);
    args->level_name = args->game_level_path;
    return args->level ? EXIT_DONE : EXIT_FAILED;
}

static exit_status choose_in_game(const cli_command *command, cli_args *args) {
    hc_error error;
    const hc_package *package = game_package(args->game);
    if (args->shared_folders.count)
        return report_misuse(command,
                             "--share-pictures is for a lone level: a game's pictures are all its own");
    if (args->level_choice && args->game_level) return report_misuse(command, "--level needs a whole game");
    if (args->level_choice && hc_package_level_count(package)) {
        args->game_level = game_find_level(args->game, args->level_choice, &error);
        if (!args->game_level) return report_misuse(command, error.message);
    }
    if (command->game == GAME_WHOLE) return EXIT_DONE;
    if (!game_check_aloud(args->game, true)) return EXIT_FAILED;
    if (!args->game_level && hc_package_level_count(package) > 1)
        return report_misuse(command, "this takes one level of a game: choose it with --level");
    return operand_choose_level(args, args->game_level ? args->game_level : 1, NULL);
}

exit_status operand_open(const cli_command *command, cli_args *args) {
    if (command->game == GAME_OPERAND && args->file) return open_game(command, args, args->file);
    if (!args->level_name)
        return args->level_choice ? report_misuse(command, "--level needs a game") : EXIT_DONE;
    exit_status status = saved_game_open(command, args);
    if (status != EXIT_DONE) return status;
    if (args->level) return saved_game_check(args);
    const char *name = args->level_name;
    if (!hc_level_is_builtin(name) && hc_tree_is_path(name)) {
        status = open_game(command, args, name);
        if (status != EXIT_DONE) return status;
    } else if (level_is_editable(name) && !args->walls.count) {
        args->game = game_open_holding(name, &args->game_level);
    }
    status = args->game ? choose_in_game(command, args) : open_level(command, args);
    return status == EXIT_DONE ? saved_game_check(args) : status;
}

void operand_close(cli_args *args) {
    hc_level_destroy(args->level);
    game_close(args->game);
    free(args->saved.memory);
}
