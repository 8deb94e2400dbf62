/* A way that has been chosen, and the steering along it. */
#ifndef HC_PILOT_COURSE_H
#define HC_PILOT_COURSE_H

#include "pilot/flood.h"
#include "pilot/navigator.h"

enum { HC_COURSE_CELLS = 512 };

typedef struct hc_course {
    int32_t cells[HC_COURSE_CELLS];
    hc_vec2 points[HC_COURSE_CELLS];
    int count;
    int at, aim;   /* the last that was stood on, and the one being walked to */
    bool is_whole; /* it ends at the spot, and not at a pushwall, a teleporter or its own limit */
    hc_spot spot;
    int rest, rest_ticks; /* left until the next press, and between presses */
} hc_course;

void hc_course_set(hc_course *course, const hc_flood *flood, const hc_ground *ground, int goal,
                   const hc_spot *spot);
hc_steering hc_course_steer(hc_course *course, const hc_ground *ground, const hc_pilot_facts *facts);

#endif
