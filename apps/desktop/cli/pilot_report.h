/* What `run` reports of a pilot: its receipts, what became of each order, and its reasons. */
#ifndef DESKTOP_CLI_PILOT_REPORT_H
#define DESKTOP_CLI_PILOT_REPORT_H

#include <jansson.h>

#include "hullcast/pilot.h"

typedef struct pilot_report {
    bool explains; /* notes each change of goal or reason */
    bool prints;   /* prints them as they come, in place of keeping the reasons */
    json_t *orders, *receipts, *reasons;
    uint32_t receipts_read;
    hc_goal goal;
    char reason[HC_REASON_SIZE];
} pilot_report;

pilot_report pilot_report_open(bool explains, bool prints);
void pilot_report_close(pilot_report *report);

/* Call after each step and each order. */
void pilot_report_update(pilot_report *report, const hc_pilot *pilot);

/* Notes an order, due at `seconds`, that the run ended before. */
void pilot_report_missed_order(pilot_report *report, const char *order, double seconds);

/* The pilot's part of a run's result. `eye` may be NULL. */
json_t *pilot_report_as_json(const pilot_report *report, const hc_pilot *pilot, const hc_eye *eye);
void pilot_report_print(const pilot_report *report, const hc_pilot *pilot, const hc_eye *eye);

#endif
