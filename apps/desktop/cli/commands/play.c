/* `hullcast play`: the game in a window. */
#include <stdlib.h>

#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/model_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/wolf_files.h"
#include "files/wolf_folders.h"
#include "games/game_faults.h"
#include "hullcast/gpu.h"
#include "window/window.h"

/* A watched game is opened again, to learn its files. It starts even with errors, which it shows. */
static bool take_game(cli_args *args, hc_game_desc *desc, level_watch *watch, hc_error *error) {
    game_source *game = args->game;
    args->game = NULL;
    if (args->watch) {
        watch_follow_game(watch, game);
        game_close(game);
        game = watch_load_game(watch, error);
    }
    desc->package = game ? game_package(game) : NULL;
    desc->package_level = args->game_level;
    return game != NULL;
}

/* Loads the level again where the game needs its source too: the files to watch, or the other floors. */
static bool open_source(cli_args *args, hc_game_desc *desc, level_watch *watch, hc_error *error) {
    if (args->game) return take_game(args, desc, watch, error);
    if (args->watch) {
        hc_level_destroy(args->level);
        args->level = watch_load(watch, error);
        return args->level != NULL;
    }
    if (!args->level_name || !wolf_is_level_name(args->level_name)) return true;
    hc_level_destroy(args->level);
    desc->wolf3d = wolf_open_level_name(args->level_name, &desc->floor, error);
    args->level = desc->wolf3d ? hc_wolf3d_level(desc->wolf3d, desc->floor, error) : NULL;
    if (args->level) wolf_folder_remember(args->level_name, desc->wolf3d);
    else hc_wolf3d_destroy(desc->wolf3d);
    return args->level != NULL;
}

static exit_status play_in_window(cli_args *args, level_watch *watch, model_transport *transport) {
    hc_error error;
    hc_game_desc desc = {.level_name = args->level_name,
                         .difficulty = args->difficulty,
                         .seed = args->seed,
                         .saved_game = args->saved_path ? &args->saved : NULL,
                         .gpu = args->gpu,
                         .offers_training = true,
                         .piloted = args->driver,
                         .style = style_of(args),
                         .handicap = args->handicap,
                         .planner = args->driver == HC_DRIVER_PILOT ? 0 : args->driver,
                         .model = transport ? model_transport_model(transport) : NULL};
    window_extras extras = {.watch = args->watch ? watch : NULL,
                            .transport = transport,
                            .record = args->record,
                            .width = args->size.width,
                            .height = args->size.height};
    if (args->game) extras.icon = window_icon_of(args->game);
    if (!open_source(args, &desc, watch, &error)) {
        free(extras.icon.pixels);
        return report_failure(args->level_name, &error);
    }
    desc.level = args->level;
    args->level = NULL;
    bool played = window_play(desc, &extras, &error);
    return played ? EXIT_DONE : report_failure(NULL, &error);
}

static exit_status play(cli_args *args) {
    hc_error error;
    if (args->driver && style_misuse(args)) return report_misuse(&PLAY_COMMAND, style_misuse(args));
    if (args->watch && !(args->level_name && level_is_editable(args->level_name)))
        return report_misuse(&PLAY_COMMAND, "--watch needs a level file, a Tiled map or a game");
    if (args->game && !args->watch && !game_check_aloud(args->game, true)) return EXIT_FAILED;
    if (!window_has_display()) {
        hc_fail(&error, HC_ERROR_SYSTEM,
                "there is no display; 'hullcast serve' offers the game to a browser");
        return report_failure(NULL, &error);
    }
    hc_gpu *gpu = args->gpu ? hc_gpu_create(NULL, &error) : NULL;
    if (args->gpu && !gpu) return report_failure(NULL, &error);
    hc_gpu_destroy(gpu);
    level_watch watch = {.args = args};
    model_transport *transport;
    if (!model_transport_of(args, &transport, &error)) return report_misuse(&PLAY_COMMAND, error.message);
    exit_status status = play_in_window(args, &watch, transport);
    model_transport_close(transport);
    watch_close(&watch);
    return status;
}

static const cli_option WINDOW_SIZE = {
    .name = "size", .value = "WxH", .help = "the window, in pixels", STORE(parse_size, size)};

static const cli_option WATCH = {.name = "watch",
                                 .help = "reload the level or the game each time that a file of it is saved",
                                 STORE(parse_flag, watch)};

/* The drivers that can explain themselves. */
static const char *driver_word(int index) { return hc_driver_name(HC_DRIVER_PILOT + index); }

static bool parse_driver(const cli_option *option, const char *text, void *field, hc_error *error) {
    if (!parse_choice(option, text, field, error)) return false;
    *(int *)field += HC_DRIVER_PILOT;
    return true;
}

static const cli_option DRIVER = {.name = "driver",
                                  .value = "NAME",
                                  .help = "start at once, with a driver at the controls",
                                  STORE(parse_driver, driver),
                                  .choice = driver_word};

const cli_command PLAY_COMMAND = {
    .name = "play",
    .shares_level = true,
    .summary = "play in a window (the default)",
    .details = "Plays the game in a window. The word 'play' may be left out.\n"
               "With --level, a game starts there. A game's folder or zip may also be dropped on the window.",
    .level = LEVEL_OPTIONAL,
    .game = GAME_WHOLE,
    .options = {&WINDOW_SIZE, &WATCH, &GPU_OPTION, &DRIVER, &STYLE_OPTION, &HANDICAP_OPTION, MODEL_OPTIONS,
                &RECORD_OPTION, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = play,
};
