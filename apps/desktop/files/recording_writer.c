#include "files/recording_writer.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "bench/paired_timer.h"
#include "files/command_files.h"

static const double LEAST_GAP = 1; /* seconds between saves */

timestamp timestamp_now(void) {
    timestamp now;
    strftime(now.text, sizeof now.text, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return now;
}

recording_writer recording_writer_start(const char *path, double patience) {
    /* A pipe would get every save, one after another. */
    bool is_stream = hc_files_is_stream(command_files(), path);
    return (recording_writer){path, patience, clock_seconds(), is_stream ? INFINITY : 0};
}

bool recording_writer_save(recording_writer *to, hc_recorder *recorder, hc_error *error) {
    double start = clock_seconds();
    size_t size;
    char *text = hc_recorder_write(recorder, start - to->started, &size, error);
    bool saved = text && hc_files_write(command_files(), to->path, HC_FILE_RECORDING, text, size, error);
    free(text);
    double now = clock_seconds();
    to->due = now + fmax(LEAST_GAP, to->patience * (now - start));
    return saved;
}

bool recording_writer_keep_up(recording_writer *to, hc_recorder *recorder, hc_error *error) {
    return clock_seconds() < to->due || recording_writer_save(to, recorder, error);
}
