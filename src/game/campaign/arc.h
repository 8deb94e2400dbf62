/* The arc of a career: chapters that each bring in one new thing, a last ship, and an ending. A career's
 * place in it is its step, which each contract won moves on by one. */
#ifndef HC_GAME_CAMPAIGN_ARC_H
#define HC_GAME_CAMPAIGN_ARC_H

#include "game/campaign/campaign.h"

enum {
    HC_CHAPTERS = 7,     /* all but the last are of ships of that grade */
    HC_LAST_STEP = 17,   /* only the last ship leads on from it */
    HC_ENDED_STEP = 18,  /* and play goes on */
    HC_VETERAN_STEP = 2, /* the first with anything aboard that a career from before the arc has not met */
    HC_BRIEFINGS = 16,
};

#define HC_LAST_SHIP "flagship" /* a built-in level */

typedef enum hc_briefing_type {
    HC_BRIEFING_CHAPTER,
    HC_BRIEFING_GEAR, /* which the shop starts to sell */
    HC_BRIEFING_ENDING,
    HC_BRIEFING_RECORD, /* of the career's conduct */
} hc_briefing_type;

typedef struct hc_briefing {
    int step; /* at which it is due */
    hc_briefing_type type;
    const char *title, *story;
    const char *advice; /* may have {key} names */
    hc_look look;       /* of the new thing; HC_LOOK_COUNT stands for the last ship */
    hc_gear gear;
} hc_briefing;

/* `index` is below HC_BRIEFINGS, in the order that they come. The ending follows from the conduct. */
hc_briefing hc_briefing_at(int index, const hc_conduct *conduct);
/* How many have come. None does before the first contract is won or skipped. */
int hc_briefings_due(const hc_progress *progress);

typedef struct hc_chapter {
    int number; /* from 1 */
    const char *title;
    int first_step, end_step; /* the second is the next chapter's first */
} hc_chapter;

/* After the ending, it is still the last. */
hc_chapter hc_chapter_at(int step);

/* The step from which the shop sells it. */
int hc_gear_step(hc_gear gear);

/* For a job that was won. */
void hc_arc_advance(hc_progress *progress, const hc_job *job, const hc_tally *tally);

#endif
