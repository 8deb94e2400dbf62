/* Inside a journal. */
#ifndef HC_GAME_CAMPAIGN_JOURNAL_STATE_H
#define HC_GAME_CAMPAIGN_JOURNAL_STATE_H

#include "engine/kinds/kinds.h"
#include "game/campaign/moments.h"

struct hc_journal {
    int guard_count;
    char (*kinds)[HC_KIND_NAME_SIZE]; /* copies, since a journal may outlive its level */
    bool *cameras;
    hc_guard_story *guard_stories;
    hc_story story;
    /* The last page is written over each tick, until it is a whole interval after the one before. */
    hc_journal_page *pages;
    int page_count, page_capacity;
    uint32_t interval; /* ticks */
    int your_seat, first_seat;
    char names[HC_MAX_PLAYERS][80];
};

#endif
