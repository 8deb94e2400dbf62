/* Names, saves and reports a host's recordings. A failure is logged, and the game goes on. */
#include "net/host_recordings.h"

#include "os/async_log.h"

/* A save delays a tick, so it is rare. */
static const double SAVE_INTERVAL_FACTOR = 500;

static void describe(void *context, bool is_own_level, hc_run_metadata *metadata) {
    host_recordings *self = context;
    self->started_at = timestamp_now();
    self->writer = recording_writer_start(recording_names_next(&self->names), SAVE_INTERVAL_FACTOR);
    self->has_told = false;
    metadata->started_at = self->started_at.text;
    if (is_own_level) metadata->wolf = self->wolf;
}

static void save(void *context, hc_recorder *recorder, bool is_last) {
    host_recordings *self = context;
    hc_error error;
    char line[PATH_MAX + sizeof error.message + 64];
    bool saved = !recorder ? hc_fail(&error, HC_ERROR_MEMORY, "out of memory")
                 : is_last ? recording_writer_save(&self->writer, recorder, &error)
                           : recording_writer_save_if_due(&self->writer, recorder, &error);
    if (!is_last && (saved || self->has_told)) return;
    if (saved)
        hc_format(line, sizeof line, "Recorded %s%s", self->writer.path,
                  hc_recorder_is_full(recorder) ? ", which ends early, at the limit of its size" : "");
    else hc_format(line, sizeof line, "Could not record %s: %s", self->writer.path, error.message);
    async_log_print(line);
    self->has_told = true;
    if (saved || !is_last) return;
    self->has_lost_run = true;
    self->last_loss = error;
}

hc_host_recordings host_recordings_sink(host_recordings *recordings) {
    return (hc_host_recordings){recordings, describe, save};
}
