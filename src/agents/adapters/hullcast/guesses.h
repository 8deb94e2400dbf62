/* What a pilot has found out about a level's triggers, as a player would: the switches and things that it has
 * seen, which of those it has tried, and the teleporters that it has been through. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_GUESSES_H
#define HC_AGENTS_ADAPTERS_HULLCAST_GUESSES_H

#include "engine/sim/sim.h"
#include "hullcast/terrain.h"

enum { HC_KNOWN_TELEPORTERS = 256 };

/* Of a cell that can be used, or an item. */
typedef struct hc_guess_memory {
    int32_t tried;       /* as a guess's `stage` */
    uint16_t near;       /* ticks spent within reach since then */
    uint16_t generation; /* of the item */
    bool seen, worked;
} hc_guess_memory;

typedef struct hc_guesses {
    const hc_world *world;
    int player;
    hc_guess_memory *switches, *items;
    hc_milestone *list;
    int tries;             /* so far */
    int visited_objective; /* as the state's `objective` */
    hc_teleporter *teleporters;
    bool *is_fickle; /* for each of those: whether a flag may stop it */
    int teleporter_count;
} hc_guesses;

/* Once `world` is set. */
void hc_guesses_lay_out(hc_guesses *guesses, hc_arena *arena);

/* Takes in the last tick, and fills in a survey's guesses. For a level with triggers. */
void hc_guesses_update(hc_guesses *guesses, hc_survey *survey);

/* Where the HUD's needle points in a level that a trigger wins. It has nothing to do if there is no needle.
 */
hc_milestone hc_winning_milestone(const hc_guesses *guesses);

#endif
