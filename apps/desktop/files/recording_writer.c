/* Saves a recording periodically, at a bounded share of the run's time. */
#include "files/recording_writer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "files/command_files.h"
#include "os/clock.h"

static const double MIN_INTERVAL = 1; /* seconds between saves */

timestamp timestamp_now(void) {
    timestamp now;
    strftime(now.text, sizeof now.text, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return now;
}

const char *recording_names_next(recording_names *names) {
    /* A stream gets one run after another, and needs no new name. */
    if (!names->number || hc_files_is_stream(command_files(), names->first)) {
        names->number = 1;
        return names->first;
    }
    const char *slash = strrchr(names->first, '/'), *dot = strrchr(slash ? slash : names->first, '.');
    int stem = (int)(dot ? (size_t)(dot - names->first) : strlen(names->first));
    do {
        snprintf(names->path, sizeof names->path, "%.*s-%d%s", stem, names->first, ++names->number,
                 names->first + stem);
    } while (lstat(names->path, &(struct stat){0}) == 0);
    return names->path;
}

recording_writer recording_writer_start(const char *path, double interval_factor) {
    /* A pipe would get every save, one after another. */
    bool is_stream = hc_files_is_stream(command_files(), path);
    return (recording_writer){path, interval_factor, clock_seconds(), is_stream ? INFINITY : 0};
}

bool recording_writer_save(recording_writer *writer, hc_recorder *recorder, hc_error *error) {
    double start = clock_seconds();
    size_t size;
    char *text = hc_recorder_write(recorder, start - writer->started, &size, error);
    bool saved = text && hc_files_write(command_files(), writer->path, HC_FILE_RECORDING, text, size, error);
    free(text);
    double now = clock_seconds();
    writer->due = now + fmax(MIN_INTERVAL, writer->interval_factor * (now - start));
    return saved;
}

bool recording_writer_save_if_due(recording_writer *writer, hc_recorder *recorder, hc_error *error) {
    return clock_seconds() < writer->due || recording_writer_save(writer, recorder, error);
}
