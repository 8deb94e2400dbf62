/* What a player sees and hears of enemies: the only way by which they get into a pilot's facts. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_SENSES_H
#define HC_AGENTS_ADAPTERS_HULLCAST_SENSES_H

#include "hullcast/pilot.h"
#include "hullcast/world.h"

enum { HC_MAX_SENSED = 48, HC_CLOSE_EARSHOT = 10 /* cells */ };

typedef struct hc_senses {
    const hc_event *events; /* to listen to, set before each read */
    int event_count, enemy_count, missile_count;
    hc_contact enemies[HC_MAX_SENSED], missiles[HC_MAX_SENSED];
} hc_senses;

/* The pilot plans in whole cells, and a player who stands against bars is in theirs. So it is told a place
 * just outside that cell, on the player's side. This is how far that is from the true one. Contacts are moved
 * as far, which keeps its aim true. */
hc_vec2 hc_senses_shift(const hc_world *world, int player);

/* Sight needs the field of view, a clear line and no fog. Sound carries through walls, and gives only a
 * cell. */
void hc_senses_read(hc_senses *senses, const hc_world *world, int player, float field_of_view);

/* Adds what a player notices who is sneaking: steps from further off, calls that tell a mood, and cameras'
 * beams. */
void hc_senses_read_closely(hc_senses *senses, const hc_world *world, int player, float field_of_view);

/* Whether the player is seen, as the HUD shows it, and the noise that it has just made. */
void hc_senses_read_traces(const hc_senses *senses, const hc_world *world, int player, hc_pilot_facts *facts);

#endif
