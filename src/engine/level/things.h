/* What a level can place in a cell. */
#ifndef HC_LEVEL_THINGS_H
#define HC_LEVEL_THINGS_H

#include "engine/assets/skin.h"
#include "hullcast/guard.h"

typedef enum hc_thing_type {
    HC_THING_NONE,
    HC_THING_SENTRY,
    HC_THING_HOUND,
    HC_THING_SCOUT,
    HC_THING_HEAVY,
    HC_THING_CHASER,
    HC_THING_START,
    HC_THING_EXIT,
    HC_THING_SURVIVOR,
    HC_THING_MEDKIT,
    HC_THING_AMMO,
    HC_THING_SALVAGE,
    HC_THING_KEY_GOLD,
    HC_THING_KEY_SILVER,
    HC_THING_KEY_RED,
    HC_THING_KEY_BLUE,
    HC_THING_BARREL,
    HC_THING_PLANT,
    HC_THING_RIFLE,
    HC_THING_PISTOL,
    HC_THING_SHOTGUN,
    HC_THING_NOISEMAKER,
    HC_THING_CORE,
    HC_THING_TERMINAL,
    HC_THING_REGULATOR,
    HC_THING_COUNT, /* of those that level text can name. The rest are Wolfenstein 3D's. */

    HC_THING_WOLF_GUARD = HC_THING_COUNT,
    HC_THING_WOLF_DOG,
    HC_THING_WOLF_SS,
    HC_THING_WOLF_OFFICER,
    HC_THING_WOLF_MUTANT,
    HC_THING_WOLF_HANS,
    HC_THING_WOLF_GRETEL,
    HC_THING_WOLF_SCHABBS,
    HC_THING_WOLF_GIFTMACHER,
    HC_THING_WOLF_FETTGESICHT,
    HC_THING_WOLF_FAKE_HITLER,
    HC_THING_WOLF_ARMOURED_HITLER,
    HC_THING_WOLF_HITLER, /* never placed: he steps out of the armour */
    HC_THING_WOLF_GHOST,
    HC_THING_DOG_FOOD,
    HC_THING_MEAL,
    HC_THING_FIRST_AID,
    HC_THING_GORE,
    HC_THING_CLIP,
    HC_THING_DROPPED_CLIP,
    HC_THING_MACHINE_GUN,
    HC_THING_CHAIN_GUN,
    HC_THING_CROSS,
    HC_THING_CHALICE,
    HC_THING_CHEST,
    HC_THING_CROWN,
    HC_THING_EXTRA_LIFE,
    HC_THING_DECOR,    /* scenery that is not in the way */
    HC_THING_WAYPOINT, /* unseen: turns a guard on its beat to its facing */
    HC_THING_SWITCH,   /* unseen, in a wall flagged HC_CELL_EXIT: using it from the east or west wins */
    HC_THING_KIND_COUNT,
} hc_thing_type;

/* The looks of a Wolfenstein level. Objects come first, in the order of their sprites in the game's files. */
enum {
    HC_WOLF_OBJECTS = HC_FIRST_SKIN_LOOK,
    HC_WOLF_ENEMIES = HC_WOLF_OBJECTS + 50, /* in the order above, and then the other three ghosts */
    HC_WOLF_LOOK_DEAD_GUARD = HC_WOLF_ENEMIES + HC_THING_WOLF_GHOST - HC_THING_WOLF_GUARD + 4,
    HC_WOLF_LOOK_SYRINGE,
    HC_WOLF_LOOK_FIRE,
    HC_WOLF_LOOK_ROCKET, /* in flight; z is 0 */
};

/* By the object's code in a map. */
#define HC_WOLF_OBJECT_LOOK(code) (HC_WOLF_OBJECTS + (code)-21)
#define HC_WOLF_ENEMY_LOOK(type) (HC_WOLF_ENEMIES + (type)-HC_THING_WOLF_GUARD)

/* The weapons of a Wolfenstein level. */
enum { HC_WOLF_KNIFE = HC_FIRST_SKIN_WEAPON, HC_WOLF_PISTOL, HC_WOLF_MACHINE_GUN, HC_WOLF_CHAIN_GUN };

typedef struct hc_thing_kind {
    const char *name; /* in level text */
    hc_label label;   /* which is also its role */
    int look;         /* hc_look, or the skin's */
    hc_key key;       /* that it is, or that it drops when it falls */
    bool ends_level;  /* when it falls */
} hc_thing_kind;

extern const hc_thing_kind HC_THING_KINDS[HC_THING_KIND_COUNT];

/* The grid holds these too, and is the same at every difficulty. */
static inline bool hc_thing_is_fixture(hc_thing_type type) {
    hc_label role = HC_THING_KINDS[type].label;
    return role == HC_LABEL_EXIT || role == HC_LABEL_SCENERY || role == HC_LABEL_OBJECTIVE;
}

#endif
