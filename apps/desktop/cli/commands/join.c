/* `hullcast join`: a co-op client, in a window or headless. */
#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "agents/driver.h"
#include "base/random.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/wolf_files.h"
#include "import/wolf3d/archive.h"
#include "net/coop_socket.h"
#include "net/secret.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "window/storage.h"
#include "window/window.h"

enum { MAX_CATCH_UP = HC_TICK_RATE / 4 };

typedef struct headless_client {
    const cli_args *args;
    coop_socket link;
    hc_client_world *client_world; /* the one that the driver plays in */
    hc_driver *driver;
    uint32_t ticks;
    int levels_won; /* of a made game, before that one */
    hc_error error;
} headless_client;

static hc_outcome outcome_of(const headless_client *self) {
    return self->client_world ? hc_world_tally(hc_client_world_world(self->client_world)).outcome
                              : HC_OUTCOME_PLAYING;
}

/* A win in a made game leads on to its next level. */
static bool is_finished(const headless_client *self) {
    if (outcome_of(self) != HC_OUTCOME_WON) return outcome_of(self) != HC_OUTCOME_PLAYING;
    const hc_run_facts *facts = hc_client_world_facts(self->client_world);
    return !facts->package || facts->game_level + 1 == hc_package_level_count(facts->package);
}

static bool start_driver(headless_client *self, hc_client_world *client_world) {
    self->levels_won += outcome_of(self) == HC_OUTCOME_WON;
    hc_driver_destroy(self->driver);
    hc_client_world_release(self->client_world);
    self->client_world = hc_client_world_retain(client_world);
    hc_driver_desc desc = {self->args->driver,
                           hc_client_world_world(client_world),
                           hc_client_world_facts(client_world)->seat,
                           .seed = self->args->seed,
                           .style = style_of(self->args),
                           .handicap = self->args->handicap};
    self->driver = hc_driver_create(&desc, &self->error);
    return self->driver != NULL;
}

static bool tick(headless_client *self) {
    hc_client *client = self->link.client;
    const hc_client_view *view = hc_client_view_of(client);
    hc_client_update(client, 1.0 / HC_TICK_RATE);
    if (*view->trouble) return hc_fail(&self->error, HC_ERROR_SYSTEM, "%s", view->trouble);
    if (!view->client_world || (view->client_world == self->client_world && outcome_of(self))) {
        hc_client_ready_for_any(client);
        return true;
    }
    if (view->client_world != self->client_world && !start_driver(self, view->client_world)) return false;
    hc_client_step(client, hc_driver_command(self->driver));
    self->ticks++;
    return true;
}

/* The host sets the pace, so this runs in real time. */
static bool play(headless_client *self) {
    optional_number limit = self->args->time_limit;
    for (double due = clock_seconds(); !interrupt_is_pending(); due += 1.0 / HC_TICK_RATE) {
        due = SDL_max(due, clock_seconds() - (double)MAX_CATCH_UP / HC_TICK_RATE);
        SDL_Delay((Uint32)SDL_max(0, 1000 * (due - clock_seconds())));
        coop_socket_poll(&self->link);
        if (is_finished(self) ||
            (self->client_world && limit.given && self->ticks >= limit.value * HC_TICK_RATE))
            break;
        if (!tick(self)) return false;
        coop_socket_poll(&self->link);
    }
    return true;
}

static exit_status report(const headless_client *self) {
    const hc_client_view *view = hc_client_view_of(self->link.client);
    const char *outcome = hc_outcome_word(outcome_of(self));
    double seconds = (double)self->ticks / HC_TICK_RATE;
    int levels_won = self->levels_won + (outcome_of(self) == HC_OUTCOME_WON);
    if (self->args->json) {
        json_t *facts =
            json_pack("{ss si sI sf si}", "outcome", outcome, "players", view->most_players, "bytesDown",
                      (json_int_t)view->bytes_down, "seconds", seconds, "corrections",
                      self->client_world ? (int)hc_client_world_count(self->client_world).corrections : 0);
        if (view->game) json_object_set_new(facts, "levelsWon", json_integer(levels_won));
        return print_json(facts);
    }
    if (view->game)
        printf("%s: %d of %d levels won\n", view->lobby.game.name, levels_won,
               hc_package_level_count(view->game));
    printf("%s after %.2f seconds, in a crew of up to %d; %.1f KB came down\n", outcome, seconds,
           view->most_players, (double)view->bytes_down / 1000);
    return EXIT_DONE;
}

/* A headless client has no career. Its secret is derived from its name, so that it takes neither this
 * user's seat nor another driver's. */
static bool identify_driver(const char *name, hc_identity *identity, hc_error *error) {
    if (!coop_socket_new_identity(identity, error)) return false;
    hc_storage storage = window_storage_open();
    identity->secret =
        hc_scramble(hc_hash_bytes(hc_secret_load(&storage, identity->secret), name, strlen(name)));
    window_storage_close(storage);
    return true;
}

static exit_status join_headless(const cli_args *args, const hc_wolf3d *files) {
    headless_client self = {args, .link.code = args->code};
    hc_client_desc desc = {.archive = hc_wolf3d_archive(files)};
    if (!identify_driver(args->name ? args->name : "", &desc.identity, &self.error))
        return report_failure(NULL, &self.error);
    hc_client *client = self.link.client = hc_client_create(&desc, &self.error);
    if (!client) return report_failure(NULL, &self.error);
    if (args->name) hc_client_set_name(client, args->name);
    hc_client_join(client, args->file);
    interrupt_defer();
    exit_status status = play(&self) ? report(&self) : report_failure(NULL, &self.error);
    hc_client_leave(client);
    coop_socket_close(&self.link);
    hc_driver_destroy(self.driver);
    hc_client_world_release(self.client_world);
    hc_client_destroy(client);
    interrupt_deliver();
    return status;
}

/* Takes ownership of `files`. */
static exit_status join_in_window(const cli_args *args, hc_wolf3d *files) {
    hc_error error;
    hc_game_desc desc = {.level_name = "wolf3d",
                         .wolf3d = files,
                         .floor = files ? hc_wolf3d_floor_at(files, 0)->number : 0,
                         .piloted = args->driver,
                         .style = style_of(args),
                         .handicap = args->handicap,
                         .planner = args->driver == HC_DRIVER_PILOT ? 0 : args->driver,
                         .join = args->file,
                         .name = args->name};
    desc.level = files ? hc_wolf3d_level(files, desc.floor, &error) : NULL;
    if (files && !desc.level) {
        hc_wolf3d_destroy(files);
        return report_failure(args->wolf_folder, &error);
    }
    window_extras extras = {.width = args->size.width, .height = args->size.height, .code = args->code};
    return window_play(desc, &extras, &error) ? EXIT_DONE : report_failure(NULL, &error);
}

static exit_status join(cli_args *args) {
    hc_error error;
    if (!coop_socket_check_address(args->file, &error)) return report_misuse(&JOIN_COMMAND, error.message);
    if (style_misuse(args)) return report_misuse(&JOIN_COMMAND, style_misuse(args));
    if (!args->headless && (args->json || args->time_limit.given))
        return report_misuse(&JOIN_COMMAND, "--json and --seconds need --headless");
    if (!args->headless && !window_has_display()) {
        hc_fail(&error, HC_ERROR_SYSTEM,
                "there is no display; open the host's link in a browser, or add --headless --driver pilot");
        return report_failure(NULL, &error);
    }
    hc_wolf3d *files = args->wolf_folder ? wolf_open_folder(args->wolf_folder, &error) : NULL;
    if (args->wolf_folder && !files) return report_failure(args->wolf_folder, &error);
    if (!args->headless) return join_in_window(args, files);
    exit_status status = join_headless(args, files);
    hc_wolf3d_destroy(files);
    return status;
}

static const cli_option CODE = {.name = "code",
                                .value = "WORD",
                                .help = "the host's, unless it is in the address",
                                STORE(parse_text, code)};
static const cli_option NAME = {
    .name = "name", .value = "TEXT", .help = "what the crew calls you", STORE(parse_text, name)};
static const cli_option DRIVER = {.name = "driver",
                                  .value = "NAME",
                                  .help = "who plays in your place",
                                  STORE(parse_choice, driver),
                                  .choice = offline_driver_word};
static const cli_option HEADLESS = {
    .name = "headless", .help = "play one run, or a made game, with no window", STORE(parse_flag, headless)};
static const cli_option SECONDS = {.name = "seconds",
                                   .value = "N",
                                   .help = "the most game time to play",
                                   STORE(parse_optional, time_limit),
                                   .high = 1e7};
static const cli_option WOLF3D = {.name = "wolf3d",
                                  .value = "FOLDER",
                                  .help = "your Wolfenstein 3D files, if the host plays a floor",
                                  STORE(parse_text, wolf_folder)};
static const cli_option SIZE = {
    .name = "size", .value = "WxH", .help = "the window, in pixels", STORE(parse_size, size)};

const cli_command JOIN_COMMAND = {
    .name = "join",
    .summary = "join a co-op game",
    .details = "Joins the host at ADDRESS: the link that it printed, or ws://HOST:PORT.",
    .operand = "ADDRESS",
    .options = {&CODE, &NAME, &DRIVER, &STYLE_OPTION, &HANDICAP_OPTION, &HEADLESS, &SECONDS, &JSON_OPTION,
                &WOLF3D, &SIZE, &SEED_OPTION},
    .run = join,
};
