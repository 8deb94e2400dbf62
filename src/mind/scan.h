/* All that a mind is given. A scan is what one body's rays and ears returned, relative to that body:
 * it holds no position and no heading. Bearings are degrees to the right of straight ahead. */
#ifndef HC_MIND_SCAN_H
#define HC_MIND_SCAN_H

#include "base/maths.h"
#include "hullcast/guard.h"

enum { HC_MAX_ECHOES = 27, HC_MAX_CONTACTS = 8 };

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
    uint8_t echoes[HC_MAX_ECHOES]; /* one for each cell along it, from the body's own */
} hc_scan_ray;

/* Another guard that a ray met. Guards wear their numbers, and their lamps show their mood. */
typedef struct hc_contact {
    float bearing, distance;
    int number;
    bool fallen, calm;
} hc_contact;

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
    int ray_count, contact_count;
    hc_scan_ray rays[HC_MAX_SCAN_RAYS];
    hc_contact contacts[HC_MAX_CONTACTS];
    hc_glimpse player;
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

/* Each ray is in the middle of an equal share of the view. */
static inline float hc_ray_bearing(int ray, int ray_count) {
    return HC_SCAN_FOV * (((float)ray + 0.5f) / (float)ray_count - 0.5f);
}

static inline hc_vec2 hc_toward(const hc_self *self, float bearing) {
    return hc_direction(self->facing + bearing);
}

static inline hc_vec2 hc_locate(const hc_self *self, float bearing, float distance) {
    return hc_along(self->position, hc_toward(self, bearing), distance);
}

#endif
