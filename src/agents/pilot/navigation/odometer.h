/* Measures how fast the pilot really walks and turns, and tells when it is getting nowhere. */
#ifndef HC_AGENTS_PILOT_NAVIGATION_ODOMETER_H
#define HC_AGENTS_PILOT_NAVIGATION_ODOMETER_H

#include "base/maths.h"

enum { HC_ODOMETER_SAMPLES = 64, HC_ODOMETER_MOVES = 24 };

/* The latest samples of a rate, and their 80th percentile. */
typedef struct hc_gauge {
    float samples[HC_ODOMETER_SAMPLES];
    int count; /* ever taken */
    float value;
} hc_gauge;

/* What was asked of the body for one tick, and what came of it. */
typedef struct hc_stride {
    float seconds;
    hc_vec2 wish; /* in the world's axes; a length of 1 is full pace */
    hc_vec2 from, to;
    float turned;    /* degrees */
    bool full_turn;  /* it was asked to turn as fast as it may */
    bool clean;      /* it ran straight ahead, on its feet, and nothing hit it */
    bool travelling; /* as against fighting, where going to and fro is the point */
} hc_stride;

typedef enum hc_stuck { HC_NOT_STUCK, HC_STUCK_SLOW, HC_STUCK_REPEATING } hc_stuck;

typedef struct hc_odometer {
    hc_gauge pace, turn_rate; /* a second */
    float span;               /* the length of one move */
    struct {
        float seconds, distance;
    } run;
    struct {
        float seconds;
        hc_vec2 expected, made;
    } leg;
    hc_vec2 last_stop;
    hc_vec2 move_ends[HC_ODOMETER_MOVES], move_ways[HC_ODOMETER_MOVES];
    int move_count;
} hc_odometer;

/* The rates are first guesses, which stand until there are samples enough. */
hc_odometer hc_odometer_start(float pace, float turn_rate, float span);
hc_stuck hc_odometer_record(hc_odometer *odometer, const hc_stride *stride);

/* A turn, in degrees to the right, and then a walk. */
typedef struct hc_escape {
    float turn, distance;
} hc_escape;

/* What the eye sees. Depths of 0 are unknown. */
typedef struct hc_opening {
    float bearing, depth, depth_ahead;
} hc_opening;

/* `earlier` counts the escapes before this one. */
hc_escape hc_escape_plan(hc_opening opening, float span, int earlier);

#endif
