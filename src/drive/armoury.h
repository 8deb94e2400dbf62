/* A player's weapons in a pilot's terms, under Hullcast's rules or Wolfenstein's. */
#ifndef HC_DRIVE_ARMOURY_H
#define HC_DRIVE_ARMOURY_H

#include "hullcast/pilot.h"
#include "hullcast/world.h"

/* Each fills in only what is about weapons and the pack. */
void hc_armoury_describe(const hc_world *world, hc_pilot_game *game);
void hc_armoury_read(const hc_world *world, int player, hc_pilot_facts *facts);
void hc_armoury_handle(const hc_world *world, hc_pilot_controls controls, hc_command *command);

#endif
