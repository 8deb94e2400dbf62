/* Reads, writes and empties the slots. */
#include "game/session/saves/slots.h"

#include <stdlib.h>

#include "base/random.h"

static hc_phrase name_of(int slot) { return hc_phrase_of("run-%d", slot); }

typedef struct slot_head {
    long size;      /* or as hc_storage's `load` gives */
    bool is_newer;  /* than this version, so never to be changed */
    bool is_prized; /* an episode, or a contract for pay */
    uint64_t owner, order;
} slot_head;

static slot_head head_of(const hc_save_slots *slots, int slot) {
    char start[192];
    if (!slots->storage.load) return (slot_head){.size = HC_STORAGE_MISSING};
    slot_head head = {
        .size = slots->storage.load(slots->storage.context, name_of(slot).text, start, sizeof start)};
    if (head.size <= 0) return head;
    hc_span text = {start, head.size < (long)sizeof start ? (size_t)head.size : sizeof start};
    head.is_newer = hc_stored_version(text) > HC_SAVED_GAME_VERSION;
    hc_span_to_u64(hc_stored_value(text, "owner"), &head.owner);
    hc_span_to_u64(hc_stored_value(text, "order"), &head.order);
    uint64_t mode = HC_SAVED_FREE_PLAY;
    hc_span_to_u64(hc_stored_value(text, "mode"), &mode);
    head.is_prized =
        mode == HC_SAVED_EPISODE || (mode == HC_SAVED_CONTRACT && !hc_stored_value(text, "practice").size);
    return head;
}

static bool empty(const hc_save_slots *slots, int slot) {
    return hc_storage_write(&slots->storage, name_of(slot).text, hc_span_of(""));
}

void hc_slots_put_aside(const hc_save_slots *slots, int slot, bool level_changed) {
    char copy[HC_STORAGE_NAME_SIZE];
    hc_stored_file file = hc_storage_read(&slots->storage, name_of(slot).text);
    bool is_aside = file.bytes &&
                    hc_storage_keep_copy(&slots->storage, "run-aside", hc_stored_span(file), copy) &&
                    empty(slots, slot);
    free(file.bytes);
    if (!is_aside) hc_format(copy, sizeof copy, "%s", name_of(slot).text);
    if (level_changed)
        hc_notice_post(slots->notice, "The level has changed, so its saved game is kept as \"%s\".", copy);
    else hc_notice_post(slots->notice, "A saved game is damaged, so it is kept as \"%s\".", copy);
}

bool hc_slots_read(const hc_save_slots *slots, int slot, hc_saved_game *saved) {
    hc_stored_file file = hc_storage_read(&slots->storage, name_of(slot).text);
    hc_error error = {0};
    bool is_read = file.size && hc_saved_game_read(saved, hc_stored_span(file), &error);
    free(file.bytes);
    if (error.status == HC_ERROR_FORMAT) hc_slots_put_aside(slots, slot, false);
    return is_read;
}

bool hc_slots_write(hc_save_slots *slots, hc_saved_game saved, const hc_world *world) {
    int spare = 0;
    uint64_t least_worth = UINT64_MAX;
    saved.order = 1;
    for (int slot = 1; slot <= HC_SAVE_SLOTS; slot++) {
        slot_head head = head_of(slots, slot);
        if (head.is_newer || head.size == HC_STORAGE_UNREADABLE) continue;
        if (head.order >= saved.order && head.order < INT64_MAX) saved.order = head.order + 1;
        uint64_t worth = head.order | (uint64_t)head.is_prized << 63;
        /* What has bytes and no order is damaged, and waits to be put aside. */
        if (worth >= least_worth || (head.size > 0 && !head.order)) continue;
        least_worth = worth;
        spare = slot;
    }
    int slot = slots->held ? slots->held : spare;
    char *text = slot ? hc_saved_game_write(saved, world, NULL) : NULL;
    bool written = text && hc_storage_write(&slots->storage, name_of(slot).text, hc_span_of(text));
    free(text);
    if (!written) return false;
    if (!slots->held && least_worth)
        hc_notice_post(slots->notice, "The oldest saved run has made way for this one.");
    slots->held = slot;
    slots->held_mark = saved.owner;
    return true;
}

void hc_slots_post_failure(const hc_save_slots *slots) {
    hc_notice_post(slots->notice, "The game could not be saved: its storage is full or blocked.");
}

uint64_t hc_slots_hash(const hc_save_slots *slots) {
    uint64_t hash = 0;
    for (int slot = 1; slot <= HC_SAVE_SLOTS; slot++) {
        slot_head head = head_of(slots, slot);
        hash = hc_scramble(hash + (uint64_t)head.size) + head.order;
    }
    return hash;
}

int hc_slots_find(const hc_save_slots *slots, uint64_t owner) {
    int slot = HC_SAVE_SLOTS;
    while (slot && head_of(slots, slot).owner != owner) slot--;
    return slot;
}

/* Where the files have been cleared or cannot be read, nobody else has the run. */
bool hc_slots_has_owner(const hc_save_slots *slots, int slot, uint64_t owner) {
    slot_head head = head_of(slots, slot);
    return head.size < 0 || (head.size && head.owner == owner);
}

bool hc_slots_is_lost(const hc_save_slots *slots) {
    return slots->held && !hc_slots_has_owner(slots, slots->held, slots->held_mark);
}

bool hc_slots_discard(hc_save_slots *slots) {
    if (!slots->held) return true;
    hc_storage_lock(&slots->storage, true);
    bool is_own = !hc_slots_is_lost(slots);
    if (is_own) empty(slots, slots->held);
    hc_storage_lock(&slots->storage, false);
    slots->held = 0;
    return is_own;
}
