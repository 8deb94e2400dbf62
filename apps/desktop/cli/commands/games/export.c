/* `hullcast export`: writes a game as a zip of a static site. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/game_faults.h"
#include "games/starter.h"

static void advise_id(const game_source *game) {
    game_id id;
    if (*hc_package_about_of(game_package(game))->id || !game_id_roll(&id, NULL)) return;
    fprintf(
        stderr,
        "%s: note: add the line 'id: %s', so that players keep their saves when you upload a new version\n",
        game_path_of(game, hc_package_file_at(game_package(game), 0)->name).text, id.text);
}

static exit_status report(const cli_args *args, const hc_site *site, size_t size) {
    const hc_package *package = game_package(args->game);
    json_t *files = json_array();
    const hc_package_file *file;
    for (int i = 0; (file = hc_package_file_at(package, i)); i++)
        json_array_append_new(files, json_from_text(file->name));
    size_t count = json_array_size(files), game_size = site->files[HC_SITE_GAME].size;
    if (args->json)
        return print_json(json_pack("{so so sI sI so}", "name", json_from_text(hc_package_name(package)),
                                    "output", json_from_text(args->output), "bytes", (json_int_t)size,
                                    "gameBytes", (json_int_t)game_size, "files", files));
    json_decref(files);
    printf("%s: %s, %zu KB, of which the game's %zu files are %zu KB.\n", args->output,
           hc_package_name(package), (size + 1023) >> 10, count, (game_size + 1023) >> 10);
    puts("'hullcast serve' plays that zip here. Upload it to itch.io as an HTML game, or unpack it on any "
         "web host.");
    return EXIT_DONE;
}

static exit_status export_game(cli_args *args) {
    if (!game_check_aloud(args->game, true)) return EXIT_FAILED;
    hc_error error;
    hc_site site;
    size_t size = 0;
    char *zip = game_make_site(args->game, &site, &error)
                    ? hc_zip_write(site.files, HC_SITE_FILES, &size, &error)
                    : NULL;
    exit_status status =
        zip ? save_output(args->output, HC_FILE_SITE, zip, size) : report_failure(args->file, &error);
    if (status == EXIT_DONE) advise_id(args->game);
    if (status == EXIT_DONE) status = report(args, &site, size);
    free(zip);
    hc_site_release(&site);
    return status;
}

static const cli_option OUTPUT = {
    .name = "output",
    .letter = 'o',
    .value = "FILE",
    .help = "the zip to write, or - for standard output",
    .required = true,
    STORE(parse_text, output),
    .writes = HC_FILE_SITE,
};

const cli_command EXPORT_COMMAND = {
    .name = "export",
    .summary = "write a game as a site, in a zip",
    .details =
        "Writes a zip that plays from itch.io or any static host, with index.html at its top. It holds\n"
        "only the files that the game names. A game that has an error is refused.\n"
        "GAME is a game's folder, its game.txt, or a zip of it.",
    .operand = "GAME",
    .game = GAME_OPERAND,
    .options = {&OUTPUT, &JSON_OPTION},
    .run = export_game,
};
