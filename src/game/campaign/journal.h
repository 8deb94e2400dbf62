/* The story of one run: where the crew was, where each guard believed it was, and the moments worth
 * telling. Its memory is fixed at creation. A run that outgrows it is kept in less detail. */
#ifndef HC_GAME_CAMPAIGN_JOURNAL_H
#define HC_GAME_CAMPAIGN_JOURNAL_H

#include "base/bytes.h"
#include "hullcast/guard.h"

typedef struct hc_journal hc_journal;

/* Empty, and sized for this world's guards. Make a new one for each run. */
hc_journal *hc_journal_create(const hc_world *world, hc_error *error);
void hc_journal_destroy(hc_journal *journal);

/* Call it after each step, with one player's scene of that tick: the camera is "you", and the crew
 * sprites are the others. It stops by itself once the outcome is settled. */
void hc_journal_watch(hc_journal *journal, const hc_world *world, const hc_scene *scene);

typedef struct hc_guard_trace {
    hc_vec2 position;
    hc_vec2 believed; /* where it thinks that the crew is, if `believes` */
    int16_t facing;   /* degrees */
    uint8_t state;    /* hc_guard_state */
    uint8_t clue;     /* hc_clue */
    bool believes;    /* it has a clue, and is acting on it */
    bool wrecked;
} hc_guard_trace;

typedef struct hc_journal_page {
    uint32_t tick;
    float facing; /* yours */
    int crew_count;
    hc_vec2 crew[HC_MAX_PLAYERS]; /* you first */
    hc_guard_trace *guards;
} hc_journal_page;

hc_vec2 hc_nearest_of_crew(const hc_journal_page *page, hc_vec2 place);

/* Pages are in order of time, and the last is the latest tick watched. */
int hc_journal_page_count(const hc_journal *journal);
const hc_journal_page *hc_journal_page_at(const hc_journal *journal, int index);

int hc_journal_guard_count(const hc_journal *journal);
const char *hc_journal_guard_kind(const hc_journal *journal, int guard); /* as in level text */

typedef enum hc_moment_type {
    HC_MOMENT_LURED,   /* by a noisemaker */
    HC_MOMENT_MISSED,  /* it got to where the crew no longer was */
    HC_MOMENT_GAVE_UP, /* its search */
    HC_MOMENT_PASSED,  /* close by, and noticed nothing */
    HC_MOMENT_TOLD,    /* by another guard */
    HC_MOMENT_SPOTTED,
    HC_MOMENT_TAKEN_DOWN,
    HC_MOMENT_SHOT_DOWN,
    HC_MOMENT_TYPE_COUNT,
} hc_moment_type;

typedef struct hc_moment {
    hc_moment_type type;
    uint32_t tick;
    int guard;
    int others; /* more guards that did the same, there and then */
    hc_vec2 guard_place;
    hc_vec2 true_place;     /* of the nearest of the crew */
    hc_vec2 believed_place; /* if `believes` */
    bool believes;
} hc_moment;

enum { HC_MAX_MOMENTS = 128 };

/* In order of time. Past the limit, the least telling make way. */
const hc_moment *hc_journal_moments(const hc_journal *journal, int *count);

/* Counts moments over the whole run, those that made way too. */
typedef struct hc_journal_totals {
    int fooled; /* lured, missed or passed */
    int seen;   /* as the tally has it */
    int taken_down;
    hc_outcome outcome;
} hc_journal_totals;

hc_journal_totals hc_journal_sum(const hc_journal *journal);

/* In less detail, for a crew's debrief. Reading replaces a journal of the same level, and puts one of the
 * crew first. */
void hc_journal_write(const hc_journal *journal, hc_text *out);
bool hc_journal_read(hc_journal *journal, hc_reader *in, int you);

#endif
