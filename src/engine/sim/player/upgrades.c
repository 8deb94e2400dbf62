/* Upgrades work by being carried, and their factors multiply. */
#include "engine/sim/sim.h"

static float times(float factor, float by) { return by > 0 ? factor * by : factor; }

hc_upgrade hc_upgrades_of(const hc_world *world, const hc_player *player) {
    hc_upgrade all = {1, 1, 1, 1};
    for (int gear = HC_GEAR_BOOTS; gear < HC_GEAR_END; gear++) {
        if (!player->inventory.counts[gear]) continue;
        const hc_upgrade *each = &hc_gear_kind(world->kinds, gear)->upgrade;
        all = (hc_upgrade){times(all.noise, each->noise), times(all.clarity, each->clarity),
                           times(all.damage, each->damage), times(all.boost, each->boost)};
    }
    return all;
}
