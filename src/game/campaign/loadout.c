/* Counting a career's guns and rounds, and making up what it lacks. */
#include "game/campaign/loadout.h"

#include "base/error.h"
#include "base/maths.h"

const hc_gear HC_KEPT_GEAR[] = {HC_GEAR_CLOAK,   HC_GEAR_AMPLIFIER, HC_GEAR_PLATING, HC_GEAR_BOOTS,
                                HC_GEAR_SHOTGUN, HC_GEAR_PISTOL,    HC_GEAR_RIFLE,   HC_GEAR_SPOOF,
                                HC_GEAR_DECOY,   HC_GEAR_MEDKIT,    HC_GEAR_TAP,     HC_GEAR_NOISEMAKER,
                                HC_GEAR_AMMO};

int hc_loadout_guns(const hc_pack *pack) {
    int guns = 0;
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) guns += pack->counts[gun];
    return guns;
}

int hc_loadout_rounds(const hc_pack *pack) {
    int rounds = pack->counts[HC_GEAR_AMMO];
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) rounds += pack->loaded[gun];
    return rounds;
}

void hc_loadout_reload(hc_pack *pack) {
    for (int gun = 0; gun < HC_WEAPON_COUNT; gun++) {
        int room = pack->counts[gun] * hc_gear_about((hc_gear)gun)->magazine - pack->loaded[gun];
        int moved = hc_mini(room, pack->counts[HC_GEAR_AMMO]);
        pack->loaded[gun] = (uint16_t)(pack->loaded[gun] + moved);
        pack->counts[HC_GEAR_AMMO] = (uint16_t)(pack->counts[HC_GEAR_AMMO] - moved);
    }
}

static void issue_rifle(hc_pack *pack) {
    static const hc_gear CHEAPEST_FIRST[] = {HC_GEAR_NOISEMAKER, HC_GEAR_MEDKIT, HC_GEAR_AMMO,
                                             HC_GEAR_TAP,        HC_GEAR_DECOY,  HC_GEAR_SPOOF};
    pack->counts[HC_GEAR_RIFLE] = 1;
    for (int i = 0; i < HC_COUNT(CHEAPEST_FIRST); i++)
        while (hc_pack_cells_used(pack) > pack->cells && pack->counts[CHEAPEST_FIRST[i]])
            pack->counts[CHEAPEST_FIRST[i]]--;
}

bool hc_loadout_top_up(hc_pack *pack) {
    bool unarmed = hc_loadout_guns(pack) == 0;
    if (unarmed) issue_rifle(pack);
    int had = hc_loadout_rounds(pack), lacking = HC_LEAST_ROUNDS - had;
    if (lacking <= 0) return unarmed;
    /* Magazines take no room, so even a full pack can take some. */
    int loose = pack->counts[HC_GEAR_AMMO] + lacking;
    pack->counts[HC_GEAR_AMMO] = (uint16_t)loose;
    hc_loadout_reload(pack);
    loose = pack->counts[HC_GEAR_AMMO];
    pack->counts[HC_GEAR_AMMO] = 0;
    hc_pack_add(pack, HC_GEAR_AMMO, loose);
    return unarmed || hc_loadout_rounds(pack) > had;
}
