/* The tables of DOOM's weapons, monsters, pickups and solid scenery. */
#include "agents/adapters/doom/kinds.h"

#include <string.h>

#include "agents/adapters/doom/specials.h"
#include "base/error.h"

enum { FIST, PISTOL, SHOTGUN, CHAINGUN, LAUNCHER, PLASMA, BFG };

static const hc_pilot_weapon WEAPONS[HC_DOOM_WEAPONS] = {
    {"fist", 0.15f, .range = 70, .best_range = 64},
    {"pistol", 0.25f, .range = 1000, .best_range = 400, .plenty = 80},
    {"shotgun", 0.68f, .range = 1000, .best_range = 300, .plenty = 30},
    {"chaingun", 0.87f, .range = 1000, .best_range = 350, .plenty = 150},
    {"rocket launcher", 1.2f, .range = 900, .best_range = 500, .blast = 280, .shot_speed = 700, .plenty = 15,
     .single = true},
    {"plasma gun", 2.2f, .range = 900, .best_range = 400, .shot_speed = 875, .plenty = 120},
    {"bfg", 2.4f, .range = 600, .best_range = 300, .shot_speed = 875, .plenty = 4, .single = true},
};

/* The turn rate is within what a person has with a mouse. */
const hc_pilot_game HC_DOOM_GAME = {
    .ticks_per_second = (float)HC_DOOM_TIC_RATE / HC_DOOM_TICS_A_STEP,
    .ticks_per_decision = 2,
    .pace = 520,
    .turn_rate = 720,
    .acceleration = 1900,
    .field_of_view = 90,
    .walker = {.radius = 16, .step = 24, .height = 56, .crouched_height = 56, .eye = 41, .reach = 44},
    .weapon_count = HC_DOOM_WEAPONS,
    .weapons = WEAPONS,
};

#define HITSCANNER(class, name, radius, health, harm) \
    { \
        class, HC_DOOM_MONSTER, .foe = { \
            name, \
            radius, \
            (health) / 100.0f, \
            harm, \
            2048, \
            0.29f, \
            .instant = true \
        } \
    }
#define MONSTER(class, name, radius, health, harm, reach) \
    { \
        class, HC_DOOM_MONSTER, .foe = { name, radius, (health) / 100.0f, harm, reach, .wind_up = 0.45f } \
    }
#define MISSILE(class) \
    { class, .role = HC_DOOM_MISSILE }
#define PICKUP(class, words, type, gives, limit, which) \
    { class, HC_DOOM_PICKUP, {.name = (words)}, HC_PICKUP_##type, gives, limit, which }

static const hc_doom_kind_row KINDS[] = {
    {.class_name = ""},
    HITSCANNER("Zombieman", "rifleman", 20, 20, 0.06f),
    HITSCANNER("ShotgunGuy", "shotgunner", 20, 30, 0.18f),
    HITSCANNER("ChaingunGuy", "chaingunner", 20, 70, 0.35f),
    HITSCANNER("WolfensteinSS", "SS", 20, 50, 0.2f),
    HITSCANNER("SpiderMastermind", "spider boss", 128, 3000, 1),
    HITSCANNER("Archvile", "arch-vile", 20, 700, 0.4f),
    HITSCANNER("MarineChaingun", "marine", 16, 100, 0.35f),
    MONSTER("MarineChainsawVzd", "marine", 16, 100, 0.4f, 70),
    MONSTER("DoomImp", "imp", 20, 60, 0.2f, 2048),
    MONSTER("Demon", "demon", 30, 150, 0.3f, 80),
    MONSTER("Spectre", "spectre", 30, 150, 0.3f, 80),
    MONSTER("LostSoul", "lost soul", 16, 100, 0.2f, 600),
    MONSTER("Cacodemon", "cacodemon", 31, 400, 0.35f, 2048),
    MONSTER("PainElemental", "pain elemental", 31, 400, 0.3f, 2048),
    MONSTER("HellKnight", "knight", 24, 500, 0.5f, 2048),
    MONSTER("BaronOfHell", "baron", 24, 1000, 0.5f, 2048),
    MONSTER("Revenant", "revenant", 20, 300, 0.5f, 2048),
    MONSTER("Fatso", "mancubus", 48, 600, 0.8f, 2048),
    MONSTER("Arachnotron", "arachnotron", 64, 500, 0.7f, 2048),
    MONSTER("Cyberdemon", "cyberdemon", 40, 4000, 1.5f, 2048),
    {"ExplosiveBarrel", HC_DOOM_BARREL, .foe = {"barrel by the enemy", 10, 0.2f, .reach = 2048}},
    MISSILE("DoomImpBall"),
    MISSILE("CacodemonBall"),
    MISSILE("BaronBall"),
    MISSILE("RevenantTracer"),
    MISSILE("FatShot"),
    MISSILE("ArachnotronPlasma"),
    MISSILE("Rocket"),
    PICKUP("BlueCard", "blue key", KEY, 0, 0, HC_DOOM_BLUE),
    PICKUP("BlueSkull", "blue key", KEY, 0, 0, HC_DOOM_BLUE),
    PICKUP("YellowCard", "yellow key", KEY, 0, 0, HC_DOOM_YELLOW),
    PICKUP("YellowSkull", "yellow key", KEY, 0, 0, HC_DOOM_YELLOW),
    PICKUP("RedCard", "red key", KEY, 0, 0, HC_DOOM_RED),
    PICKUP("RedSkull", "red key", KEY, 0, 0, HC_DOOM_RED),
    PICKUP("Stimpack", "stimpack", HEALTH, 10, 100, 0),
    PICKUP("Medikit", "medikit", HEALTH, 25, 100, 0),
    PICKUP("HealthBonus", "health bonus", HEALTH, 1, 100, 0),
    PICKUP("Berserk", "berserk pack", HEALTH, 100, 100, 0),
    /* Health above 100 is treated as armour. */
    PICKUP("Soulsphere", "soul sphere", ARMOUR, 100, 300, 0),
    PICKUP("Megasphere", "megasphere", ARMOUR, 200, 400, 0),
    PICKUP("ArmorBonus", "armour bonus", ARMOUR, 1, 200, 0),
    PICKUP("GreenArmor", "green armour", ARMOUR, 100, 100, 0),
    PICKUP("BlueArmor", "blue armour", ARMOUR, 200, 200, 0),
    PICKUP("Clip", "clip", AMMO, 10, 200, PISTOL),
    PICKUP("ClipBox", "box of bullets", AMMO, 50, 200, PISTOL),
    PICKUP("Backpack", "backpack", AMMO, 50, 400, PISTOL),
    PICKUP("Shell", "shells", AMMO, 4, 50, SHOTGUN),
    PICKUP("ShellBox", "box of shells", AMMO, 20, 50, SHOTGUN),
    PICKUP("RocketAmmo", "rocket", AMMO, 1, 50, LAUNCHER),
    PICKUP("RocketBox", "box of rockets", AMMO, 5, 50, LAUNCHER),
    PICKUP("Cell", "cell", AMMO, 20, 300, PLASMA),
    PICKUP("CellPack", "cell pack", AMMO, 100, 300, PLASMA),
    PICKUP("Shotgun", "shotgun", WEAPON, 4, 50, SHOTGUN),
    PICKUP("SuperShotgun", "super shotgun", WEAPON, 8, 50, SHOTGUN),
    PICKUP("Chaingun", "chaingun", WEAPON, 20, 200, CHAINGUN),
    PICKUP("RocketLauncher", "rocket launcher", WEAPON, 2, 50, LAUNCHER),
    PICKUP("PlasmaRifle", "plasma gun", WEAPON, 40, 300, PLASMA),
    PICKUP("BFG9000", "BFG", WEAPON, 1, 7, BFG),
};

int hc_doom_kind(const char *name) {
    for (int kind = 0; kind < HC_COUNT(KINDS); kind++)
        if (strcmp(KINDS[kind].class_name, name) == 0) return kind;
    return 0;
}

const hc_doom_kind_row *hc_doom_kind_at(float kind) {
    return &KINDS[kind > 0 && kind < (float)HC_COUNT(KINDS) ? (int)kind : 0];
}

float hc_doom_solid_radius(int type) {
    static const struct {
        int first, last;
        float radius;
    } SOLIDS[] = {{25, 33, 16}, {35, 37, 16}, {41, 53, 16}, {54, 54, 32},     {55, 57, 16},
                  {70, 70, 16}, {73, 78, 16}, {85, 86, 16}, {2028, 2028, 16}, {2035, 2035, 10}};
    for (int i = 0; i < HC_COUNT(SOLIDS); i++)
        if (type >= SOLIDS[i].first && type <= SOLIDS[i].last) return SOLIDS[i].radius;
    return 0;
}
