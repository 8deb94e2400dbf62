/* Wolfenstein 3D's kinds, and the numbers of their looks, for the importer. */
#ifndef HC_CONTENT_WOLF3D_KINDS_H
#define HC_CONTENT_WOLF3D_KINDS_H

#include "content/hullcast/kinds/ids.h"
#include "engine/assets/skin.h"
#include "engine/kinds/kinds.h"

extern const hc_kinds HC_WOLF3D_KINDS;

/* In the order of wolf3d.kinds. */
enum {
    HC_THING_WOLF_GUARD = HC_FIRST_LATE_THING,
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
    HC_THING_DECOR,
    HC_THING_WAYPOINT,
    HC_THING_SWITCH,
    HC_THING_WOLF_KNIFE,
    HC_THING_WOLF_PISTOL,
    HC_WOLF_KIND_COUNT,
};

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

/* The weapons in the hand. */
enum { HC_WOLF_KNIFE = HC_FIRST_SKIN_WEAPON, HC_WOLF_PISTOL, HC_WOLF_MACHINE_GUN, HC_WOLF_CHAIN_GUN };

#endif
