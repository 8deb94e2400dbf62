/* A guard's sensor readings, which are all that its mind is given. A scan is what its rays and ears
 * returned, relative to its body: it holds no position and no heading. Bearings are degrees to the right
 * of straight ahead. */
#ifndef HC_MIND_SCAN_H
#define HC_MIND_SCAN_H

#include "base/walk.h"
#include "hullcast/guard_state.h"

enum { HC_MAX_CONTACTS = 8 };

#define HC_SCAN_FOV 90.0f

/* What a ray met in one cell. */
typedef enum hc_echo {
    HC_ECHO_CLEAR,
    HC_ECHO_WALL,  /* or any part of one */
    HC_ECHO_COVER, /* blocks walking, but not sight */
    HC_ECHO_DOOR_OPEN,
    HC_ECHO_DOOR_SHUT,
    HC_ECHO_LOCKED_OPEN,
    HC_ECHO_LOCKED_SHUT,
    HC_ECHO_BARS, /* or a barred door that is shut and locked */
} hc_echo;

typedef struct hc_scan_ray {
    float distance; /* to what stopped it, or the range */
    uint8_t echo_count;
    uint8_t echoes[HC_LONGEST_WALK]; /* an hc_echo for each cell, from the guard's own */
} hc_scan_ray;

/* Another guard that a ray met. Its number and its lamps are visible, so reading them is no cheat. */
typedef struct hc_guard_contact {
    float bearing, distance;
    int number;
    bool fallen, calm;
} hc_guard_contact;

/* The most visible player. */
typedef struct hc_player_contact {
    float clarity; /* 0 for nobody, up to 1 for someone upright, lit and in the open */
    float bearing, distance;
    float height;     /* of the middle of what shows */
    bool behind_bars; /* some are between them and the guard */
    /* Bars part their cell in two. For a player who is in one, this is the next cell of floor on that side.
     */
    bool against_bars;
    float floor_bearing, floor_distance;
} hc_player_contact;

/* In rising order of priority. */
typedef enum hc_noise {
    HC_NOISE_NONE,
    HC_NOISE_FAINT,      /* feet, a door */
    HC_NOISE_GUARD_FIRE, /* another guard's gun */
    HC_NOISE_LOUD,       /* any other gun */
    HC_NOISE_IMPACT,     /* being hit; its place is where the shot came from */
} hc_noise;

enum { HC_LIGHT_RAY_STEP = 3 }; /* every third ray reads the light */

/* All zero in a level whose lights no switch or shot can change. */
typedef struct hc_light_reading {
    /* For each of those rays, bit n is about the floor of its cell n. It may be neither. */
    uint32_t lit[HC_MAX_SCAN_RAYS / HC_LIGHT_RAY_STEP + 1], dark[HC_MAX_SCAN_RAYS / HC_LIGHT_RAY_STEP + 1];
    bool sees_switch, switch_is_off; /* the nearest */
    float switch_bearing, switch_distance;
} hc_light_reading;

typedef struct hc_scan {
    float range;
    int ray_count, contact_count;
    hc_scan_ray rays[HC_MAX_SCAN_RAYS];
    hc_guard_contact contacts[HC_MAX_CONTACTS];
    hc_player_contact player;
    bool on_waypoint; /* a patrol marker, which points to `waypoint_bearing` */
    float waypoint_bearing;
    hc_noise noise;                      /* the highest in priority since the last scan */
    float noise_bearing, noise_distance; /* both rough */
    hc_light_reading light;
    bool siren;
    uint32_t dead_panels, wrecked_panels; /* a bit for each that shows so; the second are among the first */
} hc_scan;

/* What a guard knows of its own body. */
typedef struct hc_guard_body {
    hc_vec2 position;
    float facing;
    float health; /* as a share of its full health */
    bool rooted;  /* too busy to walk */
} hc_guard_body;

/* The rays of a scan, ignoring walls. Each is in the middle of an equal share of the field of view. */
typedef struct hc_scan_fan {
    float dir_x[HC_MAX_SCAN_RAYS], dir_y[HC_MAX_SCAN_RAYS];
    uint32_t turns[HC_MAX_SCAN_RAYS]; /* bit n: whether the DDA's step n is along y */
    int32_t cells[HC_MAX_SCAN_RAYS];  /* cells within range */
} hc_scan_fan;

/* The sim casts along these rays and the mind retraces them. They must agree to the bit, so both call
 * this. */
void hc_scan_fan_init(hc_vec2 position, float facing, int ray_count, float range, hc_scan_fan *fan);

/* Moves (x, y) to the next cell along a ray. */
static inline void hc_scan_fan_step(const hc_scan_fan *fan, int ray, int step, int *x, int *y) {
    int along_y = (int)(fan->turns[ray] >> step & 1);
    *x += (fan->dir_x[ray] < 0 ? -1 : 1) * (1 - along_y);
    *y += (fan->dir_y[ray] < 0 ? -1 : 1) * along_y;
}

static inline hc_vec2 hc_polar_to_world(const hc_guard_body *self, float bearing, float distance) {
    return hc_along(self->position, hc_direction(self->facing + bearing), distance);
}

#endif
