/* What follows from a set's fields, and the faults that no one field shows. */
#include "engine/kinds/derive.h"

#include "engine/kinds/fields.h"

static hc_label label_of(hc_role role) {
    switch (role) {
    case HC_ROLE_NONE: return HC_LABEL_SKY;
    case HC_ROLE_ENEMY: return HC_LABEL_ENEMY;
    case HC_ROLE_START: return HC_LABEL_CREW;
    case HC_ROLE_SURVIVOR: return HC_LABEL_SURVIVOR;
    case HC_ROLE_WAYPOINT: return HC_LABEL_FLOOR;
    case HC_ROLE_EXIT:
    case HC_ROLE_SWITCH: return HC_LABEL_EXIT;
    case HC_ROLE_PANEL:
    case HC_ROLE_LIGHT_SWITCH:
    case HC_ROLE_LAMP_FIXTURE:
    case HC_ROLE_SCENERY:
    case HC_ROLE_DECOR: return HC_LABEL_SCENERY;
    case HC_ROLE_TERMINAL:
    case HC_ROLE_REGULATOR: return HC_LABEL_OBJECTIVE;
    default: return HC_LABEL_PICKUP;
    }
}

/* What an enemy has become by the time that it falls; NULL if it never does. */
static const hc_kind *last_form(const hc_kinds *kinds, const hc_kind *kind) {
    for (int forms = 0; forms < kinds->count; forms++) {
        if (!kind->becomes) return kind;
        kind = &kinds->list[kind->becomes];
    }
    return NULL;
}

static const char *attack_fault(const hc_kind *kind) {
    const hc_attack *attack = &kind->attack;
    if (attack->type == HC_ATTACK_NONE) return NULL;
    if (kind->mind.attack_range == 0) return "its attack needs an attack-range";
    if (attack->type == HC_ATTACK_TOUCH) return NULL;
    if (kind->mind.engage_range == 0) return "its attack needs an engage-range";
    if (kind->mind.engage_range > kind->mind.attack_range)
        return "its engage-range is beyond its attack-range, so it would stop out of reach";
    if (attack->wind_up == 0) return "its attack needs a wind-up";
    if (attack->type == HC_ATTACK_BOLT && attack->look == HC_NO_LOOK) return "its bolt needs a look";
    return attack->repeats && !attack->repeat_gap ? "its repeats need a repeat-gap" : NULL;
}

static const char *fall_fault(const hc_kinds *kinds, const hc_kind *kind) {
    const hc_kind *drop = &kinds->list[kind->drops], *next = &kinds->list[kind->becomes];
    if (kind->drops && (label_of(drop->role) != HC_LABEL_PICKUP || drop->role == HC_ROLE_CORE))
        return "what it drops must be a gun, a supply, a key or a pickup";
    if (!kind->becomes) return NULL;
    if (next->role != HC_ROLE_ENEMY) return "what it becomes must be an enemy";
    if ((next->attack.type == HC_ATTACK_TOUCH) != (kind->attack.type == HC_ATTACK_TOUCH))
        return "a guard cannot become a chaser, nor a chaser a guard";
    if (next->mind.fixed != kind->mind.fixed) return "a camera cannot become a guard, nor a guard a camera";
    if (kind->drops || kind->ends_level) return "give drops and ends-level to what it becomes";
    return last_form(kinds, kind) ? NULL : "it becomes one kind after another, and never falls";
}

static const char *enemy_fault(const hc_kinds *kinds, const hc_kind *kind) {
    if (kind->unshootable && (kind->drops || kind->becomes || kind->ends_level))
        return "it is unshootable, so it can have no drops, becomes or ends-level";
    const char *fault = attack_fault(kind);
    return fault ? fault : fall_fault(kinds, kind);
}

static const char *gun_fault(const hc_kind *kind) {
    const hc_weapon_stats *weapon = &kind->weapon;
    if (kind->stack != 1 || kind->most > 1) return "guns do not stack";
    if (weapon->hand == HC_NO_LOOK) return "a gun needs a hand, as in hand=pistol";
    if (weapon->type == HC_PROJECTILE && kind->attack.look == HC_NO_LOOK) return "its bolt needs a look";
    if (weapon->range > 0 && weapon->best_range > weapon->range)
        return "its pilot-best-range is beyond its pilot-range";
    return weapon->magazine && weapon->rounds_per_shot > weapon->magazine
               ? "a shot takes more rounds than its magazine holds"
               : NULL;
}

const char *hc_kind_fault(const hc_kinds *kinds, const hc_kind *kind) {
    bool may_hide = kind->role == HC_ROLE_START || kind->role == HC_ROLE_NONE ||
                    kind->role == HC_ROLE_WAYPOINT || kind->role == HC_ROLE_EXIT ||
                    kind->role == HC_ROLE_SWITCH || kind->role == HC_ROLE_WEAPON;
    if (kind->look == HC_NO_LOOK && !may_hide) return "it needs a look, as in look=plant";
    if (kind->ammo && kinds->list[kind->ammo].role != HC_ROLE_AMMO)
        return "its ammo must be ammunition, as made by 'kind arrows: ammo'";
    switch (kind->role) {
    case HC_ROLE_ENEMY: return enemy_fault(kinds, kind);
    case HC_ROLE_PANEL:
        for (int i = 0; i < HC_MAX_DIFFICULTY; i++)
            if (kind->panel.wave[i] && kind->panel.wave_delay[i] >= kind->panel.alarm_time[i])
                return "its wave-delay is as long as its alarm-time, so no reserve would arrive";
        return NULL;
    case HC_ROLE_KEY: return kind->opens ? NULL : "a key must open a lock";
    case HC_ROLE_MEDKIT: return kind->heals ? NULL : "a medkit must heal";
    case HC_ROLE_CORE:
        return kind->stack != 1     ? "cores do not stack"
               : kind->carries_over ? "a core stays in its level"
                                    : NULL;
    case HC_ROLE_PICKUP: return kind->ammo && !kind->rounds ? "its ammo does nothing without rounds" : NULL;
    case HC_ROLE_GUN: return gun_fault(kind);
    case HC_ROLE_UPGRADE:
        return kind->bulk || kind->stack != 1 || kind->most != 1
                   ? "an upgrade takes no room, and a player has one at most"
                   : NULL;
    default: return NULL;
    }
}

static void derive_kind(const hc_kinds *kinds, hc_kind *kind) {
    const hc_kind *last = last_form(kinds, kind);
    kind->label = (int)label_of(kind->role);
    kind->key = kind->opens ? kind->opens : kinds->list[last->drops].opens;
    kind->ammo_gear = kind->ammo                  ? kinds->list[kind->ammo].gear
                      : kind->role == HC_ROLE_GUN ? HC_NO_GEAR
                                                  : HC_GEAR_AMMO;
    if (kind->rounds == HC_USUAL_ROUNDS)
        kind->rounds = kind->ammo && !kind->weapon.magazine ? kinds->list[kind->ammo].amount : 0;
    kind->wins_level = last->ends_level;
    kind->chases = kind->attack.type == HC_ATTACK_TOUCH;
    kind->mind.melee = kind->chases || kind->attack.type == HC_ATTACK_BITE;
    /* That is how a mind knows that it is unarmed. */
    if (kind->attack.type == HC_ATTACK_NONE) kind->mind.attack_range = kind->mind.engage_range = 0;
}

static void derive_gear(hc_kinds *kinds, hc_kind *list) {
    int held = kinds->rules.ranked ? HC_ROLE_WEAPON : HC_ROLE_GUN;
    kinds->weapon_count = 0;
    for (int gear = 0; gear < kinds->gear_count; gear++) {
        hc_kind *kind = &list[kinds->gear_kinds[gear]];
        kinds->gear[gear] =
            (hc_gear_info){kind->name, kind->title, kind->about,           (hc_look)hc_maxi(kind->look, 0),
                           kind->bulk, kind->stack, kind->weapon.magazine, kind->weapon.rounds_per_shot};
        if (kind->role != held) continue;
        kind->weapon.number = kinds->weapon_count;
        kinds->weapons[kinds->weapon_count++] = (uint8_t)gear;
    }
}

/* A late kind is part of a set's hash only where a level has changed it. */
static bool is_hashed(const hc_kinds *kinds, int index) {
    return index < kinds->count - kinds->late_count ||
           hc_kind_fields_hash(0, HC_KIND_FIELDS, &kinds->list[index]) !=
               hc_kind_fields_hash(0, HC_KIND_FIELDS, hc_kinds_original(kinds, index));
}

void hc_kinds_derive(hc_kinds *kinds, hc_kind *list) {
    derive_gear(kinds, list);
    kinds->hash = hc_kind_fields_hash(0, HC_RULE_FIELDS, &kinds->rules);
    for (hc_kind *kind = list; kind < list + kinds->count; kind++) {
        derive_kind(kinds, kind);
        if (is_hashed(kinds, (int)(kind - list)))
            kinds->hash = hc_kind_fields_hash(kinds->hash, HC_KIND_FIELDS, kind);
    }
}
