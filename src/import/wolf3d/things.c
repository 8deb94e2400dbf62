/* The codes of a map's second plane. Its angles run anticlockwise, and ours clockwise. */
#include "import/wolf3d/level.h"

enum { EAST = 0, SOUTH = 90, NORTH = 270 };
enum { FIRST_START = 19, FIRST_OBJECT = 23, LAST_OBJECT = 70, FIRST_WAYPOINT = 90, WAYPOINTS = 8 };

/* Any other object is decor. */
static const uint8_t OBJECTS[LAST_OBJECT + 1] = {
    [24] = HC_THING_BARREL,     [25] = HC_THING_BARREL, [26] = HC_THING_BARREL,
    [28] = HC_THING_BARREL,     [30] = HC_THING_BARREL, [31] = HC_THING_BARREL,
    [33] = HC_THING_BARREL,     [34] = HC_THING_BARREL, [35] = HC_THING_BARREL,
    [36] = HC_THING_BARREL,     [39] = HC_THING_BARREL, [40] = HC_THING_BARREL,
    [41] = HC_THING_BARREL,     [45] = HC_THING_BARREL, [58] = HC_THING_BARREL,
    [59] = HC_THING_BARREL,     [60] = HC_THING_BARREL, [62] = HC_THING_BARREL,
    [63] = HC_THING_BARREL,     [68] = HC_THING_BARREL, [69] = HC_THING_BARREL,

    [29] = HC_THING_DOG_FOOD,   [47] = HC_THING_MEAL,   [48] = HC_THING_FIRST_AID,
    [57] = HC_THING_GORE,       [61] = HC_THING_GORE,   [43] = HC_THING_KEY_GOLD,
    [44] = HC_THING_KEY_SILVER, [49] = HC_THING_CLIP,   [50] = HC_THING_MACHINE_GUN,
    [51] = HC_THING_CHAIN_GUN,  [52] = HC_THING_CROSS,  [53] = HC_THING_CHALICE,
    [54] = HC_THING_CHEST,      [55] = HC_THING_CROWN,  [56] = HC_THING_EXTRA_LIFE,
};

/* A rank has a run of codes for each of three difficulties: four facings standing, then four walking. */
enum { RUNS = 3, RUN_CODES = 2 * HC_HEADINGS };
static const uint8_t RUN_DIFFICULTIES[RUNS] = {1, 3, 4};

static const struct {
    uint8_t type;
    int runs[RUNS];
} RANKS[] = {
    {HC_THING_WOLF_GUARD, {108, 144, 180}},  {HC_THING_WOLF_OFFICER, {116, 152, 188}},
    {HC_THING_WOLF_SS, {126, 162, 198}},     {HC_THING_WOLF_DOG, {134, 170, 206}},
    {HC_THING_WOLF_MUTANT, {216, 234, 252}},
};

#define GHOST_LOOK(index) (HC_WOLF_ENEMY_LOOK(HC_THING_WOLF_GHOST) + (index))

static const struct {
    int code;
    hc_thing thing;
} SINGLES[] = {
    {99, {.type = HC_THING_EXIT}},
    {124, {.type = HC_THING_DECOR, .look = HC_WOLF_LOOK_DEAD_GUARD}},
    {160, {.type = HC_THING_WOLF_FAKE_HITLER, .facing = NORTH, .duty = HC_DUTY_AMBUSH}},
    {178, {.type = HC_THING_WOLF_ARMOURED_HITLER, .facing = SOUTH, .duty = HC_DUTY_AMBUSH}},
    {179, {.type = HC_THING_WOLF_FETTGESICHT, .facing = SOUTH, .duty = HC_DUTY_AMBUSH}},
    {196, {.type = HC_THING_WOLF_SCHABBS, .facing = SOUTH, .duty = HC_DUTY_AMBUSH}},
    {197, {.type = HC_THING_WOLF_GRETEL, .facing = NORTH, .duty = HC_DUTY_AMBUSH}},
    {214, {.type = HC_THING_WOLF_HANS, .facing = SOUTH, .duty = HC_DUTY_AMBUSH}},
    {215, {.type = HC_THING_WOLF_GIFTMACHER, .facing = NORTH, .duty = HC_DUTY_AMBUSH}},
    {224, {.type = HC_THING_WOLF_GHOST, .look = GHOST_LOOK(0)}},
    {225, {.type = HC_THING_WOLF_GHOST, .look = GHOST_LOOK(2)}},
    {226, {.type = HC_THING_WOLF_GHOST, .look = GHOST_LOOK(1)}},
    {227, {.type = HC_THING_WOLF_GHOST, .look = GHOST_LOOK(3)}},
};

static bool is_among(int code, int first, int count) { return code >= first && code < first + count; }

static float anticlockwise(int steps, int step_degrees) {
    return hc_wrap_degrees((float)(EAST - steps * step_degrees));
}

static hc_thing soldier_for(int code) {
    for (int rank = 0; rank < HC_COUNT(RANKS); rank++) {
        for (int run = 0; run < RUNS; run++) {
            int first = RANKS[rank].runs[run];
            if (is_among(code, first, RUN_CODES))
                return (hc_thing){.type = RANKS[rank].type,
                                  .difficulty = RUN_DIFFICULTIES[run],
                                  .facing = anticlockwise(code - first, 90),
                                  .duty = is_among(code, first, HC_HEADINGS) ? HC_DUTY_POST : HC_DUTY_BEAT};
        }
    }
    return (hc_thing){0};
}

static hc_thing thing_for(int code) {
    if (is_among(code, FIRST_START, HC_HEADINGS))
        return (hc_thing){.type = HC_THING_START,
                          .facing = hc_wrap_degrees((float)(NORTH + 90 * (code - FIRST_START)))};
    if (code >= FIRST_OBJECT && code <= LAST_OBJECT)
        return (hc_thing){.type = OBJECTS[code] ? OBJECTS[code] : HC_THING_DECOR,
                          .look = (uint8_t)HC_WOLF_OBJECT_LOOK(code)};
    if (is_among(code, FIRST_WAYPOINT, WAYPOINTS))
        return (hc_thing){.type = HC_THING_WAYPOINT, .facing = anticlockwise(code - FIRST_WAYPOINT, 45)};
    for (int i = 0; i < HC_COUNT(SINGLES); i++)
        if (SINGLES[i].code == code) return SINGLES[i].thing;
    return soldier_for(code);
}

hc_thing hc_wolf_thing(int code) {
    hc_thing thing = thing_for(code);
    if (!thing.difficulty) thing.difficulty = HC_MIN_DIFFICULTY;
    thing.up_to = HC_MAX_DIFFICULTY;
    return thing;
}
