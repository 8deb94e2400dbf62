/* Finds the saved runs that this session can play, and starts one. */
#include "game/session/saves/resume.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "game/session/contract.h"
#include "game/session/episode.h"
#include "game/session/free_play.h"
#include "game/session/made/made_game.h"
#include "game/session/saves/autosave.h"

enum { POLLS_TO_A_SEARCH = 4 };

static uint64_t mark_of(uint64_t entropy) { return hc_scramble(entropy) | 1; }

/* The place in the list of a saved game's level, or -1. A name alone will do if the text was not saved. */
static int find_listed(hc_session *session, const hc_saved_game *saved) {
    for (int i = session->episode.data ? 1 : 0; i < session->levels.count; i++) {
        hc_level_entry *entry = &session->levels.entries[i];
        bool is_named = strcmp(entry->name, saved->level.start) == 0;
        const hc_level *level = is_named || !i ? hc_level_entry_load(entry, NULL) : NULL;
        if (level && (hc_level_hash(level) == saved->level_hash || (is_named && !saved->level_text.size)))
            return i;
    }
    return -1;
}

/* One that is not of the checkpoint to continue from is of an earlier way through the game. */
static bool continues_made_game(const hc_made_game *made, const hc_saved_game *saved) {
    if (made->is_broken || made->progress.current != (int)saved->floor) return false;
    char *checkpoint = hc_made_progress_checkpoint(&made->progress, made->package, (int)saved->floor, NULL);
    bool is_same = checkpoint && hc_checkpoint_hash(checkpoint) == saved->source;
    free(checkpoint);
    return is_same;
}

static bool can_resume(hc_session *session, const hc_saved_game *saved) {
    if (session->made.package)
        return saved->mode == HC_SAVED_MADE && continues_made_game(&session->made, saved);
    if (saved->mode == HC_SAVED_EPISODE)
        return session->mode == HC_GAME_MODE_EPISODE &&
               saved->source == hc_wolf3d_checksum(session->episode.data) && saved->lives &&
               hc_wolf3d_find(session->episode.data, (int)saved->floor);
    /* Its pack and its pay are one career's, so it waits for that to be brought back. */
    if (saved->mode == HC_SAVED_CONTRACT && saved->source != session->career.progress.seed) return false;
    return saved->mode != HC_SAVED_MADE &&
           (saved->level_text.size || hc_level_is_builtin(saved->level.start) ||
            find_listed(session, saved) >= 0);
}

static hc_run_offer offer_of(const hc_saved_game *saved, int slot, uint64_t rank) {
    hc_run_offer offer = {rank, slot, (int)(saved->ticks / HC_TICK_RATE),
                          .is_paid = saved->mode == HC_SAVED_CONTRACT && !saved->practice};
    hc_copy_line(offer.title, sizeof offer.title,
                 saved->title.size ? saved->title : hc_span_of(hc_base_name(saved->level.start)));
    return offer;
}

/* It changes whenever the offers might. */
static uint64_t listing_of(const hc_session *session) {
    return hc_slots_hash(&session->saves.slots) + session->career.progress.seed;
}

/* Those of the title's level come first if that was asked for, and then the latest. Returns whether the
 * first is such a one. */
static bool find_offers(hc_session *session) {
    static const uint64_t OWN_LEVEL = 1ull << 63;
    hc_autosave *saves = &session->saves;
    uint64_t level_hash = hc_level_hash(hc_session_level(session)->level);
    saves->offer_count = 0;
    hc_storage_lock(&saves->slots.storage, true);
    for (int slot = 1; slot <= HC_SAVE_SLOTS; slot++) {
        hc_saved_game saved;
        if (!hc_slots_read(&saves->slots, slot, &saved)) continue;
        bool is_own = saved.mode == HC_SAVED_EPISODE || saved.level_hash == level_hash;
        uint64_t rank = saved.order | (is_own && saves->prefers_level ? OWN_LEVEL : 0);
        if (can_resume(session, &saved)) {
            hc_run_offer *place = &saves->offers[saves->offer_count++];
            for (; place > saves->offers && place[-1].rank < rank; place--) *place = place[-1];
            *place = offer_of(&saved, slot, rank);
        }
        free(saved.memory);
    }
    saves->listed = listing_of(session);
    hc_storage_lock(&saves->slots.storage, false);
    return saves->offer_count && saves->offers->rank >= OWN_LEVEL;
}

void hc_resume_open(hc_session *session, hc_storage storage, uint64_t entropy, bool is_level_given) {
    hc_autosave *saves = &session->saves;
    saves->slots = (hc_save_slots){storage, session->context.notice, .owner = mark_of(entropy)};
    saves->prefers_level = is_level_given && !session->made.package;
    saves->offer_leads = find_offers(session) || !is_level_given ||
                         strcmp(hc_session_level(session)->name, hc_level_builtin_name(0)) == 0;
}

bool hc_resume_after_reload(hc_session *session, uint64_t entropy) {
    const hc_autosave *saves = &session->saves;
    int slot = hc_slots_find(&saves->slots, mark_of(entropy)), offer = 0;
    while (offer < saves->offer_count && saves->offers[offer].slot != slot) offer++;
    if (offer < saves->offer_count) hc_resume_slot(session, slot);
    else if (slot && !session->made.package)
        hc_notice_post(session->context.notice, "Your run is saved. Open its files again to resume it.");
    return session->phase == HC_RUN_PHASE_PLAYING;
}

static bool is_at_title(const hc_session *session) {
    return session->saves.slots.storage.load && session->phase == HC_RUN_PHASE_ATTRACT &&
           !session->coop.joined && !session->is_visiting;
}

void hc_resume_follow(hc_session *session) {
    if (!is_at_title(session) || session->saves.polls) return;
    session->saves.polls = 1;
    find_offers(session);
}

bool hc_resume_poll(hc_session *session) {
    hc_autosave *saves = &session->saves;
    hc_resume_follow(session);
    if (is_at_title(session) && ++saves->polls % POLLS_TO_A_SEARCH == 0 &&
        listing_of(session) != saves->listed)
        find_offers(session);
    if (!hc_slots_is_lost(&saves->slots)) return false;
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
            hc_notice_post(session->context.notice, "This contract is closed, so the run is for no pay.");
    }
}

/* Starting a run may take the lock, so the slot is read before that and marked after. If it has changed in
 * between, the next poll finds the run lost. If it cannot be marked, this window goes on under the old mark.
 */
void hc_resume_slot(hc_session *session, int slot) {
    hc_autosave *saves = &session->saves;
    hc_save_slots *slots = &saves->slots;
    hc_saved_game saved = {0};
    hc_error fault = {0};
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
        slots->held_mark = slots->owner;
        if (hc_slots_has_owner(slots, slot, saved.owner) && !hc_autosave_write(session)) {
            slots->held_mark = saved.owner;
            hc_slots_post_failure(slots);
        }
    } else if (fault.status == HC_ERROR_FORMAT || fault.status == HC_ERROR_MISSING) {
        hc_slots_put_aside(slots, slot, fault.status == HC_ERROR_MISSING);
    }
    hc_storage_lock(&slots->storage, false);
    free(saved.memory);
    if (!started) find_offers(session);
}

bool hc_resume_file(hc_session *session, const hc_saved_game *saved, hc_error *error) {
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
