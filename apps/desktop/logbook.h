/* What `run` tells of a pilot: its receipts, what became of each order, and its reasons. */
#ifndef DESKTOP_LOGBOOK_H
#define DESKTOP_LOGBOOK_H

#include <jansson.h>

#include "hullcast/pilot.h"

typedef struct logbook {
    bool explains; /* notes each change of goal or reason */
    bool aloud;    /* prints those and the receipts as they come, and does not keep the reasons */
    json_t *orders, *receipts, *reasons;
    uint32_t receipts_read;
    hc_goal goal;
    char reason[HC_REASON_SIZE];
} logbook;

logbook logbook_open(bool explains, bool aloud);
void logbook_close(logbook *book);

/* Call after each step and each order. */
void logbook_follow(logbook *book, const hc_pilot *pilot);

/* Notes an order, due at `seconds`, that the run ended too soon for. */
void logbook_miss(logbook *book, const char *order, double seconds);

/* The pilot's part of a run's result. `eye` may be NULL. */
json_t *logbook_as_json(const logbook *book, const hc_pilot *pilot, const hc_eye *eye);
void logbook_print(const logbook *book, const hc_pilot *pilot, const hc_eye *eye);

#endif
