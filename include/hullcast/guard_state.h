/* The states, duties and clues of a guard. They are apart from guard.h so that a guard's mind can use them
 * without seeing the world. All are plain values, and the names are static strings.
 *
 *     printf("%s\n", hc_guard_state_name(HC_GUARD_SEARCH));
 */
#ifndef HULLCAST_GUARD_STATE_H
#define HULLCAST_GUARD_STATE_H

#include "base.h"

typedef enum hc_guard_state {
    HC_GUARD_IDLE,
    HC_GUARD_PATROL,     /* explores, and then revisits what it has found */
    HC_GUARD_SUSPICIOUS, /* walks over to a glimpse, a small noise or a wreck */
    HC_GUARD_ALERT,      /* runs to where the player was */
    HC_GUARD_SEARCH,     /* sweeps the places that the player could have reached from there */
    HC_GUARD_ENGAGED,
    HC_GUARD_WITHDRAW,
    HC_GUARD_REPORT, /* runs to an alarm panel, and reports there */
    HC_GUARD_STATE_COUNT,
} hc_guard_state;

HC_API const char *hc_guard_state_name(hc_guard_state state);
HC_API hc_color hc_guard_state_color(hc_guard_state state); /* of its lamps */

/* What a guard does until something disturbs it. */
typedef enum hc_duty {
    HC_DUTY_ROAM,    /* explores */
    HC_DUTY_POST,    /* stands */
    HC_DUTY_AMBUSH,  /* stands, and ignores noise */
    HC_DUTY_BEAT,    /* walks straight on, and turns at waypoints */
    HC_DUTY_RESERVE, /* is absent until an alarm calls it; only a level can place one */
} hc_duty;

/* Why a guard thinks that a player was somewhere. */
typedef enum hc_clue {
    HC_CLUE_NONE,
    HC_CLUE_SEEN,
    HC_CLUE_HEARD,
    HC_CLUE_SHOT_AT,
    HC_CLUE_WRECK,    /* of a guard, a camera or a panel */
    HC_CLUE_DARKNESS, /* a light went out */
    HC_CLUE_COUNT,
} hc_clue;

enum { HC_MAX_SCAN_RAYS = 64, HC_MAX_ROUTE_CELLS = 48, HC_MAX_PANELS = 32 };

#endif
