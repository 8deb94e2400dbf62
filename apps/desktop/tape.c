#include "tape.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "bench/race.h"
#include "files.h"

static const double LEAST_GAP = 1; /* seconds between saves */

timestamp timestamp_now(void) {
    timestamp now;
    strftime(now.text, sizeof now.text, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return now;
}

tape tape_start(const char *path, double patience) {
    /* A pipe would get every save, one after another. */
    bool is_stream = hc_files_is_stream(command_files(), path);
    return (tape){path, patience, race_clock(), is_stream ? INFINITY : 0};
}

bool tape_save(tape *to, hc_recorder *recorder, hc_error *error) {
    double start = race_clock();
    size_t size;
    char *text = hc_recorder_write(recorder, start - to->started, &size, error);
    bool saved = text && hc_files_write(command_files(), to->path, HC_FILE_RECORDING, text, size, error);
    free(text);
    double now = race_clock();
    to->due = now + fmax(LEAST_GAP, to->patience * (now - start));
    return saved;
}

bool tape_keep_up(tape *to, hc_recorder *recorder, hc_error *error) {
    return race_clock() < to->due || tape_save(to, recorder, error);
}
