/* What a player points out to the crew, which the game calls a ping. It is a fixed place: it follows nothing,
 * and is no part of the world, so no guard can sense it. */
#ifndef HC_NET_MARKER_H
#define HC_NET_MARKER_H

#include "base/bytes.h"
#include "hullcast/world.h"

enum { HC_MARKER_TICKS = 7 * HC_TICK_RATE };

typedef enum hc_marker_type {
    HC_MARKER_PLACE,
    HC_MARKER_DOOR,
    HC_MARKER_THING, /* an item, an objective or a survivor */
    HC_MARKER_ENEMY,
} hc_marker_type;

typedef struct hc_marker {
    hc_marker_type type;
    int kind; /* the level's number for a thing's or an enemy's, or 0 */
    hc_vec2 position;
    float z;
} hc_marker;

/* What a player is looking at. `enemies_seen` is where their screen had each enemy. */
hc_marker hc_marker_aim(const hc_world *world, int seat, const hc_vec2 *enemies_seen);

void hc_put_marker(hc_text *out, const hc_marker *marker);
hc_marker hc_take_marker(hc_reader *in, int kind_count);

#endif
