/* `hullcast replay`: plays a recording, verifies it, or draws one moment. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/png_codec.h"
#include "files/recording_file.h"
#include "net/recording/crew_verify.h"
#include "window/replay.h"
#include "window/window.h"

static exit_status verify(const cli_args *args, hc_recording *recording) {
    hc_error error;
    if (!hc_crew_recording_verify(recording, args->level, &error)) return report_failure(args->file, &error);
    double seconds = hc_recording_seconds(recording);
    if (args->json)
        return print_json(json_pack("{sb sf si si si sb}", "verified", true, "seconds", seconds, "scenes",
                                    hc_recording_scene_count(recording), "rules", recording->rules,
                                    "currentRules", HC_RULES_VERSION, "checksum", recording->has_checksum));
    printf("verified: its commands give its result, its steps and all %d of its scenes, over %.2f seconds\n",
           hc_recording_scene_count(recording), seconds);
    if (!recording->has_checksum)
        puts("It has no checksum, so what its driver saw, thought and spent is taken on trust.");
    if (recording->rules != HC_RULES_VERSION)
        printf("It was made under version %d of the rules, and these are version %d.\n", recording->rules,
               HC_RULES_VERSION);
    return EXIT_DONE;
}

static exit_status draw_moment(const cli_args *args, const hc_replay_viewer *viewer) {
    hc_error error;
    frame_size frame = args->size.width ? args->size : (frame_size){320, 200};
    hc_color *pixels = hc_replay_viewer_still(viewer, frame.width, frame.height, &error);
    size_t size = 0;
    void *png = pixels ? picture_encode(pixels, frame.width, frame.height, &size, &error) : NULL;
    exit_status status =
        png ? save_output(args->output, HC_FILE_PNG, png, size) : report_failure(args->file, &error);
    free(png);
    free(pixels);
    return status;
}

static bool open_window(const cli_args *args, hc_replay_viewer *viewer, hc_error *error) {
    if (window_has_display()) return window_replay(viewer, args->size.width, args->size.height, error);
    return hc_fail(error, HC_ERROR_SYSTEM,
                   "there is no display; --at SECONDS -o FILE.png draws one moment, and the "
                   "console page of 'hullcast serve' plays recordings");
}

static exit_status show(const cli_args *args, hc_recording *recording) {
    hc_error error;
    double length = hc_recording_seconds(recording);
    /* As printed, a length may be rounded up. */
    if (args->moment.value > length + 0.005) {
        hc_fail(&error, HC_ERROR_ARGUMENT, "--at %g is past its end, at %.2f seconds", args->moment.value,
                length);
        return report_failure(args->file, &error);
    }
    hc_replay_viewer viewer;
    exit_status status = EXIT_DONE;
    bool opened = hc_replay_viewer_open(&viewer, recording, args->level, &error);
    viewer.seconds = fmin(args->moment.value, length);
    if (opened && args->output) status = draw_moment(args, &viewer);
    else if (!opened || !open_window(args, &viewer, &error)) status = report_failure(NULL, &error);
    hc_replay_viewer_close(&viewer);
    return status;
}

static exit_status replay(cli_args *args) {
    if (args->json && !args->verify) return report_misuse(&REPLAY_COMMAND, "--json needs --verify");
    hc_error error;
    hc_recording *recording = recording_file_load(args->file, &error);
    if (recording) args->level = recording_file_level(recording, args->wolf_folder, &error);
    if (!recording || !args->level) {
        hc_recording_destroy(recording);
        return report_failure(args->file, &error);
    }
    exit_status status = args->verify ? verify(args, recording) : EXIT_DONE;
    if (status == EXIT_DONE && (args->output || !args->verify)) status = show(args, recording);
    hc_recording_destroy(recording);
    return status;
}

static const cli_option VERIFY = {.name = "verify",
                                  .help = "check all that it says against the sim and its checksum",
                                  STORE(parse_flag, verify)};
static const cli_option AT = {
    .name = "at",
    .value = "SECONDS",
    .help = "the moment to draw, or to start from (default: 0)",
    STORE(parse_optional, moment),
    .high = 1e7,
};
static const cli_option OUTPUT = {
    .name = "output",
    .letter = 'o',
    .value = "FILE",
    .help = "draw that moment to a PNG, or - for standard output",
    STORE(parse_text, output),
    .writes = HC_FILE_PNG,
};
static const cli_option SIZE = {.name = "size",
                                .value = "WxH",
                                .help = "the window, or the picture (default: 320x200)",
                                STORE(parse_size, size)};
static const cli_option WOLF3D = {
    .name = "wolf3d",
    .value = "FOLDER",
    .help = "your Wolfenstein 3D files, for a recording of one of its floors",
    STORE(parse_text, wolf_folder),
};

const cli_command REPLAY_COMMAND = {
    .name = "replay",
    .summary = "play a recording, check it, or draw one moment",
    .details = "Plays a recording in a window. Space pauses, Left and Right or the bar seek, [ and ] step,\n"
               "and Up and Down set the speed. With --verify or -o it needs no display.",
    .operand = "FILE",
    .options = {&VERIFY, &AT, &OUTPUT, &SIZE, &WOLF3D, &JSON_OPTION},
    .run = replay,
};
