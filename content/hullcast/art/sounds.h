/* Hullcast's sound effects, by name. */
#ifndef HC_CONTENT_HULLCAST_ART_SOUNDS_H
#define HC_CONTENT_HULLCAST_ART_SOUNDS_H

enum { HC_SOUND_RATE = 22050 }; /* samples a second */

typedef enum hc_sound {
    HC_SOUND_RIFLE,
    HC_SOUND_PISTOL,
    HC_SOUND_SHOTGUN,
    HC_SOUND_DRY_FIRE,
    HC_SOUND_RICOCHET,
    HC_SOUND_HIT,
    HC_SOUND_WRECK,
    HC_SOUND_ALERT,
    HC_SOUND_BOLT,
    HC_SOUND_BITE,
    HC_SOUND_SERVO, /* a robot's step */
    HC_SOUND_HURT,
    HC_SOUND_STEP_LEFT,
    HC_SOUND_STEP_RIGHT,
    HC_SOUND_JUMP,
    HC_SOUND_LAND,
    HC_SOUND_DOOR_OPEN,
    HC_SOUND_DOOR_CLOSE,
    HC_SOUND_DENIED,
    HC_SOUND_PUSHWALL,
    HC_SOUND_PICKUP,
    HC_SOUND_HEAL,
    HC_SOUND_KEY,
    HC_SOUND_RESCUE,
    HC_SOUND_WIN,
    HC_SOUND_LOSE,
    HC_SOUND_MENU_MOVE,
    HC_SOUND_MENU_PICK,
    HC_SOUND_QUERY,   /* a guard grows suspicious */
    HC_SOUND_SIREN,   /* hunts */
    HC_SOUND_SONAR,   /* searches */
    HC_SOUND_RETREAT, /* withdraws */
    HC_SOUND_SIGH,    /* gives up */
    HC_SOUND_CHATTER, /* two guards signal, for HC_SIGNAL_TICKS */
    HC_SOUND_ROGER,
    HC_SOUND_STATIC,
    HC_SOUND_TAKEDOWN,
    HC_SOUND_RELOAD_START,
    HC_SOUND_RELOAD_END,
    HC_SOUND_SWAP_GUN,
    HC_SOUND_DROP,
    HC_SOUND_THROW,
    HC_SOUND_NOISEMAKER,
    HC_SOUND_JOINED,  /* a survivor starts to follow */
    HC_SOUND_WHIMPER, /* and takes fright */
    HC_SOUND_COPYING, /* this and the klaxon fit in a second, so that they can repeat */
    HC_SOUND_COPIED,
    HC_SOUND_KLAXON,
    HC_SOUND_EXPLOSION,
    HC_SOUND_CASH,
    HC_SOUND_HUM,   /* the ship; loops without a click */
    HC_SOUND_GROWL, /* from here to the fall: an enemy that is no machine */
    HC_SOUND_MURMUR,
    HC_SOUND_THUD,
    HC_SOUND_FALL,
    HC_SOUND_SWISH, /* a blow */
    HC_SOUND_TWANG, /* a projectile leaves */
    HC_SOUND_SWITCH,
    HC_SOUND_TELEPORT,
    HC_SOUND_PING,
    HC_SOUND_RALLY,    /* a guard sets off for a panel */
    HC_SOUND_DIALLING, /* a report, which quickens to its end */
    HC_SOUND_ALARM,    /* fits in two seconds, so that it can repeat */
    HC_SOUND_ALL_CLEAR,
    HC_SOUND_ARRIVAL,
    HC_SOUND_WHIRR, /* a camera turns */
    HC_SOUND_FOCUS, /* and notices something */
    HC_SOUND_POWER_DOWN,
    HC_SOUND_POWER_UP,
    HC_SOUND_SHORT_CIRCUIT,
    HC_SOUND_GLASS,
    HC_SOUND_TAP,
    HC_SOUND_DECOY,
    HC_SOUND_SPOOF,
    HC_SOUND_FOOLED,
    HC_SOUND_COUNT,
} hc_sound;

#endif
