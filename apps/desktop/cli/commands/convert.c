/* `hullcast convert`: writes any level as level text. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "engine/level/effects.h"
#include "files/level_file.h"
#include "games/game_source.h"
#include "import/tiled/tiled.h"

static exit_status convert(cli_args *args) {
    if (hc_tiled_is_map_name(args->output))
        return report_misuse(&CONVERT_COMMAND,
                             "convert writes level text, not a Tiled map: name a .level file");
    hc_error error;
    if (!hc_level_prune(args->level, &error)) return report_failure(args->level_name, &error);
    /* A game's level names its files from the game's top. */
    game_path manifest = args->game ? game_path_of(args->game, "game.txt") : (game_path){""};
    char *text =
        level_file_text(args->level, args->game ? manifest.text : args->level_name, args->output, &error);
    if (!text) return report_failure(args->level_name, &error);
    exit_status status = save_output(args->output, HC_FILE_LEVEL, text, strlen(text));
    free(text);
    return status;
}

static const cli_option OUTPUT = {
    .name = "output",
    .letter = 'o',
    .value = "FILE",
    .help = "the .level file to write, or - for standard output",
    .required = true,
    STORE(parse_text, output),
    .writes = HC_FILE_LEVEL,
};

const cli_command CONVERT_COMMAND = {
    .name = "convert",
    .summary = "write a level as text",
    .details = "Writes a level as text that plays the same, to edit or to share.",
    .level = LEVEL_REQUIRED,
    .options = {&OUTPUT, &DIFFICULTY_OPTION, &SEED_OPTION},
    .run = convert,
};
