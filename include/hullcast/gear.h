/* What a player carries from one level to the next. A pack holds a number of cells and each item takes some
 * by its bulk; there is no arranging. The built-in guns all use the same rounds.
 *
 * A pack is a plain value, and what hc_gear_about returns lasts for ever. These calls speak of Hullcast's own
 * gear as it is built in: a level can restyle it and add more (docs/kinds.md).
 *
 *     hc_pack pack = hc_pack_usual();
 *     hc_pack_add(&pack, HC_GEAR_MEDKIT, 2);
 *     world = hc_world_create(&(hc_world_desc){.level = level, .pack = &pack}, &error);
 */
#ifndef HULLCAST_GEAR_H
#define HULLCAST_GEAR_H

#include "catalog.h"

/* The weapons, ammunition, medkits and items that a level adds are numbered from HC_GEAR_COUNT to below
 * HC_MAX_GEAR, in the order of their lines. */
enum { HC_MAX_GEAR = 64, HC_MAX_WEAPONS = 32 };

/* Guns come first, numbered as hc_weapon. Recordings hold these numbers, so gear that was added since the
 * first release comes after a level's own. */
typedef enum hc_gear {
    HC_GEAR_RIFLE,
    HC_GEAR_PISTOL,
    HC_GEAR_SHOTGUN,
    HC_GEAR_AMMO,
    HC_GEAR_MEDKIT,
    HC_GEAR_NOISEMAKER,
    HC_GEAR_SALVAGE,
    HC_GEAR_CORE,
    HC_GEAR_COUNT, /* of those above */

    HC_FIRST_LATE_GEAR = HC_MAX_GEAR + 1,
    HC_GEAR_TAP = HC_FIRST_LATE_GEAR,
    HC_GEAR_DECOY,
    HC_GEAR_SPOOF,
    HC_GEAR_BOOTS, /* from here on they are upgrades, which take no room and work by being carried */
    HC_GEAR_CLOAK,
    HC_GEAR_PLATING,
    HC_GEAR_AMPLIFIER,
    HC_GEAR_END,
} hc_gear;

/* To visit all that is built in: for (hc_gear gear = 0; gear < HC_GEAR_END; gear = hc_gear_after(gear)) */
static inline hc_gear hc_gear_after(hc_gear gear) {
    return gear == HC_GEAR_COUNT - 1 ? HC_FIRST_LATE_GEAR : (hc_gear)(gear + 1);
}

enum { HC_USUAL_PACK_CELLS = 14, HC_MAX_PACK_CELLS = 24 };

typedef struct hc_gear_info {
    const char *name;  /* one lower-case word, for files */
    const char *title; /* for people */
    const char *about; /* one sentence */
    hc_look look;
    int bulk;                      /* the cells that a stack takes */
    int stack;                     /* how many make a stack */
    int magazine, rounds_per_shot; /* weapons only; a level's own may have no magazine */
} hc_gear_info;

/* NULL for no such gear. */
HC_API const hc_gear_info *hc_gear_about(hc_gear gear);

typedef struct hc_pack {
    uint16_t cells;
    uint16_t counts[HC_GEAR_END];     /* by hc_gear; of each gun or upgrade, at most one */
    uint16_t loaded[HC_WEAPON_COUNT]; /* rounds in each gun, which take no room */
} hc_pack;

/* What a player has where nothing else is said: a loaded rifle, and rounds for one reload. */
HC_API hc_pack hc_pack_usual(void);

/* Whether it is within its cells, and holds nothing impossible. */
HC_API bool hc_pack_is_valid(const hc_pack *pack);

HC_API int hc_pack_cells_used(const hc_pack *pack);

/* Adds as many as fit, up to `count`, and returns how many that was. A gun goes in empty. */
HC_API int hc_pack_add(hc_pack *pack, hc_gear gear, int count);

#endif
