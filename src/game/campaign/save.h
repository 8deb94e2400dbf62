/* The stored career, which every open window and tab shares. A change is made between hc_save_begin and
 * hc_save_commit, to what is stored at that moment. */
#ifndef HC_GAME_CAMPAIGN_SAVE_H
#define HC_GAME_CAMPAIGN_SAVE_H

#include "base/storage.h"
#include "game/campaign/campaign.h"

typedef struct hc_save {
    hc_storage storage;
    hc_progress progress; /* as last read or changed */
    uint64_t stored_hash; /* of the text that was last read or written; 0 before any */
    bool read_only;       /* the file there must not be replaced */
    bool unsaved;         /* `progress` has a change that could not be written */
    char message[200];    /* for the screen, about the last read or write; empty if all is well */
} hc_save;

/* The stored career, or else a new one from `host_seed`. A damaged file is kept under another name, and one
 * from a newer version is left as it is. Storage that is all NULL keeps nothing, and says nothing. */
hc_save hc_save_open(hc_storage storage, uint64_t host_seed);

/* Takes up what another copy of the game has stored. Returns whether there was any change. */
bool hc_save_follow(hc_save *save);

/* Takes the lock, and returns the career as it is stored now. */
hc_progress *hc_save_begin(hc_save *save);
/* Writes it and releases the lock. False, with a message, if it could not be kept. */
bool hc_save_commit(hc_save *save);

/* Puts another career in this one's place, which is kept as a copy. False, with a message, if that could not
 * be done, and then nothing changes. */
bool hc_save_replace(hc_save *save, const hc_progress *progress);
/* The career that was last replaced, if there is one. */
bool hc_save_last_replaced(const hc_save *save, hc_progress *progress);

#endif
