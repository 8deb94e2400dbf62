/* Starts and saves a run's recording. */
#include "game/session/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/assert.h"

static hc_wolf_source wolf_source(const hc_session *session) {
    if (session->mode != HC_GAME_MODE_EPISODE) return (hc_wolf_source){0};
    return (hc_wolf_source){session->episode.start.floor->number, hc_wolf3d_checksum(session->episode.data)};
}

void hc_session_begin_recording(hc_session *session) {
    hc_run *run = &session->run;
    if (run->recorder || session->mode == HC_GAME_MODE_COOP || run->current->tick ||
        !session->archive.tell_time)
        return;
    session->archive.tell_time(session->archive.context, session->started_at);
    hc_run_metadata metadata = {hc_session_level(session)->name, session->started_at, wolf_source(session)};
    hc_error error;
    if (!hc_run_record(run, &metadata, &error))
        hc_notice_post(session->context.notice, "This run is not being recorded: %s.", error.message);
}

hc_phrase hc_dated_file_name(const char *stem, const char *timestamp, const char *extension) {
    hc_phrase name = hc_phrase_of("%s-%.19s%s", stem, timestamp, extension);
    for (char *colon; (colon = strchr(name.text, ':'));) *colon = '-';
    return name;
}

void hc_session_save_recording(hc_session *session) {
    const hc_run *run = &session->run;
    HC_ASSERT(run->recorder);
    const char *stem = session->made.package ? hc_package_id(session->made.package) : "hullcast";
    hc_phrase name = hc_dated_file_name(stem, session->started_at, ".json");
    hc_error outcome;
    size_t size;
    char *text = hc_recorder_write(run->recorder, (double)run->ticks / HC_TICK_RATE, &size, &outcome);
    if (text && session->archive.keep(session->archive.context, name.text, text, size, &outcome))
        hc_notice_post(session->context.notice, "Saved: %s", outcome.message);
    else hc_notice_post(session->context.notice, "The recording could not be saved: %s.", outcome.message);
    free(text);
}
