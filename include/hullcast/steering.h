/* Guards that the caller steers. Such a guard's mind still takes its scans, keeps its belief and grows sure
 * of players, all as usual. Only what the mind asks of the body is replaced. It does not attack, signal,
 * report or work a switch.
 *
 * Like a player's command, steering is no part of a world's state. You own the array.
 *
 *     hc_steered_guard first = {.command = {.forward = 1}};
 *     hc_world_step_steering(world, &(hc_command){0}, &first, 1);
 *     if (first.reading.player[HC_READING_CLARITY] > 0) printf("guard 0 glimpsed a player\n");
 */
#ifndef HULLCAST_STEERING_H
#define HULLCAST_STEERING_H

#include "guard.h"

/* Shares of what the guard's kind can do in a tick. They are clamped, and NaN is 0. */
typedef struct hc_guard_command {
    float forward; /* from 0 to 1; it opens a door that it walks at, as a mind would */
    float turn;    /* from -1 to 1, positive is right */
    bool hurries;  /* it runs if its mind is giving chase, and otherwise walks briskly */
} hc_guard_command;

enum { HC_READING_REACH = 15 /* cells */, HC_READING_SIDE = 2 * HC_READING_REACH + 1, HC_READING_GUARDS = 8 };
enum { HC_READING_CLARITY, HC_READING_BEARING, HC_READING_DISTANCE };

/* A scan, as the mind was given it, but for what it says of alarms, lights, bars and patrol markers. Bearings
 * are degrees to the right, and distances are cells. Each row is zero where there is nothing to tell. */
typedef struct hc_guard_reading {
    uint32_t tick;                /* on which it was taken */
    float pose[3];                /* the guard's x, y and degrees, then */
    float rays[HC_MAX_SCAN_RAYS]; /* from left to right, to what stopped each or to the end of sight */
    float player[4];              /* the most visible: clarity, bearing, distance, height */
    float noise[3];               /* 1 faint, 2 a guard's gun, 3 loud or 4 a hit; bearing; distance */
    /* 1 + its number, bearing, distance, whether it has fallen, whether it is calm. */
    float guards[HC_READING_GUARDS][5];
    /* Rows of the grid, with the guard's cell in the middle: what the rays met, for hc_reading_cell_name. */
    uint8_t cells[HC_READING_SIDE][HC_READING_SIDE];
} hc_guard_reading;

/* In lower case, from index 0, and then NULL. */
HC_API const char *hc_reading_cell_name(int index);

typedef struct hc_steered_guard {
    hc_guard_command command;
    hc_guard_reading reading; /* written on the ticks when it thinks */
} hc_steered_guard;

/* As hc_world_step, with the first `count` guards steered. */
HC_API void hc_world_step_steering(hc_world *world, const hc_command *commands, hc_steered_guard *guards,
                                   int count);

/* The player whom any guard, steered or not, saw for certain in its last scan; or HC_NOBODY. */
HC_API int hc_guard_is_sure_of(const hc_world *world, int guard);

/* Takes all of a player's health. */
HC_API void hc_guard_fell_player(hc_world *world, int guard, int player);

#endif
