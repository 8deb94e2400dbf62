/* Wolfenstein 3D's cast and pace, in that game's own units. Its enemies have Hullcast's minds. */
#include "engine/sim/sim.h"

#define TICS(tics) (((tics)*HC_TICK_RATE + 35) / 70)
#define SPEED(units_a_tic) ((units_a_tic)*70 / 65536.0f)
#define ROW(name) [HC_THING_WOLF_##name - HC_THING_WOLF_GUARD]

/* Sight reaches down the long halls, and they keep closing in as they shoot. */
#define GUNMAN(chase) \
    { 14.5f, SPEED(512), SPEED(chase), 14.5f, 2.5f, false, true }
#define MAN .height = 0.72f, .turn_rate = 540, .stun = TICS(10), .doors = HC_OPENS_ALL
#define BOSS .score = 5000, .height = 0.95f, .turn_rate = 540, .doors = HC_OPENS_ALL
#define BULLETS(first, more, gap, rest) \
    HC_ATTACK_BULLET, .wind_up = TICS(first), .repeats = (more), .repeat_gap = TICS(gap), \
                      .recovery = TICS(rest), .hesitation = TICS(16)
#define THROWS(thing, least) \
    HC_ATTACK_BOLT, .look = HC_WOLF_LOOK_##thing, .damage = (least), .damage_roll = 32, .wind_up = TICS(30), \
                    .recovery = TICS(10), .hesitation = TICS(6)
#define HANS_HEALTH \
    { 850, 950, 1050, 1200 }

const hc_enemy_kind HC_WOLFENSTEIN_ENEMIES[] = {
    ROW(GUARD) = {GUNMAN(1536),
                  {25},
                  .score = 100,
                  MAN,
                  .attack = {BULLETS(40, 0, 0, 20)},
                  .drops = HC_THING_DROPPED_CLIP},
    ROW(DOG) = {{14.5f, SPEED(1500), SPEED(3000), 1.2f, 1, true, true},
                {1},
                .score = 200,
                .height = 0.45f,
                .turn_rate = 540,
                .attack = {HC_ATTACK_BITE, .damage_roll = 16, .miss_chance = 76 / 256.0f, .wind_up = TICS(20),
                           .recovery = TICS(30)},
                .doors = HC_OPENS_NONE},
    ROW(SS) = {GUNMAN(2048),
               {100},
               .score = 500,
               MAN,
               .attack = {BULLETS(40, 3, 20, 10), .sharp = true},
               .drops = HC_THING_MACHINE_GUN},
    ROW(OFFICER) = {GUNMAN(2560),
                    {50},
                    .score = 400,
                    MAN,
                    .attack = {BULLETS(26, 0, 0, 10)},
                    .drops = HC_THING_DROPPED_CLIP},
    ROW(MUTANT) = {GUNMAN(1536),
                   {45, 55, 55, 65},
                   .score = 700,
                   MAN,
                   .attack = {BULLETS(6, 1, 30, 20)},
                   .drops = HC_THING_DROPPED_CLIP},
    ROW(HANS) = {GUNMAN(1536), HANS_HEALTH, BOSS, .attack = {BULLETS(40, 5, 10, 10), .sharp = true},
                 .drops = HC_THING_KEY_GOLD},
    ROW(GRETEL) = {GUNMAN(1536), HANS_HEALTH, BOSS, .attack = {BULLETS(40, 5, 10, 10)},
                   .drops = HC_THING_KEY_GOLD},
    ROW(SCHABBS) = {GUNMAN(1536), {850, 950, 1550, 2400}, BOSS, .attack = {THROWS(SYRINGE, 20)}},
    ROW(GIFTMACHER) = {GUNMAN(1536), HANS_HEALTH, BOSS, .attack = {THROWS(ROCKET, 30)}},
    ROW(FETTGESICHT) = {GUNMAN(1536), HANS_HEALTH, BOSS,
                        .attack = {THROWS(ROCKET, 30), .repeats = 1, .repeat_gap = TICS(40)}},
    ROW(FAKE_HITLER) = {GUNMAN(1536),
                        {200, 300, 400, 500},
                        .score = 2000,
                        .height = 0.95f,
                        .turn_rate = 540,
                        .attack = {THROWS(FIRE, 0), .repeats = 3, .repeat_gap = TICS(16)},
                        .doors = HC_OPENS_NONE},
    ROW(ARMOURED_HITLER) = {GUNMAN(1536),
                            {800, 950, 1050, 1200},
                            BOSS,
                            .attack = {BULLETS(40, 4, 10, 10)},
                            .becomes = HC_THING_WOLF_HITLER},
    ROW(HITLER) = {GUNMAN(2560), {500, 700, 800, 900}, BOSS, .attack = {BULLETS(40, 4, 10, 10)}},
    ROW(GHOST) = {{14.5f, SPEED(1500), SPEED(1500), 0.7f, 0, true, true},
                  {1},
                  .height = 0.72f,
                  .turn_rate = 540,
                  .attack = {HC_ATTACK_TOUCH, .damage = 2},
                  .doors = HC_OPENS_NONE,
                  .chases = true,
                  .unshootable = true},
};

const hc_rules HC_WOLFENSTEIN_RULES = {
    .walk_speed = SPEED(5250),
    .run_speed = SPEED(10500),
    .backward_pace = 2 / 3.0f,
    .acceleration = 150,
    .door_step = 70 / 64.0f / HC_TICK_RATE,
    .pushwall_step = 70 / 128.0f / HC_TICK_RATE,
    .door_wait = TICS(300),
    .prop_radius = 0.52f, /* so that there is no way between two that touch at a corner */
    .touch_range = 0.85f,
    .difficulties = {{25, 0, 1}, {100, 0, 1}, {100, 0, 1}, {100, 0, 1}},
    .equip = hc_arsenal_equip,
    .wield = hc_arsenal_wield,
    .touch = hc_arsenal_touch,
    .show = hc_arsenal_show,
};
