/* Odometry and stuck detection: measures how fast the pilot really walks and turns, notices when it is
 * getting nowhere, and plans an escape. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_ODOMETER_H
#define HC_AGENTS_PILOT_NAVIGATION_ODOMETER_H

#include "base/maths.h"

enum { HC_ODOMETER_SAMPLES = 64, HC_ODOMETER_MOVES = 24 };

/* The latest samples of a rate, and their 80th percentile. */
typedef struct hc_rate_estimate {
    float samples[HC_ODOMETER_SAMPLES];
    int count; /* ever taken */
    float value;
} hc_rate_estimate;

/* The movement asked for on one tick, and the movement that resulted. */
typedef struct hc_motion_sample {
    float seconds;
    hc_vec2 wish; /* world axes; length 1 is full speed */
    hc_vec2 from, to;
    float turned;    /* degrees */
    bool full_turn;  /* it was asked to turn as fast as it may */
    bool clean;      /* it ran straight ahead, on its feet, and nothing hit it */
    bool travelling; /* following a path; in a fight, going to and fro is normal */
} hc_motion_sample;

typedef enum hc_stuck { HC_NOT_STUCK, HC_STUCK_SLOW, HC_STUCK_REPEATING } hc_stuck;

typedef struct hc_odometer {
    hc_rate_estimate pace, turn_rate; /* a second */
    float span;                       /* the length of one move */
    /* The speed sample being taken. */
    struct {
        float seconds, distance;
    } run;
    /* Expected and actual displacement over the last second. */
    struct {
        float seconds;
        hc_vec2 expected, actual;
    } window;
    /* Recent moves, to detect a loop. */
    hc_vec2 last_stop;
    hc_vec2 move_ends[HC_ODOMETER_MOVES], move_directions[HC_ODOMETER_MOVES];
    int move_count;
} hc_odometer;

/* The rates are estimates, used until there are enough samples. */
hc_odometer hc_odometer_start(float pace, float turn_rate, float span);
hc_stuck hc_odometer_record(hc_odometer *odometer, const hc_motion_sample *sample);

/* A turn, in degrees to the right, and then a walk. */
typedef struct hc_escape {
    float turn, distance;
} hc_escape;

/* The deepest opening that the eye sees. Depths of 0 are unknown. */
typedef struct hc_eye_opening {
    float bearing, depth, depth_ahead;
} hc_eye_opening;

/* `earlier` counts the escapes before this one. */
hc_escape hc_escape_plan(hc_eye_opening opening, float span, int earlier);

#endif
