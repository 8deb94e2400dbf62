#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "agents/driver.h"
#include "base/random.h"
#include "bench/paired_timer.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output.h"
#include "files/wolf_files.h"
#include "net/coop_socket.h"
#include "net/secret.h"
#include "os/interrupt.h"
#include "window/storage.h"
#include "window/window.h"

enum { MOST_CATCH_UP = HC_TICK_RATE / 4 };

typedef struct guest {
    const request *asked;
    coop_socket link;
    hc_client_world *client_world; /* that the driver is in */
    hc_driver *driver;
    uint32_t ticks;
    hc_error error;
} guest;

static hc_outcome outcome_of(const guest *self) {
    return self->client_world ? hc_world_tally(hc_client_world_world(self->client_world)).outcome
                              : HC_OUTCOME_PLAYING;
}

static bool take_seat(guest *self, hc_client_world *client_world) {
    hc_driver_destroy(self->driver);
    hc_client_world_release(self->client_world);
    self->client_world = hc_client_world_hold(client_world);
    hc_driver_desc desc = {self->asked->driver, hc_client_world_world(client_world),
                           hc_client_world_facts(client_world)->seat, .seed = self->asked->seed};
    self->driver = hc_driver_create(&desc, &self->error);
    return self->driver != NULL;
}

static bool tick(guest *self) {
    hc_client *client = self->link.client;
    const hc_client_view *view = hc_client_view_of(client);
    hc_client_pass(client, 1.0 / HC_TICK_RATE);
    if (*view->trouble) return hc_fail(&self->error, HC_ERROR_SYSTEM, "%s", view->trouble);
    if (!view->client_world) {
        hc_client_ready_for_any(client);
        return true;
    }
    if (view->client_world != self->client_world && !take_seat(self, view->client_world)) return false;
    hc_client_step(client, hc_driver_command(self->driver));
    self->ticks++;
    return true;
}

/* The host sets the pace, so this runs in real time. */
static bool play(guest *self) {
    optional_number limit = self->asked->time_limit;
    for (double due = clock_seconds(); !interrupt_is_pending(); due += 1.0 / HC_TICK_RATE) {
        due = SDL_max(due, clock_seconds() - (double)MOST_CATCH_UP / HC_TICK_RATE);
        SDL_Delay((Uint32)SDL_max(0, 1000 * (due - clock_seconds())));
        coop_socket_work(&self->link);
        if (outcome_of(self) ||
            (self->client_world && limit.given && self->ticks >= limit.value * HC_TICK_RATE))
            break;
        if (!tick(self)) return false;
        coop_socket_work(&self->link);
    }
    return true;
}

static exit_status report(const guest *self) {
    const hc_client_view *view = hc_client_view_of(self->link.client);
    const char *outcome = hc_outcome_word(outcome_of(self));
    double seconds = (double)self->ticks / HC_TICK_RATE;
    if (self->asked->json)
        return print_json(
            json_pack("{ss si sI sf si}", "outcome", outcome, "players", view->most_players, "bytesDown",
                      (json_int_t)view->bytes_down, "seconds", seconds, "corrections",
                      self->client_world ? (int)hc_client_world_count(self->client_world).corrections : 0));
    printf("%s after %.2f seconds, in a crew of up to %d; %.1f KB came down\n", outcome, seconds,
           view->most_players, (double)view->bytes_down / 1000);
    return EXIT_DONE;
}

/* It has no career, so it must not take the seat of this user's, nor that of another driver. */
static bool identify_driver(const char *name, hc_identity *identity, hc_error *error) {
    if (!coop_socket_new_identity(identity, error)) return false;
    hc_storage storage = window_storage_open();
    identity->secret =
        hc_scramble(hc_hash_bytes(hc_secret_load(&storage, identity->secret), name, strlen(name)));
    window_storage_close(storage);
    return true;
}

static exit_status join_headless(const request *asked, const hc_wolf3d *files) {
    guest self = {asked, .link.code = asked->code};
    hc_client_desc desc = {.files = files};
    if (!identify_driver(asked->name ? asked->name : "", &desc.identity, &self.error))
        return report_failure(NULL, &self.error);
    hc_client *client = self.link.client = hc_client_create(&desc, &self.error);
    if (!client) return report_failure(NULL, &self.error);
    if (asked->name) hc_client_set_name(client, asked->name);
    hc_client_join(client, asked->file);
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

/* It owns the files. */
static exit_status join_in_window(const request *asked, hc_wolf3d *files) {
    hc_error error;
    hc_game_desc desc = {.level_name = "wolf3d",
                         .wolf3d = files,
                         .floor = files ? hc_wolf3d_floor_at(files, 0)->number : 0,
                         .piloted = asked->driver,
                         .planner = asked->driver == HC_DRIVER_PILOT ? 0 : asked->driver,
                         .join = asked->file,
                         .name = asked->name};
    desc.level = files ? hc_wolf3d_level(files, desc.floor, &error) : NULL;
    if (files && !desc.level) {
        hc_wolf3d_destroy(files);
        return report_failure(asked->wolf_folder, &error);
    }
    window_extras extras = {.width = asked->size.width, .height = asked->size.height, .code = asked->code};
    return window_play(desc, &extras, &error) ? EXIT_DONE : report_failure(NULL, &error);
}

static exit_status join(request *asked) {
    hc_error error;
    if (!coop_socket_check_address(asked->file, &error)) return report_misuse(&JOIN_COMMAND, error.message);
    if (!asked->headless && (asked->json || asked->time_limit.given))
        return report_misuse(&JOIN_COMMAND, "--json and --seconds need --headless");
    if (!asked->headless && !window_has_display()) {
        hc_fail(&error, HC_ERROR_SYSTEM,
                "there is no display; open the host's link in a browser, or add --headless --driver pilot");
        return report_failure(NULL, &error);
    }
    hc_wolf3d *files = asked->wolf_folder ? wolf_open_folder(asked->wolf_folder, &error) : NULL;
    if (asked->wolf_folder && !files) return report_failure(asked->wolf_folder, &error);
    if (!asked->headless) return join_in_window(asked, files);
    exit_status status = join_headless(asked, files);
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
    .name = "headless", .help = "play one run with no window", STORE(parse_flag, headless)};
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
    .options = {&CODE, &NAME, &DRIVER, &HEADLESS, &SECONDS, &JSON_OPTION, &WOLF3D, &SIZE, &SEED_OPTION},
    .run = join,
};
