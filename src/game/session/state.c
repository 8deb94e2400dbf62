/* Questions about a session, and putting one run in the place of another. */
#include "game/session/state.h"

#include <string.h>

#include "base/assert.h"
#include "game/session/saves/saved_run.h"

const hc_level_entry *hc_session_level(const hc_session *session) {
    switch (session->mode) {
    case HC_GAME_MODE_CONTRACT: return &session->contract.ship;
    case HC_GAME_MODE_COOP: return &session->coop.level;
    case HC_GAME_MODE_FREE_PLAY:
    case HC_GAME_MODE_MADE:
    case HC_GAME_MODE_EPISODE: break;
    }
    return &session->levels.entries[session->levels.selected];
}

const char *hc_session_seed_name(const hc_session *session) {
    const char *name = hc_session_level(session)->name;
    return !session->made.package && strchr(name, ':') && hc_level_is_builtin(name) ? name : NULL;
}

int hc_session_difficulty(const hc_session *session) {
    return session->phase == HC_RUN_PHASE_ATTRACT ? session->context.settings->value[HC_SETTING_DIFFICULTY]
                                                  : session->run.difficulty;
}

bool hc_session_has_job(const hc_session *session) {
    return session->mode == HC_GAME_MODE_CONTRACT ||
           (session->mode == HC_GAME_MODE_COOP && hc_client_world_facts(session->run.client_world)->has_job);
}

bool hc_session_is_paid(const hc_session *session) {
    return hc_session_has_job(session) && !session->run.practice;
}

bool hc_session_is_practice(const hc_session *session) {
    return session->run.practice && !hc_session_is_wolfenstein(session) && !session->made.package;
}

bool hc_session_is_under_way(const hc_session *session) {
    return session->phase == HC_RUN_PHASE_PLAYING && !hc_run_is_over(&session->run);
}

/* A made game that its maker has jumped into stores nothing. */
bool hc_session_can_save(const hc_session *session) {
    return session->saves.slots.storage.save && !session->saves.last.is_ended && !session->coop.joined &&
           session->mode != HC_GAME_MODE_COOP && hc_session_is_under_way(session) &&
           (!session->made.package || session->made.progress.storage.save);
}

bool hc_session_is_saved(const hc_session *session) {
    return session->saves.slots.held && !session->saves.last.has_failed;
}

bool hc_session_is_wolfenstein(const hc_session *session) { return session->run.current->hud.wolfenstein; }

bool hc_session_offers(const hc_session *session, hc_extra extra) {
    return !session->made.package || hc_package_has_extra(session->made.package, extra);
}

void hc_session_close_run(hc_session *session) {
    if (session->run.recorder && session->archive.end_run)
        session->archive.end_run(session->archive.context, session->run.recorder);
    hc_run_close(&session->run);
}

void hc_session_replace_run(hc_session *session, const hc_run *run, hc_game_mode mode, hc_run_phase phase) {
    HC_ASSERT((mode == HC_GAME_MODE_COOP) == (run->client_world != NULL));
    HC_ASSERT(phase != HC_RUN_PHASE_ENDED);
    hc_slots_discard(&session->saves.slots);
    session->saves.last = (hc_last_save){0};
    session->saves.polls = 0;
    hc_session_close_run(session);
    session->run = *run;
    session->run.messages.wording = session->context.notice->wording;
    session->mode = mode;
    session->phase = phase;
    session->run_count++;
    session->contract.settled = false;
    session->context.controls->touch.crouching = false;
    session->context.controls->request_count = 0;
    hc_mixer *mixer = session->context.mixer;
    hc_mixer_drop_skin(mixer);
    hc_mixer_use_skin(mixer, hc_world_grid(run->world));
}

bool hc_session_start_run(hc_session *session, hc_run_desc desc, hc_error *error) {
    int usual_difficulty = session->context.settings->value[HC_SETTING_DIFFICULTY];
    hc_world_desc world = {.level = desc.level,
                           .difficulty = desc.difficulty ? desc.difficulty : usual_difficulty,
                           .seed = session->seed,
                           .pack = desc.pack,
                           .carry = desc.carry,
                           .carried = desc.carried};
    hc_run run;
    hc_resumption resuming = session->saves.resuming;
    if (!desc.level) return false;
    if (resuming.saved && !hc_run_open_saved(&run, world, resuming.saved, resuming.fault))
        return hc_fail(error, resuming.fault->status, "%s", resuming.fault->message);
    if (!resuming.saved && !hc_run_open(&run, &world, error)) return false;
    hc_session_replace_run(session, &run, desc.mode, desc.phase);
    return true;
}

bool hc_session_start_builtin(hc_session *session, hc_run_desc desc, const char *name, hc_level_entry *slot) {
    hc_error error;
    hc_level_entry entry;
    const hc_saved_game *saved = session->saves.resuming.saved;
    hc_level *held = saved && saved->level_text.size ? hc_saved_game_level(saved, NULL) : NULL;
    desc.level = hc_level_entry_open(&entry, held, name, &error) ? hc_level_entry_load(&entry, &error) : NULL;
    if (!hc_session_start_run(session, desc, &error)) {
        hc_level_entry_close(&entry);
        hc_session_post_start_failure(session, &error);
        return false;
    }
    hc_level_entry_close(slot);
    *slot = entry;
    return true;
}

void hc_session_post_start_failure(hc_session *session, const hc_error *error) {
    hc_notice_post(session->context.notice, "The level could not be started: %s.", error->message);
}

void hc_session_post_warnings(hc_session *session) {
    const hc_level_entry *entry = session->levels.entries;
    hc_error first;
    int count = entry->level ? hc_level_warnings(entry->level, &first, 1) : 0;
    const char *slash = strrchr(entry->name, '/');
    if (!count) return;
    hc_notice_post(session->context.notice, "%s%s%s",
                   first.line ? hc_phrase_of("%s:%d: ", slash ? slash + 1 : entry->name, first.line).text
                              : "",
                   first.message, count > 1 ? hc_phrase_of(" (and %d more)", count - 1).text : "");
}
