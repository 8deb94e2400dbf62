/* When a run is saved, and what each mode stores of it. */
#include "game/session/saves/autosave.h"

#include <stdlib.h>

#include "base/random.h"
#include "game/session/episode.h"
#include "game/session/saves/saved_run.h"

/* Sooner after a wound, so that killing the game undoes little. */
enum { USUAL_TICKS = 5 * HC_TICK_RATE, WOUNDED_TICKS = HC_TICK_RATE };

uint64_t hc_checkpoint_hash(const char *checkpoint) {
    hc_span text = hc_span_trim(hc_span_of(checkpoint));
    return hc_hash_bytes(0, text.start, text.size);
}

/* `floor` counts only in an episode. */
static bool write_run(hc_session *session, const hc_run *run, const hc_floor_start *floor, uint64_t owner) {
    hc_saved_game saved;
    bool is_described = hc_run_describe(run, &saved);
    saved.owner = owner;
    saved.level = hc_span_of(hc_session_level(session)->name);
    saved.holds_level = session->mode != HC_GAME_MODE_EPISODE && session->mode != HC_GAME_MODE_MADE;
    if (session->mode == HC_GAME_MODE_CONTRACT) {
        saved.mode = HC_SAVED_CONTRACT;
        saved.board = (uint64_t)session->contract.board_number;
        saved.source = session->career.progress.seed;
    } else if (session->mode == HC_GAME_MODE_EPISODE) {
        saved.mode = HC_SAVED_EPISODE;
        saved.floor = (uint64_t)floor->floor->number;
        saved.lives = (uint64_t)floor->lives;
        saved.source = hc_wolf3d_checksum(session->episode.data);
    } else if (session->mode == HC_GAME_MODE_MADE) {
        saved.mode = HC_SAVED_MADE;
        saved.floor = (uint64_t)session->made.level;
        saved.source = hc_checkpoint_hash(session->made.entry);
    }
    bool written = is_described && hc_slots_write(&session->saves.slots, saved, run->world);
    free(saved.memory);
    return written;
}

/* A run that is being set down has no owner, so that a reload stays at the title. */
bool hc_autosave_write(hc_session *session) {
    const hc_run *run = &session->run;
    hc_last_save *last = &session->saves.last;
    bool written =
        write_run(session, run, &session->episode.start, last->is_ended ? 0 : session->saves.slots.owner);
    *last = (hc_last_save){run->ticks, run->current->hud.health, run->practice, !written, last->is_ended};
    return written;
}

static bool save(hc_session *session, bool repeats_failure) {
    hc_save_slots *slots = &session->saves.slots;
    bool had_failed = session->saves.last.has_failed;
    hc_storage_lock(&slots->storage, true);
    bool is_lost = hc_slots_is_lost(slots), written = !is_lost && hc_autosave_write(session);
    hc_storage_lock(&slots->storage, false);
    if (!is_lost && !written && (repeats_failure || !had_failed)) hc_slots_post_failure(slots);
    return written;
}

void hc_autosave_keep(hc_session *session, bool at_once) {
    const hc_run *run = &session->run;
    const hc_last_save *last = &session->saves.last;
    int wait = at_once || !last->ticks                   ? 1
               : run->current->hud.health < last->health ? WOUNDED_TICKS
                                                         : USUAL_TICKS;
    if (hc_session_can_save(session) && run->played_by_hand &&
        (run->ticks - last->ticks >= wait || run->practice != last->practice))
        save(session, false);
}

static bool save_next_floor(hc_session *session, uint64_t owner) {
    hc_save_slots *slots = &session->saves.slots;
    hc_floor_start next = hc_episode_next(session);
    hc_level *level = next.floor ? hc_wolf3d_level(session->episode.data, next.floor->number, NULL) : NULL;
    hc_world_desc desc = {level, session->run.difficulty, .seed = session->seed, .carry = &next.carry};
    hc_run run = {0};
    bool is_open = level && hc_run_open(&run, &desc, NULL);
    hc_storage_lock(&slots->storage, true);
    bool written = is_open && !hc_slots_is_lost(slots) && write_run(session, &run, &next, owner);
    hc_storage_lock(&slots->storage, false);
    hc_run_close(&run);
    hc_level_destroy(level);
    return written;
}

bool hc_autosave_set_down(hc_session *session) {
    hc_autosave *saves = &session->saves;
    if (session->phase == HC_RUN_PHASE_ENDED) {
        /* The next floor is saved already, so only its mark is at stake. */
        save_next_floor(session, 0);
    } else {
        saves->last.is_ended = true;
        saves->last.is_ended = save(session, true);
        if (!saves->last.is_ended) return false;
    }
    saves->slots.held = 0;
    saves->prefers_level = false;
    saves->offer_leads = true;
    return true;
}

void hc_autosave_end(hc_session *session) {
    hc_autosave *saves = &session->saves;
    bool was_ended = saves->last.is_ended;
    saves->last.is_ended = true;
    if (session->mode == HC_GAME_MODE_EPISODE && hc_run_is_over(&session->run) && saves->slots.held &&
        (was_ended ? !hc_slots_is_lost(&saves->slots) : save_next_floor(session, saves->slots.owner)))
        return;
    if (hc_slots_discard(&saves->slots)) return;
    session->run.practice = true;
    hc_notice_post(session->context.notice, "This game has been resumed in another window.");
}
