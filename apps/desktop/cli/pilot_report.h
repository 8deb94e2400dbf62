/* What `run` tells of a pilot: its receipts, what became of each order, and its reasons. */
#ifndef DESKTOP_CLI_PILOT_REPORT_H
#define DESKTOP_CLI_PILOT_REPORT_H

#include <jansson.h>

#include "hullcast/pilot.h"

typedef struct pilot_report {
    bool explains; /* notes each change of goal or reason */
    bool aloud;    /* prints those and the receipts as they come, and does not keep the reasons */
    json_t *orders, *receipts, *reasons;
    uint32_t receipts_read;
    hc_goal goal;
    char reason[HC_REASON_SIZE];
} pilot_report;

pilot_report pilot_report_open(bool explains, bool aloud);
void pilot_report_close(pilot_report *book);

/* Call after each step and each order. */
void pilot_report_follow(pilot_report *book, const hc_pilot *pilot);

/* Notes an order, due at `seconds`, that the run ended too soon for. */
void pilot_report_miss(pilot_report *book, const char *order, double seconds);

/* The pilot's part of a run's result. `eye` may be NULL. */
json_t *pilot_report_as_json(const pilot_report *book, const hc_pilot *pilot, const hc_eye *eye);
void pilot_report_print(const pilot_report *book, const hc_pilot *pilot, const hc_eye *eye);

#endif
