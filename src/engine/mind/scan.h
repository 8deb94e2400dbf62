/* All that a mind is given. A scan is what one body's rays and ears returned, relative to that body:
 * it holds no position and no heading. Bearings are degrees to the right of straight ahead. */
#ifndef HC_MIND_SCAN_H
#define HC_MIND_SCAN_H

#include "base/walk.h"
#include "hullcast/guard.h"

enum { HC_MAX_CONTACTS = 8 };

#define HC_SCAN_FOV 90.0f

/* What a ray met in one cell. */
typedef enum hc_echo {
    HC_ECHO_CLEAR,
    HC_ECHO_WALL,  /* or any part of one */
    HC_ECHO_COVER, /* in the way of feet, but seen over */
    HC_ECHO_DOOR_OPEN,
    HC_ECHO_DOOR_SHUT,
    HC_ECHO_LOCKED_OPEN,
    HC_ECHO_LOCKED_SHUT,
} hc_echo;

typedef struct hc_scan_ray {
    float distance; /* to what stopped it, or the range */
    uint8_t echo_count;
    uint8_t echoes[HC_LONGEST_WALK]; /* one for each cell along it, from the body's own */
} hc_scan_ray;

/* Another guard that a ray met. Guards wear their numbers, and their lamps show their mood. */
typedef struct hc_comrade {
    float bearing, distance;
    int number;
    bool fallen, calm;
} hc_comrade;

/* The player whom the rays show best. */
typedef struct hc_glimpse {
    float clarity; /* 0 for nobody, up to 1 for someone upright, lit and in the open */
    float bearing, distance;
    float height; /* of the middle of what shows */
} hc_glimpse;

/* From the least telling to the most. */
typedef enum hc_noise {
    HC_NOISE_NONE,
    HC_NOISE_FAINT,      /* feet, a door */
    HC_NOISE_GUARD_FIRE, /* another guard's gun */
    HC_NOISE_LOUD,       /* any other gun */
    HC_NOISE_IMPACT,     /* being hit; its place is where the shot came from */
} hc_noise;

typedef struct hc_scan {
    float range;
    int ray_count, contact_count;
    hc_scan_ray rays[HC_MAX_SCAN_RAYS];
    hc_comrade contacts[HC_MAX_CONTACTS];
    hc_glimpse player;
    bool on_waypoint; /* which points to `waypoint_bearing` */
    float waypoint_bearing;
    hc_noise noise;                      /* the most telling since the last scan */
    float noise_bearing, noise_distance; /* both rough */
} hc_scan;

/* Given apart from the scan. */
typedef struct hc_self {
    hc_vec2 position;
    float facing;
    float health; /* as a share of its full health */
    bool rooted;  /* busy with something that keeps it from walking */
} hc_self;

/* Where the rays of a scan go, walls aside. Each is in the middle of an equal share of the view. */
typedef struct hc_sweep {
    float dir_x[HC_MAX_SCAN_RAYS], dir_y[HC_MAX_SCAN_RAYS];
    uint32_t turns[HC_MAX_SCAN_RAYS]; /* as hc_walk_many gives them */
    int32_t cells[HC_MAX_SCAN_RAYS];
} hc_sweep;

/* The body that casts a scan and the mind that follows it must get the same bits, so both call this. */
void hc_sweep_from(hc_vec2 position, float facing, int ray_count, float range, hc_sweep *sweep);

/* The next cell along a ray. */
static inline void hc_sweep_step(const hc_sweep *sweep, int ray, int step, int *x, int *y) {
    int along_y = (int)(sweep->turns[ray] >> step & 1);
    *x += (sweep->dir_x[ray] < 0 ? -1 : 1) * (1 - along_y);
    *y += (sweep->dir_y[ray] < 0 ? -1 : 1) * along_y;
}

static inline hc_vec2 hc_locate(const hc_self *self, float bearing, float distance) {
    return hc_along(self->position, hc_direction(self->facing + bearing), distance);
}

#endif
