/* `hullcast serve`: serves the browser build, or a game's exported site, on loopback. */
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/game_faults.h"
#include "net/server.h"
#include "os/temporary_folder.h"

/* From a temporary folder, so that nothing of the game's own folder can be asked for. */
static bool serve_site(const hc_site *site, int port, hc_error *error) {
    machine_path folder;
    if (!temporary_folder_make(&folder, error)) return false;
    bool served = true;
    for (const hc_named_bytes *file = site->files; served && file < site->files + HC_SITE_FILES; file++)
        served = temporary_folder_write(&folder, file->name, file->bytes, file->size, error);
    served = served && server_run(&(server_desc){.port = port, .site = folder.text}, error);
    temporary_folder_remove(&folder);
    return served;
}

/* An exported zip is served as it is, and anything else is exported first. */
static exit_status serve_game(const cli_args *args) {
    hc_error error;
    hc_site site = {0};
    if (!game_check_aloud(args->game, true)) return EXIT_FAILED;
    bool is_exported = !hc_tree_is_folder(game_tree(args->game)) && hc_site_read(args->file, &site, &error);
    if (!is_exported) hc_site_release(&site);
    bool served =
        (is_exported || game_make_site(args->game, &site, &error)) && serve_site(&site, args->port, &error);
    hc_site_release(&site);
    return served ? EXIT_DONE : report_failure(NULL, &error);
}

static exit_status serve(cli_args *args) {
    if (args->game) return serve_game(args);
    hc_error error;
    return server_run(&(server_desc){.port = args->port}, &error) ? EXIT_DONE : report_failure(NULL, &error);
}

static const cli_option PORT = {
    .name = "port",
    .value = "N",
    .help = "the port to listen on, or 0 for any free one",
    .default_value = "8080",
    STORE(parse_integer, port),
    .high = UINT16_MAX,
};

const cli_command SERVE_COMMAND = {
    .name = "serve",
    .summary = "offer Hullcast, or your own game, to a browser on this machine",
    .details = "Serves the browser build on loopback and prints its address. Ctrl-C stops it.\n"
               "With a GAME, which is a folder or a zip, it serves what 'hullcast export' makes of that.",
    .operand = "GAME",
    .operand_is_optional = true,
    .game = GAME_OPERAND,
    .options = {&PORT},
    .run = serve,
};
