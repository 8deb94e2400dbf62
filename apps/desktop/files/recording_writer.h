/* A recording on its way to a file. The file is replaced whole from time to time, so that a run which is
 * killed leaves one that opens. */
#ifndef DESKTOP_FILES_RECORDING_WRITER_H
#define DESKTOP_FILES_RECORDING_WRITER_H

#include "replay/recorder.h"

typedef struct timestamp {
    char text[32];
} timestamp;

/* In ISO 8601, UTC. */
timestamp timestamp_now(void);

typedef struct recording_writer {
    const char *path;
    double patience; /* the time between saves, as a multiple of what the last one took */
    double started, due;
} recording_writer;

recording_writer recording_writer_start(const char *path, double patience);
bool recording_writer_save(recording_writer *to, hc_recorder *recorder, hc_error *error);

/* Saves if that is due, as it is at the start. */
bool recording_writer_keep_up(recording_writer *to, hc_recorder *recorder, hc_error *error);

#endif
