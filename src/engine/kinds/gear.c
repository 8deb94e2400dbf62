#include "hullcast/gear.h"

#include "base/maths.h"

static const hc_gear_info GEAR[HC_GEAR_COUNT] = {
    [HC_GEAR_RIFLE] = {"rifle", "Rifle", "Quick and true at any range, and heard far off.", HC_LOOK_RIFLE, 4,
                       1, 20, 1},
    [HC_GEAR_PISTOL] = {"pistol", "Quiet pistol", "Almost silent. Triple damage to an unaware guard.",
                        HC_LOOK_PISTOL, 2, 1, 8, 1},
    [HC_GEAR_SHOTGUN] = {"shotgun", "Shotgun", "Wrecks anything close. Wakes the whole deck.",
                         HC_LOOK_SHOTGUN, 3, 1, 15, 3},
    [HC_GEAR_AMMO] = {"ammo", "Rounds", "For any gun. Thirty fill a cell.", HC_LOOK_AMMO, 1, 30, 0, 0},
    [HC_GEAR_MEDKIT] = {"medkit", "Medkit", "Restores 40 health.", HC_LOOK_MEDKIT, 1, 1, 0, 0},
    [HC_GEAR_NOISEMAKER] = {"noisemaker", "Noisemaker", "Throw it, and guards believe that you are there.",
                            HC_LOOK_NOISEMAKER, 1, 1, 0, 0},
    [HC_GEAR_SALVAGE] = {"salvage", "Salvage", "Worth money, if you get it off the ship.", HC_LOOK_SALVAGE, 1,
                         1, 0, 0},
    [HC_GEAR_CORE] = {"core", "Drive core", "Heavy: you are slower, and your steps are heard.", HC_LOOK_CORE,
                      6, 1, 0, 0},
};

const hc_gear_info *hc_gear_about(hc_gear gear) {
    return (unsigned)gear < HC_GEAR_COUNT ? &GEAR[gear] : NULL;
}

hc_pack hc_pack_usual(void) {
    hc_pack pack = {.cells = HC_USUAL_PACK_CELLS, .counts[HC_GEAR_RIFLE] = 1};
    pack.counts[HC_GEAR_AMMO] = pack.loaded[HC_WEAPON_RIFLE] = (uint16_t)GEAR[HC_GEAR_RIFLE].magazine;
    return pack;
}

static int stacks_of(const hc_pack *pack, int gear) {
    return (pack->counts[gear] + GEAR[gear].stack - 1) / GEAR[gear].stack;
}

int hc_pack_cells_used(const hc_pack *pack) {
    int cells = 0;
    for (int gear = 0; gear < HC_GEAR_COUNT; gear++) cells += stacks_of(pack, gear) * GEAR[gear].bulk;
    return cells;
}

bool hc_pack_is_valid(const hc_pack *pack) {
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++)
        if (pack->counts[gun] > 1 || pack->loaded[gun] > pack->counts[gun] * GEAR[gun].magazine) return false;
    return pack->cells <= HC_MAX_PACK_CELLS && hc_pack_cells_used(pack) <= pack->cells;
}

int hc_pack_add(hc_pack *pack, hc_gear gear, int count) {
    if (!hc_gear_about(gear)) return 0;
    int free_stacks = hc_maxi(pack->cells - hc_pack_cells_used(pack), 0) / GEAR[gear].bulk;
    int most = (stacks_of(pack, (int)gear) + free_stacks) * GEAR[gear].stack;
    if (GEAR[gear].magazine) most = hc_mini(most, 1);
    int added = hc_maxi(hc_mini(count, most - pack->counts[gear]), 0);
    pack->counts[gear] = (uint16_t)(pack->counts[gear] + added);
    return added;
}
