/* Writes the game's recordings and exported careers to disk. */
#include "window/recordings.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/output.h"
#include "files/command_files.h"

/* A save delays a frame, so it is rare. */
static const double SAVE_INTERVAL_FACTOR = 500;

static void write_timestamp(void *context, char text[HC_TIMESTAMP_SIZE]) {
    (void)context;
    snprintf(text, HC_TIMESTAMP_SIZE, "%s", timestamp_now().text);
}

static bool save_recording(void *context, const char *name, const char *text, size_t size,
                           hc_error *outcome) {
    const window_recordings *recordings = context;
    if (!recordings->folder) return hc_fail(outcome, HC_ERROR_SYSTEM, "there is no folder for it");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%srecordings", recordings->folder);
    mkdir(path, 0777); /* the write says if it is not there */
    snprintf(path, sizeof path, "%srecordings/%s", recordings->folder, name);
    if (!hc_files_write(command_files(), path, HC_FILE_RECORDING, text, size, outcome)) return false;
    hc_fail(outcome, HC_OK, "%s", path);
    puts(path);
    fflush(stdout);
    return true;
}

static bool save_career(void *context, const char *name, const char *text, size_t size, hc_error *outcome) {
    const window_recordings *recordings = context;
    if (!recordings->folder) return hc_fail(outcome, HC_ERROR_SYSTEM, "there is no folder for it");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", recordings->folder, name);
    if (!file_write(path, text, size, outcome)) return false;
    hc_fail(outcome, HC_OK, "%s", path);
    return true;
}

/* Picks the next run's file. The user did not name it, so a number that is taken is skipped. */
static void number_path(window_recordings *recordings) {
    const char *slash = strrchr(recordings->record, '/'),
               *dot = strrchr(slash ? slash : recordings->record, '.');
    int stem = (int)(dot ? (size_t)(dot - recordings->record) : strlen(recordings->record));
    do {
        snprintf(recordings->path, sizeof recordings->path, "%.*s-%d%s", stem, recordings->record,
                 ++recordings->runs, recordings->record + stem);
    } while (lstat(recordings->path, &(struct stat){0}) == 0);
    puts(recordings->path);
    fflush(stdout);
}

static void start_recording_writer(window_recordings *recordings) {
    if (recordings->runs == 0) {
        recordings->runs = 1;
        snprintf(recordings->path, sizeof recordings->path, "%s", recordings->record);
    } else if (!hc_files_is_stream(command_files(), recordings->record)) {
        /* A stream gets one run after another, and needs no new name. */
        number_path(recordings);
    }
    recordings->writer = recording_writer_start(recordings->path, SAVE_INTERVAL_FACTOR);
    recordings->is_writing = true;
}

static void save(window_recordings *recordings, hc_recorder *recorder, bool is_last) {
    hc_error error;
    if (!recordings->record || !recorder) return;
    if (!recordings->is_writing) start_recording_writer(recordings);
    bool saved = is_last ? recording_writer_save(&recordings->writer, recorder, &error)
                         : recording_writer_save_if_due(&recordings->writer, recorder, &error);
    if (!saved && !recordings->failed) report_failure(recordings->path, &error);
    recordings->failed |= !saved;
    recordings->is_writing = !is_last;
}

static void end_run(void *context, hc_recorder *recorder) { save(context, recorder, true); }

hc_archive window_recordings_archive(window_recordings *recordings) {
    return (hc_archive){recordings, write_timestamp, save_recording, save_career, end_run};
}

void window_recordings_update(window_recordings *recordings, hc_game *game) {
    save(recordings, hc_game_recorder(game), false);
}
