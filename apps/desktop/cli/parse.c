#include "cli/parse.h"

#include <getopt.h>
#include <string.h>

#include "cli/options.h"
#include "import/tiled/tiled.h"

enum { OPERAND = 1, FIRST_LONG_CODE = 256 }; /* what getopt_long returns */

/* A command's options, as getopt_long wants them. */
typedef struct grammar {
    char letters[2 * MOST_OPTIONS + 4];
    struct option names[MOST_OPTIONS + MOST_LEVEL_OPTIONS + 2];
} grammar;

static grammar grammar_of(const cli_command *command) {
    /* '-' keeps operands in order, and ':' tells a missing value from an unknown option. */
    grammar rules = {.letters = "-:h", .names = {{"help", no_argument, NULL, 'h'}}};
    char *letter = strchr(rules.letters, '\0');
    for (int i = 0; option_at(command, i); i++) {
        const cli_option *option = option_at(command, i);
        int takes = option->value ? required_argument : no_argument;
        rules.names[i + 1] = (struct option){option->name, takes, NULL, FIRST_LONG_CODE + i};
        if (option->letter) *letter++ = option->letter;
        if (option->letter && option->value) *letter++ = ':';
    }
    return rules;
}

/* The option that a code from getopt_long stands for, or -1. */
static int index_of(const cli_command *command, int code) {
    for (int i = 0; code && option_at(command, i); i++)
        if (code == FIRST_LONG_CODE + i || code == option_at(command, i)->letter) return i;
    return -1;
}

static bool store(const cli_option *option, const char *text, request *asked, hc_error *error) {
    return option->parse(option, text, (char *)asked + option->field, error);
}

static bool store_operand(const cli_command *command, const char *word, request *asked, hc_error *error) {
    if (command->takes_more_files) {
        if (asked->file_count == MOST_FILES)
            return hc_fail(error, HC_ERROR_LIMIT, "too many files: the limit is %d", MOST_FILES);
        asked->file = asked->files[asked->file_count++] = word;
        return true;
    }
    const char **operand = command->operand ? &asked->file : &asked->level_name;
    if ((command->level == LEVEL_UNUSED && !command->operand) || *operand)
        return hc_fail(error, HC_ERROR_ARGUMENT, "unexpected argument '%.*s'",
                       HC_SPAN_ARGS(hc_span_of(word)));
    *operand = word;
    return true;
}

static bool refuse_option(const cli_command *command, const char *word, hc_error *error) {
    int index = index_of(command, optopt);
    if (index < 0)
        return hc_fail(error, HC_ERROR_ARGUMENT, "unknown option '%.*s'", HC_SPAN_ARGS(hc_span_of(word)));
    const cli_option *option = option_at(command, index);
    if (!option->value) return hc_fail(error, HC_ERROR_ARGUMENT, "--%s takes no value", option->name);
    return hc_fail(error, HC_ERROR_ARGUMENT, "--%s needs a value: %s", option->name, option->value);
}

static bool check_complete(const cli_command *command, const bool *given, const request *asked,
                           hc_error *error) {
    if (command->level == LEVEL_REQUIRED && !asked->level_name)
        return hc_fail(error, HC_ERROR_ARGUMENT, "%s needs a LEVEL", command->name);
    if (asked->walls.count && !(asked->level_name && hc_tiled_is_map_name(asked->level_name)))
        return hc_fail(error, HC_ERROR_ARGUMENT, "--walls needs a Tiled map as the LEVEL");
    if (command->operand && !asked->file)
        return hc_fail(error, HC_ERROR_ARGUMENT, "%s needs %s %s", command->name,
                       *command->operand == 'A' ? "an" : "a", command->operand);
    for (int i = 0; option_at(command, i); i++) {
        const cli_option *option = option_at(command, i);
        if (option->required && !given[i])
            return hc_fail(error, HC_ERROR_ARGUMENT, "%s needs --%s %s", command->name, option->name,
                           option->value);
    }
    return true;
}

bool parse_request(const cli_command *command, int count, char **words, request *asked, bool *wants_help,
                   hc_error *error) {
    for (const cli_option *const *option = command->options; *option; option++)
        if ((*option)->preset && !store(*option, (*option)->preset, asked, error)) return false;

    grammar rules = grammar_of(command);
    bool given[MOST_OPTIONS + MOST_LEVEL_OPTIONS] = {false};
    for (;;) {
        const char *word = words[optind];
        int code = getopt_long(count, words, rules.letters, rules.names, NULL);
        int index = index_of(command, code);
        *wants_help = code == 'h';
        if (*wants_help) return true;
        if (code == -1) break;
        if (code == OPERAND) {
            if (!store_operand(command, optarg, asked, error)) return false;
            continue;
        }
        if (index < 0) return refuse_option(command, word, error);
        if (!store(option_at(command, index), optarg, asked, error)) return false;
        given[index] = true;
    }
    for (int i = optind; i < count; i++) /* those after "--" */
        if (!store_operand(command, words[i], asked, error)) return false;
    return check_complete(command, given, asked, error);
}
