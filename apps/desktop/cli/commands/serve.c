/* `hullcast serve`: serves the browser build on loopback. */
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "net/server.h"

static exit_status serve(cli_args *args) {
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
    .summary = "offer the game to a browser on this machine",
    .details = "Serves the browser build on loopback and prints its address. Ctrl-C stops it.",
    .options = {&PORT},
    .run = serve,
};
