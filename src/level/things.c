#include "level/things.h"

const hc_thing_kind HC_THING_KINDS[HC_THING_COUNT] = {
    [HC_THING_NONE] = {.name = "empty"},
    [HC_THING_SENTRY] = {.name = "sentry", HC_LABEL_ENEMY, HC_LOOK_SENTRY},
    [HC_THING_HOUND] = {.name = "hound", HC_LABEL_ENEMY, HC_LOOK_HOUND},
    [HC_THING_SCOUT] = {.name = "scout", HC_LABEL_ENEMY, HC_LOOK_SCOUT},
    [HC_THING_HEAVY] = {.name = "heavy", HC_LABEL_ENEMY, HC_LOOK_HEAVY},
    [HC_THING_CHASER] = {.name = "chaser", HC_LABEL_ENEMY, HC_LOOK_CHASER},
    [HC_THING_START] = {.name = "start", HC_LABEL_CREW, HC_LOOK_CREW},
    [HC_THING_EXIT] = {.name = "exit", HC_LABEL_EXIT, HC_LOOK_BEACON},
    [HC_THING_SURVIVOR] = {.name = "survivor", HC_LABEL_SURVIVOR, HC_LOOK_SURVIVOR},
    [HC_THING_MEDKIT] = {.name = "medkit", HC_LABEL_PICKUP, HC_LOOK_MEDKIT},
    [HC_THING_AMMO] = {.name = "ammo", HC_LABEL_PICKUP, HC_LOOK_AMMO},
    [HC_THING_SALVAGE] = {.name = "salvage", HC_LABEL_PICKUP, HC_LOOK_SALVAGE},
    [HC_THING_KEY_GOLD] = {.name = "key-gold", HC_LABEL_PICKUP, HC_LOOK_KEY, HC_KEY_GOLD},
    [HC_THING_KEY_SILVER] = {.name = "key-silver", HC_LABEL_PICKUP, HC_LOOK_KEY, HC_KEY_SILVER},
    [HC_THING_KEY_RED] = {.name = "key-red", HC_LABEL_PICKUP, HC_LOOK_KEY, HC_KEY_RED},
    [HC_THING_KEY_BLUE] = {.name = "key-blue", HC_LABEL_PICKUP, HC_LOOK_KEY, HC_KEY_BLUE},
    [HC_THING_BARREL] = {.name = "barrel", HC_LABEL_SCENERY, HC_LOOK_BARREL},
    [HC_THING_PLANT] = {.name = "plant", HC_LABEL_SCENERY, HC_LOOK_PLANT},
};
