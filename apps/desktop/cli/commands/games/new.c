/* `hullcast new`: writes a small game to start from. */
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "games/starter.h"

/* So that it can be pasted into a shell. */
static void print_quoted(const char *path) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    bool is_quoted = path[strspn(path, PLAIN)];
    printf("%s%s", is_quoted ? "'" : "", *path == '-' || hc_level_is_builtin(path) ? "./" : "");
    for (; *path; path++) printf(*path == '\'' ? "'\\''" : "%c", *path);
    if (is_quoted) putchar('\'');
}

static exit_status make_new(cli_args *args) {
    static const char *const STEPS[][3] = {
        {"Play it, and see each change as you save it:", "play", " --watch"},
        {"Find mistakes, and whether each level can be won:", "check", ""},
        {"Let the pilot playtest it:", "run", " --driver pilot"},
        {"Make a zip for itch.io or any web host:", "export", " -o site.zip"}};
    hc_error error;
    if (!starter_write(args->file, &error)) return report_failure(args->file, &error);
    printf("Made a game of two levels in %s. Its game.txt says what is where.\n", args->file);
    for (int i = 0; i < HC_COUNT(STEPS); i++) {
        printf("\n%s\n  hullcast %s ", STEPS[i][0], STEPS[i][1]);
        print_quoted(args->file);
        puts(STEPS[i][2]);
    }
    return EXIT_DONE;
}

const cli_command NEW_COMMAND = {
    .name = "new",
    .summary = "start a game of your own",
    .details =
        "Writes a small game to start from: two levels, an enemy, a weapon and a switch, with pictures\n"
        "and sounds to replace. It is named after FOLDER, which must be new or empty.",
    .operand = "FOLDER",
    .run = make_new,
};
