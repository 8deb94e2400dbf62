/* Kinds are the numbers that tell one enemy, weapon, item or game from another. A set of them never changes
 * once it is made, so threads and worlds share it. The built-in sets are text in content/, and a level's own
 * `kind` lines make a copy (read.h). Code asks what a kind can do, never which it is.
 *
 * Times are in ticks, lengths in cells, and speeds in cells a second. docs/kinds.md describes each field. */
#ifndef HC_KINDS_KINDS_H
#define HC_KINDS_KINDS_H

#include "base/text.h"
#include "engine/mind/mind.h"
#include "hullcast/world.h"

/* Released hashes and recordings hold the ids of the first built-in kinds, and those of a level's own, which
 * follow them. So the built-in kinds that were added since, the late kinds, end a set, and their ids differ
 * from one set to another. Wolfenstein's has none of them. */
enum { HC_LATE_KINDS = 11 };

enum {
    HC_MAX_KINDS = 1024 + HC_LATE_KINDS,
    HC_NO_KIND = 0 /* the first of every set, which stands for an empty cell */
};

enum { HC_KIND_NAME_SIZE = 24 }; /* bytes, with the terminator */

/* A gear number is a kind's place in an inventory. It is an hc_gear, or a level's own. */
enum { HC_NO_GEAR = HC_MAX_GEAR };

typedef enum hc_role {
    HC_ROLE_NONE,
    HC_ROLE_ENEMY,
    HC_ROLE_START,
    HC_ROLE_EXIT,
    HC_ROLE_SURVIVOR,
    HC_ROLE_GUN, /* from here to the core, they go in a pack */
    HC_ROLE_AMMO,
    HC_ROLE_MEDKIT,
    HC_ROLE_NOISEMAKER,
    HC_ROLE_SALVAGE,
    HC_ROLE_ITEM, /* only carried; it takes no room, and cannot be dropped */
    HC_ROLE_CORE,
    HC_ROLE_KEY,
    HC_ROLE_PICKUP,   /* used up as it is touched */
    HC_ROLE_WEAPON,   /* of a ranked inventory */
    HC_ROLE_SCENERY,  /* in the way */
    HC_ROLE_DECOR,    /* not in the way */
    HC_ROLE_WAYPOINT, /* turns a guard on its beat to its facing */
    HC_ROLE_SWITCH,   /* in a wall flagged HC_CELL_EXIT: using it from the east or west wins */
    HC_ROLE_TERMINAL,
    HC_ROLE_REGULATOR,
    HC_ROLE_PANEL, /* this and the next two are devices, which are in nobody's way */
    HC_ROLE_LIGHT_SWITCH,
    HC_ROLE_LAMP_FIXTURE,
    HC_ROLE_TAP, /* from here to the upgrade, they go in a pack */
    HC_ROLE_DECOY,
    HC_ROLE_SPOOF,
    HC_ROLE_UPGRADE, /* works by being carried; it takes no room, and cannot be dropped */
    HC_ROLE_COUNT,
} hc_role;

enum { HC_NO_LOOK = -1 };

typedef enum hc_attack_type {
    HC_ATTACK_NONE,
    HC_ATTACK_BOLT,   /* a projectile, which can be dodged */
    HC_ATTACK_BITE,   /* melee */
    HC_ATTACK_BULLET, /* hitscan, with odds that fall with distance */
    HC_ATTACK_TOUCH,  /* on every tick of contact */
} hc_attack_type;

typedef struct hc_attack {
    int type;                /* hc_attack_type */
    int damage, damage_roll; /* plus a random amount below the second */
    int wind_up, recovery;
    int repeats, repeat_gap; /* further strikes in a burst */
    int hesitation;          /* the mean wait before the next, for each cell of distance */
    float miss_chance;       /* of a bite */
    bool sharp;              /* bullets count the distance as two thirds */
    /* Of a bolt, or of a weapon's projectile. */
    int look;
    float speed;
    int impact_look; /* what shows where it, or a weapon's shot or blow, meets a wall */
    int loudness;    /* of an enemy's shot, in cells */
} hc_attack;

typedef enum hc_door_skill { HC_OPENS_UNLOCKED, HC_OPENS_NONE, HC_OPENS_ALL } hc_door_skill;

typedef enum hc_weapon_type { HC_HITSCAN, HC_PROJECTILE, HC_MELEE } hc_weapon_type;

enum { HC_WEAPON_SLOTS = 9 };

typedef struct hc_weapon_stats {
    int hand; /* its picture in the hand, and its sound: an hc_weapon, or the level's own */
    int damage;
    int surprise; /* times the damage, to an unaware guard */
    int rounds_per_shot;
    bool quiet;
    int loudness; /* cells that the noise travels */

    /* A gun's. */
    int type;              /* hc_weapon_type */
    int magazine, pellets; /* with no magazine, it fires straight from what is carried */
    float spread;          /* degrees to either side */
    int cooldown, reload;
    int slot; /* its number key */
    bool flash;
    float splash;        /* the radius of a projectile's blast */
    int impact_loudness; /* where a projectile lands */

    float reach; /* of a melee weapon */

    /* A ranked weapon's. */
    bool automatic, fires_twice;

    /* Advice to the pilot, as in hc_pilot_weapon. With none, its adapter works some out. */
    float range, best_range;
    int plenty;

    int number; /* derived: its place in the set's `weapons` */
} hc_weapon_stats;

/* A tap's, a decoy's or a spoof's. */
typedef struct hc_gadget_stats {
    float reach;
    int lasts;
} hc_gadget_stats;

/* What carrying an upgrade multiplies by. In a kind, 0 is no effect. */
typedef struct hc_upgrade {
    float noise;   /* how far steps and landings are heard */
    float clarity; /* to guards */
    float damage;  /* that is taken */
    float boost;   /* the reach of a tap and a spoof, and the time of a tap */
} hc_upgrade;

/* An alarm panel's. The last panel to take a report gives the alarm its numbers. */
typedef struct hc_panel_stats {
    float range; /* from which guards run to it */
    int earshot; /* within which guards hear its report */
    int alarm_time[HC_MAX_DIFFICULTY];
    int wave[HC_MAX_DIFFICULTY], wave_delay[HC_MAX_DIFFICULTY]; /* the reserves that a report calls */
    bool lockdown;
    int reset_time, disable_time; /* a player's work at it */
} hc_panel_stats;

/* A field that is of no use to a kind's role is not read. */
typedef struct hc_kind {
    const char *name;          /* in level text */
    const char *noun;          /* in a sentence */
    const char *title, *about; /* in the pack */
    const char *sold_as;       /* a stack of it in the shop, if that is not its title */
    int role;                  /* hc_role */
    int look;                  /* hc_look, the level's own, or HC_NO_LOOK */
    int score;                 /* for felling, taking, rescuing or finishing it */
    int health[HC_MAX_DIFFICULTY];

    /* An enemy's. */
    hc_mind_params mind;
    hc_attack attack;
    float height;
    float turn_rate; /* degrees a second */
    int stun;        /* by a hit */
    int doors;       /* hc_door_skill */
    bool unshootable;
    bool machine;         /* it shows and sounds as one: beams between guards, servos, sirens */
    int hit_look;         /* what shows where it is hit */
    int drops, drop_look; /* a kind, when it falls; a look of 0 is that kind's own */
    int drops_instead;    /* if the first player has the weapon that it would drop */
    int becomes;          /* in place of falling */
    bool ends_level;
    bool boss; /* the HUD shows its health */

    /* An item's. */
    int gear;          /* its gear number, or HC_NO_GEAR */
    int bulk;          /* the cells that a stack takes */
    int stack;         /* how many make a stack */
    int amount;        /* how many lie on the floor as one item */
    int price;         /* in the shop */
    int most;          /* that a player can have; 0 picks a number by its role */
    int opens;         /* hc_key, or the level's own */
    hc_color color;    /* of a key; 0 picks one */
    bool carries_over; /* to the next level */
    int ammo;          /* the kind that a weapon uses, or that a pickup's `rounds` are of */
    int heals, only_up_to /* the most health at which it is taken */, rounds;
    bool treasure, extra_life;
    int soundings, loudness; /* of a noisemaker */
    hc_weapon_stats weapon;
    hc_panel_stats panel;
    int report_time; /* at a panel, or of a camera */
    hc_gadget_stats gadget;
    hc_upgrade upgrade;

    /* Derived from the rest. */
    int label;       /* hc_label */
    int ammo_gear;   /* the gear number of `ammo`, or HC_NO_GEAR */
    int key;         /* the hc_key that it is, or that its fall gives in the end */
    bool wins_level; /* its fall does, in the end */
    bool chases;     /* it has no mind, and knows where the player is */
} hc_kind;

/* Each array has one value for each difficulty. */
typedef struct hc_difficulty {
    int damage_percent[HC_MAX_DIFFICULTY]; /* of what enemies deal */
    float aim_error[HC_MAX_DIFFICULTY];    /* cells to either side, for each cell of distance */
    float chaser_pace[HC_MAX_DIFFICULTY];
} hc_difficulty;

/* What the lines `kind pace`, `kind difficulty` and `kind rules` say. */
typedef struct hc_rules {
    float crouch_speed, walk_speed, run_speed;
    float backward_pace, laden_pace; /* as shares of those */
    float acceleration;
    float door_speed, pushwall_speed;
    int door_wait;
    hc_difficulty difficulty;
    int secret_score, win_score;
    /* Players crouch, jump and take guards down, their steps and doors are heard, and marks show what
     * guards think. */
    bool stealth;
    /* In cells: a door that is worked from a crouch, and a regulator as it is wrecked. 0 picks the usual. */
    int eased_door_loudness, sabotage_loudness;
    /* Gear takes room, is dropped, and has a screen. Without a pack, all is taken by touch, up to its `most`.
     */
    bool pack;
    int pack_cells; /* 0 leaves each player their own */
    float prop_radius, touch_range;
    /* In place of a pack: weapons in an order, each of which comes with those before it, and up to
     * `most_rounds` that they share. Nothing is reloaded or dropped. */
    bool ranked;
    int first_weapon; /* a kind */
    int first_rounds, most_rounds;
} hc_rules;

typedef struct hc_kinds {
    hc_rules rules;
    int count;
    int late_count; /* of those */
    const hc_kind *list;

    /* Derived from those. */
    uint64_t hash;
    int gear_count;                   /* every gear number is below this */
    uint16_t gear_kinds[HC_GEAR_END]; /* the kind of each, or HC_NO_KIND for one that is not in use */
    hc_gear_info gear[HC_GEAR_END];
    int weapon_count;
    uint8_t weapons[HC_MAX_GEAR]; /* the gear numbers of those that the rules let a player hold */

    const struct hc_kinds *base; /* the built-in set that a level's lines changed; NULL in such a set */
} hc_kinds;

/* What level text starts from, and what the public hc_gear and hc_pack calls speak of. content/ defines it.
 */
extern const hc_kinds HC_DEFAULT_KINDS;

/* They last as long as the level. */
const hc_kinds *hc_level_kinds(const hc_level *level);
const hc_kinds *hc_world_kinds(const hc_world *world);

/* By name, in any letter case; or -1. */
int hc_kinds_find(const hc_kinds *kinds, hc_span name);
/* Also takes "guard" for the first enemy, unless there is a kind of that name. */
int hc_kinds_find_or_alias(const hc_kinds *kinds, hc_span word);

/* A kind as it is built in, or NULL for a level's own. */
const hc_kind *hc_kinds_original(const hc_kinds *kinds, int kind);

/* The first with a role, or HC_NO_KIND. */
int hc_kinds_first(const hc_kinds *kinds, hc_role role);

/* The first enemy that has a mind, or failing that the first enemy. */
int hc_kinds_first_guard(const hc_kinds *kinds);

/* Locks are numbered as their keys. The number of one by its name or its key's, or -1; the name that level
 * text gives it; the first kind of key that opens it; and its colour. */
int hc_lock_find(const hc_kinds *kinds, hc_span name);
const char *hc_lock_name(const hc_kinds *kinds, int lock);
const hc_kind *hc_lock_key(const hc_kinds *kinds, int lock);
hc_color hc_lock_color(const hc_kinds *kinds, int lock);

/* For a gear number that came from a file or a peer, and so may be any. */
static inline const hc_gear_info *hc_gear_shown(const hc_kinds *kinds, int gear) {
    return &kinds->gear[(unsigned)gear % (unsigned)kinds->gear_count];
}

static inline const hc_kind *hc_gear_kind(const hc_kinds *kinds, int gear) {
    return &kinds->list[kinds->gear_kinds[gear]];
}

static inline bool hc_has_own_weapons(const hc_kinds *kinds) {
    return kinds->base && kinds->weapon_count > kinds->base->weapon_count;
}

static inline bool hc_gear_is_gun(const hc_kinds *kinds, int gear) {
    return hc_gear_kind(kinds, gear)->role == HC_ROLE_GUN;
}

static inline bool hc_gear_can_drop(const hc_kinds *kinds, int gear) {
    int role = hc_gear_kind(kinds, gear)->role;
    return role == HC_ROLE_CORE || (kinds->rules.pack && role != HC_ROLE_ITEM && role != HC_ROLE_UPGRADE);
}

static inline bool hc_kind_goes_in_pack(const hc_kind *kind) {
    return (kind->role >= HC_ROLE_GUN && kind->role <= HC_ROLE_CORE) ||
           (kind->role >= HC_ROLE_TAP && kind->role <= HC_ROLE_UPGRADE);
}

static inline bool hc_kind_is_light(const hc_kind *kind) {
    return kind->role == HC_ROLE_LIGHT_SWITCH || kind->role == HC_ROLE_LAMP_FIXTURE;
}

static inline bool hc_kind_is_device(const hc_kind *kind) {
    return kind->role >= HC_ROLE_PANEL && kind->role <= HC_ROLE_LAMP_FIXTURE;
}

/* The grid holds these too, and is the same at every difficulty. */
static inline bool hc_kind_is_fixture(const hc_kind *kind) {
    return kind->label == HC_LABEL_EXIT || (kind->label == HC_LABEL_SCENERY && !hc_kind_is_device(kind)) ||
           kind->label == HC_LABEL_OBJECTIVE;
}

/* Whether it gives the crew something to do before they leave. */
static inline bool hc_kind_is_task(const hc_kind *kind) {
    return kind->role == HC_ROLE_SURVIVOR || kind->role == HC_ROLE_CORE || kind->label == HC_LABEL_OBJECTIVE;
}

#endif
