/* The gear that works on what guards believe, and the lies that it tells. A mind cannot tell a lie from the
 * truth, so the world keeps track of who holds each. docs/guards.md describes them.
 *
 * Nothing here changes a world or allocates.
 *
 *     hc_gadget_aim aim = hc_world_gadget_aim(world, 0, HC_GADGET_FALSE_WALL);
 *     hc_command command = aim.refusal ? (hc_command){0} : hc_gadget_command(HC_GADGET_FALSE_WALL);
 *     hc_world_step(world, &command);
 */
#ifndef HULLCAST_LIES_H
#define HULLCAST_LIES_H

#include "world.h"

/* The last two are the uses of a spoof. */
typedef enum hc_gadget {
    HC_GADGET_NOISEMAKER,
    HC_GADGET_TAP,
    HC_GADGET_DECOY,
    HC_GADGET_FALSE_SIGHTING,
    HC_GADGET_FALSE_WALL,
    HC_GADGET_COUNT,
} hc_gadget;

/* A command that only uses it. Its `gear` is what that spends. */
HC_API hc_command hc_gadget_command(hc_gadget gadget);

/* Why a gadget would do nothing. No charge is spent then. */
typedef enum hc_refusal {
    HC_REFUSAL_NONE,
    HC_REFUSAL_NO_CHARGE,
    HC_REFUSAL_NO_GUARD,   /* within reach; for a decoy, in the level */
    HC_REFUSAL_ON_GUARD,   /* none within reach is unaware */
    HC_REFUSAL_NO_ROOM,    /* for a figure to stand ahead */
    HC_REFUSAL_NO_PASSAGE, /* ahead, that is narrow enough for a wall */
    HC_REFUSAL_TOO_NEAR,   /* the guard would find it out at once */
    HC_REFUSAL_ALREADY,    /* the guard is tapped, or believes in that wall */
    HC_REFUSAL_TOO_MANY,   /* decoys and noisemakers are out: four in all for each player */
    HC_REFUSAL_COUNT,
} hc_refusal;

/* Where a lie is. */
typedef struct hc_lie_site {
    hc_vec2 place;        /* the middle of a wall */
    int32_t wall_length;  /* in cells; 0 for a figure */
    int32_t wall_along_y; /* 1 if it runs north and south */
} hc_lie_site;

typedef struct hc_gadget_aim {
    hc_refusal refusal;
    int guard; /* whom a tap or a spoof would reach, or HC_NOBODY */
    bool has_site;
    hc_lie_site site;
} hc_gadget_aim;

/* What using a gadget would do, from where a player now stands and looks. */
HC_API hc_gadget_aim hc_world_gadget_aim(const hc_world *world, int player, hc_gadget gadget);

/* A tap shows a square of its guard's map with this side, round the guard. */
enum { HC_TAP_VIEW_CELLS = 32 };

/* A world keeps this many. A new one takes the slot of the oldest, of those that nobody holds if it can. */
enum { HC_MAX_LIES = 16 };

typedef struct hc_lie_report {
    hc_trick trick;
    hc_lie_site site;
    uint32_t tick;  /* when it was told */
    bool is_active; /* a guard holds it, or its decoy still stands */
} hc_lie_report;

/* False for a slot that has none. */
HC_API bool hc_lie_inspect(const hc_world *world, int slot, hc_lie_report *report);

HC_API bool hc_guard_holds_lie(const hc_world *world, int guard, int slot);

#endif
