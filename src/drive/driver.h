/* A driver plays in a person's place: it gives one command a tick. It draws from a stream of its own,
 * so the same kind and seed give the same commands on every platform. */
#ifndef HC_DRIVE_DRIVER_H
#define HC_DRIVE_DRIVER_H

#include "base/random.h"
#include "hullcast/world.h"

typedef enum hc_driver_kind {
    HC_DRIVER_IDLE,   /* does nothing */
    HC_DRIVER_RANDOM, /* holds a random choice of sticks and buttons for a moment, then another */
    HC_DRIVER_COUNT,
} hc_driver_kind;

/* As people spell it; NULL for anything that is not a kind. */
const char *hc_driver_name(int kind);

typedef struct hc_driver {
    hc_driver_kind kind;
    hc_random random;
    hc_command held;
    int ticks_left; /* until the next choice */
} hc_driver;

hc_driver hc_driver_start(hc_driver_kind kind, uint64_t seed);
hc_command hc_driver_command(hc_driver *driver);

/* Drives player 0 as fast as it can, until the outcome is settled or `ticks` more have passed. Any
 * other players stand still. */
hc_tally hc_driver_run(hc_driver *driver, hc_world *world, uint32_t ticks);

#endif
