/* Made from hullcast.kinds by `cmake --build build --target kinds`. Edit that file, not this. */
#include "engine/kinds/kinds.h"

// clang-format off
static const hc_kind LIST[] = {
    {.name = "empty", .noun = "empty", .look = -1, .attack.look = 14, .gear = 16, .title = "Empty", .about = "", .stack = 1, .amount = 1, .sold_as = "", },
    {.name = "sentry", .role = 1, .noun = "sentry", .score = 100, .health = {60, 60, 60, 60}, .mind.sight = 6.5f, .mind.walk_speed = 1.7f, .mind.run_speed = 2.6f, .turn_rate = 270.0f, .height = 0.72f, .attack.type = 1, .mind.attack_range = 6.5f, .mind.engage_range = 5.8f, .attack.damage = 12, .attack.wind_up = 22, .attack.recovery = 42, .attack.look = 14, .gear = 16, .title = "Sentry", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 5, },
    {.name = "hound", .role = 1, .noun = "hound", .look = 1, .score = 100, .health = {40, 40, 40, 40}, .mind.sight = 6.5f, .mind.walk_speed = 1.9f, .mind.run_speed = 4.0f, .turn_rate = 400.0f, .height = 0.36f, .attack.type = 2, .mind.attack_range = 0.75f, .mind.engage_range = 0.68f, .attack.damage = 14, .attack.wind_up = 12, .attack.recovery = 28, .attack.look = 14, .gear = 16, .title = "Hound", .about = "", .stack = 1, .amount = 1, .sold_as = "", .mind.melee = true, .label = 5, },
    {.name = "scout", .role = 1, .noun = "scout", .look = 2, .score = 150, .health = {20, 20, 20, 20}, .mind.sight = 10.0f, .mind.walk_speed = 2.0f, .mind.run_speed = 3.6f, .turn_rate = 360.0f, .height = 0.65f, .attack.look = 14, .gear = 16, .title = "Scout", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 5, },
    {.name = "heavy", .role = 1, .noun = "heavy", .look = 3, .score = 300, .health = {180, 180, 180, 180}, .mind.sight = 8.0f, .mind.walk_speed = 1.1f, .mind.run_speed = 1.5f, .turn_rate = 130.0f, .height = 0.88f, .attack.type = 1, .mind.attack_range = 8.0f, .mind.engage_range = 7.2f, .attack.damage = 16, .attack.wind_up = 16, .attack.recovery = 20, .attack.look = 14, .gear = 16, .title = "Heavy", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 5, },
    {.name = "chaser", .role = 1, .noun = "chaser", .look = 4, .score = 100, .health = {20, 20, 20, 20}, .mind.sight = 12.0f, .mind.run_speed = 1.5f, .turn_rate = 360.0f, .height = 0.65f, .attack.type = 4, .mind.attack_range = 0.48f, .attack.damage = 200, .attack.look = 14, .gear = 16, .title = "Chaser", .about = "", .stack = 1, .amount = 1, .sold_as = "", .mind.melee = true, .label = 5, .chases = true, },
    {.name = "start", .role = 2, .noun = "start", .look = -1, .attack.look = 14, .gear = 16, .title = "Start", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 8, },
    {.name = "exit", .role = 3, .noun = "exit", .look = 13, .attack.look = 14, .gear = 16, .title = "Exit", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 9, },
    {.name = "survivor", .role = 4, .noun = "survivor", .look = 5, .score = 500, .health = {40, 40, 40, 40}, .attack.look = 14, .gear = 16, .title = "Survivor", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 7, },
    {.name = "medkit", .role = 7, .noun = "medkit", .look = 7, .attack.look = 14, .gear = 4, .title = "Medkit", .about = "Restores 40 health.", .bulk = 1, .stack = 1, .amount = 1, .price = 60, .sold_as = "", .heals = 40, .label = 6, },
    {.name = "ammo", .role = 6, .noun = "ammo", .look = 8, .attack.look = 14, .gear = 3, .title = "Rounds", .about = "For any gun. Thirty fill a cell.", .bulk = 1, .stack = 30, .amount = 15, .price = 30, .sold_as = "30 rounds", .label = 6, },
    {.name = "salvage", .role = 9, .noun = "salvage", .look = 10, .score = 250, .attack.look = 14, .gear = 6, .title = "Salvage", .about = "Worth money, if you get it off the ship.", .bulk = 1, .stack = 1, .amount = 1, .price = 60, .sold_as = "", .label = 6, },
    {.name = "key-gold", .role = 11, .noun = "key-gold", .look = 9, .attack.look = 14, .gear = 16, .title = "Key gold", .about = "", .stack = 1, .amount = 1, .sold_as = "", .opens = 1, .label = 6, .key = 1, },
    {.name = "key-silver", .role = 11, .noun = "key-silver", .look = 9, .attack.look = 14, .gear = 16, .title = "Key silver", .about = "", .stack = 1, .amount = 1, .sold_as = "", .opens = 2, .label = 6, .key = 2, },
    {.name = "key-red", .role = 11, .noun = "key-red", .look = 9, .attack.look = 14, .gear = 16, .title = "Key red", .about = "", .stack = 1, .amount = 1, .sold_as = "", .opens = 3, .label = 6, .key = 3, },
    {.name = "key-blue", .role = 11, .noun = "key-blue", .look = 9, .attack.look = 14, .gear = 16, .title = "Key blue", .about = "", .stack = 1, .amount = 1, .sold_as = "", .opens = 4, .label = 6, .key = 4, },
    {.name = "barrel", .role = 14, .noun = "barrel", .look = 11, .attack.look = 14, .gear = 16, .title = "Barrel", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 10, },
    {.name = "plant", .role = 14, .noun = "plant", .look = 12, .attack.look = 14, .gear = 16, .title = "Plant", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 10, },
    {.name = "rifle", .role = 5, .noun = "rifle", .look = 18, .attack.look = 14, .title = "Rifle", .about = "Quick and true at any range, and heard far off.", .bulk = 4, .stack = 1, .amount = 1, .price = 200, .sold_as = "", .weapon.damage = 20, .weapon.surprise = 1, .weapon.rounds_per_shot = 1, .weapon.loudness = 16, .weapon.magazine = 20, .weapon.pellets = 1, .weapon.cooldown = 15, .weapon.reload = 75, .weapon.range = 16.0f, .weapon.best_range = 10.0f, .weapon.plenty = 60, .label = 6, },
    {.name = "pistol", .role = 5, .noun = "pistol", .look = 19, .attack.look = 14, .gear = 1, .title = "Quiet pistol", .about = "Almost silent. Triple damage to an unaware guard.", .bulk = 2, .stack = 1, .amount = 1, .price = 260, .sold_as = "", .weapon.hand = 1, .weapon.damage = 20, .weapon.surprise = 3, .weapon.rounds_per_shot = 1, .weapon.quiet = true, .weapon.loudness = 2, .weapon.magazine = 8, .weapon.pellets = 1, .weapon.cooldown = 22, .weapon.reload = 60, .weapon.range = 16.0f, .weapon.best_range = 10.0f, .weapon.plenty = 60, .weapon.number = 1, .label = 6, },
    {.name = "shotgun", .role = 5, .noun = "shotgun", .look = 20, .attack.look = 14, .gear = 2, .title = "Shotgun", .about = "Wrecks anything close. Wakes the whole deck.", .bulk = 3, .stack = 1, .amount = 1, .price = 360, .sold_as = "", .weapon.hand = 2, .weapon.damage = 14, .weapon.surprise = 1, .weapon.rounds_per_shot = 3, .weapon.loudness = 20, .weapon.magazine = 15, .weapon.pellets = 8, .weapon.spread = 7.0f, .weapon.cooldown = 48, .weapon.reload = 105, .weapon.range = 6.0f, .weapon.best_range = 2.0f, .weapon.plenty = 20, .weapon.number = 2, .label = 6, },
    {.name = "noisemaker", .role = 8, .noun = "noisemaker", .look = 21, .attack.look = 14, .gear = 5, .title = "Noisemaker", .about = "Throw it, and guards believe that you are there.", .bulk = 1, .stack = 1, .amount = 1, .price = 40, .sold_as = "", .soundings = 6, .loudness = 11, .label = 6, },
    {.name = "core", .role = 10, .noun = "core", .look = 22, .attack.look = 14, .gear = 7, .title = "Drive core", .about = "Heavy: you are slower, and your steps are heard.", .bulk = 6, .stack = 1, .amount = 1, .sold_as = "", .label = 6, },
    {.name = "terminal", .role = 18, .noun = "terminal", .look = 23, .score = 750, .attack.look = 14, .gear = 16, .title = "Terminal", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 12, },
    {.name = "regulator", .role = 19, .noun = "regulator", .look = 24, .score = 750, .attack.look = 14, .gear = 16, .title = "Regulator", .about = "", .stack = 1, .amount = 1, .sold_as = "", .label = 12, },
};

const hc_kinds HC_DEFAULT_KINDS = {
    .rules = {.crouch_speed = 1.4f, .walk_speed = 2.7f, .run_speed = 4.6f, .backward_pace = 1.0f, .laden_pace = 0.78f, .acceleration = 36.0f, .door_speed = 1.875f, .pushwall_speed = 0.9375f, .door_wait = 240, .difficulty.damage_percent = {50, 100, 130, 150}, .difficulty.aim_error = {0.09f, 0.06f, 0.045f, 0.04f}, .difficulty.chaser_pace = {0.75f, 1.0f, 1.2f, 1.45f}, .secret_score = 500, .win_score = 1000, .stealth = true, .prop_radius = 0.2f, .touch_range = 0.55f, .first_weapon = 18, .first_rounds = 20, },
    .count = HC_COUNT(LIST),
    .list = LIST,
    .hash = 0x4F41A7C4674FAB5Eu,
    .gear_count = 8,
    .gear_kinds = {18, 19, 20, 10, 9, 21, 11, 22, },
    .gear = {
        {"rifle", "Rifle", "Quick and true at any range, and heard far off.", (hc_look)18, 4, 1, 20, 1},
        {"pistol", "Quiet pistol", "Almost silent. Triple damage to an unaware guard.", (hc_look)19, 2, 1, 8, 1},
        {"shotgun", "Shotgun", "Wrecks anything close. Wakes the whole deck.", (hc_look)20, 3, 1, 15, 3},
        {"ammo", "Rounds", "For any gun. Thirty fill a cell.", (hc_look)8, 1, 30, 0, 0},
        {"medkit", "Medkit", "Restores 40 health.", (hc_look)7, 1, 1, 0, 0},
        {"noisemaker", "Noisemaker", "Throw it, and guards believe that you are there.", (hc_look)21, 1, 1, 0, 0},
        {"salvage", "Salvage", "Worth money, if you get it off the ship.", (hc_look)10, 1, 1, 0, 0},
        {"core", "Drive core", "Heavy: you are slower, and your steps are heard.", (hc_look)22, 6, 1, 0, 0},
    },
    .weapon_count = 3,
    .weapons = {0, 1, 2, },
};
