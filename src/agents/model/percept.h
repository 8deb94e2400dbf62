/* A percept is a planner's whole observation. It has no room for a position, a heading or a map. */
#ifndef HC_AGENTS_MODEL_PERCEPT_H
#define HC_AGENTS_MODEL_PERCEPT_H

#include "agents/model/plan.h"
#include "hullcast/rays.h"

enum { HC_PERCEPT_RAYS = 12, HC_PERCEPT_FOV = 90 /* degrees */ };

enum { HC_MAX_OPENINGS = 16, HC_PERCEPT_GOAL_SIZE = 256 };

/* A way to one side, which an advance has passed or drawn level with. */
typedef struct hc_opening {
    float back;       /* cells behind, to one decimal; at 0, one turn takes it */
    hc_ray_kind kind; /* what a ray met in it; HC_RAY_WALL for nothing */
    bool on_right;
} hc_opening;

typedef struct hc_openings {
    int count;
    hc_opening list[HC_MAX_OPENINGS]; /* in the order passed */
} hc_openings;

typedef struct hc_percept {
    hc_reading rays[HC_PERCEPT_RAYS]; /* from left to right, to two decimals */
    int health, ammo;
    hc_plan_result last;
    hc_openings openings; /* of the last plan */
    char goal[HC_PERCEPT_GOAL_SIZE];
    char note[HC_PLAN_NOTE_SIZE]; /* the latest that a plan had */
    const char *brief;            /* the level's, in a run's first percept; else NULL */
} hc_percept;

hc_percept hc_percept_of(const hc_reading *rays, int health, int ammo, hc_plan_result last);

/* Degrees to the right of straight ahead. */
static inline float hc_percept_bearing(float ray) {
    return HC_PERCEPT_FOV * ((ray + 0.5f) / HC_PERCEPT_RAYS - 0.5f);
}

/* The line that a model reads. */
void hc_percept_write_line(const hc_percept *percept, hc_text *out);
/* Its first four fields alone: the rays, health, ammo and last. */
void hc_percept_write_readings(const hc_percept *percept, hc_text *out);
/* JSON members: the line under `key`, and its values. */
void hc_percept_write_members(const hc_percept *percept, const char *key, hc_text *out);

#endif
