#include "agents/driver.h"
#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/model_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/wolf_files.h"
#include "files/wolf_folders.h"
#include "hullcast/gpu.h"
#include "window/window.h"

/* The game needs more of a level's source than the level: its other floors, or which files it came from. */
static bool open_source(request *asked, hc_game_desc *desc, level_watch *watch, hc_error *error) {
    if (asked->watch) {
        hc_level_destroy(asked->level);
        asked->level = watch_load(watch, error);
        return asked->level != NULL;
    }
    if (!asked->level_name || !wolf_is_level_name(asked->level_name)) return true;
    hc_level_destroy(asked->level);
    desc->wolf3d = wolf_open_level_name(asked->level_name, &desc->floor, error);
    asked->level = desc->wolf3d ? hc_wolf3d_level(desc->wolf3d, desc->floor, error) : NULL;
    if (asked->level) wolf_folder_remember(asked->level_name, desc->wolf3d);
    else hc_wolf3d_destroy(desc->wolf3d);
    return asked->level != NULL;
}

static exit_status play_in_window(request *asked, level_watch *watch, model_transport *board) {
    hc_error error;
    hc_game_desc desc = {.level_name = asked->level_name,
                         .difficulty = asked->difficulty,
                         .seed = asked->seed,
                         .gpu = asked->gpu,
                         .piloted = asked->driver,
                         .planner = asked->driver == HC_DRIVER_PILOT ? 0 : asked->driver,
                         .model = board ? model_transport_model(board) : NULL};
    if (!open_source(asked, &desc, watch, &error)) return report_failure(asked->level_name, &error);
    desc.level = asked->level;
    asked->level = NULL;
    window_extras extras = {asked->watch ? watch : NULL, board, asked->record, asked->size.width,
                            asked->size.height,          NULL};
    bool played = window_play(desc, &extras, &error);
    return played ? EXIT_DONE : report_failure(NULL, &error);
}

static exit_status play(request *asked) {
    hc_error error;
    if (asked->watch && !(asked->level_name && level_is_editable(asked->level_name)))
        return report_misuse(&PLAY_COMMAND, "--watch needs a level file or a Tiled map");
    if (!window_has_display()) {
        hc_fail(&error, HC_ERROR_SYSTEM,
                "there is no display; 'hullcast serve' offers the game to a browser");
        return report_failure(NULL, &error);
    }
    hc_gpu *gpu = asked->gpu ? hc_gpu_create(NULL, &error) : NULL;
    if (asked->gpu && !gpu) return report_failure(NULL, &error);
    hc_gpu_destroy(gpu);
    level_watch watch = {.asked = asked};
    model_transport *board;
    if (!model_transport_of(asked, &board, &error)) return report_misuse(&PLAY_COMMAND, error.message);
    exit_status status = play_in_window(asked, &watch, board);
    model_transport_close(board);
    watch_close(&watch);
    return status;
}

static const cli_option WINDOW_SIZE = {
    .name = "size", .value = "WxH", .help = "the window, in pixels", STORE(parse_size, size)};

static const cli_option WATCH = {
    .name = "watch", .help = "reload the level each time that it is saved", STORE(parse_flag, watch)};

/* Those that have reasons to show. */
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
    .details = "Plays the game in a window. The word 'play' may be left out.",
    .level = LEVEL_OPTIONAL,
    .options = {&WINDOW_SIZE, &WATCH, &GPU_OPTION, &DRIVER, MODEL_OPTIONS, &RECORD_OPTION, &DIFFICULTY_OPTION,
                &SEED_OPTION},
    .run = play,
};
