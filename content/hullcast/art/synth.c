/* A small synthesiser. A sound is a few layers, each one wave with a glide and an envelope. */
#include <string.h>

#include "base/assert.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/random.h"
#include "content/hullcast/art/makers.h"
#include "hullcast/world.h"

typedef enum waveform { SINE, BELL, SQUARE, SAW, MODEM, RUMBLE, HISS } waveform;

enum { SIGNAL_MS = 1000 * HC_SIGNAL_TICKS / HC_TICK_RATE, MODEM_HOP_MS = 40 };

typedef struct synth_layer {
    waveform wave;
    float level;
    int16_t start, length; /* ms; together within HC_LONGEST_SOUND */
    int16_t from, to;      /* Hz: a tone's pitch, or the filter of RUMBLE (low pass) and HISS (band pass) */
    int16_t attack;        /* ms */
    int16_t flutter;       /* Hz of tremolo */
} synth_layer;

typedef struct synth_patch {
    float peak;  /* of full scale */
    float drive; /* of the soft clipper, which thickens it */
    synth_layer layers[6];
} synth_patch;

/* clang-format off */
static const synth_patch PATCHES[HC_SOUND_COUNT] = {
    /*                             peak, drive,  wave, level, start, length, from, to, attack, flutter */
    [HC_SOUND_RIFLE]      = {0.85f, 2.5f, {{HISS,   1.0f,   0,   60, 3800, 1500,   0,  0},
                                           {SINE,   1.0f,   0,  140,  210,   45,   0,  0},
                                           {RUMBLE, 0.9f,   0,  200, 2600,  300,   0,  0},
                                           {SAW,    0.3f,   0,   90, 1300,  160,   0,  0},
                                           {RUMBLE, 0.2f,  60,  380,  900,  200,  20,  0}}},
    [HC_SOUND_PISTOL]     = {0.50f, 1.0f, {{HISS,   1.0f,   0,   90, 2400,  600,   0,  0},
                                           {SINE,   0.7f,   0,   80,  380,   90,   0,  0},
                                           {HISS,   0.4f,  85,   25, 4200, 3600,   0,  0}}},
    [HC_SOUND_SHOTGUN]    = {0.95f, 3.5f, {{RUMBLE, 1.0f,   0,  480, 3200,  120,   0,  0},
                                           {SINE,   1.0f,   0,  260,  130,   32,   0,  0},
                                           {HISS,   0.8f,   0,  110, 3000,  900,   0,  0},
                                           {HISS,   0.2f, 400,   70, 1300, 2200,  10,  0},
                                           {HISS,   0.3f, 530,   60, 2400, 1200,   0,  0}}},
    [HC_SOUND_DRY_FIRE]   = {0.35f, 0.0f, {{HISS,   1.0f,   0,   20, 3200, 2600,   0,  0},
                                           {BELL,   0.5f,  45,   35,  900,  800,   0,  0}}},
    [HC_SOUND_RICOCHET]   = {0.35f, 0.5f, {{HISS,   1.0f,   0,   40, 4200, 2500,   0,  0},
                                           {SINE,   0.4f,  10,  240, 3300, 1200,   5, 70}}},
    [HC_SOUND_HIT]        = {0.60f, 1.5f, {{BELL,   0.8f,   0,  170,  640,  590,   0,  0},
                                           {HISS,   0.8f,   0,   50, 3500, 1800,   0,  0},
                                           {SINE,   0.7f,   0,   80,  200,   90,   0,  0}}},
    [HC_SOUND_WRECK]      = {0.85f, 2.5f, {{RUMBLE, 1.0f,   0,  700, 2400,   90,   0,  0},
                                           {SINE,   0.9f,   0,  300,  120,   35,   0,  0},
                                           {SAW,    0.3f,  60,  700,  760,   50,  20, 24},
                                           {HISS,   0.3f, 100,  500, 4200, 3000,   0, 31},
                                           {BELL,   0.3f, 430,  220,  240,  225,   0,  0},
                                           {BELL,   0.2f, 580,  200,  370,  350,   0,  0}}},
    [HC_SOUND_ALERT]      = {0.50f, 1.0f, {{SQUARE, 0.8f,   0,  140,  520,  780,  10,  0},
                                           {SQUARE, 1.0f, 130,  340,  780, 1170,  20, 28},
                                           {SAW,    0.5f, 130,  340,  196,  292,  20,  0}}},
    [HC_SOUND_BOLT]       = {0.60f, 1.5f, {{SAW,    0.9f,   0,  280, 1700,  140,   0,  0},
                                           {SINE,   0.7f,   0,  220,  620,   80,   0, 60},
                                           {HISS,   0.4f,   0,  140, 3600,  900,   0,  0}}},
    [HC_SOUND_BITE]       = {0.70f, 2.0f, {{SAW,    0.6f,   0,  130,  110,  260,  40, 55},
                                           {HISS,   1.0f, 100,   90, 2800,  900,   0,  0},
                                           {BELL,   0.7f, 100,  150,  330,  290,   0,  0}}},
    [HC_SOUND_SERVO]      = {0.30f, 0.5f, {{SAW,    0.3f,   0,  110,  380,  640,  40,  0},
                                           {SINE,   1.0f,  80,  100,  130,   65,   0,  0},
                                           {BELL,   0.3f,  80,   80,  470,  450,   0,  0}}},
    [HC_SOUND_HURT]       = {0.75f, 2.0f, {{SINE,   1.0f,   0,  220,  150,   45,   0,  0},
                                           {RUMBLE, 0.8f,   0,  160, 1500,  200,   0,  0},
                                           {SAW,    0.4f,  20,  240,  170,   95,  20, 40}}},
    [HC_SOUND_STEP_LEFT]  = {0.22f, 0.5f, {{RUMBLE, 1.0f,   0,   80,  900,  200,   2,  0},
                                           {SINE,   0.8f,   0,   80,  115,   65,   0,  0},
                                           {BELL,   0.1f,  10,  120,  310,  305,   0,  0}}},
    [HC_SOUND_STEP_RIGHT] = {0.22f, 0.5f, {{RUMBLE, 1.0f,   0,   80, 1100,  250,   2,  0},
                                           {SINE,   0.8f,   0,   80,  130,   70,   0,  0},
                                           {BELL,   0.1f,  10,  120,  355,  350,   0,  0}}},
    [HC_SOUND_JUMP]       = {0.25f, 0.0f, {{HISS,   0.8f,   0,  170,  450, 1300,  40,  0},
                                           {SINE,   0.6f,   0,  100,  100,  170,   5,  0}}},
    [HC_SOUND_LAND]       = {0.45f, 1.5f, {{SINE,   1.0f,   0,  160,  110,   42,   0,  0},
                                           {RUMBLE, 0.9f,   0,  130, 1100,  150,   0,  0},
                                           {BELL,   0.2f,  10,  200,  215,  208,   0,  0}}},
    [HC_SOUND_DOOR_OPEN]  = {0.45f, 1.0f, {{BELL,   0.6f,   0,   90,  190,  170,   0,  0},
                                           {HISS,   0.7f,  20,  420, 4200, 1600,  20,  0},
                                           {SAW,    0.4f,  60,  560,   70,  135, 200,  0}}},
    [HC_SOUND_DOOR_CLOSE] = {0.50f, 1.0f, {{SAW,    0.3f,   0,  460,  135,   70, 150,  0},
                                           {HISS,   0.3f,   0,  420, 1400, 2800, 200,  0},
                                           {SINE,   1.0f, 380,  200,  105,   42,   0,  0},
                                           {RUMBLE, 0.8f, 380,  150, 1400,  200,   0,  0}}},
    [HC_SOUND_DENIED]     = {0.35f, 3.0f, {{SQUARE, 1.0f,   0,  130,  196,  196,   5,  0},
                                           {SQUARE, 1.0f, 150,  230,  147,  147,   5,  0}}},
    [HC_SOUND_PUSHWALL]   = {0.55f, 2.0f, {{RUMBLE, 1.0f,   0, 1300,  320,  160, 250, 13},
                                           {SAW,    0.4f,   0, 1300,   52,   44, 250,  0},
                                           {BELL,   0.5f,   0,  200,  140,  125,   0,  0}}},
    [HC_SOUND_PICKUP]     = {0.40f, 0.5f, {{HISS,   0.7f,   0,   30, 2600, 2200,   0,  0},
                                           {SQUARE, 0.5f,  10,   80,  659,  659,   0,  0},
                                           {SQUARE, 0.6f,  70,  170,  988,  988,   0,  0}}},
    [HC_SOUND_HEAL]       = {0.40f, 0.0f, {{HISS,   0.3f,   0,  240, 2500, 4400,  50,  0},
                                           {SINE,   0.8f,  30,  420,  392,  784,  80, 16},
                                           {SINE,   0.5f, 200,  340, 1175, 1175,  20,  0}}},
    [HC_SOUND_KEY]        = {0.42f, 0.0f, {{BELL,   0.8f,   0,  200,  880,  880,   0,  0},
                                           {BELL,   0.8f,  80,  220, 1109, 1109,   0,  0},
                                           {BELL,   1.0f, 160,  520, 1319, 1319,   0,  0}}},
    [HC_SOUND_RESCUE]     = {0.48f, 0.0f, {{SINE,   0.8f,   0,  300,  523,  523,   5,  0},
                                           {SINE,   0.8f, 100,  300,  659,  659,   5,  0},
                                           {SINE,   0.8f, 200,  400,  784,  784,   5,  0},
                                           {SINE,   1.0f, 300,  600, 1047, 1047,   5,  9}}},
    [HC_SOUND_WIN]        = {0.55f, 0.0f, {{SQUARE, 0.6f,   0,  300,  392,  392,   8,  0},
                                           {SQUARE, 0.6f, 150,  300,  523,  523,   8,  0},
                                           {SQUARE, 0.6f, 300, 1400,  659,  659,   8,  0},
                                           {SQUARE, 0.6f, 450, 1400,  784,  784,   8,  6},
                                           {SINE,   0.5f, 600, 1300, 1047, 1047,  40,  0},
                                           {SAW,    0.6f, 300, 1600,  131,  131, 150,  0}}},
    [HC_SOUND_LOSE]       = {0.55f, 0.3f, {{SAW,    0.7f,   0,  500,  311,  311,  10,  0},
                                           {SAW,    0.7f, 280,  500,  262,  262,  10,  0},
                                           {SAW,    0.8f, 560, 1300,  196,  120,  10,  6},
                                           {SINE,   0.9f, 560, 1300,   98,   45,  10,  0}}},
    [HC_SOUND_MENU_MOVE]  = {0.20f, 0.0f, {{SQUARE, 1.0f,   0,   50,  740,  740,   2,  0}}},
    [HC_SOUND_MENU_PICK]  = {0.28f, 0.0f, {{SQUARE, 0.8f,   0,   70,  740,  740,   2,  0},
                                           {SQUARE, 1.0f,  55,  150, 1109, 1109,   2,  0}}},
    [HC_SOUND_QUERY]      = {0.42f, 0.5f, {{SQUARE, 0.7f,   0,  130,  440,  415,   8,  0},
                                           {SINE,   1.0f, 140,  420,  415,  990, 190,  0},
                                           {SQUARE, 0.3f, 140,  420,  415,  990, 190,  0}}},
    [HC_SOUND_SIREN]      = {0.48f, 2.0f, {{SAW,    1.0f,   0,  200,  330,  660,  70,  0},
                                           {SAW,    1.0f, 190,  200,  330,  660,  70,  0},
                                           {SAW,    1.0f, 380,  260,  330,  660,  70,  0},
                                           {SQUARE, 0.4f,   0,  640,  110,  110,  20, 21}}},
    [HC_SOUND_SONAR]      = {0.40f, 0.0f, {{SINE,   1.0f,   0,  700, 1245, 1230,   3,  0},
                                           {SINE,   0.3f,   0,  900, 1251, 1236,   3,  0},
                                           {SINE,   0.3f, 420,  600, 1245, 1230,  10,  0},
                                           {SINE,   0.1f, 840,  500, 1245, 1230,  20,  0}}},
    [HC_SOUND_RETREAT]    = {0.42f, 1.0f, {{SQUARE, 1.0f,   0,  150, 1570, 1050,   5, 45},
                                           {SQUARE, 0.9f, 130,  150, 1320,  880,   5, 45},
                                           {SQUARE, 0.8f, 260,  150, 1110,  740,   5, 45},
                                           {SQUARE, 0.7f, 390,  260,  930,  520,   5, 45}}},
    [HC_SOUND_SIGH]       = {0.34f, 0.0f, {{SINE,   0.9f,   0,  260,  523,  494,  30,  0},
                                           {SINE,   1.0f, 220,  600,  392,  247,  40,  0},
                                           {HISS,   0.2f, 220,  560, 1500,  500, 120,  0}}},
    [HC_SOUND_CHATTER]    = {0.30f, 0.5f, {{MODEM,  1.0f,   0, SIGNAL_MS, 1100, 2300, 10,  0},
                                           {MODEM,  0.5f,   0, SIGNAL_MS,  420,  900, 10, 25}}},
    [HC_SOUND_ROGER]      = {0.34f, 0.0f, {{BELL,   0.8f,   0,   90, 1568, 1568,   2,  0},
                                           {BELL,   1.0f,  90,  240, 2093, 2093,   2,  0}}},
    [HC_SOUND_STATIC]     = {0.40f, 2.0f, {{HISS,   1.0f,   0,  220, 3400,  900,   0, 47},
                                           {SAW,    0.6f,   0,  160, 1500,  110,   0,  0}}},
    [HC_SOUND_TAKEDOWN]   = {0.55f, 1.5f, {{SINE,   1.0f,   0,  170,  140,   50,   0,  0},
                                           {RUMBLE, 0.8f,   0,  130,  700,  150,   0,  0},
                                           {SINE,   0.4f,  60,  520,  620,   60,  20, 18},
                                           {RUMBLE, 0.6f, 380,  220,  450,  110,   5,  0}}},
    [HC_SOUND_RELOAD_START] =
                            {0.40f, 1.0f, {{HISS,   1.0f,   0,   25, 3400, 2600,   0,  0},
                                           {BELL,   0.5f,   0,   60,  620,  560,   0,  0},
                                           {HISS,   0.5f,  70,  170, 2200,  800,  40,  0},
                                           {BELL,   0.3f, 230,   90,  300,  280,   0,  0}}},
    [HC_SOUND_RELOAD_END] = {0.50f, 1.5f, {{SINE,   0.9f,   0,   80,  220,  100,   0,  0},
                                           {HISS,   0.9f,   0,   35, 2000, 1400,   0,  0},
                                           {HISS,   0.5f, 130,   80, 1300, 2800,  40,  0},
                                           {HISS,   1.0f, 220,   35, 3800, 2400,   0,  0},
                                           {BELL,   0.6f, 220,  100,  760,  700,   0,  0}}},
    [HC_SOUND_SWAP_GUN]   = {0.32f, 0.5f, {{HISS,   0.6f,   0,  180,  600, 1700,  70,  0},
                                           {HISS,   1.0f, 170,   25, 3000, 2200,   0,  0},
                                           {BELL,   0.5f, 170,   80,  480,  440,   0,  0}}},
    [HC_SOUND_DROP]       = {0.40f, 1.0f, {{SINE,   1.0f,   0,  110,  150,   60,   0,  0},
                                           {RUMBLE, 0.7f,   0,   80, 1400,  300,   0,  0},
                                           {BELL,   0.4f,   5,  130,  410,  395,   0,  0},
                                           {BELL,   0.2f, 130,   90,  520,  505,   0,  0}}},
    [HC_SOUND_THROW]      = {0.30f, 0.0f, {{HISS,   1.0f,   0,  260,  500, 1900,  90,  0},
                                           {SINE,   0.2f,   0,   60, 1760, 1760,   2,  0}}},
    [HC_SOUND_NOISEMAKER] = {0.55f, 2.0f, {{SQUARE, 1.0f,   0,  110, 1480, 1760,   3,  0},
                                           {SQUARE, 1.0f, 110,  110, 1110, 1320,   3,  0},
                                           {SQUARE, 1.0f, 220,  170, 1480, 1760,   3,  0},
                                           {HISS,   0.6f,   0,  380, 2600, 1800,  10, 36},
                                           {BELL,   0.5f,   0,  200,  370,  360,   0, 36}}},
    [HC_SOUND_JOINED]     = {0.40f, 0.0f, {{SINE,   0.8f,   0,  200,  392,  440,  25,  0},
                                           {SINE,   1.0f, 130,  380,  587,  659,  25,  7},
                                           {SINE,   0.3f, 130,  380,  294,  330,  25,  0}}},
    [HC_SOUND_WHIMPER]    = {0.32f, 0.0f, {{HISS,   0.3f,   0,  170, 1100, 1900, 100,  0},
                                           {SINE,   0.9f, 160,  190,  560,  470,  40, 14},
                                           {SINE,   0.3f, 160,  190, 1120,  940,  40, 14},
                                           {SINE,   1.0f, 350,  380,  590,  390,  50, 11},
                                           {SINE,   0.3f, 350,  380, 1180,  780,  50, 11},
                                           {HISS,   0.1f, 350,  380, 1500,  900,  60, 11}}},
    [HC_SOUND_COPYING]    = {0.22f, 0.0f, {{MODEM,  0.6f,   0,  360, 1500, 3000,  10,  0},
                                           {HISS,   0.5f,   0,  520, 2400, 2000,  40, 19},
                                           {SINE,   1.0f,   0,  120,  660,  660,   3,  0}}},
    [HC_SOUND_COPIED]     = {0.44f, 0.0f, {{MODEM,  0.3f,   0,  160, 1500, 3000,  10,  0},
                                           {BELL,   0.8f, 160,  200,  784,  784,   0,  0},
                                           {BELL,   0.8f, 270,  200, 1047, 1047,   0,  0},
                                           {BELL,   1.0f, 380,  600, 1568, 1568,   0,  0},
                                           {SINE,   0.5f, 380,  600,  392,  392,  10,  0}}},
    [HC_SOUND_KLAXON]     = {0.60f, 4.0f, {{SAW,    1.0f,   0,  800,  220,  440, 260,  0},
                                           {SAW,    0.8f,   0,  800,  233,  466, 260,  0},
                                           {SQUARE, 0.5f,   0,  800,  110,  220, 260,  0}}},
    [HC_SOUND_EXPLOSION]  = {0.95f, 4.0f, {{RUMBLE, 1.0f,   0, 1950, 2600,   60,   0,  0},
                                           {SINE,   1.0f,   0, 1100,   90,   26,   0,  0},
                                           {HISS,   0.7f,   0,  260, 3400,  700,   0,  0},
                                           {RUMBLE, 0.8f, 280, 1300, 1300,   80,  10,  9},
                                           {SINE,   0.7f, 300, 1200,   64,   24,  10,  0},
                                           {HISS,   0.1f, 500, 1300, 3200, 1400, 100, 17}}},
    [HC_SOUND_CASH]       = {0.42f, 0.0f, {{HISS,   0.7f,   0,   35, 2400, 1800,   0,  0},
                                           {BELL,   0.7f,  50,  110, 1319, 1319,   0,  0},
                                           {BELL,   1.0f, 130,  480, 1976, 1976,   0,  0},
                                           {SINE,   0.4f, 130,  560, 2637, 2637,   0, 12}}},
    /* Whole numbers of cycles, so that it loops. */
    [HC_SOUND_HUM]        = {0.16f, 0.0f, {{SINE,   1.0f,   0, 2000,   55,   55,   0,  0},
                                           {SINE,   0.5f,   0, 2000,  110,  110,   0,  0},
                                           {SINE,   0.2f,   0, 2000,  111,  111,   0,  0},
                                           {SINE,   0.1f,   0, 2000,  165,  165,   0,  2},
                                           {RUMBLE, 0.5f,   0, 2000,  260,  260,   0,  0}}},
    [HC_SOUND_GROWL]      = {0.60f, 2.5f, {{SAW,    1.0f,   0,  520,   95,  150,  60, 31},
                                           {SAW,    0.6f,  30,  480,  143,  220,  80, 23},
                                           {HISS,   0.5f,   0,  450,  500,  900,  60, 31}}},
    [HC_SOUND_MURMUR]     = {0.35f, 1.0f, {{SINE,   1.0f,   0,  380,  130,  185,  70,  0},
                                           {SINE,   0.4f,   0,  380,  260,  370,  70,  0},
                                           {RUMBLE, 0.3f,   0,  300,  500,  700,  80,  0}}},
    [HC_SOUND_THUD]       = {0.55f, 1.5f, {{SINE,   1.0f,   0,  120,  170,   60,   0,  0},
                                           {RUMBLE, 0.9f,   0,   90, 1600,  250,   0,  0}}},
    [HC_SOUND_FALL]       = {0.70f, 2.0f, {{SAW,    0.7f,   0,  520,  190,   70,  20, 27},
                                           {HISS,   0.3f,   0,  480,  900,  400,  30,  0},
                                           {SINE,   1.0f, 380,  200,  110,   40,   0,  0},
                                           {RUMBLE, 0.9f, 380,  240,  800,  120,   0,  0}}},
    [HC_SOUND_SWISH]      = {0.40f, 0.0f, {{HISS,   1.0f,   0,  210,  700, 2600,  70,  0}}},
    [HC_SOUND_TWANG]      = {0.45f, 1.0f, {{SAW,    0.6f,   0,  190,  210,  150,   0, 45},
                                           {SINE,   1.0f,   0,  120,  240,  130,   0,  0},
                                           {HISS,   0.5f,  10,  200, 2800,  900,  20,  0}}},
    [HC_SOUND_SWITCH]     = {0.55f, 1.5f, {{HISS,   0.5f,   0,  110,  900, 1700,  50,  0},
                                           {HISS,   1.0f, 110,   30, 3000, 1800,   0,  0},
                                           {SINE,   1.0f, 110,  120,  160,   70,   0,  0},
                                           {BELL,   0.4f, 110,  140,  340,  325,   0,  0}}},
    [HC_SOUND_TELEPORT]   = {0.45f, 0.5f, {{HISS,   1.0f,   0,  520,  400, 3400, 160, 17},
                                           {SINE,   0.5f,   0,  480,  220,  880, 120,  0},
                                           {BELL,   0.4f, 260,  420, 1320, 1320,  10,  9}}},
    [HC_SOUND_PING]       = {0.30f, 0.0f, {{SINE,   0.7f,   0,  110,  880,  880,   6,  0},
                                           {SINE,   0.8f,  70,  260, 1319, 1319,   6,  0}}},
    [HC_SOUND_RALLY]      = {0.50f, 1.5f, {{BELL,   1.0f,   0,  150, 1175, 1175,   0,  0},
                                           {BELL,   1.0f, 140,  150, 1175, 1175,   0,  0},
                                           {BELL,   1.0f, 280,  420, 1568, 1568,   0, 24},
                                           {SAW,    0.4f,   0,  600,  196,  392, 200,  0}}},
    [HC_SOUND_DIALLING]   = {0.46f, 1.0f, {{SQUARE, 0.7f,   0,  220,  659,  659,   4,  0},
                                           {SQUARE, 0.8f, 480,  200,  784,  784,   4,  0},
                                           {SQUARE, 0.9f, 870,  180,  988,  988,   4,  0},
                                           {SQUARE, 1.0f, 1170,  160, 1175, 1175,   4,  0},
                                           {MODEM,  0.6f, 1400,  560, 1319, 1319,   8, 14},
                                           {MODEM,  0.1f,   0, 1960,  420,  900,  20,  0}}},
    [HC_SOUND_ALARM]      = {0.50f, 3.0f, {{MODEM,  1.0f,   0,  480,  659,  659,  25,  0},
                                           {MODEM,  1.0f, 480,  480,  494,  494,  25,  0},
                                           {MODEM,  1.0f, 960,  480,  659,  659,  25,  0},
                                           {MODEM,  1.0f, 1440,  480,  494,  494,  25,  0},
                                           {MODEM,  0.5f,   0, 1920,  165,  165,  40, 25}}},
    [HC_SOUND_ALL_CLEAR]  = {0.45f, 0.0f, {{BELL,   0.8f,   0,  420, 1319, 1319,   2,  0},
                                           {BELL,   0.8f, 240,  420, 1047, 1047,   2,  0},
                                           {BELL,   1.0f, 480, 1000,  880,  880,   2,  0},
                                           {SINE,   0.6f, 480, 1000,  220,  220,  30,  0}}},
    [HC_SOUND_ARRIVAL]    = {0.70f, 2.0f, {{HISS,   0.8f,   0,  520,  400, 3400, 380, 17},
                                           {SAW,    0.5f,   0,  480,   82,  330, 340,  0},
                                           {SINE,   1.0f, 420,  320,  130,   38,   0,  0},
                                           {RUMBLE, 0.9f, 420,  420, 1800,  120,   0,  0},
                                           {BELL,   0.4f, 430,  380,  220,  210,   0,  0}}},
    [HC_SOUND_WHIRR]      = {0.20f, 0.5f, {{SAW,    1.0f,   0,  620,  240,  330, 200, 38},
                                           {HISS,   0.4f,   0,  620, 1500, 2100, 200, 38},
                                           {HISS,   0.8f,   0,   20, 3200, 2600,   0,  0}}},
    [HC_SOUND_FOCUS]      = {0.42f, 0.5f, {{SAW,    0.5f,   0,  200,  420, 1100,  90, 52},
                                           {SINE,   1.0f, 210,  110, 2093, 2093,   3,  0},
                                           {SINE,   1.0f, 350,  180, 2093, 2093,   3,  0}}},
    [HC_SOUND_POWER_DOWN] = {0.42f, 1.0f, {{HISS,   1.0f,   0,   30, 3000, 1800,   0,  0},
                                           {SINE,   0.9f,   0,  110,  170,   70,   0,  0},
                                           {SAW,    0.6f,  20,  750,  660,   45,  10,  0}}},
    [HC_SOUND_POWER_UP]   = {0.42f, 1.0f, {{HISS,   1.0f,   0,   30, 3000, 1800,   0,  0},
                                           {SINE,   0.9f,   0,  110,  170,   70,   0,  0},
                                           {SAW,    0.5f,  20,  480,   60,  240, 160, 30},
                                           {BELL,   0.2f, 180,   90, 2400, 2400,   0,  0}}},
    [HC_SOUND_SHORT_CIRCUIT] =
                            {0.70f, 3.0f, {{HISS,   1.0f,   0,   90, 4200, 1500,   0,  0},
                                           {SINE,   0.8f,   0,  160,  180,   50,   0,  0},
                                           {SAW,    0.6f,  30,  520,  120,  100,   5, 43},
                                           {HISS,   0.6f, 120,  620, 4400, 3000,   5, 23}}},
    [HC_SOUND_GLASS]      = {0.60f, 1.0f, {{HISS,   1.0f,   0,  220, 4400, 3400,   0,  0},
                                           {SINE,   0.7f,   0,   60,  420,  120,   0,  0},
                                           {BELL,   0.5f,  10,  260, 3136, 3100,   0,  0},
                                           {BELL,   0.4f, 190,  160, 3951, 3900,   0,  0},
                                           {BELL,   0.3f, 330,  140, 2794, 2760,   0,  0},
                                           {BELL,   0.2f, 450,  200, 3520, 3490,   0,  0}}},
    [HC_SOUND_TAP]        = {0.36f, 0.5f, {{HISS,   0.7f,   0,  300,  600, 3200, 120, 31},
                                           {SINE,   0.6f,   0,  320, 2200,  880,  40,  0},
                                           {MODEM,  0.4f, 280,  320, 1100, 2300,  20,  0}}},
    [HC_SOUND_DECOY]      = {0.42f, 0.0f, {{HISS,   0.8f,   0,   25, 2600, 2200,   0,  0},
                                           {SINE,   1.0f,  20,  700,  220,  880, 260, 19},
                                           {SINE,   0.7f,  20,  700,  331, 1324, 260, 23}}},
    [HC_SOUND_SPOOF]      = {0.38f, 0.5f, {{MODEM,  0.5f,   0,  280, 1800, 3400,  10,  0},
                                           {SINE,   1.0f, 160,  520, 1245,  622,  30, 13},
                                           {SINE,   0.8f, 160,  520,  880,  932,  30, 13}}},
    [HC_SOUND_FOOLED]     = {0.30f, 0.0f, {{BELL,   0.7f,   0,  130, 1047, 1047,   2,  0},
                                           {BELL,   0.7f, 100,  130, 1245, 1245,   2,  0},
                                           {BELL,   1.0f, 200,  380, 1760, 1760,   2,  0}}},
};
/* clang-format on */

typedef struct oscillator {
    float phase, overtone, low, band; /* phases in turns, then the filter's state */
    hc_random random;
} oscillator;

static int samples_in(int milliseconds) { return milliseconds * HC_SOUND_RATE / 1000; }
static float sine(float turns) { return hc_direction(360 * turns).y; }
static float fraction_of(float turns) { return turns - (float)(int)turns; }

int hc_synth_length(hc_sound sound) {
    const synth_patch *patch = &PATCHES[sound];
    int end = 0;
    for (int i = 0; i < HC_COUNT(patch->layers); i++)
        end = hc_maxi(end, samples_in(patch->layers[i].start) + samples_in(patch->layers[i].length));
    return end;
}

/* A state-variable filter, made up to about the same loudness at any frequency. */
static float filtered_noise(oscillator *state, waveform shape, float step) {
    float tuning = hc_minf(6 * step, 1.1f);
    state->low += tuning * state->band;
    state->band += tuning * (hc_random_float(&state->random, -1, 1) - state->low - 0.9f * state->band);
    return (shape == HISS ? state->band : state->low) / sqrtf(tuning);
}

/* Bright waves come from phase modulation, so they have no corners to alias. `step` is in turns a sample. */
static float next_sample(oscillator *state, waveform shape, float step) {
    const float inharmonic = 2.76f;
    state->phase = fraction_of(state->phase + step);
    state->overtone = fraction_of(state->overtone + step * inharmonic);
    switch (shape) {
    case SINE:
    case MODEM: return sine(state->phase);
    case BELL: return sine(state->phase + 0.16f * sine(state->overtone));
    case SQUARE: return sine(state->phase + 0.17f * sine(fraction_of(2 * state->phase)));
    case SAW: return sine(state->phase + 0.3f * sine(state->phase));
    default: return filtered_noise(state, shape, step);
    }
}

static float envelope(int sample, int attack, int length) {
    if (sample < attack) return (float)sample / (float)attack;
    float left = (float)(length - 1 - sample) / (float)(length - attack);
    return left * left;
}

/* A modem holds its level, and hops about between its two pitches. Every other wave dies away and glides. */
static float loudness_at(const synth_layer *part, int sample, int length) {
    int attack = samples_in(part->attack + 1);
    if (part->wave != MODEM) return envelope(sample, attack, length);
    return hc_minf((float)hc_mini(sample, length - 1 - sample) / (float)attack, 1);
}

static float pitch_at(const synth_layer *part, int sample, int length) {
    if (part->wave == MODEM)
        return hc_lerp(part->from, part->to, hc_paint_speckle(sample / samples_in(MODEM_HOP_MS), part->from));
    float left = 1 - (float)sample / (float)length;
    return hc_lerp(part->to, part->from, left * left);
}

static void add_layer(float *mix, const synth_layer *part, uint64_t seed, bool loops) {
    int length = samples_in(part->length);
    oscillator state = {0};
    /* A loop is run twice, so that its filter starts as it ends. */
    for (int pass = loops && part->wave >= RUMBLE ? 0 : 1; pass < 2; pass++) {
        state.random = hc_random_stream(seed, HC_STREAM_ART);
        for (int i = 0; i < length; i++) {
            float step = pitch_at(part, i, length) / HC_SOUND_RATE;
            float gain = loops ? part->level : part->level * loudness_at(part, i, length);
            if (part->flutter)
                gain *= 0.65f + 0.35f * sine(fraction_of((float)(i * part->flutter) / HC_SOUND_RATE));
            float sample = next_sample(&state, part->wave, step);
            if (pass == 1) mix[samples_in(part->start) + i] += gain * sample;
        }
    }
}

static void master(float *mix, int length, const synth_patch *sound, int16_t *samples) {
    float loudest = 0;
    for (int i = 0; i < length; i++) {
        mix[i] /= 1 + sound->drive * fabsf(mix[i]);
        loudest = hc_maxf(loudest, fabsf(mix[i]));
    }
    for (int i = 0; i < length; i++) samples[i] = (int16_t)(mix[i] / loudest * sound->peak * INT16_MAX);
}

hc_clip hc_synthesise(hc_sound sound, float *mix, int16_t *samples) {
    const synth_patch *patch = &PATCHES[sound];
    int length = hc_synth_length(sound);
    HC_ASSERT(length <= HC_LONGEST_SOUND);
    memset(mix, 0, (size_t)length * sizeof *mix);
    for (int i = 0; i < HC_COUNT(patch->layers); i++)
        add_layer(mix, &patch->layers[i], (uint64_t)sound << 8 | (uint64_t)i, sound == HC_SOUND_HUM);
    master(mix, length, patch, samples);
    return (hc_clip){length, HC_SOUND_RATE, samples};
}
