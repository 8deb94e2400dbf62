/* The usual numbers of each sort of kind and weapon, and the fields that only some have a use for. */
#include "engine/kinds/presets.h"

#include "engine/kinds/derive.h"

enum { SMALL_NOISE = 2, LANDING_NOISE = 5, BLAST_NOISE = 16 }; /* cells */

static void start_from_first(const hc_kinds *base, hc_role role, hc_kind *kind) {
    const hc_kind named = *kind;
    *kind = base->list[hc_kinds_first(base, role)];
    kind->name = named.name;
    kind->noun = named.noun;
    kind->title = named.title;
    kind->gear = HC_NO_GEAR;
    kind->opens = 0;
}

static void forget_pilot_advice(hc_weapon_stats *weapon) { weapon->range = weapon->best_range = 0; }

void hc_kind_start_plain(const hc_kinds *base, hc_role word, hc_kind *kind) {
    switch (word) {
    case HC_ROLE_WEAPON:
    case HC_ROLE_GUN:
        start_from_first(base, HC_ROLE_GUN, kind);
        kind->ammo = HC_NO_KIND;
        kind->rounds = HC_USUAL_ROUNDS;
        kind->bulk = 2;
        kind->weapon.magazine = kind->weapon.plenty = 0;
        kind->weapon.cooldown = HC_TICK_RATE / 2;
        forget_pilot_advice(&kind->weapon);
        break;
    case HC_ROLE_AMMO:
    case HC_ROLE_MEDKIT:
    case HC_ROLE_KEY: start_from_first(base, word, kind); break;
    case HC_ROLE_ITEM:
        kind->role = HC_ROLE_ITEM;
        kind->carries_over = true;
        break;
    case HC_ROLE_PICKUP:
    case HC_ROLE_SCENERY:
    case HC_ROLE_DECOR: kind->role = (int)word; break;
    default: break;
    }
}

void hc_kind_preset_weapon(hc_kind *kind) {
    hc_weapon_stats *weapon = &kind->weapon;
    forget_pilot_advice(weapon);
    weapon->splash = 0;
    weapon->flash = weapon->type == HC_HITSCAN;
    if (weapon->type == HC_HITSCAN) return;
    /* Pictures of its own stay. */
    if (weapon->hand < HC_HAND_COUNT) weapon->hand = weapon->type == HC_MELEE ? HC_HAND_BLADE : HC_HAND_WAND;
    if (kind->look < HC_LOOK_COUNT) kind->look = weapon->type == HC_MELEE ? HC_LOOK_BLADE : HC_LOOK_WAND;
    if (kind->attack.look == HC_LOOK_BOLT) kind->attack.look = HC_LOOK_ORB;
    if (kind->attack.impact_look == HC_LOOK_SPARK) kind->attack.impact_look = HC_LOOK_PUFF;
    weapon->quiet = true;
    weapon->loudness = SMALL_NOISE;
    kind->attack.speed = 14;
    weapon->impact_loudness = LANDING_NOISE;
    if (weapon->type == HC_PROJECTILE) return;
    kind->ammo = HC_NO_KIND;
    weapon->magazine = 0;
    weapon->pellets = weapon->rounds_per_shot = 1;
    weapon->reach = 1;
    weapon->spread = 25;
}

static void preset_gun(hc_kind *kind, const hc_kind *before, hc_kind_pairs given) {
    hc_weapon_stats *weapon = &kind->weapon;
    if (before->ammo && !kind->ammo && !hc_kind_pair_named(given, "magazine")) weapon->magazine = 0;
    if (before->weapon.magazine && !weapon->magazine && !hc_kind_pair_named(given, "rounds"))
        kind->rounds = HC_USUAL_ROUNDS;
    if (before->weapon.splash == 0 && weapon->splash > 0 && !hc_kind_pair_named(given, "impact-loudness"))
        weapon->impact_loudness = BLAST_NOISE;
}

void hc_kind_preset_rest(hc_kind *kind, const hc_kind *before, hc_kind_pairs given) {
    if (kind->role == HC_ROLE_GUN) preset_gun(kind, before, given);
    if ((kind->role == HC_ROLE_ENEMY || kind->role == HC_ROLE_REGULATOR) &&
        hc_kind_pair_named(given, "title"))
        kind->noun = kind->title;
    if (kind->role != HC_ROLE_ENEMY) return;
    if (!before->machine || kind->machine) return;
    if (!hc_kind_pair_named(given, "hit-look")) kind->hit_look = HC_LOOK_PUFF;
    if (!hc_kind_pair_named(given, "impact-look")) kind->attack.impact_look = HC_LOOK_PUFF;
}

bool hc_kind_check_given(const hc_kind *kind, hc_kind_pairs given, hc_error *error) {
    const hc_weapon_stats *weapon = &kind->weapon;
    bool is_gun = kind->role == HC_ROLE_GUN, is_item = kind->role == HC_ROLE_ITEM;
    bool grounded = is_gun && weapon->type != HC_PROJECTILE;
    bool is_camera = kind->mind.fixed, walks = kind->role == HC_ROLE_ENEMY && !is_camera;
    const struct {
        const char *field;
        bool is_idle;
        const char *why;
    } RULES[] = {
        {"repeat-gap", !kind->attack.repeats, "without repeats"},
        {"bolt-look", grounded, "without attack=projectile"},
        {"bolt-speed", grounded, "without attack=projectile"},
        {"splash", grounded, "without attack=projectile"},
        {"impact-loudness", grounded, "without attack=projectile"},
        {"reach", is_gun && weapon->type != HC_MELEE, "without attack=melee"},
        {"pellets", is_gun && weapon->type == HC_MELEE, "with attack=melee"},
        {"reload", is_gun && !weapon->magazine, "without a magazine"},
        {"rounds", is_gun && !kind->ammo, "without ammo"},
        {"pilot-plenty", is_gun && !kind->ammo, "without ammo"},
        {"rounds-per-shot", is_gun && !kind->ammo && !weapon->magazine, "without ammo or a magazine"},
        {"fov", walks, "without like=camera"},
        {"sweep", walks, "without like=camera"},
        {"report-time", walks, "for a guard, which takes the time of its panel"},
        {"attack", is_camera && kind->attack.type, "for a camera"},
        {"walk-speed", is_camera, "for a camera"},
        {"run-speed", is_camera, "for a camera"},
        {"fearless", is_camera, "for a camera"},
        {"stun", is_camera, "for a camera"},
        {"doors", is_camera, "for a camera"},
        {"fight-range", walks ? !kind->attack.type : is_camera, "without an attack"},
        {"bulk", is_item, "for an item, which takes no room"},
        {"stack", is_item, "for an item, which takes no room"},
    };
    for (int i = 0; i < HC_COUNT(RULES); i++)
        if (RULES[i].is_idle && hc_kind_pair_named(given, RULES[i].field))
            return hc_fail(error, HC_ERROR_FORMAT, "%s does nothing %s", RULES[i].field, RULES[i].why);
    return true;
}
