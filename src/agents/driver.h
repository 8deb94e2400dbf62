/* A driver plays in a person's place, giving one command a tick. It has its own random stream, so the same
 * world, kind and seed give the same commands on every platform. */
#ifndef HC_AGENTS_DRIVER_H
#define HC_AGENTS_DRIVER_H

#include "agents/model/planner.h"
#include "hullcast/autopilot.h"

typedef enum hc_driver_kind {
    HC_DRIVER_IDLE,   /* does nothing */
    HC_DRIVER_RANDOM, /* holds a random choice of sticks and buttons for a moment, then another */
    HC_DRIVER_PILOT,  /* plays to win, by rules, and takes orders */
    /* These three make short plans from twelve rays: see agents/model. */
    HC_DRIVER_WALL_FOLLOWER,
    HC_DRIVER_MODEL,
    HC_DRIVER_STDIO, /* any program, on standard input and output */
    HC_DRIVER_COUNT,
} hc_driver_kind;

/* A time limit, in game seconds, within which the pilot finishes any level that it can. */
enum { HC_PILOT_SECONDS = 1200 };

/* The name on the command line, or NULL if there is no such kind. */
const char *hc_driver_name(int kind);

typedef struct hc_driver hc_driver;

/* All that it points to must outlive the driver. */
typedef struct hc_driver_desc {
    hc_driver_kind kind;
    const hc_world *world; /* it may be in mid-play */
    int player;
    uint64_t seed;
    /* For the pilot: */
    hc_art *art;           /* gives it an eye; NULL leaves that off */
    hc_evidence *evidence; /* NULL keeps to the fixed priority */
    hc_model *model;       /* for those that need one */
    hc_pilot_style style;  /* the pilot's, as is the handicap */
    bool handicap;
} hc_driver_desc;

hc_driver *hc_driver_create(const hc_driver_desc *desc, hc_error *error);
void hc_driver_destroy(hc_driver *driver);

/* Call once before each of the world's steps. */
hc_command hc_driver_command(hc_driver *driver);

hc_driver_kind hc_driver_kind_of(const hc_driver *driver);

/* NULL where the driver has none. */
hc_pilot *hc_driver_pilot(const hc_driver *driver);
const hc_evidence *hc_driver_evidence(const hc_driver *driver);
const hc_eye *hc_driver_eye(const hc_driver *driver);
hc_planner *hc_driver_planner(const hc_driver *driver);

/* Plays its world as fast as it can, until the outcome is settled or `ticks` more have passed. Any
 * other players stand still. */
hc_tally hc_driver_run(hc_driver *driver, hc_world *world, uint32_t ticks);

/* A world and its driver, for a run with no game around it. */
typedef struct hc_headless_run {
    hc_world *world;
    hc_driver *driver;
} hc_headless_run;

/* Owns `world` from here on, even if it fails. A NULL world fails, and leaves the error as it is. */
bool hc_headless_run_open(hc_headless_run *run, hc_world *world, hc_driver_desc desc, hc_error *error);
void hc_headless_run_close(hc_headless_run *run);

#endif
