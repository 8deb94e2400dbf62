/* What a player carries, by the gear numbers of a set of kinds. hc_pack is the part of it that is Hullcast's
 * own gear, and is what goes from one contract to the next. */
#ifndef HC_KINDS_INVENTORY_H
#define HC_KINDS_INVENTORY_H

#include "engine/kinds/kinds.h"

enum { HC_MOST_OF_GEAR = 999 };

typedef struct hc_inventory {
    uint16_t cells; /* 0 under ranked rules, where nothing takes room */
    uint16_t counts[HC_GEAR_END];
    uint16_t loaded[HC_GEAR_END]; /* rounds in each gun */
} hc_inventory;

hc_inventory hc_inventory_of_pack(const hc_pack *pack);
hc_pack hc_inventory_pack(const hc_inventory *inventory);

/* Rounds that a gun's magazine cannot hold go loose. */
void hc_inventory_fit_magazines(const hc_kinds *kinds, hc_inventory *inventory);

/* The inventory that a HUD shows, and the gear number of the gun in hand. A HUD may come from a file, so that
 * is HC_GEAR_RIFLE where it names no gun. */
hc_inventory hc_hud_inventory(const hc_hud *hud);
int hc_hud_gun(const hc_kinds *kinds, const hc_hud *hud);
void hc_hud_show_inventory(const hc_kinds *kinds, const hc_inventory *inventory, int gun, hc_hud *hud);

/* A level that makes gear bulkier can overfill a pack, which then takes no more. */
int hc_inventory_cells_used(const hc_kinds *kinds, const hc_inventory *inventory);

/* Adds as many as fit, up to `count`, and returns how many that was. A gun goes in empty. */
int hc_inventory_add(const hc_kinds *kinds, hc_inventory *inventory, int gear, int count);

/* The rounds that a gun can draw on beside those in it. One that uses none has more than it can hold. */
int hc_inventory_reserve(const hc_kinds *kinds, const hc_inventory *inventory, int gun);

/* The gun that a number key takes up, after `held`: they go round, if it has several. Or HC_NO_GEAR. */
int hc_inventory_in_slot(const hc_kinds *kinds, const hc_inventory *inventory, int slot, int held);

/* What asking for some gear uses: that gear, or else another medkit for a medkit; or HC_NO_GEAR. */
int hc_inventory_pick(const hc_kinds *kinds, const hc_inventory *inventory, int wanted);
/* How many times it could be asked for. */
int hc_inventory_supply(const hc_kinds *kinds, const hc_inventory *inventory, int wanted);

#endif
