/* `hullcast host`: a dedicated co-op server. */
#include <stdio.h>

#include "cli/commands/commands.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/command_files.h"
#include "files/wolf_files.h"
#include "game/campaign/arc.h"
#include "games/game_faults.h"
#include "import/wolf3d/archive.h"
#include "net/host_recordings.h"
#include "net/server.h"
#include "os/async_log.h"

/* As if every contract before that chapter had been won. */
static hc_progress campaign_of(const cli_args *args) {
    hc_progress campaign = hc_progress_new(args->seed);
    while (hc_chapter_at(campaign.step).number < args->chapter) campaign.won = ++campaign.step;
    return campaign;
}

static exit_status host(cli_args *args) {
    if (args->game && args->chapter)
        return report_misuse(&HOST_COMMAND,
                             "--chapter is for contracts, and a made game has none: use --level");
    hc_error error;
    hc_host_desc desc = {args->level,
                         args->level_name,
                         .difficulty = args->difficulty,
                         .seed = args->seed,
                         .campaign = campaign_of(args),
                         .code = args->code,
                         .pilots = args->count,
                         .pilot_style = style_of(args),
                         .pilot_handicap = args->handicap,
                         .report = async_log_print};
    host_recordings recordings = {.names.first = args->record};
    /* A reader that is slow would hold up the players. */
    if (args->record && hc_files_is_stream(command_files(), args->record))
        return report_misuse(&HOST_COMMAND, "a host's --record needs a file, not a pipe or standard output");
    if (args->record && !args->game && !wolf_source_of(args, &recordings.wolf, &error))
        return report_failure(args->level_name, &error);
    if (args->record) desc.recordings = host_recordings_sink(&recordings);
    if (args->game && !game_check_aloud(args->game, true)) return EXIT_FAILED;
    if (args->game)
        desc.game = (hc_hosted_game){game_package(args->game), game_read_file, &GAME_DECODERS,
                                     .level = args->game_level - 1};
    hc_wolf3d *files = !args->game && wolf_is_level_name(args->level_name)
                           ? wolf_open_level_name(args->level_name, &desc.archive_number, &error)
                           : NULL;
    if (!files && desc.archive_number) return report_failure(args->level_name, &error);
    desc.archive = hc_wolf3d_archive(files);
    bool served = server_run(&(server_desc){args->port, args->bind, .host = &desc}, &error);
    hc_wolf3d_destroy(files);
    if (served && args->record && !recordings.names.number)
        fprintf(stderr, "%s: warning: no run began, so nothing was recorded\n", args->record);
    if (served && recordings.has_lost_run) return report_failure(args->record, &recordings.last_loss);
    return served ? EXIT_DONE : report_failure(NULL, &error);
}

static const cli_option PORT = {.name = "port",
                                .value = "N",
                                .help = "the port to listen on, or 0 for any free one",
                                .default_value = "7777",
                                STORE(parse_integer, port),
                                .high = UINT16_MAX};
static const cli_option BIND = {.name = "bind",
                                .value = "ADDR",
                                .help = "listen there and not on loopback; 0.0.0.0 is every network",
                                STORE(parse_text, bind)};
static const cli_option CODE = {.name = "code",
                                .value = "WORD",
                                .help = "that players must give (with --bind, one is made up)",
                                STORE(parse_text, code)};
static const cli_option PILOTS = {.name = "pilots",
                                  .value = "N",
                                  .help = "seats for the pilot to fill, until people want them",
                                  STORE(parse_integer, count),
                                  .high = HC_MAX_PLAYERS - 1};
static const cli_option CHAPTER = {.name = "chapter",
                                   .value = "1..7",
                                   .help = "where the board of contracts starts (default: 1)",
                                   STORE(parse_integer, chapter),
                                   .low = 1,
                                   .high = HC_CHAPTERS};

const cli_command HOST_COMMAND = {
    .name = "host",
    .shares_level = true,
    .summary = "run a co-op game for up to eight",
    .details =
        "Runs the world and serves the site on one port, and prints the link that friends open or join.\n"
        "The lobby offers LEVEL and a board of contracts. Ctrl-C ends it.\n"
        "A game's folder or zip is sent to each guest, and played in order, from --level if that is given.",
    .level = LEVEL_REQUIRED,
    .game = GAME_WHOLE,
    .options = {&PORT, &BIND, &CODE, &PILOTS, &CHAPTER, &STYLE_OPTION, &HANDICAP_OPTION, &RECORD_OPTION,
                &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = host,
};
