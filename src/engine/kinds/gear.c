/* hullcast/gear.h: packs, as inventories of the default kinds. */
#include "hullcast/gear.h"

#include "engine/kinds/inventory.h"
#include "hullcast/lies.h"

const hc_gear_info *hc_gear_about(hc_gear gear) {
    return (unsigned)gear < HC_GEAR_END && HC_DEFAULT_KINDS.gear_kinds[gear] ? &HC_DEFAULT_KINDS.gear[gear]
                                                                             : NULL;
}

hc_pack hc_pack_usual(void) {
    const hc_rules *rules = &HC_DEFAULT_KINDS.rules;
    const hc_kind *gun = &HC_DEFAULT_KINDS.list[rules->first_weapon];
    hc_pack pack = {.cells = HC_USUAL_PACK_CELLS, .counts[HC_GEAR_AMMO] = (uint16_t)rules->first_rounds};
    pack.counts[gun->gear] = 1;
    pack.loaded[gun->gear] = (uint16_t)gun->weapon.magazine;
    return pack;
}

int hc_pack_cells_used(const hc_pack *pack) {
    hc_inventory inventory = hc_inventory_of_pack(pack);
    return hc_inventory_cells_used(&HC_DEFAULT_KINDS, &inventory);
}

bool hc_pack_is_valid(const hc_pack *pack) {
    for (hc_gear gun = 0; (int)gun < HC_WEAPON_COUNT; gun++)
        if (pack->counts[gun] > 1 || pack->loaded[gun] > pack->counts[gun] * hc_gear_about(gun)->magazine)
            return false;
    for (hc_gear gear = 0; gear < HC_GEAR_END; gear++) {
        const hc_gear_info *about = hc_gear_about(gear);
        if (about ? !about->bulk && pack->counts[gear] > 1 : pack->counts[gear]) return false;
    }
    return pack->cells <= HC_MAX_PACK_CELLS && hc_pack_cells_used(pack) <= pack->cells;
}

int hc_pack_add(hc_pack *pack, hc_gear gear, int count) {
    if (!hc_gear_about(gear)) return 0;
    hc_inventory inventory = hc_inventory_of_pack(pack);
    int added = hc_inventory_add(&HC_DEFAULT_KINDS, &inventory, (int)gear, count);
    *pack = hc_inventory_pack(&inventory);
    return added;
}

hc_command hc_gadget_command(hc_gadget gadget) {
    static const uint8_t GEAR[HC_GADGET_COUNT] = {HC_GEAR_NOISEMAKER, HC_GEAR_TAP, HC_GEAR_DECOY,
                                                  HC_GEAR_SPOOF, HC_GEAR_SPOOF};
    if ((unsigned)gadget >= HC_GADGET_COUNT) return (hc_command){0};
    return (hc_command){.handling = gadget == HC_GADGET_FALSE_WALL ? HC_HANDLE_SPOOF_WALL : HC_HANDLE_USE,
                        .gear = GEAR[gadget]};
}
