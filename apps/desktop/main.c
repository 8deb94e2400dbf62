/* The program's entry point: finds the command, parses its options, loads its level and runs it. */
#include <signal.h>
#include <string.h>

#include "agents/driver.h"
#include "base/nearest.h"
#include "cli/commands/commands.h"
#include "cli/help.h"
#include "cli/levels.h"
#include "cli/operand.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/parse.h"
#include "files/command_files.h"
#include "files/private_pictures.h"
#include "files/suggest.h"
#include "games/game_source.h"

static bool is_word(const char *word, const char *expected) { return word && strcmp(word, expected) == 0; }
static bool asks_for_help(const char *word) { return is_word(word, "--help") || is_word(word, "-h"); }

/* How many of `words` match the start of a command's name. `whole` tells whether they match all of it. */
static int match_name(const char *name, char **words, bool *whole) {
    int matched = 0;
    hc_span rest = hc_span_of(name);
    for (hc_span part; (part = hc_take_word(&rest)).size; matched++) {
        *whole = words[matched] && hc_span_is(part, words[matched]);
        if (!*whole) break;
    }
    return matched;
}

/* Checks the output paths before any work is done, so that a refusal wastes none. */
static exit_status add_outputs(const cli_command *command, const cli_args *args) {
    for (const cli_option *const *option = command->options; *option; option++) {
        const char *path =
            (*option)->writes ? *(const char *const *)((const char *)args + (*option)->field) : NULL;
        hc_error error;
        if (!path) continue;
        if ((args->game && !game_protect_files(args->game, &error)) ||
            !hc_files_add_output(command_files(), path, (*option)->writes, &error)) {
            report_failure(path, &error);
            return error.status == HC_ERROR_ARGUMENT ? EXIT_USAGE : EXIT_FAILED;
        }
    }
    if (args->driver == HC_DRIVER_STDIO && hc_files_has_standard_output(command_files()))
        return report_misuse(command, "--driver stdio needs standard output for itself: name a file");
    return EXIT_DONE;
}

/* Whether the level's pictures may leave this machine. The game records every run, even without --record. */
static bool sends_level(const cli_command *command, const cli_args *args) {
    return command->shares_level && (command != &RUN_COMMAND || args->record);
}

static exit_status run_command(const cli_command *command, int count, char **words) {
    cli_args args = {0};
    hc_error error;
    bool wants_help = false;
    if (!parse_args(command, count, words, &args, &wants_help, &error))
        return error.status == HC_ERROR_LIMIT ? report_failure(NULL, &error)
                                              : report_misuse(command, error.message);
    if (wants_help) return print_command_help(command);
    if (args.shared_folders.count && !sends_level(command, &args))
        return report_misuse(command, "--share-pictures needs --record");
    exit_status status = operand_open(command, &args);
    if (status == EXIT_DONE) status = add_outputs(command, &args);
    if (status == EXIT_DONE && args.level && sends_level(command, &args))
        private_pictures_warn(args.level, args.level_name);
    if (status == EXIT_DONE) status = command->run(&args);
    operand_close(&args);
    return status;
}

/* For a word such as "bench", which is the first of several commands' names. */
static exit_status list_group(const char *group, bool as_help) {
    FILE *stream = as_help ? stdout : stderr;
    fprintf(stream, "Usage: hullcast %s WHICH [LEVEL] [OPTIONS]\n\nOne of:\n", group);
    print_commands(stream, group);
    fprintf(stream, "\n'hullcast %s WHICH --help' lists the options.\n", group);
    return as_help ? EXIT_DONE : EXIT_USAGE;
}

/* A bare word that names nothing is more likely a mistyped command than a missing file. */
static bool is_stray(const char *word) {
    return word && *word != '-' && !strpbrk(word, "./:") && !level_exists(word);
}

static exit_status refuse_stray(const char *word) {
    hc_error error;
    hc_fail(&error, HC_ERROR_ARGUMENT, "'%.*s' is not a command, a file or a built-in level (%s)",
            HC_SPAN_ARGS(hc_span_of(word)), list_words(hc_level_builtin_name).text);
    hc_nearest nearest = hc_nearest_to(hc_span_of(word));
    for (const cli_command *const *command = COMMANDS; *command; command++)
        hc_nearest_offer(&nearest, (*command)->name);
    if (*nearest.word) hc_nearest_suggest(&nearest, &error);
    else hc_suggest_file(word, 0, &error);
    return report_misuse(NULL, error.message);
}

/* With `as_help`, shows the command's help and does not run it. */
static exit_status find_command(int count, char **words, bool as_help) {
    bool is_group = false;
    for (const cli_command *const *command = COMMANDS; *command; command++) {
        bool whole = false;
        int matched = match_name((*command)->name, words + 1, &whole);
        if (whole)
            return as_help ? print_command_help(*command)
                           : run_command(*command, count - matched, words + matched);
        is_group |= matched > 0;
    }
    if (is_group) return list_group(words[1], as_help || asks_for_help(words[2]));
    if (as_help) return print_overview();
    return is_stray(words[1]) ? refuse_stray(words[1]) : run_command(&PLAY_COMMAND, count, words);
}

static exit_status dispatch(int count, char **words) {
    if (is_word(words[1], "--version")) {
        puts("hullcast " HC_VERSION);
        return EXIT_DONE;
    }
    if (asks_for_help(words[1]) || is_word(words[1], "help")) return find_command(count - 1, words + 1, true);
    return find_command(count, words, false);
}

int main(int count, char **words) {
    signal(SIGPIPE, SIG_IGN); /* a closed pipe or socket is a failed write like any other */
    hc_error error;
    if (!files_open(&error)) return (int)report_failure(NULL, &error);
    exit_status status = dispatch(count, words);
    if (status == EXIT_DONE && !flush_output(&error)) status = report_failure(NULL, &error);
    fflush(stdout); /* before standard output is restored */
    files_close();
    return (int)status;
}
