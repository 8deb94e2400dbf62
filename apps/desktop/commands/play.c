#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "window.h"

static exit_status play(request *asked) {
    hc_error error;
    if (!window_has_display()) {
        hc_fail(&error, HC_ERROR_SYSTEM,
                "there is no display; 'hullcast serve' offers the game to a browser");
        return report_failure(NULL, &error);
    }
    hc_game_desc desc = {
        .level = asked->level,
        .level_name = asked->level_name,
        .difficulty = asked->difficulty,
        .seed = asked->seed,
    };
    asked->level = NULL;
    return window_play(desc, asked->size.width, asked->size.height, &error) ? EXIT_DONE
                                                                            : report_failure(NULL, &error);
}

static const cli_option WINDOW_SIZE = {
    .name = "size", .value = "WxH", .help = "the window, in pixels", STORE(parse_size, size)};

const cli_command PLAY_COMMAND = {
    .name = "play",
    .summary = "play in a window (the default)",
    .details = "Plays the game in a window. The word 'play' may be left out.",
    .level = LEVEL_OPTIONAL,
    .options = {&WINDOW_SIZE, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = play,
};
