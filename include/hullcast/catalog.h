/* The names of everything that can be seen. Levels and scenes hold these numbers, and the art turns them into
 * pixels, so neither side includes the other. A look is only a picture: what a thing does is up to its kind
 * (docs/kinds.md). The numbers are stored in recordings, so new entries go at the end of their list.
 *
 * The strings that these calls return are constants.
 *
 *     for (hc_key key = HC_KEY_GOLD; key < HC_KEY_COUNT; key++)
 *         if (scene->hud.keys >> key & 1) printf("the %s key\n", hc_key_name(key));
 */
#ifndef HULLCAST_CATALOG_H
#define HULLCAST_CATALOG_H

#include "base.h"

/* X(constant, name in level text) */
#define HC_MATERIALS(X) \
    X(FLAT, "flat") /* plain white, so the tint is its colour */ \
    X(SKY, "sky")   /* as a ceiling: none */ \
    X(PANEL, "panel") \
    X(BRICK, "brick") \
    X(STONE, "stone") \
    X(HULL, "hull") \
    X(PIPES, "pipes") \
    X(STRIP, "strip") /* a panel with a lit strip */ \
    X(SCREENS, "screens") \
    X(SERVERS, "servers") \
    X(WINDOW, "window") /* its glass shows the sky */ \
    X(CONTAINER, "container") \
    X(CLINIC, "clinic") \
    X(BUNKS, "bunks") \
    X(LOCKERS, "lockers") \
    X(REACTOR, "reactor") \
    X(HAZARD, "hazard") \
    X(VENT, "vent") \
    X(CRATE, "crate") \
    X(DESK, "desk") \
    X(DOOR, "door") \
    X(DOOR_GOLD, "door-gold") \
    X(DOOR_SILVER, "door-silver") \
    X(DOOR_RED, "door-red") \
    X(DOOR_BLUE, "door-blue") \
    X(JAMB, "jamb") \
    X(SIGN, "sign") /* reads DECK 7 */ \
    X(SIGN_EXIT, "sign-exit") \
    X(SIGN_AIRLOCK, "sign-airlock") \
    X(SIGN_BRIDGE, "sign-bridge") \
    X(SIGN_CARGO, "sign-cargo") \
    X(SIGN_QUARTERS, "sign-quarters") \
    X(SIGN_MEDICAL, "sign-medical") \
    X(SIGN_REACTOR, "sign-reactor") \
    X(PLATE, "plate") \
    X(TREAD, "tread") \
    X(GRATE, "grate") \
    X(TILE, "tile") \
    X(CARPET, "carpet") \
    X(LID, "lid") /* the top of a crate */ \
    X(PAD, "pad") /* marks an exit */ \
    X(CEILING, "ceiling") \
    X(DUCTS, "ducts") \
    X(LAMP, "lamp") \
    X(GRILLE, "grille")       /* a vent's door */ \
    X(DUCT, "duct")           /* inside a vent */ \
    X(PARTITION, "partition") /* of a cabin */ \
    X(SHELVES, "shelves") \
    X(COT, "cot")         /* as cover, a bed */ \
    X(BLANKET, "blanket") /* and its top */ \
    X(CONSOLE, "console") /* the top of a desk */ \
    X(HATCH, "hatch")     /* an airlock's outer door */ \
    X(BARS, "bars") \
    X(FENCE, "fence") \
    X(GATE, "gate")           /* a barred door */ \
    X(SWITCH, "switch")       /* a lever, up */ \
    X(SWITCH_ON, "switch-on") /* and thrown */ \
    X(BOARDS, "boards") \
    X(DOOR_WOOD, "door-wood")

#define HC_MATERIAL_CONSTANT(constant, name) HC_MATERIAL_##constant,
typedef enum hc_material { HC_MATERIALS(HC_MATERIAL_CONSTANT) HC_MATERIAL_COUNT } hc_material;
#undef HC_MATERIAL_CONSTANT

HC_API const char *hc_material_name(hc_material material);

/* What a sprite depicts. */
typedef enum hc_look {
    HC_LOOK_SENTRY,
    HC_LOOK_HOUND,
    HC_LOOK_SCOUT,
    HC_LOOK_HEAVY,
    HC_LOOK_CHASER,
    HC_LOOK_SURVIVOR,
    HC_LOOK_CREW, /* another player */
    HC_LOOK_MEDKIT,
    HC_LOOK_AMMO,
    HC_LOOK_KEY, /* in the sprite's signal colour */
    HC_LOOK_SALVAGE,
    HC_LOOK_BARREL,
    HC_LOOK_PLANT,
    HC_LOOK_BEACON, /* stands on an exit, in the sprite's signal colour */
    HC_LOOK_BOLT,   /* an enemy's shot in flight */
    HC_LOOK_SPARK,  /* where a shot landed */
    HC_LOOK_MARK,   /* over a guard's head, in its signal colour; the frame is an hc_mark */
    HC_LOOK_PULSE,  /* one bead of the signal between two guards, in the sprite's signal colour */
    HC_LOOK_RIFLE,  /* this and the next two: lying on the floor */
    HC_LOOK_PISTOL,
    HC_LOOK_SHOTGUN,
    HC_LOOK_NOISEMAKER, /* its lamp is in the sprite's signal colour, as are those of the next three */
    HC_LOOK_CORE,
    HC_LOOK_TERMINAL,
    HC_LOOK_REGULATOR, /* of a reactor */
    HC_LOOK_BLADE,     /* this and the next five are for levels' own kinds */
    HC_LOOK_WAND,
    HC_LOOK_ORB,  /* a player's projectile */
    HC_LOOK_PUFF, /* of dust, in place of a spark */
    HC_LOOK_CARBINE,
    HC_LOOK_PERSON, /* another player, in plain clothes */
    HC_LOOK_PANEL,  /* of the alarm. This and the next four are devices, whose poses are their states */
    HC_LOOK_CAMERA,
    HC_LOOK_LIGHT_SWITCH,
    HC_LOOK_LAMP_FIXTURE,
    HC_LOOK_ENTRY, /* where reinforcements arrive */
    HC_LOOK_TAP,
    HC_LOOK_DECOY,    /* folded, as it is carried */
    HC_LOOK_HOLOGRAM, /* the figure that a decoy puts up */
    HC_LOOK_SPOOF,
    HC_LOOK_BOOTS,
    HC_LOOK_CLOAK,
    HC_LOOK_PLATING,
    HC_LOOK_AMPLIFIER,
    HC_LOOK_COUNT,
} hc_look;

/* What a sprite is doing. A look without a pose shows HC_POSE_STAND. */
typedef enum hc_pose {
    HC_POSE_STAND,  /* at ease; objects loop up to HC_POSE_FRAMES frames */
    HC_POSE_WALK,   /* at ease, HC_POSE_FRAMES frames */
    HC_POSE_READY,  /* standing, on guard; a survivor cowers */
    HC_POSE_STALK,  /* walking on guard, HC_POSE_FRAMES frames; a survivor runs */
    HC_POSE_ATTACK, /* frame 0 winds up, frame 1 strikes */
    HC_POSE_PAIN,
    HC_POSE_DIE, /* HC_POSE_FRAMES frames; the last is the wreck */
    HC_POSE_COUNT,
    /* A device is live in HC_POSE_STAND, and wrecked in HC_POSE_DIE. */
    HC_POSE_ACTIVE = HC_POSE_ATTACK, /* it reports, sounds the alarm or lets a guard in; two frames */
    HC_POSE_OFF = HC_POSE_PAIN,      /* disabled or switched off */
} hc_pose;

enum { HC_POSE_FRAMES = 4 };

typedef enum hc_mark {
    HC_MARK_QUESTION,
    HC_MARK_ALARM,
    HC_MARK_SIGNAL,
    HC_MARK_FLEEING,
    HC_MARK_REPORTING, /* a bell: it runs for a panel, or reports */
    HC_MARK_TAPPED,
    HC_MARK_SPOOFED,
    HC_MARK_COUNT,
} hc_mark;

/* What a map shows a sprite as, where its label does not say enough. */
typedef enum hc_map_mark {
    HC_MAP_MARK_NONE,
    HC_MAP_MARK_PANEL,
    HC_MAP_MARK_CAMERA,
    HC_MAP_MARK_LIGHT_SWITCH,
    HC_MAP_MARK_LAMP,
    HC_MAP_MARK_ENTRY,
    HC_MAP_MARK_DECOY,
    HC_MAP_MARK_COUNT,
} hc_map_mark;

typedef enum hc_weapon { HC_WEAPON_RIFLE, HC_WEAPON_PISTOL, HC_WEAPON_SHOTGUN, HC_WEAPON_COUNT } hc_weapon;

/* What else can be shown in the hand, for a level's own weapons. */
enum { HC_HAND_BLADE = HC_WEAPON_COUNT, HC_HAND_WAND, HC_HAND_CARBINE, HC_HAND_COUNT };

/* Frame 0 is at rest, 1 is the shot with its muzzle flash, 2 and 3 recoil and recover. */
enum { HC_WEAPON_FRAMES = 4 };

/* A key opens the doors that have its lock. Sets of keys are masks of 1 << key. */
typedef enum hc_key { HC_KEY_NONE, HC_KEY_GOLD, HC_KEY_SILVER, HC_KEY_RED, HC_KEY_BLUE, HC_KEY_COUNT } hc_key;

/* A level's own keys are numbered on from HC_KEY_COUNT. The two calls below know only the built-in ones. */
enum { HC_MAX_KEYS = 32 };

HC_API const char *hc_key_name(hc_key key);
HC_API hc_color hc_key_color(hc_key key);

/* The class of a pixel. */
typedef enum hc_label {
    HC_LABEL_SKY,
    HC_LABEL_CEILING,
    HC_LABEL_FLOOR,
    HC_LABEL_WALL,
    HC_LABEL_DOOR,
    HC_LABEL_ENEMY,
    HC_LABEL_PICKUP,
    HC_LABEL_SURVIVOR,
    HC_LABEL_CREW,
    HC_LABEL_EXIT,
    HC_LABEL_SCENERY,   /* wrecks too */
    HC_LABEL_EFFECT,    /* bolts and sparks */
    HC_LABEL_OBJECTIVE, /* a terminal or a regulator, to be used */
    HC_LABEL_COUNT,
} hc_label;

#endif
