/* The best way to spend the next few seconds: dynamic programming over cells and moments. At each moment the
 * pilot may wait, creep, walk or run, and pays for the forecast's risk and for how far it still has to go. */
#ifndef HC_AGENTS_PILOT_STEALTH_COURSE_H
#define HC_AGENTS_PILOT_STEALTH_COURSE_H

#include "agents/pilot/stealth/forecast.h"

/* A moment is half a layer. The longest move runs past the last by less than HC_OVERRUN. */
enum { HC_MOMENTS = 10, HC_OVERRUN = 10, HC_COURSE_CELLS = 3, HC_FARTHEST_GOAL = 10000 };

/* Costs are in cells of walking. */
typedef struct hc_course_query {
    hc_forecast *forecast;
    const hc_stealth_context *context;
    float to_go[HC_REGION_CELLS]; /* from each of the forecast's cells */
    bool is_goal[HC_REGION_CELLS];
    bool goal_is_safe;     /* nothing matters once it is there */
    bool hurries;          /* it would run where nobody hears */
    float unknown_hearers; /* of a run, besides those of the forecast */
    float caution;         /* the cost of being seen */
    int favoured;          /* the cell that the last course began with */
} hc_course_query;

typedef struct hc_course {
    int count;
    int32_t cells[HC_COURSE_CELLS]; /* the pilot's own, and those that it goes straight on to */
    hc_gait gait;
    bool opens_door; /* within those cells */
    bool arrives;    /* at the goal, within those cells */
    hc_vec2 rest;    /* where it next stops, or ends */
    float gain;      /* how much less there is to go from there */
    float risk;      /* of the whole course */
    float excess;    /* its cost, less that of a walk with nobody about */
} hc_course;

/* Room for the work. */
typedef struct hc_course_table {
    float costs[HC_MOMENTS + HC_OVERRUN][HC_REGION_CELLS];           /* from each moment and cell on */
    float tolls[HC_MOMENTS + HC_OVERRUN][HC_REGION_CELLS][HC_GAITS]; /* for half of a moment there */
} hc_course_table;

hc_course hc_course_plan(hc_course_table *table, const hc_course_query *query);

#endif
