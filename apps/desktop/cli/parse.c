/* Command-line parsing, on getopt_long. */
#include "cli/parse.h"

#include <getopt.h>
#include <string.h>

#include "base/nearest.h"
#include "cli/options.h"
#include "import/tiled/tiled.h"

enum { OPERAND = 1, FIRST_LONG_CODE = 256 }; /* what getopt_long returns */

/* A command's options, as getopt_long wants them. */
typedef struct getopt_tables {
    char letters[2 * MAX_OPTIONS + 4];
    struct option names[MAX_OPTIONS + MAX_LEVEL_OPTIONS + 2];
} getopt_tables;

static getopt_tables getopt_tables_of(const cli_command *command) {
    /* '-' keeps operands in order, and ':' tells a missing value from an unknown option. */
    getopt_tables rules = {.letters = "-:h", .names = {{"help", no_argument, NULL, 'h'}}};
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

static bool store(const cli_option *option, const char *text, cli_args *args, hc_error *error) {
    return option->parse(option, text, (char *)args + option->field, error);
}

static bool store_operand(const cli_command *command, const char *word, cli_args *args, hc_error *error) {
    if (command->takes_more_files) {
        if (args->file_count == MAX_FILES)
            return hc_fail(error, HC_ERROR_LIMIT, "too many files: the limit is %d", MAX_FILES);
        args->file = args->files[args->file_count++] = word;
        return true;
    }
    const char **operand = command->operand ? &args->file : &args->level_name;
    if ((command->level == LEVEL_UNUSED && !command->operand) || *operand)
        return hc_fail(error, HC_ERROR_ARGUMENT, "unexpected argument '%.*s'",
                       HC_SPAN_ARGS(hc_span_of(word)));
    *operand = word;
    return true;
}

static bool refuse_unknown(const cli_command *command, const char *word, hc_error *error) {
    const char *name = word + strspn(word, "-");
    hc_nearest nearest = hc_nearest_to((hc_span){name, strcspn(name, "=")});
    for (int i = 0; option_at(command, i); i++) hc_nearest_offer(&nearest, option_at(command, i)->name);
    hc_nearest dashed = {0};
    if (*nearest.word) hc_format(dashed.word, sizeof dashed.word, "--%s", nearest.word);
    hc_fail(error, HC_ERROR_ARGUMENT, "unknown option '%.*s'", HC_SPAN_ARGS(hc_span_of(word)));
    return hc_nearest_suggest(&dashed, error);
}

static bool refuse_option(const cli_command *command, const char *word, hc_error *error) {
    int index = index_of(command, optopt);
    if (index < 0) return refuse_unknown(command, word, error);
    const cli_option *option = option_at(command, index);
    if (!option->value) return hc_fail(error, HC_ERROR_ARGUMENT, "--%s takes no value", option->name);
    return hc_fail(error, HC_ERROR_ARGUMENT, "--%s needs a value: %s", option->name, option->value);
}

static bool check_complete(const cli_command *command, const bool *given, const cli_args *args,
                           hc_error *error) {
    if (command->level == LEVEL_REQUIRED && !args->level_name)
        return hc_fail(error, HC_ERROR_ARGUMENT, "%s needs a LEVEL", command->name);
    if (args->walls.count && !(args->level_name && hc_tiled_is_map_name(args->level_name)))
        return hc_fail(error, HC_ERROR_ARGUMENT, "--walls needs a Tiled map as the LEVEL");
    if (command->operand && !command->operand_is_optional && !args->file)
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

bool parse_args(const cli_command *command, int count, char **words, cli_args *args, bool *wants_help,
                hc_error *error) {
    for (const cli_option *const *option = command->options; *option; option++)
        if ((*option)->default_value && !store(*option, (*option)->default_value, args, error)) return false;

    getopt_tables rules = getopt_tables_of(command);
    bool given[MAX_OPTIONS + MAX_LEVEL_OPTIONS] = {false};
    for (;;) {
        const char *word = words[optind];
        int code = getopt_long(count, words, rules.letters, rules.names, NULL);
        int index = index_of(command, code);
        *wants_help = code == 'h';
        if (*wants_help) return true;
        if (code == -1) break;
        if (code == OPERAND) {
            if (!store_operand(command, optarg, args, error)) return false;
            continue;
        }
        if (index < 0) return refuse_option(command, word, error);
        if (!store(option_at(command, index), optarg, args, error)) return false;
        given[index] = true;
    }
    for (int i = optind; i < count; i++) /* those after "--" */
        if (!store_operand(command, words[i], args, error)) return false;
    return check_complete(command, given, args, error);
}
