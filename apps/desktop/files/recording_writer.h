/* Writes a recording while it is being made. The file is replaced whole from time to time, so a run that
 * is killed leaves one that opens. */
#ifndef DESKTOP_FILES_RECORDING_WRITER_H
#define DESKTOP_FILES_RECORDING_WRITER_H

#include <limits.h>

#include "replay/recorder.h"

typedef struct timestamp {
    char text[32];
} timestamp;

/* In ISO 8601, UTC. */
timestamp timestamp_now(void);

/* The files for several runs: the one that the user named, and then FILE-2.json and so on. The user did not
 * name those, so a number that is taken is skipped. Starts zeroed, except for the first. */
typedef struct recording_names {
    const char *first;
    int number;
    char path[PATH_MAX];
} recording_names;

/* It lasts until the next call. */
const char *recording_names_next(recording_names *names);

typedef struct recording_writer {
    const char *path;
    double interval_factor; /* the time between saves, as a multiple of what the last one took */
    double started, due;
} recording_writer;

recording_writer recording_writer_start(const char *path, double interval_factor);
bool recording_writer_save(recording_writer *writer, hc_recorder *recorder, hc_error *error);

/* Saves if a save is due. The first is due at once. */
bool recording_writer_save_if_due(recording_writer *writer, hc_recorder *recorder, hc_error *error);

#endif
