/* A percept is a planner's whole observation. It has no room for a position, a heading or a map. */
#ifndef HC_AGENTS_MODEL_PERCEPT_H
#define HC_AGENTS_MODEL_PERCEPT_H

#include "agents/model/plan.h"
#include "hullcast/rays.h"

enum { HC_PERCEPT_RAYS = 12, HC_PERCEPT_FOV = 90 /* degrees */ };

typedef struct hc_percept {
    hc_reading rays[HC_PERCEPT_RAYS]; /* from left to right, to two decimals */
    int health, ammo;
    hc_plan_result last;
} hc_percept;

hc_percept hc_percept_of(const hc_reading *rays, int health, int ammo, hc_plan_result last);

/* Degrees to the right of straight ahead. */
static inline float hc_percept_bearing(float ray) {
    return HC_PERCEPT_FOV * ((ray + 0.5f) / HC_PERCEPT_RAYS - 0.5f);
}

/* The line that a model reads. */
void hc_percept_write_line(const hc_percept *percept, hc_text *out);
/* JSON members: that line under `key`, and its values. */
void hc_percept_write_members(const hc_percept *percept, const char *key, hc_text *out);

#endif
