/* Where the guards that the pilot has sensed may be, now and for the next few seconds: a particle filter for
 * each. A particle walks as a guard does, straight on with a turn now and then. A sight or a sound puts all
 * of a guard's particles there, and one that would be in view, and is not, is replaced by another. */
#ifndef HC_AGENTS_PILOT_STEALTH_FORECAST_H
#define HC_AGENTS_PILOT_STEALTH_FORECAST_H

#include "agents/pilot/handicap.h"
#include "agents/pilot/navigation/nav_grid.h"
#include "base/random.h"

enum { HC_MAX_WATCHED = 10, HC_PARTICLES = 12, HC_FORECAST_STEPS = 12 };
#define HC_FORECAST_STEP 0.35f /* seconds */

typedef struct hc_guard_particle {
    hc_vec2 position, ahead;
    float speed;
} hc_guard_particle;

typedef struct hc_watched_guard {
    hc_contact last; /* `seen` if it ever was */
    hc_vec2 ahead;   /* zero if there is no telling */
    float speed, sensed_at, seen_at;
    bool is_fresh;                             /* sensed since the last forecast */
    hc_guard_particle particles[HC_PARTICLES]; /* as of the pilot's view */
    hc_guard_particle future[HC_PARTICLES][HC_FORECAST_STEPS];
} hc_watched_guard;

/* Starts zeroed, except for `random`. */
typedef struct hc_forecast {
    hc_random random;
    int count;
    hc_watched_guard guards[HC_MAX_WATCHED];
} hc_forecast;

typedef struct hc_forecast_context {
    hc_nav_grid nav;
    const hc_pilot_game *game;
    hc_view_point view;
    float now, span;
} hc_forecast_context;

/* Once a tick, for each contact. */
void hc_forecast_note(hc_forecast *forecast, const hc_forecast_context *context, const hc_contact *contact);

/* Once a decision. */
void hc_forecast_update(hc_forecast *forecast, const hc_forecast_context *context);

/* What the pilot might do: where it would be at each of the forecast's steps. */
typedef struct hc_sneak_course {
    hc_vec2 places[HC_FORECAST_STEPS];
    int crouch_from; /* a step */
    int door_at;     /* the step at which it opens one, counted from 1; or 0 */
    bool is_laden;
    const hc_watched_guard *victim; /* or NULL */
    int victim_falls;               /* a step */
} hc_sneak_course;

/* About the number of guards to expect to be seen by. It stops counting past `enough`. `worst`, which may be
 * NULL, is set to the guard that adds most. */
float hc_forecast_risk(const hc_forecast *forecast, const hc_forecast_context *context,
                       const hc_sneak_course *course, float enough, const hc_watched_guard **worst);

#endif
