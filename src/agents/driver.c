/* The table of drivers, the idle and random ones, and headless runs. */
#include "agents/driver.h"

#include <stdlib.h>

#include "base/assert.h"
#include "base/error.h"
#include "base/random.h"

struct hc_driver {
    hc_driver_kind kind;
    int player;

    hc_random random;
    hc_command held;
    int ticks_left; /* until the next random choice */

    hc_eye *eye;
    const hc_evidence *evidence;
    hc_autopilot *autopilot;
    hc_planner *planner;
};

enum {
    SHORTEST_HOLD = HC_TICK_RATE / 6,
    LONGEST_HOLD = HC_TICK_RATE,
    FASTEST_TURN = 180 * HC_TURN_PER_DEGREE / HC_TICK_RATE,
    FASTEST_LOOK = HC_LOOK_PER_SLOPE / 4 / HC_TICK_RATE,
};

static const struct {
    uint16_t button;
    float chance;
} BUTTON_CHANCES[] = {
    {HC_BUTTON_FIRE, 0.25f},  {HC_BUTTON_USE, 0.4f},  {HC_BUTTON_RUN, 0.4f},
    {HC_BUTTON_CROUCH, 0.1f}, {HC_BUTTON_JUMP, 0.1f},
};

static hc_command random_choice(hc_random *random) {
    hc_command command = {0};
    /* Mostly ahead, so that it gets somewhere. */
    command.forward = (int8_t)hc_random_int(random, -HC_FULL_STICK / 3, HC_FULL_STICK);
    command.strafe = (int8_t)hc_random_int(random, -HC_FULL_STICK, HC_FULL_STICK);
    command.turn = (int16_t)hc_random_int(random, -FASTEST_TURN, FASTEST_TURN);
    command.look = (int16_t)hc_random_int(random, -FASTEST_LOOK, FASTEST_LOOK);
    for (int i = 0; i < HC_COUNT(BUTTON_CHANCES); i++)
        if (hc_random_chance(random, BUTTON_CHANCES[i].chance)) command.buttons |= BUTTON_CHANCES[i].button;
    return command;
}

static hc_command random_command(hc_driver *driver) {
    if (driver->ticks_left == 0) {
        driver->held = random_choice(&driver->random);
        driver->ticks_left = hc_random_int(&driver->random, SHORTEST_HOLD, LONGEST_HOLD);
    }
    driver->ticks_left--;
    return driver->held;
}

static hc_command idle_command(hc_driver *driver) {
    (void)driver;
    return (hc_command){0};
}

static bool open_pilot(hc_driver *driver, const hc_driver_desc *desc, hc_error *error) {
    if (desc->art) driver->eye = hc_eye_create(error);
    if (desc->art && !driver->eye) return false;
    hc_autopilot_desc autopilot = {.world = desc->world,
                                   .player = desc->player,
                                   .eye = driver->eye,
                                   .art = desc->art,
                                   .evidence = desc->evidence,
                                   .seed = desc->seed};
    driver->autopilot = hc_autopilot_create(&autopilot, error);
    hc_pilot *pilot = hc_driver_pilot(driver);
    return pilot && hc_pilot_set_style(pilot, desc->style, error) &&
           hc_pilot_set_handicap(pilot, desc->handicap, error);
}

static hc_command pilot_command(hc_driver *driver) { return hc_autopilot_command(driver->autopilot); }

static bool open_planner(hc_driver *driver, const hc_driver_desc *desc, hc_error *error) {
    if (desc->kind != HC_DRIVER_WALL_FOLLOWER && !desc->model)
        return hc_fail(error, HC_ERROR_ARGUMENT, "this driver needs a model");
    driver->planner = hc_planner_create(desc->world, desc->player, desc->model, error);
    return driver->planner != NULL;
}

static hc_command planner_command(hc_driver *driver) { return hc_planner_command(driver->planner); }

static const struct {
    const char *name;
    hc_command (*command)(hc_driver *driver);
    bool (*open)(hc_driver *driver, const hc_driver_desc *desc, hc_error *error); /* may be NULL */
} DRIVERS[HC_DRIVER_COUNT] = {
    [HC_DRIVER_IDLE] = {"idle", idle_command, NULL},
    [HC_DRIVER_RANDOM] = {"random", random_command, NULL},
    [HC_DRIVER_PILOT] = {"pilot", pilot_command, open_pilot},
    [HC_DRIVER_WALL_FOLLOWER] = {"wall-follower", planner_command, open_planner},
    [HC_DRIVER_MODEL] = {"model", planner_command, open_planner},
    [HC_DRIVER_STDIO] = {"stdio", planner_command, open_planner},
};

const char *hc_driver_name(int kind) {
    return kind >= 0 && kind < HC_DRIVER_COUNT ? DRIVERS[kind].name : NULL;
}

hc_driver *hc_driver_create(const hc_driver_desc *desc, hc_error *error) {
    HC_ASSERT(desc->kind < HC_DRIVER_COUNT);
    hc_driver *driver = hc_allocate(1, sizeof *driver, error);
    if (!driver) return NULL;
    driver->kind = desc->kind;
    driver->player = desc->player;
    driver->evidence = desc->evidence;
    driver->random = hc_random_stream(desc->seed, HC_STREAM_DRIVER);
    if (!DRIVERS[desc->kind].open || DRIVERS[desc->kind].open(driver, desc, error)) return driver;
    hc_driver_destroy(driver);
    return NULL;
}

void hc_driver_destroy(hc_driver *driver) {
    if (!driver) return;
    hc_autopilot_destroy(driver->autopilot);
    hc_planner_destroy(driver->planner);
    hc_eye_destroy(driver->eye);
    free(driver);
}

hc_command hc_driver_command(hc_driver *driver) { return DRIVERS[driver->kind].command(driver); }

hc_driver_kind hc_driver_kind_of(const hc_driver *driver) { return driver->kind; }

const hc_evidence *hc_driver_evidence(const hc_driver *driver) { return driver->evidence; }

hc_pilot *hc_driver_pilot(const hc_driver *driver) {
    return driver->autopilot ? hc_autopilot_pilot(driver->autopilot) : NULL;
}

const hc_eye *hc_driver_eye(const hc_driver *driver) { return driver->eye; }

hc_planner *hc_driver_planner(const hc_driver *driver) { return driver->planner; }

hc_tally hc_driver_run(hc_driver *driver, hc_world *world, uint32_t ticks) {
    hc_command commands[HC_MAX_PLAYERS] = {0};
    for (; ticks && hc_world_tally(world).outcome == HC_OUTCOME_PLAYING; ticks--) {
        commands[driver->player] = hc_driver_command(driver);
        hc_world_step(world, commands);
    }
    return hc_world_tally(world);
}

bool hc_headless_run_open(hc_headless_run *run, hc_world *world, hc_driver_desc desc, hc_error *error) {
    desc.world = world;
    *run = (hc_headless_run){world, world ? hc_driver_create(&desc, error) : NULL};
    if (!run->driver) hc_headless_run_close(run);
    return run->driver != NULL;
}

void hc_headless_run_close(hc_headless_run *run) {
    hc_driver_destroy(run->driver);
    hc_world_destroy(run->world);
    *run = (hc_headless_run){0};
}
