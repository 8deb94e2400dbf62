/* Writes the game's recordings and exported careers to disk. */
#include "window/recordings.h"

#include <stdio.h>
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

static void start_recording_writer(window_recordings *recordings) {
    const char *path = recording_names_next(&recordings->names);
    if (path != recordings->names.first) {
        puts(path);
        fflush(stdout);
    }
    recordings->writer = recording_writer_start(path, SAVE_INTERVAL_FACTOR);
    recordings->is_writing = true;
}

static void save(window_recordings *recordings, hc_recorder *recorder, bool is_last) {
    hc_error error;
    if (!recordings->names.first || !recorder) return;
    if (!recordings->is_writing) start_recording_writer(recordings);
    bool saved = is_last ? recording_writer_save(&recordings->writer, recorder, &error)
                         : recording_writer_save_if_due(&recordings->writer, recorder, &error);
    if (!saved && !recordings->failed) report_failure(recordings->writer.path, &error);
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
