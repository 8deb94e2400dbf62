/* What there is to do in a world as it stands, where each thing can be done from, and doing it. */
#ifndef HC_CHECK_JOBS_H
#define HC_CHECK_JOBS_H

#include "engine/check/walker.h"

typedef enum hc_job_type {
    HC_JOB_LEAVE, /* by the nearest exit */
    HC_JOB_SWITCH,
    HC_JOB_BOSS, /* whose fall ends the level: to get to him is to win */
    HC_JOB_KEY,
    HC_JOB_SURVIVOR,
    HC_JOB_USE,     /* a core, a terminal or a regulator */
    HC_JOB_DELIVER, /* the core, to the nearest exit */
    HC_JOB_LEAD,    /* survivors, to one exit */
    HC_JOB_PUSH,
} hc_job_type;

/* What cannot be undone is best left until there is nothing else. */
typedef enum hc_urgency {
    HC_JOB_WINS,
    HC_JOB_SAFE,
    HC_JOB_LATER,
    HC_JOB_FINAL,
    HC_JOB_LAST_RESORT
} hc_urgency;

typedef struct hc_job {
    hc_job_type type;
    hc_urgency urgency;
    const hc_kind *kind; /* of what it is about; the empty kind for a push */
    hc_vec2 place;
    hc_use use;
    int id;     /* the same from one list to the next, and below hc_jobs_most */
    float rank; /* for the caller to sort by */
} hc_job;

int hc_jobs_most(const hc_world *world);

/* `level` is the one that the world's was made from, with its enemies. Returns how many. */
int hc_jobs_list(const hc_world *world, const hc_level *level, hc_job *jobs);

/* The nearest point of the pathfinder's search from which a job can be done. */
bool hc_job_find_spot(hc_walker *walker, const hc_job *job, hc_waypoint *spot);

/* From such a point. Returns whether anything came of it. */
bool hc_job_do(hc_walker *walker, const hc_job *job);

#endif
