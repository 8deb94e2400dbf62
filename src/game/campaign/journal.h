/* The story of one run: where the crew was, where each guard believed it was, and the moments worth
 * telling. Its memory is fixed at creation. A run that outgrows it is kept in less detail. */
#ifndef HC_GAME_CAMPAIGN_JOURNAL_H
#define HC_GAME_CAMPAIGN_JOURNAL_H

#include "base/bytes.h"
#include "hullcast/guard.h"
#include "hullcast/lies.h"

typedef struct hc_journal hc_journal;

/* Empty, and sized for this world's guards. Make a new one for each run. */
hc_journal *hc_journal_create(const hc_world *world, hc_error *error);
void hc_journal_destroy(hc_journal *journal);

/* Call it after each step, with one player's scene of that tick: the camera is "you", and the crew
 * sprites are the others. It stops by itself once the outcome is settled. */
void hc_journal_watch(hc_journal *journal, const hc_world *world, const hc_scene *scene);

/* A host's journal lists the crew by seat, and each empty seat repeats the place of this one. */
void hc_journal_set_first_seat(hc_journal *journal, int seat);

enum { HC_LIE_OF_FIGURE = 1, HC_LIE_OF_WALL = 2 };

typedef struct hc_guard_trace {
    hc_vec2 position;
    hc_vec2 believed; /* where it thinks that the crew is, if `believes` */
    int16_t facing;   /* degrees */
    uint8_t state;    /* hc_guard_state */
    uint8_t clue;     /* hc_clue */
    bool believes;    /* it has a clue, and is acting on it */
    bool wrecked;
    bool absent;  /* a reserve that has yet to arrive */
    uint8_t lies; /* the HC_LIE_OF_ bits of those that it holds */
} hc_guard_trace;

typedef struct hc_journal_page {
    uint32_t tick;
    float facing; /* yours */
    bool alarm;
    int crew_count, first_seat;
    hc_vec2 crew[HC_MAX_PLAYERS]; /* you first */
    hc_guard_trace *guards;
} hc_journal_page;

int hc_nearest_seat(const hc_journal_page *page, hc_vec2 place);
hc_vec2 hc_nearest_of_crew(const hc_journal_page *page, hc_vec2 place);

/* Pages are in order of time, and the last is the latest tick watched. */
int hc_journal_page_count(const hc_journal *journal);
const hc_journal_page *hc_journal_page_at(const hc_journal *journal, int index);

int hc_journal_guard_count(const hc_journal *journal);
const char *hc_journal_guard_kind(const hc_journal *journal, int guard); /* as in level text */
bool hc_journal_is_camera(const hc_journal *journal, int guard);
bool hc_journal_is_reserve(const hc_journal *journal, int guard);
/* As players are shown it, from 1. Reserves come after those aboard at the start, and cameras count apart. */
int hc_journal_guard_number(const hc_journal *journal, int guard);

/* The name is copied. That of a moment's `seat` is NULL for your own, and empty for one that was left. */
void hc_journal_name_seat(hc_journal *journal, int seat, const char *name);
const char *hc_journal_seat_name(const hc_journal *journal, int seat);
bool hc_journal_has_crewmates(const hc_journal *journal);

typedef enum hc_moment_type {
    HC_MOMENT_LURED,   /* by a noisemaker */
    HC_MOMENT_MISSED,  /* it got to where the crew no longer was */
    HC_MOMENT_GAVE_UP, /* its search */
    HC_MOMENT_PASSED,  /* close by, and noticed nothing */
    HC_MOMENT_TOLD,    /* by another guard */
    HC_MOMENT_SPOTTED,
    HC_MOMENT_RAN, /* for a panel */
    HC_MOMENT_FOUND_DEAD,
    HC_MOMENT_ALARM,
    HC_MOMENT_FALSE_ALARM,
    HC_MOMENT_CALLED, /* by an alarm */
    HC_MOMENT_REINFORCED,
    HC_MOMENT_ALARM_RESET,
    HC_MOMENT_PANEL_DISABLED,
    HC_MOMENT_PANEL_SHOT,
    HC_MOMENT_LIGHTS_OFF,
    HC_MOMENT_LIGHTS_ON, /* by a guard */
    HC_MOMENT_LAMP_SHOT,
    HC_MOMENT_TAPPED,
    /* A lie's, from its telling to its end. */
    HC_MOMENT_DECOYED,
    HC_MOMENT_SPOOFED,
    HC_MOMENT_LIE_SEEN, /* a decoy, at first hand */
    HC_MOMENT_LIE_PASSED,
    HC_MOMENT_LIE_EXPOSED,
    /* The end of a guard. */
    HC_MOMENT_STOPPED, /* on its way to a panel */
    HC_MOMENT_CAMERA_OUT,
    HC_MOMENT_TAKEN_DOWN,
    HC_MOMENT_SHOT_DOWN,
    HC_MOMENT_TYPE_COUNT,
} hc_moment_type;

typedef struct hc_moment {
    hc_moment_type type;
    uint32_t tick;
    int guard;  /* or HC_NOBODY, and then `guard_place` is where it happened */
    int others; /* more guards that did the same, there and then */
    hc_vec2 guard_place;
    hc_vec2 true_place;     /* of whoever did it, or else the nearest of the crew */
    hc_vec2 believed_place; /* if `believes`; or a lie's site */
    bool believes;
    bool has_source;
    hc_vec2 source_place; /* of a panel, a switch, a lamp, or whoever passed a lie on */

    int lie; /* from 1, in the order of their telling; or 0, and then the rest do not apply */
    hc_trick trick;
    int wall_length; /* as in hc_lie_site */
    bool wall_along_y;
    bool by_panel;
    int teller; /* the guard that passed it on, by way of a panel or not; or HC_NOBODY */

    int seat; /* of whoever is at `true_place` */
} hc_moment;

static inline bool hc_moment_is_of_lie(hc_moment_type type) {
    return type >= HC_MOMENT_DECOYED && type <= HC_MOMENT_LIE_EXPOSED;
}
static inline bool hc_moment_gives_lie(const hc_moment *moment) {
    return moment->type >= HC_MOMENT_SPOOFED && moment->type <= HC_MOMENT_LIE_PASSED;
}
static inline bool hc_moment_ends_guard(const hc_moment *moment) { return moment->type >= HC_MOMENT_STOPPED; }

/* Of the moments from `first` up to `end`, the one at which a guard took a lie; or NULL. */
const hc_moment *hc_lie_receipt(const hc_moment *first, const hc_moment *end, int lie, int guard);

enum { HC_MAX_MOMENTS = 128 };

/* In order of time. Past the limit, the least telling make way. */
const hc_moment *hc_journal_moments(const hc_journal *journal, int *count);

/* As the tally has them. */
typedef struct hc_journal_totals {
    int fooled, seen, taken_down, alarms;
    hc_outcome outcome;
} hc_journal_totals;

hc_journal_totals hc_journal_sum(const hc_journal *journal);

/* In less detail, for a crew's debrief or a saved game. Reading replaces a journal of the same level, and
 * puts one of the crew first. */
void hc_journal_write(const hc_journal *journal, hc_text *out);
bool hc_journal_read(hc_journal *journal, hc_reader *in, int you);

#endif
