/* What each mode stores of a run, which stored run the title offers, and how each mode starts it again. */
#include "game/session/saves/autosave.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "game/session/contract.h"
#include "game/session/episode.h"
#include "game/session/free_play.h"
#include "game/session/made/made_game.h"
#include "game/session/saves/saved_run.h"

/* Sooner after a wound, so that killing the game undoes little. */
enum { USUAL_TICKS = 5 * HC_TICK_RATE, WOUNDED_TICKS = HC_TICK_RATE };
enum { POLLS_TO_A_SEARCH = 4 };

static uint64_t hash_of(const char *checkpoint) {
    hc_span text = hc_span_trim(hc_span_of(checkpoint));
    return hc_hash_bytes(0, text.start, text.size);
}

/* Under the lock. */
static bool write_run(hc_session *session) {
    hc_saved_game saved;
    bool is_described = hc_run_describe(&session->run, &saved);
    saved.level = hc_span_of(hc_session_level(session)->name);
    if (session->mode == HC_GAME_MODE_CONTRACT) {
        saved.mode = HC_SAVED_CONTRACT;
        saved.board = (uint64_t)session->contract.board_number;
    } else if (session->mode == HC_GAME_MODE_EPISODE) {
        saved.mode = HC_SAVED_EPISODE;
        saved.floor = (uint64_t)session->episode.start.floor->number;
        saved.lives = (uint64_t)session->episode.start.lives;
        saved.source = hc_wolf3d_checksum(session->episode.data);
    } else if (session->mode == HC_GAME_MODE_MADE) {
        saved.mode = HC_SAVED_MADE;
        saved.floor = (uint64_t)session->made.level;
        saved.source = hash_of(session->made.entry);
    }
    bool written = is_described && hc_slots_write(&session->saves.slots, saved, session->run.world);
    free(saved.memory);
    session->saves.last = (hc_last_save){session->run.ticks, session->run.current->hud.health,
                                         session->run.practice, .has_failed = !written};
    return written;
}

static bool save(hc_session *session, bool repeats_failure) {
    hc_save_slots *slots = &session->saves.slots;
    bool had_failed = session->saves.last.has_failed;
    hc_storage_lock(&slots->storage, true);
    bool is_lost = hc_slots_is_lost(slots), written = !is_lost && write_run(session);
    hc_storage_lock(&slots->storage, false);
    if (!is_lost && !written && (repeats_failure || !had_failed))
        hc_notice_post(slots->notice, "The game could not be saved.");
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

bool hc_autosave_set_down(hc_session *session) {
    if (!save(session, true)) return false;
    session->saves.slots.held = 0;
    session->saves.prefers_level = false;
    session->saves.last.is_ended = session->saves.offer_leads = true;
    return true;
}

static void post_lost(hc_session *session) {
    hc_notice_post(session->context.notice, "This game has been resumed in another window.");
}

void hc_autosave_end(hc_session *session) {
    session->saves.last.is_ended = true;
    if (hc_slots_discard(&session->saves.slots)) return;
    session->run.practice = true;
    post_lost(session);
}

/* The place in the list of a saved game's level, by its name or its content; or -1. */
static int find_listed(const hc_session *session, const hc_saved_game *saved) {
    for (int i = session->episode.data ? 1 : 0; i < session->levels.count; i++) {
        const hc_level_entry *entry = &session->levels.entries[i];
        if (strcmp(entry->name, saved->level.start) == 0 ||
            (!i && entry->level && hc_level_hash(entry->level) == saved->level_hash))
            return i;
    }
    return -1;
}

/* One that is not of the checkpoint to continue from is of an earlier way through the game. */
static bool continues_made_game(const hc_made_game *made, const hc_saved_game *saved) {
    if (made->is_broken || made->progress.current != (int)saved->floor) return false;
    char *checkpoint = hc_made_progress_checkpoint(&made->progress, made->package, (int)saved->floor, NULL);
    bool is_same = checkpoint && hash_of(checkpoint) == saved->source;
    free(checkpoint);
    return is_same;
}

static bool can_resume(const hc_session *session, const hc_saved_game *saved) {
    if (session->made.package)
        return saved->mode == HC_SAVED_MADE && continues_made_game(&session->made, saved);
    if (saved->mode == HC_SAVED_EPISODE)
        return session->mode == HC_GAME_MODE_EPISODE &&
               saved->source == hc_wolf3d_checksum(session->episode.data) && saved->lives &&
               hc_wolf3d_find(session->episode.data, (int)saved->floor);
    return saved->mode != HC_SAVED_MADE &&
           (hc_level_is_builtin(saved->level.start) || find_listed(session, saved) >= 0);
}

static hc_phrase describe(const hc_saved_game *saved) {
    if (saved->mode == HC_SAVED_EPISODE) return hc_phrase_of("Floor %d", (int)saved->floor);
    return hc_phrase_of("%s%s", saved->mode == HC_SAVED_CONTRACT && !saved->practice ? "Contract, " : "",
                        hc_base_name(saved->level.start));
}

/* The latest run of the title's level, which is a reloaded page's own, or else the latest of all. Returns
 * whether it is of that level. */
static bool find_offer(hc_session *session) {
    static const uint64_t OWN_LEVEL = 1ull << 63;
    hc_autosave *saves = &session->saves;
    uint64_t best = 0, level_hash = hc_level_hash(hc_session_level(session)->level);
    saves->offer = 0;
    hc_storage_lock(&saves->slots.storage, true);
    for (int slot = 1; slot <= HC_SAVE_SLOTS; slot++) {
        hc_saved_game saved;
        if (!hc_slots_read(&saves->slots, slot, &saved)) continue;
        bool is_own = saved.mode == HC_SAVED_EPISODE || saved.level_hash == level_hash;
        uint64_t rank = saved.order | (is_own && saves->prefers_level ? OWN_LEVEL : 0);
        if (rank >= best && can_resume(session, &saved)) {
            best = rank;
            saves->offer = slot;
            saves->offer_words = describe(&saved);
        }
        free(saved.memory);
    }
    hc_storage_lock(&saves->slots.storage, false);
    return best >= OWN_LEVEL;
}

void hc_autosave_open(hc_session *session, hc_storage storage, uint64_t entropy, bool is_level_given) {
    hc_autosave *saves = &session->saves;
    bool is_usual = strcmp(hc_session_level(session)->name, hc_level_builtin_name(0)) == 0;
    saves->slots = (hc_save_slots){storage, session->context.notice, .owner = hc_scramble(entropy) | 1};
    saves->prefers_level = is_level_given && !session->made.package;
    saves->offer_leads = find_offer(session) || is_usual;
}

static bool is_at_title(const hc_session *session) {
    return session->saves.slots.storage.load && session->phase == HC_RUN_PHASE_ATTRACT &&
           !session->coop.joined && !session->is_visiting;
}

void hc_autosave_follow(hc_session *session) {
    if (!is_at_title(session) || session->saves.polls) return;
    session->saves.polls = 1;
    find_offer(session);
}

bool hc_autosave_poll(hc_session *session) {
    if (is_at_title(session) && session->saves.polls++ % POLLS_TO_A_SEARCH == 0) find_offer(session);
    if (!hc_slots_is_lost(&session->saves.slots)) return false;
    hc_autosave_end(session);
    return true;
}

static void start_unpaid(hc_session *session, const hc_saved_game *saved) {
    int index = find_listed(session, saved);
    if (index >= 0) hc_free_play_start(session, index, HC_RUN_PHASE_PLAYING);
    else hc_free_play_ship(session, saved->level.start);
}

/* Each mode starts its run as it always does, and hc_session_start_run fills that from `resuming`. */
static void start(hc_session *session, const hc_saved_game *saved) {
    if (saved->mode == HC_SAVED_MADE) {
        hc_made_start(session, (int)saved->floor);
    } else if (saved->mode == HC_SAVED_EPISODE) {
        hc_episode_resume(session, hc_wolf3d_find(session->episode.data, (int)saved->floor),
                          (int)saved->lives);
    } else if (saved->mode == HC_SAVED_FREE_PLAY) {
        start_unpaid(session, saved);
    } else if (!hc_contract_take_again(session, saved->level.start, (int)saved->difficulty,
                                       (int)saved->board)) {
        start_unpaid(session, saved);
        if (!saved->practice && session->phase == HC_RUN_PHASE_PLAYING)
            hc_notice_post(session->context.notice,
                           "This contract has left the board, so the run is for no pay.");
    }
}

/* Starting a run may take the lock, so the slot is read before that and marked after. If it has changed in
 * between, or cannot be marked, the next poll finds the run lost: it is never in two windows. */
void hc_autosave_resume(hc_session *session) {
    hc_autosave *saves = &session->saves;
    hc_save_slots *slots = &saves->slots;
    hc_saved_game saved = {0};
    hc_error fault = {0};
    int slot = saves->offer;
    hc_storage_lock(&slots->storage, true);
    bool is_read = hc_slots_read(slots, slot, &saved);
    hc_storage_lock(&slots->storage, false);
    saves->resuming = (hc_resumption){&saved, &fault};
    if (is_read && can_resume(session, &saved)) start(session, &saved);
    saves->resuming = (hc_resumption){0};

    bool started = session->phase == HC_RUN_PHASE_PLAYING;
    hc_storage_lock(&slots->storage, true);
    if (started) {
        session->made.tells_story = false;
        slots->held = slot;
        if (hc_slots_has_owner(slots, slot, saved.owner)) write_run(session);
    } else if (fault.status == HC_ERROR_FORMAT || fault.status == HC_ERROR_MISSING) {
        hc_slots_put_aside(slots, slot, fault.status == HC_ERROR_MISSING);
    }
    hc_storage_lock(&slots->storage, false);
    free(saved.memory);
    if (!started) find_offer(session);
}

bool hc_autosave_resume_from(hc_session *session, const hc_saved_game *saved, hc_error *error) {
    hc_episode episode = session->episode;
    uint32_t run_count = session->run_count;
    hc_error fault = {HC_ERROR_FORMAT, .message = "the saved game's level could not be started"};
    session->saves.resuming = (hc_resumption){saved, &fault};
    if (session->made.package) hc_made_restart(session);
    else hc_free_play_start(session, 0, HC_RUN_PHASE_PLAYING);
    session->saves.resuming = (hc_resumption){0};
    session->episode = episode;
    session->made.tells_story = false;
    return session->run_count != run_count || hc_fail(error, fault.status, "%s", fault.message);
}
