/* A player's weapons in a pilot's terms. They are numbered by their place in the kinds' `weapons`. */
#ifndef HC_AGENTS_ADAPTERS_HULLCAST_WEAPON_ADAPTER_H
#define HC_AGENTS_ADAPTERS_HULLCAST_WEAPON_ADAPTER_H

#include "engine/kinds/kinds.h"
#include "hullcast/pilot.h"

/* How many of some ammunition the pilot takes for well supplied. */
int hc_comfortable_rounds(const hc_kinds *kinds, int ammo);

/* Each fills in only what is about weapons and the pack. The game is left pointing to `weapons`. */
void hc_weapon_adapter_describe(const hc_world *world, hc_pilot_weapon weapons[HC_MAX_PILOT_WEAPONS],
                                hc_pilot_game *game);
void hc_weapon_adapter_read(const hc_world *world, int index, hc_pilot_facts *facts);
void hc_weapon_adapter_handle(const hc_world *world, hc_pilot_controls controls, hc_command *command);

#endif
