/* A player's view as a range scan: all that an agent without a screen is told. A reading holds no position or
 * heading.
 *
 * You destroy the whiskers, which own their readings. They are tied to no world, so one set can read many.
 *
 *     hc_whiskers *whiskers = hc_whiskers_create(9, 90, &error);
 *     hc_reading ahead = hc_whiskers_read(whiskers, world, 0)[4];
 *     printf("%s at %.1f\n", hc_ray_kind_name(ahead.kind), ahead.distance);
 *     hc_whiskers_destroy(whiskers);
 */
#ifndef HULLCAST_RAYS_H
#define HULLCAST_RAYS_H

#include "world.h"

typedef enum hc_ray_kind {
    HC_RAY_WALL,  /* a pushwall passes for one */
    HC_RAY_COVER, /* low enough to see over, and too high to step onto */
    HC_RAY_DOOR,
    HC_RAY_LOCKED,   /* a door whose key the crew lacks */
    HC_RAY_EXIT,     /* or the switch that ends the level */
    HC_RAY_OBSTACLE, /* scenery or bars: it stops a body, and not sight or shots */
    HC_RAY_PICKUP,
    HC_RAY_KEY,
    HC_RAY_OBJECTIVE, /* a core, or a terminal or regulator that is yet to be used */
    HC_RAY_SURVIVOR,
    HC_RAY_CREW,
    HC_RAY_ENEMY,
    HC_RAY_KIND_COUNT,
} hc_ray_kind;

/* One lower-case word, or NULL for no such kind. */
HC_API const char *hc_ray_kind_name(int kind);

enum { HC_MAX_RAYS = 4096 };

typedef struct hc_reading {
    float distance; /* cells, in a straight line */
    hc_ray_kind kind;
} hc_reading;

/* Rays at equal angles from left to right, each in the middle of its share of a field of view. */
typedef struct hc_whiskers hc_whiskers;

/* `fov` is degrees, up to 360. One thread at a time may use it. */
HC_API hc_whiskers *hc_whiskers_create(int count, float fov, hc_error *error);
HC_API void hc_whiskers_destroy(hc_whiskers *whiskers);

/* Valid until the next call. A ray reads the wall, door or cover that it meets, unless a body or a thing
 * shows within its share of the view, so that nothing slips between two. Then it reads the nearest enemy, or
 * with none the nearest of the rest. */
HC_API const hc_reading *hc_whiskers_read(hc_whiskers *whiskers, const hc_world *world, int player);

#endif
