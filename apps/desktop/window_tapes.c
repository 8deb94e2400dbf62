#include "window_tapes.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/output.h"
#include "files.h"

/* A save holds up a frame, so it is rare. */
static const double PATIENCE = 500;

static void tell_time(void *context, char text[HC_TIMESTAMP_SIZE]) {
    (void)context;
    snprintf(text, HC_TIMESTAMP_SIZE, "%s", timestamp_now().text);
}

static bool keep(void *context, const char *name, const char *text, size_t size, hc_error *outcome) {
    const window_tapes *tapes = context;
    if (!tapes->folder) return hc_fail(outcome, HC_ERROR_SYSTEM, "there is no folder for it");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%srecordings", tapes->folder);
    mkdir(path, 0777); /* the write says if it is not there */
    snprintf(path, sizeof path, "%srecordings/%s", tapes->folder, name);
    if (!hc_files_write(command_files(), path, HC_FILE_RECORDING, text, size, outcome)) return false;
    hc_fail(outcome, HC_OK, "%s", path);
    puts(path);
    fflush(stdout);
    return true;
}

static bool keep_career(void *context, const char *name, const char *text, size_t size, hc_error *outcome) {
    const window_tapes *tapes = context;
    if (!tapes->folder) return hc_fail(outcome, HC_ERROR_SYSTEM, "there is no folder for it");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", tapes->folder, name);
    if (!file_write(path, text, size, outcome)) return false;
    hc_fail(outcome, HC_OK, "%s", path);
    return true;
}

/* The next run's file. The user did not name it, so a number that is taken is passed over. */
static void number_path(window_tapes *tapes) {
    const char *slash = strrchr(tapes->record, '/'), *dot = strrchr(slash ? slash : tapes->record, '.');
    int stem = (int)(dot ? (size_t)(dot - tapes->record) : strlen(tapes->record));
    do {
        snprintf(tapes->path, sizeof tapes->path, "%.*s-%d%s", stem, tapes->record, ++tapes->runs,
                 tapes->record + stem);
    } while (lstat(tapes->path, &(struct stat){0}) == 0);
    puts(tapes->path);
    fflush(stdout);
}

static void start_tape(window_tapes *tapes) {
    if (tapes->runs == 0) {
        tapes->runs = 1;
        snprintf(tapes->path, sizeof tapes->path, "%s", tapes->record);
    } else if (!hc_files_is_stream(command_files(), tapes->record)) { /* which gets one run after another */
        number_path(tapes);
    }
    tapes->tape = tape_start(tapes->path, PATIENCE);
    tapes->rolling = true;
}

static void save(window_tapes *tapes, hc_recorder *recorder, bool is_last) {
    hc_error error;
    if (!tapes->record || !recorder) return;
    if (!tapes->rolling) start_tape(tapes);
    bool saved =
        is_last ? tape_save(&tapes->tape, recorder, &error) : tape_keep_up(&tapes->tape, recorder, &error);
    if (!saved && !tapes->failed) report_failure(tapes->path, &error);
    tapes->failed |= !saved;
    tapes->rolling = !is_last;
}

static void end_run(void *context, hc_recorder *recorder) { save(context, recorder, true); }

hc_archive window_tapes_archive(window_tapes *tapes) {
    return (hc_archive){tapes, tell_time, keep, keep_career, end_run};
}

void window_tapes_keep_up(window_tapes *tapes, hc_game *game) { save(tapes, hc_game_recorder(game), false); }
