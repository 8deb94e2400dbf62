/* Starts and reloads the levels of the list. */
#include "game/session/free_play.h"

#include "base/assert.h"
#include "game/session/episode.h"

bool hc_free_play_open(hc_session *session, int index, hc_run_phase phase, hc_error *error) {
    HC_ASSERT(index >= 0 && index < session->levels.count);
    bool is_floor = session->episode.data && index == 0;
    hc_run_desc desc = {is_floor ? HC_GAME_MODE_EPISODE : HC_GAME_MODE_FREE_PLAY, phase,
                        .level = hc_level_entry_load(&session->levels.entries[index], error)};
    if (!hc_session_start_run(session, desc, error)) return false;
    session->levels.selected = index;
    if (phase == HC_RUN_PHASE_ATTRACT) session->piloted = false;
    if (is_floor) hc_episode_begin(session);
    return true;
}

bool hc_free_play_start(hc_session *session, int index, hc_run_phase phase) {
    hc_error error;
    bool opened = hc_free_play_open(session, index, phase, &error);
    if (!opened) hc_session_post_start_failure(session, &error);
    return opened;
}

bool hc_free_play_attract(hc_session *session) {
    if (session->contract.offers_training && session->career.progress.trained) {
        session->contract.offers_training = false;
        session->levels.selected = 0;
    }
    return hc_free_play_start(session, session->levels.selected, HC_RUN_PHASE_ATTRACT);
}

void hc_free_play_ship(hc_session *session, const char *name) {
    hc_level_list *levels = &session->levels;
    hc_run_desc desc = {HC_GAME_MODE_FREE_PLAY, .phase = HC_RUN_PHASE_PLAYING};
    if (!hc_session_start_builtin(session, desc, name, &levels->entries[levels->ship_slot])) return;
    levels->count = levels->ship_slot + 1;
    levels->selected = levels->ship_slot;
}

/* A run that is over starts from the beginning, or it would only end again. */
static bool restart_in_place(hc_session *session, const hc_level *level, hc_error *error) {
    hc_camera view = session->run.current->camera;
    bool attracts = session->phase == HC_RUN_PHASE_ATTRACT;
    bool keeps_place = !attracts && !hc_run_is_over(&session->run);
    hc_run_desc desc = {session->mode, attracts ? HC_RUN_PHASE_ATTRACT : HC_RUN_PHASE_PLAYING,
                        .level = level};
    if (!hc_session_start_run(session, desc, error)) return false;
    if (keeps_place) hc_run_place(&session->run, &view);
    return true;
}

void hc_free_play_reload(hc_session *session, hc_level *level) {
    hc_notice *notice = session->context.notice;
    bool is_listed = session->mode == HC_GAME_MODE_FREE_PLAY || session->mode == HC_GAME_MODE_EPISODE;
    hc_error error;
    if (is_listed && session->levels.selected == 0 && !restart_in_place(session, level, &error)) {
        hc_level_destroy(level);
        hc_notice_set_fault(notice, session->levels.entries->name, &error);
        return;
    }
    hc_level_list_replace_first(&session->levels, level);
    notice->fault = (hc_phrase){0};
    hc_notice_post(notice, "Reloaded.");
    hc_session_post_warnings(session);
}
