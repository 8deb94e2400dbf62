/* Prints the overview, and each command's usage and options. */
#include "cli/help.h"

#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "game/ui/phrase.h"

enum { HELP_COLUMN = 23 };

static void print_levels(void) {
    printf("LEVEL is a built-in level (%s), ship:SEED, maze:SEED, a .level file,\n"
           "a Tiled map (.tmx, .tmj, .json), or a saved game.\n"
           "ship:SEED:GRADE is that ship with less aboard, from 1 (sentries alone) to 6 (everything).\n"
           "LEVEL may also be a game: its folder, its game.txt, or a zip of it.\n"
           "wolf3d:FOLDER:FLOOR is a floor, from 1, of your own Wolfenstein 3D files.\n",
           list_words(hc_level_builtin_name).text);
}

void print_commands(FILE *stream, const char *prefix) {
    for (const cli_command *const *command = COMMANDS; *command; command++)
        if (strncmp((*command)->name, prefix, strlen(prefix)) == 0)
            fprintf(stream, "  %-13s %s\n", (*command)->name, (*command)->summary);
}

exit_status print_overview(void) {
    puts("Hullcast " HC_VERSION ": a ray-casting engine, and a game built on it.\n\n"
         "Usage: hullcast [COMMAND] [LEVEL] [OPTIONS]\n\n"
         "Commands:");
    print_commands(stdout, "");
    puts("\nExamples:\n"
         "  hullcast                           play the default level\n"
         "  hullcast ship:42                   play the ship that a number makes\n"
         "  hullcast my.level --difficulty 3   play your own\n"
         "  hullcast ship:42 --driver pilot    watch the pilot play it\n"
         "  hullcast check my.level            see whether it can be won\n"
         "  hullcast shot deck -o deck.png     save a picture, with no window\n"
         "  hullcast new castle                start a game of your own\n"
         "  hullcast castle --watch            play it, and see each change as you save\n"
         "  hullcast export castle -o site.zip publish it\n");
    print_levels();
    puts("'hullcast COMMAND --help' lists a command's options, and --version prints the version.\n"
         "Exit status: 0 done, 1 bad input or failure, 2 wrong usage.");
    return EXIT_DONE;
}

static void print_usage(const cli_command *command) {
    static const char *const LEVEL_WORDS[] = {
        [LEVEL_UNUSED] = "", [LEVEL_OPTIONAL] = " [LEVEL]", [LEVEL_REQUIRED] = " LEVEL"};
    printf("Usage: hullcast %s%s", command->name,
           command->operand ? hc_phrase_of(command->operand_is_optional ? " [%s]%s" : " %s%s",
                                           command->operand, command->takes_more_files ? "..." : "")
                                  .text
                            : LEVEL_WORDS[command->level]);
    for (const cli_option *const *option = command->options; *option; option++)
        if ((*option)->required) printf(" --%s %s", (*option)->name, (*option)->value);
    puts(" [OPTIONS]");
}

static void print_option(const cli_option *option) {
    int column =
        option->letter ? printf("  -%c, --%s", option->letter, option->name) : printf("  --%s", option->name);
    if (option->value) column += printf(" %s", option->value);
    printf("%*s %s", HELP_COLUMN - column, "", option->help);
    if (option->choice) printf(": %s", list_words(option->choice).text);
    if (option->default_value) printf(" (default: %s)", option->default_value);
    putchar('\n');
}

exit_status print_command_help(const cli_command *command) {
    print_usage(command);
    printf("\n%s\n", command->details);
    if (command->level != LEVEL_UNUSED) print_levels();
    puts("\nOptions:");
    for (int i = 0; option_at(command, i); i++) print_option(option_at(command, i));
    print_option(&(cli_option){.name = "help", .letter = 'h', .help = "show this help"});
    return EXIT_DONE;
}
