/* Counting and adding gear, and the parts of an inventory that a pack and a HUD hold. */
#include "engine/kinds/inventory.h"

#include <string.h>

hc_inventory hc_inventory_of_pack(const hc_pack *pack) {
    hc_inventory inventory = {.cells = pack->cells};
    memcpy(inventory.counts, pack->counts, sizeof pack->counts);
    memcpy(inventory.loaded, pack->loaded, sizeof pack->loaded);
    return inventory;
}

hc_pack hc_inventory_pack(const hc_inventory *inventory) {
    hc_pack pack = {.cells = inventory->cells};
    memcpy(pack.counts, inventory->counts, sizeof pack.counts);
    memcpy(pack.loaded, inventory->loaded, sizeof pack.loaded);
    return pack;
}

void hc_inventory_fit_magazines(const hc_kinds *kinds, hc_inventory *inventory) {
    for (int gear = 0; gear < kinds->gear_count; gear++) {
        uint16_t spare = (uint16_t)hc_maxi(inventory->loaded[gear] - kinds->gear[gear].magazine, 0);
        inventory->loaded[gear] -= spare;
        inventory->counts[HC_GEAR_AMMO] += spare;
    }
}

hc_inventory hc_hud_inventory(const hc_hud *hud) {
    hc_inventory inventory = hc_inventory_of_pack(&hud->pack);
    memcpy(inventory.counts + HC_GEAR_COUNT, hud->own_counts, sizeof hud->own_counts);
    memcpy(inventory.loaded + HC_GEAR_COUNT, hud->own_loaded, sizeof hud->own_loaded);
    return inventory;
}

int hc_hud_gun(const hc_kinds *kinds, const hc_hud *hud) {
    int gear = hud->own_gun ? hud->own_gun - 1 : hud->weapon;
    return gear < kinds->gear_count && kinds->gear[gear].magazine ? gear : HC_GEAR_RIFLE;
}

void hc_hud_show_inventory(const hc_kinds *kinds, const hc_inventory *inventory, int gun, hc_hud *hud) {
    hud->pack = hc_inventory_pack(inventory);
    memcpy(hud->own_counts, inventory->counts + HC_GEAR_COUNT, sizeof hud->own_counts);
    memcpy(hud->own_loaded, inventory->loaded + HC_GEAR_COUNT, sizeof hud->own_loaded);
    hud->weapon = (uint8_t)hc_gear_kind(kinds, gun)->weapon.hand;
    hud->own_gun = (uint8_t)(hud->weapon == gun ? 0 : gun + 1);
}

static int stacks_of(const hc_kinds *kinds, const hc_inventory *inventory, int gear) {
    return (inventory->counts[gear] + kinds->gear[gear].stack - 1) / kinds->gear[gear].stack;
}

int hc_inventory_cells_used(const hc_kinds *kinds, const hc_inventory *inventory) {
    int cells = 0;
    for (int gear = 0; gear < kinds->gear_count; gear++)
        cells += stacks_of(kinds, inventory, gear) * kinds->gear[gear].bulk;
    return cells;
}

static int most_of(const hc_kinds *kinds, const hc_inventory *inventory, int gear) {
    if (kinds->rules.ranked) return gear == HC_GEAR_AMMO ? kinds->rules.most_rounds : 0;
    const hc_gear_info *info = &kinds->gear[gear];
    int free_stacks = hc_maxi(inventory->cells - hc_inventory_cells_used(kinds, inventory), 0) / info->bulk;
    int most = (stacks_of(kinds, inventory, gear) + free_stacks) * info->stack;
    return info->magazine ? hc_mini(most, 1) : most;
}

int hc_inventory_add(const hc_kinds *kinds, hc_inventory *inventory, int gear, int count) {
    int added = hc_maxi(hc_mini(count, most_of(kinds, inventory, gear) - inventory->counts[gear]), 0);
    inventory->counts[gear] = (uint16_t)(inventory->counts[gear] + added);
    return added;
}

static bool serves_as(const hc_kinds *kinds, int gear, int wanted) {
    return gear == wanted || (wanted == HC_GEAR_MEDKIT && hc_gear_kind(kinds, gear)->role == HC_ROLE_MEDKIT);
}

int hc_inventory_pick(const hc_kinds *kinds, const hc_inventory *inventory, int wanted) {
    for (int gear = 0; gear < kinds->gear_count; gear++)
        if (inventory->counts[gear] && serves_as(kinds, gear, wanted)) return gear;
    return HC_NO_GEAR;
}

int hc_inventory_supply(const hc_kinds *kinds, const hc_inventory *inventory, int wanted) {
    int count = 0;
    for (int gear = 0; gear < kinds->gear_count; gear++)
        if (serves_as(kinds, gear, wanted)) count += inventory->counts[gear];
    return count;
}
