/* The stored runs, which every window and tab shares: a few files, each a saved game or empty.
 *
 * A run has one slot, marked with the window that last played it. A window that finds another's mark there,
 * or none, has lost the run, and may neither save it nor be paid for it. */
#ifndef HC_GAME_SESSION_SAVES_SLOTS_H
#define HC_GAME_SESSION_SAVES_SLOTS_H

#include "base/storage.h"
#include "game/ui/notice.h"
#include "replay/saves/saved_game.h"

enum { HC_SAVE_SLOTS = 8 };

typedef struct hc_save_slots {
    hc_storage storage; /* all NULL keeps nothing */
    hc_notice *notice;
    uint64_t owner;     /* this window's mark, never 0 */
    int held;           /* from 1: the slot of the run in play; or 0 */
    uint64_t held_mark; /* what that was last written with */
} hc_save_slots;

/* These two are under the lock. A damaged save is put aside, with a notice, and reads as none. */
bool hc_slots_read(const hc_save_slots *slots, int slot, hc_saved_game *saved);
/* Empties a slot, once there is a copy of it. The notice says whether it was damaged or its level changed. */
void hc_slots_put_aside(const hc_save_slots *slots, int slot, bool level_changed);

/* Also under the lock: into the slot that is held, or else a free one, or else with a notice the one longest
 * unplayed. An episode or a contract for pay goes only if there is nothing else. */
bool hc_slots_write(hc_save_slots *slots, hc_saved_game saved, const hc_world *world);

void hc_slots_post_failure(const hc_save_slots *slots);

/* It changes whenever a slot does. */
uint64_t hc_slots_hash(const hc_save_slots *slots);
/* The slot with this mark, or 0. */
int hc_slots_find(const hc_save_slots *slots, uint64_t owner);
bool hc_slots_has_owner(const hc_save_slots *slots, int slot, uint64_t owner);
bool hc_slots_is_lost(const hc_save_slots *slots);

/* Empties the slot that is held, if any, and lets go of it. False if the run had been lost. */
bool hc_slots_discard(hc_save_slots *slots);

#endif
