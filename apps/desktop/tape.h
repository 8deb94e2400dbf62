/* A recording on its way to a file. The file is replaced whole from time to time, so that a run which is
 * killed leaves one that opens. */
#ifndef DESKTOP_TAPE_H
#define DESKTOP_TAPE_H

#include "record/recorder.h"

typedef struct timestamp {
    char text[32];
} timestamp;

/* In ISO 8601, UTC. */
timestamp timestamp_now(void);

typedef struct tape {
    const char *path;
    double patience; /* the time between saves, as a multiple of what the last one took */
    double started, due;
} tape;

tape tape_start(const char *path, double patience);
bool tape_save(tape *to, hc_recorder *recorder, hc_error *error);

/* Saves if that is due, as it is at the start. */
bool tape_keep_up(tape *to, hc_recorder *recorder, hc_error *error);

#endif
